# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Français
site-tagline = Jeux de plateau classiques
site-description = Jouez en solo, contre l’ordinateur ou entre amis grâce à un lien. Sans compte, sans pub, sans appli.
site-games = Jeux
site-skip = Aller au contenu
language-label = Langue
language-automatic = Celle du navigateur

home-waiting =
    { PLURAL($count) ->
        [one] C’est à vous de jouer dans { $count } partie
        [many] C’est à vous de jouer dans { $count } de parties
       *[other] C’est à vous de jouer dans { $count } parties
    }
home-your-move = À vous de jouer
home-in-play = En cours
home-finished = Terminée
home-moves =
    { PLURAL($count) ->
        [one] { $count } coup
        [many] { $count } de coups
       *[other] { $count } coups
    }
home-points =
    { PLURAL($count) ->
        [one] { $count } point
        [many] { $count } de points
       *[other] { $count } points
    }
home-find-go = Ouvrir
forget-confirm = Tout supprimer

player-default = Joueur { $number }
player-computer = Ordinateur
player-computer-numbered = Ordinateur { $number }
role-you = Vous
role-open = Place libre
role-stand-in = Relais par l’ordinateur
role-reopened = Place libérée
seats-label = Joueurs
seats-to-move = Doit jouer
seats-wins =
    { PLURAL($count) ->
        [one] { $count } victoire
        [many] { $count } de victoires
       *[other] { $count } victoires
    }
seats-draws =
    { PLURAL($count) ->
        [one] { $count } match nul
        [many] { $count } de matchs nuls
       *[other] { $count } matchs nuls
    }
seats-place = Rang { $number }

board-label = Plateau
board-skip = Passer le plateau
cell-empty = { $cell }, vide
cell-selected = { $cell }, case sélectionnée
cell-reachable = { $cell }, destination possible
cell-hinted = { $cell }, case suggérée
clock-left = Temps restant

status-your-move = { $name } : à vous de jouer.
status-their-move = En attente : { $name } doit jouer.
status-thinking = { $name } réfléchit…
status-open-seat = En attente de l’arrivée d’un ami.
status-watching = Vous regardez la partie.
status-selected = La case { $cell } est sélectionnée.
status-wins = { $name } gagne !
status-draw = Match nul.
status-resigned = { $name } a abandonné.
status-out-of-time = Le temps est écoulé.
status-final-score = Score final : { $count }
status-play-on = Les autres peuvent continuer pour le classement.
status-paused = La partie est en pause.
status-next-early = Une nouvelle partie a commencé. Cliquez sur « { action-next } » pour y aller.
status-joined = { $name } a rejoint la partie.
status-reopened = La place qu’occupait { $name } est de nouveau libre.
status-handed-over = L’ordinateur joue désormais pour { $name }.
status-returned = { $name } est de retour.
status-stop-refresh = Ne plus actualiser cette page
status-refresh = Actualiser cette page
title-your-move = À vous de jouer · { $game }
title-invited = { $game } : venez jouer !
title-invited-by = { $name } vous invite à jouer : { $game }

hint-move = Essayez { $move }.
hint-win =
    { PLURAL($count) ->
        [one] En jouant au mieux, vous gagnez en { $count } coup.
        [many] En jouant au mieux, vous gagnez en { $count } de coups.
       *[other] En jouant au mieux, vous gagnez en { $count } coups.
    }
hint-draw = Si chacun joue au mieux, c’est match nul.
hint-loss =
    { PLURAL($count) ->
        [one] Si l’adversaire joue au mieux, vous perdez en { $count } coup.
        [many] Si l’adversaire joue au mieux, vous perdez en { $count } de coups.
       *[other] Si l’adversaire joue au mieux, vous perdez en { $count } coups.
    }

