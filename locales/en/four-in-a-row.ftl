## Discs fall down seven columns. Use the name that players in your language use, unless it is a trade mark.

four-name = Four in a row
four-blurb = Drop your discs, and be the first to line up four.
four-rules-move = Red starts. Take turns to drop a disc into a column. It falls to the lowest empty place. With the keyboard on the board, a column’s letter or number plays it.
four-rules-win = Four of your discs in a line win: across, up or diagonally. If the board fills up without one, the game is a draw.
four-goal = Line up four of your discs.

## Cell labels for screen readers. $cell is a name such as d1.

four-cell-red = { $cell }, red disc
four-cell-yellow = { $cell }, yellow disc

## The status line. $from and $to are cell names.

four-you-red = You play red, the discs with a ring.
four-you-yellow = You play yellow, the discs with a star.
four-prompt-start = Choose a column.
four-red-dropped = Red disc on { $to }.
four-yellow-dropped = Yellow disc on { $to }.
four-won = Four in a row.
four-full = The board is full.
four-full-column = That column is full. Choose another.
four-taken = { $from } is taken. The next disc in that column lands on { $to }.
four-floating = A disc cannot float on { $from }. It would fall to { $to }.
four-one-column = A move in this game is one column, such as d or 4.
four-not-a-column = “{ $text }” is not a column. Write a letter from a to g, or a number from 1 to 7.
four-position-floating = The disc on { $to } is floating: the cell below it is empty.
four-import-help = For Four in a row, the columns’ numbers work too, such as 4453.
