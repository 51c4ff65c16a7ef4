puzzles-title = Rätsel
puzzles-today = Die Rätsel des Tages
puzzles-all = Alle Rätsel
puzzles-solve = Lösen
puzzles-done = Gelöst
puzzles-daily = Jeden Tag ein neues, in fünf Spielen
puzzles-streak-help = Löse jeden Tag eines davon, damit deine Serie hält.
puzzles-progress = { $number } von { $total } gelöst
puzzles-length =
    { PLURAL($count) ->
        [one] Sieg in { $count } Zug
       *[other] Sieg in { $count } Zügen
    }
puzzles-none = Für dieses Spiel oder diese Regel gibt es keine Rätsel.
puzzles-bad-length = Ein Rätsel wird in { $least } bis { $most } Zügen gewonnen.
puzzle-number = Rätsel { $number }
puzzle-goal =
    { PLURAL($count) ->
        [one] Gewinne in { $count } Zug.
       *[other] Gewinne in { $count } Zügen.
    }
puzzle-your-move = Du bist dran.
puzzle-right = Richtig.
puzzle-wrong = Das ist es nicht.
puzzle-solved = Gelöst!
puzzle-moves-left =
    { PLURAL($count) ->
        [one] Du hast noch { $count } Zug.
       *[other] Du hast noch { $count } Züge.
    }
puzzle-lost = Damit verlierst du das Spiel.
puzzle-refuted = Nach dieser Antwort kannst du nicht mehr rechtzeitig gewinnen.
puzzle-not-won = Mit diesem Zug hättest du gewinnen müssen, aber er gewinnt nicht.
puzzle-clue = Schau auf { $cells }. Der nächste Tipp zeigt den Zug.
puzzle-skip = Auslassen
puzzle-next = Nächstes Rätsel
puzzle-restart = Von vorn

puzzles-set = Zehn Rätsel stellen
puzzles-set-help = Alle Mitglieder finden sie auf der Seite des Raums. Du siehst, wer welche gelöst hat und mit wie vielen Versuchen.
puzzles-set-replaces = Ein neues Rätselblatt beendet das laufende.
puzzles-difficulty = Schwierigkeit
puzzles-results = Wer hat was gelöst?
puzzles-end = Dieses Rätselblatt beenden
puzzles-ended = Dieses Rätselblatt ist beendet.
puzzles-sets = Alle Rätselblätter
puzzles-no-such-set = In diesem Raum gibt es kein Rätselblatt mit der Nummer { $number }.
puzzles-member = Mitglied
puzzles-key = ✓2 heißt: im zweiten Versuch gelöst. ✗3 heißt: bisher drei Fehlversuche. * heißt: mit Tipp.
puzzle-untried = Nicht versucht.
puzzle-solved-in =
    { PLURAL($count) ->
        [one] Mit { $count } Versuch gelöst.
       *[other] Mit { $count } Versuchen gelöst.
    }
puzzle-failed =
    { PLURAL($count) ->
        [one] Nach { $count } Versuch nicht gelöst.
       *[other] Nach { $count } Versuchen nicht gelöst.
    }
puzzle-had-hint = Es wurde ein Tipp geholt.
