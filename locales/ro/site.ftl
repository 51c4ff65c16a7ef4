# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Română
site-tagline = Jocuri de societate clasice
site-description = Joacă solo, contra calculatorului sau cu prietenii, printr-un link. Fără cont, fără reclame, fără aplicație.
site-games = Jocuri
site-skip = Sari la conținut
language-label = Limbă
language-automatic = Ca în browser

home-waiting =
    { PLURAL($count) ->
        [one] { $count } joc așteaptă mutarea ta
        [few] { $count } jocuri așteaptă mutarea ta
       *[other] { $count } de jocuri așteaptă mutarea ta
    }
home-your-move = E rândul tău
home-in-play = În desfășurare
home-finished = Încheiat
home-moves =
    { PLURAL($count) ->
        [one] { $count } mutare
        [few] { $count } mutări
       *[other] { $count } de mutări
    }
home-points =
    { PLURAL($count) ->
        [one] { $count } punct
        [few] { $count } puncte
       *[other] { $count } de puncte
    }
home-find-go = Deschide
forget-confirm = Șterge tot

player-default = Jucătorul { $number }
player-computer = Calculatorul
player-computer-numbered = Calculatorul { $number }
role-you = Tu
role-open = Loc liber
role-stand-in = Joacă calculatorul
role-reopened = Loc eliberat
seats-label = Jucători
seats-to-move = La mutare
seats-wins =
    { PLURAL($count) ->
        [one] { $count } victorie
        [few] { $count } victorii
       *[other] { $count } de victorii
    }
seats-draws =
    { PLURAL($count) ->
        [one] { $count } remiză
        [few] { $count } remize
       *[other] { $count } de remize
    }
seats-place = Pe locul { $number }

board-label = Tablă de joc
board-skip = Sari peste tablă
cell-empty = { $cell }, liber
cell-selected = { $cell }, câmp selectat
cell-reachable = { $cell }, mutare posibilă
cell-hinted = { $cell }, indiciu
clock-left = Timp rămas

status-your-move = { $name }: e rândul tău.
status-their-move = Așteptăm să mute { $name }.
status-thinking = { $name } se gândește…
status-open-seat = Așteptăm să intre un prieten.
status-watching = Urmărești jocul.
status-selected = Ai selectat { $cell }.
status-wins = { $name } câștigă!
status-draw = E remiză.
status-resigned = { $name } a cedat.
status-out-of-time = Timpul a expirat.
status-final-score = Scor final: { $count }
status-play-on = Ceilalți pot juca mai departe pentru locurile următoare.
status-paused = Jocul este în pauză.
status-next-early = A început un joc nou. Apasă pe „{ action-next }” ca să ajungi la el.
status-joined = { $name } a intrat în joc.
status-reopened = Locul pe care îl ocupa { $name } este din nou liber.
status-handed-over = Calculatorul joacă acum pentru { $name }.
status-returned = { $name } a revenit.
status-stop-refresh = Oprește reîncărcarea paginii
status-refresh = Reîncarcă pagina
title-your-move = E rândul tău · { $game }
title-invited = Hai să jucăm { $game }
title-invited-by = { $name } te invită să joci { $game }

hint-move = Încearcă { $move }.
hint-win =
    { PLURAL($count) ->
        [one] Dacă joci perfect, câștigi în { $count } mutare.
        [few] Dacă joci perfect, câștigi în { $count } mutări.
       *[other] Dacă joci perfect, câștigi în { $count } de mutări.
    }
hint-draw = La un joc perfect, iese remiză.
hint-loss =
    { PLURAL($count) ->
        [one] Dacă adversarul joacă perfect, pierzi în { $count } mutare.
        [few] Dacă adversarul joacă perfect, pierzi în { $count } mutări.
       *[other] Dacă adversarul joacă perfect, pierzi în { $count } de mutări.
    }

