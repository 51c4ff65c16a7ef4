chess-name = Шахматы
chess-blurb = Поймайте чужого короля. Подсказки и разбор партии помогут научиться.
chess-goal = Поставьте мат королю соперника.
chess-rules-win = Начинают белые. Фигура бьёт чужую, вставая на её поле. Нападение на короля — это шах, и короля нужно сразу спасать. Если спасти его нельзя, это мат.
chess-rules-castling = Чтобы сделать рокировку, передвиньте короля на два поля к ладье или прямо на неё. Это можно, если ни король, ни ладья ещё не ходили, поля между ними пусты, а король не стоит под шахом и не проходит через битое поле.
chess-rules-pawns = Пешка, дошедшая до последнего ряда, превращается в ферзя, ладью, слона или коня. Если пешка только что пошла на два поля, чужая пешка может побить её так, будто она пошла на одно. Это взятие на проходе.
chess-rules-draws = Если игроку некуда ходить, а шаха нет, или если для мата осталось слишком мало фигур, это ничья. Ничью можно потребовать, когда позиция возникла в третий раз или стороны сделали по 50 ходов без взятий и ходов пешками.

chess-how-king = Король ходит на одно поле в любую сторону.
chess-how-queen = Ферзь ходит на любое расстояние по прямой или по диагонали.
chess-how-rook = Ладья ходит на любое расстояние по прямой.
chess-how-bishop = Слон ходит на любое расстояние по диагонали.
chess-how-knight = Конь ходит буквой «Г»: два поля прямо и одно вбок. Он может перепрыгивать через фигуры.
chess-how-pawn = Пешка ходит на одно поле вперёд, а первым ходом может и на два. Бьёт она на одно поле вперёд по диагонали.

chess-cell-white-pawn = { $cell }, белая пешка
chess-cell-white-knight = { $cell }, белый конь
chess-cell-white-bishop = { $cell }, белый слон
chess-cell-white-rook = { $cell }, белая ладья
chess-cell-white-queen = { $cell }, белый ферзь
chess-cell-white-king = { $cell }, белый король
chess-cell-black-pawn = { $cell }, чёрная пешка
chess-cell-black-knight = { $cell }, чёрный конь
chess-cell-black-bishop = { $cell }, чёрный слон
chess-cell-black-rook = { $cell }, чёрная ладья
chess-cell-black-queen = { $cell }, чёрный ферзь
chess-cell-black-king = { $cell }, чёрный король
chess-ahead =
    { PLURAL($count) ->
        [one] Материальный перевес: { $count } очко.
        [few] Материальный перевес: { $count } очка.
        [many] Материальный перевес: { $count } очков.
       *[other] Материальный перевес: { $count } очка.
    }

chess-white-pawn = Белая пешка
chess-white-knight = Белый конь
chess-white-bishop = Белый слон
chess-white-rook = Белая ладья
chess-white-queen = Белый ферзь
chess-white-king = Белый король
chess-black-pawn = Чёрная пешка
chess-black-knight = Чёрный конь
chess-black-bishop = Чёрный слон
chess-black-rook = Чёрная ладья
chess-black-queen = Чёрный ферзь
chess-black-king = Чёрный король
chess-moved = { $piece } идёт с { $from } на { $to }.
chess-took = { $piece } с { $from } бьёт на { $to }. { $victim } уходит с доски.
chess-took-en-passant = { $piece } с { $from } бьёт на проходе и встаёт на { $to }. { $victim } уходит с доски.
chess-castled-short = { $piece } делает короткую рокировку.
chess-castled-long = { $piece } делает длинную рокировку.
chess-promoted = { $move } { $piece } встаёт вместо пешки.

chess-you-white = Вы играете белыми.
chess-you-black = Вы играете чёрными.
chess-prompt-start = Выберите свою фигуру.
chess-prompt-target = Куда пойдём?
chess-prompt-in-check = Вам шах. Куда пойдём?
chess-prompt-promotion = Кем станет пешка:
chess-queen = Ферзь
chess-rook = Ладья
chess-bishop = Слон
chess-knight = Конь
chess-check = Шах!
chess-mate = Мат.
chess-stalemate = Пат: игроку некуда ходить, а шаха нет.
chess-dead = Для мата осталось слишком мало фигур.

chess-own-piece = Там стоит ваша фигура.
chess-blocked = На пути другая фигура. Перепрыгивать может только конь.
chess-into-check = Там ваш король окажется под шахом.
chess-still-check = Вашему королю шах. Уведите его, закройтесь или побейте нападающую фигуру.
chess-pinned = После этого хода ваш король будет под шахом.
chess-stuck = Этой фигуре некуда пойти.
chess-stuck-pinned = Эта фигура связана: если она пойдёт, ваш король окажется под шахом.
chess-king-stuck = У вашего короля нет безопасного поля для хода.
chess-cannot-help = Вашему королю шах, а эта фигура помочь не может.
chess-take-en-passant = Чтобы взять эту пешку на проходе, пойдите на { $to }.
chess-castling-moved = Рокировка невозможна: король или эта ладья уже ходили.
chess-castling-blocked = Рокировка невозможна: между королём и ладьёй стоит фигура.
chess-castling-in-check = Рокировка невозможна, пока король под шахом.
chess-castling-through-check = Рокировка невозможна: король пройдёт через битое поле или встанет на него.
chess-name-promotion = Укажите, кем станет пешка: Q, R, B или N, например e8=Q.
chess-no-promotion = Превратиться в другую фигуру может только пешка, дошедшая до последнего ряда.
chess-two-squares = Ход — это два поля, например e2-e4.
chess-not-a-move = «{ $text }» — это не ход. Пишите так: Nf3 или g1-f3. Буквы латинские: K — король, Q — ферзь, R — ладья, B — слон, N — конь.
chess-no-such-move = У вас нет такой фигуры, которая может пойти на { $to }.
chess-ambiguous = Ход «{ $text }» могут сделать несколько фигур. Укажите и начальное поле, например g1-f3.

chess-fen-rows = Шахматная позиция записывается в FEN: восемь рядов, разделённых косыми чертами.
chess-fen-piece = В FEN нет фигуры «{ $text }». Есть буквы K, Q, R, B, N и P, а для чёрных — такие же строчные.
chess-fen-field = «{ $text }» не может стоять в этом месте FEN.
chess-fen-kings = У каждой стороны должен быть ровно один король.
chess-fen-too-many = У стороны может быть не больше 16 фигур, из них не больше 8 пешек.
chess-fen-pawn = Пешка не может стоять в первом или последнем ряду.
chess-fen-check = Под шахом король той стороны, которая сейчас не ходит.
chess-fen-impossible-check = Такой шах нельзя дать ни одним ходом. Короли не могут стоять рядом, а нападать на короля могут не больше двух фигур.
chess-import-help = Для шахмат подойдёт и PGN.
chess-as-pgn = Скачать в формате PGN
