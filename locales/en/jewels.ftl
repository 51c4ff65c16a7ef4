jewels-name = Jewels
jewels-blurb = Swap gems into lines of three and set off cascades.
jewels-rules-move = Swap two neighbouring jewels to make a line of three or more of a kind. The line vanishes, the jewels above it fall, and new ones drop in.
jewels-rules-points = A line of three scores 300, four 800 and five 2,000. Lines that form as the jewels fall score too.
jewels-rules-modes = Relaxed gives you 30 moves. Daily gives everyone the same board for a day, and ranks your first try. In Timed, reach each level’s score before the clock runs out.
jewels-rules-flame = Four in a line make a flame. It takes its eight neighbours with it.
jewels-rules-star = Lines that meet make a star. It sweeps its row and its column.
jewels-rules-prism = Five in a line make a prism. Swap it with a jewel to take all of that kind. Each step of a cascade doubles the points, up to eight times as many.
jewels-goal = Make lines of three or more of a kind.

## The set-up.

jewels-mode = Mode
jewels-relaxed = Relaxed
jewels-daily = Daily
jewels-timed = Timed
# A high-score list. $day is a date such as 2026-12-25.
jewels-daily-of = Daily, { $day }
jewels-gems = Jewels
jewels-power = With powers
jewels-plain = Plain
jewels-power-relaxed = Relaxed, with powers
jewels-power-daily = Daily, with powers
jewels-power-timed = Timed, with powers
jewels-power-daily-of = Daily with powers, { $day }
jewels-bad-gems = “{ $text }” is not a kind of jewels. Choose plain or power.
jewels-needs-power = “{ $text }” is a power jewel, and needs the game with powers (gems=power).
jewels-future-day = The board for { $day } has not been dealt yet.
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
jewels-flame-1 = { $cell }, red flame
jewels-flame-2 = { $cell }, green flame
jewels-flame-3 = { $cell }, blue flame
jewels-flame-4 = { $cell }, yellow flame
jewels-flame-5 = { $cell }, purple flame
jewels-flame-6 = { $cell }, orange flame
jewels-flame-7 = { $cell }, white flame
jewels-star-1 = { $cell }, red star
jewels-star-2 = { $cell }, green star
jewels-star-3 = { $cell }, blue star
jewels-star-4 = { $cell }, yellow star
jewels-star-5 = { $cell }, purple star
jewels-star-6 = { $cell }, orange star
jewels-star-7 = { $cell }, white star
jewels-prism = { $cell }, prism

## The status line. $from and $to are cell names.

jewels-prompt-start = Swipe a jewel, or choose it and then a neighbour.
jewels-prompt-timed = Swipe a jewel, or choose it and then a neighbour. The clock starts with your first move.
jewels-prompt-target = Choose a neighbour to swap with.
jewels-swapped =
    { PLURAL($points) ->
        [one] Swapped { $from } and { $to } for { $points } point.
       *[other] Swapped { $from } and { $to } for { $points } points.
    }
jewels-dealt-anew = No swap was left, so a new board was dealt.
jewels-made-flame = A flame!
jewels-made-star = A star!
jewels-made-prism = A prism!
jewels-new-level = Level { $level }!
jewels-no-line = That is an illegal move: the swap makes no line of three.
jewels-not-neighbours = That is an illegal move: only jewels that share an edge can be swapped.
