reversi-name = Reversi
reversi-blurb = Encierra las fichas del otro color para voltearlas y hacerlas tuyas.
reversi-rules-move = Empiezan las negras. Coloca una ficha de modo que entre ella y otra tuya quede una línea recta de fichas rivales. Todas las líneas que encierres pasan a tu color. Los puntos indican dónde puedes jugar.
reversi-rules-skip = Si no puedes encerrar nada, pierdes el turno. Si puedes, tienes que jugar.
reversi-rules-win = Cuando nadie puede jugar, gana quien tiene más fichas. Una ficha en una esquina ya no se puede voltear.
reversi-goal = Termina con más fichas que tu rival.

reversi-cell-black = { $cell }, ficha negra
reversi-cell-white = { $cell }, ficha blanca
reversi-cell-playable = { $cell }, jugada posible
reversi-count =
    { PLURAL($count) ->
        [one] { $count } ficha.
        [many] { $count } de fichas.
       *[other] { $count } fichas.
    }

reversi-you-black = Juegas con las negras.
reversi-you-white = Juegas con las blancas.
reversi-prompt-start = Elige una casilla con un punto claro.
reversi-black-placed =
    { PLURAL($count) ->
        [one] Las negras han jugado en { $to } y han volteado { $count } ficha.
        [many] Las negras han jugado en { $to } y han volteado { $count } de fichas.
       *[other] Las negras han jugado en { $to } y han volteado { $count } fichas.
    }
reversi-white-placed =
    { PLURAL($count) ->
        [one] Las blancas han jugado en { $to } y han volteado { $count } ficha.
        [many] Las blancas han jugado en { $to } y han volteado { $count } de fichas.
       *[other] Las blancas han jugado en { $to } y han volteado { $count } fichas.
    }
reversi-is-skipped = No hay jugada posible para { $name }: se salta su turno.
reversi-was-skipped = Ha sido una jugada extra, porque no había ninguna posible para { $name }.
reversi-full = El tablero está lleno. Las negras tienen { $black } y las blancas, { $white }.
reversi-stuck = Nadie puede jugar. Las negras tienen { $black } y las blancas, { $white }.
reversi-taken = La casilla { $to } está ocupada.
reversi-turns-nothing = Una ficha en { $to } no voltearía ninguna.
reversi-one-cell = En este juego, una jugada es una sola casilla, como f5.
reversi-not-a-cell = «{ $text }» no es una casilla. Escribe una entre a1 y h8.
reversi-no-pass = No puedes pasar mientras tengas una jugada.
reversi-import-help = Para Reversi también sirve una lista de jugadas como f5d6c3.
