match-short-title = المطابقة
match-tagline = بدّل البطاقات حتى تقابل كل معادلة إجابتها
match-tier-easy = أعداد صغيرة، ولا تتكرر أي إجابة
match-tier-medium = الإجابات تتكرر، فقد تناسب الحافة عدة بطاقات
match-tier-hard = إجابات مختلفة قليلة، ومعاملات سالبة للمجهول x
match-tier-expert = لا حواف فارغة تبدأ منها، وعليك أن تفكر في الخطوات التالية
match-award-clean = بلا أخطاء { $xp }
match-award-fast = أسرع من الوقت المعياري { $xp }

match-rule-picture = بطاقتان، إحداهما فوق الأخرى. على الحافة السفلى للبطاقة العليا: 4 x زائد 9 يساوي 5، وعلى الحافة العليا للبطاقة السفلى: x يساوي سالب 1.
match-rule-goal = رتّب البطاقات بحيث تقابل كل معادلة إجابتها على البطاقة المجاورة. يوجد ترتيب صحيح واحد فقط.
match-rule-swap = اختر بطاقتين، أو اسحب واحدة فوق أخرى، لتبدّل بينهما. إذا كانت اللوحة أكبر من الشاشة فمرّرها، واضغط مطولًا على البطاقة لتسحبها.
match-rule-rim = البطاقات لا تدور أبدًا. الحافة الفارغة مكانها على الإطار، أي الطرف الخارجي للوحة. في مستوى الخبير لا توجد حواف فارغة، ولا يلزم أن تطابق حواف الإطار شيئًا.
match-rule-notes = لتدوّن إجابة، اختر بطاقة واضغط إحدى معادلاتها فوق الأدوات. ثبّت البطاقة التي تثق بمكانها فلا تُبدَّل. لا تُفحص الملاحظات ولا التثبيت.
match-rule-check = اضغط «فحص» لترى الحواف المتطابقة. تأخذ كل حافة علامة صح أو علامة خطأ. إن ظهرت علامات خطأ حُسبت كلها خطأً واحدًا.
match-rule-hint = يبيّن التلميح مكان بطاقة واحدة، وسبب ذلك.
match-rule-keys = <kbd>الأسهم</kbd> للتنقل · <kbd>Enter</kbd> أو <kbd>المسافة</kbd> للاختيار · <kbd>Esc</kbd> لترك البطاقة · <kbd>J</kbd> للتدوين أو للمعادلة التالية · <kbd>P</kbd> للتثبيت · <kbd>Z</kbd> للتصغير والتكبير · <kbd>C</kbd> للفحص · <kbd>H</kbd> للتلميح، ومع <kbd>Shift</kbd> لتنفيذ الحركة · {"\u200E"}<kbd>Ctrl</kbd>+<kbd>Z</kbd>{"\u200E"} للتراجع · <kbd>R</kbd> لقراءة البطاقة وما يتطابق من حوافها

match-how-to-swap = اختر بطاقتين، أو اسحب واحدة فوق أخرى، لتبدّل بينهما.
match-how-to-pan = اختر بطاقتين لتبدّل بينهما. مرّر اللوحة لترى الباقي.
match-pin = تثبيت
match-whole = تصغير
match-stays-pinned = البطاقة { $letter } مثبّتة. ألغِ تثبيتها لتحرّكها.
match-now-pinned = { $pinned ->
        [yes] البطاقة { $letter } مثبّتة.
       *[no] البطاقة { $letter } غير مثبّتة.
    }
match-jot-ask = دوّن إجابة { $equation }
match-jot-done = تم
match-picked = اخترت البطاقة { $letter }. اختر أخرى لتبدّل بينهما.
match-put-down = تركت البطاقة { $letter }.
match-now-at = البطاقة { $letter } عند { $place }.
match-now-home = صارت البطاقة { $letter } في مكانها الصحيح، عند { $place }.
match-check-found = وجد الفحص { $count ->
        [one] حافة خاطئة واحدة
        [two] حافتين خاطئتين
        [few] { $count } حواف خاطئة
        [many] { $count } حافة خاطئة
       *[other] { $count } حافة خاطئة
    }.

match-cell = { $place }: البطاقة { $letter }{ $pinned ->
        [yes] ، مثبّتة
       *[no] {""}
    }. الأعلى: { $top }. اليمين: { $right }. الأسفل: { $bottom }. اليسار: { $left }
match-cell-jot = { $edge }، والملاحظة { $answer }
match-cell-edge = { $verdict ->
        [correct] { $edge }، صحيحة
        [wrong] { $edge }، خاطئة
       *[unchecked] { $edge }
    }

match-read-tile = البطاقة { $letter }. { $edges }
match-read-edge = { $side ->
       *[top] الأعلى
        [right] اليمين
        [bottom] الأسفل
        [left] اليسار
    }: { $edge }، { $meeting }.
match-read-facing = { $fits ->
        [yes] تطابق ما يقابلها: { $other }
       *[no] لا تطابق ما يقابلها: { $other }
    }
match-read-decoy = تقابل الإطار
match-read-rim = { $fits ->
        [yes] تناسب الإطار
       *[no] لا تناسب الإطار
    }
