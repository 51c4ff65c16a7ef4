# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Nederlands
site-tagline = Klassieke bordspellen
site-description = Speel alleen, tegen de computer of via een link met vrienden. Zonder account, reclame of app.
site-games = Spellen
site-skip = Naar de inhoud
language-label = Taal
language-current = Taal: { $name }
two-sentences = { $first } { $second }
list-separator = {", "}
language-automatic = Taal van mijn browser

home-tables = Jouw partijen
home-waiting =
    { PLURAL($count) ->
        [one] { $count } partij wacht op jouw zet
       *[other] { $count } partijen wachten op jouw zet
    }
home-your-move = Jouw beurt
home-answer = Graag antwoord
home-in-play = Bezig
home-finished = Afgelopen
home-won = Gewonnen
home-lost = Verloren
home-drawn = Gelijkspel
home-damaged = Beschadigde tafel
home-against = Tegen { $names }
home-against-computer = Tegen de computer ({ $level })
home-among = { $names }
home-newer = Nieuwere partijen
home-moves =
    { PLURAL($count) ->
        [one] { $count } zet
       *[other] { $count } zetten
    }
home-points =
    { PLURAL($count) ->
        [one] { $count } punt
       *[other] { $count } punten
    }
home-more = Oudere partijen
home-all-waiting = Alles tonen
home-invited = Je uitnodiging wacht nog op iemand.
home-today = Uitdagingen van vandaag
tables-all = Alle
tables-none = Hier staan nog geen partijen. Een partij verschijnt na de eerste zet, of zodra er iemand meedoet.
home-find = Ik heb een code
home-find-label = De code van een tafel of kamer
home-find-go = Openen
forget-title = Mijn partijen en naam verwijderen
forget-warning = Dit geldt voor wat je in deze browser hebt gedaan. Je partijen, je topscores en de kamers die je beheert worden voorgoed verwijderd. Waar je met anderen speelde, geef je je plaats op en wordt je naam gewist.
forget-confirm = Alles verwijderen
forget-done = Alles van deze browser is verwijderd.
forget-all-devices = Op je andere apparaten ben je ook aangemeld, dus het geldt ook daar, en ze worden afgemeld.
forget-done-but-own = Alles van jou is verwijderd. Deze browser heeft de partijen terug die hij had voordat je link hier werd gebruikt.
forget-signed-out = Je was aangemeld in een kamer. Nu ben je afgemeld; je naam en je partijen blijven daar staan.
forget-done-but-lent = Alles wat in deze browser is gemaakt, is verwijderd. De partijen en kamers die je hier via een privélink hebt geopend, blijven bestaan met de naam die je daar al had, want ze horen bij de browser waar de link vandaan kwam. Ook een partij die je nog met iemand speelt, blijft bestaan. In die andere browser kun je ze verwijderen.

player-default = Speler { $number }
player-computer = Computer
player-computer-numbered = PC { $number }
player-told-apart = Speler { $number } ({ $name })
role-you = Jij
role-open = Vrije plaats
role-stand-in = Computer valt in
role-reopened = Plaats vrijgegeven
role-helped = Computer speelde mee
presence-here = Aanwezig
presence-away = Afwezig
seats-label = Spelers
seats-to-move = Aan zet
seats-wins = { $count }× winst
seats-draws = { $count }× gelijk
seats-place = { $number }e plaats

board-label = Bord
board-skip = Bord overslaan
board-columns = Kolommen
board-turn = Bord draaien
board-keys = Beweeg met de pijltjestoetsen over het bord en kies met Enter.
column-open = Laten vallen op { $cell }
column-full = { $cell }, kolom vol
cell-empty = { $cell }, leeg
cell-selected = { $cell }, geselecteerd
cell-reachable = { $cell }, bereikbaar
cell-hinted = { $cell }, aanbevolen
clock-left = Resterende tijd
clock-low = Nog minder dan tien seconden.
clock-none = Zonder klok
clock-custom = Andere bedenktijd
clock-other = Anders
clock-help = Bedenktijd: minuten + extra seconden per zet
clock-of = Bedenktijd { $clock }
clock-days-help = Of speel rustig: dagen per zet
clock-days =
    { PLURAL($count) ->
        [one] { $count } dag
       *[other] { $count } dagen
    }
