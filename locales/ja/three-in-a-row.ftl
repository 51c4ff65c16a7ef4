three-name = スライド三目並べ
three-blurb = 3つの駒をすべらせて、相手より先に一列に並べよう。
three-rules-move = 青が先手です。自分の番になったら、3つの駒のうち1つを、縦・横・斜めにとなり合う空いたマスへ動かします。
three-rules-win = 自分の駒3つを縦・横・斜めのどれかに並べると勝ちです。自陣の列で並べてもかまいません。同じ局面が3回現れると引き分けです。

three-cell-blue = { $cell }、青の駒
three-cell-red = { $cell }、赤の駒

three-blue-moved = 青が{ $from }から{ $to }へ動かしました。
three-red-moved = 赤が{ $from }から{ $to }へ動かしました。
three-repeated = 同じ局面が3回現れました。
three-illegal = その手は選べません。駒を動かせるのは、となりの空いたマスだけです。
