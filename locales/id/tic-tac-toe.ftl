tic-name = Tic-tac-toe
tic-blurb = X lawan O, dari tiga sederet sampai lima di papan besar.
tic-rules-move = X jalan lebih dulu. Tandai petak kosong secara bergantian. Pemenangnya adalah yang pertama membuat deret cukup panjang, baik mendatar, tegak, maupun diagonal. Papan penuh tanpa deret berarti seri.
tic-rules-sizes = Permainan klasik perlu tiga sederet. Kamu bisa memilih papan hingga 19×19, dan deret hingga enam.
tic-goal = Susun { $count } tanda sederet.
tic-variant = { $size }, { $count } sederet

tic-preset-classic = Klasik 3×3
tic-preset-four = Empat di 7×7
tic-preset-five = Lima di 15×15
tic-preset-other = Ukuran lain
tic-width = Lebar
tic-height = Tinggi
tic-line = Deret untuk menang
tic-bad-width = Lebar harus bilangan bulat dari { $least } sampai { $most }.
tic-bad-height = Tinggi harus bilangan bulat dari { $least } sampai { $most }.
tic-bad-line-length = Deret untuk menang harus bilangan bulat dari { $least } sampai { $most }.
tic-line-too-long = Deret sepanjang { $count } tidak muat di papan { $size }. Pilih deret yang lebih pendek atau papan yang lebih besar.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-prompt-start = Pilih petak kosong.
tic-x-marked = X menandai { $to }.
tic-o-marked = O menandai { $to }.
tic-you-x = Kamu bermain sebagai X.
tic-you-o = Kamu bermain sebagai O.
tic-won = { $count } sederet.
tic-full = Papan sudah penuh.
tic-taken = Langkah tidak sah: petak itu sudah terisi.
tic-one-cell = Langkah dalam permainan ini berupa satu petak, seperti b2.
