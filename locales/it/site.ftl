# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Italiano
site-tagline = Giochi da tavolo classici
site-description = Gioca in solitario, contro il computer o con gli amici tramite un link. Senza account, senza pubblicità, senza app.
site-games = Giochi
site-skip = Vai al contenuto
language-label = Lingua
language-current = Lingua: { $name }
two-sentences = { $first } { $second }
list-separator = {", "}
language-automatic = Quella del browser

home-tables = Le tue partite
home-waiting =
    { PLURAL($count) ->
        [one] Tocca a te in { $count } partita
        [many] Tocca a te in { $count } di partite
       *[other] Tocca a te in { $count } partite
    }
home-your-move = Tocca a te
home-answer = Rispondi
home-in-play = In corso
home-finished = Finita
home-won = Vinta
home-lost = Persa
home-drawn = Pareggiata
home-damaged = Tavolo danneggiato
home-against = Contro { $names }
home-against-computer = Contro il computer ({ $level })
home-among = { $names }
home-newer = Partite più recenti
home-moves =
    { PLURAL($count) ->
        [one] { $count } mossa
        [many] { $count } di mosse
       *[other] { $count } mosse
    }
home-points =
    { PLURAL($count) ->
        [one] { $count } punto
        [many] { $count } di punti
       *[other] { $count } punti
    }
home-more = Partite meno recenti
home-all-waiting = Mostrale tutte
home-invited = Il tuo invito aspetta ancora una risposta.
home-today = Le sfide di oggi
tables-all = Tutti
tables-none = Qui non ci sono ancora partite. Una partita compare dalla prima mossa, o appena qualcuno accetta il tuo invito.
home-find = Ho un codice
home-find-label = Codice di un tavolo o di una stanza
home-find-go = Apri
forget-title = Elimina le mie partite e il mio nome
forget-warning = Riguarda ciò che hai fatto in questo browser. Elimina per sempre le tue partite, i tuoi punteggi in classifica e le stanze che gestisci. Dove hai giocato con altre persone, lasci il tuo posto e il tuo nome viene cancellato.
forget-confirm = Elimina tutto
forget-done = Tutto ciò che hai fatto in questo browser è stato eliminato.
forget-all-devices = Anche sugli altri tuoi dispositivi sei sempre tu: l’eliminazione vale anche lì, e verranno disconnessi.
forget-done-but-own = Tutto ciò che era tuo è stato eliminato. Questo browser ha di nuovo le partite che aveva prima di usare il tuo link.
forget-signed-out = Avevi fatto l’accesso a una stanza. Ora l’accesso è chiuso, e il tuo nome e le tue partite restano lì.
forget-done-but-lent = Tutto ciò che è stato creato in questo browser è stato eliminato. Le partite e le stanze che hai aperto qui con un link privato restano, con il nome che avevi già, perché appartengono al browser da cui veniva il link. Resta anche ogni partita che stai ancora giocando con qualcuno. Puoi eliminarle da quel browser.

player-default = Giocatore { $number }
player-computer = Computer
player-computer-numbered = CPU { $number }
player-told-apart = Giocatore { $number } ({ $name })
role-you = Tu
role-open = Posto libero
role-stand-in = Gioca il computer
role-reopened = Posto liberato
role-helped = Con mosse del computer
presence-here = Presente
presence-away = Assente
seats-label = Giocatori
seats-to-move = Di turno
seats-wins =
    { PLURAL($count) ->
        [one] { $count } vittoria
        [many] { $count } di vittorie
       *[other] { $count } vittorie
    }
seats-draws =
    { PLURAL($count) ->
        [one] { $count } pareggio
        [many] { $count } di pareggi
       *[other] { $count } pareggi
    }
seats-place = { $number }º posto

