mute = 消音
more = その他
continue = 続きから
continue-more = { $mode }をもう1問
choose-game = ゲームの選択
for-makers = 先生・問題を作る人向け
mode-difficulty = { $mode }の難易度
levels = ステージ
worksheets = プリント
endless-boards = エンドレス

unfinished-games = 途中のゲーム
saved-game = { $mode } · { $origin } · { $size }{ $timed ->
        [yes] {" "}· { $time }
       *[no] {""}
    }
saved-game-of-several = { $game } · { $moves }手
give-up-game = 「{ $game }」を破棄
give-up-question = このゲームを破棄しますか？
gone-for-good = 元には戻せません。
other-game-of-board = この盤面には、途中のゲームがもう1つあります。ロビーから開けます。
save-unreadable = 読み込めないセーブデータがあります。{ $cause }データはそのまま別に保管してあります。
save-delete = このセーブデータを削除
save-delete-question = このセーブデータを削除しますか？

eviction-warning = このブラウザでは、進行状況、下書き、問題集、クラスの結果が消えることがあります（Safariでは7日間使わないと消えます）。残しておくには、{ -app }をインストールするか、コピーを書き出してください。
eviction-warning-file = 進行状況、下書き、問題集、クラスの結果はファイルではなくこのブラウザに保存され、消えることがあります。残しておくには、コピーを書き出してください。
install = インストール
install-how = ブラウザのメニュー（iPhoneやiPadでは共有ボタン）を開き、「インストール」か「ホーム画面に追加」を選んでください。
install-then = iPhoneやiPadでは、インストールしたアプリは空の状態で始まります。先にここで進行状況を書き出し、アプリの「設定」で読み込んでください。

your-progress = 進行状況
figure-played = プレイ数
figure-best-time = ベスト
figure-streak = 連勝
progress-note = 連勝は、続けてクリアした回数です。
progress-note-with-best = ベストは、{ $mode }の{ $table }のタイムです。連勝は、続けてクリアした回数です。
xp = { $xp } XP
xp-to-next-rank = { $xp } XP · { $rank }まであと{ $left }
rank-progress = 次のランクまでの進み具合
badges-to-earn = 未獲得のバッジ（{ $count }）
badge-state = { $earned ->
        [yes] 獲得済み
       *[no] 未獲得
    }

dailies = デイリー
dailies-description = すべてのゲームに、毎日新しい問題が届きます。過去の問題もすべて遊べます。
dailies-today = 今日のデイリー
dailies-archive = 過去問
dailies-worth = { $today ->
        [yes] 今日の問題で、デイリーの連続記録が伸びます。
       *[no] 過去の問題でもXPはもらえますが、連続記録には数えられません。
    }
month-previous = 前の月
month-next = 次の月
calendar-day = { $day }、{ $all }問中{ $done }問完了{ $result ->
        [won] 、クリアした日
        [played] 、プレイした日
       *[none] {""}
    }
calendar-played = プレイ
calendar-won = クリア
calendar-dots = 点は、完了したデイリーです。
weekday = { $day ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
