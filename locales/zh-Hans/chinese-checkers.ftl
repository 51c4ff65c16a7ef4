checkers-name = 跳棋
checkers-blurb = 让棋子一路跳到六角星的对面，2 到 6 人都能玩。
checkers-rules-goal = 把你的十颗棋子全部走到对面的角，那里标着你的颜色，就是你的终点。
checkers-rules-move = 每一步可以走到相邻的空位，也可以跳一次或连续跳。每次跳跃要越过一颗相邻的棋子（不论颜色），落到紧挨在它后面的空位。不吃子。
checkers-rules-home = 终点被占满，且其中至少五颗棋子是你的，就算抵达终点。最先抵达的玩家获胜，其他玩家继续争夺名次。

checkers-players = 玩家人数
checkers-for-2 = 2 人
checkers-for-3 = 3 人
checkers-for-4 = 4 人
checkers-for-5 = 5 人
checkers-for-6 = 6 人
checkers-bad-players = 玩家人数必须在 { $least } 到 { $most } 之间。
checkers-chart = 距终点步数的变化

checkers-cell-1 = { $cell }，蓝色棋子
checkers-cell-2 = { $cell }，红色棋子
checkers-cell-3 = { $cell }，绿色棋子
checkers-cell-4 = { $cell }，黄色棋子
checkers-cell-5 = { $cell }，紫色棋子
checkers-cell-6 = { $cell }，黑色棋子

checkers-heading-top = 终点在正上方的角，10 颗中已有 { $count } 颗抵达
checkers-heading-top-right = 终点在右上角，10 颗中已有 { $count } 颗抵达
checkers-heading-bottom-right = 终点在右下角，10 颗中已有 { $count } 颗抵达
checkers-heading-bottom = 终点在正下方的角，10 颗中已有 { $count } 颗抵达
checkers-heading-bottom-left = 终点在左下角，10 颗中已有 { $count } 颗抵达
checkers-heading-top-left = 终点在左上角，10 颗中已有 { $count } 颗抵达

checkers-moved-1 = 蓝方从 { $from } 走到 { $to }。
checkers-moved-2 = 红方从 { $from } 走到 { $to }。
checkers-moved-3 = 绿方从 { $from } 走到 { $to }。
checkers-moved-4 = 黄方从 { $from } 走到 { $to }。
checkers-moved-5 = 紫方从 { $from } 走到 { $to }。
checkers-moved-6 = 黑方从 { $from } 走到 { $to }。
checkers-illegal = 不能这样走：这颗棋子到不了那个位置。
checkers-move-limit = 步数已达上限，按距终点的远近排定名次。
