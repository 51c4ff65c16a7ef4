## The site. "Parlour" is its name, and stays as it is.
## A game is one such as chess. A table is one playing of it, and a seat is one side at a table.

# This language's own name for itself, in the language picker.
language-name = English
site-tagline = Classic board games
site-description = Play alone, against the computer or with friends by link. No account, no ads, no app.
site-games = Games
site-skip = Skip to the content
language-label = Language
# The link to the picker. $name is the language in use.
language-current = Language: { $name }
# Each is a whole sentence, with its full stop.
two-sentences = { $first } { $second }
# Between the cells in a list, with its space. Lists of people get their “and” from the program.
list-separator = {", "}
language-automatic = As my browser

## The home page.

home-tables = Your games
home-waiting =
    { PLURAL($count) ->
        [one] { $count } game is waiting for your move
       *[other] { $count } games are waiting for your move
    }
home-your-move = Your move
# The other player has offered a draw, or asked for something else. Keep it short.
home-answer = Please answer
home-in-play = In play
home-finished = Finished
# These, and “Against”, are also said of other people’s games, so they must not say “you”.
home-won = Won
home-lost = Lost
home-drawn = Drawn
home-damaged = Damaged table
# $names is a list of names, and $level one of the computer's levels.
home-against = Against { $names }
home-against-computer = Against the computer ({ $level })
home-among = { $names }
home-newer = Newer games
home-moves =
    { PLURAL($count) ->
        [one] { $count } move
       *[other] { $count } moves
    }
home-points =
    { PLURAL($count) ->
        [one] { $count } point
       *[other] { $count } points
    }
home-more = Older games
home-all-waiting = Show them all
home-invited = Your invitation is waiting for a friend.
home-today = Today’s challenges
# The filter that shows the tables of every game.
tables-all = All
tables-none = No games here yet. A game is listed from its first move, or once a friend has joined it.
home-find = I have a code
home-find-label = The code of a table or a room
home-find-go = Open
forget-title = Delete my games and name
forget-warning = This covers what you did in this browser. It deletes your games, your high scores and the rooms that you host, for good. Where you played with others, you give up your seat and your name is erased.
forget-confirm = Delete everything
forget-done = Everything from this browser has been deleted.
forget-all-devices = Your other devices are you too, so it covers them as well, and signs them out.
forget-done-but-own = Everything of yours has been deleted. This browser has the games back that it had before it used your link.
forget-signed-out = You were signed in to a room. You are signed out now, and your name and games stay there.
# On a second device: a private link had let this browser into a game or a room of another browser’s.
forget-done-but-lent = Everything that was made in this browser has been deleted. The games and rooms that you opened here by a private link stay, with the name that you already had there, because they belong to the browser that the link came from. So does a game that you are still playing with someone. You can delete them there.

## Players. $name is a player's name, or one of these default names.

player-default = Player { $number }
player-computer = Computer
player-computer-numbered = Computer { $number }
# For a name that could be taken for another player’s, or for the computer’s. The number comes first, since a
# narrow screen cuts off the end.
player-told-apart = Player { $number } ({ $name })
# Small notes under a player's name. Keep them short.
role-you = You
role-open = Open seat
role-stand-in = Computer stands in
role-reopened = Seat was reopened
role-helped = The computer made moves
presence-here = Here now
presence-away = Not here
seats-label = Players
seats-to-move = To move
seats-wins =
    { PLURAL($count) ->
        [one] { $count } win
       *[other] { $count } wins
    }
seats-draws =
    { PLURAL($count) ->
        [one] { $count } draw
       *[other] { $count } draws
    }
seats-place = Place { $number }

## The board. $cell is a name such as b3.

board-label = Board
board-skip = Skip the board
board-columns = Columns
board-turn = Turn the board
board-keys = Move over the board with the arrow keys, and press Enter to choose.
# The buttons of a board that is played by columns. $cell is where the piece would land, or the top of a full column.
column-open = Drop onto { $cell }
column-full = { $cell }, column full
cell-empty = { $cell }, empty
# These three wrap a whole cell label, as in "b3, blue piece, selected".
cell-selected = { $cell }, selected
cell-reachable = { $cell }, reachable
cell-hinted = { $cell }, suggested
clock-left = Time left
clock-low = Less than ten seconds are left.
clock-none = No clock
clock-custom = Another clock
# The last of a row of clocks. One short word.
clock-other = Other
clock-help = Clock: minutes + seconds added each move
# $clock is a setting such as 5+3.
clock-of = Clock { $clock }
# Above a row of buttons, which follows the row of quick clocks.
clock-days-help = Or play slowly: days for each move
clock-days =
    { PLURAL($count) ->
        [one] { $count } day
       *[other] { $count } days
    }
