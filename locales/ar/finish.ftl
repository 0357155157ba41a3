solved = تم الحل
time-is-up = انتهى الوقت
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
day-note = السلسلة: { $streak ->
        [one] يوم واحد
        [two] يومان
        [few] { $streak } أيام
        [many] { $streak } يومًا
       *[other] { $streak } يوم
    }. لوحات جديدة بعد { $hours ->
        [0] { $minutes } د
       *[other] { $hours } س و{ $minutes } د
    }.
day-next = اللغز اليومي التالي: { $mode }
share-solved = حُلّ في { $time }، الأخطاء: { $mistakes }{ $hints ->
        [0] {""}
       *[other] ، التلميحات: { $hints }
    }
