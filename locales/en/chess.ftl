chess-name = Chess
chess-blurb = Trap the other king, with hints and a review to learn from.
chess-goal = Checkmate the other king.
chess-rules-win = White starts. A piece takes another by moving onto its square. A king that is attacked is in check, and must be saved at once. If it cannot be, that is checkmate.
chess-rules-castling = To castle, move the king two squares toward a rook, or onto that rook. Neither may have moved before, the squares between them must be empty, and the king may not be in check or pass through it.
chess-rules-pawns = A pawn that reaches the last row becomes a queen, rook, bishop or knight. One that has just moved two squares can be taken by a pawn as if it had moved one. That is called en passant.
chess-rules-draws = The game is drawn if the player to move has no move and is not in check, or if too few pieces are left for a mate. You can claim a draw when a position stands for the third time, or after 50 moves each without a capture or a pawn’s move.

## Each of these stands beside a picture of the piece’s moves, and is also the answer to a wrong move.

chess-how-king = The king moves one square in any direction.
chess-how-queen = The queen moves any distance, straight or diagonally.
chess-how-rook = A rook moves any distance in a straight line.
chess-how-bishop = A bishop moves any distance diagonally.
chess-how-knight = A knight moves two squares straight and one aside, and may jump.
chess-how-pawn = A pawn moves one square forward, or two on its first move. It takes one square diagonally forward.

## Cell labels for screen readers. $cell is a square such as e4.

chess-cell-white-pawn = { $cell }, white pawn
chess-cell-white-knight = { $cell }, white knight
chess-cell-white-bishop = { $cell }, white bishop
chess-cell-white-rook = { $cell }, white rook
chess-cell-white-queen = { $cell }, white queen
chess-cell-white-king = { $cell }, white king
chess-cell-black-pawn = { $cell }, black pawn
chess-cell-black-knight = { $cell }, black knight
chess-cell-black-bishop = { $cell }, black bishop
chess-cell-black-rook = { $cell }, black rook
chess-cell-black-queen = { $cell }, black queen
chess-cell-black-king = { $cell }, black king
chess-ahead =
    { PLURAL($count) ->
        [one] { $count } point ahead in pieces.
       *[other] { $count } points ahead in pieces.
    }

## Moves in words. $piece and $victim are each one of the twelve names. $from and $to are squares.

chess-white-pawn = White pawn
chess-white-knight = White knight
chess-white-bishop = White bishop
chess-white-rook = White rook
chess-white-queen = White queen
chess-white-king = White king
chess-black-pawn = Black pawn
chess-black-knight = Black knight
chess-black-bishop = Black bishop
chess-black-rook = Black rook
chess-black-queen = Black queen
chess-black-king = Black king
chess-moved = { $piece } from { $from } to { $to }.
chess-took = { $piece } from { $from } takes { $victim } on { $to }.
chess-took-en-passant = { $piece } from { $from } to { $to } takes { $victim } en passant.
chess-castled-short = { $piece } castles on the king’s side.
chess-castled-long = { $piece } castles on the queen’s side.
# $move is one of the sentences above.
chess-promoted = { $move } It becomes a { $piece }.

## The status line.

chess-you-white = You play White.
chess-you-black = You play Black.
chess-prompt-start = Choose one of your pieces.
chess-prompt-target = Where to?
chess-prompt-in-check = You are in check. Where to?
chess-prompt-promotion = Promote to:
# Four buttons in one row, each under a picture.
chess-queen = Queen
chess-rook = Rook
chess-bishop = Bishop
chess-knight = Knight
chess-check = Check!
chess-mate = Checkmate.
chess-stalemate = Stalemate: the player to move has no move, and is not in check.
chess-dead = Too few pieces are left for a mate.

## Refusals. $text is what the player typed.

chess-own-piece = One of your own pieces stands there.
chess-blocked = Another piece is in the way. Only a knight may jump.
chess-into-check = Your king would be in check there.
chess-still-check = Your king is in check. Move it, block the attack or take the attacker.
chess-pinned = That would leave your king in check.
chess-stuck = That piece has no square to go to.
chess-stuck-pinned = That piece cannot move: it would leave your king in check.
chess-king-stuck = Your king has no safe square to go to.
chess-cannot-help = Your king is in check, and that piece cannot help.
chess-take-en-passant = To take that pawn en passant, move to { $to }.
chess-castling-moved = You cannot castle: the king or that rook has already moved.
chess-castling-blocked = You cannot castle: a piece stands between the king and the rook.
chess-castling-in-check = You cannot castle while your king is in check.
chess-castling-through-check = You cannot castle: the king would pass over or land on an attacked square.
chess-name-promotion = Say what the pawn becomes: Q, R, B or N, as in e8=Q.
chess-no-promotion = Only a pawn that reaches the last row becomes another piece.
chess-two-squares = A move is two squares, such as e2-e4.
chess-not-a-move = “{ $text }” is not a move. Write it as Nf3 or g1-f3. The letters are K for king, Q for queen, R for rook, B for bishop and N for knight.
chess-no-such-move = No such piece of yours can go to { $to }.
chess-ambiguous = “{ $text }” fits more than one piece. Name its square too, as in g1-f3.

## Positions and records.

chess-fen-rows = A position in chess is a FEN, with eight rows that have slashes between them.
chess-fen-piece = “{ $text }” is not a piece in a FEN. The letters are K, Q, R, B, N and P, and small ones for Black.
chess-fen-field = “{ $text }” cannot stand at that place in a FEN.
chess-fen-kings = Each side needs exactly one king.
chess-fen-too-many = A side can have at most 16 pieces, and at most 8 pawns.
chess-fen-pawn = A pawn cannot stand on the first or the last row.
chess-fen-check = The side that is not to move is in check.
chess-fen-impossible-check = No move could have given that check. The kings cannot touch, and at most two pieces can attack one.
chess-import-help = For chess, PGN works too.
chess-as-pgn = Download as PGN
