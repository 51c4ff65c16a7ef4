puzzles-title = Problèmes
puzzles-today = Problèmes du jour
puzzles-all = Tous les problèmes
puzzles-solve = Résoudre
puzzles-done = Résolu
puzzles-daily = Un nouveau chaque jour, dans cinq jeux
puzzles-streak-help = Résolvez-en un par jour, au choix, pour prolonger votre série.
puzzles-progress = Résolus : { $number } sur { $total }
puzzles-length =
    { PLURAL($count) ->
        [one] Gain en { $count } coup
        [many] Gain en { $count } de coups
       *[other] Gain en { $count } coups
    }
puzzles-none = Il n’y a pas de problèmes pour ce jeu ou cette règle.
puzzles-bad-length = Un problème se gagne en { $least } à { $most } coups.
puzzle-number = Problème { $number }
puzzle-goal =
    { PLURAL($count) ->
        [one] Gagnez en { $count } coup.
        [many] Gagnez en { $count } de coups.
       *[other] Gagnez en { $count } coups.
    }
puzzle-your-move = À vous de jouer.
puzzle-right = C’est le bon coup.
puzzle-wrong = Ce n’est pas ça.
puzzle-solved = Résolu !
puzzle-moves-left =
    { PLURAL($count) ->
        [one] Il vous reste { $count } coup.
        [many] Il vous reste { $count } de coups.
       *[other] Il vous reste { $count } coups.
    }
puzzle-lost = Ce coup perd la partie.
puzzle-refuted = Après cette réponse, vous ne pouvez plus gagner à temps.
puzzle-not-won = Votre coup devait gagner la partie, et ce n’est pas le cas.
puzzle-clue = Regardez du côté de { $cells }. Un autre indice montre le coup.
puzzle-skip = Passer
puzzle-next = Problème suivant
puzzle-restart = Recommencer

puzzles-set = Donner dix problèmes
puzzles-set-help = Chaque membre les trouve sur la page du salon. Vous voyez qui a résolu quoi, et en combien d’essais.
puzzles-set-replaces = Une nouvelle fiche met fin à celle qui est en cours.
puzzles-difficulty = Difficulté
puzzles-results = Qui a résolu quoi
puzzles-end = Clore cette fiche
puzzles-ended = Cette fiche est close.
puzzles-sets = Toutes les fiches
puzzles-no-such-set = Ce salon n’a pas de fiche de problèmes numéro { $number }.
puzzles-member = Membre
puzzles-key = ✓2 : résolu au deuxième essai. ✗3 : trois essais ratés pour l’instant. * : un indice a été demandé.
puzzle-untried = Pas essayé.
puzzle-solved-in =
    { PLURAL($count) ->
        [one] Résolu en { $count } essai.
        [many] Résolu en { $count } d’essais.
       *[other] Résolu en { $count } essais.
    }
puzzle-failed =
    { PLURAL($count) ->
        [one] Non résolu après { $count } essai.
        [many] Non résolu après { $count } d’essais.
       *[other] Non résolu après { $count } essais.
    }
puzzle-had-hint = Un indice a été demandé.
