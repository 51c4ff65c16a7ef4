puzzles-title = Задачі
puzzles-today = Задачі дня
puzzles-all = Усі задачі
puzzles-solve = Розв’язати
puzzles-done = Розв’язано
puzzles-daily = Щодня нові, у п’яти іграх
puzzles-streak-help = Розв’язуйте щодня хоча б одну з них, щоб серія не перервалася.
puzzles-progress = Розв’язано { $number } із { $total }
puzzles-length =
    { PLURAL($count) ->
        [one] Виграш за { $count } хід
        [few] Виграш за { $count } ходи
        [many] Виграш за { $count } ходів
       *[other] Виграш за { $count } ходу
    }
puzzles-none = Для цієї гри чи цих правил задач немає.
puzzles-bad-length = Кількість ходів у задачі може бути від { $least } до { $most }.
puzzle-number = Задача { $number }
puzzle-goal =
    { PLURAL($count) ->
        [one] Виграйте за { $count } хід.
        [few] Виграйте за { $count } ходи.
        [many] Виграйте за { $count } ходів.
       *[other] Виграйте за { $count } ходу.
    }
puzzle-your-move = Ваш хід.
puzzle-right = Правильно.
puzzle-wrong = Неправильно.
puzzle-solved = Розв’язано!
puzzle-moves-left =
    { PLURAL($count) ->
        [one] Ви маєте ще { $count } хід.
        [few] Ви маєте ще { $count } ходи.
        [many] Ви маєте ще { $count } ходів.
       *[other] Ви маєте ще { $count } ходу.
    }
puzzle-lost = Цей хід програє.
puzzle-refuted = Після такої відповіді вам не вистачить ходів для виграшу.
puzzle-not-won = Цим ходом треба було виграти, а перемоги немає.
puzzle-clue = Погляньте на { $cells }. Наступна підказка покаже хід.
puzzle-skip = Пропустити
puzzle-next = Наступна задача
puzzle-restart = Почати заново

puzzles-set = Дати десять задач
puzzles-set-help = Учасники знайдуть їх на сторінці кімнати. Ви побачите, хто що розв’язав і з якої спроби.
puzzles-set-replaces = Нове завдання завершить поточне.
puzzles-difficulty = Складність
puzzles-results = Хто що розв’язав
puzzles-end = Завершити завдання
puzzles-ended = Це завдання завершено.
puzzles-sets = Усі завдання
puzzles-no-such-set = У цій кімнаті немає завдання № { $number }.
puzzles-member = Учасник
puzzles-key = ✓2 — розв’язано з другої спроби. ✗3 — поки що три невдалі спроби. * — було взято підказку.
puzzle-untried = Спроб не було.
puzzle-solved-in =
    { PLURAL($count) ->
        [one] Розв’язано за { $count } спробу.
        [few] Розв’язано за { $count } спроби.
        [many] Розв’язано за { $count } спроб.
       *[other] Розв’язано за { $count } спроби.
    }
puzzle-failed =
    { PLURAL($count) ->
        [one] Не розв’язано за { $count } спробу.
        [few] Не розв’язано за { $count } спроби.
        [many] Не розв’язано за { $count } спроб.
       *[other] Не розв’язано за { $count } спроби.
    }
puzzle-had-hint = Було взято підказку.
