rooms-title = Salas
rooms-help = Uma sala é um único link para sua turma, seu clube ou sua família. Para entrar, basta um nome. Lá você vê quem está presente, senta para jogar ou disputa um torneio.
rooms-name = Nome da sala (opcional)
rooms-open = Criar uma sala
rooms-yours = Suas salas
room-untitled = Nossa sala
room-back = Voltar à sala

room-welcome = Digite seu nome para entrar nesta sala.
room-host-joins = Você organiza esta sala. Entre se também quiser jogar.
room-your-name = Seu nome
room-invite = Convidar pessoas
room-link = Link para esta sala
room-projector = Mostrar em um projetor
room-scan = Escaneie o QR code para entrar.
room-been-here = Já esteve aqui?
room-tap-name = Toque no seu nome.
room-new-here = Primeira vez aqui?
room-i-am-host = Eu organizo a sala
room-host = Organizador
room-not-you = Não é você?
room-removed = Quem organiza removeu você desta sala.
room-another-name = Não é você? Então entre com outro nome.
room-private-link = Seu link privado. Quem o tiver pode agir em seu nome nesta sala, então não compartilhe.

room-everyone = Mostrar todos
room-here = Presentes: { $number } de { $total }
room-on-break = Em pausa
room-has-left = Ex-participante
room-your-game = Sua partida está pronta
room-invited = Você tem um convite para jogar
room-tables = Mesas
room-sit-down = Sentar
room-watch = Assistir
room-go = Ir para a mesa
room-to-forms = Começar uma partida ou mudar algo
room-open-table = Abrir uma mesa
room-game = Jogo
room-for-anyone = Abrir para qualquer pessoa
room-for-one = Para jogar com alguém específico, clique no nome da pessoa.
room-play-together = Jogar juntos
room-results = Resultados
room-beat = { $game }: { $name } venceu { $names }.
room-won = { $game }: { $name } venceu.
room-drew = { $game }: empate entre { $names }.
room-played = { $game }: partida de { $names }.
room-scored =
    { PLURAL($count) ->
        [one] { $game }: { $count } ponto para { $names }.
        [many] { $game }: { $count } de pontos para { $names }.
       *[other] { $game }: { $count } pontos para { $names }.
    }
room-neither-came = { $game }: { $names } não compareceram.
room-rivalries = Quem venceu quem?
room-take-break = Fazer uma pausa
room-sitting-out = Você está em pausa e não recebe novas partidas.
room-come-back = Voltei
room-leave = Sair desta sala
room-leave-confirm = Sair e apagar meu nome

room-restore = Devolver o acesso a esta pessoa
room-restore-help = Abra este link privado no dispositivo da pessoa. Quem o tiver pode agir em nome dela.
room-remove = Remover da sala
room-newcomers = Novos participantes
room-close = Fechar a sala para novos participantes
room-reopen = Voltar a aceitar participantes
room-delete = Apagar esta sala
room-delete-warning = Isto apaga a sala, com todas as partidas e resultados, para todo mundo. Não é possível desfazer.

room-closed = Esta sala está fechada para novos participantes.
room-full = Esta sala está cheia. O máximo de participantes é { $count }.
room-needs-name = Digite um nome.
room-name-taken = Alguém aqui já tem esse nome, ou um que parece igual. Acrescente uma letra ou um número.
room-name-is-a-members = Alguém aqui já tem esse nome, ou um que parece igual. Se for você, toque nas suas quatro figuras.
room-name-is-the-hosts = Quem organiza tem esse nome, ou um que parece igual. Se for você, escolha “{ room-i-am-host }”.
room-host-only = Só quem organiza a sala pode fazer isso.
room-members-only = Entre na sala primeiro.
room-no-such-member = Essa pessoa não está nesta sala.
room-no-space = Não cabem mais partidas nesta sala. Crie uma sala nova.

tournament-title = Torneio
tournament-format = Formato
tournament-arena = Arena
tournament-round-robin = Todos contra todos
tournament-same-board = Mesmo tabuleiro para todos
tournament-minutes = Duração em minutos
tournament-under-way = O torneio está em andamento.
tournament-pairing = Procurando sua próxima partida. Fique nesta página.
tournament-last-games = Esperando as últimas partidas terminarem.
tournament-over = O torneio terminou.
tournament-played = Partidas
tournament-points = Pontos
tournament-tiebreak = Desempate
tournament-tiebreak-help = Em caso de empate em pontos, decide o número entre parênteses: a soma dos pontos dos adversários vencidos.
tournament-download = Baixar a classificação como planilha
tournament-finish = Encerrar o torneio agora
tournament-finish-confirm = Encerrar. As partidas em andamento não vão contar.
tournament-none = Ainda não houve nenhum torneio nesta sala.
tournament-running = Ainda há um torneio em andamento.
tournament-sealed = Você poderá assistir às outras partidas quando terminar a sua tentativa.
tournament-bad-minutes = A duração deve ser de 0.1 a 240 minutos.
tournament-needs-solo = “{ tournament-same-board }” exige um jogo individual, como Joias.
tournament-needs-two-seats = Este formato exige um jogo para dois.
