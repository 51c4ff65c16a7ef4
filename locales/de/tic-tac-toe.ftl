tic-name = Tic-Tac-Toe
tic-blurb = X gegen O, von drei in einer Reihe bis zu fünf auf großem Brett.
tic-rules-move = X beginnt. Ihr setzt abwechselnd euer Zeichen auf ein leeres Feld. Wer zuerst waagerecht, senkrecht oder diagonal eine ausreichend lange Reihe hat, gewinnt. Ist das Brett ohne eine solche Reihe voll, endet das Spiel unentschieden.
tic-rules-sizes = Im klassischen Spiel brauchst du drei in einer Reihe. Du kannst jedes Brett bis 19×19 und eine Reihenlänge bis sechs wählen.
tic-goal = Bring { $count } deiner Zeichen in eine Reihe.
tic-variant = { $size }, { $count } in einer Reihe

tic-preset-classic = Klassisch 3×3
tic-preset-four = Vier auf 7×7
tic-preset-five = Fünf auf 15×15
tic-preset-other = Andere Größe
tic-width = Breite
tic-height = Höhe
tic-line = Reihenlänge
tic-bad-width = Die Breite muss eine ganze Zahl von { $least } bis { $most } sein.
tic-bad-height = Die Höhe muss eine ganze Zahl von { $least } bis { $most } sein.
tic-bad-line-length = Die Reihenlänge muss eine ganze Zahl von { $least } bis { $most } sein.
tic-line-too-long = { $count } in einer Reihe passen nicht auf ein Brett von { $size }. Wähle eine kürzere Reihe oder ein größeres Brett.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-prompt-start = Wähle ein leeres Feld.
tic-x-marked = X hat auf { $to } gesetzt.
tic-o-marked = O hat auf { $to } gesetzt.
tic-you-x = Du spielst X.
tic-you-o = Du spielst O.
tic-won = { $count } in einer Reihe.
tic-full = Das Brett ist voll.
tic-taken = Dieser Zug ist nicht erlaubt: Das Feld ist schon besetzt.
tic-one-cell = Ein Zug besteht in diesem Spiel aus einem Feld, etwa b2.
