tic-name = دوز
tic-blurb = رقابت X و O، از ردیف سه‌تایی تا پنج‌تایی روی صفحهٔ بزرگ.
tic-rules-move = بازی را X شروع می‌کند. به نوبت در یک خانهٔ خالی علامت بزنید. هر کس زودتر ردیفی افقی، عمودی یا مورب با طول کافی بسازد برنده است. اگر صفحه پر شود و ردیفی ساخته نشود، بازی مساوی است.
tic-rules-sizes = در بازی کلاسیک ردیف سه‌تایی لازم است. می‌توانید هر صفحه‌ای تا ۱۹×۱۹ و ردیفی تا شش‌تایی انتخاب کنید.
tic-goal = { $count } علامت خود را در یک خط ردیف کنید.
tic-variant = { $size }، ردیف { $count } تایی

tic-preset-classic = کلاسیک ۳×۳
tic-preset-four = چهارتایی در ۷×۷
tic-preset-five = پنج‌تایی در ۱۵×۱۵
tic-preset-other = اندازهٔ دیگر
tic-width = عرض
tic-height = ارتفاع
tic-line = طول ردیف برنده
tic-bad-width = عرض باید عددی صحیح از { $least } تا { $most } باشد.
tic-bad-height = ارتفاع باید عددی صحیح از { $least } تا { $most } باشد.
tic-bad-line-length = طول ردیف برنده باید عددی صحیح از { $least } تا { $most } باشد.
tic-line-too-long = ردیف { $count } تایی در صفحهٔ { $size } جا نمی‌شود. ردیف کوتاه‌تر یا صفحهٔ بزرگ‌تری انتخاب کنید.

tic-cell-x = { $cell }، X
tic-cell-o = { $cell }، O

tic-prompt-start = یک خانهٔ خالی انتخاب کنید.
tic-x-marked = علامت X در { $to } گذاشته شد.
tic-o-marked = علامت O در { $to } گذاشته شد.
tic-you-x = شما با X بازی می‌کنید.
tic-you-o = شما با O بازی می‌کنید.
tic-won = { $count } علامت در یک خط.
tic-full = صفحه پر شد.
tic-taken = این حرکت مجاز نیست: آن خانه پر است.
tic-one-cell = در این بازی هر حرکت یک خانه است، مانند b2.
