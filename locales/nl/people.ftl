picture-sun = Zon
picture-cat = Kat
picture-apple = Appel
picture-fish = Vis
picture-house = Huis
picture-tree = Boom
picture-boat = Boot
picture-flower = Bloem
picture-car = Auto
pin-title = De vier plaatjes, op volgorde
pin-welcome = Dit zijn jouw plaatjes. Onthoud ze in deze volgorde, dan kun je op elk apparaat terugkomen.
pin-tap = Tik op je vier plaatjes, in de goede volgorde.
pin-progress = Plaatje { $number } van { $total }
pin-again = Opnieuw
pin-forgotten = Vergeten? Scan je pasje, of vraag het de beheerder.
pin-as-digits = Een programma meldt zich aan met de plaatjes als cijfers:
pin-needed = Geef de vier plaatjes op.
pin-wrong = Dat zijn niet de goede plaatjes. Je mag het nog { $count } keer proberen.
pin-off = Deze plaatjes zijn vijf keer fout ingevoerd en zijn geblokkeerd. Scan je pasje, of vraag de beheerder om nieuwe.
pin-off-for-host = De plaatjes zijn vijf keer fout ingevoerd en zijn geblokkeerd.
pin-off-of = De plaatjes van { $name } zijn vijf keer fout ingevoerd en zijn geblokkeerd.
pin-none-for-host = De beheerder heeft geen plaatjes en komt terug met het eigen pasje.
pin-too-often = In deze kamer zijn te vaak foute plaatjes ingevoerd. Wacht een minuutje, of scan je pasje.

card-yours = Jouw pasje
card-show = Mijn pasje tonen
card-keep = Bewaar je beheerderspasje. Zonder dat pasje kun je de kamer alleen in deze browser beheren.
card-kept = Ik heb het bewaard
card-host-help = Druk dit pasje af, maak er een foto van of bewaar de link. Je wordt er op elk apparaat beheerder mee. Is het adres van de site veranderd, open de kamer dan met de code, kies ‘{ room-i-am-host }’ en typ de sleutel.
card-member-help = Open de kamer op een apparaat naar keuze, tik op je naam en dan op deze plaatjes. Of scan deze code.
card-key = Sleutel van de beheerder
card-type = De sleutel op je pasje, of de link ervan
card-unknown = Die sleutel hoort niet bij een pasje dat in deze kamer werkt.
card-ended = Dat pasje werkt niet meer. Vraag de beheerder om een nieuw.
card-before-leaving = In deze browser ben je hierna geen beheerder meer. Dat word je alleen weer met het pasje hieronder, dus bewaar dat eerst.
card-before-becoming = Je hebt het pasje van { $name } geopend. Als je doorgaat, is deze browser aangemeld als { $name } en niet meer als beheerder. Beheerder word je alleen weer met je eigen pasje hieronder, dus bewaar dat eerst.
card-stay = Beheerder blijven
card-go-ahead = Ik heb mijn pasje. Doorgaan
card-renew = Nieuwe plaatjes geven
card-renew-help = Bij nieuwe plaatjes hoort een nieuw pasje. De oude werken dan niet meer, en wie ze gebruikte wordt afgemeld.
card-print-one = Dit pasje afdrukken
card-seen-by-others = Heeft iemand anders dit pasje gezien?
card-renew-own-help = Een nieuw pasje maakt dit pasje ongeldig en meldt alle andere apparaten af waarop het is gebruikt.
card-renew-own = Nieuw pasje maken
cards-title = Pasjes om af te drukken
cards-help = Er gaan acht pasjes op een pagina. Geef iedereen alleen het eigen pasje, want wie een pasje heeft, komt binnen onder de naam die erop staat.
cards-none = Er doet nog niemand mee, dus er zijn geen pasjes.
cards-print = Afdrukken
cards-all = Alle pasjes tonen

class-title = Klassenlijst toevoegen
class-help = Typ de namen, of plak een kolom uit een spreadsheet. Iedereen krijgt een pasje. Namen die al in de kamer staan, blijven zoals ze zijn.
class-names = Namen, één per regel
class-add = Toevoegen en pasjes maken
class-added =
    { PLURAL($count) ->
        [one] Er is { $count } naam toegevoegd.
       *[other] Er zijn { $count } namen toegevoegd.
    }
class-known =
    { PLURAL($count) ->
        [one] { $count } naam stond al in de kamer.
       *[other] { $count } namen stonden al in de kamer.
    }
class-one-a-line = Zet elke naam op een eigen regel, zonder andere kolommen.
class-twice = ‘{ $text }’ ziet er hetzelfde uit als de naam op regel { $line }. Zijn het twee personen, voeg dan een letter van de achternaam toe.

