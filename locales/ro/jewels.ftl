jewels-name = Nestemate
jewels-blurb = Schimbă nestematele între ele, fă linii de trei și pornește cascade.
jewels-rules-move = Schimbă între ele două nestemate vecine ca să faci o linie de cel puțin trei la fel. Linia dispare, nestematele de deasupra cad și apar altele noi.
jewels-rules-points = O linie de trei aduce 300 de puncte, una de patru 800, iar una de cinci 2.000. Aduc puncte și liniile care se formează când cad nestematele.
jewels-rules-modes = În modul Relaxat ai 30 de mutări. Tabla zilei este aceeași pentru toată lumea timp de o zi, iar în clasament intră prima ta încercare. În modul Contra timp, atinge scorul fiecărui nivel înainte să expire timpul.
jewels-rules-flame = Patru în linie fac o flacără. Ea arde cele opt nestemate vecine.
jewels-rules-star = Liniile care se întâlnesc fac o stea. Ea curăță tot rândul și toată coloana.
jewels-rules-prism = Cinci în linie fac o prismă. Schimb-o cu o nestemată ca să le iei pe toate de acel fel. Fiecare pas al unei cascade dublează punctele, până la de opt ori mai multe.
jewels-goal = Fă linii de cel puțin trei nestemate la fel.

jewels-mode = Mod
jewels-relaxed = Relaxat
jewels-daily = Tabla zilei
jewels-timed = Contra timp
jewels-daily-of = Tabla zilei, { $day }
jewels-gems = Nestemate
jewels-power = Cu puteri
jewels-plain = Simple
jewels-power-relaxed = Relaxat, cu puteri
jewels-power-daily = Tabla zilei, cu puteri
jewels-power-timed = Contra timp, cu puteri
jewels-power-daily-of = Tabla zilei cu puteri, { $day }
jewels-bad-gems = „{ $text }” nu este un tip de nestemate. Alege plain sau power.
jewels-needs-power = „{ $text }” este o nestemată specială și are nevoie de jocul cu puteri (gems=power).
jewels-future-day = Tabla pentru { $day } nu a fost generată încă.
jewels-seed = Număr generator (opțional)
jewels-bad-mode = „{ $text }” nu este un mod de joc. Modurile sunt relaxed, daily și timed.
jewels-bad-seed = „{ $text }” nu este un număr generator. Trebuie să fie un număr întreg de la 0 la 18446744073709551615.
jewels-no-seed = Această fișă nu are număr generator. El rămâne ascuns până la sfârșitul jocului, iar la tabla zilei, până la sfârșitul zilei.
jewels-daily-fixed = Tabla zilei este aceeași pentru toată lumea, așa că nu acceptă număr generator, poziție sau mutări.
jewels-ready-line = Această poziție conține deja o linie de trei.

jewels-score = Scor
jewels-moves-left = Mutări rămase
jewels-level = Nivel
jewels-next-level = Ținta nivelului
jewels-chart = Scorul pe parcursul jocului

jewels-cell-1 = { $cell }, pătrat roșu
jewels-cell-2 = { $cell }, pentagon verde
jewels-cell-3 = { $cell }, diamant albastru
jewels-cell-4 = { $cell }, romb galben
jewels-cell-5 = { $cell }, triunghi mov
jewels-cell-6 = { $cell }, hexagon portocaliu
jewels-cell-7 = { $cell }, cerc alb
jewels-flame-1 = { $cell }, flacără roșie
jewels-flame-2 = { $cell }, flacără verde
jewels-flame-3 = { $cell }, flacără albastră
jewels-flame-4 = { $cell }, flacără galbenă
jewels-flame-5 = { $cell }, flacără mov
jewels-flame-6 = { $cell }, flacără portocalie
jewels-flame-7 = { $cell }, flacără albă
jewels-star-1 = { $cell }, stea roșie
jewels-star-2 = { $cell }, stea verde
jewels-star-3 = { $cell }, stea albastră
jewels-star-4 = { $cell }, stea galbenă
jewels-star-5 = { $cell }, stea mov
jewels-star-6 = { $cell }, stea portocalie
jewels-star-7 = { $cell }, stea albă
jewels-prism = { $cell }, prismă

jewels-prompt-start = Glisează o nestemată sau alege-o pe ea și apoi una vecină.
jewels-prompt-timed = Glisează o nestemată sau alege-o pe ea și apoi una vecină. Ceasul pornește la prima ta mutare.
jewels-prompt-target = Alege nestemata vecină cu care să o schimbi.
jewels-swapped =
    { PLURAL($points) ->
        [one] Schimb între { $from } și { $to }: { $points } punct.
        [few] Schimb între { $from } și { $to }: { $points } puncte.
       *[other] Schimb între { $from } și { $to }: { $points } de puncte.
    }
jewels-dealt-anew = Nu mai era posibil niciun schimb, așa că s-a generat o tablă nouă.
jewels-made-flame = O flacără!
jewels-made-star = O stea!
jewels-made-prism = O prismă!
jewels-new-level = Nivelul { $level }!
jewels-no-line = Mutare nepermisă: schimbul nu formează nicio linie de trei.
jewels-not-neighbours = Mutare nepermisă: se pot schimba doar nestemate care au o latură comună.
