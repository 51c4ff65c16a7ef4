tic-name = Tris
tic-blurb = X contro O, da tre in fila fino a cinque su un tabellone grande.
tic-rules-move = Inizia X. A turno si segna una casella libera. Vince chi forma prima una fila abbastanza lunga in orizzontale, in verticale o in diagonale. Se il tabellone si riempie senza nessuna fila, è un pareggio.
tic-rules-sizes = Nel gioco classico ne servono tre in fila. Puoi scegliere qualsiasi tabellone fino a 19×19 e una fila lunga fino a sei.
tic-goal = Metti in fila { $count } simboli.
tic-variant = { $size }, { $count } in fila

tic-preset-classic = Classico 3×3
tic-preset-four = Quattro su 7×7
tic-preset-five = Cinque su 15×15
tic-preset-other = Altre misure
tic-width = Larghezza
tic-height = Altezza
tic-line = Simboli da allineare
tic-bad-width = La larghezza deve essere un numero intero tra { $least } e { $most }.
tic-bad-height = L’altezza deve essere un numero intero tra { $least } e { $most }.
tic-bad-line-length = Il numero di simboli da allineare deve essere un intero tra { $least } e { $most }.
tic-line-too-long = Una fila di { $count } non entra in un tabellone { $size }. Scegli una fila più corta o un tabellone più grande.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-prompt-start = Scegli una casella libera.
tic-x-marked = X in { $to }.
tic-o-marked = O in { $to }.
tic-you-x = Giochi con X.
tic-you-o = Giochi con O.
tic-won = { $count } in fila.
tic-full = Il tabellone è pieno.
tic-taken = Mossa non valida: la casella è occupata.
tic-one-cell = In questo gioco una mossa è una sola casella, come b2.
