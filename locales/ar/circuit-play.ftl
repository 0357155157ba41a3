circuit-short-title = الدارة
circuit-tagline = صِل كل زوج، وتفادَ الشرارات والبوابات، وسابق الزمن
circuit-tier-easy = التفاف قصير، وخطر أو اثنان تعبرهما في الوقت المناسب
circuit-tier-medium = أسلاك يفسح بعضها لبعض، وانتظار أطول
circuit-tier-hard = التفافات طويلة، وأخطار تفرض الترتيب
circuit-tier-expert = التفافات طويلة جدًا، كما في المراحل المتقدمة
circuit-award-clean = بلا تماس { $xp }
circuit-award-fast = الذهبية { $xp }
circuit-ticks = { $ticks ->
        [one] نبضة واحدة
        [two] نبضتان
        [few] { $ticks } نبضات
        [many] { $ticks } نبضة
       *[other] { $ticks } نبضة
    }

circuit-goal = صِل كل طرف بتوأمه.
circuit-pace = { $pace ->
       *[trial] تبدأ الساعة مع أول خانة ترسمها.
        [plan-ahead] تنتظر الساعة حتى تضغط «ابدأ».
        [practice] تدريب: بلا ساعة وبلا تسجيل.
    }
circuit-keys = <kbd>الأسهم</kbd> أو <kbd>WASD</kbd> للرسم · <kbd>Backspace</kbd> للمسح · <kbd>Tab</kbd> لاختيار سلك · <kbd>X</kbd> لتبديل طرف بدايته · <kbd>+</kbd> و<kbd>−</kbd> لضبط تأخيره · <kbd>E</kbd> للاستكشاف · {"\u200E"}<kbd>1</kbd>–<kbd>4</kbd>{"\u200E"} لقراءة الأزواج والشرارات والبوابات والمكوّنات، و<kbd>I</kbd> لحال الأخطار الآن · <kbd>R</kbd> للبدء من جديد · <kbd>P</kbd> للإيقاف المؤقت · <kbd>Esc</kbd> للانتقال إلى الأزرار{ $pace ->
       *[trial] {""}
        [plan-ahead] {" "}· <kbd>{"\u200E"}[{"\u200E"}</kbd> و<kbd>{"\u200E"}]{"\u200E"}</kbd> لاستعراض النبضات · <kbd>Enter</kbd> لتشغيل الساعة
        [practice] {" "}· <kbd>المسافة</kbd> أو <kbd>.</kbd> للانتظار نبضة واحدة · <kbd>{"\u200E"}[{"\u200E"}</kbd> و<kbd>{"\u200E"}]{"\u200E"}</kbd> لاستعراض النبضات · <kbd>H</kbd> للتلميح
    }
circuit-how-picture = زوج من الأطراف موصول بسلك. وبين طرفي زوج آخر شرارة على خط سيرها وبوابة.
circuit-how-plans = { circuit-goal } اسحب لترسم خطة من أي من الطرفين. الأسلاك لا تتقاطع أبدًا ولا تعبر مكوّنًا.
circuit-how-current = يتبع التيار خطتك، خانة في كل نبضة، بمعدل { $rate ->
        [one] نبضة واحدة
        [two] نبضتين
        [few] { $rate } نبضات
        [many] { $rate } نبضة
       *[other] { $rate } نبضة
    } في الثانية. ويستغرق الانتقال إلى سلك آخر نبضة. { circuit-pace }
circuit-how-hazards = تسير <b>الشرارة</b> على خط سيرها، خانة في كل نبضة. <b>البوابة</b> تعمل وتتوقف، ورقمها يبيّن كم نبضة بقيت حتى تتغيّر. وتعرض حلقتها النبضات القادمة باتجاه عقارب الساعة: الجزء السميك يعني أنها تعمل.
circuit-how-shorts = إذا لمست شرارةٌ أو بوابةٌ تعمل الجزءَ المضيء من سلك غير مكتمل، حدث <b>تماس</b>: عليك أن ترسم السلك من جديد، وتُضاف إلى وقتك { $cost }. أما السلك المكتمل فإنه <b>يثبت</b>، ولا يحدث فيه تماس بعد ذلك.
circuit-how-delays = <b>التأخير</b> يجعل التيار ينتظر عند طرفه عددًا من النبضات تختاره أنت. انقر الطرف، واضبط التأخير، ثم ارسم.
circuit-how-medals = <b>المعيار</b> هو الوقت الذي تسعى إليه، ويمكن تحقيقه دائمًا. حقّقه لتفوز بالذهبية. إذا زاد وقتك عليه بنسبة لا تتجاوز { $silver }% فزت بالفضية، أو بنسبة لا تتجاوز { $bronze }% فزت بالبرونزية.

