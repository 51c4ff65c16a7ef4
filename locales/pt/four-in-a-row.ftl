four-name = Quatro em linha
four-blurb = Solte suas peças e alinhe quatro antes do adversário.
four-rules-move = As vermelhas começam. Na sua vez, solte uma peça em uma coluna. Ela cai até a casa vazia mais baixa. Pelo teclado, vá até o tabuleiro e pressione a letra ou o número de uma coluna para jogar nela.
four-rules-win = Vence quem alinhar quatro peças na horizontal, na vertical ou na diagonal. Se o tabuleiro encher sem nenhuma linha, dá empate.
four-goal = Alinhe quatro das suas peças.

four-cell-red = { $cell }, peça vermelha
four-cell-yellow = { $cell }, peça amarela

four-you-red = Você joga com as vermelhas, as peças com um anel.
four-you-yellow = Você joga com as amarelas, as peças com uma estrela.
four-prompt-start = Escolha uma coluna.
four-red-dropped = Peça vermelha em { $to }.
four-yellow-dropped = Peça amarela em { $to }.
four-won = Quatro em linha.
four-full = O tabuleiro está cheio.
four-full-column = Essa coluna está cheia. Escolha outra.
four-taken = A casa { $from } está ocupada. A próxima peça dessa coluna cai em { $to }.
four-floating = Uma peça não pode flutuar em { $from }. Ela cairia até { $to }.
four-one-column = Neste jogo, uma jogada é uma só coluna, como d ou 4.
four-not-a-column = “{ $text }” não é uma coluna. Digite uma letra de a até g, ou um número de 1 a 7.
four-position-floating = A peça em { $to } está flutuando: a casa abaixo dela está vazia.
four-import-help = No Quatro em linha, também servem os números das colunas, como 4453.
