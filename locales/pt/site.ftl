# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Português
site-tagline = Jogos clássicos
site-description = Jogue solo, contra o computador ou com amigos por link. Sem conta, sem anúncios, sem instalar nada.
site-games = Jogos
site-skip = Ir para o conteúdo
language-label = Idioma
language-current = Idioma: { $name }
two-sentences = { $first } { $second }
list-separator = {", "}
language-automatic = O do meu navegador

home-tables = Suas partidas
home-waiting =
    { PLURAL($count) ->
        [one] É a sua vez em { $count } partida
        [many] É a sua vez em { $count } de partidas
       *[other] É a sua vez em { $count } partidas
    }
home-your-move = Sua vez
home-answer = Responda
home-in-play = Em andamento
home-finished = Terminada
home-won = Vitória
home-lost = Derrota
home-drawn = Empate
home-damaged = Mesa danificada
home-against = Contra { $names }
home-against-computer = Contra o computador ({ $level })
home-among = { $names }
home-newer = Partidas mais recentes
home-moves =
    { PLURAL($count) ->
        [one] { $count } jogada
        [many] { $count } de jogadas
       *[other] { $count } jogadas
    }
home-points =
    { PLURAL($count) ->
        [one] { $count } ponto
        [many] { $count } de pontos
       *[other] { $count } pontos
    }
home-more = Partidas mais antigas
home-all-waiting = Mostrar todas
home-invited = Seu convite está esperando um amigo.
home-today = Desafios de hoje
tables-all = Todos
tables-none = Ainda não há partidas aqui. Uma partida aparece a partir da primeira jogada, ou assim que um amigo entra nela.
home-find = Tenho um código
home-find-label = Código de uma mesa ou sala
home-find-go = Abrir
forget-title = Apagar minhas partidas e meu nome
forget-warning = Isto vale para o que você fez neste navegador. Suas partidas, seus recordes e as salas que você organiza são apagados para sempre. Onde jogou com outras pessoas, você deixa o seu lugar e o seu nome é apagado.
forget-confirm = Apagar tudo
forget-done = Tudo o que era deste navegador foi apagado.
forget-all-devices = Isto vale também para os seus outros dispositivos, que serão desconectados.
forget-done-but-own = Tudo o que era seu foi apagado. Este navegador voltou a ter as partidas que tinha antes de usar o seu link.
forget-signed-out = Você tinha entrado em uma sala. Agora a sessão foi encerrada, e seu nome e suas partidas continuam lá.
forget-done-but-lent = Tudo o que foi criado neste navegador foi apagado. As partidas e salas que você abriu aqui por um link privado continuam existindo, com o nome que você já tinha nelas, porque pertencem ao navegador de onde veio o link. O mesmo vale para uma partida que você ainda esteja jogando com alguém. Você pode apagá-las por lá.

player-default = Jogador { $number }
player-computer = Computador
player-computer-numbered = Robô { $number }
player-told-apart = Jogador { $number } ({ $name })
role-you = Você
role-open = Lugar livre
role-stand-in = Computador assumiu
role-reopened = Lugar liberado
role-helped = O computador fez jogadas
presence-here = Presente
presence-away = Ausente
seats-label = Jogadores
seats-to-move = Joga agora
seats-wins =
    { PLURAL($count) ->
        [one] { $count } vitória
        [many] { $count } de vitórias
       *[other] { $count } vitórias
    }
seats-draws =
    { PLURAL($count) ->
        [one] { $count } empate
        [many] { $count } de empates
       *[other] { $count } empates
    }
seats-place = { $number }º lugar