action-new = Joc nou
action-again = Joacă din nou
action-next = Jocul următor
action-undo = Anulează
action-hint = Indiciu
action-pause = Pauză
action-resume = Continuă
action-review = Analiză
action-full-size = Mărime completă
action-type = Scrie o mutare
action-play = Joacă
action-resign = Cedează
action-resign-confirm = Da, cedez
action-leave = Ieși din joc
action-leave-confirm = Să joace calculatorul pentru mine
action-decline = Refuză
action-withdraw = Retrage cererea
action-join = Intră în joc
action-return = Reia-ți locul
action-save = Salvează
action-copy = Copiază
action-copied = Copiat
action-share = Distribuie
offer-join = Te așteaptă un loc.
offer-return = Calculatorul joacă pentru tine.
offer-away = { $name } lipsește de cinci minute.
offer-reopen = Eliberează locul
offer-hand-over = Dă locul calculatorului

panel-label = Jucători și setări
panel-who = Cine joacă
wish-me = Eu
wish-easy = Ușor
wish-medium = Mediu
wish-hard = Greu
wish-friend = Prieten
panel-presets = Tip de joc
seat-number = Locul { $number }
name-label = Numele tău (opțional)
name-title = Nume
setup-title = Pregătește un joc
setup-position = Poziția inițială (opțional)
setup-start = Începe
invite-title = Trimite acest link unui prieten
invite-link = Link către această masă
invite-qr = Codul QR al linkului
invite-loopback = Acest link funcționează doar pe acest calculator. Ca să deschizi Parlour pentru rețeaua locală, pornește-l cu { $command }
invite-local = Acest link funcționează doar în această rețea.
share-title = Distribuie și salvează
share-watch = Oricine are acest link poate urmări jocul
share-steps = Parcurge mutările
share-record = Descarcă fișa jocului
seat-link-title = Continuă pe alt dispozitiv
seat-link-label = Linkul privat al locului tău. Oricine îl are poate juca în numele tău, așa că nu îl da nimănui.
embed-title = Pune acest joc pe site-ul tău
embed-label = Lipește acest cod în pagina ta
delete-title = Șterge această masă
delete-warning = Ștergerea nu poate fi anulată. Dacă aici joacă și prieteni, masa le rămâne lor, iar tu renunți la locul tău.
delete-confirm = Șterge
rules-title = Cum se joacă

rank-ranked = Acest joc contează pentru clasament, dacă nu ceri niciun indiciu.
rank-entered = Acest scor contează pentru clasament.
rank-none = Acest joc nu contează pentru clasament.
rank-not-first = Doar primul tău joc pe această tablă contează pentru clasament.
rank-first-game = Mergi la primul tău joc
rank-name = Pune-ți numele lângă acest scor
beat-target = Scor de depășit: { $count }
beat-won = Ai depășit scorul de { $count }!
beat-lost = Scorul de depășit era { $count }.
beat-link = Provoacă un prieten: „Depășește-mi scorul pe această tablă”
scores-title = Clasament
scores-place = Loc
scores-name = Nume
scores-score = Scor
scores-date = Data
scores-nameless = Anonim
scores-empty = Încă nu există scoruri. Al tău poate fi primul.
scores-own-best = Recordul tău: { $count }
scores-earlier = Ziua anterioară
scores-later = Ziua următoare
scores-play = Joacă acum

replay-moves = Mutări
replay-first = La început
replay-previous = Mutarea anterioară
replay-next = Mutarea următoare
replay-last = La sfârșit
replay-start = Poziția inițială.
replay-position = Mutarea { $number } din { $total }.
replay-branch = Joacă de aici
replay-back = Înapoi la masă
review-working = Analiza este în curs. Pagina se va reîncărca singură.
review-mistakes = Momente decisive
review-clean = Analiza nu a găsit nicio mutare care să fi ratat o victorie forțată sau o apărare.
review-move = Mutarea { $number }: { $move }

