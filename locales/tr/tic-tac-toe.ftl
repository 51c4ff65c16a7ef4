tic-name = XOX
tic-blurb = X ile O karşı karşıya: üçlü sıradan büyük tahtada beşliye kadar.
tic-rules-move = X başlar. Oyuncular sırayla boş bir kareyi işaretler. Yatay, dikey ya da çapraz, yeterince uzun bir sırayı ilk yapan kazanır. Tahta dolar da sıra oluşmazsa oyun berabere biter.
tic-rules-sizes = Klasik oyunda üçlü sıra gerekir. En fazla 19×19 boyutunda bir tahta ve en fazla altılı bir sıra seçebilirsin.
tic-goal = { $count } işaretini art arda diz.
tic-variant = { $size }, art arda { $count }

tic-preset-classic = Klasik 3×3
tic-preset-four = 7×7 dörtlü
tic-preset-five = 15×15 beşli
tic-preset-other = Başka boyut
tic-width = Genişlik
tic-height = Yükseklik
tic-line = Kazandıran sıra uzunluğu
tic-bad-width = Genişlik, { $least } ile { $most } arasında bir tam sayı olmalı.
tic-bad-height = Yükseklik, { $least } ile { $most } arasında bir tam sayı olmalı.
tic-bad-line-length = Kazandıran sıra uzunluğu, { $least } ile { $most } arasında bir tam sayı olmalı.
tic-line-too-long = { $count } işaretlik bir sıra { $size } tahtaya sığmaz. Daha kısa bir sıra ya da daha büyük bir tahta seç.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-prompt-start = Boş bir kare seç.
tic-x-marked = X, { $to } karesini işaretledi.
tic-o-marked = O, { $to } karesini işaretledi.
tic-you-x = X ile oynuyorsun.
tic-you-o = O ile oynuyorsun.
tic-won = Art arda { $count } işaret.
tic-full = Tahta doldu.
tic-taken = Geçersiz hamle: o kare dolu.
tic-one-cell = Bu oyunda hamle, b2 gibi tek bir kareyle yazılır.
