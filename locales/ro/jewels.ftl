jewels-name = Nestemate
jewels-blurb = Schimbă nestematele între ele, fă linii de trei și pornește cascade.
jewels-rules-move = Schimbă între ele două nestemate vecine ca să faci o linie de cel puțin trei la fel. Linia dispare, nestematele de deasupra cad și apar altele noi.
jewels-rules-points = O linie de trei aduce 300 de puncte, una de patru 800, iar una de cinci 2.000. Aduc puncte și liniile care se formează când cad nestematele.
jewels-rules-modes = În modul Relaxat ai 30 de mutări. În modul Zilnic, toată lumea are aceeași tablă timp de o zi, iar în clasament intră prima ta încercare. În modul Contra timp, atinge scorul fiecărui nivel înainte să expire timpul.

jewels-mode = Mod
jewels-relaxed = Relaxat
jewels-daily = Zilnic
jewels-timed = Contra timp
jewels-daily-of = Zilnic, { $day }
jewels-seed = Număr generator (opțional)
jewels-bad-mode = „{ $text }” nu este un mod de joc. Modurile sunt relaxed, daily și timed.
jewels-bad-seed = „{ $text }” nu este un număr generator. Trebuie să fie un număr întreg de la 0 la 18446744073709551615.
jewels-no-seed = Această fișă nu are număr generator. El rămâne ascuns până la sfârșitul jocului, iar în modul Zilnic, până la sfârșitul zilei.
jewels-daily-fixed = Tabla zilei este aceeași pentru toată lumea, așa că nu acceptă număr generator, poziție sau mutări.
jewels-ready-line = Această poziție conține deja o linie de trei.

jewels-score = Scor
jewels-moves-left = Mutări rămase
jewels-level = Nivel
jewels-next-level = Nivel nou la
jewels-chart = Scorul pe parcursul jocului

jewels-cell-1 = { $cell }, pătrat roșu
jewels-cell-2 = { $cell }, pentagon verde
jewels-cell-3 = { $cell }, diamant albastru
jewels-cell-4 = { $cell }, romb galben
jewels-cell-5 = { $cell }, triunghi mov
jewels-cell-6 = { $cell }, hexagon portocaliu
jewels-cell-7 = { $cell }, cerc alb

jewels-swapped =
    { PLURAL($points) ->
        [one] Schimb între { $from } și { $to }: { $points } punct.
        [few] Schimb între { $from } și { $to }: { $points } puncte.
       *[other] Schimb între { $from } și { $to }: { $points } de puncte.
    }
jewels-dealt-anew = Nu mai era posibil niciun schimb, așa că s-a generat o tablă nouă.
jewels-new-level = Nivelul { $level }!
jewels-no-line = Mutare nepermisă: schimbul nu formează nicio linie de trei.
jewels-not-neighbours = Mutare nepermisă: se pot schimba doar nestemate care au o latură comună.
