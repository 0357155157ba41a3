leaderboard = قائمة الصدارة
leaderboard-description = أفضل انتصاراتك في كل لعبة، وكيف تغيّرت أوقاتك.
leaderboard-empty = لا مراكز بعد. يدخل الفوز القائمة إذا كان بلا تلميح، وفي لوحة ليست يومية ولا مخصصة، ومن المحاولة الأولى في غير لعبة الدارة.
leaderboard-tables = الصعوبة والحجم
leaderboard-table = { $tier } { $size }
leaderboard-table-hidden = { $name } · { cages-hide-operators }
leaderboard-table-crossnumber = { $name } · خصائص الأعداد
leaderboard-clear = مسح قائمة الصدارة
leaderboard-clear-question = هل تريد مسح قائمة الصدارة؟
leaderboard-clear-detail = ستُمسح المراكز في كل الألعاب. وتبقى نقاط خبرتك وشاراتك وإحصاءاتك وأفضل نتائجك في المراحل.
leaderboard-clear-verb = مسح

column-place = المركز
column-date = التاريخ
column-board = اللوحة
column-shorts = التماس
column-take-backs = الاسترجاع
column-unused-taps = نقرات باقية
endless = بلا نهاية

statistics = الإحصاءات
figure-won = مرات الفوز
figure-win-rate = نسبة الفوز
figure-flawless = بلا أخطاء
chart-comparison = { $today ->
        [yes] وقتك اليوم، { $time }،
       *[no] آخر وقت لك، { $time }،
    } في مستوى { $table } يتفوق على { $beaten } من أصل { $earlier } من أوقات فوزك السابقة.
chart-weeks = وسيط أوقاتك، أسبوعًا بعد أسبوع
chart-this-week = هذا الأسبوع
chart-trend = { $table }: { $weeks }.
chart-week = { $time } في أسبوع { $day }