clock-days-a-move =
    { PLURAL($count) ->
        [one] { $count } dag per zet
       *[other] { $count } dagen per zet
    }
clock-left-days = { $days } d
clock-left-days-hours = { $days } d { $hours } u
clock-left-hours = { $hours } u

status-your-move = { $name }: jij bent aan de beurt.
status-their-move = { $name } is aan de beurt.
status-thinking = { $name } denkt na…
status-open-seat = We wachten tot er iemand meedoet.
status-watching = Je kijkt mee.
status-selected = { $cell } is geselecteerd.
status-targets = Kan naar { $cells }.
status-no-targets = Kan nergens heen.
status-gauge = { $label }: { $count }.
status-wins = { $name } wint!
status-draw = Gelijkspel.
status-resigned = { $name } heeft opgegeven.
status-out-of-time = De tijd is om.
status-flagged-draw = { $name } heeft de tijd overschreden, maar de ander heeft niets meer om mee te winnen.
status-flagged = { $name } heeft de tijd overschreden.
status-timed-out = { $name } heeft de tijd overschreden; de computer neemt het over.
status-recorded = Zo staat het in de notatie.
status-decided = De beheerder heeft de uitslag bepaald.
status-first-move = Doe je eerste zet voordat de tijd om is.
status-agreed = De spelers zijn remise overeengekomen.
status-absent = { $name } heeft de eerste zet niet op tijd gedaan.
status-stopped = De partij is afgebroken.
status-final-score = Eindscore: { $count }.
status-play-on = De anderen kunnen doorspelen om de overige plaatsen.
status-paused = Het spel staat op pauze.
status-start = Druk op het bord om te beginnen.
status-again = Druk op ‘{ action-again }’ voor een nieuw spel.
status-next = Er is een nieuw spel begonnen. Druk op ‘{ action-next }’ om erheen te gaan.
status-next-early = Er is een nieuw spel begonnen. Druk op ‘{ action-next }’ om erheen te gaan.
status-joined = { $name } doet mee.
status-reopened = De plaats van { $name } is weer vrij.
status-handed-over = De computer speelt nu voor { $name }.
status-returned = { $name } is terug.
status-undone = De partij is teruggezet naar een eerdere zet.
status-declined = { $name } heeft het verzoek afgewezen.
status-withdrawn = { $name } heeft het verzoek ingetrokken.
status-draw-lapsed = Door die zet is je remiseaanbod vervallen.
status-request-lapsed = Door die zet is je verzoek vervallen.
status-unseated = Je bent van deze tafel gehaald.
status-slow = De server reageert traag. Je zet is onderweg…
status-offline = Geen verbinding. We proberen het opnieuw…
status-offline-clocks = Als de server plat ligt, komt deze tijd weer op de klok.
status-stop-refresh = Pagina niet meer vernieuwen
status-refresh = Pagina vernieuwen
status-still = Deze pagina staat stil, dus je ziet niet wat de anderen doen.
status-follow = Blijven vernieuwen
title-your-move = Jouw beurt · { $game }
title-invited = Speel mee: { $game }
title-invited-by = { $name } nodigt je uit voor een potje { $game }

card-you-won = Je hebt gewonnen!
card-own-place = Je bent { $number }e geworden.
card-stand-in-won = De computer heeft je partij uitgespeeld, dus de winst is voor hem.
card-next-begun = Het volgende spel is begonnen.
card-par = De computer haalt op dit bord { $count } punten.
card-stars = { $count } van de drie sterren

