jewels-name = Juwelen
jewels-blurb = Tausche Juwelen, bilde Dreierreihen und löse Kettenreaktionen aus.
jewels-rules-move = Tausche zwei benachbarte Juwelen, sodass eine Reihe aus drei oder mehr gleichen entsteht. Die Reihe verschwindet, die Juwelen darüber rutschen nach, und neue fallen herein.
jewels-rules-points = Eine Dreierreihe bringt 300 Punkte, eine Viererreihe 800 und eine Fünferreihe 2.000. Auch Reihen, die beim Nachrutschen entstehen, zählen.
jewels-rules-modes = Bei „Entspannt“ hast du 30 Züge. Bei „Täglich“ haben alle einen Tag lang dasselbe Brett, und dein erster Versuch zählt für die Bestenliste. Bei „Auf Zeit“ musst du die Punktzahl jedes Levels erreichen, bevor die Uhr abläuft.
jewels-rules-flame = Vier in einer Reihe ergeben eine Flamme. Sie reißt ihre acht Nachbarn mit.
jewels-rules-star = Reihen, die sich treffen, ergeben einen Stern. Er räumt seine Zeile und seine Spalte ab.
jewels-rules-prism = Fünf in einer Reihe ergeben ein Prisma. Tausche es mit einem Juwel, um alle dieser Sorte abzuräumen. Jede Stufe einer Kettenreaktion verdoppelt die Punkte, bis zum Achtfachen.
jewels-goal = Bilde Reihen ab drei gleichen Juwelen.

jewels-mode = Modus
jewels-relaxed = Entspannt
jewels-daily = Täglich
jewels-timed = Auf Zeit
jewels-daily-of = Täglich, { $day }
jewels-gems = Juwelen
jewels-power = Mit Extras
jewels-plain = Ohne Extras
jewels-power-relaxed = Entspannt, mit Extras
jewels-power-daily = Täglich, mit Extras
jewels-power-timed = Auf Zeit, mit Extras
jewels-power-daily-of = Täglich mit Extras, { $day }
jewels-bad-gems = „{ $text }“ ist keine Juwelenart. Wähle plain oder power.
jewels-needs-power = „{ $text }“ ist ein Spezialjuwel und braucht das Spiel mit Extras (gems=power).
jewels-future-day = Das Brett für den { $day } gibt es noch nicht.
jewels-seed = Startwert (optional)
jewels-bad-mode = „{ $text }“ ist kein Modus. Die Modi sind relaxed, daily und timed.
jewels-bad-seed = „{ $text }“ ist kein Startwert. Ein Startwert ist eine ganze Zahl von 0 bis 18446744073709551615.
jewels-no-seed = Dieses Protokoll hat keinen Startwert. Er bleibt bis zum Ende des Spiels verborgen, im Modus „Täglich“ bis zum Ende des Tages.
jewels-daily-fixed = Das tägliche Brett ist für alle gleich, deshalb lassen sich weder Startwert noch Stellung oder Züge vorgeben.
jewels-ready-line = Diese Stellung enthält schon eine Dreierreihe.

jewels-score = Punkte
jewels-moves-left = Restzüge
jewels-level = Level
jewels-next-level = Levelziel
jewels-chart = Punkte im Spielverlauf

jewels-cell-1 = { $cell }, rotes Quadrat
jewels-cell-2 = { $cell }, grünes Fünfeck
jewels-cell-3 = { $cell }, blauer Diamant
jewels-cell-4 = { $cell }, gelbe Raute
jewels-cell-5 = { $cell }, violettes Dreieck
jewels-cell-6 = { $cell }, oranges Sechseck
jewels-cell-7 = { $cell }, weißer Kreis
jewels-flame-1 = { $cell }, rote Flamme
jewels-flame-2 = { $cell }, grüne Flamme
jewels-flame-3 = { $cell }, blaue Flamme
jewels-flame-4 = { $cell }, gelbe Flamme
jewels-flame-5 = { $cell }, violette Flamme
jewels-flame-6 = { $cell }, orange Flamme
jewels-flame-7 = { $cell }, weiße Flamme
jewels-star-1 = { $cell }, roter Stern
jewels-star-2 = { $cell }, grüner Stern
jewels-star-3 = { $cell }, blauer Stern
jewels-star-4 = { $cell }, gelber Stern
jewels-star-5 = { $cell }, violetter Stern
jewels-star-6 = { $cell }, oranger Stern
jewels-star-7 = { $cell }, weißer Stern
jewels-prism = { $cell }, Prisma

jewels-prompt-start = Verschieb ein Juwel oder wähle zwei benachbarte.
jewels-prompt-timed = Verschieb ein Juwel oder wähle zwei benachbarte. Die Uhr läuft ab deinem ersten Zug.
jewels-prompt-target = Wähle ein Nachbarjuwel zum Tauschen.
jewels-swapped =
    { PLURAL($points) ->
        [one] { $from } und { $to } getauscht: { $points } Punkt.
       *[other] { $from } und { $to } getauscht: { $points } Punkte.
    }
jewels-dealt-anew = Es war kein Tausch mehr möglich, deshalb wurde das Brett neu gefüllt.
jewels-made-flame = Eine Flamme!
jewels-made-star = Ein Stern!
jewels-made-prism = Ein Prisma!
jewels-new-level = Level { $level }!
jewels-no-line = Dieser Zug ist nicht erlaubt: Der Tausch ergibt keine Dreierreihe.
jewels-not-neighbours = Dieser Zug ist nicht erlaubt: Nur Juwelen, die Kante an Kante liegen, lassen sich tauschen.
