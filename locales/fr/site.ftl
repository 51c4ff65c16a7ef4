# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Français
site-tagline = Jeux de plateau classiques
site-description = Jouez en solo, contre l’ordinateur ou entre amis grâce à un lien. Sans compte, sans pub, sans appli.
site-games = Jeux
site-skip = Aller au contenu
language-label = Langue
language-current = Langue : { $name }
two-sentences = { $first } { $second }
list-separator = {", "}
language-automatic = Celle du navigateur

home-tables = Vos parties
home-waiting =
    { PLURAL($count) ->
        [one] { $count } partie attend votre coup
        [many] { $count } de parties attendent votre coup
       *[other] { $count } parties attendent votre coup
    }
home-your-move = À vous de jouer
home-answer = À vous de répondre
home-in-play = En cours
home-finished = Terminée
home-won = Gagnée
home-lost = Perdue
home-drawn = Nulle
home-damaged = Table endommagée
home-against = Contre { $names }
home-against-computer = Contre l’ordinateur ({ $level })
home-among = { $names }
home-newer = Parties plus récentes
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
home-more = Parties plus anciennes
home-all-waiting = Tout voir
home-invited = Votre invitation attend un ami.
home-today = Défis du jour
tables-all = Tous
tables-none = Pas encore de parties ici. Une partie apparaît dès son premier coup, ou dès qu’un ami l’a rejointe.
home-find = J’ai un code
home-find-label = Le code d’une table ou d’un salon
home-find-go = Ouvrir
forget-title = Supprimer mes parties et mon nom
forget-warning = Cela concerne ce que vous avez fait dans ce navigateur. Vos parties, vos meilleurs scores et les salons dont vous êtes l’hôte seront supprimés définitivement. Là où vous avez joué avec d’autres, vous cédez votre place et votre nom est effacé.
forget-confirm = Tout supprimer
forget-done = Tout ce qui venait de ce navigateur a été supprimé.
forget-all-devices = Vos autres appareils, c’est vous aussi : ils sont donc également concernés, et seront déconnectés.
forget-done-but-own = Tout ce qui était à vous a été supprimé. Ce navigateur a retrouvé les parties qu’il avait avant d’utiliser votre lien.
forget-signed-out = Vous aviez une session ouverte dans un salon. Elle est maintenant fermée, mais votre nom et vos parties y restent.
forget-done-but-lent = Tout ce qui a été créé dans ce navigateur a été supprimé. Les parties et les salons ouverts ici par un lien privé restent, avec le nom que vous y portiez déjà, car ils appartiennent au navigateur d’où venait le lien. Il en va de même pour une partie que vous jouez encore avec quelqu’un. Vous pouvez les supprimer depuis cet autre navigateur.

player-default = Joueur { $number }
player-computer = Ordinateur
player-computer-numbered = Ordi { $number }
player-told-apart = Joueur { $number } ({ $name })
role-you = Vous
role-open = Place libre
role-stand-in = L’ordi prend le relais
role-reopened = Place libérée
role-helped = Coups joués par l’ordi
presence-here = En ligne
presence-away = Hors ligne
seats-label = Joueurs
seats-to-move = Au trait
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
seats-place =
    { PLURAL($number) ->
        [one] { $number }re place
        [many] { $number }e place
       *[other] { $number }e place
    }

board-label = Plateau
board-skip = Passer le plateau
board-columns = Colonnes
board-turn = Tourner le plateau
board-keys = Parcourez le plateau avec les touches fléchées et appuyez sur Entrée pour choisir.
column-open = Lâcher en { $cell }
column-full = { $cell }, colonne pleine
cell-empty = { $cell }, vide
cell-selected = { $cell }, case sélectionnée
cell-reachable = { $cell }, destination possible
cell-hinted = { $cell }, case suggérée
clock-left = Temps restant
clock-low = Il reste moins de dix secondes.
clock-none = Sans pendule
clock-custom = Autre cadence
clock-other = Autre
clock-help = Cadence : minutes + secondes ajoutées à chaque coup
clock-of = Cadence { $clock }
clock-days-help = Ou prenez votre temps : jours par coup
clock-days =
    { PLURAL($count) ->
        [one] { $count } jour
        [many] { $count } de jours
       *[other] { $count } jours
    }
clock-days-a-move =
    { PLURAL($count) ->
        [one] { $count } jour par coup
        [many] { $count } de jours par coup
       *[other] { $count } jours par coup
    }
