-app = Gridproof
app-name = { -app }
app-tagline = خمسة ألغاز منطقية. كل لوحة تُثبَت صحتها قبل أن تصل إليك.
app-tagline-some = كل لوحة تُثبَت صحتها قبل أن تصل إليك.
page-title = { $name } · { -app }

cancel = إلغاء
close = إغلاق
delete = حذف
difficulty = الصعوبة
dismiss = إخفاء
download = تنزيل
erase = مسح
game = اللعبة
go-to-lobby = إلى الرئيسية
how-to-play = طريقة اللعب
loading = جارٍ التحميل
lobby = الرئيسية
print = طباعة
redo = إعادة
retry = حاول مجددًا
share = مشاركة
size = الحجم
start = ابدأ
undo = تراجع
percent = { $percent }%
time-in-seconds = { $seconds } ث
time-on-clock = { $time }

grid-label = { $mode }، { $cols } في { $rows }
grid-gap = لا خانة هنا

origin-custom = مخصصة
origin-level = المرحلة { $number }
origin-daily = لغز يوم { $day }

dealing = جارٍ إنشاء لوحة وإثباتها…
proving = جارٍ إثبات اللوحة…
cancelled = أُلغيت العملية.
open-board = فتح لوحة
paste-board = لصق لوحة
paste-accepts = رابط أو رمز أو حزمة من { -app }، أو معرّف لعبة من Keen، أو شبكة أرقام محلولة، أو شبكة Numberlink، أو لوحة بصيغة JSON
paste-open = فتح
paste-file = اختيار ملف

share-copied = نُسخ الرابط
share-code-copied = نُسخ الرمز
share-by-hand = لا يتيح هذا المتصفح استخدام الحافظة، فانسخ الرابط من هنا

release-ready = { $saved ->
        [yes] إصدار جديد من { -app } جاهز. ستبقى ألعابك محفوظة.
       *[no] إصدار جديد من { -app } جاهز. آخر ما عملته غير محفوظ، فصدّره من الإعدادات أولًا.
    }
release-take = تحديث
chunk-missing = تعذّر تحميل جزء من { -app }. تحقّق من اتصالك.
storage-blocked = هذا المتصفح يمنع التخزين. يمكنك اللعب، لكن لن يبقى شيء محفوظًا بعد إغلاق هذه الصفحة أو إعادة تحميلها.
storage-full = مساحة التخزين في هذا المتصفح ممتلئة، لذلك لا يُحفظ آخر ما عملته. يمكنك المتابعة، وإفراغ مساحة من الإعدادات.
not-kept-full = مساحة التخزين في هذا المتصفح ممتلئة، لذلك لم يتم الحفظ. يمكنك إفراغ مساحة من الإعدادات.
not-kept-blocked = هذا المتصفح يمنع التخزين، لذلك لم يتم الحفظ.
config-problems = ملف {"\u200E"}config.json{"\u200E"} في هذا الموقع يحتاج إلى إصلاح. { $problems }
save-of-board-unreadable = تتعذّر قراءة ملف حفظ هذه اللوحة، والسبب: { CLAUSE($cause) }. وُضع الملف جانبًا في الصفحة الرئيسية.

not-found = الصفحة غير موجودة
not-found-detail = لا توجد صفحة في هذا العنوان.

sponsor = الراعي
sponsor-heading = رسالة من الراعي
sponsor-skip = تخطٍّ
sponsor-wait = تخطٍّ بعد { $seconds }
