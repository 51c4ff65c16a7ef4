## Two-faced discs on a green board. Use the name that players in your language use, unless it is a trade mark.

reversi-name = Reversi
reversi-blurb = Enclose the other colour’s discs to turn them into yours.
reversi-rules-move = Black starts. Place a disc so that a straight run of the other colour lies between it and another of yours. Every run that it encloses turns to your colour. Dots show where you may play.
reversi-rules-skip = If you cannot enclose anything, your turn is skipped. If you can, you must play.
reversi-rules-win = When neither can move, whoever has more discs wins. A disc in a corner can never be turned.
reversi-goal = End with the most discs.

## Labels for screen readers. $cell is a name such as f5.

reversi-cell-black = { $cell }, black disc
reversi-cell-white = { $cell }, white disc
reversi-cell-playable = { $cell }, can be played
reversi-count =
    { PLURAL($count) ->
        [one] { $count } disc.
       *[other] { $count } discs.
    }

## The status line. $to is a cell name. $black and $white are numbers of discs.

reversi-you-black = You play Black.
reversi-you-white = You play White.
reversi-prompt-start = Choose a cell with a light dot.
reversi-black-placed =
    { PLURAL($count) ->
        [one] Black played { $to } and turned { $count } disc.
       *[other] Black played { $to } and turned { $count } discs.
    }
reversi-white-placed =
    { PLURAL($count) ->
        [one] White played { $to } and turned { $count } disc.
       *[other] White played { $to } and turned { $count } discs.
    }
reversi-is-skipped = { $name } has no move, and is skipped.
reversi-was-skipped = That was an extra move, since { $name } had none.
reversi-full = The board is full. Black has { $black } and White has { $white }.
reversi-stuck = Neither can move. Black has { $black } and White has { $white }.
reversi-taken = { $to } is taken.
reversi-turns-nothing = A disc on { $to } would turn nothing.
reversi-one-cell = A move in this game is one cell, such as f5.
reversi-not-a-cell = “{ $text }” is not a cell. Write one from a1 to h8.
reversi-no-pass = You cannot pass while you have a move.
reversi-import-help = For Reversi, a transcript such as f5d6c3 works too.
