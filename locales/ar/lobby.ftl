mute = كتم الصوت
more = المزيد
continue = متابعة
continue-more = المزيد من { $mode }
choose-game = اختر لعبة
for-makers = للمعلمين وصانعي الألغاز
mode-difficulty = الصعوبة في { $mode }
levels = المراحل
worksheets = أوراق العمل
endless-boards = لوحات بلا نهاية

unfinished-games = ألعاب غير مكتملة
saved-game = { $mode } · { $origin } · { $size }{ $timed ->
        [yes] {" "}· { $time }
       *[no] {""}
    }
saved-game-of-several = { $game } · { $moves ->
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
give-up-game = التخلي عن { $game }
give-up-question = هل تريد التخلي عن هذه اللعبة؟
gone-for-good = لا يمكن التراجع عن ذلك.
other-game-of-board = لديك لعبة أخرى على هذه اللوحة. تنتظرك في الصفحة الرئيسية.
save-unreadable = تتعذّر قراءة أحد ملفات الحفظ، والسبب: { CLAUSE($cause) }. وُضع جانبًا دون تغيير.
save-delete = حذف ملف الحفظ
save-delete-question = هل تريد حذف ملف الحفظ هذا؟

eviction-warning = قد يمسح هذا المتصفح تقدّمك ومسوداتك وحزمك وفصولك، كما يفعل Safari بعد غياب سبعة أيام. ثبّت { -app } لتحتفظ بها، أو صدّر نسخة منها.
eviction-warning-file = تقدّمك ومسوداتك وحزمك وفصولك محفوظة في هذا المتصفح لا في الملف، وقد يمسحها. صدّر نسخة لتحتفظ بها.
install = تثبيت
install-how = افتح قائمة متصفحك، أو زر المشاركة فيه على iPhone أو iPad، واختر «تثبيت» أو «إضافة إلى الشاشة الرئيسية».
install-then = على iPhone أو iPad يبدأ التطبيق المثبَّت فارغًا. صدّر تقدّمك من هنا أولًا، ثم استورده من إعدادات التطبيق.

your-progress = تقدّمك
figure-played = مرات اللعب
figure-best-time = أفضل وقت
figure-streak = السلسلة
progress-note = السلسلة هي عدد مرات الفوز المتتالية.
progress-note-with-best = أفضل وقت يخص { $mode }، { $table }. السلسلة هي عدد مرات الفوز المتتالية.
xp = الخبرة: { $xp }
xp-to-next-rank = الخبرة: { $xp } · بقي { $left } لرتبة { $rank }
rank-progress = التقدّم نحو الرتبة التالية
badges-to-earn = شارات تنتظرك ({ $count })
badge-state = { $earned ->
        [yes] حصلت عليها
       *[no] لم تحصل عليها بعد
    }

dailies = الألغاز اليومية
dailies-description = لوحة جديدة من كل لعبة كل يوم، مع لوحات كل الأيام الماضية.
dailies-today = ألغاز اليوم
dailies-archive = الأرشيف
dailies-worth = { $today ->
        [yes] لوحات اليوم تطيل سلسلتك اليومية.
       *[no] لوحات الأيام الماضية تمنح نقاط خبرة، لكنها لا تُحسب في أي سلسلة.
    }
month-previous = الشهر السابق
month-next = الشهر التالي
calendar-day = { $day }، اكتمل { $done } من { $all }{ $result ->
        [won] ، يوم فزت فيه
        [played] ، يوم لعبت فيه
       *[none] {""}
    }
calendar-played = لعبت
calendar-won = فزت
calendar-dots = كل نقطة لغز يومي مكتمل.
weekday = { $day ->
        [1] اثنين
        [2] ثلاثاء
        [3] أربعاء
        [4] خميس
        [5] جمعة
        [6] سبت
       *[7] أحد
    }
