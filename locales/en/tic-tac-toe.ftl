tic-name = Tic-tac-toe
tic-blurb = X against O, from three in a line up to five on a large board.
tic-rules-move = X starts. Take turns to mark an empty cell. The first to get a long enough line across, down or diagonally wins. A full board without a line is a draw.
tic-rules-sizes = The classic game needs three in a line. You can choose any board up to 19×19, and a line of up to six.
tic-goal = Get { $count } of your marks in a line.
# $size is a board such as 7×7.
tic-variant = { $size }, { $count } in a line

## The set-up.

tic-preset-classic = Classic 3×3
tic-preset-four = Four on 7×7
tic-preset-five = Five on 15×15
tic-preset-other = Another size
tic-width = Width
tic-height = Height
# How many marks in a line win.
tic-line = Line to win
tic-bad-width = The width must be a whole number from { $least } to { $most }.
tic-bad-height = The height must be a whole number from { $least } to { $most }.
tic-bad-line-length = The line to win must be a whole number from { $least } to { $most }.
tic-line-too-long = A line of { $count } does not fit on a board of { $size }. Choose a shorter line or a larger board.

## Cell labels for screen readers. $cell is a name such as b3.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

## The status line. $to is a cell name.

tic-prompt-start = Choose an empty cell.
tic-x-marked = X marked { $to }.
tic-o-marked = O marked { $to }.
tic-you-x = You play X.
tic-you-o = You play O.
tic-won = { $count } in a line.
tic-full = The board is full.
tic-taken = That is an illegal move: the cell is taken.
tic-one-cell = A move in this game is one cell, such as b2.
