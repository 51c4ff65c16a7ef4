# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Українська
site-tagline = Класичні настільні ігри
site-description = Грайте наодинці, проти комп’ютера або з друзями за посиланням. Без реєстрації, реклами й застосунків.
site-games = Ігри
site-skip = Перейти до вмісту
language-label = Мова
language-current = Мова: { $name }
two-sentences = { $first } { $second }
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
home-answer = Дайте відповідь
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
home-all-waiting = Показати всі
home-invited = Ваше запрошення чекає на друга.
home-today = Виклики дня
tables-all = Усі
tables-none = Тут поки немає ігор. Гра з’явиться в списку після першого ходу або коли до неї приєднається друг.
home-find = Маю код
home-find-label = Код столу або кімнати
home-find-go = Відкрити
forget-title = Видалити мої ігри та ім’я
forget-warning = Це стосується всього, що ви робили в цьому браузері. Ваші ігри, рекорди та створені вами кімнати буде видалено назавжди. В іграх з іншими ваше місце звільниться, а ім’я буде стерто.
forget-confirm = Видалити все
forget-done = Усе, що було зроблено в цьому браузері, видалено.
forget-all-devices = Інші ваші пристрої — це теж ви, тому видалення торкнеться і їх, а вхід на них буде скасовано.
forget-done-but-own = Усі ваші дані видалено. У цей браузер повернулися ігри, які були в ньому до входу за вашим посиланням.
forget-signed-out = У цьому браузері було виконано вхід до кімнати. Тепер ви вийшли, а ваше ім’я та ігри залишилися в ній.
forget-done-but-lent = Усе, що було створено в цьому браузері, видалено. Ігри й кімнати, які ви відкрили тут за особистим посиланням, залишилися разом з іменем, яке ви там уже мали: вони належать браузеру, з якого надійшло посилання. Залишилася й партія, яку ви ще з кимось граєте. Видалити їх можна в тому браузері.

player-default = Гравець { $number }
player-computer = Комп’ютер
player-computer-numbered = Комп’ютер { $number }
player-told-apart = Гравець { $number } ({ $name })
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
board-columns = Стовпці
board-turn = Перевернути дошку
board-keys = Рухайтеся дошкою за допомогою стрілок, а для вибору натискайте Enter.
column-open = Кинути на { $cell }
column-full = { $cell }, стовпець заповнено
cell-empty = { $cell }, порожньо
cell-selected = { $cell }, вибрано
cell-reachable = { $cell }, можливий хід
cell-hinted = { $cell }, підказка
clock-left = Залишилося часу
clock-low = Залишилося менше ніж десять секунд.
clock-none = Без годинника
clock-custom = Інший контроль часу
clock-other = Свій
clock-help = Контроль часу: хвилини + додані секунди за хід
clock-of = Контроль { $clock }
clock-days-help = Або грайте без поспіху: дні на кожен хід
clock-days =
    { PLURAL($count) ->
        [one] { $count } день
        [few] { $count } дні
        [many] { $count } днів
       *[other] { $count } дня
    }
clock-days-a-move =
    { PLURAL($count) ->
        [one] { $count } день на хід
        [few] { $count } дні на хід
        [many] { $count } днів на хід
       *[other] { $count } дня на хід
    }
clock-left-days = { $days } д
clock-left-days-hours = { $days } д { $hours } год
clock-left-hours = { $hours } год

