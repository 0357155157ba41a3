code-no-prefix = يبدأ رمز { -app } بالبادئة { $prefix }.
code-too-long = لا يزيد طول الرمز على { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
code-stray = الرمز تالف: لا مكان فيه للحرف «{ $stray }».
code-too-short = الرمز تالف: إنه أقصر مما ينبغي، فربما قُطع آخره.
code-checksum = الرمز تالف: مجموع التحقق فيه غير مطابق، فجزء منه ناقص أو مكتوب خطأً.
code-newer = أُنشئ الرمز بإصدار أحدث من { -app }؛ حدّث التطبيق لفتحه.
code-not-for = هذا الرمز ليس للعبة «{ $mode }».
code-is-pack = هذا رمز حزمة لا رمز لوحة واحدة؛ افتحه من «حزمي».
code-is-hand-in = هذا تسليم لا لوحة؛ افتحه من «نتائج الفصل».
code-wrong-mode = هذا الرمز للعبة «{ $found }»، لا للعبة «{ $wanted }».
board-no-keen-id = معرّف Keen خاص بلغز الأقفاص وحده، وهذه لعبة «{ $mode }».

json-truncated = ينتهي نص JSON قبل قوس إغلاق اللوحة.
json-syntax = صياغة JSON في اللوحة غير سليمة: { $detail }.
json-not-whole = في نص JSON للوحة، المتوقع عدد صحيح، لا { $found }.
json-not-natural = في نص JSON للوحة، المتوقع عدد صحيح من 0 فصاعدًا، لا { $found }.
json-not-a-list = في نص JSON للوحة، المتوقع قائمة، لا { $found }.
json-not-an-object = في نص JSON للوحة، المتوقع كائن، لا { $found }.
json-unknown-name = في نص JSON للوحة، المتوقع { $known }، لا «{ $name }».
json-missing = في نص JSON للوحة، الحقل «{ $field }» مفقود.
json-repeated = في نص JSON للوحة، الحقل «{ $field }» مذكور مرتين.
json-misfit = في نص JSON للوحة، طول القيمة { $found } أو نوعها لا يناسب موضعها.
json-refused = في نص JSON للوحة: { CLAUSE($cause) }.

link-cut-off = الرابط تالف: قُطع آخره.
link-bad-day = في الرابط: { CLAUSE($cause) }.
link-run-too-long = لا يزيد طول الجولة في الرابط على { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
link-run-damaged = الجولة في الرابط تالفة: جزء منها ناقص أو مكتوب خطأً.
link-game-damaged = اللعبة في الرابط تالفة: جزء منها ناقص أو مكتوب خطأً.

job-unverified = التحقق من هذه اللوحة صعب جدًا. توقف الحاسوب قبل أن يعرف هل هي صالحة.
job-misfit = اللعبة لا توافق لوحتها.
job-malformed = صياغة الطلب غير سليمة: { $detail }.
job-unknown = صياغة الطلب غير سليمة: لا توجد مهمة باسم «{ $name }».
job-unreadable-reply = تتعذّر قراءة ردّ محرك الحل: { $detail }.
job-worker-lost = تعذّر تشغيل محرك الحل؛ تحقّق من الاتصال، أو أعد تحميل الصفحة.
