tic-name = 圈圈叉叉
tic-blurb = X 對 O，從三格連線到大棋盤上的五格連線。
tic-rules-move = X 先下。雙方輪流在空格畫上記號，先在直、橫或斜的方向連滿指定數量的一方獲勝。棋盤填滿還沒有人連線，就是和局。
tic-rules-sizes = 經典玩法是三格連成一線。你也可以自選棋盤，最大 19×19，連線長度最多六格。
tic-goal = 把你的 { $count } 個記號連成一線。
tic-variant = { $size }，{ $count } 格連線

tic-preset-classic = 經典 3×3
tic-preset-four = 四格連線 7×7
tic-preset-five = 五格連線 15×15
tic-preset-other = 其他大小
tic-width = 寬度
tic-height = 高度
tic-line = 獲勝連線長度
tic-bad-width = 寬度必須是 { $least } 到 { $most } 之間的整數。
tic-bad-height = 高度必須是 { $least } 到 { $most } 之間的整數。
tic-bad-line-length = 獲勝連線長度必須是 { $least } 到 { $most } 之間的整數。
tic-line-too-long = { $size } 的棋盤放不下 { $count } 格連線。請縮短連線，或換大一點的棋盤。

tic-cell-x = { $cell }，X
tic-cell-o = { $cell }，O

tic-prompt-start = 請選擇一個空格。
tic-x-marked = X 畫在 { $to }。
tic-o-marked = O 畫在 { $to }。
tic-you-x = 你是 X。
tic-you-o = 你是 O。
tic-won = { $count } 格連成一線。
tic-full = 棋盤已經填滿。
tic-taken = 這一步不合規則：這一格已經有記號了。
tic-one-cell = 這個遊戲的每一步只要寫一個格子，例如 b2。