board-label = Tabuleiro
board-skip = Pular o tabuleiro
board-columns = Colunas
board-turn = Girar o tabuleiro
board-keys = Percorra o tabuleiro com as setas do teclado e pressione Enter para escolher.
column-open = Soltar em { $cell }
column-full = { $cell }, coluna cheia
cell-empty = { $cell }, vazia
cell-selected = { $cell }, casa selecionada
cell-reachable = { $cell }, destino possível
cell-hinted = { $cell }, casa sugerida
clock-left = Tempo restante
clock-low = Restam menos de dez segundos.
clock-none = Sem relógio
clock-custom = Outro ritmo de jogo
clock-other = Outro
clock-help = Ritmo: minutos + segundos de acréscimo por jogada
clock-of = Ritmo { $clock }
clock-days-help = Ou jogue sem pressa: dias por jogada
clock-days =
    { PLURAL($count) ->
        [one] { $count } dia
        [many] { $count } de dias
       *[other] { $count } dias
    }
clock-days-a-move =
    { PLURAL($count) ->
        [one] { $count } dia por jogada
        [many] { $count } de dias por jogada
       *[other] { $count } dias por jogada
    }
clock-left-days = { $days } d
clock-left-days-hours = { $days } d { $hours } h
clock-left-hours = { $hours } h

status-your-move = { $name }: é a sua vez.
status-their-move = É a vez de { $name }.
status-thinking = { $name } está pensando…
status-open-seat = Esperando alguém entrar.
status-watching = Você está assistindo.
status-selected = A casa { $cell } está selecionada.
status-targets = Pode ir para { $cells }.
status-no-targets = Não pode se mover.
status-gauge = { $label }: { $count }.
status-wins = { $name } venceu!
status-draw = Deu empate.
status-resigned = { $name } desistiu.
status-out-of-time = O tempo acabou.
status-flagged-draw = O tempo de { $name } acabou, mas o outro lado não tem mais com o que vencer.
status-flagged = O tempo de { $name } acabou.
status-timed-out = O tempo de { $name } acabou, e o computador continua em seu lugar.
status-recorded = É o que diz o registro.
status-decided = Quem organiza decidiu o resultado desta partida.
status-first-move = Faça sua primeira jogada antes que o tempo acabe.
status-agreed = Empate de comum acordo.
status-absent = { $name } não fez a primeira jogada a tempo.
status-stopped = A partida foi cancelada.
status-final-score = Pontuação final: { $count }.
status-play-on = Os outros podem continuar disputando as demais colocações.
status-paused = A partida está em pausa.
status-start = Clique no tabuleiro para começar.
status-again = Clique em “{ action-again }” para começar outra partida.
status-next = Uma nova partida começou. Clique em “{ action-next }” para ir até ela.
status-next-early = Uma nova partida começou. Clique em “{ action-next }” para ir até ela.
status-joined = { $name } entrou.
status-reopened = O lugar de { $name } está livre de novo.
status-handed-over = Agora o computador joga por { $name }.
status-returned = { $name } voltou.
status-undone = A partida voltou a uma jogada anterior.
status-declined = { $name } recusou.
status-withdrawn = { $name } cancelou o pedido.
status-draw-lapsed = Essa jogada cancelou sua proposta de empate.
status-request-lapsed = Essa jogada cancelou seu pedido.
status-unseated = Removeram você desta mesa.
status-slow = O servidor está demorando a responder. Sua jogada está a caminho…
status-offline = Sem conexão. Tentando de novo…
status-offline-clocks = Se o servidor estiver fora do ar, este tempo volta para os relógios.
status-stop-refresh = Parar de atualizar esta página
status-refresh = Atualizar esta página
status-still = Esta página está parada, por isso você não vai ver o que os outros fazem.
status-follow = Manter atualizada
title-your-move = Sua vez · { $game }
title-invited = Venha jogar { $game }
title-invited-by = { $name } convida você para jogar { $game }

card-you-won = Você venceu!
card-own-place = Você ficou em { $number }º lugar.
card-stand-in-won = O computador terminou a partida por você, então a vitória é dele.
card-next-begun = A próxima partida já começou.
card-par = Pontuação do computador neste tabuleiro: { $count }.
card-stars =
    { PLURAL($count) ->
        [one] { $count } estrela de três
        [many] { $count } de estrelas de três
       *[other] { $count } estrelas de três
    }

