chess-name = Ajedrez
chess-blurb = Acorrala al rey rival, con pistas y una revisión para aprender.
chess-goal = Da jaque mate al rey rival.
chess-rules-win = Empiezan las blancas. Una pieza captura a otra ocupando su casilla. Un rey atacado está en jaque y hay que salvarlo de inmediato. Si no se puede, es jaque mate.
chess-rules-castling = Para enrocar, mueve el rey dos casillas hacia una torre, o ponlo sobre esa torre. Ninguno de los dos puede haberse movido antes, las casillas entre ellos deben estar libres, y el rey no puede estar en jaque ni pasar por una casilla atacada.
chess-rules-pawns = Un peón que llega a la última fila se convierte en dama, torre, alfil o caballo. Si un peón acaba de avanzar dos casillas, un peón rival puede capturarlo como si hubiera avanzado solo una. Es la captura al paso.
chess-rules-draws = La partida acaba en tablas (empate) si el bando al que le toca no tiene jugadas y no está en jaque, o si no quedan piezas suficientes para dar mate. Puedes reclamar tablas cuando una posición se da por tercera vez, o tras 50 jugadas de cada bando sin capturar ni mover un peón.

chess-how-king = El rey se mueve una casilla en cualquier dirección.
chess-how-queen = La dama se mueve tantas casillas como quiera, en línea recta o en diagonal.
chess-how-rook = La torre se mueve tantas casillas como quiera en línea recta.
chess-how-bishop = El alfil se mueve tantas casillas como quiera en diagonal.
chess-how-knight = El caballo se mueve dos casillas en línea recta y una hacia un lado, y puede saltar.
chess-how-pawn = El peón avanza una casilla, o dos en su primera jugada. Captura avanzando una casilla en diagonal.

chess-cell-white-pawn = { $cell }, peón blanco
chess-cell-white-knight = { $cell }, caballo blanco
chess-cell-white-bishop = { $cell }, alfil blanco
chess-cell-white-rook = { $cell }, torre blanca
chess-cell-white-queen = { $cell }, dama blanca
chess-cell-white-king = { $cell }, rey blanco
chess-cell-black-pawn = { $cell }, peón negro
chess-cell-black-knight = { $cell }, caballo negro
chess-cell-black-bishop = { $cell }, alfil negro
chess-cell-black-rook = { $cell }, torre negra
chess-cell-black-queen = { $cell }, dama negra
chess-cell-black-king = { $cell }, rey negro
chess-ahead =
    { PLURAL($count) ->
        [one] { $count } punto de ventaja material.
        [many] { $count } de puntos de ventaja material.
       *[other] { $count } puntos de ventaja material.
    }

chess-white-pawn = Peón blanco
chess-white-knight = Caballo blanco
chess-white-bishop = Alfil blanco
chess-white-rook = Torre blanca
chess-white-queen = Dama blanca
chess-white-king = Rey blanco
chess-black-pawn = Peón negro
chess-black-knight = Caballo negro
chess-black-bishop = Alfil negro
chess-black-rook = Torre negra
chess-black-queen = Dama negra
chess-black-king = Rey negro
chess-moved = { $piece } de { $from } a { $to }.
chess-took = { $piece } de { $from } a { $to }. Captura: { $victim }.
chess-took-en-passant = { $piece } de { $from } a { $to }. Captura al paso: { $victim }.
chess-castled-short = { $piece }: enroque corto.
chess-castled-long = { $piece }: enroque largo.
chess-promoted = { $move } Coronación: { $piece }.

chess-you-white = Juegas con las blancas.
chess-you-black = Juegas con las negras.
chess-prompt-start = Elige una de tus piezas.
chess-prompt-target = ¿Adónde?
chess-prompt-in-check = Estás en jaque. ¿Adónde?
chess-prompt-promotion = Coronar como:
chess-queen = Dama
chess-rook = Torre
chess-bishop = Alfil
chess-knight = Caballo
chess-check = ¡Jaque!
chess-mate = Jaque mate.
chess-stalemate = Rey ahogado: el bando al que le toca no tiene jugadas y no está en jaque.
chess-dead = No quedan piezas suficientes para dar mate.

chess-own-piece = Ahí ya hay una pieza tuya.
chess-blocked = Hay otra pieza en el camino. Solo el caballo puede saltar.
chess-into-check = Ahí tu rey estaría en jaque.
chess-still-check = Tu rey está en jaque. Muévelo, tapa el ataque o captura la pieza que lo ataca.
chess-pinned = Eso dejaría a tu rey en jaque.
chess-stuck = Esa pieza no tiene ninguna casilla a la que ir.
chess-stuck-pinned = Esa pieza no se puede mover: dejaría a tu rey en jaque.
chess-king-stuck = Tu rey no tiene ninguna casilla segura a la que ir.
chess-cannot-help = Tu rey está en jaque y esa pieza no puede ayudarlo.
chess-take-en-passant = Para capturar ese peón al paso, mueve a { $to }.
chess-castling-moved = No puedes enrocar: el rey o esa torre ya se ha movido.
chess-castling-blocked = No puedes enrocar: hay una pieza entre el rey y la torre.
chess-castling-in-check = No puedes enrocar mientras tu rey está en jaque.
chess-castling-through-check = No puedes enrocar: el rey pasaría por una casilla atacada o acabaría en ella.
chess-name-promotion = Indica en qué se convierte el peón: Q (dama), R (torre), B (alfil) o N (caballo), como en e8=Q.
chess-no-promotion = Solo un peón que llega a la última fila se convierte en otra pieza.
chess-two-squares = Una jugada consta de dos casillas, como e2-e4.
chess-not-a-move = «{ $text }» no es una jugada. Escríbela como Nf3 o g1-f3. Las letras son las inglesas: K para el rey, Q para la dama, R para la torre, B para el alfil y N para el caballo.
chess-no-such-move = Ninguna pieza tuya de ese tipo puede ir a { $to }.
chess-ambiguous = «{ $text }» vale para más de una pieza. Indica también su casilla, como en g1-f3.

chess-fen-rows = En ajedrez, una posición se escribe en FEN, con ocho filas separadas por barras.
chess-fen-piece = «{ $text }» no es una pieza en FEN. Las letras son K, Q, R, B, N y P, en minúscula para las negras.
chess-fen-field = «{ $text }» no puede ir en ese lugar de un FEN.
chess-fen-kings = Cada bando debe tener un rey, y solo uno.
chess-fen-too-many = Un bando puede tener como máximo 16 piezas, y no más de 8 peones.
chess-fen-pawn = Un peón no puede estar en la primera fila ni en la última.
chess-fen-check = El bando al que no le toca está en jaque.
chess-fen-impossible-check = Ninguna jugada ha podido dar ese jaque. Los reyes no pueden tocarse, y a un rey lo pueden atacar como máximo dos piezas.
chess-import-help = Para ajedrez también sirve el formato PGN.
chess-as-pgn = Descargar como PGN
