chess-name = الشطرنج
chess-blurb = حاصر ملك خصمك، وتعلّم من التلميحات ومراجعة المباراة.
chess-goal = اهزم ملك الخصم بكش مات.
chess-rules-win = يبدأ الأبيض. تأسر القطعة قطعة أخرى بالانتقال إلى خانتها. إذا هوجم الملك فهو في وضع كش، ويجب إنقاذه فورًا. وإن تعذّر إنقاذه فهذا كش مات.
chess-rules-castling = للتبييت، حرّك الملك خانتين نحو إحدى القلعتين، أو إلى خانة تلك القلعة. يُشترط ألا يكون أي منهما قد تحرك من قبل، وأن تكون الخانات بينهما فارغة، وألا يكون الملك في وضع كش أو يمر بخانة مهددة.
chess-rules-pawns = البيدق الذي يبلغ الصف الأخير يُرقّى إلى وزير أو قلعة أو فيل أو حصان. والبيدق الذي تقدم لتوّه خانتين يمكن أن يأسره بيدق آخر كأنه تقدم خانة واحدة، ويُسمى هذا الأخذ بالتجاوز.
chess-rules-draws = تنتهي المباراة بالتعادل إذا لم تبقَ لصاحب الدور نقلة وملكه ليس في وضع كش، أو إذا لم تكفِ القطع الباقية للمات. ويمكنك المطالبة بالتعادل إذا ظهرت الوضعية للمرة الثالثة، أو بعد 50 نقلة لكل طرف دون أسر أو تحريك بيدق.

chess-how-king = يتحرك الملك خانة واحدة في أي اتجاه.
chess-how-queen = يتحرك الوزير أي مسافة، أفقيًا أو عموديًا أو قطريًا.
chess-how-rook = تتحرك القلعة أي مسافة، أفقيًا أو عموديًا.
chess-how-bishop = يتحرك الفيل أي مسافة قطريًا.
chess-how-knight = يتحرك الحصان خانتين في خط مستقيم ثم خانة إلى الجانب، ويمكنه القفز.
chess-how-pawn = يتقدم البيدق خانة واحدة، أو خانتين في نقلته الأولى. ويأسر قطريًا إلى الأمام على بُعد خانة واحدة.

chess-cell-white-pawn = { $cell }، بيدق أبيض
chess-cell-white-knight = { $cell }، حصان أبيض
chess-cell-white-bishop = { $cell }، فيل أبيض
chess-cell-white-rook = { $cell }، قلعة بيضاء
chess-cell-white-queen = { $cell }، وزير أبيض
chess-cell-white-king = { $cell }، ملك أبيض
chess-cell-black-pawn = { $cell }، بيدق أسود
chess-cell-black-knight = { $cell }، حصان أسود
chess-cell-black-bishop = { $cell }، فيل أسود
chess-cell-black-rook = { $cell }، قلعة سوداء
chess-cell-black-queen = { $cell }، وزير أسود
chess-cell-black-king = { $cell }، ملك أسود
chess-ahead =
    { PLURAL($count) ->
        [zero] تفوّق في القطع بفارق { $count } نقطة.
        [one] تفوّق في القطع بفارق نقطة واحدة.
        [two] تفوّق في القطع بفارق نقطتين.
        [few] تفوّق في القطع بفارق { $count } نقاط.
        [many] تفوّق في القطع بفارق { $count } نقطة.
       *[other] تفوّق في القطع بفارق { $count } نقطة.
    }

chess-white-pawn = بيدق أبيض
chess-white-knight = حصان أبيض
chess-white-bishop = فيل أبيض
chess-white-rook = قلعة بيضاء
chess-white-queen = وزير أبيض
chess-white-king = ملك أبيض
chess-black-pawn = بيدق أسود
chess-black-knight = حصان أسود
chess-black-bishop = فيل أسود
chess-black-rook = قلعة سوداء
chess-black-queen = وزير أسود
chess-black-king = ملك أسود
chess-moved = { $piece } من { $from } إلى { $to }.
chess-took = { $piece } من { $from } إلى { $to }، مع أسر { $victim }.
chess-took-en-passant = { $piece } من { $from } إلى { $to }، مع أخذ { $victim } بالتجاوز.
chess-castled-short = { $piece }: تبييت قصير.
chess-castled-long = { $piece }: تبييت طويل.
chess-promoted = { $move } رُقّي البيدق إلى { $piece }.