clock-days-a-move =
    { PLURAL($count) ->
        [one] { $count } day for each move
       *[other] { $count } days for each move
    }
# The time that is left for a move, beside a name. Keep these very short.
clock-left-days = { $days } d
clock-left-days-hours = { $days } d { $hours } h
clock-left-hours = { $hours } h

## The status line. They speak of players of any gender.

status-your-move = { $name }: Your move.
status-their-move = Waiting for { $name } to move.
status-thinking = { $name } is thinking…
status-open-seat = Waiting for a friend to join.
status-watching = You are watching.
status-selected = { $cell } is selected.
# $cells is a list of cells such as b3.
status-targets = It can go to { $cells }.
status-no-targets = It cannot move.
# $label is a heading such as “Moves left”.
status-gauge = { $label }: { $count }.
status-wins = { $name } wins!
status-draw = It’s a draw.
status-resigned = { $name } has resigned.
status-out-of-time = Time is up.
status-flagged-draw = { $name } ran out of time, but the other side has nothing left to win with.
status-flagged = { $name } ran out of time.
status-timed-out = { $name } ran out of time, and the computer plays on.
status-recorded = So says the record.
status-decided = The host decided this game.
status-first-move = Make your first move before the time is up.
status-agreed = The players agreed to a draw.
status-absent = { $name } did not make a first move in time.
status-stopped = The game was called off.
status-final-score = Final score: { $count }.
status-play-on = The others can play on for the places.
status-paused = The game is paused.
status-start = Press the board to start.
status-again = Press “{ action-again }” for another game.
status-next = A new game has started. Press “{ action-next }” to go there.
status-next-early = A new game has started. Press “{ action-next }” to go there.
status-joined = { $name } has joined.
status-reopened = The seat of { $name } is open again.
status-handed-over = The computer now plays for { $name }.
status-returned = { $name } is back.
status-undone = The game has gone back to an earlier move.
status-declined = { $name } has declined.
status-withdrawn = { $name } has withdrawn the request.
status-draw-lapsed = That move cancelled your offer of a draw.
status-request-lapsed = That move cancelled your request.
status-unseated = You have been taken off this table.
status-slow = The server is slow to answer. Your move is on its way…
status-offline = No connection. Trying again…
status-offline-clocks = If the server is down, the clocks get this time back.
status-stop-refresh = Stop refreshing this page
status-refresh = Refresh this page
status-still = This page is standing still, so you will not see what the others do.
status-follow = Keep it up to date
# In the tab's title. $game is the game's name.
title-your-move = Your move · { $game }
title-invited = Come and play { $game }
title-invited-by = { $name } invites you to play { $game }

## The result card.

card-you-won = You won!
card-own-place = You took place { $number }.
card-stand-in-won = The computer finished your game for you, so the win is its own.
card-next-begun = The next game has begun.
card-par = The computer scores { $count } on this board.
card-stars =
    { PLURAL($count) ->
        [one] { $count } star out of three
       *[other] { $count } stars out of three
    }

## What one player asks of the others. $game is a game with its set-up.

ask-undo =
    { PLURAL($count) ->
        [one] { $name } asks to take back { $count } move.
       *[other] { $name } asks to take back { $count } moves.
    }
ask-play-on = { $name } asks to play on.
ask-draw = { $name } offers a draw.
ask-next = { $name } suggests a new game: { $game }
ask-waiting = Yet to answer: { $names }

## Ready-made phrases, which appear to friends in their own language. Keep them short.

say-title = Say something
say-good-game = Good game
say-your-turn = Your turn
say-well-played = Well played
say-oops = Oops
say-said = { $name } says: { $phrase }
say-too-often = Please wait a few seconds before you say something else.

## Hints. $move is a move such as b2 or b3-a2. $count counts the winner's own moves, or their lead in discs.

hint-move = Try { $move }.
hint-unranks = With a hint, this game no longer counts for the high scores.
hint-anyway = Give me a hint anyway
hint-win =
    { PLURAL($count) ->
        [one] With best play you win in { $count } move.
       *[other] With best play you win in { $count } moves.
    }
hint-win-by =
    { PLURAL($count) ->
        [one] With best play you win by { $count } disc.
       *[other] With best play you win by { $count } discs.
    }
hint-loss-by =
    { PLURAL($count) ->
        [one] Against best play you lose by { $count } disc.
       *[other] Against best play you lose by { $count } discs.
    }
hint-draw = With best play it is a draw.
hint-loss =
    { PLURAL($count) ->
        [one] Against best play you lose in { $count } move.
       *[other] Against best play you lose in { $count } moves.
    }

