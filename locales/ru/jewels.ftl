jewels-name = Самоцветы
jewels-blurb = Меняйте самоцветы местами, собирайте по три в ряд и запускайте каскады.
jewels-rules-move = Поменяйте местами два соседних самоцвета, чтобы собрать линию из трёх или более одинаковых. Линия исчезает, самоцветы над ней падают, а сверху появляются новые.
jewels-rules-points = Линия из трёх приносит 300 очков, из четырёх — 800, из пяти — 2000. Линии, которые складываются при падении самоцветов, тоже приносят очки.
jewels-rules-modes = В режиме «Без спешки» у вас 30 ходов. В режиме «Игра дня» у всех весь день одна и та же доска, а в зачёт идёт первая попытка. В режиме «На время» на каждом уровне нужно успеть набрать заданное число очков.
jewels-rules-flame = Четыре в ряд дают пламя. Оно сжигает восемь соседних самоцветов.
jewels-rules-star = Пересекающиеся линии дают звезду. Она сметает свой ряд и свой столбец.
jewels-rules-prism = Пять в ряд дают призму. Поменяйте её местами с самоцветом, чтобы убрать все такие же. Каждый шаг каскада удваивает очки, максимум — в восемь раз.
jewels-goal = Собирайте в ряд по три одинаковых самоцвета и больше.

jewels-mode = Режим
jewels-relaxed = Без спешки
jewels-daily = Игра дня
jewels-timed = На время
jewels-daily-of = Игра дня, { $day }
jewels-gems = Самоцветы
jewels-power = С бонусами
jewels-plain = Обычные
jewels-power-relaxed = Без спешки, с бонусами
jewels-power-daily = Игра дня, с бонусами
jewels-power-timed = На время, с бонусами
jewels-power-daily-of = Игра дня с бонусами, { $day }
jewels-bad-gems = Самоцветов «{ $text }» не бывает. Выберите plain или power.
jewels-needs-power = «{ $text }» — бонусный самоцвет, для него нужна игра с бонусами (gems=power).
jewels-future-day = Доска на { $day } ещё не готова.
jewels-seed = Номер расклада (необязательно)
jewels-bad-mode = Режима «{ $text }» нет. Есть режимы relaxed, daily и timed.
jewels-bad-seed = «{ $text }» — не номер расклада. Нужно целое число от 0 до 18446744073709551615.
jewels-no-seed = В этой записи нет номера расклада. Он скрыт до конца игры, а в игре дня — до конца дня.
jewels-daily-fixed = В игре дня доска у всех одна, поэтому задать номер расклада, позицию или ходы нельзя.
jewels-ready-line = В этой позиции уже есть линия из трёх.

jewels-score = Очки
jewels-moves-left = Осталось ходов
jewels-level = Уровень
jewels-next-level = Цель уровня
jewels-chart = Очки после каждого хода

jewels-cell-1 = { $cell }, красный квадрат
jewels-cell-2 = { $cell }, зелёный пятиугольник
jewels-cell-3 = { $cell }, синий алмаз
jewels-cell-4 = { $cell }, жёлтый ромб
jewels-cell-5 = { $cell }, фиолетовый треугольник
jewels-cell-6 = { $cell }, оранжевый шестиугольник
jewels-cell-7 = { $cell }, белый круг
jewels-flame-1 = { $cell }, красное пламя
jewels-flame-2 = { $cell }, зелёное пламя
jewels-flame-3 = { $cell }, синее пламя
jewels-flame-4 = { $cell }, жёлтое пламя
jewels-flame-5 = { $cell }, фиолетовое пламя
jewels-flame-6 = { $cell }, оранжевое пламя
jewels-flame-7 = { $cell }, белое пламя
jewels-star-1 = { $cell }, красная звезда
jewels-star-2 = { $cell }, зелёная звезда
jewels-star-3 = { $cell }, синяя звезда
jewels-star-4 = { $cell }, жёлтая звезда
jewels-star-5 = { $cell }, фиолетовая звезда
jewels-star-6 = { $cell }, оранжевая звезда
jewels-star-7 = { $cell }, белая звезда
jewels-prism = { $cell }, призма

jewels-prompt-start = Сдвиньте самоцвет или выберите его, а затем соседний.
jewels-prompt-timed = Сдвиньте самоцвет или выберите его, а затем соседний. Время пойдёт с вашего первого хода.
jewels-prompt-target = Выберите соседний самоцвет для обмена.
jewels-swapped =
    { PLURAL($points) ->
        [one] { $from } и { $to } поменялись местами: { $points } очко.
        [few] { $from } и { $to } поменялись местами: { $points } очка.
        [many] { $from } и { $to } поменялись местами: { $points } очков.
       *[other] { $from } и { $to } поменялись местами: { $points } очка.
    }
jewels-dealt-anew = Возможных ходов не осталось, поэтому доска заполнена заново.
jewels-made-flame = Пламя!
jewels-made-star = Звезда!
jewels-made-prism = Призма!
jewels-new-level = Уровень { $level }!
jewels-no-line = Так ходить нельзя: линия из трёх не получится.
jewels-not-neighbours = Так ходить нельзя: менять местами можно только самоцветы с общей стороной.
