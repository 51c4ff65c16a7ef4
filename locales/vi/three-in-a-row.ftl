three-name = Cờ ba quân
three-blurb = Di chuyển ba quân thành một hàng trước đối thủ.
three-rules-move = Xanh đi trước. Đến lượt, hãy đưa một trong ba quân của bạn sang ô trống liền kề, theo đường thẳng hoặc chéo.
three-rules-win = Ba quân của bạn nằm trên một hàng ngang, dọc hoặc chéo là thắng, kể cả hàng sát phía bạn. Nếu một thế cờ xuất hiện ba lần thì ván hòa.
three-goal = Xếp ba quân của bạn thành một hàng.

three-cell-blue = { $cell }, quân xanh
three-cell-red = { $cell }, quân đỏ

three-prompt-start = Chọn một quân của bạn, rồi chọn ô liền kề.
three-prompt-target = Chọn ô muốn đi tới.
three-blue-moved = Xanh đi từ { $from } đến { $to }.
three-red-moved = Đỏ đi từ { $from } đến { $to }.
three-repeated = Một thế cờ đã xuất hiện ba lần.
three-won = Ba quân thẳng hàng.
three-you-blue = Bạn cầm quân xanh.
three-you-red = Bạn cầm quân đỏ.
three-illegal = Nước đi không hợp lệ: quân chỉ được sang ô trống liền kề.
