four-name = Quatre en ligne
four-blurb = Faites tomber vos jetons et alignez-en quatre avant votre adversaire.
four-rules-move = Les Rouges commencent. À tour de rôle, lâchez un jeton dans une colonne. Il tombe sur la case libre la plus basse. Au clavier, une fois sur le plateau, tapez la lettre ou le numéro d’une colonne pour y jouer.
four-rules-win = Pour gagner, alignez quatre de vos jetons à l’horizontale, à la verticale ou en diagonale. Si le plateau est plein sans aucune ligne, c’est match nul.
four-goal = Alignez quatre de vos jetons.

four-cell-red = { $cell }, jeton rouge
four-cell-yellow = { $cell }, jeton jaune

four-you-red = Vous avez les jetons rouges, marqués d’un cercle.
four-you-yellow = Vous avez les jetons jaunes, marqués d’une étoile.
four-prompt-start = Choisissez une colonne.
four-red-dropped = Jeton rouge en { $to }.
four-yellow-dropped = Jeton jaune en { $to }.
four-won = Quatre jetons alignés.
four-full = Le plateau est plein.
four-full-column = Cette colonne est pleine. Choisissez-en une autre.
four-taken = La case { $from } est prise. Le prochain jeton de cette colonne tombera en { $to }.
four-floating = Un jeton ne peut pas flotter en { $from }. Il tomberait en { $to }.
four-one-column = Dans ce jeu, un coup s’écrit avec une seule colonne, comme d ou 4.
four-not-a-column = « { $text } » n’est pas une colonne. Saisissez une lettre de a à g, ou un chiffre de 1 à 7.
four-position-floating = Le jeton en { $to } flotte : la case du dessous est vide.
four-import-help = Pour Quatre en ligne, les numéros des colonnes conviennent aussi, comme 4453.
