three-name = Tiga Sederet
three-blurb = Geser tiga bidak hingga segaris sebelum didahului lawan.
three-rules-move = Biru jalan lebih dulu. Saat giliranmu, geser salah satu dari tiga bidakmu ke petak kosong di sebelahnya: lurus atau diagonal.
three-rules-win = Kamu menang jika tiga bidakmu berada dalam satu baris, kolom, atau diagonal, termasuk baris di sisimu sendiri. Jika posisi yang sama muncul tiga kali, hasilnya seri.
three-goal = Susun tiga bidakmu hingga segaris.

three-cell-blue = { $cell }, bidak biru
three-cell-red = { $cell }, bidak merah

three-prompt-start = Pilih salah satu bidakmu, lalu petak di sebelahnya.
three-prompt-target = Pilih petak tujuannya.
three-blue-moved = Biru melangkah dari { $from } ke { $to }.
three-red-moved = Merah melangkah dari { $from } ke { $to }.
three-repeated = Posisi yang sama sudah muncul tiga kali.
three-won = Tiga sederet.
three-you-blue = Kamu memegang biru.
three-you-red = Kamu memegang merah.
three-illegal = Langkah tidak sah: bidak hanya bisa pindah ke petak kosong di sebelahnya.
