match-title = مطابقة المعادلات
match-spoken-blank = فارغة
match-clue-name = { $clue }، على البطاقة { $letter }

match-drawing-dealt = البداية
match-drawing-solved = الحل

match-size = يجب أن يكون الحجم من { $least } إلى { $most }، لا { $value }.
match-tile-count = تحتاج لوحة {"\u200E"}{ $size }×{ $size }{"\u200E"} إلى { $needed ->
        [one] بطاقة واحدة
        [two] بطاقتين
        [few] { $needed } بطاقات
        [many] { $needed } بطاقة
       *[other] { $needed } بطاقة
    }، لا { $listed }.
match-in-edge = في الحقل «{ $field }» من البطاقة عند { $cell }: { CLAUSE($cause) }.
match-edge-shape = يجب أن تكون الحافة null، أو معادلة {"\u200E"}{ "{a,b,c}" }{"\u200E"} أو {"\u200E"}{ "{equation}" }{"\u200E"}، أو إجابة {"\u200E"}{ "{x}" }{"\u200E"}.

match-impossible = لا يوجد ترتيب للبطاقات تتطابق فيه كل الحواف.
match-ambiguous = يوجد أكثر من ترتيب للبطاقات تتطابق فيه كل الحواف.

match-swap-off-board = هذه الخانة خارج اللوحة.
match-swap-same-tile = يتطلب التبديل بطاقتين مختلفتين.
match-jot-no-equation = لا توجد هناك معادلة تدوّن عليها.
match-told-pin = تثبيت البطاقة { $letter }
match-told-jot = ملاحظة على البطاقة { $letter }

match-tile-at = البطاقة { $letter } (الآن عند { $place })
match-side =
    { $side ->
        [up] العليا
        [right] اليمنى
        [down] السفلى
       *[left] اليسرى
    }
match-neighbour-place =
    { $side ->
        [up] فوقها
        [right] على يمينها
        [down] تحتها
       *[left] على يسارها
    }
match-need-answer =
    { $side ->
        [up] { $answer } على حافتها العليا
        [right] { $answer } على حافتها اليمنى
        [down] { $answer } على حافتها السفلى
       *[left] { $answer } على حافتها اليسرى
    }
match-need-equation =
    { $side ->
        [up] معادلة حلها { $answer } على حافتها العليا
        [right] معادلة حلها { $answer } على حافتها اليمنى
        [down] معادلة حلها { $answer } على حافتها السفلى
       *[left] معادلة حلها { $answer } على حافتها اليسرى
    }

match-look = انظر إلى خانة { $home }.
match-look-shaded = البطاقات المظللة في مكانها الصحيح.
match-look-question =
    { $count ->
        [0] أي جهات هذه الخانة يجب أن تكون فارغة؟
        [one] ما الذي يجب أن تضعه في هذه الخانة مقابل البطاقة المظللة { $places }؟
        [two] ما الذي يجب أن تضعه في هذه الخانة مقابل البطاقتين المظللتين { $places }؟
        [few] ما الذي يجب أن تضعه في هذه الخانة مقابل البطاقات المظللة { $places }؟
        [many] ما الذي يجب أن تضعه في هذه الخانة مقابل البطاقات المظللة { $places }؟
       *[other] ما الذي يجب أن تضعه في هذه الخانة مقابل البطاقات المظللة { $places }؟
    }
match-look-corner = أي بطاقة لا تجد ما يطابق حافتيها { $sides }؟
match-take = خذ { $tile }.
match-edge-shows =
    { $side ->
        [up] على حافتها العليا { $edge }.
        [right] على حافتها اليمنى { $edge }.
        [down] على حافتها السفلى { $edge }.
       *[left] على حافتها اليسرى { $edge }.
    }
match-unmatched =
    { $side ->
        [up] لا توجد بطاقة أخرى تطابق ذلك بحافتها السفلى.
        [right] لا توجد بطاقة أخرى تطابق ذلك بحافتها اليسرى.
        [down] لا توجد بطاقة أخرى تطابق ذلك بحافتها العليا.
       *[left] لا توجد بطاقة أخرى تطابق ذلك بحافتها اليمنى.
    }
match-both-face-the-rim = إذن لا بد أن تقابل اثنتان من حوافها الإطار، ومكانها خانة { $home }.
match-neighbour-shows =
    { $side ->
        [up] البطاقة التي في الأعلى تعرض { $edge }.
        [right] البطاقة التي على اليمين تعرض { $edge }.
        [down] البطاقة التي في الأسفل تعرض { $edge }.
       *[left] البطاقة التي على اليسار تعرض { $edge }.
    }
match-only-tile =
    من البطاقات الباقية، توجد بطاقة واحدة فقط { $blanks ->
        [0] ليس فيها حافة فارغة
        [1] حافتها { $sides } وحدها فارغة
        [2] حافتاها { $sides } وحدهما فارغتان
       *[other] حوافها { $sides } وحدها فارغة
    }{ $needs ->
        [0] : { $tile }.
        [1] ، وتحمل { $first }: { $tile }.
        [2] ، وتحمل { $first }، و{ $second }: { $tile }.
        [3] ، وتحمل { $first }، و{ $second }، و{ $third }: { $tile }.
       *[4] ، وتحمل { $first }، و{ $second }، و{ $third }، و{ $fourth }: { $tile }.
    }
match-only-match = من البطاقات الباقية، توجد بطاقة واحدة فقط تحمل { $needs }: { $tile }.
match-matches = عدد البطاقات التي بقي أن نجرّبها { $count }: كل واحدة تحمل { $needs }.
match-tile-shows = وهي تعرض { $edge }.
match-so-it-belongs = إذن مكانها خانة { $home }.
match-candidates =
    عدد البطاقات التي بقي أن نجرّبها { $count }: كل واحدة ليس لها حافة فارغة إلا عند الإطار{ $needs ->
        [0] .
        [1] ، وتحمل { $first }.
        [2] ، وتحمل { $first }، و{ $second }.
        [3] ، وتحمل { $first }، و{ $second }، و{ $third }.
       *[4] ، وتحمل { $first }، و{ $second }، و{ $third }، و{ $fourth }.
    }
match-try =
    { $side ->
        [up] جرّب { $tile }. على حافتها العليا { $edge }.
        [right] جرّب { $tile }. على حافتها اليمنى { $edge }.
        [down] جرّب { $tile }. على حافتها السفلى { $edge }.
       *[left] جرّب { $tile }. على حافتها اليسرى { $edge }.
    }
match-dead-end =
    { $side ->
        [up] لا توجد بين البطاقات الباقية بطاقة تطابق ذلك وتناسب أيضًا الخانة التي في الأعلى.
        [right] لا توجد بين البطاقات الباقية بطاقة تطابق ذلك وتناسب أيضًا الخانة التي على اليمين.
        [down] لا توجد بين البطاقات الباقية بطاقة تطابق ذلك وتناسب أيضًا الخانة التي في الأسفل.
       *[left] لا توجد بين البطاقات الباقية بطاقة تطابق ذلك وتناسب أيضًا الخانة التي على اليسار.
    }
match-last-candidate = تبقى { $tile }. مكانها خانة { $home }.
match-stuck = الخطوة التالية أصعب من أن تُشرح هنا، لذا يخبرك هذا التلميح بالبطاقة التي مكانها خانة { $home }.
match-reveal = مكان { $tile } هو خانة { $home }. وجد الحاسوب ذلك بفحص كل طرق وضع البطاقات.