board-label = Tabellone
board-skip = Salta il tabellone
board-columns = Colonne
board-turn = Gira la scacchiera
board-keys = Spostati sul tabellone con i tasti freccia e premi Invio per scegliere.
column-open = Fai cadere in { $cell }
column-full = { $cell }, colonna piena
cell-empty = { $cell }, libera
cell-selected = { $cell }, casella selezionata
cell-reachable = { $cell }, raggiungibile
cell-hinted = { $cell }, casella consigliata
clock-left = Tempo rimasto
clock-low = Restano meno di dieci secondi.
clock-none = Senza orologio
clock-custom = Altro tempo di gioco
clock-other = Altro
clock-help = Tempo: minuti + secondi di incremento a mossa
clock-of = Tempo { $clock }
clock-days-help = Oppure gioca con calma: giorni per ogni mossa
clock-days =
    { PLURAL($count) ->
        [one] { $count } giorno
        [many] { $count } di giorni
       *[other] { $count } giorni
    }
clock-days-a-move =
    { PLURAL($count) ->
        [one] { $count } giorno a mossa
        [many] { $count } di giorni a mossa
       *[other] { $count } giorni a mossa
    }
clock-left-days = { $days } g
clock-left-days-hours = { $days } g { $hours } h
clock-left-hours = { $hours } h

status-your-move = { $name }: tocca a te.
status-their-move = Tocca a { $name }.
status-thinking = { $name } sta pensando…
status-open-seat = In attesa che arrivi qualcuno.
status-watching = Stai guardando la partita.
status-selected = Hai selezionato { $cell }.
status-targets = Può andare in { $cells }.
status-no-targets = Non può muoversi.
status-gauge = { $label }: { $count }.
status-wins = { $name } vince!
status-draw = Pareggio.
status-resigned = { $name } ha abbandonato.
status-out-of-time = Tempo scaduto.
status-flagged-draw = { $name } ha esaurito il tempo, ma all’avversario non resta materiale per vincere.
status-flagged = { $name } ha esaurito il tempo.
status-timed-out = { $name } ha esaurito il tempo: al suo posto continua il computer.
status-recorded = Così dice la trascrizione.
status-decided = Il risultato l’ha deciso chi gestisce la stanza.
status-first-move = Fai la prima mossa prima che scada il tempo.
status-agreed = Patta d’accordo.
status-absent = { $name } non ha fatto la prima mossa in tempo.
status-stopped = La partita è stata annullata.
status-final-score = Punteggio finale: { $count }.
status-play-on = Gli altri possono continuare per i piazzamenti.
status-paused = La partita è in pausa.
status-start = Premi sul tabellone per iniziare.
status-again = Premi «{ action-again }» per un’altra partita.
status-next = È iniziata una nuova partita. Premi «{ action-next }» per raggiungerla.
status-next-early = È iniziata una nuova partita. Premi «{ action-next }» per raggiungerla.
status-joined = { $name } ha preso posto.
status-reopened = Il posto di { $name } è di nuovo libero.
status-handed-over = Ora il computer gioca al posto di { $name }.
status-returned = { $name } è di nuovo qui.
status-undone = La partita è tornata a una mossa precedente.
status-declined = { $name } ha rifiutato.
status-withdrawn = { $name } ha ritirato la richiesta.
status-draw-lapsed = Quella mossa ha annullato la tua proposta di patta.
status-request-lapsed = Quella mossa ha annullato la tua richiesta.
status-unseated = Ti hanno tolto il posto a questo tavolo.
status-slow = Il server è lento a rispondere. Invio della mossa in corso…
status-offline = Nessuna connessione. Nuovo tentativo in corso…
status-offline-clocks = Se il problema è del server, questo tempo verrà restituito.
status-stop-refresh = Smetti di aggiornare questa pagina
status-refresh = Aggiorna questa pagina
status-still = Questa pagina è ferma, quindi non vedrai che cosa fanno gli altri.
status-follow = Tienila aggiornata
title-your-move = Tocca a te · { $game }
title-invited = Vieni a giocare a { $game }
title-invited-by = { $name } ti invita a giocare a { $game }

