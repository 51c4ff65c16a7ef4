# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = עברית
site-tagline = משחקי לוח קלאסיים
site-description = משחקים לבד, נגד המחשב או עם חברים בקישור. בלי חשבון, בלי פרסומות, בלי אפליקציה.
site-games = משחקים
site-skip = דילוג לתוכן
language-label = שפה
language-current = שפה: { $name }
two-sentences = { $first } { $second }
list-separator = {", "}
language-automatic = לפי הדפדפן

home-tables = המשחקים שלך
home-waiting =
    { PLURAL($count) ->
        [one] משחק אחד מחכה למהלך שלך
        [two] שני משחקים מחכים למהלך שלך
       *[other] { $count } משחקים מחכים למהלך שלך
    }
home-your-move = תורך
home-answer = נא להשיב
home-in-play = פעיל
home-finished = הסתיים
home-won = ניצחון
home-lost = הפסד
home-drawn = תיקו
home-damaged = שולחן פגום
home-against = נגד { $names }
home-against-computer = נגד המחשב ({ $level })
home-among = { $names }
home-newer = משחקים חדשים יותר
home-moves =
    { PLURAL($count) ->
        [one] מהלך אחד
        [two] { $count } מהלכים
       *[other] { $count } מהלכים
    }
home-points =
    { PLURAL($count) ->
        [one] נקודה אחת
        [two] { $count } נקודות
       *[other] { $count } נקודות
    }
home-more = משחקים ישנים יותר
home-all-waiting = הצגת כולם
home-invited = ההזמנה שלך מחכה לחבר או לחברה.
home-today = האתגרים של היום
tables-all = הכול
tables-none = עדיין אין כאן משחקים. משחק מופיע ברשימה מהמהלך הראשון שלו, או אחרי שחברים מצטרפים אליו.
home-find = יש לי קוד
home-find-label = קוד של שולחן או חדר
home-find-go = פתיחה
forget-title = מחיקת המשחקים והשם שלי
forget-warning = הפעולה חלה על מה שעשית בדפדפן הזה. המשחקים שלך, השיאים שלך והחדרים שבניהולך יימחקו לצמיתות. במשחקים עם אחרים, המקום שלך יתפנה ושמך יימחק.
forget-confirm = למחוק הכול
forget-done = כל הנתונים מהדפדפן הזה נמחקו.
forget-all-devices = גם המכשירים האחרים שלך מחוברים בשמך, ולכן הפעולה חלה גם עליהם ומנתקת אותם.
forget-done-but-own = כל הנתונים שלך נמחקו. המשחקים שהיו בדפדפן הזה לפני השימוש בקישור שלך חזרו אליו.
forget-signed-out = התחברת קודם לחדר. עכשיו החיבור נותק, והשם והמשחקים שלך נשארים שם.
forget-done-but-lent = כל מה שנוצר בדפדפן הזה נמחק. המשחקים והחדרים שפתחת כאן בקישור פרטי נשארים, עם השם שכבר היה לך בהם, כי הם שייכים לדפדפן שממנו הגיע הקישור. נשאר גם משחק שלך עם אחרים שעוד לא נגמר. אפשר למחוק אותם מהדפדפן ההוא.

player-default = שחקן { $number }
player-computer = המחשב
player-computer-numbered = מחשב { $number }
player-told-apart = שחקן { $number } ({ $name })
role-you = אני
role-open = מקום פנוי
role-stand-in = המחשב מחליף
role-reopened = המקום נפתח מחדש
role-helped = המחשב ביצע מהלכים
presence-here = כאן עכשיו
presence-away = לא כאן
seats-label = שחקנים
seats-to-move = התור כעת
seats-wins =
    { PLURAL($count) ->
        [one] ניצחון אחד
        [two] { $count } ניצחונות
       *[other] { $count } ניצחונות
    }
seats-draws =
    { PLURAL($count) ->
        [one] תיקו אחד
        [two] { $count } תוצאות תיקו
       *[other] { $count } תוצאות תיקו
    }
seats-place = מקום { $number }

