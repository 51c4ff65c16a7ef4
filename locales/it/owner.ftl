address-title = Vieni a giocare
address-help = Inquadra il codice o scrivi questo indirizzo nel browser:
address-same-network = Tutti i dispositivi devono essere sulla stessa rete, per esempio lo stesso Wi-Fi.
address-no-network = Questo computer non è collegato a nessuna rete, quindi gli altri dispositivi non possono entrare. Collegalo e ricarica la pagina.
address-changed = L’indirizzo è cambiato. I link e i codici QR con { $address } non funzionano più. Per rientrare in una stanza, apri il nuovo indirizzo e scrivi il codice della stanza.

about-title = Informazioni sul sito
about-stores = Che cosa conserva questo sito
about-cookies = Non ci sono account. I cookie nel tuo browser contengono un numero casuale con cui il sito ti riconosce, il tuo nome, la lingua e le tue preferenze.
about-stored = Il sito conserva i nomi che scrivi, le tue mosse con i loro tempi, i tuoi punteggi, le stanze, i problemi risolti e il momento della tua ultima visita.
about-seen = La classifica dei punteggi è pubblica. Chi ha il link di un tavolo o di una stanza può vederne i nomi e le partite. Chi amministra il sito può vedere ed eliminare tutto.
about-no-tracking = Non ci sono pubblicità né tracciamento. Il tuo indirizzo di rete serve a limitare gli abusi e non viene conservato con le tue partite.
about-alerts = Se attivi le notifiche, il sito conserva l’indirizzo a cui inviarle. Le notifiche passano, cifrate, dal servizio del produttore del tuo browser.
about-kept = Le partite e le stanze vengono conservate finché qualcuno non le elimina.
about-kept-days =
    { PLURAL($count) ->
        [one] Le partite e le stanze vengono eliminate dopo { $count } giorno senza modifiche.
        [many] Le partite e le stanze vengono eliminate dopo { $count } di giorni senza modifiche.
       *[other] Le partite e le stanze vengono eliminate dopo { $count } giorni senza modifiche.
    }
about-deleting = Puoi eliminare le tue partite e il tuo nome in «{ role-you }». Restano però nei backup fatti in precedenza.
about-backups =
    { PLURAL($count) ->
        [one] Ogni giorno in cui il sito è attivo viene fatto un backup, e se ne conserva { $count }, l’ultimo.
        [many] Ogni giorno in cui il sito è attivo viene fatto un backup, e si conservano gli ultimi { $count }.
       *[other] Ogni giorno in cui il sito è attivo viene fatto un backup, e si conservano gli ultimi { $count }.
    }

owner-title = Amministrazione
owner-only = Questa pagina è per chi amministra il sito. Per aprirla, fai doppio clic sul file «Start Parlour» oppure esegui «parlour owner-link».
owner-link-ended = Quel link alla pagina di amministrazione non funziona più. Per averne uno nuovo, fai doppio clic sul file «Start Parlour» oppure esegui «parlour owner-link».
owner-overview = Riepilogo
owner-address = Indirizzo del sito
owner-show-address = Mostra l’indirizzo
owner-show-help = Quella pagina ha un grande codice QR e si può proiettare senza rischi.
owner-unreachable = Gli altri dispositivi non riescono ad aprirlo?
owner-unreachable-help = Autorizza Parlour nel firewall di questo computer. Alcune reti per ospiti isolano i dispositivi tra loro; l’hotspot di un telefono no.
owner-network = Oppure usa un’altra rete di questo computer
owner-network-virtual = virtuale
owner-network-gone = Al momento questo computer non è collegato a quella rete.
owner-browsers = Giocatori negli ultimi cinque minuti: { $count }
owner-stored = Dati conservati
owner-size = Dimensione
owner-version = Versione
owner-kilobytes = { $count } KB
owner-megabytes = { $count } MB
owner-backups = Backup
owner-backup-last = Ultimo backup: { $time } ({ $size })
owner-backup-none = Non è ancora stato fatto nessun backup.
owner-backup-folder =
    { PLURAL($count) ->
        [one] Ne viene fatto uno al giorno, e se ne conserva { $count }, l’ultimo, in { $folder }
        [many] Ne viene fatto uno al giorno, e gli ultimi { $count } si conservano in { $folder }
       *[other] Ne viene fatto uno al giorno, e gli ultimi { $count } si conservano in { $folder }
    }
owner-backup-off = I backup giornalieri sono disattivati. Per attivarli, avvia Parlour con { $flag } e una cartella.
owner-backup-postgres = I dati di questo sito sono in PostgreSQL. Fanne il backup con pg_dump.
owner-backup-failed = Backup non riuscito ({ $time }). Controlla che si possa scrivere nella sua cartella e che ci sia spazio sul disco. Messaggio del sistema: { $reason }
owner-backup-again = Riprova ora
owner-download = Scarica un backup
owner-download-help = Contiene tutti i nomi e le partite e dà accesso a tutte le stanze, quindi tienilo al sicuro.
owner-sign-out = Disconnettiti da questa pagina
owner-sign-out-help = Finché non ti disconnetti, chiunque usi questo browser può aprire questa pagina.

owner-find-room = Nome, codice o link di una stanza
owner-find-table = Nome di un giocatore, oppure codice o link di un tavolo
owner-search = Cerca
owner-nothing = Nessun risultato.
owner-none = Non c’è ancora niente.
owner-newest = Torna ai più recenti
owner-older = Meno recenti
owner-its-room = Vai alla stanza
owner-host-back = Ridai la stanza a chi la gestisce
owner-host-here = Gestisci la stanza da questo browser
owner-table-warning = Il tavolo verrà eliminato per tutti quelli che ci giocano. In un torneo, la partita non conterà. Non si può annullare.
owner-score-delete = Elimina questo punteggio
owner-score-warning = Il punteggio verrà tolto dalla classifica e il nome cancellato. Non si può annullare.
owner-room-deleted = La stanza è stata eliminata.
owner-table-deleted = Il tavolo è stato eliminato.
owner-score-deleted = Il punteggio è stato eliminato.
