draughts-name = 国际跳棋
draughts-blurb = 跳过去，吃掉它！有英式、国际、巴西和俄罗斯四种规则。
draughts-goal = 吃光对方的棋子，或让它们无路可走。
draughts-rules-win = 棋子只在深色格上走。兵走完一步后停在对方底线，就升为王。无棋可走的一方输。
draughts-rules-english = 黑方先走。兵只能向前吃子。有几种吃法时，可以任选一种。
draughts-rules-most = 白方先走。兵也可以向后吃子。有几种吃法时，必须选吃得最多的。兵只是经过对方底线时，不能升王。
draughts-rules-russian = 白方先走。兵也可以向后吃子。有几种吃法时，可以任选一种。兵在吃子途中到达对方底线，立即升王并接着吃。
draughts-rules-draws = 同一局面第三次出现，或很长时间只有王在走、也没有吃子时，可以要求判和。

draughts-how-man = 兵每次向斜前方走一格。
draughts-how-capture = 跳过对方的棋子就能吃掉它。能吃就必须吃，能连吃就必须吃到底。
draughts-how-king = 王每次斜走一格，可进可退。
draughts-how-flying-king = 王沿斜线走棋和吃子，格数不限，可进可退。

draughts-rule = 规则
draughts-english = 英式规则
draughts-international = 国际规则
draughts-brazilian = 巴西规则
draughts-russian = 俄罗斯规则
draughts-english-note = 8×8 棋盘，又叫西洋跳棋。兵只能向前吃，王每次走一格。
draughts-international-note = 10×10 棋盘。兵可以向后吃，王不限格数，有多吃多。
draughts-brazilian-note = 8×8 棋盘。兵可以向后吃，王不限格数，有多吃多。
draughts-russian-note = 8×8 棋盘。兵可以向后吃，王不限格数，吃法任选。
draughts-bad-rule = 没有“{ $text }”这种规则。可选的规则有 english、international、brazilian 和 russian。

draughts-cell-white = { $cell }，白兵
draughts-cell-white-king = { $cell }，白王
draughts-cell-black = { $cell }，黑兵
draughts-cell-black-king = { $cell }，黑王
draughts-count = { $count } 颗棋子。

draughts-you-white = 你执白。
draughts-you-black = 你执黑。
draughts-prompt-start = 请选一颗自己的棋子。
draughts-prompt-target = 走到哪里？
draughts-prompt-go-on = 请选择下一个落点。
draughts-prompt-capture = 你必须用 { $cells } 的棋子吃子。
draughts-white-moved = 白方从 { $from } 走到 { $to }。
draughts-black-moved = 黑方从 { $from } 走到 { $to }。
draughts-white-took = 白方从 { $from } 跳到 { $to }，吃掉 { $count } 颗棋子。
draughts-black-took = 黑方从 { $from } 跳到 { $to }，吃掉 { $count } 颗棋子。
draughts-crowned = 升王了。
draughts-all-taken = 最后一颗棋子被吃掉了。
draughts-blocked = 所有棋子都无路可走了。

draughts-must-capture = 能吃就必须吃，{ $cells } 的棋子可以吃子。
draughts-take-most =
    { $size ->
        [two] 必须选吃得最多的走法：吃两颗。
        [three] 必须选吃得最多的走法：吃三颗。
        [four] 必须选吃得最多的走法：吃四颗。
        [five] 必须选吃得最多的走法：吃五颗。
       *[other] 必须选吃得最多的走法：吃 { $count } 颗。
    }
draughts-go-on = 能连吃就必须吃到底。
draughts-land-to-go-on = 如果有能接着吃子的落点，王必须落在那里。
draughts-ambiguous = 不止一种吃法会停在那里。请写出棋子的每个落点。
draughts-stuck = 这颗棋子走不了。
draughts-taken = 那一格已经有棋子了。
draughts-two-squares = 每一步至少要写两个格子，如 c3-d4。
draughts-not-a-move = “{ $text }”不是有效的走法。请写出它的格子，如 c3-d4、c3xe5 或 11-15。

draughts-position-light = { $to } 的棋子放在了浅色格上。
draughts-position-uncrowned = { $to } 的兵已在对方底线，应该是王。
draughts-bad-fen = 局面中不能有“{ $text }”。请写成 W:W21,22,K23:B1,2 这样的形式。
draughts-import-help = 国际跳棋还支持 PDN。
draughts-as-pdn = 下载 PDN 棋谱
draughts-white-man = 白兵
draughts-black-man = 黑兵
draughts-white-king = 白王
draughts-black-king = 黑王
