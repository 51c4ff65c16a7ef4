three-name = 移動三子棋
three-blurb = 移動三顆棋子，比對手先連成一線。
three-rules-move = 藍方先走。輪到你時，把三顆棋子的其中一顆移到相鄰的空格，直的、橫的、斜的都可以。
three-rules-win = 自己的三顆棋子連成直線、橫線或斜線就獲勝，在自己的底線連成也算。同樣的盤面出現三次就是和局。
three-goal = 把你的三顆棋子連成一線。

three-cell-blue = { $cell }，藍色棋子
three-cell-red = { $cell }，紅色棋子

three-prompt-start = 先選一顆自己的棋子，再選它旁邊的一格。
three-prompt-target = 請選擇要移到哪一格。
three-blue-moved = 藍方從 { $from } 移到 { $to }。
three-red-moved = 紅方從 { $from } 移到 { $to }。
three-repeated = 同樣的盤面已經出現三次。
three-won = 三子連成一線。
three-you-blue = 你是藍方。
three-you-red = 你是紅方。
three-illegal = 這一步不合規則：棋子只能移到相鄰的空格。
