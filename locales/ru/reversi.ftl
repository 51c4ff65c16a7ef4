reversi-name = Реверси
reversi-blurb = Зажимайте чужие фишки между своими и переворачивайте их в свой цвет.
reversi-rules-move = Начинают чёрные. Ставьте фишку так, чтобы между ней и другой вашей фишкой оказался сплошной прямой ряд чужих. Все зажатые ряды переворачиваются и становятся вашими. Точки показывают, куда можно пойти.
reversi-rules-skip = Если зажать нечего, вы пропускаете ход. Если есть что зажать, ходить обязательно.
reversi-rules-win = Когда ходов нет ни у кого, побеждает тот, у кого больше фишек. Фишку в углу перевернуть нельзя.
reversi-goal = К концу игры наберите больше фишек, чем соперник.

reversi-cell-black = { $cell }, чёрная фишка
reversi-cell-white = { $cell }, белая фишка
reversi-cell-playable = { $cell }, возможный ход
reversi-count =
    { PLURAL($count) ->
        [one] { $count } фишка.
        [few] { $count } фишки.
        [many] { $count } фишек.
       *[other] { $count } фишки.
    }

reversi-you-black = Вы играете чёрными.
reversi-you-white = Вы играете белыми.
reversi-prompt-start = Выберите клетку со светлой точкой.
reversi-black-placed =
    { PLURAL($count) ->
        [one] Чёрные пошли на { $to } и перевернули { $count } фишку.
        [few] Чёрные пошли на { $to } и перевернули { $count } фишки.
        [many] Чёрные пошли на { $to } и перевернули { $count } фишек.
       *[other] Чёрные пошли на { $to } и перевернули { $count } фишки.
    }
reversi-white-placed =
    { PLURAL($count) ->
        [one] Белые пошли на { $to } и перевернули { $count } фишку.
        [few] Белые пошли на { $to } и перевернули { $count } фишки.
        [many] Белые пошли на { $to } и перевернули { $count } фишек.
       *[other] Белые пошли на { $to } и перевернули { $count } фишки.
    }
reversi-is-skipped = { $name }: ходить некуда, ход пропускается.
reversi-was-skipped = Это был ход вне очереди: сопернику ({ $name }) было некуда ходить.
reversi-full = Доска заполнена. У чёрных { $black }, у белых { $white }.
reversi-stuck = Ходов нет ни у кого. У чёрных { $black }, у белых { $white }.
reversi-taken = Клетка { $to } занята.
reversi-turns-nothing = Фишка на { $to } ничего не перевернёт.
reversi-one-cell = Ход в этой игре — это одна клетка, например f5.
reversi-not-a-cell = «{ $text }» — это не клетка. Укажите клетку от a1 до h8.
reversi-no-pass = Пока у вас есть ход, пропускать его нельзя.
reversi-import-help = Для реверси подойдёт и запись вида f5d6c3.
