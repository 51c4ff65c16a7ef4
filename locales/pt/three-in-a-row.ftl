three-name = Trilha de três
three-blurb = Deslize suas três peças e alinhe-as antes do adversário.
three-rules-move = As azuis começam. Na sua vez, deslize uma das suas três peças para uma casa vizinha vazia, na horizontal, na vertical ou na diagonal.
three-rules-win = Vence quem alinhar as três peças em uma fileira, coluna ou diagonal, inclusive na própria fileira inicial. Se a mesma posição ocorrer três vezes, dá empate.
three-goal = Alinhe suas três peças.

three-cell-blue = { $cell }, peça azul
three-cell-red = { $cell }, peça vermelha

three-prompt-start = Escolha uma das suas peças e depois uma casa vizinha.
three-prompt-target = Escolha a casa para onde ela deve ir.
three-blue-moved = As azuis jogaram de { $from } para { $to }.
three-red-moved = As vermelhas jogaram de { $from } para { $to }.
three-repeated = A mesma posição ocorreu três vezes.
three-won = Três em linha.
three-you-blue = Você joga com as azuis.
three-you-red = Você joga com as vermelhas.
three-illegal = Essa jogada não é válida: a peça só pode ir para uma casa vizinha vazia.
