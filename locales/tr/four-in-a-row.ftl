four-name = Dörtlü sıra
four-blurb = Pullarını bırak, dördünü rakibinden önce sıraya diz.
four-rules-move = Kırmızı başlar. Oyuncular sırayla bir sütuna pul bırakır. Pul en alttaki boş yere düşer. Klavyeyle tahtadayken sütunun harfine ya da numarasına basarak oynayabilirsin.
four-rules-win = Dört pulunu yatay, dikey ya da çapraz dizen kazanır. Tahta dolar da sıra oluşmazsa oyun berabere biter.
four-goal = Dört pulunu sıraya diz.

four-cell-red = { $cell }, kırmızı pul
four-cell-yellow = { $cell }, sarı pul

four-you-red = Kırmızılarla, yani halkalı pullarla oynuyorsun.
four-you-yellow = Sarılarla, yani yıldızlı pullarla oynuyorsun.
four-prompt-start = Bir sütun seç.
four-red-dropped = { $to } hanesine kırmızı pul düştü.
four-yellow-dropped = { $to } hanesine sarı pul düştü.
four-won = Dört pul dizildi.
four-full = Tahta doldu.
four-full-column = O sütun dolu. Başka bir sütun seç.
four-taken = { $from } dolu. O sütunda sıradaki pul { $to } hanesine düşer.
four-floating = Pul, { $from } hanesinde havada duramaz. { $to } hanesine düşer.
four-one-column = Bu oyunda hamle, d ya da 4 gibi tek bir sütunla yazılır.
four-not-a-column = “{ $text }” bir sütun değil. a ile g arasında bir harf ya da 1 ile 7 arasında bir sayı yaz.
four-position-floating = { $to } hanesindeki pul havada duruyor: altındaki hane boş.
four-import-help = Dörtlü sıra için 4453 gibi sütun numaraları da olur.