card-you-won = Hai vinto!
card-own-place = Hai chiuso al { $number }º posto.
card-stand-in-won = Il computer ha finito la partita al posto tuo, quindi la vittoria è sua.
card-next-begun = La partita successiva è iniziata.
card-par =
    { PLURAL($count) ->
        [one] Su questo tabellone il computer fa { $count } punto.
        [many] Su questo tabellone il computer fa { $count } di punti.
       *[other] Su questo tabellone il computer fa { $count } punti.
    }
card-stars =
    { PLURAL($count) ->
        [one] { $count } stella su tre
        [many] { $count } di stelle su tre
       *[other] { $count } stelle su tre
    }

ask-undo =
    { PLURAL($count) ->
        [one] { $name } chiede di annullare { $count } mossa.
        [many] { $name } chiede di annullare { $count } di mosse.
       *[other] { $name } chiede di annullare { $count } mosse.
    }
ask-play-on = { $name } chiede di continuare a giocare.
ask-draw = { $name } propone la patta.
ask-next = { $name } propone una nuova partita: { $game }
ask-waiting = Manca la risposta di: { $names }

say-title = Di’ qualcosa
say-good-game = Bella partita
say-your-turn = Tocca a te
say-well-played = Ben fatto
say-oops = Ops
say-said = { $name } dice: { $phrase }
say-too-often = Aspetta qualche secondo prima di dire altro.

hint-move = Prova { $move }.
hint-unranks = Con un consiglio, questa partita non vale più per la classifica.
hint-anyway = Dammi comunque un consiglio
hint-win =
    { PLURAL($count) ->
        [one] Giocando al meglio vinci in { $count } mossa.
        [many] Giocando al meglio vinci in { $count } di mosse.
       *[other] Giocando al meglio vinci in { $count } mosse.
    }
hint-win-by =
    { PLURAL($count) ->
        [one] Giocando al meglio vinci con { $count } pedina in più.
        [many] Giocando al meglio vinci con { $count } di pedine in più.
       *[other] Giocando al meglio vinci con { $count } pedine in più.
    }
hint-loss-by =
    { PLURAL($count) ->
        [one] Se l’avversario non sbaglia, perdi per { $count } pedina.
        [many] Se l’avversario non sbaglia, perdi per { $count } di pedine.
       *[other] Se l’avversario non sbaglia, perdi per { $count } pedine.
    }
hint-draw = Se nessuno sbaglia, finisce in pareggio.
hint-loss =
    { PLURAL($count) ->
        [one] Se l’avversario non sbaglia, perdi in { $count } mossa.
        [many] Se l’avversario non sbaglia, perdi in { $count } di mosse.
       *[other] Se l’avversario non sbaglia, perdi in { $count } mosse.
    }

action-new = Nuova partita
action-again = Gioca ancora
action-next = Prossima partita
action-undo = Annulla mossa
action-more = Altro
action-hint = Consiglio
action-draw = Proponi patta
action-pause = Pausa
action-resume = Riprendi
action-review = Revisione
action-full-size = Apri in grande
action-type = Scrivi una mossa
action-play = Gioca
action-resign = Abbandona
action-resign-confirm = Sì, abbandono
action-leave = Lascia la partita
action-leave-confirm = Fai giocare il computer per me
action-agree = Accetta
action-decline = Rifiuta
action-withdraw = Ritira la richiesta
action-join = Partecipa
action-return = Riprendi il posto
action-save = Salva
action-copy = Copia
action-copied = Copiato
action-share = Condividi
offer-join = C’è un posto che ti aspetta.
offer-join-next = C’è un posto che ti aspetta nella prossima partita.
offer-return = Il computer sta giocando al posto tuo.
offer-away = { $name } è assente da cinque minuti.
offer-waiting = Puoi aspettare { $name } o continuare senza.
offer-slow = { $name } sta pensando da cinque minuti.
offer-moved = L’invito è passato a un’altra partita. Premi «{ action-join }» per vederla.
offer-reopen = Libera il posto
offer-hand-over = Dai il posto al computer
level-up = Continui a vincere. Ti va di provare il livello «{ $level }»?
level-down = Vuoi una partita più facile, al livello «{ $level }»?
level-try = Prova

