tic-name = Kółko i krzyżyk
tic-blurb = X kontra O: od trzech w linii po pięć na dużej planszy.
tic-rules-move = Zaczyna krzyżyk. Na zmianę stawiacie swój znak na pustym polu. Wygrywa ten, kto pierwszy ułoży linię wymaganej długości w poziomie, w pionie lub na ukos. Pełna plansza bez takiej linii to remis.
tic-rules-sizes = W klasycznej grze trzeba ułożyć trzy znaki w linii. Możesz wybrać dowolną planszę do 19×19 i linię do sześciu znaków.
tic-goal =
    { PLURAL($count) ->
        [one] Ułóż w linii { $count } swój znak.
        [few] Ułóż w linii { $count } swoje znaki.
        [many] Ułóż w linii { $count } swoich znaków.
       *[other] Ułóż w linii { $count } swojego znaku.
    }
tic-variant = { $size }, { $count } w linii

tic-preset-classic = Klasyczna 3×3
tic-preset-four = Cztery na 7×7
tic-preset-five = Pięć na 15×15
tic-preset-other = Inny rozmiar
tic-width = Szerokość
tic-height = Wysokość
tic-line = Długość linii
tic-bad-width = Szerokość musi być liczbą całkowitą od { $least } do { $most }.
tic-bad-height = Wysokość musi być liczbą całkowitą od { $least } do { $most }.
tic-bad-line-length = Długość linii musi być liczbą całkowitą od { $least } do { $most }.
tic-line-too-long = Linia o długości { $count } nie mieści się na planszy { $size }. Wybierz krótszą linię albo większą planszę.

tic-cell-x = { $cell }, krzyżyk
tic-cell-o = { $cell }, kółko

tic-prompt-start = Wybierz puste pole.
tic-x-marked = Krzyżyk na { $to }.
tic-o-marked = Kółko na { $to }.
tic-you-x = Grasz krzyżykami.
tic-you-o = Grasz kółkami.
tic-won = { $count } w linii.
tic-full = Plansza jest pełna.
tic-taken = To niedozwolony ruch: pole jest zajęte.
tic-one-cell = Ruch w tej grze to jedno pole, np. b2.
