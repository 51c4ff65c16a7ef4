picture-sun = Sol
picture-cat = Gato
picture-apple = Maçã
picture-fish = Peixe
picture-house = Casa
picture-tree = Árvore
picture-boat = Barco
picture-flower = Flor
picture-car = Carro
pin-title = As quatro figuras, em ordem
pin-welcome = Estas são as suas figuras. Lembre-se delas nesta ordem para poder voltar em qualquer dispositivo.
pin-tap = Toque nas suas quatro figuras, em ordem.
pin-progress = Figura { $number } de { $total }
pin-again = Recomeçar
pin-forgotten = Esqueceu? Escaneie seu cartão ou pergunte a quem organiza.
pin-as-digits = Um programa entra com as figuras em forma de algarismos:
pin-needed = Indique as quatro figuras.
pin-wrong =
    { PLURAL($count) ->
        [one] Essas não são as figuras certas. Você tem mais { $count } tentativa.
        [many] Essas não são as figuras certas. Você tem mais { $count } de tentativas.
       *[other] Essas não são as figuras certas. Você tem mais { $count } tentativas.
    }
pin-off = Estas figuras foram desativadas depois de cinco tentativas erradas. Escaneie seu cartão ou peça figuras novas a quem organiza.
pin-off-for-host = As figuras foram desativadas depois de cinco tentativas erradas.
pin-off-of = As figuras de { $name } foram desativadas depois de cinco tentativas erradas.
pin-none-for-host = Quem organiza não tem figuras e volta com o próprio cartão.
pin-too-often = Houve muitas tentativas com figuras erradas nesta sala. Espere um minuto ou escaneie seu cartão.

card-yours = Seu cartão
card-show = Ver meu cartão
card-keep = Guarde seu cartão de organizador. Sem ele, só dá para gerenciar a sala neste navegador.
card-kept = Já guardei
card-host-help = Imprima este cartão, tire uma foto ou salve o link dele. Com ele, você organiza a sala em qualquer dispositivo. Se o endereço do site mudar, abra a sala pelo código, escolha “{ room-i-am-host }” e digite a chave.
card-member-help = Em qualquer dispositivo, abra a sala, toque no seu nome e depois nestas figuras. Ou escaneie este código.
card-key = Chave de organizador
card-type = A chave do seu cartão, ou o link dele
card-unknown = Essa não é a chave de um cartão válido nesta sala.
card-ended = Esse cartão não funciona mais. Peça um novo a quem organiza.
card-before-leaving = Você vai deixar de organizar a sala neste navegador. Só o cartão abaixo permite voltar a organizá-la, então guarde-o primeiro.
card-before-becoming = Você abriu o cartão de { $name }. Se continuar, neste navegador você será { $name } e deixará de organizar a sala. Só o seu próprio cartão, abaixo, permite voltar a organizá-la, então guarde-o primeiro.
card-stay = Continuar organizando
card-go-ahead = Tenho meu cartão. Prosseguir
card-renew = Dar figuras novas
card-renew-help = As figuras novas vêm com um cartão novo. As antigas param de funcionar, e quem as usou é desconectado.
card-print-one = Imprimir este cartão
card-seen-by-others = Mais alguém viu este cartão?
card-renew-own-help = Um cartão novo cancela este e desconecta todos os outros dispositivos que o usaram.
card-renew-own = Criar um cartão novo
cards-title = Cartões para imprimir
cards-help = São oito cartões por página. Entregue a cada pessoa o dela, pois com um cartão qualquer um entra com aquele nome.
cards-none = Ninguém entrou ainda, por isso não há cartões.
cards-print = Imprimir
cards-all = Ver todos os cartões

class-title = Adicionar a lista da turma
class-help = Digite os nomes ou cole uma coluna de uma planilha. Cada um ganha um cartão. Os nomes que já estão na sala ficam como estão.
class-names = Nomes, um por linha
class-add = Adicionar e criar cartões
class-added =
    { PLURAL($count) ->
        [one] { $count } nome foi adicionado.
        [many] { $count } de nomes foram adicionados.
       *[other] { $count } nomes foram adicionados.
    }
class-known =
    { PLURAL($count) ->
        [one] { $count } nome já estava na sala.
        [many] { $count } de nomes já estavam na sala.
       *[other] { $count } nomes já estavam na sala.
    }
class-one-a-line = Coloque cada nome em uma linha, sem outras colunas.
class-twice = “{ $text }” parece igual ao nome da linha { $line }. Se forem duas pessoas, acrescente uma inicial.