panel-who = Chi gioca?
who-computer = Il computer
who-friend = Un amico via link
who-here = Su questo dispositivo
who-level = Livello del computer
who-mixed = Un po’ e un po’
who-starts = Chi inizia?
who-starts-other = L’avversario
remove-title = Rimuovi { $name } dal tavolo
remove-confirm = Rimuovi
prefer-sound = Suoni
prefer-numbers = Numeri delle mosse
prefer-confirming = Doppio tocco sul telefono
prefer-muted = Nascondi le frasi
wish-me = Io
wish-beginner = Principiante
wish-easy = Facile
wish-medium = Medio
wish-hard = Difficile
wish-friend = Amico
panel-presets = Tipo di partita
seat-number = Posto { $number }
name-label = Il tuo nome (facoltativo)
name-title = Nomi
setup-position = Posizione iniziale (facoltativa)
setup-start = Inizia
setup-propose = Proponi questa partita
setup-instead = Gioca a questo invece che a { $game }, con il link che ho già mandato
setup-rare = Altre opzioni
invite-title = Manda questo link a chi vuoi invitare
invite-link = Link a questo tavolo
invite-qr = Codice QR del link
invite-code = Oppure premi «{ home-find }» nella pagina iniziale e scrivi:
invite-loopback = Questo link funziona solo su questo computer. Per aprire Parlour alla tua rete locale, avvialo con { $command }
invite-local = Questo link funziona solo su questa rete.
share-title = Condividi e salva
share-watch = Chiunque abbia questo link può guardare
share-watch-or-join = Chiunque abbia questo link può guardare o prendere il posto libero
share-steps = Scorri le mosse
share-record = Scarica la partita
seat-link-title = Continua su un altro dispositivo
seat-link-label = Il link privato del tuo posto. Chi ce l’ha può giocare a tuo nome, quindi tienilo per te.
embed-title = Incorpora il gioco nel tuo sito
embed-label = Incolla questo codice nella tua pagina
delete-title = Elimina questo tavolo
delete-warning = Non si può annullare. Se qui giocano altre persone, il tavolo resta a loro e tu lasci il tuo posto.
delete-confirm = Elimina
rules-title = Come si gioca

rank-ranked = Questa partita vale per la classifica, a meno che tu non chieda un consiglio.
rank-entered = Questo punteggio vale per la classifica.
rank-none = Questa partita non vale per la classifica.
rank-not-first = Solo la tua prima partita su questo tabellone vale per la classifica.
rank-hinted = È stato chiesto un consiglio, quindi questa partita non vale per la classifica.
rank-given = Questa partita non vale per la classifica, perché il tabellone è stato scelto e non generato a caso.
rank-past-day = Questo è il tabellone di un giorno passato, quindi non vale per la classifica.
rank-too-late = Il giorno di questo tabellone è finito, quindi non vale per la classifica.
rank-in-room = Le partite giocate in una stanza non valgono per la classifica.
rank-not-own-page = Questa partita non vale per la classifica. Vale solo un primo tentativo iniziato direttamente su questo sito.
rank-struck-out = Chi amministra il sito ha tolto questa partita dalla classifica.
rank-first-game = Vai alla tua prima partita
rank-name = Aggiungi il tuo nome al punteggio
challenge-target = Punteggio da battere: { $count }
challenge-won = Hai superato quota { $count }!
challenge-lost = Il punteggio da battere era { $count }.
challenge-link = Sfida qualcuno: «Batti il mio punteggio su questo tabellone»
daily-streak =
    { PLURAL($count) ->
        [one] { $count } giorno di fila
        [many] { $count } di giorni di fila
       *[other] { $count } giorni di fila
    }
daily-next = Prossimo tabellone tra
daily-new-day = Da quando hai aperto questa pagina è cambiato il giorno, quindi il tabellone è stato ricaricato.
daily-under-way = Hai già iniziato il tabellone di oggi a un altro tavolo. Prima finiscilo lì.
daily-share = Condividi il tuo risultato. Non svela nulla.
daily-result =
    { PLURAL($count) ->
        [one] { $game }, { $day }: { $count } punto
        [many] { $game }, { $day }: { $count } di punti
       *[other] { $game }, { $day }: { $count } punti
    }