## Buttons beside the board. Keep them short.

action-new = New game
action-again = Play again
action-next = Next game
action-undo = Undo
action-more = More
action-hint = Hint
action-draw = Offer a draw
action-pause = Pause
action-resume = Resume
# A noun, because it is also the heading of the review’s page.
action-review = Review
action-full-size = Open full size
action-type = Type a move
action-play = Play
action-resign = Resign
action-resign-confirm = Yes, I resign
action-leave = Leave the game
action-leave-confirm = Let the computer play for me
action-agree = Agree
action-decline = Decline
action-withdraw = Withdraw my request
action-join = Join
action-return = Take my seat back
action-save = Save
action-copy = Copy
action-copied = Copied
action-share = Share
offer-join = A seat is waiting for you.
offer-join-next = A seat in the next game is waiting for you.
offer-return = The computer is playing for you.
offer-away = { $name } has been away for five minutes.
offer-waiting = You can wait for { $name }, or go on without them.
offer-slow = { $name } has been thinking for five minutes.
offer-moved = The invitation has moved on to another game. Press “{ action-join }” to see it.
offer-reopen = Reopen the seat
offer-hand-over = Give the seat to the computer
# $level is one of the computer's levels.
level-up = You keep winning. Ready for “{ $level }”?
level-down = Would you like an easier game, against “{ $level }”?
level-try = Try it

## The new-game sheet, and what is under “More”.

panel-who = Who plays
# Three buttons in one row.
who-computer = The computer
who-friend = A friend by link
who-here = On this device
who-level = The computer’s level
# Some seats for friends, some for the computer.
who-mixed = A mix
who-starts = Who starts
who-starts-other = My opponent
remove-title = Remove { $name } from the table
remove-confirm = Remove
# Switches that are on or off.
prefer-sound = Sound
prefer-numbers = Move numbers
prefer-confirming = Tap twice on a phone
prefer-muted = Hide phrases
# Buttons in one narrow row: one short word each. The middle four are the computer's levels.
wish-me = Me
wish-beginner = Beginner
wish-easy = Easy
wish-medium = Medium
wish-hard = Hard
wish-friend = Friend
panel-presets = Kind of game
seat-number = Seat { $number }
name-label = Your name (optional)
name-title = Names
setup-position = Starting position (optional)
setup-start = Start
setup-propose = Suggest this game
# Beside a box to tick. $game is the name of a game.
setup-instead = Play this instead of { $game }, by the link that I have already sent
setup-rare = More choices
invite-title = Send this link to a friend
invite-link = Link to this table
invite-qr = QR code of the link
# Followed by a code such as K7M2P QX9RT.
invite-code = Or press “{ home-find }” on the home page, and type:
# $command is a command line.
invite-loopback = This link works on this computer only. To open Parlour to your local network, start it with { $command }
invite-local = This link works on this network only.
share-title = Share and save
share-watch = Anyone with this link can watch
share-watch-or-join = Anyone with this link can watch, or take the open seat
share-steps = Step through the moves
share-record = Download the record
seat-link-title = Continue on another device
seat-link-label = Your private seat link. Whoever has it can play as you, so keep it to yourself.
embed-title = Put this game on your site
embed-label = Paste this code into your page
delete-title = Delete this table
delete-warning = This cannot be undone. If friends play here, they keep the table, and you give up your seat.
delete-confirm = Delete
rules-title = How to play

## High scores.

