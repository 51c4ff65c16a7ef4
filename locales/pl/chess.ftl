chess-name = Szachy
chess-blurb = Osacz króla przeciwnika. Ucz się z podpowiedzi i omówienia partii.
chess-goal = Daj mata królowi przeciwnika.
chess-rules-win = Zaczynają białe. Figura bije inną, wchodząc na jej pole. Atak na króla to szach: króla trzeba od razu ratować. Jeśli się nie da, jest mat.
chess-rules-castling = Aby zrobić roszadę, przesuń króla o dwa pola w stronę wieży albo na tę wieżę. Ani król, ani wieża nie mogły się wcześniej ruszyć, pola między nimi muszą być puste, a król nie może być szachowany ani przechodzić przez atakowane pole.
chess-rules-pawns = Pionek, który dojdzie do ostatniego rzędu, zmienia się w hetmana, wieżę, gońca lub skoczka. Pionka, który właśnie ruszył się o dwa pola, inny pionek może zbić tak, jakby ruszył się on o jedno. To bicie w przelocie.
chess-rules-draws = Remis jest wtedy, gdy gracz nie ma żadnego ruchu, a jego król nie jest szachowany, albo gdy zostało za mało figur, by dać mata. Remisu możesz też zażądać, gdy pozycja pojawi się trzeci raz, albo po 50 ruchach każdej ze stron bez bicia i bez ruchu pionkiem.

chess-how-king = Król rusza się o jedno pole w dowolną stronę.
chess-how-queen = Hetman rusza się o dowolną liczbę pól, prosto lub na ukos.
chess-how-rook = Wieża rusza się prosto o dowolną liczbę pól.
chess-how-bishop = Goniec rusza się na ukos o dowolną liczbę pól.
chess-how-knight = Skoczek rusza się o dwa pola prosto i jedno w bok. Może przeskakiwać inne figury.
chess-how-pawn = Pionek idzie o jedno pole do przodu, a w pierwszym ruchu może o dwa. Bije o jedno pole na ukos do przodu.

chess-cell-white-pawn = { $cell }, biały pionek
chess-cell-white-knight = { $cell }, biały skoczek
chess-cell-white-bishop = { $cell }, biały goniec
chess-cell-white-rook = { $cell }, biała wieża
chess-cell-white-queen = { $cell }, biały hetman
chess-cell-white-king = { $cell }, biały król
chess-cell-black-pawn = { $cell }, czarny pionek
chess-cell-black-knight = { $cell }, czarny skoczek
chess-cell-black-bishop = { $cell }, czarny goniec
chess-cell-black-rook = { $cell }, czarna wieża
chess-cell-black-queen = { $cell }, czarny hetman
chess-cell-black-king = { $cell }, czarny król
chess-ahead =
    { PLURAL($count) ->
        [one] { $count } punkt przewagi materialnej.
        [few] { $count } punkty przewagi materialnej.
        [many] { $count } punktów przewagi materialnej.
       *[other] { $count } punktów przewagi materialnej.
    }

chess-white-pawn = Biały pionek
chess-white-knight = Biały skoczek
chess-white-bishop = Biały goniec
chess-white-rook = Biała wieża
chess-white-queen = Biały hetman
chess-white-king = Biały król
chess-black-pawn = Czarny pionek
chess-black-knight = Czarny skoczek
chess-black-bishop = Czarny goniec
chess-black-rook = Czarna wieża
chess-black-queen = Czarny hetman
chess-black-king = Czarny król
chess-moved = { $piece } z { $from } na { $to }.
chess-took = { $piece } z { $from } bije na { $to }. { $victim } schodzi z planszy.
chess-took-en-passant = { $piece } z { $from } bije w przelocie na { $to }. { $victim } schodzi z planszy.
chess-castled-short = { $piece } robi krótką roszadę.
chess-castled-long = { $piece } robi długą roszadę.
chess-promoted = { $move } Promocja! { $piece } wchodzi do gry.

chess-you-white = Grasz białymi.
chess-you-black = Grasz czarnymi.
chess-prompt-start = Wybierz swoją figurę lub pionka.
chess-prompt-target = Dokąd?
chess-prompt-in-check = Twój król jest szachowany. Dokąd?
chess-prompt-promotion = Wybierz figurę:
chess-queen = Hetman
chess-rook = Wieża
chess-bishop = Goniec
chess-knight = Skoczek
chess-check = Szach!
chess-mate = Szach i mat.
chess-stalemate = Pat: gracz nie ma żadnego ruchu, a jego król nie jest szachowany.
chess-dead = Zostało za mało figur, by dać mata.

chess-own-piece = Tam stoi twoja własna figura.
chess-blocked = Na drodze stoi inna figura. Przeskakiwać może tylko skoczek.
chess-into-check = Tam twój król byłby szachowany.
chess-still-check = Twój król jest szachowany. Ucieknij nim, zasłoń go albo zbij atakującą figurę.
chess-pinned = Po tym ruchu twój król byłby szachowany.
chess-stuck = Ta figura nie ma dokąd pójść.
chess-stuck-pinned = Ta figura nie może się ruszyć: twój król byłby wtedy szachowany.
chess-king-stuck = Twój król nie ma bezpiecznego pola, na które mógłby pójść.
chess-cannot-help = Twój król jest szachowany, a ta figura nie może mu pomóc.
chess-take-en-passant = Aby zbić tego pionka w przelocie, idź na { $to }.
chess-castling-moved = Nie możesz zrobić roszady: królem lub tą wieżą wykonano już ruch.
chess-castling-blocked = Nie możesz zrobić roszady: między królem a wieżą stoi figura.
chess-castling-in-check = Nie możesz zrobić roszady, gdy twój król jest szachowany.
chess-castling-through-check = Nie możesz zrobić roszady: król przeszedłby przez atakowane pole albo na nim stanął.
chess-name-promotion = Podaj, w co zmienia się pionek: Q (hetman), R (wieża), B (goniec) lub N (skoczek), np. e8=Q.
chess-no-promotion = W inną figurę zmienia się tylko pionek, który dojdzie do ostatniego rzędu.
chess-two-squares = Ruch to dwa pola, np. e2-e4.
chess-not-a-move = „{ $text }” to nie ruch. Wpisz np. Nf3 lub g1-f3. Litery są angielskie: K to król, Q hetman, R wieża, B goniec, a N skoczek.
chess-no-such-move = Żadna twoja figura tego rodzaju nie może pójść na { $to }.
chess-ambiguous = „{ $text }” pasuje do więcej niż jednej figury. Podaj też jej pole, np. g1-f3.

chess-fen-rows = Pozycję szachową podaje się jako FEN: osiem rzędów rozdzielonych ukośnikami.
chess-fen-piece = „{ $text }” nie oznacza bierki w zapisie FEN. Litery to K, Q, R, B, N i P, a dla czarnych te same, tylko małe.
chess-fen-field = „{ $text }” nie może wystąpić w tym miejscu zapisu FEN.
chess-fen-kings = Każda strona musi mieć dokładnie jednego króla.
chess-fen-too-many = Każda strona może mieć najwyżej 16 bierek, w tym najwyżej 8 pionków.
chess-fen-pawn = Pionek nie może stać w pierwszym ani w ostatnim rzędzie.
chess-fen-check = Szachowana jest strona, która nie jest na ruchu.
chess-fen-impossible-check = Żaden ruch nie mógł dać takiego szacha. Króle nie mogą stać obok siebie, a króla mogą atakować najwyżej dwie bierki.
chess-import-help = W szachach może to być też PGN.
chess-as-pgn = Pobierz jako PGN
