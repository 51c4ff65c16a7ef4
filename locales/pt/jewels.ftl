jewels-name = Joias
jewels-blurb = Troque joias, forme linhas de três e provoque cascatas.
jewels-rules-move = Troque duas joias vizinhas para formar uma linha de três ou mais iguais. A linha desaparece, as joias de cima caem e entram outras novas.
jewels-rules-points = Uma linha de três vale 300 pontos; de quatro, 800; e de cinco, 2000. As linhas que se formam com a queda das joias também pontuam.
jewels-rules-modes = No modo Tranquilo, você tem 30 jogadas. No Diário, todos recebem o mesmo tabuleiro durante um dia, e a sua primeira tentativa conta para os recordes. No Cronometrado, alcance a pontuação de cada nível antes que o tempo acabe.

jewels-mode = Modo
jewels-relaxed = Tranquilo
jewels-daily = Diário
jewels-timed = Cronometrado
jewels-daily-of = Diário, { $day }
jewels-seed = Semente (opcional)
jewels-bad-mode = “{ $text }” não é um modo. Os modos são relaxed, daily e timed.
jewels-bad-seed = “{ $text }” não é uma semente. Uma semente é um número inteiro de 0 a 18446744073709551615.
jewels-no-seed = Este registro não tem semente. A semente fica oculta até a partida terminar e, no modo Diário, até o dia terminar.
jewels-daily-fixed = O tabuleiro diário é igual para todos, por isso não aceita semente, posição nem jogadas.
jewels-ready-line = Essa posição já tem uma linha de três.

jewels-score = Pontuação
jewels-moves-left = Jogadas restantes
jewels-level = Nível
jewels-next-level = Próximo nível aos
jewels-chart = Pontuação ao longo da partida

jewels-cell-1 = { $cell }, quadrado vermelho
jewels-cell-2 = { $cell }, pentágono verde
jewels-cell-3 = { $cell }, diamante azul
jewels-cell-4 = { $cell }, losango amarelo
jewels-cell-5 = { $cell }, triângulo roxo
jewels-cell-6 = { $cell }, hexágono laranja
jewels-cell-7 = { $cell }, círculo branco

jewels-swapped =
    { PLURAL($points) ->
        [one] Troca de { $from } com { $to }: { $points } ponto.
        [many] Troca de { $from } com { $to }: { $points } de pontos.
       *[other] Troca de { $from } com { $to }: { $points } pontos.
    }
jewels-dealt-anew = Não havia mais trocas possíveis, por isso um novo tabuleiro foi sorteado.
jewels-new-level = Nível { $level }!
jewels-no-line = Essa jogada não é válida: a troca não forma nenhuma linha de três.
jewels-not-neighbours = Essa jogada não é válida: só é possível trocar joias que se tocam por um lado.
