draws-claim = Klaim seri
draws-claimed = Hasil seri diklaim.
draws-offered = { $reason } Kamu boleh mengklaim seri.
draws-repeated = Posisi yang sama sudah muncul { $count } kali.
draws-quiet =
    { $piece ->
        [pawn] Tiap pihak sudah melangkah { $count } kali tanpa memakan atau menjalankan pion.
       *[man] Tiap pihak sudah melangkah { $count } kali hanya dengan raja, tanpa memakan.
    }
draws-not-due =
    { $piece ->
        [pawn] Kamu baru bisa mengklaim seri jika posisi yang sama muncul tiga kali, atau setelah tiap pihak melangkah { $count } kali tanpa memakan atau menjalankan pion.
       *[man] Kamu baru bisa mengklaim seri jika posisi yang sama muncul tiga kali, atau setelah tiap pihak melangkah { $count } kali hanya dengan raja, tanpa memakan.
    }

portable-unfinished = Ada kurung yang tidak ditutup dalam notasi ini.
portable-variant = Varian “{ $text }” tidak dimainkan di sini.
portable-no-such-game = Nomor permainan harus dari 1 sampai { $count }.
