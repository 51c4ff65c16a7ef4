jewels-name = Joyaux
jewels-blurb = Échangez des joyaux, alignez-en trois et déclenchez des cascades.
jewels-rules-move = Échangez deux joyaux voisins pour former une ligne d’au moins trois joyaux identiques. La ligne disparaît, les joyaux du dessus tombent et de nouveaux arrivent.
jewels-rules-points = Une ligne de trois rapporte 300 points, une de quatre 800 et une de cinq 2 000. Les lignes qui se forment pendant la chute des joyaux comptent aussi.
jewels-rules-modes = En mode Détente, vous avez 30 coups. En mode Quotidien, tout le monde a le même plateau pendant une journée, et votre premier essai est classé. En mode Chrono, atteignez le score de chaque niveau avant la fin du temps.

jewels-mode = Mode
jewels-relaxed = Détente
jewels-daily = Quotidien
jewels-timed = Chrono
jewels-daily-of = Quotidien, { $day }
jewels-seed = Graine du tirage (facultative)
jewels-bad-mode = « { $text } » n’est pas un mode. Les modes sont relaxed, daily et timed.
jewels-bad-seed = « { $text } » n’est pas une graine. Une graine est un nombre entier compris entre 0 et 18446744073709551615.
jewels-no-seed = Ce relevé n’a pas de graine. La graine reste masquée jusqu’à la fin de sa partie et, en mode Quotidien, jusqu’à la fin de sa journée.
jewels-daily-fixed = Le plateau quotidien est le même pour tout le monde : il n’accepte ni graine, ni position, ni coups.
jewels-ready-line = Cette position contient déjà une ligne de trois.

jewels-score = Score
jewels-moves-left = Coups restants
jewels-level = Niveau
jewels-next-level = Niveau suivant à
jewels-chart = Score au fil de la partie

jewels-cell-1 = { $cell }, carré rouge
jewels-cell-2 = { $cell }, pentagone vert
jewels-cell-3 = { $cell }, diamant bleu
jewels-cell-4 = { $cell }, losange jaune
jewels-cell-5 = { $cell }, triangle violet
jewels-cell-6 = { $cell }, hexagone orange
jewels-cell-7 = { $cell }, cercle blanc

jewels-swapped =
    { PLURAL($points) ->
        [one] Échange entre { $from } et { $to } : { $points } point.
        [many] Échange entre { $from } et { $to } : { $points } de points.
       *[other] Échange entre { $from } et { $to } : { $points } points.
    }
jewels-dealt-anew = Plus aucun échange n’était possible : un nouveau plateau a été distribué.
jewels-new-level = Niveau { $level } !
jewels-no-line = Ce coup n’est pas permis : l’échange ne forme aucune ligne de trois.
jewels-not-neighbours = Ce coup n’est pas permis : seuls des joyaux qui se touchent par un côté peuvent être échangés.
