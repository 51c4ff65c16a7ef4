study-title = Tabuleiro de análise
replay-in-line = Variante fora da partida, jogada { $number } de { $total }.
replay-try = Quem joga: { $name }. Experimente uma jogada no tabuleiro.
replay-to-position = Voltar à posição
refused-branch-in-play = A análise e a opção “{ replay-branch }” ficam desativadas até esta partida terminar.
review-no-mistake = A revisão não encontrou nenhum erro grave.
review-slim-from-start = Esta partida estava quase perdida desde o início: a chance de vitória para { $name } nunca passou de cerca de { $count }%.
review-allowed-win-in =
    { PLURAL($count) ->
        [one] Isso permite uma vitória forçada em { $count } jogada para { $name }. Era melhor jogar { $move }.
        [many] Isso permite uma vitória forçada em { $count } de jogadas para { $name }. Era melhor jogar { $move }.
       *[other] Isso permite uma vitória forçada em { $count } jogadas para { $name }. Era melhor jogar { $move }.
    }
analysis-coming = Procurando as melhores jogadas…
analysis-chance = { $count }%

side-white = Brancas
side-black = Pretas
side-red = Vermelhas
side-yellow = Amarelas
side-blue = Azuis
side-green = Verdes
side-purple = Roxas
side-x = X
side-o = O
side-undecided = Jogador

position-set-up = Montar uma posição
position-change = Mudar a posição
position-help = Escolha uma peça e toque onde ela deve ficar. Outro toque a retira.
position-not-yet = Ainda não dá para jogar esta posição.
position-piece = O que um toque coloca no tabuleiro
position-help-hand = Toque em uma peça e depois onde ela deve ficar, ou escolha uma peça para acrescentar.
position-move = Mover peças
position-erase = Retirar peças
position-to-move = De quem é a vez?
position-empty = Tabuleiro vazio
position-usual = Início normal
position-as-text = A posição em texto
position-given = A partida começa da posição que foi montada.
position-side = Seu lado
position-show = Mostrar no projetor
position-follows = Enquanto isto estiver ativado, o projetor acompanha este tabuleiro.
position-tournament = Torneio a partir daqui
position-shown = O projetor está mostrando uma posição.
position-projector = Abrir a página do projetor
position-hide = Retirar
position-every-game = Todas as partidas começam da posição que você montou.
position-not-here = Neste jogo o tabuleiro é sorteado, por isso não dá para montar uma posição.
position-whose-move = Quem joga: { $name }.
