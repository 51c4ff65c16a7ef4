draws-claim = 引分け請求
draws-claimed = 引き分けが請求されました。
draws-offered = { $reason }引き分けを請求できます。
draws-repeated = 同じ局面が{ $count }回現れました。
draws-quiet =
    { $piece ->
        [pawn] 駒を取らず、ポーンも動かさないまま、両者が{ $count }手ずつ指しました。
       *[man] 駒を取らず、キングだけを動かして、両者が{ $count }手ずつ指しました。
    }
draws-not-due =
    { $piece ->
        [pawn] 引き分けを請求できるのは、同じ局面が3回現れたときか、駒を取らずポーンも動かさないまま両者が{ $count }手ずつ指したときだけです。
       *[man] 引き分けを請求できるのは、同じ局面が3回現れたときか、駒を取らずキングだけを動かして両者が{ $count }手ずつ指したときだけです。
    }

portable-unfinished = 棋譜に、閉じていないかっこがあります。
portable-variant = 「{ $text }」というルールには対応していません。
portable-no-such-game = ゲームの番号は1から{ $count }の間にしてください。
