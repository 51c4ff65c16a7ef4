# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Русский
site-tagline = Настольная классика
site-description = Играйте в одиночку, против компьютера или с друзьями по ссылке. Без регистрации, рекламы и приложений.
site-games = Игры
site-skip = Перейти к содержимому
language-label = Язык
language-current = Язык: { $name }
two-sentences = { $first } { $second }
list-separator = {", "}
language-automatic = Как в браузере

home-tables = Ваши игры
home-waiting =
    { PLURAL($count) ->
        [one] { $count } игра ждёт вашего хода
        [few] { $count } игры ждут вашего хода
        [many] { $count } игр ждут вашего хода
       *[other] { $count } игры ждут вашего хода
    }
home-your-move = Ваш ход
home-answer = Ответьте
home-in-play = Идёт игра
home-finished = Игра окончена
home-won = Победа
home-lost = Поражение
home-drawn = Ничья
home-damaged = Стол повреждён
home-against = Против вас: { $names }
home-against-computer = Против компьютера ({ $level })
home-among = { $names }
home-newer = Более новые игры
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
home-more = Более ранние игры
home-all-waiting = Показать все
home-invited = Приглашение ждёт вашего друга.
home-today = Испытания дня
tables-all = Все
tables-none = Здесь пока нет игр. Игра появится в списке после первого хода или когда к ней присоединится друг.
home-find = Есть код
home-find-label = Код стола или комнаты
home-find-go = Открыть
forget-title = Удалить мои игры и имя
forget-warning = Это касается всего, что вы делали в этом браузере. Ваши игры, рекорды и созданные вами комнаты будут удалены навсегда. В играх с другими ваше место освободится, а имя будет стёрто.
forget-confirm = Удалить всё
forget-done = Всё, что было сделано в этом браузере, удалено.
forget-all-devices = Другие ваши устройства — это тоже вы, поэтому удаление коснётся и их, а вход на них будет отменён.
forget-done-but-own = Все ваши данные удалены. В этот браузер вернулись игры, которые были в нём до входа по вашей ссылке.
forget-signed-out = В этом браузере был выполнен вход в комнату. Теперь вы вышли, а ваше имя и игры остались в ней.
forget-done-but-lent = Всё, что было создано в этом браузере, удалено. Игры и комнаты, которые вы открыли здесь по личной ссылке, остались вместе с вашим прежним именем в них: они принадлежат браузеру, из которого пришла ссылка. Осталась и партия, которую вы ещё с кем-то играете. Удалить их можно в том браузере.

player-default = Игрок { $number }
player-computer = Компьютер
player-computer-numbered = Компьютер { $number }
player-told-apart = Игрок { $number } ({ $name })
role-you = Вы
role-open = Место свободно
role-stand-in = Играет компьютер
role-reopened = Место освобождено
role-helped = Были ходы компьютера
presence-here = Сейчас здесь
presence-away = Отсутствует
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
board-columns = Столбцы
board-turn = Повернуть доску
board-keys = Перемещайтесь по доске стрелками, а для выбора нажимайте Enter.
column-open = Бросить на { $cell }
column-full = { $cell }, столбец заполнен
cell-empty = { $cell }, пусто
cell-selected = { $cell }, выбрано
cell-reachable = { $cell }, возможный ход
cell-hinted = { $cell }, подсказка
clock-left = Осталось времени
clock-low = Осталось меньше десяти секунд.
clock-none = Без часов
clock-custom = Другой контроль времени
clock-other = Свой
clock-help = Контроль времени: минуты + добавка в секундах за ход
clock-of = Контроль { $clock }
clock-days-help = Или играйте не спеша: дни на каждый ход
clock-days =
    { PLURAL($count) ->
        [one] { $count } день
        [few] { $count } дня
        [many] { $count } дней
       *[other] { $count } дня
    }
clock-days-a-move =
    { PLURAL($count) ->
        [one] { $count } день на ход
        [few] { $count } дня на ход
        [many] { $count } дней на ход
       *[other] { $count } дня на ход
    }
clock-left-days = { $days } д
clock-left-days-hours = { $days } д { $hours } ч
clock-left-hours = { $hours } ч

