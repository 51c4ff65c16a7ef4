three-name = Three in a row
three-blurb = Slide three pieces into a line before your opponent does.
three-rules-move = Blue starts. On your turn, slide one of your three pieces to an empty square next to it: straight or diagonally.
three-rules-win = Three of your pieces in a row, a column or a diagonal win, your home row included. If the same position comes up three times, the game is a draw.
three-goal = Get your three pieces into a line.

## Cell labels for screen readers. $cell is a name such as b3.

three-cell-blue = { $cell }, blue piece
three-cell-red = { $cell }, red piece

## The status line. $from and $to are cell names.

three-prompt-start = Choose one of your pieces, then a square next to it.
three-prompt-target = Choose the square where it should go.
three-blue-moved = Blue moved { $from } to { $to }.
three-red-moved = Red moved { $from } to { $to }.
three-repeated = The same position has come up three times.
three-won = Three in a row.
three-you-blue = You play blue.
three-you-red = You play red.
three-illegal = That is an illegal move: a piece goes to an empty square next to it.