status-your-move = { $name }: ваш хід.
status-their-move = Ходить { $name }.
status-thinking = { $name } думає…
status-open-seat = Чекаємо, доки приєднається хтось із друзів.
status-watching = Ви спостерігаєте за грою.
status-selected = Вибрано { $cell }.
status-targets = Можна піти на { $cells }.
status-no-targets = Звідси ходів немає.
status-gauge = { $label }: { $count }.
status-wins = { $name } перемагає!
status-draw = Нічия.
status-resigned = { $name } здається.
status-out-of-time = Час вийшов.
status-flagged-draw = { $name }: час вичерпано, але суперникові вже нічим вигравати.
status-flagged = { $name }: час вичерпано.
status-timed-out = { $name }: час вичерпано, далі грає комп’ютер.
status-recorded = Так зазначено в записі партії.
status-decided = Результат партії визначив організатор.
status-first-move = Зробіть перший хід, поки не вийшов час.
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
status-draw-lapsed = Цей хід скасував вашу пропозицію нічиєї.
status-request-lapsed = Цей хід скасував ваше прохання.
status-unseated = Вас вилучили з-за цього столу.
status-slow = Сервер відповідає повільно. Надсилаємо ваш хід…
status-offline = Немає зв’язку. Пробуємо знову…
status-offline-clocks = Якщо не працює сервер, цей час повернеться на годинники.
status-stop-refresh = Не оновлювати сторінку
status-refresh = Оновити сторінку
status-still = Сторінка не оновлюється, тож ви не побачите, що роблять інші.
status-follow = Увімкнути оновлення
title-your-move = Ваш хід · { $game }
title-invited = Запрошуємо до гри «{ $game }»
title-invited-by = { $name } запрошує вас до гри «{ $game }»

card-you-won = Ви перемогли!
card-own-place = Ви посіли { $number } місце.
card-stand-in-won = Комп’ютер дограв партію за вас, тож перемога дісталася йому.
card-next-begun = Наступна гра вже почалася.
card-par = Результат комп’ютера на цій дошці: { $count }.
card-stars =
    { PLURAL($count) ->
        [one] { $count } зірка з трьох
        [few] { $count } зірки з трьох
        [many] { $count } зірок з трьох
       *[other] { $count } зірки з трьох
    }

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

say-title = Сказати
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
hint-win-by =
    { PLURAL($count) ->
        [one] За найкращої гри ви переможете з перевагою в { $count } фішку.
        [few] За найкращої гри ви переможете з перевагою в { $count } фішки.
        [many] За найкращої гри ви переможете з перевагою в { $count } фішок.
       *[other] За найкращої гри ви переможете з перевагою в { $count } фішки.
    }
