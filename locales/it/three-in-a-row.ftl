three-name = Filetto a tre
three-blurb = Fai scorrere le tue tre pedine e mettile in fila prima dell’avversario.
three-rules-move = Inizia il Blu. Al tuo turno, sposta una delle tue tre pedine in una casella libera vicina, in orizzontale, in verticale o in diagonale.
three-rules-win = Vinci se allinei le tue tre pedine su una riga, una colonna o una diagonale, compresa la tua riga di partenza. Se la stessa posizione si presenta tre volte, è un pareggio.
three-goal = Metti in fila le tue tre pedine.

three-cell-blue = { $cell }, pedina blu
three-cell-red = { $cell }, pedina rossa

three-prompt-start = Scegli una delle tue pedine, poi una casella vicina.
three-prompt-target = Scegli la casella in cui spostarla.
three-blue-moved = Il Blu ha mosso da { $from } a { $to }.
three-red-moved = Il Rosso ha mosso da { $from } a { $to }.
three-repeated = La stessa posizione si è presentata tre volte.
three-won = Tre in fila.
three-you-blue = Giochi con il Blu.
three-you-red = Giochi con il Rosso.
three-illegal = Mossa non valida: una pedina può andare solo in una casella libera vicina.
