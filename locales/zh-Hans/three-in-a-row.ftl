three-name = 移动三子棋
three-blurb = 移动三颗棋子，抢在对手之前连成一线。
three-rules-move = 蓝方先走。轮到你时，把三颗棋子中的一颗移到相邻的空格，横、竖、斜都可以。
three-rules-win = 自己的三颗棋子横、竖或斜着连成一线就获胜，在己方底线连成也算。同一局面出现三次则为平局。
three-goal = 把你的三颗棋子连成一线。

three-cell-blue = { $cell }，蓝色棋子
three-cell-red = { $cell }，红色棋子

three-prompt-start = 先选一颗自己的棋子，再选它旁边的一格。
three-prompt-target = 请选择要走到哪一格。
three-blue-moved = 蓝方从 { $from } 走到 { $to }。
three-red-moved = 红方从 { $from } 走到 { $to }。
three-repeated = 同一局面已出现三次。
three-won = 三子连成一线。
three-you-blue = 你是蓝方。
three-you-red = 你是红方。
three-illegal = 不能这样走：棋子只能走到相邻的空格。
