## Puzzles. Each is a position that can be won in a given number of the solver's own moves.

puzzles-title = Puzzles
puzzles-today = Today’s puzzles
puzzles-all = All puzzles
puzzles-solve = Solve
puzzles-done = Solved
puzzles-daily = A new one each day, in five games
puzzles-streak-help = Solve any one of these each day to keep a streak going.
puzzles-progress = { $number } of { $total } solved
puzzles-length =
    { PLURAL($count) ->
        [one] Win in { $count } move
       *[other] Win in { $count } moves
    }
puzzles-none = There are no puzzles for that game or that rule.
puzzles-bad-length = A puzzle is won in { $least } to { $most } moves.
puzzle-number = Puzzle { $number }
puzzle-goal =
    { PLURAL($count) ->
        [one] Win in { $count } move.
       *[other] Win in { $count } moves.
    }
puzzle-your-move = Your move.
puzzle-right = That is right.
puzzle-wrong = That is not it.
puzzle-solved = Solved!
puzzle-moves-left =
    { PLURAL($count) ->
        [one] You have { $count } move left.
       *[other] You have { $count } moves left.
    }
puzzle-lost = That loses the game.
puzzle-refuted = After that answer, you cannot win in time.
puzzle-not-won = Your move had to win the game, and it did not.
# $cells are the names of one to three cells.
puzzle-clue = Look at { $cells }. Another hint shows the move.
puzzle-skip = Skip
puzzle-next = Next puzzle
puzzle-restart = Start again

## The puzzles that a host sets a room.

puzzles-set = Set ten puzzles
puzzles-set-help = Each member finds them on the room’s page. You see who has solved which, and in how many tries.
puzzles-set-replaces = A new set ends the one that is open.
puzzles-difficulty = Difficulty
puzzles-results = Who has solved which
puzzles-end = End this set
puzzles-ended = This set has ended.
puzzles-sets = All sets
puzzles-no-such-set = This room has no set of puzzles with the number { $number }.
puzzles-member = Member
puzzles-key = ✓2 is solved at the second try. ✗3 is three wrong tries so far. * means that a hint was taken.
puzzle-untried = Not tried.
puzzle-solved-in =
    { PLURAL($count) ->
        [one] Solved in { $count } try.
       *[other] Solved in { $count } tries.
    }
puzzle-failed =
    { PLURAL($count) ->
        [one] Not solved after { $count } try.
       *[other] Not solved after { $count } tries.
    }
puzzle-had-hint = A hint was taken.
