picture-sun = Sonne
picture-cat = Katze
picture-apple = Apfel
picture-fish = Fisch
picture-house = Haus
picture-tree = Baum
picture-boat = Boot
picture-flower = Blume
picture-car = Auto
pin-title = Die vier Bilder, der Reihe nach
pin-welcome = Das sind deine Bilder. Merk sie dir in dieser Reihenfolge, dann kannst du auf jedem Gerät wiederkommen.
pin-tap = Tippe der Reihe nach auf deine vier Bilder.
pin-progress = Bild { $number } von { $total }
pin-again = Von vorn
pin-forgotten = Vergessen? Scanne deine Karte oder frag die Raumleitung.
pin-as-digits = Ein Programm meldet sich mit den Bildern als Ziffern an:
pin-needed = Bitte gib die vier Bilder an.
pin-wrong =
    { PLURAL($count) ->
        [one] Das sind nicht die richtigen Bilder. Du hast noch { $count } Versuch.
       *[other] Das sind nicht die richtigen Bilder. Du hast noch { $count } Versuche.
    }
pin-off = Diese Bilder wurden fünfmal falsch eingegeben und sind gesperrt. Scanne deine Karte oder bitte die Raumleitung um neue.
pin-off-for-host = Die Bilder wurden fünfmal falsch eingegeben und sind gesperrt.
pin-off-of = Die Bilder von { $name } wurden fünfmal falsch eingegeben und sind gesperrt.
pin-none-for-host = Die Raumleitung hat keine Bilder und meldet sich mit ihrer Karte wieder an.
pin-too-often = In diesem Raum wurden zu oft falsche Bilder eingegeben. Bitte warte eine Minute oder scanne deine Karte.

card-yours = Deine Karte
card-show = Meine Karte zeigen
card-keep = Bewahre deine Karte gut auf. Ohne sie kannst du den Raum nur in diesem Browser leiten.
card-kept = Ich habe sie gesichert
card-host-help = Druck diese Karte aus, fotografiere sie oder speichere ihren Link. Mit ihr leitest du den Raum auf jedem Gerät. Falls sich die Adresse der Website geändert hat, öffne den Raum mit seinem Code, wähle „{ room-i-am-host }“ und gib den Schlüssel ein.
card-member-help = Öffne den Raum auf einem beliebigen Gerät, tippe auf deinen Namen und dann auf diese Bilder. Oder scanne diesen Code.
card-key = Schlüssel der Raumleitung
card-type = Der Schlüssel auf deiner Karte oder ihr Link
card-unknown = Dieser Schlüssel gehört zu keiner Karte, die in diesem Raum gilt.
card-ended = Diese Karte gilt nicht mehr. Bitte frag die Raumleitung nach einer neuen.
card-before-leaving = Dieser Browser gibt die Raumleitung ab. Nur mit der Karte unten bekommt er sie zurück, also heb die Karte zuerst gut auf.
card-before-becoming = Du hast die Karte von { $name } geöffnet. Wenn du weitermachst, ist dieser Browser als { $name } angemeldet und gibt die Raumleitung ab. Nur mit deiner eigenen Karte unten bekommt er sie zurück, also heb die Karte zuerst gut auf.
card-stay = Leitung behalten
card-go-ahead = Ich habe meine Karte. Weiter
card-renew = Neue Bilder vergeben
card-renew-help = Zu neuen Bildern gibt es eine neue Karte. Die alten gelten dann nicht mehr, und wer sie benutzt hat, wird abgemeldet.
card-print-one = Diese Karte drucken
card-seen-by-others = Hat jemand anderes diese Karte gesehen?
card-renew-own-help = Eine neue Karte macht diese ungültig und meldet alle anderen Geräte ab, die sie benutzt haben.
card-renew-own = Neue Karte erstellen
cards-title = Karten zum Ausdrucken
cards-help = Auf eine Seite passen acht Karten. Gib jeder Person nur ihre eigene, denn wer eine Karte hat, kommt unter dem Namen darauf herein.
cards-none = Noch ist niemand beigetreten, deshalb gibt es keine Karten.
cards-print = Drucken
cards-all = Alle Karten zeigen

class-title = Klassenliste hinzufügen
class-help = Gib die Namen ein oder füge eine Spalte aus einer Tabelle ein. Jeder Name bekommt eine Karte. Namen, die es im Raum schon gibt, bleiben unverändert.
class-names = Namen, einer pro Zeile
class-add = Hinzufügen und Karten erstellen
class-added =
    { PLURAL($count) ->
        [one] { $count } Name wurde hinzugefügt.
       *[other] { $count } Namen wurden hinzugefügt.
    }
class-known =
    { PLURAL($count) ->
        [one] { $count } war schon im Raum.
       *[other] { $count } waren schon im Raum.
    }
class-one-a-line = Bitte schreib jeden Namen in eine eigene Zeile, ohne weitere Spalten.
class-twice = „{ $text }“ sieht genauso aus wie der Name in Zeile { $line }. Wenn es zwei Personen sind, häng einen Anfangsbuchstaben an.

