play = العب
play-description = لغز منطقي ثبتت صحته قبل أن يصل إليك.
play-title = { $name }، { $origin } { $size }
no-game = لا توجد لعبة جارية.

figure-time = الوقت
figure-moves = الحركات
figure-mistakes = الأخطاء
figure-hints = التلميحات
time-left = الوقت الباقي
time-limit = سباق الوقت: أمامك { $time } لإنهاء كل لغز.
time-left-now = سباق الوقت: بقي { $time }.

menu = القائمة
pause = إيقاف
paused = إيقاف مؤقت
paused-detail = { $saved ->
        [yes] توقفت الساعة، ولعبتك محفوظة.
       *[no] توقفت الساعة. تعذّر على هذا المتصفح حفظ آخر ما عملته، فأبقِ علامة التبويب هذه مفتوحة.
    }
resume = استئناف
quit = خروج
new = جديد
new-game = لعبة جديدة
new-game-question = هل تريد بدء لعبة جديدة؟
new-game-detail = ستعود إلى الصفحة الرئيسية. يمكن أن تنتظرك هذه اللعبة هناك، أو يمكنك التخلي عنها.
keep-for-later = احفظها لوقت لاحق
give-it-up = تخلَّ عنها
reset = تصفير
reset-question = هل تريد تصفير هذا اللغز؟
reset-detail = سيُمسح ما أدخلته وتُصفَّر الساعة. اللغز الذي صُفّر لا يمنح مكافأة ولا مركزًا في قائمة الصدارة.
rules = القواعد
rules-heading = طريقة لعب { $mode }
rules-done = فهمت

undone = تم التراجع. { $place }
redone = تمت الإعادة. { $place }
went-back = رجعت { $count ->
        [one] حركة واحدة
        [two] حركتين
        [few] { $count } حركات
        [many] { $count } حركة
       *[other] { $count } حركة
    }، إلى ما قبل أي خطأ.
check = فحص
check-clean = لا أخطاء حتى الآن.
keep-going = بعض الهفوات جزء من الحل. واصل!

hint = تلميح
hint-limited = تلميح ({ $left })
hint-working = جارٍ إعداد تلميح…
hint-nothing-left = لم يبقَ شيء لحلّه.
hint-none-left = لم تبقَ تلميحات في هذه اللعبة.
hint-step = الخطوة { $step } من { $steps }. { $reason }
hint-why = لماذا؟
hint-next = التالي
hint-previous = الخطوة السابقة
hint-close = إغلاق التلميح
hint-make-move = نفّذ الحركة
hint-go-back = ارجع
hint-erase = امسحه

told-digit = { $digit } في { $place }
told-note = ملاحظة { $digit } في { $place }
told-erase = مسح في { $place }
told-fill = ملء الملاحظات
told-notes = ملاحظة { $digit } في { $count ->
        [one] خانة واحدة
        [two] خانتين
        [few] { $count } خانات
        [many] { $count } خانة
       *[other] { $count } خانة
    }
told-wipe = مسح ملاحظات { $count ->
        [one] خانة واحدة
        [two] خانتين
        [few] { $count } خانات
        [many] { $count } خانة
       *[other] { $count } خانة
    }
told-strike = توليفة للقفص { $clue }
told-checkpoint = نقطة حفظ
told-entry = { $entry }، الخانة { $nth }
told-swap = { $one } ⇄ { $other }
told-tap = نقرة في { $place }
told-draw = رسم إلى { circuit-say-way }
told-pick = اختيار { $pair }
told-trim = تقصير إلى { $steps ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $steps } خطوات
        [many] { $steps } خطوة
       *[other] { $steps } خطوة
    }
told-other-end = انتقال إلى الطرف الآخر
told-delay = ضبط التأخير على { $ticks }

pencil = القلم
pencil-turned = { $on ->
        [yes] القلم مفعَّل: الأرقام تُدوَّن ملاحظات.
       *[no] القلم متوقف.
    }
