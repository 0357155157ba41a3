class = نتائج الفصل
class-all = كل الفصول
class-description = افتح روابط تسليم طلابك أو الصقها أو امسحها بالكاميرا، وشاهد كيف سارت كل لوحة.
class-shows = يُعاد تنفيذ كل تسليم على لوحته. «محلولة» تعني أن حركاته تحل اللوحة، ولا تبيّن من نفّذها ولا بأي سرعة: فالأسماء والأوقات والتلميحات والأخطاء كما أبلغ عنها كل جهاز. لا يغادر شيء هذا الجهاز إلا إذا شاركته.
class-limits = تتسع الحزمة لما يصل إلى { $boards ->
        [one] لوحة واحدة
        [two] لوحتين
        [few] { $boards } لوحات
        [many] { $boards } لوحة
       *[other] { $boards } لوحة
    }، وفصلها لما يصل إلى { $pupils ->
        [one] طالب واحد
        [two] طالبين
        [few] { $pupils } طلاب
        [many] { $pupils } طالبًا
       *[other] { $pupils } طالب
    }.
class-none = أنشئ حزمة من «حزمي» وشاركها، فيظهر فصلها هنا.
class-none-yet = لم يسلّم أحد بعد. يضغط الطالب «تسليم» داخل الحزمة.
class-count = { $count ->
        [0] لا تسليمات بعد
        [one] طالب واحد
        [two] طالبان
        [few] { $count } طلاب
        [many] { $count } طالبًا
       *[other] { $count } طالب
    }
class-pack-unknown = تسليمات لحزم ليست على هذا الجهاز: { $count }. الصق رابط كل حزمة أو افتحه لترى تسليماتها.
class-pack-added = صارت الحزمة «{ $title }» على هذا الجهاز.
class-some-sheets = على هذا الجهاز { $count } من أصل { $total } من لوحات ورقة العمل. لرؤية صفّها، الصق رموز أوراقها الأخرى أو امسحها، أو الصق رابط ورقة العمل.
class-marking = جارٍ إعادة تنفيذ التسليمات…
class-unreadable = تسليمات محفوظة استُبعدت لأنها تالفة: { $count }. أضف روابطها من جديد.
csv-separator = ;
class-export = تصدير CSV

class-paste = لصق التسليمات
class-paste-accepts = أي عدد من الروابط، ولو مع نص البريد أو المحادثة حولها
class-take = إضافتها
class-open-files = فتح ملفات
class-drop = يمكنك أيضًا إفلات ملفات التسليم هنا.
class-scan = مسح رموز QR
class-too-much-text = لا تلصق أكثر من { $most } ميبيبايت من النص في المرة الواحدة.
class-full = لا يتسع الفصل لأكثر من { $most ->
        [one] طالب واحد
        [two] طالبين
        [few] { $most } طلاب
        [many] { $most } طالبًا
       *[other] { $most } طالب
    }. احذف تسليمًا، أو أنشئ حزمة أخرى لفصل آخر.
class-received-one =
    { $fate ->
        [new] وصل تسليم { $name }.
        [update] حُدّث تسليم { $name }.
       *[known] هذا التسليم من { $name }، أو أحدث منه، موجود هنا بالفعل.
    }
class-received = التسليمات: الجديدة { $new }، والمحدَّثة { $updated }، والموجودة من قبل { $known }.
class-not-stored = تسليمات لم تُحفظ، وعددها { $count }: { $names }. { $full ->
        [yes] مساحة التخزين في هذا المتصفح ممتلئة. أفرغ مساحة من الإعدادات، ثم حاول مرة أخرى.
       *[no] هذا المتصفح يمنع التخزين. اسمح به، أو استخدم متصفحًا آخر.
    }
class-kept-both = وصل من { $name } عملان مختلفان من متصفحين، فحُفظ كلاهما.
class-file-fault = في «{ $file }»: { $cause }
class-pack-not-kept = في النص حزمة أيضًا. { $cause }
class-other-packs = تسليمات لحزم أخرى: { $count }، وتجدها في «كل الفصول».
camera = ما تراه الكاميرا
camera-starting = جارٍ تشغيل الكاميرا…
camera-ready = ضع رمز QR لكل طالب داخل المربع، كبيرًا وثابتًا.
camera-refused =
    { $cause ->
        [insecure] لا تسمح المتصفحات بالكاميرا إلا في عنوان يبدأ بـ https، وهذا العنوان ليس كذلك. الصق الروابط أو افتح الملفات.
        [missing] لم يُعثر على كاميرا، أو أن تطبيقًا آخر يستخدمها. يمكنك لصق الروابط.
        [offline] تحتاج الكاميرا إلى اتصال في المرة الأولى لتنزيل قارئ رموز QR. اتصل بالإنترنت، أو الصق الروابط.
       *[denied] يتعذّر استخدام الكاميرا. اسمح بها في إعدادات المتصفح، أو الصق الروابط.
    }

class-solved = محلولة
class-when = وقت التسليم
class-standing =
    { $standing ->
        [won] محلولة
        [unfinished] غير مكتملة
        [lost] خسارة
        [unverified] الحركات غير متطابقة
       *[unopened] لم تُفتح
    }
class-key = العدد في الخانة هو عدد أخطائها. اختر اسمًا أو خانة لإعادة العرض.
class-key-several = الرقمان 1 و2 بعد الاسم يدلان على عملين مختلفين لطالب واحد في متصفحين. احذف ما لا تحتاج إليه.
class-key-unverified = «الحركات غير متطابقة» تعني أن الحركات تخالف القواعد، أو أن التسليم يقول إن اللوحة محلولة وحركاته لا تحلّها.
class-board = اللوحة { $number }، { $mode }
class-clue = اللوحة { $number }: { $clue }
class-hard-boards = اللوحات الأكثر أخطاءً
class-hard-clues = الأدلة الأكثر أخطاءً
class-trouble = { $mistakes ->
        [one] خطأ واحد
        [two] خطآن
        [few] { $mistakes } أخطاء
        [many] { $mistakes } خطأً
       *[other] { $mistakes } خطأ
    } لدى { $pupils ->
        [one] طالب واحد
        [two] طالبين
        [few] { $pupils } طلاب
        [many] { $pupils } طالبًا
       *[other] { $pupils } طالب
    }

class-account = { $standing } · { $time } · الحركات: { $moves } · التلميحات: { $hints } · الأخطاء: { $mistakes }
class-delete = حذف هذا التسليم
class-delete-question = هل تريد حذفه من هذا الجهاز؟
class-delete-detail = يمكن استعادة تسليم الطالب من رابطه.
replay-board = إعادة عرض اللوحة { $number }
replay-play = تشغيل الحركات
replay-back = الحركة السابقة
replay-forward = الحركة التالية
replay-start = { $count ->
        [0] لم تُنفَّذ أي حركة.
       *[other] اللوحة قبل أول حركة. عدد الحركات: { $count }.
    }
replay-move = الحركة { $at } من { $count }: { $told }
replay-illegal = يتوقف العرض بعد الحركة { $at }، لأن التالية تخالف القواعد.
replay-misfit = هذه الحركات ليست لهذه اللوحة، فلا يوجد ما يُعرض.
