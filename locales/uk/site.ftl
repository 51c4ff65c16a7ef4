# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Українська
site-tagline = Класичні настільні ігри
site-description = Грайте наодинці, проти комп’ютера або з друзями за посиланням. Без реєстрації, реклами й застосунків.
site-games = Ігри
site-skip = Перейти до вмісту
language-label = Мова
language-current = Мова: { $name }
list-separator = {", "}
language-automatic = Як у браузері

home-tables = Ваші ігри
home-waiting =
    { PLURAL($count) ->
        [one] { $count } гра чекає на ваш хід
        [few] { $count } гри чекають на ваш хід
        [many] { $count } ігор чекають на ваш хід
       *[other] { $count } гри чекає на ваш хід
    }
home-your-move = Ваш хід
home-in-play = Триває
home-finished = Завершено
home-won = Перемога
home-lost = Поразка
home-drawn = Нічия
home-damaged = Стіл пошкоджено
home-against = Проти вас: { $names }
home-against-computer = Проти комп’ютера ({ $level })
home-among = { $names }
home-newer = Новіші ігри
home-moves =
    { PLURAL($count) ->
        [one] { $count } хід
        [few] { $count } ходи
        [many] { $count } ходів
       *[other] { $count } ходу
    }
home-points =
    { PLURAL($count) ->
        [one] { $count } очко
        [few] { $count } очки
        [many] { $count } очок
       *[other] { $count } очка
    }
home-more = Давніші ігри
home-find = Маю код
home-find-label = Код столу або кімнати
home-find-go = Відкрити
forget-title = Видалити мої ігри та ім’я
forget-warning = Це стосується всього, що ви робили в цьому браузері. Ваші ігри, рекорди та створені вами кімнати буде видалено назавжди. В іграх з іншими ваше місце звільниться, а ім’я буде стерто.
forget-confirm = Видалити все
forget-done = Усе, що було зроблено в цьому браузері, видалено.

player-default = Гравець { $number }
player-computer = Комп’ютер
player-computer-numbered = Комп’ютер { $number }
role-you = Ви
role-open = Вільне місце
role-stand-in = Грає комп’ютер
role-reopened = Місце звільнено
role-helped = Були ходи комп’ютера
presence-here = Зараз тут
presence-away = Зараз немає
seats-label = Гравці
seats-to-move = Ходить
seats-wins =
    { PLURAL($count) ->
        [one] { $count } перемога
        [few] { $count } перемоги
        [many] { $count } перемог
       *[other] { $count } перемоги
    }
seats-draws =
    { PLURAL($count) ->
        [one] { $count } нічия
        [few] { $count } нічиї
        [many] { $count } нічиїх
       *[other] { $count } нічиєї
    }
seats-place = { $number } місце

board-label = Дошка
board-skip = Пропустити дошку
board-keys = Рухайтеся дошкою за допомогою стрілок, а для вибору натискайте Enter.
cell-empty = { $cell }, порожньо
cell-selected = { $cell }, вибрано
cell-reachable = { $cell }, можливий хід
cell-hinted = { $cell }, підказка
clock-left = Залишилося часу
clock-low = Залишилося менше ніж десять секунд.
clock-none = Без годинника
clock-custom = Інший контроль часу
clock-help = Контроль часу: хвилини + додані секунди за хід
clock-of = Контроль { $clock }