board-label = לוח
board-skip = דילוג על הלוח
board-columns = טורים
board-turn = סיבוב הלוח
board-keys = נעים על הלוח במקשי החיצים, ובוחרים בלחיצה על Enter.
column-open = הפלה אל { $cell }
column-full = { $cell }, הטור מלא
cell-empty = { $cell }, ריק
cell-selected = { $cell }, משבצת נבחרת
cell-reachable = { $cell }, יעד אפשרי
cell-hinted = { $cell }, משבצת מומלצת
clock-left = הזמן שנותר
clock-low = נותרו פחות מעשר שניות.
clock-none = בלי שעון
clock-custom = קצב אחר
clock-other = אחר
clock-help = קצב משחק: דקות + תוספת שניות לכל מהלך
clock-of = שעון { $clock }
clock-days-help = או משחק בנחת: ימים לכל מהלך
clock-days =
    { PLURAL($count) ->
        [one] יום
        [two] יומיים
       *[other] { $count } ימים
    }
clock-days-a-move =
    { PLURAL($count) ->
        [one] יום אחד לכל מהלך
        [two] יומיים לכל מהלך
       *[other] { $count } ימים לכל מהלך
    }
clock-left-days = { $days } י׳
clock-left-days-hours = { $days } י׳ { $hours } ש׳
clock-left-hours = { $hours } ש׳

status-your-move = { $name }: תורך.
status-their-move = מחכים למהלך של { $name }.
status-thinking = המהלך של { $name } בדרך…
status-open-seat = מחכים שחבר או חברה יצטרפו.
status-watching = מצב צפייה.
status-selected = נבחרה המשבצת { $cell }.
status-targets = אפשר לעבור ממנה אל { $cells }.
status-no-targets = אי אפשר לזוז ממנה.
status-gauge = { $label }: { $count }.
status-wins = ניצחון של { $name }!
status-draw = תיקו.
status-resigned = כניעה של { $name }.
status-out-of-time = הזמן נגמר.
status-flagged-draw = הזמן של { $name } נגמר, אבל לצד השני לא נשאר במה לנצח.
status-flagged = הזמן של { $name } נגמר.
status-timed-out = הזמן של { $name } נגמר, והמחשב ממשיך לשחק.
status-recorded = כך כתוב ברישום.
status-decided = המשחק הוכרע בהחלטת מנהלי החדר.
status-first-move = יש לבצע את המהלך הראשון לפני שהזמן נגמר.
status-agreed = הצדדים הסכימו על תיקו.
status-absent = המהלך הראשון של { $name } לא בוצע בזמן.
status-stopped = המשחק בוטל.
status-final-score = ניקוד סופי: { $count }.
status-play-on = האחרים יכולים להמשיך לשחק על המקומות הבאים.
status-paused = המשחק מושהה.
status-start = כדי להתחיל, יש ללחוץ על הלוח.
status-again = למשחק נוסף יש ללחוץ על „{ action-again }”.
status-next = התחיל משחק חדש. כדי לעבור אליו, יש ללחוץ על „{ action-next }”.
status-next-early = התחיל משחק חדש. כדי לעבור אליו, יש ללחוץ על „{ action-next }”.
status-joined = { $name } איתנו עכשיו.
status-reopened = המקום של { $name } שוב פנוי.
status-handed-over = המחשב משחק עכשיו במקום { $name }.
status-returned = { $name } שוב איתנו.
status-undone = המשחק חזר למהלך קודם.
status-declined = הבקשה נדחתה על ידי { $name }.
status-withdrawn = הבקשה של { $name } בוטלה.
status-draw-lapsed = המהלך הזה ביטל את הצעת התיקו שלך.
status-request-lapsed = המהלך הזה ביטל את הבקשה שלך.
status-unseated = הוסרת מהשולחן הזה.
status-slow = השרת מגיב לאט. המהלך שלך בדרך…
status-offline = אין חיבור. מנסים שוב…
status-offline-clocks = אם השרת נפל, הזמן הזה יוחזר לשעונים.
status-stop-refresh = הפסקת רענון הדף
status-refresh = רענון הדף
status-still = הדף הזה לא מתעדכן, ולכן לא רואים בו מה האחרים עושים.
status-follow = עדכון שוטף של הדף
title-your-move = תורך · { $game }
title-invited = בואו לשחק { $game }
title-invited-by = הזמנה מאת { $name } לשחק { $game }

card-you-won = ניצחת!
card-own-place = הגעת למקום { $number }.
card-stand-in-won = המחשב סיים את המשחק במקומך, ולכן הניצחון שלו.
card-next-begun = המשחק הבא התחיל.
card-par = הניקוד של המחשב בלוח הזה: { $count }.
card-stars =
    { PLURAL($count) ->
        [one] כוכב אחד מתוך שלושה
        [two] שני כוכבים מתוך שלושה
       *[other] { $count } כוכבים מתוך שלושה
    }

