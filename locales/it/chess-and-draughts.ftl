draws-claim = Reclama la patta
draws-claimed = È stata reclamata la patta.
draws-offered = { $reason } Puoi reclamare la patta.
draws-repeated = La stessa posizione si è presentata { $count } volte.
draws-quiet =
    { $piece ->
        [pawn] Sono state giocate { $count } mosse per parte senza catture né mosse di pedone.
       *[man] Sono state giocate { $count } mosse per parte con le sole dame e senza prese.
    }
draws-not-due =
    { $piece ->
        [pawn] Puoi reclamare la patta solo quando una posizione si presenta per la terza volta, o dopo { $count } mosse per parte senza catture né mosse di pedone.
       *[man] Puoi reclamare la patta solo quando una posizione si presenta per la terza volta, o dopo { $count } mosse per parte con le sole dame e senza prese.
    }

portable-unfinished = Nella trascrizione c’è una parentesi che non viene mai chiusa.
portable-variant = «{ $text }» è una variante che qui non si gioca.
portable-no-such-game = Il numero della partita deve essere tra 1 e { $count }.