hint-loss-by =
    { PLURAL($count) ->
        [one] За найкращої гри суперника ви програєте з різницею в { $count } фішку.
        [few] За найкращої гри суперника ви програєте з різницею в { $count } фішки.
        [many] За найкращої гри суперника ви програєте з різницею в { $count } фішок.
       *[other] За найкращої гри суперника ви програєте з різницею в { $count } фішки.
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
action-more = Ще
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
offer-waiting = { $name } ще може повернутися. Зачекайте або грайте далі без цього гравця.
offer-slow = { $name } думає вже п’ять хвилин.
offer-moved = Запрошення тепер веде до іншої гри. Натисніть «{ action-join }», щоб відкрити її.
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
who-mixed = Упереміш
who-starts = Хто починає
who-starts-other = Суперник
remove-title = Вилучити з-за столу: { $name }
remove-confirm = Вилучити
prefer-sound = Звук
prefer-numbers = Номери ходів
prefer-confirming = Хід двома дотиками на телефоні
prefer-muted = Приховати фрази
wish-me = Я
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
setup-propose = Запропонувати цю гру
setup-instead = Зіграти в це замість гри «{ $game }», за вже надісланим посиланням
setup-rare = Інші налаштування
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
rank-hinted = Було взято підказку, тому гра не йде в залік.
rank-given = Ця гра не йде в залік: дошку було вибрано, а не розкладено випадково.
rank-past-day = Це дошка одного з минулих днів, тому гра не йде в залік.
rank-too-late = День цієї дошки скінчився, тому гра не йде в залік.
rank-in-room = Ігри в кімнаті не потрапляють до таблиці рекордів.
rank-not-own-page = Ця гра не йде в залік. Зараховується лише перша спроба, розпочата на самому цьому сайті.
rank-struck-out = Адміністратор сайту вилучив цю гру з таблиці рекордів.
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
daily-new-day = Поки сторінка була відкрита, почався новий день, тому дошку завантажено заново.
daily-under-way = Ви вже почали гру дня за іншим столом. Спершу дограйте її там.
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
review-lost-ground = { $name } здає позиції: шанси впали приблизно з { $from }% до { $to }%. Кращим був хід { $move }.
review-hastened = Після цього { $name } виграє одразу. Хід { $move } дозволяв протриматися довше.
review-lost-from-start = За найкращої гри суперника ця партія була програною від самого початку. Річ не в помилках.
coach-win-in =
    { PLURAL($count) ->
        [one] { $name }: до перемоги { $count } хід.
        [few] { $name }: до перемоги { $count } ходи.
        [many] { $name }: до перемоги { $count } ходів.
       *[other] { $name }: до перемоги { $count } ходу.
    }
coach-win-by =
    { PLURAL($count) ->
        [one] { $name }: підсумкова перевага — { $count } фішка.
        [few] { $name }: підсумкова перевага — { $count } фішки.
        [many] { $name }: підсумкова перевага — { $count } фішок.
       *[other] { $name }: підсумкова перевага — { $count } фішки.
    }
review-missed-points = Хід { $move } приніс би значно більше очок.
review-turning-point = Переломним став хід { $number }: { $move }
review-try-again = Спробувати ще раз
review-show-win = Показати форсований виграш
review-queued = Ваш розбір чекає своєї черги.
review-chances = Хто мав перевагу, у відсотках
analysis-title = Аналіз
analysis-best = Найкращі ходи
analysis-wins = { $name }: є форсований виграш.
analysis-better = { $name }: позиція краща, шанси — близько { $count }%.
analysis-level = Позиція приблизно рівна.
analysis-in-play = Аналіз вимкнено, доки тут грають люди на інших пристроях.
analysis-not-here = Для цієї гри аналіз недоступний.

import-title = Імпортувати партію
import-help = Вставте запис партії або виберіть файл, щоб розібрати її чи дограти.
import-limit = Максимум — { $count } КБ.
import-game = Гра, якщо її не вказано в записі
import-any-game = Визначити автоматично
import-number = Номер партії, якщо у файлі їх кілька
import-text = Запис партії
import-file = Або файл
import-go = Відкрити партію
record-empty = Запис порожній. Вставте його або виберіть файл.
record-line = Рядок { $line }: { $reason }
record-no-moves = У записі немає жодного ходу гри «{ $game }».
record-no-game = У записі не вказано гру. Потрібен рядок на зразок «game: tic-tac-toe».
record-unknown-format = Запис у такому форматі тут прочитати не можна.
record-known-formats = Підійдуть записи, завантажені з цього сайту, списки ходів і такі файли: { $endings }
record-unknown-game = Гри «{ $text }» тут немає.
record-foreign-key = У записі цієї гри не буває ключа «{ $text }».
record-repeated-key = Ключ «{ $text }» вказано двічі.
record-not-a-field = «{ $text }» не відповідає формату «ключ: значення».
record-bad-ending = «{ $text }» — не завершення гри. Напишіть, наприклад, «resigned 2», «time 1» або «agreed».
record-not-text = Це не текстовий файл. Можливо, це зображення, документ або файл у форматі іншої програми.
record-one-of = Це партія { $number } із { $count } у файлі.
record-others-below = Решту наведено нижче.
record-others-by-number = Щоб відкрити іншу, імпортуйте файл ще раз і вкажіть її номер.
record-others = Партії у файлі
record-file-gone = Цього файлу тут уже немає. Виберіть його ще раз.
record-cut-at-pass = Запис обрізано на першому пасі: тут пасувати не можна. Результат партії пропущено.
record-guessed = У записі не вказано правил. Підходять такі: { $rule }.
record-without-comments = Коментарі й позначки часу пропущено.
record-without-variations = Варіанти пропущено.
record-without-both = Коментарі, позначки часу й варіанти пропущено.
record-without-occasion = Назву турніру, місце й дату пропущено.
record-without-name = Одне з імен не вдалося прочитати, тож його пропущено. Щоб воно залишилося, збережіть файл в UTF-8.
record-left-out = Останній хід запису, { $move }, пропущено. { $reason }
record-cannot-hold = У цьому форматі не можна зберегти гру, розпочату із заданої позиції.
record-as-moves = Завантажити як список ходів
record-bad-format = Ця гра не має запису у форматі «{ $text }».
position-character = Позиція може містити крапки, скісні риски й цифри, що позначають фішки цієї гри, але не «{ $text }».
position-seat = Позиція має закінчуватися пробілом і номером гравця, який може зробити хід.
position-rows = У позиції неправильна кількість рядів. Має бути { $count }.
position-row-length = У ряду { $row } цієї позиції неправильна кількість клітинок. Має бути { $count }.
position-pieces = Гравець { $seat } має в цій позиції неправильну кількість фішок. Має бути { $count }.
position-decided = У цій позиції результат гри вже визначено.

refused-not-your-piece = Ви граєте іншим кольором.
refused-no-piece = Тут порожньо. Спершу виберіть, чим ходитимете.
refused-no-such-cell = На цій дошці немає клітинки «{ $text }».
refused-not-a-move = «{ $text }» — це не хід. Укажіть одну клітинку, наприклад b2, або дві, наприклад b3-a2.
refused-needs-two-cells = Хід у цій грі — це дві клітинки, наприклад b3-a2.
refused-no-input = Виберіть клітинку або введіть хід.
refused-stale = Позиція вже змінилася, тому вашу останню дію не зараховано.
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
refused-bad-days = «{ $text }» — не контроль часу. Укажіть кількість днів на хід (від 1 до 14), наприклад 3d.
refused-solo-clock = Годинник є лише в іграх, де щонайменше двоє гравців.
refused-nothing-to-undo = У вас немає ходу, який можна скасувати.
refused-no-request = Немає прохання, на яке треба відповісти.
refused-hint = У грі з людьми на інших пристроях підказок немає.
refused-full = Усі місця зайнято, але ви можете спостерігати за грою.
refused-seat-taken = Це місце займає хтось інший.
refused-host-only = Змінити це може лише людина, яка створила стіл.
refused-has-time = Цей гравець іще має час на хід.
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
error-no-table = Столу чи кімнати з таким кодом немає. Можливо, їх видалили або в коді є помилка.
error-method = Ця адреса не приймає таких запитів.
error-origin = Запит надійшов з іншого сайту, тому його відхилено.
error-too-large = Завеликий розмір. Максимум — { $count } КБ.
error-unreadable = Запит надійшов не повністю. Спробуйте ще раз.
error-not-a-form = Запит треба надіслати як форму.
error-rate = Забагато нових ігор із вашої мережі. Трохи зачекайте і спробуйте ще раз.
error-rooms = Забагато нових кімнат із вашої мережі. Спробуйте пізніше.
error-room-crowd = У цій кімнаті вже максимум учасників із вашої мережі.
error-room-wear = Сьогодні з вашої мережі надто часто приєднувалися до цієї кімнати, робили в ній перерви або створювали ігри. Спробуйте пізніше.
error-studies = У черзі забагато аналізів і розборів від вас або з вашої мережі. Спробуйте трохи пізніше.
error-guesses = Забагато невдалих спроб. Зачекайте хвилину.
error-no-room = Кімнати з таким кодом немає. Можливо, її видалили або в коді є помилка.
error-busy = Сервер перевантажений. Спробуйте трохи пізніше.
error-store = Сервер зараз не може прочитати або записати дані. Ваші ігри в безпеці. Спробуйте трохи пізніше.
error-damaged = Дані цього столу чи кімнати пошкоджено, відкрити їх не вдасться. Інші ваші столи й кімнати не постраждали.
error-internal = На сервері щось пішло не так.

enter-title = Пароль
enter-needed = Це закритий сайт. Введіть пароль, який вам дали.
enter-wrong = Неправильний пароль. Спробуйте ще раз.
enter-go = Увійти