ask-undo =
    { PLURAL($count) ->
        [one] בקשה מאת { $name } לבטל מהלך אחד.
        [two] בקשה מאת { $name } לבטל שני מהלכים.
       *[other] בקשה מאת { $name } לבטל { $count } מהלכים.
    }
ask-play-on = בקשה מאת { $name } להמשיך לשחק.
ask-draw = הצעת תיקו מאת { $name }.
ask-next = הצעה מאת { $name } למשחק חדש: { $game }
ask-waiting = מחכים לתשובה של: { $names }

say-title = להגיד משהו
say-good-game = משחק טוב
say-your-turn = תורך
say-well-played = שיחקת יפה
say-oops = אופס
say-said = הודעה מאת { $name }: { $phrase }
say-too-often = נא להמתין כמה שניות לפני ההודעה הבאה.

hint-move = כדאי לנסות { $move }.
hint-unranks = עם רמז, המשחק הזה כבר לא ייכנס לטבלת השיאים.
hint-anyway = בכל זאת לקבל רמז
hint-win =
    { PLURAL($count) ->
        [one] במשחק מדויק יש לך ניצחון במהלך אחד.
        [two] במשחק מדויק יש לך ניצחון בשני מהלכים.
       *[other] במשחק מדויק יש לך ניצחון בתוך { $count } מהלכים.
    }
hint-win-by =
    { PLURAL($count) ->
        [one] במשחק מדויק יש לך ניצחון בהפרש של דיסקית אחת.
        [two] במשחק מדויק יש לך ניצחון בהפרש של שתי דיסקיות.
       *[other] במשחק מדויק יש לך ניצחון בהפרש של { $count } דיסקיות.
    }
hint-loss-by =
    { PLURAL($count) ->
        [one] מול משחק מדויק צפוי לך הפסד בהפרש של דיסקית אחת.
        [two] מול משחק מדויק צפוי לך הפסד בהפרש של שתי דיסקיות.
       *[other] מול משחק מדויק צפוי לך הפסד בהפרש של { $count } דיסקיות.
    }
hint-draw = במשחק מדויק של שני הצדדים התוצאה היא תיקו.
hint-loss =
    { PLURAL($count) ->
        [one] מול משחק מדויק צפוי לך הפסד במהלך אחד.
        [two] מול משחק מדויק צפוי לך הפסד בשני מהלכים.
       *[other] מול משחק מדויק צפוי לך הפסד בתוך { $count } מהלכים.
    }

action-new = משחק חדש
action-again = לשחק שוב
action-next = המשחק הבא
action-undo = ביטול מהלך
action-more = עוד
action-hint = רמז
action-draw = הצעת תיקו
action-pause = השהיה
action-resume = המשך
action-review = סקירה
action-full-size = פתיחה בגודל מלא
action-type = הקלדת מהלך
action-play = ביצוע
action-resign = כניעה
action-resign-confirm = כן, להיכנע
action-leave = עזיבת המשחק
action-leave-confirm = שהמחשב ישחק במקומי
action-agree = אישור
action-decline = דחייה
action-withdraw = ביטול הבקשה שלי
action-join = הצטרפות
action-return = חזרה למקום שלי
action-save = שמירה
action-copy = העתקה
action-copied = הועתק
action-share = שיתוף
offer-join = מחכה לך מקום.
offer-join-next = מחכה לך מקום במשחק הבא.
offer-return = המחשב משחק במקומך.
offer-away = { $name } לא כאן כבר חמש דקות.
offer-waiting = אפשר לחכות לחזרה של { $name }, או להמשיך בלי לחכות.
offer-slow = מחכים למהלך של { $name } כבר חמש דקות.
offer-moved = ההזמנה עברה למשחק אחר. כדי לראות אותו, יש ללחוץ על „{ action-join }”.
offer-reopen = פינוי המקום
offer-hand-over = העברת המקום למחשב
level-up = ניצחת שוב ושוב. לעלות לרמה „{ $level }”?
level-down = רוצה משחק קל יותר, ברמה „{ $level }”?
level-try = לנסות

