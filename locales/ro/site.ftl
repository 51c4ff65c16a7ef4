# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Română
site-tagline = Jocuri de societate clasice
site-description = Joacă solo, contra calculatorului sau cu prietenii, printr-un link. Fără cont, fără reclame, fără aplicație.
site-games = Jocuri
site-skip = Sari la conținut
language-label = Limbă
language-current = Limbă: { $name }
list-separator = {", "}
language-automatic = Ca în browser

home-tables = Jocurile tale
home-waiting =
    { PLURAL($count) ->
        [one] { $count } joc așteaptă mutarea ta
        [few] { $count } jocuri așteaptă mutarea ta
       *[other] { $count } de jocuri așteaptă mutarea ta
    }
home-your-move = E rândul tău
home-in-play = În desfășurare
home-finished = Încheiat
home-won = Victorie
home-lost = Înfrângere
home-drawn = Remiză
home-damaged = Masă deteriorată
home-against = Cu { $names }
home-against-computer = Cu calculatorul ({ $level })
home-among = { $names }
home-newer = Jocuri mai noi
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
home-more = Jocuri mai vechi
home-find = Am un cod
home-find-label = Codul unei mese sau al unei camere
home-find-go = Deschide
forget-title = Șterge-mi jocurile și numele
forget-warning = Este vorba despre ce ai făcut în acest browser. Jocurile tale, scorurile tale din clasament și camerele în care ești gazdă se șterg definitiv. Acolo unde ai jucat cu alții, renunți la loc, iar numele tău este șters.
forget-confirm = Șterge tot
forget-done = Tot ce ai făcut în acest browser a fost șters.

player-default = Jucătorul { $number }
player-computer = Calculatorul
player-computer-numbered = Calculatorul { $number }
role-you = Tu
role-open = Loc liber
role-stand-in = Mută calculatorul
role-reopened = Loc eliberat
role-helped = A mutat și calculatorul
presence-here = E aici
presence-away = Nu e aici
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
board-keys = Deplasează-te pe tablă cu tastele săgeți și apasă Enter ca să alegi.
cell-empty = { $cell }, liber
cell-selected = { $cell }, câmp selectat
cell-reachable = { $cell }, mutare posibilă
cell-hinted = { $cell }, indiciu
clock-left = Timp rămas
clock-low = Au rămas mai puțin de zece secunde.
clock-none = Fără ceas
clock-custom = Alt ritm de joc
clock-help = Ritm de joc: minute + secunde adăugate la fiecare mutare
clock-of = Ritm { $clock }

status-your-move = { $name }: e rândul tău.
status-their-move = Așteptăm să mute { $name }.
status-thinking = { $name } se gândește…
status-open-seat = Așteptăm să intre un prieten.
status-watching = Urmărești jocul.
status-selected = Ai selectat { $cell }.
status-wins = { $name } câștigă!
status-draw = Remiză.
status-resigned = { $name } a cedat.
status-out-of-time = Timpul a expirat.
status-flagged = { $name } a depășit timpul.
status-timed-out = { $name } a depășit timpul, iar calculatorul joacă mai departe.
status-agreed = Jucătorii au convenit remiza.
status-absent = { $name } nu a făcut prima mutare la timp.
status-stopped = Jocul a fost anulat.
status-final-score = Scor final: { $count }.
status-play-on = Ceilalți pot juca mai departe pentru locurile următoare.
status-paused = Jocul este în pauză.
status-start = Apasă pe tablă ca să începi.
status-again = Apasă pe „{ action-again }” pentru încă un joc.
status-next = A început un joc nou. Apasă pe „{ action-next }” ca să ajungi la el.
status-next-early = A început un joc nou. Apasă pe „{ action-next }” ca să ajungi la el.
status-joined = { $name } a intrat în joc.
status-reopened = Locul pe care îl ocupa { $name } este din nou liber.
status-handed-over = { $name } nu mai joacă; îi ține locul calculatorul.
status-returned = { $name } a revenit.
status-undone = Jocul a revenit la o mutare anterioară.
status-declined = { $name } a refuzat.
status-withdrawn = { $name } și-a retras cererea.
status-slow = Serverul răspunde greu. Mutarea ta este pe drum…
status-offline = Nu există conexiune. Încercăm din nou…
status-stop-refresh = Oprește reîncărcarea paginii
status-refresh = Reîncarcă pagina
title-your-move = E rândul tău · { $game }
title-invited = Hai să jucăm { $game }
title-invited-by = { $name } te invită să joci { $game }