action-new = Nouvelle partie
action-again = Rejouer
action-next = Partie suivante
action-undo = Annuler
action-hint = Indice
action-pause = Pause
action-resume = Reprendre
action-review = Analyser
action-full-size = Ouvrir en grand
action-type = Saisir un coup
action-play = Jouer
action-resign = Abandonner
action-resign-confirm = Oui, j’abandonne
action-leave = Quitter la partie
action-leave-confirm = Laisser l’ordinateur jouer pour moi
action-decline = Refuser
action-withdraw = Retirer ma demande
action-join = Rejoindre
action-return = Reprendre ma place
action-save = Enregistrer
action-copy = Copier
action-copied = Copié
action-share = Partager
offer-join = Une place vous attend.
offer-return = L’ordinateur joue pour vous.
offer-away = { $name } n’est plus là depuis cinq minutes.
offer-reopen = Libérer la place
offer-hand-over = Donner la place à l’ordinateur

panel-label = Joueurs et réglages
panel-who = Qui joue
wish-me = Moi
wish-easy = Facile
wish-medium = Moyen
wish-hard = Difficile
wish-friend = Ami
panel-presets = Type de partie
seat-number = Place { $number }
name-label = Votre nom (facultatif)
name-title = Noms
setup-title = Préparer une partie
setup-position = Position de départ (facultative)
setup-start = Commencer
invite-title = Envoyez ce lien à un ami
invite-link = Lien vers cette table
invite-qr = Code QR du lien
invite-loopback = Ce lien ne fonctionne que sur cet ordinateur. Pour ouvrir Parlour à votre réseau local, lancez-le avec { $command }
invite-local = Ce lien ne fonctionne que sur ce réseau.
share-title = Partager et enregistrer
share-watch = Toute personne qui a ce lien peut regarder
share-steps = Revoir coup par coup
share-record = Télécharger le relevé de la partie
seat-link-title = Continuer sur un autre appareil
seat-link-label = Le lien privé vers votre place. Quiconque le possède peut jouer en votre nom, alors gardez-le pour vous.
embed-title = Ajouter ce jeu à votre site
embed-label = Collez ce code dans votre page
delete-title = Supprimer cette table
delete-warning = Cette action est définitive. Si des amis jouent ici, ils gardent la table et vous cédez votre place.
delete-confirm = Supprimer
rules-title = Comment jouer

rank-ranked = Cette partie compte pour les meilleurs scores, sauf si vous demandez un indice.
rank-entered = Ce résultat compte pour les meilleurs scores.
rank-none = Cette partie ne compte pas pour les meilleurs scores.
rank-not-first = Seule votre première partie sur ce plateau compte pour les meilleurs scores.
rank-first-game = Aller à votre première partie
rank-name = Signez ce score de votre nom
beat-target = Score à battre : { $count }
beat-won = Vous avez battu le score de { $count } !
beat-lost = Le score à battre était de { $count }.
beat-link = Défiez un ami : « Bats mon score sur ce plateau »
scores-title = Meilleurs scores
scores-place = Rang
scores-name = Nom
scores-score = Score
scores-date = Date
scores-nameless = Anonyme
scores-empty = Pas encore de score. Le vôtre sera peut-être le premier.
scores-own-best = Votre meilleur score : { $count }
scores-earlier = Jour précédent
scores-later = Jour suivant
scores-play = Jouer maintenant

replay-moves = Coups
replay-first = Aller au début
replay-previous = Coup précédent
replay-next = Coup suivant
replay-last = Aller à la fin
replay-start = La position de départ.
replay-position = Coup { $number } sur { $total }.
replay-branch = Jouer à partir d’ici
replay-back = Retour à la table
review-working = L’analyse est en cours. Cette page s’actualisera toute seule.
review-mistakes = Tournants de la partie
review-clean = L’analyse n’a trouvé aucun coup qui manque une victoire forcée ou une défense.
review-move = Coup { $number } : { $move }

