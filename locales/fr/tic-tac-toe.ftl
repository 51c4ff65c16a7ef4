tic-name = Morpion
tic-blurb = X contre O, de la ligne de trois jusqu’au Gomoku.
tic-rules-move = X commence. À tour de rôle, marquez une case vide. Pour gagner, formez avant l’adversaire une ligne assez longue, horizontale, verticale ou diagonale. Si le plateau est plein sans aucune ligne, c’est match nul.
tic-rules-sizes = Dans le jeu classique, il faut une ligne de trois. Le Gomoku se joue sur 15×15 et demande une ligne de cinq ou plus. Vous pouvez choisir n’importe quel plateau jusqu’à 19×19.

tic-preset-classic = Classique 3×3
tic-preset-four = Quatre sur 7×7
tic-preset-gomoku = Gomoku
tic-width = Largeur
tic-height = Hauteur
tic-line = Ligne gagnante
tic-bad-width = La largeur doit être un nombre entier compris entre { $least } et { $most }.
tic-bad-height = La hauteur doit être un nombre entier compris entre { $least } et { $most }.
tic-bad-line = Sur ce plateau, la longueur de la ligne gagnante doit être un nombre entier compris entre { $least } et { $most }. Une ligne ne peut pas être plus longue que le plateau.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-prompt-start = Cliquez sur une case vide. Une ligne de { $count } gagne.
tic-x-marked = X a marqué { $to }.
tic-o-marked = O a marqué { $to }.
tic-taken = Ce coup n’est pas permis : la case est déjà prise.
tic-one-cell = Dans ce jeu, un coup s’écrit avec une seule case, comme b2.
