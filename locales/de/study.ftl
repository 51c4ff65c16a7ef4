study-title = Analysebrett
replay-in-line = Eine nicht gespielte Variante, Zug { $number } von { $total }.
replay-try = { $name } ist am Zug. Probier auf dem Brett einen Zug aus.
replay-to-position = Zurück zur Stellung
refused-branch-in-play = Die Analyse und „{ replay-branch }“ sind aus, bis dieses Spiel vorbei ist.
review-no-mistake = Der Rückblick hat keinen groben Fehler gefunden.
review-slim-from-start = Dieses Spiel war von Anfang an so gut wie verloren: Die Gewinnchance für { $name } lag nie über etwa { $count } %.
review-allowed-win-in =
    { PLURAL($count) ->
        [one] Danach kann { $name } den Sieg in { $count } Zug erzwingen. Besser war { $move }.
       *[other] Danach kann { $name } den Sieg in { $count } Zügen erzwingen. Besser war { $move }.
    }
analysis-coming = Die besten Züge werden gesucht …
analysis-chance = { $count } %

side-white = Weiß
side-black = Schwarz
side-red = Rot
side-yellow = Gelb
side-blue = Blau
side-green = Grün
side-purple = Violett
side-x = X
side-o = O
side-undecided = Spieler

position-set-up = Stellung aufbauen
position-change = Stellung ändern
position-help = Wähle eine Figur und tippe auf ihr Feld. Tippst du noch einmal, verschwindet sie wieder.
position-not-yet = Das lässt sich so noch nicht spielen.
position-piece = Was beim Tippen aufs Brett kommt
position-help-hand = Tippe auf eine Figur und dann auf ihr Zielfeld, oder wähle eine Figur zum Hinzufügen.
position-move = Figuren versetzen
position-erase = Figuren entfernen
position-to-move = Wer ist am Zug?
position-empty = Leeres Brett
position-usual = Grundstellung
position-as-text = Die Stellung als Text
position-given = Das Spiel beginnt mit der aufgebauten Stellung.
position-side = Deine Seite
position-show = Auf dem Beamer zeigen
position-follows = Solange das an ist, folgt der Beamer diesem Brett.
position-tournament = Turnier ab hier
position-shown = Der Beamer zeigt eine Stellung.
position-projector = Beamer-Seite öffnen
position-hide = Ausblenden
position-every-game = Jedes Spiel beginnt mit der Stellung, die du aufgebaut hast.
position-not-here = In diesem Spiel wird das Brett zufällig gefüllt, deshalb lässt sich keine Stellung aufbauen.
position-whose-move = { $name } ist am Zug.
