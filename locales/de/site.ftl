# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Deutsch
site-tagline = Klassische Brettspiele
site-description = Spiel allein, gegen den Computer oder per Link mit Freunden. Ohne Konto, ohne Werbung, ohne App.
site-games = Spiele
site-skip = Zum Inhalt springen
language-label = Sprache
language-automatic = Wie im Browser

home-waiting =
    { PLURAL($count) ->
        [one] { $count } Spiel wartet auf deinen Zug
       *[other] { $count } Spiele warten auf deinen Zug
    }
home-your-move = Du bist dran
home-in-play = Läuft
home-finished = Beendet
home-moves =
    { PLURAL($count) ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
home-points =
    { PLURAL($count) ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
home-find-go = Öffnen
forget-confirm = Alles löschen

player-default = Spieler { $number }
player-computer = Computer
player-computer-numbered = Computer { $number }
role-you = Du
role-open = Freier Platz
role-stand-in = Computer springt ein
role-reopened = Platz wieder frei
seats-label = Spieler
seats-to-move = Am Zug
seats-wins =
    { PLURAL($count) ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
seats-draws =
    { PLURAL($count) ->
        [one] { $count } Unentschieden
       *[other] { $count } Unentschieden
    }
seats-place = Rang { $number }

board-label = Spielbrett
board-skip = Spielbrett überspringen
cell-empty = { $cell }, leer
cell-selected = { $cell }, ausgewählt
cell-reachable = { $cell }, erreichbar
cell-hinted = { $cell }, empfohlen
clock-left = Restzeit

status-your-move = { $name }: Du bist dran.
status-their-move = { $name } ist am Zug.
status-thinking = { $name } überlegt …
status-open-seat = Wir warten, bis jemand dazukommt.
status-watching = Du schaust zu.
status-selected = { $cell } ist ausgewählt.
status-wins = { $name } gewinnt!
status-draw = Unentschieden.
status-resigned = { $name } hat aufgegeben.
status-out-of-time = Die Zeit ist um.
status-final-score = Endstand: { $count }
status-play-on = Die anderen können um die weiteren Ränge spielen.
status-paused = Das Spiel ist pausiert.
status-next-early = Ein neues Spiel hat begonnen. Mit „{ action-next }“ kommst du dorthin.
status-joined = { $name } spielt jetzt mit.
status-reopened = Der Platz von { $name } ist wieder frei.
status-handed-over = Der Computer spielt jetzt für { $name }.
status-returned = { $name } ist wieder da.
status-stop-refresh = Seite nicht mehr aktualisieren
status-refresh = Seite aktualisieren
title-your-move = Du bist dran · { $game }
title-invited = Spiel mit: { $game }
title-invited-by = { $name } lädt dich zu einer Runde { $game } ein

hint-move = Versuch es mit { $move }.
hint-win =
    { PLURAL($count) ->
        [one] Bei bestem Spiel gewinnst du in { $count } Zug.
       *[other] Bei bestem Spiel gewinnst du in { $count } Zügen.
    }
hint-draw = Bei bestem Spiel geht es unentschieden aus.
hint-loss =
    { PLURAL($count) ->
        [one] Bei bestem Gegenspiel verlierst du in { $count } Zug.
       *[other] Bei bestem Gegenspiel verlierst du in { $count } Zügen.
    }

action-new = Neues Spiel
action-again = Noch einmal
action-next = Nächstes Spiel
action-undo = Zug zurück
action-hint = Tipp
action-pause = Pause
action-resume = Weiter
action-review = Analyse
action-full-size = Groß öffnen
action-type = Zug eingeben
action-play = Ziehen
action-resign = Aufgeben
action-resign-confirm = Ja, ich gebe auf
action-leave = Spiel verlassen
action-leave-confirm = Computer für mich spielen lassen
action-decline = Ablehnen
action-withdraw = Anfrage zurückziehen
action-join = Mitspielen
action-return = Wieder mitspielen
action-save = Speichern
action-copy = Kopieren
action-copied = Kopiert
action-share = Teilen
offer-join = Ein Platz wartet auf dich.
offer-return = Der Computer spielt für dich.
offer-away = { $name } ist seit fünf Minuten weg.
offer-reopen = Platz freigeben
offer-hand-over = Platz dem Computer geben

panel-label = Spieler und Einstellungen
panel-who = Wer spielt?
wish-me = Ich
wish-easy = Leicht
wish-medium = Mittel
wish-hard = Schwer
wish-friend = Freund
panel-presets = Spielvariante
seat-number = Platz { $number }
name-label = Dein Name (optional)
name-title = Namen
setup-title = Spiel einrichten
setup-position = Startstellung (optional)
setup-start = Starten
invite-title = Schick diesen Link an Freunde
invite-link = Link zu diesem Tisch
invite-qr = QR-Code des Links
invite-loopback = Dieser Link funktioniert nur auf diesem Computer. Um Parlour für dein lokales Netzwerk zu öffnen, starte es mit { $command }
invite-local = Dieser Link funktioniert nur in diesem Netzwerk.
share-title = Teilen und speichern
share-watch = Wer diesen Link hat, kann zuschauen
share-steps = Zug für Zug nachspielen
share-record = Protokoll herunterladen
seat-link-title = Auf einem anderen Gerät weiterspielen
seat-link-label = Der private Link zu deinem Platz. Wer ihn hat, kann in deinem Namen spielen, also behalte ihn für dich.
embed-title = Dieses Spiel in deine Website einbinden
embed-label = Füge diesen Code in deine Seite ein
delete-title = Diesen Tisch löschen
delete-warning = Das lässt sich nicht rückgängig machen. Wenn hier Freunde mitspielen, behalten sie den Tisch, und du gibst deinen Platz ab.
delete-confirm = Löschen
rules-title = So wird gespielt

rank-ranked = Dieses Spiel zählt für die Bestenliste, solange du dir keinen Tipp holst.
rank-entered = Diese Punktzahl zählt für die Bestenliste.
rank-none = Dieses Spiel zählt nicht für die Bestenliste.
rank-not-first = Nur dein erstes Spiel auf diesem Brett zählt für die Bestenliste.
rank-first-game = Zu deinem ersten Spiel
rank-name = Trag deinen Namen zu dieser Punktzahl ein
beat-target = Zu schlagende Punktzahl: { $count }
beat-won = Du hast die { $count } übertroffen!
beat-lost = Die zu schlagende Punktzahl war { $count }.
beat-link = Fordere Freunde heraus: „Schlag meine Punktzahl auf diesem Brett“
scores-title = Bestenliste
scores-place = Rang
scores-name = Name
scores-score = Punkte
scores-date = Datum
scores-nameless = Anonym
scores-empty = Noch keine Einträge. Deiner könnte der erste sein.
scores-own-best = Dein Rekord: { $count }
scores-earlier = Voriger Tag
scores-later = Nächster Tag
scores-play = Jetzt spielen

replay-moves = Züge
replay-first = Zum Anfang
replay-previous = Voriger Zug
replay-next = Nächster Zug
replay-last = Zum Ende
replay-start = Die Startstellung.
replay-position = Zug { $number } von { $total }.
replay-branch = Ab hier spielen
replay-back = Zurück zum Tisch
review-working = Die Analyse läuft. Diese Seite aktualisiert sich von selbst.
review-mistakes = Wendepunkte
review-clean = Die Analyse hat keinen Zug gefunden, der einen erzwungenen Sieg oder eine Verteidigung verpasst hat.
review-move = Zug { $number }: { $move }

import-title = Protokoll importieren
import-text = Protokoll
import-file = Oder eine Datei
import-go = Spiel öffnen
record-empty = Das Protokoll ist leer. Füge eines ein oder wähle eine Datei.
record-line = Zeile { $line }: { $reason }
record-no-game = Im Protokoll fehlt der Name des Spiels. Es braucht eine Zeile wie „game: tic-tac-toe“.
record-unknown-game = Das Spiel „{ $text }“ gibt es hier nicht.
record-foreign-key = Den Schlüssel „{ $text }“ gibt es im Protokoll dieses Spiels nicht.
record-repeated-key = „{ $text }“ ist doppelt angegeben.
record-not-a-field = „{ $text }“ hat nicht die Form „Schlüssel: Wert“.
position-character = Eine Stellung enthält Punkte, Schrägstriche und die Ziffern der Steine dieses Spiels, aber nicht „{ $text }“.
position-seat = Eine Stellung endet mit einem Leerzeichen und der Nummer eines Platzes, der ziehen kann.
position-rows = Die Stellung hat die falsche Anzahl an Reihen. Sie braucht { $count }.
position-row-length = Reihe { $row } der Stellung hat die falsche Anzahl an Feldern. Sie braucht { $count }.
position-pieces = Platz { $seat } hat in der Stellung die falsche Anzahl an Steinen. Er braucht { $count }.
position-decided = In dieser Stellung ist das Spiel schon entschieden.

refused-not-your-piece = Das ist nicht dein Stein.
refused-no-such-cell = Auf diesem Brett gibt es kein Feld „{ $text }“.
refused-not-a-move = „{ $text }“ ist kein Zug. Gib ein Feld wie b2 ein oder zwei wie b3-a2.
refused-needs-two-cells = Ein Zug besteht in diesem Spiel aus zwei Feldern, etwa b3-a2.
refused-over = Das Spiel ist vorbei.
refused-not-over = Das Spiel ist noch nicht vorbei.
refused-not-your-turn = Du bist nicht dran.
refused-watching = Du hast keinen Platz an diesem Tisch.
refused-join = Klick auf „{ action-join }“, um den freien Platz zu nehmen.
refused-paused = Während der Pause ist das Brett verdeckt.
refused-no-undo = In diesem Spiel lassen sich Züge nicht zurücknehmen.
refused-nothing-to-undo = Du hast keinen Zug, den du zurücknehmen könntest.
refused-hint = Wenn du mit Leuten an anderen Geräten spielst, gibt es keine Tipps.
refused-full = Alle Plätze sind besetzt, aber du kannst zuschauen.
refused-seat-taken = Auf diesem Platz sitzt schon jemand anderes.
refused-host-only = Das kann nur ändern, wer den Tisch eröffnet hat.
refused-not-away = Diese Person ist noch keine fünf Minuten weg.
refused-solo = Dieses Spiel ist für eine Person.
refused-long-name = Der Name ist zu lang. Er darf höchstens { $count } Zeichen haben.
refused-given-move = Zug { $number }, „{ $text }“: { $reason }
refused-many-moves = Das sind zu viele Züge. Die Obergrenze liegt bei { $count }.
refused-table-full = An diesem Tisch sind keine weiteren Züge möglich. Starte ein neues Spiel.
refused-hidden-seed = Solange der Startwert des Spiels verborgen ist, kann niemand ab hier weiterspielen.
refused-move-number = Diesen Zug gibt es nicht. Wähle einen von 0 bis { $count }.
refused-field = „{ $text }“ ist kein gültiger Wert für { $field }.

error-title = Das hat nicht geklappt
error-home = Zur Startseite
error-no-page = Unter dieser Adresse gibt es keine Seite.
error-method = Diese Adresse nimmt solche Anfragen nicht an.
error-origin = Die Anfrage kam von einer anderen Website und wurde deshalb abgelehnt.
error-too-large = Das ist zu groß. Erlaubt sind höchstens { $count } KB.
error-unreadable = Die Anfrage ist nicht vollständig angekommen. Bitte versuch es noch einmal.
error-not-a-form = Die Anfrage muss als Formular gesendet werden.
error-rate = Zu viele neue Spiele aus deinem Netzwerk. Bitte warte kurz und versuch es dann noch einmal.
error-busy = Der Server ist stark ausgelastet. Bitte versuch es gleich noch einmal.
error-store = Der Server kann seine Daten gerade nicht lesen oder speichern. Deine Spiele sind sicher. Bitte versuch es gleich noch einmal.
error-internal = Auf dem Server ist etwas schiefgelaufen.