ask-undo =
    { PLURAL($count) ->
        [one] { $name } cere să se anuleze { $count } mutare.
        [few] { $name } cere să se anuleze { $count } mutări.
       *[other] { $name } cere să se anuleze { $count } de mutări.
    }
ask-play-on = { $name } cere să continuați jocul.
ask-draw = { $name } propune remiză.
ask-next = { $name } propune un joc nou: { $game }
ask-waiting = Așteptăm răspuns de la: { $names }

say-title = Spune ceva
say-good-game = Mersi de joc
say-your-turn = E rândul tău
say-well-played = Bine jucat
say-oops = Hopa
say-said = { $name } spune: { $phrase }
say-too-often = Așteaptă câteva secunde înainte să spui altceva.

hint-move = Încearcă { $move }.
hint-unranks = Cu un indiciu, acest joc nu mai contează pentru clasament.
hint-anyway = Vreau totuși un indiciu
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
action-again = Încă o dată
action-next = Jocul următor
action-undo = Anulează
action-hint = Indiciu
action-draw = Propune remiză
action-pause = Pauză
action-resume = Continuă
action-review = Bilanț
action-full-size = Deschide la mărime normală
action-type = Scrie o mutare
action-play = Mută
action-resign = Cedează
action-resign-confirm = Da, cedez
action-leave = Ieși din joc
action-leave-confirm = Să joace calculatorul în locul meu
action-agree = Acceptă
action-decline = Refuză
action-withdraw = Retrage cererea
action-join = Intră
action-return = Reia-ți locul
action-save = Salvează
action-copy = Copiază
action-copied = Copiat
action-share = Distribuie
offer-join = Te așteaptă un loc.
offer-join-next = Te așteaptă un loc în jocul următor.
offer-return = Calculatorul joacă în locul tău.
offer-away = { $name } lipsește de cinci minute.
offer-reopen = Eliberează locul
offer-hand-over = Dă locul calculatorului
level-up = Câștigi întruna. Treci la nivelul „{ $level }”?
level-down = Vrei un joc mai ușor, la nivelul „{ $level }”?
level-try = Încearcă

panel-who = Cine joacă
who-computer = Calculatorul
who-friend = Prieten prin link
who-here = Pe acest dispozitiv
who-level = Nivelul calculatorului
remove-title = Scoate de la masă: { $name }
remove-confirm = Scoate
prefer-sound = Sunet
prefer-numbers = Numerele mutărilor
prefer-confirming = Două atingeri pe telefon
prefer-muted = Ascunde mesajele
wish-me = Eu
wish-beginner = Începător
wish-easy = Ușor
wish-medium = Mediu
wish-hard = Greu
wish-friend = Prieten
panel-presets = Tip de joc
seat-number = Jucătorul { $number }
name-label = Numele tău (opțional)
name-title = Nume
setup-position = Poziția inițială (opțional)
setup-start = Începe
invite-title = Trimite acest link unui prieten
invite-link = Link către această masă
invite-qr = Codul QR al linkului
invite-code = Sau apasă pe „{ home-find }” pe pagina principală și scrie:
invite-loopback = Acest link funcționează doar pe acest calculator. Ca să deschizi Parlour pentru rețeaua locală, pornește-l cu { $command }
invite-local = Acest link funcționează doar în această rețea.
share-title = Distribuie și salvează
share-watch = Oricine are acest link poate urmări jocul
share-watch-or-join = Oricine are acest link poate urmări jocul sau ocupa locul liber
share-steps = Parcurge mutările
share-record = Descarcă fișa partidei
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
rank-name = Semnează-ți scorul
challenge-target = Scor de depășit: { $count }
challenge-won = Ai depășit scorul de { $count }!
challenge-lost = Scorul de depășit era { $count }.
challenge-link = Provoacă un prieten: „Depășește-mi scorul pe această tablă”
daily-streak =
    { PLURAL($count) ->
        [one] { $count } zi la rând
        [few] { $count } zile la rând
       *[other] { $count } de zile la rând
    }