status-your-move = { $name }: ваш ход.
status-their-move = Ходит { $name }.
status-thinking = { $name } думает…
status-open-seat = Ждём, когда присоединится друг.
status-watching = Вы наблюдаете за игрой.
status-selected = Выбрано: { $cell }.
status-targets = Можно пойти на { $cells }.
status-no-targets = Отсюда ходов нет.
status-gauge = { $label }: { $count }.
status-wins = { $name } побеждает!
status-draw = Ничья.
status-resigned = { $name } сдаётся.
status-out-of-time = Время вышло.
status-flagged-draw = { $name }: время истекло, но сопернику уже нечем выигрывать.
status-flagged = { $name }: время истекло.
status-timed-out = { $name }: время истекло, дальше играет компьютер.
status-recorded = Так указано в записи партии.
status-decided = Результат партии определил организатор.
status-first-move = Сделайте первый ход, пока не вышло время.
status-agreed = Игроки согласились на ничью.
status-absent = { $name }: первый ход не сделан вовремя.
status-stopped = Игра отменена.
status-final-score = Итоговый результат: { $count }.
status-play-on = Остальные могут продолжить борьбу за места.
status-paused = Игра на паузе.
status-start = Нажмите на доску, чтобы начать.
status-again = Нажмите «{ action-again }», чтобы сыграть снова.
status-next = Началась новая игра. Нажмите «{ action-next }», чтобы перейти к ней.
status-next-early = Началась новая игра. Нажмите «{ action-next }», чтобы перейти к ней.
status-joined = { $name } присоединяется к игре.
status-reopened = Место игрока «{ $name }» снова свободно.
status-handed-over = За игрока «{ $name }» теперь играет компьютер.
status-returned = { $name } снова в игре.
status-undone = Позиция возвращена к одному из прошлых ходов.
status-declined = { $name } отказывается.
status-withdrawn = { $name } отзывает просьбу.
status-draw-lapsed = Этот ход отменил ваше предложение ничьей.
status-request-lapsed = Этот ход отменил вашу просьбу.
status-unseated = Вас удалили из игры за этим столом.
status-slow = Сервер отвечает медленно. Ваш ход отправляется…
status-offline = Нет связи. Пробуем снова…
status-offline-clocks = Если не работает сервер, это время вернётся на часы.
status-stop-refresh = Не обновлять страницу
status-refresh = Обновить страницу
status-still = Страница не обновляется, поэтому вы не увидите, что делают другие.
status-follow = Включить обновление
title-your-move = Ваш ход · { $game }
title-invited = Приглашаем в игру «{ $game }»
title-invited-by = { $name } приглашает вас в игру «{ $game }»

card-you-won = Вы победили!
card-own-place = Вы заняли { $number }-е место.
card-stand-in-won = Компьютер доиграл партию за вас, так что победа досталась ему.
card-next-begun = Следующая игра уже началась.
card-par = Результат компьютера на этой доске: { $count }.
card-stars =
    { PLURAL($count) ->
        [one] { $count } звезда из трёх
        [few] { $count } звезды из трёх
        [many] { $count } звёзд из трёх
       *[other] { $count } звезды из трёх
    }

ask-undo =
    { PLURAL($count) ->
        [one] { $name } просит отменить { $count } ход.
        [few] { $name } просит отменить { $count } хода.
        [many] { $name } просит отменить { $count } ходов.
       *[other] { $name } просит отменить { $count } хода.
    }
ask-play-on = { $name } просит продолжить игру.
ask-draw = { $name } предлагает ничью.
ask-next = { $name } предлагает новую игру: { $game }
ask-waiting = Ждём ответа: { $names }

say-title = Сказать
say-good-game = Спасибо за игру
say-your-turn = Ваш ход
say-well-played = Отлично сыграно
say-oops = Ой
say-said = { $name } говорит: { $phrase }
say-too-often = Подождите несколько секунд, прежде чем сказать что-то ещё.

