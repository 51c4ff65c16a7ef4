study-title = Analysebord
replay-in-line = Een variant die niet is gespeeld, zet { $number } van { $total }.
replay-try = { $name } is aan zet. Probeer een zet op het bord.
replay-to-position = Terug naar de stelling
refused-branch-in-play = De analyse en ‘{ replay-branch }’ staan uit tot deze partij is afgelopen.
review-no-mistake = De terugblik heeft geen grote fout gevonden.
review-slim-from-start = Deze partij was vanaf het begin zo goed als verloren: de winstkans van { $name } kwam nooit boven ongeveer { $count }%.
review-allowed-win-in =
    { PLURAL($count) ->
        [one] Hierna kan { $name } de winst afdwingen in { $count } zet. { $move } was beter.
       *[other] Hierna kan { $name } de winst afdwingen in { $count } zetten. { $move } was beter.
    }
analysis-coming = We zoeken de beste zetten…
analysis-chance = { $count }%

side-white = Wit
side-black = Zwart
side-red = Rood
side-yellow = Geel
side-blue = Blauw
side-green = Groen
side-purple = Paars
side-x = X
side-o = O
side-undecided = Speler

position-set-up = Stelling opzetten
position-change = Stelling wijzigen
position-help = Kies een stuk en tik waar het moet komen. Tik nog een keer om het weer weg te halen.
position-not-yet = Dit is nog niet speelbaar.
position-piece = Wat je met een tik neerzet
position-help-hand = Tik op een stuk en dan waar het heen moet, of kies een stuk om toe te voegen.
position-move = Stukken verzetten
position-erase = Stukken weghalen
position-to-move = Wie is aan zet?
position-empty = Leeg bord
position-usual = Gewone opstelling
position-as-text = De stelling als tekst
position-given = De partij begint vanuit de opgezette stelling.
position-side = Jouw kant
position-show = Op groot scherm tonen
position-follows = Zolang dit aanstaat, volgt het grote scherm dit bord.
position-tournament = Toernooi vanaf hier
position-shown = Op het grote scherm staat een stelling.
position-projector = Pagina voor groot scherm openen
position-hide = Weghalen
position-every-game = Elke partij begint vanuit de stelling die je hebt opgezet.
position-not-here = In dit spel wordt het bord willekeurig gevuld, dus je kunt geen stelling opzetten.
position-whose-move = { $name } is aan zet.
