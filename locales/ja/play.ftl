play = プレイ
play-description = 解けることを出題前に証明したロジックパズルです。
play-title = { $name }、{ $origin } { $size }
no-game = 進行中のゲームはありません。

figure-time = タイム
figure-moves = 手数
figure-mistakes = ミス
figure-hints = ヒント
time-left = 残り時間
time-limit = タイムアタック：1問の制限時間は{ $time }です。
time-left-now = タイムアタック：残り{ $time }です。

menu = メニュー
pause = 一時停止
paused = 一時停止中
paused-detail = { $saved ->
        [yes] 時計は止まっていて、ゲームは保存されています。
       *[no] 時計は止まっています。このブラウザに最新の内容を保存できなかったので、このタブは閉じないでください。
    }
resume = 再開
quit = 終了
new = 新規
new-game = 新しいゲーム
new-game-question = 新しいゲームを始めますか？
new-game-detail = ロビーに戻ります。このゲームは、ロビーに残しておくことも、破棄することもできます。
keep-for-later = 保存して中断
give-it-up = 破棄
reset = リセット
reset-question = このパズルをリセットしますか？
reset-detail = 入力した内容とタイムが消えます。リセットしたパズルではボーナスがもらえず、ランキングにも載りません。
rules = ルール
rules-heading = { $mode }の遊び方
rules-done = OK

undone = 取り消しました。{ $place }
redone = やり直しました。{ $place }
went-back = ミスのなかったところまで{ $count }手戻りました。
check = 確認
check-clean = ここまで間違いはありません。
keep-going = 少しのミスは、パズルにはつきものです。続けていきましょう！

hint = ヒント
hint-limited = ヒント({ $left })
hint-working = ヒントを考えています…
hint-nothing-left = もう解くところはありません。
hint-none-left = このゲームでは、もうヒントを使えません。
hint-step = { $steps }ステップ中{ $step }番目です。{ $reason }
hint-why = 理由
hint-next = 次へ
hint-previous = 前のステップ
hint-close = ヒントを閉じる
hint-make-move = この手を実行
hint-go-back = 巻き戻し
hint-erase = 消去

told-digit = { $place }に{ $digit }
told-note = { $place }にメモ{ $digit }
told-erase = { $place }を消去
told-fill = 自動メモ
told-notes = { $count }マスにメモ{ $digit }
told-wipe = { $count }マスのメモを消去
told-strike = 「{ $clue }」の組み合わせ
told-checkpoint = しおり
told-entry = { $entry }の{ $nth }マス目
told-swap = { $one } ⇄ { $other }
told-tap = { $place }をタップ
told-draw = { circuit-say-way }へ配線
told-pick = 「{ $pair }」を選択
told-trim = { $steps }マス分まで短縮
told-other-end = 反対の端へ移動
told-delay = 遅延を{ $ticks }に設定

pencil = メモ
pencil-turned = { $on ->
        [yes] メモはオンです。入力した数字はメモになります。
       *[no] メモはオフです。
    }
