tic-name = Jogo da velha
tic-rules-move = O X começa. Cada um, na sua vez, marca uma casa vazia. Vence quem primeiro formar uma linha do tamanho necessário na horizontal, na vertical ou na diagonal. Se o tabuleiro encher sem nenhuma linha, dá empate.

tic-preset-classic = Clássico 3×3
tic-preset-four = Quatro em 7×7
tic-width = Largura
tic-height = Altura
tic-line = Linha para vencer
tic-bad-width = A largura deve ser um número inteiro de { $least } a { $most }.
tic-bad-height = A altura deve ser um número inteiro de { $least } a { $most }.
tic-bad-line = Neste tabuleiro, o tamanho da linha para vencer deve ser um número inteiro de { $least } a { $most }. A linha não pode ser maior que o tabuleiro.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-x-marked = X marcou { $to }.
tic-o-marked = O marcou { $to }.
tic-taken = Essa jogada não é válida: a casa está ocupada.
tic-one-cell = Neste jogo, uma jogada é uma só casa, como b2.
