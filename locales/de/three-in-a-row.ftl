three-name = Kleine Mühle
three-blurb = Wer schiebt seine drei Steine zuerst in eine Reihe?
three-rules-move = Blau beginnt. Wenn du dran bist, schiebst du einen deiner drei Steine auf ein leeres Nachbarfeld: gerade oder diagonal.
three-rules-win = Du gewinnst mit drei Steinen in einer Reihe: waagerecht, senkrecht oder diagonal, auch in deiner Startreihe. Kommt dieselbe Stellung dreimal vor, endet das Spiel unentschieden.
three-goal = Bring deine drei Steine in eine Reihe.

three-cell-blue = { $cell }, blauer Stein
three-cell-red = { $cell }, roter Stein

three-prompt-start = Wähle einen deiner Steine und dann ein Feld daneben.
three-prompt-target = Wähle das Feld, auf das er ziehen soll.
three-blue-moved = Blau hat von { $from } nach { $to } gezogen.
three-red-moved = Rot hat von { $from } nach { $to } gezogen.
three-repeated = Dieselbe Stellung ist dreimal vorgekommen.
three-won = Drei in einer Reihe.
three-you-blue = Du spielst Blau.
three-you-red = Du spielst Rot.
three-illegal = Dieser Zug ist nicht erlaubt: Ein Stein zieht auf ein leeres Nachbarfeld.
