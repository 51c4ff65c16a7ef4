## Setting a tournament up.

tournament-set-up = Set up a tournament
tournament-together = Now, together
tournament-over-days = Over days
tournament-present-enter = Here now: { $number } of { $total }. Only they are entered at the start.
tournament-all-enter = All members are entered ({ $total }), and each moves when they have time.
tournament-needs-members = This needs at least two members.
tournament-is-drawn = Good players draw this.
tournament-swiss = Swiss
tournament-swiss-help = A championship in a few rounds. Those with the same points meet, and no two meet twice.
tournament-round-robin-help = For 2 to 16 players. It takes as long as it needs, and nobody can join late.
tournament-arena-help = Everyone gets a new opponent as soon as they are free, until time is up.
tournament-same-board-help = Everyone has one try at the same board.
tournament-rounds = Rounds
tournament-pace = The next round starts
tournament-pace-auto = By itself
tournament-pace-host = When I say
tournament-rest = Seconds between games
tournament-days = Days for each move
tournament-unknown-format = “{ $text }” is not a format. The formats are arena, round-robin, swiss and same-board.
tournament-bad-rounds = The rounds must be from { $least } to { $most }.
tournament-bad-pace = “{ $text }” is not a pace. Write auto or host.
tournament-bad-rest = The rest between games must be from { $least } to { $most } seconds.
tournament-present = This format needs from { $least } to { $most } members who are here. Here now: { $count }.

## A tournament under way. $number is a round, and $total is how many there are.

tournament-round = Round { $number }
tournament-round-of = Round { $number } of { $total }
tournament-waits-for-host = Rounds played: { $number } of { $total }. The host starts the next.
tournament-waits-for-players = Rounds played: { $number } of { $total }. The next starts when enough players are here who have not met.
tournament-ended-early = The tournament ended after round { $number } of { $total }, because its players could not be paired again without two meeting twice.
tournament-call = Start round { $number }
tournament-no-round = No round is left to start.
tournament-round-in-play = The games of this round are not over yet.
tournament-next-round = Your next game is in the next round.
tournament-own-bye = You have no opponent in this round, and get the points of a win.
tournament-bye = { $name } has no opponent in this round, and gets the points of a win.
tournament-too-late = This tournament began before you came, so you are not in it. You can watch, or open a table.
tournament-go-now = Go now: you have only 45 seconds.
tournament-missed = You missed your game.
tournament-missed-go = Go to the room to play on.
tournament-needs-present = A Swiss or a round robin needs at least two members here. Load this page again when they have come.
tournament-first-named = Whoever is named first moves first.
# Each of these two is followed by a running time.
tournament-first-move-in = Make your first move within
tournament-ends-in = The tournament ends in
tournament-decide = Decide this game
tournament-wins = { $name } wins
tournament-a-draw = A draw
tournament-no-such-game = That is no game for two in this tournament.
tournament-not-in-game = That member does not play in this game.

## What a room remembers.

tournaments-title = Tournaments
tournaments-older = Older tournaments
tournament-no-such = There is no tournament { $number } in this room.
tournament-won-by = Won by { $names }
tournament-all-games = Standings and games
tournament-pairings = Pairings
tournament-second-tiebreak = Second tie-break
tournament-sonneborn-help = With equal points, the number in brackets decides: the points of those whom the player has beaten, and half the points of those drawn with.
tournament-buchholz-help = With equal points, the numbers in brackets decide: first the points of all the player’s opponents, then the points of those beaten and half of those drawn with.
# $format is PGN or PDN.
tournament-records = Download all games as { $format }
tournament-with-commas = All in one column? Take it with commas
tournament-with-semicolons = All in one column? Take it with semicolons
# How a game ended. Each stands by itself, or in brackets after a result.
result-on-time = on time
result-walkover = walkover
result-decided = decided by the host
result-stopped = not finished
ladder-title = Ladder
ladder-rating = Rating
ladder-empty = Nobody has a rating yet. Every game between two members counts.
ladder-provisional = provisional
ladder-provisional-help = A rating with a question mark is provisional: it rests on only a few games.
ladder-hide = Hide the numbers
ladder-show = Show the numbers
ladder-is-hidden = Only the host sees the numbers.
# Read out in place of a chart.
ladder-chart = The rating after each game, between { $least } and { $most }
member-results = Won: { $won } · Drawn: { $drawn } · Lost: { $lost }
