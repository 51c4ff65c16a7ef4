three-name = Molino de tres
three-blurb = Desliza tus tres fichas y ponlas en línea antes que tu rival.
three-rules-move = Empiezan las azules. En tu turno, desliza una de tus tres fichas a una casilla vecina libre, en horizontal, vertical o diagonal.
three-rules-win = Ganas si alineas tus tres fichas en una fila, una columna o una diagonal, incluida tu fila de salida. Si la misma posición se da tres veces, hay empate.
three-goal = Pon tus tres fichas en línea.

three-cell-blue = { $cell }, ficha azul
three-cell-red = { $cell }, ficha roja

three-prompt-start = Elige una de tus fichas y luego una casilla vecina.
three-prompt-target = Elige a qué casilla debe ir.
three-blue-moved = Las azules han movido de { $from } a { $to }.
three-red-moved = Las rojas han movido de { $from } a { $to }.
three-repeated = La misma posición se ha dado tres veces.
three-won = Tres en línea.
three-you-blue = Juegas con las azules.
three-you-red = Juegas con las rojas.
three-illegal = Esa jugada no es válida: una ficha solo puede ir a una casilla vecina libre.
