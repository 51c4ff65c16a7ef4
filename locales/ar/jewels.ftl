jewels-name = الجواهر
jewels-blurb = بدّل الجواهر لتصفّ ثلاثًا متماثلة وتطلق تفاعلات متسلسلة.
jewels-rules-move = بدّل جوهرتين متجاورتين لتكوّن خطًا من ثلاث جواهر متماثلة أو أكثر. يختفي الخط، وتسقط الجواهر التي فوقه، وتنزل جواهر جديدة.
jewels-rules-points = خط من ثلاث جواهر يمنحك 300 نقطة، ومن أربع 800، ومن خمس 2,000. وتُحتسب أيضًا الخطوط التي تتكوّن أثناء سقوط الجواهر.
jewels-rules-modes = في النمط «هادئ» لديك 30 نقلة. وفي النمط «يومي» يلعب الجميع على اللوحة نفسها طوال يوم، وتدخل محاولتك الأولى في الترتيب. وفي النمط «ضد الوقت» عليك بلوغ نتيجة كل مستوى قبل انتهاء الوقت.
jewels-rules-flame = أربع جواهر في خط تصنع شعلة، تزيل معها جاراتها الثماني.
jewels-rules-star = الخطوط المتلاقية تصنع نجمة، تمسح صفها وعمودها.
jewels-rules-prism = خمس جواهر في خط تصنع منشورًا. بدّله مع جوهرة لتزيل كل الجواهر من نوعها. وكل خطوة في التفاعل المتسلسل تضاعف النقاط، حتى ثمانية أضعاف.
jewels-goal = كوّن خطوطًا من ثلاث جواهر متماثلة أو أكثر.

jewels-mode = النمط
jewels-relaxed = هادئ
jewels-daily = يومي
jewels-timed = ضد الوقت
jewels-daily-of = يومي، { $day }
jewels-gems = الجواهر
jewels-power = بقوى خاصة
jewels-plain = عادية
jewels-power-relaxed = هادئ، بقوى خاصة
jewels-power-daily = يومي، بقوى خاصة
jewels-power-timed = ضد الوقت، بقوى خاصة
jewels-power-daily-of = يومي بقوى خاصة، { $day }
jewels-bad-gems = «{ $text }» ليس من أنواع الجواهر. اختر plain أو power.
jewels-needs-power = «{ $text }» جوهرة ذات قوة خاصة، وتتطلب اللعب بالقوى الخاصة (gems=power).
jewels-future-day = لم تُوزَّع لوحة يوم { $day } بعد.
jewels-seed = رقم التوزيع (اختياري)
jewels-bad-mode = «{ $text }» ليس نمطًا. الأنماط هي relaxed و daily و timed.
jewels-bad-seed = «{ $text }» ليس رقم توزيع. رقم التوزيع عدد صحيح من 0 إلى 18446744073709551615.
jewels-no-seed = ليس في هذا السجل رقم توزيع. يبقى رقم التوزيع مخفيًا حتى تنتهي مباراته، وفي النمط اليومي حتى ينتهي يومه.
jewels-daily-fixed = اللوحة اليومية واحدة للجميع، لذا لا تقبل رقم توزيع ولا وضعية ولا نقلات.
jewels-ready-line = في هذه الوضعية خط من ثلاث جواهر بالفعل.

jewels-score = النتيجة
jewels-moves-left = النقلات المتبقية
jewels-level = المستوى
jewels-next-level = المستوى التالي عند
jewels-chart = النتيجة على مدار المباراة

jewels-cell-1 = { $cell }، مربع أحمر
jewels-cell-2 = { $cell }، خماسي أخضر
jewels-cell-3 = { $cell }، ماسة زرقاء
jewels-cell-4 = { $cell }، معيّن أصفر
jewels-cell-5 = { $cell }، مثلث بنفسجي
jewels-cell-6 = { $cell }، سداسي برتقالي
jewels-cell-7 = { $cell }، دائرة بيضاء
jewels-flame-1 = { $cell }، شعلة حمراء
jewels-flame-2 = { $cell }، شعلة خضراء
jewels-flame-3 = { $cell }، شعلة زرقاء
jewels-flame-4 = { $cell }، شعلة صفراء
jewels-flame-5 = { $cell }، شعلة بنفسجية
jewels-flame-6 = { $cell }، شعلة برتقالية
jewels-flame-7 = { $cell }، شعلة بيضاء
jewels-star-1 = { $cell }، نجمة حمراء
jewels-star-2 = { $cell }، نجمة خضراء
jewels-star-3 = { $cell }، نجمة زرقاء
jewels-star-4 = { $cell }، نجمة صفراء
jewels-star-5 = { $cell }، نجمة بنفسجية
jewels-star-6 = { $cell }، نجمة برتقالية
jewels-star-7 = { $cell }، نجمة بيضاء
jewels-prism = { $cell }، منشور

jewels-prompt-start = اسحب جوهرة، أو اخترها ثم اختر جارتها.
jewels-prompt-timed = اسحب جوهرة، أو اخترها ثم اختر جارتها. يبدأ الوقت مع نقلتك الأولى.
jewels-prompt-target = اختر جوهرة مجاورة للتبديل معها.
jewels-swapped =
    { PLURAL($points) ->
        [zero] تبديل { $from } مع { $to }: { $points } نقطة.
        [one] تبديل { $from } مع { $to }: نقطة واحدة.
        [two] تبديل { $from } مع { $to }: نقطتان.
        [few] تبديل { $from } مع { $to }: { $points } نقاط.
        [many] تبديل { $from } مع { $to }: { $points } نقطة.
       *[other] تبديل { $from } مع { $to }: { $points } نقطة.
    }
jewels-dealt-anew = لم يبقَ أي تبديل ممكن، فوُزّعت لوحة جديدة.
jewels-made-flame = شعلة!
jewels-made-star = نجمة!
jewels-made-prism = منشور!
jewels-new-level = المستوى { $level }!
jewels-no-line = هذه النقلة غير مسموح بها: التبديل لا يكوّن خطًا من ثلاث جواهر.
jewels-not-neighbours = هذه النقلة غير مسموح بها: لا يمكن التبديل إلا بين جوهرتين تشتركان في ضلع.