panel-who = מי משחק?
who-computer = המחשב
who-friend = חברים בקישור
who-here = במכשיר הזה
who-level = רמת המחשב
who-mixed = שילוב
who-starts = מי מתחיל?
who-starts-other = הצד השני
remove-title = הסרת { $name } מהשולחן
remove-confirm = הסרה
prefer-sound = צלילים
prefer-numbers = מספרי מהלכים
prefer-confirming = שתי הקשות בטלפון
prefer-muted = הסתרת הודעות
wish-me = אני
wish-beginner = מתחילים
wish-easy = קל
wish-medium = בינוני
wish-hard = קשה
wish-friend = חבר/ה
panel-presets = סוג המשחק
seat-number = מושב { $number }
name-label = השם שלך (לא חובה)
name-title = שמות
setup-position = עמדת פתיחה (לא חובה)
setup-start = התחלה
setup-propose = הצעת המשחק הזה
setup-instead = לשחק בזה במקום { $game }, בקישור שכבר שלחתי
setup-rare = אפשרויות נוספות
invite-title = קישור לשליחה לחברים
invite-link = קישור לשולחן הזה
invite-qr = קוד QR של הקישור
invite-code = אפשר גם ללחוץ על „{ home-find }” בדף הבית ולהקליד:
invite-loopback = הקישור פועל רק במחשב הזה. כדי לפתוח את Parlour לרשת המקומית, יש להפעיל אותו בפקודה { $command }
invite-local = הקישור פועל רק ברשת הזאת.
share-title = שיתוף ושמירה
share-watch = עם הקישור הזה כולם יכולים לצפות
share-watch-or-join = עם הקישור הזה כולם יכולים לצפות, או לתפוס את המקום הפנוי
share-steps = מעבר על המהלכים
share-record = הורדת רישום המשחק
seat-link-title = המשך במכשיר אחר
seat-link-label = הקישור הפרטי למקום שלך. כל מי שמחזיק בו יכול לשחק בשמך, ולכן אין לשתף אותו.
embed-title = הטמעת המשחק באתר שלך
embed-label = יש להדביק את הקוד הזה בדף שלך
delete-title = מחיקת השולחן
delete-warning = אי אפשר לבטל את המחיקה. אם חברים משחקים כאן, השולחן יישאר אצלם והמקום שלך יתפנה.
delete-confirm = מחיקה
rules-title = איך משחקים

rank-ranked = המשחק הזה ייכנס לטבלת השיאים אם לא ייעשה בו שימוש ברמז.
rank-entered = התוצאה הזאת נכנסת לטבלת השיאים.
rank-none = המשחק הזה לא נכנס לטבלת השיאים.
rank-not-first = רק המשחק הראשון שלך בלוח הזה נכנס לטבלת השיאים.
rank-hinted = נעשה שימוש ברמז, ולכן המשחק הזה לא נכנס לטבלת השיאים.
rank-given = המשחק הזה לא נכנס לטבלת השיאים, כי הלוח שלו נבחר ולא חולק באקראי.
rank-past-day = זה לוח של יום קודם, ולכן הוא לא נכנס לטבלת השיאים.
rank-too-late = היום של הלוח הזה נגמר, ולכן הוא לא נכנס לטבלת השיאים.
rank-in-room = משחק בחדר לא נכנס לטבלת השיאים.
rank-not-own-page = המשחק הזה לא נכנס לטבלת השיאים. נכנס אליה רק ניסיון ראשון שהתחיל בדף של האתר עצמו.
rank-struck-out = בעלי האתר הסירו את המשחק הזה מטבלת השיאים.
rank-first-game = למשחק הראשון שלך
rank-name = הוספת שמך לתוצאה
challenge-target = התוצאה שצריך לעבור: { $count }
challenge-won = עברת את התוצאה { $count }!
challenge-lost = התוצאה שהיה צריך לעבור: { $count }.
challenge-link = אתגר לחברים: „נראה אתכם עוברים אותי בלוח הזה”
daily-streak =
    { PLURAL($count) ->
        [one] יום אחד ברצף
        [two] יומיים ברצף
       *[other] { $count } ימים ברצף
    }
daily-next = הלוח הבא בעוד
daily-new-day = מאז שהדף נפתח התחלף היום, ולכן הלוח נטען מחדש.
daily-under-way = התחלת את הלוח של היום בשולחן אחר. קודם יש לסיים אותו שם.
daily-share = אפשר לשתף את התוצאה. אין בה ספוילרים.
daily-result =
    { PLURAL($count) ->
        [one] { $game }, { $day }: נקודה אחת
        [two] { $game }, { $day }: { $count } נקודות
       *[other] { $game }, { $day }: { $count } נקודות
    }
