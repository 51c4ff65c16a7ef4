puzzles-title = Puzzels
puzzles-today = Puzzels van vandaag
puzzles-all = Alle puzzels
puzzles-solve = Oplossen
puzzles-done = Opgelost
puzzles-daily = Elke dag een nieuwe, in vijf spellen
puzzles-streak-help = Los er elke dag één op, dan loopt je reeks door.
puzzles-progress = { $number } van { $total } opgelost
puzzles-length =
    { PLURAL($count) ->
        [one] Winst in { $count } zet
       *[other] Winst in { $count } zetten
    }
puzzles-none = Voor dat spel of die regels zijn er geen puzzels.
puzzles-bad-length = Een puzzel win je in { $least } tot { $most } zetten.
puzzle-number = Puzzel { $number }
puzzle-goal =
    { PLURAL($count) ->
        [one] Win in { $count } zet.
       *[other] Win in { $count } zetten.
    }
puzzle-your-move = Jouw beurt.
puzzle-right = Goed zo.
puzzle-wrong = Dat is hem niet.
puzzle-solved = Opgelost!
puzzle-moves-left =
    { PLURAL($count) ->
        [one] Je hebt nog { $count } zet.
       *[other] Je hebt nog { $count } zetten.
    }
puzzle-lost = Daarmee verlies je de partij.
puzzle-refuted = Na dat antwoord kun je niet meer op tijd winnen.
puzzle-not-won = Met deze zet moest je winnen, en dat is niet gelukt.
puzzle-clue = Kijk naar { $cells }. De volgende hint laat de zet zien.
puzzle-skip = Overslaan
puzzle-next = Volgende puzzel
puzzle-restart = Opnieuw

puzzles-set = Tien puzzels klaarzetten
puzzles-set-help = Elk lid vindt ze op de pagina van de kamer. Jij ziet wie welke heeft opgelost, en in hoeveel pogingen.
puzzles-set-replaces = Een nieuwe serie sluit de lopende af.
puzzles-difficulty = Niveau
puzzles-results = Wie heeft wat opgelost?
puzzles-end = Deze serie afsluiten
puzzles-ended = Deze serie is afgesloten.
puzzles-sets = Alle series
puzzles-no-such-set = Deze kamer heeft geen puzzelserie met nummer { $number }.
puzzles-member = Lid
puzzles-key = ✓2 is opgelost bij de tweede poging. ✗3 is tot nu toe drie keer fout. * betekent dat er een hint is gevraagd.
puzzle-untried = Niet geprobeerd.
puzzle-solved-in =
    { PLURAL($count) ->
        [one] Opgelost in { $count } poging.
       *[other] Opgelost in { $count } pogingen.
    }
puzzle-failed =
    { PLURAL($count) ->
        [one] Niet opgelost na { $count } poging.
       *[other] Niet opgelost na { $count } pogingen.
    }
puzzle-had-hint = Er is een hint gevraagd.
