chess-name = Șah
chess-blurb = Încolțește regele advers și învață din indicii și din bilanțul partidei.
chess-goal = Dă mat regelui advers.
chess-rules-win = Începe albul. O piesă o capturează pe alta mutând pe câmpul ei. Un rege atacat este în șah și trebuie salvat imediat. Dacă nu se poate, este șah mat.
chess-rules-castling = Ca să faci rocada, mută regele două câmpuri spre un turn sau chiar pe acel turn. Niciunul nu trebuie să fi fost mutat înainte, câmpurile dintre ei trebuie să fie libere, iar regele nu are voie să fie în șah sau să treacă prin șah.
chess-rules-pawns = Un pion care ajunge pe ultima linie se transformă în damă, turn, nebun sau cal. Unul care tocmai a înaintat două câmpuri poate fi capturat de un pion ca și cum ar fi înaintat doar unul. Captura aceasta se numește en passant.
chess-rules-draws = Este remiză dacă jucătorul la mutare nu are ce muta și nu este în șah sau dacă au rămas prea puține piese pentru mat. Poți revendica remiza când o poziție apare a treia oară sau după câte 50 de mutări fără nicio captură și fără nicio mutare de pion.

chess-how-king = Regele merge un câmp în orice direcție.
chess-how-queen = Dama merge oricâte câmpuri, drept sau în diagonală.
chess-how-rook = Turnul merge oricâte câmpuri, pe orizontală sau pe verticală.
chess-how-bishop = Nebunul merge oricâte câmpuri în diagonală.
chess-how-knight = Calul merge în L, două câmpuri drept și unul într-o parte, și poate sări peste piese.
chess-how-pawn = Pionul înaintează un câmp, iar la prima lui mutare poate înainta două. Capturează un câmp înainte, în diagonală.

chess-cell-white-pawn = { $cell }, pion alb
chess-cell-white-knight = { $cell }, cal alb
chess-cell-white-bishop = { $cell }, nebun alb
chess-cell-white-rook = { $cell }, turn alb
chess-cell-white-queen = { $cell }, damă albă
chess-cell-white-king = { $cell }, rege alb
chess-cell-black-pawn = { $cell }, pion negru
chess-cell-black-knight = { $cell }, cal negru
chess-cell-black-bishop = { $cell }, nebun negru
chess-cell-black-rook = { $cell }, turn negru
chess-cell-black-queen = { $cell }, damă neagră
chess-cell-black-king = { $cell }, rege negru
chess-ahead =
    { PLURAL($count) ->
        [one] Avantaj material de { $count } punct.
        [few] Avantaj material de { $count } puncte.
       *[other] Avantaj material de { $count } de puncte.
    }

chess-white-pawn = Pionul alb
chess-white-knight = Calul alb
chess-white-bishop = Nebunul alb
chess-white-rook = Turnul alb
chess-white-queen = Dama albă
chess-white-king = Regele alb
chess-black-pawn = Pionul negru
chess-black-knight = Calul negru
chess-black-bishop = Nebunul negru
chess-black-rook = Turnul negru
chess-black-queen = Dama neagră
chess-black-king = Regele negru
chess-moved = { $piece } merge de la { $from } la { $to }.
chess-took = { $piece } de la { $from } ia la { $to }. { $victim } iese din joc.
chess-took-en-passant = { $piece } de la { $from } ia en passant și ajunge la { $to }. { $victim } iese din joc.
chess-castled-short = { $piece } face rocada mică.
chess-castled-long = { $piece } face rocada mare.
chess-promoted = { $move } Pionul se transformă. { $piece } intră în joc.

chess-you-white = Joci cu albul.
chess-you-black = Joci cu negrul.
chess-prompt-start = Alege una dintre piesele tale.
chess-prompt-target = Unde o muți?
chess-prompt-in-check = Ești în șah. Unde muți?
chess-prompt-promotion = Transformă în:
chess-queen = Damă
chess-rook = Turn
chess-bishop = Nebun
chess-knight = Cal
chess-check = Șah!
chess-mate = Șah mat.
chess-stalemate = Pat: jucătorul la mutare nu are ce muta și nu este în șah.
chess-dead = Au rămas prea puține piese pentru mat.

chess-own-piece = Acolo stă o piesă de-a ta.
chess-blocked = Altă piesă stă în drum. Doar calul poate sări.
chess-into-check = Acolo regele tău ar fi în șah.
chess-still-check = Regele tău este în șah. Mută-l, pune o piesă în calea atacului sau capturează piesa care atacă.
chess-pinned = Așa ți-ai lăsa regele în șah.
chess-stuck = Această piesă nu are unde să meargă.
chess-stuck-pinned = Această piesă nu se poate muta: ți-ar lăsa regele în șah.
chess-king-stuck = Regele tău nu are niciun câmp sigur pe care să meargă.
chess-cannot-help = Regele tău este în șah, iar această piesă nu îl poate ajuta.
chess-take-en-passant = Ca să capturezi acel pion en passant, mută la { $to }.
chess-castling-moved = Nu poți face rocada: regele sau acel turn a fost deja mutat.
chess-castling-blocked = Nu poți face rocada: între rege și turn stă o piesă.
chess-castling-in-check = Nu poți face rocada cât timp regele tău este în șah.
chess-castling-through-check = Nu poți face rocada: regele ar trece peste un câmp atacat sau ar ajunge pe unul.
chess-name-promotion = Spune în ce se transformă pionul: Q (damă), R (turn), B (nebun) sau N (cal), ca în e8=Q.
chess-no-promotion = Doar un pion care ajunge pe ultima linie se transformă în altă piesă.
chess-two-squares = O mutare are două câmpuri, de exemplu e2-e4.
chess-not-a-move = „{ $text }” nu este o mutare. Scrie-o ca Nf3 sau g1-f3. Literele sunt cele englezești: K pentru rege, Q pentru damă, R pentru turn, B pentru nebun și N pentru cal.
chess-no-such-move = Nu ai nicio piesă de acest fel care să poată merge la { $to }.
chess-ambiguous = „{ $text }” se potrivește cu mai multe piese. Scrie și câmpul de plecare, ca în g1-f3.

chess-fen-rows = La șah, o poziție se scrie ca FEN, cu opt linii despărțite prin bare oblice.
chess-fen-piece = „{ $text }” nu este o piesă într-un FEN. Literele sunt K, Q, R, B, N și P, iar pentru negru se scriu mici.
chess-fen-field = „{ $text }” nu poate apărea în acel loc dintr-un FEN.
chess-fen-kings = Fiecare parte trebuie să aibă exact un rege.
chess-fen-too-many = O parte poate avea cel mult 16 piese și cel mult 8 pioni.
chess-fen-pawn = Un pion nu poate sta pe prima sau pe ultima linie.
chess-fen-check = Partea care nu este la mutare este în șah.
chess-fen-impossible-check = Nicio mutare nu putea da acest șah. Regii nu se pot atinge, iar un rege poate fi atacat de cel mult două piese.
chess-import-help = Pentru șah merge și PGN.
chess-as-pgn = Descarcă în format PGN