scores-title = Classifica
scores-place = Posizione
scores-name = Nome
scores-score = Punteggio
scores-date = Data
scores-nameless = Anonimo
scores-empty = Ancora nessun punteggio. Il primo potrebbe essere il tuo.
scores-earlier = Giorno precedente
scores-later = Giorno successivo
scores-play = Gioca ora

replay-moves = Mosse
replay-first = Vai all’inizio
replay-previous = Mossa precedente
replay-next = Mossa successiva
replay-last = Vai alla fine
replay-start = Posizione iniziale.
replay-position = Mossa { $number } di { $total }.
replay-branch = Gioca da qui
replay-back = Torna al tavolo
replay-leave-line = Torna alle mosse della partita
review-working = La revisione è in preparazione. Questa pagina si aggiornerà da sola.
review-mistakes = Momenti decisivi
review-move = Mossa { $number }: { $move }
review-threw-win = { $name } qui ha buttato via la vittoria. Si vinceva con { $move }.
review-threw-draw = { $name } ora può forzare la vittoria. Con { $move } si teneva il pareggio.
review-missed-win = { $name } qui poteva forzare la vittoria, iniziando con { $move }.
review-missed-defence = { $name } ora può forzare la vittoria. Era meglio { $move }, senza sconfitte forzate in vista.
review-lost-ground = { $name } perde terreno (probabilità di vittoria: prima circa { $from }%, ora { $to }%). Era meglio { $move }.
review-hastened = { $name } così può vincere subito. Con { $move } si resisteva più a lungo.
review-lost-from-start = Contro un gioco perfetto, questa partita era persa in partenza. Non è colpa di nessuna mossa.
coach-win-in =
    { PLURAL($count) ->
        [one] { $name } può vincere in { $count } mossa.
        [many] { $name } può vincere in { $count } di mosse.
       *[other] { $name } può vincere in { $count } mosse.
    }
coach-win-by =
    { PLURAL($count) ->
        [one] { $name } può vincere con { $count } pedina in più.
        [many] { $name } può vincere con { $count } di pedine in più.
       *[other] { $name } può vincere con { $count } pedine in più.
    }
review-missed-points = { $move } avrebbe dato molti più punti.
review-turning-point = La partita si è decisa alla mossa { $number }: { $move }
review-try-again = Riprova
review-show-win = Mostra la vittoria forzata
review-queued = Ci sono altre revisioni prima della tua.
review-chances = Probabilità di vittoria (%)
analysis-title = Analizza
analysis-best = Le mosse migliori
analysis-wins = { $name } può forzare la vittoria.
analysis-better = { $name } è in vantaggio (probabilità: circa { $count }%).
analysis-level = La posizione è più o meno in equilibrio.
analysis-in-play = L’analisi è disattivata finché qui giocano persone da altri dispositivi.
analysis-not-here = Questa partita non si può analizzare.

