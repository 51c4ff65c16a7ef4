reversi-name = Reversi
reversi-blurb = Encadrez les pions adverses pour les retourner à votre couleur.
reversi-rules-move = Noir commence. Posez un pion de façon à encadrer une ligne de pions adverses entre lui et un autre des vôtres. Toutes les lignes encadrées passent à votre couleur. Des points montrent où vous pouvez jouer.
reversi-rules-skip = Si vous ne pouvez rien encadrer, vous passez votre tour. Sinon, vous devez jouer.
reversi-rules-win = Quand plus personne ne peut jouer, le camp qui a le plus de pions gagne. Un pion dans un coin ne peut jamais être retourné.
reversi-goal = Finissez avec le plus de pions.

reversi-cell-black = { $cell }, pion noir
reversi-cell-white = { $cell }, pion blanc
reversi-cell-playable = { $cell }, case jouable
reversi-count =
    { PLURAL($count) ->
        [one] { $count } pion.
        [many] { $count } de pions.
       *[other] { $count } pions.
    }

reversi-you-black = Vous avez les pions noirs.
reversi-you-white = Vous avez les pions blancs.
reversi-prompt-start = Choisissez une case marquée d’un point clair.
reversi-black-placed =
    { PLURAL($count) ->
        [one] Noir a joué en { $to } et retourné { $count } pion.
        [many] Noir a joué en { $to } et retourné { $count } de pions.
       *[other] Noir a joué en { $to } et retourné { $count } pions.
    }
reversi-white-placed =
    { PLURAL($count) ->
        [one] Blanc a joué en { $to } et retourné { $count } pion.
        [many] Blanc a joué en { $to } et retourné { $count } de pions.
       *[other] Blanc a joué en { $to } et retourné { $count } pions.
    }
reversi-is-skipped = { $name } ne peut pas jouer et passe son tour.
reversi-was-skipped = C’était un coup en plus, car { $name } ne pouvait pas jouer.
reversi-full = Le plateau est plein. Noir : { $black }, Blanc : { $white }.
reversi-stuck = Plus personne ne peut jouer. Noir : { $black }, Blanc : { $white }.
reversi-taken = La case { $to } est déjà prise.
reversi-turns-nothing = Un pion en { $to } ne retournerait rien.
reversi-one-cell = Dans ce jeu, un coup s’écrit avec une seule case, comme f5.
reversi-not-a-cell = « { $text } » n’est pas une case. Saisissez-en une de a1 à h8.
reversi-no-pass = Vous ne pouvez pas passer tant que vous avez un coup à jouer.
reversi-import-help = Pour le Reversi, une suite de coups comme f5d6c3 convient aussi.
