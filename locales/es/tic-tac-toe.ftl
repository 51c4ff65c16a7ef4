tic-name = Tres en raya
tic-rules-move = Empieza X. Por turnos, cada cual marca una casilla libre. Gana quien forme primero una línea lo bastante larga en horizontal, vertical o diagonal. Si el tablero se llena sin ninguna línea, hay empate.

tic-preset-classic = Clásico 3×3
tic-preset-four = Cuatro en 7×7
tic-width = Ancho
tic-height = Alto
tic-line = Línea para ganar
tic-bad-width = El ancho debe ser un número entero entre { $least } y { $most }.
tic-bad-height = El alto debe ser un número entero entre { $least } y { $most }.
tic-bad-line = En este tablero, la longitud de la línea para ganar debe ser un número entero entre { $least } y { $most }. La línea no puede ser más larga que el tablero.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-x-marked = X marcó { $to }.
tic-o-marked = O marcó { $to }.
tic-taken = Esa jugada no es válida: la casilla está ocupada.
tic-one-cell = En este juego, una jugada es una sola casilla, como b2.
