three-name = Drie op een rij
three-blurb = Schuif drie stukken op een rij voordat je tegenstander dat doet.
three-rules-move = Blauw begint. Als je aan de beurt bent, schuif je een van je drie stukken naar een leeg vakje ernaast: recht of diagonaal.
three-rules-win = Je wint met je drie stukken op een rij: horizontaal, verticaal of diagonaal, ook op je beginrij. Komt dezelfde stelling drie keer voor, dan is het gelijkspel.
three-goal = Schuif je drie stukken op een rij.

three-cell-blue = { $cell }, blauw stuk
three-cell-red = { $cell }, rood stuk

three-prompt-start = Kies een van je stukken en dan een vakje ernaast.
three-prompt-target = Kies het vakje waar het heen moet.
three-blue-moved = Blauw ging van { $from } naar { $to }.
three-red-moved = Rood ging van { $from } naar { $to }.
three-repeated = Dezelfde stelling is drie keer voorgekomen.
three-won = Drie op een rij.
three-you-blue = Je speelt met blauw.
three-you-red = Je speelt met rood.
three-illegal = Die zet mag niet: een stuk gaat naar een leeg vakje ernaast.
