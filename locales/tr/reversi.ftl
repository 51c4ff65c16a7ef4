reversi-name = Reversi
reversi-blurb = Rakibin pullarını araya al, kendi rengine çevir.
reversi-rules-move = Siyah başlar. Pulunu öyle bir yere koy ki onunla başka bir pulun arasında düz bir sıra rakip pulu kalsın. Arada kalan her sıra senin rengine döner. Noktalar oynayabileceğin yerleri gösterir.
reversi-rules-skip = Hiçbir pulu araya alamıyorsan sıran atlanır. Alabiliyorsan oynamak zorundasın.
reversi-rules-win = İki taraf da oynayamayınca pulu çok olan kazanır. Köşedeki pul hiçbir zaman çevrilemez.
reversi-goal = Oyunu rakibinden daha çok pulla bitir.

reversi-cell-black = { $cell }, siyah pul
reversi-cell-white = { $cell }, beyaz pul
reversi-cell-playable = { $cell }, oynanabilir
reversi-count = { $count } pul.

reversi-you-black = Siyahlar sende.
reversi-you-white = Beyazlar sende.
reversi-prompt-start = Açık renkli noktası olan bir kare seç.
reversi-black-placed = Siyah, { $to } karesine oynayıp { $count } pul çevirdi.
reversi-white-placed = Beyaz, { $to } karesine oynayıp { $count } pul çevirdi.
reversi-is-skipped = { $name } için hamle yok; sırası atlanıyor.
reversi-was-skipped = { $name } için hamle olmadığından rakibi bir kez daha oynadı.
reversi-full = Tahta doldu. Siyahın { $black }, Beyazın { $white } pulu var.
reversi-stuck = İki taraf da oynayamıyor. Siyahın { $black }, Beyazın { $white } pulu var.
reversi-taken = { $to } dolu.
reversi-turns-nothing = { $to } karesine konan pul hiçbir pulu çevirmez.
reversi-one-cell = Bu oyunda hamle, f5 gibi tek bir kareyle yazılır.
reversi-not-a-cell = “{ $text }” bir kare değil. a1 ile h8 arasında bir kare yaz.
reversi-no-pass = Hamlen varken pas geçemezsin.
reversi-import-help = Reversi için f5d6c3 gibi bir hamle dizisi de olur.
