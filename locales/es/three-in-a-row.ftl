three-name = Molino de tres
three-blurb = Desliza tus tres fichas y ponlas en línea antes que tu rival.
three-rules-move = Empiezan las azules. En tu turno, desliza una de tus tres fichas a una casilla vecina libre, en horizontal, vertical o diagonal.
three-rules-win = Ganas si alineas tus tres fichas en una fila, una columna o una diagonal, incluida tu fila de salida. Si la misma posición se da tres veces, hay empate.

three-cell-blue = { $cell }, ficha azul
three-cell-red = { $cell }, ficha roja

three-blue-moved = Las azules movieron de { $from } a { $to }.
three-red-moved = Las rojas movieron de { $from } a { $to }.
three-repeated = La misma posición se ha dado tres veces.
three-illegal = Esa jugada no es válida: una ficha solo puede ir a una casilla vecina libre.
