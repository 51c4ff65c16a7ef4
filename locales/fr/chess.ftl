chess-name = Échecs
chess-blurb = Piégez le roi adverse, et progressez grâce aux indices et au bilan.
chess-goal = Faites échec et mat au roi adverse.
chess-rules-win = Les Blancs commencent. Une pièce en prend une autre en allant sur sa case. Un roi attaqué est en échec, et il faut le sauver tout de suite. Si c’est impossible, il est échec et mat.
chess-rules-castling = Pour roquer, déplacez le roi de deux cases vers une tour, ou posez-le sur cette tour. Ni l’un ni l’autre ne doit avoir bougé, les cases entre eux doivent être vides, et le roi ne doit ni être en échec ni passer par une case attaquée.
chess-rules-pawns = Un pion qui atteint la dernière rangée devient une dame, une tour, un fou ou un cavalier. Un pion qui vient d’avancer de deux cases peut être pris par un pion adverse comme s’il n’avait avancé que d’une. C’est la prise en passant.
chess-rules-draws = La partie est nulle si le camp qui doit jouer n’a aucun coup et n’est pas en échec, ou s’il reste trop peu de pièces pour mater. Vous pouvez réclamer la nulle si une position se présente pour la troisième fois, ou après 50 coups de chaque camp sans prise ni coup de pion.

chess-how-king = Le roi se déplace d’une case, dans n’importe quelle direction.
chess-how-queen = La dame va aussi loin qu’elle veut, en ligne droite ou en diagonale.
chess-how-rook = La tour va aussi loin qu’elle veut, en ligne droite.
chess-how-bishop = Le fou va aussi loin qu’il veut, en diagonale.
chess-how-knight = Le cavalier fait deux cases tout droit et une de côté. Il peut sauter.
chess-how-pawn = Le pion avance d’une case, ou de deux à son premier coup. Il prend en avançant d’une case en diagonale.

chess-cell-white-pawn = { $cell }, pion blanc
chess-cell-white-knight = { $cell }, cavalier blanc
chess-cell-white-bishop = { $cell }, fou blanc
chess-cell-white-rook = { $cell }, tour blanche
chess-cell-white-queen = { $cell }, dame blanche
chess-cell-white-king = { $cell }, roi blanc
chess-cell-black-pawn = { $cell }, pion noir
chess-cell-black-knight = { $cell }, cavalier noir
chess-cell-black-bishop = { $cell }, fou noir
chess-cell-black-rook = { $cell }, tour noire
chess-cell-black-queen = { $cell }, dame noire
chess-cell-black-king = { $cell }, roi noir
chess-ahead =
    { PLURAL($count) ->
        [one] { $count } point d’avantage matériel.
        [many] { $count } de points d’avantage matériel.
       *[other] { $count } points d’avantage matériel.
    }

chess-white-pawn = Pion blanc
chess-white-knight = Cavalier blanc
chess-white-bishop = Fou blanc
chess-white-rook = Tour blanche
chess-white-queen = Dame blanche
chess-white-king = Roi blanc
chess-black-pawn = Pion noir
chess-black-knight = Cavalier noir
chess-black-bishop = Fou noir
chess-black-rook = Tour noire
chess-black-queen = Dame noire
chess-black-king = Roi noir
chess-moved = { $piece } de { $from } à { $to }.
chess-took = { $piece } de { $from } prend { $victim } en { $to }.
chess-took-en-passant = { $piece } de { $from } à { $to } prend { $victim } en passant.
chess-castled-short = { $piece } : petit roque.
chess-castled-long = { $piece } : grand roque.
chess-promoted = { $move } Promotion : { $piece }.

chess-you-white = Vous avez les Blancs.
chess-you-black = Vous avez les Noirs.
chess-prompt-start = Choisissez une de vos pièces.
chess-prompt-target = Vers quelle case ?
chess-prompt-in-check = Vous êtes en échec. Vers quelle case ?
chess-prompt-promotion = Promotion en :
chess-queen = Dame
chess-rook = Tour
chess-bishop = Fou
chess-knight = Cavalier
chess-check = Échec !
chess-mate = Échec et mat.
chess-stalemate = Pat : le camp qui doit jouer n’a aucun coup et n’est pas en échec.
chess-dead = Il reste trop peu de pièces pour mater.

chess-own-piece = Une de vos pièces occupe déjà cette case.
chess-blocked = Une autre pièce barre la route. Seul le cavalier peut sauter.
chess-into-check = Votre roi serait en échec sur cette case.
chess-still-check = Votre roi est en échec. Déplacez-le, bloquez l’attaque ou prenez la pièce qui attaque.
chess-pinned = Ce coup laisserait votre roi en échec.
chess-stuck = Cette pièce n’a aucune case où aller.
chess-stuck-pinned = Cette pièce ne peut pas bouger : votre roi serait en échec.
chess-king-stuck = Votre roi n’a aucune case sûre où aller.
chess-cannot-help = Votre roi est en échec, et cette pièce ne peut pas l’aider.
chess-take-en-passant = Pour prendre ce pion en passant, allez en { $to }.
chess-castling-moved = Vous ne pouvez pas roquer : le roi ou cette tour a déjà bougé.
chess-castling-blocked = Vous ne pouvez pas roquer : il y a une pièce entre le roi et la tour.
chess-castling-in-check = Vous ne pouvez pas roquer tant que votre roi est en échec.
chess-castling-through-check = Vous ne pouvez pas roquer : le roi passerait ou s’arrêterait sur une case attaquée.
chess-name-promotion = Indiquez ce que devient le pion : Q (dame), R (tour), B (fou) ou N (cavalier), comme dans e8=Q.
chess-no-promotion = Seul un pion qui atteint la dernière rangée devient une autre pièce.
chess-two-squares = Un coup s’écrit avec deux cases, comme e2-e4.
chess-not-a-move = « { $text } » n’est pas un coup. Écrivez par exemple Nf3 ou g1-f3. Les lettres sont celles de l’anglais : K pour le roi, Q pour la dame, R pour la tour, B pour le fou et N pour le cavalier.
chess-no-such-move = Aucune de vos pièces de ce type ne peut aller en { $to }.
chess-ambiguous = « { $text } » peut désigner plusieurs pièces. Précisez la case de départ, comme dans g1-f3.

chess-fen-rows = Aux échecs, une position s’écrit en FEN, avec huit rangées séparées par des barres obliques.
chess-fen-piece = « { $text } » n’est pas une pièce en FEN. Les lettres sont K, Q, R, B, N et P, en minuscules pour les Noirs.
chess-fen-field = « { $text } » ne peut pas figurer à cet endroit d’une position FEN.
chess-fen-kings = Chaque camp doit avoir un roi, et un seul.
chess-fen-too-many = Un camp peut avoir au plus 16 pièces, dont 8 pions au maximum.
chess-fen-pawn = Un pion ne peut être ni sur la première ni sur la dernière rangée.
chess-fen-check = Le camp qui n’a pas le trait est en échec.
chess-fen-impossible-check = Aucun coup n’a pu donner cet échec. Les rois ne peuvent pas se toucher, et un roi ne peut pas être attaqué par plus de deux pièces.
chess-import-help = Pour les échecs, le format PGN convient aussi.
chess-as-pgn = Télécharger en PGN
