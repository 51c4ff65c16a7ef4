draughts-name = Dama
draughts-blurb = Salta e mangia: dama inglese, internazionale, brasiliana o russa.
draughts-goal = Mangia o blocca tutti i pezzi avversari.
draughts-rules-win = Si gioca sulle caselle scure. Una pedina che finisce la mossa sull’ultima riga diventa dama. Perde chi resta senza mosse.
draughts-rules-english = Inizia il Nero. Le pedine mangiano solo in avanti. Se hai più prese possibili, puoi scegliere.
draughts-rules-most = Inizia il Bianco. Le pedine mangiano anche all’indietro. Se hai più prese possibili, devi fare quella con più pezzi. Una pedina che passa dall’ultima riga senza fermarsi non diventa dama.
draughts-rules-russian = Inizia il Bianco. Le pedine mangiano anche all’indietro. Se hai più prese possibili, puoi scegliere. Una pedina che arriva all’ultima riga durante una presa prosegue come dama.
draughts-rules-draws = Puoi reclamare la patta, cioè il pareggio, quando una posizione si presenta per la terza volta, o quando da molto tempo si muovono solo le dame e non ci sono prese.

draughts-how-man = La pedina avanza di una casella in diagonale.
draughts-how-capture = Per mangiare un pezzo, scavalcalo. Se puoi farlo devi farlo, e devi continuare finché puoi.
draughts-how-king = La dama si muove di una casella in diagonale, avanti o indietro.
draughts-how-flying-king = La dama si muove e mangia a qualsiasi distanza lungo una diagonale, avanti o indietro.

draughts-rule = Regola
draughts-english = Inglese
draughts-international = Internazionale
draughts-brazilian = Brasiliana
draughts-russian = Russa
draughts-english-note = Su 8×8. Le pedine mangiano solo in avanti, anche le dame avversarie, e le dame si muovono di una casella.
draughts-international-note = Su 10×10. Le pedine mangiano anche all’indietro, le dame volano e devi prendere più pezzi possibile.
draughts-brazilian-note = Su 8×8. Le pedine mangiano anche all’indietro, le dame volano e devi prendere più pezzi possibile.
draughts-russian-note = Su 8×8. Le pedine mangiano anche all’indietro, le dame volano e puoi scegliere qualsiasi presa.
draughts-bad-rule = «{ $text }» non è una regola. Le regole sono english, international, brazilian e russian.

draughts-cell-white = { $cell }, pedina bianca
draughts-cell-white-king = { $cell }, dama bianca
draughts-cell-black = { $cell }, pedina nera
draughts-cell-black-king = { $cell }, dama nera
draughts-count =
    { PLURAL($count) ->
        [one] { $count } pezzo.
        [many] { $count } di pezzi.
       *[other] { $count } pezzi.
    }

draughts-you-white = Giochi con il Bianco.
draughts-you-black = Giochi con il Nero.
draughts-prompt-start = Scegli uno dei tuoi pezzi.
draughts-prompt-target = Dove va?
draughts-prompt-go-on = Scegli dove arriva con il prossimo salto.
draughts-prompt-capture = Devi mangiare, partendo da { $cells }.
draughts-white-moved = Il Bianco ha mosso da { $from } a { $to }.
draughts-black-moved = Il Nero ha mosso da { $from } a { $to }.
draughts-white-took =
    { PLURAL($count) ->
        [one] Il Bianco è saltato da { $from } a { $to } e ha mangiato { $count } pezzo.
        [many] Il Bianco è saltato da { $from } a { $to } e ha mangiato { $count } di pezzi.
       *[other] Il Bianco è saltato da { $from } a { $to } e ha mangiato { $count } pezzi.
    }
draughts-black-took =
    { PLURAL($count) ->
        [one] Il Nero è saltato da { $from } a { $to } e ha mangiato { $count } pezzo.
        [many] Il Nero è saltato da { $from } a { $to } e ha mangiato { $count } di pezzi.
       *[other] Il Nero è saltato da { $from } a { $to } e ha mangiato { $count } pezzi.
    }
draughts-crowned = La pedina diventa dama.
draughts-all-taken = È stato mangiato l’ultimo pezzo.
draughts-blocked = Nessun pezzo può muoversi.

draughts-must-capture = La presa è obbligatoria, e puoi mangiare partendo da { $cells }.
draughts-take-most =
    { $size ->
        [two] Devi mangiare più pezzi possibile: due.
        [three] Devi mangiare più pezzi possibile: tre.
        [four] Devi mangiare più pezzi possibile: quattro.
        [five] Devi mangiare più pezzi possibile: cinque.
       *[other] Devi mangiare più pezzi possibile: { $count }.
    }
draughts-go-on = Una presa deve continuare finché è possibile.
draughts-land-to-go-on = La dama deve arrivare su una casella da cui può mangiare ancora, se ce n’è una.
draughts-ambiguous = Più di una presa finisce lì. Indica ogni casella su cui arriva il pezzo.
draughts-stuck = Quel pezzo non può muoversi.
draughts-taken = Quella casella è occupata.
draughts-two-squares = Una mossa è fatta di due o più caselle, come c3-d4.
draughts-not-a-move = «{ $text }» non è una mossa. Scrivi le sue caselle, come in c3-d4, c3xe5 o 11-15.

draughts-position-light = Il pezzo in { $to } è su una casella chiara.
draughts-position-uncrowned = La pedina in { $to } è sulla sua ultima riga, quindi sarebbe una dama.
draughts-bad-fen = «{ $text }» non può trovarsi in una posizione. Scrivila come in W:W21,22,K23:B1,2.
draughts-import-help = Per la dama va bene anche il PDN.
draughts-as-pdn = Scarica come PDN
draughts-white-man = Pedina bianca
draughts-black-man = Pedina nera
draughts-white-king = Dama bianca
draughts-black-king = Dama nera
