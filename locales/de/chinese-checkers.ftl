checkers-name = Sternhalma
checkers-blurb = Spring mit deinen Murmeln quer über den Stern. Für zwei bis sechs Spieler.
checkers-rules-goal = Bring deine zehn Murmeln in die gegenüberliegende Ecke, die in deiner Farbe markiert ist.
checkers-rules-move = Ein Zug ist ein Schritt auf ein leeres Feld oder eine Kette von Sprüngen. Jeder Sprung führt über eine benachbarte Murmel beliebiger Farbe auf das leere Feld direkt dahinter. Geschlagen wird nicht.
checkers-rules-home = Du bist im Ziel, wenn diese Ecke voll ist und mindestens fünf der Murmeln darin dir gehören. Wer zuerst im Ziel ist, gewinnt; die anderen spielen um die weiteren Ränge.

checkers-players = Anzahl der Spieler
checkers-for-2 = 2 Spieler
checkers-for-3 = 3 Spieler
checkers-for-4 = 4 Spieler
checkers-for-5 = 5 Spieler
checkers-for-6 = 6 Spieler
checkers-bad-players = Die Anzahl der Spieler muss zwischen { $least } und { $most } liegen.
checkers-chart = Schritte bis zum Ziel im Spielverlauf

checkers-cell-1 = { $cell }, blaue Murmel
checkers-cell-2 = { $cell }, rote Murmel
checkers-cell-3 = { $cell }, grüne Murmel
checkers-cell-4 = { $cell }, gelbe Murmel
checkers-cell-5 = { $cell }, violette Murmel
checkers-cell-6 = { $cell }, schwarze Murmel

checkers-heading-top = Unterwegs zur Ecke oben, { $count } von 10 im Ziel
checkers-heading-top-right = Unterwegs zur Ecke oben rechts, { $count } von 10 im Ziel
checkers-heading-bottom-right = Unterwegs zur Ecke unten rechts, { $count } von 10 im Ziel
checkers-heading-bottom = Unterwegs zur Ecke unten, { $count } von 10 im Ziel
checkers-heading-bottom-left = Unterwegs zur Ecke unten links, { $count } von 10 im Ziel
checkers-heading-top-left = Unterwegs zur Ecke oben links, { $count } von 10 im Ziel

checkers-moved-1 = Blau hat von { $from } nach { $to } gezogen.
checkers-moved-2 = Rot hat von { $from } nach { $to } gezogen.
checkers-moved-3 = Grün hat von { $from } nach { $to } gezogen.
checkers-moved-4 = Gelb hat von { $from } nach { $to } gezogen.
checkers-moved-5 = Violett hat von { $from } nach { $to } gezogen.
checkers-moved-6 = Schwarz hat von { $from } nach { $to } gezogen.
checkers-illegal = Dieser Zug ist nicht erlaubt: Die Murmel kann dieses Feld nicht erreichen.
checkers-move-limit = Das Zuglimit ist erreicht, deshalb entscheidet der Abstand zum Ziel über die Ränge.