circuit-figure-ticks = النبضات
circuit-figure-par = المعيار
circuit-delay = تأخير { $delay }
circuit-arrival = بعد { $ticks ->
        [one] نبضة واحدة
        [two] نبضتين
        [few] { $ticks } نبضات
        [many] { $ticks } نبضة
       *[other] { $ticks } نبضة
    }
circuit-shorter-delay = تأخير أقصر
circuit-longer-delay = تأخير أطول
circuit-wait = انتظار
circuit-watch-par = شاهد المعيار
circuit-restart = من جديد
circuit-plan-ahead = ارسم أولًا، ثم شغّل الساعة.
circuit-edit-copy = تحرير نسخة

circuit-greeting = { $lesson } { circuit-pace }
circuit-pace-kept = { circuit-pace } ابدأ من جديد لاستخدام إعدادك الجديد.
circuit-started = الساعة تعمل.
circuit-exploring = أنت تستكشف والساعة متوقفة. الأسهم للتنقل، وE للعودة إلى السلك.
circuit-explored = عدت إلى السلك.
circuit-draw-first = ارسم سلكًا أولًا.
circuit-watching = تشاهد الحل المعياري: { circuit-ticks }. أسلاكك محفوظة.
circuit-shorted = تماس في سلك { $pair } عند { $place }. الجزاء: { $cost }. ارسمه من جديد.
circuit-locked = { $left ->
        [0] وُصلت كل الأزواج.
       *[other] ثبت سلك { $pair }. الأزواج الباقية: { $left }.
    }

circuit-hint-looking = جارٍ البحث عن طريق…
circuit-hint-lay = مدّ السلك
circuit-hint-next-wire = السلك التالي
circuit-hint-no-way = لم يُعثر على طريق آمن للمتابعة من هنا.
circuit-hint-stuck = { $why } يمكنك استرجاع السلك الأخير.
circuit-hint-take-back = استرجاع
circuit-hint-taken-back = استُرجع سلك { $pair }.

circuit-challenger = منافسك
circuit-challenge = زمن { $name }: { $seconds }{"\u00A0"}ث
circuit-challenge-refused = رُفض التحدي: { CLAUSE($cause) }.
circuit-own-best = أفضل زمن لك: { $seconds }{"\u00A0"}ث
circuit-race = سابق الشبح
circuit-race-won = زمن { $name } أطول بفارق { $gap }. لقد فزت!
circuit-race-tied = زمن { $name } يساوي زمنك: تعادل تام.
circuit-race-lost = زمن { $name } أقصر بفارق { $gap }.
circuit-race-same-moves = في هذا الرابط حركات جولتك نفسها. إن أرسله صديق فقد تعادلتما.

circuit-complete = اكتملت الدارة
circuit-figure-best = الأفضل
circuit-figure-new-best = رقم قياسي
circuit-unrecorded = التدريب لا يُسجَّل.
circuit-under-par = أقل من المعيار بفارق { $ticks ->
        [one] نبضة واحدة
        [two] نبضتين
        [few] { $ticks } نبضات
        [many] { $ticks } نبضة
       *[other] { $ticks } نبضة
    }، لأنك تركت سلكًا غير مكتمل ومددت سلكًا آخر{ $shorts ->
        [0] {""}
       *[other] ، ومرات التماس: { $shorts }
    }.
circuit-on-par = على المعيار تمامًا{ $shorts ->
        [0] {""}
       *[other] ، ومرات التماس: { $shorts }
    }.
