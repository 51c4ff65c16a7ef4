draws-claim = Beraberlik talep et
draws-claimed = Beraberlik talep edildi.
draws-offered = { $reason } Beraberlik talep edebilirsin.
draws-repeated = Aynı konum { $count } kez oluştu.
draws-quiet =
    { $piece ->
        [pawn] İki taraf da taş almadan ve piyon sürmeden { $count } hamle yaptı.
       *[man] İki taraf da taş almadan, yalnızca damalarla { $count } hamle yaptı.
    }
draws-not-due =
    { $piece ->
        [pawn] Ancak aynı konum üçüncü kez oluşunca ya da iki taraf da taş almadan ve piyon sürmeden { $count } hamle yapınca beraberlik talep edebilirsin.
       *[man] Ancak aynı konum üçüncü kez oluşunca ya da iki taraf da taş almadan, yalnızca damalarla { $count } hamle yapınca beraberlik talep edebilirsin.
    }

portable-unfinished = Kayıtta kapanmayan bir parantez var.
portable-variant = “{ $text }” burada oynanmayan bir oyun türü.
portable-no-such-game = Oyunun numarası 1 ile { $count } arasında olmalı.
