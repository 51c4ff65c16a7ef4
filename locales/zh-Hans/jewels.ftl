jewels-name = 宝石消消乐
jewels-blurb = 交换宝石，三颗连成一线，触发连锁消除。
jewels-rules-move = 交换两颗相邻的宝石，让三颗或更多相同的宝石连成一线。连成线的宝石会消除，上方的宝石随之落下，再补入新的宝石。
jewels-rules-points = 三连得 300 分，四连得 800 分，五连得 2000 分。宝石落下时连成的线同样得分。
jewels-rules-modes = “休闲”模式可以走 30 步。“每日挑战”中，所有人当天玩同一个棋盘，只有第一次的成绩计入排行榜。“限时”模式要在时间用完前达到每一关的目标分数。

jewels-mode = 模式
jewels-relaxed = 休闲
jewels-daily = 每日挑战
jewels-timed = 限时
jewels-daily-of = 每日挑战（{ $day }）
jewels-seed = 随机种子（选填）
jewels-bad-mode = 没有“{ $text }”这个模式。可选的模式有 relaxed、daily 和 timed。
jewels-bad-seed = “{ $text }”不是有效的随机种子。随机种子必须是 0 到 18446744073709551615 之间的整数。
jewels-no-seed = 这份棋谱没有随机种子。随机种子要到该局结束后才公开，每日挑战的则要等当天结束。
jewels-daily-fixed = 每日挑战的棋盘人人相同，不能指定随机种子、局面或走法。
jewels-ready-line = 这个局面里已经有三颗宝石连成一线了。

jewels-score = 得分
jewels-moves-left = 剩余步数
jewels-level = 关卡
jewels-next-level = 过关分数
jewels-chart = 本局得分变化

jewels-cell-1 = { $cell }，红色正方形
jewels-cell-2 = { $cell }，绿色五边形
jewels-cell-3 = { $cell }，蓝色钻石形
jewels-cell-4 = { $cell }，黄色菱形
jewels-cell-5 = { $cell }，紫色三角形
jewels-cell-6 = { $cell }，橙色六边形
jewels-cell-7 = { $cell }，白色圆形

jewels-swapped = 交换了 { $from } 和 { $to }，得 { $points } 分。
jewels-dealt-anew = 没有可以交换的宝石了，已换上新棋盘。
jewels-new-level = 第 { $level } 关！
jewels-no-line = 不能这样走：交换后没有三颗连成一线。
jewels-not-neighbours = 不能这样走：只能交换上下或左右相邻的宝石。
