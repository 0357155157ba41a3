chain-title = التفاعل المتسلسل

chain-drawing-start = البداية
chain-drawing-target = الهدف
chain-drawing-taps = النقرات

chain-size = يجب أن يكون الحجم من { $least } إلى { $most }، لا { $value }.
chain-columns = يجب أن يكون عدد الأعمدة من { $least } إلى { $most }، لا { $value }.
chain-rows = يجب أن يكون عدد الصفوف من { $least } إلى { $most }، لا { $value }.
chain-cell-count =
    { $layer ->
        [start] يجب أن يكون عدد خانات البداية { $needed }، لا { $listed }.
       *[target] يجب أن يكون عدد خانات الهدف { $needed }، لا { $listed }.
    }
chain-grains =
    { $layer ->
        [start] في الخانة { $cell } من البداية، يجب أن يكون عدد الحبات من { $least } إلى { $most }، لا { $value }.
       *[target] في الخانة { $cell } من الهدف، يجب أن يكون عدد الحبات من { $least } إلى { $most }، لا { $value }.
    }

chain-unreachable = لا يمكن بلوغ الهدف بأي عدد من النقرات.
chain-draft-target-is-start = لم تكتمل اللوحة: الهدف مطابق للبداية.

chain-tap-off-board = هذه الخانة خارج اللوحة.
chain-no-taps-left = لم تبقَ نقرات.

chain-look = انظر إلى خانة { $place }. عدد حباتها { $holds }، فكيف يصير { $wanted } كما في الهدف؟
chain-must-burst = خانة { $place } فيها { $holds } وهدفها { $wanted }. النقرات تضيف الحبات فقط، فلا بد أن تنفجر الخانة.
chain-others-burst = { $others ->
        [one] وكذلك خانة أخرى: فحباتها أكثر من الهدف الآن، أو ستصير كذلك بعد انفجار جاراتها.
        [two] وكذلك خانتان أخريان: فحباتهما أكثر من الهدف الآن، أو ستصير كذلك بعد انفجار جاراتهما.
        [few] وكذلك { $others } خانات أخرى: فحباتها أكثر من الهدف الآن، أو ستصير كذلك بعد انفجار جاراتها.
        [many] وكذلك { $others } خانة أخرى: فحباتها أكثر من الهدف الآن، أو ستصير كذلك بعد انفجار جاراتها.
       *[other] وكذلك { $others } خانة أخرى: فحباتها أكثر من الهدف الآن، أو ستصير كذلك بعد انفجار جاراتها.
    }
chain-nothing-bursts = لا توجد خانة حباتها أكثر من الهدف، فلا حاجة إلى أي انفجار.
chain-count-grains =
    { $gains ->
        [0]
            { $loses ->
                [0] خانة { $place } فيها { $holds }، ويجب أن يكون فيها في النهاية { $wanted }.
               *[other] خانة { $place } فيها { $holds }، وتخسر { $loses } بانفجارها، ويجب أن يكون فيها في النهاية { $wanted }.
            }
       *[other]
            { $loses ->
                [0] خانة { $place } فيها { $holds }، وتكسب { $gains } من الانفجارات المجاورة، ويجب أن يكون فيها في النهاية { $wanted }.
               *[other] خانة { $place } فيها { $holds }، وتكسب { $gains } من الانفجارات المجاورة، وتخسر { $loses } بانفجارها، ويجب أن يكون فيها في النهاية { $wanted }.
            }
    }
chain-needs-taps = إذن تحتاج الخانة إلى { $taps ->
        [one] نقرة واحدة
        [two] نقرتين
        [few] { $taps } نقرات
        [many] { $taps } نقرة
       *[other] { $taps } نقرة
    }، ولا يهم ترتيب النقرات.

chain-wrong-tap = لا يمكنك الفوز من هنا. بدأ الخطأ بالنقرة عند { $place }.
chain-too-far = من هنا، الهدف على بعد { $distance ->
        [one] نقرة واحدة
        [two] نقرتين
        [few] { $distance } نقرات
        [many] { $distance } نقرة
       *[other] { $distance } نقرة
    }، والباقي لديك { $left }.
chain-unreachable-from-here = لا يمكن بلوغ الهدف من هنا بأي عدد من النقرات.
chain-take-back = استرجع { $back ->
        [one] نقرة واحدة
        [two] نقرتين
        [few] { $back } نقرات
        [many] { $back } نقرة
       *[other] { $back } نقرة
    }: يصير الهدف على بعد { $distance ->
        [one] نقرة واحدة
        [two] نقرتين
        [few] { $distance } نقرات
        [many] { $distance } نقرة
       *[other] { $distance } نقرة
    }، والباقي لديك { $left }.
