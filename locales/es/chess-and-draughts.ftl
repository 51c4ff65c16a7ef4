draws-claim = Reclamar tablas
draws-claimed = Se han reclamado tablas.
draws-offered = { $reason } Puedes reclamar tablas.
draws-repeated = La misma posición se ha dado { $count } veces.
draws-quiet =
    { $piece ->
        [pawn] Cada bando ha hecho { $count } jugadas sin capturar ni mover un peón.
       *[man] Cada bando ha hecho { $count } jugadas solo con damas y sin capturar nada.
    }
draws-not-due =
    { $piece ->
        [pawn] Solo puedes reclamar tablas cuando una posición se da por tercera vez, o tras { $count } jugadas de cada bando sin capturar ni mover un peón.
       *[man] Solo puedes reclamar tablas cuando una posición se da por tercera vez, o tras { $count } jugadas de cada bando solo con damas y sin capturar nada.
    }

portable-unfinished = En el registro hay un paréntesis, un corchete o una llave sin cerrar.
portable-variant = «{ $text }» es una variante que no se juega aquí.
portable-no-such-game = El número de la partida debe estar entre 1 y { $count }.
