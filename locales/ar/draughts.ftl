draughts-name = الداما
draughts-blurb = اقفز وخذ قطع خصمك: داما إنجليزية أو دولية أو برازيلية أو روسية.
draughts-goal = خذ كل قطع الخصم أو امنعها من الحركة.
draughts-rules-win = يجري اللعب على الخانات الداكنة. الحجر الذي ينهي نقلته في الصف الأخير يُتوَّج ويصبح ملكًا. ويخسر من لا تبقى له نقلة.
draughts-rules-english = يبدأ الأسود. تأسر الأحجار إلى الأمام فقط. وإذا تعددت طرق الأسر فلك أن تختار.
draughts-rules-most = يبدأ الأبيض. تأسر الأحجار إلى الخلف أيضًا. وإذا تعددت طرق الأسر فعليك أسر أكبر عدد من القطع. ولا يُتوَّج الحجر الذي يمر بالصف الأخير دون أن يقف فيه.
draughts-rules-russian = يبدأ الأبيض. تأسر الأحجار إلى الخلف أيضًا. وإذا تعددت طرق الأسر فلك أن تختار. والحجر الذي يبلغ الصف الأخير أثناء الأسر يواصل نقلته ملكًا.
draughts-rules-draws = يمكنك المطالبة بالتعادل إذا ظهرت الوضعية للمرة الثالثة، أو إذا طال اللعب بالملوك وحدها دون أسر.

draughts-how-man = يتحرك الحجر خانة واحدة قطريًا إلى الأمام.
draughts-how-capture = لتأسر قطعة، اقفز فوقها. الأسر إجباري متى أمكن، وعليك مواصلته ما دام ممكنًا.
draughts-how-king = يتحرك الملك خانة واحدة قطريًا، إلى الأمام أو الخلف.
draughts-how-flying-king = يتحرك الملك ويأسر على أي مسافة قطريًا، إلى الأمام أو الخلف.

draughts-rule = القواعد
draughts-english = الإنجليزية
draughts-international = الدولية
draughts-brazilian = البرازيلية
draughts-russian = الروسية
draughts-english-note = تشيكرز، على لوحة 8×8. تأسر الأحجار إلى الأمام فقط، ويتحرك الملك خانة واحدة.
draughts-international-note = على لوحة 10×10. تأسر الأحجار إلى الخلف أيضًا، والملك طائر، وعليك أسر أكبر عدد.
draughts-brazilian-note = على لوحة 8×8. تأسر الأحجار إلى الخلف أيضًا، والملك طائر، وعليك أسر أكبر عدد.
draughts-russian-note = على لوحة 8×8. تأسر الأحجار إلى الخلف أيضًا، والملك طائر، ولك أن تختار طريق الأسر.
draughts-bad-rule = لا توجد قواعد باسم «{ $text }». الخيارات هي english و international و brazilian و russian.

draughts-cell-white = { $cell }، حجر أبيض
draughts-cell-white-king = { $cell }، ملك أبيض
draughts-cell-black = { $cell }، حجر أسود
draughts-cell-black-king = { $cell }، ملك أسود
draughts-count =
    { PLURAL($count) ->
        [zero] لا قطع.
        [one] قطعة واحدة.
        [two] قطعتان.
        [few] { $count } قطع.
        [many] { $count } قطعة.
       *[other] { $count } قطعة.
    }

draughts-you-white = تلعب بالأبيض.
draughts-you-black = تلعب بالأسود.
draughts-prompt-start = اختر إحدى قطعك.
draughts-prompt-target = إلى أين؟
draughts-prompt-go-on = اختر الخانة التالية التي تهبط فيها القطعة.
draughts-prompt-capture = عليك الأسر من { $cells }.
draughts-white-moved = نقل الأبيض قطعة من { $from } إلى { $to }.
draughts-black-moved = نقل الأسود قطعة من { $from } إلى { $to }.
draughts-white-took =
    { PLURAL($count) ->
        [zero] قفز الأبيض من { $from } إلى { $to } وأسر { $count } قطعة.
        [one] قفز الأبيض من { $from } إلى { $to } وأسر قطعة واحدة.
        [two] قفز الأبيض من { $from } إلى { $to } وأسر قطعتين.
        [few] قفز الأبيض من { $from } إلى { $to } وأسر { $count } قطع.
        [many] قفز الأبيض من { $from } إلى { $to } وأسر { $count } قطعة.
       *[other] قفز الأبيض من { $from } إلى { $to } وأسر { $count } قطعة.
    }
draughts-black-took =
    { PLURAL($count) ->
        [zero] قفز الأسود من { $from } إلى { $to } وأسر { $count } قطعة.
        [one] قفز الأسود من { $from } إلى { $to } وأسر قطعة واحدة.
        [two] قفز الأسود من { $from } إلى { $to } وأسر قطعتين.
        [few] قفز الأسود من { $from } إلى { $to } وأسر { $count } قطع.
        [many] قفز الأسود من { $from } إلى { $to } وأسر { $count } قطعة.
       *[other] قفز الأسود من { $from } إلى { $to } وأسر { $count } قطعة.
    }
draughts-crowned = أصبح الحجر ملكًا.
draughts-all-taken = أُسرت القطعة الأخيرة.
draughts-blocked = لا تستطيع أي قطعة أن تتحرك.

draughts-must-capture = الأسر إجباري متى أمكن، وهو ممكن من { $cells }.
draughts-take-most =
    { $size ->
        [two] عليك أسر أكبر عدد من القطع: اثنتين.
        [three] عليك أسر أكبر عدد من القطع: ثلاث.
        [four] عليك أسر أكبر عدد من القطع: أربع.
        [five] عليك أسر أكبر عدد من القطع: خمس.
       *[other] عليك أسر أكبر عدد من القطع: { $count }.
    }
draughts-go-on = يجب مواصلة الأسر ما دام ممكنًا.
draughts-land-to-go-on = يجب أن يهبط الملك في خانة يمكنه الأسر منها مجددًا، إن وُجدت.
draughts-ambiguous = ينتهي هناك أكثر من طريق للأسر. حدّد كل خانة تهبط فيها القطعة.
draughts-stuck = لا تستطيع هذه القطعة أن تتحرك.
draughts-taken = هذه الخانة مشغولة.
draughts-two-squares = تتكون النقلة من خانتين أو أكثر، مثل c3-d4.
draughts-not-a-move = «{ $text }» ليست نقلة. اكتب خاناتها، مثل c3-d4 أو c3xe5 أو {{"11-15"}}.

draughts-position-light = القطعة التي في { $to } تقف على خانة فاتحة.
draughts-position-uncrowned = الحجر الذي في { $to } يقف في صفه الأخير، فيجب أن يكون ملكًا.
draughts-bad-fen = لا يصح ورود «{ $text }» في وضعية. اكتبها مثل W:W21,22,K23:B1,2.
draughts-import-help = في الداما تصلح أيضًا صيغة PDN.
draughts-as-pdn = تنزيل بصيغة PDN
draughts-white-man = حجر أبيض
draughts-black-man = حجر أسود
draughts-white-king = ملك أبيض
draughts-black-king = ملك أسود
