four-name = Vier op een rij
four-blurb = Laat je schijven vallen en maak als eerste een rij van vier.
four-rules-move = Rood begint. Laat om de beurt een schijf in een kolom vallen. Die valt naar het laagste lege vakje. Bedien je het bord met het toetsenbord, dan is de letter of het cijfer van de kolom genoeg.
four-rules-win = Je wint met vier van je schijven op een rij: horizontaal, verticaal of diagonaal. Is het bord vol zonder zo’n rij, dan is het gelijkspel.
four-goal = Maak met jouw schijven vier op een rij.

four-cell-red = { $cell }, rode schijf
four-cell-yellow = { $cell }, gele schijf

four-you-red = Je speelt met rood, de schijven met een ring.
four-you-yellow = Je speelt met geel, de schijven met een ster.
four-prompt-start = Kies een kolom.
four-red-dropped = Rode schijf op { $to }.
four-yellow-dropped = Gele schijf op { $to }.
four-won = Vier op een rij.
four-full = Het bord is vol.
four-full-column = Die kolom is vol. Kies een andere.
four-taken = { $from } is bezet. De volgende schijf in die kolom komt op { $to }.
four-floating = Een schijf kan niet op { $from } blijven zweven. Hij zou naar { $to } vallen.
four-one-column = Een zet bestaat in dit spel uit één kolom, zoals d of 4.
four-not-a-column = ‘{ $text }’ is geen kolom. Typ een letter van a tot en met g, of een cijfer van 1 tot en met 7.
four-position-floating = De schijf op { $to } zweeft: het vakje eronder is leeg.
four-import-help = Voor Vier op een rij werken ook de kolomnummers, zoals 4453.
