chess-name = Шахи
chess-blurb = Упіймайте чужого короля. Підказки й розбір партії допоможуть навчитися.
chess-goal = Поставте мат королю суперника.
chess-rules-win = Починають білі. Фігура б’є чужу, стаючи на її поле. Напад на короля — це шах, і короля треба негайно рятувати. Якщо врятувати його не можна, це мат.
chess-rules-castling = Щоб зробити рокіровку, пересуньте короля на два поля до тури або просто на неї. Це можна, якщо ні король, ні тура ще не ходили, поля між ними порожні, а король не стоїть під шахом і не проходить через атаковане поле.
chess-rules-pawns = Пішак, що дійшов до останнього ряду, стає ферзем, турою, слоном або конем. Якщо пішак щойно пішов на два поля, чужий пішак може побити його так, ніби той пішов на одне. Це взяття на проході.
chess-rules-draws = Якщо гравцеві нікуди ходити, а шаху немає, або якщо для мату лишилося замало фігур, це нічия. Нічиєї можна вимагати, коли позиція виникла втретє або кожна сторона зробила 50 ходів без взяття й без ходів пішаками.

chess-how-king = Король ходить на одне поле в будь-який бік.
chess-how-queen = Ферзь ходить на будь-яку відстань по прямій або по діагоналі.
chess-how-rook = Тура ходить на будь-яку відстань по прямій.
chess-how-bishop = Слон ходить на будь-яку відстань по діагоналі.
chess-how-knight = Кінь ходить літерою «Г»: два поля прямо й одне вбік. Він може перестрибувати фігури.
chess-how-pawn = Пішак ходить на одне поле вперед, а першим ходом може й на два. Б’є він на одне поле вперед по діагоналі.

chess-cell-white-pawn = { $cell }, білий пішак
chess-cell-white-knight = { $cell }, білий кінь
chess-cell-white-bishop = { $cell }, білий слон
chess-cell-white-rook = { $cell }, біла тура
chess-cell-white-queen = { $cell }, білий ферзь
chess-cell-white-king = { $cell }, білий король
chess-cell-black-pawn = { $cell }, чорний пішак
chess-cell-black-knight = { $cell }, чорний кінь
chess-cell-black-bishop = { $cell }, чорний слон
chess-cell-black-rook = { $cell }, чорна тура
chess-cell-black-queen = { $cell }, чорний ферзь
chess-cell-black-king = { $cell }, чорний король
chess-ahead =
    { PLURAL($count) ->
        [one] Матеріальна перевага: { $count } очко.
        [few] Матеріальна перевага: { $count } очки.
        [many] Матеріальна перевага: { $count } очок.
       *[other] Матеріальна перевага: { $count } очка.
    }

chess-white-pawn = Білий пішак
chess-white-knight = Білий кінь
chess-white-bishop = Білий слон
chess-white-rook = Біла тура
chess-white-queen = Білий ферзь
chess-white-king = Білий король
chess-black-pawn = Чорний пішак
chess-black-knight = Чорний кінь
chess-black-bishop = Чорний слон
chess-black-rook = Чорна тура
chess-black-queen = Чорний ферзь
chess-black-king = Чорний король
chess-moved = { $piece } ходить з { $from } на { $to }.
chess-took = { $piece } з { $from } б’є на { $to }. { $victim } залишає дошку.
chess-took-en-passant = { $piece } з { $from } б’є на проході й стає на { $to }. { $victim } залишає дошку.
chess-castled-short = { $piece } робить коротку рокіровку.
chess-castled-long = { $piece } робить довгу рокіровку.
chess-promoted = { $move } { $piece } стає на місце пішака.

chess-you-white = Ви граєте білими.
chess-you-black = Ви граєте чорними.
chess-prompt-start = Виберіть свою фігуру.
chess-prompt-target = Куди підемо?
chess-prompt-in-check = Вам шах. Куди підемо?
chess-prompt-promotion = Ким стане пішак:
chess-queen = Ферзь
chess-rook = Тура
chess-bishop = Слон
chess-knight = Кінь
chess-check = Шах!
chess-mate = Мат.
chess-stalemate = Пат: гравцеві нікуди ходити, а шаху немає.
chess-dead = Для мату лишилося замало фігур.

chess-own-piece = Там стоїть ваша фігура.
chess-blocked = На шляху інша фігура. Перестрибувати може лише кінь.
chess-into-check = Там ваш король опиниться під шахом.
chess-still-check = Вашому королю шах. Відведіть його, закрийтеся або побийте фігуру, що нападає.
chess-pinned = Після цього ходу ваш король буде під шахом.
chess-stuck = Цій фігурі нікуди піти.
chess-stuck-pinned = Ця фігура зв’язана: якщо вона піде, ваш король опиниться під шахом.
chess-king-stuck = Ваш король не має безпечного поля для ходу.
chess-cannot-help = Вашому королю шах, а ця фігура допомогти не може.
chess-take-en-passant = Щоб узяти цього пішака на проході, підіть на { $to }.
chess-castling-moved = Рокіровка неможлива: король або ця тура вже ходили.
chess-castling-blocked = Рокіровка неможлива: між королем і турою стоїть фігура.
chess-castling-in-check = Рокіровка неможлива, поки король під шахом.
chess-castling-through-check = Рокіровка неможлива: король пройде через атаковане поле або стане на нього.
chess-name-promotion = Укажіть, ким стане пішак: Q, R, B або N, наприклад e8=Q.
chess-no-promotion = Стати іншою фігурою може лише пішак, що дійшов до останнього ряду.
chess-two-squares = Хід — це два поля, наприклад e2-e4.
chess-not-a-move = «{ $text }» — це не хід. Пишіть так: Nf3 або g1-f3. Літери латинські: K — король, Q — ферзь, R — тура, B — слон, N — кінь.
chess-no-such-move = У вас немає такої фігури, яка може піти на { $to }.
chess-ambiguous = Хід «{ $text }» можуть зробити кілька фігур. Укажіть і початкове поле, наприклад g1-f3.

chess-fen-rows = Шахову позицію записують у FEN: вісім рядів, розділених скісними рисками.
chess-fen-piece = У FEN немає фігури «{ $text }». Є літери K, Q, R, B, N і P, а для чорних — такі самі малі.
chess-fen-field = «{ $text }» не може стояти в цьому місці FEN.
chess-fen-kings = Кожна сторона повинна мати рівно одного короля.
chess-fen-too-many = Сторона може мати щонайбільше 16 фігур, із них щонайбільше 8 пішаків.
chess-fen-pawn = Пішак не може стояти в першому чи останньому ряду.
chess-fen-check = Під шахом король тієї сторони, яка зараз не ходить.
chess-fen-impossible-check = Такого шаху не можна дати жодним ходом. Королі не можуть стояти поруч, а нападати на короля можуть щонайбільше дві фігури.
chess-import-help = Для шахів підійде також PGN.
chess-as-pgn = Завантажити як PGN
