tic-name = 井字棋
tic-blurb = X 对 O，从三子连线到大棋盘上的五子连线。
tic-rules-move = X 先走。双方轮流在空格落子，先在横、竖或斜方向连够规定子数的一方获胜。棋盘下满仍无人连成，则为平局。
tic-rules-sizes = 经典玩法是三子连成一线。你也可以自选棋盘，最大 19×19，获胜连子数最多为六。
tic-goal = 把你的 { $count } 颗棋子连成一线。
tic-variant = { $size }，{ $count } 子连线

tic-preset-classic = 经典 3×3
tic-preset-four = 四子连线 7×7
tic-preset-five = 五子连线 15×15
tic-preset-other = 其他大小
tic-width = 宽度
tic-height = 高度
tic-line = 获胜连子数
tic-bad-width = 宽度必须是 { $least } 到 { $most } 之间的整数。
tic-bad-height = 高度必须是 { $least } 到 { $most } 之间的整数。
tic-bad-line-length = 获胜连子数必须是 { $least } 到 { $most } 之间的整数。
tic-line-too-long = { $size } 的棋盘连不成 { $count } 子。请减少连子数，或换个大一点的棋盘。

tic-cell-x = { $cell }，X
tic-cell-o = { $cell }，O

tic-prompt-start = 请选择一个空格。
tic-x-marked = X 下在 { $to }。
tic-o-marked = O 下在 { $to }。
tic-you-x = 你执 X。
tic-you-o = 你执 O。
tic-won = { $count } 子连成一线。
tic-full = 棋盘已下满。
tic-taken = 不能这样走：这一格已经有棋子了。
tic-one-cell = 这个游戏的每一步只写一个格子，如 b2。