ask-undo =
    { PLURAL($count) ->
        [one] { $name } pede para desfazer { $count } jogada.
        [many] { $name } pede para desfazer { $count } de jogadas.
       *[other] { $name } pede para desfazer { $count } jogadas.
    }
ask-play-on = { $name } pede para continuar jogando.
ask-draw = { $name } propõe empate.
ask-next = { $name } sugere uma nova partida: { $game }
ask-waiting = Falta a resposta de: { $names }

say-title = Dizer algo
say-good-game = Bom jogo
say-your-turn = Sua vez
say-well-played = Mandou bem
say-oops = Ops
say-said = { $name } diz: { $phrase }
say-too-often = Espere alguns segundos antes de dizer outra coisa.

hint-move = Tente { $move }.
hint-unranks = Com uma dica, esta partida deixa de contar para os recordes.
hint-anyway = Quero a dica mesmo assim
hint-win =
    { PLURAL($count) ->
        [one] Com jogo perfeito, você vence em { $count } jogada.
        [many] Com jogo perfeito, você vence em { $count } de jogadas.
       *[other] Com jogo perfeito, você vence em { $count } jogadas.
    }
hint-win-by =
    { PLURAL($count) ->
        [one] Com jogo perfeito, você vence por { $count } peça.
        [many] Com jogo perfeito, você vence por { $count } de peças.
       *[other] Com jogo perfeito, você vence por { $count } peças.
    }
hint-loss-by =
    { PLURAL($count) ->
        [one] Se o adversário não errar, você perde por { $count } peça.
        [many] Se o adversário não errar, você perde por { $count } de peças.
       *[other] Se o adversário não errar, você perde por { $count } peças.
    }
hint-draw = Com jogo perfeito, dá empate.
hint-loss =
    { PLURAL($count) ->
        [one] Se o adversário não errar, você perde em { $count } jogada.
        [many] Se o adversário não errar, você perde em { $count } de jogadas.
       *[other] Se o adversário não errar, você perde em { $count } jogadas.
    }

action-new = Nova partida
action-again = Jogar de novo
action-next = Próxima partida
action-undo = Desfazer
action-more = Mais
action-hint = Dica
action-draw = Propor empate
action-pause = Pausar
action-resume = Continuar
action-review = Revisão
action-full-size = Ampliar
action-type = Digitar jogada
action-play = Jogar
action-resign = Desistir
action-resign-confirm = Sim, desisto
action-leave = Sair da partida
action-leave-confirm = Deixar o computador jogar por mim
action-agree = Aceitar
action-decline = Recusar
action-withdraw = Cancelar meu pedido
action-join = Entrar
action-return = Retomar meu lugar
action-save = Salvar
action-copy = Copiar
action-copied = Copiado
action-share = Compartilhar
offer-join = Há um lugar à sua espera.
offer-join-next = Há um lugar à sua espera na próxima partida.
offer-return = O computador está jogando por você.
offer-away = { $name } está ausente há cinco minutos.
offer-waiting = Você pode esperar { $name } ou continuar sem essa pessoa.
offer-slow = { $name } está pensando há cinco minutos.
offer-moved = O convite passou para outra partida. Clique em “{ action-join }” para vê-la.
offer-reopen = Liberar o lugar
offer-hand-over = Passar o lugar ao computador
level-up = Você não para de vencer. Que tal o nível “{ $level }”?
level-down = Quer uma partida mais fácil, no nível “{ $level }”?
level-try = Experimentar

