four-name = Vier gewinnt
four-blurb = Wirf deine Steine ein und bring zuerst vier in eine Reihe.
four-rules-move = Rot beginnt. Ihr werft abwechselnd einen Stein in eine Spalte. Er fällt auf das unterste freie Feld. Ist das Brett mit der Tastatur ausgewählt, genügt der Buchstabe oder die Nummer der Spalte.
four-rules-win = Du gewinnst mit vier Steinen in einer Reihe: waagerecht, senkrecht oder diagonal. Ist das Brett ohne eine solche Reihe voll, endet das Spiel unentschieden.
four-goal = Bring vier deiner Steine in eine Reihe.

four-cell-red = { $cell }, roter Stein
four-cell-yellow = { $cell }, gelber Stein

four-you-red = Du spielst Rot, die Steine mit dem Ring.
four-you-yellow = Du spielst Gelb, die Steine mit dem Stern.
four-prompt-start = Wähle eine Spalte.
four-red-dropped = Roter Stein auf { $to }.
four-yellow-dropped = Gelber Stein auf { $to }.
four-won = Vier in einer Reihe.
four-full = Das Brett ist voll.
four-full-column = Diese Spalte ist voll. Wähle eine andere.
four-taken = { $from } ist besetzt. Der nächste Stein in dieser Spalte landet auf { $to }.
four-floating = Auf { $from } kann kein Stein schweben. Er würde auf { $to } fallen.
four-one-column = Ein Zug besteht in diesem Spiel aus einer Spalte, etwa d oder 4.
four-not-a-column = „{ $text }“ ist keine Spalte. Gib einen Buchstaben von a bis g oder eine Zahl von 1 bis 7 ein.
four-position-floating = Der Stein auf { $to } schwebt: Das Feld darunter ist leer.
four-import-help = Für { four-name } gehen auch die Nummern der Spalten, etwa 4453.
