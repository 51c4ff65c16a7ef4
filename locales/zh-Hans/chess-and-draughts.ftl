draws-claim = 要求判和
draws-claimed = 有一方要求判和。
draws-offered = { $reason }你可以要求判和。
draws-repeated = 同一局面已出现 { $count } 次。
draws-quiet =
    { $piece ->
        [pawn] 双方已各走 { $count } 步，没有吃子，也没有动兵。
       *[man] 双方已各走 { $count } 步，只动了王，也没有吃子。
    }
draws-not-due =
    { $piece ->
        [pawn] 只有同一局面第三次出现，或双方各走 { $count } 步都没有吃子、没有动兵，才能要求判和。
       *[man] 只有同一局面第三次出现，或双方各走 { $count } 步都只动王、不吃子，才能要求判和。
    }

portable-unfinished = 棋谱中有括号没有闭合。
portable-variant = 这里不支持“{ $text }”这种玩法。
portable-no-such-game = 对局序号必须在 1 到 { $count } 之间。
