checkers-name = Čínská dáma
checkers-blurb = Přeskákejte s kuličkami přes hvězdu. Pro dva až šest hráčů.
checkers-rules-goal = Dostaňte svých deset kuliček do protějšího cípu, který je označen vaší barvou.
checkers-rules-move = Tah je jeden krok do volného důlku, nebo řada skoků. Skáče se vždy přes jednu sousední kuličku libovolné barvy do volného důlku hned za ní. Nic se nevyhazuje.
checkers-rules-any-move = Tah je jeden krok do volného důlku, nebo řada skoků. Nic se nevyhazuje.
checkers-rules-home = V cíli jste, když je tento cíp plný a aspoň pět kuliček v něm je vašich. Kdo je v cíli první, vyhrává, a ostatní hrají dál o pořadí.
checkers-rules-long = Při dlouhých skocích smí kulička přeskočit jednu libovolně vzdálenou kuličku v přímce a dopadne stejně daleko za ni. Důlky mezi nimi musí být volné.
checkers-goal = Dostaňte všechny své kuličky do protějšího cípu.

checkers-players = Počet hráčů
checkers-for-2 = 2 hráči
checkers-for-3 = 3 hráči
checkers-for-4 = 4 hráči
checkers-for-5 = 5 hráčů
checkers-for-6 = 6 hráčů
checkers-hops = Skoky
checkers-short-hops = Krátké skoky
checkers-long-hops = Dlouhé skoky
checkers-bad-hops = „{ $text }“ není druh skoku. Zvolte short nebo long.
checkers-variant =
    { PLURAL($count) ->
        [one] { $count } hráč
        [few] { $count } hráči
        [many] { $count } hráče
       *[other] { $count } hráčů
    }
checkers-variant-long =
    { PLURAL($count) ->
        [one] { $count } hráč, dlouhé skoky
        [few] { $count } hráči, dlouhé skoky
        [many] { $count } hráče, dlouhé skoky
       *[other] { $count } hráčů, dlouhé skoky
    }
checkers-bad-players = Počet hráčů musí být od { $least } do { $most }.
checkers-chart = Kroky zbývající do cíle, tah po tahu

checkers-cell-1 = { $cell }, modrá kulička
checkers-cell-2 = { $cell }, červená kulička
checkers-cell-3 = { $cell }, zelená kulička
checkers-cell-4 = { $cell }, žlutá kulička
checkers-cell-5 = { $cell }, fialová kulička
checkers-cell-6 = { $cell }, černá kulička

checkers-heading-top = Míří do horního cípu, v cíli { $count } z 10.
checkers-heading-top-right = Míří do pravého horního cípu, v cíli { $count } z 10.
checkers-heading-bottom-right = Míří do pravého dolního cípu, v cíli { $count } z 10.
checkers-heading-bottom = Míří do dolního cípu, v cíli { $count } z 10.
checkers-heading-bottom-left = Míří do levého dolního cípu, v cíli { $count } z 10.
checkers-heading-top-left = Míří do levého horního cípu, v cíli { $count } z 10.

checkers-prompt-start = Vyberte svou kuličku a uvidíte, kam může.
checkers-prompt-target = Vyberte, kde má kulička skončit.
checkers-moved-1 = Modrý táhl z { $from } na { $to }.
checkers-moved-2 = Červený táhl z { $from } na { $to }.
checkers-moved-3 = Zelený táhl z { $from } na { $to }.
checkers-moved-4 = Žlutý táhl z { $from } na { $to }.
checkers-moved-5 = Fialový táhl z { $from } na { $to }.
checkers-moved-6 = Černý táhl z { $from } na { $to }.
checkers-you-1 = Hrajete s modrými.
checkers-you-2 = Hrajete s červenými.
checkers-you-3 = Hrajete se zelenými.
checkers-you-4 = Hrajete se žlutými.
checkers-you-5 = Hrajete s fialovými.
checkers-you-6 = Hrajete s černými.
checkers-placed = { $name } je v cíli a získává { $number }. místo.
checkers-won = Vyhrává, kdo první zaplní protější cíp.
checkers-illegal = Tento tah není povolen: do tohoto důlku se kulička nedostane.
checkers-parked =
    { PLURAL($count) ->
        [one] { $name } má plný cíp i díky { $count } cizí kuličce označené kroužkem.
        [few] { $name } má plný cíp i díky { $count } cizím kuličkám označeným kroužkem.
        [many] { $name } má plný cíp i díky { $count } cizí kuličky označené kroužkem.
       *[other] { $name } má plný cíp i díky { $count } cizím kuličkám označeným kroužkem.
    }
checkers-move-limit = Limit tahů je vyčerpán, o pořadí proto rozhoduje vzdálenost od cíle.
