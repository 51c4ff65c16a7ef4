puzzles-title = Задачи
puzzles-today = Задачи дня
puzzles-all = Все задачи
puzzles-solve = Решить
puzzles-done = Решено
puzzles-daily = Каждый день новые, в пяти играх
puzzles-streak-help = Решайте хотя бы одну из них каждый день, чтобы серия не прервалась.
puzzles-progress = Решено { $number } из { $total }
puzzles-length =
    { PLURAL($count) ->
        [one] Выигрыш в { $count } ход
        [few] Выигрыш в { $count } хода
        [many] Выигрыш в { $count } ходов
       *[other] Выигрыш в { $count } хода
    }
puzzles-none = Для этой игры или этих правил задач нет.
puzzles-bad-length = Число ходов в задаче может быть от { $least } до { $most }.
puzzle-number = Задача { $number }
puzzle-goal =
    { PLURAL($count) ->
        [one] Выиграйте в { $count } ход.
        [few] Выиграйте в { $count } хода.
        [many] Выиграйте в { $count } ходов.
       *[other] Выиграйте в { $count } хода.
    }
puzzle-your-move = Ваш ход.
puzzle-right = Верно.
puzzle-wrong = Неверно.
puzzle-solved = Решено!
puzzle-moves-left =
    { PLURAL($count) ->
        [one] У вас остался { $count } ход.
        [few] У вас осталось { $count } хода.
        [many] У вас осталось { $count } ходов.
       *[other] У вас осталось { $count } хода.
    }
puzzle-lost = Этот ход проигрывает.
puzzle-refuted = После такого ответа вам не хватит ходов для выигрыша.
puzzle-not-won = Этим ходом нужно было выиграть, а победы нет.
puzzle-clue = Посмотрите на { $cells }. Следующая подсказка покажет ход.
puzzle-skip = Пропустить
puzzle-next = Следующая задача
puzzle-restart = Начать заново

puzzles-set = Задать десять задач
puzzles-set-help = Участники найдут их на странице комнаты. Вы увидите, кто что решил и с какой попытки.
puzzles-set-replaces = Новое задание завершит текущее.
puzzles-difficulty = Сложность
puzzles-results = Кто что решил
puzzles-end = Завершить задание
puzzles-ended = Это задание завершено.
puzzles-sets = Все задания
puzzles-no-such-set = В этой комнате нет задания № { $number }.
puzzles-member = Участник
puzzles-key = ✓2 — решено со второй попытки. ✗3 — пока три неверные попытки. * — была взята подсказка.
puzzle-untried = Попыток не было.
puzzle-solved-in =
    { PLURAL($count) ->
        [one] Решено за { $count } попытку.
        [few] Решено за { $count } попытки.
        [many] Решено за { $count } попыток.
       *[other] Решено за { $count } попытки.
    }
puzzle-failed =
    { PLURAL($count) ->
        [one] Не решено за { $count } попытку.
        [few] Не решено за { $count } попытки.
        [many] Не решено за { $count } попыток.
       *[other] Не решено за { $count } попытки.
    }
puzzle-had-hint = Была взята подсказка.
