cages-hint-cage = القفص { $clue } عند { $place }
cages-hint-rows = { $count ->
        [one] الصف { $numbers }
        [two] الصفين { $numbers }
        [few] الصفوف { $numbers }
        [many] الصفوف { $numbers }
       *[other] الصفوف { $numbers }
    }
cages-hint-columns = { $count ->
        [one] العمود { $numbers }
        [two] العمودين { $numbers }
        [few] الأعمدة { $numbers }
        [many] الأعمدة { $numbers }
       *[other] الأعمدة { $numbers }
    }

cages-hint-look-given = انظر إلى خانة { $place }.
cages-hint-look-candidates = انظر إلى خانة { $place }. ما الأرقام التي ليست في صفها ولا في عمودها؟
cages-hint-look-last-of-cage = انظر إلى { $cage }. أي رقم يكمله؟
cages-hint-look-combinations = انظر إلى { $cage }. ما الأرقام التي يمكن أن تحققه؟
cages-hint-look-confined = انظر إلى { $cage }. ما الأرقام التي يجب أن يضعها في { $line }؟
cages-hint-look-last-of-line = انظر إلى { $line }. ما الرقم الناقص؟
cages-hint-look-place = انظر إلى { $line }. أين يمكن وضع الرقم { $digit } فيه؟
cages-hint-look-subset = انظر إلى { $line }. ما الخانات التي تتشارك الأرقام القليلة نفسها؟
cages-hint-look-x-wing = انظر إلى { $lines }. أين يمكن وضع الرقم { $digit } في كل منهما؟
cages-hint-look-sum = انظر إلى { $lines }. كم يجب أن يكون مجموع الأرقام؟
cages-hint-look-product = انظر إلى { $lines }. كم يجب أن يكون حاصل ضرب الأرقام؟
cages-hint-look-chain = انظر إلى خانة { $place }. جرّب أحد الأرقام الباقية لها: ماذا يحدث بعد ذلك؟
cages-hint-route = هذه أولى { $steps ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $steps } خطوات
        [many] { $steps } خطوة
       *[other] { $steps } خطوة
    } للوصول إلى رقم خانة { $place }.

cages-hint-look-mistake = أولًا، هناك خطأ: الرقم في خانة { $place } غير صحيح.
cages-hint-look-suppose = انظر ماذا يحدث لو بقي في مكانه.
cages-hint-look-work-out = اتركه جانبًا الآن، واستنتج ما يمكن وضعه في تلك الخانة.
cages-hint-look-others = يبقى أي رقم خاطئ آخر مخفيًا حتى ينتهي التلميح.
cages-hint-repeats = هذا الرقم { $digit } مكرر، فهو موجود في خانة { $place }.
cages-hint-misses = بوضع { $digit } هنا، لا يحقق القفص دليله { $clue }.
cages-hint-cannot-make = بوضع { $digit } هنا، لن يحقق القفص دليله { $clue } مهما وضعت في بقية خاناته.
cages-hint-leaves-no-digit = بوضع { $digit } هنا، لا يبقى أي رقم لخانة { $place }.
cages-hint-supposing = لو كان الرقم { $digit } صحيحًا: { $step }
cages-hint-impasse-cell = لا يبقى أي رقم لخانة { $place }.
cages-hint-impasse-cage = لا يمكن ملء { $cage } بالأرقام الباقية لخاناته.
cages-hint-impasse-line = لا يبقى مكان للرقم { $digit } في { $line }.
cages-hint-stuck-seen = يوجد في صفها وعمودها { $seen }.
cages-hint-stuck-argued = استبعدت الخطوات السابقة { $argued }.
cages-hint-stuck-blocked = الرقم { $digit } موجود أصلًا في { $blocked }.
cages-hint-stuck-argued-in = استبعدت الخطوات السابقة الرقم { $digit } عند { $argued }.
cages-hint-stuck-choices = لكن الأرقام الباقية لخاناته لا تحقق ذلك.
cages-hint-stuck-full = امتلأ { $cage }، وأرقامه لا تحقق دليله.
cages-hint-refuted = هذا طريق مسدود، إذن الرقم { $digit } في خانة { $place } غير صحيح.
cages-hint-excluded = إذن لا تقبل خانة { $place } إلا { $digits }، ولا تقبل { $digit }.
cages-hint-go-on = لهذا فالرقم الذي كتبته خاطئ. يمكنك الرجوع الآن، أو متابعة القراءة لتجد الرقم الصحيح.
cages-hint-unexplained = السبب أصعب من أن يشرحه تلميح. لكن الحاسوب جرّب كل طرق ملء اللوحة، والحل الوحيد ليس فيه الرقم { $digit } هنا.
cages-hint-go-back = يمكنك الرجوع { $moves ->
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    } إلى ما قبل أي خطأ، أو مسح هذا الرقم وحده.

