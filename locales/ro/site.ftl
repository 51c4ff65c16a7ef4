# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Română
site-tagline = Jocuri de societate clasice
site-description = Joacă solo, contra calculatorului sau cu prietenii, printr-un link. Fără cont, fără reclame, fără aplicație.
site-games = Jocuri
site-skip = Sari la conținut
language-label = Limbă
language-current = Limbă: { $name }
two-sentences = { $first } { $second }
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
home-answer = Răspunde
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
home-all-waiting = Arată-le pe toate
home-invited = Invitația ta așteaptă un prieten.
home-today = Provocările zilei
tables-all = Toate
tables-none = Încă nu sunt jocuri aici. Un joc apare în listă de la prima mutare sau după ce intră în el un prieten.
home-find = Am un cod
home-find-label = Codul unei mese sau al unei camere
home-find-go = Deschide
forget-title = Șterge-mi jocurile și numele
forget-warning = Este vorba despre ce ai făcut în acest browser. Jocurile tale, scorurile tale din clasament și camerele în care ești gazdă se șterg definitiv. Acolo unde ai jucat cu alții, renunți la loc, iar numele tău este șters.
forget-confirm = Șterge tot
forget-done = Tot ce ai făcut în acest browser a fost șters.
forget-all-devices = Și pe celelalte dispozitive ale tale ești tot tu, așa că ștergerea le cuprinde și pe ele și le deconectează.
forget-done-but-own = Tot ce era al tău a fost șters. Acest browser are din nou jocurile pe care le avea înainte să folosească linkul tău.
forget-signed-out = Te conectaseși la o cameră. Acum te-ai deconectat, iar numele și jocurile tale rămân acolo.
forget-done-but-lent = Tot ce s-a creat în acest browser a fost șters. Jocurile și camerele pe care le-ai deschis aici cu un link privat rămân, cu numele pe care îl aveai deja acolo, pentru că aparțin browserului din care a venit linkul. Rămâne și orice joc pe care încă îl joci cu cineva. Le poți șterge de acolo.

player-default = Jucătorul { $number }
player-computer = Calculatorul
player-computer-numbered = Calculatorul { $number }
player-told-apart = Jucătorul { $number } ({ $name })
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
board-columns = Coloane
board-turn = Întoarce tabla
board-keys = Deplasează-te pe tablă cu tastele săgeți și apasă Enter ca să alegi.
column-open = Lasă să cadă pe { $cell }
column-full = { $cell }, coloană plină
cell-empty = { $cell }, liber
cell-selected = { $cell }, câmp selectat
cell-reachable = { $cell }, mutare posibilă
cell-hinted = { $cell }, indiciu
clock-left = Timp rămas
clock-low = Au rămas mai puțin de zece secunde.
clock-none = Fără ceas
clock-custom = Alt ritm de joc
clock-other = Altul
clock-help = Ritm de joc: minute + secunde adăugate la fiecare mutare
clock-of = Ritm { $clock }
clock-days-help = Sau joacă pe îndelete: zile pentru fiecare mutare
clock-days =
    { PLURAL($count) ->
        [one] { $count } zi
        [few] { $count } zile
       *[other] { $count } de zile
    }
clock-days-a-move =
    { PLURAL($count) ->
        [one] { $count } zi pentru fiecare mutare
        [few] { $count } zile pentru fiecare mutare
       *[other] { $count } de zile pentru fiecare mutare
    }
clock-left-days = { $days } z
clock-left-days-hours = { $days } z { $hours } h
clock-left-hours = { $hours } h

