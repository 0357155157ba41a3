quick-set = المجموعة السريعة
full-set = المجموعة الكبيرة
day-number = رقم { $number }
set-name = { $quick ->
        [yes] المجموعة السريعة { $number }
       *[no] المجموعة الكبيرة { $number }
    }
quick-set-today = مجموعة اليوم السريعة
quick-set-of = المجموعة السريعة ليوم { $day }
quick-set-detail = لوحة صغيرة من كل لعبة، في نحو عشر دقائق.
quick-set-play = العب المجموعة السريعة
full-set-detail = لوحات بالحجم الكامل، لجلسة أطول.
daily-card = { $quick ->
        [yes] اللغز السريع: { $mode }
       *[no] اللغز اليومي: { $mode }
    }{ $state ->
        [done] ، مكتمل
        [lost] ، خسرته
       *[open] {""}
    }
daily-result = حُلّ في { $time }{ $unhinted ->
        [yes] ، بلا تلميحات
       *[no] {""}
    }{ $faultless ->
        [yes] ، بلا أخطاء
       *[no] {""}
    }
day-next = { $today ->
        [yes] إلى لغز اليوم: { $mode }
       *[no] التالي: { $mode }
    }
day-total = { $set } في { $time }
day-tomorrow = لوحات جديدة بعد { $hours ->
        [0] {""}
        [one] ساعة و
        [two] ساعتين و
        [few] { $hours } ساعات و
        [many] { $hours } ساعة و
       *[other] { $hours } ساعة و
    }{ $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }.

streak-none = فُز بلغز لتبدأ سلسلة
streak-days = { $streak ->
        [one] سلسلة يوم واحد
        [two] سلسلة يومين
        [few] سلسلة { $streak } أيام
        [many] سلسلة { $streak } يومًا
       *[other] سلسلة { $streak } يوم
    }
streak-weeks = { $weeks ->
        [one] أسبوع كامل!
        [two] أسبوعان كاملان!
        [few] { $weeks } أسابيع كاملة!
        [many] { $weeks } أسبوعًا كاملًا!
       *[other] { $weeks } أسبوع كامل!
    }
weekday-letter = { $day ->
        [1] ن
        [2] ث
        [3] ر
        [4] خ
        [5] ج
        [6] س
       *[7] ح
    }

day-share = مشاركة يومك
day-share-text = مشاركة كنص
day-share-picture = مشاركة كصورة
day-copied = نُسخت نتائج يومك
day-key = بلا أخطاء · بلا تلميحات · تم الحل
share-quick = { -app } · { $set } · { $mode }: { $result }
embed-quick = HTML للغز اليومي السريع من { $mode }

daily-stats = ألغازك اليومية
daily-stats-longest = أطول سلسلة
daily-stats-days = أيام مكتملة
daily-stats-set = المجموعة
daily-stats-all = كل الألعاب معًا
daily-stats-empty = ستظهر أوقاتك هنا بعد أن تكمل مجموعة.
daily-stats-verdict = { $percent ->
        [0] سرعتك هذا الأسبوع كالمعتاد.
       *[other] { $faster ->
            [yes] استغرقت هذا الأسبوع وقتًا أقل من المعتاد بنسبة { $percent }%.
           *[no] استغرقت هذا الأسبوع وقتًا أكثر من المعتاد بنسبة { $percent }%.
        }
    }
daily-stats-weekdays = حسب يوم الأسبوع
daily-stats-usual = المعتاد
daily-stats-method = «المعتاد» هو وقتك الأوسط لذلك اليوم من الأسبوع، خلال { $weeks ->
        [one] الأسبوع السابق
        [two] الأسبوعين السابقين
        [few] { $weeks } أسابيع سابقة
        [many] { $weeks } أسبوعًا سابقًا
       *[other] { $weeks } أسبوع سابق
    }.
daily-stats-weeks = أسابيعك الأخيرة
daily-stats-week = { $ago ->
        [0] هذا الأسبوع
        [one] قبل أسبوع
        [two] قبل أسبوعين
        [few] قبل { $ago } أسابيع
        [many] قبل { $ago } أسبوعًا
       *[other] قبل { $ago } أسبوع
    }
daily-stats-beaten = { $time }، أسرع من المعتاد
daily-stats-key = الوقت المحاط بمربع كان أسرع من المعتاد.
