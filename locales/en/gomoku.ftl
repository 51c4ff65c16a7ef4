## Five in a row with black and white stones. Use the name and the terms that players in your language use.

gomoku-name = Gomoku
gomoku-blurb = Five stones in a row, with Renju and Swap2 for club players.
gomoku-rules-move = Black starts. Take turns to place a stone on an empty crossing. Five in a row win: across, down or diagonally.
gomoku-rules-variants = In Freestyle, six or more win too. In Standard, it must be exactly five. In Renju, Black may not make six or more, two fours at once or two open threes at once. Those points are marked with a cross.
gomoku-rules-swap2 = Swap2 makes the start fair. The first player places two black stones and a white one. The second takes a colour, or adds two stones and lets the first choose.
gomoku-goal-freestyle = Freestyle: five or more in a row win.
gomoku-goal-standard = Standard: exactly five in a row win.
gomoku-goal-renju = Renju: five in a row win, and some points are forbidden to Black.

## The set-up. $size is a board such as 15×15.

gomoku-size = Size of the board
gomoku-rule = Rule
gomoku-freestyle = Freestyle
gomoku-standard = Standard
gomoku-renju = Renju
gomoku-opening = Opening
gomoku-free = Free opening
gomoku-swap2 = Swap2
gomoku-variant = { $rule }, { $size }
gomoku-variant-swap2 = { $rule }, { $size }, Swap2
gomoku-bad-size = The size must be a whole number from { $least } to { $most }.
gomoku-bad-rule = “{ $text }” is not a rule. The rules are freestyle, standard and renju.
gomoku-bad-opening = “{ $text }” is not an opening. The openings are free and swap2.
gomoku-renju-size = Renju is played on 15×15 only.
gomoku-position-opening = A given position needs the free opening.

## Cell labels for screen readers. $cell is a name such as h8.

gomoku-cell-black = { $cell }, black stone
gomoku-cell-white = { $cell }, white stone
gomoku-cell-forbidden = { $cell }, forbidden to Black

## The status line. $to is a point such as h8.

gomoku-you-black = You play Black.
gomoku-you-white = You play White.
gomoku-you-undecided = The colours have yet to be chosen.
gomoku-prompt-start = Choose an empty crossing.
gomoku-prompt-confirm = Tap the stone again to place it.
gomoku-black-placed = Black stone on { $to }.
gomoku-white-placed = White stone on { $to }.
gomoku-won = Five in a row.
gomoku-full = No point is left to play on.
gomoku-taken = That is an illegal move: the point is taken.
gomoku-one-point = A move in this game is one point, such as h8.
gomoku-overline = Black may not play { $to }: it makes an overline, which is six or more in a row.
gomoku-double-four = Black may not play { $to }: it makes a double four.
gomoku-double-three = Black may not play { $to }: it makes a double three.

## The Swap2 opening.

gomoku-swap2-first = Swap2: place the first of three stones, a black one.
gomoku-swap2-second = Swap2: now place a white stone.
gomoku-swap2-third = Swap2: now place a black stone. Then your opponent chooses.
gomoku-swap2-choose-or-more = Take a colour, or add two stones. White moves next.
gomoku-swap2-choose = Take a colour. White moves next.
# Three buttons in one row. Keep them short.
gomoku-take-black = Take Black
gomoku-take-white = Take White
gomoku-add-two = Add two stones
gomoku-took-black = The choice is Black.
gomoku-took-white = The choice is White.
gomoku-adds-two = Two more stones will be added.
gomoku-choose-first = Choose a colour first.
gomoku-no-choice = That cannot be chosen now.

## Other programs' records.

gomoku-import-help = For Gomoku, a list of moves such as h8h9i8, a .psq file or an SGF file works too.
gomoku-import-rule = Gomoku rule, if the record names none
gomoku-import-size = Gomoku board size, if the record names none
gomoku-import-guess = Work it out
gomoku-as-sgf = Download as SGF
gomoku-as-psq = Download for Piskvork (.psq)
gomoku-cannot-hold = This format cannot hold a game that starts from a given position. Choose SGF.
gomoku-psq-size = The first line must name a square board, as in “Piskvorky 15x15, 11:11, 0”.
gomoku-off-board = “{ $text }” is not a point on this board.
gomoku-sgf-go = This SGF file holds a game of Go, not Gomoku.
gomoku-sgf-insist = If it is Gomoku all the same, choose that game below.
gomoku-sgf-other-game = This SGF file holds another game. Gomoku is GM[4].
gomoku-sgf-unexpected = “{ $text }” cannot stand here in an SGF file.
gomoku-sgf-unfinished = The SGF file ends before its brackets are closed.
gomoku-sgf-deep = The SGF file’s variations are nested too deeply. The limit is { $count }.
gomoku-sgf-order = Black and White must take turns.
gomoku-sgf-late-setup = Stones can be set up only before the first move.
