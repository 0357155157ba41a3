cages-short-title = الأقفاص
cages-tagline = املأ المربع حتى يصحّ حساب كل قفص
cages-tier-easy = أقفاص صغيرة، بالجمع والطرح
cages-tier-medium = أقفاص أكبر مع الضرب؛ ابحث عن الأزواج والأرقام المحصورة
cages-tier-hard = العمليات الأربع؛ عليك مقارنة الخانات أو جمع صفوف كاملة
cages-tier-expert = أقفاص كبيرة بلا معطيات؛ عليك تجربة رقم والتفكير فيما يليه
cages-award-clean = بلا أخطاء { $xp }
cages-award-fast = أسرع من الوقت المعياري { $xp }
cages-hide-operators = عمليات مخفية
cages-hide-operators-detail = لا يُظهر القفص إلا هدفه.

cages-rule-picture = لغز محلول بحجم 3 في 3. صفه العلوي 1، 2، 3، والرقمان 1 و2 في قفص واحد دليله 3 زائد.
cages-rule-lines = يظهر كل رقم مرة واحدة في كل صف وكل عمود، من 1 حتى حجم اللوحة.
cages-rule-cages = أرقام القفص ذي الحدود السميكة تحقق دليله. <b>{"\u200E"}3+{"\u200E"}</b> يعني أن مجموعها 3، و<b>{"\u200E"}6×{"\u200E"}</b> يعني أن حاصل ضربها 6.
cages-rule-pairs = تأخذ كل من <b>−</b> و<b>÷</b> رقمين، بأي ترتيب.
cages-rule-repeats = يجوز أن يتكرر الرقم في القفص، لكنه لا يتكرر أبدًا في صف أو عمود.
cages-rule-marks = الرقم المحاط بحلقة مكرر في صفه أو عموده. والرقم المشطوب خاطئ.
cages-rule-hidden = إذا كان في زاوية القفص عدد بلا إشارة، فعمليته مخفية: قد تكون أي عملية من العمليات الأربع.
cages-rule-tools = تعرض <b>التوليفات</b> طرق ملء القفص، لتشطب ما لا يصلح منها. ويمكنك من <b>الأدوات</b> ملء الملاحظات، وتحديد عدة خانات لتدوين ملاحظاتها معًا وجمعها، ووضع نقطة حفظ.
cages-rule-keys = <kbd>الأسهم</kbd> للتنقل · {"\u200E"}<kbd>1</kbd>–<kbd>9</kbd>{"\u200E"} للإدخال · <kbd>Backspace</kbd> للمسح · <kbd>P</kbd> للقلم، أو <kbd>Shift</kbd> مع رقم · <kbd>F</kbd> لملء الملاحظات · <kbd>C</kbd> للفحص · <kbd>H</kbd> للتلميح، ومع <kbd>Shift</kbd> لتنفيذ الحركة · {"\u200E"}<kbd>Ctrl</kbd>+<kbd>Z</kbd>{"\u200E"} للتراجع · <kbd>N</kbd> للخانة الفارغة التالية · <kbd>R</kbd> و<kbd>L</kbd> و<kbd>G</kbd> لقراءة الصف والعمود والقفص · <kbd>T</kbd> لفتح الأدوات · <kbd>Shift</kbd> مع سهم أو نقرة للتحديد، وكذلك <kbd>S</kbd> ثم <kbd>المسافة</kbd> · <kbd>K</kbd> لوضع نقطة حفظ، ومع <kbd>Shift</kbd> للعودة إليها

cages-pad = الأرقام
cages-fill-notes = { $ink ->
        [yes] تحبير
       *[no] تدوين الكل
    }
