reversi-name = Cờ lật
reversi-blurb = Kẹp quân đối phương để lật chúng thành quân của bạn.
reversi-rules-move = Đen đi trước. Hãy đặt quân sao cho một dãy quân đối phương nằm thẳng hàng bị kẹp giữa quân vừa đặt và một quân khác của bạn. Mọi dãy bị kẹp đều lật sang màu của bạn. Các chấm cho biết bạn được đi ở đâu.
reversi-rules-skip = Nếu không kẹp được quân nào, bạn mất lượt. Nếu kẹp được thì phải đi.
reversi-rules-win = Khi cả hai bên hết nước đi, ai nhiều quân hơn thì thắng. Quân ở góc không bao giờ bị lật.
reversi-goal = Có nhiều quân hơn khi hết ván.

reversi-cell-black = { $cell }, quân đen
reversi-cell-white = { $cell }, quân trắng
reversi-cell-playable = { $cell }, có thể đặt quân
reversi-count = { $count } quân.

reversi-you-black = Bạn cầm quân Đen.
reversi-you-white = Bạn cầm quân Trắng.
reversi-prompt-start = Chọn một ô có chấm sáng.
reversi-black-placed = Đen đi { $to } và lật { $count } quân.
reversi-white-placed = Trắng đi { $to } và lật { $count } quân.
reversi-is-skipped = { $name } không có nước đi nên mất lượt.
reversi-was-skipped = Đó là nước đi thêm, vì { $name } không có nước đi.
reversi-full = Bàn cờ đã kín. Đen có { $black } quân, Trắng có { $white } quân.
reversi-stuck = Cả hai bên đều hết nước đi. Đen có { $black } quân, Trắng có { $white } quân.
reversi-taken = Ô { $to } đã có quân.
reversi-turns-nothing = Đặt ở { $to } không lật được quân nào.
reversi-one-cell = Nước đi trong trò này là một ô, như f5.
reversi-not-a-cell = “{ $text }” không phải là ô. Hãy viết một ô từ a1 đến h8.
reversi-no-pass = Bạn không được bỏ lượt khi còn nước đi.
reversi-import-help = Với cờ lật, có thể dùng cả dãy nước đi như f5d6c3.
