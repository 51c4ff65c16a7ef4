address-title = Hai la joc
address-help = Scanează codul sau scrie această adresă în browser:
address-same-network = Toate dispozitivele trebuie să fie în aceeași rețea, de exemplu pe același Wi-Fi.
address-no-network = Acest calculator nu este în nicio rețea, așa că nu poate intra niciun alt dispozitiv. Conectează-l și reîncarcă pagina.
address-changed = Adresa s-a schimbat. Linkurile și codurile QR cu { $address } nu mai funcționează. Ca să revii într-o cameră, scrie codul ei la noua adresă.

about-title = Despre acest site
about-stores = Ce păstrează acest site
about-cookies = Nu există conturi. Cookie-urile din browserul tău conțin un număr aleatoriu după care te recunoaște site-ul, precum și numele, limba și preferințele tale.
about-stored = Site-ul păstrează numele pe care le scrii, mutările tale și când le-ai făcut, scorurile, camerele și problemele rezolvate, precum și când ai fost ultima oară aici.
about-seen = Clasamentul scorurilor este public. Oricine are linkul unei mese sau al unei camere poate vedea numele și jocurile de acolo. Administratorul site-ului le poate vedea și șterge pe toate.
about-no-tracking = Nu există reclame și nici instrumente de urmărire. Adresa ta de rețea este folosită pentru a limita abuzurile și nu se păstrează împreună cu jocurile tale.
about-alerts = Dacă pornești notificările, site-ul reține unde să le trimită, iar ele trec criptate prin serviciul producătorului browserului tău.
about-kept = Jocurile și camerele se păstrează până le șterge cineva.
about-kept-days =
    { PLURAL($count) ->
        [one] Jocurile și camerele se șterg după o zi fără nicio schimbare.
        [few] Jocurile și camerele se șterg după { $count } zile fără nicio schimbare.
       *[other] Jocurile și camerele se șterg după { $count } de zile fără nicio schimbare.
    }
about-deleting = Îți poți șterge jocurile și numele din pagina „{ role-you }”. Ele rămân însă în copiile de rezervă făcute înainte.
about-backups =
    { PLURAL($count) ->
        [one] În fiecare zi în care site-ul funcționează se face o copie de rezervă și se păstrează doar ultima.
        [few] În fiecare zi în care site-ul funcționează se face o copie de rezervă și se păstrează ultimele { $count }.
       *[other] În fiecare zi în care site-ul funcționează se face o copie de rezervă și se păstrează ultimele { $count }.
    }

owner-title = Administrare
owner-only = Această pagină este pentru administratorul site-ului. Ca să o deschizi, dă dublu clic pe fișierul „Start Parlour” sau rulează „parlour owner-link”.
owner-link-ended = Acest link către pagina de administrare nu mai funcționează. Pentru unul nou, dă dublu clic pe fișierul „Start Parlour” sau rulează „parlour owner-link”.
owner-overview = Rezumat
owner-address = Adresa site-ului
owner-show-address = Arată adresa
owner-show-help = Pagina aceea are un cod QR mare și poate fi arătată fără grijă pe proiector.
owner-unreachable = Nu se deschide pe alte dispozitive?
owner-unreachable-help = Permite accesul pentru Parlour în firewallul acestui calculator. Unele rețele pentru oaspeți izolează dispozitivele între ele; hotspotul unui telefon nu le izolează.
owner-network = Sau folosește altă rețea a acestui calculator
owner-network-virtual = virtuală
owner-network-gone = Acest calculator nu este acum în acea rețea.
owner-browsers = Jucători în ultimele cinci minute: { $count }
owner-stored = Date păstrate
owner-size = Mărime
owner-version = Versiune
owner-kilobytes = { $count } KB
owner-megabytes = { $count } MB
owner-backups = Copii de rezervă
owner-backup-last = Ultima copie de rezervă: { $time } ({ $size })
owner-backup-none = Încă nu s-a făcut nicio copie de rezervă.
owner-backup-folder =
    { PLURAL($count) ->
        [one] Se face câte una pe zi, iar ultima se păstrează în { $folder }
        [few] Se face câte una pe zi, iar ultimele { $count } se păstrează în { $folder }
       *[other] Se face câte una pe zi, iar ultimele { $count } se păstrează în { $folder }
    }
owner-backup-off = Nu se fac copii de rezervă zilnice. Ca să le ai, pornește Parlour cu { $flag } și un folder.
owner-backup-postgres = Datele acestui site sunt în PostgreSQL. Fă-le copii de rezervă cu pg_dump.
owner-backup-failed = Copia de rezervă din { $time } nu a reușit. Verifică dacă se poate scrie în folderul ei și dacă mai este loc pe disc. Mesajul sistemului: { $reason }
owner-backup-again = Încearcă din nou acum
owner-download = Descarcă o copie de rezervă
owner-download-help = Conține toate numele și jocurile și dă acces la toate camerele, așa că păstreaz-o la loc sigur.
owner-sign-out = Deconectează-te de la această pagină
owner-sign-out-help = Până te deconectezi, oricine folosește acest browser poate deschide această pagină.

owner-find-room = Numele, codul sau linkul unei camere
owner-find-table = Numele unui jucător ori codul sau linkul unei mese
owner-search = Caută
owner-nothing = Nu s-a găsit nimic.
owner-none = Încă nu este nimic aici.
owner-newest = Înapoi la cele mai noi
owner-older = Mai vechi
owner-its-room = Vezi camera
owner-host-back = Redă-i gazdei accesul
owner-host-here = Devino gazdă în acest browser
owner-table-warning = Masa se șterge pentru toți cei care joacă la ea. Într-un turneu, partida nu va conta. Ștergerea nu poate fi anulată.
owner-score-delete = Șterge acest scor
owner-score-warning = Scorul este scos din clasament, iar numele de lângă el este șters. Ștergerea nu poate fi anulată.
owner-room-deleted = Camera a fost ștearsă.
owner-table-deleted = Masa a fost ștearsă.
owner-score-deleted = Scorul a fost șters.
