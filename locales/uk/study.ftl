study-title = Навчальна дошка
replay-in-line = Варіант, якого не було в партії: хід { $number } із { $total }.
replay-try = Черга ходу: { $name }. Спробуйте зробити хід на дошці.
replay-to-position = Назад до позиції
refused-branch-in-play = Аналіз і «{ replay-branch }» недоступні до кінця цієї партії.
review-no-mistake = Розбір не знайшов серйозних помилок.
review-slim-from-start = Партія була майже програною від самого початку: шанси гравця «{ $name }» не перевищували приблизно { $count }%.
review-allowed-win-in =
    { PLURAL($count) ->
        [one] Після цього { $name } може форсовано виграти за { $count } хід. Кращим був хід { $move }.
        [few] Після цього { $name } може форсовано виграти за { $count } ходи. Кращим був хід { $move }.
        [many] Після цього { $name } може форсовано виграти за { $count } ходів. Кращим був хід { $move }.
       *[other] Після цього { $name } може форсовано виграти за { $count } ходу. Кращим був хід { $move }.
    }
analysis-coming = Шукаємо найкращі ходи…
analysis-chance = { $count }%

side-white = Білі
side-black = Чорні
side-red = Червоні
side-yellow = Жовті
side-blue = Сині
side-green = Зелені
side-purple = Фіолетові
side-x = Хрестики
side-o = Нулики
side-undecided = Гравець

position-set-up = Розставити позицію
position-change = Змінити позицію
position-help = Виберіть, що поставити, і натисніть на потрібне місце. Повторне натискання звільнить його.
position-not-yet = Так грати поки не можна.
position-piece = Що з’явиться на дошці після натискання
position-help-hand = Натисніть на фігуру, а потім на її нове місце, або виберіть, яку додати.
position-move = Пересувати
position-erase = Знімати з дошки
position-to-move = Чий хід
position-empty = Порожня дошка
position-usual = Звичайний початок
position-as-text = Позиція у вигляді тексту
position-given = Гра почнеться з розставленої позиції.
position-side = Ваша сторона
position-show = Показати на проєкторі
position-follows = Поки це ввімкнено, проєктор повторює все, що на цій дошці.
position-tournament = Турнір із цієї позиції
position-shown = На проєкторі показано позицію.
position-projector = Відкрити сторінку проєктора
position-hide = Прибрати з екрана
position-every-game = Усі партії почнуться з позиції, яку ви розставили.
position-not-here = У цій грі дошка заповнюється випадково, тому розставити позицію не можна.
position-whose-move = Черга ходу: { $name }.