status-your-move = { $name }: ваш хід.
status-their-move = Ходить { $name }.
status-thinking = { $name } думає…
status-open-seat = Чекаємо, доки приєднається хтось із друзів.
status-watching = Ви спостерігаєте за грою.
status-selected = Вибрано { $cell }.
status-wins = { $name } перемагає!
status-draw = Нічия.
status-resigned = { $name } здається.
status-out-of-time = Час вийшов.
status-flagged = { $name }: час вичерпано.
status-timed-out = { $name }: час вичерпано, далі грає комп’ютер.
status-agreed = Гравці погодилися на нічию.
status-absent = { $name }: перший хід не зроблено вчасно.
status-stopped = Гру скасовано.
status-final-score = Підсумковий результат: { $count }.
status-play-on = Решта може грати далі за наступні місця.
status-paused = Гра на паузі.
status-start = Натисніть на дошку, щоб почати.
status-again = Натисніть «{ action-again }», щоб зіграти знову.
status-next = Почалася нова гра. Натисніть «{ action-next }», щоб перейти до неї.
status-next-early = Почалася нова гра. Натисніть «{ action-next }», щоб перейти до неї.
status-joined = { $name } приєднується до гри.
status-reopened = Місце гравця «{ $name }» знову вільне.
status-handed-over = За гравця «{ $name }» тепер грає комп’ютер.
status-returned = { $name } знову в грі.
status-undone = Позицію повернуто до одного з попередніх ходів.
status-declined = { $name } відмовляється.
status-withdrawn = { $name } відкликає прохання.
status-slow = Сервер відповідає повільно. Надсилаємо ваш хід…
status-offline = Немає зв’язку. Пробуємо знову…
status-stop-refresh = Не оновлювати сторінку
status-refresh = Оновити сторінку
title-your-move = Ваш хід · { $game }
title-invited = Запрошуємо до гри «{ $game }»
title-invited-by = { $name } запрошує вас до гри «{ $game }»

ask-undo =
    { PLURAL($count) ->
        [one] { $name } просить скасувати { $count } хід.
        [few] { $name } просить скасувати { $count } ходи.
        [many] { $name } просить скасувати { $count } ходів.
       *[other] { $name } просить скасувати { $count } ходу.
    }
ask-play-on = { $name } просить продовжити гру.
ask-draw = { $name } пропонує нічию.
ask-next = { $name } пропонує нову гру: { $game }
ask-waiting = Чекаємо на відповідь: { $names }

say-title = Сказати щось
say-good-game = Дякую за гру
say-your-turn = Ваш хід
say-well-played = Чудово зіграно
say-oops = Ой
say-said = { $name } каже: { $phrase }
say-too-often = Зачекайте кілька секунд, перш ніж сказати щось іще.

hint-move = Спробуйте { $move }.
hint-unranks = З підказкою ця гра не потрапить до таблиці рекордів.
hint-anyway = Усе одно підказати
hint-win =
    { PLURAL($count) ->
        [one] За найкращої гри ви переможете за { $count } хід.
        [few] За найкращої гри ви переможете за { $count } ходи.
        [many] За найкращої гри ви переможете за { $count } ходів.
       *[other] За найкращої гри ви переможете за { $count } ходу.
    }
hint-draw = За найкращої гри буде нічия.
hint-loss =
    { PLURAL($count) ->
        [one] За найкращої гри суперника ви програєте через { $count } хід.
        [few] За найкращої гри суперника ви програєте через { $count } ходи.
        [many] За найкращої гри суперника ви програєте через { $count } ходів.
       *[other] За найкращої гри суперника ви програєте через { $count } ходу.
    }

action-new = Нова гра
action-again = Ще раз
action-next = Наступна гра
action-undo = Хід назад
action-hint = Підказка
action-draw = Нічия?
action-pause = Пауза
action-resume = Продовжити
action-review = Розбір
action-full-size = Відкрити в повному розмірі
action-type = Ввести хід
action-play = Зробити хід
action-resign = Здатися
action-resign-confirm = Так, здаюся
action-leave = Вийти з гри
action-leave-confirm = Хай за мене грає комп’ютер
action-agree = Погодитися
action-decline = Відхилити
action-withdraw = Відкликати прохання
action-join = Приєднатися
action-return = Повернутися за стіл
action-save = Зберегти
action-copy = Копіювати
action-copied = Скопійовано
action-share = Поділитися
offer-join = На вас чекає місце за столом.
offer-join-next = На вас чекає місце в наступній грі.
offer-return = За вас грає комп’ютер.
offer-away = { $name } поза грою вже п’ять хвилин.
offer-reopen = Звільнити місце
offer-hand-over = Віддати місце комп’ютеру
level-up = Ви раз у раз перемагаєте. Готові до рівня «{ $level }»?
level-down = Хочете легшої гри, на рівні «{ $level }»?
level-try = Спробувати

