# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = العربية
site-tagline = ألعاب لوحية كلاسيكية
site-description = العب وحدك أو ضد الحاسوب أو مع أصدقائك عبر رابط. بلا حساب ولا إعلانات ولا تطبيق.
site-games = الألعاب
site-skip = انتقل إلى المحتوى
language-label = اللغة
language-current = اللغة: { $name }
two-sentences = { $first } { $second }
list-separator = {"، "}
language-automatic = حسب المتصفح

home-tables = مبارياتك
home-waiting =
    { PLURAL($count) ->
        [zero] لا مباريات تنتظر نقلتك
        [one] مباراة واحدة تنتظر نقلتك
        [two] مباراتان تنتظران نقلتك
        [few] { $count } مباريات تنتظر نقلتك
        [many] { $count } مباراة تنتظر نقلتك
       *[other] { $count } مباراة تنتظر نقلتك
    }
home-your-move = دورك
home-answer = يُرجى الرد
home-in-play = جارية
home-finished = منتهية
home-won = فوز
home-lost = خسارة
home-drawn = تعادل
home-damaged = طاولة تالفة
home-against = ضد { $names }
home-against-computer = ضد الحاسوب ({ $level })
home-among = { $names }
home-newer = مباريات أحدث
home-moves =
    { PLURAL($count) ->
        [zero] بلا نقلات
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    }
home-points =
    { PLURAL($count) ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
home-more = مباريات أقدم
home-all-waiting = عرضها كلها
home-invited = دعوتك في انتظار صديق.
home-today = تحديات اليوم
tables-all = الكل
tables-none = لا مباريات هنا بعد. تظهر المباراة في القائمة بعد نقلتها الأولى، أو حين ينضم إليها صديق.
home-find = لديّ رمز
home-find-label = رمز طاولة أو غرفة
home-find-go = فتح
forget-title = حذف مبارياتي واسمي
forget-warning = يشمل هذا ما فعلته في هذا المتصفح. ستُحذف نهائيًا مبارياتك وأفضل نتائجك والغرف التي تستضيفها. وفي المباريات التي لعبتها مع آخرين، تتخلى عن مقعدك ويُمحى اسمك.
forget-confirm = حذف كل شيء
forget-done = حُذف كل ما يخص هذا المتصفح.
forget-all-devices = أجهزتك الأخرى مسجَّلة باسمك أيضًا، لذا يشملها الحذف ويُسجَّل خروجها.
forget-done-but-own = حُذف كل ما يخصك. وعادت إلى هذا المتصفح المباريات التي كانت فيه قبل استخدام رابطك.
forget-signed-out = كنت قد سجّلت الدخول إلى غرفة. سُجّل خروجك الآن، ويبقى اسمك ومبارياتك فيها.
forget-done-but-lent = حُذف كل ما أُنشئ في هذا المتصفح. أما المباريات والغرف التي فتحتها هنا برابط خاص فتبقى، ومعها اسمك الذي كان فيها، لأنها تخص المتصفح الذي جاء منه الرابط. وتبقى كذلك أي مباراة ما زلت تلعبها مع أحد. يمكنك حذفها من ذلك المتصفح.

player-default = اللاعب { $number }
player-computer = الحاسوب
player-computer-numbered = الحاسوب { $number }
player-told-apart = اللاعب { $number } ({ $name })
role-you = أنت
role-open = مقعد شاغر
role-stand-in = الحاسوب يلعب بالنيابة
role-reopened = أُعيد فتح المقعد
role-helped = لعب الحاسوب بعض النقلات
presence-here = هنا الآن
presence-away = خارج الصفحة
seats-label = اللاعبون
seats-to-move = الدور الآن
seats-wins =
    { PLURAL($count) ->
        [zero] لا انتصارات
        [one] انتصار واحد
        [two] انتصاران
        [few] { $count } انتصارات
        [many] { $count } انتصارًا
       *[other] { $count } انتصار
    }
seats-draws =
    { PLURAL($count) ->
        [zero] لا تعادلات
        [one] تعادل واحد
        [two] تعادلان
        [few] { $count } تعادلات
        [many] { $count } تعادلًا
       *[other] { $count } تعادل
    }
seats-place = المركز { $number }

board-label = اللوحة
board-skip = تخطي اللوحة
board-columns = الأعمدة
board-turn = تدوير اللوحة
board-keys = تنقّل على اللوحة بمفاتيح الأسهم، واضغط Enter للاختيار.
column-open = إسقاط في { $cell }
column-full = { $cell }، العمود ممتلئ
cell-empty = { $cell }، فارغة
cell-selected = { $cell }، خانة محددة
cell-reachable = { $cell }، وجهة ممكنة
cell-hinted = { $cell }، خانة مقترحة
clock-left = الوقت المتبقي
clock-low = بقي أقل من عشر ثوانٍ.
clock-none = بلا ساعة
clock-custom = توقيت آخر
clock-other = آخر
clock-help = التوقيت: الدقائق + الثواني المضافة لكل نقلة
clock-of = التوقيت { $clock }
clock-days-help = أو العب على مهل: أيام لكل نقلة
clock-days =
    { PLURAL($count) ->
        [zero] { $count } يوم
        [one] يوم
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
clock-days-a-move =
    { PLURAL($count) ->
        [zero] { $count } يوم لكل نقلة
        [one] يوم واحد لكل نقلة
        [two] يومان لكل نقلة
        [few] { $count } أيام لكل نقلة
        [many] { $count } يومًا لكل نقلة
       *[other] { $count } يوم لكل نقلة
    }
clock-left-days = { $days } ي
clock-left-days-hours = { $days } ي { $hours } س
clock-left-hours = { $hours } س

status-your-move = { $name }: حان دورك.
status-their-move = في انتظار نقلة { $name }.
status-thinking = نقلة { $name } قادمة…
status-open-seat = في انتظار انضمام صديق.
status-watching = أنت في وضع المشاهدة.
status-selected = الخانة { $cell } محددة.
status-targets = يمكن نقل القطعة إلى { $cells }.
status-no-targets = لا يمكن تحريك القطعة.
status-gauge = { $label }: { $count }.
status-wins = الفوز من نصيب { $name }!
status-draw = انتهت المباراة بالتعادل.
status-resigned = استسلام { $name }.
status-out-of-time = انتهى الوقت.
status-flagged-draw = نفد وقت { $name }، لكن لم يبقَ للطرف الآخر ما يفوز به.
status-flagged = نفد وقت { $name }.
status-timed-out = نفد وقت { $name }، ويواصل الحاسوب اللعب.
status-recorded = هذا ما ورد في السجل.
status-decided = حسم المضيف هذه المباراة.
status-first-move = العب نقلتك الأولى قبل انتهاء الوقت.
status-agreed = اتفق الطرفان على التعادل.
status-absent = انقضت المهلة دون نقلة أولى من { $name }.
status-stopped = أُلغيت المباراة.
status-final-score = النتيجة النهائية: { $count }.
status-play-on = يمكن للآخرين مواصلة اللعب على بقية المراكز.
status-paused = المباراة متوقفة مؤقتًا.
status-start = اضغط على اللوحة للبدء.
status-again = اضغط «{ action-again }» لمباراة أخرى.
status-next = بدأت مباراة جديدة. اضغط «{ action-next }» للانتقال إليها.
status-next-early = بدأت مباراة جديدة. اضغط «{ action-next }» للانتقال إليها.
status-joined = { $name } معنا الآن.
status-reopened = أصبح مقعد { $name } شاغرًا من جديد.
status-handed-over = يلعب الحاسوب الآن بدلًا من { $name }.
status-returned = { $name } معنا من جديد.
status-undone = عادت المباراة إلى نقلة سابقة.
status-declined = جاء رد { $name } بالرفض.
status-withdrawn = سُحب طلب { $name }.
status-draw-lapsed = ألغت هذه النقلة عرضك للتعادل.
status-request-lapsed = ألغت هذه النقلة طلبك.
status-unseated = أُخرجت من هذه الطاولة.
status-slow = الخادم بطيء في الرد. نقلتك في الطريق…
status-offline = لا يوجد اتصال. تجري إعادة المحاولة…
status-offline-clocks = إن كان الخادم متوقفًا فسيُعاد هذا الوقت إلى الساعات.
status-stop-refresh = إيقاف تحديث هذه الصفحة
status-refresh = تحديث هذه الصفحة
status-still = هذه الصفحة لا تُحدَّث، فلن ترى ما يفعله الآخرون.
status-follow = تحديثها باستمرار
title-your-move = دورك · { $game }
title-invited = هيا نلعب { $game }
title-invited-by = دعوة من { $name } للعب { $game }

card-you-won = لقد فزت!
card-own-place = حصلت على المركز { $number }.
card-stand-in-won = أكمل الحاسوب المباراة بدلًا منك، فالفوز له.
card-next-begun = بدأت المباراة التالية.
card-par = نتيجة الحاسوب على هذه اللوحة: { $count }.
card-stars =
    { PLURAL($count) ->
        [zero] لا نجوم من ثلاث
        [one] نجمة واحدة من ثلاث
        [two] نجمتان من ثلاث
        [few] { $count } نجوم من ثلاث
        [many] { $count } نجمة من ثلاث
       *[other] { $count } نجمة من ثلاث
    }

ask-undo =
    { PLURAL($count) ->
        [zero] طلب من { $name } للتراجع عن { $count } نقلة.
        [one] طلب من { $name } للتراجع عن نقلة واحدة.
        [two] طلب من { $name } للتراجع عن نقلتين.
        [few] طلب من { $name } للتراجع عن { $count } نقلات.
        [many] طلب من { $name } للتراجع عن { $count } نقلة.
       *[other] طلب من { $name } للتراجع عن { $count } نقلة.
    }
ask-play-on = طلب من { $name } لمواصلة اللعب.
ask-draw = عرض تعادل من { $name }.
ask-next = اقتراح من { $name } لمباراة جديدة: { $game }
ask-waiting = في انتظار رد: { $names }

say-title = قل شيئًا
say-good-game = مباراة جميلة
say-your-turn = دورك
say-well-played = أحسنت
say-oops = أوه!
say-said = رسالة من { $name }: { $phrase }
say-too-often = يُرجى الانتظار بضع ثوانٍ قبل قول شيء آخر.

hint-move = جرّب { $move }.
hint-unranks = إن أخذت تلميحًا فلن تُحتسب هذه المباراة في قائمة أفضل النتائج.
hint-anyway = أريد تلميحًا مع ذلك
hint-win =
    { PLURAL($count) ->
        [zero] باللعب الأمثل تفوز في { $count } نقلة.
        [one] باللعب الأمثل تفوز في نقلة واحدة.
        [two] باللعب الأمثل تفوز في نقلتين.
        [few] باللعب الأمثل تفوز في { $count } نقلات.
        [many] باللعب الأمثل تفوز في { $count } نقلة.
       *[other] باللعب الأمثل تفوز في { $count } نقلة.
    }
hint-win-by =
    { PLURAL($count) ->
        [zero] باللعب الأمثل تفوز بفارق { $count } قرص.
        [one] باللعب الأمثل تفوز بفارق قرص واحد.
        [two] باللعب الأمثل تفوز بفارق قرصين.
        [few] باللعب الأمثل تفوز بفارق { $count } أقراص.
        [many] باللعب الأمثل تفوز بفارق { $count } قرصًا.
       *[other] باللعب الأمثل تفوز بفارق { $count } قرص.
    }
hint-loss-by =
    { PLURAL($count) ->
        [zero] أمام اللعب الأمثل تخسر بفارق { $count } قرص.
        [one] أمام اللعب الأمثل تخسر بفارق قرص واحد.
        [two] أمام اللعب الأمثل تخسر بفارق قرصين.
        [few] أمام اللعب الأمثل تخسر بفارق { $count } أقراص.
        [many] أمام اللعب الأمثل تخسر بفارق { $count } قرصًا.
       *[other] أمام اللعب الأمثل تخسر بفارق { $count } قرص.
    }
hint-draw = باللعب الأمثل تنتهي المباراة بالتعادل.
hint-loss =
    { PLURAL($count) ->
        [zero] أمام اللعب الأمثل تخسر في { $count } نقلة.
        [one] أمام اللعب الأمثل تخسر في نقلة واحدة.
        [two] أمام اللعب الأمثل تخسر في نقلتين.
        [few] أمام اللعب الأمثل تخسر في { $count } نقلات.
        [many] أمام اللعب الأمثل تخسر في { $count } نقلة.
       *[other] أمام اللعب الأمثل تخسر في { $count } نقلة.
    }

action-new = مباراة جديدة
action-again = اللعب مجددًا
action-next = المباراة التالية
action-undo = تراجع
action-more = المزيد
action-hint = تلميح
action-draw = عرض التعادل
action-pause = إيقاف مؤقت
action-resume = استئناف
action-review = مراجعة
action-full-size = فتح بالحجم الكامل
action-type = كتابة نقلة
action-play = العب
action-resign = استسلام
action-resign-confirm = نعم، أستسلم
action-leave = مغادرة المباراة
action-leave-confirm = ليلعب الحاسوب بدلًا مني
action-agree = موافقة
action-decline = رفض
action-withdraw = سحب طلبي
action-join = انضمام
action-return = استعادة مقعدي
action-save = حفظ
action-copy = نسخ
action-copied = تم النسخ
action-share = مشاركة
offer-join = هناك مقعد في انتظارك.
offer-join-next = هناك مقعد في انتظارك في المباراة التالية.
offer-return = الحاسوب يلعب بدلًا منك.
offer-away = مضت خمس دقائق على غياب { $name }.
offer-waiting = يمكنك انتظار { $name }، أو المتابعة دون انتظار.
offer-slow = مضت خمس دقائق في انتظار نقلة { $name }.
offer-moved = انتقلت الدعوة إلى مباراة أخرى. اضغط «{ action-join }» لتراها.
offer-reopen = إعادة فتح المقعد
offer-hand-over = إعطاء المقعد للحاسوب
level-up = انتصاراتك تتوالى. ما رأيك في مستوى «{ $level }»؟
level-down = ما رأيك في مباراة أسهل، بمستوى «{ $level }»؟
level-try = لنجرّب

panel-who = من يلعب؟
who-computer = الحاسوب
who-friend = صديق عبر رابط
who-here = على هذا الجهاز
who-level = مستوى الحاسوب
who-mixed = مزيج
who-starts = من يبدأ؟
who-starts-other = خصمي
remove-title = إخراج { $name } من الطاولة
remove-confirm = إخراج
prefer-sound = الصوت
prefer-numbers = أرقام النقلات
prefer-confirming = اللمس مرتين على الهاتف
prefer-muted = إخفاء العبارات
wish-me = أنا
wish-beginner = مبتدئ
wish-easy = سهل
wish-medium = متوسط
wish-hard = صعب
wish-friend = صديق
panel-presets = نوع المباراة
seat-number = المقعد { $number }
name-label = اسمك (اختياري)
name-title = الأسماء
setup-position = وضعية البداية (اختيارية)
setup-start = ابدأ
setup-propose = اقتراح هذه المباراة
setup-instead = لعب هذه بدلًا من { $game }، بالرابط الذي أرسلته من قبل
setup-rare = خيارات أخرى
invite-title = أرسل هذا الرابط إلى صديق
invite-link = رابط هذه الطاولة
invite-qr = رمز QR للرابط
invite-code = أو اضغط «{ home-find }» في الصفحة الرئيسية، واكتب:
invite-loopback = يعمل هذا الرابط على هذا الحاسوب فقط. لإتاحة Parlour على شبكتك المحلية، شغّله بالأمر { $command }
invite-local = يعمل هذا الرابط على هذه الشبكة فقط.
share-title = المشاركة والحفظ
share-watch = يمكن لكل من لديه هذا الرابط المشاهدة
share-watch-or-join = يمكن لكل من لديه هذا الرابط المشاهدة أو أخذ المقعد الشاغر
share-steps = استعراض المباراة نقلةً نقلة
share-record = تنزيل سجل المباراة
seat-link-title = المتابعة على جهاز آخر
seat-link-label = هذا رابط مقعدك الخاص. من يحصل عليه يستطيع اللعب باسمك، فاحتفظ به لنفسك.
embed-title = أضف هذه اللعبة إلى موقعك
embed-label = الصق هذه الشيفرة في صفحتك
delete-title = حذف هذه الطاولة
delete-warning = لا يمكن التراجع عن الحذف. إن كان أصدقاؤك يلعبون هنا فستبقى الطاولة لهم، وتتخلى أنت عن مقعدك.
delete-confirm = حذف
rules-title = طريقة اللعب

rank-ranked = تُحتسب هذه المباراة في قائمة أفضل النتائج، ما لم تطلب تلميحًا.
rank-entered = تُحتسب هذه النتيجة في قائمة أفضل النتائج.
rank-none = لا تُحتسب هذه المباراة في قائمة أفضل النتائج.
rank-not-first = لا تُحتسب في قائمة أفضل النتائج إلا مباراتك الأولى على هذه اللوحة.
rank-hinted = استُخدم تلميح، فلا تُحتسب هذه المباراة في قائمة أفضل النتائج.
rank-given = لا تُحتسب هذه المباراة في قائمة أفضل النتائج، لأن لوحتها اختيرت ولم تُوزَّع عشوائيًا.
rank-past-day = هذه لوحة يوم سابق، فلا تُحتسب في قائمة أفضل النتائج.
rank-too-late = انتهى يوم هذه اللوحة، فلا تُحتسب في قائمة أفضل النتائج.
rank-in-room = لا تُحتسب مباريات الغرف في قائمة أفضل النتائج.
rank-not-own-page = لا تُحتسب هذه المباراة في قائمة أفضل النتائج. تُحتسب فقط المحاولة الأولى التي تبدأ من صفحة هذا الموقع نفسه.
rank-struck-out = أزال مدير الموقع هذه المباراة من قائمة أفضل النتائج.
rank-first-game = الانتقال إلى مباراتك الأولى
rank-name = سجّل هذه النتيجة باسمك
challenge-target = النتيجة المطلوب تجاوزها: { $count }
challenge-won = لقد تجاوزت { $count }!
challenge-lost = كانت النتيجة المطلوب تجاوزها { $count }.
challenge-link = تحدَّ صديقًا: «تجاوز نتيجتي على هذه اللوحة»
daily-streak =
    { PLURAL($count) ->
        [zero] { $count } يوم على التوالي
        [one] أول أيامك المتتالية
        [two] يومان على التوالي
        [few] { $count } أيام على التوالي
        [many] { $count } يومًا على التوالي
       *[other] { $count } يوم على التوالي
    }
daily-next = اللوحة التالية بعد
daily-new-day = بدأ يوم جديد منذ فتح هذه الصفحة، فأُعيد تحميل اللوحة.
daily-under-way = لقد بدأت لوحة اليوم على طاولة أخرى. أكملها هناك أولًا.
daily-share = شارك نتيجتك، فهي لا تكشف الحل.
daily-result =
    { PLURAL($count) ->
        [zero] { $game }، { $day }: { $count } نقطة
        [one] { $game }، { $day }: نقطة واحدة
        [two] { $game }، { $day }: نقطتان
        [few] { $game }، { $day }: { $count } نقاط
        [many] { $game }، { $day }: { $count } نقطة
       *[other] { $game }، { $day }: { $count } نقطة
    }
scores-title = أفضل النتائج
scores-place = المركز
scores-name = الاسم
scores-score = النتيجة
scores-date = التاريخ
scores-nameless = بلا اسم
scores-empty = لا نتائج بعد. قد تكون نتيجتك هي الأولى.
scores-earlier = اليوم السابق
scores-later = اليوم التالي
scores-play = العب الآن

replay-moves = النقلات
replay-first = إلى البداية
replay-previous = النقلة السابقة
replay-next = النقلة التالية
replay-last = إلى النهاية
replay-start = وضعية البداية.
replay-position = النقلة { $number } من { $total }.
replay-branch = العب من هنا
replay-back = العودة إلى الطاولة
replay-leave-line = العودة إلى نقلات المباراة
review-working = يجري إعداد المراجعة. ستُحدَّث هذه الصفحة تلقائيًا.
review-mistakes = نقاط التحول
review-move = النقلة { $number }: { $move }
review-threw-win = أضاعت هذه النقلة الفوز على { $name }. النقلة الفائزة هي { $move }.
review-threw-draw = بعد هذه النقلة، بإمكان { $name } فرض الفوز. النقلة { $move } تحافظ على التعادل.
review-missed-win = كان بإمكان { $name } فرض الفوز هنا، بدءًا بالنقلة { $move }.
review-missed-defence = بعد هذه النقلة، بإمكان { $name } فرض الفوز. كانت النقلة { $move } أفضل: لم تظهر بعدها خسارة حتمية.
review-lost-ground = تراجعت فرصة { $name } من نحو { $from }% إلى { $to }%. كانت النقلة { $move } أفضل.
review-hastened = بعد هذه النقلة، بإمكان { $name } الفوز فورًا. النقلة { $move } تطيل الصمود.
review-lost-from-start = أمام اللعب الأمثل، كانت هذه المباراة خاسرة منذ بدايتها. لم تضِع بسبب أي نقلة.
coach-win-in =
    { PLURAL($count) ->
        [zero] يتحقق فوز { $name } في { $count } نقلة.
        [one] يتحقق فوز { $name } في نقلة واحدة.
        [two] يتحقق فوز { $name } في نقلتين.
        [few] يتحقق فوز { $name } في { $count } نقلات.
        [many] يتحقق فوز { $name } في { $count } نقلة.
       *[other] يتحقق فوز { $name } في { $count } نقلة.
    }
coach-win-by =
    { PLURAL($count) ->
        [zero] يتحقق فوز { $name } بفارق { $count } قرص.
        [one] يتحقق فوز { $name } بفارق قرص واحد.
        [two] يتحقق فوز { $name } بفارق قرصين.
        [few] يتحقق فوز { $name } بفارق { $count } أقراص.
        [many] يتحقق فوز { $name } بفارق { $count } قرصًا.
       *[other] يتحقق فوز { $name } بفارق { $count } قرص.
    }
review-missed-points = كانت النقلة { $move } ستحقق نقاطًا أكثر بكثير.
review-turning-point = تحوّل مسار المباراة عند النقلة { $number }: { $move }
review-try-again = محاولة أخرى
review-show-win = عرض الفوز الحتمي
review-queued = هناك مراجعات أخرى قبل مراجعتك.
review-chances = لمن كانت الأفضلية، بالنسبة المئوية
analysis-title = تحليل
analysis-best = أفضل النقلات
analysis-wins = بإمكان { $name } فرض الفوز.
analysis-better = الأفضلية لصالح { $name }، وفرصة الفوز نحو { $count }%.
analysis-level = الوضعية متكافئة تقريبًا.
analysis-in-play = التحليل معطّل ما دام هناك من يلعب هنا من أجهزة أخرى.
analysis-not-here = لا يمكن تحليل هذه المباراة.

import-title = استيراد سجل
import-help = الصق سجل مباراة أو اختر ملفه لمراجعتها أو مواصلة لعبها.
import-limit = الحد الأقصى { $count } كيلوبايت.
import-game = اللعبة، إن لم يذكرها السجل
import-any-game = تحديد تلقائي
import-number = رقم المباراة، إن كان في الملف أكثر من واحدة
import-text = السجل
import-file = أو ملف
import-go = فتح المباراة
record-empty = السجل فارغ. الصق سجلًا أو اختر ملفًا.
record-line = السطر { $line }: { $reason }
record-no-moves = ليس في السجل أي نقلة من لعبة { $game }.
record-no-game = لا يذكر السجل اسم اللعبة. يلزمه سطر مثل «game: tic-tac-toe».
record-unknown-format = هذا السجل بصيغة لا يمكن قراءتها هنا.
record-known-formats = يمكن قراءة السجلات المنزَّلة من هذا الموقع وقوائم النقلات، وكذلك هذه الملفات: { $endings }
record-unknown-game = لا توجد هنا لعبة باسم «{ $text }».
record-foreign-key = «{ $text }» ليس من مفاتيح سجلات هذه اللعبة.
record-repeated-key = ورد «{ $text }» مرتين.
record-not-a-field = «{ $text }» ليس بالصيغة «مفتاح: قيمة».
record-bad-ending = «{ $text }» ليست نهاية صالحة. اكتب مثلًا «resigned 2» أو «time 1» أو «agreed».
record-not-text = هذا ليس ملفًا نصيًا. قد يكون صورة أو مستندًا أو ملفًا خاصًا ببرنامج آخر.
record-one-of = هذه هي المباراة { $number } من { $count } في الملف.
record-others-below = بقية المباريات مذكورة أدناه.
record-others-by-number = لفتح غيرها، استورد الملف مجددًا واكتب رقمها.
record-others = المباريات التي في الملف
record-file-gone = لم يعد الملف موجودًا هنا. اختره مجددًا.
record-cut-at-pass = قُطع السجل عند أول تمرير للدور، لأن التمرير غير ممكن هنا. وأُهملت نتيجته.
record-guessed = لا يذكر السجل القواعد المتّبعة. وهذه هي التي تناسبه: { $rule }.
record-without-comments = أُهملت التعليقات وملاحظات الوقت.
record-without-variations = أُهملت التفريعات.
record-without-both = أُهملت التعليقات وملاحظات الوقت والتفريعات.
record-without-occasion = أُهمل اسم الحدث ومكانه وتاريخه.
record-without-name = تعذّرت قراءة أحد الأسماء فأُهمل. احفظ الملف بترميز UTF-8 للإبقاء عليه.
record-left-out = أُهملت النقلة الأخيرة في السجل، { $move }. { $reason }
record-cannot-hold = لا تدعم هذه الصيغة مباراة تبدأ من وضعية محددة.
record-as-moves = تنزيل قائمة النقلات
record-bad-format = ليس لهذه اللعبة سجل بصيغة «{ $text }».
position-character = تتكون الوضعية من نقاط وشرطات مائلة وأرقام قطع هذه اللعبة، ولا تقبل «{ $text }».
position-seat = تنتهي الوضعية بمسافة يليها رقم مقعد يمكنه اللعب.
position-rows = عدد الصفوف في الوضعية غير صحيح. العدد المطلوب: { $count }.
position-row-length = عدد الخانات في الصف { $row } من الوضعية غير صحيح. العدد المطلوب: { $count }.
position-pieces = عدد قطع المقعد { $seat } في الوضعية غير صحيح. العدد المطلوب: { $count }.
position-decided = المباراة محسومة سلفًا في هذه الوضعية.

refused-not-your-piece = هذه ليست قطعتك.
refused-no-piece = لا توجد قطعة هناك. اختر إحدى قطعك أولًا.
refused-no-such-cell = لا توجد خانة «{ $text }» على هذه اللوحة.
refused-not-a-move = «{ $text }» ليست نقلة. اكتب خانة مثل b2، أو خانتين مثل b3-a2.
refused-needs-two-cells = تتكون النقلة في هذه اللعبة من خانتين، مثل b3-a2.
refused-no-input = اختر خانة أو اكتب نقلة.
refused-stale = كانت اللوحة قد تغيّرت، فلم يُحتسب آخر ما فعلته.
refused-over = انتهت المباراة.
refused-not-over = لم تنتهِ المباراة بعد.
refused-not-your-turn = ليس هذا دورك.
refused-watching = ليس لك مقعد على هذه الطاولة.
refused-join = اضغط «{ action-join }» لتأخذ المقعد الشاغر.
refused-paused = تُخفى اللوحة أثناء الإيقاف المؤقت.
refused-no-undo = لا يمكن التراجع عن النقلات في هذه المباراة.
refused-no-pause = لا يمكن إيقاف هذه المباراة مؤقتًا.
refused-no-draw = لا يمكن الاتفاق على التعادل إلا بين شخصين.
refused-no-opponent = لم يشغل أحد المقعد الآخر بعد.
refused-no-game = اختر لعبة.
refused-answer-first = يُرجى الرد على الطلب المعلّق أولًا.
refused-moved-on = انتقل الآخرون إلى المباراة التالية.
refused-room-name = اسمك في الغرفة هو الاسم الذي انضممت به.
refused-tournament = هذا غير ممكن في مباريات البطولة.
refused-timed-out = نفد وقت هذا المقعد، لذا يبقى مع الحاسوب.
refused-too-few-seats = مقاعد تلك اللعبة لا تكفي كل الحاضرين.
refused-bad-clock = «{ $text }» ليس توقيتًا صالحًا. اكتب الدقائق من 0.05 إلى 180 والثواني المضافة من 0 إلى 180، مثل {{"5+3"}}.
refused-bad-days = «{ $text }» ليس توقيتًا صالحًا. اكتب عدد الأيام لكل نقلة، من 1 إلى 14، مثل 3d.
refused-solo-clock = تتطلب الساعة مباراة بين لاعبَين أو أكثر.
refused-nothing-to-undo = ليست لديك نقلة للتراجع عنها.
refused-no-request = لا يوجد طلب للرد عليه.
refused-hint = لا تتوفر التلميحات عند اللعب مع أشخاص على أجهزة أخرى.
refused-full = كل المقاعد مشغولة، لكن يمكنك المشاهدة.
refused-seat-taken = يشغل هذا المقعد شخص آخر.
refused-host-only = لا يستطيع تغيير ذلك إلا من فتح الطاولة.
refused-has-time = ما زال لدى هذا اللاعب وقت لنقلته.
refused-not-away = لم تمضِ خمس دقائق على غياب هذا اللاعب.
refused-solo = هذه اللعبة للاعب واحد.
refused-bad-seat = لا يمكن إعطاء مقعد لـ«{ $text }». اختر me أو friend أو beginner أو easy أو medium أو hard.
refused-long-name =
    { PLURAL($count) ->
        [zero] هذا الاسم طويل جدًا. الحد الأقصى { $count } حرف.
        [one] هذا الاسم طويل جدًا. الحد الأقصى حرف واحد.
        [two] هذا الاسم طويل جدًا. الحد الأقصى حرفان.
        [few] هذا الاسم طويل جدًا. الحد الأقصى { $count } أحرف.
        [many] هذا الاسم طويل جدًا. الحد الأقصى { $count } حرفًا.
       *[other] هذا الاسم طويل جدًا. الحد الأقصى { $count } حرف.
    }
refused-given-move = النقلة { $number }، «{ $text }»: { $reason }
refused-many-moves = عدد النقلات كبير جدًا. الحد الأقصى: { $count }.
refused-table-full = لا تتسع هذه الطاولة لمزيد من النقلات. ابدأ مباراة جديدة.
refused-hidden-seed = لا يمكن مواصلة اللعب من هنا ما دام رقم توزيع المباراة مخفيًا.
refused-move-number = لا توجد نقلة بهذا الرقم. اختر رقمًا من 0 إلى { $count }.
refused-field = «{ $text }» ليست قيمة صالحة للحقل { $field }.

error-title = تعذّر تنفيذ الطلب
error-home = الانتقال إلى الصفحة الرئيسية
error-no-page = لا توجد صفحة بهذا العنوان.
error-no-table = لا توجد طاولة أو غرفة بهذا الرمز. ربما حُذفت، أو ربما في الرمز خطأ.
error-method = لا يقبل هذا العنوان هذا النوع من الطلبات.
error-origin = جاء هذا الطلب من موقع آخر، ولذلك رُفض.
error-too-large = الحجم كبير جدًا. الحد الأقصى { $count } كيلوبايت.
error-unreadable = لم يصل الطلب كاملًا. يُرجى إعادة المحاولة.
error-not-a-form = يجب إرسال الطلب على هيئة نموذج.
error-rate = بدأت مباريات جديدة كثيرة جدًا من شبكتك. يُرجى الانتظار قليلًا ثم إعادة المحاولة.
error-rooms = أُنشئت غرف كثيرة جدًا من شبكتك. يُرجى إعادة المحاولة لاحقًا.
error-room-crowd = بلغت هذه الغرفة الحد الأقصى للأعضاء من شبكتك.
error-room-wear = كثر اليوم الانضمام إلى هذه الغرفة أو أخذ الاستراحات أو فتح المباريات فيها من شبكتك. يُرجى إعادة المحاولة لاحقًا.
error-studies = هناك تحليلات أو مراجعات كثيرة جدًا قيد الانتظار لك أو لشبكتك. يُرجى إعادة المحاولة بعد قليل.
error-guesses = محاولات خاطئة كثيرة جدًا. يُرجى الانتظار دقيقة.
error-no-room = لا توجد غرفة بهذا الرمز. ربما حُذفت، أو ربما في الرمز خطأ.
error-busy = الخادم مشغول جدًا. يُرجى إعادة المحاولة بعد قليل.
error-store = يتعذر على الخادم الوصول إلى بياناته أو حفظها الآن. مبارياتك في أمان. يُرجى إعادة المحاولة بعد قليل.
error-damaged = هذه الطاولة أو الغرفة تالفة ولا يمكن فتحها. لم تتأثر بقية طاولاتك وغرفك.
error-internal = حدث خطأ في الخادم.

enter-title = عبارة المرور
enter-needed = هذا موقع خاص. اكتب عبارة المرور التي أُعطيت لك.
enter-wrong = عبارة المرور غير صحيحة. يُرجى إعادة المحاولة.
enter-go = دخول
