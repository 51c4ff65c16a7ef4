draws-claim = Đòi hòa
draws-claimed = Một bên đã đòi hòa theo luật.
draws-offered = { $reason } Bạn có thể đòi hòa.
draws-repeated = Một thế cờ đã xuất hiện { $count } lần.
draws-quiet =
    { $piece ->
        [pawn] Mỗi bên đã đi { $count } nước mà không ăn quân hay đi Tốt.
       *[man] Mỗi bên đã đi { $count } nước chỉ bằng Vua và không ăn quân nào.
    }
draws-not-due =
    { $piece ->
        [pawn] Bạn chỉ được đòi hòa khi một thế cờ xuất hiện lần thứ ba, hoặc khi mỗi bên đã đi { $count } nước mà không ăn quân hay đi Tốt.
       *[man] Bạn chỉ được đòi hòa khi một thế cờ xuất hiện lần thứ ba, hoặc khi mỗi bên đã đi { $count } nước chỉ bằng Vua và không ăn quân nào.
    }

portable-unfinished = Biên bản có một dấu ngoặc chưa đóng.
portable-variant = Ở đây không chơi biến thể “{ $text }”.
portable-no-such-game = Số thứ tự của ván phải từ 1 đến { $count }.
