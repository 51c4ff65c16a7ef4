tic-name = איקס עיגול
tic-blurb = איקס נגד עיגול, משלושה ברצף ועד חמישה על לוח גדול.
tic-rules-move = איקס מתחיל. בכל תור מסמנים משבצת ריקה. הצד הראשון שיוצר רצף ארוך מספיק, לרוחב, לאורך או באלכסון, מנצח. לוח מלא בלי רצף הוא תיקו.
tic-rules-sizes = במשחק הקלאסי צריך שלושה ברצף. אפשר לבחור כל לוח עד 19×19, ורצף של עד שישה.
tic-goal = המטרה: לסדר { $count } סימנים שלך ברצף.
tic-variant = { $size }, רצף של { $count }

tic-preset-classic = קלאסי 3×3
tic-preset-four = ארבעה על 7×7
tic-preset-five = חמישה על 15×15
tic-preset-other = גודל אחר
tic-width = רוחב
tic-height = גובה
tic-line = רצף לניצחון
tic-bad-width = הרוחב חייב להיות מספר שלם בטווח { $least } עד { $most }.
tic-bad-height = הגובה חייב להיות מספר שלם בטווח { $least } עד { $most }.
tic-bad-line-length = הרצף לניצחון חייב להיות מספר שלם בטווח { $least } עד { $most }.
tic-line-too-long = רצף של { $count } לא נכנס בלוח { $size }. יש לבחור רצף קצר יותר או לוח גדול יותר.

tic-cell-x = { $cell }, איקס
tic-cell-o = { $cell }, עיגול

tic-prompt-start = יש לבחור משבצת ריקה.
tic-x-marked = איקס סומן במשבצת { $to }.
tic-o-marked = עיגול סומן במשבצת { $to }.
tic-you-x = הסימן שלך: איקס.
tic-you-o = הסימן שלך: עיגול.
tic-won = רצף של { $count }.
tic-full = הלוח מלא.
tic-taken = מהלך לא חוקי: המשבצת תפוסה.
tic-one-cell = מהלך במשחק הזה הוא משבצת אחת, כמו b2.
