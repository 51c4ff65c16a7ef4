four-name = Potyogós amőba
four-blurb = Dobd be a korongjaidat, és rakj ki elsőként négyet egy vonalba.
four-rules-move = Piros kezd. Felváltva dobjatok egy-egy korongot valamelyik oszlopba. A korong a legalsó üres helyre esik. Ha billentyűzettel kezeled a táblát, elég leütni az oszlop betűjét vagy számát.
four-rules-win = Nyersz, ha négy korongod egy vonalba kerül: vízszintesen, függőlegesen vagy átlósan. Ha a tábla enélkül telik meg, a játék döntetlen.
four-goal = Rakj ki négy korongot egy vonalba.

four-cell-red = { $cell }, piros korong
four-cell-yellow = { $cell }, sárga korong

four-you-red = Pirossal játszol, a karikás korongokkal.
four-you-yellow = Sárgával játszol, a csillagos korongokkal.
four-prompt-start = Válassz egy oszlopot.
four-red-dropped = Piros korong: { $to }.
four-yellow-dropped = Sárga korong: { $to }.
four-won = Négy egy vonalban.
four-full = A tábla megtelt.
four-full-column = Ez az oszlop megtelt. Válassz másikat.
four-taken = { $from } foglalt. Ebben az oszlopban a következő korong ide esik: { $to }.
four-floating = A korong nem lebeghet itt: { $from }. Ide esne le: { $to }.
four-one-column = Ebben a játékban a lépés egyetlen oszlop, például d vagy 4.
four-not-a-column = Ez nem oszlop: „{ $text }”. Írj be egy betűt (a–g) vagy egy számot (1–7).
four-position-floating = Ez a korong ({ $to }) lebeg: az alatta lévő mező üres.
four-import-help = Potyogós amőbához az oszlopok számai is jók, például 4453.
