three-name = 移動三目並べ
three-blurb = 3つの駒をすべらせて、相手より先に一列に並べよう。
three-rules-move = 青が先手です。自分の番になったら、3つの駒のうち1つを、縦・横・斜めにとなり合う空いたマスへ動かします。
three-rules-win = 自分の駒3つを縦・横・斜めのどれかに並べると勝ちです。自陣の列で並べてもかまいません。同じ局面が3回現れると引き分けです。
three-goal = 自分の3つの駒を一列に並べましょう。

three-cell-blue = { $cell }、青の駒
three-cell-red = { $cell }、赤の駒

three-prompt-start = 自分の駒と、となりのマスを順に選んでください。
three-prompt-target = 動かす先のマスを選んでください。
three-blue-moved = 青が{ $from }から{ $to }へ動かしました。
three-red-moved = 赤が{ $from }から{ $to }へ動かしました。
three-repeated = 同じ局面が3回現れました。
three-won = 3つ並びました。
three-you-blue = あなたは青です。
three-you-red = あなたは赤です。
three-illegal = 駒を動かせるのは、となりの空いたマスだけです。