cages-hint-given = رقم خانة { $place } معطى، وهو { $digit }.
cages-hint-look-reveal = الخطوة التالية أصعب من أن يشرحها تلميح، لذا يخبرك هذا التلميح مباشرة برقم خانة { $place }.
cages-hint-reveal = عند تجربة كل طرق ملء اللوحة، نجد أن رقم خانة { $place } هو { $digit }.

cages-hint-last-candidate-seen = لا تقبل خانة { $place } إلا الرقم { $digit }: ففي صفها وعمودها { $seen }.
cages-hint-last-candidate-argued = لا تقبل خانة { $place } إلا الرقم { $digit }: فقد استبعدت الخطوات السابقة { $argued }.
cages-hint-last-candidate-both = لا تقبل خانة { $place } إلا الرقم { $digit }: ففي صفها وعمودها { $seen }، وقد استبعدت الخطوات السابقة { $argued }.

cages-hint-last-of-line = في { $line } كل الأرقام ما عدا { $digit }، إذن رقم خانة { $place } هو { $digit }.
cages-hint-last-place-blocked = بقي في { $line } مكان واحد للرقم { $digit }: فهو موجود أصلًا في { $blocked }.
cages-hint-last-place-argued = بقي في { $line } مكان واحد للرقم { $digit }: فقد استبعدته الخطوات السابقة عند { $argued }.
cages-hint-last-place-both = بقي في { $line } مكان واحد للرقم { $digit }: فهو موجود أصلًا في { $blocked }، وقد استبعدته الخطوات السابقة عند { $argued }.
cages-hint-conclusion = إذن رقم خانة { $place } هو { $digit }.

cages-hint-naked-set =
    في { $line }، لا تقبل أي خانة عند { $crossing } إلا { $digits }. { $count ->
        [2] هاتان الخانتان تأخذان هذين الرقمين، فلا يمكن وضعهما في أي خانة أخرى من { $line }.
        [3] هذه الخانات الثلاث تأخذ هذه الأرقام الثلاثة، فلا يمكن وضعها في أي خانة أخرى من { $line }.
       *[4] هذه الخانات الأربع تأخذ هذه الأرقام الأربعة، فلا يمكن وضعها في أي خانة أخرى من { $line }.
    }
cages-hint-hidden-set =
    في { $line }، لا يمكن وضع { $digits } إلا عند { $crossing }. { $count ->
        [2] هذان الرقمان يملآن هاتين الخانتين، فلا مكان فيهما لرقم آخر.
        [3] هذه الأرقام الثلاثة تملأ هذه الخانات الثلاث، فلا مكان فيها لرقم آخر.
       *[4] هذه الأرقام الأربعة تملأ هذه الخانات الأربع، فلا مكان فيها لرقم آخر.
    }
cages-hint-x-wing = لا بد من الرقم { $digit } في كل من { $lines }، ولا مكان له إلا عند { $crossing }. إذن يأخذ كل من { $crossing } رقمه { $digit } من هذه الخانات، فلا يوضع { $digit } في بقية خاناتهما. يسمى هذا «جناح X».

cages-hint-choices =
    { $count ->
        [0] لا يمكن أن يكون { $cage } إلا { $sets }.
       *[other] يحتوي { $cage } على { $held }، فلا يمكن أن يكون إلا { $sets }.
    }
cages-hint-choices-narrowed =
    { $count ->
        [0] قد يكون { $cage } { $all }، لكن الأرقام الباقية لخاناته لا تعطي إلا { $sets }.
       *[other] يحتوي { $cage } على { $held }، فقد يكون { $all }، لكن الأرقام الباقية لخاناته لا تعطي إلا { $sets }.
    }
cages-hint-choices-left = لا يمكن أن يكون { $cage } إلا { $sets }، بحسب الأرقام الباقية لخاناته.

cages-hint-barred-by-row = لا يمكن وضع { $digit } في خانة { $place }: فالرقم { $digit } موجود في ذلك الصف.
cages-hint-barred-by-column = لا يمكن وضع { $digit } في خانة { $place }: فالرقم { $digit } موجود في ذلك العمود.
cages-hint-barred-earlier = لا يمكن وضع { $digit } في خانة { $place }: فقد استبعدته خطوة سابقة.
cages-hint-barred = لا يمكن وضع { $digits } في خانة { $place }.
cages-hint-only-digits = إذن لا تقبل خاناته الفارغة إلا { $digits }.
cages-hint-orders =
    { $repeats ->
        [yes] من اليسار إلى اليمين، صفًا بعد صف، لا تقبل خاناته إلا { $orders }، دون تكرار في صف أو عمود.
       *[no] من اليسار إلى اليمين، صفًا بعد صف، لا تقبل خاناته إلا { $orders }.
    }
cages-hint-order = {"\u200F"}{"\u200E"}({ $digits }){"\u200E"}{"\u200F"}
cages-hint-misfits = إذن لا تقبل خاناته أي رقم آخر. ولا تستطيع الخانات الأخرى إكمال القفص إذا وضعت { $misfits }.
cages-hint-misfit = { $digits } في خانة { $place }
cages-hint-misfit-list = { $list }، ولا إذا وضعت { $item }

