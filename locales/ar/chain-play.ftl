chain-short-title = التفاعل
chain-tagline = أسقط الحبات، ووجّه الانفجارات لتصنع الشكل المطلوب
chain-tier-easy = 3 أو 4 نقرات، مع انفجار
chain-tier-medium = 5 أو 6 نقرات؛ انفجار يطلق آخر
chain-tier-hard = من 7 إلى 9 نقرات، وسلاسل أطول
chain-tier-expert = سلاسل طويلة، ومعظم الخانات التي تبدو خاطئة لا تحتاج إلى نقر
chain-award-clean = بلا استرجاع { $xp }
chain-award-fast = أقصر مسار في الوقت المحدد { $xp }

chain-rule-picture = تُنقر خانة ممتلئة على الإطار، فتفرغ، وتكسب كل من جاراتها الثلاث حبة، وتسقط حبة خارج اللوحة.
chain-rule-tap = كل نقرة تضيف حبة. أكثر ما تحمله الخانة { $full ->
        [one] حبة واحدة
        [two] حبتان
        [few] { $full } حبات
        [many] { $full } حبة
       *[other] { $full } حبة
    }، وعندها تحيط بكرتها حلقة. رقم الخانة هو عدد حباتها.
chain-rule-burst = تنفجر الخانة عند { $grains ->
        [one] حبة واحدة
        [two] حبتين
        [few] { $grains } حبات
        [many] { $grains } حبة
       *[other] { $grains } حبة
    }: تذهب حبة إلى كل جهة، وقد تفجّر الخانة التي تصلها أيضًا. الحبات التي تسقط خارج اللوحة تضيع.
chain-rule-target = اجعل اللوحة مثل صورة الهدف. الخانة المختلفة تعرض هدفها في زاويتها:
chain-rule-budget = لديك النقرات التي يحتاجها أقصر مسار، وفوقها { $taps ->
        [one] نقرة واحدة
        [two] نقرتان
        [few] { $taps } نقرات
        [many] { $taps } نقرة
       *[other] { $taps } نقرة
    }. لا يهم ترتيب النقرات. كل نقرة تبقى معك في النهاية تساوي نقطة.
chain-rule-take-backs = يمكنك استرجاع { $taps ->
        [one] نقرة واحدة
        [two] نقرتين
        [few] { $taps } نقرات
        [many] { $taps } نقرة
       *[other] { $taps } نقرة
    }. إذا لم تستطع الوصول إلى الهدف حتى باسترجاع النقرات، تنتهي الجولة.
chain-rule-keys = <kbd>الأسهم</kbd> للتنقل · <kbd>Enter</kbd> أو <kbd>المسافة</kbd> للنقر · <kbd>Esc</kbd> للاسترجاع · <kbd>H</kbd> للتلميح، ومع <kbd>Shift</kbd> لتنفيذ الحركة · <kbd>D</kbd> لقراءة الخانات التي تختلف عن الهدف

chain-mark-short = ناقصة
chain-mark-matched = مطابقة
chain-mark-over = زائدة

chain-cell = { $place }: { $grains ->
        [one] حبة واحدة
        [two] حبتان
        [few] { $grains } حبات
        [many] { $grains } حبة
       *[other] { $grains } حبة
    }، الهدف { $target }، { $mark }{ $full ->
        [yes] . حبة أخرى تفجّرها
       *[no] {""}
    }
chain-cell-on-route = { $cell }. ترتيب نقرها في المسار { $taps }

chain-target = الهدف
chain-figure-taps-left = نقرات باقية
chain-figure-take-backs-left = استرجاع باقٍ
chain-take-back-one = استرجاع
chain-take-back-several = استرجاع { $taps }
chain-give-up = استسلام

chain-standing = الخانات المطابقة: { $matched } من { $cells }، والنقرات الباقية: { $taps }.
chain-tapped = { $bursts ->
        [0] { $standing }
        [one] انفجار واحد. { $standing }
        [two] انفجاران. { $standing }
        [few] { $bursts } انفجارات. { $standing }
        [many] { $bursts } انفجارًا. { $standing }
       *[other] { $bursts } انفجار. { $standing }
    }
chain-taken-back = تم الاسترجاع؛ الاسترجاعات الباقية: { $left }. { $standing }
chain-no-take-backs-left = لم يبقَ أي استرجاع.
chain-nothing-to-take-back = لا توجد نقرة لاسترجاعها.
chain-rescue = لم تبقَ نقرات. استرجع { $taps ->
        [one] نقرة واحدة
        [two] نقرتين
        [few] { $taps } نقرات
        [many] { $taps } نقرة
       *[other] { $taps } نقرة
    } لإنقاذ الجولة، أو استسلم.

chain-read-cell = حبات خانة { $place }: { $grains }{ $mark ->
        [matched] ، مطابقة
       *[other] ، الهدف { $target }
    }.
chain-read-no-change = تنتهي كل خانة كما كانت.
chain-read-many-changes = تغيّرت { $count ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $count } خانات
        [many] { $count } خانة
       *[other] { $count } خانة
    }. يقرأ المفتاح D ما يختلف عن الهدف.
chain-read-differences = تختلف { $count ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $count } خانات
        [many] { $count } خانة
       *[other] { $count } خانة
    }. { $cells }

chain-figure-score = النتيجة
chain-figure-taps = النقرات
chain-figure-shortest = الأقصر
chain-share-solved = حُلّ مع توفير { $taps ->
        [one] نقرة واحدة
        [two] نقرتين
        [few] { $taps } نقرات
        [many] { $taps } نقرة
       *[other] { $taps } نقرة
    }
chain-out-of-taps = نفدت النقرات
chain-out-of-reach = تعذّر بلوغ الهدف
chain-shortest-route = من البداية، يتطلب أقصر مسار { $taps ->
        [one] نقرة واحدة
        [two] نقرتين
        [few] { $taps } نقرات
        [many] { $taps } نقرة
       *[other] { $taps } نقرة
    }.
chain-route-shown = تبيّن الأرقام أحد أقصر المسارات من البداية. يصلح أي ترتيب.