import-title = Importa una partita
import-help = Incolla la trascrizione di una partita o scegli un file per rivederla o continuare a giocare.
import-limit = Il limite è di { $count } KB.
import-game = Gioco, se la trascrizione non lo indica
import-any-game = Rileva automaticamente
import-number = Quale partita, se il file ne contiene più di una
import-text = Trascrizione
import-file = Oppure un file
import-go = Apri la partita
record-empty = La trascrizione è vuota. Incollane una o scegli un file.
record-line = Riga { $line }: { $reason }
record-no-moves = La trascrizione non contiene nessuna mossa di { $game }.
record-no-game = La trascrizione non indica il gioco. Serve una riga come «game: tic-tac-toe».
record-unknown-format = Questa trascrizione è in un formato che qui non si può leggere.
record-known-formats = Si possono leggere le trascrizioni scaricate da questo sito, gli elenchi di mosse e questi file: { $endings }
record-unknown-game = Qui non c’è nessun gioco chiamato «{ $text }».
record-foreign-key = «{ $text }» non è una chiave delle trascrizioni di questo gioco.
record-repeated-key = «{ $text }» compare due volte.
record-not-a-field = «{ $text }» non ha la forma «chiave: valore».
record-bad-ending = «{ $text }» non è un esito. Scrivi, per esempio, «resigned 2», «time 1» o «agreed».
record-not-text = Questo non è un file di testo. Forse è un’immagine, un documento o un file nel formato di un altro programma.
record-one-of = Questa è la partita { $number } di { $count } nel file.
record-others-below = Le altre sono elencate qui sotto.
record-others-by-number = Per aprirne un’altra, importa di nuovo il file e indicane il numero.
record-others = Le partite del file
record-file-gone = Il file non è più qui. Sceglilo di nuovo.
record-cut-at-pass = La trascrizione è stata interrotta al primo turno passato, perché qui non si può passare. Il risultato è stato tralasciato.
record-guessed = La trascrizione non indica la regola. Questa è compatibile: { $rule }.
record-without-comments = I commenti e i tempi sono stati tralasciati.
record-without-variations = Le varianti sono state tralasciate.
record-without-both = I commenti, i tempi e le varianti sono stati tralasciati.
record-without-occasion = L’evento, il luogo e la data sono stati tralasciati.
record-without-name = Un nome era illeggibile ed è stato tralasciato. Per conservarlo, salva il file in UTF-8.
record-left-out = L’ultima mossa della trascrizione, { $move }, è stata tralasciata. { $reason }
record-cannot-hold = Questo formato non può contenere una partita che inizia da una posizione data.
record-as-moves = Scarica come elenco di mosse
record-bad-format = Questo gioco non ha trascrizioni nel formato «{ $text }».
position-character = Una posizione contiene punti, barre e le cifre delle pedine di questo gioco, ma non «{ $text }».
position-seat = Una posizione finisce con uno spazio e il numero di un posto che può muovere.
position-rows = La posizione ha un numero sbagliato di righe. Deve averne { $count }.
position-row-length = La riga { $row } della posizione ha un numero sbagliato di caselle. Deve averne { $count }.
position-pieces = Il posto { $seat } ha un numero sbagliato di pedine nella posizione. Deve averne { $count }.
position-decided = In quella posizione la partita è già decisa.

refused-not-your-piece = Quel pezzo non è tuo.
refused-no-piece = Lì non c’è nessun pezzo. Prima scegline uno dei tuoi.
refused-no-such-cell = Su questo tabellone non c’è nessuna casella «{ $text }».
refused-not-a-move = «{ $text }» non è una mossa. Scrivi una casella, come b2, o due, come b3-a2.
refused-needs-two-cells = In questo gioco una mossa è fatta di due caselle, come b3-a2.
refused-no-input = Scegli una casella o scrivi una mossa.
refused-stale = Il tabellone era cambiato, quindi la tua ultima azione non vale.
refused-over = La partita è finita.
refused-not-over = La partita non è ancora finita.
refused-not-your-turn = Non è il tuo turno.
refused-watching = Non hai un posto a questo tavolo.
refused-join = Premi «{ action-join }» per prendere il posto libero.
refused-paused = Il tabellone è nascosto finché la partita è in pausa.
refused-no-undo = In questa partita non si possono annullare le mosse.
refused-no-pause = Questa partita non si può mettere in pausa.
refused-no-draw = La patta si può concordare solo tra due persone.
refused-no-opponent = Nessuno ha ancora preso l’altro posto.
refused-no-game = Scegli un gioco.
refused-answer-first = Prima rispondi alla richiesta in sospeso.
refused-moved-on = Gli altri sono passati alla partita successiva.
refused-room-name = In una stanza, il tuo nome è quello che hai usato per entrare.
refused-tournament = Non si può fare in una partita di torneo.
refused-timed-out = Il tempo di quel posto è scaduto, quindi il posto resta al computer.
refused-too-few-seats = Quel gioco non ha abbastanza posti per tutte le persone presenti.
refused-bad-clock = «{ $text }» non è un tempo di gioco. Scrivi i minuti, da 0.05 a 180, e i secondi di incremento, da 0 a 180, come in 5+3.
refused-bad-days = «{ $text }» non è un tempo di gioco. Scrivi i giorni per ogni mossa, da 1 a 14, come in 3d.
refused-solo-clock = Per l’orologio serve un gioco per due o più.
refused-nothing-to-undo = Non hai mosse da annullare.
refused-no-request = Non c’è nessuna richiesta a cui rispondere.
refused-hint = Non ci sono consigli quando giochi con persone su altri dispositivi.
refused-full = Tutti i posti sono occupati, ma puoi guardare.
refused-seat-taken = Quel posto è di un’altra persona.
refused-host-only = Può cambiarlo solo chi ha aperto il tavolo.
refused-has-time = Quella persona ha ancora tempo per muovere.
refused-not-away = Quella persona è assente da meno di cinque minuti.
refused-solo = Questo gioco è per una sola persona.
refused-bad-seat = «{ $text }» non può occupare un posto. Scegli me, friend, beginner, easy, medium o hard.
refused-long-name =
    { PLURAL($count) ->
        [one] Quel nome è troppo lungo. Può avere al massimo { $count } carattere.
        [many] Quel nome è troppo lungo. Può avere al massimo { $count } di caratteri.
       *[other] Quel nome è troppo lungo. Può avere al massimo { $count } caratteri.
    }
