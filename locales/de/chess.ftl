chess-name = Schach
chess-blurb = Setz den König matt und lerne mit Tipps und Rückblick dazu.
chess-goal = Setz den gegnerischen König matt.
chess-rules-win = Weiß beginnt. Eine Figur schlägt eine andere, indem sie auf deren Feld zieht. Ein angegriffener König steht im Schach und muss sofort gerettet werden. Geht das nicht, ist er schachmatt.
chess-rules-castling = Für die Rochade ziehst du den König zwei Felder in Richtung eines Turms oder direkt auf diesen Turm. Keiner von beiden darf schon gezogen haben, die Felder dazwischen müssen leer sein, und der König darf weder im Schach stehen noch über ein angegriffenes Feld ziehen.
chess-rules-pawns = Ein Bauer, der die letzte Reihe erreicht, wird zur Dame, zum Turm, Läufer oder Springer. Ist ein Bauer gerade zwei Felder vorgerückt, darf ein anderer Bauer ihn so schlagen, als wäre es nur eines gewesen. Das heißt en passant.
chess-rules-draws = Das Spiel endet remis, wenn die Seite am Zug nicht ziehen kann und nicht im Schach steht oder wenn zum Mattsetzen zu wenige Figuren übrig sind. Du kannst Remis reklamieren, wenn eine Stellung zum dritten Mal vorkommt oder beide Seiten je 50 Züge lang nicht geschlagen und keinen Bauern gezogen haben.

chess-how-king = Der König zieht ein Feld weit in jede Richtung.
chess-how-queen = Die Dame zieht beliebig weit, gerade oder diagonal.
chess-how-rook = Der Turm zieht beliebig weit waagerecht oder senkrecht.
chess-how-bishop = Der Läufer zieht beliebig weit diagonal.
chess-how-knight = Der Springer zieht zwei Felder gerade und eines zur Seite. Er darf über Figuren springen.
chess-how-pawn = Der Bauer zieht ein Feld vor, bei seinem ersten Zug auch zwei. Er schlägt ein Feld schräg nach vorn.

chess-cell-white-pawn = { $cell }, weißer Bauer
chess-cell-white-knight = { $cell }, weißer Springer
chess-cell-white-bishop = { $cell }, weißer Läufer
chess-cell-white-rook = { $cell }, weißer Turm
chess-cell-white-queen = { $cell }, weiße Dame
chess-cell-white-king = { $cell }, weißer König
chess-cell-black-pawn = { $cell }, schwarzer Bauer
chess-cell-black-knight = { $cell }, schwarzer Springer
chess-cell-black-bishop = { $cell }, schwarzer Läufer
chess-cell-black-rook = { $cell }, schwarzer Turm
chess-cell-black-queen = { $cell }, schwarze Dame
chess-cell-black-king = { $cell }, schwarzer König
chess-ahead =
    { PLURAL($count) ->
        [one] { $count } Punkt Materialvorteil.
       *[other] { $count } Punkte Materialvorteil.
    }

chess-white-pawn = Weißer Bauer
chess-white-knight = Weißer Springer
chess-white-bishop = Weißer Läufer
chess-white-rook = Weißer Turm
chess-white-queen = Weiße Dame
chess-white-king = Weißer König
chess-black-pawn = Schwarzer Bauer
chess-black-knight = Schwarzer Springer
chess-black-bishop = Schwarzer Läufer
chess-black-rook = Schwarzer Turm
chess-black-queen = Schwarze Dame
chess-black-king = Schwarzer König
chess-moved = { $piece } von { $from } nach { $to }.
chess-took = { $piece } von { $from } schlägt auf { $to }. { $victim } geht vom Brett.
chess-took-en-passant = { $piece } von { $from } nach { $to } schlägt en passant. { $victim } geht vom Brett.
chess-castled-short = { $piece } rochiert kurz.
chess-castled-long = { $piece } rochiert lang.
chess-promoted = { $move } Umwandlung: { $piece }.

