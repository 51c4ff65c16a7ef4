checkers-name = Китайские шашки
checkers-blurb = Прыгайте шариками на другой конец звезды. От двух до шести игроков.
checkers-rules-goal = Переведите свои десять шариков в противоположный угол, отмеченный вашим цветом.
checkers-rules-move = Ход — это один шаг в пустую лунку или цепочка прыжков. Прыгают через один соседний шарик любого цвета в пустую лунку сразу за ним. Шарики с доски не снимаются.
checkers-rules-any-move = Ход — это один шаг в пустую лунку или цепочка прыжков. Шарики с доски не снимаются.
checkers-rules-home = Вы дома, когда этот угол заполнен и хотя бы пять шариков в нём ваши. Кто первым окажется дома, тот побеждает, а остальные продолжают борьбу за места.
checkers-rules-long = С длинными прыжками шарик может перепрыгнуть через один шарик на любом расстоянии по прямой и встаёт на таком же расстоянии за ним. Лунки на пути должны быть пустыми.
checkers-goal = Переведите все свои шарики в противоположный угол.

checkers-players = Число игроков
checkers-for-2 = 2 игрока
checkers-for-3 = 3 игрока
checkers-for-4 = 4 игрока
checkers-for-5 = 5 игроков
checkers-for-6 = 6 игроков
checkers-hops = Прыжки
checkers-short-hops = Короткие прыжки
checkers-long-hops = Длинные прыжки
checkers-bad-hops = Прыжков «{ $text }» не бывает. Выберите short или long.
checkers-variant =
    { PLURAL($count) ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игрока
    }
checkers-variant-long =
    { PLURAL($count) ->
        [one] { $count } игрок, длинные прыжки
        [few] { $count } игрока, длинные прыжки
        [many] { $count } игроков, длинные прыжки
       *[other] { $count } игрока, длинные прыжки
    }
checkers-bad-players = Число игроков должно быть от { $least } до { $most }.
checkers-chart = Сколько шагов до дома после каждого хода

checkers-cell-1 = { $cell }, синий шарик
checkers-cell-2 = { $cell }, красный шарик
checkers-cell-3 = { $cell }, зелёный шарик
checkers-cell-4 = { $cell }, жёлтый шарик
checkers-cell-5 = { $cell }, фиолетовый шарик
checkers-cell-6 = { $cell }, чёрный шарик

checkers-heading-top = Идёт в верхний угол, в доме { $count } из 10.
checkers-heading-top-right = Идёт в правый верхний угол, в доме { $count } из 10.
checkers-heading-bottom-right = Идёт в правый нижний угол, в доме { $count } из 10.
checkers-heading-bottom = Идёт в нижний угол, в доме { $count } из 10.
checkers-heading-bottom-left = Идёт в левый нижний угол, в доме { $count } из 10.
checkers-heading-top-left = Идёт в левый верхний угол, в доме { $count } из 10.

checkers-prompt-start = Выберите свой шарик, чтобы увидеть, куда он может пойти.
checkers-prompt-target = Выберите, где шарик должен остановиться.
checkers-moved-1 = Синие пошли с { $from } на { $to }.
checkers-moved-2 = Красные пошли с { $from } на { $to }.
checkers-moved-3 = Зелёные пошли с { $from } на { $to }.
checkers-moved-4 = Жёлтые пошли с { $from } на { $to }.
checkers-moved-5 = Фиолетовые пошли с { $from } на { $to }.
checkers-moved-6 = Чёрные пошли с { $from } на { $to }.
checkers-you-1 = Вы играете синими.
checkers-you-2 = Вы играете красными.
checkers-you-3 = Вы играете зелёными.
checkers-you-4 = Вы играете жёлтыми.
checkers-you-5 = Вы играете фиолетовыми.
checkers-you-6 = Вы играете чёрными.
checkers-placed = { $name } — уже дома, { $number }-е место.
checkers-won = Противоположный угол заполнен раньше всех.
checkers-illegal = Так ходить нельзя: шарик не может попасть в эту лунку.
checkers-parked =
    { PLURAL($count) ->
        [one] { $name }: угол заполнен благодаря { $count } чужому шарику, отмеченному кольцом.
        [few] { $name }: угол заполнен благодаря { $count } чужим шарикам, отмеченным кольцами.
        [many] { $name }: угол заполнен благодаря { $count } чужим шарикам, отмеченным кольцами.
       *[other] { $name }: угол заполнен благодаря { $count } чужого шарика, отмеченного кольцом.
    }
checkers-move-limit = Лимит ходов исчерпан, поэтому места распределяются по расстоянию до дома.
