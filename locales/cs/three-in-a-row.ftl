three-name = Tři v řadě
three-blurb = Posuňte tři kameny do řady dřív než soupeř.
three-rules-move = Začíná modrý. Ve svém tahu posuňte jeden ze svých tří kamenů na volné sousední pole: rovně nebo úhlopříčně.
three-rules-win = Vyhrávají tři vaše kameny v řadě, sloupci nebo úhlopříčce, včetně vaší výchozí řady. Pokud stejná pozice nastane třikrát, hra končí remízou.
three-goal = Dostaňte své tři kameny do řady.

three-cell-blue = { $cell }, modrý kámen
three-cell-red = { $cell }, červený kámen

three-prompt-start = Vyberte svůj kámen a pak pole vedle něj.
three-prompt-target = Vyberte pole, kam se má posunout.
three-blue-moved = Modrý táhl z { $from } na { $to }.
three-red-moved = Červený táhl z { $from } na { $to }.
three-repeated = Stejná pozice nastala třikrát.
three-won = Tři v řadě.
three-you-blue = Hrajete s modrými.
three-you-red = Hrajete s červenými.
three-illegal = Tento tah není povolen: kámen smí jen na volné sousední pole.
