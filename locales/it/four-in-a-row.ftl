four-name = Quattro in fila
four-blurb = Fai cadere le tue pedine e allineane quattro prima dell’avversario.
four-rules-move = Inizia il Rosso. A turno si fa cadere una pedina in una colonna, dove scende fino al posto libero più basso. Con la tastiera, quando sei sul tabellone, premi la lettera o il numero della colonna.
four-rules-win = Vinci se allinei quattro pedine in orizzontale, in verticale o in diagonale. Se il tabellone si riempie senza nessuna fila, è un pareggio.
four-goal = Metti in fila quattro delle tue pedine.

four-cell-red = { $cell }, pedina rossa
four-cell-yellow = { $cell }, pedina gialla

four-you-red = Giochi con il Rosso: le pedine con il cerchio.
four-you-yellow = Giochi con il Giallo: le pedine con la stella.
four-prompt-start = Scegli una colonna.
four-red-dropped = Pedina rossa in { $to }.
four-yellow-dropped = Pedina gialla in { $to }.
four-won = Quattro in fila.
four-full = Il tabellone è pieno.
four-full-column = Quella colonna è piena. Scegline un’altra.
four-taken = La casella { $from } è occupata. La prossima pedina in quella colonna finisce in { $to }.
four-floating = Una pedina non può restare sospesa in { $from }. Cadrebbe in { $to }.
four-one-column = In questo gioco una mossa è una sola colonna, come d o 4.
four-not-a-column = «{ $text }» non è una colonna. Scrivi una lettera tra a e g, o un numero da 1 a 7.
four-position-floating = La pedina in { $to } è sospesa: la casella sotto è vuota.
four-import-help = Per Quattro in fila vanno bene anche i numeri delle colonne, come 4453.
