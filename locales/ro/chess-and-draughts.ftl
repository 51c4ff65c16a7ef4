draws-claim = Revendică remiza
draws-claimed = S-a revendicat remiza.
draws-offered = { $reason } Poți revendica remiza.
draws-repeated = Aceeași poziție a apărut de { $count } ori.
draws-quiet =
    Fiecare parte a făcut { PLURAL($count) ->
        [one] { $count } mutare
        [few] { $count } mutări
       *[other] { $count } de mutări
    } { $piece ->
        [pawn] fără nicio captură și fără să mute vreun pion.
       *[man] doar cu damele, fără nicio captură.
    }
draws-not-due =
    Poți revendica remiza doar când o poziție apare a treia oară sau după ce fiecare parte a făcut { PLURAL($count) ->
        [one] { $count } mutare
        [few] { $count } mutări
       *[other] { $count } de mutări
    } { $piece ->
        [pawn] fără nicio captură și fără să mute vreun pion.
       *[man] doar cu damele, fără nicio captură.
    }

portable-unfinished = Fișa are o paranteză care nu se închide.
portable-variant = „{ $text }” este o variantă care nu se joacă aici.
portable-no-such-game = Numărul partidei trebuie să fie între 1 și { $count }.
