three-name = Kis malom
three-blurb = Told egy vonalba a három bábudat, mielőtt az ellenfeled megelőz.
three-rules-move = Kék kezd. Amikor te jössz, told a három bábud egyikét egy szomszédos üres mezőre, egyenesen vagy átlósan.
three-rules-win = Nyersz, ha a három bábud egy sorba, oszlopba vagy átlóba kerül, akár a kezdősorodban is. Ha ugyanaz az állás háromszor előfordul, a játék döntetlen.
three-goal = Rendezd egy vonalba a három bábudat.

three-cell-blue = { $cell }, kék bábu
three-cell-red = { $cell }, piros bábu

three-prompt-start = Válaszd ki az egyik bábudat, majd egy szomszédos mezőt.
three-prompt-target = Válaszd ki, melyik mezőre lépjen.
three-blue-moved = Kék lépése: { $from }–{ $to }.
three-red-moved = Piros lépése: { $from }–{ $to }.
three-repeated = Ugyanaz az állás háromszor fordult elő.
three-won = Három egy vonalban.
three-you-blue = Kékkel játszol.
three-you-red = Pirossal játszol.
three-illegal = Ez szabálytalan lépés: a bábu csak szomszédos üres mezőre léphet.
