jewels-name = Jewels
jewels-blurb = Swap gems into lines of three and set off cascades.
jewels-rules-move = Swap two neighbouring jewels to make a line of three or more of a kind. The line vanishes, the jewels above it fall, and new ones drop in.
jewels-rules-points = A line of three scores 300, four 800 and five 2,000. Lines that form as the jewels fall score too.
jewels-rules-modes = Relaxed gives you 30 moves. Daily gives everyone the same board for a day, and ranks your first try. In Timed, reach each level’s score before the clock runs out.

## The set-up.

jewels-mode = Mode
jewels-relaxed = Relaxed
jewels-daily = Daily
jewels-timed = Timed
# A high-score list. $day is a date such as 2026-12-25.
jewels-daily-of = Daily, { $day }
# The number from which the jewels are dealt.
jewels-seed = Seed (optional)
jewels-bad-mode = “{ $text }” is not a mode. The modes are relaxed, daily and timed.
jewels-bad-seed = “{ $text }” is not a seed. A seed is a whole number from 0 to 18446744073709551615.
jewels-no-seed = This record has no seed. A seed stays hidden until its game has ended, and a daily one until its day has.
jewels-daily-fixed = The daily board is the same for everyone, so it takes no seed, position or moves.
jewels-ready-line = That position already holds a line of three.

## Figures above the board. Keep them short.

jewels-score = Score
jewels-moves-left = Moves left
jewels-level = Level
# Above the score at which the next level starts.
jewels-next-level = Next level at
jewels-chart = Score, move by move

## Cell labels for screen readers. $cell is a name such as b3.

jewels-cell-1 = { $cell }, red square
jewels-cell-2 = { $cell }, green pentagon
jewels-cell-3 = { $cell }, blue diamond
jewels-cell-4 = { $cell }, yellow rhombus
jewels-cell-5 = { $cell }, purple triangle
jewels-cell-6 = { $cell }, orange hexagon
jewels-cell-7 = { $cell }, white circle

## The status line. $from and $to are cell names.

jewels-prompt-start = Click a jewel, then a neighbour, to make a line of three. Or swipe.
jewels-prompt-timed = Click a jewel, then a neighbour. The clock starts with your first move.
jewels-prompt-target = Click a neighbour to swap with.
jewels-swapped =
    { $points ->
        [one] Swapped { $from } and { $to } for { $points } point.
       *[other] Swapped { $from } and { $to } for { $points } points.
    }
jewels-dealt-anew = No swap was left, so a new board was dealt.
jewels-new-level = Level { $level }!
jewels-no-line = That is an illegal move: the swap makes no line of three.
jewels-not-neighbours = That is an illegal move: only jewels that share an edge can be swapped.
