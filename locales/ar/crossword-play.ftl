crossword-short-title = المتقاطعة
crossword-tagline = أوجد قيمة n، واكتبها رقمًا رقمًا
crossword-tier-easy = 6 أدلة، وإجابات من رقمين أو ثلاثة
crossword-tier-medium = 8 أدلة، وإجابات من 3 أو 4 أرقام
crossword-tier-hard = 10 أدلة، وإجابات تصل إلى 5 أرقام
crossword-tier-expert = شبكة كاملة، فيها نحو 40 دليلًا
crossword-award-clean = بلا أخطاء { $xp }
crossword-award-fast = أسرع من الوقت المعياري { $xp }
crossword-style = النمط
crossword-style-equations = معادلات
crossword-style-crossnumber = خصائص الأعداد: مربعات وأعداد أولية وغيرها
crossword-size-clues = الأدلة: { $clues }
crossword-size-up-to = حتى { $size }
crossnumber-tier =
    { $tier ->
       *[easy] كل دليل مع تقاطعاته يترك عددًا واحدًا
        [medium] اكتب حتى 4 أعداد ثم استبعد بعضها
        [hard] اكتب حتى 10 أعداد ثم استبعد بعضها
        [expert] اكتب حتى 24 عددًا ثم استبعد بعضها
    }

crossword-rule-picture = المدخل 1 أفقي، ودليله 6 n زائد 7 يساوي 529، إجابته 87. يشترك في الرقم 7 مع 2 رأسي، ودليله 2 n ناقص 1 يساوي 149، وإجابته 75.
crossword-rule-solve = أوجد قيمة <b>n</b> في كل دليل، واكتبها رقمًا في كل خانة، بدءًا من اليسار أو من الأعلى. الخانة 1 هي التي تبدأ منها. لا تبدأ أي إجابة بالصفر.
crossword-rule-crossnumber = في نمط <b>خصائص الأعداد</b>، يصف الدليل إجابته، مثل «مكعب كامل» أو «ضعف 3 رأسي». قد تصلح عدة أعداد، والتقاطعات تحسم الأمر. لتدوين ملاحظة استخدم <kbd>P</kbd>، أو <kbd>Shift</kbd> مع رقم.
crossword-rule-crossings = خانات الإجابة الواحدة تسمى مدخلًا. المدخلان المتقاطعان يشتركان في رقم، فكل إجابة تساعد في التالية.
crossword-rule-choose = انقر خانة أو دليلًا لتختار مدخلًا، أي خانات إجابة واحدة. حيث يتقاطع مدخلان، انقر مرة أخرى لتبدّل بين الأفقي والرأسي.
crossword-rule-mistakes = يُشطب الرقم الخاطئ، ويُحسب خطأً واحدًا. ويشرح لك التلميح حل دليل واحد، خطوة بخطوة.
crossword-rule-keys = <kbd>الأسهم</kbd> للتنقل · {"\u200E"}<kbd>0</kbd>–<kbd>9</kbd>{"\u200E"} للإدخال · <kbd>Backspace</kbd> للرجوع · <kbd>المسافة</kbd> لتبديل الاتجاه · <kbd>Enter</kbd> للدليل التالي، ومع <kbd>Shift</kbd> للسابق · <kbd>C</kbd> للفحص · <kbd>H</kbd> للتلميح، ومع <kbd>Shift</kbd> لتنفيذ الحركة · {"\u200E"}<kbd>Ctrl</kbd>+<kbd>Z</kbd>{"\u200E"} للتراجع

crossword-clues = الأدلة
crossword-previous-clue = الدليل السابق
crossword-next-clue = الدليل التالي
crossword-does-not-fit = الرقم { $digit } هنا لا يناسب { $entry }.
crossword-check-found = وجد الفحص { $count ->
        [one] رقمًا خاطئًا واحدًا
        [two] رقمين خاطئين
        [few] { $count } أرقام خاطئة
        [many] { $count } رقمًا خاطئًا
       *[other] { $count } رقم خاطئ
    }.

crossword-clue = { $entry }: { $clue }
crossword-clue-filled = { $entry }: { $clue }، مملوء
crossword-cell = { $wrong ->
        [yes] { $contents }، خطأ. { $clue }
       *[no] { $contents }. { $clue }
    }
crossword-crossing = { $wrong ->
        [yes] { $contents }، خطأ. { $clue }. يتقاطع مع { $other }
       *[no] { $contents }. { $clue }. يتقاطع مع { $other }
    }
crossword-cell-report = { $contents }.
crossword-holds-digit = { $entry }، الخانة { $place } من { $length }: { $digit }
crossword-holds-nothing = { $entry }، الخانة { $place } من { $length }: فارغة
crossword-holds-notes = { $entry }، الخانة { $place } من { $length }: فارغة، الملاحظات { $notes }
