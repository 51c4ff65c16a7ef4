four-name = 四子棋
four-blurb = 投下棋子，搶先把四顆連成一線。
four-rules-move = 紅方先下。雙方輪流選一個直行投下棋子，棋子會掉到最下面的空位。用鍵盤操作棋盤時，按那一行的字母或數字就能落子。
four-rules-win = 自己的四顆棋子連成直線、橫線或斜線就獲勝。棋盤填滿還沒有人連線，就是和局。
four-goal = 把你的四顆棋子連成一線。

four-cell-red = { $cell }，紅色棋子
four-cell-yellow = { $cell }，黃色棋子

four-you-red = 你是紅方，棋子上有圓圈。
four-you-yellow = 你是黃方，棋子上有星星。
four-prompt-start = 請選擇一個直行。
four-red-dropped = 紅子落在 { $to }。
four-yellow-dropped = 黃子落在 { $to }。
four-won = 四子連成一線。
four-full = 棋盤已經填滿。
four-full-column = 這一行滿了，請換一行。
four-taken = { $from } 已經有棋子了。這一行的下一顆棋子會落在 { $to }。
four-floating = 棋子不能浮在 { $from }，它會掉到 { $to }。
four-one-column = 這個遊戲的每一步只要寫一個直行，例如 d 或 4。
four-not-a-column = 沒有「{ $text }」這一行。請輸入 a 到 g 的字母，或 1 到 7 的數字。
four-position-floating = { $to } 的棋子懸空了：它下面的格子是空的。
four-import-help = 四子棋也支援 4453 這樣的一串直行編號。