panel-who = Quem joga?
who-computer = O computador
who-friend = Um amigo, por link
who-here = Neste dispositivo
who-level = Nível do computador
who-mixed = Misto
who-starts = Quem começa?
who-starts-other = Meu adversário
remove-title = Remover { $name } da mesa
remove-confirm = Remover
prefer-sound = Som
prefer-numbers = Numerar jogadas
prefer-confirming = Tocar duas vezes no celular
prefer-muted = Ocultar frases
wish-me = Eu
wish-beginner = Iniciante
wish-easy = Fácil
wish-medium = Médio
wish-hard = Difícil
wish-friend = Amigo
panel-presets = Tipo de partida
seat-number = Lugar { $number }
name-label = Seu nome (opcional)
name-title = Nomes
setup-position = Posição inicial (opcional)
setup-start = Começar
setup-propose = Sugerir esta partida
setup-instead = Jogar este em vez de { $game }, pelo link que já enviei
setup-rare = Mais opções
invite-title = Envie este link a um amigo
invite-link = Link para esta mesa
invite-qr = QR code do link
invite-code = Ou clique em “{ home-find }” na página inicial e digite:
invite-loopback = Este link só funciona neste computador. Para abrir o Parlour à sua rede local, inicie-o com { $command }
invite-local = Este link só funciona nesta rede.
share-title = Compartilhar e salvar
share-watch = Qualquer pessoa com este link pode assistir
share-watch-or-join = Qualquer pessoa com este link pode assistir ou ocupar o lugar livre
share-steps = Ver jogada a jogada
share-record = Baixar a partida
seat-link-title = Continuar em outro dispositivo
seat-link-label = O link privado do seu lugar. Quem o tiver pode jogar em seu nome, então não compartilhe.
embed-title = Incorporar este jogo ao seu site
embed-label = Cole este código na sua página
delete-title = Apagar esta mesa
delete-warning = Isto não pode ser desfeito. Se houver amigos jogando aqui, eles ficam com a mesa e você deixa o seu lugar.
delete-confirm = Apagar
rules-title = Como jogar

rank-ranked = Esta partida conta para os recordes, a não ser que você peça uma dica.
rank-entered = Esta pontuação conta para os recordes.
rank-none = Esta partida não conta para os recordes.
rank-not-first = Só a sua primeira partida neste tabuleiro conta para os recordes.
rank-hinted = Uma dica foi usada, por isso esta partida não conta para os recordes.
rank-given = Esta partida não conta para os recordes, porque o tabuleiro foi escolhido, e não sorteado.
rank-past-day = Este tabuleiro é de um dia anterior, por isso não conta para os recordes.
rank-too-late = O dia deste tabuleiro já terminou, por isso ele não conta para os recordes.
rank-in-room = Uma partida em uma sala não conta para os recordes.
rank-not-own-page = Esta partida não conta para os recordes. Só conta uma primeira tentativa começada na página do próprio site.
rank-struck-out = Quem administra este site tirou esta partida dos recordes.
rank-first-game = Ir para a sua primeira partida
rank-name = Coloque seu nome nesta pontuação
challenge-target = Pontuação a superar: { $count }
challenge-won = Você superou a marca de { $count }!
challenge-lost = A pontuação a superar era { $count }.
challenge-link = Desafie um amigo: “Supere minha pontuação neste tabuleiro”
daily-streak =
    { PLURAL($count) ->
        [one] Sequência de { $count } dia
        [many] Sequência de { $count } de dias
       *[other] Sequência de { $count } dias
    }
daily-next = Próximo tabuleiro em
daily-new-day = O dia mudou desde que esta página foi aberta, por isso o tabuleiro foi carregado de novo.
daily-under-way = Você já começou o tabuleiro de hoje em outra mesa. Termine lá primeiro.
daily-share = Compartilhe seu resultado. Ele não revela nada do tabuleiro.
daily-result =
    { PLURAL($count) ->
        [one] { $game }, { $day }: { $count } ponto
        [many] { $game }, { $day }: { $count } de pontos
       *[other] { $game }, { $day }: { $count } pontos
    }
