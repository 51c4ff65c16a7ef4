jewels-name = Joias
jewels-blurb = Troque joias, forme linhas de três e provoque cascatas.
jewels-rules-move = Troque duas joias vizinhas para formar uma linha de três ou mais iguais. A linha desaparece, as joias de cima caem e entram outras novas.
jewels-rules-points = Uma linha de três vale 300 pontos; de quatro, 800; e de cinco, 2.000. As linhas que se formam com a queda das joias também pontuam.
jewels-rules-modes = No modo Tranquilo, você tem 30 jogadas. No Diário, todos recebem o mesmo tabuleiro durante um dia, e a sua primeira tentativa conta para os recordes. No Cronometrado, alcance a pontuação de cada nível antes que o tempo acabe.
jewels-rules-flame = Quatro em linha criam uma chama, que leva junto as oito vizinhas.
jewels-rules-star = Linhas que se cruzam criam uma estrela, que varre a fileira e a coluna em que está.
jewels-rules-prism = Cinco em linha criam um prisma. Troque-o com uma joia para eliminar todas as do mesmo tipo. Cada etapa de uma cascata dobra os pontos, até multiplicá-los por oito.
jewels-goal = Forme linhas de três ou mais joias iguais.

jewels-mode = Modo
jewels-relaxed = Tranquilo
jewels-daily = Diário
jewels-timed = Cronometrado
jewels-daily-of = Diário, { $day }
jewels-gems = Joias
jewels-power = Com poderes
jewels-plain = Sem poderes
jewels-power-relaxed = Tranquilo, com poderes
jewels-power-daily = Diário, com poderes
jewels-power-timed = Cronometrado, com poderes
jewels-power-daily-of = Diário com poderes, { $day }
jewels-bad-gems = “{ $text }” não é um tipo de joia. Escolha plain ou power.
jewels-needs-power = “{ $text }” é uma joia com poder e exige o jogo com poderes (gems=power).
jewels-future-day = O tabuleiro de { $day } ainda não foi sorteado.
jewels-seed = Semente (opcional)
jewels-bad-mode = “{ $text }” não é um modo. Os modos são relaxed, daily e timed.
jewels-bad-seed = “{ $text }” não é uma semente. Uma semente é um número inteiro de 0 a 18446744073709551615.
jewels-no-seed = Este registro não tem semente. A semente fica oculta até a partida terminar e, no modo Diário, até o dia terminar.
jewels-daily-fixed = O tabuleiro diário é igual para todos, por isso não aceita semente, posição nem jogadas.
jewels-ready-line = Essa posição já tem uma linha de três.

jewels-score = Pontuação
jewels-moves-left = Jogadas restantes
jewels-level = Nível
jewels-next-level = Meta
jewels-chart = Pontuação ao longo da partida

jewels-cell-1 = { $cell }, quadrado vermelho
jewels-cell-2 = { $cell }, pentágono verde
jewels-cell-3 = { $cell }, diamante azul
jewels-cell-4 = { $cell }, losango amarelo
jewels-cell-5 = { $cell }, triângulo roxo
jewels-cell-6 = { $cell }, hexágono laranja
jewels-cell-7 = { $cell }, círculo branco
jewels-flame-1 = { $cell }, chama vermelha
jewels-flame-2 = { $cell }, chama verde
jewels-flame-3 = { $cell }, chama azul
jewels-flame-4 = { $cell }, chama amarela
jewels-flame-5 = { $cell }, chama roxa
jewels-flame-6 = { $cell }, chama laranja
jewels-flame-7 = { $cell }, chama branca
jewels-star-1 = { $cell }, estrela vermelha
jewels-star-2 = { $cell }, estrela verde
jewels-star-3 = { $cell }, estrela azul
jewels-star-4 = { $cell }, estrela amarela
jewels-star-5 = { $cell }, estrela roxa
jewels-star-6 = { $cell }, estrela laranja
jewels-star-7 = { $cell }, estrela branca
jewels-prism = { $cell }, prisma

jewels-prompt-start = Deslize uma joia ou escolha duas vizinhas.
jewels-prompt-timed = Deslize uma joia ou escolha duas vizinhas. O tempo começa a contar na sua primeira jogada.
jewels-prompt-target = Escolha uma joia vizinha para fazer a troca.
jewels-swapped =
    { PLURAL($points) ->
        [one] Troca de { $from } com { $to }: { $points } ponto.
        [many] Troca de { $from } com { $to }: { $points } de pontos.
       *[other] Troca de { $from } com { $to }: { $points } pontos.
    }
jewels-dealt-anew = Não havia mais trocas possíveis, por isso um novo tabuleiro foi sorteado.
jewels-made-flame = Uma chama!
jewels-made-star = Uma estrela!
jewels-made-prism = Um prisma!
jewels-new-level = Nível { $level }!
jewels-no-line = Essa jogada não é válida: a troca não forma nenhuma linha de três.
jewels-not-neighbours = Essa jogada não é válida: só é possível trocar joias que se tocam por um lado.