clock-left-days = { $days } j
clock-left-days-hours = { $days } j { $hours } h
clock-left-hours = { $hours } h

status-your-move = { $name } : à vous de jouer.
status-their-move = C’est à { $name } de jouer.
status-thinking = { $name } réfléchit…
status-open-seat = En attente d’un autre joueur.
status-watching = Vous regardez la partie.
status-selected = La case { $cell } est sélectionnée.
status-targets = Peut aller en { $cells }.
status-no-targets = Aucun déplacement possible.
status-gauge = { $label } : { $count }.
status-wins = { $name } gagne !
status-draw = Match nul.
status-resigned = { $name } a abandonné.
status-out-of-time = Le temps est écoulé.
status-flagged-draw = { $name } a dépassé son temps, mais l’autre camp n’a plus de quoi gagner.
status-flagged = { $name } a dépassé son temps.
status-timed-out = { $name } a dépassé son temps : l’ordinateur prend le relais.
status-recorded = C’est ce qu’indique la notation.
status-decided = L’hôte a décidé du résultat de cette partie.
status-first-move = Jouez votre premier coup dans le temps imparti.
status-agreed = Match nul d’un commun accord.
status-absent = { $name } n’a pas joué son premier coup à temps.
status-stopped = La partie a été annulée.
status-final-score = Score final : { $count }.
status-play-on = Les autres peuvent continuer pour le classement.
status-paused = La partie est en pause.
status-start = Appuyez sur le plateau pour commencer.
status-again = Appuyez sur « { action-again } » pour faire une autre partie.
status-next = Une nouvelle partie a commencé. Appuyez sur « { action-next } » pour y aller.
status-next-early = Une nouvelle partie a commencé. Appuyez sur « { action-next } » pour y aller.
status-joined = { $name } a rejoint la partie.
status-reopened = La place qu’occupait { $name } est de nouveau libre.
status-handed-over = L’ordinateur joue désormais pour { $name }.
status-returned = { $name } est de retour.
status-undone = La partie est revenue à un coup précédent.
status-declined = { $name } a refusé.
status-withdrawn = { $name } a retiré sa demande.
status-draw-lapsed = Ce coup a annulé votre proposition de nulle.
status-request-lapsed = Ce coup a annulé votre demande.
status-unseated = On vous a retiré votre place à cette table.
status-slow = Le serveur tarde à répondre. Votre coup est en route…
status-offline = Pas de connexion. Nouvelle tentative…
status-offline-clocks = Si le serveur est en panne, ce temps sera rendu aux pendules.
status-stop-refresh = Ne plus actualiser cette page
status-refresh = Actualiser cette page
status-still = Cette page ne s’actualise plus : vous ne verrez pas ce que font les autres.
status-follow = La garder à jour
title-your-move = À vous de jouer · { $game }
title-invited = { $game } : venez jouer !
title-invited-by = { $name } vous invite à jouer : { $game }

card-you-won = Vous avez gagné !
card-own-place = Vous terminez à la { $number }e place.
card-stand-in-won = L’ordinateur a fini la partie à votre place : la victoire lui revient.
card-next-begun = La partie suivante a commencé.
card-par = Score de l’ordinateur sur ce plateau : { $count }.
card-stars =
    { PLURAL($count) ->
        [one] { $count } étoile sur trois
        [many] { $count } d’étoiles sur trois
       *[other] { $count } étoiles sur trois
    }

ask-undo =
    { PLURAL($count) ->
        [one] { $name } demande à annuler { $count } coup.
        [many] { $name } demande à annuler { $count } de coups.
       *[other] { $name } demande à annuler { $count } coups.
    }
ask-play-on = { $name } demande à continuer la partie.
ask-draw = { $name } propose la nulle.
ask-next = { $name } propose une nouvelle partie : { $game }
ask-waiting = Réponse attendue : { $names }

say-title = Dire un mot
say-good-game = Belle partie
say-your-turn = À toi
say-well-played = Bien joué
say-oops = Oups
say-said = { $name } dit : { $phrase }
say-too-often = Patientez quelques secondes avant de dire autre chose.

hint-move = Essayez { $move }.
hint-unranks = Avec un indice, cette partie ne comptera plus pour les meilleurs scores.
hint-anyway = Voir l’indice quand même
hint-win =
    { PLURAL($count) ->
        [one] En jouant au mieux, vous gagnez en { $count } coup.
        [many] En jouant au mieux, vous gagnez en { $count } de coups.
       *[other] En jouant au mieux, vous gagnez en { $count } coups.
    }
