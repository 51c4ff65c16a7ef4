draughts-name = 西洋跳棋
draughts-blurb = 跳過去，吃掉它！有英式、國際、巴西和俄羅斯四種規則。
draughts-goal = 吃光對方的棋子，或讓它們無路可走。
draughts-rules-win = 棋子只走深色的格子。兵走完一步後停在對方底線，就升為王。無棋可走的一方就輸了。
draughts-rules-english = 黑方先走。兵只能往前吃子。有好幾種吃法時，可以任選一種。
draughts-rules-most = 白方先走。兵也可以往後吃子。有好幾種吃法時，必須選吃最多的。兵如果只是經過對方底線，不會升王。
draughts-rules-russian = 白方先走。兵也可以往後吃子。有好幾種吃法時，可以任選一種。兵在吃子途中到達對方底線，會立刻升王並繼續吃。
draughts-rules-draws = 同樣的盤面第三次出現，或很久都只有王在走、也沒有吃子時，可以要求判和。

draughts-how-man = 兵每次往斜前方走一格。
draughts-how-capture = 跳過對方的棋子就能吃掉它。能吃就一定要吃，能連吃就要吃到底。
draughts-how-king = 王每次斜走一格，前進後退都可以。
draughts-how-flying-king = 王沿著斜線移動和吃子，格數不限，前進後退都可以。

draughts-rule = 規則
draughts-english = 英式規則
draughts-international = 國際規則
draughts-brazilian = 巴西規則
draughts-russian = 俄羅斯規則
draughts-english-note = 8×8 棋盤。兵只能往前吃，王每次走一格。
draughts-international-note = 10×10 棋盤。兵可以往後吃，王不限格數，必須選吃最多的。
draughts-brazilian-note = 8×8 棋盤。兵可以往後吃，王不限格數，必須選吃最多的。
draughts-russian-note = 8×8 棋盤。兵可以往後吃，王不限格數，吃法任選。
draughts-bad-rule = 沒有「{ $text }」這種規則。可用的規則有 english、international、brazilian 和 russian。

draughts-cell-white = { $cell }，白兵
draughts-cell-white-king = { $cell }，白王
draughts-cell-black = { $cell }，黑兵
draughts-cell-black-king = { $cell }，黑王
draughts-count = { $count } 顆棋子。

draughts-you-white = 你執白。
draughts-you-black = 你執黑。
draughts-prompt-start = 請選一顆自己的棋子。
draughts-prompt-target = 要走到哪裡？
draughts-prompt-go-on = 請選擇下一個落點。
draughts-prompt-capture = 你必須用 { $cells } 的棋子吃子。
draughts-white-moved = 白方從 { $from } 移到 { $to }。
draughts-black-moved = 黑方從 { $from } 移到 { $to }。
draughts-white-took = 白方從 { $from } 跳到 { $to }，吃掉 { $count } 顆棋子。
draughts-black-took = 黑方從 { $from } 跳到 { $to }，吃掉 { $count } 顆棋子。
draughts-crowned = 升王了。
draughts-all-taken = 最後一顆棋子被吃掉了。
draughts-blocked = 所有棋子都動不了了。

draughts-must-capture = 能吃就一定要吃，{ $cells } 的棋子可以吃子。
draughts-take-most =
    { $size ->
        [two] 必須選吃最多的走法：吃兩顆。
        [three] 必須選吃最多的走法：吃三顆。
        [four] 必須選吃最多的走法：吃四顆。
        [five] 必須選吃最多的走法：吃五顆。
       *[other] 必須選吃最多的走法：吃 { $count } 顆。
    }
draughts-go-on = 能連吃就要吃到底。
draughts-land-to-go-on = 如果有能繼續吃子的落點，王就必須停在那裡。
draughts-ambiguous = 不只一種吃法會停在那裡。請寫出棋子的每個落點。
draughts-stuck = 這顆棋子動不了。
draughts-taken = 那一格已經有棋子了。
draughts-two-squares = 每一步至少要寫兩個格子，例如 c3-d4。
draughts-not-a-move = 「{ $text }」不是有效的走法。請寫出它的格子，例如 c3-d4、c3xe5 或 11-15。

draughts-position-light = { $to } 的棋子放在淺色的格子上了。
draughts-position-uncrowned = { $to } 的兵已經在對方底線，應該是王。
draughts-bad-fen = 盤面不能有「{ $text }」。請寫成 W:W21,22,K23:B1,2 這樣的格式。
draughts-import-help = 西洋跳棋也支援 PDN。
draughts-as-pdn = 下載 PDN 棋譜
draughts-white-man = 白兵
draughts-black-man = 黑兵
draughts-white-king = 白王
draughts-black-king = 黑王
