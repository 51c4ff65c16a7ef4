tic-name = Kółko i krzyżyk
tic-rules-move = Zaczyna X. Na zmianę stawiacie swój znak na pustym polu. Wygrywa ten, kto pierwszy ułoży dość długą linię w poziomie, w pionie lub na ukos. Pełna plansza bez takiej linii to remis.

tic-preset-classic = Klasyczna 3×3
tic-preset-four = Cztery na 7×7
tic-width = Szerokość
tic-height = Wysokość
tic-line = Długość linii
tic-bad-width = Szerokość musi być liczbą całkowitą od { $least } do { $most }.
tic-bad-height = Wysokość musi być liczbą całkowitą od { $least } do { $most }.
tic-bad-line = Na tej planszy długość linii musi być liczbą całkowitą od { $least } do { $most }. Linia nie może być dłuższa niż plansza.

tic-cell-x = { $cell }, krzyżyk
tic-cell-o = { $cell }, kółko

tic-x-marked = Krzyżyk na { $to }.
tic-o-marked = Kółko na { $to }.
tic-taken = To niedozwolony ruch: pole jest zajęte.
tic-one-cell = Ruch w tej grze to jedno pole, np. b2.
