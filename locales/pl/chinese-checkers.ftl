checkers-name = Chińskie warcaby
checkers-blurb = Przeskocz kulkami na drugą stronę gwiazdy. Od dwóch do sześciu graczy.
checkers-rules-goal = Przeprowadź swoje dziesięć kulek do przeciwległego rogu, oznaczonego twoim kolorem.
checkers-rules-move = Ruch to jeden krok na puste pole albo seria skoków. W każdym skoku przeskakujesz jedną sąsiednią kulkę dowolnego koloru i lądujesz na pustym polu tuż za nią. Kulek się nie zbija.
checkers-rules-home = Jesteś w domu, gdy ten róg jest pełny i co najmniej pięć kulek w nim należy do ciebie. Kto pierwszy dotrze do domu, wygrywa, a pozostali grają dalej o kolejne miejsca.

checkers-players = Liczba graczy
checkers-for-2 = 2 graczy
checkers-for-3 = 3 graczy
checkers-for-4 = 4 graczy
checkers-for-5 = 5 graczy
checkers-for-6 = 6 graczy
checkers-bad-players = Liczba graczy musi wynosić od { $least } do { $most }.
checkers-chart = Liczba kroków do domu w trakcie gry

checkers-cell-1 = { $cell }, niebieska kulka
checkers-cell-2 = { $cell }, czerwona kulka
checkers-cell-3 = { $cell }, zielona kulka
checkers-cell-4 = { $cell }, żółta kulka
checkers-cell-5 = { $cell }, fioletowa kulka
checkers-cell-6 = { $cell }, czarna kulka

checkers-heading-top = Zmierza do górnego rogu, w domu { $count } z 10
checkers-heading-top-right = Zmierza do prawego górnego rogu, w domu { $count } z 10
checkers-heading-bottom-right = Zmierza do prawego dolnego rogu, w domu { $count } z 10
checkers-heading-bottom = Zmierza do dolnego rogu, w domu { $count } z 10
checkers-heading-bottom-left = Zmierza do lewego dolnego rogu, w domu { $count } z 10
checkers-heading-top-left = Zmierza do lewego górnego rogu, w domu { $count } z 10

checkers-moved-1 = Niebieskie: ruch z { $from } na { $to }.
checkers-moved-2 = Czerwone: ruch z { $from } na { $to }.
checkers-moved-3 = Zielone: ruch z { $from } na { $to }.
checkers-moved-4 = Żółte: ruch z { $from } na { $to }.
checkers-moved-5 = Fioletowe: ruch z { $from } na { $to }.
checkers-moved-6 = Czarne: ruch z { $from } na { $to }.
checkers-illegal = To niedozwolony ruch: kulka nie może dotrzeć na to pole.
checkers-move-limit = Osiągnięto limit ruchów, więc o miejscach decyduje odległość od domu.
