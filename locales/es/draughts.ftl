draughts-name = Damas
draughts-blurb = Salta y captura: damas inglesas, internacionales, brasileñas o rusas.
draughts-goal = Captura o bloquea todas las fichas rivales.
draughts-rules-win = Se juega en las casillas oscuras. Cuando un peón termina su jugada en la última fila, corona y se convierte en dama. Pierde quien se queda sin jugadas.
draughts-rules-english = Empiezan las negras. Los peones solo capturan hacia delante. Si puedes capturar de varias formas, tú eliges.
draughts-rules-most = Empiezan las blancas. Los peones también capturan hacia atrás. Si puedes capturar de varias formas, debes llevarte el mayor número de fichas. Un peón que solo pasa por la última fila no corona.
draughts-rules-russian = Empiezan las blancas. Los peones también capturan hacia atrás. Si puedes capturar de varias formas, tú eliges. Un peón que llega a la última fila en plena captura sigue como dama.
draughts-rules-draws = Puedes reclamar tablas (empate) cuando una posición se da por tercera vez, o cuando durante mucho tiempo solo se han movido damas y no se ha capturado nada.

draughts-how-man = El peón avanza una casilla en diagonal.
draughts-how-capture = Para capturar una ficha, salta sobre ella. Capturar es obligatorio, y hay que seguir mientras se pueda.
draughts-how-king = La dama se mueve una casilla en diagonal, hacia delante o hacia atrás.
draughts-how-flying-king = La dama se mueve y captura a cualquier distancia en diagonal, hacia delante o hacia atrás.

draughts-rule = Reglas
draughts-english = Inglesas
draughts-international = Internacionales
draughts-brazilian = Brasileñas
draughts-russian = Rusas
draughts-english-note = Checkers, en 8×8. Los peones solo capturan hacia delante y las damas se mueven una casilla.
draughts-international-note = En 10×10. Los peones también capturan hacia atrás, las damas vuelan y hay que capturar el máximo.
draughts-brazilian-note = En 8×8. Los peones también capturan hacia atrás, las damas vuelan y hay que capturar el máximo.
draughts-russian-note = En 8×8. Los peones también capturan hacia atrás, las damas vuelan y puedes elegir cualquier captura.
draughts-bad-rule = «{ $text }» no es una regla. Las reglas son english, international, brazilian y russian.

draughts-cell-white = { $cell }, peón blanco
draughts-cell-white-king = { $cell }, dama blanca
draughts-cell-black = { $cell }, peón negro
draughts-cell-black-king = { $cell }, dama negra
draughts-count =
    { PLURAL($count) ->
        [one] { $count } ficha.
        [many] { $count } de fichas.
       *[other] { $count } fichas.
    }

draughts-you-white = Juegas con las blancas.
draughts-you-black = Juegas con las negras.
draughts-prompt-start = Elige una de tus fichas.
draughts-prompt-target = ¿Adónde?
draughts-prompt-go-on = Elige dónde cae en el siguiente salto.
draughts-prompt-capture = Debes capturar desde { $cells }.
draughts-white-moved = Las blancas han movido de { $from } a { $to }.
draughts-black-moved = Las negras han movido de { $from } a { $to }.
draughts-white-took =
    { PLURAL($count) ->
        [one] Las blancas han saltado de { $from } a { $to } y han capturado { $count } ficha.
        [many] Las blancas han saltado de { $from } a { $to } y han capturado { $count } de fichas.
       *[other] Las blancas han saltado de { $from } a { $to } y han capturado { $count } fichas.
    }
draughts-black-took =
    { PLURAL($count) ->
        [one] Las negras han saltado de { $from } a { $to } y han capturado { $count } ficha.
        [many] Las negras han saltado de { $from } a { $to } y han capturado { $count } de fichas.
       *[other] Las negras han saltado de { $from } a { $to } y han capturado { $count } fichas.
    }
draughts-crowned = El peón se convierte en dama.
draughts-all-taken = Se ha capturado la última ficha.
draughts-blocked = Ninguna ficha se puede mover.

draughts-must-capture = Capturar es obligatorio, y puedes hacerlo desde { $cells }.
draughts-take-most =
    { $size ->
        [two] Debes capturar el mayor número de fichas: dos.
        [three] Debes capturar el mayor número de fichas: tres.
        [four] Debes capturar el mayor número de fichas: cuatro.
        [five] Debes capturar el mayor número de fichas: cinco.
       *[other] Debes capturar el mayor número de fichas: { $count }.
    }
draughts-go-on = Hay que seguir capturando mientras se pueda.
draughts-land-to-go-on = La dama debe caer en una casilla desde la que pueda seguir capturando, si la hay.
draughts-ambiguous = Ahí termina más de una captura. Indica cada casilla en la que cae la ficha.
draughts-stuck = Esa ficha no se puede mover.
draughts-taken = Esa casilla está ocupada.
draughts-two-squares = Una jugada consta de dos casillas o más, como c3-d4.
draughts-not-a-move = «{ $text }» no es una jugada. Escribe sus casillas, como en c3-d4, c3xe5 u 11-15.

draughts-position-light = La ficha de { $to } está en una casilla clara.
draughts-position-uncrowned = El peón de { $to } está en su última fila, así que sería una dama.
draughts-bad-fen = «{ $text }» no puede ir en una posición. Escríbela como en W:W21,22,K23:B1,2.
draughts-import-help = Para damas también sirve el formato PDN.
draughts-as-pdn = Descargar como PDN
draughts-white-man = Peón blanco
draughts-black-man = Peón negro
draughts-white-king = Dama blanca
draughts-black-king = Dama negra
