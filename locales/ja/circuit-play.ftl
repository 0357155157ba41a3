circuit-short-title = 回路
circuit-tagline = 火花とゲートをかわし、すべてのペアをすばやくつなぎましょう
circuit-tier-easy = 短い回り道と、タイミングを計る仕掛けが1〜2個
circuit-tier-medium = 道をゆずり合う配線と、長めの待ち時間
circuit-tier-hard = 長い回り道と、順番を左右する仕掛け
circuit-tier-expert = 後半のステージのような、とても長い回り道
circuit-award-clean = ショートなし { $xp }
circuit-award-fast = 金メダル { $xp }
circuit-ticks = { $ticks }拍

circuit-goal = それぞれの端子を、同じマークの端子とつなぎましょう。
circuit-pace = { $pace ->
       *[trial] 最初の1マスを配線すると時計が動き出します。
        [plan-ahead] 「開始」を押すまで時計は動きません。
        [practice] 練習中は時計も記録もありません。
    }
circuit-keys = <kbd>矢印</kbd>か<kbd>WASD</kbd> 配線 · <kbd>Backspace</kbd> 消去 · <kbd>Tab</kbd> 配線の選択 · <kbd>X</kbd> 始点の入れ替え · <kbd>+</kbd>と<kbd>−</kbd> 遅延の設定 · <kbd>E</kbd> 探索 · <kbd>1</kbd>–<kbd>4</kbd> ペア、火花、ゲート、部品の読み上げ · <kbd>I</kbd> 今の仕掛けの読み上げ · <kbd>R</kbd> 最初から · <kbd>P</kbd> 一時停止 · <kbd>Esc</kbd> ボタンへ移動{ $pace ->
       *[trial] {""}
        [plan-ahead] {" "}· <kbd>[</kbd>と<kbd>]</kbd> 前後の拍の確認 · <kbd>Enter</kbd> 時計の開始
        [practice] {" "}· <kbd>Space</kbd>か<kbd>.</kbd> 1拍待機 · <kbd>[</kbd>と<kbd>]</kbd> 前後の拍の確認 · <kbd>H</kbd> ヒント
    }
circuit-how-picture = 1組の端子が配線でつながっています。もう1組の端子の間には、決まった道を動く火花と、ゲートがあります。
circuit-how-plans = { circuit-goal }どちらかの端からドラッグして経路を描きます。配線は、ほかの配線や部品と交差できません。
circuit-how-current = 電流は描いた経路を1拍に1マスずつ進みます。1秒は{ $rate }拍です。別の配線に移るには1拍かかります。{ circuit-pace }
circuit-how-hazards = <b>火花</b>は決まった道を1拍に1マスずつ動きます。<b>ゲート</b>はオンとオフをくり返します。ゲートの数字は、あと何拍で切り替わるかを表します。まわりの輪はこの先の拍を時計回りに表し、太い部分がオンです。
circuit-how-shorts = まだつながっていない配線の光っている部分に、火花か、オンのゲートが触れると、<b>ショート</b>します。その配線は引き直しになり、タイムが{ $cost }増えます。つながった配線は<b>ロック</b>され、もうショートしません。
circuit-how-delays = <b>遅延</b>は待ち時間です。決めた拍数だけ、電流が端子で待ちます。端子をタップし、遅延を決めてから配線します。
circuit-how-medals = <b>パー</b>は目標のタイムで、必ず達成できます。パー以内なら金メダルです。パーより{ $silver }%長いタイムまでは銀、{ $bronze }%長いタイムまでは銅です。

circuit-figure-ticks = 拍数
circuit-figure-par = パー
circuit-delay = 遅延 { $delay }
circuit-arrival = あと{ circuit-ticks }
circuit-shorter-delay = 遅延を短縮
circuit-longer-delay = 遅延を延長
circuit-wait = 待機
circuit-watch-par = お手本
circuit-restart = 最初から
circuit-plan-ahead = 先に配線してから、時計を動かします。
circuit-edit-copy = 複製して編集

circuit-greeting = { $lesson }{ circuit-pace }
circuit-pace-kept = { circuit-pace }新しい設定を使うには、「最初から」を押してください。
circuit-started = 時計が動き出しました。
circuit-exploring = 時計を止めて探索しています。矢印キーで移動し、Eキーで配線に戻ります。
circuit-explored = 配線に戻りました。
circuit-draw-first = 先に配線を引いてください。
circuit-watching = パー（{ circuit-ticks }）のお手本を再生しています。自分の配線は残っています。
circuit-shorted = 「{ $pair }」が{ $place }でショートしました（+{ $cost }）。引き直しましょう。
circuit-locked = { $left ->
        [0] すべてのペアがつながりました。
       *[other] 「{ $pair }」がロックされました。残り{ $left }組です。
    }

