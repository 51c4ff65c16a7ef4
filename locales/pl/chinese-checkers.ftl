checkers-name = Chińskie warcaby
checkers-blurb = Przeskocz kulkami na drugą stronę gwiazdy. Od dwóch do sześciu graczy.
checkers-rules-goal = Przeprowadź swoje dziesięć kulek do przeciwległego rogu, oznaczonego twoim kolorem.
checkers-rules-move = Ruch to jeden krok na puste pole albo seria skoków. W każdym skoku przeskakujesz jedną sąsiednią kulkę dowolnego koloru i lądujesz na pustym polu tuż za nią. Kulek się nie zbija.
checkers-rules-any-move = Ruch to jeden krok na puste pole albo seria skoków. Kulek się nie zbija.
checkers-rules-home = Jesteś w domu, gdy ten róg jest pełny i co najmniej pięć kulek w nim należy do ciebie. Kto pierwszy dotrze do domu, wygrywa, a pozostali grają dalej o kolejne miejsca.
checkers-rules-long = Przy długich skokach kulka może przeskoczyć jedną kulkę leżącą w dowolnej odległości na tej samej linii i ląduje tak samo daleko za nią. Pola po drodze muszą być puste.
checkers-goal = Przeprowadź wszystkie swoje kulki do przeciwległego rogu.

checkers-players = Liczba graczy
checkers-for-2 = 2 graczy
checkers-for-3 = 3 graczy
checkers-for-4 = 4 graczy
checkers-for-5 = 5 graczy
checkers-for-6 = 6 graczy
checkers-hops = Skoki
checkers-short-hops = Krótkie skoki
checkers-long-hops = Długie skoki
checkers-bad-hops = „{ $text }” to nie rodzaj skoku. Wybierz short lub long.
checkers-variant =
    { PLURAL($count) ->
        [one] { $count } gracz
        [few] { $count } graczy
        [many] { $count } graczy
       *[other] { $count } gracza
    }
checkers-variant-long =
    { PLURAL($count) ->
        [one] { $count } gracz, długie skoki
        [few] { $count } graczy, długie skoki
        [many] { $count } graczy, długie skoki
       *[other] { $count } gracza, długie skoki
    }
checkers-bad-players = Liczba graczy musi wynosić od { $least } do { $most }.
checkers-chart = Liczba kroków do domu w trakcie gry

checkers-cell-1 = { $cell }, niebieska kulka
checkers-cell-2 = { $cell }, czerwona kulka
checkers-cell-3 = { $cell }, zielona kulka
checkers-cell-4 = { $cell }, żółta kulka
checkers-cell-5 = { $cell }, fioletowa kulka
checkers-cell-6 = { $cell }, czarna kulka

checkers-heading-top = Zmierza do górnego rogu, w domu { $count } z 10.
checkers-heading-top-right = Zmierza do prawego górnego rogu, w domu { $count } z 10.
checkers-heading-bottom-right = Zmierza do prawego dolnego rogu, w domu { $count } z 10.
checkers-heading-bottom = Zmierza do dolnego rogu, w domu { $count } z 10.
checkers-heading-bottom-left = Zmierza do lewego dolnego rogu, w domu { $count } z 10.
checkers-heading-top-left = Zmierza do lewego górnego rogu, w domu { $count } z 10.

checkers-prompt-start = Wybierz swoją kulkę, aby zobaczyć, dokąd może dojść.
checkers-prompt-target = Wybierz pole, na którym kulka ma się zatrzymać.
checkers-moved-1 = Niebieskie: ruch z { $from } na { $to }.
checkers-moved-2 = Czerwone: ruch z { $from } na { $to }.
checkers-moved-3 = Zielone: ruch z { $from } na { $to }.
checkers-moved-4 = Żółte: ruch z { $from } na { $to }.
checkers-moved-5 = Fioletowe: ruch z { $from } na { $to }.
checkers-moved-6 = Czarne: ruch z { $from } na { $to }.
checkers-you-1 = Grasz niebieskimi.
checkers-you-2 = Grasz czerwonymi.
checkers-you-3 = Grasz zielonymi.
checkers-you-4 = Grasz żółtymi.
checkers-you-5 = Grasz fioletowymi.
checkers-you-6 = Grasz czarnymi.
checkers-placed = { $name } jest w domu i zajmuje { $number }. miejsce.
checkers-won = Wygrywa ten, kto pierwszy zapełni przeciwległy róg.
checkers-illegal = To niedozwolony ruch: kulka nie może dotrzeć na to pole.
checkers-parked =
    { PLURAL($count) ->
        [one] { $name } ma pełny róg dzięki cudzej kulce oznaczonej pierścieniem.
        [few] { $name } ma pełny róg dzięki { $count } cudzym kulkom oznaczonym pierścieniami.
        [many] { $name } ma pełny róg dzięki { $count } cudzym kulkom oznaczonym pierścieniami.
       *[other] { $name } ma pełny róg dzięki { $count } cudzym kulkom oznaczonym pierścieniami.
    }
checkers-move-limit = Osiągnięto limit ruchów, więc o kolejności decyduje odległość od domu.
