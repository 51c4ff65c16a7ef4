# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Deutsch
site-tagline = Klassische Brettspiele
site-description = Spiel allein, gegen den Computer oder per Link mit Freunden. Ohne Konto, ohne Werbung, ohne App.
site-games = Spiele
site-skip = Zum Inhalt springen
language-label = Sprache
language-current = Sprache: { $name }
two-sentences = { $first } { $second }
list-separator = {", "}
language-automatic = Wie im Browser

home-tables = Deine Spiele
home-waiting =
    { PLURAL($count) ->
        [one] { $count } Spiel wartet auf deinen Zug
       *[other] { $count } Spiele warten auf deinen Zug
    }
home-your-move = Du bist dran
home-answer = Bitte antworten
home-in-play = Läuft
home-finished = Beendet
home-won = Gewonnen
home-lost = Verloren
home-drawn = Unentschieden
home-damaged = Beschädigter Tisch
home-against = Gegen { $names }
home-against-computer = Gegen den Computer ({ $level })
home-among = { $names }
home-newer = Neuere Spiele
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
home-more = Ältere Spiele
home-all-waiting = Alle zeigen
home-invited = Deine Einladung wartet noch auf jemanden.
home-today = Herausforderungen des Tages
tables-all = Alle
tables-none = Hier gibt es noch keine Spiele. Ein Spiel erscheint nach dem ersten Zug oder sobald jemand dazugekommen ist.
home-find = Ich habe einen Code
home-find-label = Code eines Tisches oder Raums
home-find-go = Öffnen
forget-title = Meine Spiele und meinen Namen löschen
forget-warning = Das betrifft alles, was du in diesem Browser gemacht hast. Deine Spiele, deine Einträge in der Bestenliste und die Räume, die du leitest, werden endgültig gelöscht. Wo du mit anderen gespielt hast, gibst du deinen Platz ab, und dein Name wird entfernt.
forget-confirm = Alles löschen
forget-done = Alles aus diesem Browser wurde gelöscht.
forget-all-devices = Auch auf deinen anderen Geräten bist du angemeldet. Das Löschen gilt deshalb auch dort, und sie werden abgemeldet.
forget-done-but-own = Alles von dir wurde gelöscht. Dieser Browser hat wieder die Spiele, die er hatte, bevor dein Link hier benutzt wurde.
forget-signed-out = Du warst in einem Raum angemeldet. Jetzt bist du abgemeldet; dein Name und deine Spiele bleiben dort.
forget-done-but-lent = Alles, was in diesem Browser angelegt wurde, ist gelöscht. Spiele und Räume, die du hier über einen privaten Link geöffnet hast, bleiben mit deinem bisherigen Namen erhalten, denn sie gehören zu dem Browser, aus dem der Link stammt. Auch ein Spiel, das du noch mit jemandem spielst, bleibt. Löschen kannst du sie in jenem Browser.

player-default = Spieler { $number }
player-computer = Computer
player-computer-numbered = PC { $number }
player-told-apart = Spieler { $number } ({ $name })
role-you = Du
role-open = Freier Platz
role-stand-in = Computer übernimmt
role-reopened = Platz freigegeben
role-helped = Mit Computerzügen
presence-here = Gerade da
presence-away = Nicht da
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
seats-place = { $number }. Platz

