tic-name = Křížky a kolečka
tic-blurb = Křížky proti kolečkům: od tří v řadě až po pět na velké desce.
tic-rules-move = Začíná křížek. Střídavě označujte volná pole. Vyhrává, kdo první vytvoří dost dlouhou řadu vodorovně, svisle nebo úhlopříčně. Plná deska bez řady znamená remízu.
tic-rules-sizes = V klasické hře stačí tři v řadě. Můžete si zvolit libovolnou desku do 19×19 a řadu až o šesti značkách.
tic-goal =
    { PLURAL($count) ->
        [one] Dostaňte do řady { $count } svou značku.
        [few] Dostaňte do řady { $count } své značky.
        [many] Dostaňte do řady { $count } své značky.
       *[other] Dostaňte do řady { $count } svých značek.
    }
tic-variant = { $size }, { $count } v řadě

tic-preset-classic = Klasika 3×3
tic-preset-four = Čtyři na 7×7
tic-preset-five = Pět na 15×15
tic-preset-other = Jiná velikost
tic-width = Šířka
tic-height = Výška
tic-line = Délka vítězné řady
tic-bad-width = Šířka musí být celé číslo od { $least } do { $most }.
tic-bad-height = Výška musí být celé číslo od { $least } do { $most }.
tic-bad-line-length = Délka vítězné řady musí být celé číslo od { $least } do { $most }.
tic-line-too-long = Řada délky { $count } se na desku { $size } nevejde. Zvolte kratší řadu nebo větší desku.

tic-cell-x = { $cell }, křížek
tic-cell-o = { $cell }, kolečko

tic-prompt-start = Vyberte volné pole.
tic-x-marked = Křížek na { $to }.
tic-o-marked = Kolečko na { $to }.
tic-you-x = Hrajete s křížky.
tic-you-o = Hrajete s kolečky.
tic-won = { $count } v řadě.
tic-full = Deska je plná.
tic-taken = Tento tah není povolen: pole je obsazené.
tic-one-cell = Tah v této hře je jedno pole, například b2.