me-name-help = Dieser Name gilt für neue Spiele. In einem Raum behältst du den Namen, den du dort hast.
me-name-saved = Dein Name ist gespeichert.
me-settings = Einstellungen
me-link-help = Mit einem privaten Link meldest du dich in einem anderen Browser an, mit all deinen Spielen, Räumen, Punkten und Serien.
me-link-works = Der Link, den du am { $day } erstellt hast, gilt noch. Ein neuer macht ihn ungültig.
me-link-not-sign-ins = Ein Raum, den du mit Bildern oder einer Karte betreten hast, fragt erneut danach.
me-link-made = Dein Link ist erstellt und gilt noch. Er wird nur einmal angezeigt.
me-make-link = Link erstellen
me-end-link = Link sperren
me-link-scan = Scanne diesen Code mit deinem anderen Gerät oder öffne dort den Link.
me-link-warning = Wer diesen Link hat, kann in deinem Namen handeln, also behalte ihn für dich. Er wird nur jetzt angezeigt und gilt, bis du einen neuen erstellst.
me-link-ended = Dieser Link gilt nicht mehr. Erstelle unter „{ role-you }“ einen neuen, auf einem Gerät, das deine Spiele hat.
me-done = Fertig
me-other-devices =
    { PLURAL($count) ->
        [one] Du bist auf { $count } weiteren Gerät angemeldet.
       *[other] Du bist auf { $count } weiteren Geräten angemeldet.
    }
me-giving-away = Gibst du dieses Gerät weg? Öffne „{ role-you }“ auf dem Gerät, das du behältst, und wähle dort „{ me-sign-out-others }“.
me-own-game = Ist das dein eigenes Spiel? Öffne „{ role-you }“ auf dem Gerät, auf dem du es spielst, und wähle „{ me-make-link }“.
me-sign-out-others = Andere Geräte abmelden
me-sign-out-this = Dieses Gerät abmelden
me-last-device = Kein anderes Gerät hat deine Spiele. Erstelle zuerst einen Link und heb ihn auf, sonst kommst du nie wieder an sie heran.
me-others-signed-out = Jetzt ist kein anderes Gerät mehr angemeldet, und der Link gilt nicht mehr.
me-this-signed-out = Dieses Gerät ist abgemeldet.
me-signed-out = Dieses Gerät wurde abgemeldet.
me-needs-cookie = Dafür wird das Cookie der Website gebraucht, und eine eingebettete Seite hat es nicht.
me-use = Die Spiele, Räume, Punkte und Serien dieses Links in diesen Browser holen?
me-use-named = Diesen Browser als { $name } anmelden, mit allen Spielen, Räumen, Punkten und Serien?
me-use-already = Dieser Browser hat diese Spiele schon.
me-use-linked = Hier wurde schon ein anderer Link benutzt. Von dem wird dieser Browser abgemeldet.
me-use-nothing-here = Dieser Browser hat keine eigenen Spiele, es geht also nichts verloren.
me-use-own-games =
    { PLURAL($count) ->
        [one] Dieser Browser hat { $count } eigenes Spiel.
       *[other] Dieser Browser hat { $count } eigene Spiele.
    }
me-use-own-rooms =
    { PLURAL($count) ->
        [one] Dieser Browser ist in { $count } Raum.
       *[other] Dieser Browser ist in { $count } Räumen.
    }
me-use-put-aside = All das wird beiseitegelegt: Es wird weder gelöscht noch zu deinen Sachen hinzugefügt und ist wieder da, wenn du dieses Gerät abmeldest.
me-use-only-own = Mach nur weiter, wenn es dein eigener Link ist. Wer ihn erstellt hat, hat Zugriff auf alles, was hier gespielt wird.
me-use-confirm = Ja, das bin ich
me-use-cancel = Nein, alles so lassen

waiting-next = Zum nächsten wartenden Spiel
alerts-title = Benachrichtigungen
alerts-switch-on = Bescheid geben, wenn ich dran bin
alerts-switch-off = Nicht mehr benachrichtigen
alerts-are-on = Dieses Gerät gibt dir Bescheid, wenn du dran bist, außer du schaust gerade auf das Spiel.
alerts-need-https = Benachrichtigungen gehen hier nicht, weil diese Website nicht über HTTPS aufgerufen wird.
alerts-need-script = Benachrichtigungen brauchen JavaScript.
alerts-unable = Dieser Browser kann keine Benachrichtigungen zeigen. Füge die Website auf einem iPhone oder iPad zum Home-Bildschirm hinzu und öffne sie von dort.
alerts-denied = Dieser Browser blockiert Benachrichtigungen von dieser Website. Du kannst sie in seinen Einstellungen erlauben.
alerts-failed = Das hat nicht geklappt. Der Browser braucht Internet, um den Benachrichtigungsdienst seines Herstellers zu erreichen. Bitte versuch es noch einmal.
alerts-not-offered = Diese Website sendet keine Benachrichtigungen.
alerts-unknown-service = An den Benachrichtigungsdienst dieses Browsers sendet diese Website nichts.
alerts-bad-subscription = Das Feld „{ $field }“ des Abonnements ist nicht lesbar.
alerts-one-day-left = Noch ein Tag für deinen Zug · { $game }
