tic-name = Jogo da velha
tic-blurb = X contra O, de três em linha até cinco em um tabuleiro grande.
tic-rules-move = O X começa. Cada um, na sua vez, marca uma casa vazia. Vence quem primeiro formar uma linha do tamanho necessário na horizontal, na vertical ou na diagonal. Se o tabuleiro encher sem nenhuma linha, dá empate.
tic-rules-sizes = No jogo clássico, é preciso alinhar três. Você pode escolher qualquer tabuleiro de até 19×19 e uma linha de até seis.
tic-goal = Faça { $count } em linha.
tic-variant = { $size }, { $count } em linha

tic-preset-classic = Clássico 3×3
tic-preset-four = Quatro em 7×7
tic-preset-five = Cinco em 15×15
tic-preset-other = Outro tamanho
tic-width = Largura
tic-height = Altura
tic-line = Linha para vencer
tic-bad-width = A largura deve ser um número inteiro de { $least } a { $most }.
tic-bad-height = A altura deve ser um número inteiro de { $least } a { $most }.
tic-bad-line-length = A linha para vencer deve ser um número inteiro de { $least } a { $most }.
tic-line-too-long = Uma linha de { $count } não cabe em um tabuleiro de { $size }. Escolha uma linha mais curta ou um tabuleiro maior.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-prompt-start = Escolha uma casa vazia.
tic-x-marked = X em { $to }.
tic-o-marked = O em { $to }.
tic-you-x = Você joga com o X.
tic-you-o = Você joga com o O.
tic-won = { $count } em linha.
tic-full = O tabuleiro está cheio.
tic-taken = Essa jogada não é válida: a casa está ocupada.
tic-one-cell = Neste jogo, uma jogada é uma só casa, como b2.
