four-name = Čtyři v řadě
four-blurb = Vhazujte žetony a spojte čtyři do řady dřív než soupeř.
four-rules-move = Začíná červený. Střídavě vhazujte žetony do sloupců. Žeton spadne na nejnižší volné pole. Když desku ovládáte klávesnicí, stačí stisknout písmeno nebo číslo sloupce.
four-rules-win = Vyhrávají čtyři vaše žetony v řadě: vodorovně, svisle nebo úhlopříčně. Plná deska bez takové řady znamená remízu.
four-goal = Dostaňte čtyři své žetony do řady.

four-cell-red = { $cell }, červený žeton
four-cell-yellow = { $cell }, žlutý žeton

four-you-red = Hrajete s červenými žetony, těmi s kroužkem.
four-you-yellow = Hrajete se žlutými žetony, těmi s hvězdou.
four-prompt-start = Vyberte sloupec.
four-red-dropped = Červený žeton na { $to }.
four-yellow-dropped = Žlutý žeton na { $to }.
four-won = Čtyři v řadě.
four-full = Deska je plná.
four-full-column = Tento sloupec je plný. Vyberte jiný.
four-taken = Pole { $from } je obsazené. Další žeton v tomto sloupci dopadne na { $to }.
four-floating = Žeton nemůže zůstat viset na { $from }. Spadl by na { $to }.
four-one-column = Tah v této hře je jeden sloupec, například d nebo 4.
four-not-a-column = „{ $text }“ není sloupec. Napište písmeno od a do g, nebo číslo od 1 do 7.
four-position-floating = Žeton na { $to } visí ve vzduchu: pole pod ním je prázdné.
four-import-help = U hry Čtyři v řadě fungují i čísla sloupců, například 4453.