chess-you-white = تلعب بالأبيض.
chess-you-black = تلعب بالأسود.
chess-prompt-start = اختر إحدى قطعك.
chess-prompt-target = إلى أين؟
chess-prompt-in-check = ملكك في وضع كش. إلى أين؟
chess-prompt-promotion = الترقية إلى:
chess-queen = وزير
chess-rook = قلعة
chess-bishop = فيل
chess-knight = حصان
chess-check = كش!
chess-mate = كش مات.
chess-stalemate = خنق الملك (بات): لا نقلة لصاحب الدور، وملكه ليس في وضع كش.
chess-dead = القطع الباقية لا تكفي للمات.

chess-own-piece = في تلك الخانة إحدى قطعك.
chess-blocked = هناك قطعة في الطريق. الحصان وحده يقفز.
chess-into-check = سيكون ملكك في وضع كش هناك.
chess-still-check = ملكك في وضع كش. حرّكه، أو اعترض الهجوم بقطعة، أو خذ القطعة المهاجمة.
chess-pinned = هذه النقلة تترك ملكك في وضع كش.
chess-stuck = لا توجد خانة تذهب إليها هذه القطعة.
chess-stuck-pinned = لا يمكن تحريك هذه القطعة: سيصبح ملكك في وضع كش.
chess-king-stuck = لا توجد خانة آمنة يذهب إليها ملكك.
chess-cannot-help = ملكك في وضع كش، وهذه القطعة لا تستطيع إنقاذه.
chess-take-en-passant = لأخذ هذا البيدق بالتجاوز، انتقل إلى { $to }.
chess-castling-moved = لا يمكنك التبييت: سبق تحريك الملك أو تلك القلعة.
chess-castling-blocked = لا يمكنك التبييت: هناك قطعة بين الملك والقلعة.
chess-castling-in-check = لا يمكنك التبييت وملكك في وضع كش.
chess-castling-through-check = لا يمكنك التبييت: سيمر الملك بخانة مهددة أو يقف عليها.
chess-name-promotion = حدّد القطعة التي يُرقّى إليها البيدق: Q أو R أو B أو N، مثل e8=Q.
chess-no-promotion = لا يُرقّى إلا البيدق الذي يبلغ الصف الأخير.
chess-two-squares = تتكون النقلة من خانتين، مثل e2-e4.
chess-not-a-move = «{ $text }» ليست نقلة. اكتبها مثل Nf3 أو g1-f3. الحروف هي K للملك، و Q للوزير، و R للقلعة، و B للفيل، و N للحصان.
chess-no-such-move = ليست لديك قطعة من هذا النوع يمكنها الذهاب إلى { $to }.
chess-ambiguous = «{ $text }» تنطبق على أكثر من قطعة. اذكر خانة القطعة أيضًا، مثل g1-f3.

chess-fen-rows = تُكتب وضعية الشطرنج بصيغة FEN، في ثمانية صفوف تفصل بينها شرطات مائلة.
chess-fen-piece = «{ $text }» ليست قطعة في صيغة FEN. الحروف هي K و Q و R و B و N و P، وتُكتب صغيرة للأسود.
chess-fen-field = لا يصح ورود «{ $text }» في هذا الموضع من صيغة FEN.
chess-fen-kings = يجب أن يكون لكل طرف ملك واحد فقط.
chess-fen-too-many = الحد الأقصى لكل طرف 16 قطعة، منها 8 بيادق على الأكثر.
chess-fen-pawn = لا يمكن أن يقف بيدق في الصف الأول أو الأخير.
chess-fen-check = الطرف الذي ليس عليه الدور في وضع كش.
chess-fen-impossible-check = لا توجد نقلة تؤدي إلى هذا الكش. لا يتجاور الملكان، ولا تهاجم الملك أكثر من قطعتين.
chess-import-help = في الشطرنج تصلح أيضًا صيغة PGN.
chess-as-pgn = تنزيل بصيغة PGN
