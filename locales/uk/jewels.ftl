jewels-name = Самоцвіти
jewels-blurb = Міняйте самоцвіти місцями, складайте по три в ряд і запускайте каскади.
jewels-rules-move = Поміняйте місцями два сусідні самоцвіти, щоб скласти лінію з трьох або більше однакових. Лінія зникає, самоцвіти над нею падають, а згори з’являються нові.
jewels-rules-points = Лінія з трьох дає 300 очок, із чотирьох — 800, із п’яти — 2000. Лінії, що складаються під час падіння самоцвітів, теж дають очки.
jewels-rules-modes = У режимі «Без поспіху» ви маєте 30 ходів. У режимі «Гра дня» в усіх цілий день та сама дошка, а зараховується перша спроба. У режимі «На час» на кожному рівні треба встигнути набрати задану кількість очок.
jewels-rules-flame = Чотири в ряд дають полум’я. Воно спалює вісім сусідніх самоцвітів.
jewels-rules-star = Лінії, що перетинаються, дають зірку. Вона змітає свій ряд і свій стовпець.
jewels-rules-prism = П’ять у ряд дають призму. Поміняйте її місцями із самоцвітом, щоб прибрати всі такі самі. Кожен крок каскаду подвоює очки, максимум — у вісім разів.
jewels-goal = Складайте лінії з трьох або більше однакових самоцвітів.

jewels-mode = Режим
jewels-relaxed = Без поспіху
jewels-daily = Гра дня
jewels-timed = На час
jewels-daily-of = Гра дня, { $day }
jewels-gems = Самоцвіти
jewels-power = З бонусами
jewels-plain = Звичайні
jewels-power-relaxed = Без поспіху, з бонусами
jewels-power-daily = Гра дня, з бонусами
jewels-power-timed = На час, з бонусами
jewels-power-daily-of = Гра дня з бонусами, { $day }
jewels-bad-gems = Самоцвітів «{ $text }» не буває. Виберіть plain або power.
jewels-needs-power = «{ $text }» — бонусний самоцвіт, для нього потрібна гра з бонусами (gems=power).
jewels-future-day = Дошка на { $day } ще не готова.
jewels-seed = Номер розкладки (необов’язково)
jewels-bad-mode = Режиму «{ $text }» немає. Є режими relaxed, daily і timed.
jewels-bad-seed = «{ $text }» — не номер розкладки. Потрібне ціле число від 0 до 18446744073709551615.
jewels-no-seed = У цьому записі немає номера розкладки. Його приховано до кінця гри, а у грі дня — до кінця дня.
jewels-daily-fixed = У грі дня дошка в усіх однакова, тому задати номер розкладки, позицію чи ходи не можна.
jewels-ready-line = У цій позиції вже є лінія з трьох.

jewels-score = Очки
jewels-moves-left = Лишилося ходів
jewels-level = Рівень
jewels-next-level = Ціль рівня
jewels-chart = Очки після кожного ходу

jewels-cell-1 = { $cell }, червоний квадрат
jewels-cell-2 = { $cell }, зелений п’ятикутник
jewels-cell-3 = { $cell }, синій діамант
jewels-cell-4 = { $cell }, жовтий ромб
jewels-cell-5 = { $cell }, фіолетовий трикутник
jewels-cell-6 = { $cell }, помаранчевий шестикутник
jewels-cell-7 = { $cell }, білий круг
jewels-flame-1 = { $cell }, червоне полум’я
jewels-flame-2 = { $cell }, зелене полум’я
jewels-flame-3 = { $cell }, синє полум’я
jewels-flame-4 = { $cell }, жовте полум’я
jewels-flame-5 = { $cell }, фіолетове полум’я
jewels-flame-6 = { $cell }, помаранчеве полум’я
jewels-flame-7 = { $cell }, біле полум’я
jewels-star-1 = { $cell }, червона зірка
jewels-star-2 = { $cell }, зелена зірка
jewels-star-3 = { $cell }, синя зірка
jewels-star-4 = { $cell }, жовта зірка
jewels-star-5 = { $cell }, фіолетова зірка
jewels-star-6 = { $cell }, помаранчева зірка
jewels-star-7 = { $cell }, біла зірка
jewels-prism = { $cell }, призма

jewels-prompt-start = Посуньте самоцвіт або виберіть його, а потім сусідній.
jewels-prompt-timed = Посуньте самоцвіт або виберіть його, а потім сусідній. Відлік почнеться з вашого першого ходу.
jewels-prompt-target = Виберіть сусідній самоцвіт для обміну.
jewels-swapped =
    { PLURAL($points) ->
        [one] { $from } і { $to } помінялися місцями: { $points } очко.
        [few] { $from } і { $to } помінялися місцями: { $points } очки.
        [many] { $from } і { $to } помінялися місцями: { $points } очок.
       *[other] { $from } і { $to } помінялися місцями: { $points } очка.
    }
jewels-dealt-anew = Можливих ходів не лишилося, тому дошку заповнено наново.
jewels-made-flame = Полум’я!
jewels-made-star = Зірка!
jewels-made-prism = Призма!
jewels-new-level = Рівень { $level }!
jewels-no-line = Так ходити не можна: лінія з трьох не складеться.
jewels-not-neighbours = Так ходити не можна: міняти місцями можна лише самоцвіти зі спільною стороною.
