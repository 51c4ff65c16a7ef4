## A room is a lasting place for a class or a family. Its host opened it, and its members joined it.

rooms-title = Rooms
rooms-help = A room is one link for your class, club or family. Everyone joins with just a name. There you see who is here, sit down to a game, or play a tournament.
rooms-name = Name of the room (optional)
rooms-open = Open a room
rooms-yours = Your rooms
room-untitled = Our room
room-back = Back to the room

## Joining and inviting.

room-welcome = Type your name to join this room.
room-host-joins = You are the host. Join if you want to play too.
room-your-name = Your name
room-invite = Invite people
room-link = Link to this room
room-projector = Show on a projector
room-scan = Scan the QR code to join.
room-been-here = Been here before?
room-tap-name = Tap your name.
room-new-here = New here?
room-i-am-host = I am the host
# In place of the name of a host who does not play.
room-host = Host
# A button beside the reader’s name, on a tablet that several people use.
room-not-you = Not you?
room-removed = The host has removed you from this room.
room-another-name = Not you? Then join under another name.
room-private-link = Your private link. Whoever has it can act as you in this room, so keep it to yourself.

## The room's page. $names is a list of names, and $game a game's name.

# A link below a list of members, or of standings, that has been cut short.
room-everyone = Show everyone
room-here = Here now: { $number } of { $total }
room-on-break = On a break
room-has-left = Former member
room-your-game = Your game is ready
room-invited = You are invited to a game
room-tables = Tables
room-sit-down = Sit down
room-watch = Watch
room-go = Go there
# Without JavaScript, it leads from a page that keeps reloading to one that stands still.
room-to-forms = Start a game, or change something
room-open-table = Open a table
room-game = Game
room-for-anyone = Open it for anyone
room-for-one = To play one person, press their name.
room-play-together = Play together
room-results = Results
room-beat = { $game }: { $name } won against { $names }.
room-won = { $game }: { $name } won.
room-drew = { $game }: a draw for { $names }.
room-played = { $game }: played by { $names }.
room-scored = { $game }: a score of { $count } for { $names }.
room-neither-came = { $game }: { $names } did not come.
room-rivalries = Who has beaten whom
room-take-break = Take a break
room-sitting-out = You are sitting out, and get no new games.
room-come-back = I’m back
room-leave = Leave this room
room-leave-confirm = Leave and erase my name

## What the host can do.

room-restore = Give this person their place back
room-restore-help = Open this private link on their device. Whoever has it can act as them.
room-remove = Remove from the room
room-newcomers = Newcomers
room-close = Close the room to newcomers
room-reopen = Let newcomers in again
room-delete = Delete this room
room-delete-warning = This deletes the room with all its games and results, for everyone. It cannot be undone.

## Refusals.

room-closed = This room is closed to newcomers.
room-full = This room is full. The most members it can have is { $count }.
room-needs-name = Please type a name.
room-name-taken = Someone here has that name, or one that looks the same. Add a letter or a number.
room-name-is-a-members = Someone here has that name, or one that looks the same. If it is you, tap your four pictures.
room-name-is-the-hosts = The host has that name, or one that looks the same. If it is you, choose “{ room-i-am-host }”.
room-host-only = Only the room’s host can do that.
room-members-only = Join the room first.
room-no-such-member = That person is not in this room.
room-no-space = This room has no space for more games. Please open a new one.

## Tournaments.

tournament-title = Tournament
tournament-format = Format
tournament-arena = Arena
tournament-round-robin = Everyone plays everyone
tournament-same-board = Same board for all
tournament-minutes = Length in minutes
tournament-under-way = The tournament is under way.
tournament-pairing = Finding your next game. Stay on this page.
tournament-last-games = Waiting for the last games to end.
tournament-over = The tournament is over.
# Headings of columns. Keep them short.
tournament-played = Games
tournament-points = Points
tournament-tiebreak = Tie-break
# A sentence under the standings, where equal points are followed by a number, as in “4 (6)”.
tournament-tiebreak-help = With equal points, the number in brackets decides: the points of all the opponents that the player has beaten.
tournament-download = Download the standings for a spreadsheet
tournament-finish = End the tournament now
tournament-finish-confirm = End it. Games in play will not count.
tournament-none = There has been no tournament in this room yet.
tournament-running = A tournament is still running.
tournament-sealed = You can watch the others once you have finished your own try.
tournament-bad-minutes = The length must be from 0.1 to 240 minutes.
tournament-needs-solo = “{ tournament-same-board }” needs a game for one, such as Jewels.
tournament-needs-two-seats = This format needs a game for two.
