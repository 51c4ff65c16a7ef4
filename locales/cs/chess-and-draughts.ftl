draws-claim = Reklamovat remízu
draws-claimed = Remíza byla reklamována.
draws-offered = { $reason } Můžete reklamovat remízu.
draws-repeated = Stejná pozice nastala { $count }krát.
draws-quiet =
    { $piece ->
        [pawn] Každá strana zahrála { $count } tahů bez braní a bez tahu pěšcem.
       *[man] Každá strana zahrála { $count } tahů jen dámami a nic nesebrala.
    }
draws-not-due =
    { $piece ->
        [pawn] Remízu můžete reklamovat, až když stejná pozice nastane potřetí, nebo po { $count } tazích každé strany bez braní a bez tahu pěšcem.
       *[man] Remízu můžete reklamovat, až když stejná pozice nastane potřetí, nebo po { $count } tazích každé strany jen dámami a bez braní.
    }

portable-unfinished = V zápisu je neuzavřená závorka.
portable-variant = Varianta „{ $text }“ se tu nehraje.
portable-no-such-game = Číslo partie musí být od 1 do { $count }.