scores-title = טבלת השיאים
scores-place = מקום
scores-name = שם
scores-score = ניקוד
scores-date = תאריך
scores-nameless = ללא שם
scores-empty = עדיין אין תוצאות. אולי התוצאה שלך תהיה הראשונה?
scores-earlier = היום הקודם
scores-later = היום הבא
scores-play = לשחק עכשיו

replay-moves = מהלכים
replay-first = להתחלה
replay-previous = המהלך הקודם
replay-next = המהלך הבא
replay-last = לסוף
replay-start = עמדת הפתיחה.
replay-position = מהלך { $number } מתוך { $total }.
replay-branch = לשחק מכאן
replay-back = חזרה לשולחן
replay-leave-line = חזרה למהלכי המשחק
review-working = הסקירה בהכנה. הדף יתרענן מעצמו.
review-mistakes = נקודות מפנה
review-move = מהלך { $number }: { $move }
review-threw-win = כאן אבד הניצחון של { $name }. המהלך { $move } מנצח.
review-threw-draw = אחרי המהלך הזה יש ניצחון כפוי לטובת { $name }. המהלך { $move } שומר על תיקו.
review-missed-win = היה כאן ניצחון כפוי לטובת { $name }, החל במהלך { $move }.
review-missed-defence = אחרי המהלך הזה יש ניצחון כפוי לטובת { $name }. המהלך { $move } היה עדיף: לא נמצא אחריו הפסד כפוי.
review-lost-ground = הסיכויים של { $name } ירדו מכ־{ $from }% ל־{ $to }%. המהלך { $move } היה עדיף.
review-hastened = המהלך הזה מאפשר ניצחון מיידי של { $name }. המהלך { $move } מחזיק מעמד זמן רב יותר.
review-lost-from-start = מול משחק מדויק, המשחק הזה היה אבוד מתחילתו. שום מהלך לא גרם להפסד.
coach-win-in =
    { PLURAL($count) ->
        [one] הניצחון של { $name } דורש מהלך אחד.
        [two] הניצחון של { $name } דורש שני מהלכים.
       *[other] הניצחון של { $name } דורש { $count } מהלכים.
    }
coach-win-by =
    { PLURAL($count) ->
        [one] הניצחון של { $name } הוא בהפרש של דיסקית אחת.
        [two] הניצחון של { $name } הוא בהפרש של שתי דיסקיות.
       *[other] הניצחון של { $name } הוא בהפרש של { $count } דיסקיות.
    }
review-missed-points = המהלך { $move } היה מזכה בהרבה יותר נקודות.
review-turning-point = המפנה הגיע במהלך { $number }: { $move }
review-try-again = לנסות שוב
review-show-win = הצגת הניצחון הכפוי
review-queued = יש סקירות אחרות לפניך בתור.
review-chances = למי היה יתרון, באחוזים
analysis-title = ניתוח
analysis-best = המהלכים הטובים ביותר
analysis-wins = יש ניצחון כפוי לטובת { $name }.
analysis-better = יתרון לטובת { $name }, סיכויי הניצחון כ־{ $count }%.
analysis-level = העמדה שקולה פחות או יותר.
analysis-in-play = הניתוח כבוי כל עוד משחקים כאן אנשים ממכשירים אחרים.
analysis-not-here = אי אפשר לנתח את המשחק הזה.

