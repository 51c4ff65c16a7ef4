checkers-name = Sternhalma
checkers-blurb = Spring mit deinen Murmeln quer über den Stern. Für zwei bis sechs Personen.
checkers-rules-goal = Bring deine zehn Murmeln in die gegenüberliegende Ecke, die in deiner Farbe markiert ist.
checkers-rules-move = Ein Zug ist ein Schritt auf ein leeres Feld oder eine Kette von Sprüngen. Jeder Sprung führt über eine benachbarte Murmel beliebiger Farbe auf das leere Feld direkt dahinter. Geschlagen wird nicht.
checkers-rules-any-move = Ein Zug ist ein Schritt auf ein leeres Feld oder eine Kette von Sprüngen. Geschlagen wird nicht.
checkers-rules-home = Du bist im Ziel, wenn diese Ecke voll ist und mindestens fünf der Murmeln darin dir gehören. Wer zuerst im Ziel ist, gewinnt; die anderen spielen die übrigen Plätze aus.
checkers-rules-long = Bei langen Sprüngen darf eine Murmel in gerader Linie über eine beliebig weit entfernte Murmel springen und landet genauso weit dahinter. Die Felder dazwischen müssen leer sein.
checkers-goal = Bring alle deine Murmeln in die gegenüberliegende Ecke.

checkers-players = Spielerzahl
checkers-for-2 = Zu zweit
checkers-for-3 = Zu dritt
checkers-for-4 = Zu viert
checkers-for-5 = Zu fünft
checkers-for-6 = Zu sechst
checkers-hops = Sprünge
checkers-short-hops = Kurze Sprünge
checkers-long-hops = Lange Sprünge
checkers-bad-hops = „{ $text }“ ist keine Sprungart. Wähle short oder long.
checkers-variant =
    { PLURAL($count) ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
checkers-variant-long =
    { PLURAL($count) ->
        [one] { $count } Person, lange Sprünge
       *[other] { $count } Personen, lange Sprünge
    }
checkers-bad-players = Die Spielerzahl muss zwischen { $least } und { $most } liegen.
checkers-chart = Schritte bis zum Ziel im Spielverlauf

checkers-cell-1 = { $cell }, blaue Murmel
checkers-cell-2 = { $cell }, rote Murmel
checkers-cell-3 = { $cell }, grüne Murmel
checkers-cell-4 = { $cell }, gelbe Murmel
checkers-cell-5 = { $cell }, violette Murmel
checkers-cell-6 = { $cell }, schwarze Murmel

checkers-heading-top = Unterwegs zur Ecke oben, { $count } von 10 im Ziel.
checkers-heading-top-right = Unterwegs zur Ecke oben rechts, { $count } von 10 im Ziel.
checkers-heading-bottom-right = Unterwegs zur Ecke unten rechts, { $count } von 10 im Ziel.
checkers-heading-bottom = Unterwegs zur Ecke unten, { $count } von 10 im Ziel.
checkers-heading-bottom-left = Unterwegs zur Ecke unten links, { $count } von 10 im Ziel.
checkers-heading-top-left = Unterwegs zur Ecke oben links, { $count } von 10 im Ziel.

checkers-prompt-start = Wähle eine deiner Murmeln, um zu sehen, wohin sie ziehen kann.
checkers-prompt-target = Wähle, wo die Murmel landen soll.
checkers-moved-1 = Blau hat von { $from } nach { $to } gezogen.
checkers-moved-2 = Rot hat von { $from } nach { $to } gezogen.
checkers-moved-3 = Grün hat von { $from } nach { $to } gezogen.
checkers-moved-4 = Gelb hat von { $from } nach { $to } gezogen.
checkers-moved-5 = Violett hat von { $from } nach { $to } gezogen.
checkers-moved-6 = Schwarz hat von { $from } nach { $to } gezogen.
checkers-you-1 = Du spielst Blau.
checkers-you-2 = Du spielst Rot.
checkers-you-3 = Du spielst Grün.
checkers-you-4 = Du spielst Gelb.
checkers-you-5 = Du spielst Violett.
checkers-you-6 = Du spielst Schwarz.
checkers-placed = { $name } ist im Ziel und belegt den { $number }. Platz.
checkers-won = Die gegenüberliegende Ecke ist voll besetzt.
checkers-illegal = Dieser Zug ist nicht erlaubt: Die Murmel kann dieses Feld nicht erreichen.
checkers-parked =
    { PLURAL($count) ->
        [one] Eine fremde Murmel, mit einem Ring markiert, hat die Ecke für { $name } vervollständigt.
       *[other] { $count } fremde Murmeln, mit Ringen markiert, haben die Ecke für { $name } vervollständigt.
    }
checkers-move-limit = Das Zuglimit ist erreicht, deshalb entscheidet der Abstand zum Ziel über die Platzierung.
