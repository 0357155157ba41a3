chain-title = 連鎖パズル

chain-drawing-start = 開始
chain-drawing-target = 目標
chain-drawing-taps = タップ

chain-size = サイズは、{ $value }ではなく{ $least }以上{ $most }以下にしてください。
chain-columns = 列数は、{ $value }ではなく{ $least }以上{ $most }以下にしてください。
chain-rows = 行数は、{ $value }ではなく{ $least }以上{ $most }以下にしてください。
chain-cell-count =
    { $layer ->
        [start] 開始の配置には、{ $listed }マスではなく{ $needed }マスが必要です。
       *[target] 目標の配置には、{ $listed }マスではなく{ $needed }マスが必要です。
    }
chain-grains =
    { $layer ->
        [start] 開始の配置のマス{ $cell }の粒は、{ $value }ではなく{ $least }以上{ $most }以下にしてください。
       *[target] 目標の配置のマス{ $cell }の粒は、{ $value }ではなく{ $least }以上{ $most }以下にしてください。
    }

chain-unreachable = 何回タップしても目標には届きません。
chain-draft-target-is-start = 未完成です。目標が開始の配置と同じです。

chain-tap-off-board = そのマスは盤面の外です。
chain-no-taps-left = タップが残っていません。

chain-look = { $place }を見てみましょう。{ $holds }粒から目標の{ $wanted }粒にするには、どうすればよいでしょうか？
chain-must-burst = { $place }は今{ $holds }粒で、目標は{ $wanted }粒です。タップでは粒は増えるだけなので、このマスははじける必要があります。
chain-others-burst = ほかの{ $others }マスも、はじける必要があります。すでに目標を超えているか、となりのマスがはじけると超えるからです。
chain-nothing-bursts = 目標を超えているマスはないので、どのマスもはじける必要はありません。
chain-count-grains =
    { $gains ->
        [0]
            { $loses ->
                [0] { $place }は今{ $holds }粒で、最後は{ $wanted }粒になる必要があります。
               *[other] { $place }は今{ $holds }粒で、はじけて{ $loses }粒減り、最後は{ $wanted }粒になる必要があります。
            }
       *[other]
            { $loses ->
                [0] { $place }は今{ $holds }粒で、となりのマスがはじけて{ $gains }粒増え、最後は{ $wanted }粒になる必要があります。
               *[other] { $place }は今{ $holds }粒で、となりのマスがはじけて{ $gains }粒増え、このマスもはじけて{ $loses }粒減り、最後は{ $wanted }粒になる必要があります。
            }
    }
chain-needs-taps = したがって、タップが{ $taps }回必要です。タップの順番は自由です。

chain-wrong-tap = このままではクリアできません。{ $place }のタップが間違いでした。
chain-too-far = ここから目標まであと{ $distance }タップ必要ですが、残りは{ $left }回です。
chain-unreachable-from-here = ここからは、何回タップしても目標には届きません。
chain-take-back = 待ったで{ $back }回戻しましょう。すると目標まであと{ $distance }タップで、残りは{ $left }回になります。
