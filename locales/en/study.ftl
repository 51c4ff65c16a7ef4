## The study board. A line is a run of moves that was not played in the game.

study-title = Study board
replay-in-line = A line that was not played, move { $number } of { $total }.
replay-try = { $name } is to move. Try a move on the board.
replay-to-position = Back to the position
refused-branch-in-play = Analysis and “{ replay-branch }” are off until this game is over.
review-no-mistake = The review found no move that gave much away.
review-slim-from-start = This game was as good as lost from its start: the chance for { $name } was never above about { $count }%.
review-allowed-win-in =
    { PLURAL($count) ->
        [one] After this, { $name } can force a win in { $count } move. { $move } was better.
       *[other] After this, { $name } can force a win in { $count } moves. { $move } was better.
    }
analysis-coming = Looking for the best moves…
# The chance of the side to move.
analysis-chance = { $count }%

## The sides, which stand for $name where no player has one.

side-white = White
side-black = Black
side-red = Red
side-yellow = Yellow
side-blue = Blue
side-green = Green
side-purple = Purple
side-x = X
side-o = O
# Before the colours are chosen.
side-undecided = The player

## Setting up a position.

position-set-up = Set up a position
position-change = Change the position
position-help = Choose a piece, and tap where it goes. A second tap takes it off again.
# The reason follows.
position-not-yet = This cannot be played yet.
position-piece = What a tap puts on the board
position-help-hand = Tap a piece and then where it goes, or choose a piece to add.
position-move = Move pieces
position-erase = Take pieces off
position-to-move = Who is to move
position-empty = Empty board
position-usual = Usual start
position-as-text = The position as text
position-given = The game starts from the position that was set up.
position-side = Your side
position-show = Show on the projector
position-follows = While this is on, the projector follows this board.
position-tournament = Tournament from here
position-shown = The projector is showing a position.
position-projector = Open the projector’s page
position-hide = Take it off
position-every-game = Every game starts from the position that you set up.
position-not-here = This game is dealt, so a position cannot be set up in it.
position-whose-move = { $name } is to move.
