puzzles-title = الألغاز
puzzles-today = ألغاز اليوم
puzzles-all = كل الألغاز
puzzles-solve = ابدأ الحل
puzzles-done = تم الحل
puzzles-daily = لغز جديد كل يوم، في خمس ألعاب
puzzles-streak-help = حُلّ أي لغز منها كل يوم لتحافظ على أيامك المتتالية.
puzzles-progress = تم حل { $number } من { $total }
puzzles-length =
    { PLURAL($count) ->
        [zero] فوز في { $count } نقلة
        [one] فوز في نقلة واحدة
        [two] فوز في نقلتين
        [few] فوز في { $count } نقلات
        [many] فوز في { $count } نقلة
       *[other] فوز في { $count } نقلة
    }
puzzles-none = لا توجد ألغاز لهذه اللعبة أو لهذه القواعد.
puzzles-bad-length = يجب أن يكون عدد نقلات الفوز في اللغز من { $least } إلى { $most }.
puzzle-number = اللغز { $number }
puzzle-goal =
    { PLURAL($count) ->
        [zero] حقّق الفوز في { $count } نقلة.
        [one] حقّق الفوز في نقلة واحدة.
        [two] حقّق الفوز في نقلتين.
        [few] حقّق الفوز في { $count } نقلات.
        [many] حقّق الفوز في { $count } نقلة.
       *[other] حقّق الفوز في { $count } نقلة.
    }
puzzle-your-move = دورك.
puzzle-right = نقلة صحيحة.
puzzle-wrong = ليست هذه هي النقلة.
puzzle-solved = تم الحل!
puzzle-moves-left =
    { PLURAL($count) ->
        [zero] بقيت لك { $count } نقلة.
        [one] بقيت لك نقلة واحدة.
        [two] بقيت لك نقلتان.
        [few] بقيت لك { $count } نقلات.
        [many] بقيت لك { $count } نقلة.
       *[other] بقيت لك { $count } نقلة.
    }
puzzle-lost = بهذه النقلة تخسر المباراة.
puzzle-refuted = بعد هذا الرد لن تكفيك النقلات الباقية للفوز.
puzzle-not-won = كان يجب أن تحقق نقلتك الفوز، لكنها لم تحققه.
puzzle-clue = انظر إلى { $cells }. التلميح التالي يكشف النقلة.
puzzle-skip = تخطي
puzzle-next = اللغز التالي
puzzle-restart = البدء من جديد

puzzles-set = طرح عشرة ألغاز
puzzles-set-help = يجدها كل عضو في صفحة الغرفة. وترى أنت من حلّ كل لغز، وفي كم محاولة.
puzzles-set-replaces = المجموعة الجديدة تنهي المجموعة المفتوحة.
puzzles-difficulty = الصعوبة
puzzles-results = من حلّ كل لغز
puzzles-end = إنهاء هذه المجموعة
puzzles-ended = انتهت هذه المجموعة.
puzzles-sets = كل المجموعات
puzzles-no-such-set = لا توجد في هذه الغرفة مجموعة ألغاز بالرقم { $number }.
puzzles-member = العضو
puzzles-key = ✓2 تعني الحل في المحاولة الثانية. ✗3 تعني ثلاث محاولات خاطئة حتى الآن. * تعني استخدام تلميح.
puzzle-untried = لا محاولات.
puzzle-solved-in =
    { PLURAL($count) ->
        [zero] تم الحل في { $count } محاولة.
        [one] تم الحل في محاولة واحدة.
        [two] تم الحل في محاولتين.
        [few] تم الحل في { $count } محاولات.
        [many] تم الحل في { $count } محاولة.
       *[other] تم الحل في { $count } محاولة.
    }
puzzle-failed =
    { PLURAL($count) ->
        [zero] { $count } محاولة دون حل.
        [one] محاولة واحدة دون حل.
        [two] محاولتان دون حل.
        [few] { $count } محاولات دون حل.
        [many] { $count } محاولة دون حل.
       *[other] { $count } محاولة دون حل.
    }
puzzle-had-hint = استُخدم تلميح.