ask-undo =
    { PLURAL($count) ->
        [one] { $name } wil { $count } zet terugnemen.
       *[other] { $name } wil { $count } zetten terugnemen.
    }
ask-play-on = { $name } wil doorspelen.
ask-draw = { $name } biedt remise aan.
ask-next = { $name } stelt een nieuw spel voor: { $game }
ask-waiting = Nog geen antwoord van: { $names }

say-title = Zeg iets
say-good-game = Leuk potje
say-your-turn = Jouw beurt
say-well-played = Goed gespeeld
say-oops = Oeps
say-said = { $name } zegt: { $phrase }
say-too-often = Wacht een paar seconden voordat je weer iets zegt.

hint-move = Probeer { $move }.
hint-unranks = Met een hint telt dit spel niet meer mee voor de topscores.
hint-anyway = Geef toch een hint
hint-win =
    { PLURAL($count) ->
        [one] Bij perfect spel win je in { $count } zet.
       *[other] Bij perfect spel win je in { $count } zetten.
    }
hint-win-by =
    { PLURAL($count) ->
        [one] Bij perfect spel win je met { $count } schijf verschil.
       *[other] Bij perfect spel win je met { $count } schijven verschil.
    }
hint-loss-by =
    { PLURAL($count) ->
        [one] Bij perfect tegenspel verlies je met { $count } schijf verschil.
       *[other] Bij perfect tegenspel verlies je met { $count } schijven verschil.
    }
hint-draw = Bij perfect spel wordt het gelijkspel.
hint-loss =
    { PLURAL($count) ->
        [one] Bij perfect tegenspel verlies je in { $count } zet.
       *[other] Bij perfect tegenspel verlies je in { $count } zetten.
    }

action-new = Nieuw spel
action-again = Nog een keer
action-next = Volgend spel
action-undo = Zet terug
action-more = Meer
action-hint = Hint
action-draw = Remise aanbieden
action-pause = Pauze
action-resume = Verder
action-review = Terugblik
action-full-size = Groter openen
action-type = Typ een zet
action-play = Spelen
action-resign = Opgeven
action-resign-confirm = Ja, ik geef op
action-leave = Spel verlaten
action-leave-confirm = Laat de computer voor mij spelen
action-agree = Akkoord
action-decline = Afwijzen
action-withdraw = Verzoek intrekken
action-join = Meedoen
action-return = Weer zelf spelen
action-save = Opslaan
action-copy = Kopiëren
action-copied = Gekopieerd
action-share = Delen
offer-join = Er is een plaats voor je vrij.
offer-join-next = In het volgende spel is een plaats voor je vrij.
offer-return = De computer speelt voor jou.
offer-away = { $name } is al vijf minuten weg.
offer-waiting = Je kunt op { $name } wachten, of zonder deze speler verdergaan.
offer-slow = { $name } denkt al vijf minuten na.
offer-moved = De uitnodiging geldt nu voor een ander spel. Druk op ‘{ action-join }’ om het te zien.
offer-reopen = Plaats vrijgeven
offer-hand-over = Plaats aan de computer geven
level-up = Je blijft maar winnen. Klaar voor ‘{ $level }’?
level-down = Wil je een makkelijker spel, op niveau ‘{ $level }’?
level-try = Proberen