status-your-move = { $name }: e rândul tău.
status-their-move = Așteptăm să mute { $name }.
status-thinking = { $name } se gândește…
status-open-seat = Așteptăm să intre un prieten.
status-watching = Urmărești jocul.
status-selected = Ai selectat { $cell }.
status-targets = Poate merge la { $cells }.
status-no-targets = Nu se poate muta.
status-gauge = { $label }: { $count }.
status-wins = { $name } câștigă!
status-draw = Remiză.
status-resigned = { $name } a cedat.
status-out-of-time = Timpul a expirat.
status-flagged-draw = { $name } a depășit timpul, dar adversarul nu mai are cu ce să câștige.
status-flagged = { $name } a depășit timpul.
status-timed-out = { $name } a depășit timpul, iar calculatorul joacă mai departe.
status-recorded = Așa scrie în fișa partidei.
status-decided = Gazda a decis rezultatul acestei partide.
status-first-move = Fă prima mutare înainte să expire timpul.
status-agreed = Jucătorii au convenit remiza.
status-absent = { $name } nu a făcut prima mutare la timp.
status-stopped = Jocul a fost anulat.
status-final-score = Scor final: { $count }.
status-play-on = Ceilalți pot juca mai departe pentru locurile următoare.
status-paused = Jocul este în pauză.
status-start = Apasă pe tablă ca să începi.
status-again = Apasă pe „{ action-again }” pentru alt joc.
status-next = A început un joc nou. Apasă pe „{ action-next }” ca să ajungi la el.
status-next-early = A început un joc nou. Apasă pe „{ action-next }” ca să ajungi la el.
status-joined = { $name } a intrat în joc.
status-reopened = Locul pe care îl ocupa { $name } este din nou liber.
status-handed-over = { $name } nu mai joacă; îi ține locul calculatorul.
status-returned = { $name } a revenit.
status-undone = Jocul a revenit la o mutare anterioară.
status-declined = { $name } a refuzat.
status-withdrawn = { $name } și-a retras cererea.
status-draw-lapsed = Această mutare ți-a anulat propunerea de remiză.
status-request-lapsed = Această mutare ți-a anulat cererea.
status-unseated = Ți s-a luat locul de la această masă.
status-slow = Serverul răspunde greu. Mutarea ta este pe drum…
status-offline = Nu există conexiune. Încercăm din nou…
status-offline-clocks = Dacă a căzut serverul, timpul pierdut se pune înapoi pe ceasuri.
status-stop-refresh = Oprește reîncărcarea paginii
status-refresh = Reîncarcă pagina
status-still = Pagina nu se mai actualizează, așa că nu vei vedea ce fac ceilalți.
status-follow = Actualizeaz-o mereu
title-your-move = E rândul tău · { $game }
title-invited = Hai să jucăm { $game }
title-invited-by = { $name } te invită să joci { $game }

card-you-won = Ai câștigat!
card-own-place = Ai ieșit pe locul { $number }.
card-stand-in-won = Calculatorul a terminat jocul în locul tău, așa că victoria este a lui.
card-next-begun = Jocul următor a început.
card-par =
    { PLURAL($count) ->
        [one] Pe această tablă, calculatorul face { $count } punct.
        [few] Pe această tablă, calculatorul face { $count } puncte.
       *[other] Pe această tablă, calculatorul face { $count } de puncte.
    }
card-stars =
    { PLURAL($count) ->
        [one] { $count } stea din trei
        [few] { $count } stele din trei
       *[other] { $count } de stele din trei
    }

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
        [one] Dacă joci perfect, câștigi într-o mutare.
        [few] Dacă joci perfect, câștigi în { $count } mutări.
       *[other] Dacă joci perfect, câștigi în { $count } de mutări.
    }
hint-win-by =
    { PLURAL($count) ->
        [one] Dacă joci perfect, câștigi cu { $count } disc în plus.
        [few] Dacă joci perfect, câștigi cu { $count } discuri în plus.
       *[other] Dacă joci perfect, câștigi cu { $count } de discuri în plus.
    }
hint-loss-by =
    { PLURAL($count) ->
        [one] Dacă adversarul joacă perfect, pierzi la o diferență de { $count } disc.
        [few] Dacă adversarul joacă perfect, pierzi la o diferență de { $count } discuri.
       *[other] Dacă adversarul joacă perfect, pierzi la o diferență de { $count } de discuri.
    }
hint-draw = La un joc perfect, iese remiză.
hint-loss =
    { PLURAL($count) ->
        [one] Dacă adversarul joacă perfect, pierzi într-o mutare.
        [few] Dacă adversarul joacă perfect, pierzi în { $count } mutări.
       *[other] Dacă adversarul joacă perfect, pierzi în { $count } de mutări.
    }