panel-who = Хто грає
who-computer = Комп’ютер
who-friend = Друг за посиланням
who-here = На цьому пристрої
who-level = Рівень комп’ютера
remove-title = Вилучити з-за столу: { $name }
remove-confirm = Вилучити
prefer-sound = Звук
prefer-numbers = Номери ходів
prefer-confirming = Хід двома дотиками на телефоні
prefer-muted = Приховати фрази
wish-me = Це я
wish-beginner = Новачок
wish-easy = Легкий
wish-medium = Середній
wish-hard = Важкий
wish-friend = Друг
panel-presets = Варіант гри
seat-number = Місце { $number }
name-label = Ваше ім’я (необов’язково)
name-title = Імена
setup-position = Початкова позиція (необов’язково)
setup-start = Почати
invite-title = Надішліть це посилання друзям
invite-link = Посилання на цей стіл
invite-qr = QR-код посилання
invite-code = Або натисніть «{ home-find }» на головній сторінці та введіть:
invite-loopback = Це посилання працює лише на цьому комп’ютері. Щоб відкрити Parlour для локальної мережі, запустіть його командою { $command }
invite-local = Це посилання працює лише в цій мережі.
share-title = Поділитися та зберегти
share-watch = За цим посиланням будь-хто може спостерігати за грою
share-watch-or-join = За цим посиланням будь-хто може спостерігати за грою або зайняти вільне місце
share-steps = Переглянути хід за ходом
share-record = Завантажити запис партії
seat-link-title = Продовжити на іншому пристрої
seat-link-label = Особисте посилання на ваше місце. За ним будь-хто зможе грати замість вас, тож нікому його не давайте.
embed-title = Додати гру на свій сайт
embed-label = Вставте цей код на свою сторінку
delete-title = Видалити цей стіл
delete-warning = Цього не можна скасувати. Якщо тут грають друзі, стіл залишиться в них, а ви звільните місце.
delete-confirm = Видалити
rules-title = Як грати

rank-ranked = Результат піде в залік, якщо не брати підказок.
rank-entered = Цей результат іде в залік.
rank-none = Ця гра не йде в залік.
rank-not-first = У залік іде лише ваша перша гра на цій дошці.
rank-first-game = Перейти до першої гри
rank-name = Підпишіть результат своїм ім’ям
challenge-target = Треба перевершити: { $count }
challenge-won = Ви перевершили результат { $count }!
challenge-lost = Треба було перевершити результат { $count }.
challenge-link = Киньте виклик друзям: «Побий мій рекорд на цій дошці»
daily-streak =
    { PLURAL($count) ->
        [one] { $count } день поспіль
        [few] { $count } дні поспіль
        [many] { $count } днів поспіль
       *[other] { $count } дня поспіль
    }
daily-next = Нова дошка через
daily-share = Поділіться результатом: ваших ходів у ньому не видно.
daily-result =
    { PLURAL($count) ->
        [one] { $game }, { $day }: { $count } очко
        [few] { $game }, { $day }: { $count } очки
        [many] { $game }, { $day }: { $count } очок
       *[other] { $game }, { $day }: { $count } очка
    }
scores-title = Таблиця рекордів
scores-place = Місце
scores-name = Ім’я
scores-score = Очки
scores-date = Дата
scores-nameless = Анонім
scores-empty = Рекордів поки немає. Ваш може стати першим.
scores-earlier = Попередній день
scores-later = Наступний день
scores-play = Грати

