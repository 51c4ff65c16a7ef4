four-name = Cuatro en raya
four-blurb = Deja caer tus fichas y alinea cuatro antes que tu rival.
four-rules-move = Empiezan las rojas. Por turnos, cada cual suelta una ficha en una columna, y la ficha cae hasta la casilla libre más baja. Con el teclado, ponte en el tablero y pulsa la letra o el número de una columna para jugar en ella.
four-rules-win = Ganas si alineas cuatro de tus fichas en horizontal, vertical o diagonal. Si el tablero se llena sin ninguna línea, hay empate.
four-goal = Pon cuatro de tus fichas en línea.

four-cell-red = { $cell }, ficha roja
four-cell-yellow = { $cell }, ficha amarilla

four-you-red = Juegas con las rojas, las fichas con un aro.
four-you-yellow = Juegas con las amarillas, las fichas con una estrella.
four-prompt-start = Elige una columna.
four-red-dropped = Ficha roja en { $to }.
four-yellow-dropped = Ficha amarilla en { $to }.
four-won = Cuatro en raya.
four-full = El tablero está lleno.
four-full-column = Esa columna está llena. Elige otra.
four-taken = La casilla { $from } está ocupada. La próxima ficha de esa columna caerá en { $to }.
four-floating = Una ficha no puede flotar en { $from }. Caería hasta { $to }.
four-one-column = En este juego, una jugada es una sola columna, como d o 4.
four-not-a-column = «{ $text }» no es una columna. Escribe una letra entre la a y la g, o un número del 1 al 7.
four-position-floating = La ficha de { $to } está flotando: la casilla de debajo está libre.
four-import-help = Para Cuatro en raya también sirven los números de las columnas, como 4453.