action-new = Joc nou
action-again = Încă o dată
action-next = Jocul următor
action-undo = Anulează
action-more = Mai mult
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
offer-waiting = Poți să aștepți până mută { $name } sau să continui fără acest jucător.
offer-slow = { $name } se gândește de cinci minute.
offer-moved = Invitația s-a mutat la alt joc. Apasă pe „{ action-join }” ca să îl vezi.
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
who-mixed = Mixt
who-starts = Cine începe
who-starts-other = Adversarul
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
setup-propose = Propune acest joc
setup-instead = Jucăm asta în loc de { $game }, cu linkul pe care l-am trimis deja
setup-rare = Mai multe opțiuni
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
rank-hinted = S-a cerut un indiciu, așa că acest joc nu contează pentru clasament.
rank-given = Acest joc nu contează pentru clasament, pentru că tabla a fost aleasă, nu generată la întâmplare.
rank-past-day = Aceasta este tabla unei zile trecute, așa că nu contează pentru clasament.
rank-too-late = Ziua acestei table s-a încheiat, așa că nu mai contează pentru clasament.
rank-in-room = Jocurile dintr-o cameră nu contează pentru clasament.
rank-not-own-page = Acest joc nu contează pentru clasament. Contează doar o primă încercare începută chiar pe pagina acestui site.
rank-struck-out = Administratorul site-ului a scos acest joc din clasament.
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
daily-new-day = De când ai deschis pagina a început o nouă zi, așa că tabla a fost reîncărcată.
daily-under-way = Ai început tabla zilei la altă masă. Termin-o mai întâi acolo.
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
review-lost-ground = { $name } pierde teren: șansele îi scad de la aproximativ { $from }% la { $to }%. Mutarea { $move } era mai bună.
review-hastened = Acum { $name } poate câștiga imediat. Cu { $move } se rezista mai mult.
review-lost-from-start = Împotriva unui joc perfect, partida era pierdută de la început. Nicio mutare nu este de vină.
coach-win-in =
    { PLURAL($count) ->
        [one] { $name } poate câștiga într-o mutare.
        [few] { $name } poate câștiga în { $count } mutări.
       *[other] { $name } poate câștiga în { $count } de mutări.
    }
coach-win-by =
    { PLURAL($count) ->
        [one] { $name } poate câștiga cu { $count } disc în plus.
        [few] { $name } poate câștiga cu { $count } discuri în plus.
       *[other] { $name } poate câștiga cu { $count } de discuri în plus.
    }
