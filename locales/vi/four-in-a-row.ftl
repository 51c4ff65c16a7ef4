four-name = Cờ thả
four-blurb = Thả quân và xếp bốn quân thẳng hàng trước đối thủ.
four-rules-move = Đỏ đi trước. Hai bên lần lượt thả một quân vào một cột. Quân rơi xuống ô trống thấp nhất. Khi dùng bàn phím trên bàn cờ, hãy gõ chữ hoặc số của cột để thả.
four-rules-win = Có bốn quân liên tiếp theo hàng ngang, dọc hoặc chéo là thắng. Kín bàn mà chưa ai có hàng thì hòa.
four-goal = Xếp bốn quân của bạn thành một hàng.

four-cell-red = { $cell }, quân đỏ
four-cell-yellow = { $cell }, quân vàng

four-you-red = Bạn cầm quân đỏ, có hình vòng tròn.
four-you-yellow = Bạn cầm quân vàng, có hình ngôi sao.
four-prompt-start = Chọn một cột.
four-red-dropped = Đỏ thả vào { $to }.
four-yellow-dropped = Vàng thả vào { $to }.
four-won = Bốn quân thẳng hàng.
four-full = Bàn cờ đã kín.
four-full-column = Cột đó đã đầy. Hãy chọn cột khác.
four-taken = Ô { $from } đã có quân. Quân tiếp theo ở cột đó sẽ rơi vào { $to }.
four-floating = Quân không thể lơ lửng ở { $from }. Nó sẽ rơi xuống { $to }.
four-one-column = Nước đi trong trò này là một cột, như d hoặc 4.
four-not-a-column = “{ $text }” không phải là cột. Hãy viết một chữ từ a đến g, hoặc một số từ 1 đến 7.
four-position-floating = Quân ở { $to } đang lơ lửng: ô bên dưới còn trống.
four-import-help = Với cờ thả, có thể dùng cả dãy số của các cột, như 4453.
