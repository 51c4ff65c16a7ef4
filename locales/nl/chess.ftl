chess-name = Schaken
chess-blurb = Zet de koning mat, en leer van de hints en de terugblik.
chess-goal = Zet de andere koning schaakmat.
chess-rules-win = Wit begint. Een stuk slaat een ander stuk door op dat veld te gaan staan. Een koning die wordt aangevallen staat schaak, en moet meteen worden gered. Kan dat niet, dan is het schaakmat.
chess-rules-castling = Om te rokeren zet je de koning twee velden in de richting van een toren, of op die toren. Met geen van beide mag al zijn gezet, de velden ertussen moeten leeg zijn, en de koning mag niet schaak staan of over een aangevallen veld gaan.
chess-rules-pawns = Een pion die de laatste rij haalt, wordt een dame, toren, loper of paard. Een pion die net twee velden vooruit is gegaan, mag door een pion worden geslagen alsof hij er maar één was gegaan. Dat heet en passant.
chess-rules-draws = Het is remise als de speler aan zet niet kan zetten en niet schaak staat, of als er te weinig stukken over zijn om mat te zetten. Je kunt remise claimen als een stelling voor de derde keer voorkomt, of als beide spelers 50 zetten lang niet hebben geslagen en geen pion hebben verzet.

chess-how-king = De koning gaat één veld in elke richting.
chess-how-queen = De dame gaat zo ver als je wilt, recht of schuin.
chess-how-rook = De toren gaat recht, zo ver als je wilt.
chess-how-bishop = De loper gaat schuin, zo ver als je wilt.
chess-how-knight = Het paard gaat twee velden recht en één opzij, en mag over stukken springen.
chess-how-pawn = De pion gaat één veld vooruit; bij zijn eerste zet mag hij er twee. Hij slaat één veld schuin vooruit.

chess-cell-white-pawn = { $cell }, witte pion
chess-cell-white-knight = { $cell }, wit paard
chess-cell-white-bishop = { $cell }, witte loper
chess-cell-white-rook = { $cell }, witte toren
chess-cell-white-queen = { $cell }, witte dame
chess-cell-white-king = { $cell }, witte koning
chess-cell-black-pawn = { $cell }, zwarte pion
chess-cell-black-knight = { $cell }, zwart paard
chess-cell-black-bishop = { $cell }, zwarte loper
chess-cell-black-rook = { $cell }, zwarte toren
chess-cell-black-queen = { $cell }, zwarte dame
chess-cell-black-king = { $cell }, zwarte koning
chess-ahead =
    { PLURAL($count) ->
        [one] { $count } punt voor in materiaal.
       *[other] { $count } punten voor in materiaal.
    }

chess-white-pawn = Witte pion
chess-white-knight = Wit paard
chess-white-bishop = Witte loper
chess-white-rook = Witte toren
chess-white-queen = Witte dame
chess-white-king = Witte koning
chess-black-pawn = Zwarte pion
chess-black-knight = Zwart paard
chess-black-bishop = Zwarte loper
chess-black-rook = Zwarte toren
chess-black-queen = Zwarte dame
chess-black-king = Zwarte koning
chess-moved = { $piece } van { $from } naar { $to }.
chess-took = { $piece } van { $from } slaat op { $to }. { $victim } gaat van het bord.
chess-took-en-passant = { $piece } van { $from } naar { $to } slaat en passant. { $victim } gaat van het bord.
chess-castled-short = { $piece } rokeert kort.
chess-castled-long = { $piece } rokeert lang.
chess-promoted = { $move } Promotie: { $piece }.

chess-you-white = Je speelt met wit.
chess-you-black = Je speelt met zwart.
chess-prompt-start = Kies een van je stukken.
chess-prompt-target = Waarheen?
chess-prompt-in-check = Je staat schaak. Waarheen?
chess-prompt-promotion = Promoveren tot:
chess-queen = Dame
chess-rook = Toren
chess-bishop = Loper
chess-knight = Paard
chess-check = Schaak!
chess-mate = Schaakmat.
chess-stalemate = Pat: de speler aan zet kan niet zetten en staat niet schaak.
chess-dead = Er zijn te weinig stukken over om mat te zetten.

chess-own-piece = Daar staat een van je eigen stukken.
chess-blocked = Er staat een ander stuk in de weg. Alleen een paard mag springen.
chess-into-check = Daar zou je koning schaak staan.
chess-still-check = Je koning staat schaak. Ga weg, zet er een stuk tussen of sla de aanvaller.
chess-pinned = Na die zet zou je koning schaak staan.
chess-stuck = Dat stuk kan nergens heen.
chess-stuck-pinned = Dat stuk staat gepend: als het weggaat, staat je koning schaak.
chess-king-stuck = Je koning kan naar geen enkel veilig veld.
chess-cannot-help = Je koning staat schaak, en dat stuk kan niet helpen.
chess-take-en-passant = Ga naar { $to } om die pion en passant te slaan.
chess-castling-moved = Je kunt niet rokeren: met de koning of die toren is al gezet.
chess-castling-blocked = Je kunt niet rokeren: er staat een stuk tussen de koning en de toren.
chess-castling-in-check = Je kunt niet rokeren zolang je koning schaak staat.
chess-castling-through-check = Je kunt niet rokeren: de koning zou over of naar een aangevallen veld gaan.
chess-name-promotion = Geef aan wat de pion wordt: Q (dame), R (toren), B (loper) of N (paard), zoals e8=Q.
chess-no-promotion = Alleen een pion die de laatste rij haalt, wordt een ander stuk.
chess-two-squares = Een zet bestaat uit twee velden, zoals e2-e4.
chess-not-a-move = ‘{ $text }’ is geen zet. Typ bijvoorbeeld Nf3 of g1-f3. Gebruik de Engelse letters: K voor koning, Q voor dame, R voor toren, B voor loper en N voor paard.
chess-no-such-move = Geen van je stukken van die soort kan naar { $to }.
chess-ambiguous = ‘{ $text }’ past bij meer dan één stuk. Noem ook het beginveld, zoals g1-f3.

chess-fen-rows = Een schaakstelling is een FEN: acht rijen met schuine strepen ertussen.
chess-fen-piece = ‘{ $text }’ is geen stuk in een FEN. De letters zijn K, Q, R, B, N en P, met kleine letters voor zwart.
chess-fen-field = ‘{ $text }’ mag in een FEN niet op die plek staan.
chess-fen-kings = Elke kleur moet precies één koning hebben.
chess-fen-too-many = Een kleur kan hoogstens 16 stukken hebben, waarvan hoogstens 8 pionnen.
chess-fen-pawn = Een pion kan niet op de eerste of de laatste rij staan.
chess-fen-check = De kleur die niet aan zet is, staat schaak.
chess-fen-impossible-check = Geen enkele zet kan dat schaak hebben gegeven. De koningen mogen niet naast elkaar staan, en hoogstens twee stukken kunnen een koning aanvallen.
chess-import-help = Voor schaken werkt ook PGN.
chess-as-pgn = Downloaden als PGN
