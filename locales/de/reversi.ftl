reversi-name = Reversi
reversi-blurb = Schließ die Steine der anderen Farbe ein und dreh sie auf deine um.
reversi-rules-move = Schwarz beginnt. Setz einen Stein so, dass zwischen ihm und einem anderen deiner Steine eine gerade, lückenlose Reihe der anderen Farbe liegt. Jede so eingeschlossene Reihe wird auf deine Farbe umgedreht. Punkte zeigen, wo du setzen darfst.
reversi-rules-skip = Kannst du nichts einschließen, setzt du aus. Kannst du es, musst du ziehen.
reversi-rules-win = Wenn niemand mehr ziehen kann, gewinnt, wer mehr Steine hat. Ein Stein in einer Ecke kann nie umgedreht werden.
reversi-goal = Wer am Ende mehr Steine hat, gewinnt.

reversi-cell-black = { $cell }, schwarzer Stein
reversi-cell-white = { $cell }, weißer Stein
reversi-cell-playable = { $cell }, Zug möglich
reversi-count =
    { PLURAL($count) ->
        [one] { $count } Stein.
       *[other] { $count } Steine.
    }

reversi-you-black = Du spielst Schwarz.
reversi-you-white = Du spielst Weiß.
reversi-prompt-start = Wähle ein Feld mit einem hellen Punkt.
reversi-black-placed =
    { PLURAL($count) ->
        [one] Schwarz hat auf { $to } gesetzt und { $count } Stein umgedreht.
       *[other] Schwarz hat auf { $to } gesetzt und { $count } Steine umgedreht.
    }
reversi-white-placed =
    { PLURAL($count) ->
        [one] Weiß hat auf { $to } gesetzt und { $count } Stein umgedreht.
       *[other] Weiß hat auf { $to } gesetzt und { $count } Steine umgedreht.
    }
reversi-is-skipped = { $name } kann nicht ziehen und setzt aus.
reversi-was-skipped = Das war ein Extrazug, weil { $name } nicht ziehen konnte.
reversi-full = Das Brett ist voll. Schwarz hat { $black }, Weiß hat { $white }.
reversi-stuck = Niemand kann mehr ziehen. Schwarz hat { $black }, Weiß hat { $white }.
reversi-taken = { $to } ist besetzt.
reversi-turns-nothing = Ein Stein auf { $to } würde nichts umdrehen.
reversi-one-cell = Ein Zug besteht in diesem Spiel aus einem Feld, etwa f5.
reversi-not-a-cell = „{ $text }“ ist kein Feld. Gib eines von a1 bis h8 ein.
reversi-no-pass = Du darfst nicht passen, solange du ziehen kannst.
reversi-import-help = Für Reversi geht auch eine Zugliste wie f5d6c3.
