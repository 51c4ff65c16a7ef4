draws-claim = Zażądaj remisu
draws-claimed = Zażądano remisu.
draws-offered = { $reason } Możesz zażądać remisu.
draws-repeated = Ta sama pozycja pojawiła się { $count } razy.
draws-quiet =
    { $piece ->
        [pawn] Od { $count } ruchów żadna ze stron niczego nie zbiła ani nie ruszyła pionka.
       *[man] Od { $count } ruchów obie strony grają tylko damkami i niczego nie biją.
    }
draws-not-due =
    { $piece ->
        [pawn] Remisu możesz zażądać dopiero wtedy, gdy pozycja pojawi się trzeci raz, albo po { $count } ruchach każdej ze stron bez bicia i bez ruchu pionkiem.
       *[man] Remisu możesz zażądać dopiero wtedy, gdy pozycja pojawi się trzeci raz, albo po { $count } ruchach każdej ze stron samymi damkami i bez bicia.
    }

portable-unfinished = W zapisie jest niezamknięty nawias.
portable-variant = W odmianę „{ $text }” tutaj się nie gra.
portable-no-such-game = Numer partii musi wynosić od 1 do { $count }.
