three-name = Trzy w linii
three-blurb = Przesuwaj trzy pionki i ustaw je w linii, zanim zrobi to przeciwnik.
three-rules-move = Zaczynają niebieskie. W swoim ruchu przesuń jeden z trzech pionków na sąsiednie puste pole: prosto lub na ukos.
three-rules-win = Wygrywasz, gdy twoje trzy pionki staną w rzędzie, w kolumnie lub na przekątnej; liczy się też twój rząd początkowy. Jeśli ta sama pozycja pojawi się trzy razy, gra kończy się remisem.
three-goal = Ustaw swoje trzy pionki w linii.

three-cell-blue = { $cell }, niebieski pionek
three-cell-red = { $cell }, czerwony pionek

three-prompt-start = Wybierz swój pionek, a potem sąsiednie pole.
three-prompt-target = Wybierz pole, na które ma się przesunąć.
three-blue-moved = Niebieskie: ruch z { $from } na { $to }.
three-red-moved = Czerwone: ruch z { $from } na { $to }.
three-repeated = Pozycja powtórzyła się trzy razy.
three-won = Trzy w linii.
three-you-blue = Grasz niebieskimi.
three-you-red = Grasz czerwonymi.
three-illegal = To niedozwolony ruch: pionek przesuwa się na sąsiednie puste pole.
