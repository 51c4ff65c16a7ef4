reversi-name = Reversi
reversi-blurb = Cerque as peças da outra cor para que elas virem suas.
reversi-rules-move = As pretas começam. Coloque uma peça de modo que, entre ela e outra das suas, fique uma linha reta de peças adversárias. Todas as linhas cercadas passam a ser da sua cor. Os pontos mostram onde você pode jogar.
reversi-rules-skip = Se não puder cercar nada, você passa a vez. Se puder, tem que jogar.
reversi-rules-win = Quando ninguém mais pode jogar, vence quem tiver mais peças. Uma peça no canto nunca pode ser virada.
reversi-goal = Termine com mais peças que o adversário.

reversi-cell-black = { $cell }, peça preta
reversi-cell-white = { $cell }, peça branca
reversi-cell-playable = { $cell }, jogada possível
reversi-count =
    { PLURAL($count) ->
        [one] { $count } peça.
        [many] { $count } de peças.
       *[other] { $count } peças.
    }

reversi-you-black = Você joga com as pretas.
reversi-you-white = Você joga com as brancas.
reversi-prompt-start = Escolha uma casa com um ponto claro.
reversi-black-placed =
    { PLURAL($count) ->
        [one] As pretas jogaram em { $to } e viraram { $count } peça.
        [many] As pretas jogaram em { $to } e viraram { $count } de peças.
       *[other] As pretas jogaram em { $to } e viraram { $count } peças.
    }
reversi-white-placed =
    { PLURAL($count) ->
        [one] As brancas jogaram em { $to } e viraram { $count } peça.
        [many] As brancas jogaram em { $to } e viraram { $count } de peças.
       *[other] As brancas jogaram em { $to } e viraram { $count } peças.
    }
reversi-is-skipped = Não há jogada possível para { $name }, e a vez passa adiante.
reversi-was-skipped = Foi uma jogada extra, pois não havia nenhuma possível para { $name }.
reversi-full = O tabuleiro está cheio. As pretas têm { $black } e as brancas, { $white }.
reversi-stuck = Ninguém mais pode jogar. As pretas têm { $black } e as brancas, { $white }.
reversi-taken = A casa { $to } está ocupada.
reversi-turns-nothing = Uma peça em { $to } não viraria nenhuma outra.
reversi-one-cell = Neste jogo, uma jogada é uma só casa, como f5.
reversi-not-a-cell = “{ $text }” não é uma casa. Digite uma de a1 a h8.
reversi-no-pass = Você não pode passar a vez enquanto tiver uma jogada.
reversi-import-help = No Reversi, também serve uma lista de jogadas como f5d6c3.
