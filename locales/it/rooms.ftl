rooms-title = Stanze
rooms-help = Una stanza è un unico link per la tua classe, il tuo circolo o la tua famiglia. Per entrare basta un nome. Lì vedi chi c’è, ti siedi a un tavolo o giochi un torneo.
rooms-name = Nome della stanza (facoltativo)
rooms-open = Apri una stanza
rooms-yours = Le tue stanze
room-untitled = La nostra stanza
room-back = Torna alla stanza

room-welcome = Scrivi il tuo nome per entrare in questa stanza.
room-host-joins = Questa stanza la gestisci tu. Partecipa, se vuoi anche giocare.
room-your-name = Il tuo nome
room-invite = Invita altre persone
room-link = Link a questa stanza
room-projector = Mostra su un proiettore
room-scan = Inquadra il codice QR per partecipare.
room-been-here = Fai già parte della stanza?
room-tap-name = Tocca il tuo nome.
room-new-here = È la prima volta?
room-i-am-host = Gestisco io la stanza
room-host = Responsabile
room-not-you = Non sei tu?
room-removed = Chi gestisce la stanza ti ha tolto dai partecipanti.
room-another-name = Non sei tu? Allora entra con un altro nome.
room-private-link = Il tuo link privato. Chi ce l’ha può agire a tuo nome in questa stanza, quindi tienilo per te.

room-everyone = Mostra tutti
room-here = Presenti: { $number } su { $total }
room-on-break = In pausa
room-has-left = Ex partecipante
room-your-game = La tua partita è pronta
room-invited = Hai un invito a una partita
room-tables = Tavoli
room-sit-down = Siediti
room-watch = Guarda
room-go = Vai al tavolo
room-to-forms = Inizia una partita o cambia qualcosa
room-open-table = Apri un tavolo
room-game = Gioco
room-for-anyone = Apri a tutti
room-for-one = Per giocare con una persona in particolare, premi il suo nome.
room-play-together = Gioca con questa persona
room-results = Risultati
room-beat = { $game }: { $name } ha battuto { $names }.
room-won = { $game }: ha vinto { $name }.
room-drew = { $game }: pareggio tra { $names }.
room-played = { $game }: partita di { $names }.
room-scored =
    { PLURAL($count) ->
        [one] { $game }: { $count } punto per { $names }.
        [many] { $game }: { $count } di punti per { $names }.
       *[other] { $game }: { $count } punti per { $names }.
    }
room-neither-came = { $game }: all’appello mancavano { $names }.
room-rivalries = Chi ha battuto chi?
room-take-break = Fai una pausa
room-sitting-out = Sei in pausa e non ricevi nuove partite.
room-come-back = Rieccomi
room-leave = Lascia questa stanza
room-leave-confirm = Esci e cancella il mio nome

room-restore = Ridai il posto a questa persona
room-restore-help = Apri questo link privato sul suo dispositivo. Chi ce l’ha può agire a suo nome.
room-remove = Rimuovi dalla stanza
room-newcomers = Nuovi ingressi
room-close = Chiudi la stanza ai nuovi ingressi
room-reopen = Riapri ai nuovi ingressi
room-delete = Elimina questa stanza
room-delete-warning = La stanza verrà eliminata per tutti, con tutte le partite e i risultati. Non si può annullare.

room-closed = Questa stanza è chiusa ai nuovi ingressi.
room-full = Questa stanza è piena. Il numero massimo di partecipanti è { $count }.
room-needs-name = Scrivi un nome.
room-name-taken = Qui c’è già qualcuno con quel nome, o con uno che sembra uguale. Aggiungi una lettera o un numero.
room-name-is-a-members = Qui c’è già qualcuno con quel nome, o con uno che sembra uguale. Se sei tu, tocca le tue quattro figure.
room-name-is-the-hosts = Chi gestisce la stanza ha quel nome, o uno che sembra uguale. Se sei tu, scegli «{ room-i-am-host }».
room-host-only = Può farlo solo chi gestisce la stanza.
room-members-only = Prima entra nella stanza.
room-no-such-member = Quella persona non è in questa stanza.
room-no-space = In questa stanza non c’è spazio per altre partite. Aprine una nuova.

tournament-title = Torneo
tournament-format = Formula
tournament-arena = Arena
tournament-round-robin = Tutti contro tutti
tournament-same-board = Stesso tabellone per tutti
tournament-minutes = Durata in minuti
tournament-under-way = Il torneo è in corso.
tournament-pairing = Stiamo cercando la tua prossima partita. Resta su questa pagina.
tournament-last-games = In attesa che finiscano le ultime partite.
tournament-over = Il torneo è finito.
tournament-played = Partite
tournament-points = Punti
tournament-tiebreak = Spareggio
tournament-tiebreak-help = A parità di punti decide il numero tra parentesi: la somma dei punti degli avversari battuti.
tournament-download = Scarica la classifica (foglio di calcolo)
tournament-finish = Termina subito il torneo
tournament-finish-confirm = Terminalo. Le partite in corso non conteranno.
tournament-none = In questa stanza non c’è ancora stato nessun torneo.
tournament-running = C’è ancora un torneo in corso.
tournament-sealed = Potrai guardare gli altri quando avrai finito il tuo tentativo.
tournament-bad-minutes = La durata deve essere tra 0.1 e 240 minuti.
tournament-needs-solo = «{ tournament-same-board }» richiede un gioco in solitario, come Gemme.
tournament-needs-two-seats = Questa formula richiede un gioco per due.
