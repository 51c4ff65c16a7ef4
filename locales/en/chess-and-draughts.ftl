## Draws. A quiet move takes nothing, and moves no pawn or man.

draws-claim = Claim a draw
draws-claimed = A draw was claimed.
# $reason is one of the two sentences below.
draws-offered = { $reason } You may claim a draw.
draws-repeated = The same position has stood { $count } times.
# $piece is a key: pawn in chess, and man in draughts.
draws-quiet =
    { $piece ->
        [pawn] Each side has made { $count } moves without a capture or a pawn’s move.
       *[man] Each side has made { $count } moves with kings alone, and taken nothing.
    }
draws-not-due =
    { $piece ->
        [pawn] You can claim a draw only when a position stands for the third time, or after { $count } moves each without a capture or a pawn’s move.
       *[man] You can claim a draw only when a position stands for the third time, or after { $count } moves each with kings alone that take nothing.
    }

## PGN and PDN files.

portable-unfinished = The record has a bracket that is never closed.
portable-variant = “{ $text }” is a variant that is not played here.
portable-no-such-game = The number of the game must be from 1 to { $count }.
