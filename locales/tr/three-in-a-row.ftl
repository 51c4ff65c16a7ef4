three-name = Üç taş
three-blurb = Üç taşını kaydırarak rakibinden önce sıraya diz.
three-rules-move = Mavi başlar. Sıra sana gelince üç taşından birini düz ya da çapraz olarak bitişikteki boş bir kareye kaydır.
three-rules-win = Üç taşını yatay, dikey ya da çapraz dizen kazanır; taşların başladığı satır da sayılır. Aynı konum üç kez oluşursa oyun berabere biter.
three-goal = Üç taşını sıraya diz.

three-cell-blue = { $cell }, mavi taş
three-cell-red = { $cell }, kırmızı taş

three-prompt-start = Taşlarından birini, sonra bitişiğindeki bir kareyi seç.
three-prompt-target = Taşın gideceği kareyi seç.
three-blue-moved = Mavi, { $from } karesinden { $to } karesine oynadı.
three-red-moved = Kırmızı, { $from } karesinden { $to } karesine oynadı.
three-repeated = Aynı konum üç kez oluştu.
three-won = Üç taş dizildi.
three-you-blue = Mavilerle oynuyorsun.
three-you-red = Kırmızılarla oynuyorsun.
three-illegal = Geçersiz hamle: taş yalnızca bitişikteki boş bir kareye gidebilir.
