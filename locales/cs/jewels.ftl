jewels-name = Drahokamy
jewels-blurb = Prohazujte drahokamy, skládejte trojice a spouštějte laviny.
jewels-rules-move = Prohoďte dva sousední drahokamy tak, aby vznikla řada tří nebo více stejných. Řada zmizí, drahokamy nad ní spadnou a shora přibudou nové.
jewels-rules-points = Za řadu tří je 300 bodů, za řadu čtyř 800 a za řadu pěti 2 000. Počítají se i řady, které vzniknou při padání.
jewels-rules-modes = V režimu Pohoda máte 30 tahů. V Denní výzvě mají všichni celý den stejnou desku a do žebříčku se počítá první pokus. V režimu Na čas musíte dosáhnout skóre každé úrovně dřív, než vyprší čas.
jewels-rules-flame = Ze čtyř v řadě vznikne plamen. Vezme s sebou svých osm sousedů.
jewels-rules-star = Z řad, které se protnou, vznikne hvězda. Smete celou svou řadu i sloupec.
jewels-rules-prism = Z pěti v řadě vznikne hranol. Prohoďte ho s drahokamem a seberete všechny toho druhu. Každý krok laviny zdvojnásobí body, nejvýše na osminásobek.
jewels-goal = Skládejte řady tří nebo více stejných drahokamů.

jewels-mode = Režim
jewels-relaxed = Pohoda
jewels-daily = Denní výzva
jewels-timed = Na čas
jewels-daily-of = Denní výzva, { $day }
jewels-gems = Drahokamy
jewels-power = S bonusy
jewels-plain = Bez bonusů
jewels-power-relaxed = Pohoda, s bonusy
jewels-power-daily = Denní výzva, s bonusy
jewels-power-timed = Na čas, s bonusy
jewels-power-daily-of = Denní výzva s bonusy, { $day }
jewels-bad-gems = „{ $text }“ není druh drahokamů. Zvolte plain nebo power.
jewels-needs-power = „{ $text }“ je bonusový drahokam a vyžaduje hru s bonusy (gems=power).
jewels-future-day = Deska na den { $day } ještě nebyla rozdána.
jewels-seed = Číslo rozdání (nepovinné)
jewels-bad-mode = „{ $text }“ není platný režim. Režimy jsou relaxed, daily a timed.
jewels-bad-seed = „{ $text }“ není číslo rozdání. Musí to být celé číslo od 0 do 18446744073709551615.
jewels-no-seed = V tomto zápisu chybí číslo rozdání. To zůstává skryté do konce hry, u denní výzvy do konce dne.
jewels-daily-fixed = Denní deska je pro všechny stejná, takže u ní nelze zadat číslo rozdání, pozici ani tahy.
jewels-ready-line = V této pozici už řada tří je.

jewels-score = Skóre
jewels-moves-left = Zbývá tahů
jewels-level = Úroveň
jewels-next-level = Cíl úrovně
jewels-chart = Skóre tah po tahu

jewels-cell-1 = { $cell }, červený čtverec
jewels-cell-2 = { $cell }, zelený pětiúhelník
jewels-cell-3 = { $cell }, modrý diamant
jewels-cell-4 = { $cell }, žlutý kosočtverec
jewels-cell-5 = { $cell }, fialový trojúhelník
jewels-cell-6 = { $cell }, oranžový šestiúhelník
jewels-cell-7 = { $cell }, bílý kruh
jewels-flame-1 = { $cell }, červený plamen
jewels-flame-2 = { $cell }, zelený plamen
jewels-flame-3 = { $cell }, modrý plamen
jewels-flame-4 = { $cell }, žlutý plamen
jewels-flame-5 = { $cell }, fialový plamen
jewels-flame-6 = { $cell }, oranžový plamen
jewels-flame-7 = { $cell }, bílý plamen
jewels-star-1 = { $cell }, červená hvězda
jewels-star-2 = { $cell }, zelená hvězda
jewels-star-3 = { $cell }, modrá hvězda
jewels-star-4 = { $cell }, žlutá hvězda
jewels-star-5 = { $cell }, fialová hvězda
jewels-star-6 = { $cell }, oranžová hvězda
jewels-star-7 = { $cell }, bílá hvězda
jewels-prism = { $cell }, hranol

jewels-prompt-start = Přetáhněte drahokam, nebo klepněte na něj a pak na sousední.
jewels-prompt-timed = Přetáhněte drahokam, nebo klepněte na něj a pak na sousední. Čas se spustí prvním tahem.
jewels-prompt-target = Vyberte sousední drahokam k prohození.
jewels-swapped =
    { PLURAL($points) ->
        [one] Prohození { $from } a { $to } za { $points } bod.
        [few] Prohození { $from } a { $to } za { $points } body.
        [many] Prohození { $from } a { $to } za { $points } bodu.
       *[other] Prohození { $from } a { $to } za { $points } bodů.
    }
jewels-dealt-anew = Nebylo už co prohodit, a tak se rozdala nová deska.
jewels-made-flame = Plamen!
jewels-made-star = Hvězda!
jewels-made-prism = Hranol!
jewels-new-level = Úroveň { $level }!
jewels-no-line = Tento tah není povolen: prohozením nevznikne řada tří.
jewels-not-neighbours = Tento tah není povolen: prohodit lze jen drahokamy, které sousedí stranou.
