checkers-name = الداما الصينية
checkers-blurb = اقفز بكراتك إلى الطرف الآخر من النجمة. من لاعبَين إلى ستة لاعبين.
checkers-rules-goal = أوصل كراتك العشر إلى هدفك: الركن المقابل المظلل بلونك.
checkers-rules-move = النقلة خطوة واحدة إلى حفرة فارغة، أو سلسلة من القفزات. في كل قفزة تعبر فوق كرة مجاورة واحدة من أي لون إلى الحفرة الفارغة خلفها مباشرة. لا تُؤسر أي كرة.
checkers-rules-any-move = النقلة خطوة واحدة إلى حفرة فارغة، أو سلسلة من القفزات. لا تُؤسر أي كرة.
checkers-rules-home = تبلغ الهدف حين يمتلئ ذلك الركن وتكون خمس من كراته على الأقل لك. يفوز أول من يبلغ هدفه، ويواصل الآخرون اللعب على بقية المراكز.
checkers-rules-long = في القفزات الطويلة، يمكن للكرة أن تعبر فوق كرة واحدة على أي بُعد في خط مستقيم، وتهبط خلفها على البعد نفسه. ويجب أن تكون الحفر التي في الطريق فارغة.
checkers-goal = أوصل كل كراتك إلى الركن المقابل.

checkers-players = عدد اللاعبين
checkers-for-2 = لاعبان
checkers-for-3 = 3 لاعبين
checkers-for-4 = 4 لاعبين
checkers-for-5 = 5 لاعبين
checkers-for-6 = 6 لاعبين
checkers-hops = القفزات
checkers-short-hops = قفزات قصيرة
checkers-long-hops = قفزات طويلة
checkers-bad-hops = «{ $text }» ليس من أنواع القفز. اختر short أو long.
checkers-variant =
    { PLURAL($count) ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
checkers-variant-long =
    { PLURAL($count) ->
        [zero] { $count } لاعب، قفزات طويلة
        [one] لاعب واحد، قفزات طويلة
        [two] لاعبان، قفزات طويلة
        [few] { $count } لاعبين، قفزات طويلة
        [many] { $count } لاعبًا، قفزات طويلة
       *[other] { $count } لاعب، قفزات طويلة
    }
checkers-bad-players = يجب أن يكون عدد اللاعبين من { $least } إلى { $most }.
checkers-chart = الخطوات المتبقية إلى الهدف على مدار المباراة

checkers-cell-1 = { $cell }، كرة زرقاء
checkers-cell-2 = { $cell }، كرة حمراء
checkers-cell-3 = { $cell }، كرة خضراء
checkers-cell-4 = { $cell }، كرة صفراء
checkers-cell-5 = { $cell }، كرة بنفسجية
checkers-cell-6 = { $cell }، كرة سوداء

checkers-heading-top = نحو الركن العلوي، في الهدف { $count } من 10.
checkers-heading-top-right = نحو الركن العلوي الأيمن، في الهدف { $count } من 10.
checkers-heading-bottom-right = نحو الركن السفلي الأيمن، في الهدف { $count } من 10.
checkers-heading-bottom = نحو الركن السفلي، في الهدف { $count } من 10.
checkers-heading-bottom-left = نحو الركن السفلي الأيسر، في الهدف { $count } من 10.
checkers-heading-top-left = نحو الركن العلوي الأيسر، في الهدف { $count } من 10.

checkers-prompt-start = اختر إحدى كراتك لترى إلى أين يمكنها الوصول.
checkers-prompt-target = اختر الحفرة التي ستستقر فيها الكرة.
checkers-moved-1 = نقل الأزرق كرة من { $from } إلى { $to }.
checkers-moved-2 = نقل الأحمر كرة من { $from } إلى { $to }.
checkers-moved-3 = نقل الأخضر كرة من { $from } إلى { $to }.
checkers-moved-4 = نقل الأصفر كرة من { $from } إلى { $to }.
checkers-moved-5 = نقل البنفسجي كرة من { $from } إلى { $to }.
checkers-moved-6 = نقل الأسود كرة من { $from } إلى { $to }.
checkers-you-1 = تلعب بالأزرق.
checkers-you-2 = تلعب بالأحمر.
checkers-you-3 = تلعب بالأخضر.
checkers-you-4 = تلعب بالأصفر.
checkers-you-5 = تلعب بالبنفسجي.
checkers-you-6 = تلعب بالأسود.
checkers-placed = بلغت كرات { $name } الهدف في المركز { $number }.
checkers-won = اكتمل الركن المقابل قبل بقية الأركان.
checkers-illegal = هذه النقلة غير مسموح بها: لا تستطيع الكرة الوصول إلى تلك الحفرة.
checkers-parked =
    { PLURAL($count) ->
        [zero] اكتمل ركن { $name } بـ{ $count } كرة للاعبين آخرين.
        [one] اكتمل ركن { $name } بكرة للاعب آخر، حولها حلقة.
        [two] اكتمل ركن { $name } بكرتين من كرات الآخرين، حول كل منهما حلقة.
        [few] اكتمل ركن { $name } بـ{ $count } كرات للآخرين، حول كل منها حلقة.
        [many] اكتمل ركن { $name } بـ{ $count } كرة للآخرين، حول كل منها حلقة.
       *[other] اكتمل ركن { $name } بـ{ $count } كرة للآخرين، حول كل منها حلقة.
    }
checkers-move-limit = بلغت المباراة الحد الأقصى للنقلات، لذا تُحدَّد المراكز حسب البعد عن الهدف.