chess-you-white = Du spielst Weiß.
chess-you-black = Du spielst Schwarz.
chess-prompt-start = Wähle eine deiner Figuren.
chess-prompt-target = Wohin?
chess-prompt-in-check = Du stehst im Schach. Wohin?
chess-prompt-promotion = Umwandeln in:
chess-queen = Dame
chess-rook = Turm
chess-bishop = Läufer
chess-knight = Springer
chess-check = Schach!
chess-mate = Schachmatt.
chess-stalemate = Patt: Die Seite am Zug kann nicht ziehen und steht nicht im Schach.
chess-dead = Zum Mattsetzen sind zu wenige Figuren übrig.

chess-own-piece = Dort steht eine deiner eigenen Figuren.
chess-blocked = Eine andere Figur steht im Weg. Nur der Springer darf springen.
chess-into-check = Dort stünde dein König im Schach.
chess-still-check = Dein König steht im Schach. Zieh ihn weg, stell etwas dazwischen oder schlag den Angreifer.
chess-pinned = Danach stünde dein König im Schach.
chess-stuck = Diese Figur kann nirgendwohin ziehen.
chess-stuck-pinned = Diese Figur ist gefesselt: Zöge sie weg, stünde dein König im Schach.
chess-king-stuck = Dein König hat kein sicheres Feld, auf das er ziehen kann.
chess-cannot-help = Dein König steht im Schach, und diese Figur kann nicht helfen.
chess-take-en-passant = Um diesen Bauern en passant zu schlagen, zieh nach { $to }.
chess-castling-moved = Du kannst nicht rochieren: Der König oder dieser Turm hat schon gezogen.
chess-castling-blocked = Du kannst nicht rochieren: Zwischen König und Turm steht eine Figur.
chess-castling-in-check = Du kannst nicht rochieren, solange dein König im Schach steht.
chess-castling-through-check = Du kannst nicht rochieren: Der König müsste über oder auf ein angegriffenes Feld ziehen.
chess-name-promotion = Gib an, was aus dem Bauern wird: Q (Dame), R (Turm), B (Läufer) oder N (Springer), etwa e8=Q.
chess-no-promotion = Nur ein Bauer, der die letzte Reihe erreicht, wird umgewandelt.
chess-two-squares = Ein Zug besteht aus zwei Feldern, etwa e2-e4.
chess-not-a-move = „{ $text }“ ist kein Zug. Schreib ihn wie Nf3 oder g1-f3. Es gelten die englischen Buchstaben: K für König, Q für Dame, R für Turm, B für Läufer und N für Springer.
chess-no-such-move = Du hast keine solche Figur, die nach { $to } ziehen kann.
chess-ambiguous = „{ $text }“ passt auf mehrere Figuren. Nenne auch das Startfeld, etwa g1-f3.

chess-fen-rows = Eine Schachstellung wird als FEN angegeben: acht Reihen mit Schrägstrichen dazwischen.
chess-fen-piece = „{ $text }“ ist in einer FEN keine Figur. Die Buchstaben sind K, Q, R, B, N und P, für Schwarz kleingeschrieben.
chess-fen-field = „{ $text }“ darf in einer FEN nicht an dieser Stelle stehen.
chess-fen-kings = Jede Seite braucht genau einen König.
chess-fen-too-many = Eine Seite kann höchstens 16 Figuren haben, davon höchstens 8 Bauern.
chess-fen-pawn = Ein Bauer kann nicht auf der ersten oder letzten Reihe stehen.
chess-fen-check = Die Seite, die nicht am Zug ist, steht im Schach.
chess-fen-impossible-check = Dieses Schach kann durch keinen Zug entstanden sein. Die Könige dürfen nicht nebeneinanderstehen, und höchstens zwei Figuren können einen König angreifen.
chess-import-help = Für Schach geht auch PGN.
chess-as-pgn = Als PGN herunterladen
