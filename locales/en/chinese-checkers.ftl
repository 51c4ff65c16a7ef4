checkers-name = Chinese checkers
checkers-blurb = Hop your marbles across the star, with two to six players.
checkers-rules-goal = Bring your ten marbles to the opposite corner, which is tinted in your colour.
checkers-rules-move = A move is one step to an empty hole, or a chain of hops. Each hop goes over one neighbouring marble of any colour into the empty hole right behind it. Nothing is captured.
checkers-rules-any-move = A move is one step to an empty hole, or a chain of hops. Nothing is captured.
checkers-rules-home = You are home when that corner is full and at least five of its marbles are yours. The first one home wins, and the others play on for the places.
checkers-rules-long = With long hops, a marble may pass over one marble at any distance along a line, and lands just as far behind it. The holes between must be empty.
checkers-goal = Bring all your marbles to the opposite corner.

## The set-up.

checkers-players = Number of players
checkers-for-2 = 2 players
checkers-for-3 = 3 players
checkers-for-4 = 4 players
checkers-for-5 = 5 players
checkers-for-6 = 6 players
checkers-hops = Hops
checkers-short-hops = Short hops
checkers-long-hops = Long hops
checkers-bad-hops = “{ $text }” is not a kind of hop. Choose short or long.
checkers-variant =
    { PLURAL($count) ->
        [one] { $count } player
       *[other] { $count } players
    }
checkers-variant-long =
    { PLURAL($count) ->
        [one] { $count } player, long hops
       *[other] { $count } players, long hops
    }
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

checkers-heading-top = Heading for the top corner, { $count } of 10 home.
checkers-heading-top-right = Heading for the top right corner, { $count } of 10 home.
checkers-heading-bottom-right = Heading for the bottom right corner, { $count } of 10 home.
checkers-heading-bottom = Heading for the bottom corner, { $count } of 10 home.
checkers-heading-bottom-left = Heading for the bottom left corner, { $count } of 10 home.
checkers-heading-top-left = Heading for the top left corner, { $count } of 10 home.

## The status line. $from and $to are cell names.

checkers-prompt-start = Choose one of your marbles to see where it can go.
checkers-prompt-target = Choose where the marble should finish.
checkers-moved-1 = Blue moved { $from } to { $to }.
checkers-moved-2 = Red moved { $from } to { $to }.
checkers-moved-3 = Green moved { $from } to { $to }.
checkers-moved-4 = Yellow moved { $from } to { $to }.
checkers-moved-5 = Purple moved { $from } to { $to }.
checkers-moved-6 = Black moved { $from } to { $to }.
checkers-you-1 = You play blue.
checkers-you-2 = You play red.
checkers-you-3 = You play green.
checkers-you-4 = You play yellow.
checkers-you-5 = You play purple.
checkers-you-6 = You play black.
checkers-placed = { $name } is home, and takes place { $number }.
checkers-won = First to fill the opposite corner.
checkers-illegal = That is an illegal move: the marble cannot reach that hole.
checkers-parked =
    { PLURAL($count) ->
        [one] Another player’s marble, marked with a ring, completed the corner for { $name }.
       *[other] { $count } marbles of other players, marked with rings, completed the corner for { $name }.
    }
checkers-move-limit = The move limit is reached, so the places go by distance from home.
