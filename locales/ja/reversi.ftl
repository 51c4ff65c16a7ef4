reversi-name = リバーシ
reversi-blurb = 相手の石をはさんで、自分の色にひっくり返そう。
reversi-rules-move = 黒が先手です。縦・横・斜めに続く相手の石を、自分の石ではさめる場所に打ちます。はさんだ石はすべて自分の色になります。打てる場所には丸い印がつきます。
reversi-rules-skip = はさめる石がないときはパスになります。はさめるときは、必ず打ちます。
reversi-rules-win = どちらも打てなくなったとき、石の多いほうが勝ちです。隅の石は、決して返されません。
reversi-goal = 最後に相手より多くの石を残しましょう。

reversi-cell-black = { $cell }、黒石
reversi-cell-white = { $cell }、白石
reversi-cell-playable = { $cell }、打てます
reversi-count = 石は{ $count }個。

reversi-you-black = あなたは黒です。
reversi-you-white = あなたは白です。
reversi-prompt-start = 丸い印のあるマスを選んでください。
reversi-black-placed = 黒が{ $to }に打ち、石を{ $count }個返しました。
reversi-white-placed = 白が{ $to }に打ち、石を{ $count }個返しました。
reversi-is-skipped = { $name }は打てる場所がないので、パスです。
reversi-was-skipped = { $name }がパスだったので、続けて打ちました。
reversi-full = 盤面がすべて埋まりました。黒{ $black }個、白{ $white }個です。
reversi-stuck = どちらも打てません。黒{ $black }個、白{ $white }個です。
reversi-taken = { $to }にはもう石があります。
reversi-turns-nothing = { $to }に打っても、返せる石がありません。
reversi-one-cell = このゲームの手は、f5のようにマス1つで表します。
reversi-not-a-cell = 「{ $text }」というマスはありません。a1からh8までのマスを入力してください。
reversi-no-pass = 打てる場所があるときは、パスできません。
reversi-import-help = リバーシでは、f5d6c3のような棋譜も使えます。
