jewels-name = Gemme
jewels-blurb = Scambia le gemme, allineane tre e scatena le cascate.
jewels-rules-move = Scambia due gemme vicine per formare una fila di tre o più uguali. La fila scompare, le gemme sopra cadono e ne arrivano di nuove.
jewels-rules-points = Una fila di tre vale 300 punti, una di quattro 800 e una di cinque 2000. Valgono anche le file che si formano quando le gemme cadono.
jewels-rules-modes = In modalità Relax hai 30 mosse. Nella Giornaliera tutti hanno lo stesso tabellone per un giorno, e in classifica va il tuo primo tentativo. In quella A tempo, raggiungi il punteggio di ogni livello prima che il tempo scada.
jewels-rules-flame = Quattro in fila creano una fiamma, che porta via con sé le otto gemme vicine.
jewels-rules-star = Le file che si incrociano creano una stella, che spazza via la sua riga e la sua colonna.
jewels-rules-prism = Cinque in fila creano un prisma. Scambialo con una gemma per eliminare tutte quelle dello stesso tipo. Ogni passaggio di una cascata raddoppia i punti, fino a otto volte tanto.
jewels-goal = Allinea tre o più gemme uguali.

jewels-mode = Modalità
jewels-relaxed = Relax
jewels-daily = Giornaliera
jewels-timed = A tempo
jewels-daily-of = Giornaliera, { $day }
jewels-gems = Gemme
jewels-power = Con poteri
jewels-plain = Senza poteri
jewels-power-relaxed = Relax, con poteri
jewels-power-daily = Giornaliera, con poteri
jewels-power-timed = A tempo, con poteri
jewels-power-daily-of = Giornaliera con poteri, { $day }
jewels-bad-gems = «{ $text }» non è un tipo di gemme. Scegli plain o power.
jewels-needs-power = «{ $text }» è una gemma speciale e richiede il gioco con poteri (gems=power).
jewels-future-day = Il tabellone del giorno { $day } non è ancora stato generato.
jewels-seed = Seme (facoltativo)
jewels-bad-mode = «{ $text }» non è una modalità. Le modalità sono relaxed, daily e timed.
jewels-bad-seed = «{ $text }» non è un seme. Un seme è un numero intero tra 0 e 18446744073709551615.
jewels-no-seed = Questa trascrizione non ha il seme. Il seme resta nascosto fino alla fine della partita e, nella Giornaliera, fino alla fine del giorno.
jewels-daily-fixed = Il tabellone del giorno è uguale per tutti, quindi non accetta seme, posizione o mosse.
jewels-ready-line = Quella posizione contiene già una fila di tre.

jewels-score = Punteggio
jewels-moves-left = Mosse rimaste
jewels-level = Livello
jewels-next-level = Obiettivo
jewels-chart = Punteggio, mossa per mossa

jewels-cell-1 = { $cell }, quadrato rosso
jewels-cell-2 = { $cell }, pentagono verde
jewels-cell-3 = { $cell }, diamante blu
jewels-cell-4 = { $cell }, rombo giallo
jewels-cell-5 = { $cell }, triangolo viola
jewels-cell-6 = { $cell }, esagono arancione
jewels-cell-7 = { $cell }, cerchio bianco
jewels-flame-1 = { $cell }, fiamma rossa
jewels-flame-2 = { $cell }, fiamma verde
jewels-flame-3 = { $cell }, fiamma blu
jewels-flame-4 = { $cell }, fiamma gialla
jewels-flame-5 = { $cell }, fiamma viola
jewels-flame-6 = { $cell }, fiamma arancione
jewels-flame-7 = { $cell }, fiamma bianca
jewels-star-1 = { $cell }, stella rossa
jewels-star-2 = { $cell }, stella verde
jewels-star-3 = { $cell }, stella blu
jewels-star-4 = { $cell }, stella gialla
jewels-star-5 = { $cell }, stella viola
jewels-star-6 = { $cell }, stella arancione
jewels-star-7 = { $cell }, stella bianca
jewels-prism = { $cell }, prisma

jewels-prompt-start = Trascina una gemma o scegline due vicine.
jewels-prompt-timed = Trascina una gemma o scegline due vicine. Il tempo parte alla tua prima mossa.
jewels-prompt-target = Scegli una gemma vicina con cui scambiarla.
jewels-swapped =
    { PLURAL($points) ->
        [one] Scambio tra { $from } e { $to }: { $points } punto.
        [many] Scambio tra { $from } e { $to }: { $points } di punti.
       *[other] Scambio tra { $from } e { $to }: { $points } punti.
    }
jewels-dealt-anew = Non c’erano più scambi possibili, quindi è stato generato un nuovo tabellone.
jewels-made-flame = Una fiamma!
jewels-made-star = Una stella!
jewels-made-prism = Un prisma!
jewels-new-level = Livello { $level }!
jewels-no-line = Mossa non valida: lo scambio non forma nessuna fila di tre.
jewels-not-neighbours = Mossa non valida: si possono scambiare solo gemme con un lato in comune.