scores-title = Recordes
scores-place = Posição
scores-name = Nome
scores-score = Pontuação
scores-date = Data
scores-nameless = Anônimo
scores-empty = Ainda não há pontuações. A sua pode ser a primeira.
scores-earlier = Dia anterior
scores-later = Dia seguinte
scores-play = Jogar agora

replay-moves = Jogadas
replay-first = Ir para o início
replay-previous = Jogada anterior
replay-next = Próxima jogada
replay-last = Ir para o fim
replay-start = Posição inicial.
replay-position = Jogada { $number } de { $total }.
replay-branch = Jogar a partir daqui
replay-back = Voltar à mesa
replay-leave-line = Voltar às jogadas da partida
review-working = A revisão está sendo preparada. Esta página vai se atualizar sozinha.
review-mistakes = Momentos decisivos
review-move = Jogada { $number }: { $move }
review-threw-win = Aqui escapou uma vitória para { $name }. { $move } vencia.
review-threw-draw = Depois desta jogada, há vitória forçada para { $name }. { $move } segurava o empate.
review-missed-win = Aqui havia uma vitória forçada para { $name }, começando por { $move }.
review-missed-defence = Depois desta jogada, há vitória forçada para { $name }. Era melhor jogar { $move }, sem derrota forçada à vista.
review-lost-ground = A chance de vitória para { $name } caiu de cerca de { $from }% para { $to }%. Era melhor jogar { $move }.
review-hastened = Depois desta jogada, há vitória imediata para { $name }. { $move } resistia por mais tempo.
review-lost-from-start = Contra um jogo perfeito, esta partida estava perdida desde o início. Nenhuma jogada teve culpa.
coach-win-in =
    { PLURAL($count) ->
        [one] Para { $name }, a vitória vem em { $count } jogada.
        [many] Para { $name }, a vitória vem em { $count } de jogadas.
       *[other] Para { $name }, a vitória vem em { $count } jogadas.
    }
coach-win-by =
    { PLURAL($count) ->
        [one] Para { $name }, a vitória é por { $count } peça.
        [many] Para { $name }, a vitória é por { $count } de peças.
       *[other] Para { $name }, a vitória é por { $count } peças.
    }
review-missed-points = { $move } teria rendido muito mais pontos.
review-turning-point = A partida foi decidida na jogada { $number }: { $move }
review-try-again = Tentar de novo
review-show-win = Mostrar a vitória forçada
review-queued = Há outras revisões na frente da sua.
review-chances = Quem estava melhor, em porcentagem
analysis-title = Analisar
analysis-best = As melhores jogadas
analysis-wins = Há vitória forçada para { $name }.
analysis-better = Vantagem para { $name }, com cerca de { $count }% de chance.
analysis-level = A posição está mais ou menos equilibrada.
analysis-in-play = A análise fica desativada enquanto há pessoas jogando aqui em outros dispositivos.
analysis-not-here = Não é possível analisar esta partida.

