chess-name = שחמט
chess-blurb = לוכדים את המלך היריב, ולומדים מהרמזים ומסקירת המשחק.
chess-goal = המטרה: לתת מט למלך היריב.
chess-rules-win = הלבן מתחיל. כלי מכה כלי אחר כשהוא עובר למשבצת שלו. מלך מאוים נמצא בשח, וחייבים להציל אותו מיד. אם אי אפשר, זה מט.
chess-rules-castling = כדי להצריח, מזיזים את המלך שתי משבצות לכיוון הצריח, או אל הצריח עצמו. התנאים: שניהם עוד לא זזו, המשבצות ביניהם ריקות, והמלך לא בשח ולא עובר דרך משבצת מאוימת.
chess-rules-pawns = רגלי שמגיע לשורה האחרונה הופך למלכה, לצריח, לרץ או לפרש. אם רגלי התקדם הרגע שתי משבצות, רגלי יריב יכול להכות אותו כאילו התקדם רק אחת. זו הכאה דרך הילוכו.
chess-rules-draws = המשחק מסתיים בתיקו אם לצד שתורו לשחק אין מהלך והוא לא בשח, או אם לא נשארו מספיק כלים למט. אפשר לתבוע תיקו כשעמדה מופיעה בפעם השלישית, או אחרי 50 מהלכים של כל צד בלי הכאה ובלי להזיז רגלי.

chess-how-king = המלך זז משבצת אחת לכל כיוון.
chess-how-queen = המלכה זזה לכל מרחק, ישר או באלכסון.
chess-how-rook = הצריח זז לכל מרחק, לאורך או לרוחב.
chess-how-bishop = הרץ זז לכל מרחק באלכסון.
chess-how-knight = הפרש זז שתי משבצות ישר ואחת הצידה, ויכול לדלג מעל כלים.
chess-how-pawn = הרגלי מתקדם משבצת אחת, או שתיים במהלך הראשון שלו. הוא מכה משבצת אחת קדימה באלכסון.

chess-cell-white-pawn = { $cell }, רגלי לבן
chess-cell-white-knight = { $cell }, פרש לבן
chess-cell-white-bishop = { $cell }, רץ לבן
chess-cell-white-rook = { $cell }, צריח לבן
chess-cell-white-queen = { $cell }, מלכה לבנה
chess-cell-white-king = { $cell }, מלך לבן
chess-cell-black-pawn = { $cell }, רגלי שחור
chess-cell-black-knight = { $cell }, פרש שחור
chess-cell-black-bishop = { $cell }, רץ שחור
chess-cell-black-rook = { $cell }, צריח שחור
chess-cell-black-queen = { $cell }, מלכה שחורה
chess-cell-black-king = { $cell }, מלך שחור
chess-ahead =
    { PLURAL($count) ->
        [one] יתרון חומרי של נקודה אחת.
        [two] יתרון חומרי של שתי נקודות.
       *[other] יתרון חומרי של { $count } נקודות.
    }

chess-white-pawn = רגלי לבן
chess-white-knight = פרש לבן
chess-white-bishop = רץ לבן
chess-white-rook = צריח לבן
chess-white-queen = מלכה לבנה
chess-white-king = מלך לבן
chess-black-pawn = רגלי שחור
chess-black-knight = פרש שחור
chess-black-bishop = רץ שחור
chess-black-rook = צריח שחור
chess-black-queen = מלכה שחורה
chess-black-king = מלך שחור
chess-moved = { $piece } מ־{ $from } אל { $to }.
chess-took = { $piece } מ־{ $from } מכה { $victim } ב־{ $to }.
chess-took-en-passant = { $piece } מ־{ $from } אל { $to } מכה { $victim } דרך הילוכו.
chess-castled-short = { $piece } מבצע הצרחה קטנה.
chess-castled-long = { $piece } מבצע הצרחה גדולה.
chess-promoted = { $move } הרגלי הופך ל{ $piece }.

chess-you-white = הצבע שלך: לבן.
chess-you-black = הצבע שלך: שחור.
chess-prompt-start = יש לבחור אחד מהכלים שלך.
chess-prompt-target = לאן?
chess-prompt-in-check = המלך שלך בשח. לאן?
chess-prompt-promotion = הכתרה:
chess-queen = מלכה
chess-rook = צריח
chess-bishop = רץ
chess-knight = פרש
chess-check = שח!
chess-mate = מט.
chess-stalemate = פט: לצד שתורו לשחק אין מהלך, והוא לא בשח.
chess-dead = לא נשארו מספיק כלים למט.

chess-own-piece = עומד שם כלי שלך.
chess-blocked = כלי אחר חוסם את הדרך. רק פרש יכול לדלג.
chess-into-check = המלך שלך יהיה שם בשח.
chess-still-check = המלך שלך בשח. צריך להזיז אותו, לחסום את האיום או להכות את הכלי המאיים.
chess-pinned = המהלך הזה ישאיר את המלך שלך בשח.
chess-stuck = לכלי הזה אין לאן לזוז.
chess-stuck-pinned = הכלי הזה מרותק: אם יזוז, המלך שלך יהיה בשח.
chess-king-stuck = למלך שלך אין משבצת בטוחה לזוז אליה.
chess-cannot-help = המלך שלך בשח, והכלי הזה לא יכול לעזור.
chess-take-en-passant = כדי להכות את הרגלי הזה דרך הילוכו, יש לעבור אל { $to }.
chess-castling-moved = אי אפשר להצריח: המלך או הצריח הזה כבר זז.
chess-castling-blocked = אי אפשר להצריח: עומד כלי בין המלך לצריח.
chess-castling-in-check = אי אפשר להצריח כשהמלך בשח.
chess-castling-through-check = אי אפשר להצריח: המלך יעבור דרך משבצת מאוימת או ייעצר בה.
chess-name-promotion = יש לציין למה הרגלי הופך: Q או R או B או N, כמו e8=Q.
chess-no-promotion = רק רגלי שמגיע לשורה האחרונה הופך לכלי אחר.
chess-two-squares = מהלך מורכב משתי משבצות, כמו e2-e4.
chess-not-a-move = „{ $text }” אינו מהלך. יש לכתוב למשל Nf3 או g1-f3. האותיות הן K למלך, Q למלכה, R לצריח, B לרץ ו־N לפרש.
chess-no-such-move = אין לך כלי כזה שיכול להגיע אל { $to }.
chess-ambiguous = „{ $text }” מתאים ליותר מכלי אחד. יש לציין גם את המשבצת של הכלי, כמו g1-f3.

chess-fen-rows = עמדת שחמט נכתבת בפורמט FEN: שמונה שורות וביניהן לוכסנים.
chess-fen-piece = „{ $text }” אינו כלי ב־FEN. האותיות הן K, Q, R, B, N, P, ולשחור כותבים אותיות קטנות.
chess-fen-field = „{ $text }” לא יכול להופיע במקום הזה ב־FEN.
chess-fen-kings = לכל צד חייב להיות מלך אחד בדיוק.
chess-fen-too-many = לכל צד יכולים להיות עד 16 כלים, ומהם עד 8 רגלים.
chess-fen-pawn = רגלי לא יכול לעמוד בשורה הראשונה או האחרונה.
chess-fen-check = הצד שלא תורו לשחק נמצא בשח.
chess-fen-impossible-check = שום מהלך לא היה יכול לתת שח כזה. המלכים לא יכולים לעמוד צמודים, ולכל היותר שני כלים יכולים לאיים על מלך.
chess-import-help = לשחמט מתאים גם PGN.
chess-as-pgn = הורדה כקובץ PGN