hint-move = Попробуйте { $move }.
hint-unranks = С подсказкой эта игра не попадёт в таблицу рекордов.
hint-anyway = Всё равно подсказать
hint-win =
    { PLURAL($count) ->
        [one] При лучшей игре вы победите за { $count } ход.
        [few] При лучшей игре вы победите за { $count } хода.
        [many] При лучшей игре вы победите за { $count } ходов.
       *[other] При лучшей игре вы победите за { $count } хода.
    }
hint-win-by =
    { PLURAL($count) ->
        [one] При лучшей игре вы победите с перевесом в { $count } фишку.
        [few] При лучшей игре вы победите с перевесом в { $count } фишки.
        [many] При лучшей игре вы победите с перевесом в { $count } фишек.
       *[other] При лучшей игре вы победите с перевесом в { $count } фишки.
    }
hint-loss-by =
    { PLURAL($count) ->
        [one] При лучшей игре соперника вы проиграете с разницей в { $count } фишку.
        [few] При лучшей игре соперника вы проиграете с разницей в { $count } фишки.
        [many] При лучшей игре соперника вы проиграете с разницей в { $count } фишек.
       *[other] При лучшей игре соперника вы проиграете с разницей в { $count } фишки.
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
action-undo = Ход назад
action-more = Ещё
action-hint = Подсказка
action-draw = Ничья?
action-pause = Пауза
action-resume = Продолжить
action-review = Разбор
action-full-size = Открыть в полном размере
action-type = Ввести ход
action-play = Сделать ход
action-resign = Сдаться
action-resign-confirm = Да, сдаюсь
action-leave = Выйти из игры
action-leave-confirm = Пусть за меня играет компьютер
action-agree = Согласиться
action-decline = Отклонить
action-withdraw = Отозвать просьбу
action-join = Присоединиться
action-return = Вернуться за стол
action-save = Сохранить
action-copy = Копировать
action-copied = Скопировано
action-share = Поделиться
offer-join = Вас ждёт место за столом.
offer-join-next = Вас ждёт место в следующей игре.
offer-return = За вас играет компьютер.
offer-away = { $name } отсутствует уже пять минут.
offer-waiting = { $name } может ещё вернуться. Подождите или продолжайте без этого игрока.
offer-slow = { $name } думает уже пять минут.
offer-moved = Приглашение теперь ведёт в другую игру. Нажмите «{ action-join }», чтобы открыть её.
offer-reopen = Освободить место
offer-hand-over = Отдать место компьютеру
level-up = Вы всё время побеждаете. Готовы к уровню «{ $level }»?
level-down = Хотите игру полегче, на уровне «{ $level }»?
level-try = Попробовать

panel-who = Кто играет
who-computer = Компьютер
who-friend = Друг по ссылке
who-here = На этом устройстве
who-level = Уровень компьютера
who-mixed = Вперемешку
who-starts = Кто начинает
who-starts-other = Соперник
remove-title = Удалить из игры: { $name }
remove-confirm = Удалить
prefer-sound = Звук
prefer-numbers = Номера ходов
prefer-confirming = Ход в два касания на телефоне
prefer-muted = Скрыть фразы
wish-me = Я
wish-beginner = Новичок
wish-easy = Лёгкий
wish-medium = Средний
wish-hard = Сложный
wish-friend = Друг
panel-presets = Вариант игры
seat-number = Место { $number }
name-label = Ваше имя (необязательно)
name-title = Имена
setup-position = Начальная позиция (необязательно)
setup-start = Начать
setup-propose = Предложить эту игру
setup-instead = Сыграть в это вместо игры «{ $game }», по уже отправленной ссылке
setup-rare = Другие настройки
invite-title = Отправьте эту ссылку другу
invite-link = Ссылка на этот стол
invite-qr = QR-код ссылки
invite-code = Или нажмите «{ home-find }» на главной странице и введите:
invite-loopback = Эта ссылка работает только на этом компьютере. Чтобы открыть Parlour для локальной сети, запустите его командой { $command }
invite-local = Эта ссылка работает только в этой сети.
share-title = Поделиться и сохранить
share-watch = По этой ссылке любой может наблюдать за игрой
share-watch-or-join = По этой ссылке любой может наблюдать за игрой или занять свободное место
share-steps = Просмотреть по ходам
share-record = Скачать запись партии
seat-link-title = Продолжить на другом устройстве
seat-link-label = Личная ссылка на ваше место. По ней любой сможет играть за вас, поэтому никому её не давайте.
embed-title = Добавить игру на свой сайт
embed-label = Вставьте этот код на свою страницу
delete-title = Удалить этот стол
delete-warning = Это нельзя отменить. Если здесь играют друзья, стол останется у них, а вы освободите место.
delete-confirm = Удалить
rules-title = Как играть

rank-ranked = Результат пойдёт в зачёт, если не брать подсказок.
rank-entered = Этот результат идёт в зачёт.
rank-none = Эта игра не идёт в зачёт.
rank-not-first = В зачёт идёт только ваша первая игра на этой доске.
rank-hinted = Была взята подсказка, поэтому игра не идёт в зачёт.
rank-given = Эта игра не идёт в зачёт: доска была выбрана, а не выпала случайно.
rank-past-day = Это доска одного из прошлых дней, поэтому игра не идёт в зачёт.
rank-too-late = День этой доски закончился, поэтому игра не идёт в зачёт.
rank-in-room = Игры в комнате не идут в таблицу рекордов.
rank-not-own-page = Эта игра не идёт в зачёт. Считается только первая попытка, начатая на самом этом сайте.
rank-struck-out = Администратор сайта убрал эту игру из таблицы рекордов.
rank-first-game = Перейти к первой игре
rank-name = Подпишите результат своим именем
challenge-target = Нужно набрать больше { $count }
challenge-won = Результат { $count } побит!
challenge-lost = Нужно было набрать больше { $count }.
challenge-link = Бросьте вызов другу: «Побей мой рекорд на этой доске»
daily-streak =
    { PLURAL($count) ->
        [one] { $count } день подряд
        [few] { $count } дня подряд
        [many] { $count } дней подряд
       *[other] { $count } дня подряд
    }
daily-next = Новая доска через
daily-new-day = Пока страница была открыта, начался новый день, поэтому доска загружена заново.
daily-under-way = Вы уже начали игру дня за другим столом. Сначала доиграйте её там.
daily-share = Поделитесь результатом: ваших ходов в нём не видно.
daily-result =
    { PLURAL($count) ->
        [one] { $game }, { $day }: { $count } очко
        [few] { $game }, { $day }: { $count } очка
        [many] { $game }, { $day }: { $count } очков
       *[other] { $game }, { $day }: { $count } очка
    }
scores-title = Таблица рекордов
scores-place = Место
scores-name = Имя
scores-score = Очки
scores-date = Дата
scores-nameless = Аноним
scores-empty = Рекордов пока нет. Ваш может стать первым.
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
replay-leave-line = Назад к ходам партии
review-working = Готовим разбор. Страница обновится сама.
review-mistakes = Переломные моменты
review-move = Ход { $number }: { $move }
review-threw-win = Здесь { $name } упускает победу. Выигрывал ход { $move }.
review-threw-draw = После этого { $name } может форсированно выиграть. К ничьей вёл ход { $move }.
review-missed-win = Здесь { $name } упускает форсированный выигрыш, который начинался ходом { $move }.
review-missed-defence = После этого { $name } может форсированно выиграть. Сильнее был ход { $move }: после него форсированного проигрыша не найдено.
review-lost-ground = { $name } сдаёт позиции: шансы упали примерно с { $from }% до { $to }%. Сильнее был ход { $move }.
review-hastened = После этого { $name } выигрывает сразу. Упорнее был ход { $move }.
review-lost-from-start = При лучшей игре соперника эта партия была проиграна с самого начала. Дело не в ошибках.
coach-win-in =
    { PLURAL($count) ->
        [one] { $name }: до победы { $count } ход.
        [few] { $name }: до победы { $count } хода.
        [many] { $name }: до победы { $count } ходов.
       *[other] { $name }: до победы { $count } хода.
    }
coach-win-by =
    { PLURAL($count) ->
        [one] { $name }: итоговый перевес — { $count } фишка.
        [few] { $name }: итоговый перевес — { $count } фишки.
        [many] { $name }: итоговый перевес — { $count } фишек.
       *[other] { $name }: итоговый перевес — { $count } фишки.
    }
review-missed-points = Ход { $move } принёс бы гораздо больше очков.
review-turning-point = Переломным стал { $number }-й ход: { $move }
review-try-again = Попробовать снова
review-show-win = Показать форсированный выигрыш
review-queued = Ваш разбор ждёт своей очереди.
review-chances = У кого был перевес, в процентах
analysis-title = Анализ
analysis-best = Лучшие ходы
analysis-wins = { $name }: есть форсированный выигрыш.
analysis-better = { $name }: позиция лучше, шансы — около { $count }%.
analysis-level = Позиция примерно равная.
analysis-in-play = Анализ отключён, пока здесь играют люди на других устройствах.
analysis-not-here = Для этой игры анализ недоступен.

import-title = Загрузить партию
import-help = Вставьте запись партии или выберите файл, чтобы разобрать её или доиграть.
import-limit = Максимум — { $count } КБ.
import-game = Игра, если она не указана в записи
import-any-game = Определить автоматически
import-number = Номер партии, если в файле их несколько
import-text = Запись партии
import-file = Или файл
import-go = Открыть партию
record-empty = Запись пуста. Вставьте её или выберите файл.
record-line = Строка { $line }: { $reason }
record-no-moves = В записи нет ни одного хода игры «{ $game }».
record-no-game = В записи не указана игра. Нужна строка вида «game: tic-tac-toe».
record-unknown-format = Запись в таком формате здесь прочитать нельзя.
record-known-formats = Подойдут записи, скачанные с этого сайта, списки ходов и такие файлы: { $endings }
record-unknown-game = Игры «{ $text }» здесь нет.
record-foreign-key = В записи этой игры не бывает ключа «{ $text }».
record-repeated-key = Ключ «{ $text }» указан дважды.
record-not-a-field = «{ $text }» не соответствует формату «ключ: значение».
record-bad-ending = «{ $text }» — не исход игры. Напишите, например, «resigned 2», «time 1» или «agreed».
record-not-text = Это не текстовый файл. Возможно, это картинка, документ или файл в формате другой программы.
record-one-of = Это партия { $number } из { $count } в файле.
record-others-below = Остальные перечислены ниже.
record-others-by-number = Чтобы открыть другую, загрузите файл ещё раз и укажите её номер.
record-others = Партии в файле
record-file-gone = Этого файла здесь больше нет. Выберите его ещё раз.
record-cut-at-pass = Запись обрезана на первом пасе: здесь пасовать нельзя. Результат партии пропущен.
record-guessed = В записи не указаны правила. Подходят такие: { $rule }.
record-without-comments = Комментарии и показания часов пропущены.
record-without-variations = Варианты пропущены.
record-without-both = Комментарии, показания часов и варианты пропущены.
record-without-occasion = Название турнира, место и дата пропущены.
record-without-name = Одно из имён не удалось прочитать, и оно пропущено. Чтобы оно осталось, сохраните файл в UTF-8.
record-left-out = Последний ход записи, { $move }, пропущен. { $reason }
record-cannot-hold = В этом формате нельзя сохранить игру, начатую с заданной позиции.
record-as-moves = Скачать список ходов
record-bad-format = У этой игры нет записи в формате «{ $text }».
position-character = В позиции допустимы точки, косые черты и цифры, обозначающие фишки этой игры, но не «{ $text }».
position-seat = В конце позиции нужны пробел и номер игрока, который может сделать ход.
position-rows = В позиции неверное число рядов. Должно быть { $count }.
position-row-length = В ряду { $row } этой позиции неверное число клеток. Должно быть { $count }.
position-pieces = У игрока { $seat } в этой позиции неверное число фишек. Должно быть { $count }.
position-decided = В этой позиции исход игры уже решён.

refused-not-your-piece = Вы играете другим цветом.
refused-no-piece = Здесь пусто. Сначала выберите, чем будете ходить.
refused-no-such-cell = На этой доске нет клетки «{ $text }».
refused-not-a-move = «{ $text }» — это не ход. Укажите одну клетку, например b2, или две, например b3-a2.
refused-needs-two-cells = Ход в этой игре — это две клетки, например b3-a2.
refused-no-input = Выберите клетку или введите ход.
refused-stale = Позиция уже изменилась, поэтому ваше последнее действие не засчитано.
refused-over = Игра окончена.
refused-not-over = Игра ещё не окончена.
refused-not-your-turn = Сейчас не ваш ход.
refused-watching = У вас нет места за этим столом.
refused-join = Нажмите «{ action-join }», чтобы занять свободное место.
refused-paused = Пока игра на паузе, доска скрыта.
refused-no-undo = В этой игре нельзя отменять ходы.
refused-no-pause = Эту игру нельзя поставить на паузу.
refused-no-draw = Договориться о ничьей можно только в игре двух человек.
refused-no-opponent = Место соперника пока свободно.
refused-no-game = Выберите игру.
refused-answer-first = Сначала ответьте на просьбу.
refused-moved-on = Остальные уже перешли к следующей игре.
refused-room-name = В комнате у вас то имя, под которым вы вошли.
refused-tournament = В турнирной партии так нельзя.
refused-timed-out = У этого игрока истекло время, поэтому место остаётся за компьютером.
refused-too-few-seats = В этой игре на всех не хватит мест.
refused-bad-clock = «{ $text }» — не контроль времени. Укажите минуты (от 0.05 до 180) и добавку в секундах (от 0 до 180), например 5+3.
refused-bad-days = «{ $text }» — не контроль времени. Укажите число дней на ход (от 1 до 14), например 3d.
refused-solo-clock = Часы есть только в играх, где не меньше двух игроков.
refused-nothing-to-undo = У вас нет хода, который можно отменить.
refused-no-request = Нет просьбы, на которую нужно ответить.
refused-hint = В игре с людьми на других устройствах подсказок нет.
refused-full = Все места заняты, но вы можете наблюдать за игрой.
refused-seat-taken = Это место занято другим игроком.
refused-host-only = Изменить это может только игрок, создавший стол.
refused-has-time = У этого игрока ещё есть время на ход.
refused-not-away = Этот игрок был за столом меньше пяти минут назад.
refused-solo = Это игра для одного.
refused-bad-seat = «{ $text }» не может занять место. Выберите me, friend, beginner, easy, medium или hard.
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
error-no-table = Стола или комнаты с таким кодом нет. Возможно, их удалили или в коде опечатка.
error-method = Этот адрес не принимает такие запросы.
error-origin = Запрос пришёл с другого сайта, поэтому отклонён.
error-too-large = Слишком большой размер. Максимум — { $count } КБ.
error-unreadable = Запрос дошёл не полностью. Попробуйте ещё раз.
error-not-a-form = Запрос нужно отправить как форму.
error-rate = Слишком много новых игр из вашей сети. Подождите немного и попробуйте ещё раз.
error-rooms = Слишком много новых комнат из вашей сети. Попробуйте позже.
error-room-crowd = В этой комнате уже максимум участников из вашей сети.
error-room-wear = Сегодня из вашей сети слишком часто входили в эту комнату, делали в ней перерывы или создавали игры. Попробуйте позже.
error-studies = В очереди слишком много анализов и разборов от вас или из вашей сети. Попробуйте чуть позже.
error-guesses = Слишком много неверных попыток. Подождите минуту.
error-no-room = Комнаты с таким кодом нет. Возможно, её удалили или в коде опечатка.
error-busy = Сервер сильно загружен. Попробуйте чуть позже.
error-store = Сервер сейчас не может прочитать или записать данные. Ваши игры в сохранности. Попробуйте чуть позже.
error-damaged = Данные этого стола или комнаты повреждены, открыть их не получится. Остальные ваши столы и комнаты не пострадали.
error-internal = На сервере что-то пошло не так.

enter-title = Пароль
enter-needed = Это закрытый сайт. Введите пароль, который вам дали.
enter-wrong = Пароль не подходит. Попробуйте ещё раз.
enter-go = Войти
