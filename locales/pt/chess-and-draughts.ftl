draws-claim = Reivindicar empate
draws-claimed = O empate foi reivindicado.
draws-offered = { $reason } Você pode reivindicar o empate.
draws-repeated = A mesma posição ocorreu { $count } vezes.
draws-quiet =
    { $piece ->
        [pawn] Cada lado fez { $count } jogadas sem capturar nem mover um peão.
       *[man] Cada lado fez { $count } jogadas só com damas, sem capturar nada.
    }
draws-not-due =
    { $piece ->
        [pawn] Você só pode reivindicar o empate quando uma posição ocorre pela terceira vez, ou depois de { $count } jogadas de cada lado sem capturar nem mover um peão.
       *[man] Você só pode reivindicar o empate quando uma posição ocorre pela terceira vez, ou depois de { $count } jogadas de cada lado só com damas, sem capturar nada.
    }

portable-unfinished = O registro tem um parêntese, um colchete ou uma chave que não se fecha.
portable-variant = “{ $text }” é uma variante que não se joga aqui.
portable-no-such-game = O número da partida deve ser de 1 a { $count }.
