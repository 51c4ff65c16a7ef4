draws-claim = תביעת תיקו
draws-claimed = נתבע תיקו.
draws-offered = { $reason } אפשר לתבוע תיקו.
draws-repeated = אותה עמדה הופיעה { $count } פעמים.
draws-quiet =
    { $piece ->
        [pawn] כל צד ביצע { $count } מהלכים בלי הכאה ובלי להזיז רגלי.
       *[man] כל צד ביצע { $count } מהלכים במלכות בלבד, בלי לאכול.
    }
draws-not-due =
    { $piece ->
        [pawn] אפשר לתבוע תיקו רק כשעמדה מופיעה בפעם השלישית, או אחרי { $count } מהלכים של כל צד בלי הכאה ובלי להזיז רגלי.
       *[man] אפשר לתבוע תיקו רק כשעמדה מופיעה בפעם השלישית, או אחרי { $count } מהלכים של כל צד במלכות בלבד, בלי לאכול.
    }

portable-unfinished = יש ברישום סוגריים שלא נסגרו.
portable-variant = „{ $text }” היא גרסה שלא משחקים כאן.
portable-no-such-game = מספר המשחק חייב להיות בטווח 1 עד { $count }.
