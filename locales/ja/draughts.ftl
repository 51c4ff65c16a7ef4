draughts-name = チェッカー
draughts-blurb = 飛び越えて駒を取ろう。英米式、国際式、ブラジル式、ロシア式で遊べます。
draughts-goal = 相手の駒をすべて取るか、動けなくしましょう。
draughts-rules-win = 濃い色のマスだけを使います。いちばん奥の段で止まった駒は、キングに成ります。動かせる駒がなくなったほうが負けです。
draughts-rules-english = 黒が先手です。ふつうの駒は前にしか取れません。取り方がいくつかあるときは、自由に選べます。
draughts-rules-most = 白が先手です。ふつうの駒も後ろに取れます。取り方がいくつかあるときは、いちばん多く取れるものを選ばなければなりません。いちばん奥の段を通り過ぎるだけでは、キングに成れません。
draughts-rules-russian = 白が先手です。ふつうの駒も後ろに取れます。取り方がいくつかあるときは、自由に選べます。取っている途中でいちばん奥の段に着いた駒は、そこからキングとして取り続けます。
draughts-rules-draws = 同じ局面が3回現れたときや、駒を取らずにキングだけが動く手が長く続いたときは、引き分けを請求できます。

draughts-how-man = ふつうの駒は、斜め前に1マス進みます。
draughts-how-capture = 相手の駒は、飛び越えると取れます。取れるときは必ず取り、続けて取れるかぎり取り続けます。
draughts-how-king = キングは、斜め前にも斜め後ろにも1マス動けます。
draughts-how-flying-king = キングは、斜め前にも斜め後ろにも何マスでも動け、離れた駒も取れます。

draughts-rule = ルール
draughts-english = 英米式
draughts-international = 国際式
draughts-brazilian = ブラジル式
draughts-russian = ロシア式
draughts-english-note = 8×8のチェッカー。ふつうの駒は前にだけ取れ、キングは1マスずつ動きます。
draughts-international-note = 10×10のドラフツ。ふつうの駒も後ろに取れ、キングは何マスでも動けます。いちばん多く取る手が必須です。
draughts-brazilian-note = 8×8。ふつうの駒も後ろに取れ、キングは何マスでも動けます。いちばん多く取る手が必須です。
draughts-russian-note = 8×8。ふつうの駒も後ろに取れ、キングは何マスでも動けます。取り方は自由に選べます。
draughts-bad-rule = 「{ $text }」というルールはありません。ルールはenglish、international、brazilian、russianの4つです。

draughts-cell-white = { $cell }、白の駒
draughts-cell-white-king = { $cell }、白のキング
draughts-cell-black = { $cell }、黒の駒
draughts-cell-black-king = { $cell }、黒のキング
draughts-count = 駒は{ $count }個。

draughts-you-white = あなたは白です。
draughts-you-black = あなたは黒です。
draughts-prompt-start = 自分の駒を選んでください。
draughts-prompt-target = どこへ動かしますか？
draughts-prompt-go-on = 次に着地するマスを選んでください。
draughts-prompt-capture = { $cells }の駒で、相手の駒を取らなければなりません。
draughts-white-moved = 白が{ $from }から{ $to }へ動かしました。
draughts-black-moved = 黒が{ $from }から{ $to }へ動かしました。
draughts-white-took = 白が{ $from }から{ $to }へジャンプし、駒を{ $count }個取りました。
draughts-black-took = 黒が{ $from }から{ $to }へジャンプし、駒を{ $count }個取りました。
draughts-crowned = キングに成りました。
draughts-all-taken = 最後の駒が取られました。
draughts-blocked = 動かせる駒がありません。

draughts-must-capture = 取れるときは必ず取ります。{ $cells }の駒で取れます。
draughts-take-most =
    { $size ->
        [two] いちばん多く取れる手を選んでください。2個取れます。
        [three] いちばん多く取れる手を選んでください。3個取れます。
        [four] いちばん多く取れる手を選んでください。4個取れます。
        [five] いちばん多く取れる手を選んでください。5個取れます。
       *[other] いちばん多く取れる手を選んでください。{ $count }個取れます。
    }
draughts-go-on = 続けて取れるかぎり、取り続けなければなりません。
draughts-land-to-go-on = 続けて取れるマスがあるときは、キングはそこに着地しなければなりません。
draughts-ambiguous = そこで終わる取り方が2つ以上あります。着地するマスをすべて指定してください。
draughts-stuck = その駒は動かせません。
draughts-taken = そのマスはもう埋まっています。
draughts-two-squares = 手は、c3-d4のように2つ以上のマスで表します。
draughts-not-a-move = 「{ $text }」は手として読み取れません。c3-d4、c3xe5、11-15のようにマスを入力してください。

draughts-position-light = { $to }の駒が、薄い色のマスに置かれています。
draughts-position-uncrowned = { $to }の駒はいちばん奥の段にあるので、キングになっているはずです。
draughts-bad-fen = 局面に「{ $text }」は書けません。W:W21,22,K23:B1,2のように書いてください。
draughts-import-help = チェッカーでは、PDNも使えます。
draughts-as-pdn = PDN形式でダウンロード
draughts-white-man = 白の駒
draughts-black-man = 黒の駒
draughts-white-king = 白のキング
draughts-black-king = 黒のキング
