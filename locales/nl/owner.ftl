address-title = Speel mee!
address-help = Scan de code, of typ dit adres in je browser:
address-same-network = Alle apparaten moeten op hetzelfde netwerk zitten, bijvoorbeeld op dezelfde wifi.
address-no-network = Deze computer zit niet op een netwerk, dus andere apparaten kunnen er niet bij. Maak verbinding en laad deze pagina opnieuw.
address-changed = Het adres is veranderd. Links en QR-codes met { $address } werken niet meer. Wil je terug naar een kamer, typ dan de code van die kamer op het nieuwe adres.

about-title = Over deze site
about-stores = Wat deze site opslaat
about-cookies = Er is geen account. Cookies in je browser bevatten een willekeurig getal waaraan de site je herkent, en je naam, taal en voorkeuren.
about-stored = De site bewaart de namen die je typt, je zetten met hun tijden, je scores, kamers en opgeloste puzzels, en wanneer je hier voor het laatst was.
about-seen = Topscores zijn openbaar. Iedereen met de link naar een tafel of kamer kan de namen en partijen daar zien. De eigenaar van de site kan ze allemaal zien en verwijderen.
about-no-tracking = Er is geen reclame en er zijn geen trackers. Je netwerkadres wordt gebruikt om misbruik te beperken, en wordt niet bij je partijen opgeslagen.
about-alerts = Als je meldingen aanzet, slaat de site op waar ze heen moeten. Ze gaan versleuteld via de dienst van de maker van je browser.
about-kept = Partijen en kamers blijven bewaard tot iemand ze verwijdert.
about-kept-days =
    { PLURAL($count) ->
        [one] Partijen en kamers worden verwijderd als er { $count } dag niets is veranderd.
       *[other] Partijen en kamers worden verwijderd als er { $count } dagen niets is veranderd.
    }
about-deleting = Je kunt je partijen en je naam verwijderen onder ‘{ role-you }’. In een back-up die eerder is gemaakt, staan ze dan nog wel.
about-backups =
    { PLURAL($count) ->
        [one] Elke dag dat de site draait, wordt er een back-up gemaakt. Alleen de laatste blijft bewaard.
       *[other] Elke dag dat de site draait, wordt er een back-up gemaakt. De laatste { $count } blijven bewaard.
    }

owner-title = Pagina van de eigenaar
owner-only = Deze pagina is voor de eigenaar van de site. Dubbelklik op het bestand ‘Start Parlour’ of voer ‘parlour owner-link’ uit om de pagina te openen.
owner-link-ended = Die link naar de pagina van de eigenaar werkt niet meer. Dubbelklik voor een nieuwe op het bestand ‘Start Parlour’, of voer ‘parlour owner-link’ uit.
owner-overview = Overzicht
owner-address = Het adres van de site
owner-show-address = Adres tonen
owner-show-help = Op die pagina staat een grote QR-code, en je kunt hem gerust op een groot scherm tonen.
owner-unreachable = Kunnen andere apparaten de site niet openen?
owner-unreachable-help = Sta Parlour toe in de firewall van deze computer. Sommige gastnetwerken schermen apparaten van elkaar af; de hotspot van een telefoon doet dat niet.
owner-network = Of gebruik een ander netwerk van deze computer
owner-network-virtual = virtueel
owner-network-gone = Deze computer zit nu niet op dat netwerk.
owner-browsers = Spelers in de laatste vijf minuten: { $count }
owner-stored = Wat er is opgeslagen
owner-size = Grootte
owner-version = Versie
owner-kilobytes = { $count } kB
owner-megabytes = { $count } MB
owner-backups = Back-ups
owner-backup-last = Laatste back-up: { $time } ({ $size })
owner-backup-none = Er is nog geen back-up gemaakt.
owner-backup-folder =
    { PLURAL($count) ->
        [one] Er wordt er elke dag een gemaakt, en de laatste blijft bewaard in { $folder }
       *[other] Er wordt er elke dag een gemaakt, en de laatste { $count } blijven bewaard in { $folder }
    }
owner-backup-off = Er worden geen dagelijkse back-ups gemaakt. Wil je die wel, start Parlour dan met { $flag } en een map.
owner-backup-postgres = De gegevens van deze site staan in PostgreSQL. Maak er een back-up van met pg_dump.
owner-backup-failed = De back-up van { $time } is mislukt. Controleer of er in de map geschreven mag worden en of er ruimte op de schijf is. Het systeem meldde: { $reason }
owner-backup-again = Nu opnieuw proberen
owner-download = Back-up downloaden
owner-download-help = Alle namen en partijen staan erin, en je komt er elke kamer mee in, dus bewaar hem veilig.
owner-sign-out = Afmelden bij deze pagina
owner-sign-out-help = Tot je je afmeldt, kan iedereen die deze browser gebruikt deze pagina openen.

owner-find-room = Naam, code of link van een kamer
owner-find-table = Naam van een speler, of code of link van een tafel
owner-search = Zoeken
owner-nothing = Niets gevonden.
owner-none = Hier staat nog niets.
owner-newest = Terug naar de nieuwste
owner-older = Oudere
owner-its-room = Naar de kamer
owner-host-back = De beheerder weer toegang geven
owner-host-here = Beheerder worden in deze browser
owner-table-warning = Hiermee verwijder je de tafel voor iedereen die er speelt. In een toernooi telt de partij dan niet mee. Dit kun je niet ongedaan maken.
owner-score-delete = Deze score verwijderen
owner-score-warning = Hiermee haal je de score uit de topscores en wis je de naam die erbij staat. Dit kun je niet ongedaan maken.
owner-room-deleted = De kamer is verwijderd.
owner-table-deleted = De tafel is verwijderd.
owner-score-deleted = De score is verwijderd.
