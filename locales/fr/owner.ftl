address-title = Venez jouer !
address-help = Scannez le code, ou saisissez cette adresse dans votre navigateur :
address-same-network = Tous les appareils doivent être sur le même réseau, par exemple le même Wi-Fi.
address-no-network = Cet ordinateur n’est relié à aucun réseau : aucun autre appareil ne peut donc y accéder. Connectez-le, puis actualisez cette page.
address-changed = L’adresse a changé. Les liens et les codes QR qui contiennent { $address } ne fonctionnent plus. Pour retrouver un salon, saisissez son code à la nouvelle adresse.

about-title = À propos de ce site
about-stores = Ce que ce site enregistre
about-cookies = Il n’y a pas de compte. Dans votre navigateur, des cookies gardent un numéro aléatoire qui permet au site de vous reconnaître, ainsi que votre nom, votre langue et vos réglages.
about-stored = Le site enregistre les noms que vous saisissez, vos coups et le moment où vous les jouez, vos scores, vos salons, les problèmes que vous avez résolus et le moment de votre dernière visite.
about-seen = Les meilleurs scores sont publics. Toute personne qui a le lien d’une table ou d’un salon peut y voir les noms et les parties. La personne qui administre le site peut tout voir et tout supprimer.
about-no-tracking = Il n’y a ni publicité ni traceurs. Votre adresse réseau sert à limiter les abus, et n’est pas enregistrée avec vos parties.
about-alerts = Si vous activez les notifications, le site enregistre où les envoyer, et elles passent, chiffrées, par le service de l’éditeur de votre navigateur.
about-kept = Les parties et les salons sont conservés jusqu’à ce que quelqu’un les supprime.
about-kept-days =
    { PLURAL($count) ->
        [one] Les parties et les salons sont supprimés après { $count } jour sans changement.
        [many] Les parties et les salons sont supprimés après { $count } de jours sans changement.
       *[other] Les parties et les salons sont supprimés après { $count } jours sans changement.
    }
about-deleting = Vous pouvez supprimer vos parties et votre nom dans « { role-you } ». Ils restent dans les sauvegardes faites auparavant.
about-backups =
    { PLURAL($count) ->
        [one] Une sauvegarde est faite chaque jour où le site fonctionne. Le site n’en conserve que { $count }, la dernière.
        [many] Une sauvegarde est faite chaque jour où le site fonctionne, et les { $count } dernières sont conservées.
       *[other] Une sauvegarde est faite chaque jour où le site fonctionne, et les { $count } dernières sont conservées.
    }

owner-title = Administration
owner-only = Cette page est réservée à la personne qui administre le site. Pour l’ouvrir, double-cliquez sur le fichier « Start Parlour », ou lancez la commande « parlour owner-link ».
owner-link-ended = Ce lien vers la page d’administration ne fonctionne plus. Pour en obtenir un nouveau, double-cliquez sur le fichier « Start Parlour », ou lancez la commande « parlour owner-link ».
owner-overview = Aperçu
owner-address = Adresse du site
owner-show-address = Afficher l’adresse
owner-show-help = Cette page-là affiche un grand code QR, et peut être projetée sans risque.
owner-unreachable = Les autres appareils n’y ont pas accès ?
owner-unreachable-help = Autorisez Parlour dans le pare-feu de cet ordinateur. Certains réseaux pour invités isolent les appareils les uns des autres, ce que ne fait pas le partage de connexion d’un téléphone.
owner-network = Ou utilisez un autre réseau de cet ordinateur
owner-network-virtual = virtuel
owner-network-gone = Cet ordinateur n’est pas sur ce réseau en ce moment.
owner-browsers = Joueurs ces cinq dernières minutes : { $count }
owner-stored = Données enregistrées
owner-size = Taille
owner-version = Version
owner-kilobytes = { $count } Ko
owner-megabytes = { $count } Mo
owner-backups = Sauvegardes
owner-backup-last = Dernière sauvegarde : { $time } ({ $size })
owner-backup-none = Aucune sauvegarde n’a encore été faite.
owner-backup-folder =
    { PLURAL($count) ->
        [one] Une sauvegarde est faite chaque jour. Le site n’en conserve que { $count }, la dernière, dans { $folder }
        [many] Une sauvegarde est faite chaque jour, et les { $count } dernières sont conservées dans { $folder }
       *[other] Une sauvegarde est faite chaque jour, et les { $count } dernières sont conservées dans { $folder }
    }
owner-backup-off = Il n’y a pas de sauvegarde quotidienne. Pour l’activer, lancez Parlour avec { $flag } suivi d’un dossier.
owner-backup-postgres = Les données de ce site sont dans PostgreSQL. Sauvegardez-les avec pg_dump.
owner-backup-failed = La sauvegarde du { $time } a échoué. Vérifiez que son dossier est accessible en écriture et qu’il reste de la place sur le disque. Message du système : { $reason }
owner-backup-again = Réessayer maintenant
owner-download = Télécharger une sauvegarde
owner-download-help = Elle contient tous les noms et toutes les parties, et donne accès à tous les salons : gardez-la en lieu sûr.
owner-sign-out = Se déconnecter de cette page
owner-sign-out-help = Toute personne qui utilise ce navigateur peut ouvrir cette page, jusqu’à ce que vous vous déconnectiez.

owner-find-room = Nom, code ou lien d’un salon
owner-find-table = Nom d’un joueur, ou code ou lien d’une table
owner-search = Chercher
owner-nothing = Aucun résultat.
owner-none = Il n’y a encore rien ici.
owner-newest = Retour au début
owner-older = Plus anciens
owner-its-room = Voir son salon
owner-host-back = Rendre sa place à l’hôte
owner-host-here = Devenir l’hôte sur ce navigateur
owner-table-warning = La table sera supprimée pour tous ceux qui y jouent. Dans un tournoi, la partie ne comptera pas. Cette action est définitive.
owner-score-delete = Supprimer ce score
owner-score-warning = Ce score sera retiré des meilleurs scores, et le nom qui l’accompagne sera effacé. Cette action est définitive.
owner-room-deleted = Le salon a été supprimé.
owner-table-deleted = La table a été supprimée.
owner-score-deleted = Le score a été supprimé.
