checkers-name = Китайські шашки
checkers-blurb = Стрибайте кульками на інший бік зірки. Від двох до шести гравців.
checkers-rules-goal = Переведіть свої десять кульок у протилежний кут, позначений вашим кольором.
checkers-rules-move = Хід — це один крок у порожню лунку або низка стрибків. Стрибають через одну сусідню кульку будь-якого кольору в порожню лунку одразу за нею. Кульок із дошки не знімають.
checkers-rules-any-move = Хід — це один крок у порожню лунку або низка стрибків. Кульок із дошки не знімають.
checkers-rules-home = Ви вдома, коли цей кут заповнено і щонайменше п’ять кульок у ньому ваші. Хто першим дістанеться дому, той перемагає, а решта грає далі за наступні місця.
checkers-rules-long = З довгими стрибками кулька може перестрибнути одну кульку на будь-якій відстані по прямій і стає на такій самій відстані за нею. Лунки на шляху мають бути порожні.
checkers-goal = Переведіть усі свої кульки в протилежний кут.

checkers-players = Кількість гравців
checkers-for-2 = 2 гравці
checkers-for-3 = 3 гравці
checkers-for-4 = 4 гравці
checkers-for-5 = 5 гравців
checkers-for-6 = 6 гравців
checkers-hops = Стрибки
checkers-short-hops = Короткі стрибки
checkers-long-hops = Довгі стрибки
checkers-bad-hops = Стрибків «{ $text }» не буває. Виберіть short або long.
checkers-variant =
    { PLURAL($count) ->
        [one] { $count } гравець
        [few] { $count } гравці
        [many] { $count } гравців
       *[other] { $count } гравця
    }
checkers-variant-long =
    { PLURAL($count) ->
        [one] { $count } гравець, довгі стрибки
        [few] { $count } гравці, довгі стрибки
        [many] { $count } гравців, довгі стрибки
       *[other] { $count } гравця, довгі стрибки
    }
checkers-bad-players = Кількість гравців має бути від { $least } до { $most }.
checkers-chart = Скільки кроків до дому після кожного ходу

checkers-cell-1 = { $cell }, синя кулька
checkers-cell-2 = { $cell }, червона кулька
checkers-cell-3 = { $cell }, зелена кулька
checkers-cell-4 = { $cell }, жовта кулька
checkers-cell-5 = { $cell }, фіолетова кулька
checkers-cell-6 = { $cell }, чорна кулька

checkers-heading-top = Прямує у верхній кут, удома { $count } із 10.
checkers-heading-top-right = Прямує у правий верхній кут, удома { $count } із 10.
checkers-heading-bottom-right = Прямує у правий нижній кут, удома { $count } із 10.
checkers-heading-bottom = Прямує в нижній кут, удома { $count } із 10.
checkers-heading-bottom-left = Прямує в лівий нижній кут, удома { $count } із 10.
checkers-heading-top-left = Прямує в лівий верхній кут, удома { $count } із 10.

checkers-prompt-start = Виберіть свою кульку, щоб побачити, куди вона може піти.
checkers-prompt-target = Виберіть, де кулька має зупинитися.
checkers-moved-1 = Сині пішли з { $from } на { $to }.
checkers-moved-2 = Червоні пішли з { $from } на { $to }.
checkers-moved-3 = Зелені пішли з { $from } на { $to }.
checkers-moved-4 = Жовті пішли з { $from } на { $to }.
checkers-moved-5 = Фіолетові пішли з { $from } на { $to }.
checkers-moved-6 = Чорні пішли з { $from } на { $to }.
checkers-you-1 = Ви граєте синіми.
checkers-you-2 = Ви граєте червоними.
checkers-you-3 = Ви граєте зеленими.
checkers-you-4 = Ви граєте жовтими.
checkers-you-5 = Ви граєте фіолетовими.
checkers-you-6 = Ви граєте чорними.
checkers-placed = { $name } — уже вдома, { $number } місце.
checkers-won = Протилежний кут заповнено раніше за всіх.
checkers-illegal = Так ходити не можна: кулька не може потрапити в цю лунку.
checkers-parked =
    { PLURAL($count) ->
        [one] { $name }: кут заповнено завдяки { $count } чужій кульці, позначеній кільцем.
        [few] { $name }: кут заповнено завдяки { $count } чужим кулькам, позначеним кільцями.
        [many] { $name }: кут заповнено завдяки { $count } чужим кулькам, позначеним кільцями.
       *[other] { $name }: кут заповнено завдяки { $count } чужої кульки, позначеної кільцем.
    }
checkers-move-limit = Ліміт ходів вичерпано, тому місця розподіляються за відстанню до дому.
