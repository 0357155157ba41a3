quick-set = クイックセット
full-set = フルサイズセット
day-number = #{ $number }
set-name = { $quick ->
        [yes] クイックセット{ $number }
       *[no] フルサイズセット{ $number }
    }
quick-set-today = 今日のクイックセット
quick-set-of = { $day }のクイックセット
quick-set-detail = 各ゲームの小さな問題が1問ずつ、全部で約10分です。
quick-set-play = クイックセットをプレイ
full-set-detail = じっくり遊べる、フルサイズの問題です。
daily-card = { $quick ->
        [yes] { $mode }のクイック問題
       *[no] { $mode }のデイリー
    }{ $state ->
        [done] 、完了
        [lost] 、失敗
       *[open] {""}
    }
daily-result = { $time }でクリア{ $unhinted ->
        [yes] 、ヒントなし
       *[no] {""}
    }{ $faultless ->
        [yes] 、ミスなし
       *[no] {""}
    }
day-next = { $today ->
        [yes] 今日の問題へ：{ $mode }
       *[no] 次へ：{ $mode }
    }
day-total = { $set }を{ $time }でクリア
day-tomorrow = 新しい問題まで、あと{ $hours ->
        [0] { $minutes }分
       *[other] { $hours }時間{ $minutes }分
    }です。

streak-none = 1問クリアで連続記録開始
streak-days = { $streak }日連続
streak-weeks = まる{ $weeks }週間！
weekday-letter = { $day ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }

day-share = この日の結果を共有
day-share-text = テキストで共有
day-share-picture = 画像で共有
day-copied = この日の結果をコピーしました
day-key = クリア · ヒントなし · ミスなし
share-quick = { -app } · { $set } · { $mode }：{ $result }
embed-quick = 毎日の{ $mode }（クイック）のHTML

daily-stats = デイリーの記録
daily-stats-longest = 最長連続記録
daily-stats-days = 完了した日数
daily-stats-set = セット
daily-stats-all = 全ゲームの合計
daily-stats-empty = セットを完了すると、ここにタイムが表示されます。
daily-stats-verdict = { $percent ->
        [0] 今週は、ふだんと同じ速さです。
       *[other] { $faster ->
            [yes] 今週かかった時間は、ふだんより{ $percent }%短くなりました。
           *[no] 今週かかった時間は、ふだんより{ $percent }%長くなりました。
        }
    }
daily-stats-weekdays = 曜日別
daily-stats-usual = ふだん
daily-stats-method = 「ふだん」は、それまでの{ $weeks }週間の同じ曜日のタイムを順に並べたときの、真ん中のタイムです。
daily-stats-weeks = 最近の週の記録
daily-stats-week = { $ago ->
        [0] 今週
        [1] 先週
       *[other] { $ago }週間前
    }
daily-stats-beaten = { $time }、ふだんより速いタイム
daily-stats-key = 枠で囲まれているのは、ふだんより速かったタイムです。
