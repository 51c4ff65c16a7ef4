picture-sun = Soleil
picture-cat = Chat
picture-apple = Pomme
picture-fish = Poisson
picture-house = Maison
picture-tree = Arbre
picture-boat = Bateau
picture-flower = Fleur
picture-car = Voiture
pin-title = Les quatre images, dans l’ordre
pin-welcome = Voici vos images. Retenez-les dans cet ordre pour pouvoir revenir depuis n’importe quel appareil.
pin-tap = Touchez vos quatre images, dans l’ordre.
pin-progress = Image { $number } sur { $total }
pin-again = Recommencer
pin-forgotten = Vous les avez oubliées ? Scannez votre carte ou demandez à l’hôte.
pin-as-digits = Pour se connecter, un programme donne les images en chiffres :
pin-needed = Veuillez indiquer les quatre images.
pin-wrong =
    { PLURAL($count) ->
        [one] Ce ne sont pas les bonnes images. Il vous reste { $count } essai.
        [many] Ce ne sont pas les bonnes images. Il vous reste { $count } d’essais.
       *[other] Ce ne sont pas les bonnes images. Il vous reste { $count } essais.
    }
pin-off = Après cinq erreurs, ces images ont été désactivées. Scannez votre carte ou demandez-en de nouvelles à l’hôte.
pin-off-for-host = Après cinq erreurs, les images ont été désactivées.
pin-off-of = Après cinq erreurs, les images ont été désactivées pour { $name }.
pin-none-for-host = L’hôte n’a pas d’images, et revient grâce à sa carte.
pin-too-often = Il y a eu trop d’erreurs d’images dans ce salon. Patientez une minute ou scannez votre carte.

card-yours = Votre carte
card-show = Voir ma carte
card-keep = Gardez votre carte d’hôte. Sans elle, seul ce navigateur peut gérer le salon.
card-kept = Je l’ai gardée
card-host-help = Imprimez cette carte, prenez-la en photo ou enregistrez son lien. Avec elle, vous êtes l’hôte sur n’importe quel appareil. Si l’adresse du site a changé, ouvrez le salon avec son code, choisissez « { room-i-am-host } » et saisissez la clé.
card-member-help = Sur n’importe quel appareil, ouvrez le salon, touchez votre nom, puis ces images. Ou scannez ce code.
card-key = La clé de l’hôte
card-type = La clé de votre carte, ou son lien
card-unknown = Ce n’est pas la clé d’une carte valable dans ce salon.
card-ended = Cette carte ne fonctionne plus. Demandez-en une nouvelle à l’hôte.
card-before-leaving = Vous ne serez plus l’hôte sur ce navigateur. Seule la carte ci-dessous permet de le redevenir : mettez-la d’abord en lieu sûr.
card-before-becoming = La carte que vous avez ouverte appartient à { $name }. Si vous continuez, vous serez { $name } sur ce navigateur, et non plus l’hôte. Seule votre propre carte, ci-dessous, permet de le redevenir : mettez-la d’abord en lieu sûr.
card-stay = Rester l’hôte
card-go-ahead = J’ai ma carte. Continuer
card-renew = Donner de nouvelles images
card-renew-help = Les nouvelles images viennent avec une nouvelle carte. Les anciennes ne fonctionnent plus, et quiconque les utilisait est déconnecté.
card-print-one = Imprimer cette carte
card-seen-by-others = Quelqu’un d’autre a vu cette carte ?
card-renew-own-help = Une nouvelle carte annule celle-ci et déconnecte tous les autres appareils qui l’ont utilisée.
card-renew-own = Créer une nouvelle carte
cards-title = Cartes à imprimer
cards-help = Il y a huit cartes par page. Donnez à chacun la sienne, car une carte permet à n’importe qui d’entrer sous le nom qu’elle porte.
cards-none = Personne n’a encore rejoint le salon : il n’y a donc pas de cartes.
cards-print = Imprimer
cards-all = Voir toutes les cartes

class-title = Ajouter une liste de classe
class-help = Saisissez les noms ou collez une colonne de tableur. Chacun reçoit une carte. Les noms déjà présents dans le salon ne changent pas.
class-names = Les noms, un par ligne
class-add = Ajouter et créer les cartes
class-added =
    { PLURAL($count) ->
        [one] { $count } nom a été ajouté.
        [many] { $count } de noms ont été ajoutés.
       *[other] { $count } noms ont été ajoutés.
    }
class-known =
    { PLURAL($count) ->
        [one] { $count } nom était déjà dans le salon.
        [many] { $count } de noms étaient déjà dans le salon.
       *[other] { $count } noms étaient déjà dans le salon.
    }
class-one-a-line = Mettez un seul nom par ligne, sans autres colonnes.
class-twice = « { $text } » ressemble trop au nom de la ligne { $line }. Si ce sont deux personnes, ajoutez une initiale.