import-title = Importer un relevé de partie
import-text = Relevé
import-file = Ou un fichier
import-go = Ouvrir la partie
record-empty = Le relevé est vide. Collez-en un ou choisissez un fichier.
record-line = Ligne { $line } : { $reason }
record-no-game = Le relevé n’indique pas son jeu. Il lui faut une ligne comme « game: tic-tac-toe ».
record-unknown-game = Il n’y a pas de jeu « { $text } » ici.
record-foreign-key = « { $text } » n’est pas une clé des relevés de ce jeu.
record-repeated-key = « { $text } » figure deux fois.
record-not-a-field = « { $text } » n’est pas de la forme « clé: valeur ».
position-character = Une position contient des points, des barres obliques et les chiffres des pions de ce jeu, mais pas « { $text } ».
position-seat = Une position se termine par une espace et le numéro d’une place qui peut jouer.
position-rows = La position n’a pas le bon nombre de rangées. Il en faut { $count }.
position-row-length = La rangée { $row } de la position n’a pas le bon nombre de cases. Il en faut { $count }.
position-pieces = La place { $seat } n’a pas le bon nombre de pions dans cette position. Il en faut { $count }.
position-decided = Dans cette position, la partie est déjà décidée.

refused-not-your-piece = Ce pion n’est pas à vous.
refused-no-such-cell = Il n’y a pas de case « { $text } » sur ce plateau.
refused-not-a-move = « { $text } » n’est pas un coup. Saisissez une case, comme b2, ou deux, comme b3-a2.
refused-needs-two-cells = Dans ce jeu, un coup s’écrit avec deux cases, comme b3-a2.
refused-over = La partie est terminée.
refused-not-over = La partie n’est pas encore terminée.
refused-not-your-turn = Ce n’est pas à vous de jouer.
refused-watching = Vous n’avez pas de place à cette table.
refused-join = Cliquez sur « { action-join } » pour prendre la place libre.
refused-paused = Le plateau est masqué pendant la pause.
refused-no-undo = On ne peut pas annuler de coup dans cette partie.
refused-nothing-to-undo = Vous n’avez aucun coup à annuler.
refused-hint = Il n’y a pas d’indices quand vous jouez avec des personnes sur d’autres appareils.
refused-full = Toutes les places sont prises, mais vous pouvez regarder.
refused-seat-taken = Quelqu’un d’autre occupe cette place.
refused-host-only = Seule la personne qui a ouvert la table peut modifier cela.
refused-not-away = Cette personne n’est pas absente depuis cinq minutes.
refused-solo = Ce jeu se joue en solo.
refused-long-name =
    { PLURAL($count) ->
        [one] Ce nom est trop long. Il peut compter au plus { $count } caractère.
        [many] Ce nom est trop long. Il peut compter au plus { $count } de caractères.
       *[other] Ce nom est trop long. Il peut compter au plus { $count } caractères.
    }
refused-given-move = Coup { $number }, « { $text } » : { $reason }
refused-many-moves = Il y a trop de coups. La limite est de { $count }.
refused-table-full = Cette table ne peut plus recevoir de coups. Commencez une nouvelle partie.
refused-hidden-seed = Impossible de jouer à partir d’ici tant que la graine de la partie est masquée.
refused-move-number = Ce coup n’existe pas. Choisissez-en un entre 0 et { $count }.
refused-field = « { $text } » n’est pas une valeur valide pour { $field }.

error-title = Ça n’a pas marché
error-home = Aller à la page d’accueil
error-no-page = Il n’y a pas de page à cette adresse.
error-method = Cette adresse n’accepte pas ce type de requête.
error-origin = Cette requête venait d’un autre site, elle a donc été refusée.
error-too-large = C’est trop volumineux. La limite est de { $count } Ko.
error-unreadable = La requête n’est pas arrivée en entier. Veuillez réessayer.
error-not-a-form = La requête doit être envoyée sous forme de formulaire.
error-rate = Trop de nouvelles parties depuis votre réseau. Patientez un instant, puis réessayez.
error-busy = Le serveur est très sollicité. Veuillez réessayer dans un instant.
error-store = Le serveur ne peut pas lire ou écrire ses données pour le moment. Vos parties ne risquent rien. Veuillez réessayer dans un instant.
error-internal = Un problème est survenu sur le serveur.
