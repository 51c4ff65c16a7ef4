reversi-name = 黑白棋
reversi-blurb = 夾住對方的棋子，把它們翻成你的顏色。
reversi-rules-move = 黑方先下。落子時，要用這顆棋子和自己的另一顆棋子，在一條直線上夾住對方相連的棋子。被夾住的棋子都會翻成你的顏色。有小圓點的地方就可以下。
reversi-rules-skip = 夾不到任何棋子時，就跳過你這一手；夾得到就一定要下。
reversi-rules-win = 雙方都沒地方下時，棋子多的一方獲勝。角落的棋子永遠不會被翻面。
reversi-goal = 結束時棋子比對方多就獲勝。

reversi-cell-black = { $cell }，黑子
reversi-cell-white = { $cell }，白子
reversi-cell-playable = { $cell }，可落子
reversi-count = { $count } 顆棋子。

reversi-you-black = 你執黑。
reversi-you-white = 你執白。
reversi-prompt-start = 請選擇有淺色圓點的格子。
reversi-black-placed = 黑方下在 { $to }，翻了 { $count } 顆棋子。
reversi-white-placed = 白方下在 { $to }，翻了 { $count } 顆棋子。
reversi-is-skipped = { $name } 沒地方下，跳過一手。
reversi-was-skipped = 剛才 { $name } 沒地方下，所以這一手是連著下的。
reversi-full = 棋盤已經填滿。黑方 { $black } 子，白方 { $white } 子。
reversi-stuck = 雙方都沒地方下了。黑方 { $black } 子，白方 { $white } 子。
reversi-taken = { $to } 已經有棋子了。
reversi-turns-nothing = 下在 { $to } 翻不到任何棋子。
reversi-one-cell = 這個遊戲的每一步只要寫一個格子，例如 f5。
reversi-not-a-cell = 沒有「{ $text }」這一格。請輸入 a1 到 h8 之間的格子。
reversi-no-pass = 有地方可以下時不能跳過。
reversi-import-help = 黑白棋也支援 f5d6c3 這樣的棋譜。