cages-notes-filled = الخانات التي كانت بلا ملاحظات تعرض الآن الأرقام التي ليست في صفها ولا في عمودها.
cages-notes-fitted = الخانات التي كانت بلا ملاحظات تعرض الآن الأرقام التي تناسب صفها وعمودها وقفصها.
cages-can-ink = في كل خانة فارغة ملاحظة واحدة. زر «تحبير» يحوّلها إلى أرقام.
cages-inked-unsolved = صارت الملاحظات أرقامًا، لكنها ليست الحل.
cages-none-empty = لا توجد خانة فارغة.
cages-all-notes = كل الملاحظات.
cages-row-has = الرقم { $digit } موجود في هذا الصف.
cages-column-has = الرقم { $digit } موجود في هذا العمود.
cages-clue-missed = هذا القفص لا يحقق { $clue }.
cages-clue-out-of-reach = لم يعد ممكنًا أن يحقق هذا القفص { $clue }.
cages-not-the-solution = هذا الرقم لا يخالف أي قاعدة حتى الآن، لكنه خاطئ.
cages-check-found = وجد الفحص { $count ->
        [one] رقمًا خاطئًا واحدًا
        [two] رقمين خاطئين
        [few] { $count } أرقام خاطئة
        [many] { $count } رقمًا خاطئًا
       *[other] { $count } رقم خاطئ
    }.

cages-workbench = الأدوات
cages-listing = التوليفات
cages-combinations-left = { $count ->
        [one] توليفة واحدة
        [two] توليفتان
        [few] { $count } توليفات
        [many] { $count } توليفة
       *[other] { $count } توليفة
    }
cages-combinations = توليفات { $clue }. التوليفة المضغوطة مشطوبة
cages-combinations-none = لم تبقَ لهذا القفص أي توليفة.
cages-combinations-too-many = هذا القفص أكبر من أن تُسرد توليفاته.
cages-select = تحديد
cages-gathering = { $on ->
        [yes] اختر خانات لتدوين ملاحظاتها معًا وجمعها.
       *[no] التحديد متوقف.
    }
cages-selection-sum = { $count ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $count } خانات
        [many] { $count } خانة
       *[other] { $count } خانة
    }: المجموع { $exact ->
        [yes] { $least }
       *[no] من { $least } إلى { $most }
    }.
cages-checkpoint = نقطة حفظ
cages-return = عودة
cages-checkpoint-set = وُضعت نقطة الحفظ.
cages-checkpoint-returned = عدت إلى نقطة الحفظ{ $count ->
        [0] .
       *[other] . الحركات الملغاة: { $count }.
    }
cages-no-checkpoint = لا توجد نقطة حفظ.

cages-cell = { $place }: { $contents }{ $repeated ->
        [yes] ، مكرر في صفه أو عموده
       *[no] {""}
    }{ $wrong ->
        [yes] ، خطأ
       *[no] {""}
    }. { $cage }{ $missed ->
        [yes] ، غير محقَّق
       *[no] {""}
    }
cages-cell-in-cage = { $cell }. وفيه أيضًا: { $others }
cages-cell-report = { $place }: { $contents }.
cages-cell-given = معطى
cages-cell-cage = قفص من { $cells ->
        [one] خانة واحدة
        [two] خانتين
        [few] { $cells } خانات
        [many] { $cells } خانة
       *[other] { $cells } خانة
    } يبدأ عند { $start }، { $operation ->
       *[sum] المجموع
        [difference] الفرق
        [product] حاصل الضرب
        [quotient] ناتج القسمة
        [hidden] العملية مخفية، والهدف
    } { $target }
cages-holds-nothing = فارغة
cages-holds-digit = { $digit }
cages-holds-hinted = { $digit }، وضعه التلميح
cages-holds-notes = فارغة، الملاحظات { $digits }
cages-holds-candidates = فارغة، احتمالات التلميح { $digits }
cages-holds-struck = فارغة، احتمالات التلميح { $digits }، المستبعد { $struck }

cages-row = الصف { $number }
cages-column = العمود { $number }
cages-read-line = { $name }: { $cells }.
cages-read-open-line = { $name }: { $cells }. ينقصه { $missing }.
cages-read-cage = { $cage }. { $cells }
cages-read-cell = { $place }: { $entry }.
