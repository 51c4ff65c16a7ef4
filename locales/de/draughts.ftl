draughts-name = Dame
draughts-blurb = Springen und schlagen: englisch, international, brasilianisch oder russisch.
draughts-goal = Schlag oder blockiere alle gegnerischen Steine.
draughts-rules-win = Gespielt wird auf den dunklen Feldern. Ein Stein, dessen Zug auf der letzten Reihe endet, wird zur Dame. Wer nicht mehr ziehen kann, verliert.
draughts-rules-english = Schwarz beginnt. Einfache Steine schlagen nur vorwärts. Kannst du auf mehrere Arten schlagen, hast du die Wahl.
draughts-rules-most = Weiß beginnt. Einfache Steine schlagen auch rückwärts. Kannst du auf mehrere Arten schlagen, musst du möglichst viele Steine schlagen. Ein Stein, der die letzte Reihe nur unterwegs berührt, wird nicht zur Dame.
draughts-rules-russian = Weiß beginnt. Einfache Steine schlagen auch rückwärts. Kannst du auf mehrere Arten schlagen, hast du die Wahl. Ein Stein, der beim Schlagen die letzte Reihe erreicht, schlägt als Dame weiter.
draughts-rules-draws = Du kannst Remis reklamieren, wenn eine Stellung zum dritten Mal vorkommt oder wenn lange nur Damen gezogen haben und nichts geschlagen wurde.

draughts-how-man = Ein einfacher Stein zieht ein Feld schräg nach vorn.
draughts-how-capture = Du schlägst einen Stein, indem du über ihn springst. Wer schlagen kann, muss es tun, und zwar so lange, wie es weitergeht.
draughts-how-king = Eine Dame zieht ein Feld diagonal, vorwärts oder rückwärts.
draughts-how-flying-king = Eine Dame zieht und schlägt beliebig weit diagonal, vorwärts oder rückwärts.

draughts-rule = Regel
draughts-english = Englisch
draughts-international = International
draughts-brazilian = Brasilianisch
draughts-russian = Russisch
draughts-english-note = Checkers, auf 8×8. Steine schlagen nur vorwärts, Damen ziehen ein Feld weit.
draughts-international-note = Auf 10×10. Steine schlagen auch rückwärts, Damen ziehen beliebig weit, und du musst möglichst viele schlagen.
draughts-brazilian-note = Auf 8×8. Steine schlagen auch rückwärts, Damen ziehen beliebig weit, und du musst möglichst viele schlagen.
draughts-russian-note = Auf 8×8. Steine schlagen auch rückwärts, Damen ziehen beliebig weit, und du wählst, wie du schlägst.
draughts-bad-rule = „{ $text }“ ist keine Regel. Die Regeln sind english, international, brazilian und russian.

draughts-cell-white = { $cell }, weißer Stein
draughts-cell-white-king = { $cell }, weiße Dame
draughts-cell-black = { $cell }, schwarzer Stein
draughts-cell-black-king = { $cell }, schwarze Dame
draughts-count =
    { PLURAL($count) ->
        [one] { $count } Stein.
       *[other] { $count } Steine.
    }

draughts-you-white = Du spielst Weiß.
draughts-you-black = Du spielst Schwarz.
draughts-prompt-start = Wähle einen deiner Steine.
draughts-prompt-target = Wohin?
draughts-prompt-go-on = Wähle das nächste Landefeld.
draughts-prompt-capture = Du musst schlagen, und zwar von { $cells } aus.
draughts-white-moved = Weiß hat von { $from } nach { $to } gezogen.
draughts-black-moved = Schwarz hat von { $from } nach { $to } gezogen.
draughts-white-took =
    { PLURAL($count) ->
        [one] Weiß ist von { $from } nach { $to } gesprungen und hat { $count } Stein geschlagen.
       *[other] Weiß ist von { $from } nach { $to } gesprungen und hat { $count } Steine geschlagen.
    }
draughts-black-took =
    { PLURAL($count) ->
        [one] Schwarz ist von { $from } nach { $to } gesprungen und hat { $count } Stein geschlagen.
       *[other] Schwarz ist von { $from } nach { $to } gesprungen und hat { $count } Steine geschlagen.
    }
draughts-crowned = Der Stein wird zur Dame.
draughts-all-taken = Der letzte Stein ist geschlagen.
draughts-blocked = Kein Stein kann mehr ziehen.

draughts-must-capture = Wer schlagen kann, muss schlagen, und du kannst es von { $cells } aus.
draughts-take-most =
    { $size ->
        [two] Du musst möglichst viele Steine schlagen: zwei.
        [three] Du musst möglichst viele Steine schlagen: drei.
        [four] Du musst möglichst viele Steine schlagen: vier.
        [five] Du musst möglichst viele Steine schlagen: fünf.
       *[other] Du musst möglichst viele Steine schlagen: { $count }.
    }
draughts-go-on = Du musst weiterschlagen, solange es geht.
draughts-land-to-go-on = Eine Dame muss dort landen, wo sie weiterschlagen kann, wenn es so ein Feld gibt.
draughts-ambiguous = Dort enden mehrere Schlagwege. Gib jedes Feld an, auf dem der Stein landet.
draughts-stuck = Dieser Stein kann nicht ziehen.
draughts-taken = Dieses Feld ist besetzt.
draughts-two-squares = Ein Zug besteht aus zwei oder mehr Feldern, etwa c3-d4.
draughts-not-a-move = „{ $text }“ ist kein Zug. Gib seine Felder an, etwa c3-d4, c3xe5 oder 11-15.

draughts-position-light = Der Stein auf { $to } steht auf einem hellen Feld.
draughts-position-uncrowned = Der Stein auf { $to } steht auf seiner letzten Reihe und wäre also eine Dame.
draughts-bad-fen = „{ $text }“ darf in einer Stellung nicht vorkommen. Schreib sie so: W:W21,22,K23:B1,2.
draughts-import-help = Für Dame geht auch PDN.
draughts-as-pdn = Als PDN herunterladen
draughts-white-man = Weißer Stein
draughts-black-man = Schwarzer Stein
draughts-white-king = Weiße Dame
draughts-black-king = Schwarze Dame
