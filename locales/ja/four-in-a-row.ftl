four-name = 重力四目並べ
four-blurb = 駒を落として、先に4つ並べよう。
four-rules-move = 赤が先手です。交互に列を選んで駒を落とします。駒は、空いているいちばん下のマスまで落ちます。キーボードで盤面を操作しているときは、列のアルファベットか数字のキーでも落とせます。
four-rules-win = 自分の駒を縦・横・斜めのどれかに4つ並べると勝ちです。どちらも並ばないまま盤面が埋まると引き分けです。
four-goal = 自分の駒を4つ、一列に並べましょう。

four-cell-red = { $cell }、赤の駒
four-cell-yellow = { $cell }、黄色の駒

four-you-red = あなたは赤（輪の印の駒）です。
four-you-yellow = あなたは黄色（星の印の駒）です。
four-prompt-start = 列を選んでください。
four-red-dropped = 赤が{ $to }に落としました。
four-yellow-dropped = 黄色が{ $to }に落としました。
four-won = 4つ並びました。
four-full = 盤面がすべて埋まりました。
four-full-column = その列はいっぱいです。ほかの列を選んでください。
four-taken = { $from }はもう埋まっています。その列の次の駒は{ $to }に入ります。
four-floating = 駒を{ $from }に浮かせることはできません。{ $to }まで落ちます。
four-one-column = このゲームの手は、dや4のように列1つで表します。
four-not-a-column = 「{ $text }」という列はありません。aからgのアルファベットか、1から7の数字を入力してください。
four-position-floating = { $to }の駒が浮いています。下のマスが空いています。
four-import-help = 重力四目並べでは、4453のように列の番号を並べたものも使えます。
