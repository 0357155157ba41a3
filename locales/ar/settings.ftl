settings = الإعدادات
settings-description = السمات، والصوت، ووسائل المساعدة لكل لعبة، ونقل تقدّمك إلى متصفح آخر.
settings-look = الشكل والصوت
settings-comfort = الراحة

setting-language = اللغة
language-automatic = تلقائي: { $name }
language-note = كل اللغات عدا الإنجليزية ترجمها نموذج آلي، وقد تحوي أخطاء. لتصحيح لغة أو إضافة أخرى، اتبع «{"\u200E"}docs/languages.md{"\u200E"}» في الشفرة المصدرية لتطبيق Gridproof.
language-not-loaded = تعذّر تحميل هذه اللغة. تحقّق من اتصالك.
setting-theme = السمة
theme-automatic = تلقائي
theme-is-new = جديد
setting-sound = الصوت
setting-sound-detail = نغمات قصيرة للحركات والأخطاء والفوز.
setting-particles = الجسيمات
setting-particles-detail = تسبح قطع الألعاب بجانب الصفحة، حيث يتسع المكان.
setting-reduce-motion = تقليل الحركة
setting-reduce-motion-detail = لا شيء ينزلق أو يتدفق أو يسبح. يتبع إعداد نظامك حتى تختار.
setting-colour-blind = مراعاة عمى الألوان
setting-colour-blind-detail = ألوان تبقى متمايزة مع عمى الأحمر والأخضر والأزرق.
setting-hide-timer = إخفاء المؤقت
setting-hide-timer-detail = يبقى وقتك محسوبًا، ويظهر في النهاية.
setting-keep-awake = إبقاء الشاشة مضاءة
setting-keep-awake-detail = ما دامت اللعبة جارية وغير متوقفة.
setting-vibration = الاهتزاز
setting-vibration-detail = اهتزاز خفيف للحركات والأخطاء والفوز، إن كان الجهاز يدعمه.
setting-digit-first = الرقم أولًا
setting-digit-first-detail = اختر رقمًا من لوحة الأرقام، ثم انقر كل خانة تريده فيها. اضغط الخانة مطولًا لتدوينه ملاحظةً.
setting-fill-by-cages = «تدوين الكل» يراعي الأقفاص
setting-fill-by-cages-detail = يستبعد الأرقام التي لا ترد في أي من توليفات القفص.
setting-shortcuts = اختصارات بمفتاح واحد
setting-shortcuts-detail = أحرف مثل H للتلميح. عند إيقافها لا تفعل الأحرف شيئًا، ولا تعمل الأرقام والإشارات إلا والتركيز على اللوحة.
setting-show-errors = إظهار الأخطاء
setting-show-errors-detail = يميّز الرقم الخاطئ فور وضعه. عند إيقافه يبقى عدد الأخطاء مخفيًا حتى النهاية.
setting-show-repeats = تمييز التكرار
setting-show-repeats-detail = يحيط الرقم المكرر في صفه أو عموده بحلقة، ويظلل القفص الممتلئ الذي لا يحقق دليله.
setting-same-numbers = إبراز الأرقام المتماثلة
setting-same-numbers-detail = يبرز كل رقم وملاحظة يطابقان الخانة المحددة.
setting-division-sign = إشارة القسمة
setting-practice = التدريب
setting-practice-detail = { $on ->
        [yes] تدريب: بلا ساعة وبلا تسجيل. لا تتحرك اللوحة إلا حين ترسم أو تنتظر.
       *[no] متوقف: الجولات موقوتة ومسجلة.
    }
setting-practice-restarts = { $detail } تبديل الخيار يبدأ الجولة من جديد.
setting-plan-ahead = التخطيط المسبق
setting-plan-ahead-detail = تبقى اللوحة ساكنة وأنت ترسم، حتى تضغط «ابدأ». هذه الجولات تُحسب.
setting-skin = المظهر
skin-to-earn = يُفتح المظهر «{ $skin }» بميدالية { $medal ->
        [gold] ذهبية
        [silver] فضية
       *[bronze] برونزية
    } أو أفضل في { $levels ->
            [one] مرحلة واحدة
            [two] مرحلتين
            [few] { $levels } مراحل
            [many] { $levels } مرحلة
           *[other] { $levels } مرحلة
        }.
