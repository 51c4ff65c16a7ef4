puzzles-title = Zadania
puzzles-today = Zadania na dziś
puzzles-all = Wszystkie zadania
puzzles-solve = Rozwiąż
puzzles-done = Rozwiązane
puzzles-daily = Codziennie nowe, w pięciu grach
puzzles-streak-help = Rozwiązuj codziennie dowolne z nich, aby utrzymać serię.
puzzles-progress = Rozwiązane: { $number }/{ $total }
puzzles-length =
    { PLURAL($count) ->
        [one] Wygrana w { $count } ruchu
        [few] Wygrana w { $count } ruchach
        [many] Wygrana w { $count } ruchach
       *[other] Wygrana w { $count } ruchach
    }
puzzles-none = Nie ma zadań do tej gry lub tych zasad.
puzzles-bad-length = Liczba ruchów do wygranej w zadaniu musi wynosić od { $least } do { $most }.
puzzle-number = Zadanie { $number }
puzzle-goal =
    { PLURAL($count) ->
        [one] Wygraj w { $count } ruchu.
        [few] Wygraj w { $count } ruchach.
        [many] Wygraj w { $count } ruchach.
       *[other] Wygraj w { $count } ruchach.
    }
puzzle-your-move = Twój ruch.
puzzle-right = Dobrze.
puzzle-wrong = To nie ten ruch.
puzzle-solved = Rozwiązane!
puzzle-moves-left =
    { PLURAL($count) ->
        [one] Masz jeszcze { $count } ruch.
        [few] Masz jeszcze { $count } ruchy.
        [many] Masz jeszcze { $count } ruchów.
       *[other] Masz jeszcze { $count } ruchów.
    }
puzzle-lost = Ten ruch przegrywa.
puzzle-refuted = Po takiej odpowiedzi nie zdążysz wygrać.
puzzle-not-won = Ten ruch miał wygrać partię, a nie wygrał.
puzzle-clue = Spójrz na { $cells }. Następna podpowiedź pokaże ruch.
puzzle-skip = Pomiń
puzzle-next = Następne zadanie
puzzle-restart = Od nowa

puzzles-set = Przydziel dziesięć zadań
puzzles-set-help = Każdy uczestnik znajdzie je na stronie pokoju. Zobaczysz, kto które rozwiązał i w ilu próbach.
puzzles-set-replaces = Nowy zestaw zamyka obecny.
puzzles-difficulty = Trudność
puzzles-results = Kto co rozwiązał
puzzles-end = Zamknij ten zestaw
puzzles-ended = Ten zestaw jest zamknięty.
puzzles-sets = Wszystkie zestawy
puzzles-no-such-set = W tym pokoju nie ma zestawu zadań nr { $number }.
puzzles-member = Uczestnik
puzzles-key = ✓2 to rozwiązanie w drugiej próbie. ✗3 to jak dotąd trzy błędne próby. * oznacza użycie podpowiedzi.
puzzle-untried = Bez próby.
puzzle-solved-in =
    { PLURAL($count) ->
        [one] Rozwiązane w { $count } próbie.
        [few] Rozwiązane w { $count } próbach.
        [many] Rozwiązane w { $count } próbach.
       *[other] Rozwiązane w { $count } próbach.
    }
puzzle-failed =
    { PLURAL($count) ->
        [one] Nierozwiązane po { $count } próbie.
        [few] Nierozwiązane po { $count } próbach.
        [many] Nierozwiązane po { $count } próbach.
       *[other] Nierozwiązane po { $count } próbach.
    }
puzzle-had-hint = Użyto podpowiedzi.
