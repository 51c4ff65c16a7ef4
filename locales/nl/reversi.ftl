reversi-name = Reversi
reversi-blurb = Sluit de schijven van de ander in en draai ze om naar jouw kleur.
reversi-rules-move = Zwart begint. Leg een schijf zo dat er een rechte, aaneengesloten rij van de andere kleur tussen die schijf en een andere van jou ligt. Elke rij die je insluit, krijgt jouw kleur. Stippen laten zien waar je mag zetten.
reversi-rules-skip = Kun je niets insluiten, dan sla je een beurt over. Kan het wel, dan moet je zetten.
reversi-rules-win = Als niemand meer kan zetten, wint wie de meeste schijven heeft. Een schijf in een hoek kan nooit worden omgedraaid.
reversi-goal = Eindig met de meeste schijven.

reversi-cell-black = { $cell }, zwarte schijf
reversi-cell-white = { $cell }, witte schijf
reversi-cell-playable = { $cell }, zet mogelijk
reversi-count =
    { PLURAL($count) ->
        [one] { $count } schijf.
       *[other] { $count } schijven.
    }

reversi-you-black = Je speelt met zwart.
reversi-you-white = Je speelt met wit.
reversi-prompt-start = Kies een vakje met een lichte stip.
reversi-black-placed =
    { PLURAL($count) ->
        [one] Zwart speelde { $to } en draaide { $count } schijf om.
       *[other] Zwart speelde { $to } en draaide { $count } schijven om.
    }
reversi-white-placed =
    { PLURAL($count) ->
        [one] Wit speelde { $to } en draaide { $count } schijf om.
       *[other] Wit speelde { $to } en draaide { $count } schijven om.
    }
reversi-is-skipped = { $name } kan niet zetten en slaat een beurt over.
reversi-was-skipped = Dat was een extra zet, want { $name } kon niet zetten.
reversi-full = Het bord is vol. Zwart heeft er { $black } en wit { $white }.
reversi-stuck = Niemand kan meer zetten. Zwart heeft er { $black } en wit { $white }.
reversi-taken = { $to } is bezet.
reversi-turns-nothing = Een schijf op { $to } zou niets omdraaien.
reversi-one-cell = Een zet bestaat in dit spel uit één vakje, zoals f5.
reversi-not-a-cell = ‘{ $text }’ is geen vakje. Typ er een van a1 tot en met h8.
reversi-no-pass = Je mag niet passen zolang je kunt zetten.
reversi-import-help = Voor Reversi werkt ook een zettenlijst zoals f5d6c3.
