crossnumber-clue =
    { $count ->
        [0] بلا دليل
       *[other] { $facts }
    }
crossnumber-reference = [{ $entry }]
crossnumber-is =
    { $family ->
       *[square] مربع كامل
        [cube] مكعب كامل
        [prime] عدد أولي
        [triangular] عدد مثلثي
        [fibonacci] من أعداد فيبوناتشي
        [palindrome] عدد متناظر
        [odd] عدد فردي
        [even] عدد زوجي
    }
crossnumber-multiple = من مضاعفات { $of }
crossnumber-factor = من عوامل { $of }
crossnumber-power = من قوى { $of }
crossnumber-digit-sum = عدد مجموع أرقامه { $sum }
crossnumber-digit-product = عدد حاصل ضرب أرقامه { $product }
crossnumber-clue-digit-sum = مجموع أرقامه { $sum }
crossnumber-clue-digit-product = حاصل ضرب أرقامه { $product }
crossnumber-times =
    { $times ->
        [1] { $entry }
        [2] ضعف { $entry }
       *[other] حاصل ضرب { $entry } في { $times }
    }
crossnumber-same = يساوي { $entry }
crossnumber-more = أكبر من { $of } بمقدار { $by }
crossnumber-less = أصغر من { $of } بمقدار { $by }
crossnumber-sum = { $one } زائد { $other }
crossnumber-difference = { $one } ناقص { $other }
crossnumber-product = حاصل ضرب { $one } في { $other }
crossnumber-reverse = { $entry } بعكس ترتيب أرقامه

crossnumber-clue-shape = يجب أن يذكر الدليل أمرًا واحدًا فقط، مثل {"\u200E"}{ "{" }"is":"square"{ "}" }{"\u200E"} أو {"\u200E"}{ "{" }"digit_sum":12{ "}" }{"\u200E"}.
crossnumber-clue-number = يجب أن يكون العدد في الدليل من { $least } إلى { $most }، لا { $value }.
crossnumber-no-such-entry = يذكر أحد الأدلة المدخل { $value }، لكن المداخل من 0 إلى { $last }.
crossnumber-too-many-clues = لا يكون للمدخل أكثر من { $most ->
        [one] دليل واحد
        [two] دليلين
        [few] { $most } أدلة
        [many] { $most } دليلًا
       *[other] { $most } دليل
    }.
crossnumber-beside-equation = للمدخل أدلة أو معادلة، ولا يجمع بينهما.
crossnumber-too-long = اللوحة أكبر من أن يسعها رمز. قلّل أدلتها أو اختصرها.
crossnumber-impossible = لا توجد أعداد تحقق كل الأدلة.
crossnumber-ambiguous = يمكن ملء الشبكة بأكثر من طريقة تحقق كل الأدلة.

crossnumber-hint-look =
    { $steps ->
        [1] انظر إلى { $first }. ما الأعداد الممكنة له؟
       *[other] انظر إلى { $first }. ما الأعداد الممكنة له؟ هذه الخطوة 1 من { $steps } للوصول إلى رقم في { $entry }.
    }
crossnumber-hint-is = العدد في { $entry }: { $what }.
crossnumber-hint-known =
    { $count ->
        [1] العدد في { $entry } هو { $numbers }.
       *[other] حتى الآن، العدد في { $entry } يمكن أن يكون { $numbers }.
    }
crossnumber-hint-crossed = نعرف من المداخل التي تتقاطع مع { $entry } أن { $places }.
crossnumber-hint-digit = الخانة { $place } فيها { $digits }
crossnumber-hint-digit-not = الخانة { $place } ليس فيها { $digits }
crossnumber-hint-digit-list = { $list }؛ و{ $item }
crossnumber-hint-leaves =
    ولأن المدخل { $entry } يتكون من { $length ->
            [one] رقم واحد
            [two] رقمين
            [few] { $length } أرقام
            [many] { $length } رقمًا
           *[other] { $length } رقم
        }، { $count ->
        [1] فلا يبقى له إلا { $numbers }.
       *[other] فما يبقى له هو { $numbers }.
    }
crossnumber-hint-settles = في كل من هذه الأعداد، بالعدّ من اليسار: { $places }.
crossnumber-hint-stuck = ما زالت الأعداد المناسبة أكثر من أن تُعرض كلها، لذا يخبرك هذا التلميح برقم الخانة { $place } من { $entry }.
crossnumber-hint-reveal = رقم الخانة { $place } من { $entry } هو { $digit }. وجد الحاسوب ذلك بفحص كل طرق ملء الشبكة.
crossnumber-hint-unmet = يجب أن يحقق { $entry } الدليل «{ $what }»، والعدد { $number } لا يحققه.
crossnumber-hint-astray = لهذا اللغز حل واحد فقط، وفيه رقم آخر في هذه الخانة.
