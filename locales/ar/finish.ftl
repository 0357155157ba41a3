solved = تم الحل
time-is-up = انتهى الوقت
finish-first = فوزك الأول في مستوى { $table }.
finish-best = أفضل وقت لك في مستوى { $table }، بفارق { $gap }!
finish-faster = أسرع من وقتك المعتاد في مستوى { $table } بفارق { $gap }.
finish-usual = وقتك المعتاد في مستوى { $table } هو { $time }.
finish-board-best = { $beaten ->
        [yes] تفوّقت على أفضل وقت لك، وكان { $best }!
       *[no] أفضل وقت لك هو { $best }.
    }
finish-details = التفاصيل
award-total = الخبرة {"\u200E"}+{ $xp }{"\u200E"}
award-more = { $count ->
        [one] ومكافأة أخرى
        [two] ومكافأتان أخريان
        [few] و{ $count } مكافآت أخرى
        [many] و{ $count } مكافأة أخرى
       *[other] و{ $count } مكافأة أخرى
    }
play-again = العب مجددًا
step-up = تريد المزيد؟ جرّب مستوى { $tier } { $size }
step-up-tier = تريد المزيد؟ جرّب مستوى { $tier }
past-win = { $origin }، { $size }. حللت هذه اللوحة في { $day }.
share-solved-in = حُلّ في { $time }
award-nothing = لا نقاط خبرة جديدة من هذه اللوحة
award-xp = نقاط الخبرة {"\u200E"}+{ $xp }{"\u200E"}: { $parts }
award-win = الفوز { $xp }
award-rank = رتبة جديدة: { $rank }
award-skin = المظهر «{ $skin }»
share-daily = لغز { -app } ليوم { $day } · { $mode }: { $result }
embed = ضعه في موقعك
embed-board = HTML لهذه اللوحة
embed-daily = HTML للغز اليومي من { $mode }
embed-copy = نسخ
embed-copied = نُسخ HTML
embed-name = لغز واحد
embed-description = لغز اليوم أو لوحة واحدة، لإطار في أي موقع.
embed-unknown = بعد # في عنوان هذا الإطار يأتي رمز لوحة أو أحد هذه الأسماء: { $ids }.
embed-one-board = يتسع الإطار للوحة واحدة، لذا يُفتح هذا في علامة تبويب خاصة به.
embed-open-tab = فتح في علامة تبويب جديدة
share-day =
    { $lines }
    { $mode }: حُلّ في { $time }{ $hinted ->
        [yes] ، بتلميحات
       *[no] {""}
    }
share-solved = حُلّ في { $time }، الأخطاء: { $mistakes }{ $hints ->
        [0] {""}
       *[other] ، التلميحات: { $hints }
    }

carry = المتابعة على جهاز آخر
carry-detail = امسح رمز QR أو افتح الرابط على الجهاز الآخر. ينقل ذلك ما أدخلته وملاحظاتك ووقتك، ولا يستبدل شيئًا مما لديك.
carry-too-long = هذه اللعبة أطول من أن يسعها رابط. صدّر تقدّمك من الإعدادات، ثم استورده على الجهاز الآخر.
carry-further-here = كنت قد تقدّمت أكثر على هذا الجهاز، لذا تستمر اللعبة التي عليه.
carry-unreadable = تتعذّر قراءة اللعبة في هذا الرابط، والسبب: { CLAUSE($cause) }.
