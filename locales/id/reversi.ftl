reversi-name = Reversi
reversi-blurb = Apit keping lawan untuk membaliknya menjadi milikmu.
reversi-rules-move = Hitam jalan lebih dulu. Letakkan keping sehingga sederet keping lawan terapit lurus di antara keping itu dan kepingmu yang lain. Setiap deret yang terapit dibalik menjadi warnamu. Titik-titik menunjukkan tempat kamu boleh melangkah.
reversi-rules-skip = Jika tidak ada yang bisa kamu apit, giliranmu dilewati. Jika ada, kamu wajib melangkah.
reversi-rules-win = Saat kedua pihak tidak bisa melangkah, yang kepingnya lebih banyak menang. Keping di sudut tidak pernah bisa dibalik.
reversi-goal = Akhiri dengan keping terbanyak.

reversi-cell-black = { $cell }, keping hitam
reversi-cell-white = { $cell }, keping putih
reversi-cell-playable = { $cell }, bisa dimainkan
reversi-count = { $count } keping.

reversi-you-black = Kamu memegang Hitam.
reversi-you-white = Kamu memegang Putih.
reversi-prompt-start = Pilih petak yang bertitik terang.
reversi-black-placed = Hitam melangkah di { $to } dan membalik { $count } keping.
reversi-white-placed = Putih melangkah di { $to } dan membalik { $count } keping.
reversi-is-skipped = { $name } tidak bisa melangkah, jadi gilirannya dilewati.
reversi-was-skipped = Itu langkah tambahan, karena { $name } tidak bisa melangkah.
reversi-full = Papan sudah penuh. Hitam punya { $black } dan Putih { $white }.
reversi-stuck = Kedua pihak tidak bisa melangkah. Hitam punya { $black } dan Putih { $white }.
reversi-taken = { $to } sudah terisi.
reversi-turns-nothing = Keping di { $to } tidak akan membalik apa pun.
reversi-one-cell = Langkah dalam permainan ini berupa satu petak, seperti f5.
reversi-not-a-cell = “{ $text }” bukan petak. Tulis salah satu dari a1 sampai h8.
reversi-no-pass = Kamu tidak boleh melewatkan giliran selama masih bisa melangkah.
reversi-import-help = Untuk Reversi, daftar langkah seperti f5d6c3 juga bisa.
