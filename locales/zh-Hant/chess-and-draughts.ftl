draws-claim = 要求判和
draws-claimed = 有一方要求判和。
draws-offered = { $reason }你可以要求判和。
draws-repeated = 同樣的盤面已經出現 { $count } 次。
draws-quiet =
    { $piece ->
        [pawn] 雙方已經各走 { $count } 步，沒有吃子，也沒有動兵。
       *[man] 雙方已經各走 { $count } 步，只動了王，也沒有吃子。
    }
draws-not-due =
    { $piece ->
        [pawn] 要等同樣的盤面第三次出現，或雙方各走 { $count } 步都沒有吃子、沒有動兵，才能要求判和。
       *[man] 要等同樣的盤面第三次出現，或雙方各走 { $count } 步都只動王、不吃子，才能要求判和。
    }

portable-unfinished = 棋譜缺少結尾的括號。
portable-variant = 這裡不支援「{ $text }」這種玩法。
portable-no-such-game = 對局編號必須介於 1 到 { $count } 之間。