panel-who = Wie speelt er?
who-computer = Computer
who-friend = Vriend via link
who-here = Op dit apparaat
who-level = Niveau van de computer
who-mixed = Gemengd
who-starts = Wie begint?
who-starts-other = De ander
remove-title = { $name } van de tafel verwijderen
remove-confirm = Verwijderen
prefer-sound = Geluid
prefer-numbers = Zetnummers
prefer-confirming = Twee keer tikken op telefoon
prefer-muted = Berichten verbergen
wish-me = Ik
wish-beginner = Beginner
wish-easy = Makkelijk
wish-medium = Normaal
wish-hard = Moeilijk
wish-friend = Vriend
panel-presets = Spelvariant
seat-number = Plaats { $number }
name-label = Je naam (optioneel)
name-title = Namen
setup-position = Beginstelling (optioneel)
setup-start = Starten
setup-propose = Dit spel voorstellen
setup-instead = Dit spelen in plaats van { $game }, via de link die ik al heb gestuurd
setup-rare = Meer opties
invite-title = Stuur deze link naar vrienden
invite-link = Link naar deze tafel
invite-qr = QR-code van de link
invite-code = Of druk op de startpagina op ‘{ home-find }’ en typ:
invite-loopback = Deze link werkt alleen op deze computer. Wil je Parlour openstellen voor je lokale netwerk, start het dan met { $command }
invite-local = Deze link werkt alleen op dit netwerk.
share-title = Delen en opslaan
share-watch = Iedereen met deze link kan meekijken
share-watch-or-join = Iedereen met deze link kan meekijken of de vrije plaats innemen
share-steps = Zet voor zet naspelen
share-record = Notatie downloaden
seat-link-title = Verdergaan op een ander apparaat
seat-link-label = De privélink naar jouw plaats. Wie hem heeft, kan namens jou spelen, dus houd hem voor jezelf.
embed-title = Dit spel op je site zetten
embed-label = Plak deze code in je pagina
delete-title = Deze tafel verwijderen
delete-warning = Dit kun je niet ongedaan maken. Als hier vrienden spelen, houden zij de tafel en geef jij je plaats op.
delete-confirm = Verwijderen
rules-title = Zo speel je

rank-ranked = Dit spel telt mee voor de topscores, tenzij je een hint vraagt.
rank-entered = Deze score telt mee voor de topscores.
rank-none = Dit spel telt niet mee voor de topscores.
rank-not-first = Alleen je eerste spel op dit bord telt mee voor de topscores.
rank-hinted = Er is een hint gevraagd, dus dit spel telt niet mee voor de topscores.
rank-given = Dit spel telt niet mee voor de topscores, want het bord is zelf gekozen en niet geloot.
rank-past-day = Dit is het bord van een eerdere dag, dus het telt niet mee voor de topscores.
rank-too-late = De dag van dit bord is voorbij, dus het telt niet mee voor de topscores.
rank-in-room = Een spel in een kamer telt niet mee voor de topscores.
rank-not-own-page = Dit spel telt niet mee voor de topscores. Alleen een eerste poging die je op deze site zelf begint, telt mee.
rank-struck-out = De eigenaar van deze site heeft dit spel uit de topscores gehaald.
rank-first-game = Naar je eerste spel
rank-name = Zet je naam bij deze score
challenge-target = Te verslaan: { $count }
challenge-won = Je hebt meer dan { $count } gehaald!
challenge-lost = De score om te verslaan was { $count }.
challenge-link = Daag iemand uit: ‘Verbeter mijn score op dit bord’
daily-streak =
    { PLURAL($count) ->
        [one] { $count } dag op rij
       *[other] { $count } dagen op rij
    }
daily-next = Volgend bord over
daily-new-day = Sinds je deze pagina opende is er een nieuwe dag begonnen, dus het bord is opnieuw geladen.
daily-under-way = Je bent aan een andere tafel al aan het bord van vandaag begonnen. Speel het daar eerst uit.
daily-share = Deel je resultaat. Het verklapt niets.
daily-result =
    { PLURAL($count) ->
        [one] { $game }, { $day }: { $count } punt
       *[other] { $game }, { $day }: { $count } punten
    }
scores-title = Topscores
scores-place = Plaats
scores-name = Naam
scores-score = Score
scores-date = Datum
scores-nameless = Anoniem
scores-empty = Nog geen scores. Die van jou kan de eerste zijn.
scores-earlier = Vorige dag
scores-later = Volgende dag
scores-play = Nu spelen

