checkers-name = 跳棋
checkers-blurb = 讓棋子一路跳到六角星的另一端，2 到 6 人都能玩。
checkers-rules-goal = 把你的十顆棋子全部移到正對面的角，那裡標著你的顏色，就是你的終點。
checkers-rules-move = 每一步可以移到相鄰的空位，也可以跳一次或連續跳。每次要跳過一顆相鄰的棋子（不分顏色），落在它正後方的空位。不會吃子。
checkers-rules-home = 終點被填滿，而且其中至少五顆棋子是你的，就算抵達終點。最先抵達的玩家獲勝，其他玩家繼續爭取名次。

checkers-players = 玩家人數
checkers-for-2 = 2 人
checkers-for-3 = 3 人
checkers-for-4 = 4 人
checkers-for-5 = 5 人
checkers-for-6 = 6 人
checkers-bad-players = 玩家人數必須介於 { $least } 到 { $most } 之間。
checkers-chart = 離終點步數的變化

checkers-cell-1 = { $cell }，藍色棋子
checkers-cell-2 = { $cell }，紅色棋子
checkers-cell-3 = { $cell }，綠色棋子
checkers-cell-4 = { $cell }，黃色棋子
checkers-cell-5 = { $cell }，紫色棋子
checkers-cell-6 = { $cell }，黑色棋子

checkers-heading-top = 終點在正上方的角，10 顆中已有 { $count } 顆抵達
checkers-heading-top-right = 終點在右上角，10 顆中已有 { $count } 顆抵達
checkers-heading-bottom-right = 終點在右下角，10 顆中已有 { $count } 顆抵達
checkers-heading-bottom = 終點在正下方的角，10 顆中已有 { $count } 顆抵達
checkers-heading-bottom-left = 終點在左下角，10 顆中已有 { $count } 顆抵達
checkers-heading-top-left = 終點在左上角，10 顆中已有 { $count } 顆抵達

checkers-moved-1 = 藍方從 { $from } 移到 { $to }。
checkers-moved-2 = 紅方從 { $from } 移到 { $to }。
checkers-moved-3 = 綠方從 { $from } 移到 { $to }。
checkers-moved-4 = 黃方從 { $from } 移到 { $to }。
checkers-moved-5 = 紫方從 { $from } 移到 { $to }。
checkers-moved-6 = 黑方從 { $from } 移到 { $to }。
checkers-illegal = 這一步不合規則：這顆棋子到不了那個位置。
checkers-move-limit = 步數已達上限，依離終點的遠近決定名次。