daily-next = Următoarea tablă peste
daily-share = Distribuie rezultatul. Nu dezvăluie nimic despre tablă.
daily-result =
    { PLURAL($count) ->
        [one] { $game }, { $day }: { $count } punct
        [few] { $game }, { $day }: { $count } puncte
       *[other] { $game }, { $day }: { $count } de puncte
    }
scores-title = Clasament
scores-place = Loc
scores-name = Nume
scores-score = Scor
scores-date = Data
scores-nameless = Anonim
scores-empty = Încă nu există scoruri. Al tău poate fi primul.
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
replay-leave-line = Înapoi la mutările partidei
review-working = Pregătim bilanțul partidei. Pagina se va reîncărca singură.
review-mistakes = Momente decisive
review-move = Mutarea { $number }: { $move }
review-threw-win = Aici { $name } a ratat victoria. Mutarea { $move } câștiga.
review-threw-draw = După această mutare, { $name } poate forța victoria. Cu { $move } se păstra remiza.
review-missed-win = { $name } putea forța victoria aici, începând cu { $move }.
review-missed-defence = După această mutare, { $name } poate forța victoria. Mutarea { $move } era mai bună: după ea nu s-a găsit nicio înfrângere forțată.
review-missed-points = Mutarea { $move } ar fi adus mult mai multe puncte.
review-turning-point = Partida s-a decis la mutarea { $number }: { $move }
review-try-again = Încearcă din nou
review-show-win = Arată victoria forțată
review-queued = Bilanțul partidei tale își așteaptă rândul.
review-chances = Cine a stat mai bine, în procente
analysis-title = Analizează
analysis-best = Cele mai bune mutări
analysis-wins = { $name } poate forța victoria.
analysis-better = { $name } stă mai bine, cu șanse de aproximativ { $count }%.
analysis-level = Poziția este aproximativ egală.
analysis-in-play = Analiza este oprită cât timp aici joacă persoane de pe alte dispozitive.
analysis-not-here = Acest joc nu poate fi analizat.

import-title = Importă o partidă
import-help = Lipește fișa unei partide sau alege un fișier, ca să revezi partida ori să o continui.
import-limit = Limita este de { $count } KB.
import-text = Fișa partidei
import-file = Sau un fișier
import-go = Deschide partida
record-empty = Fișa este goală. Lipește una sau alege un fișier.
record-line = Linia { $line }: { $reason }
record-no-game = Fișa nu spune despre ce joc este vorba. Are nevoie de o linie precum „game: tic-tac-toe”.
record-unknown-game = Aici nu există jocul „{ $text }”.
record-foreign-key = „{ $text }” nu este o cheie din fișa acestui joc.
record-repeated-key = „{ $text }” apare de două ori.
record-not-a-field = „{ $text }” nu are forma „cheie: valoare”.
record-bad-ending = „{ $text }” nu este un final de joc. Scrie, de exemplu, „resigned 2”, „time 1” sau „agreed”.
record-not-text = Acesta nu este un fișier text. Poate este o imagine sau un document.
record-left-out = Ultima mutare din fișă, { $move }, a fost omisă. { $reason }
record-as-moves = Descarcă lista de mutări
record-bad-format = Acest joc nu are fișă în formatul „{ $text }”.
position-character = O poziție conține puncte, bare oblice și cifrele pieselor acestui joc, dar nu „{ $text }”.
position-seat = O poziție se încheie cu un spațiu și numărul unui jucător care poate muta.
position-rows = Poziția are un număr greșit de rânduri. Trebuie să aibă { $count }.
position-row-length = Rândul { $row } al poziției are un număr greșit de câmpuri. Trebuie să aibă { $count }.
position-pieces = Jucătorul { $seat } are un număr greșit de piese în această poziție. Trebuie să aibă { $count }.
position-decided = În această poziție, jocul este deja decis.

