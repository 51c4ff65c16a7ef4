checkers-name = Damas chinesas
checkers-blurb = Atravesse a estrela saltando com suas bolinhas. De dois a seis jogadores.
checkers-rules-goal = Leve suas dez bolinhas até a chegada: a ponta oposta, pintada com a sua cor.
checkers-rules-move = Uma jogada é um passo para uma casa vazia ou uma sequência de saltos. Cada salto passa por cima de uma bolinha vizinha, de qualquer cor, e cai na casa vazia logo atrás dela. Não há capturas.
checkers-rules-any-move = Uma jogada é um passo para uma casa vazia ou uma sequência de saltos. Não há capturas.
checkers-rules-home = Você termina quando essa ponta está cheia e pelo menos cinco das bolinhas nela são suas. Quem termina primeiro vence, e os outros continuam disputando as demais colocações.
checkers-rules-long = Com saltos longos, uma bolinha pode passar por cima de outra que esteja em linha a qualquer distância, e cai à mesma distância atrás dela. As casas do caminho devem estar vazias.
checkers-goal = Leve todas as suas bolinhas até a ponta oposta.

checkers-players = Número de jogadores
checkers-for-2 = 2 jogadores
checkers-for-3 = 3 jogadores
checkers-for-4 = 4 jogadores
checkers-for-5 = 5 jogadores
checkers-for-6 = 6 jogadores
checkers-hops = Saltos
checkers-short-hops = Saltos curtos
checkers-long-hops = Saltos longos
checkers-bad-hops = “{ $text }” não é um tipo de salto. Escolha short ou long.
checkers-variant =
    { PLURAL($count) ->
        [one] { $count } jogador
        [many] { $count } de jogadores
       *[other] { $count } jogadores
    }
checkers-variant-long =
    { PLURAL($count) ->
        [one] { $count } jogador, saltos longos
        [many] { $count } de jogadores, saltos longos
       *[other] { $count } jogadores, saltos longos
    }
checkers-bad-players = O número de jogadores deve ser de { $least } a { $most }.
checkers-chart = Passos até a chegada ao longo da partida

checkers-cell-1 = { $cell }, bolinha azul
checkers-cell-2 = { $cell }, bolinha vermelha
checkers-cell-3 = { $cell }, bolinha verde
checkers-cell-4 = { $cell }, bolinha amarela
checkers-cell-5 = { $cell }, bolinha roxa
checkers-cell-6 = { $cell }, bolinha preta

checkers-heading-top = Rumo à ponta superior, { $count } de 10 na chegada.
checkers-heading-top-right = Rumo à ponta superior direita, { $count } de 10 na chegada.
checkers-heading-bottom-right = Rumo à ponta inferior direita, { $count } de 10 na chegada.
checkers-heading-bottom = Rumo à ponta inferior, { $count } de 10 na chegada.
checkers-heading-bottom-left = Rumo à ponta inferior esquerda, { $count } de 10 na chegada.
checkers-heading-top-left = Rumo à ponta superior esquerda, { $count } de 10 na chegada.

checkers-prompt-start = Escolha uma das suas bolinhas para ver aonde ela pode ir.
checkers-prompt-target = Escolha onde a bolinha deve parar.
checkers-moved-1 = As azuis jogaram de { $from } para { $to }.
checkers-moved-2 = As vermelhas jogaram de { $from } para { $to }.
checkers-moved-3 = As verdes jogaram de { $from } para { $to }.
checkers-moved-4 = As amarelas jogaram de { $from } para { $to }.
checkers-moved-5 = As roxas jogaram de { $from } para { $to }.
checkers-moved-6 = As pretas jogaram de { $from } para { $to }.
checkers-you-1 = Você joga com as azuis.
checkers-you-2 = Você joga com as vermelhas.
checkers-you-3 = Você joga com as verdes.
checkers-you-4 = Você joga com as amarelas.
checkers-you-5 = Você joga com as roxas.
checkers-you-6 = Você joga com as pretas.
checkers-placed = Chegada completa: { $number }º lugar para { $name }.
checkers-won = Vence quem preenche primeiro a ponta oposta.
checkers-illegal = Essa jogada não é válida: a bolinha não consegue chegar a essa casa.
checkers-parked =
    { PLURAL($count) ->
        [one] Uma bolinha adversária, marcada com um anel, completou a ponta de { $name }.
        [many] { $count } de bolinhas adversárias, marcadas com um anel, completaram a ponta de { $name }.
       *[other] { $count } bolinhas adversárias, marcadas com um anel, completaram a ponta de { $name }.
    }
checkers-move-limit = O limite de jogadas foi atingido, por isso as colocações seguem a distância até a chegada.
