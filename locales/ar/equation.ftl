equation-no-unknown = يجب ألا يساوي a صفرًا، وإلا خلت المعادلة من المجهول.
equation-too-many-digits = يجب ألا يزيد { $name } على 15 رقمًا، والعدد { $number } يزيد على ذلك.

equation-fields = يجب أن يحوي الدليل إما «a» و«b» و«c»، وإما «equation».

equation-stray = في المعادلة «{ $stray }»، وهو ليس عددًا ولا حرفًا ولا إشارة يمكن استخدامها فيها.
equation-two-letters = في المعادلة حرفان، { $one } و{ $other }، ولا يجوز أن يكون فيها إلا مجهول واحد.
equation-no-letter = ليس في المعادلة حرف لإيجاد قيمته.
equation-unclear-comma = قد تكون الفاصلة للآلاف أو للكسر العشري؛ احذفها، أو استخدم نقطة.
equation-equals-signs = تحتاج المعادلة إلى إشارة مساواة واحدة لا غير.
equation-brackets = أقواس المعادلة غير متوازنة.
equation-malformed = ينقص المعادلة عدد أو إشارة في موضع ما.
equation-not-linear = المعادلة ليست خطية: فيها ضرب المجهول في نفسه، أو قسمة عليه.
equation-divides-by-zero = في المعادلة قسمة على صفر.
equation-no-answer = ليس للمعادلة حل: لا يوجد عدد يجعل طرفيها متساويين.
equation-every-answer = ليس للمعادلة حل وحيد: كل عدد يجعل طرفيها متساويين.
equation-not-whole = حل المعادلة ليس عددًا صحيحًا: فهي تعطي { $answer }.
equation-too-large = تحتاج المعادلة إلى عدد يزيد على 15 رقمًا.
equation-too-long = تتجاوز المعادلة الحد، وهو { $most ->
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    } دون المسافات.

list-too-long = تتجاوز القائمة الحد، وهو { $most } كيبيبايت، لذا بقيت المسودة كما كانت.
list-unreadable = السطر { $line }، «{ $text }»: { CLAUSE($cause) }.
list-not-positive = السطر { $line }: إجابته { $answer }، لكن إجابات الأرقام المتقاطعة لا تقل عن 1.
list-too-many = السطر { $line } زائد: لا تتسع اللوحة لأكثر من { $most ->
        [one] معادلة واحدة
        [two] معادلتين
        [few] { $most } معادلات
        [many] { $most } معادلة
       *[other] { $most } معادلة
    }.
list-too-few = { $count ->
        [0] اكتب معادلاتك أو الصقها، واحدة في كل سطر. تحتاج أصغر لوحة إلى { $missing } منها.
       *[other] لديك { $count }، وتحتاج اللوحة إلى { $missing } فوق ذلك. أضف الناقص، أو أكمله من أحد الموضوعات.
    }
list-ambiguous = السطر { $line } يجعل اللوحة ملتبسة: تتكرر الإجابة { $answer } في { $count ->
        [one] سطر واحد
        [two] سطرين
        [few] { $count } أسطر
        [many] { $count } سطرًا
       *[other] { $count } سطر
    }، وليس لأي توزيع جُرّب حل وحيد. غيّر بعض هذه الأسطر.
list-no-room = لم يجد السطر { $line } مكانًا في أكبر شبكة. احذف بعض الأسطر، أو استخدم إجابات أقصر.
list-not-laid-out = لم تُوزَّع المعادلات بعد.
list-laid-out-before = أُنشئت هذه اللوحة من قبل، ومعادلاتها غير التي في القائمة. غيّر القائمة، أو اختر «توزيع جديد».
list-skipped =
    { $kind ->
        [heading] عنوان، لم يُستخدم
        [remark] ملاحظة، لم تُستخدم
        [answer] إجابة، لم تُستخدم
       *[layout] تنسيق، لم يُستخدم
    }

question-no-equation = هذه ليست معادلة تُحل ولا عملية تُحسب. إن كانت عنوانًا فضع # قبلها.
question-several = في هذا السطر أكثر من سؤال. اكتب كل سؤال في سطر وحده.
question-disagrees = يقول السطر إن الإجابة { $stated }، لكن معادلته تعطي { $answer }.
question-latex = لا يمكن استخدام أمر LaTeX «{ $command }» في معادلة هنا.
question-unclear-label = ليس واضحًا هل «{ $label }» ترقيم أم جزء من المعادلة. احذف الترقيم، أو ضع قبله ترقيمًا مثل «‎1)‎».
question-unclear-dash = ليس واضحًا هل الشرطة علامة تعداد أم إشارة سالب. احذف علامة التعداد، أو احذف المسافة بعد إشارة السالب.
question-unclear-score = ليس واضحًا هل «{ $score }» درجة السؤال أم عدد يُضرب فيه. احذفه، أو ضع × قبله.
question-unclear-stroke = ليس واضحًا هل «{ $score }» درجة السؤال أم قسمة. احذفه، أو احذف المسافة قبله.
question-unclear-answer = ليس واضحًا هل { $number } هو الجواب أم جزء من السؤال. ضع فاصلة منقوطة (;) قبل الجواب، أو احذف المسافات حول الإشارة.
question-unclear-page = ليس واضحًا هل «{ $number }» رقم صفحة أم قسمة. احذفه، أو اكتبه بالإشارة ÷.
question-unclear-number = ليس واضحًا هل في { $number } آلاف أم كسر عشري. اكتب الآلاف بلا علامة بين الأرقام، أو اكتب كسرًا.
question-unclear-columns = ليس واضحًا هل الفاصلة داخل عدد أم بين عمودين. افصل الأعمدة بفاصلة منقوطة، أو اكتب العدد بنقطة.
question-unclear-word = ليس واضحًا هل «{ $word }» جزء من المعادلة. اكتب المعادلة بالرموز وحدها، وضع نقطتين رأسيتين بعد الكلمات التي تسبقها.

question-read = السطر { $line }: { $question } إجابتها { $answer }
question-skipped = السطر { $line }، «{ $text }»: { $why }
question-list-too-long = تتجاوز القائمة الحد البالغ { $most } ميبيبايت.

topic = الموضوع
topic-usual = المعتاد
topic-name =
    { $topic ->
        [tables] جداول الضرب
        [one-step] خطوة واحدة
        [two-step] خطوتان
        [brackets] الأقواس
        [both-sides] المجهول في الطرفين
        [fractions] الكسور
       *[mixed] منوّع
    }
topic-negatives = الأعداد السالبة

sign-plus = زائد
sign-minus = ناقص
sign-negative = سالب
sign-times = ضرب
sign-divided-by = مقسوم على
sign-equals = يساوي
sign-open-bracket = فتح قوس
sign-close-bracket = إغلاق قوس
equation-spoken-fraction =
    { $plain ->
        [yes] { $over } على { $under }
       *[no] كسر، بسطه { $over }، ومقامه { $under }، نهاية الكسر
    }

equation-work-out = احسب الناتج: { $result }.
equation-multiply = اضرب الطرفين في { $number }، فينتج: { $result }.
equation-expand = فكّ الأقواس: { $result }.
equation-collect = اجمع الحدود المتشابهة: { $result }.
equation-swap = بدّل الطرفين: { $result }.
equation-add = أضف { $number } إلى الطرفين: { $result }.
equation-subtract = اطرح { $number } من الطرفين: { $result }.
equation-divide = اقسم الطرفين على { $number }، فينتج: { $result }.
equation-solve = بحلّها نجد أن { $result }.