review-missed-points = Mutarea { $move } ar fi adus mult mai multe puncte.
review-turning-point = Partida s-a decis la mutarea { $number }: { $move }
review-try-again = Mai încearcă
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
import-game = Jocul, dacă nu apare în fișă
import-any-game = Detectează automat
import-number = A câta partidă, dacă fișierul are mai multe
import-text = Fișa partidei
import-file = Sau un fișier
import-go = Deschide partida
record-empty = Fișa este goală. Lipește una sau alege un fișier.
record-line = Linia { $line }: { $reason }
record-no-moves = Fișa nu conține nicio mutare de { $game }.
record-no-game = Fișa nu spune despre ce joc este vorba. Are nevoie de o linie precum „game: tic-tac-toe”.
record-unknown-format = Fișa are un format care nu poate fi citit aici.
record-known-formats = Se pot citi fișele descărcate de pe acest site, listele de mutări și aceste fișiere: { $endings }
record-unknown-game = Aici nu există jocul „{ $text }”.
record-foreign-key = „{ $text }” nu este o cheie din fișa acestui joc.
record-repeated-key = „{ $text }” apare de două ori.
record-not-a-field = „{ $text }” nu are forma „cheie: valoare”.
record-bad-ending = „{ $text }” nu este un final de joc. Scrie, de exemplu, „resigned 2”, „time 1” sau „agreed”.
record-not-text = Acesta nu este un fișier text. Poate este o imagine, un document sau un fișier în formatul altui program.
record-one-of = Aceasta este partida { $number } din cele { $count } din fișier.
record-others-below = Celelalte sunt în lista de mai jos.
record-others-by-number = Pentru alta, importă din nou fișierul și scrie numărul ei.
record-others = Partidele din fișier
record-file-gone = Fișierul nu mai este aici. Alege-l din nou.
record-cut-at-pass = Fișa a fost tăiată acolo unde cineva a zis prima oară pas, pentru că aici nu se poate zice pas. Rezultatul a fost omis.
record-guessed = Fișa nu spune după ce reguli s-a jucat. Se potrivesc acestea: { $rule }.
record-without-comments = Comentariile și notele de timp au fost omise.
record-without-variations = Variantele au fost omise.
record-without-both = Comentariile, notele de timp și variantele au fost omise.
record-without-occasion = Competiția, locul și data au fost omise.
record-without-name = Un nume nu a putut fi citit și a fost omis. Ca să îl păstrezi, salvează fișierul în UTF-8.
record-left-out = Ultima mutare din fișă, { $move }, a fost omisă. { $reason }
record-cannot-hold = Acest format nu poate păstra un joc care începe dintr-o poziție dată.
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
refused-stale = Poziția s-a schimbat între timp, așa că ultima ta acțiune nu a fost luată în seamă.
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
refused-bad-days = „{ $text }” nu este un ritm de joc. Scrie zilele pentru fiecare mutare, de la 1 la 14, ca în 3d.
refused-solo-clock = Ceasul se poate folosi doar într-un joc cu cel puțin doi jucători.
refused-nothing-to-undo = Nu ai nicio mutare de anulat.
refused-no-request = Nu există nicio cerere la care să răspunzi.
refused-hint = Nu primești indicii când joci cu persoane de pe alte dispozitive.
refused-full = Toate locurile sunt ocupate, dar poți urmări jocul.
refused-seat-taken = Locul este ocupat de altcineva.
refused-host-only = Doar cine a deschis masa poate schimba asta.
refused-has-time = Acest jucător mai are timp să mute.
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
error-no-table = Nu există nicio masă sau cameră cu acest cod. Poate a fost ștearsă sau poate codul este scris greșit.
error-method = Această adresă nu acceptă cereri de acest tip.
error-origin = Cererea a venit de pe alt site, așa că a fost refuzată.
error-too-large = Conținutul este prea mare. Limita este de { $count } KB.
error-unreadable = Cererea nu a ajuns întreagă. Încearcă din nou.
error-not-a-form = Cererea trebuie trimisă ca formular.
error-rate = Prea multe jocuri noi din rețeaua ta. Așteaptă puțin și încearcă din nou.
error-rooms = Prea multe camere noi din rețeaua ta. Încearcă din nou mai târziu.
error-room-crowd = Această cameră are deja numărul maxim de membri din rețeaua ta.
error-room-wear = Azi au fost prea multe intrări, pauze sau jocuri noi din rețeaua ta în această cameră. Încearcă din nou mai târziu.
error-studies = Prea multe analize sau bilanțuri cerute de tine ori din rețeaua ta își așteaptă rândul. Încearcă din nou peste câteva clipe.
error-guesses = Prea multe încercări greșite. Așteaptă un minut.
error-no-room = Nu există nicio cameră cu acest cod. Poate a fost ștearsă sau poate codul este scris greșit.
error-busy = Serverul este supraîncărcat. Încearcă din nou peste câteva clipe.
error-store = Serverul nu își poate accesa sau salva datele acum. Jocurile tale sunt în siguranță. Încearcă din nou peste câteva clipe.
error-damaged = Această masă sau cameră este deteriorată și nu poate fi deschisă. Celelalte nu sunt afectate.
error-internal = Ceva nu a mers bine pe server.

enter-title = Parolă
enter-needed = Acest site este privat. Scrie parola pe care ai primit-o.
enter-wrong = Parola nu este corectă. Încearcă din nou.
enter-go = Intră
