checkers-name = דמקה סינית
checkers-blurb = מקפיצים את הגולות אל הצד השני של הכוכב. לשניים עד שישה שחקנים.
checkers-rules-goal = המטרה: להביא את עשר הגולות שלך הביתה, אל הפינה שממול, הצבועה בצבע שלך.
checkers-rules-move = מהלך הוא צעד אחד לגומה ריקה, או שרשרת קפיצות. בכל קפיצה עוברים מעל גולה סמוכה אחת, מכל צבע, אל הגומה הריקה שמיד אחריה. לא אוכלים גולות.
checkers-rules-any-move = מהלך הוא צעד אחד לגומה ריקה, או שרשרת קפיצות. לא אוכלים גולות.
checkers-rules-home = הגעת הביתה כשהפינה הזאת מלאה ולפחות חמש מהגולות שבה הן שלך. הצבע הראשון שמגיע הביתה מנצח, והאחרים ממשיכים לשחק על המקומות הבאים.
checkers-rules-long = בקפיצות ארוכות, גולה יכולה לעבור מעל גולה אחת בכל מרחק בקו ישר, ולנחות באותו מרחק אחריה. הגומות שבדרך חייבות להיות ריקות.
checkers-goal = המטרה: להביא את כל הגולות שלך לפינה שממול.

checkers-players = מספר השחקנים
checkers-for-2 = 2 שחקנים
checkers-for-3 = 3 שחקנים
checkers-for-4 = 4 שחקנים
checkers-for-5 = 5 שחקנים
checkers-for-6 = 6 שחקנים
checkers-hops = קפיצות
checkers-short-hops = קפיצות קצרות
checkers-long-hops = קפיצות ארוכות
checkers-bad-hops = „{ $text }” אינו סוג קפיצה. יש לבחור short או long.
checkers-variant =
    { PLURAL($count) ->
        [one] שחקן אחד
        [two] { $count } שחקנים
       *[other] { $count } שחקנים
    }
checkers-variant-long =
    { PLURAL($count) ->
        [one] שחקן אחד, קפיצות ארוכות
        [two] { $count } שחקנים, קפיצות ארוכות
       *[other] { $count } שחקנים, קפיצות ארוכות
    }
checkers-bad-players = מספר השחקנים חייב להיות בטווח { $least } עד { $most }.
checkers-chart = הצעדים שנותרו, מהלך אחר מהלך

checkers-cell-1 = { $cell }, גולה כחולה
checkers-cell-2 = { $cell }, גולה אדומה
checkers-cell-3 = { $cell }, גולה ירוקה
checkers-cell-4 = { $cell }, גולה צהובה
checkers-cell-5 = { $cell }, גולה סגולה
checkers-cell-6 = { $cell }, גולה שחורה

checkers-heading-top = בדרך לפינה העליונה, { $count } מתוך 10 בבית.
checkers-heading-top-right = בדרך לפינה הימנית העליונה, { $count } מתוך 10 בבית.
checkers-heading-bottom-right = בדרך לפינה הימנית התחתונה, { $count } מתוך 10 בבית.
checkers-heading-bottom = בדרך לפינה התחתונה, { $count } מתוך 10 בבית.
checkers-heading-bottom-left = בדרך לפינה השמאלית התחתונה, { $count } מתוך 10 בבית.
checkers-heading-top-left = בדרך לפינה השמאלית העליונה, { $count } מתוך 10 בבית.

checkers-prompt-start = יש לבחור אחת מהגולות שלך כדי לראות לאן היא יכולה להגיע.
checkers-prompt-target = יש לבחור היכן הגולה תיעצר.
checkers-moved-1 = הכחול עבר מ־{ $from } אל { $to }.
checkers-moved-2 = האדום עבר מ־{ $from } אל { $to }.
checkers-moved-3 = הירוק עבר מ־{ $from } אל { $to }.
checkers-moved-4 = הצהוב עבר מ־{ $from } אל { $to }.
checkers-moved-5 = הסגול עבר מ־{ $from } אל { $to }.
checkers-moved-6 = השחור עבר מ־{ $from } אל { $to }.
checkers-you-1 = הצבע שלך: כחול.
checkers-you-2 = הצבע שלך: אדום.
checkers-you-3 = הצבע שלך: ירוק.
checkers-you-4 = הצבע שלך: צהוב.
checkers-you-5 = הצבע שלך: סגול.
checkers-you-6 = הצבע שלך: שחור.
checkers-placed = הגולות של { $name } הגיעו הביתה: מקום { $number }.
checkers-won = הפינה שממול התמלאה לפני כל האחרות.
checkers-illegal = מהלך לא חוקי: הגולה לא יכולה להגיע לגומה הזאת.
checkers-parked =
    { PLURAL($count) ->
        [one] גולה בצבע אחר, המסומנת בטבעת, השלימה את הפינה של { $name }.
        [two] שתי גולות של אחרים, המסומנות בטבעות, השלימו את הפינה של { $name }.
       *[other] { $count } גולות של אחרים, המסומנות בטבעות, השלימו את הפינה של { $name }.
    }
checkers-move-limit = המשחק הגיע למגבלת המהלכים, ולכן המקומות נקבעים לפי המרחק מהבית.