refused-not-your-piece = Aceasta nu este piesa ta.
refused-no-piece = Acolo nu este nicio piesă. Alege mai întâi una de-a ta.
refused-no-such-cell = Pe această tablă nu există câmpul „{ $text }”.
refused-not-a-move = „{ $text }” nu este o mutare. Scrie un câmp, ca b2, sau două, ca b3-a2.
refused-needs-two-cells = În acest joc, o mutare are două câmpuri, de exemplu b3-a2.
refused-no-input = Alege un câmp sau scrie o mutare.
refused-stale = Poziția s-a schimbat între timp, așa că mutarea nu a fost luată în seamă.
refused-over = Jocul s-a încheiat.
refused-not-over = Jocul nu s-a încheiat încă.
refused-not-your-turn = Nu e rândul tău.
refused-watching = Nu ai un loc la această masă.
refused-join = Apasă pe „{ action-join }” ca să ocupi locul liber.
refused-paused = Tabla este ascunsă cât timp jocul este în pauză.
refused-no-undo = În acest joc, mutările nu pot fi anulate.
refused-no-pause = Acest joc nu poate fi pus pe pauză.
refused-no-draw = Remiza poate fi convenită doar între două persoane.
refused-no-opponent = Nimeni nu a ocupat încă celălalt loc.
refused-no-game = Alege un joc.
refused-answer-first = Răspunde mai întâi la cererea în așteptare.
refused-moved-on = Ceilalți au trecut la jocul următor.
refused-room-name = Într-o cameră, păstrezi numele cu care ai intrat.
refused-tournament = Nu se poate face asta într-o partidă de turneu.
refused-timed-out = Acest jucător a depășit timpul, așa că locul îi rămâne calculatorului.
refused-too-few-seats = Acel joc nu are destule locuri pentru toți cei de aici.
refused-bad-clock = „{ $text }” nu este un ritm de joc. Scrie minutele, de la 0.05 la 180, și secundele adăugate, de la 0 la 180, ca în 5+3.
refused-solo-clock = Ceasul se poate folosi doar într-un joc cu cel puțin doi jucători.
refused-nothing-to-undo = Nu ai nicio mutare de anulat.
refused-no-request = Nu există nicio cerere la care să răspunzi.
refused-hint = Nu primești indicii când joci cu persoane de pe alte dispozitive.
refused-full = Toate locurile sunt ocupate, dar poți urmări jocul.
refused-seat-taken = Locul este ocupat de altcineva.
refused-host-only = Doar cine a deschis masa poate schimba asta.
refused-not-away = Acest jucător lipsește de mai puțin de cinci minute.
refused-solo = Acest joc este pentru un singur jucător.
refused-bad-seat = „{ $text }” nu poate ocupa un loc. Alege me, friend, beginner, easy, medium sau hard.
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
error-no-table = Nu există nicio masă sau cameră cu acest cod. Verifică dacă l-ai scris corect; se poate și să fi fost ștearsă.
error-method = Această adresă nu acceptă cereri de acest tip.
error-origin = Cererea a venit de pe alt site, așa că a fost refuzată.
error-too-large = Conținutul este prea mare. Limita este de { $count } KB.
error-unreadable = Cererea nu a ajuns întreagă. Încearcă din nou.
error-not-a-form = Cererea trebuie trimisă ca formular.
error-rate = Prea multe jocuri noi din rețeaua ta. Așteaptă puțin și încearcă din nou.
error-rooms = Prea multe camere noi din rețeaua ta. Încearcă din nou mai târziu.
error-guesses = Prea multe încercări greșite. Așteaptă un minut.
error-no-room = Nu există nicio cameră cu acest cod. Verifică dacă l-ai scris corect; se poate și să fi fost ștearsă.
error-busy = Serverul este supraîncărcat. Încearcă din nou peste câteva clipe.
error-store = Serverul nu își poate accesa sau salva datele acum. Jocurile tale sunt în siguranță. Încearcă din nou peste câteva clipe.
error-damaged = Această masă sau cameră este deteriorată și nu poate fi deschisă. Celelalte nu sunt afectate.
error-internal = Ceva nu a mers bine pe server.

enter-title = Parolă
enter-needed = Acest site este privat. Scrie parola pe care ai primit-o.
enter-wrong = Parola nu este corectă. Încearcă din nou.
enter-go = Intră
