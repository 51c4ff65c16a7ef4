checkers-name = ダイヤモンドゲーム
checkers-blurb = 駒をぴょんぴょん進めて、星の向こう側を目指そう。2〜6人で遊べます。
checkers-rules-goal = 自分の10個の駒を、向かい側の角まで運びます。自分の色がついたその角がゴールです。
checkers-rules-move = 1手でできるのは、となりの空いた穴へ1つ進むか、ジャンプするかのどちらかです。ジャンプでは、となりの駒（何色でもかまいません）を1つ飛び越えて、すぐ後ろの空いた穴に入ります。ジャンプは何回でも続けられます。駒を取ることはありません。
checkers-rules-home = ゴールがすべて埋まり、そのうち5個以上が自分の駒なら上がりです。最初に上がったプレイヤーが勝ちで、ほかのプレイヤーは順位が決まるまで続けます。

checkers-players = 人数
checkers-for-2 = 2人
checkers-for-3 = 3人
checkers-for-4 = 4人
checkers-for-5 = 5人
checkers-for-6 = 6人
checkers-bad-players = 人数は{ $least }人から{ $most }人の間にしてください。
checkers-chart = ゴールまでの距離の推移

checkers-cell-1 = { $cell }、青の駒
checkers-cell-2 = { $cell }、赤の駒
checkers-cell-3 = { $cell }、緑の駒
checkers-cell-4 = { $cell }、黄色の駒
checkers-cell-5 = { $cell }、紫の駒
checkers-cell-6 = { $cell }、黒の駒

checkers-heading-top = ゴールは上の角、10個中{ $count }個が到着
checkers-heading-top-right = ゴールは右上の角、10個中{ $count }個が到着
checkers-heading-bottom-right = ゴールは右下の角、10個中{ $count }個が到着
checkers-heading-bottom = ゴールは下の角、10個中{ $count }個が到着
checkers-heading-bottom-left = ゴールは左下の角、10個中{ $count }個が到着
checkers-heading-top-left = ゴールは左上の角、10個中{ $count }個が到着

checkers-moved-1 = 青が{ $from }から{ $to }へ動かしました。
checkers-moved-2 = 赤が{ $from }から{ $to }へ動かしました。
checkers-moved-3 = 緑が{ $from }から{ $to }へ動かしました。
checkers-moved-4 = 黄色が{ $from }から{ $to }へ動かしました。
checkers-moved-5 = 紫が{ $from }から{ $to }へ動かしました。
checkers-moved-6 = 黒が{ $from }から{ $to }へ動かしました。
checkers-illegal = その手は選べません。この駒はその穴まで進めません。
checkers-move-limit = 手数の上限に達したため、ゴールまでの距離で順位を決めます。
