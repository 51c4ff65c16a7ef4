rooms-title = Räume
rooms-help = Ein Raum ist ein gemeinsamer Link für deine Klasse, deinen Verein oder deine Familie. Zum Mitmachen genügt ein Name. Dort siehst du, wer da ist, setzt dich an einen Tisch oder spielst ein Turnier.
rooms-name = Name des Raums (optional)
rooms-open = Raum eröffnen
rooms-yours = Deine Räume
room-untitled = Unser Raum
room-back = Zurück zum Raum

room-welcome = Gib deinen Namen ein, um diesem Raum beizutreten.
room-host-joins = Du leitest diesen Raum. Wenn du magst, kannst du auch mitspielen.
room-your-name = Dein Name
room-invite = Leute einladen
room-link = Link zu diesem Raum
room-projector = Auf dem Beamer zeigen
room-scan = Scanne den QR-Code, um mitzumachen.
room-private-link = Dein privater Link. Wer ihn hat, kann in diesem Raum in deinem Namen handeln, also behalte ihn für dich.

room-here = Gerade da: { $number } von { $total }
room-on-break = Macht Pause
room-has-left = Ehemaliges Mitglied
room-your-game = Dein Spiel ist bereit
room-invited = Du bist zu einem Spiel eingeladen
room-tables = Tische
room-sit-down = Mitspielen
room-watch = Zuschauen
room-go = Zum Tisch
room-open-table = Tisch eröffnen
room-game = Spiel
room-for-anyone = Für alle öffnen
room-for-one = Um gegen eine bestimmte Person zu spielen, wähle ihren Namen.
room-play-together = Zusammen spielen
room-results = Ergebnisse
room-beat = { $game }: { $name } hat gegen { $names } gewonnen.
room-won = { $game }: { $name } hat gewonnen.
room-drew = { $game }: unentschieden ({ $names }).
room-played = { $game }: gespielt von { $names }.
room-scored =
    { PLURAL($count) ->
        [one] { $game }: { $count } Punkt für { $names }.
       *[other] { $game }: { $count } Punkte für { $names }.
    }
room-rivalries = Wer hat wen besiegt?
room-take-break = Pause machen
room-sitting-out = Du setzt aus und bekommst keine neuen Spiele.
room-come-back = Bin wieder da
room-leave = Diesen Raum verlassen
room-leave-confirm = Verlassen und meinen Namen löschen

room-restore = Dieser Person ihren Zugang zurückgeben
room-restore-help = Öffne diesen privaten Link auf dem Gerät der Person. Wer ihn hat, kann in ihrem Namen handeln.
room-remove = Aus dem Raum entfernen
room-newcomers = Neue Mitglieder
room-close = Niemanden mehr aufnehmen
room-reopen = Wieder Mitglieder aufnehmen
room-delete = Diesen Raum löschen
room-delete-warning = Das löscht den Raum mit allen Spielen und Ergebnissen, und zwar für alle. Es lässt sich nicht rückgängig machen.

room-closed = Dieser Raum nimmt keine neuen Mitglieder auf.
room-full = Dieser Raum ist voll. Er kann höchstens { $count } Mitglieder haben.
room-needs-name = Bitte gib einen Namen ein.
room-name-taken = Diesen Namen oder einen, der genauso aussieht, gibt es hier schon. Häng einen Buchstaben oder eine Zahl an.
room-host-only = Das kann nur, wer den Raum leitet.
room-members-only = Tritt zuerst dem Raum bei.
room-no-such-member = Diese Person ist nicht in diesem Raum.
room-no-space = Dieser Raum hat keinen Platz für weitere Spiele. Bitte eröffne einen neuen.

tournament-title = Turnier
tournament-format = Format
tournament-arena = Arena
tournament-round-robin = Jeder gegen jeden
tournament-same-board = Gleiches Brett für alle
tournament-minutes = Dauer in Minuten
tournament-under-way = Das Turnier läuft.
tournament-pairing = Dein nächstes Spiel wird gesucht. Bleib auf dieser Seite.
tournament-last-games = Die letzten Spiele laufen noch.
tournament-over = Das Turnier ist vorbei.
tournament-played = Spiele
tournament-points = Punkte
tournament-tiebreak = Feinwertung
tournament-tiebreak-help = Bei Punktgleichheit entscheidet die Zahl in Klammern: die Summe der Punkte aller besiegten Gegner.
tournament-download = Rangliste als Tabelle herunterladen
tournament-finish = Turnier jetzt beenden
tournament-finish-confirm = Beenden. Laufende Spiele zählen nicht.
tournament-none = In diesem Raum gab es noch kein Turnier.
tournament-running = Es läuft noch ein Turnier.
tournament-sealed = Du kannst den anderen zuschauen, sobald dein eigener Versuch beendet ist.
tournament-bad-minutes = Die Dauer muss zwischen 0.1 und 240 Minuten liegen.
tournament-needs-solo = „{ tournament-same-board }“ braucht ein Spiel für eine Person, etwa Juwelen.
tournament-needs-two-seats = Dieses Format braucht ein Spiel für zwei.
