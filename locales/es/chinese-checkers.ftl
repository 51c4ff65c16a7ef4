checkers-name = Damas chinas
checkers-blurb = Cruza la estrella saltando con tus canicas. De dos a seis jugadores.
checkers-rules-goal = Lleva tus diez canicas a tu meta: la punta opuesta, sombreada con tu color.
checkers-rules-move = Una jugada es un paso a un hoyo libre o una cadena de saltos. Cada salto pasa sobre una canica vecina de cualquier color y cae en el hoyo libre que hay justo detrás. No se captura nada.
checkers-rules-any-move = Una jugada es un paso a un hoyo libre o una cadena de saltos. No se captura nada.
checkers-rules-home = Completas la meta cuando esa punta está llena y al menos cinco de sus canicas son tuyas. Gana quien la completa primero, y los demás siguen jugando por los otros puestos.
checkers-rules-long = Con saltos largos, una canica puede pasar sobre otra que esté en línea a cualquier distancia, y cae a esa misma distancia detrás de ella. Los hoyos intermedios deben estar libres.
checkers-goal = Lleva todas tus canicas a la punta opuesta.

checkers-players = Número de jugadores
checkers-for-2 = 2 jugadores
checkers-for-3 = 3 jugadores
checkers-for-4 = 4 jugadores
checkers-for-5 = 5 jugadores
checkers-for-6 = 6 jugadores
checkers-hops = Saltos
checkers-short-hops = Saltos cortos
checkers-long-hops = Saltos largos
checkers-bad-hops = «{ $text }» no es un tipo de salto. Elige short o long.
checkers-variant =
    { PLURAL($count) ->
        [one] { $count } jugador
        [many] { $count } de jugadores
       *[other] { $count } jugadores
    }
checkers-variant-long =
    { PLURAL($count) ->
        [one] { $count } jugador, saltos largos
        [many] { $count } de jugadores, saltos largos
       *[other] { $count } jugadores, saltos largos
    }
checkers-bad-players = El número de jugadores debe estar entre { $least } y { $most }.
checkers-chart = Pasos hasta la meta a lo largo de la partida

checkers-cell-1 = { $cell }, canica azul
checkers-cell-2 = { $cell }, canica roja
checkers-cell-3 = { $cell }, canica verde
checkers-cell-4 = { $cell }, canica amarilla
checkers-cell-5 = { $cell }, canica morada
checkers-cell-6 = { $cell }, canica negra

checkers-heading-top = Va hacia la punta superior, { $count } de 10 en la meta.
checkers-heading-top-right = Va hacia la punta superior derecha, { $count } de 10 en la meta.
checkers-heading-bottom-right = Va hacia la punta inferior derecha, { $count } de 10 en la meta.
checkers-heading-bottom = Va hacia la punta inferior, { $count } de 10 en la meta.
checkers-heading-bottom-left = Va hacia la punta inferior izquierda, { $count } de 10 en la meta.
checkers-heading-top-left = Va hacia la punta superior izquierda, { $count } de 10 en la meta.

checkers-prompt-start = Elige una de tus canicas para ver adónde puede ir.
checkers-prompt-target = Elige dónde debe terminar la canica.
checkers-moved-1 = Las azules han movido de { $from } a { $to }.
checkers-moved-2 = Las rojas han movido de { $from } a { $to }.
checkers-moved-3 = Las verdes han movido de { $from } a { $to }.
checkers-moved-4 = Las amarillas han movido de { $from } a { $to }.
checkers-moved-5 = Las moradas han movido de { $from } a { $to }.
checkers-moved-6 = Las negras han movido de { $from } a { $to }.
checkers-you-1 = Juegas con las azules.
checkers-you-2 = Juegas con las rojas.
checkers-you-3 = Juegas con las verdes.
checkers-you-4 = Juegas con las amarillas.
checkers-you-5 = Juegas con las moradas.
checkers-you-6 = Juegas con las negras.
checkers-placed = Meta completada: puesto { $number } para { $name }.
checkers-won = Gana quien llena primero la punta opuesta.
checkers-illegal = Esa jugada no es válida: la canica no puede llegar a ese hoyo.
checkers-parked =
    { PLURAL($count) ->
        [one] Una canica ajena, marcada con un aro, ha completado la meta de { $name }.
        [many] { $count } de canicas ajenas, marcadas con un aro, han completado la meta de { $name }.
       *[other] { $count } canicas ajenas, marcadas con un aro, han completado la meta de { $name }.
    }
checkers-move-limit = Se ha alcanzado el límite de jugadas, así que los puestos se deciden por la distancia a la meta.