board-label = Spielbrett
board-skip = Spielbrett überspringen
board-columns = Spalten
board-turn = Brett drehen
board-keys = Beweg dich mit den Pfeiltasten über das Brett und wähle mit der Eingabetaste.
column-open = Auf { $cell } fallen lassen
column-full = { $cell }, Spalte voll
cell-empty = { $cell }, leer
cell-selected = { $cell }, ausgewählt
cell-reachable = { $cell }, erreichbar
cell-hinted = { $cell }, empfohlen
clock-left = Restzeit
clock-low = Es bleiben weniger als zehn Sekunden.
clock-none = Ohne Uhr
clock-custom = Andere Bedenkzeit
clock-other = Andere
clock-help = Bedenkzeit: Minuten + Bonussekunden pro Zug
clock-of = Bedenkzeit { $clock }
clock-days-help = Oder ganz in Ruhe: Tage pro Zug
clock-days =
    { PLURAL($count) ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
clock-days-a-move =
    { PLURAL($count) ->
        [one] { $count } Tag pro Zug
       *[other] { $count } Tage pro Zug
    }
clock-left-days = { $days } T
clock-left-days-hours = { $days } T { $hours } h
clock-left-hours = { $hours } h

status-your-move = { $name }: Du bist dran.
status-their-move = { $name } ist am Zug.
status-thinking = { $name } überlegt …
status-open-seat = Warte, bis jemand dazukommt.
status-watching = Du schaust zu.
status-selected = { $cell } ist ausgewählt.
status-targets = Mögliche Ziele: { $cells }.
status-no-targets = Von dort ist kein Zug möglich.
status-gauge = { $label }: { $count }.
status-wins = { $name } gewinnt!
status-draw = Unentschieden.
status-resigned = { $name } hat aufgegeben.
status-out-of-time = Die Zeit ist um.
status-flagged-draw = { $name } hat die Zeit überschritten, aber die Gegenseite hat nichts mehr, womit sie gewinnen könnte.
status-flagged = { $name } hat die Zeit überschritten.
status-timed-out = { $name } hat die Zeit überschritten, und der Computer spielt weiter.
status-recorded = So steht es im Protokoll.
status-decided = Die Raumleitung hat dieses Spiel entschieden.
status-first-move = Mach deinen ersten Zug, bevor die Zeit um ist.
status-agreed = Remis vereinbart.
status-absent = { $name } hat den ersten Zug nicht rechtzeitig gemacht.
status-stopped = Das Spiel wurde abgebrochen.
status-final-score = Endstand: { $count }.
status-play-on = Die anderen können die übrigen Plätze ausspielen.
status-paused = Das Spiel ist pausiert.
status-start = Tippe zum Starten auf das Brett.
status-again = Mit „{ action-again }“ startest du ein neues Spiel.
status-next = Ein neues Spiel hat begonnen. Mit „{ action-next }“ kommst du dorthin.
status-next-early = Ein neues Spiel hat begonnen. Mit „{ action-next }“ kommst du dorthin.
status-joined = { $name } spielt jetzt mit.
status-reopened = Der Platz von { $name } ist wieder frei.
status-handed-over = Der Computer spielt jetzt für { $name }.
status-returned = { $name } ist wieder da.
status-undone = Das Spiel wurde auf einen früheren Zug zurückgesetzt.
status-declined = { $name } hat abgelehnt.
status-withdrawn = { $name } hat die Anfrage zurückgezogen.
status-draw-lapsed = Mit diesem Zug ist dein Remisangebot verfallen.
status-request-lapsed = Mit diesem Zug ist deine Anfrage verfallen.
status-unseated = Du wurdest von diesem Tisch entfernt.
status-slow = Der Server antwortet langsam. Dein Zug ist unterwegs …
status-offline = Keine Verbindung. Neuer Versuch …
status-offline-clocks = Falls der Server ausgefallen ist, wird diese Zeit wieder gutgeschrieben.
status-stop-refresh = Seite nicht mehr aktualisieren
status-refresh = Seite aktualisieren
status-still = Diese Seite steht still, du siehst also nicht, was die anderen tun.
status-follow = Laufend aktualisieren
title-your-move = Du bist dran · { $game }
title-invited = Lust auf eine Runde { $game }?
title-invited-by = { $name } lädt dich zu einer Runde { $game } ein

card-you-won = Du hast gewonnen!
card-own-place = Du hast den { $number }. Platz belegt.
card-stand-in-won = Der Computer hat dein Spiel zu Ende gespielt, deshalb gehört der Sieg ihm.
card-next-begun = Das nächste Spiel hat begonnen.
card-par = Der Computer schafft auf diesem Brett { $count } Punkte.
card-stars =
    { PLURAL($count) ->
        [one] { $count } Stern von drei
       *[other] { $count } Sterne von drei
    }

ask-undo =
    { PLURAL($count) ->
        [one] { $name } möchte { $count } Zug zurücknehmen.
       *[other] { $name } möchte { $count } Züge zurücknehmen.
    }
ask-play-on = { $name } möchte weiterspielen.
ask-draw = { $name } bietet Remis an.
ask-next = { $name } schlägt ein neues Spiel vor: { $game }
ask-waiting = Noch keine Antwort von { $names }

say-title = Etwas sagen
say-good-game = Schönes Spiel
say-your-turn = Du bist dran
say-well-played = Gut gespielt
say-oops = Hoppla
say-said = { $name } sagt: { $phrase }
say-too-often = Bitte warte ein paar Sekunden, bevor du wieder etwas sagst.

hint-move = Versuch es mit { $move }.
hint-unranks = Mit einem Tipp zählt dieses Spiel nicht mehr für die Bestenliste.
hint-anyway = Tipp trotzdem zeigen
hint-win =
    { PLURAL($count) ->
        [one] Bei bestem Spiel gewinnst du in { $count } Zug.
       *[other] Bei bestem Spiel gewinnst du in { $count } Zügen.
    }
hint-win-by =
    { PLURAL($count) ->
        [one] Bei bestem Spiel gewinnst du mit { $count } Stein Vorsprung.
       *[other] Bei bestem Spiel gewinnst du mit { $count } Steinen Vorsprung.
    }
hint-loss-by =
    { PLURAL($count) ->
        [one] Bei bestem Gegenspiel verlierst du mit { $count } Stein Rückstand.
       *[other] Bei bestem Gegenspiel verlierst du mit { $count } Steinen Rückstand.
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
action-more = Mehr
action-hint = Tipp
action-draw = Remis anbieten
action-pause = Pause
action-resume = Weiter
action-review = Rückblick
action-full-size = In voller Größe öffnen
action-type = Zug eingeben
action-play = Ziehen
action-resign = Aufgeben
action-resign-confirm = Ja, ich gebe auf
action-leave = Spiel verlassen
action-leave-confirm = Computer für mich spielen lassen
action-agree = Annehmen
action-decline = Ablehnen
action-withdraw = Anfrage zurückziehen
action-join = Mitspielen
action-return = Wieder mitspielen
action-save = Speichern
action-copy = Kopieren
action-copied = Kopiert
action-share = Teilen
offer-join = Ein Platz wartet auf dich.
offer-join-next = Im nächsten Spiel wartet ein Platz auf dich.
offer-return = Der Computer spielt für dich.
offer-away = { $name } ist seit fünf Minuten weg.
offer-waiting = Du kannst auf { $name } warten oder ohne diese Person weiterspielen.
offer-slow = { $name } überlegt seit fünf Minuten.
offer-moved = Die Einladung gilt jetzt für ein anderes Spiel. Mit „{ action-join }“ kommst du dorthin.
offer-reopen = Platz freigeben
offer-hand-over = Computer übernehmen lassen
level-up = Du gewinnst ja ständig. Bereit für „{ $level }“?
level-down = Lieber etwas leichter, auf der Stufe „{ $level }“?
level-try = Ausprobieren

panel-who = Wer spielt?
who-computer = Computer
who-friend = Freunde per Link
who-here = An diesem Gerät
who-level = Spielstärke des Computers
who-mixed = Gemischt
who-starts = Wer beginnt?
who-starts-other = Mein Gegner
remove-title = { $name } vom Tisch entfernen
remove-confirm = Entfernen
prefer-sound = Ton
prefer-numbers = Zugnummern
prefer-confirming = Am Handy zweimal tippen
prefer-muted = Nachrichten ausblenden
wish-me = Ich
wish-beginner = Anfänger
wish-easy = Leicht
wish-medium = Mittel
wish-hard = Schwer
wish-friend = Freund
panel-presets = Spielvariante
seat-number = Platz { $number }
name-label = Dein Name (optional)
name-title = Namen
setup-position = Startstellung (optional)
setup-start = Starten
setup-propose = Dieses Spiel vorschlagen
setup-instead = Dieses Spiel statt { $game } spielen, mit dem Link, den ich schon verschickt habe
setup-rare = Weitere Optionen
invite-title = Schick diesen Link an Freunde
invite-link = Link zu diesem Tisch
invite-qr = QR-Code des Links
invite-code = Oder wähle auf der Startseite „{ home-find }“ und gib ein:
invite-loopback = Dieser Link funktioniert nur auf diesem Computer. Um Parlour für dein lokales Netzwerk zu öffnen, starte es mit { $command }
invite-local = Dieser Link funktioniert nur in diesem Netzwerk.
share-title = Teilen und speichern
share-watch = Wer diesen Link hat, kann zuschauen
share-watch-or-join = Wer diesen Link hat, kann zuschauen oder den freien Platz nehmen
share-steps = Zug für Zug nachspielen
share-record = Spielprotokoll herunterladen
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
rank-hinted = Es wurde ein Tipp geholt, deshalb zählt dieses Spiel nicht für die Bestenliste.
rank-given = Dieses Spiel zählt nicht für die Bestenliste, weil sein Brett vorgegeben und nicht ausgelost wurde.
rank-past-day = Das ist das Brett eines früheren Tages, deshalb zählt es nicht für die Bestenliste.
rank-too-late = Der Tag dieses Bretts ist vorbei, deshalb zählt es nicht für die Bestenliste.
rank-in-room = Spiele in einem Raum zählen nicht für die Bestenliste.
rank-not-own-page = Dieses Spiel zählt nicht für die Bestenliste. Es zählt nur ein erster Versuch, der direkt auf dieser Website begonnen wird.
rank-struck-out = Wer diese Website betreibt, hat das Spiel aus der Bestenliste gestrichen.
rank-first-game = Zu deinem ersten Spiel
rank-name = Trag dich mit deinem Namen ein
challenge-target = Zu schlagen: { $count }
challenge-won = Du hast die { $count } übertroffen!
challenge-lost = Zu schlagen waren { $count }.
challenge-link = Fordere Freunde heraus: „Knack meine Punktzahl auf diesem Brett“
daily-streak =
    { PLURAL($count) ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
daily-next = Nächstes Brett in
daily-new-day = Seit dem Öffnen dieser Seite hat ein neuer Tag begonnen, deshalb wurde das Brett neu geladen.
daily-under-way = Du hast das heutige Brett schon an einem anderen Tisch begonnen. Spiel es erst dort zu Ende.
daily-share = Teile dein Ergebnis. Es verrät nichts.
daily-result =
    { PLURAL($count) ->
        [one] { $game }, { $day }: { $count } Punkt
       *[other] { $game }, { $day }: { $count } Punkte
    }
scores-title = Bestenliste
scores-place = Platz
scores-name = Name
scores-score = Punkte
scores-date = Datum
scores-nameless = Anonym
scores-empty = Noch keine Einträge. Deiner könnte der erste sein.
scores-earlier = Voriger Tag
scores-later = Nächster Tag
scores-play = Jetzt spielen

replay-moves = Züge
replay-first = Zum Anfang
replay-previous = Voriger Zug
replay-next = Nächster Zug
replay-last = Zum Ende
replay-start = Startstellung.
replay-position = Zug { $number } von { $total }.
replay-branch = Ab hier spielen
replay-back = Zurück zum Tisch
replay-leave-line = Zurück zu den gespielten Zügen
review-working = Der Rückblick wird erstellt. Diese Seite aktualisiert sich von selbst.
review-mistakes = Wendepunkte
review-move = Zug { $number }: { $move }
review-threw-win = Damit hat { $name } den Sieg verschenkt. { $move } gewinnt.
review-threw-draw = Danach kann { $name } den Sieg erzwingen. { $move } hält das Remis.
review-missed-win = Hier hätte { $name } mit { $move } den Sieg erzwingen können.
review-missed-defence = Danach kann { $name } den Sieg erzwingen. Besser war { $move }: Dagegen wurde kein Gewinnweg gefunden.
review-lost-ground = Die Gewinnchance für { $name } sank von etwa { $from } % auf { $to } %. Besser war { $move }.
review-hastened = Danach kann { $name } sofort gewinnen. { $move } hält länger stand.
review-lost-from-start = Bei bestem Gegenspiel war dieses Spiel von Anfang an verloren. Kein Zug war daran schuld.
coach-win-in =
    { PLURAL($count) ->
        [one] { $name } braucht für den Sieg { $count } Zug.
       *[other] { $name } braucht für den Sieg { $count } Züge.
    }
coach-win-by =
    { PLURAL($count) ->
        [one] { $name } gewinnt dabei mit { $count } Stein Vorsprung.
       *[other] { $name } gewinnt dabei mit { $count } Steinen Vorsprung.
    }
review-missed-points = { $move } hätte viel mehr Punkte gebracht.
review-turning-point = Das Spiel kippte in Zug { $number }: { $move }
review-try-again = Neuer Versuch
review-show-win = Gewinnweg zeigen
review-queued = Vor deinem Spiel werden noch andere ausgewertet.
review-chances = Gewinnchancen in Prozent
analysis-title = Analysieren
analysis-best = Die besten Züge
analysis-wins = { $name } kann den Sieg erzwingen.
analysis-better = { $name } steht besser (Gewinnchance etwa { $count } %).
analysis-level = Die Stellung ist etwa ausgeglichen.
analysis-in-play = Die Analyse ist aus, solange hier Leute an anderen Geräten spielen.
analysis-not-here = Dieses Spiel lässt sich nicht analysieren.

import-title = Spiel importieren
import-help = Füge das Protokoll eines Spiels ein oder wähle eine Datei, um das Spiel auszuwerten oder weiterzuspielen.
import-limit = Erlaubt sind höchstens { $count } KB.
import-game = Spiel, falls das Protokoll keines nennt
import-any-game = Automatisch
import-number = Welche Partie, falls die Datei mehrere enthält
import-text = Spielprotokoll
import-file = Oder eine Datei
import-go = Spiel öffnen
record-empty = Das Protokoll ist leer. Füge eines ein oder wähle eine Datei.
record-line = Zeile { $line }: { $reason }
record-no-moves = Das Protokoll enthält keinen Zug für { $game }.
record-no-game = Im Protokoll fehlt der Name des Spiels. Es braucht eine Zeile wie „game: tic-tac-toe“.
record-unknown-format = Das Format dieses Protokolls lässt sich hier nicht lesen.
record-known-formats = Lesen lassen sich Protokolle von dieser Website, Zuglisten und diese Dateien: { $endings }
record-unknown-game = Das Spiel „{ $text }“ gibt es hier nicht.
record-foreign-key = Den Schlüssel „{ $text }“ gibt es im Protokoll dieses Spiels nicht.
record-repeated-key = „{ $text }“ ist doppelt angegeben.
record-not-a-field = „{ $text }“ hat nicht die Form „Schlüssel: Wert“.
record-bad-ending = „{ $text }“ ist kein Spielende. Schreib zum Beispiel „resigned 2“, „time 1“ oder „agreed“.
record-not-text = Das ist keine Textdatei. Vielleicht ist es ein Bild, ein Dokument oder eine Datei im eigenen Format eines anderen Programms.
record-one-of = Das ist Partie { $number } von { $count } in der Datei.
record-others-below = Die anderen stehen unten.
record-others-by-number = Für eine andere importiere die Datei noch einmal und gib die Nummer der Partie an.
record-others = Die Partien in der Datei
record-file-gone = Die Datei ist nicht mehr da. Wähle sie noch einmal.
record-cut-at-pass = Das Protokoll wurde beim ersten Passen abgeschnitten, weil man hier nicht passen kann. Das Ergebnis wurde weggelassen.
record-guessed = Das Protokoll nennt keine Regel. Diese passt dazu: { $rule }.
record-without-comments = Kommentare und Zeitangaben wurden weggelassen.
record-without-variations = Varianten wurden weggelassen.
record-without-both = Kommentare, Zeitangaben und Varianten wurden weggelassen.
record-without-occasion = Veranstaltung, Ort und Datum wurden weggelassen.
record-without-name = Ein Name war nicht lesbar und wurde weggelassen. Speichere die Datei als UTF-8, damit er erhalten bleibt.
record-left-out = Der letzte Zug des Protokolls, { $move }, wurde weggelassen. { $reason }
record-cannot-hold = Dieses Format kann kein Spiel mit vorgegebener Startstellung speichern.
record-as-moves = Als Zugliste herunterladen
record-bad-format = Für dieses Spiel gibt es kein Protokoll im Format „{ $text }“.
position-character = Eine Stellung enthält Punkte, Schrägstriche und die Ziffern der Steine dieses Spiels, aber nicht „{ $text }“.
position-seat = Eine Stellung endet mit einem Leerzeichen und der Nummer eines Platzes, der ziehen kann.
position-rows = Die Stellung hat die falsche Anzahl an Reihen. Sie braucht { $count }.
position-row-length = Reihe { $row } der Stellung hat die falsche Anzahl an Feldern. Sie braucht { $count }.
position-pieces = Platz { $seat } hat in der Stellung die falsche Anzahl an Steinen. Er braucht { $count }.
position-decided = In dieser Stellung ist das Spiel schon entschieden.

refused-not-your-piece = Das ist nicht deine Figur.
refused-no-piece = Dort steht keine Figur. Wähle zuerst eine von deinen.
refused-no-such-cell = Auf diesem Brett gibt es kein Feld „{ $text }“.
refused-not-a-move = „{ $text }“ ist kein Zug. Gib ein Feld wie b2 ein oder zwei wie b3-a2.
refused-needs-two-cells = Ein Zug besteht in diesem Spiel aus zwei Feldern, etwa b3-a2.
refused-no-input = Wähle ein Feld oder gib einen Zug ein.
refused-stale = Das Brett hatte sich inzwischen geändert, deshalb zählt deine letzte Aktion nicht.
refused-over = Das Spiel ist vorbei.
refused-not-over = Das Spiel ist noch nicht vorbei.
refused-not-your-turn = Du bist nicht dran.
refused-watching = Du hast keinen Platz an diesem Tisch.
refused-join = Wähle „{ action-join }“, um den freien Platz zu nehmen.
refused-paused = Während der Pause ist das Brett verdeckt.
refused-no-undo = In diesem Spiel lassen sich Züge nicht zurücknehmen.
refused-no-pause = Dieses Spiel lässt sich nicht pausieren.
refused-no-draw = Remis lässt sich nur zwischen zwei Personen vereinbaren.
refused-no-opponent = Der andere Platz ist noch nicht besetzt.
refused-no-game = Wähle ein Spiel.
refused-answer-first = Bitte beantworte zuerst die offene Anfrage.
refused-moved-on = Die anderen sind schon beim nächsten Spiel.
refused-room-name = In einem Raum gilt der Name, mit dem du beigetreten bist.
refused-tournament = Das geht in einem Turnierspiel nicht.
refused-timed-out = Auf diesem Platz ist die Zeit abgelaufen, deshalb behält ihn der Computer.
refused-too-few-seats = Dieses Spiel hat nicht genug Plätze für alle hier.
refused-bad-clock = „{ $text }“ ist keine Bedenkzeit. Gib Minuten von 0.05 bis 180 und Bonussekunden von 0 bis 180 an, etwa 5+3.
refused-bad-days = „{ $text }“ ist keine Bedenkzeit. Gib die Tage pro Zug an, von 1 bis 14, etwa 3d.
refused-solo-clock = Eine Bedenkzeit gibt es nur in Spielen für zwei oder mehr.
refused-nothing-to-undo = Du hast keinen Zug, den du zurücknehmen könntest.
refused-no-request = Es gibt keine offene Anfrage.
refused-hint = Wenn du mit Leuten an anderen Geräten spielst, gibt es keine Tipps.
refused-full = Alle Plätze sind besetzt, aber du kannst zuschauen.
refused-seat-taken = Auf diesem Platz sitzt schon jemand anderes.
refused-host-only = Das kann nur ändern, wer den Tisch eröffnet hat.
refused-has-time = Diese Person hat noch Zeit für ihren Zug.
refused-not-away = Diese Person ist noch keine fünf Minuten weg.
refused-solo = Dieses Spiel ist für eine Person.
refused-bad-seat = „{ $text }“ kann keinen Platz einnehmen. Wähle me, friend, beginner, easy, medium oder hard.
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
error-no-table = Mit diesem Code gibt es keinen Tisch und keinen Raum. Vielleicht wurde er gelöscht, oder der Code enthält einen Tippfehler.
error-method = Diese Adresse nimmt solche Anfragen nicht an.
error-origin = Die Anfrage kam von einer anderen Website und wurde deshalb abgelehnt.
error-too-large = Das ist zu groß. Erlaubt sind höchstens { $count } KB.
error-unreadable = Die Anfrage ist nicht vollständig angekommen. Bitte versuch es noch einmal.
error-not-a-form = Die Anfrage muss als Formular gesendet werden.
error-rate = Zu viele neue Spiele aus deinem Netzwerk. Bitte warte kurz und versuch es dann noch einmal.
error-rooms = Zu viele neue Räume aus deinem Netzwerk. Bitte versuch es später noch einmal.
error-room-crowd = Mehr Mitglieder aus deinem Netzwerk lässt dieser Raum nicht zu.
error-room-wear = Aus deinem Netzwerk gab es in diesem Raum heute zu viele Beitritte, Pausen oder neue Spiele. Bitte versuch es später noch einmal.
error-studies = Für dich oder dein Netzwerk stehen zu viele Analysen oder Rückblicke an. Bitte versuch es gleich noch einmal.
error-guesses = Zu viele Fehlversuche. Bitte warte eine Minute.
error-no-room = Mit diesem Code gibt es keinen Raum. Vielleicht wurde er gelöscht, oder der Code enthält einen Tippfehler.
error-busy = Der Server ist stark ausgelastet. Bitte versuch es gleich noch einmal.
error-store = Der Server kann seine Daten gerade nicht lesen oder speichern. Deine Spiele sind sicher. Bitte versuch es gleich noch einmal.
error-damaged = Dieser Tisch oder Raum ist beschädigt und lässt sich nicht öffnen. Deine anderen sind nicht betroffen.
error-internal = Auf dem Server ist etwas schiefgelaufen.

enter-title = Passwort
enter-needed = Diese Website ist privat. Gib das Passwort ein, das du bekommen hast.
enter-wrong = Das Passwort stimmt nicht. Bitte versuch es noch einmal.
enter-go = Eintreten