cages-hint-try = جرّب الأرقام في { $cage }.
cages-hint-try-misfit =
    { $product ->
        [yes] لا يمكن وضع { $digits } في خانة { $place }، لأن { $target } لا يقبل القسمة على { $digits }.
       *[no] لا يمكن وضع { $digits } في خانة { $place }، لأن ذلك أكبر من { $target }.
    }
cages-hint-try-no-operation = إذا وضعت { $digits } في خانة { $place }، فلن تحقق الأرقام الباقية للخانات الأخرى { $target } بأي عملية.
cages-hint-try-unreachable = إذا وضعت { $digits } في خانة { $place }، فيجب أن تعطي الخانات الأخرى { $rests }، لكن الأرقام الباقية لها لا تعطي ذلك.

cages-hint-confined-by-sets =
    { $count ->
        [1] وهذا يضع { $digits } في { $line }.
       *[other] وكل طريقة من هذه الطرق تضع { $digits } في { $line }.
    }
cages-hint-confined-by-orders = كل ترتيب يناسب خاناته يضع { $digits } في { $line }.
cages-hint-confined-by-target = لا يمكن أن يحقق { $cage } العدد { $target } دون وضع { $digits } في { $line }.
cages-hint-confined = إذن لا يمكن وضع { $digits } في أي خانة من { $line } خارج القفص.

cages-hint-sum =
    { $count ->
        [1] في { $lines } الأرقام من 1 إلى { $size }، ومجموعها { $whole }.
       *[2] في { $lines } الأرقام من 1 إلى { $size } مرتين، ومجموعها { $whole }.
    }
cages-hint-product =
    { $count ->
        [1] في { $lines } الأرقام من 1 إلى { $size }، وحاصل ضربها { $whole }.
       *[2] في { $lines } الأرقام من 1 إلى { $size } مرتين، وحاصل ضربها { $whole }.
    }
cages-hint-take-away = اطرح { $shares }.
cages-hint-divide-out = اقسم على { $shares }.
cages-hint-leftover =
    { $product ->
        [yes] إذن في { $lines }، يجب أن يكون حاصل ضرب أرقام { $cages } هو { $rest }.
       *[no] إذن في { $lines }، يجب أن يكون مجموع أرقام { $cages } هو { $rest }.
    }

cages-hint-share = { $value } للقفص { $clue }
cages-hint-share-one-cell = { $value } للقفص { $clue } (خانته الوحيدة في { $lines } لا تقبل إلا { $value })
cages-hint-share-outside = { $value } للقفص { $clue } (خاناته خارج { $lines } تعطي { $outside })
cages-hint-share-sets = { $value } للقفص { $clue } (خاناته في { $lines } لا تكون إلا { $sets })
cages-hint-share-digit = الرقم { $digit } في خانة { $place }
cages-hint-share-filled = { $value } للأرقام الموجودة في { $lines } ({ $sum })

cages-hint-split-one-cell = إذن رقم خانة القفص الوحيدة في { $lines } هو { $rest }، ويجب أن تكمل الخانات الأخرى القفص.
cages-hint-split-sets = إذن خانات القفص في { $lines } لا تكون إلا { $sets }، والناتج { $rest }. ويجب أيضًا أن يحقق القفص كله دليله.
cages-hint-split-many-sets = إذن خانات القفص في { $lines } تعطي { $rest }. ويجب أيضًا أن يحقق القفص كله دليله.
cages-hint-split-two-cages =
    { $twins ->
        [yes] في { $lines }، القفص { $clue } يمكن أن يعطي { $values }، والقفص { $other_clue } الثاني يمكن أن يعطي { $other_values }.
       *[no] في { $lines }، القفص { $clue } يمكن أن يعطي { $values }، والقفص { $other_clue } يمكن أن يعطي { $other_values }.
    } لا ينتج { $rest } إلا من { $pairs }، ويجب أيضًا أن يحقق كل قفص دليله.
cages-hint-range = من { $least } إلى { $most }
cages-hint-losses = هذا يستبعد { $losses }.
cages-hint-loss = { $digits } من الصف { $row } عند { $columns }
cages-hint-loss-list = { $list }؛ و{ $item }

cages-hint-chain-suppose = افترض أن رقم خانة { $place } هو { $digit }.
cages-hint-chain-last-candidate = عندئذ لا تقبل خانة { $place } إلا الرقم { $digit }.
cages-hint-chain-last-place = عندئذ لا مكان للرقم { $digit } في { $line } إلا خانة { $place }.
cages-hint-chain-narrows = عندئذ نجد أن { $cage } { $effects }.
cages-hint-chain-needs = يحتاج إلى { $digit } في خانة { $place }
cages-hint-chain-bars = لا يقبل { $digits } في خانة { $place }
cages-hint-chain-effects = { $list }، و{ $item }
cages-hint-chain-end = لكن عندئذ { CLAUSE($impasse) }. إذن رقم خانة { $place } ليس { $digit }.