replay-moves = Ходи
replay-first = На початок
replay-previous = Попередній хід
replay-next = Наступний хід
replay-last = У кінець
replay-start = Початкова позиція.
replay-position = Хід { $number } із { $total }.
replay-branch = Грати з цієї позиції
replay-back = Назад до столу
replay-leave-line = Назад до ходів партії
review-working = Готуємо розбір. Сторінка оновиться сама.
review-mistakes = Переломні моменти
review-move = Хід { $number }: { $move }
review-threw-win = Тут { $name } випускає перемогу з рук. Вигравав хід { $move }.
review-threw-draw = Після цього { $name } може форсовано виграти. До нічиєї вів хід { $move }.
review-missed-win = Тут { $name } не помічає форсованого виграшу, що починався ходом { $move }.
review-missed-defence = Після цього { $name } може форсовано виграти. Кращим був хід { $move }: після нього форсованого програшу не знайдено.
review-missed-points = Хід { $move } приніс би значно більше очок.
review-turning-point = Переломним став хід { $number }: { $move }
review-try-again = Спробувати ще раз
review-show-win = Показати форсований виграш
review-queued = Ваш розбір чекає своєї черги.
review-chances = Хто мав перевагу, у відсотках
analysis-title = Аналіз
analysis-best = Найкращі ходи
analysis-wins = { $name } може форсовано виграти.
analysis-better = { $name } має перевагу, шанси — близько { $count }%.
analysis-level = Позиція приблизно рівна.
analysis-in-play = Аналіз вимкнено, доки тут грають люди на інших пристроях.
analysis-not-here = Для цієї гри аналіз недоступний.

import-title = Імпортувати партію
import-help = Вставте запис партії або виберіть файл, щоб розібрати її чи дограти.
import-limit = Максимум — { $count } КБ.
import-text = Запис партії
import-file = Або файл
import-go = Відкрити партію
record-empty = Запис порожній. Вставте його або виберіть файл.
record-line = Рядок { $line }: { $reason }
record-no-game = У записі не вказано гру. Потрібен рядок на зразок «game: tic-tac-toe».
record-unknown-game = Гри «{ $text }» тут немає.
record-foreign-key = У записі цієї гри не буває ключа «{ $text }».
record-repeated-key = Ключ «{ $text }» вказано двічі.
record-not-a-field = «{ $text }» не відповідає формату «ключ: значення».
record-bad-ending = «{ $text }» — не завершення гри. Напишіть, наприклад, «resigned 2», «time 1» або «agreed».
record-not-text = Це не текстовий файл. Можливо, це зображення або документ.
record-left-out = Останній хід запису, { $move }, пропущено. { $reason }
record-as-moves = Завантажити як список ходів
record-bad-format = Ця гра не має запису у форматі «{ $text }».
position-character = Позиція може містити крапки, скісні риски й цифри, що позначають фішки цієї гри, але не «{ $text }».
position-seat = Позиція має закінчуватися пробілом і номером гравця, який може зробити хід.
position-rows = У позиції неправильна кількість рядів. Має бути { $count }.
position-row-length = У ряду { $row } цієї позиції неправильна кількість клітинок. Має бути { $count }.
position-pieces = Гравець { $seat } має в цій позиції неправильну кількість фішок. Має бути { $count }.
position-decided = У цій позиції результат гри вже визначено.

