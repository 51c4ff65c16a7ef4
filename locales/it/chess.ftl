chess-name = Scacchi
chess-blurb = Metti in trappola il re avversario, e impara con i consigli e la revisione.
chess-goal = Dai scacco matto al re avversario.
chess-rules-win = Inizia il Bianco. Un pezzo ne cattura un altro andando sulla sua casella. Un re attaccato è sotto scacco e va salvato subito. Se non si può, è scacco matto.
chess-rules-castling = Per arroccare, sposta il re di due caselle verso una torre, oppure sulla torre stessa. Nessuno dei due deve essersi già mosso, le caselle in mezzo devono essere libere e il re non può essere sotto scacco né passare per una casella attaccata.
chess-rules-pawns = Un pedone che arriva all’ultima traversa diventa donna, torre, alfiere o cavallo. Se è appena avanzato di due caselle, un altro pedone può catturarlo come se fosse avanzato di una: è la presa en passant.
chess-rules-draws = La partita è patta, cioè pari, se chi deve muovere non ha mosse e non è sotto scacco, o se restano troppo pochi pezzi per dare matto. Puoi reclamare la patta quando una posizione si presenta per la terza volta, o dopo 50 mosse per parte senza catture né mosse di pedone.

chess-how-king = Il re si muove di una casella in qualsiasi direzione.
chess-how-queen = La donna si muove di quante caselle vuole, in orizzontale, in verticale o in diagonale.
chess-how-rook = La torre si muove di quante caselle vuole, in orizzontale o in verticale.
chess-how-bishop = L’alfiere si muove di quante caselle vuole, in diagonale.
chess-how-knight = Il cavallo si muove a L, due caselle dritto e una di lato, e può saltare gli altri pezzi.
chess-how-pawn = Il pedone avanza di una casella, o anche di due alla sua prima mossa. Cattura di una casella in avanti, in diagonale.

chess-cell-white-pawn = { $cell }, pedone bianco
chess-cell-white-knight = { $cell }, cavallo bianco
chess-cell-white-bishop = { $cell }, alfiere bianco
chess-cell-white-rook = { $cell }, torre bianca
chess-cell-white-queen = { $cell }, donna bianca
chess-cell-white-king = { $cell }, re bianco
chess-cell-black-pawn = { $cell }, pedone nero
chess-cell-black-knight = { $cell }, cavallo nero
chess-cell-black-bishop = { $cell }, alfiere nero
chess-cell-black-rook = { $cell }, torre nera
chess-cell-black-queen = { $cell }, donna nera
chess-cell-black-king = { $cell }, re nero
chess-ahead =
    { PLURAL($count) ->
        [one] { $count } punto di vantaggio materiale.
        [many] { $count } di punti di vantaggio materiale.
       *[other] { $count } punti di vantaggio materiale.
    }

chess-white-pawn = Pedone bianco
chess-white-knight = Cavallo bianco
chess-white-bishop = Alfiere bianco
chess-white-rook = Torre bianca
chess-white-queen = Donna bianca
chess-white-king = Re bianco
chess-black-pawn = Pedone nero
chess-black-knight = Cavallo nero
chess-black-bishop = Alfiere nero
chess-black-rook = Torre nera
chess-black-queen = Donna nera
chess-black-king = Re nero
chess-moved = { $piece } da { $from } a { $to }.
chess-took = { $piece } da { $from } cattura { $victim } in { $to }.
chess-took-en-passant = { $piece } da { $from } a { $to } cattura { $victim } en passant.
chess-castled-short = { $piece }: arrocco corto.
chess-castled-long = { $piece }: arrocco lungo.
chess-promoted = { $move } Promozione a { $piece }.

chess-you-white = Giochi con il Bianco.
chess-you-black = Giochi con il Nero.
chess-prompt-start = Scegli uno dei tuoi pezzi.
chess-prompt-target = Dove va?
chess-prompt-in-check = Sei sotto scacco. Dove va il pezzo?
chess-prompt-promotion = Promuovi a:
chess-queen = Donna
chess-rook = Torre
chess-bishop = Alfiere
chess-knight = Cavallo
chess-check = Scacco!
chess-mate = Scacco matto.
chess-stalemate = Stallo: chi deve muovere non ha mosse e non è sotto scacco.
chess-dead = Restano troppo pochi pezzi per dare matto.

chess-own-piece = Lì c’è già un tuo pezzo.
chess-blocked = C’è un altro pezzo in mezzo. Solo il cavallo può saltare.
chess-into-check = Lì il tuo re sarebbe sotto scacco.
chess-still-check = Il tuo re è sotto scacco. Spostalo, metti un pezzo in mezzo o cattura quello che lo attacca.
chess-pinned = Così il tuo re resterebbe sotto scacco.
chess-stuck = Quel pezzo non ha caselle in cui andare.
chess-stuck-pinned = Quel pezzo non può muoversi: lascerebbe il tuo re sotto scacco.
chess-king-stuck = Il tuo re non ha caselle sicure in cui andare.
chess-cannot-help = Il tuo re è sotto scacco, e quel pezzo non può aiutarlo.
chess-take-en-passant = Per catturare quel pedone en passant, muovi in { $to }.
chess-castling-moved = Non puoi arroccare: hai già mosso il re o quella torre.
chess-castling-blocked = Non puoi arroccare: c’è un pezzo tra il re e la torre.
chess-castling-in-check = Non puoi arroccare mentre il tuo re è sotto scacco.
chess-castling-through-check = Non puoi arroccare: il re passerebbe o finirebbe su una casella attaccata.
chess-name-promotion = Indica che cosa diventa il pedone: Q (donna), R (torre), B (alfiere) o N (cavallo), come in e8=Q.
chess-no-promotion = Solo un pedone che arriva all’ultima traversa diventa un altro pezzo.
chess-two-squares = Una mossa è fatta di due caselle, come e2-e4.
chess-not-a-move = «{ $text }» non è una mossa. Scrivila come Nf3 o g1-f3. Le lettere sono quelle inglesi: K per il re, Q per la donna, R per la torre, B per l’alfiere e N per il cavallo.
chess-no-such-move = Nessun tuo pezzo di quel tipo può andare in { $to }.
chess-ambiguous = «{ $text }» vale per più di un pezzo. Indica anche la casella di partenza, come in g1-f3.

chess-fen-rows = Negli scacchi una posizione è un FEN, con otto righe separate da barre.
chess-fen-piece = «{ $text }» non è un pezzo in un FEN. Le lettere sono K, Q, R, B, N e P, minuscole per il Nero.
chess-fen-field = «{ $text }» non può trovarsi in quel punto di un FEN.
chess-fen-kings = Ogni colore deve avere esattamente un re.
chess-fen-too-many = Ogni colore può avere al massimo 16 pezzi, e al massimo 8 pedoni.
chess-fen-pawn = Un pedone non può stare sulla prima o sull’ultima traversa.
chess-fen-check = Il colore che non deve muovere è sotto scacco.
chess-fen-impossible-check = Nessuna mossa può aver dato quello scacco. I re non possono toccarsi, e un re può essere attaccato al massimo da due pezzi.
chess-import-help = Per gli scacchi va bene anche il PGN.
chess-as-pgn = Scarica come PGN
