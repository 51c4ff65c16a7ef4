checkers-name = Dames chinoises
checkers-blurb = Faites sauter vos billes à travers l’étoile, de deux à six joueurs.
checkers-rules-goal = Amenez vos dix billes à l’arrivée : la pointe opposée, teintée de votre couleur.
checkers-rules-move = Un coup est un pas vers un trou vide ou une suite de sauts. Chaque saut passe par-dessus une bille voisine, de n’importe quelle couleur, pour atterrir dans le trou vide juste derrière. Il n’y a pas de prise.
checkers-rules-home = Vous avez fini quand cette pointe est pleine et qu’au moins cinq de ses billes sont à vous. La première personne à finir gagne, et les autres continuent pour le classement.

checkers-players = Nombre de joueurs
checkers-for-2 = 2 joueurs
checkers-for-3 = 3 joueurs
checkers-for-4 = 4 joueurs
checkers-for-5 = 5 joueurs
checkers-for-6 = 6 joueurs
checkers-bad-players = Le nombre de joueurs doit être compris entre { $least } et { $most }.
checkers-chart = Pas restants jusqu’à l’arrivée au fil de la partie

checkers-cell-1 = { $cell }, bille bleue
checkers-cell-2 = { $cell }, bille rouge
checkers-cell-3 = { $cell }, bille verte
checkers-cell-4 = { $cell }, bille jaune
checkers-cell-5 = { $cell }, bille violette
checkers-cell-6 = { $cell }, bille noire

checkers-heading-top = Vise la pointe du haut, { $count } sur 10 à l’arrivée
checkers-heading-top-right = Vise la pointe en haut à droite, { $count } sur 10 à l’arrivée
checkers-heading-bottom-right = Vise la pointe en bas à droite, { $count } sur 10 à l’arrivée
checkers-heading-bottom = Vise la pointe du bas, { $count } sur 10 à l’arrivée
checkers-heading-bottom-left = Vise la pointe en bas à gauche, { $count } sur 10 à l’arrivée
checkers-heading-top-left = Vise la pointe en haut à gauche, { $count } sur 10 à l’arrivée

checkers-moved-1 = Les Bleus ont joué de { $from } à { $to }.
checkers-moved-2 = Les Rouges ont joué de { $from } à { $to }.
checkers-moved-3 = Les Verts ont joué de { $from } à { $to }.
checkers-moved-4 = Les Jaunes ont joué de { $from } à { $to }.
checkers-moved-5 = Les Violets ont joué de { $from } à { $to }.
checkers-moved-6 = Les Noirs ont joué de { $from } à { $to }.
checkers-illegal = Ce coup n’est pas permis : la bille ne peut pas atteindre ce trou.
checkers-move-limit = La limite de coups est atteinte : le classement dépend donc de la distance à l’arrivée.
