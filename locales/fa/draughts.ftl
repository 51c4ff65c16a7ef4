draughts-name = چکرز
draughts-blurb = بپرید و مهره بزنید: چکرز انگلیسی، بین‌المللی، برزیلی یا روسی.
draughts-goal = همهٔ مهره‌های حریف را بزنید یا راهشان را ببندید.
draughts-rules-win = بازی روی خانه‌های تیره انجام می‌شود. مهره‌ای که حرکتش در ردیف آخر تمام شود، تاج می‌گیرد و شاه می‌شود. هر کس حرکتی نداشته باشد می‌بازد.
draughts-rules-english = سیاه شروع می‌کند. مهره‌های ساده فقط رو به جلو می‌زنند. اگر چند راه برای زدن دارید، انتخاب با شماست.
draughts-rules-most = سفید شروع می‌کند. مهره‌های ساده رو به عقب هم می‌زنند. اگر چند راه برای زدن دارید، باید بیشترین مهره را بزنید. مهره‌ای که فقط از ردیف آخر بگذرد شاه نمی‌شود.
draughts-rules-russian = سفید شروع می‌کند. مهره‌های ساده رو به عقب هم می‌زنند. اگر چند راه برای زدن دارید، انتخاب با شماست. مهره‌ای که هنگام زدن به ردیف آخر برسد، همان‌جا شاه می‌شود و ادامه می‌دهد.
draughts-rules-draws = وقتی یک وضعیت برای بار سوم پیش بیاید، یا مدت زیادی فقط شاه‌ها حرکت کنند و مهره‌ای زده نشود، می‌توانید ادعای تساوی کنید.

draughts-how-man = مهرهٔ ساده یک خانه مورب به جلو می‌رود.
draughts-how-capture = برای زدن یک مهره از روی آن بپرید. اگر بتوانید باید بزنید، و تا جایی که می‌شود باید ادامه دهید.
draughts-how-king = شاه یک خانه مورب به جلو یا عقب می‌رود.
draughts-how-flying-king = شاه در مسیر مورب تا هر فاصله‌ای به جلو یا عقب می‌رود و مهره می‌زند.

draughts-rule = قانون
draughts-english = انگلیسی
draughts-international = بین‌المللی
draughts-brazilian = برزیلی
draughts-russian = روسی
draughts-english-note = روی صفحهٔ ۸×۸. مهره‌های ساده فقط رو به جلو می‌زنند و شاه یک خانه حرکت می‌کند.
draughts-international-note = روی صفحهٔ ۱۰×۱۰. مهره‌های ساده رو به عقب هم می‌زنند، شاه تا هر فاصله‌ای می‌رود و باید بیشترین مهره را بزنید.
draughts-brazilian-note = روی صفحهٔ ۸×۸. مهره‌های ساده رو به عقب هم می‌زنند، شاه تا هر فاصله‌ای می‌رود و باید بیشترین مهره را بزنید.
draughts-russian-note = روی صفحهٔ ۸×۸. مهره‌های ساده رو به عقب هم می‌زنند، شاه تا هر فاصله‌ای می‌رود و انتخاب راه زدن با شماست.
draughts-bad-rule = «{ $text }» قانون معتبری نیست. قانون‌ها: english و international و brazilian و russian.

draughts-cell-white = { $cell }، مهرهٔ سفید
draughts-cell-white-king = { $cell }، شاه سفید
draughts-cell-black = { $cell }، مهرهٔ سیاه
draughts-cell-black-king = { $cell }، شاه سیاه
draughts-count = { $count } مهره.

draughts-you-white = شما با سفید بازی می‌کنید.
draughts-you-black = شما با سیاه بازی می‌کنید.
draughts-prompt-start = یکی از مهره‌هایتان را انتخاب کنید.
draughts-prompt-target = به کجا؟
draughts-prompt-go-on = خانهٔ فرود بعدی را انتخاب کنید.
draughts-prompt-capture = باید از { $cells } مهره بزنید.
draughts-white-moved = سفید از { $from } به { $to } رفت.
draughts-black-moved = سیاه از { $from } به { $to } رفت.
draughts-white-took = سفید از { $from } به { $to } پرید و { $count } مهره زد.
draughts-black-took = سیاه از { $from } به { $to } پرید و { $count } مهره زد.
draughts-crowned = مهره شاه شد.
draughts-all-taken = آخرین مهره زده شد.
draughts-blocked = هیچ مهره‌ای نمی‌تواند حرکت کند.

draughts-must-capture = وقتی می‌توانید مهره بزنید باید بزنید، و الان از { $cells } می‌توانید.
draughts-take-most =
    { $size ->
        [two] باید بیشترین مهره را بزنید: دو مهره.
        [three] باید بیشترین مهره را بزنید: سه مهره.
        [four] باید بیشترین مهره را بزنید: چهار مهره.
        [five] باید بیشترین مهره را بزنید: پنج مهره.
       *[other] باید بیشترین مهره را بزنید: { $count } مهره.
    }
draughts-go-on = زدن را باید تا جایی که می‌شود ادامه داد.
draughts-land-to-go-on = اگر خانه‌ای هست که شاه بتواند از آن باز هم مهره بزند، باید همان‌جا فرود بیاید.
draughts-ambiguous = بیش از یک راه زدن به آنجا می‌رسد. همهٔ خانه‌های فرود مهره را مشخص کنید.
draughts-stuck = این مهره نمی‌تواند حرکت کند.
draughts-taken = آن خانه پر است.
draughts-two-squares = هر حرکت دو خانه یا بیشتر است، مانند c3-d4.
draughts-not-a-move = «{ $text }» حرکت نیست. خانه‌هایش را بنویسید، مانند c3-d4 یا c3xe5 یا {{"11-15"}}.

draughts-position-light = مهرهٔ { $to } روی خانهٔ روشن است.
draughts-position-uncrowned = مهرهٔ سادهٔ { $to } در ردیف آخر خود است، پس باید شاه باشد.
draughts-bad-fen = «{ $text }» نمی‌تواند در وضعیت بیاید. آن را مانند W:W21,22,K23:B1,2 بنویسید.
draughts-import-help = برای چکرز، PDN هم پذیرفته می‌شود.
draughts-as-pdn = دانلود با قالب PDN
draughts-white-man = مهرهٔ سفید
draughts-black-man = مهرهٔ سیاه
draughts-white-king = شاه سفید
draughts-black-king = شاه سیاه
