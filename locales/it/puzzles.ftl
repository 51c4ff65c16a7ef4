puzzles-title = Problemi
puzzles-today = I problemi di oggi
puzzles-all = Tutti i problemi
puzzles-solve = Risolvi
puzzles-done = Risolto
puzzles-daily = Uno nuovo ogni giorno, in cinque giochi
puzzles-streak-help = Risolvine almeno uno al giorno: quanti giorni di fila riesci a fare?
puzzles-progress = Risolti: { $number } su { $total }
puzzles-length =
    { PLURAL($count) ->
        [one] Vinci in { $count } mossa
        [many] Vinci in { $count } di mosse
       *[other] Vinci in { $count } mosse
    }
puzzles-none = Non ci sono problemi per quel gioco o quella regola.
puzzles-bad-length = Per risolvere un problema servono da { $least } a { $most } mosse.
puzzle-number = Problema { $number }
puzzle-goal =
    { PLURAL($count) ->
        [one] Vinci in { $count } mossa.
        [many] Vinci in { $count } di mosse.
       *[other] Vinci in { $count } mosse.
    }
puzzle-your-move = Tocca a te.
puzzle-right = Giusto.
puzzle-wrong = Non è questa la mossa.
puzzle-solved = Risolto!
puzzle-moves-left =
    { PLURAL($count) ->
        [one] Ti resta { $count } mossa.
        [many] Ti restano { $count } di mosse.
       *[other] Ti restano { $count } mosse.
    }
puzzle-lost = Così perdi la partita.
puzzle-refuted = Dopo questa risposta non puoi più vincere in tempo.
puzzle-not-won = La tua mossa doveva vincere la partita, ma non basta.
puzzle-clue = Guarda { $cells }. Un altro consiglio ti mostra la mossa.
puzzle-skip = Salta
puzzle-next = Prossimo problema
puzzle-restart = Ricomincia

puzzles-set = Assegna dieci problemi
puzzles-set-help = Ogni partecipante li trova nella pagina della stanza. Tu vedi chi ha risolto quali, e in quanti tentativi.
puzzles-set-replaces = Una nuova serie chiude quella aperta.
puzzles-difficulty = Difficoltà
puzzles-results = Chi ha risolto cosa
puzzles-end = Chiudi questa serie
puzzles-ended = Questa serie è chiusa.
puzzles-sets = Tutte le serie
puzzles-no-such-set = In questa stanza non c’è una serie di problemi numero { $number }.
puzzles-member = Partecipante
puzzles-key = ✓2: risolto al secondo tentativo. ✗3: finora tre tentativi sbagliati. *: è stato chiesto un consiglio.
puzzle-untried = Non provato.
puzzle-solved-in =
    { PLURAL($count) ->
        [one] Risolto in { $count } tentativo.
        [many] Risolto in { $count } di tentativi.
       *[other] Risolto in { $count } tentativi.
    }
puzzle-failed =
    { PLURAL($count) ->
        [one] Non risolto dopo { $count } tentativo.
        [many] Non risolto dopo { $count } di tentativi.
       *[other] Non risolto dopo { $count } tentativi.
    }
puzzle-had-hint = È stato chiesto un consiglio.
