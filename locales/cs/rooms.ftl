rooms-title = Místnosti
rooms-help = Místnost je jeden odkaz pro celou třídu, klub nebo rodinu. Ke vstupu stačí jméno. Uvidíte v ní, kdo tu je, a můžete zasednout ke hře nebo si zahrát turnaj.
rooms-name = Název místnosti (nepovinné)
rooms-open = Založit místnost
rooms-yours = Vaše místnosti
room-untitled = Naše místnost
room-back = Zpět do místnosti

room-welcome = Pro vstup do místnosti zadejte své jméno.
room-host-joins = Tuto místnost spravujete. Pokud chcete také hrát, připojte se.
room-your-name = Vaše jméno
room-invite = Pozvěte ostatní
room-link = Odkaz na tuto místnost
room-projector = Zobrazit na projektoru
room-scan = Připojte se naskenováním QR kódu.
room-been-here = Už jste tu byli?
room-tap-name = Klepněte na své jméno.
room-new-here = Jste tu poprvé?
room-i-am-host = Jsem správce
room-host = Správce
room-not-you = Nejste to vy?
room-removed = Správce vás z této místnosti odebral.
room-another-name = Nejste to vy? Připojte se pod jiným jménem.
room-private-link = Váš soukromý odkaz. Kdo ho má, může v této místnosti vystupovat za vás, proto ho nikomu nedávejte.

room-everyone = Zobrazit všechny
room-here = Přítomno: { $number }/{ $total }
room-on-break = Má přestávku
room-has-left = Bývalý člen
room-your-game = Vaše hra je připravena
room-invited = Máte pozvánku ke hře
room-tables = Stoly
room-sit-down = Přisednout
room-watch = Sledovat
room-go = Přejít
room-to-forms = Začít hru nebo něco změnit
room-open-table = Založit stůl
room-game = Hra
room-for-anyone = Založit pro kohokoli
room-for-one = Chcete-li někoho vyzvat, klepněte na jméno v seznamu.
room-play-together = Zahrajte si spolu
room-results = Výsledky
room-beat = { $game }: { $name } – výhra, { $names } – prohra.
room-won = { $game }: vyhrává { $name }.
room-drew = { $game }: { $names } remizují.
room-played = { $game }: { $names }.
room-scored = { $game }: { $names } – skóre { $count }.
room-neither-came = { $game }: { $names } – nikdo se nedostavil.
room-rivalries = Vzájemné zápasy
room-take-break = Dát si přestávku
room-sitting-out = Máte přestávku a nové hry nedostáváte.
room-come-back = Jsem zpět
room-leave = Opustit místnost
room-leave-confirm = Odejít a vymazat moje jméno

room-restore = Vrátit této osobě přístup
room-restore-help = Otevřete tento soukromý odkaz na zařízení dané osoby. Kdo ho má, může vystupovat za ni.
room-remove = Odebrat z místnosti
room-newcomers = Noví členové
room-close = Nepřijímat nové členy
room-reopen = Znovu přijímat nové členy
room-delete = Smazat tuto místnost
room-delete-warning = Místnost se smaže všem, a to se všemi hrami a výsledky. Tento krok nelze vrátit.

room-closed = Tato místnost nové členy nepřijímá.
room-full =
    { PLURAL($count) ->
        [one] Tato místnost je plná. Může mít nejvýše { $count } člena.
        [few] Tato místnost je plná. Může mít nejvýše { $count } členy.
        [many] Tato místnost je plná. Může mít nejvýše { $count } člena.
       *[other] Tato místnost je plná. Může mít nejvýše { $count } členů.
    }
room-needs-name = Zadejte prosím jméno.
room-name-taken = Toto nebo stejně vypadající jméno tu už někdo má. Přidejte písmeno nebo číslici.
room-name-is-a-members = Toto nebo stejně vypadající jméno tu už někdo má. Pokud jste to vy, klepněte na své čtyři obrázky.
room-name-is-the-hosts = Toto nebo stejně vypadající jméno má správce. Pokud jste to vy, zvolte „{ room-i-am-host }“.
room-host-only = To může jen ten, kdo místnost spravuje.
room-members-only = Nejprve se připojte k místnosti.
room-no-such-member = Tato osoba v místnosti není.
room-no-space = Do této místnosti se už další hry nevejdou. Založte prosím novou.

tournament-title = Turnaj
tournament-format = Formát
tournament-arena = Aréna
tournament-round-robin = Každý s každým
tournament-same-board = Stejná deska pro všechny
tournament-minutes = Délka v minutách
tournament-under-way = Turnaj probíhá.
tournament-pairing = Hledáme vám další hru. Zůstaňte na této stránce.
tournament-last-games = Čeká se na konec posledních partií.
tournament-over = Turnaj skončil.
tournament-played = Partie
tournament-points = Body
tournament-tiebreak = Pom. body
tournament-tiebreak-help = Při rovnosti bodů rozhoduje číslo v závorce: součet bodů všech poražených soupeřů.
tournament-download = Stáhnout pořadí jako tabulku
tournament-finish = Ukončit turnaj hned
tournament-finish-confirm = Ukončit. Rozehrané partie se nezapočítají.
tournament-none = V této místnosti ještě žádný turnaj nebyl.
tournament-running = Turnaj ještě probíhá.
tournament-sealed = Ostatní můžete sledovat, až dokončíte svůj pokus.
tournament-bad-minutes = Délka musí být od 0.1 do 240 minut.
tournament-needs-solo = Formát „{ tournament-same-board }“ vyžaduje hru pro jednoho, například Drahokamy.
tournament-needs-two-seats = Tento formát vyžaduje hru pro dva.
