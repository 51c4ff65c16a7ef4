three-name = שלושה בשורה
three-blurb = מזיזים שלושה כלים לקו אחד, לפני שהיריב מספיק.
three-rules-move = הכחול מתחיל. בכל תור מזיזים אחד משלושת הכלים למשבצת ריקה סמוכה: ישר או באלכסון.
three-rules-win = שלושת הכלים שלך בשורה, בטור או באלכסון מנצחים, גם בשורת הפתיחה שלך. אם אותה עמדה מופיעה שלוש פעמים, המשחק מסתיים בתיקו.
three-goal = המטרה: לסדר את שלושת הכלים שלך בקו אחד.

three-cell-blue = { $cell }, כלי כחול
three-cell-red = { $cell }, כלי אדום

three-prompt-start = יש לבחור אחד מהכלים שלך, ואז משבצת סמוכה.
three-prompt-target = יש לבחור לאיזו משבצת הכלי יזוז.
three-blue-moved = הכחול עבר מ־{ $from } אל { $to }.
three-red-moved = האדום עבר מ־{ $from } אל { $to }.
three-repeated = אותה עמדה הופיעה שלוש פעמים.
three-won = שלושה בשורה.
three-you-blue = הצבע שלך: כחול.
three-you-red = הצבע שלך: אדום.
three-illegal = מהלך לא חוקי: כלי זז רק למשבצת ריקה סמוכה.
