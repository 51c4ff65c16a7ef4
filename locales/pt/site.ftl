# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Português
site-tagline = Jogos de tabuleiro clássicos
site-description = Jogue solo, contra o computador ou com amigos por link. Sem conta, sem anúncios, sem instalar nada.
site-games = Jogos
site-skip = Ir para o conteúdo
language-label = Idioma
language-automatic = O do meu navegador

home-waiting =
    { PLURAL($count) ->
        [one] É a sua vez em { $count } partida
        [many] É a sua vez em { $count } de partidas
       *[other] É a sua vez em { $count } partidas
    }
home-your-move = Sua vez
home-in-play = Em andamento
home-finished = Terminada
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
home-find-go = Abrir
forget-confirm = Apagar tudo

player-default = Jogador { $number }
player-computer = Computador
player-computer-numbered = Computador { $number }
role-you = Você
role-open = Lugar livre
role-stand-in = Computador assumiu
role-reopened = Lugar reaberto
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
seats-place = { $number }ª colocação

board-label = Tabuleiro
board-skip = Pular o tabuleiro
cell-empty = { $cell }, vazia
cell-selected = { $cell }, casa selecionada
cell-reachable = { $cell }, destino possível
cell-hinted = { $cell }, casa sugerida
clock-left = Tempo restante

status-your-move = { $name }: é a sua vez.
status-their-move = Esperando { $name } jogar.
status-thinking = { $name } está pensando…
status-open-seat = Esperando um amigo entrar.
status-watching = Você está assistindo.
status-selected = A casa { $cell } está selecionada.
status-wins = { $name } venceu!
status-draw = Deu empate.
status-resigned = { $name } desistiu.
status-out-of-time = O tempo acabou.
status-final-score = Pontuação final: { $count }
status-play-on = Os outros podem continuar disputando as demais colocações.
status-paused = A partida está em pausa.
status-next-early = Uma nova partida começou. Clique em “{ action-next }” para ir até ela.
status-joined = { $name } entrou.
status-reopened = O lugar de { $name } está livre de novo.
status-handed-over = Agora o computador joga por { $name }.
status-returned = { $name } voltou.
status-stop-refresh = Parar de atualizar esta página
status-refresh = Atualizar esta página
title-your-move = Sua vez · { $game }
title-invited = Venha jogar { $game }
title-invited-by = { $name } convida você para jogar { $game }

hint-move = Experimente { $move }.
hint-win =
    { PLURAL($count) ->
        [one] Com jogo perfeito, você vence em { $count } jogada.
        [many] Com jogo perfeito, você vence em { $count } de jogadas.
       *[other] Com jogo perfeito, você vence em { $count } jogadas.
    }
hint-draw = Com jogo perfeito, dá empate.
hint-loss =
    { PLURAL($count) ->
        [one] Contra um jogo perfeito, você perde em { $count } jogada.
        [many] Contra um jogo perfeito, você perde em { $count } de jogadas.
       *[other] Contra um jogo perfeito, você perde em { $count } jogadas.
    }

action-new = Nova partida
action-again = Jogar de novo
action-next = Próxima partida
action-undo = Desfazer
action-hint = Dica
action-pause = Pausar
action-resume = Continuar
action-review = Analisar
action-full-size = Abrir ampliado
action-type = Digitar jogada
action-play = Jogar
action-resign = Desistir
action-resign-confirm = Sim, desisto
action-leave = Sair da partida
action-leave-confirm = Deixar o computador jogar por mim
action-decline = Recusar
action-withdraw = Retirar meu pedido
action-join = Entrar
action-return = Retomar meu lugar
action-save = Salvar
action-copy = Copiar
action-copied = Copiado
action-share = Compartilhar
offer-join = Há um lugar à sua espera.
offer-return = O computador está jogando por você.
offer-away = { $name } está ausente há cinco minutos.
offer-reopen = Reabrir o lugar
offer-hand-over = Passar o lugar ao computador

panel-label = Jogadores e configurações
panel-who = Quem joga
wish-me = Eu
wish-easy = Fácil
wish-medium = Médio
wish-hard = Difícil
wish-friend = Amigo
panel-presets = Tipo de partida
seat-number = Lugar { $number }
name-label = Seu nome (opcional)
name-title = Nomes
setup-title = Preparar uma partida
setup-position = Posição inicial (opcional)
setup-start = Começar
invite-title = Envie este link a um amigo
invite-link = Link para esta mesa
invite-qr = Código QR do link
invite-loopback = Este link só funciona neste computador. Para abrir o Parlour à sua rede local, inicie-o com { $command }
invite-local = Este link só funciona nesta rede.
share-title = Compartilhar e salvar
share-watch = Qualquer pessoa com este link pode assistir
share-steps = Ver jogada a jogada
share-record = Baixar o registro
seat-link-title = Continuar em outro dispositivo
seat-link-label = O link privado do seu lugar. Quem o tiver pode jogar em seu nome, então não o mostre a ninguém.
embed-title = Coloque este jogo no seu site
embed-label = Cole este código na sua página
delete-title = Apagar esta mesa
delete-warning = Isto não pode ser desfeito. Se houver amigos jogando aqui, eles ficam com a mesa e você deixa o seu lugar.
delete-confirm = Apagar
rules-title = Como jogar

