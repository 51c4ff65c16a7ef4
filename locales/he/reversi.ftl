reversi-name = רברסי
reversi-blurb = סוגרים על הדיסקיות של היריב, והופכים אותן לצבע שלך.
reversi-rules-move = השחור מתחיל. מניחים דיסקית כך שבינה לבין דיסקית אחרת שלך יהיה רצף ישר בצבע השני. כל רצף שנסגר כך מתהפך לצבע שלך. הנקודות מראות איפה אפשר לשחק.
reversi-rules-skip = אם אי אפשר לסגור על שום דיסקית, התור עובר. אם אפשר, חובה לשחק.
reversi-rules-win = כשלאף צד אין מהלך, מנצח הצד שיש לו יותר דיסקיות. דיסקית בפינה לא מתהפכת לעולם.
reversi-goal = המטרה: לסיים עם הכי הרבה דיסקיות.

reversi-cell-black = { $cell }, דיסקית שחורה
reversi-cell-white = { $cell }, דיסקית לבנה
reversi-cell-playable = { $cell }, אפשר לשחק כאן
reversi-count =
    { PLURAL($count) ->
        [one] דיסקית אחת.
        [two] שתי דיסקיות.
       *[other] { $count } דיסקיות.
    }

reversi-you-black = הצבע שלך: שחור.
reversi-you-white = הצבע שלך: לבן.
reversi-prompt-start = יש לבחור משבצת עם נקודה בהירה.
reversi-black-placed =
    { PLURAL($count) ->
        [one] השחור שיחק { $to } והפך דיסקית אחת.
        [two] השחור שיחק { $to } והפך שתי דיסקיות.
       *[other] השחור שיחק { $to } והפך { $count } דיסקיות.
    }
reversi-white-placed =
    { PLURAL($count) ->
        [one] הלבן שיחק { $to } והפך דיסקית אחת.
        [two] הלבן שיחק { $to } והפך שתי דיסקיות.
       *[other] הלבן שיחק { $to } והפך { $count } דיסקיות.
    }
reversi-is-skipped = מדלגים על התור של { $name }, כי אין מהלך אפשרי.
reversi-was-skipped = זה היה מהלך נוסף, כי בתור של { $name } לא היה מהלך אפשרי.
reversi-full = הלוח מלא. לשחור יש { $black } וללבן { $white }.
reversi-stuck = לאף צד אין מהלך. לשחור יש { $black } וללבן { $white }.
reversi-taken = המשבצת { $to } תפוסה.
reversi-turns-nothing = דיסקית ב־{ $to } לא תהפוך שום דיסקית.
reversi-one-cell = מהלך במשחק הזה הוא משבצת אחת, כמו f5.
reversi-not-a-cell = „{ $text }” אינו משבצת. יש לכתוב משבצת מ־a1 עד h8.
reversi-no-pass = אי אפשר לוותר על התור כשיש לך מהלך.
reversi-import-help = לרברסי מתאימה גם רשימת מהלכים כמו f5d6c3.
