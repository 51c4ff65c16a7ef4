jewels-name = 寶石消消樂
jewels-blurb = 交換寶石，三顆連成一線，引發連鎖消除。
jewels-rules-move = 交換兩顆相鄰的寶石，讓三顆以上相同的寶石連成一線。連線的寶石會消除，上方的寶石跟著掉落，再補進新的寶石。
jewels-rules-points = 三顆連線得 300 分，四顆 800 分，五顆 2,000 分。寶石掉落時形成的連線也會得分。
jewels-rules-modes = 「休閒」模式可以走 30 步。「每日挑戰」當天大家都玩同一個棋盤，只有第一次的成績列入排行榜。「限時」模式要在時間結束前達到每一關的目標分數。

jewels-mode = 模式
jewels-relaxed = 休閒
jewels-daily = 每日挑戰
jewels-timed = 限時
jewels-daily-of = 每日挑戰（{ $day }）
jewels-seed = 亂數種子（選填）
jewels-bad-mode = 沒有「{ $text }」這個模式。可用的模式有 relaxed、daily 和 timed。
jewels-bad-seed = 「{ $text }」不是有效的亂數種子。亂數種子必須是 0 到 18446744073709551615 之間的整數。
jewels-no-seed = 這份棋譜沒有亂數種子。亂數種子要等該局結束後才會公開，每日挑戰的則要等到當天結束。
jewels-daily-fixed = 每日挑戰的棋盤大家都一樣，所以不能指定亂數種子、盤面或走法。
jewels-ready-line = 這個盤面已經有三顆寶石連成一線了。

jewels-score = 分數
jewels-moves-left = 剩餘步數
jewels-level = 關卡
jewels-next-level = 過關分數
jewels-chart = 這局的分數變化

jewels-cell-1 = { $cell }，紅色正方形
jewels-cell-2 = { $cell }，綠色五邊形
jewels-cell-3 = { $cell }，藍色鑽石形
jewels-cell-4 = { $cell }，黃色菱形
jewels-cell-5 = { $cell }，紫色三角形
jewels-cell-6 = { $cell }，橘色六邊形
jewels-cell-7 = { $cell }，白色圓形

jewels-swapped = 交換了 { $from } 和 { $to }，獲得 { $points } 分。
jewels-dealt-anew = 沒有寶石可以交換了，已換上新的棋盤。
jewels-new-level = 第 { $level } 關！
jewels-no-line = 這一步不合規則：交換後沒有三顆連成一線。
jewels-not-neighbours = 這一步不合規則：只能交換上下或左右相鄰的寶石。
