solved = クリア
time-is-up = 時間切れ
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
day-note = { $streak }日連続です。新しい問題まで、あと{ $hours ->
        [0] { $minutes }分
       *[other] { $hours }時間{ $minutes }分
    }です。
day-next = 次のデイリー：{ $mode }
share-solved = { $time }でクリア、ミス{ $mistakes }回{ $hints ->
        [0] {""}
       *[other] 、ヒント{ $hints }回
    }