me-name-help = Deze naam geldt voor nieuwe partijen. In een kamer houd je de naam die je daar hebt.
me-name-saved = Je naam is opgeslagen.
me-settings = Instellingen
me-link-help = Met één privélink meld je je aan in een andere browser, met al je partijen, kamers, scores en reeksen.
me-link-works = De link die je op { $day } hebt gemaakt, werkt nog. Een nieuwe maakt hem ongeldig.
me-link-not-sign-ins = Een kamer waar je met plaatjes of een pasje binnenkwam, vraagt daar opnieuw om.
me-link-made = Je link is gemaakt en werkt nog. Je krijgt hem maar één keer te zien.
me-make-link = Link maken
me-end-link = Link intrekken
me-link-scan = Scan deze code met je andere apparaat, of open de link daar.
me-link-warning = Wie deze link heeft, kan zich als jou voordoen, dus houd hem voor jezelf. Je ziet hem alleen nu, en hij werkt tot je een nieuwe maakt.
me-link-ended = Deze link werkt niet meer. Maak een nieuwe onder ‘{ role-you }’, op een apparaat waar je partijen op staan.
me-done = Klaar
me-other-devices =
    { PLURAL($count) ->
        [one] Je bent op { $count } ander apparaat aangemeld.
       *[other] Je bent op { $count } andere apparaten aangemeld.
    }
me-giving-away = Geef je dit apparaat weg? Open ‘{ role-you }’ op het apparaat dat je houdt, en druk daar op ‘{ me-sign-out-others }’.
me-own-game = Is dit je eigen partij? Open ‘{ role-you }’ op het apparaat waarop je die speelt, en druk op ‘{ me-make-link }’.
me-sign-out-others = Andere apparaten afmelden
me-sign-out-this = Dit apparaat afmelden
me-last-device = Geen enkel ander apparaat heeft je partijen. Maak eerst een link en bewaar die, anders kun je er nooit meer bij.
me-others-signed-out = Er is nu geen ander apparaat meer aangemeld, en de link is ingetrokken.
me-this-signed-out = Dit apparaat is afgemeld.
me-signed-out = Dit apparaat is afgemeld.
me-needs-cookie = Hiervoor is de cookie van de site nodig, en een ingesloten pagina heeft die niet.
me-use = De partijen, kamers, scores en reeksen van deze link naar deze browser halen?
me-use-named = Deze browser aanmelden als { $name }, met alle partijen, kamers, scores en reeksen?
me-use-already = Deze browser heeft die partijen al.
me-use-linked = Hier is al een andere link gebruikt. Deze browser wordt daarvan afgemeld.
me-use-nothing-here = Deze browser heeft geen eigen partijen, dus er gaat hier niets verloren.
me-use-own-games =
    { PLURAL($count) ->
        [one] Deze browser heeft { $count } eigen partij.
       *[other] Deze browser heeft { $count } eigen partijen.
    }
me-use-own-rooms =
    { PLURAL($count) ->
        [one] Deze browser zit in { $count } kamer.
       *[other] Deze browser zit in { $count } kamers.
    }
me-use-put-aside = Dat wordt allemaal opzijgezet: het wordt niet verwijderd en niet bij dat van jou gevoegd, en het komt terug als je dit apparaat afmeldt.
me-use-only-own = Ga alleen verder als het je eigen link is. Wie hem heeft gemaakt, kan bij alles wat hier wordt gespeeld.
me-use-confirm = Ja, dat ben ik
me-use-cancel = Nee, laat het zo

waiting-next = Naar de volgende partij die wacht
alerts-title = Meldingen
alerts-switch-on = Meld het als ik aan de beurt ben
alerts-switch-off = Meldingen uitzetten
alerts-are-on = Dit apparaat meldt het als je aan de beurt bent, behalve als je al naar de partij kijkt.
alerts-need-https = Meldingen werken hier niet, omdat deze site niet via HTTPS is geopend.
alerts-need-script = Voor meldingen is JavaScript nodig.
alerts-unable = Deze browser kan geen meldingen tonen. Zet de site op een iPhone of iPad op het beginscherm en open hem daarvandaan.
alerts-denied = Deze browser blokkeert meldingen van deze site. Je kunt ze toestaan in de instellingen van de browser.
alerts-failed = Dat is niet gelukt. De browser heeft internet nodig om de meldingsdienst van zijn maker te bereiken. Probeer het opnieuw.
alerts-not-offered = Deze site stuurt geen meldingen.
alerts-unknown-service = Deze site stuurt niets naar de meldingsdienst van deze browser.
alerts-bad-subscription = Het veld ‘{ $field }’ van het abonnement is onleesbaar.
alerts-one-day-left = Nog één dag om te zetten · { $game }