import-title = Importă o fișă de joc
import-text = Fișa jocului
import-file = Sau un fișier
import-go = Deschide jocul
record-empty = Fișa este goală. Lipește una sau alege un fișier.
record-line = Linia { $line }: { $reason }
record-no-game = Fișa nu spune despre ce joc este vorba. Are nevoie de o linie precum „game: tic-tac-toe”.
record-unknown-game = Aici nu există jocul „{ $text }”.
record-foreign-key = „{ $text }” nu este o cheie din fișa acestui joc.
record-repeated-key = „{ $text }” apare de două ori.
record-not-a-field = „{ $text }” nu are forma „cheie: valoare”.
position-character = O poziție conține puncte, bare oblice și cifrele pieselor acestui joc, dar nu „{ $text }”.
position-seat = O poziție se încheie cu un spațiu și numărul unui loc care poate muta.
position-rows = Poziția are un număr greșit de rânduri. Trebuie să aibă { $count }.
position-row-length = Rândul { $row } al poziției are un număr greșit de câmpuri. Trebuie să aibă { $count }.
position-pieces = Locul { $seat } are un număr greșit de piese în această poziție. Trebuie să aibă { $count }.
position-decided = În această poziție, jocul este deja decis.

refused-not-your-piece = Aceasta nu este piesa ta.
refused-no-such-cell = Pe această tablă nu există câmpul „{ $text }”.
refused-not-a-move = „{ $text }” nu este o mutare. Scrie un câmp, ca b2, sau două, ca b3-a2.
refused-needs-two-cells = În acest joc, o mutare are două câmpuri, de exemplu b3-a2.
refused-over = Jocul s-a încheiat.
refused-not-over = Jocul nu s-a încheiat încă.
refused-not-your-turn = Nu e rândul tău.
refused-watching = Nu ai un loc la această masă.
refused-join = Apasă pe „{ action-join }” ca să ocupi locul liber.
refused-paused = Tabla este ascunsă cât timp jocul este în pauză.
refused-no-undo = În acest joc, mutările nu pot fi anulate.
refused-nothing-to-undo = Nu ai nicio mutare de anulat.
refused-hint = Nu primești indicii când joci cu persoane de pe alte dispozitive.
refused-full = Toate locurile sunt ocupate, dar poți urmări jocul.
refused-seat-taken = Locul este ocupat de altcineva.
refused-host-only = Doar cine a deschis masa poate schimba asta.
refused-not-away = Acest jucător nu lipsește încă de cinci minute.
refused-solo = Acest joc este pentru un singur jucător.
refused-long-name =
    { PLURAL($count) ->
        [one] Numele este prea lung. Poate avea cel mult { $count } caracter.
        [few] Numele este prea lung. Poate avea cel mult { $count } caractere.
       *[other] Numele este prea lung. Poate avea cel mult { $count } de caractere.
    }
refused-given-move = Mutarea { $number }, „{ $text }”: { $reason }
refused-many-moves = Sunt prea multe mutări. Limita este { $count }.
refused-table-full = La această masă nu mai încap mutări. Începe un joc nou.
refused-hidden-seed = Nimeni nu poate juca de aici cât timp numărul generator al jocului este ascuns.
refused-move-number = Această mutare nu există. Alege una de la 0 la { $count }.
refused-field = „{ $text }” nu este o valoare validă pentru { $field }.

error-title = Nu a mers
error-home = Mergi la pagina principală
error-no-page = Nu există nicio pagină la această adresă.
error-method = Această adresă nu acceptă cereri de acest tip.
error-origin = Cererea a venit de pe alt site, așa că a fost refuzată.
error-too-large = Conținutul este prea mare. Limita este de { $count } KB.
error-unreadable = Cererea nu a ajuns întreagă. Încearcă din nou.
error-not-a-form = Cererea trebuie trimisă ca formular.
error-rate = Prea multe jocuri noi din rețeaua ta. Așteaptă puțin și încearcă din nou.
error-busy = Serverul este foarte ocupat. Încearcă din nou peste câteva clipe.
error-store = Serverul nu își poate accesa sau salva datele acum. Jocurile tale sunt în siguranță. Încearcă din nou peste câteva clipe.
error-internal = Ceva nu a mers bine pe server.
