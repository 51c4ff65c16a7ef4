tic-name = Morpion
tic-blurb = X contre O : alignez-en trois, ou jusqu’à cinq sur un grand plateau.
tic-rules-move = X commence. À tour de rôle, marquez une case vide. Pour gagner, formez avant l’adversaire une ligne assez longue, horizontale, verticale ou diagonale. Si le plateau est plein sans aucune ligne, c’est match nul.
tic-rules-sizes = Dans le jeu classique, il faut aligner trois symboles. Vous pouvez choisir tout plateau jusqu’à 19×19, et une ligne allant jusqu’à six.
tic-goal = Alignez { $count } symboles.
tic-variant = { $size }, { $count } à aligner

tic-preset-classic = Classique 3×3
tic-preset-four = Quatre sur 7×7
tic-preset-five = Cinq sur 15×15
tic-preset-other = Autre taille
tic-width = Largeur
tic-height = Hauteur
tic-line = Symboles à aligner
tic-bad-width = La largeur doit être un nombre entier compris entre { $least } et { $most }.
tic-bad-height = La hauteur doit être un nombre entier compris entre { $least } et { $most }.
tic-bad-line-length = Le nombre de symboles à aligner doit être un entier compris entre { $least } et { $most }.
tic-line-too-long = Une ligne de { $count } ne tient pas sur un plateau de { $size }. Choisissez une ligne plus courte ou un plateau plus grand.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-prompt-start = Choisissez une case vide.
tic-x-marked = X a joué en { $to }.
tic-o-marked = O a joué en { $to }.
tic-you-x = Vous avez les X.
tic-you-o = Vous avez les O.
tic-won = { $count } symboles alignés.
tic-full = Le plateau est plein.
tic-taken = Ce coup n’est pas permis : la case est déjà prise.
tic-one-cell = Dans ce jeu, un coup s’écrit avec une seule case, comme b2.