rank-ranked = This game counts for the high scores, unless you take a hint.
rank-entered = This score counts for the high scores.
rank-none = This game does not count for the high scores.
rank-not-first = Only your first game on this board counts for the high scores.
rank-hinted = A hint was taken, so this game does not count for the high scores.
rank-given = This game does not count for the high scores, because its board was chosen and not dealt.
rank-past-day = This is the board of an earlier day, so it does not count for the high scores.
rank-too-late = This board’s day has ended, so it does not count for the high scores.
rank-in-room = A game in a room does not count for the high scores.
rank-not-own-page = This game does not count for the high scores. Only a first try that is begun on this site’s own page does.
rank-struck-out = Whoever runs this site has taken this game off the high scores.
rank-first-game = Go to your first game
rank-name = Put your name to this score
challenge-target = Score to beat: { $count }
challenge-won = You beat { $count }!
challenge-lost = The score to beat was { $count }.
challenge-link = Challenge a friend: “Beat my score on this board”
daily-streak =
    { PLURAL($count) ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
# Followed by a countdown such as 5:12:09.
daily-next = Next board in
daily-new-day = The day has changed since this page was opened, so the board has been loaded afresh.
daily-under-way = You have begun today’s board at another table. Finish it there first.
daily-share = Share your result. It gives nothing away.
daily-result =
    { PLURAL($count) ->
        [one] { $game }, { $day }: { $count } point
       *[other] { $game }, { $day }: { $count } points
    }
scores-title = High scores
scores-place = Place
scores-name = Name
scores-score = Score
scores-date = Date
scores-nameless = Anonymous
scores-empty = No scores yet. Yours could be the first.
scores-earlier = Day before
scores-later = Day after
scores-play = Play now

## Stepping through a game, and its review. $move is a move such as b2 or b3-a2.

replay-moves = Moves
replay-first = To the start
replay-previous = Previous move
replay-next = Next move
replay-last = To the end
replay-start = The starting position.
replay-position = Move { $number } of { $total }.
replay-branch = Play from here
replay-back = Back to the table
replay-leave-line = Back to the game’s moves
review-working = The review is being worked out. This page will refresh itself.
review-mistakes = Turning points
review-move = Move { $number }: { $move }
review-threw-win = This threw away a win for { $name }. { $move } wins.
review-threw-draw = After this, { $name } can force a win. { $move } holds the draw.
review-missed-win = { $name } could have forced a win here, starting with { $move }.
review-missed-defence = After this, { $name } can force a win. { $move } was better: no forced loss was found after it.
# $from and $to are numbers of per cent.
review-lost-ground = The chance for { $name } fell from about { $from }% to { $to }%. { $move } was better.
review-hastened = This lets { $name } win at once. { $move } holds out longer.
review-lost-from-start = Against best play, this game was lost from its start. No move gave it away.
coach-win-in =
    { PLURAL($count) ->
        [one] The win for { $name } takes { $count } move.
       *[other] The win for { $name } takes { $count } moves.
    }
coach-win-by =
    { PLURAL($count) ->
        [one] The win for { $name } is by { $count } disc.
       *[other] The win for { $name } is by { $count } discs.
    }
review-missed-points = { $move } would have scored far more.
review-turning-point = The game turned on move { $number }: { $move }
review-try-again = Try again
review-show-win = Show the forced win
review-queued = Other reviews are ahead of yours.
review-chances = Who stood better, in per cent
analysis-title = Analyse
analysis-best = The best moves
analysis-wins = { $name } can force a win.
analysis-better = { $name } stands better, with a chance of about { $count }%.
analysis-level = The position is about level.
analysis-in-play = Analysis is off while people on other devices are playing here.
analysis-not-here = This game cannot be analysed.

## Records: a game as plain text. The keys "game" and "moves" are never translated.

import-title = Import a record
import-help = Paste a game’s record or choose its file, to review the game or play on.
import-limit = The limit is { $count } KB.
import-game = Game, if the record names none
import-any-game = Work it out
import-number = Which game, if the file holds several
import-text = Record
import-file = Or a file
import-go = Open the game
record-empty = The record is empty. Paste one, or choose a file.
record-line = Line { $line }: { $reason }
record-no-moves = The record holds no move of { $game }.
record-no-game = The record does not name its game. It needs a line such as “game: tic-tac-toe”.
record-unknown-format = This record is not in a format that can be read here.
# $endings is a list such as .pgn .sgf
record-known-formats = Records downloaded from this site and lists of moves can be read, and so can these files: { $endings }
record-unknown-game = “{ $text }” is not a game here.
record-foreign-key = “{ $text }” is not a key in a record of this game.
record-repeated-key = “{ $text }” is given twice.
record-not-a-field = “{ $text }” is not of the form “key: value”.
record-bad-ending = “{ $text }” is not an ending. Write, for example, “resigned 2”, “time 1” or “agreed”.
record-not-text = This file is not text. It may be a picture, a document or another program’s own kind of file.
record-one-of = This is game { $number } of { $count } in the file.
record-others-below = The others are listed below.
record-others-by-number = For another, import the file again and give its number.
record-others = The games in the file
record-file-gone = The file is no longer here. Choose it again.
record-cut-at-pass = The record was cut at its first pass, since nobody can pass here. Its result was left out.
record-guessed = The record names no rule. This one fits it: { $rule }.
record-without-comments = Comments and clock notes were left out.
record-without-variations = Variations were left out.
record-without-both = Comments, clock notes and variations were left out.
record-without-occasion = The event, place and date were left out.
record-without-name = A name could not be read, and was left out. Save the file as UTF-8 to keep it.
record-left-out = The record’s last move, { $move }, was left out. { $reason }
record-cannot-hold = This format cannot hold a game that starts from a given position.
record-as-moves = Download as a list of moves
record-bad-format = This game has no record in the format “{ $text }”.
position-character = A position holds dots, slashes and the digits of this game’s pieces, but not “{ $text }”.
position-seat = A position ends with a space and the number of a seat that can move.
position-rows = The position has the wrong number of rows. It needs { $count }.
position-row-length = Row { $row } of the position has the wrong number of cells. It needs { $count }.
position-pieces = Seat { $seat } has the wrong number of pieces in the position. It needs { $count }.
position-decided = In that position the game is already decided.

## Refusals. $text is what the player typed.

refused-not-your-piece = That is not your piece.
refused-no-piece = There is no piece there. Choose one of yours first.
refused-no-such-cell = There is no cell “{ $text }” on this board.
refused-not-a-move = “{ $text }” is not a move. Write a cell such as b2, or two such as b3-a2.
refused-needs-two-cells = A move in this game is two cells, such as b3-a2.
refused-no-input = Choose a cell, or type a move.
refused-stale = The board had changed, so your last action did not count.
refused-over = The game is over.
refused-not-over = The game is not over yet.
refused-not-your-turn = It is not your turn.
refused-watching = You have no seat at this table.
refused-join = Press “{ action-join }” to take the open seat.
refused-paused = The board is hidden while the game is paused.
refused-no-undo = Moves cannot be taken back in this game.
refused-no-pause = This game cannot be paused.
refused-no-draw = A draw can be agreed only between two people.
refused-no-opponent = Nobody has taken the other seat yet.
refused-no-game = Choose a game.
refused-answer-first = Please answer the open request first.
refused-moved-on = The others have gone on to the next game.
refused-room-name = In a room, your name is the one that you joined with.
refused-tournament = That is not possible in a tournament game.
refused-timed-out = That seat ran out of time, so the computer keeps it.
refused-too-few-seats = That game has too few seats for everyone here.
refused-bad-clock = “{ $text }” is not a clock. Write minutes from 0.05 to 180 and added seconds from 0 to 180, as in 5+3.
refused-bad-days = “{ $text }” is not a clock. Write the days for each move, from 1 to 14, as in 3d.
refused-solo-clock = A clock needs a game for two or more.
refused-nothing-to-undo = You have no move to take back.
refused-no-request = There is no request to answer.
refused-hint = There are no hints while you play with people on other devices.
refused-full = All the seats are taken, but you can watch.
refused-seat-taken = Someone else has that seat.
refused-host-only = Only the player who opened the table can change that.
refused-has-time = That player still has time for their move.
refused-not-away = That player has not been away for five minutes.
refused-solo = This game is for one player.
refused-bad-seat = “{ $text }” cannot take a seat. Choose me, friend, beginner, easy, medium or hard.
refused-long-name = That name is too long. The most characters it can have is { $count }.
refused-given-move = Move { $number }, “{ $text }”: { $reason }
refused-many-moves = That is too many moves. The limit is { $count }.
refused-table-full = This table has no room for more moves. Start a new game.
refused-hidden-seed = Nobody can play on from here while the game’s seed is hidden.
refused-move-number = There is no such move. Choose one from 0 to { $count }.
# $field is the name of a field in a form or an address.
refused-field = “{ $text }” is not a valid value for { $field }.

## Error pages.

error-title = That did not work
error-home = Go to the home page
error-no-page = There is no page at this address.
error-no-table = There is no table or room with this code. It may have been deleted, or the code may have a typo.
error-method = This address does not take that kind of request.
error-origin = That request came from another site, so it was refused.
error-too-large = That is too large. The limit is { $count } KB.
error-unreadable = The request did not arrive whole. Please try again.
error-not-a-form = The request must be sent as a form.
error-rate = Too many new games from your network. Please wait a moment and try again.
error-rooms = Too many new rooms from your network. Please try again later.
error-room-crowd = This room has as many members from your network as it allows.
error-room-wear = Your network has joined this room, taken breaks or opened games in it too often today. Please try again later.
error-studies = Too many analyses or reviews are waiting for you or your network. Please try again in a moment.
error-guesses = Too many wrong tries. Please wait a minute.
error-no-room = There is no room with this code. It may have been deleted, or the code may have a typo.
error-busy = The server is very busy. Please try again in a moment.
error-store = The server cannot reach or write its data just now. Your games are safe. Please try again in a moment.
error-damaged = This table or room is damaged and cannot be opened. Your others are not affected.
error-internal = Something went wrong on the server.

## A site that is kept for a family or a school.

enter-title = Passphrase
enter-needed = This site is private. Type the passphrase that you were given.
enter-wrong = That is not the passphrase. Please try again.
enter-go = Come in
