checkers-name = Dames chinoises
checkers-blurb = Faites sauter vos billes à travers l’étoile, de deux à six joueurs.
checkers-rules-goal = Amenez vos dix billes à l’arrivée : la pointe opposée, teintée de votre couleur.
checkers-rules-move = Un coup, c’est soit un pas vers un trou vide, soit une suite de sauts. Chaque saut passe par-dessus une bille voisine, de n’importe quelle couleur, pour atterrir dans le trou vide juste derrière. Il n’y a pas de prise.
checkers-rules-any-move = Un coup, c’est soit un pas vers un trou vide, soit une suite de sauts. Il n’y a pas de prise.
checkers-rules-home = Vous avez fini quand cette pointe est pleine et qu’au moins cinq de ses billes sont à vous. La première personne à finir gagne, et les autres continuent pour le classement.
checkers-rules-long = Avec les sauts longs, une bille peut passer par-dessus une seule autre bille de la même ligne, à n’importe quelle distance, et atterrit aussi loin derrière elle. Les trous intermédiaires doivent être vides.
checkers-goal = Amenez toutes vos billes dans la pointe opposée.

checkers-players = Nombre de joueurs
checkers-for-2 = 2 joueurs
checkers-for-3 = 3 joueurs
checkers-for-4 = 4 joueurs
checkers-for-5 = 5 joueurs
checkers-for-6 = 6 joueurs
checkers-hops = Sauts
checkers-short-hops = Sauts courts
checkers-long-hops = Sauts longs
checkers-bad-hops = « { $text } » n’est pas un type de saut. Choisissez short ou long.
checkers-variant =
    { PLURAL($count) ->
        [one] { $count } joueur
        [many] { $count } de joueurs
       *[other] { $count } joueurs
    }
checkers-variant-long =
    { PLURAL($count) ->
        [one] { $count } joueur, sauts longs
        [many] { $count } de joueurs, sauts longs
       *[other] { $count } joueurs, sauts longs
    }
checkers-bad-players = Le nombre de joueurs doit être compris entre { $least } et { $most }.
checkers-chart = Distance restante au fil de la partie

checkers-cell-1 = { $cell }, bille bleue
checkers-cell-2 = { $cell }, bille rouge
checkers-cell-3 = { $cell }, bille verte
checkers-cell-4 = { $cell }, bille jaune
checkers-cell-5 = { $cell }, bille violette
checkers-cell-6 = { $cell }, bille noire

checkers-heading-top = Vise la pointe du haut, { $count } sur 10 à l’arrivée.
checkers-heading-top-right = Vise la pointe en haut à droite, { $count } sur 10 à l’arrivée.
checkers-heading-bottom-right = Vise la pointe en bas à droite, { $count } sur 10 à l’arrivée.
checkers-heading-bottom = Vise la pointe du bas, { $count } sur 10 à l’arrivée.
checkers-heading-bottom-left = Vise la pointe en bas à gauche, { $count } sur 10 à l’arrivée.
checkers-heading-top-left = Vise la pointe en haut à gauche, { $count } sur 10 à l’arrivée.

checkers-prompt-start = Choisissez une de vos billes pour voir où elle peut aller.
checkers-prompt-target = Choisissez où la bille doit s’arrêter.
checkers-moved-1 = Les Bleus ont joué de { $from } à { $to }.
checkers-moved-2 = Les Rouges ont joué de { $from } à { $to }.
checkers-moved-3 = Les Verts ont joué de { $from } à { $to }.
checkers-moved-4 = Les Jaunes ont joué de { $from } à { $to }.
checkers-moved-5 = Les Violets ont joué de { $from } à { $to }.
checkers-moved-6 = Les Noirs ont joué de { $from } à { $to }.
checkers-you-1 = Vous avez les Bleus.
checkers-you-2 = Vous avez les Rouges.
checkers-you-3 = Vous avez les Verts.
checkers-you-4 = Vous avez les Jaunes.
checkers-you-5 = Vous avez les Violets.
checkers-you-6 = Vous avez les Noirs.
checkers-placed =
    { PLURAL($number) ->
        [one] { $name } termine à la { $number }re place.
        [many] { $name } termine à la { $number }e place.
       *[other] { $name } termine à la { $number }e place.
    }
checkers-won = Pointe opposée remplie avant les autres.
checkers-illegal = Ce coup n’est pas permis : la bille ne peut pas atteindre ce trou.
checkers-parked =
    { PLURAL($count) ->
        [one] Une bille adverse, entourée d’un cercle, a complété la pointe pour { $name }.
        [many] { $count } de billes adverses, entourées d’un cercle, ont complété la pointe pour { $name }.
       *[other] { $count } billes adverses, entourées d’un cercle, ont complété la pointe pour { $name }.
    }
checkers-move-limit = La limite de coups est atteinte : le classement dépend donc de la distance à l’arrivée.
