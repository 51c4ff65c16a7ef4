chess-name = Xadrez
chess-blurb = Encurrale o rei adversário, com dicas e uma revisão para aprender.
chess-goal = Dê xeque-mate no rei adversário.
chess-rules-win = As brancas começam. Uma peça captura outra ocupando a casa dela. Um rei atacado está em xeque e precisa ser salvo na hora. Se não der, é xeque-mate.
chess-rules-castling = Para fazer o roque, mova o rei duas casas na direção de uma torre, ou coloque-o sobre essa torre. Nenhum dos dois pode ter se movido antes, as casas entre eles devem estar vazias, e o rei não pode estar em xeque nem passar por uma casa atacada.
chess-rules-pawns = Um peão que chega à última fileira vira dama, torre, bispo ou cavalo. Se um peão acabou de avançar duas casas, um peão adversário pode capturá-lo como se ele tivesse avançado só uma. É a captura en passant.
chess-rules-draws = Dá empate se quem está na vez não tem jogada e não está em xeque, ou se não restam peças suficientes para dar mate. Você pode reivindicar o empate quando uma posição ocorre pela terceira vez, ou depois de 50 jogadas de cada lado sem capturar nem mover um peão.

chess-how-king = O rei anda uma casa em qualquer direção.
chess-how-queen = A dama anda quantas casas quiser, em linha reta ou na diagonal.
chess-how-rook = A torre anda quantas casas quiser em linha reta.
chess-how-bishop = O bispo anda quantas casas quiser na diagonal.
chess-how-knight = O cavalo anda duas casas em linha reta e uma para o lado, e pode saltar.
chess-how-pawn = O peão avança uma casa, ou duas na primeira jogada dele. Captura uma casa à frente, na diagonal.

chess-cell-white-pawn = { $cell }, peão branco
chess-cell-white-knight = { $cell }, cavalo branco
chess-cell-white-bishop = { $cell }, bispo branco
chess-cell-white-rook = { $cell }, torre branca
chess-cell-white-queen = { $cell }, dama branca
chess-cell-white-king = { $cell }, rei branco
chess-cell-black-pawn = { $cell }, peão preto
chess-cell-black-knight = { $cell }, cavalo preto
chess-cell-black-bishop = { $cell }, bispo preto
chess-cell-black-rook = { $cell }, torre preta
chess-cell-black-queen = { $cell }, dama preta
chess-cell-black-king = { $cell }, rei preto
chess-ahead =
    { PLURAL($count) ->
        [one] { $count } ponto de vantagem material.
        [many] { $count } de pontos de vantagem material.
       *[other] { $count } pontos de vantagem material.
    }

chess-white-pawn = Peão branco
chess-white-knight = Cavalo branco
chess-white-bishop = Bispo branco
chess-white-rook = Torre branca
chess-white-queen = Dama branca
chess-white-king = Rei branco
chess-black-pawn = Peão preto
chess-black-knight = Cavalo preto
chess-black-bishop = Bispo preto
chess-black-rook = Torre preta
chess-black-queen = Dama preta
chess-black-king = Rei preto
chess-moved = { $piece } de { $from } para { $to }.
chess-took = { $piece } de { $from } para { $to }. Captura: { $victim }.
chess-took-en-passant = { $piece } de { $from } para { $to }. Captura en passant: { $victim }.
chess-castled-short = { $piece }: roque pequeno.
chess-castled-long = { $piece }: roque grande.
chess-promoted = { $move } Promoção: { $piece }.

chess-you-white = Você joga com as brancas.
chess-you-black = Você joga com as pretas.
chess-prompt-start = Escolha uma das suas peças.
chess-prompt-target = Para onde?
chess-prompt-in-check = Você está em xeque. Para onde?
chess-prompt-promotion = Promover a:
chess-queen = Dama
chess-rook = Torre
chess-bishop = Bispo
chess-knight = Cavalo
chess-check = Xeque!
chess-mate = Xeque-mate.
chess-stalemate = Rei afogado: quem está na vez não tem jogada e não está em xeque.
chess-dead = Não restam peças suficientes para dar mate.

chess-own-piece = Já há uma peça sua nessa casa.
chess-blocked = Há outra peça no caminho. Só o cavalo pode saltar.
chess-into-check = Seu rei ficaria em xeque nessa casa.
chess-still-check = Seu rei está em xeque. Mova o rei, bloqueie o ataque ou capture a peça que ataca.
chess-pinned = Isso deixaria seu rei em xeque.
chess-stuck = Essa peça não tem para onde ir.
chess-stuck-pinned = Essa peça não pode se mover: deixaria seu rei em xeque.
chess-king-stuck = Seu rei não tem nenhuma casa segura para onde ir.
chess-cannot-help = Seu rei está em xeque, e essa peça não pode ajudar.
chess-take-en-passant = Para capturar esse peão en passant, vá para { $to }.
chess-castling-moved = Você não pode fazer o roque: o rei ou essa torre já se moveu.
chess-castling-blocked = Você não pode fazer o roque: há uma peça entre o rei e a torre.
chess-castling-in-check = Você não pode fazer o roque enquanto seu rei está em xeque.
chess-castling-through-check = Você não pode fazer o roque: o rei passaria por uma casa atacada ou pararia nela.
chess-name-promotion = Diga o que o peão vai virar: Q (dama), R (torre), B (bispo) ou N (cavalo), como em e8=Q.
chess-no-promotion = Só um peão que chega à última fileira vira outra peça.
chess-two-squares = Uma jogada tem duas casas, como e2-e4.
chess-not-a-move = “{ $text }” não é uma jogada. Digite algo como Nf3 ou g1-f3. As letras são as do inglês: K para rei, Q para dama, R para torre, B para bispo e N para cavalo.
chess-no-such-move = Nenhuma peça sua desse tipo pode ir para { $to }.
chess-ambiguous = “{ $text }” serve para mais de uma peça. Indique também a casa dela, como em g1-f3.

chess-fen-rows = No xadrez, uma posição é escrita em FEN, com oito fileiras separadas por barras.
chess-fen-piece = “{ $text }” não é uma peça em FEN. As letras são K, Q, R, B, N e P, minúsculas para as pretas.
chess-fen-field = “{ $text }” não pode aparecer nesse lugar de um FEN.
chess-fen-kings = Cada lado precisa ter um rei, e só um.
chess-fen-too-many = Um lado pode ter no máximo 16 peças, e no máximo 8 peões.
chess-fen-pawn = Um peão não pode ficar na primeira nem na última fileira.
chess-fen-check = O lado que não está na vez está em xeque.
chess-fen-impossible-check = Nenhuma jogada poderia ter dado esse xeque. Os reis não podem se tocar, e no máximo duas peças podem atacar um rei.
chess-import-help = No xadrez, também serve o formato PGN.
chess-as-pgn = Baixar como PGN
