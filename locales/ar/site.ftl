# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = العربية
site-tagline = ألعاب لوحية كلاسيكية
site-description = العب وحدك أو ضد الحاسوب أو مع أصدقائك عبر رابط. بلا حساب ولا إعلانات ولا تطبيق.
site-games = الألعاب
site-skip = انتقل إلى المحتوى
language-label = اللغة
language-automatic = حسب المتصفح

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
home-in-play = جارية
home-finished = منتهية
home-moves =
    { PLURAL($count) ->
        [zero] { $count } نقلة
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
home-find-go = فتح
forget-confirm = حذف كل شيء

player-default = اللاعب { $number }
player-computer = الحاسوب
player-computer-numbered = الحاسوب { $number }
role-you = أنت
role-open = مقعد شاغر
role-stand-in = الحاسوب بديلًا
role-reopened = أُعيد فتح المقعد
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
cell-empty = { $cell }، فارغة
cell-selected = { $cell }، خانة محددة
cell-reachable = { $cell }، وجهة ممكنة
cell-hinted = { $cell }، خانة مقترحة
clock-left = الوقت المتبقي

status-your-move = { $name }: حان دورك.
status-their-move = في انتظار نقلة { $name }.
status-thinking = نقلة { $name } قيد التفكير…
status-open-seat = في انتظار انضمام صديق.
status-watching = أنت في وضع المشاهدة.
status-selected = الخانة { $cell } محددة.
status-wins = الفوز من نصيب { $name }!
status-draw = انتهت المباراة بالتعادل.
status-resigned = استسلام من جانب { $name }.
status-out-of-time = انتهى الوقت.
status-final-score = النتيجة النهائية: { $count }
status-play-on = يمكن للآخرين مواصلة اللعب على بقية المراكز.
status-paused = المباراة متوقفة مؤقتًا.
status-next-early = بدأت مباراة جديدة. اضغط «{ action-next }» للانتقال إليها.
status-joined = { $name } معنا الآن.
status-reopened = أصبح مقعد { $name } شاغرًا من جديد.
status-handed-over = يلعب الحاسوب الآن بدلًا من { $name }.
status-returned = { $name } معنا من جديد.
status-stop-refresh = إيقاف تحديث هذه الصفحة
status-refresh = تحديث هذه الصفحة
title-your-move = دورك · { $game }
title-invited = هيا نلعب { $game }
title-invited-by = دعوة من { $name } للعب { $game }

hint-move = جرّب { $move }.
hint-win =
    { PLURAL($count) ->
        [zero] باللعب الأمثل تفوز في { $count } نقلة.
        [one] باللعب الأمثل تفوز في نقلة واحدة.
        [two] باللعب الأمثل تفوز في نقلتين.
        [few] باللعب الأمثل تفوز في { $count } نقلات.
        [many] باللعب الأمثل تفوز في { $count } نقلة.
       *[other] باللعب الأمثل تفوز في { $count } نقلة.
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
action-hint = تلميح
action-pause = إيقاف مؤقت
action-resume = استئناف
action-review = تحليل
action-full-size = فتح بالحجم الكامل
action-type = كتابة نقلة
action-play = العب
action-resign = استسلام
action-resign-confirm = نعم، أستسلم
action-leave = مغادرة المباراة
action-leave-confirm = ليلعب الحاسوب بدلًا مني
action-decline = رفض
action-withdraw = سحب طلبي
action-join = انضمام
action-return = استعادة مقعدي
action-save = حفظ
action-copy = نسخ
action-copied = تم النسخ
action-share = مشاركة
offer-join = هناك مقعد في انتظارك.
offer-return = الحاسوب يلعب بدلًا منك.
offer-away = مضت خمس دقائق على غياب { $name }.
offer-reopen = إعادة فتح المقعد
offer-hand-over = إعطاء المقعد للحاسوب

panel-label = اللاعبون والإعدادات
panel-who = من يلعب
wish-me = أنا
wish-easy = سهل
wish-medium = متوسط
wish-hard = صعب
wish-friend = صديق
panel-presets = نوع المباراة
seat-number = المقعد { $number }
name-label = اسمك (اختياري)
name-title = الأسماء
setup-title = إعداد مباراة
setup-position = وضعية البداية (اختيارية)
setup-start = ابدأ
invite-title = أرسل هذا الرابط إلى صديق
invite-link = رابط هذه الطاولة
invite-qr = رمز QR للرابط
invite-loopback = يعمل هذا الرابط على هذا الحاسوب فقط. لإتاحة Parlour على شبكتك المحلية، شغّله بالأمر { $command }
invite-local = يعمل هذا الرابط على هذه الشبكة فقط.
share-title = المشاركة والحفظ
share-watch = يمكن لكل من لديه هذا الرابط المشاهدة
share-steps = استعراض النقلات واحدة واحدة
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
rank-first-game = الانتقال إلى مباراتك الأولى
rank-name = سجّل هذه النتيجة باسمك
beat-target = النتيجة المطلوب تجاوزها: { $count }
beat-won = لقد تجاوزت { $count }!
beat-lost = كانت النتيجة المطلوب تجاوزها { $count }.
beat-link = تحدَّ صديقًا: «تجاوز نتيجتي على هذه اللوحة»
scores-title = أفضل النتائج
scores-place = المركز
scores-name = الاسم
scores-score = النتيجة
scores-date = التاريخ
scores-nameless = بلا اسم
scores-empty = لا نتائج بعد. قد تكون نتيجتك الأولى هنا.
scores-own-best = أفضل نتيجة لك: { $count }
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
review-working = يجري إعداد التحليل. ستُحدَّث هذه الصفحة تلقائيًا.
review-mistakes = نقاط التحول
review-clean = لم يجد التحليل أي نقلة فوّتت فوزًا حتميًا أو دفاعًا.
review-move = النقلة { $number }: { $move }

import-title = استيراد سجل
import-text = السجل
import-file = أو ملف
import-go = فتح المباراة
record-empty = السجل فارغ. الصق سجلًا أو اختر ملفًا.
record-line = السطر { $line }: { $reason }
record-no-game = لا يذكر السجل اسم اللعبة. يلزمه سطر مثل «game: tic-tac-toe».
record-unknown-game = لا توجد هنا لعبة باسم «{ $text }».
record-foreign-key = «{ $text }» ليس من مفاتيح سجلات هذه اللعبة.
record-repeated-key = ورد «{ $text }» مرتين.
record-not-a-field = «{ $text }» ليس بالصيغة «مفتاح: قيمة».
position-character = تتكون الوضعية من نقاط وشرطات مائلة وأرقام قطع هذه اللعبة، ولا تقبل «{ $text }».
position-seat = تنتهي الوضعية بمسافة يليها رقم مقعد يمكنه اللعب.
position-rows = عدد الصفوف في الوضعية غير صحيح. العدد المطلوب: { $count }.
position-row-length = عدد الخانات في الصف { $row } من الوضعية غير صحيح. العدد المطلوب: { $count }.
position-pieces = عدد قطع المقعد { $seat } في الوضعية غير صحيح. العدد المطلوب: { $count }.
position-decided = المباراة محسومة سلفًا في هذه الوضعية.

refused-not-your-piece = هذه ليست قطعتك.
refused-no-such-cell = لا توجد خانة «{ $text }» على هذه اللوحة.
refused-not-a-move = «{ $text }» ليست نقلة. اكتب خانة مثل b2، أو خانتين مثل b3-a2.
refused-needs-two-cells = تتكون النقلة في هذه اللعبة من خانتين، مثل b3-a2.
refused-over = انتهت المباراة.
refused-not-over = لم تنتهِ المباراة بعد.
refused-not-your-turn = ليس هذا دورك.
refused-watching = ليس لك مقعد على هذه الطاولة.
refused-join = اضغط «{ action-join }» لتأخذ المقعد الشاغر.
refused-paused = تُخفى اللوحة أثناء الإيقاف المؤقت.
refused-no-undo = لا يمكن التراجع عن النقلات في هذه المباراة.
refused-nothing-to-undo = ليست لديك نقلة للتراجع عنها.
refused-hint = لا تتوفر التلميحات عند اللعب مع أشخاص على أجهزة أخرى.
refused-full = كل المقاعد مشغولة، لكن يمكنك المشاهدة.
refused-seat-taken = يشغل هذا المقعد شخص آخر.
refused-host-only = لا يستطيع تغيير ذلك إلا من فتح الطاولة.
refused-not-away = لم تمضِ خمس دقائق على غياب هذا اللاعب.
refused-solo = هذه اللعبة للاعب واحد.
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

error-title = لم ينجح ذلك
error-home = الانتقال إلى الصفحة الرئيسية
error-no-page = لا توجد صفحة بهذا العنوان.
error-method = لا يقبل هذا العنوان هذا النوع من الطلبات.
error-origin = جاء هذا الطلب من موقع آخر، ولذلك رُفض.
error-too-large = الحجم كبير جدًا. الحد الأقصى بالكيلوبايت: { $count }.
error-unreadable = لم يصل الطلب كاملًا. يُرجى إعادة المحاولة.
error-not-a-form = يجب إرسال الطلب على هيئة نموذج.
error-rate = بدأت مباريات جديدة كثيرة جدًا من شبكتك. يُرجى الانتظار قليلًا ثم إعادة المحاولة.
error-busy = الخادم مشغول جدًا. يُرجى إعادة المحاولة بعد قليل.
error-store = يتعذر على الخادم الوصول إلى بياناته أو حفظها الآن. مبارياتك في أمان. يُرجى إعادة المحاولة بعد قليل.
error-internal = حدث خطأ في الخادم.