circuit-over-par = فوق المعيار بفارق { $ticks ->
        [one] نبضة واحدة
        [two] نبضتين
        [few] { $ticks } نبضات
        [many] { $ticks } نبضة
       *[other] { $ticks } نبضة
    }{ $shorts ->
        [0] {""}
       *[other] ، ومرات التماس: { $shorts }
    }.
circuit-next = التالي
circuit-share-result = { $medal ->
        [gold] ذهبية في { $time }
        [silver] فضية في { $time }
        [bronze] برونزية في { $time }
       *[none] اكتمل التوصيل في { $time }
    }
circuit-share-board-only = تُشارَك اللوحة وحدها: { CLAUSE($cause) }.

circuit-board = لوحة الدارة
circuit-description = { circuit-goal } { circuit-pace } { $board } الأسهم للرسم، وTab لاختيار سلك، وE للاستكشاف. الأرقام من 1 إلى 4 تسرد الأزواج والشرارات والبوابات والمكوّنات. ينقلك Escape إلى الأزرار، وفي «القائمة» تجد القواعد وبقية المفاتيح.
circuit-say-summary = { $size } الأزواج: { $pairs }، الشرارات: { $sparks }، البوابات: { $gates }، المكوّنات: { $components }.
circuit-say-no-pairs = لا توجد أزواج.
circuit-say-no-sparks = لا توجد شرارات.
circuit-say-no-gates = لا توجد بوابات.
circuit-say-no-components = لا توجد مكوّنات.
circuit-say-size = الأعمدة: { $cols }، الصفوف: { $rows }.
circuit-say-pair = زوج { $pair } يصل خانة { $from } بخانة { $to }.
circuit-say-components = تسدّ المكوّنات هذه الخانات: { $places }.
circuit-say-places = { $places }؛ { $place }
circuit-say-spark = شرارة دوريتها من { $patrol }؛ وهي الآن عند { $place }، متجهة إلى { $way }.
circuit-say-patrol = { $patrol } إلى { $place }
circuit-say-gate = بوابة عند { $place } تعمل { $on } من كل { $period ->
        [one] نبضة واحدة
        [two] نبضتين
        [few] { $period } نبضات
        [many] { $period } نبضة
       *[other] { $period } نبضة
    }؛ { $firing ->
        [yes] وستتوقف
       *[no] وستعمل
    } بعد { $ticks ->
            [one] نبضة واحدة
            [two] نبضتين
            [few] { $ticks } نبضات
            [many] { $ticks } نبضة
           *[other] { $ticks } نبضة
        }.
circuit-say-tick = النبضة { $tick }.
circuit-say-head = { $pair }، { $place }{ $delay ->
        [0] {""}
       *[other] ، التأخير { $delay }
    }{ $arrival ->
        [0] {""}
        [one] ، يصل التيار بعد نبضة واحدة
        [two] ، يصل التيار بعد نبضتين
        [few] ، يصل التيار بعد { $arrival } نبضات
        [many] ، يصل التيار بعد { $arrival } نبضة
       *[other] ، يصل التيار بعد { $arrival } نبضة
    }.
circuit-say-joined = تم الوصل.
circuit-say-open = الاتجاهات المتاحة: { $ways }.
circuit-say-shut = لا اتجاه متاح.
circuit-say-way = { $way ->
        [up] الأعلى
        [right] اليمين
        [down] الأسفل
       *[left] اليسار
    }
circuit-say-twin = توأمه عند { $place }.
circuit-say-cell = { $place }. { $contents }
circuit-say-terminal = طرف { $pair }.
circuit-say-wire = { $state ->
        [locked] سلك { $pair } مثبَّت هنا.
        [live] سلك { $pair } يسري فيه التيار هنا.
       *[planned] سلك { $pair } مخطَّط له هنا.
    }
circuit-say-component = مكوّن.
circuit-say-empty = فارغة.

circuit-timeline = الخط الزمني
circuit-earlier = النبضة السابقة
circuit-later = النبضة التالية
circuit-timeline-tick = النبضة { $tick }
circuit-forecast-short = حدث تماس في سلك { $pair } عند { $place }.
circuit-forecast-locked = ثبت سلك { $pair }.
circuit-forecast-live = وصل سلك { $pair } إلى { $place }.
