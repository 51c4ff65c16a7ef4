tic-name = マルバツゲーム
tic-blurb = XとOの対決。おなじみの3×3から五目並べまで。
tic-rules-move = Xが先手です。空いたマスに交代で印をつけ、縦・横・斜めのどれかに決まった数を先に並べたほうが勝ちです。どちらも並ばないまま盤面が埋まると引き分けです。
tic-rules-sizes = 定番のルールでは3つ並べます。五目並べは15×15の盤面で、5つ以上並べます。盤面の大きさは19×19まで自由に選べます。

tic-preset-classic = 定番 3×3
tic-preset-four = 四目並べ 7×7
tic-preset-gomoku = 五目並べ
tic-width = 横のマス数
tic-height = 縦のマス数
tic-line = 並べる数
tic-bad-width = 横のマス数は{ $least }から{ $most }までの整数にしてください。
tic-bad-height = 縦のマス数は{ $least }から{ $most }までの整数にしてください。
tic-bad-line = この盤面では、並べる数は{ $least }から{ $most }までの整数にしてください。盤より長くはできません。

tic-cell-x = { $cell }、X
tic-cell-o = { $cell }、O

tic-prompt-start = 空いたマスをクリックしてください。{ $count }個並べると勝ちです。
tic-x-marked = Xが{ $to }に印をつけました。
tic-o-marked = Oが{ $to }に印をつけました。
tic-taken = その手は選べません。そのマスはもう埋まっています。
tic-one-cell = このゲームの手は、b2のようにマス1つで表します。