replay-moves = Zetten
replay-first = Naar het begin
replay-previous = Vorige zet
replay-next = Volgende zet
replay-last = Naar het einde
replay-start = Beginstelling.
replay-position = Zet { $number } van { $total }.
replay-branch = Vanaf hier spelen
replay-back = Terug naar de tafel
replay-leave-line = Terug naar de gespeelde zetten
review-working = De terugblik wordt gemaakt. Deze pagina wordt vanzelf vernieuwd.
review-mistakes = Keerpunten
review-move = Zet { $number }: { $move }
review-threw-win = Hiermee gaf { $name } de winst weg. { $move } wint.
review-threw-draw = Hierna kan { $name } de winst afdwingen. { $move } houdt remise.
review-missed-win = { $name } had hier de winst kunnen afdwingen, te beginnen met { $move }.
review-missed-defence = Hierna kan { $name } de winst afdwingen. { $move } was beter: daarna is geen geforceerd verlies gevonden.
review-lost-ground = De winstkans van { $name } daalde van ongeveer { $from }% naar { $to }%. { $move } was beter.
review-hastened = Hierna kan { $name } meteen winnen. { $move } houdt langer stand.
review-lost-from-start = Bij perfect tegenspel was deze partij vanaf het begin verloren. Het lag niet aan een zet.
coach-win-in =
    { PLURAL($count) ->
        [one] { $name } heeft voor de winst { $count } zet nodig.
       *[other] { $name } heeft voor de winst { $count } zetten nodig.
    }
coach-win-by =
    { PLURAL($count) ->
        [one] { $name } wint dan met { $count } schijf verschil.
       *[other] { $name } wint dan met { $count } schijven verschil.
    }
review-missed-points = { $move } had veel meer punten opgeleverd.
review-turning-point = De partij kantelde bij zet { $number }: { $move }
review-try-again = Opnieuw proberen
review-show-win = Toon de winnende zetten
review-queued = Er zijn eerst nog andere partijen aan de beurt.
review-chances = Winstkansen in procenten
analysis-title = Analyseren
analysis-best = De beste zetten
analysis-wins = { $name } kan de winst afdwingen.
analysis-better = { $name } staat beter, met ongeveer { $count }% winstkans.
analysis-level = De stelling is ongeveer in evenwicht.
analysis-in-play = De analyse staat uit zolang hier mensen op andere apparaten spelen.
analysis-not-here = Dit spel kan niet worden geanalyseerd.