circuit-hint-looking = 経路を探しています…
circuit-hint-lay = 配線する
circuit-hint-next-wire = 次の配線
circuit-hint-no-way = ここから安全に進める経路は見つかりませんでした。
circuit-hint-stuck = { $why }最後の配線を取り消すことができます。
circuit-hint-take-back = 取り消し
circuit-hint-taken-back = 「{ $pair }」の配線を取り消しました。

circuit-challenger = 対戦相手
circuit-challenge = { $name }のタイムは{ $seconds }秒です
circuit-challenge-refused = この挑戦状は受け付けられませんでした。{ $cause }
circuit-own-best = 自己ベストは{ $seconds }秒です
circuit-race = ゴーストと競走
circuit-race-won = { $name }のほうが{ $gap }遅いタイムでした。あなたの勝ちです！
circuit-race-tied = { $name }と同じタイムで、引き分けです。
circuit-race-lost = { $name }のほうが{ $gap }速いタイムでした。
circuit-race-same-moves = このリンクの手順は、あなたのプレイと同じです。友だちから届いたものなら、引き分けです。

circuit-complete = 回路完成
circuit-figure-best = ベスト
circuit-figure-new-best = 新記録
circuit-unrecorded = 練習は記録に残りません。
circuit-under-par = 1本を途中で止めたまま別の配線を引いて、パーより{ circuit-ticks }速くクリアしました{ $shorts ->
        [0] {""}
       *[other] （ショート{ $shorts }回）
    }。
circuit-on-par = パーちょうどです{ $shorts ->
        [0] {""}
       *[other] （ショート{ $shorts }回）
    }。
circuit-over-par = パーより{ circuit-ticks }多くかかりました{ $shorts ->
        [0] {""}
       *[other] （ショート{ $shorts }回）
    }。
circuit-next = 次へ
circuit-share-result = { $medal ->
        [gold] { $time }で金メダル
        [silver] { $time }で銀メダル
        [bronze] { $time }で銅メダル
       *[none] { $time }で配線完了
    }
circuit-share-board-only = 問題だけを共有します。{ $cause }

circuit-board = 回路パズルの盤面
circuit-description = { circuit-goal }{ circuit-pace }{ $board }矢印キーで配線、Tabで配線の選択、Eで探索をします。1から4で、ペア、火花、ゲート、部品を読み上げます。Escapeでボタンに移動します。ルールとほかのキーは「メニュー」にあります。
circuit-say-summary = { $size }ペアが{ $pairs }組、火花が{ $sparks }個、ゲートが{ $gates }個、部品が{ $components }個あります。
circuit-say-no-pairs = ペアはありません。
circuit-say-no-sparks = 火花はありません。
circuit-say-no-gates = ゲートはありません。
circuit-say-no-components = 部品はありません。
circuit-say-size = 盤面は{ $rows }行、{ $cols }列です。
circuit-say-pair = 「{ $pair }」は{ $from }と{ $to }をつなぎます。
circuit-say-components = 部品が{ $places }をふさいでいます。
circuit-say-places = { $places }、{ $place }
circuit-say-spark = 火花が{ $patrol }を順に結ぶ道を巡回しています。今は{ $place }にいて、{ $way }に向かっています。
circuit-say-patrol = { $patrol }、{ $place }
circuit-say-gate = { $place }のゲートは、{ $period }拍の周期のうち{ $on }拍がオンです。あと{ circuit-ticks }で{ $firing ->
        [yes] オフ
       *[no] オン
    }になります。
circuit-say-tick = { $tick }拍目です。
circuit-say-head = { $pair }、{ $place }{ $delay ->
        [0] {""}
       *[other] 、遅延{ $delay }
    }{ $arrival ->
        [0] {""}
       *[other] 、あと{ $arrival }拍で到達
    }。
circuit-say-joined = つながりました。
circuit-say-open = 進める方向は{ $ways }です。
circuit-say-shut = 進める方向はありません。
circuit-say-way = { $way ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }
circuit-say-twin = 相手の端子は{ $place }にあります。
circuit-say-cell = { $place }。{ $contents }
circuit-say-terminal = 「{ $pair }」の端子です。
circuit-say-wire = { $state ->
        [locked] 「{ $pair }」のロック済みの配線があります。
        [live] 「{ $pair }」の通電中の配線があります。
       *[planned] 「{ $pair }」の配線が通る予定です。
    }
circuit-say-component = 部品です。
circuit-say-empty = 空きマスです。

circuit-timeline = タイムライン
circuit-earlier = 1拍前
circuit-later = 1拍後
circuit-timeline-tick = { $tick }拍目
circuit-forecast-short = 「{ $pair }」は{ $place }でショートしています。
circuit-forecast-locked = 「{ $pair }」はロックされています。
circuit-forecast-live = 「{ $pair }」は{ $place }まで進んでいます。
