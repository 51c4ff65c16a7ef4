study-title = Tabellone di analisi
replay-in-line = Variante non giocata, mossa { $number } di { $total }.
replay-try = { $name } deve muovere. Prova una mossa sul tabellone.
replay-to-position = Torna alla posizione
refused-branch-in-play = L’analisi e «{ replay-branch }» sono disattivati fino alla fine di questa partita.
review-no-mistake = La revisione non ha trovato errori gravi.
review-slim-from-start = Questa partita era quasi persa in partenza. { $name } ha sempre avuto poche probabilità (al massimo: circa { $count }%).
review-allowed-win-in =
    { PLURAL($count) ->
        [one] { $name } ora può forzare la vittoria in { $count } mossa. Era meglio { $move }.
        [many] { $name } ora può forzare la vittoria in { $count } di mosse. Era meglio { $move }.
       *[other] { $name } ora può forzare la vittoria in { $count } mosse. Era meglio { $move }.
    }
analysis-coming = Ricerca delle mosse migliori…
analysis-chance = { $count }%

side-white = Il Bianco
side-black = Il Nero
side-red = Il Rosso
side-yellow = Il Giallo
side-blue = Il Blu
side-green = Il Verde
side-purple = Il Viola
side-x = X
side-o = O
side-undecided = Il giocatore

position-set-up = Imposta una posizione
position-change = Modifica la posizione
position-help = Scegli un pezzo e tocca dove metterlo. Un secondo tocco lo toglie.
position-not-yet = Così non si può ancora giocare.
position-piece = Pezzo da mettere con un tocco
position-help-hand = Tocca un pezzo e poi dove spostarlo, oppure scegli un pezzo da aggiungere.
position-move = Sposta i pezzi
position-erase = Togli i pezzi
position-to-move = Chi muove?
position-empty = Svuota tutto
position-usual = Posizione iniziale
position-as-text = La posizione come testo
position-given = La partita inizia dalla posizione impostata.
position-side = Il tuo colore
position-show = Mostra sul proiettore
position-follows = Finché è attivo, il proiettore segue questo tabellone.
position-tournament = Torneo da qui
position-shown = Il proiettore sta mostrando una posizione.
position-projector = Apri la pagina del proiettore
position-hide = Toglila
position-every-game = Ogni partita inizia dalla posizione che hai impostato.
position-not-here = In questo gioco il tabellone è generato a caso, quindi non si può impostare una posizione.
position-whose-move = { $name } deve muovere.
