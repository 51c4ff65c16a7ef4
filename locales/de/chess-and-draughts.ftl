draws-claim = Remis reklamieren
draws-claimed = Es wurde Remis reklamiert.
draws-offered = { $reason } Du kannst Remis reklamieren.
draws-repeated = Dieselbe Stellung ist { $count }-mal vorgekommen.
draws-quiet =
    { $piece ->
        [pawn] Beide Seiten haben je { $count } Züge gemacht, ohne zu schlagen oder einen Bauern zu ziehen.
       *[man] Beide Seiten haben je { $count } Züge nur mit Damen gemacht und nichts geschlagen.
    }
draws-not-due =
    { $piece ->
        [pawn] Remis kannst du erst reklamieren, wenn eine Stellung zum dritten Mal vorkommt oder beide Seiten je { $count } Züge lang nicht geschlagen und keinen Bauern gezogen haben.
       *[man] Remis kannst du erst reklamieren, wenn eine Stellung zum dritten Mal vorkommt oder beide Seiten je { $count } Züge lang nur mit Damen gezogen und nichts geschlagen haben.
    }

portable-unfinished = Im Protokoll wird eine Klammer nicht geschlossen.
portable-variant = Die Variante „{ $text }“ wird hier nicht gespielt.
portable-no-such-game = Die Nummer der Partie muss zwischen 1 und { $count } liegen.
