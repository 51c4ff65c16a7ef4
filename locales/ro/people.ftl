picture-sun = Soare
picture-cat = Pisică
picture-apple = Măr
picture-fish = Pește
picture-house = Casă
picture-tree = Copac
picture-boat = Barcă
picture-flower = Floare
picture-car = Mașină
pin-title = Cele patru imagini, în ordine
pin-welcome = Acestea sunt imaginile tale. Ține-le minte în această ordine și vei putea reveni de pe orice dispozitiv.
pin-tap = Atinge cele patru imagini ale tale, în ordine.
pin-progress = Imaginea { $number } din { $total }
pin-again = De la capăt
pin-forgotten = Le-ai uitat? Scanează-ți cartonașul sau întreabă gazda.
pin-as-digits = Un program se conectează cu imaginile scrise ca cifre:
pin-needed = Alege cele patru imagini.
pin-wrong =
    { PLURAL($count) ->
        [one] Nu sunt imaginile potrivite. Mai ai { $count } încercare.
        [few] Nu sunt imaginile potrivite. Mai ai { $count } încercări.
       *[other] Nu sunt imaginile potrivite. Mai ai { $count } de încercări.
    }
pin-off = După cinci încercări greșite, aceste imagini au fost dezactivate. Scanează-ți cartonașul sau cere-i gazdei altele.
pin-off-for-host = După cinci încercări greșite, imaginile au fost dezactivate.
pin-off-of = { $name }: după cinci încercări greșite, imaginile i-au fost dezactivate.
pin-none-for-host = Gazda nu are imagini și revine cu cartonașul său.
pin-too-often = În această cameră s-au încercat prea multe imagini greșite. Așteaptă un minut sau scanează-ți cartonașul.

card-yours = Cartonașul tău
card-show = Arată-mi cartonașul
card-keep = Păstrează-ți cartonașul de gazdă. Fără el, camera poate fi condusă doar din acest browser.
card-kept = L-am păstrat
card-host-help = Tipărește acest cartonaș, fotografiază-l sau salvează-i linkul. Cu el ești gazdă pe orice dispozitiv. Dacă adresa site-ului s-a schimbat, deschide camera cu codul ei, alege „{ room-i-am-host }” și scrie cheia.
card-member-help = Pe orice dispozitiv, deschide camera, apasă pe numele tău și apoi pe aceste imagini. Sau scanează acest cod.
card-key = Cheia gazdei
card-type = Cheia de pe cartonașul tău sau linkul lui
card-unknown = Aceasta nu este cheia unui cartonaș valabil în această cameră.
card-ended = Acest cartonaș nu mai este valabil. Cere-i gazdei unul nou.
card-before-leaving = Acest browser nu va mai fi gazdă. Doar cartonașul de mai jos îl poate face din nou gazdă, așa că păstrează-l mai întâi.
card-before-becoming = Ai deschis cartonașul pe numele { $name }. Dacă continui, acest browser va fi { $name } și nu va mai fi gazdă. Doar cartonașul tău de mai jos îl poate face din nou gazdă, așa că păstrează-l mai întâi.
card-stay = Rămân gazdă
card-go-ahead = Am cartonașul. Continuă
card-renew = Dă-i imagini noi
card-renew-help = Imaginile noi vin cu un cartonaș nou. Cele vechi nu mai merg, iar cine le-a folosit este deconectat.
card-print-one = Tipărește acest cartonaș
card-seen-by-others = A mai văzut cineva acest cartonaș?
card-renew-own-help = Un cartonaș nou îl anulează pe acesta și deconectează toate celelalte dispozitive care l-au folosit.
card-renew-own = Fă un cartonaș nou
cards-title = Cartonașe de tipărit
cards-help = Pe o pagină sunt opt cartonașe. Dă-i-l fiecăruia pe al său, pentru că oricine are un cartonaș poate intra cu numele de pe el.
cards-none = Încă nu a intrat nimeni, așa că nu sunt cartonașe.
cards-print = Tipărește
cards-all = Arată toate cartonașele

class-title = Adaugă lista unei clase
class-help = Scrie numele sau lipește o coloană dintr-o foaie de calcul. Fiecare primește un cartonaș. Numele care sunt deja în cameră rămân cum sunt.
class-names = Numele, câte unul pe linie
class-add = Adaugă și fă cartonașe
class-added =
    { PLURAL($count) ->
        [one] S-a adăugat { $count } nume.
        [few] S-au adăugat { $count } nume.
       *[other] S-au adăugat { $count } de nume.
    }
class-known =
    { PLURAL($count) ->
        [one] { $count } nume era deja în cameră.
        [few] { $count } nume erau deja în cameră.
       *[other] { $count } de nume erau deja în cameră.
    }
class-one-a-line = Pune fiecare nume pe linia lui, fără alte coloane.
class-twice = „{ $text }” arată la fel ca numele de pe linia { $line }. Dacă sunt două persoane, adaugă o inițială.

