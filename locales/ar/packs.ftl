my-packs = حزمي
packs-description = الحزمة مجموعة لوحات في رابط واحد. وزّعها، والعبها دون اتصال، واستلم النتائج.
packs-none = تُحفظ هنا الحزم التي تنشئها أو تفتحها.
packs-in-the-making = قيد الإعداد
pack-paste = لصق رابط
pack-open-file = فتح ملف
pack-open = فتح حزمة
pack-proving = جارٍ إثبات كل اللوحات…
proving-board = جارٍ إثبات اللوحة { $number } من { $count }…
making-board = جارٍ إنشاء اللوحة { $number } من { $count } وإثباتها…
bad-count = يجب أن يكون «العدد» عددًا صحيحًا من 1 إلى { $most }.

pack-missing =
    { $kind ->
        [pack] ليس في النص أي حزمة.
       *[hand-in] ليس في النص أي تسليم. رابط التسليم يحوي «{"\u200E"}#GP1H{"\u200E"}».
    }
pack-refused =
    { $kind ->
        [pack] يتعذّر فتح الحزمة: { CLAUSE($cause) }.
       *[hand-in] تتعذّر قراءة التسليم: { CLAUSE($cause) }.
    }
pack-too-long =
    { $kind ->
        [pack] لا يزيد عدد أحرف رمز الحزمة على { $most }؛ وزّع هذه اللوحات على حزمتين.
       *[hand-in] لا يزيد عدد أحرف رمز التسليم على { $most }.
    }
pack-json-truncated = ينقطع ملف الحزمة قبل نهايته.
pack-json-syntax = صياغة ملف الحزمة غير سليمة: { $detail }.
pack-json-missing = في ملف الحزمة، الحقل «{ $field }» مفقود.
pack-json-repeated = في ملف الحزمة، الحقل «{ $field }» مذكور مرتين.
pack-json-shape = في ملف الحزمة، نوع القيمة { $found } لا يناسب موضعها.
pack-newer = أُنشئت الحزمة بإصدار أحدث من { -app }؛ حدّث التطبيق لفتحها.
pack-no-title = تحتاج الحزمة إلى عنوان.
pack-long-text =
    لا يزيد طول { $field ->
        [title] عنوان الحزمة
        [author] اسم مؤلف الحزمة
       *[note] ملاحظة الحزمة
    } على { $most ->
            [one] حرف واحد
            [two] حرفين
            [few] { $most } أحرف
            [many] { $most } حرفًا
           *[other] { $most } حرف
        }.
pack-bad-hints = لا يزيد حد التلميحات في الحزمة على { $most }.
pack-board-count = تضم الحزمة من 1 إلى { $most ->
        [one] لوحة واحدة
        [two] لوحتين
        [few] { $most } لوحات
        [many] { $most } لوحة
       *[other] { $most } لوحة
    }، لا { $count }.
pack-bad-board = رُفضت اللوحة { $number } من الحزمة: { CLAUSE($cause) }.
line-left-out = استُبعد السطر { $line }: { CLAUSE($cause) }.
lines-left-out = واستُبعد أيضًا { $count ->
        [one] سطر آخر
        [two] سطران آخران
        [few] { $count } أسطر أخرى
        [many] { $count } سطرًا آخر
       *[other] { $count } سطر آخر
    }.

pack-by = إعداد { $author }
pack-progress = حُلّت { $won } من { $count }
pack-author-progress = { $author } · { $progress }
pack-hint-limit = { $hints ->
        [0] هذه الحزمة بلا تلميحات.
       *[other] التلميحات المتاحة لكل لوحة: { $hints }.
    }
pack-board = اللوحة { $number }، { $mode }، { $standing ->
        [won] محلولة
        [played] قيد الحل
       *[new] لم تُفتح
    }
pack-place = { $number } من { $count }
pack-more-sheets = امسح الرمز في كل ورقة من أوراقك الأخرى لإضافة لوحاتها.
pack-all-boards = كل اللوحات
pack-next-board = اللوحة التالية
pack-finish = إنهاء الحزمة
pack-share = مشاركة الحزمة
pack-save-file = حفظ في ملف
pack-edit = تحرير نسخة
pack-afresh = بدء من جديد
pack-afresh-question = هل تريد بدء هذه الحزمة من جديد؟
pack-afresh-detail = تُمسح ألعابها هنا، كأنها لطالب آخر. سلّمها أولًا لتحتفظ بسجل لها.
pack-remove = إزالة
pack-remove-question = هل تريد إزالة هذه الحزمة؟
pack-remove-detail = { $hand_ins ->
        [0] تُزال ألعابها معها. ويبقى رابطها صالحًا لفتحها.
       *[other] تُزال ألعابها معها، وكذلك تسليمات فصلك، وعددها { $hand_ins }.
    }

