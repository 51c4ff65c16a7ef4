draughts-name = Dames
draughts-blurb = Sautez et prenez : dames internationales, anglaises, brésiliennes ou russes.
draughts-goal = Prenez ou bloquez toutes les pièces adverses.
draughts-rules-win = On joue sur les cases foncées. Un pion qui termine son coup sur la dernière rangée devient une dame. Qui ne peut plus jouer a perdu.
draughts-rules-english = Les Noirs commencent. Les pions ne prennent qu’en avant. Si plusieurs prises sont possibles, vous avez le choix.
draughts-rules-most = Les Blancs commencent. Les pions prennent aussi en arrière. Si plusieurs prises sont possibles, vous devez prendre le plus de pièces. Un pion qui ne fait que passer par la dernière rangée ne devient pas dame.
draughts-rules-russian = Les Blancs commencent. Les pions prennent aussi en arrière. Si plusieurs prises sont possibles, vous avez le choix. Un pion qui atteint la dernière rangée pendant une rafle devient dame et continue comme telle.
draughts-rules-draws = Vous pouvez réclamer la nulle si une position se présente pour la troisième fois, ou si seules les dames bougent depuis longtemps, sans aucune prise.

draughts-how-man = Le pion avance d’une case en diagonale.
draughts-how-capture = On prend une pièce en sautant par-dessus. La prise est obligatoire, et il faut continuer tant qu’on peut prendre.
draughts-how-king = La dame se déplace d’une case en diagonale, en avant ou en arrière.
draughts-how-flying-king = La dame se déplace et prend à n’importe quelle distance en diagonale, en avant ou en arrière.

draughts-rule = Règles
draughts-english = Anglaises
draughts-international = Internationales
draughts-brazilian = Brésiliennes
draughts-russian = Russes
draughts-english-note = Les checkers, sur 8×8. Les pions ne prennent qu’en avant, et les dames se déplacent d’une case.
draughts-international-note = Sur 10×10. Prise en arrière, dames volantes et prise majoritaire obligatoire.
draughts-brazilian-note = Sur 8×8. Prise en arrière, dames volantes et prise majoritaire obligatoire.
draughts-russian-note = Sur 8×8. Prise en arrière, dames volantes et libre choix de la prise.
draughts-bad-rule = « { $text } » n’est pas une règle. Les règles sont english, international, brazilian et russian.

draughts-cell-white = { $cell }, pion blanc
draughts-cell-white-king = { $cell }, dame blanche
draughts-cell-black = { $cell }, pion noir
draughts-cell-black-king = { $cell }, dame noire
draughts-count =
    { PLURAL($count) ->
        [one] { $count } pièce.
        [many] { $count } de pièces.
       *[other] { $count } pièces.
    }

draughts-you-white = Vous avez les Blancs.
draughts-you-black = Vous avez les Noirs.
draughts-prompt-start = Choisissez une de vos pièces.
draughts-prompt-target = Vers quelle case ?
draughts-prompt-go-on = Choisissez la case suivante de la rafle.
draughts-prompt-capture = Prise obligatoire depuis { $cells }.
draughts-white-moved = Les Blancs ont joué de { $from } à { $to }.
draughts-black-moved = Les Noirs ont joué de { $from } à { $to }.
draughts-white-took =
    { PLURAL($count) ->
        [one] Les Blancs ont sauté de { $from } à { $to } et pris { $count } pièce.
        [many] Les Blancs ont sauté de { $from } à { $to } et pris { $count } de pièces.
       *[other] Les Blancs ont sauté de { $from } à { $to } et pris { $count } pièces.
    }
draughts-black-took =
    { PLURAL($count) ->
        [one] Les Noirs ont sauté de { $from } à { $to } et pris { $count } pièce.
        [many] Les Noirs ont sauté de { $from } à { $to } et pris { $count } de pièces.
       *[other] Les Noirs ont sauté de { $from } à { $to } et pris { $count } pièces.
    }
draughts-crowned = Le pion devient dame.
draughts-all-taken = La dernière pièce est prise.
draughts-blocked = Aucune pièce ne peut bouger.

draughts-must-capture = La prise est obligatoire, et vous pouvez prendre depuis { $cells }.
draughts-take-most =
    { $size ->
        [two] Vous devez prendre le plus de pièces possible : deux.
        [three] Vous devez prendre le plus de pièces possible : trois.
        [four] Vous devez prendre le plus de pièces possible : quatre.
        [five] Vous devez prendre le plus de pièces possible : cinq.
       *[other] Vous devez prendre le plus de pièces possible : { $count }.
    }
draughts-go-on = Il faut continuer la rafle tant qu’une prise est possible.
draughts-land-to-go-on = La dame doit se poser sur une case d’où elle peut encore prendre, s’il y en a une.
draughts-ambiguous = Plusieurs rafles finissent sur cette case. Indiquez chaque case où la pièce se pose.
draughts-stuck = Cette pièce ne peut pas bouger.
draughts-taken = Cette case est occupée.
draughts-two-squares = Un coup s’écrit avec au moins deux cases, comme c3-d4.
draughts-not-a-move = « { $text } » n’est pas un coup. Écrivez ses cases, comme dans c3-d4, c3xe5 ou 11-15.

draughts-position-light = La pièce en { $to } est sur une case claire.
draughts-position-uncrowned = Le pion en { $to } est sur sa dernière rangée : ce devrait être une dame.
draughts-bad-fen = « { $text } » ne peut pas figurer dans une position. Suivez ce modèle : W:W21,22,K23:B1,2.
draughts-import-help = Pour les dames, le format PDN convient aussi.
draughts-as-pdn = Télécharger en PDN
draughts-white-man = Pion blanc
draughts-black-man = Pion noir
draughts-white-king = Dame blanche
draughts-black-king = Dame noire
