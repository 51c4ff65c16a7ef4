study-title = לוח לימוד
replay-in-line = הסתעפות שלא שוחקה, מהלך { $number } מתוך { $total }.
replay-try = התור של { $name }. אפשר לנסות מהלך על הלוח.
replay-to-position = חזרה לעמדה
refused-branch-in-play = הניתוח והאפשרות „{ replay-branch }” כבויים עד סוף המשחק הזה.
review-no-mistake = הסקירה לא מצאה טעות גדולה.
review-slim-from-start = המשחק הזה היה כמעט אבוד מתחילתו: הסיכויים של { $name } לא עלו אף פעם על כ־{ $count }%.
review-allowed-win-in =
    { PLURAL($count) ->
        [one] אחרי המהלך הזה יש ניצחון כפוי לטובת { $name } במהלך אחד. המהלך { $move } היה עדיף.
        [two] אחרי המהלך הזה יש ניצחון כפוי לטובת { $name } בשני מהלכים. המהלך { $move } היה עדיף.
       *[other] אחרי המהלך הזה יש ניצחון כפוי לטובת { $name } בתוך { $count } מהלכים. המהלך { $move } היה עדיף.
    }
analysis-coming = מחפשים את המהלכים הטובים ביותר…
analysis-chance = { $count }%

side-white = הלבן
side-black = השחור
side-red = האדום
side-yellow = הצהוב
side-blue = הכחול
side-green = הירוק
side-purple = הסגול
side-x = איקס
side-o = עיגול
side-undecided = השחקן

position-set-up = סידור עמדה
position-change = שינוי העמדה
position-help = בוחרים כלי ולוחצים על המקום שלו. לחיצה נוספת מסירה אותו.
position-not-yet = עוד אי אפשר לשחק מהעמדה הזאת.
position-piece = מה לחיצה מניחה על הלוח
position-help-hand = לוחצים על כלי ואז על המקום החדש שלו, או בוחרים כלי להוספה.
position-move = הזזת כלים
position-erase = הסרת כלים
position-to-move = תור מי?
position-empty = לוח ריק
position-usual = פתיחה רגילה
position-as-text = העמדה כטקסט
position-given = המשחק מתחיל מהעמדה שסודרה.
position-side = הצד שלך
position-show = הצגה במקרן
position-follows = כל עוד האפשרות פועלת, המקרן עוקב אחרי הלוח הזה.
position-tournament = טורניר מכאן
position-shown = המקרן מציג עמדה.
position-projector = פתיחת דף המקרן
position-hide = הפסקת ההצגה
position-every-game = כל משחק מתחיל מהעמדה שסידרת.
position-not-here = במשחק הזה הלוח מחולק באקראי, ולכן אי אפשר לסדר בו עמדה.
position-whose-move = התור של { $name }.