me-name-help = Ce nom servira pour vos nouvelles parties. Dans un salon, vous gardez celui que vous y portez.
me-name-saved = Votre nom est enregistré.
me-settings = Réglages
me-link-help = Un seul lien privé vous connecte sur un autre navigateur, avec vos parties, vos salons, vos scores et vos séries.
me-link-works = Le lien que vous avez créé le { $day } fonctionne toujours. En créer un nouveau l’annule.
me-link-not-sign-ins = Un salon que vous avez rejoint avec des images ou une carte vous les redemandera.
me-link-made = Votre lien est créé et fonctionne toujours. Il ne s’affiche qu’une fois.
me-make-link = Créer un lien
me-end-link = Annuler le lien
me-link-scan = Scannez ce code avec votre autre appareil, ou ouvrez-y le lien.
me-link-warning = Quiconque possède ce lien peut se faire passer pour vous : ne le partagez pas. Il ne s’affiche que maintenant, et fonctionne jusqu’à ce que vous en créiez un autre.
me-link-ended = Ce lien ne fonctionne plus. Créez-en un nouveau dans « { role-you } », sur un appareil qui a vos parties.
me-done = Terminé
me-other-devices =
    { PLURAL($count) ->
        [one] { $count } autre appareil est connecté en votre nom.
        [many] { $count } d’autres appareils sont connectés en votre nom.
       *[other] { $count } autres appareils sont connectés en votre nom.
    }
me-giving-away = Vous donnez cet appareil ? Sur celui que vous gardez, ouvrez « { role-you } » et appuyez sur « { me-sign-out-others } ».
me-own-game = C’est votre partie ? Sur l’appareil où vous la jouez, ouvrez « { role-you } » et appuyez sur « { me-make-link } ».
me-sign-out-others = Déconnecter les autres appareils
me-sign-out-this = Déconnecter cet appareil
me-last-device = Aucun autre appareil n’a vos parties. Créez d’abord un lien et gardez-le, sinon plus rien ne pourra les ouvrir.
me-others-signed-out = Plus aucun autre appareil n’est connecté, et le lien est annulé.
me-this-signed-out = Cet appareil est déconnecté.
me-signed-out = Cet appareil a été déconnecté.
me-needs-cookie = Il faut pour cela le cookie du site, qu’une page intégrée n’a pas.
me-use = Retrouver sur ce navigateur les parties, les salons, les scores et les séries de ce lien ?
me-use-named = Devenir { $name } sur ce navigateur, avec ses parties, ses salons, ses scores et ses séries ?
me-use-already = Ce navigateur a déjà ces parties.
me-use-linked = Un autre lien a été utilisé ici. Ce navigateur en sera déconnecté.
me-use-nothing-here = Ce navigateur n’a aucune partie à lui : rien ne sera donc perdu.
me-use-own-games =
    { PLURAL($count) ->
        [one] Ce navigateur a { $count } partie à lui.
        [many] Ce navigateur a { $count } de parties à lui.
       *[other] Ce navigateur a { $count } parties à lui.
    }
me-use-own-rooms =
    { PLURAL($count) ->
        [one] Ce navigateur est dans { $count } salon.
        [many] Ce navigateur est dans { $count } de salons.
       *[other] Ce navigateur est dans { $count } salons.
    }
me-use-put-aside = Tout cela sera mis de côté, sans être supprimé ni ajouté à ce que vous avez, et reviendra quand vous déconnecterez cet appareil.
me-use-only-own = Ne continuez que si ce lien est le vôtre. La personne qui l’a créé aura accès à tout ce qui se joue ici.
me-use-confirm = Oui, c’est moi
me-use-cancel = Non, ne rien changer

waiting-next = Aller à la prochaine partie en attente
alerts-title = Notifications
alerts-switch-on = Me prévenir quand c’est mon tour
alerts-switch-off = Arrêter les notifications
alerts-are-on = Cet appareil vous préviendra quand ce sera votre tour, sauf si vous regardez déjà la partie.
alerts-need-https = Les notifications ne peuvent pas fonctionner ici, car ce site n’est pas en HTTPS.
alerts-need-script = Les notifications nécessitent JavaScript.
alerts-unable = Ce navigateur ne peut pas afficher de notifications. Sur iPhone ou iPad, ajoutez le site à l’écran d’accueil et ouvrez-le de là.
alerts-denied = Ce navigateur bloque les notifications de ce site. Vous pouvez les autoriser dans ses réglages.
alerts-failed = Ça n’a pas marché. Le navigateur a besoin d’Internet pour joindre le service de notifications de son éditeur. Veuillez réessayer.
alerts-not-offered = Ce site n’envoie pas de notifications.
alerts-unknown-service = Ce site n’envoie rien au service de notifications de ce navigateur.
alerts-bad-subscription = Le champ « { $field } » de l’abonnement est illisible.
alerts-one-day-left = Plus qu’un jour pour jouer · { $game }
