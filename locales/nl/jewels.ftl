jewels-name = Juwelen
jewels-blurb = Verwissel juwelen, maak rijen van drie en start kettingreacties.
jewels-rules-move = Verwissel twee aangrenzende juwelen om een rij van drie of meer gelijke te maken. De rij verdwijnt, de juwelen erboven zakken omlaag en er vallen nieuwe bij.
jewels-rules-points = Een rij van drie levert 300 punten op, van vier 800 en van vijf 2.000. Rijen die tijdens het vallen ontstaan, tellen ook mee.
jewels-rules-modes = Bij ‘Ontspannen’ heb je 30 zetten. Bij ‘Dagelijks’ heeft iedereen een dag lang hetzelfde bord en telt je eerste poging voor de topscores. Bij ‘Tegen de klok’ moet je de score van elk level halen voordat de tijd om is.
jewels-rules-flame = Vier op een rij geeft een vlam. Die neemt de acht buren mee.
jewels-rules-star = Rijen die samenkomen geven een ster. Die veegt zijn rij en kolom leeg.
jewels-rules-prism = Vijf op een rij geeft een prisma. Verwissel het met een juweel om alle juwelen van die soort weg te halen. Elke stap van een kettingreactie verdubbelt de punten, tot acht keer zoveel.
jewels-goal = Maak rijen van drie of meer gelijke juwelen.

jewels-mode = Modus
jewels-relaxed = Ontspannen
jewels-daily = Dagelijks
jewels-timed = Tegen de klok
jewels-daily-of = Dagelijks, { $day }
jewels-gems = Juwelen
jewels-power = Met power-ups
jewels-plain = Klassiek
jewels-power-relaxed = Ontspannen, met power-ups
jewels-power-daily = Dagelijks, met power-ups
jewels-power-timed = Tegen de klok, met power-ups
jewels-power-daily-of = Dagelijks met power-ups, { $day }
jewels-bad-gems = ‘{ $text }’ is geen soort juwelen. Kies plain of power.
jewels-needs-power = ‘{ $text }’ is een speciaal juweel en kan alleen in het spel met power-ups (gems=power).
jewels-future-day = Het bord van { $day } is er nog niet.
jewels-seed = Startgetal (optioneel)
jewels-bad-mode = ‘{ $text }’ is geen modus. Kies relaxed, daily of timed.
jewels-bad-seed = ‘{ $text }’ is geen startgetal. Een startgetal is een geheel getal van 0 tot en met 18446744073709551615.
jewels-no-seed = Deze notatie heeft geen startgetal. Dat blijft verborgen tot het spel is afgelopen, en bij het bord van de dag tot de dag voorbij is.
jewels-daily-fixed = Het bord van de dag is voor iedereen gelijk, dus je kunt geen startgetal, stelling of zetten opgeven.
jewels-ready-line = In die stelling ligt al een rij van drie.

jewels-score = Score
jewels-moves-left = Zetten over
jewels-level = Level
jewels-next-level = Doel
jewels-chart = Score, zet voor zet

jewels-cell-1 = { $cell }, rood vierkant
jewels-cell-2 = { $cell }, groene vijfhoek
jewels-cell-3 = { $cell }, blauwe diamant
jewels-cell-4 = { $cell }, gele ruit
jewels-cell-5 = { $cell }, paarse driehoek
jewels-cell-6 = { $cell }, oranje zeshoek
jewels-cell-7 = { $cell }, witte cirkel
jewels-flame-1 = { $cell }, rode vlam
jewels-flame-2 = { $cell }, groene vlam
jewels-flame-3 = { $cell }, blauwe vlam
jewels-flame-4 = { $cell }, gele vlam
jewels-flame-5 = { $cell }, paarse vlam
jewels-flame-6 = { $cell }, oranje vlam
jewels-flame-7 = { $cell }, witte vlam
jewels-star-1 = { $cell }, rode ster
jewels-star-2 = { $cell }, groene ster
jewels-star-3 = { $cell }, blauwe ster
jewels-star-4 = { $cell }, gele ster
jewels-star-5 = { $cell }, paarse ster
jewels-star-6 = { $cell }, oranje ster
jewels-star-7 = { $cell }, witte ster
jewels-prism = { $cell }, prisma

jewels-prompt-start = Verschuif een juweel, of kies er twee naast elkaar.
jewels-prompt-timed = Verschuif een juweel, of kies er twee naast elkaar. De klok start bij je eerste zet.
jewels-prompt-target = Kies een juweel ernaast om mee te wisselen.
jewels-swapped =
    { PLURAL($points) ->
        [one] { $from } en { $to } verwisseld: { $points } punt.
       *[other] { $from } en { $to } verwisseld: { $points } punten.
    }
jewels-dealt-anew = Er viel niets meer te wisselen, dus het bord is opnieuw gevuld.
jewels-made-flame = Een vlam!
jewels-made-star = Een ster!
jewels-made-prism = Een prisma!
jewels-new-level = Level { $level }!
jewels-no-line = Die zet mag niet: zo ontstaat er geen rij van drie.
jewels-not-neighbours = Die zet mag niet: je kunt alleen juwelen verwisselen die direct naast of boven elkaar liggen.
