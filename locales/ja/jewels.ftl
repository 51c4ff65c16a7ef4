jewels-name = ジュエルパズル
jewels-blurb = 宝石を入れ替えて3つそろえ、連鎖を起こそう。
jewels-rules-move = となり合う2つの宝石を入れ替えて、同じ宝石を3つ以上一列にそろえます。そろった宝石は消え、上の宝石が落ちてきて、新しい宝石が補充されます。
jewels-rules-points = 3つそろえると300点、4つで800点、5つで2,000点です。宝石が落ちてそろった列も得点になります。
jewels-rules-modes = 「のんびり」は30手まで遊べます。「デイリー」はその日一日、全員が同じ盤面で遊び、最初の挑戦がランキングの対象になります。「タイムアタック」は、時間切れになる前に各レベルの目標スコアを目指します。

jewels-mode = モード
jewels-relaxed = のんびり
jewels-daily = デイリー
jewels-timed = タイムアタック
jewels-daily-of = デイリー（{ $day }）
jewels-seed = シード値（省略可）
jewels-bad-mode = 「{ $text }」というモードはありません。モードはrelaxed、daily、timedの3つです。
jewels-bad-seed = 「{ $text }」はシード値として使えません。シード値は0から18446744073709551615までの整数です。
jewels-no-seed = この棋譜にはシード値がありません。シード値はゲームが終わるまで、デイリーではその日が終わるまで非公開です。
jewels-daily-fixed = デイリーの盤面は全員共通なので、シード値、局面、手順は指定できません。
jewels-ready-line = その局面には、すでに3つそろった列があります。

jewels-score = スコア
jewels-moves-left = 残り手数
jewels-level = レベル
jewels-next-level = 次のレベル
jewels-chart = スコアの推移

jewels-cell-1 = { $cell }、赤の正方形
jewels-cell-2 = { $cell }、緑の五角形
jewels-cell-3 = { $cell }、青のダイヤモンド
jewels-cell-4 = { $cell }、黄色のひし形
jewels-cell-5 = { $cell }、紫の三角形
jewels-cell-6 = { $cell }、オレンジの六角形
jewels-cell-7 = { $cell }、白の丸

jewels-swapped = { $from }と{ $to }を入れ替えて、{ $points }点獲得しました。
jewels-dealt-anew = 入れ替えられる宝石がなくなったので、盤面を新しくしました。
jewels-new-level = レベル{ $level }！
jewels-no-line = その手は選べません。入れ替えても3つそろいません。
jewels-not-neighbours = その手は選べません。入れ替えられるのは、上下左右にとなり合う宝石だけです。
