chess-name = Šachy
chess-blurb = Chyťte soupeřova krále. Učit se můžete z nápovědy i z rozboru.
chess-goal = Dejte soupeřovu králi mat.
chess-rules-win = Začíná bílý. Figurka bere jinou tak, že vstoupí na její pole. Napadený král je v šachu a musí se hned zachránit. Když to nejde, je to mat.
chess-rules-castling = Rošádu uděláte tak, že králem táhnete o dvě pole směrem k věži, nebo přímo na ni. Král ani věž se předtím nesměli pohnout, pole mezi nimi musí být volná a král nesmí být v šachu ani přejít přes napadené pole.
chess-rules-pawns = Pěšec, který dojde na poslední řadu, se promění v dámu, věž, střelce nebo jezdce. Pěšce, který právě postoupil o dvě pole, může jiný pěšec sebrat, jako by postoupil jen o jedno. Říká se tomu braní mimochodem.
chess-rules-draws = Partie končí remízou, když hráč na tahu nemá žádný tah a není v šachu, nebo když na mat zbývá příliš málo figur. Remízu můžete také reklamovat, když stejná pozice nastane potřetí, nebo po 50 tazích každé strany bez braní a bez tahu pěšcem.

chess-how-king = Král táhne o jedno pole libovolným směrem.
chess-how-queen = Dáma táhne libovolně daleko, rovně nebo šikmo.
chess-how-rook = Věž táhne libovolně daleko rovně.
chess-how-bishop = Střelec táhne libovolně daleko šikmo.
chess-how-knight = Jezdec táhne o dvě pole rovně a jedno do strany a smí přeskakovat.
chess-how-pawn = Pěšec táhne o jedno pole vpřed, při prvním tahu smí o dvě. Bere o jedno pole šikmo vpřed.

chess-cell-white-pawn = { $cell }, bílý pěšec
chess-cell-white-knight = { $cell }, bílý jezdec
chess-cell-white-bishop = { $cell }, bílý střelec
chess-cell-white-rook = { $cell }, bílá věž
chess-cell-white-queen = { $cell }, bílá dáma
chess-cell-white-king = { $cell }, bílý král
chess-cell-black-pawn = { $cell }, černý pěšec
chess-cell-black-knight = { $cell }, černý jezdec
chess-cell-black-bishop = { $cell }, černý střelec
chess-cell-black-rook = { $cell }, černá věž
chess-cell-black-queen = { $cell }, černá dáma
chess-cell-black-king = { $cell }, černý král
chess-ahead =
    { PLURAL($count) ->
        [one] Materiální převaha { $count } bod.
        [few] Materiální převaha { $count } body.
       *[other] Materiální převaha { $count } bodů.
    }

chess-white-pawn = Bílý pěšec
chess-white-knight = Bílý jezdec
chess-white-bishop = Bílý střelec
chess-white-rook = Bílá věž
chess-white-queen = Bílá dáma
chess-white-king = Bílý král
chess-black-pawn = Černý pěšec
chess-black-knight = Černý jezdec
chess-black-bishop = Černý střelec
chess-black-rook = Černá věž
chess-black-queen = Černá dáma
chess-black-king = Černý král
chess-moved = { $piece } z { $from } na { $to }.
chess-took = { $piece } z { $from } bere na { $to }. { $victim } opouští šachovnici.
chess-took-en-passant = { $piece } z { $from } bere mimochodem na { $to }. { $victim } opouští šachovnici.
chess-castled-short = { $piece } dělá malou rošádu.
chess-castled-long = { $piece } dělá velkou rošádu.
chess-promoted = { $move } Proměna! { $piece } vstupuje do hry.

chess-you-white = Hrajete s bílými.
chess-you-black = Hrajete s černými.
chess-prompt-start = Vyberte svou figurku.
chess-prompt-target = Kam?
chess-prompt-in-check = Jste v šachu. Kam?
chess-prompt-promotion = Vyberte novou figuru:
chess-queen = Dáma
chess-rook = Věž
chess-bishop = Střelec
chess-knight = Jezdec
chess-check = Šach!
chess-mate = Šach mat.
chess-stalemate = Pat: hráč na tahu nemá žádný tah a není v šachu.
chess-dead = Na mat zbývá příliš málo figur.

chess-own-piece = Tam stojí vaše vlastní figurka.
chess-blocked = V cestě stojí jiná figurka. Přeskakovat smí jen jezdec.
chess-into-check = Tam by byl váš král v šachu.
chess-still-check = Váš král je v šachu. Uhněte s ním, zakryjte ho, nebo útočníka seberte.
chess-pinned = Po tomto tahu by byl váš král v šachu.
chess-stuck = Tato figurka nemá kam táhnout.
chess-stuck-pinned = Tato figurka táhnout nemůže: váš král by byl v šachu.
chess-king-stuck = Váš král nemá žádné bezpečné pole, kam by mohl.
chess-cannot-help = Váš král je v šachu a tato figurka mu nepomůže.
chess-take-en-passant = Chcete-li tohoto pěšce sebrat mimochodem, táhněte na { $to }.
chess-castling-moved = Rošáda není možná: králem nebo touto věží se už táhlo.
chess-castling-blocked = Rošáda není možná: mezi králem a věží stojí figurka.
chess-castling-in-check = Rošáda není možná, dokud je váš král v šachu.
chess-castling-through-check = Rošáda není možná: král by přešel přes napadené pole, nebo by na něm skončil.
chess-name-promotion = Uveďte, v co se pěšec promění: Q (dáma), R (věž), B (střelec) nebo N (jezdec), například e8=Q.
chess-no-promotion = V jinou figuru se mění jen pěšec, který dojde na poslední řadu.
chess-two-squares = Tah tvoří dvě pole, například e2-e4.
chess-not-a-move = „{ $text }“ není tah. Napište například Nf3 nebo g1-f3. Písmena jsou anglická: K je král, Q dáma, R věž, B střelec a N jezdec.
chess-no-such-move = Žádná taková vaše figurka nemůže na { $to }.
chess-ambiguous = „{ $text }“ může znamenat víc figurek. Uveďte i výchozí pole, například g1-f3.

chess-fen-rows = Šachová pozice se zadává jako FEN: osm řad oddělených lomítky.
chess-fen-piece = „{ $text }“ není v zápisu FEN žádná figurka. Písmena jsou K, Q, R, B, N a P, pro černého malá.
chess-fen-field = „{ $text }“ nemůže být na tomto místě zápisu FEN.
chess-fen-kings = Každá strana musí mít právě jednoho krále.
chess-fen-too-many = Každá strana může mít nejvýše 16 figurek, z toho nejvýše 8 pěšců.
chess-fen-pawn = Pěšec nemůže stát na první ani na poslední řadě.
chess-fen-check = Strana, která není na tahu, je v šachu.
chess-fen-impossible-check = Takový šach nemohl vzniknout žádným tahem. Králové nesmějí stát vedle sebe a krále mohou napadat nejvýše dvě figurky.
chess-import-help = U šachů funguje i PGN.
chess-as-pgn = Stáhnout jako PGN
