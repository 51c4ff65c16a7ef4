three-name = Tři v řadě
three-blurb = Posuňte tři kameny do řady dřív než soupeř.
three-rules-move = Začíná modrá. Ve svém tahu posuňte jeden ze svých tří kamenů na volné sousední pole: rovně nebo úhlopříčně.
three-rules-win = Vyhrávají tři vaše kameny v řadě, sloupci nebo úhlopříčce, včetně vaší výchozí řady. Pokud stejná pozice nastane třikrát, hra končí remízou.
three-goal = Dostaňte své tři kameny do řady.

three-cell-blue = { $cell }, modrý kámen
three-cell-red = { $cell }, červený kámen

three-prompt-start = Vyberte svůj kámen a pak pole vedle něj.
three-prompt-target = Vyberte pole, kam se má posunout.
three-blue-moved = Modrá táhla z { $from } na { $to }.
three-red-moved = Červená táhla z { $from } na { $to }.
three-repeated = Stejná pozice nastala třikrát.
three-won = Tři v řadě.
three-you-blue = Hrajete za modrou.
three-you-red = Hrajete za červenou.
three-illegal = Tento tah není povolen: kámen smí jen na volné sousední pole.
