tic-name = Tic-tac-toe
tic-blurb = X đấu O, từ ba ô thẳng hàng đến năm ô trên bàn lớn.
tic-rules-move = X đi trước. Hai bên lần lượt đánh dấu một ô trống. Ai có hàng ngang, dọc hoặc chéo đủ dài trước thì thắng. Kín bàn mà chưa ai có hàng thì hòa.
tic-rules-sizes = Kiểu cổ điển cần ba ô thẳng hàng. Bạn có thể chọn bàn lớn đến 19×19 và hàng dài đến sáu ô.
tic-goal = Đánh dấu { $count } ô liên tiếp thành một hàng.
tic-variant = { $size }, { $count } ô thẳng hàng

tic-preset-classic = Cổ điển 3×3
tic-preset-four = 7×7, nối 4
tic-preset-five = 15×15, nối 5
tic-preset-other = Cỡ khác
tic-width = Chiều rộng
tic-height = Chiều cao
tic-line = Số ô để thắng
tic-bad-width = Chiều rộng phải là số nguyên từ { $least } đến { $most }.
tic-bad-height = Chiều cao phải là số nguyên từ { $least } đến { $most }.
tic-bad-line-length = Số ô để thắng phải là số nguyên từ { $least } đến { $most }.
tic-line-too-long = Hàng { $count } ô không vừa bàn { $size }. Hãy chọn hàng ngắn hơn hoặc bàn lớn hơn.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-prompt-start = Chọn một ô trống.
tic-x-marked = X đánh ô { $to }.
tic-o-marked = O đánh ô { $to }.
tic-you-x = Bạn cầm X.
tic-you-o = Bạn cầm O.
tic-won = { $count } ô thẳng hàng.
tic-full = Bàn cờ đã kín.
tic-taken = Nước đi không hợp lệ: ô này đã được đánh.
tic-one-cell = Nước đi trong trò này là một ô, như b2.
