print-description = ألغاز منطقية للطباعة، وإجاباتها في صفحات مستقلة.

print-operations = العمليات
print-count = العدد، من 1 إلى { $most }
print-title = العنوان (اختياري)
print-make = إنشاء أوراق العمل
print-another = ورقة عمل جديدة
print-not-on-paper = لعبة «{ $mode }» لا تُلعب على الورق.

print-per-page = اللوحات في الصفحة
print-language = لغة الورقة
print-paper = الورق
print-paper-a4 = A4
print-paper-letter = Letter
print-summary = { $count ->
        [one] لوحة واحدة
        [two] لوحتان
        [few] { $count } لوحات
        [many] { $count } لوحة
       *[other] { $count } لوحة
    }، ثم الإجابات في صفحات مستقلة.
print-no-answers = { $count ->
        [one] لوحة واحدة
        [two] لوحتان
        [few] { $count } لوحات
        [many] { $count } لوحة
       *[other] { $count } لوحة
    }. يستطيع مُعدّ الحزمة طباعة الإجابات.
print-left-out = لوحات أخرى استُبعدت لأنها لا تُلعب على الورق: { $count }.
print-some-answers = لا تُدرج هنا إجابات اللوحات المأخوذة من حزمة شخص آخر.
print-with-answers = إضافة الإجابات
print-with-answers-detail = للمعلم فقط.
print-no-code = بعض الأوراق بلا رمز QR لأن لوحاتها لا يسعها رمز واحد. جرّب عددًا أقل من اللوحات في الصفحة.
print-not-kept = لتلقّي تسليمات ورقة العمل هذه، احتفظ برابطها وافتحه لاحقًا.
print-open-pack = فتح في حزمة
print-no-answer = لا تُدرج إجابتها حتى تحلّها.

print-name = الاسم
print-date = التاريخ
print-answers = { $title }: الإجابات
print-task-cages = ضع الأرقام من 1 إلى { $size } مرة واحدة في كل صف وكل عمود، بحيث يحقق كل قفص دليله.
print-task-hidden-operators = ضع الأرقام من 1 إلى { $size } مرة واحدة في كل صف وكل عمود. يحقق كل قفص عدده بعملية + أو − أو × أو ÷؛ والطرح والقسمة لخانتين فقط.
print-task-crossnumber = اكتب رقمًا في كل خانة، بدءًا من اليسار أو من الأعلى، بحيث تحقق كل إجابة دليلها. لا تبدأ أي إجابة بالصفر.
print-task-match = قصّ البطاقات. أبقِ كل حرف معتدلًا، وكوّن مربعًا تقابل فيه كل معادلة إجابتها.
print-task-crossword = أوجد قيمة n في كل معادلة، واكتب أرقامها في الشبكة، بدءًا من اليسار أو من الأعلى.