import-title = Partij importeren
import-help = Plak de notatie van een partij of kies een bestand om de partij terug te kijken of verder te spelen.
import-limit = De limiet is { $count } kB.
import-game = Spel, als de notatie er geen noemt
import-any-game = Automatisch
import-number = Welke partij, als het bestand er meer bevat
import-text = Notatie
import-file = Of een bestand
import-go = Partij openen
record-empty = De notatie is leeg. Plak er een of kies een bestand.
record-line = Regel { $line }: { $reason }
record-no-moves = De notatie bevat geen zet voor { $game }.
record-no-game = In de notatie ontbreekt de naam van het spel. Er is een regel nodig zoals ‘game: tic-tac-toe’.
record-unknown-format = Het formaat van deze notatie kan hier niet worden gelezen.
record-known-formats = Notaties van deze site en zettenlijsten werken wel, net als deze bestanden: { $endings }
record-unknown-game = Het spel ‘{ $text }’ bestaat hier niet.
record-foreign-key = ‘{ $text }’ is geen sleutel in de notatie van dit spel.
record-repeated-key = ‘{ $text }’ staat er twee keer in.
record-not-a-field = ‘{ $text }’ heeft niet de vorm ‘sleutel: waarde’.
record-bad-ending = ‘{ $text }’ is geen geldige afloop. Schrijf bijvoorbeeld ‘resigned 2’, ‘time 1’ of ‘agreed’.
record-not-text = Dit is geen tekstbestand. Misschien is het een afbeelding, een document of een bestand in het eigen formaat van een ander programma.
record-one-of = Dit is partij { $number } van de { $count } in het bestand.
record-others-below = De andere staan hieronder.
record-others-by-number = Wil je een andere, importeer het bestand dan opnieuw en geef het nummer van de partij op.
record-others = De partijen in het bestand
record-file-gone = Het bestand is er niet meer. Kies het opnieuw.
record-cut-at-pass = De notatie is afgebroken waar voor het eerst werd gepast, want passen kan hier niet. De uitslag is weggelaten.
record-guessed = De notatie noemt geen spelregels. Deze passen erbij: { $rule }.
record-without-comments = Commentaar en kloktijden zijn weggelaten.
record-without-variations = Varianten zijn weggelaten.
record-without-both = Commentaar, kloktijden en varianten zijn weggelaten.
record-without-occasion = Evenement, plaats en datum zijn weggelaten.
record-without-name = Een naam was onleesbaar en is weggelaten. Sla het bestand op als UTF-8 om hem te behouden.
record-left-out = De laatste zet van de notatie, { $move }, is weggelaten. { $reason }
record-cannot-hold = Dit formaat kan geen partij met een eigen beginstelling opslaan.
record-as-moves = Downloaden als zettenlijst
record-bad-format = Dit spel heeft geen notatie in het formaat ‘{ $text }’.
position-character = Een stelling bevat punten, schuine strepen en de cijfers van de stukken van dit spel, maar geen ‘{ $text }’.
position-seat = Een stelling eindigt met een spatie en het nummer van een plaats die kan zetten.
position-rows = De stelling heeft een verkeerd aantal rijen. Dat moet { $count } zijn.
position-row-length = Rij { $row } van de stelling heeft een verkeerd aantal vakjes. Dat moet { $count } zijn.
position-pieces = Plaats { $seat } heeft in de stelling een verkeerd aantal stukken. Dat moet { $count } zijn.
position-decided = In die stelling is de partij al beslist.

