picture-sun = Sole
picture-cat = Gatto
picture-apple = Mela
picture-fish = Pesce
picture-house = Casa
picture-tree = Albero
picture-boat = Barca
picture-flower = Fiore
picture-car = Macchina
pin-title = Le quattro figure, in ordine
pin-welcome = Queste sono le tue figure. Ricordale in quest’ordine e potrai tornare da qualsiasi dispositivo.
pin-tap = Tocca le tue quattro figure, in ordine.
pin-progress = Figura { $number } di { $total }
pin-again = Ricomincia
pin-forgotten = Le hai dimenticate? Inquadra la tua tessera o chiedi a chi gestisce la stanza.
pin-as-digits = Un programma accede con le figure scritte in cifre:
pin-needed = Indica le quattro figure.
pin-wrong =
    { PLURAL($count) ->
        [one] Non sono le figure giuste. Hai ancora { $count } tentativo.
        [many] Non sono le figure giuste. Hai ancora { $count } di tentativi.
       *[other] Non sono le figure giuste. Hai ancora { $count } tentativi.
    }
pin-off = Dopo cinque tentativi sbagliati, queste figure sono state disattivate. Inquadra la tua tessera o chiedine di nuove a chi gestisce la stanza.
pin-off-for-host = Dopo cinque tentativi sbagliati, le figure sono state disattivate.
pin-off-of = Dopo cinque tentativi sbagliati, le figure di { $name } sono state disattivate.
pin-none-for-host = Chi gestisce la stanza non ha figure, e rientra con la sua tessera.
pin-too-often = In questa stanza sono state provate troppe figure sbagliate. Aspetta un minuto o inquadra la tua tessera.

card-yours = La tua tessera
card-show = Mostra la mia tessera
card-keep = Conserva la tua tessera da responsabile. Senza, solo questo browser può gestire la stanza.
card-kept = L’ho conservata
card-host-help = Stampa questa tessera, fotografala o salva il suo link. Ti fa gestire la stanza da qualsiasi dispositivo. Se l’indirizzo del sito è cambiato, apri la stanza con il suo codice, scegli «{ room-i-am-host }» e scrivi la chiave.
card-member-help = Da qualsiasi dispositivo, apri la stanza, tocca il tuo nome e poi queste figure. Oppure inquadra questo codice.
card-key = Chiave per gestire la stanza
card-type = La chiave sulla tua tessera, o il suo link
card-unknown = Questa non è la chiave di una tessera valida in questa stanza.
card-ended = Quella tessera non funziona più. Chiedine una nuova a chi gestisce la stanza.
card-before-leaving = Questo browser non gestirà più la stanza. Potrà tornare a farlo solo con la tessera qui sotto, quindi prima conservala.
card-before-becoming = Hai aperto la tessera di { $name }. Se continui, questo browser diventerà { $name } e non gestirà più la stanza. Potrà tornare a farlo solo con la tua tessera qui sotto, quindi prima conservala.
card-stay = Resto responsabile
card-go-ahead = Ho la mia tessera. Continua
card-renew = Assegna nuove figure
card-renew-help = Con le nuove figure arriva una nuova tessera. Quelle vecchie smettono di funzionare, e chi le ha usate viene disconnesso.
card-print-one = Stampa questa tessera
card-seen-by-others = Qualcun altro ha visto questa tessera?
card-renew-own-help = Una nuova tessera annulla questa e disconnette tutti gli altri dispositivi che l’hanno usata.
card-renew-own = Crea una nuova tessera
cards-title = Tessere da stampare
cards-help = Ci sono otto tessere per pagina. Da’ a ognuno la sua, perché con una tessera chiunque può entrare con quel nome.
cards-none = Non è ancora entrato nessuno, quindi non ci sono tessere.
cards-print = Stampa
cards-all = Mostra tutte le tessere

class-title = Aggiungi l’elenco di una classe
class-help = Scrivi i nomi o incolla una colonna da un foglio di calcolo. Ognuno riceve una tessera. I nomi già presenti nella stanza restano come sono.
class-names = Nomi, uno per riga
class-add = Aggiungi e crea le tessere
class-added =
    { PLURAL($count) ->
        [one] È stato aggiunto { $count } nome.
        [many] Sono stati aggiunti { $count } di nomi.
       *[other] Sono stati aggiunti { $count } nomi.
    }
class-known =
    { PLURAL($count) ->
        [one] { $count } nome era già nella stanza.
        [many] { $count } di nomi erano già nella stanza.
       *[other] { $count } nomi erano già nella stanza.
    }
class-one-a-line = Metti ogni nome su una riga a sé, senza altre colonne.
class-twice = «{ $text }» sembra uguale al nome della riga { $line }. Se sono due persone diverse, aggiungi un’iniziale.

