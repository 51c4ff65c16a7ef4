tic-name = إكس أو
tic-blurb = مواجهة بين X و O، من ثلاث علامات في خط إلى خمس على لوحة كبيرة.
tic-rules-move = يبدأ X. يتناوب اللاعبان على وضع علامة في خانة فارغة. يفوز أول من يكوّن خطًا بالطول المطلوب أفقيًا أو عموديًا أو قطريًا. وإذا امتلأت اللوحة دون خط انتهت المباراة بالتعادل.
tic-rules-sizes = تتطلب اللعبة الكلاسيكية ثلاث علامات في خط. ويمكنك اختيار أي لوحة حتى 19×19، وخط يصل طوله إلى ست علامات.
tic-goal = ضع { $count } من علاماتك في خط واحد.
tic-variant = { $size }، خط من { $count }

tic-preset-classic = كلاسيكية 3×3
tic-preset-four = أربع على 7×7
tic-preset-five = خمس على 15×15
tic-preset-other = حجم آخر
tic-width = العرض
tic-height = الارتفاع
tic-line = طول خط الفوز
tic-bad-width = يجب أن يكون العرض عددًا صحيحًا من { $least } إلى { $most }.
tic-bad-height = يجب أن يكون الارتفاع عددًا صحيحًا من { $least } إلى { $most }.
tic-bad-line-length = يجب أن يكون طول خط الفوز عددًا صحيحًا من { $least } إلى { $most }.
tic-line-too-long = لا تتسع لوحة { $size } لخط طوله { $count }. اختر خطًا أقصر أو لوحة أكبر.

tic-cell-x = { $cell }، X
tic-cell-o = { $cell }، O

tic-prompt-start = اختر خانة فارغة.
tic-x-marked = وُضعت علامة X في { $to }.
tic-o-marked = وُضعت علامة O في { $to }.
tic-you-x = علامتك X.
tic-you-o = علامتك O.
tic-won = اكتمل خط من { $count } علامات.
tic-full = امتلأت اللوحة.
tic-taken = هذه النقلة غير مسموح بها: الخانة مشغولة.
tic-one-cell = النقلة في هذه اللعبة خانة واحدة، مثل b2.