import-title = ייבוא רישום משחק
import-help = אפשר להדביק רישום של משחק או לבחור קובץ, כדי לסקור את המשחק או להמשיך אותו.
import-limit = הגודל המרבי הוא { $count } קילובייט.
import-game = המשחק, אם לא צוין ברישום
import-any-game = זיהוי אוטומטי
import-number = מספר המשחק, אם יש בקובץ כמה
import-text = רישום
import-file = או קובץ
import-go = פתיחת המשחק
record-empty = הרישום ריק. יש להדביק רישום או לבחור קובץ.
record-line = שורה { $line }: { $reason }
record-no-moves = אין ברישום אף מהלך של { $game }.
record-no-game = שם המשחק לא מופיע ברישום. נדרשת שורה כמו „game: tic-tac-toe”.
record-unknown-format = הרישום הזה בפורמט שאי אפשר לקרוא כאן.
record-known-formats = אפשר לקרוא רישומים שהורדו מהאתר הזה, רשימות מהלכים וגם את הקבצים האלה: { $endings }
record-unknown-game = אין כאן משחק בשם „{ $text }”.
record-foreign-key = „{ $text }” אינו מפתח ברישום של המשחק הזה.
record-repeated-key = „{ $text }” מופיע פעמיים.
record-not-a-field = „{ $text }” אינו בתבנית „מפתח: ערך”.
record-bad-ending = „{ $text }” אינו סיום תקין. אפשר לכתוב למשל „resigned 2”, או „time 1”, או „agreed”.
record-not-text = זה לא קובץ טקסט. אולי זו תמונה, מסמך או קובץ בפורמט של תוכנה אחרת.
record-one-of = זה משחק { $number } מתוך { $count } שבקובץ.
record-others-below = האחרים מופיעים למטה.
record-others-by-number = למשחק אחר, יש לייבא שוב את הקובץ ולציין את מספר המשחק.
record-others = המשחקים שבקובץ
record-file-gone = הקובץ כבר לא כאן. יש לבחור אותו שוב.
record-cut-at-pass = הרישום נקטע בוויתור הראשון על תור, כי כאן אי אפשר לוותר על תור. התוצאה שלו הושמטה.
record-guessed = ברישום לא צוינו חוקים. אלה מתאימים לו: { $rule }.
record-without-comments = ההערות וזמני השעון הושמטו.
record-without-variations = ההסתעפויות הושמטו.
record-without-both = ההערות, זמני השעון וההסתעפויות הושמטו.
record-without-occasion = האירוע, המקום והתאריך הושמטו.
record-without-name = לא היה אפשר לקרוא את אחד השמות, והוא הושמט. כדי שיישאר, יש לשמור את הקובץ בקידוד UTF-8.
record-left-out = המהלך האחרון ברישום, { $move }, הושמט. { $reason }
record-cannot-hold = הפורמט הזה לא תומך במשחק שמתחיל מעמדה נתונה.
record-as-moves = הורדה כרשימת מהלכים
record-bad-format = למשחק הזה אין רישום בפורמט „{ $text }”.
position-character = עמדה יכולה להכיל נקודות, לוכסנים ואת הספרות של כלי המשחק, אבל לא את התו „{ $text }”.
position-seat = עמדה מסתיימת ברווח ובמספר של מושב שיכול לבצע מהלך.
position-rows = מספר השורות בעמדה שגוי. המספר הנדרש: { $count }.
position-row-length = מספר המשבצות בשורה { $row } של העמדה שגוי. המספר הנדרש: { $count }.
position-pieces = מספר הכלים של מושב { $seat } בעמדה שגוי. המספר הנדרש: { $count }.
position-decided = בעמדה הזאת המשחק כבר הוכרע.