refused-not-your-piece = Це не ваша фішка.
refused-no-piece = Тут немає фішки. Спершу виберіть одну зі своїх.
refused-no-such-cell = На цій дошці немає клітинки «{ $text }».
refused-not-a-move = «{ $text }» — це не хід. Укажіть одну клітинку, наприклад b2, або дві, наприклад b3-a2.
refused-needs-two-cells = Хід у цій грі — це дві клітинки, наприклад b3-a2.
refused-no-input = Виберіть клітинку або введіть хід.
refused-stale = Позиція вже змінилася, тому хід не зараховано.
refused-over = Гру завершено.
refused-not-over = Гру ще не завершено.
refused-not-your-turn = Зараз не ваш хід.
refused-watching = У вас немає місця за цим столом.
refused-join = Натисніть «{ action-join }», щоб зайняти вільне місце.
refused-paused = Поки гра на паузі, дошку приховано.
refused-no-undo = У цій грі не можна скасовувати ходи.
refused-no-pause = Цю гру не можна поставити на паузу.
refused-no-draw = Домовитися про нічию можна лише у грі двох людей.
refused-no-opponent = Місце навпроти ще ніхто не зайняв.
refused-no-game = Виберіть гру.
refused-answer-first = Спершу дайте відповідь на прохання.
refused-moved-on = Інші вже перейшли до наступної гри.
refused-room-name = У кімнаті ви маєте те ім’я, з яким приєдналися.
refused-tournament = У турнірній партії так не можна.
refused-timed-out = У цього гравця вичерпано час, тому місце залишається за комп’ютером.
refused-too-few-seats = У цій грі на всіх не вистачить місць.
refused-bad-clock = «{ $text }» — не контроль часу. Укажіть хвилини (від 0.05 до 180) і додані секунди (від 0 до 180), наприклад 5+3.
refused-solo-clock = Годинник є лише в іграх, де щонайменше двоє гравців.
refused-nothing-to-undo = У вас немає ходу, який можна скасувати.
refused-no-request = Немає прохання, на яке треба відповісти.
refused-hint = У грі з людьми на інших пристроях підказок немає.
refused-full = Усі місця зайнято, але ви можете спостерігати за грою.
refused-seat-taken = Це місце займає хтось інший.
refused-host-only = Змінити це може лише людина, яка створила стіл.
refused-not-away = Цей гравець був за столом менше ніж п’ять хвилин тому.
refused-solo = Це гра для одного.
refused-bad-seat = «{ $text }» не може зайняти місце. Виберіть me, friend, beginner, easy, medium або hard.
refused-long-name =
    { PLURAL($count) ->
        [one] Задовге ім’я. Максимум — { $count } символ.
        [few] Задовге ім’я. Максимум — { $count } символи.
        [many] Задовге ім’я. Максимум — { $count } символів.
       *[other] Задовге ім’я. Максимум — { $count } символу.
    }
refused-given-move = Хід { $number }, «{ $text }»: { $reason }
refused-many-moves = Забагато ходів. Максимум — { $count }.
refused-table-full = За цим столом вичерпано ліміт ходів. Почніть нову гру.
refused-hidden-seed = Поки номер розкладки приховано, грати з цієї позиції не можна.
refused-move-number = Такого ходу немає. Виберіть номер від 0 до { $count }.
refused-field = «{ $text }» — неприпустиме значення для { $field }.

error-title = Не вдалося
error-home = На головну
error-no-page = За цією адресою немає сторінки.
error-no-table = Столу чи кімнати з таким кодом немає. Перевірте, чи немає помилки в коді. Можливо, їх уже видалили.
error-method = Ця адреса не приймає таких запитів.
error-origin = Запит надійшов з іншого сайту, тому його відхилено.
error-too-large = Завеликий розмір. Максимум — { $count } КБ.
error-unreadable = Запит надійшов не повністю. Спробуйте ще раз.
error-not-a-form = Запит треба надіслати як форму.
error-rate = Забагато нових ігор із вашої мережі. Трохи зачекайте і спробуйте ще раз.
error-rooms = Забагато нових кімнат із вашої мережі. Спробуйте пізніше.
error-guesses = Забагато невдалих спроб. Зачекайте хвилину.
error-no-room = Кімнати з таким кодом немає. Перевірте, чи немає помилки в коді. Можливо, її вже видалили.
error-busy = Сервер перевантажений. Спробуйте трохи пізніше.
error-store = Сервер зараз не може прочитати або записати дані. Ваші ігри в безпеці. Спробуйте трохи пізніше.
error-damaged = Дані цього столу чи кімнати пошкоджено, відкрити їх не вдасться. Інші ваші столи й кімнати не постраждали.
error-internal = На сервері щось пішло не так.

enter-title = Пароль
enter-needed = Це закритий сайт. Введіть пароль, який вам дали.
enter-wrong = Неправильний пароль. Спробуйте ще раз.
enter-go = Увійти
