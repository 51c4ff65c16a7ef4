study-title = لوحة الدراسة
replay-in-line = تفريع لم يُلعب، النقلة { $number } من { $total }.
replay-try = الدور على { $name }. جرّب نقلة على اللوحة.
replay-to-position = العودة إلى الوضعية
refused-branch-in-play = التحليل و«{ replay-branch }» معطّلان حتى تنتهي هذه المباراة.
review-no-mistake = لم تجد المراجعة أي خطأ كبير.
review-slim-from-start = كانت هذه المباراة شبه خاسرة منذ بدايتها: لم تتجاوز فرصة { $name } نحو { $count }% في أي وقت.
review-allowed-win-in =
    { PLURAL($count) ->
        [zero] بعد هذه النقلة، بإمكان { $name } فرض الفوز في { $count } نقلة. كانت النقلة { $move } أفضل.
        [one] بعد هذه النقلة، بإمكان { $name } فرض الفوز في نقلة واحدة. كانت النقلة { $move } أفضل.
        [two] بعد هذه النقلة، بإمكان { $name } فرض الفوز في نقلتين. كانت النقلة { $move } أفضل.
        [few] بعد هذه النقلة، بإمكان { $name } فرض الفوز في { $count } نقلات. كانت النقلة { $move } أفضل.
        [many] بعد هذه النقلة، بإمكان { $name } فرض الفوز في { $count } نقلة. كانت النقلة { $move } أفضل.
       *[other] بعد هذه النقلة، بإمكان { $name } فرض الفوز في { $count } نقلة. كانت النقلة { $move } أفضل.
    }
analysis-coming = يجري البحث عن أفضل النقلات…
analysis-chance = { $count }%

side-white = الأبيض
side-black = الأسود
side-red = الأحمر
side-yellow = الأصفر
side-blue = الأزرق
side-green = الأخضر
side-purple = البنفسجي
side-x = X
side-o = O
side-undecided = اللاعب

position-set-up = إعداد وضعية
position-change = تغيير الوضعية
position-help = اختر قطعة، ثم المس مكانها. واللمسة الثانية تزيلها.
position-not-yet = لا يمكن اللعب من هذه الوضعية بعد.
position-piece = ما تضعه اللمسة على اللوحة
position-help-hand = المس قطعة ثم مكانها الجديد، أو اختر قطعة لإضافتها.
position-move = تحريك القطع
position-erase = إزالة القطع
position-to-move = على من الدور؟
position-empty = لوحة فارغة
position-usual = البداية المعتادة
position-as-text = الوضعية كنص
position-given = تبدأ المباراة من الوضعية التي أُعدّت.
position-side = الطرف الذي تلعب به
position-show = العرض على الشاشة الكبيرة
position-follows = ما دام هذا مفعّلًا، تعرض الشاشة الكبيرة ما يجري على هذه اللوحة.
position-tournament = بطولة من هنا
position-shown = تعرض الشاشة الكبيرة وضعية الآن.
position-projector = فتح صفحة الشاشة الكبيرة
position-hide = إيقاف عرضها
position-every-game = تبدأ كل مباراة من الوضعية التي أعددتها.
position-not-here = تُوزَّع لوحة هذه اللعبة عشوائيًا، فلا يمكن إعداد وضعية فيها.
position-whose-move = الدور على { $name }.
