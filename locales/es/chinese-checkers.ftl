checkers-name = Damas chinas
checkers-blurb = Cruza la estrella saltando con tus canicas. De dos a seis jugadores.
checkers-rules-goal = Lleva tus diez canicas a tu meta: la punta opuesta, sombreada con tu color.
checkers-rules-move = Una jugada es un paso a un hoyo libre o una cadena de saltos. Cada salto pasa sobre una canica vecina de cualquier color y cae en el hoyo libre que hay justo detrás. No se captura nada.
checkers-rules-home = Completas la meta cuando esa punta está llena y al menos cinco de sus canicas son tuyas. Gana quien la completa primero, y los demás siguen jugando por los otros puestos.

checkers-players = Número de jugadores
checkers-for-2 = 2 jugadores
checkers-for-3 = 3 jugadores
checkers-for-4 = 4 jugadores
checkers-for-5 = 5 jugadores
checkers-for-6 = 6 jugadores
checkers-bad-players = El número de jugadores debe estar entre { $least } y { $most }.
checkers-chart = Pasos hasta la meta a lo largo de la partida

checkers-cell-1 = { $cell }, canica azul
checkers-cell-2 = { $cell }, canica roja
checkers-cell-3 = { $cell }, canica verde
checkers-cell-4 = { $cell }, canica amarilla
checkers-cell-5 = { $cell }, canica morada
checkers-cell-6 = { $cell }, canica negra

checkers-heading-top = Va hacia la punta superior, { $count } de 10 en la meta
checkers-heading-top-right = Va hacia la punta superior derecha, { $count } de 10 en la meta
checkers-heading-bottom-right = Va hacia la punta inferior derecha, { $count } de 10 en la meta
checkers-heading-bottom = Va hacia la punta inferior, { $count } de 10 en la meta
checkers-heading-bottom-left = Va hacia la punta inferior izquierda, { $count } de 10 en la meta
checkers-heading-top-left = Va hacia la punta superior izquierda, { $count } de 10 en la meta

checkers-moved-1 = Las azules movieron de { $from } a { $to }.
checkers-moved-2 = Las rojas movieron de { $from } a { $to }.
checkers-moved-3 = Las verdes movieron de { $from } a { $to }.
checkers-moved-4 = Las amarillas movieron de { $from } a { $to }.
checkers-moved-5 = Las moradas movieron de { $from } a { $to }.
checkers-moved-6 = Las negras movieron de { $from } a { $to }.
checkers-illegal = Esa jugada no es válida: la canica no puede llegar a ese hoyo.
checkers-move-limit = Se ha alcanzado el límite de jugadas, así que los puestos se deciden por la distancia a la meta.
