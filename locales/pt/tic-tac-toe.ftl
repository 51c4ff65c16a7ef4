tic-name = Jogo da velha
tic-blurb = X contra O, do clássico jogo da velha (ou do galo) ao Gomoku.
tic-rules-move = O X começa. Cada um, na sua vez, marca uma casa vazia. Vence quem primeiro formar uma linha do tamanho necessário na horizontal, na vertical ou na diagonal. Se o tabuleiro encher sem nenhuma linha, dá empate.
tic-rules-sizes = O jogo clássico pede três em linha. O Gomoku é jogado em 15×15 e pede cinco ou mais. Você pode escolher qualquer tabuleiro até 19×19.

tic-preset-classic = Clássico 3×3
tic-preset-four = Quatro em 7×7
tic-preset-gomoku = Gomoku
tic-width = Largura
tic-height = Altura
tic-line = Linha para vencer
tic-bad-width = A largura deve ser um número inteiro de { $least } a { $most }.
tic-bad-height = A altura deve ser um número inteiro de { $least } a { $most }.
tic-bad-line = Neste tabuleiro, o tamanho da linha para vencer deve ser um número inteiro de { $least } a { $most }. A linha não pode ser maior que o tabuleiro.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-prompt-start = Clique em uma casa vazia. Uma linha de { $count } vence.
tic-x-marked = X marcou { $to }.
tic-o-marked = O marcou { $to }.
tic-taken = Essa jogada não é válida: a casa está ocupada.
tic-one-cell = Neste jogo, uma jogada é uma só casa, como b2.
