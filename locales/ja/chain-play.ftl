chain-short-title = 連鎖
chain-tagline = 粒を落としてはじけさせ、目標の模様を作りましょう
chain-tier-easy = 3〜4タップで、破裂あり
chain-tier-medium = 5〜6タップで、続けてはじける連鎖あり
chain-tier-hard = 7〜9タップで、さらに長い連鎖
chain-tier-expert = 長い連鎖。目標と違うマスの多くはタップ不要
chain-award-clean = 待ったなし { $xp }
chain-award-fast = 時間内に最短手順 { $xp }

chain-rule-picture = 盤面の端にある満杯のマスをタップします。そのマスは空になり、となりの3マスに1粒ずつ入って、1粒は盤面の外に落ちます。
chain-rule-tap = タップすると1粒増えます。マスの数字は粒の数です。1マスには{ $full }粒まで入り、満杯になると玉に輪が付きます。
chain-rule-burst = { $grains }粒になるとはじけて、上下左右に1粒ずつ飛びます。飛んだ先のマスもはじけることがあります。盤面の外に落ちた粒はなくなります。
chain-rule-target = 盤面を「目標」の図と同じにしましょう。目標と違うマスには、隅に目標の数が出ます：
chain-rule-budget = いちばん少ない回数で解く場合より、{ $taps }回多くタップできます。タップの順番は自由です。最後に残ったタップ1回につき1点です。
chain-rule-take-backs = 「待った」でタップを{ $taps }回まで戻せます。待ったを使っても目標に届かなくなると終了です。
chain-rule-keys = <kbd>矢印</kbd> 移動 · <kbd>Enter</kbd>か<kbd>Space</kbd> タップ · <kbd>Esc</kbd> 待った · <kbd>H</kbd> ヒント（<kbd>Shift</kbd>と同時でその手を実行） · <kbd>D</kbd> 目標と違うマスの読み上げ

chain-mark-short = 不足
chain-mark-matched = 一致
chain-mark-over = 超過

chain-cell = { $place }：{ $grains }粒、目標{ $target }、{ $mark }{ $full ->
        [yes] 。あと1粒ではじけます
       *[no] {""}
    }
chain-cell-on-route = { $cell }。手順の{ $taps }タップ目

chain-target = 目標
chain-figure-taps-left = 残りタップ
chain-figure-take-backs-left = 待った残り
chain-take-back-one = 待った
chain-take-back-several = 待った{ $taps }回
chain-give-up = 降参

chain-standing = { $cells }マス中{ $matched }マスが一致し、タップは残り{ $taps }回です。
chain-tapped = { $bursts ->
        [0] { $standing }
       *[other] { $bursts }回はじけました。{ $standing }
    }
chain-taken-back = タップを戻しました。待ったは残り{ $left }回です。{ $standing }
chain-no-take-backs-left = 待ったはもう使えません。
chain-nothing-to-take-back = 戻せるタップがありません。
chain-rescue = タップが残っていません。待ったで{ $taps }回戻して続けるか、降参してください。

chain-read-cell = { $place }は{ $grains }粒で、{ $mark ->
        [matched] 一致しています
       *[other] 目標は{ $target }です
    }。
chain-read-no-change = どのマスも元と同じになりました。
chain-read-many-changes = { $count }マスが変わりました。Dキーで、目標と違うマスを読み上げます。
chain-read-differences = { $count }マスが違っています。{ $cells }

chain-figure-score = スコア
chain-figure-taps = タップ
chain-figure-shortest = 最短
chain-share-solved = { $taps }タップ残してクリア
chain-out-of-taps = タップ切れ
chain-out-of-reach = もう届きません
chain-shortest-route = 最初から解くと、最短で{ $taps }タップです。
chain-route-shown = 数字は、開始からの最短手順の一例です。どの順番でもかまいません。
