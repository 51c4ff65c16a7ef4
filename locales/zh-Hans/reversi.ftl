reversi-name = 黑白棋
reversi-blurb = 夹住对方的棋子，把它们翻成你的颜色。
reversi-rules-move = 黑方先下。落子时，要用这颗棋子和自己的另一颗棋子，在一条直线上夹住对方连着的棋子。被夹住的棋子全部翻成你的颜色。小圆点标出了可以落子的位置。
reversi-rules-skip = 夹不住任何棋子时，就跳过你这一手；能夹就必须下。
reversi-rules-win = 双方都无处可下时，棋子多的一方获胜。角上的棋子永远不会被翻转。
reversi-goal = 终局时棋子比对方多就赢。

reversi-cell-black = { $cell }，黑子
reversi-cell-white = { $cell }，白子
reversi-cell-playable = { $cell }，可落子
reversi-count = { $count } 颗棋子。

reversi-you-black = 你执黑。
reversi-you-white = 你执白。
reversi-prompt-start = 请选择带浅色圆点的格子。
reversi-black-placed = 黑方下在 { $to }，翻转了 { $count } 颗棋子。
reversi-white-placed = 白方下在 { $to }，翻转了 { $count } 颗棋子。
reversi-is-skipped = { $name } 无处可下，跳过一手。
reversi-was-skipped = 刚才 { $name } 无处可下，所以这一手是连着下的。
reversi-full = 棋盘已下满。黑方 { $black } 子，白方 { $white } 子。
reversi-stuck = 双方都无处可下。黑方 { $black } 子，白方 { $white } 子。
reversi-taken = { $to } 已经有棋子了。
reversi-turns-nothing = 下在 { $to } 翻不了任何棋子。
reversi-one-cell = 这个游戏的每一步只写一个格子，如 f5。
reversi-not-a-cell = 没有“{ $text }”这一格。请输入 a1 到 h8 之间的格子。
reversi-no-pass = 有地方可下时不能跳过。
reversi-import-help = 黑白棋还支持 f5d6c3 这样的棋谱。
