checkers-name = Chinese checkers
checkers-blurb = Hop your marbles across the star, with two to six players.
checkers-rules-goal = Bring your ten marbles to the opposite corner, which is tinted in your colour.
checkers-rules-move = A move is one step to an empty hole, or a chain of hops. Each hop goes over one neighbouring marble of any colour into the empty hole right behind it. Nothing is captured.
checkers-rules-home = You are home when that corner is full and at least five of its marbles are yours. The first one home wins, and the others play on for the places.

## The set-up.

checkers-players = Number of players
checkers-for-2 = 2 players
checkers-for-3 = 3 players
checkers-for-4 = 4 players
checkers-for-5 = 5 players
checkers-for-6 = 6 players
checkers-bad-players = The number of players must be from { $least } to { $most }.
checkers-chart = Steps left to go, move by move

## Cell labels for screen readers. $cell is a name such as e7.

checkers-cell-1 = { $cell }, blue marble
checkers-cell-2 = { $cell }, red marble
checkers-cell-3 = { $cell }, green marble
checkers-cell-4 = { $cell }, yellow marble
checkers-cell-5 = { $cell }, purple marble
checkers-cell-6 = { $cell }, black marble

## Read out beside a player's name. $count marbles have arrived.

checkers-heading-top = Heading for the top corner, { $count } of 10 home
checkers-heading-top-right = Heading for the top right corner, { $count } of 10 home
checkers-heading-bottom-right = Heading for the bottom right corner, { $count } of 10 home
checkers-heading-bottom = Heading for the bottom corner, { $count } of 10 home
checkers-heading-bottom-left = Heading for the bottom left corner, { $count } of 10 home
checkers-heading-top-left = Heading for the top left corner, { $count } of 10 home

## The status line. $from and $to are cell names.

checkers-prompt-start = Click one of your marbles to see where it can go.
checkers-prompt-target = Click where the marble should finish.
checkers-moved-1 = Blue moved { $from } to { $to }.
checkers-moved-2 = Red moved { $from } to { $to }.
checkers-moved-3 = Green moved { $from } to { $to }.
checkers-moved-4 = Yellow moved { $from } to { $to }.
checkers-moved-5 = Purple moved { $from } to { $to }.
checkers-moved-6 = Black moved { $from } to { $to }.
checkers-illegal = That is an illegal move: the marble cannot reach that hole.
checkers-parked =
    { $count ->
        [one] Another player’s parked marble, marked with a ring, completed the corner.
       *[other] { $count } parked marbles of other players, marked with rings, completed the corner.
    }
checkers-move-limit = The move limit is reached, so the places go by distance from home.
