draughts-name = Dam
draughts-blurb = Lompat dan makan: dam Inggris, internasional, Brasil, atau Rusia.
draughts-goal = Makan atau kunci semua bidak lawan.
draughts-rules-win = Permainan berlangsung di petak gelap. Bidak yang mengakhiri langkahnya di baris terakhir menjadi raja. Yang tidak bisa melangkah lagi kalah.
draughts-rules-english = Hitam jalan lebih dulu. Bidak biasa hanya memakan ke depan. Jika ada beberapa cara memakan, kamu boleh memilih.
draughts-rules-most = Putih jalan lebih dulu. Bidak biasa juga bisa memakan ke belakang. Jika ada beberapa cara memakan, kamu wajib memakan yang terbanyak. Bidak yang hanya melewati baris terakhir tidak menjadi raja.
draughts-rules-russian = Putih jalan lebih dulu. Bidak biasa juga bisa memakan ke belakang. Jika ada beberapa cara memakan, kamu boleh memilih. Bidak yang sampai di baris terakhir saat memakan langsung lanjut sebagai raja.
draughts-rules-draws = Kamu bisa mengklaim seri jika posisi yang sama muncul tiga kali, atau jika sudah lama hanya raja yang melangkah dan tidak ada yang dimakan.

draughts-how-man = Bidak biasa melangkah satu petak diagonal ke depan.
draughts-how-capture = Makan bidak lawan dengan melompatinya. Jika bisa, kamu wajib memakan, dan harus terus memakan selama masih bisa.
draughts-how-king = Raja melangkah satu petak diagonal, maju atau mundur.
draughts-how-flying-king = Raja melangkah dan memakan sejauh apa pun di sepanjang diagonal, maju atau mundur.

draughts-rule = Aturan
draughts-english = Inggris
draughts-international = Internasional
draughts-brazilian = Brasil
draughts-russian = Rusia
draughts-english-note = Checkers, papan 8×8. Bidak biasa hanya memakan ke depan, dan raja melangkah satu petak.
draughts-international-note = Papan 10×10. Bidak biasa bisa memakan ke belakang, raja melangkah jauh, dan wajib memakan yang terbanyak.
draughts-brazilian-note = Papan 8×8. Bidak biasa bisa memakan ke belakang, raja melangkah jauh, dan wajib memakan yang terbanyak.
draughts-russian-note = Papan 8×8. Bidak biasa bisa memakan ke belakang, raja melangkah jauh, dan bebas memilih cara memakan.
draughts-bad-rule = Tidak ada aturan “{ $text }”. Pilihannya english, international, brazilian, dan russian.

draughts-cell-white = { $cell }, bidak putih
draughts-cell-white-king = { $cell }, raja putih
draughts-cell-black = { $cell }, bidak hitam
draughts-cell-black-king = { $cell }, raja hitam
draughts-count = { $count } bidak.

draughts-you-white = Kamu memegang Putih.
draughts-you-black = Kamu memegang Hitam.
draughts-prompt-start = Pilih salah satu bidakmu.
draughts-prompt-target = Ke mana?
draughts-prompt-go-on = Pilih tujuan lompatan berikutnya.
draughts-prompt-capture = Kamu wajib memakan, dari { $cells }.
draughts-white-moved = Putih melangkah dari { $from } ke { $to }.
draughts-black-moved = Hitam melangkah dari { $from } ke { $to }.
draughts-white-took = Putih melompat dari { $from } ke { $to } dan memakan { $count } bidak.
draughts-black-took = Hitam melompat dari { $from } ke { $to } dan memakan { $count } bidak.
draughts-crowned = Bidak itu menjadi raja.
draughts-all-taken = Bidak terakhir sudah dimakan.
draughts-blocked = Tidak ada bidak yang bisa melangkah.

draughts-must-capture = Kamu wajib memakan jika bisa, dan sekarang bisa dari { $cells }.
draughts-take-most =
    { $size ->
        [two] Kamu wajib memakan yang terbanyak: dua bidak.
        [three] Kamu wajib memakan yang terbanyak: tiga bidak.
        [four] Kamu wajib memakan yang terbanyak: empat bidak.
        [five] Kamu wajib memakan yang terbanyak: lima bidak.
       *[other] Kamu wajib memakan yang terbanyak: { $count } bidak.
    }
draughts-go-on = Kamu harus terus memakan selama masih bisa.
draughts-land-to-go-on = Raja harus mendarat di petak tempat ia bisa memakan lagi, jika petak itu ada.
draughts-ambiguous = Ada lebih dari satu cara memakan yang berakhir di situ. Sebutkan tiap petak tempat bidak mendarat.
draughts-stuck = Bidak itu tidak bisa melangkah.
draughts-taken = Petak itu sudah terisi.
draughts-two-squares = Langkah terdiri dari dua petak atau lebih, seperti c3-d4.
draughts-not-a-move = “{ $text }” bukan langkah. Tulis petak-petaknya, seperti c3-d4, c3xe5, atau 11-15.

draughts-position-light = Bidak di { $to } berada di petak terang.
draughts-position-uncrowned = Bidak di { $to } berada di baris terakhirnya, jadi seharusnya sudah menjadi raja.
draughts-bad-fen = “{ $text }” tidak boleh ada dalam posisi. Tulis seperti W:W21,22,K23:B1,2.
draughts-import-help = Untuk dam, PDN juga bisa.
draughts-as-pdn = Unduh sebagai PDN
draughts-white-man = Bidak putih
draughts-black-man = Bidak hitam
draughts-white-king = Raja putih
draughts-black-king = Raja hitam
