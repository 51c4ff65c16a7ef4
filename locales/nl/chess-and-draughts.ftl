draws-claim = Remise claimen
draws-claimed = Er is remise geclaimd.
draws-offered = { $reason } Je mag remise claimen.
draws-repeated = Dezelfde stelling is { $count } keer voorgekomen.
draws-quiet =
    { $piece ->
        [pawn] Beide spelers hebben { $count } zetten gedaan zonder te slaan of een pion te verzetten.
       *[man] Beide spelers hebben { $count } zetten met alleen dammen gedaan, zonder te slaan.
    }
draws-not-due =
    { $piece ->
        [pawn] Je kunt pas remise claimen als een stelling voor de derde keer voorkomt, of als beide spelers { $count } zetten lang niet hebben geslagen en geen pion hebben verzet.
       *[man] Je kunt pas remise claimen als een stelling voor de derde keer voorkomt, of als beide spelers { $count } zetten lang alleen met dammen hebben gespeeld zonder te slaan.
    }

portable-unfinished = In de notatie staat een haakje dat niet wordt gesloten.
portable-variant = De variant ‘{ $text }’ wordt hier niet gespeeld.
portable-no-such-game = Het nummer van de partij moet tussen 1 en { $count } liggen.
