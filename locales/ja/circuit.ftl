circuit-title = 回路パズル
circuit-pair-name =
    { $pair ->
       *[0] 丸
        [1] 三角
        [2] 四角
        [3] 星
        [4] 十字
        [5] ひし形
        [6] ハート
        [7] 三日月
        [8] しま模様
        [9] 砂時計
        [10] アーチ
        [11] しずく
    }
circuit-medal =
    { $medal ->
        [gold] 金メダル
        [silver] 銀メダル
       *[bronze] 銅メダル
    }

circuit-foul-solved = このパズルはもうクリアしています。
circuit-foul-already-begun = プレイはもう始まっています。
circuit-foul-not-begun = プレイはまだ始まっていません。
circuit-foul-no-such-pair = この盤面にそのペアはありません。
circuit-foul-locked = この配線はロックされています。
circuit-foul-nothing-to-erase = 消すものがありません。
circuit-foul-under-way = 電流はもうこの端子を出ています。
circuit-foul-longest-delay = 遅延はこれ以上長くできません。
circuit-foul-clock-waits = 最初の1マスを配線するまで、時計は動きません。
circuit-foul-run-too-long = プレイが長くなりすぎました。最初からやり直してください。
circuit-foul-crosses-itself = 配線は自分自身と交差できません。
circuit-foul-component-in-the-way = 部品でふさがっています。
circuit-foul-terminal-in-the-way = ほかのペアの端子でふさがっています。
circuit-foul-wire-in-the-way = ほかの配線でふさがっています。
circuit-foul-already-planned = この配線はもう端子まで届いています。
circuit-foul-edge = そこは盤面の端です。
circuit-foul-wait-outside-practice = 「待機」は練習でだけ使えます。
circuit-foul-route-off-terminal = 経路は端子から始めます。
circuit-foul-no-safe-timing = その経路に安全なタイミングはありません。

circuit-stretch =
    { $way ->
        [up] 上に{ $steps }マス
        [right] 右に{ $steps }マス
        [down] 下に{ $steps }マス
       *[left] 左に{ $steps }マス
    }
circuit-hint-next = 次は「{ $pair }」を、{ $from }から配線しましょう。
circuit-hint-way = 「{ $pair }」は{ $directions }進みます。全部で{ $steps }マスで、{ $detour ->
        [0] これが最短です
       *[other] 回り道をしない場合より{ $detour }マス長くなります
    }。残りの配線も完成できます。
circuit-hint-par =
    { $delay ->
        [0] ペア{ $pair }は{ $from }から始めます。{ $directions }進んで、{ $to }につなぎます。
       *[other] ペア{ $pair }は{ $from }から始めます。道が安全になるまで{ $delay }拍待ってから、{ $directions }進んで、{ $to }につなぎます。
    }{ $tick }拍目にロックされます。

circuit-flaw-unroutable = すべてのペアをつなぐ方法がありません。
circuit-flaw-unschedulable = ペアはつなげますが、安全なタイミングがありません。
circuit-sealed =
    { $alone ->
        [yes] ここからはクリアできません。「{ $pair }」の道がふさがれています。
       *[no] ここからはクリアできません。「{ $pair }」を通すと、必ずほかのペアの道がふさがります。
    }最初からやり直して、別の道を試しましょう。

circuit-replay-foul = このプレイ記録は、この盤面では再現できません。{ $cause }
circuit-replay-unfinished = このプレイ記録では、この盤面は完成しません。
circuit-replay-practice = 練習のプレイには、競うタイムがありません。
circuit-replay-moves = 共有できるプレイ記録は{ $most }手までです。
circuit-replay-characters = 共有できるプレイ記録は{ $most }文字までです。
circuit-replay-damaged = プレイ記録が壊れています。{ $cause }
circuit-replay-unknown-move = プレイ記録が壊れています。回路パズルにない手が含まれています。

