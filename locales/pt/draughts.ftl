draughts-name = Damas
draughts-blurb = Salte e capture: damas brasileiras, internacionais, inglesas ou russas.
draughts-goal = Capture ou bloqueie todas as peças rivais.
draughts-rules-win = Joga-se nas casas escuras. Uma pedra que termina a jogada na última fileira é coroada e vira dama. Perde quem ficar sem jogadas.
draughts-rules-english = As pretas começam. As pedras só capturam para a frente. Se houver mais de um jeito de capturar, você escolhe.
draughts-rules-most = As brancas começam. As pedras também capturam para trás. Se houver mais de um jeito de capturar, você deve tomar o maior número de peças. Uma pedra que só passa pela última fileira não vira dama.
draughts-rules-russian = As brancas começam. As pedras também capturam para trás. Se houver mais de um jeito de capturar, você escolhe. Uma pedra que chega à última fileira durante uma captura continua como dama.
draughts-rules-draws = Você pode reivindicar o empate quando uma posição ocorre pela terceira vez, ou quando só as damas se movem há muito tempo, sem nenhuma captura.

draughts-how-man = A pedra anda uma casa para a frente, na diagonal.
draughts-how-capture = Para capturar uma peça, salte por cima dela. A captura é obrigatória, e você deve continuar enquanto puder.
draughts-how-king = A dama anda uma casa na diagonal, para a frente ou para trás.
draughts-how-flying-king = A dama anda e captura a qualquer distância na diagonal, para a frente ou para trás.

draughts-rule = Regras
draughts-english = Inglesas
draughts-international = Internacionais
draughts-brazilian = Brasileiras
draughts-russian = Russas
draughts-english-note = Checkers, em 8×8. As pedras só capturam para a frente, e as damas andam uma casa.
draughts-international-note = Em 10×10. As pedras também capturam para trás, as damas voam e é obrigatório capturar o máximo.
draughts-brazilian-note = Em 8×8. As pedras também capturam para trás, as damas voam e é obrigatório capturar o máximo.
draughts-russian-note = Em 8×8. As pedras também capturam para trás, as damas voam e você pode escolher qualquer captura.
draughts-bad-rule = “{ $text }” não é uma regra. As regras são english, international, brazilian e russian.

draughts-cell-white = { $cell }, pedra branca
draughts-cell-white-king = { $cell }, dama branca
draughts-cell-black = { $cell }, pedra preta
draughts-cell-black-king = { $cell }, dama preta
draughts-count =
    { PLURAL($count) ->
        [one] { $count } peça.
        [many] { $count } de peças.
       *[other] { $count } peças.
    }

draughts-you-white = Você joga com as brancas.
draughts-you-black = Você joga com as pretas.
draughts-prompt-start = Escolha uma das suas peças.
draughts-prompt-target = Para onde?
draughts-prompt-go-on = Escolha onde ela cai no próximo salto.
draughts-prompt-capture = Você deve capturar a partir de { $cells }.
draughts-white-moved = As brancas jogaram de { $from } para { $to }.
draughts-black-moved = As pretas jogaram de { $from } para { $to }.
draughts-white-took =
    { PLURAL($count) ->
        [one] As brancas saltaram de { $from } para { $to } e capturaram { $count } peça.
        [many] As brancas saltaram de { $from } para { $to } e capturaram { $count } de peças.
       *[other] As brancas saltaram de { $from } para { $to } e capturaram { $count } peças.
    }
draughts-black-took =
    { PLURAL($count) ->
        [one] As pretas saltaram de { $from } para { $to } e capturaram { $count } peça.
        [many] As pretas saltaram de { $from } para { $to } e capturaram { $count } de peças.
       *[other] As pretas saltaram de { $from } para { $to } e capturaram { $count } peças.
    }
draughts-crowned = A pedra virou dama.
draughts-all-taken = A última peça foi capturada.
draughts-blocked = Nenhuma peça pode se mover.

draughts-must-capture = A captura é obrigatória, e você pode capturar a partir de { $cells }.
draughts-take-most =
    { $size ->
        [two] Você deve capturar o maior número de peças: duas.
        [three] Você deve capturar o maior número de peças: três.
        [four] Você deve capturar o maior número de peças: quatro.
        [five] Você deve capturar o maior número de peças: cinco.
       *[other] Você deve capturar o maior número de peças: { $count }.
    }
draughts-go-on = É preciso continuar capturando enquanto for possível.
draughts-land-to-go-on = A dama deve cair em uma casa de onde possa capturar de novo, se houver.
draughts-ambiguous = Mais de uma captura termina aí. Indique cada casa em que a peça cai.
draughts-stuck = Essa peça não pode se mover.
draughts-taken = Essa casa está ocupada.
draughts-two-squares = Uma jogada tem duas casas ou mais, como c3-d4.
draughts-not-a-move = “{ $text }” não é uma jogada. Digite as casas, como em c3-d4, c3xe5 ou 11-15.

draughts-position-light = A peça em { $to } está em uma casa clara.
draughts-position-uncrowned = A pedra em { $to } está na última fileira dela, por isso seria uma dama.
draughts-bad-fen = “{ $text }” não pode aparecer em uma posição. Escreva como em W:W21,22,K23:B1,2.
draughts-import-help = No jogo de damas, também serve o formato PDN.
draughts-as-pdn = Baixar como PDN
draughts-white-man = Pedra branca
draughts-black-man = Pedra preta
draughts-white-king = Dama branca
draughts-black-king = Dama preta
