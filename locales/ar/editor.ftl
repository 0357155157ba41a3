editor = المحرر
editor-description = ارسم لوحتك بنفسك، واحصل على إثبات لها، وشاركها في رابط.
editor-mode = اللعبة
editor-draft-damaged = مسودتك المحفوظة تالفة أو من إصدار أحدث من { -app }. وُضعت جانبًا.
editor-clear = إفراغ
editor-load = تحميل
editor-load-heading = تحميل لوحة
editor-reading = جارٍ قراءة اللوحة…
editor-verify = تحقّق
editor-test-play = تجربة

drafts = المسودات
draft-title = عنوان هذه المسودة
draft-untitled = المسودة { $number }
draft-namesake = { $title } ({ $number })
draft-new = مسودة جديدة
draft-opened-beside = هذه مسودة مستقلة. مسوداتك الأخرى في «المسودات».
draft-delete = حذف { $name }
draft-delete-question = هل تريد حذف هذه المسودة؟

list-label = معادلاتك، واحدة في كل سطر
list-loads = رابط أو رمز أو لوحة بصيغة JSON للعبة «{ $mode }»
list-as-read = المعادلات كما قُرئت
list-fill = إكمال الباقي
list-lay-out-again = توزيع جديد
list-laying-out = جارٍ التوزيع والإثبات…
list-laid-out = لكل معادلة مكانها.
list-figure-equations = المعادلات
list-figure-solutions = الحلول

stepper-less = { $name }: إنقاص
stepper-more = { $name }: زيادة
stepper-value = { $name } { $value }
