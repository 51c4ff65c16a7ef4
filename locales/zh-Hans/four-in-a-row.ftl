four-name = 四子棋
four-blurb = 投下棋子，抢先把四颗连成一线。
four-rules-move = 红方先下。双方轮流选一列投下棋子，棋子会落到这一列最下面的空位。用键盘操作棋盘时，按某一列的字母或数字即可落子。
four-rules-win = 自己的四颗棋子横、竖或斜着连成一线就获胜。棋盘下满仍无人连成，则为平局。
four-goal = 把你的四颗棋子连成一线。

four-cell-red = { $cell }，红色棋子
four-cell-yellow = { $cell }，黄色棋子

four-you-red = 你是红方，棋子上有圆圈。
four-you-yellow = 你是黄方，棋子上有星星。
four-prompt-start = 请选择一列。
four-red-dropped = 红子落在 { $to }。
four-yellow-dropped = 黄子落在 { $to }。
four-won = 四子连成一线。
four-full = 棋盘已下满。
four-full-column = 这一列满了，请换一列。
four-taken = { $from } 已经有棋子了。这一列的下一颗棋子会落在 { $to }。
four-floating = 棋子不能悬在 { $from }，它会落到 { $to }。
four-one-column = 这个游戏的每一步只写一列，如 d 或 4。
four-not-a-column = 没有“{ $text }”这一列。请输入 a 到 g 的字母，或 1 到 7 的数字。
four-position-floating = { $to } 的棋子悬空了：它下面的格子是空的。
four-import-help = 四子棋还支持 4453 这样的一串列号。
