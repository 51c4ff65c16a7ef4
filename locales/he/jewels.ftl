jewels-name = אבני חן
jewels-blurb = מחליפים אבני חן, יוצרים שלישיות ומפעילים תגובות שרשרת.
jewels-rules-move = מחליפים בין שתי אבנים סמוכות כדי ליצור רצף של שלוש או יותר מאותו סוג. הרצף נעלם, האבנים שמעליו נופלות, וחדשות נכנסות מלמעלה.
jewels-rules-points = רצף של שלוש שווה 300 נקודות, של ארבע 800 ושל חמש 2,000. גם רצפים שנוצרים בזמן הנפילה מזכים בנקודות.
jewels-rules-modes = במצב „רגוע” יש 30 מהלכים. במצב „יומי” כולם מקבלים אותו לוח למשך יום, והניסיון הראשון נכנס לדירוג. במצב „על זמן” צריך להגיע לניקוד של כל שלב לפני שהזמן נגמר.
jewels-rules-flame = ארבע ברצף יוצרות להבה, שמעלימה גם את שמונה האבנים שסביבה.
jewels-rules-star = רצפים שנפגשים יוצרים כוכב. הוא מנקה את השורה ואת הטור שלו.
jewels-rules-prism = חמש ברצף יוצרות מנסרה. מחליפים אותה עם אבן כדי להעלים את כל האבנים מאותו סוג. כל צעד בתגובת שרשרת מכפיל את הנקודות, עד פי שמונה.
jewels-goal = המטרה: ליצור רצפים של שלוש אבנים או יותר מאותו סוג.

jewels-mode = מצב
jewels-relaxed = רגוע
jewels-daily = יומי
jewels-timed = על זמן
jewels-daily-of = יומי, { $day }
jewels-gems = אבנים
jewels-power = עם כוחות
jewels-plain = רגילות
jewels-power-relaxed = רגוע, עם כוחות
jewels-power-daily = יומי, עם כוחות
jewels-power-timed = על זמן, עם כוחות
jewels-power-daily-of = יומי עם כוחות, { $day }
jewels-bad-gems = „{ $text }” אינו סוג אבנים. יש לבחור plain או power.
jewels-needs-power = „{ $text }” היא אבן כוח, והיא דורשת משחק עם כוחות (gems=power).
jewels-future-day = הלוח של { $day } עוד לא חולק.
jewels-seed = מספר חלוקה (לא חובה)
jewels-bad-mode = אין מצב בשם „{ $text }”. המצבים: relaxed, daily, timed.
jewels-bad-seed = „{ $text }” אינו מספר חלוקה. מספר חלוקה הוא מספר שלם מ־0 עד 18446744073709551615.
jewels-no-seed = ברישום הזה אין מספר חלוקה. המספר מוסתר עד סוף המשחק, ובלוח היומי עד סוף היום.
jewels-daily-fixed = הלוח היומי זהה לכולם, ולכן אי אפשר לקבוע לו מספר חלוקה, עמדה או מהלכים.
jewels-ready-line = בעמדה הזאת כבר יש רצף של שלוש.

jewels-score = ניקוד
jewels-moves-left = מהלכים שנותרו
jewels-level = שלב
jewels-next-level = יעד לשלב הבא
jewels-chart = הניקוד, מהלך אחר מהלך

jewels-cell-1 = { $cell }, ריבוע אדום
jewels-cell-2 = { $cell }, מחומש ירוק
jewels-cell-3 = { $cell }, יהלום כחול
jewels-cell-4 = { $cell }, מעוין צהוב
jewels-cell-5 = { $cell }, משולש סגול
jewels-cell-6 = { $cell }, משושה כתום
jewels-cell-7 = { $cell }, עיגול לבן
jewels-flame-1 = { $cell }, להבה אדומה
jewels-flame-2 = { $cell }, להבה ירוקה
jewels-flame-3 = { $cell }, להבה כחולה
jewels-flame-4 = { $cell }, להבה צהובה
jewels-flame-5 = { $cell }, להבה סגולה
jewels-flame-6 = { $cell }, להבה כתומה
jewels-flame-7 = { $cell }, להבה לבנה
jewels-star-1 = { $cell }, כוכב אדום
jewels-star-2 = { $cell }, כוכב ירוק
jewels-star-3 = { $cell }, כוכב כחול
jewels-star-4 = { $cell }, כוכב צהוב
jewels-star-5 = { $cell }, כוכב סגול
jewels-star-6 = { $cell }, כוכב כתום
jewels-star-7 = { $cell }, כוכב לבן
jewels-prism = { $cell }, מנסרה

jewels-prompt-start = יש לגרור אבן, או לבחור אותה ואז אבן סמוכה.
jewels-prompt-timed = יש לגרור אבן, או לבחור אותה ואז אבן סמוכה. השעון יתחיל לרוץ עם המהלך הראשון.
jewels-prompt-target = יש לבחור אבן סמוכה להחלפה.
jewels-swapped =
    { PLURAL($points) ->
        [one] ההחלפה של { $from } עם { $to } הביאה נקודה אחת.
        [two] ההחלפה של { $from } עם { $to } הביאה שתי נקודות.
       *[other] ההחלפה של { $from } עם { $to } הביאה { $points } נקודות.
    }
jewels-dealt-anew = לא נותרו החלפות אפשריות, ולכן חולק לוח חדש.
jewels-made-flame = להבה!
jewels-made-star = כוכב!
jewels-made-prism = מנסרה!
jewels-new-level = שלב { $level }!
jewels-no-line = מהלך לא חוקי: ההחלפה לא יוצרת רצף של שלוש.
jewels-not-neighbours = מהלך לא חוקי: אפשר להחליף רק אבנים שיש להן צלע משותפת.
