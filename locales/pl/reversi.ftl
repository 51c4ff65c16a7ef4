reversi-name = Reversi
reversi-blurb = Otaczaj pionki przeciwnika, aby odwrócić je na swój kolor.
reversi-rules-move = Zaczynają czarne. Połóż pionek tak, aby między nim a innym twoim pionkiem leżał prosty ciąg pionków przeciwnika. Każdy tak otoczony ciąg odwraca się na twój kolor. Kropki pokazują, gdzie możesz zagrać.
reversi-rules-skip = Jeśli nie możesz niczego otoczyć, tracisz kolejkę. Jeśli możesz, musisz zagrać.
reversi-rules-win = Gdy nikt nie ma ruchu, wygrywa ten, kto ma więcej pionków. Pionka w rogu nigdy nie da się odwrócić.
reversi-goal = Zakończ grę z większą liczbą pionków.

reversi-cell-black = { $cell }, czarny pionek
reversi-cell-white = { $cell }, biały pionek
reversi-cell-playable = { $cell }, można zagrać
reversi-count =
    { PLURAL($count) ->
        [one] { $count } pionek.
        [few] { $count } pionki.
        [many] { $count } pionków.
       *[other] { $count } pionków.
    }

reversi-you-black = Grasz czarnymi.
reversi-you-white = Grasz białymi.
reversi-prompt-start = Wybierz pole z jasną kropką.
reversi-black-placed =
    { PLURAL($count) ->
        [one] Czarne zagrały { $to } i odwróciły { $count } pionek.
        [few] Czarne zagrały { $to } i odwróciły { $count } pionki.
        [many] Czarne zagrały { $to } i odwróciły { $count } pionków.
       *[other] Czarne zagrały { $to } i odwróciły { $count } pionków.
    }
reversi-white-placed =
    { PLURAL($count) ->
        [one] Białe zagrały { $to } i odwróciły { $count } pionek.
        [few] Białe zagrały { $to } i odwróciły { $count } pionki.
        [many] Białe zagrały { $to } i odwróciły { $count } pionków.
       *[other] Białe zagrały { $to } i odwróciły { $count } pionków.
    }
reversi-is-skipped = { $name }: brak ruchu, kolejka przepada.
reversi-was-skipped = To był dodatkowy ruch, bo druga strona ({ $name }) nie miała żadnego.
reversi-full = Plansza jest pełna. Czarne mają { $black }, a białe { $white }.
reversi-stuck = Nikt nie ma ruchu. Czarne mają { $black }, a białe { $white }.
reversi-taken = Pole { $to } jest zajęte.
reversi-turns-nothing = Pionek na { $to } niczego by nie odwrócił.
reversi-one-cell = Ruch w tej grze to jedno pole, np. f5.
reversi-not-a-cell = „{ $text }” to nie pole. Wpisz jedno z pól od a1 do h8.
reversi-no-pass = Nie możesz spasować, gdy masz ruch.
reversi-import-help = W reversi może to być też ciąg ruchów, np. f5d6c3.