link = الرابط
share-link = مشاركة الرابط
share-code = مشاركة الرمز
code-to-paste = الرمز، ويُفتح من «{ paste-board }»
qr-code-too-long = هذا الرمز أطول من أن يسعه رمز QR. أرسله، أو أرسل الملف.
pack-save-playable = حفظ في ملف قابل للعب
pack-playable-detail = التطبيق كله وهذه الحزمة في ملف واحد يعمل دون شبكة.
qr = رمز QR للرابط
qr-too-long = هذا الرابط أطول من أن يسعه رمز QR يقرؤه الهاتف.
link-too-long = هذا الرابط طويل جدًا، وقد تقطعه بعض التطبيقات. أرسل الملف بدلًا منه.

hand-in = تسليم
hand-in-name = اسمك
hand-in-holds = يحوي الرابط هذا الاسم، وحركاتك وأوقاتك وتلميحاتك وأخطاءك في هذه الحزمة. لا يُرسل إلى أي جهة حتى تشاركه. يمكنك التسليم مرة أخرى لاحقًا.
hand-in-make = إنشاء رابطي
hand-in-ready =
    { $by ->
        [file] { $name }، احفظ الملف وأرسله إلى معلمك.
        [link] { $name }، أرسل هذا الرابط إلى معلمك.
       *[qr] { $name }، اعرض هذا أمام كاميرا معلمك، أو أرسل الرابط.
    }
hand-in-ready-file = { $name }، اعرض هذا أمام كاميرا معلمك، أو احفظ الملف وأرسله.
hand-in-tag = الوسم { $tag }
hand-in-stamp = الوسم { $tag } · سُلِّم في { $when }
hand-in-time = { $day }، { $time }
hand-in-not-saved = لا يستطيع هذا المتصفح حفظ عملك، فأرسل هذا قبل أن تغادر.
hand-in-no-name = يحتاج التسليم إلى اسم.
hand-in-too-many-moves = في اللوحة { $number } أكثر من { $most ->
        [one] حركة واحدة
        [two] حركتين
        [few] { $most } حركات
        [many] { $most } حركة
       *[other] { $most } حركة
    }، وهذا أكثر مما يمكن تسليمه.
hand-in-other-pack = هذا التسليم لحزمة أخرى.

maker = إنشاء حزمة
title = العنوان
maker-details = للاعبين
maker-author = المؤلف (اختياري)
maker-note = ملاحظة للاعبين (اختيارية)
maker-hints = التلميحات في كل لوحة
maker-hints-usual = كالمعتاد
maker-hint-limit = { $hints ->
        [0] بلا تلميحات
       *[other] { $hints } على الأكثر
    }
maker-hide-timer = إخفاء المؤقت
maker-hide-timer-detail = تبقى الأوقات مسجلة في التسليمات.
maker-boards = { $count ->
        [0] اللوحات
       *[other] اللوحات: { $count }
    }
maker-empty = أضف لوحات جديدة، أو مسوداتك، أو لوحات تلصقها.
maker-add = إضافة لوحات
maker-add-these = إضافة
maker-added = أُضيفت { $count ->
        [one] لوحة واحدة
        [two] لوحتان
        [few] { $count } لوحات
        [many] { $count } لوحة
       *[other] { $count } لوحة
    } إلى الحزمة.
maker-source = مصدر اللوحات
maker-source-new = مواصفات
maker-source-text = نص
maker-row = الصف { $number }
maker-count = العدد
maker-another-row = صف آخر
maker-remove-row = إزالة الصف { $number }
maker-draft = { $title } · { $mode }
maker-no-drafts = لا توجد مسودة مكتملة في أي محرر بعد.
maker-paste = أي عدد من اللوحات: روابط أو رموز أو حزم أو معرّفات Keen أو شبكات أو لوحات بصيغة JSON
maker-bad-line = لم يُضف شيء، بسبب اللوحة في السطر { $line }: { CLAUSE($cause) }.
maker-up = نقل اللوحة { $number } إلى الأعلى
maker-down = نقل اللوحة { $number } إلى الأسفل
maker-moved = صارت اللوحة رقم { $number }.
maker-replace = استبدال
maker-replace-board = استبدال اللوحة { $number }
maker-replaced = استُبدلت اللوحة { $number }.
maker-remove = إزالة اللوحة { $number }
maker-removed = أُزيلت اللوحة { $number }.
maker-clear-question = هل تريد مسح عنوان هذه الحزمة ولوحاتها؟
maker-listed = غير مكتملة · اللوحات: { $count }
maker-unreadable = تتعذّر قراءة هذه الحزمة غير المكتملة.
maker-too-large = الحزمة كبيرة جدًا: لا مكان للوحة { $number } ولا لما بعدها. أزل بعض اللوحات.
maker-not-finished = لم تكتمل الحزمة، وما زالت لوحاتها هنا. يمكنك أيضًا حفظها في ملف.
maker-finish = إثبات وإنهاء
