equation-no-unknown = aを0にはできません。方程式の未知数がなくなります。
equation-too-many-digits = { $name }は15けたまでですが、{ $number }はそれを超えています。

equation-fields = カギには、「a」「b」「c」の3つか、「equation」のどちらかが必要です。

equation-stray = 方程式にある「{ $stray }」は、使える数、文字、記号のどれでもありません。
equation-two-letters = 方程式に{ $one }と{ $other }の2つの文字がありますが、使える未知数は1つだけです。
equation-no-letter = 方程式に、求める文字がありません。
equation-unclear-comma = コンマは、けた区切りとも小数点とも読めます。コンマを省くか、ピリオドを使ってください。
equation-equals-signs = 方程式には、等号がちょうど1つ必要です。
equation-brackets = 方程式のかっこが対応していません。
equation-malformed = 方程式のどこかで、数か記号が抜けています。
equation-not-linear = 1次方程式ではありません。未知数どうしをかけているか、未知数で割っています。
equation-divides-by-zero = 方程式の中で0で割っています。
equation-no-answer = この方程式に解はありません。どんな数でも両辺は等しくなりません。
equation-every-answer = この方程式の解は1つに決まりません。どんな数でも両辺が等しくなります。
equation-not-whole = この方程式に整数の解はありません。解は{ $answer }になります。
equation-too-large = この方程式には、15けたを超える数が必要です。
equation-too-long = 方程式が上限の{ $most }文字（空白を除く）を超えています。

list-too-long = リストが上限の{ $most } KiBを超えているため、下書きは元のままです。
list-unreadable = { $line }行目「{ $text }」：{ $cause }
list-not-positive = { $line }行目：解は{ $answer }ですが、クロスワードの答えは1以上です。
list-too-many = { $line }行目は入りきりません。1つの問題に入る方程式は{ $most }個までです。
list-too-few = { $count ->
        [0] 方程式を1行に1つずつ、入力するか貼り付けてください。いちばん小さい盤面には{ $missing }個必要です。
       *[other] 今は{ $count }個で、あと{ $missing }個必要です。追加するか、単元から補充してください。
    }
list-ambiguous = { $line }行目があると、問題の解が1つに決まりません。解が{ $answer }の行が{ $count }行あり、試したどの配置でも1通りになりませんでした。いくつかを変えてください。
list-no-room = { $line }行目は、いちばん大きい盤面にも入りませんでした。行を減らすか、答えのけた数を少なくしてください。
list-not-laid-out = 方程式はまだ配置されていません。
list-laid-out-before = この問題は以前に作られたもので、方程式がリストと違います。リストを変えるか、配置し直してください。
list-skipped =
    { $kind ->
        [heading] 見出し（使いません）
        [remark] 注記（使いません）
        [answer] 答え（使いません）
       *[layout] 書式（使いません）
    }

question-no-equation = これは解く方程式でも、計算する式でもありません。見出しなら、先頭に # を付けてください。
question-several = この行には問題が2つ以上あります。1行に1つずつ書いてください。
question-disagrees = この行には答えが{ $stated }と書かれていますが、方程式の解は{ $answer }です。
question-latex = LaTeXのコマンド { $command } は、ここの方程式には使えません。
question-unclear-label = 「{ $label }」が番号なのか、方程式の一部なのか分かりません。番号を消すか、前に「1)」のような番号を付けてください。
question-unclear-dash = 先頭の線が、箇条書きの印なのかマイナスなのか分かりません。印ならその線を、マイナスならその後の空白を消してください。
question-unclear-score = 「{ $score }」が配点なのか、かける数なのか分かりません。消すか、前に×を書いてください。
question-unclear-stroke = 「{ $score }」が配点なのか、わり算なのか分かりません。消すか、前の空白を消してください。
question-unclear-answer = { $number } が答えなのか、問題の一部なのか分かりません。答えの前にはセミコロンを入れるか、記号の前後の空白を消してください。
question-unclear-page = 「{ $number }」がページ番号なのか、わり算なのか分かりません。消すか、÷ を使って書いてください。
question-unclear-number = { $number }の区切りが、けた区切りなのか小数点なのか分かりません。けた区切りを省くか、分数で書いてください。
question-unclear-columns = コンマが数の一部なのか、列の区切りなのか分かりません。列はセミコロンで区切り、小数にはピリオドを使ってください。
question-unclear-word = 「{ $word }」が方程式の一部なのか分かりません。方程式は記号だけで書き、前に言葉があればコロンで区切ってください。

question-read = { $line }行目：{ $question } の答えは { $answer }
question-skipped = { $line }行目「{ $text }」：{ $why }
question-list-too-long = リストが上限の{ $most } MiBを超えています。

topic = 単元
topic-usual = 標準
topic-name =
    { $topic ->
        [tables] 九九・かけ算
        [one-step] 1段階で解く式
        [two-step] 2段階で解く式
        [brackets] かっこ
        [both-sides] 両辺に未知数
        [fractions] 分数
       *[mixed] ミックス
    }
topic-negatives = 負の数

sign-plus = たす
sign-minus = ひく
sign-negative = マイナス
sign-times = かける
sign-divided-by = わる
sign-equals = イコール
sign-open-bracket = かっこ
sign-close-bracket = かっことじ
equation-spoken-fraction =
    { $plain ->
        [yes] { $under }分の{ $over }
       *[no] 分数、分母 { $under }、分子 { $over }、分数終わり
    }

equation-work-out = 計算すると、{ $result }です。
equation-multiply = 両辺に{ $number }をかけると、{ $result }です。
equation-expand = かっこをはずすと、{ $result }です。
equation-collect = 同類項をまとめると、{ $result }です。
equation-swap = 両辺を入れ替えると、{ $result }です。
equation-add = 両辺に{ $number }を足すと、{ $result }です。
equation-subtract = 両辺から{ $number }を引くと、{ $result }です。
equation-divide = 両辺を{ $number }で割ると、{ $result }です。
equation-solve = これを解くと、{ $result }です。
