draughts-name = Шашки
draughts-blurb = Прыгайте и бейте: русские, международные, бразильские или английские шашки.
draughts-goal = Побейте или заприте все шашки соперника.
draughts-rules-win = Играют на тёмных полях. Простая шашка, закончившая ход в последнем ряду, становится дамкой. Кому нечем или некуда ходить, тот проиграл.
draughts-rules-english = Начинают чёрные. Простые бьют только вперёд. Если бить можно по-разному, выбор за вами.
draughts-rules-most = Начинают белые. Простые бьют и назад. Если бить можно по-разному, нужно взять как можно больше шашек. Простая, которая лишь проходит через последний ряд, дамкой не становится.
draughts-rules-russian = Начинают белые. Простые бьют и назад. Если бить можно по-разному, выбор за вами. Простая, попавшая при взятии в последний ряд, бьёт дальше уже как дамка.
draughts-rules-draws = Ничью можно потребовать, когда позиция возникла в третий раз или когда долго ходят одни дамки и нет взятий.

draughts-how-man = Простая шашка ходит на одно поле вперёд по диагонали.
draughts-how-capture = Чтобы побить шашку, перепрыгните через неё. Бить обязательно, и продолжать нужно, пока есть что бить.
draughts-how-king = Дамка ходит на одно поле по диагонали, вперёд или назад.
draughts-how-flying-king = Дамка ходит и бьёт по диагонали на любое расстояние, вперёд или назад.

draughts-rule = Правила
draughts-english = Английские
draughts-international = Международные
draughts-brazilian = Бразильские
draughts-russian = Русские
draughts-english-note = Чекерс, доска 8×8. Простые бьют только вперёд, дамка ходит на одно поле.
draughts-international-note = Доска 10×10. Простые бьют и назад, дамка дальнобойная, бить нужно большинство.
draughts-brazilian-note = Доска 8×8. Простые бьют и назад, дамка дальнобойная, бить нужно большинство.
draughts-russian-note = Доска 8×8. Простые бьют и назад, дамка дальнобойная, взятие можно выбрать любое.
draughts-bad-rule = Правил «{ $text }» нет. Есть english, international, brazilian и russian.

draughts-cell-white = { $cell }, белая шашка
draughts-cell-white-king = { $cell }, белая дамка
draughts-cell-black = { $cell }, чёрная шашка
draughts-cell-black-king = { $cell }, чёрная дамка
draughts-count =
    { PLURAL($count) ->
        [one] { $count } шашка.
        [few] { $count } шашки.
        [many] { $count } шашек.
       *[other] { $count } шашки.
    }

draughts-you-white = Вы играете белыми.
draughts-you-black = Вы играете чёрными.
draughts-prompt-start = Выберите свою шашку.
draughts-prompt-target = Куда пойдём?
draughts-prompt-go-on = Выберите, куда она прыгнет дальше.
draughts-prompt-capture = Нужно бить с { $cells }.
draughts-white-moved = Белые пошли с { $from } на { $to }.
draughts-black-moved = Чёрные пошли с { $from } на { $to }.
draughts-white-took =
    { PLURAL($count) ->
        [one] Белые пошли с { $from } на { $to } и побили { $count } шашку.
        [few] Белые пошли с { $from } на { $to } и побили { $count } шашки.
        [many] Белые пошли с { $from } на { $to } и побили { $count } шашек.
       *[other] Белые пошли с { $from } на { $to } и побили { $count } шашки.
    }
draughts-black-took =
    { PLURAL($count) ->
        [one] Чёрные пошли с { $from } на { $to } и побили { $count } шашку.
        [few] Чёрные пошли с { $from } на { $to } и побили { $count } шашки.
        [many] Чёрные пошли с { $from } на { $to } и побили { $count } шашек.
       *[other] Чёрные пошли с { $from } на { $to } и побили { $count } шашки.
    }
draughts-crowned = Шашка прошла в дамки.
draughts-all-taken = Побита последняя шашка.
draughts-blocked = Все шашки заперты.

draughts-must-capture = Бить обязательно, а вы можете бить с { $cells }.
draughts-take-most =
    { $size ->
        [two] Нужно побить как можно больше шашек: две.
        [three] Нужно побить как можно больше шашек: три.
        [four] Нужно побить как можно больше шашек: четыре.
        [five] Нужно побить как можно больше шашек: пять.
       *[other] Нужно побить как можно больше шашек: { $count }.
    }
draughts-go-on = Взятие нужно продолжать, пока есть что бить.
draughts-land-to-go-on = Дамка должна встать на поле, с которого можно бить дальше, если такое есть.
draughts-ambiguous = На это поле ведут несколько вариантов взятия. Укажите все поля, на которые встаёт шашка.
draughts-stuck = Этой шашке некуда пойти.
draughts-taken = Это поле занято.
draughts-two-squares = Ход — это два поля или больше, например c3-d4.
draughts-not-a-move = «{ $text }» — это не ход. Укажите поля, например c3-d4, c3xe5 или 11-15.

draughts-position-light = Шашка на { $to } стоит на светлом поле.
draughts-position-uncrowned = Простая на { $to } стоит в последнем ряду, а значит, должна быть дамкой.
draughts-bad-fen = «{ $text }» не может стоять в позиции. Пишите так: W:W21,22,K23:B1,2.
draughts-import-help = Для шашек подойдёт и PDN.
draughts-as-pdn = Скачать в формате PDN
draughts-white-man = Белая шашка
draughts-black-man = Чёрная шашка
draughts-white-king = Белая дамка
draughts-black-king = Чёрная дамка
