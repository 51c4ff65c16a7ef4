draws-claim = Réclamer la nulle
draws-claimed = La nulle a été réclamée.
draws-offered = { $reason } Vous pouvez réclamer la nulle.
draws-repeated = La même position s’est présentée { $count } fois.
draws-quiet =
    { $piece ->
        [pawn] Chaque camp a joué { $count } coups sans prise ni coup de pion.
       *[man] Chaque camp a joué { $count } coups avec ses dames seulement, sans rien prendre.
    }
draws-not-due =
    { $piece ->
        [pawn] Vous ne pouvez réclamer la nulle que si une position se présente pour la troisième fois, ou après { $count } coups de chaque camp sans prise ni coup de pion.
       *[man] Vous ne pouvez réclamer la nulle que si une position se présente pour la troisième fois, ou après { $count } coups de chaque camp joués avec les dames seulement, sans prise.
    }

portable-unfinished = Dans la notation, une parenthèse, une accolade ou un crochet n’est jamais refermé.
portable-variant = La variante « { $text } » ne se joue pas ici.
portable-no-such-game = Le numéro de la partie doit être compris entre 1 et { $count }.
