tic-name = マルバツゲーム
tic-blurb = ○と×で勝負。三目並べから、大きな盤の五目並べまで。
tic-rules-move = ×が先手です。空いたマスに交互に印をつけ、縦・横・斜めのどれかに決まった数を先に並べたほうが勝ちです。どちらも並ばないまま盤面が埋まると引き分けです。
tic-rules-sizes = 定番のルールでは3つ並べると勝ちです。盤は19×19まで、並べる数は6まで自由に選べます。
tic-goal = 自分の印を{ $count }個、一列に並べましょう。
tic-variant = { $size }、{ $count }目並べ

tic-preset-classic = 定番 3×3
tic-preset-four = 四目並べ 7×7
tic-preset-five = 五目並べ 15×15
tic-preset-other = ほかの大きさ
tic-width = 横のマス数
tic-height = 縦のマス数
tic-line = 並べる数
tic-bad-width = 横のマス数は{ $least }から{ $most }までの整数にしてください。
tic-bad-height = 縦のマス数は{ $least }から{ $most }までの整数にしてください。
tic-bad-line-length = 並べる数は{ $least }から{ $most }までの整数にしてください。
tic-line-too-long = { $size }の盤には{ $count }個並べられません。並べる数を減らすか、盤を大きくしてください。

tic-cell-x = { $cell }、バツ
tic-cell-o = { $cell }、マル

tic-prompt-start = 空いたマスを選んでください。
tic-x-marked = { $to }にバツがつきました。
tic-o-marked = { $to }にマルがつきました。
tic-you-x = あなたはバツです。
tic-you-o = あなたはマルです。
tic-won = { $count }個並びました。
tic-full = 盤面がすべて埋まりました。
tic-taken = そのマスはもう埋まっています。
tic-one-cell = このゲームの手は、b2のようにマス1つで表します。
