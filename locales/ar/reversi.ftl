reversi-name = ريفيرسي
reversi-blurb = حاصر أقراص خصمك لتقلبها إلى لونك.
reversi-rules-move = يبدأ الأسود. ضع قرصًا بحيث تحصر خطًا متصلًا من أقراص الخصم بينه وبين قرص آخر لك. كل خط تحصره ينقلب إلى لونك. وتبيّن النقاط أين يمكنك اللعب.
reversi-rules-skip = إن لم تستطع حصر أي قرص فاتك الدور. وإن استطعت فعليك أن تلعب.
reversi-rules-win = حين لا تبقى نقلة لأي من الطرفين، يفوز صاحب الأقراص الأكثر. والقرص الذي في الركن لا يُقلب أبدًا.
reversi-goal = أنهِ المباراة بأكبر عدد من الأقراص.

reversi-cell-black = { $cell }، قرص أسود
reversi-cell-white = { $cell }، قرص أبيض
reversi-cell-playable = { $cell }، يمكن اللعب فيها
reversi-count =
    { PLURAL($count) ->
        [zero] لا أقراص.
        [one] قرص واحد.
        [two] قرصان.
        [few] { $count } أقراص.
        [many] { $count } قرصًا.
       *[other] { $count } قرص.
    }

reversi-you-black = تلعب بالأسود.
reversi-you-white = تلعب بالأبيض.
reversi-prompt-start = اختر خانة عليها نقطة فاتحة.
reversi-black-placed =
    { PLURAL($count) ->
        [zero] لعب الأسود في { $to } وقلب { $count } قرص.
        [one] لعب الأسود في { $to } وقلب قرصًا واحدًا.
        [two] لعب الأسود في { $to } وقلب قرصين.
        [few] لعب الأسود في { $to } وقلب { $count } أقراص.
        [many] لعب الأسود في { $to } وقلب { $count } قرصًا.
       *[other] لعب الأسود في { $to } وقلب { $count } قرص.
    }
reversi-white-placed =
    { PLURAL($count) ->
        [zero] لعب الأبيض في { $to } وقلب { $count } قرص.
        [one] لعب الأبيض في { $to } وقلب قرصًا واحدًا.
        [two] لعب الأبيض في { $to } وقلب قرصين.
        [few] لعب الأبيض في { $to } وقلب { $count } أقراص.
        [many] لعب الأبيض في { $to } وقلب { $count } قرصًا.
       *[other] لعب الأبيض في { $to } وقلب { $count } قرص.
    }
reversi-is-skipped = لا نقلة لدى { $name }، فينتقل الدور إلى الطرف الآخر.
reversi-was-skipped = كانت تلك نقلة إضافية، إذ لم تكن لدى { $name } أي نقلة.
reversi-full = امتلأت اللوحة. للأسود { $black } وللأبيض { $white }.
reversi-stuck = لا نقلة لأي من الطرفين. للأسود { $black } وللأبيض { $white }.
reversi-taken = الخانة { $to } مشغولة.
reversi-turns-nothing = وضع قرص في { $to } لن يقلب شيئًا.
reversi-one-cell = النقلة في هذه اللعبة خانة واحدة، مثل f5.
reversi-not-a-cell = «{ $text }» ليست خانة. اكتب خانة من a1 إلى h8.
reversi-no-pass = لا يمكنك تمرير دورك ما دامت لديك نقلة.
reversi-import-help = في ريفيرسي تصلح أيضًا قائمة نقلات مثل f5d6c3.
