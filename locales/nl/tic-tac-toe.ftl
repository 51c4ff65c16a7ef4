tic-name = Boter-kaas-en-eieren
tic-blurb = X tegen O, van drie op een rij tot vijf op een groot bord.
tic-rules-move = X begint. Zet om de beurt je teken in een leeg vakje. Wie als eerste horizontaal, verticaal of diagonaal een rij heeft die lang genoeg is, wint. Is het bord vol zonder zo’n rij, dan is het gelijkspel.
tic-rules-sizes = In het klassieke spel heb je er drie op een rij nodig. Je kunt elk bord tot 19×19 kiezen, en een rij van hoogstens zes.
tic-goal = Maak { $count } op een rij.
tic-variant = { $size }, { $count } op een rij

tic-preset-classic = Klassiek 3×3
tic-preset-four = Vier op 7×7
tic-preset-five = Vijf op 15×15
tic-preset-other = Andere maat
tic-width = Breedte
tic-height = Hoogte
tic-line = Aantal op een rij
tic-bad-width = De breedte moet een geheel getal van { $least } tot en met { $most } zijn.
tic-bad-height = De hoogte moet een geheel getal van { $least } tot en met { $most } zijn.
tic-bad-line-length = Het aantal op een rij moet een geheel getal van { $least } tot en met { $most } zijn.
tic-line-too-long = Een rij van { $count } past niet op een bord van { $size }. Kies een kortere rij of een groter bord.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-prompt-start = Kies een leeg vakje.
tic-x-marked = X speelde { $to }.
tic-o-marked = O speelde { $to }.
tic-you-x = Je speelt met X.
tic-you-o = Je speelt met O.
tic-won = { $count } op een rij.
tic-full = Het bord is vol.
tic-taken = Die zet mag niet: het vakje is bezet.
tic-one-cell = Een zet bestaat in dit spel uit één vakje, zoals b2.
