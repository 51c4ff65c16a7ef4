draughts-name = Warcaby
draughts-blurb = Skacz i zbijaj: warcaby angielskie, międzynarodowe, brazylijskie lub rosyjskie.
draughts-goal = Zbij lub zablokuj wszystkie pionki przeciwnika.
draughts-rules-win = Gra się na ciemnych polach. Pionek, który skończy ruch w ostatnim rzędzie, staje się damką. Kto nie ma ruchu, przegrywa.
draughts-rules-english = Zaczynają czarne. Pionki biją tylko do przodu. Jeśli masz kilka bić, wybierasz dowolne.
draughts-rules-most = Zaczynają białe. Pionki biją też do tyłu. Jeśli masz kilka bić, musisz zbić jak najwięcej. Pionek, który tylko przechodzi przez ostatni rząd, nie staje się damką.
draughts-rules-russian = Zaczynają białe. Pionki biją też do tyłu. Jeśli masz kilka bić, wybierasz dowolne. Pionek, który w trakcie bicia dojdzie do ostatniego rzędu, bije dalej jako damka.
draughts-rules-draws = Remisu możesz zażądać, gdy pozycja pojawi się trzeci raz albo gdy przez długi czas ruszają się tylko damki i nie ma bicia.

draughts-how-man = Pionek rusza się o jedno pole na ukos do przodu.
draughts-how-capture = Aby zbić pionka, przeskocz go. Bicie jest obowiązkowe i trzeba bić dalej, dopóki się da.
draughts-how-king = Damka rusza się o jedno pole na ukos, do przodu lub do tyłu.
draughts-how-flying-king = Damka rusza się i bije na ukos na dowolną odległość, do przodu lub do tyłu.

draughts-rule = Zasady
draughts-english = Angielskie
draughts-international = Międzynarodowe
draughts-brazilian = Brazylijskie
draughts-russian = Rosyjskie
draughts-english-note = Checkers, 8×8. Pionki biją tylko do przodu, a damki ruszają się o jedno pole.
draughts-international-note = Stupolowe, 10×10. Pionki biją też do tyłu, damki chodzą po całej przekątnej i trzeba zbić jak najwięcej.
draughts-brazilian-note = Klasyczne, 8×8. Pionki biją też do tyłu, damki chodzą po całej przekątnej i trzeba zbić jak najwięcej.
draughts-russian-note = Plansza 8×8. Pionki biją też do tyłu, damki chodzą po całej przekątnej i można wybrać dowolne bicie.
draughts-bad-rule = Nie ma zasad „{ $text }”. Do wyboru są english, international, brazilian i russian.

draughts-cell-white = { $cell }, biały pionek
draughts-cell-white-king = { $cell }, biała damka
draughts-cell-black = { $cell }, czarny pionek
draughts-cell-black-king = { $cell }, czarna damka
draughts-count =
    { PLURAL($count) ->
        [one] { $count } pionek.
        [few] { $count } pionki.
        [many] { $count } pionków.
       *[other] { $count } pionków.
    }

draughts-you-white = Grasz białymi.
draughts-you-black = Grasz czarnymi.
draughts-prompt-start = Wybierz swój pionek.
draughts-prompt-target = Dokąd?
draughts-prompt-go-on = Wybierz pole następnego skoku.
draughts-prompt-capture = Musisz bić. Masz bicie z { $cells }.
draughts-white-moved = Białe: ruch z { $from } na { $to }.
draughts-black-moved = Czarne: ruch z { $from } na { $to }.
draughts-white-took =
    { PLURAL($count) ->
        [one] Białe skoczyły z { $from } na { $to } i zbiły { $count } pionek.
        [few] Białe skoczyły z { $from } na { $to } i zbiły { $count } pionki.
        [many] Białe skoczyły z { $from } na { $to } i zbiły { $count } pionków.
       *[other] Białe skoczyły z { $from } na { $to } i zbiły { $count } pionków.
    }
draughts-black-took =
    { PLURAL($count) ->
        [one] Czarne skoczyły z { $from } na { $to } i zbiły { $count } pionek.
        [few] Czarne skoczyły z { $from } na { $to } i zbiły { $count } pionki.
        [many] Czarne skoczyły z { $from } na { $to } i zbiły { $count } pionków.
       *[other] Czarne skoczyły z { $from } na { $to } i zbiły { $count } pionków.
    }
draughts-crowned = Pionek staje się damką.
draughts-all-taken = Zbito ostatni pionek.
draughts-blocked = Żaden pionek nie może się ruszyć.

draughts-must-capture = Bicie jest obowiązkowe, a ty masz bicie z { $cells }.
draughts-take-most =
    { $size ->
        [two] Musisz zbić jak najwięcej pionków: dwa.
        [three] Musisz zbić jak najwięcej pionków: trzy.
        [four] Musisz zbić jak najwięcej pionków: cztery.
        [five] Musisz zbić jak najwięcej pionków: pięć.
       *[other] Musisz zbić jak najwięcej pionków: { $count }.
    }
draughts-go-on = Trzeba bić dalej, dopóki się da.
draughts-land-to-go-on = Damka musi stanąć na polu, z którego może bić dalej, jeśli takie jest.
draughts-ambiguous = Na tym polu kończy się więcej niż jedno bicie. Podaj po kolei każde pole, na którym pionek staje.
draughts-stuck = Ten pionek nie może się ruszyć.
draughts-taken = To pole jest zajęte.
draughts-two-squares = Ruch to co najmniej dwa pola, np. c3-d4.
draughts-not-a-move = „{ $text }” to nie ruch. Wpisz jego pola, np. c3-d4, c3xe5 lub 11-15.

draughts-position-light = Pionek na { $to } stoi na jasnym polu.
draughts-position-uncrowned = Pionek na { $to } stoi w swoim ostatnim rzędzie, więc byłby damką.
draughts-bad-fen = „{ $text }” nie może wystąpić w pozycji. Zapisz ją np. tak: W:W21,22,K23:B1,2.
draughts-import-help = W warcabach może to być też PDN.
draughts-as-pdn = Pobierz jako PDN
draughts-white-man = Biały pionek
draughts-black-man = Czarny pionek
draughts-white-king = Biała damka
draughts-black-king = Czarna damka
