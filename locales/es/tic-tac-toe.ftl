tic-name = Tres en raya
tic-blurb = X contra O, desde tres en línea hasta cinco en un tablero grande.
tic-rules-move = Empieza X. Por turnos, cada cual marca una casilla libre. Gana quien forme primero una línea lo bastante larga en horizontal, vertical o diagonal. Si el tablero se llena sin ninguna línea, hay empate.
tic-rules-sizes = En el juego clásico hacen falta tres en línea. Puedes elegir cualquier tablero de hasta 19×19 y una línea de hasta seis.
tic-goal = Consigue { $count } en línea.
tic-variant = { $size }, { $count } en línea

tic-preset-classic = Clásico 3×3
tic-preset-four = Cuatro en 7×7
tic-preset-five = Cinco en 15×15
tic-preset-other = Otro tamaño
tic-width = Ancho
tic-height = Alto
tic-line = Línea para ganar
tic-bad-width = El ancho debe ser un número entero entre { $least } y { $most }.
tic-bad-height = El alto debe ser un número entero entre { $least } y { $most }.
tic-bad-line-length = La línea para ganar debe ser un número entero entre { $least } y { $most }.
tic-line-too-long = Una línea de { $count } no cabe en un tablero de { $size }. Elige una línea más corta o un tablero más grande.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-prompt-start = Elige una casilla libre.
tic-x-marked = X en { $to }.
tic-o-marked = O en { $to }.
tic-you-x = Juegas con X.
tic-you-o = Juegas con O.
tic-won = { $count } en línea.
tic-full = El tablero está lleno.
tic-taken = Esa jugada no es válida: la casilla está ocupada.
tic-one-cell = En este juego, una jugada es una sola casilla, como b2.
