draughts-name = Cờ đam
draughts-blurb = Nhảy qua để ăn quân, theo luật Anh, quốc tế, Brazil hoặc Nga.
draughts-goal = Ăn hết hoặc chặn hết quân đối phương.
draughts-rules-win = Chỉ chơi trên các ô tối màu. Quân thường kết thúc nước đi ở hàng cuối sẽ được phong Vua. Bên nào hết nước đi thì thua.
draughts-rules-english = Đen đi trước. Quân thường không được ăn lùi. Nếu có nhiều cách ăn, bạn được chọn.
draughts-rules-most = Trắng đi trước. Quân thường được ăn cả tiến lẫn lùi. Nếu có nhiều cách ăn, bạn phải chọn cách ăn nhiều quân nhất. Quân chỉ ghé qua hàng cuối khi đang ăn thì không được phong Vua.
draughts-rules-russian = Trắng đi trước. Quân thường được ăn cả tiến lẫn lùi. Nếu có nhiều cách ăn, bạn được chọn. Quân đến hàng cuối khi đang ăn sẽ thành Vua và ăn tiếp.
draughts-rules-draws = Bạn có thể đòi hòa khi một thế cờ xuất hiện lần thứ ba, hoặc khi đã lâu chỉ có Vua đi và không quân nào bị ăn.

draughts-how-man = Quân thường đi chéo một ô về phía trước.
draughts-how-capture = Nhảy qua một quân để ăn nó. Ăn được thì phải ăn, và phải ăn tiếp đến khi không ăn được nữa.
draughts-how-king = Vua đi chéo một ô, tiến hoặc lùi.
draughts-how-flying-king = Vua đi và ăn theo đường chéo, xa bao nhiêu cũng được, tiến hoặc lùi.

draughts-rule = Luật
draughts-english = Luật Anh
draughts-international = Luật quốc tế
draughts-brazilian = Luật Brazil
draughts-russian = Luật Nga
draughts-english-note = Checkers, bàn 8×8. Quân thường không được ăn lùi, Vua đi một ô.
draughts-international-note = Bàn 10×10. Quân thường được ăn lùi, Vua đi xa, và phải ăn nhiều quân nhất.
draughts-brazilian-note = Bàn 8×8. Quân thường được ăn lùi, Vua đi xa, và phải ăn nhiều quân nhất.
draughts-russian-note = Bàn 8×8. Quân thường được ăn lùi, Vua đi xa, và được tùy chọn cách ăn.
draughts-bad-rule = Không có luật “{ $text }”. Các luật là english, international, brazilian và russian.

draughts-cell-white = { $cell }, quân trắng
draughts-cell-white-king = { $cell }, Vua trắng
draughts-cell-black = { $cell }, quân đen
draughts-cell-black-king = { $cell }, Vua đen
draughts-count = { $count } quân.

draughts-you-white = Bạn cầm quân Trắng.
draughts-you-black = Bạn cầm quân Đen.
draughts-prompt-start = Chọn một quân của bạn.
draughts-prompt-target = Đi đến đâu?
draughts-prompt-go-on = Chọn ô để nhảy tiếp.
draughts-prompt-capture = Bạn phải ăn quân, từ ô { $cells }.
draughts-white-moved = Trắng đi từ { $from } đến { $to }.
draughts-black-moved = Đen đi từ { $from } đến { $to }.
draughts-white-took = Trắng nhảy từ { $from } đến { $to } và ăn { $count } quân.
draughts-black-took = Đen nhảy từ { $from } đến { $to } và ăn { $count } quân.
draughts-crowned = Quân này được phong Vua.
draughts-all-taken = Quân cuối cùng đã bị ăn.
draughts-blocked = Không quân nào đi được nữa.

draughts-must-capture = Ăn được thì phải ăn, và bạn đang ăn được từ ô { $cells }.
draughts-take-most =
    { $size ->
        [two] Bạn phải ăn nhiều quân nhất: hai quân.
        [three] Bạn phải ăn nhiều quân nhất: ba quân.
        [four] Bạn phải ăn nhiều quân nhất: bốn quân.
        [five] Bạn phải ăn nhiều quân nhất: năm quân.
       *[other] Bạn phải ăn nhiều quân nhất: { $count } quân.
    }
draughts-go-on = Phải ăn tiếp đến khi không ăn được nữa.
draughts-land-to-go-on = Vua phải đáp xuống ô ăn tiếp được, nếu có ô như vậy.
draughts-ambiguous = Có nhiều cách ăn kết thúc ở ô đó. Hãy ghi từng ô mà quân đáp xuống.
draughts-stuck = Quân đó không đi được.
draughts-taken = Ô đó đã có quân.
draughts-two-squares = Nước đi gồm từ hai ô trở lên, như c3-d4.
draughts-not-a-move = “{ $text }” không phải là nước đi. Hãy viết các ô, như c3-d4, c3xe5 hoặc 11-15.

draughts-position-light = Quân ở { $to } đang đứng trên ô sáng màu.
draughts-position-uncrowned = Quân thường ở { $to } đang đứng ở hàng cuối, nên lẽ ra phải là Vua.
draughts-bad-fen = “{ $text }” không thể có trong thế cờ. Hãy viết như W:W21,22,K23:B1,2.
draughts-import-help = Với cờ đam, có thể dùng cả PDN.
draughts-as-pdn = Tải tệp PDN
draughts-white-man = Quân trắng
draughts-black-man = Quân đen
draughts-white-king = Vua trắng
draughts-black-king = Vua đen
