puzzles-title = חידות
puzzles-today = החידות של היום
puzzles-all = כל החידות
puzzles-solve = לפתור
puzzles-done = נפתר
puzzles-daily = חידה חדשה בכל יום, בחמישה משחקים
puzzles-streak-help = כדי לשמור על רצף הימים, מספיק לפתור אחת מהן בכל יום.
puzzles-progress = נפתרו { $number } מתוך { $total }
puzzles-length =
    { PLURAL($count) ->
        [one] ניצחון במהלך אחד
        [two] ניצחון בשני מהלכים
       *[other] ניצחון ב־{ $count } מהלכים
    }
puzzles-none = אין חידות למשחק הזה או לחוקים האלה.
puzzles-bad-length = בחידה מנצחים בתוך { $least } עד { $most } מהלכים.
puzzle-number = חידה { $number }
puzzle-goal =
    { PLURAL($count) ->
        [one] המטרה: לנצח במהלך אחד.
        [two] המטרה: לנצח בשני מהלכים.
       *[other] המטרה: לנצח ב־{ $count } מהלכים.
    }
puzzle-your-move = תורך.
puzzle-right = נכון.
puzzle-wrong = זה לא המהלך.
puzzle-solved = פתרת!
puzzle-moves-left =
    { PLURAL($count) ->
        [one] נותר לך מהלך אחד.
        [two] נותרו לך שני מהלכים.
       *[other] נותרו לך { $count } מהלכים.
    }
puzzle-lost = המהלך הזה מפסיד.
puzzle-refuted = אחרי התשובה הזאת אי אפשר לנצח במהלכים שנותרו.
puzzle-not-won = המהלך שלך היה צריך לנצח, והוא לא ניצח.
puzzle-clue = כדאי להסתכל על { $cells }. רמז נוסף יגלה את המהלך.
puzzle-skip = דילוג
puzzle-next = החידה הבאה
puzzle-restart = מההתחלה

puzzles-set = לתת עשר חידות
puzzles-set-help = כל המשתתפים ימצאו אותן בדף החדר. יהיה אפשר לראות מי פתר מה, ובכמה ניסיונות.
puzzles-set-replaces = סדרה חדשה מסיימת את הסדרה הפתוחה.
puzzles-difficulty = רמת קושי
puzzles-results = מי פתר מה
puzzles-end = סיום הסדרה
puzzles-ended = הסדרה הזאת הסתיימה.
puzzles-sets = כל הסדרות
puzzles-no-such-set = אין בחדר הזה סדרת חידות מספר { $number }.
puzzles-member = שם
puzzles-key = ✓2 פירושו פתרון בניסיון השני. ✗3 פירושו שלושה ניסיונות שגויים עד כה. * פירושה שימוש ברמז.
puzzle-untried = לא היה ניסיון.
puzzle-solved-in =
    { PLURAL($count) ->
        [one] נפתרה בניסיון אחד.
        [two] נפתרה בשני ניסיונות.
       *[other] נפתרה ב־{ $count } ניסיונות.
    }
puzzle-failed =
    { PLURAL($count) ->
        [one] לא נפתרה אחרי ניסיון אחד.
        [two] לא נפתרה אחרי שני ניסיונות.
       *[other] לא נפתרה אחרי { $count } ניסיונות.
    }
puzzle-had-hint = נעשה שימוש ברמז.