me-name-help = Le nuove partite useranno questo nome. In una stanza tieni quello che hai lì.
me-name-saved = Il tuo nome è stato salvato.
me-settings = Impostazioni
me-link-help = Con un link privato anche un altro browser ti riconosce, e lì ritrovi tutte le tue partite, le stanze, i punteggi e i giorni di fila.
me-link-works = Il link che hai creato in data { $day } funziona ancora. Uno nuovo lo annulla.
me-link-not-sign-ins = Se hai usato le figure o una tessera per entrare in una stanza, te le chiederà di nuovo.
me-link-made = Il tuo link è stato creato e funziona ancora. Viene mostrato una volta sola.
me-make-link = Crea un link
me-end-link = Annulla il link
me-link-scan = Inquadra questo codice con l’altro dispositivo, o apri lì il link.
me-link-warning = Chi ha questo link può agire a tuo nome, quindi tienilo per te. Viene mostrato solo ora e funziona finché non ne crei un altro.
me-link-ended = Questo link non funziona più. Creane uno nuovo in «{ role-you }», da un dispositivo che ha le tue partite.
me-done = Fatto
me-other-devices =
    { PLURAL($count) ->
        [one] { $count } altro dispositivo è connesso a tuo nome.
        [many] { $count } di altri dispositivi sono connessi a tuo nome.
       *[other] { $count } altri dispositivi sono connessi a tuo nome.
    }
me-giving-away = Vuoi dare via questo dispositivo? Apri «{ role-you }» su quello che tieni, e lì premi «{ me-sign-out-others }».
me-own-game = Questa partita è tua? Sul dispositivo da cui la giochi, apri «{ role-you }» e premi «{ me-make-link }».
me-sign-out-others = Disconnetti gli altri dispositivi
me-sign-out-this = Disconnetti questo dispositivo
me-last-device = Nessun altro dispositivo ha le tue partite. Prima crea un link e conservalo, altrimenti non potrai più aprirle.
me-others-signed-out = Ora non è connesso nessun altro dispositivo, e il link è stato annullato.
me-this-signed-out = Questo dispositivo è disconnesso.
me-signed-out = Questo dispositivo è stato disconnesso.
me-needs-cookie = Serve il cookie del sito, che una pagina incorporata non ha.
me-use = Vuoi portare in questo browser le partite, le stanze, i punteggi e i giorni di fila di questo link?
me-use-named = Vuoi usare questo browser come { $name }, con le sue partite, le stanze, i punteggi e i giorni di fila?
me-use-already = Questo browser ha già quelle partite.
me-use-linked = Qui è già stato usato un altro link. Questo browser verrà disconnesso da quello.
me-use-nothing-here = Questo browser non ha partite sue, quindi non si perde niente.
me-use-own-games =
    { PLURAL($count) ->
        [one] Questo browser ha già { $count } partita sua.
        [many] Questo browser ha già { $count } di partite sue.
       *[other] Questo browser ha già { $count } partite sue.
    }
me-use-own-rooms =
    { PLURAL($count) ->
        [one] Questo browser è in { $count } stanza.
        [many] Questo browser è in { $count } di stanze.
       *[other] Questo browser è in { $count } stanze.
    }
me-use-put-aside = Tutto questo viene messo da parte: non viene eliminato né unito alle tue cose, e torna quando disconnetti questo dispositivo.
me-use-only-own = Continua solo se il link è tuo. Chi l’ha creato ha accesso a tutto ciò che si gioca qui.
me-use-confirm = Sì, sono io
me-use-cancel = No, lascia tutto com’è

waiting-next = Vai alla prossima partita in attesa
alerts-title = Notifiche
alerts-switch-on = Avvisami quando tocca a me
alerts-switch-off = Disattiva le notifiche
alerts-are-on = Questo dispositivo ti avviserà quando tocca a te, a meno che tu non stia già guardando la partita.
alerts-need-https = Qui le notifiche non funzionano, perché il sito non è aperto tramite HTTPS.
alerts-need-script = Per le notifiche serve JavaScript.
alerts-unable = Questo browser non può mostrare notifiche. Su iPhone o iPad, aggiungi il sito alla schermata Home e aprilo da lì.
alerts-denied = Questo browser blocca le notifiche di questo sito. Puoi consentirle nelle sue impostazioni.
alerts-failed = Non ha funzionato. Il browser ha bisogno di internet per raggiungere il servizio di notifiche del suo produttore. Riprova.
alerts-not-offered = Questo sito non invia notifiche.
alerts-unknown-service = Questo sito non invia notifiche al servizio usato da questo browser.
alerts-bad-subscription = Il campo «{ $field }» dell’iscrizione non è leggibile.
alerts-one-day-left = Ti resta un giorno per muovere · { $game }