refused-given-move = Mossa { $number }, «{ $text }»: { $reason }
refused-many-moves = Le mosse sono troppe. Il limite è { $count }.
refused-table-full = A questo tavolo non c’è spazio per altre mosse. Inizia una nuova partita.
refused-hidden-seed = Non si può continuare da qui finché il seme della partita è nascosto.
refused-move-number = Quella mossa non esiste. Scegline una tra 0 e { $count }.
refused-field = «{ $text }» non è un valore valido per { $field }.

error-title = Non ha funzionato
error-home = Vai alla pagina iniziale
error-no-page = A questo indirizzo non c’è nessuna pagina.
error-no-table = Non ci sono tavoli o stanze con questo codice. Forse il tavolo o la stanza non esiste più, oppure c’è un errore nel codice.
error-method = Questo indirizzo non accetta quel tipo di richiesta.
error-origin = La richiesta veniva da un altro sito, quindi è stata rifiutata.
error-too-large = È troppo grande. Il limite è di { $count } KB.
error-unreadable = La richiesta è arrivata incompleta. Riprova.
error-not-a-form = La richiesta deve essere inviata come modulo.
error-rate = Troppe nuove partite dalla tua rete. Aspetta un momento e riprova.
error-rooms = Troppe nuove stanze dalla tua rete. Riprova più tardi.
error-room-crowd = Questa stanza ha già il numero massimo di partecipanti dalla tua rete.
error-room-wear = Oggi dalla tua rete ci sono stati troppi ingressi, pause o nuove partite in questa stanza. Riprova più tardi.
error-studies = Ci sono troppe analisi o revisioni in attesa per te o per la tua rete. Riprova tra un momento.
error-guesses = Troppi tentativi sbagliati. Aspetta un minuto.
error-no-room = Non c’è nessuna stanza con questo codice. Forse è stata eliminata, oppure c’è un errore nel codice.
error-busy = Il server è molto occupato. Riprova tra un momento.
error-store = Al momento il server non riesce a leggere o salvare i dati. Le tue partite sono al sicuro. Riprova tra un momento.
error-damaged = Impossibile aprire questo tavolo o questa stanza: i dati sono danneggiati. Gli altri tuoi tavoli e stanze non ne risentono.
error-internal = Qualcosa è andato storto sul server.

enter-title = Password
enter-needed = Questo sito è privato. Scrivi la password che hai ricevuto.
enter-wrong = Password errata. Riprova.
enter-go = Entra
