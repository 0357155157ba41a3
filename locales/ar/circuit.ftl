circuit-title = الدارة
circuit-pair-name =
    { $pair ->
       *[0] الدائرة
        [1] المثلث
        [2] المربع
        [3] النجمة
        [4] الزائد
        [5] المعيّن
        [6] القلب
        [7] الهلال
        [8] الخطوط
        [9] الساعة الرملية
        [10] القوس
        [11] القطرة
    }
circuit-medal =
    { $medal ->
        [gold] ذهبية
        [silver] فضية
       *[bronze] برونزية
    }

circuit-foul-solved = اللغز محلول بالفعل.
circuit-foul-already-begun = بدأت الجولة بالفعل.
circuit-foul-not-begun = لم تبدأ الجولة بعد.
circuit-foul-no-such-pair = ليس في اللوحة هذا الزوج.
circuit-foul-locked = هذا السلك مثبَّت.
circuit-foul-nothing-to-erase = لا يوجد ما يُمسح.
circuit-foul-under-way = غادر التيار هذا الطرف بالفعل.
circuit-foul-longest-delay = بلغ التأخير أقصاه.
circuit-foul-clock-waits = تنتظر الساعة أول خانة في الخطة.
circuit-foul-run-too-long = طالت الجولة أكثر من المسموح؛ ابدأها من جديد.
circuit-foul-crosses-itself = لا يمكن أن يتقاطع السلك مع نفسه.
circuit-foul-component-in-the-way = هناك مكوّن يعترض الطريق.
circuit-foul-terminal-in-the-way = طرف زوج آخر يعترض الطريق.
circuit-foul-wire-in-the-way = سلك آخر يعترض الطريق.
circuit-foul-already-planned = هذا السلك يصل إلى طرفه بالفعل.
circuit-foul-edge = هذه حافة اللوحة.
circuit-foul-wait-outside-practice = الانتظار متاح في التدريب فقط.
circuit-foul-route-off-terminal = يبدأ المسار من طرف.
circuit-foul-no-safe-timing = لا يوجد توقيت آمن لهذا المسار.

circuit-stretch =
    { $way ->
        [up] { $steps } إلى الأعلى
        [right] { $steps } إلى اليمين
        [down] { $steps } إلى الأسفل
       *[left] { $steps } إلى اليسار
    }
circuit-hint-next = مدّ الآن سلك { $pair }، بدءًا من { $from }.
circuit-hint-way = يسير سلك { $pair } هكذا: { $directions }. عدد الخطوات { $steps }، { $detour ->
        [0] وهذا أقصر ما يمكن
       *[other] أي بزيادة { $detour } على الطريق المباشر
    }. ويمكنك بعد ذلك إكمال بقية اللوحة.
circuit-hint-par =
    ابدأ الزوج { $pair } من { $from }: { $delay ->
        [0] سِر
        [one] انتظر نبضة واحدة ليخلو الطريق، ثم سِر
        [two] انتظر نبضتين ليخلو الطريق، ثم سِر
        [few] انتظر { $delay } نبضات ليخلو الطريق، ثم سِر
        [many] انتظر { $delay } نبضة ليخلو الطريق، ثم سِر
       *[other] انتظر { $delay } نبضة ليخلو الطريق، ثم سِر
    } { $directions } حتى { $to }. يثبت السلك في النبضة { $tick }.

circuit-flaw-unroutable = لا توجد طريقة لوصل كل الأزواج.
circuit-flaw-unschedulable = يمكن وصل الأزواج، لكن لا يوجد توقيت آمن.
circuit-sealed =
    { $alone ->
        [yes] لا يمكنك إكمال اللوحة من هنا: انقطع الطريق على زوج { $pair }.
       *[no] لا يمكنك إكمال اللوحة من هنا: لا يمر سلك { $pair } دون أن يقطع الطريق على زوج آخر.
    } ابدأ من جديد لتجرّب طريقًا آخر.

circuit-replay-foul = لا يمكن إعادة عرض الجولة على هذه اللوحة: { CLAUSE($cause) }.
circuit-replay-unfinished = الجولة لا تكمل هذه اللوحة.
circuit-replay-practice = ليس لجولة التدريب زمن تسابقه.
circuit-replay-moves = لا تزيد الجولة المشارَكة على { $most ->
        [one] حركة واحدة
        [two] حركتين
        [few] { $most } حركات
        [many] { $most } حركة
       *[other] { $most } حركة
    }.
