# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Русский
site-tagline = Классические настольные игры
site-description = Играйте в одиночку, против компьютера или с друзьями по ссылке. Без регистрации, рекламы и приложений.
site-games = Игры
site-skip = Перейти к содержимому
language-label = Язык
language-automatic = Как в браузере

home-waiting =
    { PLURAL($count) ->
        [one] { $count } игра ждёт вашего хода
        [few] { $count } игры ждут вашего хода
        [many] { $count } игр ждут вашего хода
       *[other] { $count } игры ждут вашего хода
    }
home-your-move = Ваш ход
home-in-play = Идёт игра
home-finished = Игра окончена
home-moves =
    { PLURAL($count) ->
        [one] { $count } ход
        [few] { $count } хода
        [many] { $count } ходов
       *[other] { $count } хода
    }
home-points =
    { PLURAL($count) ->
        [one] { $count } очко
        [few] { $count } очка
        [many] { $count } очков
       *[other] { $count } очка
    }
home-find-go = Открыть
forget-confirm = Удалить всё

player-default = Игрок { $number }
player-computer = Компьютер
player-computer-numbered = Компьютер { $number }
role-you = Вы
role-open = Место свободно
role-stand-in = Играет компьютер
role-reopened = Место освобождено
seats-label = Игроки
seats-to-move = Ходит
seats-wins =
    { PLURAL($count) ->
        [one] { $count } победа
        [few] { $count } победы
        [many] { $count } побед
       *[other] { $count } победы
    }
seats-draws =
    { PLURAL($count) ->
        [one] { $count } ничья
        [few] { $count } ничьи
        [many] { $count } ничьих
       *[other] { $count } ничьей
    }
seats-place = { $number }-е место

board-label = Доска
board-skip = Пропустить доску
cell-empty = { $cell }, пусто
cell-selected = { $cell }, выбрано
cell-reachable = { $cell }, возможный ход
cell-hinted = { $cell }, подсказка
clock-left = Осталось времени

status-your-move = { $name }: ваш ход.
status-their-move = Ждём, когда { $name } сделает ход.
status-thinking = { $name } думает…
status-open-seat = Ждём, когда присоединится друг.
status-watching = Вы наблюдаете за игрой.
status-selected = Выбрано поле { $cell }.
status-wins = { $name } побеждает!
status-draw = Ничья.
status-resigned = { $name } сдаётся.
status-out-of-time = Время вышло.
status-final-score = Итоговый счёт: { $count }
status-play-on = Остальные могут продолжить борьбу за места.
status-paused = Игра на паузе.
status-next-early = Началась новая игра. Нажмите «{ action-next }», чтобы перейти к ней.
status-joined = { $name } присоединяется к игре.
status-reopened = Место игрока «{ $name }» снова свободно.
status-handed-over = За игрока «{ $name }» теперь играет компьютер.
status-returned = { $name } снова в игре.
status-stop-refresh = Не обновлять страницу
status-refresh = Обновить страницу
title-your-move = Ваш ход · { $game }
title-invited = Приглашаем в игру «{ $game }»
title-invited-by = { $name } приглашает вас в игру «{ $game }»

hint-move = Попробуйте { $move }.
hint-win =
    { PLURAL($count) ->
        [one] При лучшей игре вы победите за { $count } ход.
        [few] При лучшей игре вы победите за { $count } хода.
        [many] При лучшей игре вы победите за { $count } ходов.
       *[other] При лучшей игре вы победите за { $count } хода.
    }
hint-draw = При лучшей игре будет ничья.
hint-loss =
    { PLURAL($count) ->
        [one] При лучшей игре соперника вы проиграете через { $count } ход.
        [few] При лучшей игре соперника вы проиграете через { $count } хода.
        [many] При лучшей игре соперника вы проиграете через { $count } ходов.
       *[other] При лучшей игре соперника вы проиграете через { $count } хода.
    }

action-new = Новая игра
action-again = Ещё раз
action-next = Следующая игра
action-undo = Отменить
action-hint = Подсказка
action-pause = Пауза
action-resume = Продолжить
action-review = Разбор
action-full-size = Полный размер
action-type = Ввести ход
action-play = Сыграть
action-resign = Сдаться
action-resign-confirm = Да, сдаюсь
action-leave = Выйти из игры
action-leave-confirm = Пусть за меня играет компьютер
action-decline = Отказать
action-withdraw = Отозвать просьбу
action-join = Сесть за стол
action-return = Вернуться за стол
action-save = Сохранить
action-copy = Копировать
action-copied = Скопировано
action-share = Поделиться
offer-join = Вас ждёт место за столом.
offer-return = За вас играет компьютер.
offer-away = { $name } отсутствует уже пять минут.
offer-reopen = Освободить место
offer-hand-over = Отдать место компьютеру

panel-label = Игроки и настройки
panel-who = Кто играет
wish-me = Я
wish-easy = Лёгкий
wish-medium = Средний
wish-hard = Сложный
wish-friend = Друг
panel-presets = Вариант игры
seat-number = Место { $number }
name-label = Ваше имя (необязательно)
name-title = Имена
setup-title = Настроить игру
setup-position = Начальная позиция (необязательно)
setup-start = Начать
invite-title = Отправьте эту ссылку другу
invite-link = Ссылка на этот стол
invite-qr = QR-код ссылки
invite-loopback = Эта ссылка работает только на этом компьютере. Чтобы открыть Parlour для локальной сети, запустите его командой { $command }
invite-local = Эта ссылка работает только в этой сети.
share-title = Поделиться и сохранить
share-watch = По этой ссылке любой может наблюдать за игрой
share-steps = Просмотреть по ходам
share-record = Скачать запись игры
seat-link-title = Продолжить на другом устройстве
seat-link-label = Личная ссылка на ваше место. По ней любой сможет играть за вас, поэтому никому её не давайте.
embed-title = Добавить игру на свой сайт
embed-label = Вставьте этот код на свою страницу
delete-title = Удалить этот стол
delete-warning = Это нельзя отменить. Если здесь играют друзья, стол останется у них, а вы освободите место.
delete-confirm = Удалить
rules-title = Как играть

