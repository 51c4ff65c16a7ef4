tic-name = Tic-tac-toe
tic-blurb = X az O ellen: három jel egy vonalban, nagy táblán akár öt.
tic-rules-move = X kezd. Felváltva tegyétek a jeleteket egy-egy üres mezőbe. Az nyer, aki elsőként rak ki elég hosszú vonalat vízszintesen, függőlegesen vagy átlósan. Ha a tábla enélkül telik meg, a játék döntetlen.
tic-rules-sizes = A klasszikus játékban három jel kell egy vonalba. A tábla legfeljebb 19×19-es, a nyerő vonal legfeljebb hat jel hosszú lehet.
tic-goal = Rakj ki { $count } jelet egy vonalba.
tic-variant = { $size }, { $count } egy vonalban

tic-preset-classic = Klasszikus 3×3
tic-preset-four = Négy jel, 7×7
tic-preset-five = Öt jel, 15×15
tic-preset-other = Más méret
tic-width = Szélesség
tic-height = Magasság
tic-line = Nyerő vonal hossza
tic-bad-width = A szélesség { $least } és { $most } közötti egész szám legyen.
tic-bad-height = A magasság { $least } és { $most } közötti egész szám legyen.
tic-bad-line-length = A nyerő vonal hossza { $least } és { $most } közötti egész szám legyen.
tic-line-too-long = Ekkora táblán ({ $size }) nem fér el { $count } jel egy vonalban. Válassz rövidebb vonalat vagy nagyobb táblát.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-prompt-start = Válassz egy üres mezőt.
tic-x-marked = X lépése: { $to }.
tic-o-marked = O lépése: { $to }.
tic-you-x = Te vagy az X.
tic-you-o = Te vagy az O.
tic-won = { $count } egy vonalban.
tic-full = A tábla megtelt.
tic-taken = Ez szabálytalan lépés: a mező foglalt.
tic-one-cell = Ebben a játékban a lépés egyetlen mező, például b2.
