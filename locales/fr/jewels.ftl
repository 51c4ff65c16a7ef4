jewels-name = Joyaux
jewels-blurb = Échangez des joyaux, alignez-en trois et déclenchez des cascades.
jewels-rules-move = Échangez deux joyaux voisins pour former une ligne d’au moins trois joyaux identiques. La ligne disparaît, les joyaux du dessus tombent et de nouveaux arrivent.
jewels-rules-points = Une ligne de trois rapporte 300 points, une de quatre 800 et une de cinq 2 000. Les lignes qui se forment pendant la chute des joyaux comptent aussi.
jewels-rules-modes = En mode Détente, vous avez 30 coups. En mode Quotidien, tout le monde a le même plateau pendant une journée, et votre premier essai est classé. En mode Chrono, atteignez le score de chaque niveau dans le temps imparti.
jewels-rules-flame = Quatre joyaux alignés créent une flamme. Elle emporte ses huit voisins.
jewels-rules-star = Des lignes qui se croisent créent une étoile. Elle balaie sa rangée et sa colonne.
jewels-rules-prism = Cinq joyaux alignés créent un prisme. Échangez-le avec un joyau pour éliminer tous ceux de la même sorte. Chaque étape d’une cascade double les points, jusqu’à les multiplier par huit.
jewels-goal = Alignez au moins trois joyaux identiques.

jewels-mode = Mode
jewels-relaxed = Détente
jewels-daily = Quotidien
jewels-timed = Chrono
jewels-daily-of = Quotidien, { $day }
jewels-gems = Joyaux
jewels-power = Avec pouvoirs
jewels-plain = Sans pouvoirs
jewels-power-relaxed = Détente, avec pouvoirs
jewels-power-daily = Quotidien, avec pouvoirs
jewels-power-timed = Chrono, avec pouvoirs
jewels-power-daily-of = Quotidien avec pouvoirs, { $day }
jewels-bad-gems = « { $text } » n’est pas un type de joyaux. Choisissez plain ou power.
jewels-needs-power = « { $text } » est un joyau à pouvoir : il faut le jeu avec pouvoirs (gems=power).
jewels-future-day = Le plateau du { $day } n’est pas encore disponible.
jewels-seed = Graine du tirage (facultative)
jewels-bad-mode = « { $text } » n’est pas un mode. Les modes sont relaxed, daily et timed.
jewels-bad-seed = « { $text } » n’est pas une graine. Une graine est un nombre entier compris entre 0 et 18446744073709551615.
jewels-no-seed = Cette notation n’a pas de graine. La graine reste masquée jusqu’à la fin de la partie et, en mode Quotidien, jusqu’à la fin de la journée.
jewels-daily-fixed = Le plateau quotidien est le même pour tout le monde : il n’accepte ni graine, ni position, ni coups.
jewels-ready-line = Cette position contient déjà une ligne de trois.

jewels-score = Score
jewels-moves-left = Coups restants
jewels-level = Niveau
jewels-next-level = Objectif
jewels-chart = Score au fil de la partie

jewels-cell-1 = { $cell }, carré rouge
jewels-cell-2 = { $cell }, pentagone vert
jewels-cell-3 = { $cell }, diamant bleu
jewels-cell-4 = { $cell }, losange jaune
jewels-cell-5 = { $cell }, triangle violet
jewels-cell-6 = { $cell }, hexagone orange
jewels-cell-7 = { $cell }, cercle blanc
jewels-flame-1 = { $cell }, flamme rouge
jewels-flame-2 = { $cell }, flamme verte
jewels-flame-3 = { $cell }, flamme bleue
jewels-flame-4 = { $cell }, flamme jaune
jewels-flame-5 = { $cell }, flamme violette
jewels-flame-6 = { $cell }, flamme orange
jewels-flame-7 = { $cell }, flamme blanche
jewels-star-1 = { $cell }, étoile rouge
jewels-star-2 = { $cell }, étoile verte
jewels-star-3 = { $cell }, étoile bleue
jewels-star-4 = { $cell }, étoile jaune
jewels-star-5 = { $cell }, étoile violette
jewels-star-6 = { $cell }, étoile orange
jewels-star-7 = { $cell }, étoile blanche
jewels-prism = { $cell }, prisme

jewels-prompt-start = Faites glisser un joyau ou choisissez deux joyaux voisins.
jewels-prompt-timed = Faites glisser un joyau ou choisissez deux joyaux voisins. Le chrono démarre à votre premier coup.
jewels-prompt-target = Choisissez le voisin avec lequel l’échanger.
jewels-swapped =
    { PLURAL($points) ->
        [one] Échange entre { $from } et { $to } : { $points } point.
        [many] Échange entre { $from } et { $to } : { $points } de points.
       *[other] Échange entre { $from } et { $to } : { $points } points.
    }
jewels-dealt-anew = Plus aucun échange n’était possible : le plateau a été renouvelé.
jewels-made-flame = Une flamme !
jewels-made-star = Une étoile !
jewels-made-prism = Un prisme !
jewels-new-level = Niveau { $level } !
jewels-no-line = Ce coup n’est pas permis : l’échange ne forme aucune ligne de trois.
jewels-not-neighbours = Ce coup n’est pas permis : seuls des joyaux qui se touchent par un côté peuvent être échangés.