refused-not-your-piece = הכלי הזה לא שלך.
refused-no-piece = אין שם כלי. קודם יש לבחור אחד מהכלים שלך.
refused-no-such-cell = אין בלוח הזה משבצת „{ $text }”.
refused-not-a-move = „{ $text }” אינו מהלך. יש לכתוב משבצת, כמו b2, או שתיים, כמו b3-a2.
refused-needs-two-cells = מהלך במשחק הזה מורכב משתי משבצות, כמו b3-a2.
refused-no-input = יש לבחור משבצת או להקליד מהלך.
refused-stale = הלוח השתנה בינתיים, ולכן הפעולה האחרונה שלך לא נחשבה.
refused-over = המשחק נגמר.
refused-not-over = המשחק עוד לא נגמר.
refused-not-your-turn = עכשיו לא תורך.
refused-watching = אין לך מקום בשולחן הזה.
refused-join = כדי לתפוס את המקום הפנוי, יש ללחוץ על „{ action-join }”.
refused-paused = הלוח מוסתר כשהמשחק מושהה.
refused-no-undo = במשחק הזה אי אפשר לבטל מהלכים.
refused-no-pause = אי אפשר להשהות את המשחק הזה.
refused-no-draw = אפשר להסכים על תיקו רק בין שני אנשים.
refused-no-opponent = המקום השני עדיין פנוי.
refused-no-game = יש לבחור משחק.
refused-answer-first = קודם יש לענות לבקשה הפתוחה.
refused-moved-on = האחרים עברו למשחק הבא.
refused-room-name = בחדר, השם שלך הוא השם שאיתו הצטרפת.
refused-tournament = אי אפשר לעשות את זה במשחק טורניר.
refused-timed-out = הזמן נגמר, ולכן המקום הזה נשאר אצל המחשב.
refused-too-few-seats = במשחק הזה אין מספיק מקומות לכל מי שכאן.
refused-bad-clock = „{ $text }” אינו הגדרת שעון. יש לכתוב דקות מ־0.05 עד 180 ותוספת שניות מ־0 עד 180, למשל 5+3.
refused-bad-days = „{ $text }” אינו הגדרת שעון. יש לכתוב את מספר הימים לכל מהלך, מ־1 עד 14, למשל 3d.
refused-solo-clock = שעון מתאים רק למשחק לשניים או יותר.
refused-nothing-to-undo = אין לך מהלך לבטל.
refused-no-request = אין בקשה שמחכה לתשובה.
refused-hint = אין רמזים במשחק עם אנשים במכשירים אחרים.
refused-full = כל המקומות תפוסים, אבל אפשר לצפות.
refused-seat-taken = המקום הזה כבר תפוס.
refused-host-only = רק מי שפתחו את השולחן יכולים לשנות את זה.
refused-has-time = הזמן למהלך הזה עוד לא נגמר.
refused-not-away = עוד לא עברו חמש דקות של היעדרות.
refused-solo = זה משחק ליחיד.
refused-bad-seat = אי אפשר להושיב את „{ $text }”. האפשרויות: me, friend, beginner, easy, medium, hard.
refused-long-name = השם ארוך מדי. מספר התווים המרבי הוא { $count }.
refused-given-move = מהלך { $number }, „{ $text }”: { $reason }
refused-many-moves = יותר מדי מהלכים. המספר המרבי הוא { $count }.
refused-table-full = אין בשולחן הזה מקום למהלכים נוספים. יש להתחיל משחק חדש.
refused-hidden-seed = אי אפשר להמשיך לשחק מכאן כל עוד מספר החלוקה של המשחק מוסתר.
refused-move-number = אין מהלך כזה. יש לבחור מספר מ־0 עד { $count }.
refused-field = „{ $text }” אינו ערך תקין לשדה { $field }.

error-title = זה לא הצליח
error-home = לדף הבית
error-no-page = אין דף בכתובת הזאת.
error-no-table = אין שולחן או חדר עם הקוד הזה. אולי הוא נמחק, ואולי יש טעות בקוד.
error-method = הכתובת הזאת לא מקבלת בקשות מהסוג הזה.
error-origin = הבקשה הגיעה מאתר אחר, ולכן נדחתה.
error-too-large = זה גדול מדי. הגודל המרבי הוא { $count } קילובייט.
error-unreadable = הבקשה לא הגיעה בשלמותה. נא לנסות שוב.
error-not-a-form = יש לשלוח את הבקשה כטופס.
error-rate = יותר מדי משחקים חדשים מהרשת שלך. נא להמתין רגע ולנסות שוב.
error-rooms = יותר מדי חדרים חדשים מהרשת שלך. נא לנסות שוב מאוחר יותר.
error-room-crowd = החדר הזה הגיע למספר המרבי של משתתפים מהרשת שלך.
error-room-wear = היו היום בחדר הזה יותר מדי הצטרפויות, הפסקות או משחקים חדשים מהרשת שלך. נא לנסות שוב מאוחר יותר.
error-studies = יותר מדי ניתוחים או סקירות שלך או של הרשת שלך מחכים בתור. נא לנסות שוב בעוד רגע.
error-guesses = יותר מדי ניסיונות שגויים. נא להמתין דקה.
error-no-room = אין חדר עם הקוד הזה. אולי הוא נמחק, ואולי יש טעות בקוד.
error-busy = השרת עמוס מאוד. נא לנסות שוב בעוד רגע.
error-store = השרת לא מצליח כרגע לקרוא או לשמור נתונים. המשחקים שלך לא נפגעו. נא לנסות שוב בעוד רגע.
error-damaged = השולחן או החדר הזה פגום, ואי אפשר לפתוח אותו. שאר השולחנות והחדרים שלך לא נפגעו.
error-internal = משהו השתבש בשרת.

enter-title = סיסמה
enter-needed = האתר הזה פרטי. יש להקליד את הסיסמה שקיבלת.
enter-wrong = הסיסמה שגויה. נא לנסות שוב.
enter-go = כניסה
