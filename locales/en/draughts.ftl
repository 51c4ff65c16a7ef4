## Use the name and the terms that players in your language use. A man is a plain piece, and a king a crowned one.

draughts-name = Draughts
draughts-blurb = Jump and take: English checkers, international, Brazilian or Russian.
draughts-goal = Take or block all the other pieces.
draughts-rules-win = Play is on the dark squares. A man that ends its move on the last row is crowned, and becomes a king. Whoever has no move left loses.
draughts-rules-english = Black starts. Men capture only forward. If you can capture in several ways, you may choose.
draughts-rules-most = White starts. Men capture backward too. If you can capture in several ways, you must take the most pieces. A man that only passes through the last row is not crowned.
draughts-rules-russian = White starts. Men capture backward too. If you can capture in several ways, you may choose. A man that reaches the last row during a capture goes on as a king.
draughts-rules-draws = You can claim a draw when a position stands for the third time, or when only kings have moved for a long time and nothing has been taken.

## Each of these stands beside a picture, and is also the answer to a wrong move.

draughts-how-man = A man moves one square diagonally forward.
draughts-how-capture = Take a piece by jumping over it. You must if you can, and must go on for as long as you can.
draughts-how-king = A king moves one square diagonally, forward or backward.
draughts-how-flying-king = A king moves and captures at any distance along a diagonal, forward or backward.

## The set-up.

draughts-rule = Rule
draughts-english = English
draughts-international = International
draughts-brazilian = Brazilian
draughts-russian = Russian
draughts-english-note = Checkers, on 8×8. Men capture only forward, and kings move one square.
draughts-international-note = On 10×10. Men capture backward too, kings fly, and you must take the most.
draughts-brazilian-note = On 8×8. Men capture backward too, kings fly, and you must take the most.
draughts-russian-note = On 8×8. Men capture backward too, kings fly, and you may choose any capture.
draughts-bad-rule = “{ $text }” is not a rule. The rules are english, international, brazilian and russian.

## Labels for screen readers. $cell is a square such as c3.

draughts-cell-white = { $cell }, white man
draughts-cell-white-king = { $cell }, white king
draughts-cell-black = { $cell }, black man
draughts-cell-black-king = { $cell }, black king
draughts-count =
    { PLURAL($count) ->
        [one] { $count } piece.
       *[other] { $count } pieces.
    }

## The status line. $from and $to are squares, and $cells is one or more.

draughts-you-white = You play White.
draughts-you-black = You play Black.
draughts-prompt-start = Choose one of your pieces.
draughts-prompt-target = Where to?
draughts-prompt-go-on = Choose where it lands next.
draughts-prompt-capture = You must capture, from { $cells }.
draughts-white-moved = White moved { $from } to { $to }.
draughts-black-moved = Black moved { $from } to { $to }.
draughts-white-took =
    { PLURAL($count) ->
        [one] White jumped from { $from } to { $to } and took { $count } piece.
       *[other] White jumped from { $from } to { $to } and took { $count } pieces.
    }
draughts-black-took =
    { PLURAL($count) ->
        [one] Black jumped from { $from } to { $to } and took { $count } piece.
       *[other] Black jumped from { $from } to { $to } and took { $count } pieces.
    }
draughts-crowned = It is crowned.
draughts-all-taken = The last piece is taken.
draughts-blocked = No piece can move.

## Refusals. $text is what the player typed, and $cells is one square or more.

draughts-must-capture = You must capture when you can, and you can from { $cells }.
# $count is two or more. $size is a key for writing the small numbers as words.
draughts-take-most =
    { $size ->
        [two] You must take the most pieces: two.
        [three] You must take the most pieces: three.
        [four] You must take the most pieces: four.
        [five] You must take the most pieces: five.
       *[other] You must take the most pieces: { $count }.
    }
draughts-go-on = A capture must go on for as long as it can.
draughts-land-to-go-on = A king must land where it can capture again, if there is such a square.
draughts-ambiguous = More than one capture ends there. Give each square on which the piece lands.
draughts-stuck = That piece cannot move.
draughts-taken = That square is taken.
draughts-two-squares = A move is two squares or more, such as c3-d4.
draughts-not-a-move = “{ $text }” is not a move. Write its squares, as in c3-d4, c3xe5 or 11-15.

## Positions and records.

draughts-position-light = The piece on { $to } stands on a light square.
draughts-position-uncrowned = The man on { $to } stands on its last row, so it would be a king.
draughts-bad-fen = “{ $text }” cannot stand in a position. Write it as in W:W21,22,K23:B1,2.
draughts-import-help = For draughts, PDN works too.
draughts-as-pdn = Download as PDN

# The buttons for setting up a position.
draughts-white-man = White man
draughts-black-man = Black man
draughts-white-king = White king
draughts-black-king = Black king
