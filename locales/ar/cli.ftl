cli-complaint = gridproof: { CLAUSE($cause) }
cli-on-line = السطر { $line }: { CLAUSE($cause) }.
cli-no-board = ليس في المدخلات أي لوحة.
cli-no-operators = ليس في «{ $mode }» عمليات تُخفى؛ فهي في لغز الأقفاص وحده.
cli-no-operations = لا توجد عمليات تُختار في { $mode }؛ توجد في { cages-title } فقط.
cli-no-styles = ليس في «{ $mode }» أنماط؛ فهي في الأرقام المتقاطعة وحدها.
cli-topic-needs-equations = الموضوع نوع من المعادلات، وليس في نمط خصائص الأعداد معادلات.
cli-no-topics = لا يقبل الموضوعَ إلا match وcrossword، وهذه لعبة «{ $mode }».
cli-no-hand-in-yet = gridproof: المدخلات فارغة، فليس في الجدول صفوف

cli-unreadable = تتعذّر قراءة { $name }: { $detail }.
cli-unwritable = تتعذّر كتابة المخرجات: { $detail }.
cli-unwritable-file = تعذّرت كتابة { $name }: { $detail }.

cli-standard-input = الإدخال القياسي
cli-too-large = gridproof: حجم { $name } يتجاوز الحد، وهو { $most } ميبيبايت

cli-heading = { $mode }، السطر { $line }: { CLAUSE($outcome) }
cli-solved = حُلّت.
cli-solved-in = حُلّت في { $count ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $count } خطوات
        [many] { $count } خطوة
       *[other] { $count } خطوة
    }.
cli-unknown = النتيجة غير معروفة؛ { CLAUSE($cause) }.

cli-too-many-boards = أكبر عدد من اللوحات يُرسم دفعة واحدة هو { $most }، وليس { $count }.
cli-not-a-font = الملف { $name } ليس خط TrueType أو OpenType.
cli-no-font = لا يوجد على هذا الحاسوب خط يطبع «{ $letter }» ({ $code }). ثبّت خطًا يطبعه، مثل Noto Sans CJK لليابانية والصينية، أو حدّد ملفه باستخدام ‎--font‎.
cli-stale-files = gridproof: ما زالت في المجلد صور من تشغيل سابق، عددها { $count }، أولها { $name }
cli-fewer-to-a-page = gridproof: عدد الألغاز في بعض الصفحات أقل من { $most }، كي لا يقل حجم الخط عن { $points } pt
cli-book-title = ألغاز منطقية
cli-book-count = { $count ->
        [one] لغز واحد
        [two] لغزان
        [few] { $count } ألغاز
        [many] { $count } لغزًا
       *[other] { $count } لغز
    }
cli-book-caption = { $game } · { $grade }
cli-beyond-expert = فوق مستوى الخبير
cli-book-answers = الإجابات
cli-book-answers-on = الإجابات في الصفحة { $page }
cli-rules-cages = أرقام القفص ذي الحدود السميكة تحقق دليله: {"\u200E"}3+{"\u200E"} يعني أن مجموعها 3، و{"\u200E"}6×{"\u200E"} يعني أن حاصل ضربها 6. تأخذ كل من − و÷ رقمين، بأي ترتيب. { cages-rule-repeats }
cli-rules-match = قصّ البطاقات من نسخة مصوّرة، أو اكتب حروفها في شبكة ترسمها بنفسك.
