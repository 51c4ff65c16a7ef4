study-title = Plateau d’analyse
replay-in-line = Variante non jouée, coup { $number } sur { $total }.
replay-try = { $name } a le trait. Essayez un coup sur le plateau.
replay-to-position = Retour à la position
refused-branch-in-play = L’analyse et « { replay-branch } » sont désactivés jusqu’à la fin de cette partie.
review-no-mistake = Le bilan n’a trouvé aucune grosse erreur.
review-slim-from-start = Cette partie était presque perdue dès le départ : { $name } n’a jamais eu plus de { $count } % de chances environ.
review-allowed-win-in =
    { PLURAL($count) ->
        [one] Après ce coup, { $name } peut forcer le gain en { $count } coup. Mieux valait { $move }.
        [many] Après ce coup, { $name } peut forcer le gain en { $count } de coups. Mieux valait { $move }.
       *[other] Après ce coup, { $name } peut forcer le gain en { $count } coups. Mieux valait { $move }.
    }
analysis-coming = Recherche des meilleurs coups…
analysis-chance = { $count } %

side-white = Blanc
side-black = Noir
side-red = Rouge
side-yellow = Jaune
side-blue = Bleu
side-green = Vert
side-purple = Violet
side-x = X
side-o = O
side-undecided = Le joueur

position-set-up = Créer une position
position-change = Modifier la position
position-help = Choisissez une pièce, puis touchez la case où la poser. Touchez-la à nouveau pour la retirer.
position-not-yet = Cette position n’est pas encore jouable.
position-piece = Ce que vous posez en touchant le plateau
position-help-hand = Touchez une pièce puis sa destination, ou choisissez une pièce à ajouter.
position-move = Déplacer des pièces
position-erase = Retirer des pièces
position-to-move = À qui de jouer ?
position-empty = Plateau vide
position-usual = Départ habituel
position-as-text = La position en texte
position-given = La partie commence à partir de la position créée.
position-side = Votre camp
position-show = Projeter la position
position-follows = Tant que cette option est activée, le grand écran suit ce plateau.
position-tournament = Tournoi à partir d’ici
position-shown = Une position est projetée sur le grand écran.
position-projector = Ouvrir la page à projeter
position-hide = La retirer
position-every-game = Chaque partie commence à partir de la position que vous avez créée.
position-not-here = Dans ce jeu, le plateau est tiré au sort : on ne peut donc pas y créer de position.
position-whose-move = { $name } a le trait.