me-name-help = As novas partidas usam este nome. Em uma sala, você continua com o nome que tem lá.
me-name-saved = Seu nome foi salvo.
me-settings = Configurações
me-link-help = Um link privado conecta você em outro navegador, com todas as suas partidas, salas, pontuações e sequências.
me-link-works = O link que você criou em { $day } ainda funciona. Criar um novo cancela esse.
me-link-not-sign-ins = Se você entrou em uma sala com figuras ou cartão, ela vai pedi-los de novo.
me-link-made = Seu link foi criado e ainda funciona. Ele só é mostrado uma vez.
me-make-link = Criar um link
me-end-link = Cancelar o link
me-link-scan = Escaneie este código com seu outro dispositivo, ou abra o link nele.
me-link-warning = Quem tiver este link pode se passar por você, então não compartilhe. Ele só é mostrado agora, e funciona até você criar outro.
me-link-ended = Este link não funciona mais. Crie um novo em “{ role-you }”, em um dispositivo que tenha as suas partidas.
me-done = Pronto
me-other-devices =
    { PLURAL($count) ->
        [one] Há mais { $count } dispositivo conectado como você.
        [many] Há mais { $count } de dispositivos conectados como você.
       *[other] Há mais { $count } dispositivos conectados como você.
    }
me-giving-away = Vai passar este dispositivo para alguém? Abra “{ role-you }” no que vai ficar com você e clique lá em “{ me-sign-out-others }”.
me-own-game = Esta partida é sua? No dispositivo em que você está jogando, abra “{ role-you }” e clique em “{ me-make-link }”.
me-sign-out-others = Desconectar os outros dispositivos
me-sign-out-this = Desconectar este dispositivo
me-last-device = Nenhum outro dispositivo tem as suas partidas. Crie um link e guarde-o primeiro, ou não haverá como abri-las de novo.
me-others-signed-out = Nenhum outro dispositivo está conectado agora, e o link foi cancelado.
me-this-signed-out = Este dispositivo está desconectado.
me-signed-out = Este dispositivo foi desconectado.
me-needs-cookie = Isto exige o cookie do site, que uma página incorporada não tem.
me-use = Trazer para este navegador as partidas, salas, pontuações e sequências deste link?
me-use-named = Entrar como { $name } neste navegador, com as partidas, salas, pontuações e sequências dessa pessoa?
me-use-already = Este navegador já tem essas partidas.
me-use-linked = Outro link já foi usado aqui. Este navegador será desconectado dele.
me-use-nothing-here = Este navegador não tem partidas próprias, por isso nada se perde.
me-use-own-games =
    { PLURAL($count) ->
        [one] Este navegador tem { $count } partida própria.
        [many] Este navegador tem { $count } de partidas próprias.
       *[other] Este navegador tem { $count } partidas próprias.
    }
me-use-own-rooms =
    { PLURAL($count) ->
        [one] Este navegador está em { $count } sala.
        [many] Este navegador está em { $count } de salas.
       *[other] Este navegador está em { $count } salas.
    }
me-use-put-aside = Tudo isso fica guardado à parte: não é apagado nem somado ao que é seu, e volta quando você desconectar este dispositivo.
me-use-only-own = Só continue se o link for seu. Quem o criou terá acesso a tudo o que for jogado aqui.
me-use-confirm = Sim, sou eu
me-use-cancel = Não, deixar como está

waiting-next = Ir para a próxima partida pendente
alerts-title = Notificações
alerts-switch-on = Avisar quando for a minha vez
alerts-switch-off = Parar de avisar
alerts-are-on = Este dispositivo vai avisar quando for a sua vez, a não ser que você esteja olhando a partida.
alerts-need-https = As notificações não funcionam aqui, porque este site não é acessado por HTTPS.
alerts-need-script = As notificações precisam de JavaScript.
alerts-unable = Este navegador não consegue mostrar notificações. No iPhone ou no iPad, adicione o site à tela de início e abra-o por lá.
alerts-denied = Este navegador bloqueia as notificações deste site. Você pode permiti-las nas configurações dele.
alerts-failed = Não deu certo. O navegador precisa de internet para acessar o serviço de notificações do fabricante. Tente de novo.
alerts-not-offered = Este site não envia notificações.
alerts-unknown-service = Este site não envia nada ao serviço de notificações deste navegador.
alerts-bad-subscription = Não é possível ler o campo “{ $field }” da inscrição.
alerts-one-day-left = Resta um dia para você jogar · { $game }
