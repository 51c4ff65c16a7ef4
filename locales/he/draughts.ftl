draughts-name = דמקה
draughts-blurb = קופצים ואוכלים: דמקה אנגלית, בין־לאומית, ברזילאית או רוסית.
draughts-goal = המטרה: לאכול או לחסום את כל הכלים של היריב.
draughts-rules-win = משחקים על המשבצות הכהות. אבן שמסיימת את המהלך בשורה האחרונה מוכתרת והופכת למלכה. הצד שלא נשאר לו מהלך מפסיד.
draughts-rules-english = השחור מתחיל. אבנים אוכלות רק קדימה. אם יש כמה דרכים לאכול, אפשר לבחור.
draughts-rules-most = הלבן מתחיל. אבנים אוכלות גם אחורה. אם יש כמה דרכים לאכול, חובה לאכול כמה שיותר כלים. אבן שרק עוברת בשורה האחרונה לא מוכתרת.
draughts-rules-russian = הלבן מתחיל. אבנים אוכלות גם אחורה. אם יש כמה דרכים לאכול, אפשר לבחור. אבן שמגיעה לשורה האחרונה באמצע אכילה ממשיכה כמלכה.
draughts-rules-draws = אפשר לתבוע תיקו כשעמדה מופיעה בפעם השלישית, או כשזמן רב זזו רק מלכות ושום כלי לא נאכל.

draughts-how-man = אבן זזה משבצת אחת קדימה באלכסון.
draughts-how-capture = אוכלים כלי בקפיצה מעליו. כשאפשר לאכול חובה לאכול, ולהמשיך כל עוד אפשר.
draughts-how-king = מלכה זזה משבצת אחת באלכסון, קדימה או אחורה.
draughts-how-flying-king = מלכה זזה ואוכלת לכל מרחק באלכסון, קדימה או אחורה.

draughts-rule = חוקים
draughts-english = אנגלית
draughts-international = בין־לאומית
draughts-brazilian = ברזילאית
draughts-russian = רוסית
draughts-english-note = צ׳קרס, על לוח 8×8. אבנים אוכלות רק קדימה, ומלכה זזה משבצת אחת.
draughts-international-note = על לוח 10×10. אבנים אוכלות גם אחורה, מלכה זזה לכל מרחק, וחובה לאכול כמה שיותר.
draughts-brazilian-note = על לוח 8×8. אבנים אוכלות גם אחורה, מלכה זזה לכל מרחק, וחובה לאכול כמה שיותר.
draughts-russian-note = על לוח 8×8. אבנים אוכלות גם אחורה, מלכה זזה לכל מרחק, ואפשר לבחור כל אכילה.
draughts-bad-rule = אין חוקים בשם „{ $text }”. האפשרויות: english, international, brazilian, russian.

draughts-cell-white = { $cell }, אבן לבנה
draughts-cell-white-king = { $cell }, מלכה לבנה
draughts-cell-black = { $cell }, אבן שחורה
draughts-cell-black-king = { $cell }, מלכה שחורה
draughts-count =
    { PLURAL($count) ->
        [one] כלי אחד.
        [two] שני כלים.
       *[other] { $count } כלים.
    }

draughts-you-white = הצבע שלך: לבן.
draughts-you-black = הצבע שלך: שחור.
draughts-prompt-start = יש לבחור אחד מהכלים שלך.
draughts-prompt-target = לאן?
draughts-prompt-go-on = יש לבחור את משבצת הנחיתה הבאה.
draughts-prompt-capture = חובה לאכול, מ־{ $cells }.
draughts-white-moved = הלבן עבר מ־{ $from } אל { $to }.
draughts-black-moved = השחור עבר מ־{ $from } אל { $to }.
draughts-white-took =
    { PLURAL($count) ->
        [one] הלבן קפץ מ־{ $from } אל { $to } ואכל כלי אחד.
        [two] הלבן קפץ מ־{ $from } אל { $to } ואכל שני כלים.
       *[other] הלבן קפץ מ־{ $from } אל { $to } ואכל { $count } כלים.
    }
draughts-black-took =
    { PLURAL($count) ->
        [one] השחור קפץ מ־{ $from } אל { $to } ואכל כלי אחד.
        [two] השחור קפץ מ־{ $from } אל { $to } ואכל שני כלים.
       *[other] השחור קפץ מ־{ $from } אל { $to } ואכל { $count } כלים.
    }
draughts-crowned = האבן הפכה למלכה.
draughts-all-taken = הכלי האחרון נאכל.
draughts-blocked = אף כלי לא יכול לזוז.

draughts-must-capture = חובה לאכול כשאפשר, ועכשיו אפשר מ־{ $cells }.
draughts-take-most =
    { $size ->
        [two] חובה לאכול כמה שיותר כלים: שניים.
        [three] חובה לאכול כמה שיותר כלים: שלושה.
        [four] חובה לאכול כמה שיותר כלים: ארבעה.
        [five] חובה לאכול כמה שיותר כלים: חמישה.
       *[other] חובה לאכול כמה שיותר כלים: { $count }.
    }
draughts-go-on = חובה להמשיך לאכול כל עוד אפשר.
draughts-land-to-go-on = מלכה חייבת לנחות במשבצת שממנה אפשר להמשיך לאכול, אם יש כזאת.
draughts-ambiguous = יותר מאכילה אחת מסתיימת שם. יש לציין כל משבצת שהכלי נוחת בה.
draughts-stuck = הכלי הזה לא יכול לזוז.
draughts-taken = המשבצת הזאת תפוסה.
draughts-two-squares = מהלך מורכב משתי משבצות או יותר, כמו c3-d4.
draughts-not-a-move = „{ $text }” אינו מהלך. יש לכתוב את המשבצות שלו, כמו c3-d4 או c3xe5 או 11-15.

draughts-position-light = הכלי ב־{ $to } עומד על משבצת בהירה.
draughts-position-uncrowned = האבן ב־{ $to } עומדת בשורה האחרונה שלה, ולכן הייתה צריכה להיות מלכה.
draughts-bad-fen = „{ $text }” לא יכול להופיע בעמדה. יש לכתוב למשל W:W21,22,K23:B1,2.
draughts-import-help = לדמקה מתאים גם PDN.
draughts-as-pdn = הורדה כקובץ PDN
draughts-white-man = אבן לבנה
draughts-black-man = אבן שחורה
draughts-white-king = מלכה לבנה
draughts-black-king = מלכה שחורה
