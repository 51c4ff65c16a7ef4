address-title = Venha jogar!
address-help = Escaneie o código ou digite este endereço no navegador:
address-same-network = Todos os dispositivos precisam estar na mesma rede, como o mesmo Wi-Fi.
address-no-network = Este computador não está em nenhuma rede, por isso nenhum outro dispositivo consegue entrar. Conecte-o e atualize esta página.
address-changed = O endereço mudou. Os links e QR codes com { $address } não funcionam mais. Para voltar a uma sala, digite o código dela no novo endereço.

about-title = Sobre este site
about-stores = O que este site guarda
about-cookies = Não existe conta. Os cookies do seu navegador guardam um número aleatório pelo qual o site reconhece você, além do seu nome, do idioma e das suas configurações.
about-stored = O site guarda os nomes que você digita, suas jogadas e o horário delas, suas pontuações, suas salas, os problemas que resolveu e quando você esteve aqui pela última vez.
about-seen = Os recordes são públicos. Qualquer pessoa com o link de uma mesa ou sala pode ver os nomes e as partidas de lá. Quem administra o site pode ver e apagar tudo.
about-no-tracking = Não há anúncios nem rastreadores. Seu endereço de rede é usado para limitar abusos e não é guardado com as suas partidas.
about-alerts = Se você ativar as notificações, o site guarda para onde enviá-las, e elas passam criptografadas pelo serviço do fabricante do seu navegador.
about-kept = As partidas e as salas ficam guardadas até que alguém as apague.
about-kept-days =
    { PLURAL($count) ->
        [one] As partidas e as salas são apagadas depois de { $count } dia sem alterações.
        [many] As partidas e as salas são apagadas depois de { $count } de dias sem alterações.
       *[other] As partidas e as salas são apagadas depois de { $count } dias sem alterações.
    }
about-deleting = Você pode apagar suas partidas e seu nome em “{ role-you }”. Eles continuam nos backups feitos antes disso.
about-backups =
    { PLURAL($count) ->
        [one] É feito um backup a cada dia em que o site funciona, e só { $count } fica guardado, o último.
        [many] É feito um backup a cada dia em que o site funciona, e os { $count } últimos ficam guardados.
       *[other] É feito um backup a cada dia em que o site funciona, e os { $count } últimos ficam guardados.
    }

owner-title = Administração
owner-only = Esta página é para quem administra o site. Para abri-la, clique duas vezes no arquivo “Start Parlour” ou execute “parlour owner-link”.
owner-link-ended = Esse link para a página de administração não funciona mais. Para obter outro, clique duas vezes no arquivo “Start Parlour” ou execute “parlour owner-link”.
owner-overview = Resumo
owner-address = Endereço do site
owner-show-address = Mostrar o endereço
owner-show-help = Essa página tem um QR code grande e pode ser projetada sem risco.
owner-unreachable = Não abre em outros dispositivos?
owner-unreachable-help = Libere o Parlour no firewall deste computador. Algumas redes para visitantes isolam os dispositivos uns dos outros; o ponto de acesso de um celular não faz isso.
owner-network = Ou use outra rede deste computador
owner-network-virtual = virtual
owner-network-gone = Este computador não está nessa rede agora.
owner-browsers = Jogadores nos últimos cinco minutos: { $count }
owner-stored = Dados guardados
owner-size = Tamanho
owner-version = Versão
owner-kilobytes = { $count } KB
owner-megabytes = { $count } MB
owner-backups = Backups
owner-backup-last = Último backup: { $time } ({ $size })
owner-backup-none = Ainda não foi feito nenhum backup.
owner-backup-folder =
    { PLURAL($count) ->
        [one] É feito um backup por dia, e só { $count } fica guardado, o último, em { $folder }
        [many] É feito um backup por dia, e os { $count } últimos ficam guardados em { $folder }
       *[other] É feito um backup por dia, e os { $count } últimos ficam guardados em { $folder }
    }
owner-backup-off = Não são feitos backups diários. Para ativá-los, inicie o Parlour com { $flag } e uma pasta.
owner-backup-postgres = Os dados deste site estão no PostgreSQL. Faça o backup com o pg_dump.
owner-backup-failed = O backup de { $time } falhou. Confira se é possível gravar na pasta dele e se há espaço no disco. Mensagem do sistema: { $reason }
owner-backup-again = Tentar de novo agora
owner-download = Baixar um backup
owner-download-help = Ele contém todos os nomes e partidas e dá acesso a todas as salas, então guarde-o em um lugar seguro.
owner-sign-out = Desconectar desta página
owner-sign-out-help = Qualquer pessoa que usar este navegador pode abrir esta página, até você se desconectar.

owner-find-room = Nome, código ou link de uma sala
owner-find-table = Nome de um jogador, ou código ou link de uma mesa
owner-search = Buscar
owner-nothing = Nada foi encontrado.
owner-none = Ainda não há nada aqui.
owner-newest = Voltar ao início
owner-older = Anteriores
owner-its-room = Ver a sala
owner-host-back = Devolver o acesso a quem organiza
owner-host-here = Organizar a sala neste navegador
owner-table-warning = Isto apaga a mesa para todos que jogam nela. Em um torneio, a partida não vai contar. Não é possível desfazer.
owner-score-delete = Apagar esta pontuação
owner-score-warning = Isto tira a pontuação dos recordes e apaga o nome que está nela. Não é possível desfazer.
owner-room-deleted = A sala foi apagada.
owner-table-deleted = A mesa foi apagada.
owner-score-deleted = A pontuação foi apagada.