rank-ranked = Esta partida conta para os recordes, a não ser que você peça uma dica.
rank-entered = Esta pontuação conta para os recordes.
rank-none = Esta partida não conta para os recordes.
rank-not-first = Só a sua primeira partida neste tabuleiro conta para os recordes.
rank-first-game = Ir para a sua primeira partida
rank-name = Coloque seu nome nesta pontuação
beat-target = Pontuação a superar: { $count }
beat-won = Você superou a marca de { $count }!
beat-lost = A pontuação a superar era { $count }.
beat-link = Desafie um amigo: “Supere minha pontuação neste tabuleiro”
scores-title = Recordes
scores-place = Colocação
scores-name = Nome
scores-score = Pontuação
scores-date = Data
scores-nameless = Anônimo
scores-empty = Ainda não há pontuações. A sua pode ser a primeira.
scores-own-best = Seu recorde: { $count }
scores-earlier = Dia anterior
scores-later = Dia seguinte
scores-play = Jogar agora

replay-moves = Jogadas
replay-first = Ir para o início
replay-previous = Jogada anterior
replay-next = Próxima jogada
replay-last = Ir para o fim
replay-start = A posição inicial.
replay-position = Jogada { $number } de { $total }.
replay-branch = Jogar a partir daqui
replay-back = Voltar à mesa
review-working = A análise está sendo preparada. Esta página vai se atualizar sozinha.
review-mistakes = Momentos decisivos
review-clean = A análise não encontrou nenhuma jogada que deixasse passar uma vitória forçada ou uma defesa.
review-move = Jogada { $number }: { $move }

import-title = Importar um registro
import-text = Registro
import-file = Ou um arquivo
import-go = Abrir a partida
record-empty = O registro está vazio. Cole um ou escolha um arquivo.
record-line = Linha { $line }: { $reason }
record-no-game = O registro não diz qual é o jogo. Ele precisa de uma linha como “game: tic-tac-toe”.
record-unknown-game = Não há nenhum jogo chamado “{ $text }” aqui.
record-foreign-key = “{ $text }” não é uma chave dos registros deste jogo.
record-repeated-key = “{ $text }” aparece duas vezes.
record-not-a-field = “{ $text }” não está no formato “chave: valor”.
position-character = Uma posição contém pontos, barras e os algarismos das peças deste jogo, mas não “{ $text }”.
position-seat = Uma posição termina com um espaço e o número de um lugar que possa jogar.
position-rows = A posição tem o número errado de fileiras. Precisa ter { $count }.
position-row-length = A fileira { $row } da posição tem o número errado de casas. Precisa ter { $count }.
position-pieces = O lugar { $seat } tem o número errado de peças na posição. Precisa ter { $count }.
position-decided = Nessa posição, a partida já está decidida.

refused-not-your-piece = Essa peça não é sua.
refused-no-such-cell = Não existe a casa “{ $text }” neste tabuleiro.
refused-not-a-move = “{ $text }” não é uma jogada. Digite uma casa, como b2, ou duas, como b3-a2.
refused-needs-two-cells = Neste jogo, uma jogada tem duas casas, como b3-a2.
refused-over = A partida terminou.
refused-not-over = A partida ainda não terminou.
refused-not-your-turn = Não é a sua vez.
refused-watching = Você não tem lugar nesta mesa.
refused-join = Clique em “{ action-join }” para ocupar o lugar livre.
refused-paused = O tabuleiro fica oculto enquanto a partida está em pausa.
refused-no-undo = Não é possível desfazer jogadas nesta partida.
refused-nothing-to-undo = Você não tem nenhuma jogada para desfazer.
refused-hint = Não há dicas quando você joga com pessoas em outros dispositivos.
refused-full = Todos os lugares estão ocupados, mas você pode assistir.
refused-seat-taken = Esse lugar é de outra pessoa.
refused-host-only = Só quem abriu a mesa pode mudar isso.
refused-not-away = Essa pessoa não está ausente há cinco minutos.
refused-solo = Este jogo é para uma só pessoa.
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
error-method = Este endereço não aceita esse tipo de solicitação.
error-origin = A solicitação veio de outro site, por isso foi recusada.
error-too-large = Isso é grande demais. O limite é de { $count } KB.
error-unreadable = A solicitação não chegou inteira. Tente de novo.
error-not-a-form = A solicitação deve ser enviada como formulário.
error-rate = Há partidas novas demais vindas da sua rede. Espere um pouco e tente de novo.
error-busy = O servidor está muito ocupado. Tente de novo daqui a pouco.
error-store = O servidor não consegue ler ou gravar os dados agora. Suas partidas estão seguras. Tente de novo daqui a pouco.
error-internal = Algo deu errado no servidor.