circuit-unfit = 制限の範囲外です。{ $cause }
circuit-error-side = 回路パズルの盤面の各辺のマス数は、{ $value }ではなく{ $least }以上{ $most }以下にしてください。
circuit-error-pairs = ペアの数は、{ $value }ではなく{ $least }以上{ $most }以下にしてください。
circuit-error-sparks = 火花の数は、{ $value }ではなく{ $least }以上{ $most }以下にしてください。
circuit-error-gates = ゲートの数は、{ $value }ではなく{ $least }以上{ $most }以下にしてください。
circuit-error-cycle = 仕掛け全体の周期は、{ $value }拍ではなく{ $most }拍以下にしてください。
circuit-error-outside =
    { $cell }の{ $part ->
        [terminal] 端子
        [component] 部品
        [spark] 火花
       *[gate] ゲート
    }は、{ $cols }×{ $rows }の盤面の外です。
circuit-error-overlap =
    { $cell }の{ $part ->
        [terminal] 端子
        [component] 部品
        [spark] 火花
       *[gate] ゲート
    }が、{ $other ->
        [terminal] 端子
       *[component] 部品
    }と重なっています。
circuit-error-spark-length = 火花の巡回路のマス数は、{ $value }ではなく{ $least }以上{ $most }以下にしてください。
circuit-error-spark-phase = この火花の位相は、{ $value }ではなく{ $least }以上{ $most }以下にしてください。
circuit-error-repeated-waypoint = 火花の経由点{ $cell }が重複しています。
circuit-error-out-of-line = 火花の経由点{ $from }と{ $to }が、同じ行や列にありません。
circuit-error-spark-crosses = 火花の巡回路が{ $cell }を2回通っています。
circuit-error-spark-leaves = 火花の巡回路が盤面の外に出ています。
circuit-error-gate-period = ゲートの周期は、{ $value }ではなく{ $least }以上{ $most }以下にしてください。
circuit-error-gate-on = このゲートがオンになる拍数は、{ $value }ではなく{ $least }以上{ $most }以下にしてください。
circuit-error-gate-phase = このゲートの位相は、{ $value }ではなく{ $least }以上{ $most }以下にしてください。
circuit-error-endless-size = 回路パズルのエンドレスのサイズは、{ $value }ではなく{ $least }以上{ $most }以下にしてください。

circuit-numberlink-stray = { $row }行目の「{ $text }」は、英字でも数でもドットでもありません。
circuit-numberlink-ragged = { $row }行目は{ $cells }マスですが、1行目は{ $first }マスです。
circuit-numberlink-size = 盤面は{ $cols }×{ $rows }ですが、サイズの行には{ $width }×{ $height }とあります。
circuit-numberlink-unpaired =
    { $times ->
        [1] ペアの端は2つですが、「{ $label }」は1つしかありません。
       *[other] ペアの端は2つですが、「{ $label }」は{ $times }個あります。
    }

circuit-numberlink-last-column = どの行も区切り文字で終わっているため、盤面は{ $fewer }×{ $rows }とも、最後の列が空の{ $cols }×{ $rows }とも読めます。上の行に「{ $fewer } { $rows }」か「{ $cols } { $rows }」と書いてください。
circuit-numberlink-row-by-caption = タイトルや注記のとなりの空の行は、余白とも盤面の一部とも読めます。盤面の上の行に「{ $cols } { $fewer }」か「{ $cols } { $rows }」と書いてください。
circuit-numberlink-size-or-row = 最初の行は、盤面のサイズとも2つの端子とも読めます。サイズは「{ $cols } { $rows }」のように、盤面の上の1つのセルに書いてください。
circuit-numberlink-empty-fields = 印のある欄と空欄が混ざっていて、空欄はマスとも余白とも読めます。盤面の上の行に、幅と高さを書いてください。

circuit-numberlink-not-a-pair = 「{ $line }」は、「(0, 0) (2, 0)」のようなペアの両端の形になっていません。
circuit-numberlink-pair-count = リストのペアは{ $found }組ですが、最初の行には{ $stated }とあります。
circuit-numberlink-no-size-line = ペアのリストには、最初の行に幅、高さ、ペアの数が必要です。
circuit-numberlink-other-genre = このpuzz.linkのURLは「{ $genre }」のパズルです。開けるのはナンバーリンク（「numlin」）だけです。
circuit-numberlink-url-size = puzz.linkのURLの「numlin」のあとに、幅と高さがありません。
circuit-numberlink-url-stray = 「{ $symbol }」は、puzz.linkのナンバーリンクのURLに使えない文字です。
circuit-numberlink-url-cells = 盤面は{ $wanted }マスですが、puzz.linkのURLには{ $found }マス分あります。URLが壊れているか、途中で切れています。
