four-name = Empat Sederet
four-blurb = Jatuhkan kepingmu, dan susun empat sederet sebelum didahului lawan.
four-rules-move = Merah jalan lebih dulu. Jatuhkan keping ke salah satu kolom secara bergantian. Keping jatuh ke tempat kosong paling bawah. Jika memakai keyboard di papan, cukup tekan huruf atau nomor kolomnya.
four-rules-win = Kamu menang jika empat kepingmu sederet, baik mendatar, tegak, maupun diagonal. Papan penuh tanpa deret berarti seri.
four-goal = Susun empat kepingmu sederet.

four-cell-red = { $cell }, keping merah
four-cell-yellow = { $cell }, keping kuning

four-you-red = Kamu memegang merah, keping bergambar cincin.
four-you-yellow = Kamu memegang kuning, keping bergambar bintang.
four-prompt-start = Pilih kolom.
four-red-dropped = Keping merah di { $to }.
four-yellow-dropped = Keping kuning di { $to }.
four-won = Empat sederet.
four-full = Papan sudah penuh.
four-full-column = Kolom itu sudah penuh. Pilih yang lain.
four-taken = { $from } sudah terisi. Keping berikutnya di kolom itu jatuh ke { $to }.
four-floating = Keping tidak bisa melayang di { $from }. Keping itu akan jatuh ke { $to }.
four-one-column = Langkah dalam permainan ini berupa satu kolom, seperti d atau 4.
four-not-a-column = “{ $text }” bukan kolom. Tulis huruf dari a sampai g, atau angka dari 1 sampai 7.
four-position-floating = Keping di { $to } melayang: petak di bawahnya kosong.
four-import-help = Untuk Empat Sederet, nomor kolom seperti 4453 juga bisa.