import-title = Importar uma partida
import-help = Cole o registro de uma partida ou escolha um arquivo para revisá-la ou continuar jogando.
import-limit = O limite é de { $count } KB.
import-game = Jogo, se o registro não indicar
import-any-game = Detectar automaticamente
import-number = Número da partida, se o arquivo tiver várias
import-text = Registro da partida
import-file = Ou um arquivo
import-go = Abrir a partida
record-empty = O registro está vazio. Cole um ou escolha um arquivo.
record-line = Linha { $line }: { $reason }
record-no-moves = O registro não tem nenhuma jogada de { $game }.
record-no-game = O registro não diz qual é o jogo. Ele precisa de uma linha como “game: tic-tac-toe”.
record-unknown-format = Este registro não está em um formato que possa ser lido aqui.
record-known-formats = É possível ler registros baixados deste site, listas de jogadas e estes arquivos: { $endings }
record-unknown-game = Não há nenhum jogo chamado “{ $text }” aqui.
record-foreign-key = “{ $text }” não é uma chave dos registros deste jogo.
record-repeated-key = “{ $text }” aparece duas vezes.
record-not-a-field = “{ $text }” não está no formato “chave: valor”.
record-bad-ending = “{ $text }” não é um fim de partida. Escreva, por exemplo, “resigned 2”, “time 1” ou “agreed”.
record-not-text = Este arquivo não é de texto. Talvez seja uma imagem, um documento ou um arquivo próprio de outro programa.
record-one-of = Esta é a partida { $number } das { $count } do arquivo.
record-others-below = As outras estão listadas abaixo.
record-others-by-number = Para abrir outra, importe o arquivo de novo e indique o número da partida.
record-others = As partidas do arquivo
record-file-gone = O arquivo não está mais aqui. Escolha-o de novo.
record-cut-at-pass = O registro foi cortado no primeiro passe, pois aqui ninguém pode passar a vez. O resultado ficou de fora.
record-guessed = O registro não indica as regras. Estas combinam com ele: { $rule }.
record-without-comments = Os comentários e os tempos do relógio ficaram de fora.
record-without-variations = As variantes ficaram de fora.
record-without-both = Os comentários, os tempos do relógio e as variantes ficaram de fora.
record-without-occasion = O evento, o local e a data ficaram de fora.
record-without-name = Um nome não pôde ser lido e ficou de fora. Salve o arquivo em UTF-8 para mantê-lo.
record-left-out = A última jogada do registro, { $move }, ficou de fora. { $reason }
record-cannot-hold = Este formato não aceita partidas que começam de uma posição dada.
record-as-moves = Baixar como lista de jogadas
record-bad-format = Este jogo não tem registro no formato “{ $text }”.
position-character = Uma posição contém pontos, barras e os algarismos das peças deste jogo, mas não “{ $text }”.
position-seat = Uma posição termina com um espaço e o número de um lugar que possa jogar.
position-rows = A posição tem o número errado de fileiras. Precisa ter { $count }.
position-row-length = A fileira { $row } da posição tem o número errado de casas. Precisa ter { $count }.
position-pieces = O lugar { $seat } tem o número errado de peças na posição. Precisa ter { $count }.
position-decided = Nessa posição, a partida já está decidida.

refused-not-your-piece = Essa peça não é sua.
refused-no-piece = Não há nenhuma peça aí. Escolha primeiro uma das suas.
refused-no-such-cell = Não existe a casa “{ $text }” neste tabuleiro.
refused-not-a-move = “{ $text }” não é uma jogada. Digite uma casa, como b2, ou duas, como b3-a2.
refused-needs-two-cells = Neste jogo, uma jogada tem duas casas, como b3-a2.
refused-no-input = Escolha uma casa ou digite uma jogada.
refused-stale = O tabuleiro tinha mudado, por isso sua última ação não valeu.
refused-over = A partida terminou.
refused-not-over = A partida ainda não terminou.
refused-not-your-turn = Não é a sua vez.
refused-watching = Você não tem lugar nesta mesa.
refused-join = Clique em “{ action-join }” para ocupar o lugar livre.
refused-paused = O tabuleiro fica oculto enquanto a partida está em pausa.
refused-no-undo = Não é possível desfazer jogadas nesta partida.
refused-no-pause = Não é possível pausar esta partida.
refused-no-draw = O empate só pode ser combinado entre duas pessoas.
refused-no-opponent = Ninguém ocupou o outro lugar ainda.
refused-no-game = Escolha um jogo.
refused-answer-first = Responda primeiro ao pedido pendente.
refused-moved-on = Os outros já passaram para a próxima partida.
refused-room-name = Em uma sala, seu nome é o que você usou ao entrar.
refused-tournament = Isso não é possível em uma partida de torneio.
refused-timed-out = O tempo desse lugar acabou, por isso o computador fica com ele.
refused-too-few-seats = Esse jogo não tem lugares para todo mundo que está aqui.
refused-bad-clock = “{ $text }” não é um ritmo de jogo. Digite os minutos, de 0.05 a 180, e os segundos de acréscimo, de 0 a 180, como em 5+3.
refused-bad-days = “{ $text }” não é um ritmo de jogo. Digite os dias por jogada, de 1 a 14, como em 3d.
refused-solo-clock = O relógio exige um jogo para dois ou mais.
refused-nothing-to-undo = Você não tem nenhuma jogada para desfazer.
refused-no-request = Não há nenhum pedido para responder.
refused-hint = Não há dicas quando você joga com pessoas em outros dispositivos.
refused-full = Todos os lugares estão ocupados, mas você pode assistir.
refused-seat-taken = Esse lugar é de outra pessoa.
refused-host-only = Só quem abriu a mesa pode mudar isso.
refused-has-time = Essa pessoa ainda tem tempo para jogar.
refused-not-away = Ainda não faz cinco minutos que essa pessoa saiu.
refused-solo = Este jogo é para uma só pessoa.
refused-bad-seat = “{ $text }” não pode ocupar um lugar. Escolha me, friend, beginner, easy, medium ou hard.
refused-long-name =
    { PLURAL($count) ->
        [one] Esse nome é longo demais. Pode ter no máximo { $count } caractere.
        [many] Esse nome é longo demais. Pode ter no máximo { $count } de caracteres.
       *[other] Esse nome é longo demais. Pode ter no máximo { $count } caracteres.
    }
