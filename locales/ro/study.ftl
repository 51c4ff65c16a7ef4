study-title = Tablă de analiză
replay-in-line = Variantă care nu s-a jucat, mutarea { $number } din { $total }.
replay-try = { $name } este la mutare. Încearcă o mutare pe tablă.
replay-to-position = Înapoi la poziție
refused-branch-in-play = Analiza și „{ replay-branch }” sunt oprite până se încheie acest joc.
review-no-mistake = Bilanțul nu a găsit nicio greșeală mare.
review-slim-from-start = Partida era ca și pierdută de la început: { $name } nu a avut niciodată șanse mai mari de aproximativ { $count }%.
review-allowed-win-in =
    { PLURAL($count) ->
        [one] Acum { $name } poate forța victoria într-o mutare. Mai bine era { $move }.
        [few] Acum { $name } poate forța victoria în { $count } mutări. Mai bine era { $move }.
       *[other] Acum { $name } poate forța victoria în { $count } de mutări. Mai bine era { $move }.
    }
analysis-coming = Căutăm cele mai bune mutări…
analysis-chance = { $count }%

side-white = Albul
side-black = Negrul
side-red = Roșul
side-yellow = Galbenul
side-blue = Albastrul
side-green = Verdele
side-purple = Movul
side-x = X
side-o = 0
side-undecided = Jucătorul

position-set-up = Așază o poziție
position-change = Schimbă poziția
position-help = Alege o piesă și atinge locul unde o pui. A doua atingere o scoate.
position-not-yet = Așa nu se poate juca încă.
position-piece = Piesa pe care o pui cu o atingere
position-help-hand = Atinge o piesă, apoi locul unde o muți. Sau alege o piesă de adăugat.
position-move = Mută piese
position-erase = Scoate piese
position-to-move = Cine este la mutare
position-empty = Tablă goală
position-usual = Poziția inițială
position-as-text = Poziția ca text
position-given = Jocul începe din poziția așezată.
position-side = Cu ce joci
position-show = Arată pe proiector
position-follows = Cât timp opțiunea este pornită, proiectorul urmărește această tablă.
position-tournament = Turneu de aici
position-shown = Proiectorul arată o poziție.
position-projector = Deschide pagina proiectorului
position-hide = Nu o mai arăta
position-every-game = Fiecare partidă începe din poziția pe care ai așezat-o.
position-not-here = În acest joc tabla este generată la întâmplare, așa că nu se poate așeza o poziție.
position-whose-move = { $name } este la mutare.
