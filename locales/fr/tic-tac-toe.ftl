tic-name = Morpion
tic-rules-move = X commence. À tour de rôle, marquez une case vide. Pour gagner, formez avant l’adversaire une ligne assez longue, horizontale, verticale ou diagonale. Si le plateau est plein sans aucune ligne, c’est match nul.

tic-preset-classic = Classique 3×3
tic-preset-four = Quatre sur 7×7
tic-width = Largeur
tic-height = Hauteur
tic-line = Ligne gagnante
tic-bad-width = La largeur doit être un nombre entier compris entre { $least } et { $most }.
tic-bad-height = La hauteur doit être un nombre entier compris entre { $least } et { $most }.
tic-bad-line = Sur ce plateau, la longueur de la ligne gagnante doit être un nombre entier compris entre { $least } et { $most }. Une ligne ne peut pas être plus longue que le plateau.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-x-marked = X a marqué { $to }.
tic-o-marked = O a marqué { $to }.
tic-taken = Ce coup n’est pas permis : la case est déjà prise.
tic-one-cell = Dans ce jeu, un coup s’écrit avec une seule case, comme b2.
