tic-name = Tic-Tac-Toe
tic-rules-move = X beginnt. Ihr setzt abwechselnd euer Zeichen auf ein leeres Feld. Wer zuerst waagerecht, senkrecht oder diagonal eine ausreichend lange Reihe hat, gewinnt. Ist das Brett ohne eine solche Reihe voll, endet das Spiel unentschieden.

tic-preset-classic = Klassisch 3×3
tic-preset-four = Vier auf 7×7
tic-width = Breite
tic-height = Höhe
tic-line = Reihenlänge
tic-bad-width = Die Breite muss eine ganze Zahl von { $least } bis { $most } sein.
tic-bad-height = Die Höhe muss eine ganze Zahl von { $least } bis { $most } sein.
tic-bad-line = Auf diesem Brett muss die Reihenlänge eine ganze Zahl von { $least } bis { $most } sein. Eine Reihe kann nicht länger sein als das Brett.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, O

tic-x-marked = X hat auf { $to } gesetzt.
tic-o-marked = O hat auf { $to } gesetzt.
tic-taken = Dieser Zug ist nicht erlaubt: Das Feld ist schon besetzt.
tic-one-cell = Ein Zug besteht in diesem Spiel aus einem Feld, etwa b2.
