-paste-formats = رمز أو رابط من { -app }، أو لوحة بصيغة JSON، أو معرّف لعبة أو ملف حفظ من Keen، أو قائمة أقفاص أو خريطتها، أو شبكة أرقام محلولة، أو لوحة Numberlink
paste-empty = لا يوجد ما يُفتح؛ المتوقع { -paste-formats }.
paste-not-a-board = النص «{ $start }» ليس لوحة بصيغة يعرفها { -app }؛ المتوقع { -paste-formats }.
paste-not-utf8 = الملف ليس نصًا بترميز UTF-8، لذا ستظهر بعض الحروف خاطئة؛ احفظه من جديد بترميز UTF-8.
paste-several = في هذا النص { $count ->
        [one] لوحة واحدة
        [two] لوحتان
        [few] { $count } لوحات
        [many] { $count } لوحة
       *[other] { $count } لوحة
    }؛ الصق واحدة في كل مرة.
paste-too-long = لا يزيد نص اللوحة الواحدة على { $most } كيبيبايت.
paste-list-too-long = لا يزيد نص لوحات الحزمة على { $most } ميبيبايت.
paste-too-many-faults = تتوقف القراءة هنا، بعد { $most } من العناصر التي ليست لوحات.
paste-not-a-digit = الصف { $row } من الشبكة فيه «{ $stray }»، وهو ليس رقمًا.
paste-stray-in-run = الخانة { $number } من سلسلة الأرقام فيها «{ $stray }»، وهو ليس رقمًا.
paste-digit-count = في السلسلة { $count ->
        [one] رقم واحد
        [two] رقمان
        [few] { $count } أرقام
        [many] { $count } رقمًا
       *[other] { $count } رقم
    }، لكن عدد أرقام الشبكة المحلولة 9 أو 16 أو 25 أو 36 أو 49 أو 64 أو 81.
paste-blank-line = بين الصفوف سطر فارغ يسمح بقراءة النص على أنه أكثر من لوحة؛ احذفه، أو اكتب خاناته الفارغة.
paste-not-its-solution = الشبكة التي تحت الأقفاص ليست حلّها؛ صحّحها أو احذفها.
