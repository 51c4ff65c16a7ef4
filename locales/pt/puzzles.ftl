puzzles-title = Problemas
puzzles-today = Problemas de hoje
puzzles-all = Todos os problemas
puzzles-solve = Resolver
puzzles-done = Resolvido
puzzles-daily = Um novo por dia, em cinco jogos
puzzles-streak-help = Resolva qualquer um destes a cada dia para manter a sequência.
puzzles-progress = Resolvidos: { $number } de { $total }
puzzles-length =
    { PLURAL($count) ->
        [one] Vença em { $count } jogada
        [many] Vença em { $count } de jogadas
       *[other] Vença em { $count } jogadas
    }
puzzles-none = Não há problemas para esse jogo ou essa regra.
puzzles-bad-length = Um problema é vencido em { $least } a { $most } jogadas.
puzzle-number = Problema { $number }
puzzle-goal =
    { PLURAL($count) ->
        [one] Vença em { $count } jogada.
        [many] Vença em { $count } de jogadas.
       *[other] Vença em { $count } jogadas.
    }
puzzle-your-move = Sua vez.
puzzle-right = Isso mesmo.
puzzle-wrong = Não é essa.
puzzle-solved = Resolvido!
puzzle-moves-left =
    { PLURAL($count) ->
        [one] Você tem mais { $count } jogada.
        [many] Você tem mais { $count } de jogadas.
       *[other] Você tem mais { $count } jogadas.
    }
puzzle-lost = Assim você perde a partida.
puzzle-refuted = Depois dessa resposta, não dá mais para vencer a tempo.
puzzle-not-won = Sua jogada tinha que vencer a partida, e não venceu.
puzzle-clue = Olhe para { $cells }. Outra dica mostra a jogada.
puzzle-skip = Pular
puzzle-next = Próximo problema
puzzle-restart = Recomeçar

puzzles-set = Passar dez problemas
puzzles-set-help = Cada participante os encontra na página da sala. Você vê quem resolveu o quê, e em quantas tentativas.
puzzles-set-replaces = Uma lista nova encerra a que está aberta.
puzzles-difficulty = Dificuldade
puzzles-results = Quem resolveu o quê
puzzles-end = Encerrar esta lista
puzzles-ended = Esta lista foi encerrada.
puzzles-sets = Todas as listas
puzzles-no-such-set = Esta sala não tem nenhuma lista de problemas com o número { $number }.
puzzles-member = Participante
puzzles-key = ✓2: resolvido na segunda tentativa. ✗3: três tentativas erradas até agora. *: uma dica foi usada.
puzzle-untried = Sem tentativas.
puzzle-solved-in =
    { PLURAL($count) ->
        [one] Resolvido em { $count } tentativa.
        [many] Resolvido em { $count } de tentativas.
       *[other] Resolvido em { $count } tentativas.
    }
puzzle-failed =
    { PLURAL($count) ->
        [one] Não resolvido depois de { $count } tentativa.
        [many] Não resolvido depois de { $count } de tentativas.
       *[other] Não resolvido depois de { $count } tentativas.
    }
puzzle-had-hint = Uma dica foi usada.