refused-given-move = Jogada { $number }, “{ $text }”: { $reason }
refused-many-moves = São jogadas demais. O limite é { $count }.
refused-table-full = Não cabem mais jogadas nesta mesa. Comece uma nova partida.
refused-hidden-seed = Não é possível jogar a partir daqui enquanto a semente da partida estiver oculta.
refused-move-number = Essa jogada não existe. Escolha uma de 0 a { $count }.
refused-field = “{ $text }” não é um valor válido para { $field }.

error-title = Não deu certo
error-home = Ir para a página inicial
error-no-page = Não há nenhuma página neste endereço.
error-no-table = Não há nenhuma mesa ou sala com este código. Ela pode ter sido apagada, ou o código pode ter um erro de digitação.
error-method = Este endereço não aceita esse tipo de solicitação.
error-origin = A solicitação veio de outro site, por isso foi recusada.
error-too-large = Isso é grande demais. O limite é de { $count } KB.
error-unreadable = A solicitação não chegou inteira. Tente de novo.
error-not-a-form = A solicitação deve ser enviada como formulário.
error-rate = Foram criadas partidas demais na sua rede. Espere um pouco e tente de novo.
error-rooms = Foram criadas salas demais na sua rede. Tente de novo mais tarde.
error-room-crowd = Esta sala já tem o máximo de participantes que aceita da sua rede.
error-room-wear = Hoje houve entradas, pausas ou novas partidas demais nesta sala a partir da sua rede. Tente de novo mais tarde.
error-studies = Há análises ou revisões demais na fila para você ou para a sua rede. Tente de novo daqui a pouco.
error-guesses = Muitas tentativas erradas. Espere um minuto.
error-no-room = Não há nenhuma sala com este código. Ela pode ter sido apagada, ou o código pode ter um erro de digitação.
error-busy = O servidor está muito ocupado. Tente de novo daqui a pouco.
error-store = O servidor não consegue ler ou gravar os dados agora. Suas partidas estão seguras. Tente de novo daqui a pouco.
error-damaged = Esta mesa ou sala está danificada e não pode ser aberta. As outras não foram afetadas.
error-internal = Algo deu errado no servidor.

enter-title = Senha
enter-needed = Este site é privado. Digite a senha que você recebeu.
enter-wrong = Essa não é a senha. Tente de novo.
enter-go = Entrar
