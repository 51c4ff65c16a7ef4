draughts-name = Шашки
draughts-blurb = Стрибайте й бийте: класичні, міжнародні, бразильські чи англійські шашки.
draughts-goal = Побийте або замкніть усі шашки суперника.
draughts-rules-win = Грають на темних полях. Проста шашка, що закінчила хід в останньому ряду, стає дамкою. Кому нічим або нікуди ходити, той програв.
draughts-rules-english = Починають чорні. Прості б’ють лише вперед. Якщо бити можна по-різному, вибір за вами.
draughts-rules-most = Починають білі. Прості б’ють і назад. Якщо бити можна по-різному, треба взяти якнайбільше шашок. Проста, яка лише проходить через останній ряд, дамкою не стає.
draughts-rules-russian = Починають білі. Прості б’ють і назад. Якщо бити можна по-різному, вибір за вами. Проста, що під час взяття потрапила в останній ряд, б’є далі вже як дамка.
draughts-rules-draws = Нічиєї можна вимагати, коли позиція виникла втретє або коли довго ходять самі дамки й ніхто нічого не б’є.

draughts-how-man = Проста шашка ходить на одне поле вперед по діагоналі.
draughts-how-capture = Щоб побити шашку, перестрибніть її. Бити обов’язково, і продовжувати треба, доки є що бити.
draughts-how-king = Дамка ходить на одне поле по діагоналі, вперед або назад.
draughts-how-flying-king = Дамка ходить і б’є по діагоналі на будь-яку відстань, уперед або назад.

draughts-rule = Правила
draughts-english = Англійські
draughts-international = Міжнародні
draughts-brazilian = Бразильські
draughts-russian = Класичні
draughts-english-note = Чекерс, дошка 8×8. Прості б’ють лише вперед, дамка ходить на одне поле.
draughts-international-note = Дошка 10×10. Прості б’ють і назад, дамка далекобійна, бити треба більшість.
draughts-brazilian-note = Дошка 8×8. Прості б’ють і назад, дамка далекобійна, бити треба більшість.
draughts-russian-note = Шашки-64 (російські), дошка 8×8. Прості б’ють і назад, дамка далекобійна, взяття — на вибір.
draughts-bad-rule = Правил «{ $text }» немає. Є english, international, brazilian і russian.

draughts-cell-white = { $cell }, біла шашка
draughts-cell-white-king = { $cell }, біла дамка
draughts-cell-black = { $cell }, чорна шашка
draughts-cell-black-king = { $cell }, чорна дамка
draughts-count =
    { PLURAL($count) ->
        [one] { $count } шашка.
        [few] { $count } шашки.
        [many] { $count } шашок.
       *[other] { $count } шашки.
    }

draughts-you-white = Ви граєте білими.
draughts-you-black = Ви граєте чорними.
draughts-prompt-start = Виберіть свою шашку.
draughts-prompt-target = Куди підемо?
draughts-prompt-go-on = Виберіть, куди вона стрибне далі.
draughts-prompt-capture = Треба бити з { $cells }.
draughts-white-moved = Білі пішли з { $from } на { $to }.
draughts-black-moved = Чорні пішли з { $from } на { $to }.
draughts-white-took =
    { PLURAL($count) ->
        [one] Білі пішли з { $from } на { $to } і побили { $count } шашку.
        [few] Білі пішли з { $from } на { $to } і побили { $count } шашки.
        [many] Білі пішли з { $from } на { $to } і побили { $count } шашок.
       *[other] Білі пішли з { $from } на { $to } і побили { $count } шашки.
    }
draughts-black-took =
    { PLURAL($count) ->
        [one] Чорні пішли з { $from } на { $to } і побили { $count } шашку.
        [few] Чорні пішли з { $from } на { $to } і побили { $count } шашки.
        [many] Чорні пішли з { $from } на { $to } і побили { $count } шашок.
       *[other] Чорні пішли з { $from } на { $to } і побили { $count } шашки.
    }
draughts-crowned = Шашка стала дамкою.
draughts-all-taken = Побито останню шашку.
draughts-blocked = Усі шашки замкнено.

draughts-must-capture = Бити обов’язково, а ви можете бити з { $cells }.
draughts-take-most =
    { $size ->
        [two] Треба побити якнайбільше шашок: дві.
        [three] Треба побити якнайбільше шашок: три.
        [four] Треба побити якнайбільше шашок: чотири.
        [five] Треба побити якнайбільше шашок: п’ять.
       *[other] Треба побити якнайбільше шашок: { $count }.
    }
draughts-go-on = Взяття треба продовжувати, доки є що бити.
draughts-land-to-go-on = Дамка має стати на поле, з якого можна бити далі, якщо таке є.
draughts-ambiguous = На це поле ведуть кілька способів взяття. Укажіть усі поля, на які стає шашка.
draughts-stuck = Цій шашці нікуди піти.
draughts-taken = Це поле зайнято.
draughts-two-squares = Хід — це два поля або більше, наприклад c3-d4.
draughts-not-a-move = «{ $text }» — це не хід. Укажіть поля, наприклад c3-d4, c3xe5 або 11-15.

draughts-position-light = Шашка на { $to } стоїть на світлому полі.
draughts-position-uncrowned = Проста на { $to } стоїть в останньому ряду, тож мала б бути дамкою.
draughts-bad-fen = «{ $text }» не може стояти в позиції. Пишіть так: W:W21,22,K23:B1,2.
draughts-import-help = Для шашок підійде також PDN.
draughts-as-pdn = Завантажити як PDN
draughts-white-man = Біла шашка
draughts-black-man = Чорна шашка
draughts-white-king = Біла дамка
draughts-black-king = Чорна дамка
