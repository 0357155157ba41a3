rank-name = { $rank ->
   *[apprentice] مبتدئ
    [solver] حلّال
    [thinker] مفكر
    [expert] خبير
    [master] أستاذ
    [sage] حكيم
    [grand-master] أستاذ كبير
}
skin-name = { $skin ->
   *[classic] كلاسيكي
    [blueprint] مخطط أزرق
    [copper] نحاسي
    [phosphor] فسفوري
}

badge-first-win = أول فوز
badge-first-win-how = فز في أي لعبة.
badge-perfect-solve = حل مثالي
badge-perfect-solve-how = فز من المحاولة الأولى بلا خطأ ولا تلميح.
badge-speed-demon = سريع كالبرق
badge-speed-demon-how = فز في لغز حسابي بلا تلميح في أقل من 3 دقائق. يُحسب لغز الأقفاص من حجم {"\u200E"}6×6{"\u200E"} فصاعدًا، ولا تُحسب اللوحات المخصصة.
badge-three-days = سلسلة 3 أيام
badge-three-days-how = العب ثلاثة أيام متتالية.
badge-seven-days = سلسلة 7 أيام
badge-seven-days-how = العب سبعة أيام متتالية.
badge-hard-mode = قاهر الصعب
badge-hard-mode-how = فز في لوحة من المستوى الصعب. يُحسب لغز الأقفاص من حجم {"\u200E"}6×6{"\u200E"} فصاعدًا.
badge-ten-puzzles = 10 ألغاز
badge-ten-puzzles-how = فز في عشر لوحات مختلفة.
badge-daily-champ = بطل اليوم
badge-daily-champ-how = فز في لغز يومي في يومه.
badge-gold-contact = وصلة ذهبية
badge-gold-contact-how = احصل على ميدالية ذهبية في الدارة، في لوحة غير مخصصة.
badge-live-wire = سلك مكهرب
badge-live-wire-how = أكمل عشر مراحل من حملة الدارة.
badge-full-circuit = دارة كاملة
badge-full-circuit-how = أكمل كل مراحل الحملة الأولى في الدارة.
badge-not-a-grain-more = ولا حبة زائدة
badge-not-a-grain-more-how = فز في التفاعل المتسلسل بأقصر مسار من المحاولة الأولى، في لوحة غير مخصصة.
badge-avalanche = انهيار ثلجي
badge-avalanche-how = فز في التفاعل المتسلسل بمستوى صعب أو خبير، من المحاولة الأولى وبلا استرجاع.
badge-deep-end = في الأعماق
badge-deep-end-how = فز في لوحة من مستوى الخبير بلا تلميح.
badge-all-rounder = متعدد المواهب
badge-all-rounder-how = فز في لوحة من مستوى الخبير في كل لعبة من الألعاب الخمس.
badge-overclocked = كسر السرعة
badge-overclocked-how = أكمل كل مراحل الحملة الثانية في الدارة.

badge-count = { $done } من { $goal }
badge-untried = لا فوز كهذا بعد
badge-near-mistakes = أقرب محاولة: { $mistakes ->
        [one] خطأ واحد
        [two] خطآن
        [few] { $mistakes } أخطاء
        [many] { $mistakes } خطأً
       *[other] { $mistakes } خطأ
    }
badge-near-seconds = أقرب محاولة: أبطأ بفارق { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }
badge-near-ticks = أقرب محاولة: { $ticks ->
        [one] نبضة واحدة
        [two] نبضتان
        [few] { $ticks } نبضات
        [many] { $ticks } نبضة
       *[other] { $ticks } نبضة
    } فوق المعيار
badge-near-taps = أقرب محاولة: بزيادة { $taps ->
        [one] نقرة واحدة
        [two] نقرتين
        [few] { $taps } نقرات
        [many] { $taps } نقرة
       *[other] { $taps } نقرة
    }
badge-near-take-backs = أقرب محاولة: { $count ->
        [one] استرجاع واحد
        [two] استرجاعان
        [few] { $count } استرجاعات
        [many] { $count } استرجاعًا
       *[other] { $count } استرجاع
    }
badge-near-tiers = بقي { $tiers ->
        [one] مستوى واحد
        [two] مستويان
        [few] { $tiers } مستويات
        [many] { $tiers } مستوى
       *[other] { $tiers } مستوى
    }

save-too-large = حجمه أكبر مما يستطيع المتصفح تخزينه.
save-unknown-format = صيغته غير معروفة.
save-newer = حفظه إصدار أحدث من { -app }.
save-truncated = آخره مفقود.
save-damaged = محتواه تالف.
save-wrong-proof = حلّه لا يوافق لوحته.
save-wrong-moves = تتعذّر إعادة تنفيذ حركاته: { CLAUSE($cause) }.
save-damaged-ghost = جولة الشبح تالفة.
save-misplaced-results = لا مكان للنتائج بين العناصر.

import-too-large = يزيد حجم الملف على { $most } ميبيبايت، وهذا أكبر مما يستطيع المتصفح تخزينه.
import-truncated = آخر الملف مفقود.
import-newer = كتب هذا الملفَ إصدار أحدث من { -app }؛ حدّث التطبيق لاستيراده.
import-damaged = الملف تالف عند السطر { $line }، العمود { $column }.
import-not-progress = هذا ليس ملف تقدّم من { -app }.
import-bad-result = النتيجة { $number } في الملف تالفة.
import-bad-item = تتعذّر قراءة العنصر { $number } في الملف: { CLAUSE($cause) }.
