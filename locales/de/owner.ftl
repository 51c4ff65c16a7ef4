address-title = Spiel mit!
address-help = Scanne den Code oder gib diese Adresse in deinen Browser ein:
address-same-network = Alle Geräte müssen im selben Netzwerk sein, zum Beispiel im selben WLAN.
address-no-network = Dieser Computer ist in keinem Netzwerk, deshalb kann ihn kein anderes Gerät erreichen. Verbinde ihn und lade diese Seite neu.
address-changed = Die Adresse hat sich geändert. Links und QR-Codes mit { $address } funktionieren nicht mehr. Um wieder in einen Raum zu kommen, gib unter der neuen Adresse seinen Code ein.

about-title = Über diese Website
about-stores = Was diese Website speichert
about-cookies = Es gibt kein Konto. Cookies in deinem Browser enthalten eine Zufallszahl, an der dich die Website erkennt, sowie deinen Namen, deine Sprache und deine Einstellungen.
about-stored = Die Website speichert die Namen, die du eingibst, deine Züge mit ihren Zeiten, deine Punktzahlen, Räume und gelösten Rätsel sowie den Zeitpunkt, zu dem du zuletzt hier warst.
about-seen = Die Bestenlisten sind öffentlich. Wer den Link zu einem Tisch oder Raum hat, kann die Namen und Spiele dort sehen. Wer die Website betreibt, kann alles davon sehen und löschen.
about-no-tracking = Es gibt keine Werbung und kein Tracking. Deine Netzwerkadresse dient dazu, Missbrauch zu begrenzen, und wird nicht mit deinen Spielen gespeichert.
about-alerts = Wenn du Benachrichtigungen einschaltest, speichert die Website, wohin sie gesendet werden. Sie laufen verschlüsselt über den Dienst deines Browserherstellers.
about-kept = Spiele und Räume bleiben gespeichert, bis jemand sie löscht.
about-kept-days =
    { PLURAL($count) ->
        [one] Spiele und Räume werden nach { $count } Tag ohne Änderung gelöscht.
       *[other] Spiele und Räume werden nach { $count } Tagen ohne Änderung gelöscht.
    }
about-deleting = Deine Spiele und deinen Namen kannst du unter „{ role-you }“ löschen. In einer Sicherung, die vorher erstellt wurde, bleiben sie enthalten.
about-backups =
    { PLURAL($count) ->
        [one] An jedem Tag, an dem die Website läuft, wird eine Sicherung erstellt. Nur die letzte wird aufbewahrt.
       *[other] An jedem Tag, an dem die Website läuft, wird eine Sicherung erstellt. Die letzten { $count } werden aufbewahrt.
    }

owner-title = Verwaltung
owner-only = Diese Seite ist für die Person, die die Website betreibt. Um sie zu öffnen, doppelklicke auf die Datei „Start Parlour“ oder führe „parlour owner-link“ aus.
owner-link-ended = Dieser Link zur Verwaltung gilt nicht mehr. Für einen neuen doppelklicke auf die Datei „Start Parlour“ oder führe „parlour owner-link“ aus.
owner-overview = Übersicht
owner-address = Adresse der Website
owner-show-address = Adresse zeigen
owner-show-help = Die Seite hat einen großen QR-Code, und du kannst sie bedenkenlos auf dem Beamer zeigen.
owner-unreachable = Andere Geräte können sie nicht öffnen?
owner-unreachable-help = Lass Parlour in der Firewall dieses Computers zu. Manche Gastnetzwerke schirmen Geräte voneinander ab; ein Handy-Hotspot tut das nicht.
owner-network = Oder nutze ein anderes Netzwerk dieses Computers
owner-network-virtual = virtuell
owner-network-gone = Dieser Computer ist gerade nicht in diesem Netzwerk.
owner-browsers = Spieler in den letzten fünf Minuten: { $count }
owner-stored = Was gespeichert ist
owner-size = Größe
owner-version = Version
owner-kilobytes = { $count } KB
owner-megabytes = { $count } MB
owner-backups = Sicherungen
owner-backup-last = Letzte Sicherung: { $time } ({ $size })
owner-backup-none = Es gibt noch keine Sicherung.
owner-backup-folder =
    { PLURAL($count) ->
        [one] Jeden Tag wird eine erstellt. Die letzte liegt in { $folder }
       *[other] Jeden Tag wird eine erstellt. Die letzten { $count } liegen in { $folder }
    }
owner-backup-off = Es werden keine täglichen Sicherungen erstellt. Um sie einzuschalten, starte Parlour mit { $flag } und einem Ordner.
owner-backup-postgres = Die Daten dieser Website liegen in PostgreSQL. Sichere sie mit pg_dump.
owner-backup-failed = Die Sicherung vom { $time } ist fehlgeschlagen. Prüfe, ob in ihren Ordner geschrieben werden darf und ob genug Speicherplatz frei ist. Meldung des Systems: { $reason }
owner-backup-again = Jetzt erneut versuchen
owner-download = Sicherung herunterladen
owner-download-help = Sie enthält alle Namen und Spiele und gibt Zugang zu jedem Raum, also bewahre sie sicher auf.
owner-sign-out = Von dieser Seite abmelden
owner-sign-out-help = Bis du dich abmeldest, können alle, die diesen Browser benutzen, diese Seite öffnen.

owner-find-room = Name, Code oder Link eines Raums
owner-find-table = Spielername oder Code oder Link eines Tisches
owner-search = Suchen
owner-nothing = Nichts gefunden.
owner-none = Noch keine Einträge.
owner-newest = Zu den neuesten
owner-older = Ältere
owner-its-room = Zum Raum
owner-host-back = Der Raumleitung den Zugang zurückgeben
owner-host-here = Den Raum in diesem Browser leiten
owner-table-warning = Das löscht den Tisch für alle, die dort spielen. In einem Turnier zählt das Spiel dann nicht. Es lässt sich nicht rückgängig machen.
owner-score-delete = Diesen Eintrag löschen
owner-score-warning = Das streicht den Eintrag aus der Bestenliste und löscht den Namen dazu. Es lässt sich nicht rückgängig machen.
owner-room-deleted = Der Raum wurde gelöscht.
owner-table-deleted = Der Tisch wurde gelöscht.
owner-score-deleted = Der Eintrag wurde gelöscht.