setting-name = اسم اللاعب، ويظهر في التحديات التي تشاركها

transfer-note = تقدّمك محفوظ في هذا المتصفح وحده. استيراد ملف يضيفه إلى الموجود هنا. وإذا اختلفت لعبتان أو مسودتان بقيتا معًا.
export-progress = تصدير التقدّم
import-progress = استيراد التقدّم
import-done = تم الاستيراد. النتائج الجديدة: { $results }، والألعاب غير المكتملة: { $games }.
import-no-room = لا مساحة تخزين كافية في هذا المتصفح. العناصر التي لم تُحفظ: { $count }. وحُفظ من النتائج الجديدة { $results }، ومن الألعاب غير المكتملة { $games }. احتفظ بالملف، واستورده مجددًا حين تتوفر مساحة.
import-games-kept = ألعاب أُبقيت لأن تقدّمك فيها هنا أكبر: { $count }.
import-games-doubled = { $count ->
        [one] سارت لعبة واحدة في الملف بطريقة أخرى. بقيت النسختان: انظر «ألعاب غير مكتملة» في الصفحة الرئيسية.
        [two] سارت لعبتان في الملف بطريقة أخرى. بقيت النسختان من كل لعبة: انظر «ألعاب غير مكتملة» في الصفحة الرئيسية.
        [few] سارت { $count } ألعاب في الملف بطريقة أخرى. بقيت النسختان من كل لعبة: انظر «ألعاب غير مكتملة» في الصفحة الرئيسية.
        [many] سارت { $count } لعبة في الملف بطريقة أخرى. بقيت النسختان من كل لعبة: انظر «ألعاب غير مكتملة» في الصفحة الرئيسية.
       *[other] سارت { $count } لعبة في الملف بطريقة أخرى. بقيت النسختان من كل لعبة: انظر «ألعاب غير مكتملة» في الصفحة الرئيسية.
    }
import-games-ended = ألعاب كانت تنتظر هنا وأُنهيت في المتصفح الآخر: { $count }.
import-pack-items = ما استُورد من الحزم وألعابها والتسليمات: { $count }.
import-drafts = المسودات المضافة: { $count }.
import-settings = الإعدادات المضافة: { $count }.
import-settings-kept = إعدادات تختلف في الملف وأُبقيت كما هي هنا: { $count }.
import-use-settings = استخدام إعدادات الملف
import-settings-used = إعدادات الملف مستخدمة الآن.
import-refused = { $cause } لم يتغير شيء.
import-unreadable = تتعذّر قراءة الملف.

room = مساحة التخزين
room-share = { $percent ->
        [0] أقل من 1%
       *[other] { $percent }%
    }
room-used = تتسع معظم المتصفحات لنحو 5 ملايين حرف لكل موقع. المستخدَم منها { $used }.
room-kind = { $kind ->
        [games] الألعاب
        [results] النتائج
        [drafts] المسودات
        [packs] الحزم
        [hand-ins] التسليمات
       *[other] أخرى
    }
room-classes = لإفراغ مساحة، صدّر فصلًا قديمًا ثم امسحه.
room-class-size = { $count ->
        [one] تسليم واحد
        [two] تسليمان
        [few] { $count } تسليمات
        [many] { $count } تسليمًا
       *[other] { $count } تسليم
    } · { $share }
room-class-unknown = حزمة ليست على هذا الجهاز
room-class-clear = تصدير أو مسح: { $name }
room-clear-detail = المسح يحذف تسليمات هذا الفصل من هذا المتصفح. صدّرها أولًا، فاستيراد ذلك الملف يعيدها.
room-export = تصدير الفصل
room-clear = مسح الفصل
one-file = اللعب دون شبكة
one-file-note = التطبيق كله في ملف واحد، تفتحه بنقرتين أو ترسله بالبريد أو تضعه على ذاكرة USB. لا يحتوي على تقدّمك.
one-file-download = تنزيل { -app }
one-file-missing = تعذّر جلب الملف. تحقق من اتصالك، ثم حاول مجددًا.