circuit-replay-characters = لا تزيد الجولة المشارَكة على { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
circuit-replay-damaged = الجولة تالفة: { CLAUSE($cause) }.
circuit-replay-unknown-move = الجولة تالفة: فيها حركة ليست من حركات الدارة.

circuit-unfit = خارج الحدود: { CLAUSE($cause) }.
circuit-error-side = يجب أن يكون عدد الخانات في كل ضلع من لوحة الدارة من { $least } إلى { $most }، لا { $value }.
circuit-error-pairs = يجب أن يكون عدد الأزواج من { $least } إلى { $most }، لا { $value }.
circuit-error-sparks = يجب أن يكون عدد الشرارات من { $least } إلى { $most }، لا { $value }.
circuit-error-gates = يجب أن يكون عدد البوابات من { $least } إلى { $most }، لا { $value }.
circuit-error-cycle = يجب ألا تزيد دورة الأخطار على { $most ->
        [one] نبضة واحدة
        [two] نبضتين
        [few] { $most } نبضات
        [many] { $most } نبضة
       *[other] { $most } نبضة
    }، وهي هنا { $value }.
circuit-error-outside =
    { $part ->
        [terminal] يقع طرف
        [component] يقع مكوّن
        [spark] تقع شرارة
       *[gate] تقع بوابة
    } عند { $cell } خارج لوحة {"\u200E"}{ $cols }×{ $rows }{"\u200E"}.
circuit-error-overlap =
    { $part ->
        [terminal] يتداخل طرف
        [component] يتداخل مكوّن
        [spark] تتداخل شرارة
       *[gate] تتداخل بوابة
    } عند { $cell } مع { $other ->
        [terminal] طرف
       *[component] مكوّن
    }.
circuit-error-spark-length = يجب أن يكون عدد الخانات في خط سير الشرارة من { $least } إلى { $most }، لا { $value }.
circuit-error-spark-phase = يجب أن يكون طور هذه الشرارة من { $least } إلى { $most }، لا { $value }.
circuit-error-repeated-waypoint = تكرّر شرارة نقطة مرورها { $cell }.
circuit-error-out-of-line = نقطتا مرور الشرارة { $from } و{ $to } ليستا في صف أو عمود واحد.
circuit-error-spark-crosses = يمر خط سير شرارة بالخانة { $cell } مرتين.
circuit-error-spark-leaves = يخرج خط سير شرارة عن اللوحة.
circuit-error-gate-period = يجب أن تكون دورة البوابة من { $least } إلى { $most }، لا { $value }.
circuit-error-gate-on = يجب أن يكون عدد نبضات تشغيل هذه البوابة من { $least } إلى { $most }، لا { $value }.
circuit-error-gate-phase = يجب أن يكون طور هذه البوابة من { $least } إلى { $most }، لا { $value }.
circuit-error-endless-size = يجب أن يكون حجم لوحة الدارة في اللعب بلا نهاية من { $least } إلى { $most }، لا { $value }.

circuit-numberlink-stray = النص «{ $text }» في الصف { $row } ليس حرفًا ولا عددًا ولا نقطة.
circuit-numberlink-ragged = الصف { $row } فيه { $cells ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $cells } خانات
        [many] { $cells } خانة
       *[other] { $cells } خانة
    }، لكن الصف 1 فيه { $first }.
circuit-numberlink-size = حجم الشبكة {"\u200E"}{ $cols }×{ $rows }{"\u200E"}، لكن سطر الحجم يذكر {"\u200E"}{ $width }×{ $height }{"\u200E"}.
circuit-numberlink-unpaired =
    تظهر التسمية «{ $label }» { $times ->
        [1] مرة واحدة فقط
        [two] مرتين
        [few] { $times } مرات
        [many] { $times } مرة
       *[other] { $times } مرة
    }، لكن للزوج طرفين.

circuit-numberlink-last-column = ينتهي كل صف بفاصل، فقد تكون الشبكة {"\u200E"}{ $fewer }×{ $rows }{"\u200E"}، أو {"\u200E"}{ $cols }×{ $rows }{"\u200E"} وعمودها الأخير فارغ؛ اكتب «{"\u200E"}{ $fewer } { $rows }{"\u200E"}» أو «{"\u200E"}{ $cols } { $rows }{"\u200E"}» في سطر فوقها.
circuit-numberlink-row-by-caption = الصف الفارغ المجاور لعنوان الشبكة أو ملاحظتها قد يكون فاصلًا أو جزءًا منها؛ اكتب «{"\u200E"}{ $cols } { $fewer }{"\u200E"}» أو «{"\u200E"}{ $cols } { $rows }{"\u200E"}» في سطر فوق الشبكة.
circuit-numberlink-size-or-row = قد يكون الصف الأول حجم الشبكة أو طرفين؛ اكتب الحجم في خانة واحدة فوق الشبكة، مثل «{"\u200E"}{ $cols } { $rows }{"\u200E"}».
circuit-numberlink-empty-fields = في الشبكة حقول معلَّمة وأخرى فارغة، وقد تكون الفارغة خانات أو حشوًا؛ اكتب عرضها وارتفاعها في سطر فوقها.

circuit-numberlink-not-a-pair = السطر «{ $line }» ليس طرفي زوج، مثل «{"\u200E"}(0, 0) (2, 0){"\u200E"}».
circuit-numberlink-pair-count = في القائمة { $found ->
        [one] زوج واحد
        [two] زوجان
        [few] { $found } أزواج
        [many] { $found } زوجًا
       *[other] { $found } زوج
    }، لكن سطرها الأول يذكر { $stated }.
circuit-numberlink-no-size-line = تحتاج قائمة الأزواج إلى سطر أول فيه العرض والارتفاع وعدد الأزواج.
circuit-numberlink-other-genre = رابط puzz.link هذا للغز من نوع «{ $genre }»، ولا تُفتح إلا ألغاز Numberlink، أي النوع «numlin».
circuit-numberlink-url-size = ليس في رابط puzz.link عرض وارتفاع بعد «numlin».
circuit-numberlink-url-stray = لا مكان للحرف «{ $symbol }» في رابط puzz.link للوحة Numberlink.
circuit-numberlink-url-cells = في اللوحة { $wanted ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $wanted } خانات
        [many] { $wanted } خانة
       *[other] { $wanted } خانة
    }، لكن رابطها من puzz.link يصف { $found }، فالرابط تالف أو مقطوع.
