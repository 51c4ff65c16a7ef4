three-name = Marelle à trois pions
three-blurb = Faites glisser vos trois pions pour les aligner avant votre adversaire.
three-rules-move = Les Bleus commencent. À votre tour, faites glisser l’un de vos trois pions vers une case voisine vide, en ligne droite ou en diagonale.
three-rules-win = Vous gagnez en alignant vos trois pions sur une rangée, une colonne ou une diagonale, y compris votre rangée de départ. Si la même position se présente trois fois, c’est match nul.
three-goal = Alignez vos trois pions.

three-cell-blue = { $cell }, pion bleu
three-cell-red = { $cell }, pion rouge

three-prompt-start = Choisissez un de vos pions, puis une case voisine.
three-prompt-target = Choisissez la case où il doit aller.
three-blue-moved = Les Bleus ont joué de { $from } à { $to }.
three-red-moved = Les Rouges ont joué de { $from } à { $to }.
three-repeated = La même position s’est présentée trois fois.
three-won = Trois pions alignés.
three-you-blue = Vous avez les Bleus.
three-you-red = Vous avez les Rouges.
three-illegal = Ce coup n’est pas permis : un pion va sur une case voisine vide.