hint-win-by =
    { PLURAL($count) ->
        [one] En jouant au mieux, vous gagnez avec { $count } pion d’avance.
        [many] En jouant au mieux, vous gagnez avec { $count } de pions d’avance.
       *[other] En jouant au mieux, vous gagnez avec { $count } pions d’avance.
    }
hint-loss-by =
    { PLURAL($count) ->
        [one] Si l’adversaire joue au mieux, vous perdez avec { $count } pion de retard.
        [many] Si l’adversaire joue au mieux, vous perdez avec { $count } de pions de retard.
       *[other] Si l’adversaire joue au mieux, vous perdez avec { $count } pions de retard.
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
action-more = Plus
action-hint = Indice
action-draw = Proposer la nulle
action-pause = Pause
action-resume = Reprendre
action-review = Bilan
action-full-size = Ouvrir en grand
action-type = Saisir un coup
action-play = Jouer
action-resign = Abandonner
action-resign-confirm = Oui, j’abandonne
action-leave = Quitter la partie
action-leave-confirm = Laisser l’ordinateur jouer pour moi
action-agree = Accepter
action-decline = Refuser
action-withdraw = Retirer ma demande
action-join = Rejoindre
action-return = Reprendre ma place
action-save = Enregistrer
action-copy = Copier
action-copied = Copié
action-share = Partager
offer-join = Une place vous attend.
offer-join-next = Une place vous attend dans la prochaine partie.
offer-return = L’ordinateur joue pour vous.
offer-away = { $name } n’est plus là depuis cinq minutes.
offer-waiting = Vous pouvez attendre { $name }, ou continuer en son absence.
offer-slow = { $name } réfléchit depuis cinq minutes.
offer-moved = L’invitation porte maintenant sur une autre partie. Appuyez sur « { action-join } » pour la voir.
offer-reopen = Libérer la place
offer-hand-over = Donner la place à l’ordinateur
level-up = Vous enchaînez les victoires. On passe au niveau « { $level } » ?
level-down = Envie d’une partie plus facile, au niveau « { $level } » ?
level-try = Essayer

panel-who = Qui joue ?
who-computer = L’ordinateur
who-friend = Un ami, par lien
who-here = Sur cet appareil
who-level = Niveau de l’ordinateur
who-mixed = Un mélange
who-starts = Qui commence ?
who-starts-other = Mon adversaire
remove-title = Retirer { $name } de la table
remove-confirm = Retirer
prefer-sound = Son
prefer-numbers = Numéros des coups
prefer-confirming = Toucher deux fois sur téléphone
prefer-muted = Masquer les messages
wish-me = Moi
wish-beginner = Débutant
wish-easy = Facile
wish-medium = Moyen
wish-hard = Difficile
wish-friend = Ami
panel-presets = Type de partie
seat-number = Place { $number }
name-label = Votre nom (facultatif)
name-title = Noms
setup-position = Position de départ (facultative)
setup-start = Commencer
setup-propose = Proposer cette partie
setup-instead = Remplacer « { $game } » par ce jeu, avec le lien que j’ai déjà envoyé
setup-rare = Plus d’options
invite-title = Envoyez ce lien à un ami
invite-link = Lien vers cette table
invite-qr = Code QR du lien
invite-code = Ou, sur la page d’accueil, choisissez « { home-find } » et saisissez :
invite-loopback = Ce lien ne fonctionne que sur cet ordinateur. Pour ouvrir Parlour à votre réseau local, lancez-le avec { $command }
invite-local = Ce lien ne fonctionne que sur ce réseau.
share-title = Partager et enregistrer
share-watch = Toute personne qui a ce lien peut regarder
share-watch-or-join = Toute personne qui a ce lien peut regarder ou prendre la place libre
share-steps = Revoir coup par coup
share-record = Télécharger la partie
seat-link-title = Continuer sur un autre appareil
seat-link-label = Le lien privé vers votre place. Quiconque le possède peut jouer en votre nom, alors gardez-le pour vous.
embed-title = Intégrer ce jeu à votre site
embed-label = Collez ce code dans votre page
delete-title = Supprimer cette table
delete-warning = Cette action est définitive. Si des amis jouent ici, ils gardent la table et vous cédez votre place.
delete-confirm = Supprimer
rules-title = Règles du jeu

rank-ranked = Cette partie compte pour les meilleurs scores, sauf si vous demandez un indice.
rank-entered = Ce résultat compte pour les meilleurs scores.
rank-none = Cette partie ne compte pas pour les meilleurs scores.
rank-not-first = Seule votre première partie sur ce plateau compte pour les meilleurs scores.
rank-hinted = Un indice a été demandé : cette partie ne compte donc pas pour les meilleurs scores.
rank-given = Cette partie ne compte pas pour les meilleurs scores, car son plateau a été choisi et non tiré au sort.
rank-past-day = C’est le plateau d’un jour passé : il ne compte donc pas pour les meilleurs scores.
rank-too-late = La journée de ce plateau est terminée : il ne compte donc pas pour les meilleurs scores.
rank-in-room = Une partie jouée dans un salon ne compte pas pour les meilleurs scores.
rank-not-own-page = Cette partie ne compte pas pour les meilleurs scores. Seul compte un premier essai commencé sur le site lui-même.
rank-struck-out = La personne qui administre ce site a retiré cette partie des meilleurs scores.
rank-first-game = Aller à votre première partie
rank-name = Inscrivez votre nom à côté de ce score
challenge-target = Score à battre : { $count }
challenge-won = Vous avez battu le score de { $count } !
challenge-lost = Le score à battre était de { $count }.
challenge-link = Défiez un ami : « Bats mon score sur ce plateau »
daily-streak =
    { PLURAL($count) ->
        [one] { $count } jour d’affilée
        [many] { $count } de jours d’affilée
       *[other] { $count } jours d’affilée
    }
daily-next = Prochain plateau dans
daily-new-day = Le jour a changé depuis l’ouverture de cette page : le plateau a donc été rechargé.
daily-under-way = Vous avez commencé le plateau du jour à une autre table. Terminez-le d’abord là-bas.
daily-share = Partagez votre résultat. Il ne dévoile rien du plateau.
daily-result =
    { PLURAL($count) ->
        [one] { $game }, { $day } : { $count } point
        [many] { $game }, { $day } : { $count } de points
       *[other] { $game }, { $day } : { $count } points
    }
scores-title = Meilleurs scores
scores-place = Rang
scores-name = Nom
scores-score = Score
scores-date = Date
scores-nameless = Anonyme
scores-empty = Pas encore de score. Le vôtre sera peut-être le premier.
scores-earlier = Jour précédent
scores-later = Jour suivant
scores-play = Jouer maintenant

replay-moves = Coups
replay-first = Aller au début
replay-previous = Coup précédent
replay-next = Coup suivant
replay-last = Aller à la fin
replay-start = Position de départ.
replay-position = Coup { $number } sur { $total }.
replay-branch = Jouer à partir d’ici
replay-back = Retour à la table
replay-leave-line = Revenir aux coups de la partie
review-working = Le bilan est en préparation. Cette page s’actualisera toute seule.
review-mistakes = Moments clés
review-move = Coup { $number } : { $move }
review-threw-win = Ici, { $name } a laissé échapper la victoire. { $move } gagne.
review-threw-draw = Après ce coup, { $name } peut forcer le gain. { $move } assure la nulle.
review-missed-win = { $name } pouvait forcer le gain ici, en commençant par { $move }.
review-missed-defence = Après ce coup, { $name } peut forcer le gain. Mieux valait { $move }, après quoi aucun gain forcé n’a été trouvé.
review-lost-ground = { $name } voit ses chances tomber d’environ { $from } % à { $to } %. Mieux valait { $move }.
review-hastened = Après ce coup, { $name } peut gagner tout de suite. { $move } résiste plus longtemps.
review-lost-from-start = Face au meilleur jeu, cette partie était perdue dès le départ. Aucun coup n’est en cause.
coach-win-in =
    { PLURAL($count) ->
        [one] { $name } peut gagner en { $count } coup.
        [many] { $name } peut gagner en { $count } de coups.
       *[other] { $name } peut gagner en { $count } coups.
    }
coach-win-by =
    { PLURAL($count) ->
        [one] { $name } peut gagner avec { $count } pion d’avance.
        [many] { $name } peut gagner avec { $count } de pions d’avance.
       *[other] { $name } peut gagner avec { $count } pions d’avance.
    }
review-missed-points = { $move } aurait rapporté bien plus de points.
review-turning-point = La partie a basculé au coup { $number } : { $move }
review-try-again = Réessayer
review-show-win = Voir le gain forcé
review-queued = D’autres bilans passent avant le vôtre.
review-chances = Qui avait l’avantage, en %
analysis-title = Analyser
analysis-best = Les meilleurs coups
analysis-wins = { $name } peut forcer le gain.
analysis-better = { $name } a l’avantage, avec environ { $count } % de chances.
analysis-level = La position est à peu près équilibrée.
analysis-in-play = L’analyse est désactivée tant que des personnes jouent ici sur d’autres appareils.
analysis-not-here = Cette partie ne peut pas être analysée.

import-title = Importer une partie
import-help = Collez la notation d’une partie ou choisissez un fichier pour la revoir ou la continuer.
import-limit = La limite est de { $count } Ko.
import-game = Jeu, si la notation ne l’indique pas
import-any-game = Détecter automatiquement
import-number = Numéro de la partie, si le fichier en contient plusieurs
import-text = Notation de la partie
import-file = Ou un fichier
import-go = Ouvrir la partie
record-empty = La notation est vide. Collez-en une ou choisissez un fichier.
record-line = Ligne { $line } : { $reason }
record-no-moves = La notation ne contient aucun coup du jeu « { $game } ».
record-no-game = La notation n’indique pas le jeu. Il faut une ligne comme « game: tic-tac-toe ».
record-unknown-format = Cette notation n’est pas dans un format lisible ici.
record-known-formats = Vous pouvez importer les parties téléchargées sur ce site, les listes de coups et ces fichiers : { $endings }
record-unknown-game = Il n’y a pas de jeu « { $text } » ici.
record-foreign-key = « { $text } » n’est pas une clé de la notation de ce jeu.
record-repeated-key = « { $text } » figure deux fois.
record-not-a-field = « { $text } » n’est pas de la forme « clé: valeur ».
record-bad-ending = « { $text } » n’est pas une fin de partie. Écrivez par exemple « resigned 2 », « time 1 » ou « agreed ».
record-not-text = Ce fichier n’est pas du texte. C’est peut-être une image, un document ou un fichier propre à un autre programme.
record-one-of = C’est la partie { $number } sur { $count } du fichier.
record-others-below = Les autres sont listées ci-dessous.
record-others-by-number = Pour en ouvrir une autre, importez à nouveau le fichier et indiquez le numéro de la partie.
record-others = Les parties du fichier
record-file-gone = Le fichier n’est plus là. Choisissez-le à nouveau.
record-cut-at-pass = La notation a été coupée au premier tour passé, car on ne peut pas passer ici. Son résultat a été ignoré.
record-guessed = La notation n’indique pas les règles. Voici celles qui lui correspondent : { $rule }.
record-without-comments = Les commentaires et les temps de pendule ont été ignorés.
record-without-variations = Les variantes ont été ignorées.
record-without-both = Les commentaires, les temps de pendule et les variantes ont été ignorés.
record-without-occasion = L’événement, le lieu et la date ont été ignorés.
record-without-name = Un nom illisible a été ignoré. Enregistrez le fichier en UTF-8 pour le conserver.
record-left-out = Le dernier coup de la notation, { $move }, a été ignoré. { $reason }
record-cannot-hold = Ce format ne peut pas contenir une partie qui commence par une position imposée.
record-as-moves = Télécharger la liste des coups
record-bad-format = Ce jeu n’a pas de notation au format « { $text } ».
position-character = Une position contient des points, des barres obliques et les chiffres des pions de ce jeu, mais pas « { $text } ».
position-seat = Une position se termine par une espace et le numéro d’une place qui peut jouer.
position-rows = La position n’a pas le bon nombre de rangées. Il en faut { $count }.
position-row-length = La rangée { $row } de la position n’a pas le bon nombre de cases. Il en faut { $count }.
position-pieces = La place { $seat } n’a pas le bon nombre de pions dans cette position. Il en faut { $count }.
position-decided = Dans cette position, l’issue de la partie est déjà acquise.

refused-not-your-piece = Cette pièce n’est pas à vous.
refused-no-piece = Il n’y a pas de pièce ici. Choisissez d’abord l’une des vôtres.
refused-no-such-cell = Il n’y a pas de case « { $text } » sur ce plateau.
refused-not-a-move = « { $text } » n’est pas un coup. Saisissez une case, comme b2, ou deux, comme b3-a2.
refused-needs-two-cells = Dans ce jeu, un coup s’écrit avec deux cases, comme b3-a2.
refused-no-input = Choisissez une case ou saisissez un coup.
refused-stale = Le plateau avait changé : votre dernière action n’a donc pas compté.
refused-over = La partie est terminée.
refused-not-over = La partie n’est pas encore terminée.
refused-not-your-turn = Ce n’est pas à vous de jouer.
refused-watching = Vous n’avez pas de place à cette table.
refused-join = Appuyez sur « { action-join } » pour prendre la place libre.
refused-paused = Le plateau est masqué pendant la pause.
refused-no-undo = On ne peut pas annuler de coup dans cette partie.
refused-no-pause = Cette partie ne peut pas être mise en pause.
refused-no-draw = La nulle par accord mutuel n’est possible qu’entre deux personnes.
refused-no-opponent = Personne n’a encore pris l’autre place.
refused-no-game = Choisissez un jeu.
refused-answer-first = Veuillez d’abord répondre à la demande en cours.
refused-moved-on = Les autres sont passés à la partie suivante.
refused-room-name = Dans un salon, vous gardez le nom donné en y entrant.
refused-tournament = Ce n’est pas possible dans une partie de tournoi.
refused-timed-out = Le temps de cette place est écoulé : l’ordinateur la garde.
refused-too-few-seats = Ce jeu n’a pas assez de places pour tout le monde ici.
refused-bad-clock = « { $text } » n’est pas une cadence. Indiquez les minutes, de 0.05 à 180, et les secondes ajoutées, de 0 à 180, comme dans 5+3.
refused-bad-days = « { $text } » n’est pas une cadence. Indiquez les jours par coup, de 1 à 14, comme dans 3d.
refused-solo-clock = Il faut être au moins deux pour jouer avec une pendule.
refused-nothing-to-undo = Vous n’avez aucun coup à annuler.
refused-no-request = Aucune demande n’attend de réponse.
refused-hint = Il n’y a pas d’indices quand vous jouez avec des personnes sur d’autres appareils.
refused-full = Toutes les places sont prises, mais vous pouvez regarder.
refused-seat-taken = Quelqu’un d’autre occupe cette place.
refused-host-only = Seule la personne qui a ouvert la table peut modifier cela.
refused-has-time = Cette personne a encore du temps pour jouer son coup.
refused-not-away = Cette personne est absente depuis moins de cinq minutes.
refused-solo = Ce jeu se joue en solo.
refused-bad-seat = « { $text } » ne peut pas prendre de place. Choisissez me, friend, beginner, easy, medium ou hard.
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
error-no-table = Il n’y a ni table ni salon avec ce code. La table ou le salon a peut-être été supprimé, ou le code contient une faute de frappe.
error-method = Cette adresse n’accepte pas ce type de requête.
error-origin = Cette requête venait d’un autre site, elle a donc été refusée.
error-too-large = C’est trop volumineux. La limite est de { $count } Ko.
error-unreadable = La requête n’est pas arrivée en entier. Veuillez réessayer.
error-not-a-form = La requête doit être envoyée sous forme de formulaire.
error-rate = Trop de nouvelles parties depuis votre réseau. Patientez un instant, puis réessayez.
error-rooms = Trop de nouveaux salons depuis votre réseau. Veuillez réessayer plus tard.
error-room-crowd = Ce salon a déjà le maximum de membres autorisé depuis votre réseau.
error-room-wear = Aujourd’hui, il y a eu trop d’entrées, de pauses ou de nouvelles parties dans ce salon depuis votre réseau. Veuillez réessayer plus tard.
error-studies = Trop d’analyses ou de bilans sont en attente pour vous ou votre réseau. Veuillez réessayer dans un instant.
error-guesses = Trop de tentatives incorrectes. Veuillez patienter une minute.
error-no-room = Il n’y a pas de salon avec ce code. Il a peut-être été supprimé, ou le code contient une faute de frappe.
error-busy = Le serveur est très sollicité. Veuillez réessayer dans un instant.
error-store = Le serveur ne peut pas lire ou écrire ses données pour le moment. Vos parties ne risquent rien. Veuillez réessayer dans un instant.
error-damaged = Cette table ou ce salon est endommagé et ne peut pas s’ouvrir. Vos autres tables et salons sont intacts.
error-internal = Un problème est survenu sur le serveur.

enter-title = Mot de passe
enter-needed = Ce site est privé. Saisissez le mot de passe qu’on vous a donné.
enter-wrong = Ce n’est pas le bon mot de passe. Veuillez réessayer.
enter-go = Entrer
