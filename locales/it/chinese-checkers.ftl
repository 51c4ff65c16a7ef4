checkers-name = Dama cinese
checkers-blurb = Attraversa la stella saltando con le tue biglie. Da due a sei giocatori.
checkers-rules-goal = Porta le tue dieci biglie al traguardo: la punta opposta, che ha il tuo colore.
checkers-rules-move = Una mossa è un passo in un foro libero oppure una serie di salti. Ogni salto scavalca una biglia vicina, di qualsiasi colore, e finisce nel foro libero subito dietro. Non si cattura nulla.
checkers-rules-any-move = Una mossa è un passo in un foro libero oppure una serie di salti. Non si cattura nulla.
checkers-rules-home = Arrivi al traguardo quando quella punta è piena e almeno cinque delle sue biglie sono tue. Vince chi arriva prima, e gli altri continuano per i piazzamenti.
checkers-rules-long = Con i salti lunghi, una biglia può scavalcarne un’altra in linea retta a qualsiasi distanza, e si ferma alla stessa distanza dall’altra parte. I fori in mezzo devono essere liberi.
checkers-goal = Porta tutte le tue biglie nella punta opposta.

checkers-players = Numero di giocatori
checkers-for-2 = 2 giocatori
checkers-for-3 = 3 giocatori
checkers-for-4 = 4 giocatori
checkers-for-5 = 5 giocatori
checkers-for-6 = 6 giocatori
checkers-hops = Salti
checkers-short-hops = Salti corti
checkers-long-hops = Salti lunghi
checkers-bad-hops = «{ $text }» non è un tipo di salto. Scegli short o long.
checkers-variant =
    { PLURAL($count) ->
        [one] { $count } giocatore
        [many] { $count } di giocatori
       *[other] { $count } giocatori
    }
checkers-variant-long =
    { PLURAL($count) ->
        [one] { $count } giocatore, salti lunghi
        [many] { $count } di giocatori, salti lunghi
       *[other] { $count } giocatori, salti lunghi
    }
checkers-bad-players = Il numero di giocatori deve essere tra { $least } e { $most }.
checkers-chart = Passi che mancano al traguardo, mossa per mossa

checkers-cell-1 = { $cell }, biglia blu
checkers-cell-2 = { $cell }, biglia rossa
checkers-cell-3 = { $cell }, biglia verde
checkers-cell-4 = { $cell }, biglia gialla
checkers-cell-5 = { $cell }, biglia viola
checkers-cell-6 = { $cell }, biglia nera

checkers-heading-top = Verso la punta in alto, { $count } su 10 al traguardo.
checkers-heading-top-right = Verso la punta in alto a destra, { $count } su 10 al traguardo.
checkers-heading-bottom-right = Verso la punta in basso a destra, { $count } su 10 al traguardo.
checkers-heading-bottom = Verso la punta in basso, { $count } su 10 al traguardo.
checkers-heading-bottom-left = Verso la punta in basso a sinistra, { $count } su 10 al traguardo.
checkers-heading-top-left = Verso la punta in alto a sinistra, { $count } su 10 al traguardo.

checkers-prompt-start = Scegli una delle tue biglie per vedere dove può andare.
checkers-prompt-target = Scegli dove deve fermarsi la biglia.
checkers-moved-1 = Il Blu ha mosso da { $from } a { $to }.
checkers-moved-2 = Il Rosso ha mosso da { $from } a { $to }.
checkers-moved-3 = Il Verde ha mosso da { $from } a { $to }.
checkers-moved-4 = Il Giallo ha mosso da { $from } a { $to }.
checkers-moved-5 = Il Viola ha mosso da { $from } a { $to }.
checkers-moved-6 = Il Nero ha mosso da { $from } a { $to }.
checkers-you-1 = Giochi con il Blu.
checkers-you-2 = Giochi con il Rosso.
checkers-you-3 = Giochi con il Verde.
checkers-you-4 = Giochi con il Giallo.
checkers-you-5 = Giochi con il Viola.
checkers-you-6 = Giochi con il Nero.
checkers-placed = { $name } arriva al traguardo e conquista il { $number }º posto.
checkers-won = Ha riempito la punta opposta prima degli altri.
checkers-illegal = Mossa non valida: la biglia non può raggiungere quel foro.
checkers-parked =
    { PLURAL($count) ->
        [one] Una biglia avversaria, segnata con un cerchio, ha completato la punta per { $name }.
        [many] { $count } di biglie avversarie, segnate con un cerchio, hanno completato la punta per { $name }.
       *[other] { $count } biglie avversarie, segnate con un cerchio, hanno completato la punta per { $name }.
    }
checkers-move-limit = È stato raggiunto il limite di mosse, quindi i piazzamenti dipendono dalla distanza dal traguardo.