refused-not-your-piece = Dat stuk is niet van jou.
refused-no-piece = Daar staat geen stuk. Kies eerst een van je eigen stukken.
refused-no-such-cell = Dit bord heeft geen vakje ‘{ $text }’.
refused-not-a-move = ‘{ $text }’ is geen zet. Typ één vakje, zoals b2, of twee, zoals b3-a2.
refused-needs-two-cells = Een zet bestaat in dit spel uit twee vakjes, zoals b3-a2.
refused-no-input = Kies een vakje of typ een zet.
refused-stale = Het bord was intussen veranderd, dus je laatste actie telt niet.
refused-over = Het spel is afgelopen.
refused-not-over = Het spel is nog niet afgelopen.
refused-not-your-turn = Je bent niet aan de beurt.
refused-watching = Je hebt geen plaats aan deze tafel.
refused-join = Druk op ‘{ action-join }’ om de vrije plaats in te nemen.
refused-paused = Tijdens de pauze is het bord verborgen.
refused-no-undo = In dit spel kun je geen zetten terugnemen.
refused-no-pause = Dit spel kan niet op pauze.
refused-no-draw = Remise afspreken kan alleen tussen twee mensen.
refused-no-opponent = Er zit nog niemand op de andere plaats.
refused-no-game = Kies een spel.
refused-answer-first = Beantwoord eerst het openstaande verzoek.
refused-moved-on = De anderen zijn al bij het volgende spel.
refused-room-name = In een kamer houd je de naam waarmee je binnenkwam.
refused-tournament = Dat kan niet in een toernooipartij.
refused-timed-out = Op die plaats is de tijd verstreken, dus de computer blijft er spelen.
refused-too-few-seats = Dat spel heeft niet genoeg plaatsen voor iedereen hier.
refused-bad-clock = ‘{ $text }’ is geen bedenktijd. Typ minuten van 0.05 tot en met 180 en extra seconden van 0 tot en met 180, zoals 5+3.
refused-bad-days = ‘{ $text }’ is geen bedenktijd. Typ het aantal dagen per zet, van 1 tot en met 14, zoals 3d.
refused-solo-clock = Een klok kan alleen bij een spel voor twee of meer.
refused-nothing-to-undo = Je hebt geen zet om terug te nemen.
refused-no-request = Er is geen verzoek om te beantwoorden.
refused-hint = Er zijn geen hints als je met mensen op andere apparaten speelt.
refused-full = Alle plaatsen zijn bezet, maar je kunt wel meekijken.
refused-seat-taken = Op die plaats zit al iemand anders.
refused-host-only = Alleen wie de tafel heeft geopend, kan dat veranderen.
refused-has-time = Die speler heeft nog tijd voor de zet.
refused-not-away = Die speler is nog geen vijf minuten weg.
refused-solo = Dit spel is voor één speler.
refused-bad-seat = ‘{ $text }’ kan geen plaats innemen. Kies me, friend, beginner, easy, medium of hard.
refused-long-name = Die naam is te lang. Gebruik hoogstens { $count } tekens.
refused-given-move = Zet { $number }, ‘{ $text }’: { $reason }
refused-many-moves = Dat zijn te veel zetten. De limiet is { $count }.
refused-table-full = Aan deze tafel zijn geen zetten meer mogelijk. Begin een nieuw spel.
refused-hidden-seed = Zolang het startgetal van het spel verborgen is, kan niemand vanaf hier verder spelen.
refused-move-number = Die zet bestaat niet. Kies er een van 0 tot en met { $count }.
refused-field = ‘{ $text }’ is geen geldige waarde voor { $field }.

error-title = Dat is niet gelukt
error-home = Naar de startpagina
error-no-page = Op dit adres staat geen pagina.
error-no-table = Er is geen tafel of kamer met deze code. Misschien is die verwijderd, of zit er een typfout in de code.
error-method = Dit adres accepteert dat soort verzoeken niet.
error-origin = Dat verzoek kwam van een andere site en is daarom geweigerd.
error-too-large = Dat is te groot. De limiet is { $count } kB.
error-unreadable = Het verzoek is niet volledig aangekomen. Probeer het opnieuw.
error-not-a-form = Het verzoek moet als formulier worden verstuurd.
error-rate = Te veel nieuwe partijen vanaf jouw netwerk. Wacht even en probeer het opnieuw.
error-rooms = Te veel nieuwe kamers vanaf jouw netwerk. Probeer het later opnieuw.
error-room-crowd = Meer leden van jouw netwerk laat deze kamer niet toe.
error-room-wear = Vanaf jouw netwerk is vandaag te vaak iemand deze kamer binnengekomen, op pauze gegaan of een partij begonnen. Probeer het later opnieuw.
error-studies = Er staan te veel analyses of terugblikken voor jou of je netwerk in de wacht. Probeer het zo opnieuw.
error-guesses = Te veel foute pogingen. Wacht een minuutje.
error-no-room = Er is geen kamer met deze code. Misschien is die verwijderd, of zit er een typfout in de code.
error-busy = De server heeft het erg druk. Probeer het zo opnieuw.
error-store = De server kan zijn gegevens nu niet lezen of opslaan. Je partijen zijn veilig. Probeer het zo opnieuw.
error-damaged = Deze tafel of kamer is beschadigd en kan niet worden geopend. Met je andere tafels en kamers is niets aan de hand.
error-internal = Er is iets misgegaan op de server.

enter-title = Wachtwoord
enter-needed = Deze site is privé. Typ het wachtwoord dat je hebt gekregen.
enter-wrong = Dat wachtwoord klopt niet. Probeer het opnieuw.
enter-go = Naar binnen
