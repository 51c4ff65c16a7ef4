study-title = Учебная доска
replay-in-line = Вариант, которого не было в партии: ход { $number } из { $total }.
replay-try = Очередь хода: { $name }. Попробуйте сделать ход на доске.
replay-to-position = Назад к позиции
refused-branch-in-play = Анализ и «{ replay-branch }» недоступны до конца этой партии.
review-no-mistake = Разбор не нашёл серьёзных ошибок.
review-slim-from-start = Партия была почти проиграна с самого начала: шансы игрока «{ $name }» не поднимались выше примерно { $count }%.
review-allowed-win-in =
    { PLURAL($count) ->
        [one] После этого { $name } может форсированно выиграть в { $count } ход. Сильнее был ход { $move }.
        [few] После этого { $name } может форсированно выиграть в { $count } хода. Сильнее был ход { $move }.
        [many] После этого { $name } может форсированно выиграть в { $count } ходов. Сильнее был ход { $move }.
       *[other] После этого { $name } может форсированно выиграть в { $count } хода. Сильнее был ход { $move }.
    }
analysis-coming = Ищем лучшие ходы…
analysis-chance = { $count }%

side-white = Белые
side-black = Чёрные
side-red = Красные
side-yellow = Жёлтые
side-blue = Синие
side-green = Зелёные
side-purple = Фиолетовые
side-x = Крестики
side-o = Нолики
side-undecided = Игрок

position-set-up = Расставить позицию
position-change = Изменить позицию
position-help = Выберите, что поставить, и нажмите на нужное место. Повторное нажатие освободит его.
position-not-yet = Так играть пока нельзя.
position-piece = Что ставится на доску при нажатии
position-help-hand = Нажмите на фигуру, а затем на её новое место, или выберите, какую добавить.
position-move = Передвигать
position-erase = Убирать с доски
position-to-move = Чей ход
position-empty = Пустая доска
position-usual = Обычное начало
position-as-text = Позиция в виде текста
position-given = Игра начнётся с расставленной позиции.
position-side = Ваша сторона
position-show = Показать на проекторе
position-follows = Пока это включено, проектор повторяет всё, что на этой доске.
position-tournament = Турнир с этой позиции
position-shown = На проекторе показана позиция.
position-projector = Открыть страницу проектора
position-hide = Убрать с экрана
position-every-game = Все партии начнутся с позиции, которую вы расставили.
position-not-here = В этой игре доска заполняется случайно, поэтому расставить позицию нельзя.
position-whose-move = Очередь хода: { $name }.