me-name-help = Jocurile noi vor folosi acest nume. Într-o cameră, îl păstrezi pe cel de acolo.
me-name-saved = Numele tău a fost salvat.
me-settings = Setări
me-link-help = Cu un singur link privat ești tot tu și în alt browser, cu toate jocurile, camerele, scorurile și seriile tale.
me-link-works = Linkul pe care l-ai creat pe { $day } încă funcționează. Unul nou îl anulează.
me-link-not-sign-ins = O cameră în care ai intrat cu imagini sau cu un cartonaș ți le va cere din nou.
me-link-made = Linkul tău a fost creat și încă funcționează. Este arătat o singură dată.
me-make-link = Creează un link
me-end-link = Anulează linkul
me-link-scan = Scanează acest cod cu celălalt dispozitiv sau deschide linkul acolo.
me-link-warning = Oricine are acest link poate acționa în numele tău, așa că nu îl da nimănui. Este arătat doar acum și funcționează până creezi altul.
me-link-ended = Acest link nu mai funcționează. Creează altul la „{ role-you }”, pe un dispozitiv care are jocurile tale.
me-done = Gata
me-other-devices =
    { PLURAL($count) ->
        [one] Mai este conectat { $count } dispozitiv în numele tău.
        [few] Mai sunt conectate { $count } dispozitive în numele tău.
       *[other] Mai sunt conectate { $count } de dispozitive în numele tău.
    }
me-giving-away = Dai acest dispozitiv altcuiva? Deschide „{ role-you }” pe cel pe care îl păstrezi și apasă acolo pe „{ me-sign-out-others }”.
me-own-game = Este jocul tău? Pe dispozitivul de pe care îl joci, deschide „{ role-you }” și apasă pe „{ me-make-link }”.
me-sign-out-others = Deconectează celelalte dispozitive
me-sign-out-this = Deconectează acest dispozitiv
me-last-device = Niciun alt dispozitiv nu are jocurile tale. Creează mai întâi un link și păstrează-l, altfel nu le vei mai putea deschide.
me-others-signed-out = Acum nu mai este conectat niciun alt dispozitiv, iar linkul a fost anulat.
me-this-signed-out = Acest dispozitiv este deconectat.
me-signed-out = Acest dispozitiv a fost deconectat.
me-needs-cookie = Este nevoie de cookie-ul site-ului, pe care o pagină încorporată nu îl are.
me-use = Aduci în acest browser jocurile, camerele, scorurile și seriile acestui link?
me-use-named = Folosești acest browser ca { $name }, cu jocurile, camerele, scorurile și seriile sale?
me-use-already = Acest browser are deja acele jocuri.
me-use-linked = Aici s-a mai folosit un link. Acest browser va fi deconectat de la el.
me-use-nothing-here = Acest browser nu are jocuri proprii, așa că nu se pierde nimic.
me-use-own-games =
    { PLURAL($count) ->
        [one] Acest browser are { $count } joc propriu.
        [few] Acest browser are { $count } jocuri proprii.
       *[other] Acest browser are { $count } de jocuri proprii.
    }
me-use-own-rooms =
    { PLURAL($count) ->
        [one] Acest browser este în { $count } cameră.
        [few] Acest browser este în { $count } camere.
       *[other] Acest browser este în { $count } de camere.
    }
me-use-put-aside = Toate acestea sunt puse deoparte: nu se șterg, nu se adaugă la ale tale și revin când deconectezi acest dispozitiv.
me-use-only-own = Continuă doar dacă linkul este al tău. Cine l-a creat are acces la tot ce se joacă aici.
me-use-confirm = Da, eu sunt
me-use-cancel = Nu, lasă așa

waiting-next = Mergi la următorul joc care te așteaptă
alerts-title = Notificări
alerts-switch-on = Anunță-mă când e rândul meu
alerts-switch-off = Oprește notificările
alerts-are-on = Acest dispozitiv te va anunța când e rândul tău, dacă nu te uiți deja la joc.
alerts-need-https = Notificările nu pot funcționa aici, pentru că site-ul nu este accesat prin HTTPS.
alerts-need-script = Notificările au nevoie de JavaScript.
alerts-unable = Acest browser nu poate afișa notificări. Pe iPhone sau iPad, adaugă site-ul pe ecranul principal și deschide-l de acolo.
alerts-denied = Acest browser blochează notificările de la acest site. Le poți permite din setările lui.
alerts-failed = Nu a mers. Browserul are nevoie de internet ca să ajungă la serviciul de notificări al producătorului său. Încearcă din nou.
alerts-not-offered = Acest site nu trimite notificări.
alerts-unknown-service = Acest site nu trimite notificări prin serviciul folosit de acest browser.
alerts-bad-subscription = Câmpul „{ $field }” al abonării nu poate fi citit.
alerts-one-day-left = Mai ai o zi ca să muți · { $game }
