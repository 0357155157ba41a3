solved = クリア
time-is-up = 時間切れ
finish-first = { $table }で初めてのクリアです。
finish-best = { $table }のベストを{ $gap }縮めました！
finish-faster = { $table }のふだんのタイムより{ $gap }速い記録です。
finish-usual = { $table }のふだんのタイムは{ $time }です。
finish-board-best = { $beaten ->
        [yes] これまでのベスト{ $best }を更新しました！
       *[no] ベストは{ $best }です。
    }
finish-details = 詳細
award-total = +{ $xp } XP
award-more = ほか{ $count }個
play-again = もう1問
step-up = 次は{ $tier } { $size }に挑戦
step-up-tier = 次は{ $tier }に挑戦
past-win = { $origin }、{ $size }。この問題は{ $day }にクリアしました。
share-solved-in = { $time }でクリア
award-nothing = この問題での新しいXPはありません
award-xp = +{ $xp } XP：{ $parts }
award-win = クリア { $xp }
award-rank = 新しいランク：{ $rank }
award-skin = スキン「{ $skin }」
share-daily = { -app } デイリー { $day } · { $mode }：{ $result }
embed = 自分のサイトに埋め込む
embed-board = この盤面のHTML
embed-daily = 毎日の{ $mode }のHTML
embed-copy = コピー
embed-copied = HTMLをコピーしました
embed-name = パズル1問
embed-description = 今日の問題や1つの盤面を、どのサイトのフレームにも表示できます。
embed-unknown = このフレームのアドレスの#の後には、盤面のコードか、次のどれかを書きます：{ $ids }。
embed-one-board = フレームに入る盤面は1つだけなので、これは別のタブで開きます。
embed-open-tab = 新しいタブで開く
share-day =
    { $lines }
    { $mode }：{ $time }でクリア{ $hinted ->
        [yes] 、ヒントあり
       *[no] {""}
    }
share-solved = { $time }でクリア、ミス{ $mistakes }回{ $hints ->
        [0] {""}
       *[other] 、ヒント{ $hints }回
    }

carry = 別のデバイスで続ける
carry-detail = 別のデバイスでコードを読み取るか、リンクを開いてください。入力した内容、メモ、タイムが引き継がれます。今あるデータは上書きされません。
carry-too-long = このゲームは長すぎてリンクにできません。「設定」で進行状況を書き出し、別のデバイスで読み込んでください。
carry-further-here = このデバイスのゲームのほうが先に進んでいたので、そちらを続けます。
carry-unreadable = このリンクのゲームを読み込めません。{ $cause }
