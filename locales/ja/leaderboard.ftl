leaderboard = ランキング
leaderboard-description = ゲームごとのベスト記録と、タイムの移り変わりです。
leaderboard-empty = まだ記録がありません。ランキングに載るのは、デイリーとカスタム以外の問題をヒントなしでクリアしたときです。回路パズル以外は、初回の挑戦に限ります。
leaderboard-tables = 難易度とサイズ
leaderboard-table = { $tier } { $size }
leaderboard-table-hidden = { $name } · { cages-hide-operators }
leaderboard-table-crossnumber = { $name } · クロスナンバー
leaderboard-clear = ランキングを消去
leaderboard-clear-question = ランキングを消去しますか？
leaderboard-clear-detail = すべてのモードの順位が消えます。XP、バッジ、統計、ステージのベスト記録は残ります。
leaderboard-clear-verb = 消去

column-place = 順位
column-date = 日付
column-board = 問題
column-shorts = ショート
column-take-backs = 待った
column-unused-taps = 残りタップ
endless = エンドレス

statistics = 統計
figure-won = クリア
figure-win-rate = クリア率
figure-flawless = ノーミス
chart-comparison = { $table }での{ $today ->
        [yes] 今日のタイム{ $time }
       *[no] 最新のタイム{ $time }
    }は、それまでのクリア{ $earlier }回のうち{ $beaten }回より速い記録です。
chart-weeks = 週ごとのタイムの中央値
chart-this-week = 今週
chart-trend = { $table }：{ $weeks }。
chart-week = { $day }の週は{ $time }
