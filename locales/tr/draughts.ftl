draughts-name = Çapraz dama
draughts-blurb = Atla ve al: İngiliz daması, uluslararası dama, Brezilya ya da Rus daması.
draughts-goal = Bütün rakip taşları al ya da kilitle.
draughts-rules-win = Oyun koyu karelerde oynanır. Hamlesini son sırada bitiren taş dama olur. Hamlesi kalmayan kaybeder.
draughts-rules-english = Siyah başlar. Sıradan taşlar yalnızca ileri doğru alır. Birkaç yoldan taş alabiliyorsan istediğini seçersin.
draughts-rules-most = Beyaz başlar. Sıradan taşlar geriye doğru da alır. Birkaç yoldan taş alabiliyorsan en çok taş alanı seçmelisin. Son sıraya yalnızca uğrayıp geçen taş dama olmaz.
draughts-rules-russian = Beyaz başlar. Sıradan taşlar geriye doğru da alır. Birkaç yoldan taş alabiliyorsan istediğini seçersin. Taş alırken son sıraya ulaşan taş, yoluna dama olarak devam eder.
draughts-rules-draws = Aynı konum üçüncü kez oluşunca ya da uzun süre yalnızca damalar oynayıp hiç taş alınmayınca beraberlik talep edebilirsin.

draughts-how-man = Sıradan taş, ileri doğru bir kare çapraz gider.
draughts-how-capture = Bir taşı üzerinden atlayarak alırsın. Alabiliyorsan almak, alabildiğin sürece de devam etmek zorundasın.
draughts-how-king = Dama, ileri ya da geri bir kare çapraz gider.
draughts-how-flying-king = Dama, çapraz boyunca ileri ya da geri istediği kadar gider ve uzaktan taş alır.

draughts-rule = Kural
draughts-english = İngiliz daması
draughts-international = Uluslararası dama
draughts-brazilian = Brezilya daması
draughts-russian = Rus daması
draughts-english-note = 8×8 tahtada. Sıradan taşlar yalnızca ileri doğru alır, damalar bir kare gider.
draughts-international-note = 10×10 tahtada. Sıradan taşlar geriye de alır, damalar istediği kadar gider, en çok taşı almak zorunludur.
draughts-brazilian-note = 8×8 tahtada. Sıradan taşlar geriye de alır, damalar istediği kadar gider, en çok taşı almak zorunludur.
draughts-russian-note = 8×8 tahtada. Sıradan taşlar geriye de alır, damalar istediği kadar gider, hangi yoldan alacağını sen seçersin.
draughts-bad-rule = “{ $text }” bir kural değil. Kurallar şunlar: english, international, brazilian ve russian.

draughts-cell-white = { $cell }, beyaz taş
draughts-cell-white-king = { $cell }, beyaz dama
draughts-cell-black = { $cell }, siyah taş
draughts-cell-black-king = { $cell }, siyah dama
draughts-count = { $count } taş.

draughts-you-white = Beyazlar sende.
draughts-you-black = Siyahlar sende.
draughts-prompt-start = Taşlarından birini seç.
draughts-prompt-target = Nereye gitsin?
draughts-prompt-go-on = Taşın bundan sonra konacağı kareyi seç.
draughts-prompt-capture = Taş almak zorundasın. Şuradan alabilirsin: { $cells }.
draughts-white-moved = Beyaz, { $from } karesinden { $to } karesine oynadı.
draughts-black-moved = Siyah, { $from } karesinden { $to } karesine oynadı.
draughts-white-took = Beyaz, { $from } karesinden { $to } karesine atlayıp { $count } taş aldı.
draughts-black-took = Siyah, { $from } karesinden { $to } karesine atlayıp { $count } taş aldı.
draughts-crowned = Taş dama oldu.
draughts-all-taken = Son taş da alındı.
draughts-blocked = Hiçbir taş oynayamıyor.

draughts-must-capture = Taş alabiliyorsan almak zorundasın. Şuradan alabilirsin: { $cells }.
draughts-take-most =
    { $size ->
        [two] En çok taşı almak zorundasın: iki taş.
        [three] En çok taşı almak zorundasın: üç taş.
        [four] En çok taşı almak zorundasın: dört taş.
        [five] En çok taşı almak zorundasın: beş taş.
       *[other] En çok taşı almak zorundasın: { $count } taş.
    }
draughts-go-on = Alınacak taş oldukça almaya devam etmelisin.
draughts-land-to-go-on = Yeniden taş alabileceği bir kare varsa dama oraya konmalıdır.
draughts-ambiguous = Orada biten birden fazla yol var. Taşın konduğu her kareyi belirt.
draughts-stuck = Bu taş oynayamaz.
draughts-taken = O kare dolu.
draughts-two-squares = Hamle, c3-d4 gibi en az iki kareyle yazılır.
draughts-not-a-move = “{ $text }” bir hamle değil. Karelerini c3-d4, c3xe5 ya da 11-15 gibi yaz.

draughts-position-light = { $to } karesindeki taş açık renkli bir karede duruyor.
draughts-position-uncrowned = { $to } karesindeki taş son sırada duruyor; dama olması gerekirdi.
draughts-bad-fen = “{ $text }” bir konumda bulunamaz. Konumu W:W21,22,K23:B1,2 gibi yaz.
draughts-import-help = Çapraz dama için PDN de olur.
draughts-as-pdn = PDN olarak indir
draughts-white-man = Beyaz taş
draughts-black-man = Siyah taş
draughts-white-king = Beyaz dama
draughts-black-king = Siyah dama
