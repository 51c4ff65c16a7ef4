reversi-name = ریورسی
reversi-blurb = مهره‌های حریف را محاصره کنید تا به رنگ شما برگردند.
reversi-rules-move = سیاه شروع می‌کند. مهره را جایی بگذارید که ردیفی پیوسته از مهره‌های حریف بین آن و مهرهٔ دیگری از شما قرار بگیرد. هر ردیفی که محاصره شود به رنگ شما برمی‌گردد. نقطه‌ها نشان می‌دهند کجا می‌توانید بازی کنید.
reversi-rules-skip = اگر نتوانید مهره‌ای را محاصره کنید، نوبتتان رد می‌شود. اگر بتوانید، باید بازی کنید.
reversi-rules-win = وقتی هیچ‌کدام حرکتی نداشته باشند، هر کس مهرهٔ بیشتری دارد برنده است. مهرهٔ گوشه هیچ‌وقت برنمی‌گردد.
reversi-goal = بازی را با بیشترین مهره تمام کنید.

reversi-cell-black = { $cell }، مهرهٔ سیاه
reversi-cell-white = { $cell }، مهرهٔ سفید
reversi-cell-playable = { $cell }، قابل بازی
reversi-count = { $count } مهره.

reversi-you-black = شما با سیاه بازی می‌کنید.
reversi-you-white = شما با سفید بازی می‌کنید.
reversi-prompt-start = خانه‌ای را که نقطهٔ روشن دارد انتخاب کنید.
reversi-black-placed = سیاه در { $to } بازی کرد و { $count } مهره را برگرداند.
reversi-white-placed = سفید در { $to } بازی کرد و { $count } مهره را برگرداند.
reversi-is-skipped = { $name } حرکتی ندارد و نوبتش رد می‌شود.
reversi-was-skipped = این یک حرکت اضافه بود، چون { $name } حرکتی نداشت.
reversi-full = صفحه پر شد. سیاه { $black } و سفید { $white } مهره دارد.
reversi-stuck = هیچ‌کدام حرکتی ندارند. سیاه { $black } و سفید { $white } مهره دارد.
reversi-taken = خانهٔ { $to } پر است.
reversi-turns-nothing = گذاشتن مهره در { $to } هیچ مهره‌ای را برنمی‌گرداند.
reversi-one-cell = در این بازی هر حرکت یک خانه است، مانند f5.
reversi-not-a-cell = «{ $text }» خانه نیست. خانه‌ای از a1 تا h8 بنویسید.
reversi-no-pass = تا وقتی حرکتی دارید نمی‌توانید نوبتتان را رد کنید.
reversi-import-help = برای ریورسی، فهرست حرکت‌ها مانند f5d6c3 هم پذیرفته می‌شود.
