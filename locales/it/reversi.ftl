reversi-name = Reversi
reversi-blurb = Chiudi le pedine avversarie tra le tue e girale dalla tua parte.
reversi-rules-move = Inizia il Nero. Metti una pedina in modo da chiudere una fila di pedine avversarie tra questa e un’altra delle tue. Ogni fila chiusa si gira e prende il tuo colore. I puntini mostrano dove puoi giocare.
reversi-rules-skip = Se non puoi chiudere niente, salti il turno. Se puoi, devi giocare.
reversi-rules-win = Quando nessuno può più muovere, vince chi ha più pedine. Una pedina in un angolo non può mai essere girata.
reversi-goal = Finisci con più pedine dell’avversario.

reversi-cell-black = { $cell }, pedina nera
reversi-cell-white = { $cell }, pedina bianca
reversi-cell-playable = { $cell }, giocabile
reversi-count =
    { PLURAL($count) ->
        [one] { $count } pedina.
        [many] { $count } di pedine.
       *[other] { $count } pedine.
    }

reversi-you-black = Giochi con il Nero.
reversi-you-white = Giochi con il Bianco.
reversi-prompt-start = Scegli una casella con un puntino chiaro.
reversi-black-placed =
    { PLURAL($count) ->
        [one] Il Nero ha giocato in { $to } e ha girato { $count } pedina.
        [many] Il Nero ha giocato in { $to } e ha girato { $count } di pedine.
       *[other] Il Nero ha giocato in { $to } e ha girato { $count } pedine.
    }
reversi-white-placed =
    { PLURAL($count) ->
        [one] Il Bianco ha giocato in { $to } e ha girato { $count } pedina.
        [many] Il Bianco ha giocato in { $to } e ha girato { $count } di pedine.
       *[other] Il Bianco ha giocato in { $to } e ha girato { $count } pedine.
    }
reversi-is-skipped = { $name } non ha mosse e salta il turno.
reversi-was-skipped = { $name } non aveva mosse, quindi l’altro colore ha mosso di nuovo.
reversi-full = Il tabellone è pieno. Pedine nere: { $black }, bianche: { $white }.
reversi-stuck = Nessuno può muovere. Pedine nere: { $black }, bianche: { $white }.
reversi-taken = La casella { $to } è occupata.
reversi-turns-nothing = Una pedina in { $to } non girerebbe niente.
reversi-one-cell = In questo gioco una mossa è una sola casella, come f5.
reversi-not-a-cell = «{ $text }» non è una casella. Scrivine una da a1 a h8.
reversi-no-pass = Non puoi passare se hai una mossa.
reversi-import-help = Per il Reversi va bene anche una sequenza di mosse come f5d6c3.
