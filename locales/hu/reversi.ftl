reversi-name = Reversi
reversi-blurb = Fogd közre az ellenfél korongjait, és fordítsd át őket a te színedre.
reversi-rules-move = Fekete kezd. Úgy tegyél le egy korongot, hogy közte és egy másik korongod között az ellenfél korongjai egyenes, hézag nélküli sort alkossanak. Minden közrefogott sor átfordul a te színedre. Pöttyök mutatják, hová tehetsz.
reversi-rules-skip = Ha semmit sem tudsz közrefogni, kimaradsz. Ha tudsz, lépned kell.
reversi-rules-win = Ha már senki sem tud lépni, az nyer, akinek több korongja van. A sarokban lévő korongot sosem lehet átfordítani.
reversi-goal = A végén neked legyen több korongod.

reversi-cell-black = { $cell }, fekete korong
reversi-cell-white = { $cell }, fehér korong
reversi-cell-playable = { $cell }, ide lehet tenni
reversi-count = { $count } korong.

reversi-you-black = Feketével játszol.
reversi-you-white = Fehérrel játszol.
reversi-prompt-start = Válassz egy világos pöttyel jelölt mezőt.
reversi-black-placed = Fekete lépése: { $to }, { $count } korong fordult át.
reversi-white-placed = Fehér lépése: { $to }, { $count } korong fordult át.
reversi-is-skipped = { $name } nem tud lépni, ezért kimarad.
reversi-was-skipped = { $name } nem tudott lépni, ezért ez ráadáslépés volt.
reversi-full = A tábla megtelt. Fekete: { $black }, fehér: { $white }.
reversi-stuck = Senki sem tud lépni. Fekete: { $black }, fehér: { $white }.
reversi-taken = { $to } foglalt.
reversi-turns-nothing = Itt ({ $to }) a korong semmit sem fordítana át.
reversi-one-cell = Ebben a játékban a lépés egyetlen mező, például f5.
reversi-not-a-cell = Ez nem mező: „{ $text }”. Írj be egyet a1 és h8 között.
reversi-no-pass = Nem passzolhatsz, amíg tudsz lépni.
reversi-import-help = Reversihez lépéslista is jó, például f5d6c3.