rank-ranked = Эта игра идёт в зачёт таблицы рекордов, если не брать подсказок.
rank-entered = Этот результат идёт в зачёт таблицы рекордов.
rank-none = Эта игра не идёт в зачёт таблицы рекордов.
rank-not-first = В зачёт таблицы рекордов идёт только ваша первая игра на этом поле.
rank-first-game = Перейти к первой игре
rank-name = Подпишите результат своим именем
beat-target = Нужно побить счёт: { $count }
beat-won = Вы побили счёт { $count }!
beat-lost = Нужно было побить счёт { $count }.
beat-link = Бросьте вызов другу: «Побей мой счёт на этой доске»
scores-title = Таблица рекордов
scores-place = Место
scores-name = Имя
scores-score = Счёт
scores-date = Дата
scores-nameless = Аноним
scores-empty = Рекордов пока нет. Ваш может стать первым.
scores-own-best = Ваш рекорд: { $count }
scores-earlier = Предыдущий день
scores-later = Следующий день
scores-play = Играть

replay-moves = Ходы
replay-first = В начало
replay-previous = Предыдущий ход
replay-next = Следующий ход
replay-last = В конец
replay-start = Начальная позиция.
replay-position = Ход { $number } из { $total }.
replay-branch = Играть с этой позиции
replay-back = Назад к столу
review-working = Готовим разбор. Страница обновится сама.
review-mistakes = Переломные моменты
review-clean = Разбор не выявил ходов, упускающих форсированную победу или защиту.
review-move = Ход { $number }: { $move }

import-title = Загрузить запись игры
import-text = Запись игры
import-file = Или файл
import-go = Открыть игру
record-empty = Запись пуста. Вставьте её или выберите файл.
record-line = Строка { $line }: { $reason }
record-no-game = В записи не указана игра. Нужна строка вида «game: tic-tac-toe».
record-unknown-game = Игры «{ $text }» здесь нет.
record-foreign-key = В записи этой игры не бывает ключа «{ $text }».
record-repeated-key = Ключ «{ $text }» указан дважды.
record-not-a-field = «{ $text }» не соответствует формату «ключ: значение».
position-character = В позиции допустимы точки, косые черты и цифры, обозначающие фишки этой игры, но не «{ $text }».
position-seat = В конце позиции нужны пробел и номер места, которое может сделать ход.
position-rows = В позиции неверное число рядов. Должно быть { $count }.
position-row-length = В ряду { $row } этой позиции неверное число полей. Должно быть { $count }.
position-pieces = У места { $seat } в этой позиции неверное число фишек. Должно быть { $count }.
position-decided = В этой позиции исход игры уже решён.

refused-not-your-piece = Это не ваша фишка.
refused-no-such-cell = На этой доске нет поля «{ $text }».
refused-not-a-move = «{ $text }» — это не ход. Укажите одно поле, например b2, или два, например b3-a2.
refused-needs-two-cells = Ход в этой игре — это два поля, например b3-a2.
refused-over = Игра окончена.
refused-not-over = Игра ещё не окончена.
refused-not-your-turn = Сейчас не ваш ход.
refused-watching = У вас нет места за этим столом.
refused-join = Нажмите «{ action-join }», чтобы занять свободное место.
refused-paused = Пока игра на паузе, доска скрыта.
refused-no-undo = В этой игре нельзя отменять ходы.
refused-nothing-to-undo = У вас нет хода, который можно отменить.
refused-hint = В игре с людьми на других устройствах подсказок нет.
refused-full = Все места заняты, но вы можете наблюдать за игрой.
refused-seat-taken = Это место занято другим игроком.
refused-host-only = Изменить это может только игрок, создавший стол.
refused-not-away = Этот игрок был за столом меньше пяти минут назад.
refused-solo = Это игра для одного.
refused-long-name =
    { PLURAL($count) ->
        [one] Слишком длинное имя. Максимум — { $count } символ.
        [few] Слишком длинное имя. Максимум — { $count } символа.
        [many] Слишком длинное имя. Максимум — { $count } символов.
       *[other] Слишком длинное имя. Максимум — { $count } символа.
    }
refused-given-move = Ход { $number }, «{ $text }»: { $reason }
refused-many-moves = Слишком много ходов. Максимум — { $count }.
refused-table-full = За этим столом исчерпан лимит ходов. Начните новую игру.
refused-hidden-seed = Пока номер расклада скрыт, играть с этой позиции нельзя.
refused-move-number = Такого хода нет. Выберите номер от 0 до { $count }.
refused-field = «{ $text }» — недопустимое значение для { $field }.

error-title = Не получилось
error-home = На главную
error-no-page = По этому адресу нет страницы.
error-method = Этот адрес не принимает такие запросы.
error-origin = Запрос пришёл с другого сайта, поэтому отклонён.
error-too-large = Слишком большой размер. Максимум — { $count } КБ.
error-unreadable = Запрос дошёл не полностью. Попробуйте ещё раз.
error-not-a-form = Запрос нужно отправить как форму.
error-rate = Слишком много новых игр из вашей сети. Подождите немного и попробуйте ещё раз.
error-busy = Сервер сильно загружен. Попробуйте чуть позже.
error-store = Сервер сейчас не может прочитать или записать данные. Ваши игры в сохранности. Попробуйте чуть позже.
error-internal = На сервере что-то пошло не так.
