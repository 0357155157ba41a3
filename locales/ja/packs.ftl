my-packs = マイ問題集
packs-description = 問題集は、複数の問題を1つのリンクにまとめたものです。配ったり、オフラインで解いたり、結果を集めたりできます。
packs-none = 作った問題集や開いた問題集は、ここに保存されます。
packs-in-the-making = 作成中
pack-paste = リンクの貼り付け
pack-open-file = ファイルを開く
pack-open = 問題集を開く
pack-proving = すべての問題を証明しています…
proving-board = { $count }問中{ $number }問目を証明しています…
making-board = { $count }問中{ $number }問目を作成して証明しています…
bad-count = 「問題数」は、1から{ $most }までの整数にしてください。

pack-missing =
    { $kind ->
        [pack] テキストに問題集が含まれていません。
       *[hand-in] テキストに提出物が含まれていません。提出物のリンクには「#GP1H」が入っています。
    }
pack-refused =
    { $kind ->
        [pack] 問題集を開けません。{ $cause }
       *[hand-in] 提出物を読み込めません。{ $cause }
    }
pack-too-long =
    { $kind ->
        [pack] 問題集のコードは{ $most }文字までです。問題を2つの問題集に分けてください。
       *[hand-in] 提出物のコードは{ $most }文字までです。
    }
pack-json-truncated = 問題集のファイルが途中で終わっています。
pack-json-syntax = 問題集のファイルの形式が正しくありません（{ $detail }）。
pack-json-missing = 問題集のファイルに、フィールド「{ $field }」がありません。
pack-json-repeated = 問題集のファイルに、フィールド「{ $field }」が2回あります。
pack-json-shape = 問題集のファイルで、{ $found }の値の種類がその場所に合いません。
pack-newer = この問題集は新しいバージョンの{ -app }で作られています。開くには更新してください。
pack-no-title = 問題集にはタイトルが必要です。
pack-long-text =
    { $field ->
        [title] 問題集のタイトルは{ $most }文字までです。
        [author] 問題集の作者名は{ $most }文字までです。
       *[note] 問題集のメッセージは{ $most }文字までです。
    }
pack-bad-hints = 問題集のヒントの上限は、最大で{ $most }回です。
pack-board-count = 問題集の問題数は、{ $count }問ではなく1〜{ $most }問にしてください。
pack-bad-board = 問題集の第{ $number }問は使えません。{ $cause }
line-left-out = { $line }行目を除外しました。{ $cause }
lines-left-out = ほかの{ $count }件も除外しました。

pack-by = 作者：{ $author }
pack-progress = { $count }問中{ $won }問クリア
pack-author-progress = { $author } · { $progress }
pack-hint-limit = { $hints ->
        [0] この問題集ではヒントを使えません。
       *[other] ヒントは1問につき{ $hints }回まで使えます。
    }
pack-board = 第{ $number }問、{ $mode }、{ $standing ->
        [won] クリア
        [played] 途中
       *[new] 未着手
    }
pack-place = { $number }/{ $count }問
pack-more-sheets = ほかのプリントのコードも読み取ると、その問題が追加されます。
pack-all-boards = 問題一覧
pack-next-board = 次の問題
pack-finish = 問題集を終了
pack-share = この問題集を共有
pack-save-file = ファイルに保存
pack-edit = 複製して編集
pack-afresh = 最初から
pack-afresh-question = この問題集を最初からやり直しますか？
pack-afresh-detail = 別の生徒が使うときなどのために、この問題集のプレイ内容をこの端末から消します。記録を残すには、先に提出してください。
pack-remove = 削除
pack-remove-question = この問題集を削除しますか？
pack-remove-detail = { $hand_ins ->
        [0] プレイ内容も削除されます。問題集は、リンクからまた開けます。
       *[other] プレイ内容と、クラスの提出物{ $hand_ins }件も削除されます。
    }

link = リンク
share-link = リンクを共有
share-code = コードを共有
code-to-paste = コード（「{ paste-board }」で開けます）
qr-code-too-long = このコードは長すぎてQRコードにできません。コードかファイルを送ってください。
pack-save-playable = 遊べるファイルとして保存
pack-playable-detail = アプリ全体とこの問題集を1つのファイルにします。ネットがなくても遊べます。
qr = リンクのQRコード
qr-too-long = このリンクは長すぎて、スマートフォンで読み取れるQRコードにできません。
link-too-long = このリンクは長すぎて、アプリによっては途中で切れてしまいます。代わりにファイルを送ってください。

hand-in = 提出
hand-in-name = 名前
hand-in-holds = リンクには、この名前と、この問題集での手順、タイム、ヒント、ミスが入ります。共有するまでは、どこにも送られません。あとで提出し直すこともできます。
hand-in-make = リンクを作成
hand-in-ready =
    { $by ->
        [file] { $name }さん、ファイルに保存して先生に送ってください。
        [link] { $name }さん、このリンクを先生に送ってください。
       *[qr] { $name }さん、これを先生のカメラに見せるか、リンクを送ってください。
    }
hand-in-ready-file = { $name }さん、これを先生のカメラに見せるか、ファイルに保存して送ってください。
hand-in-tag = タグ { $tag }
hand-in-stamp = タグ { $tag } · { $when }に提出
hand-in-time = { $day } { $time }
hand-in-not-saved = このブラウザには解いた内容を保存できません。閉じる前に送ってください。
hand-in-no-name = 提出には名前が必要です。
hand-in-too-many-moves = 第{ $number }問は{ $most }手を超えているため、提出できません。
hand-in-other-pack = この提出物は、別の問題集のものです。

maker = 問題集の作成
title = タイトル
maker-details = 解く人向けの設定
maker-author = 作者（任意）
maker-note = 解く人へのメッセージ（任意）
maker-hints = 1問あたりのヒント
maker-hints-usual = 通常どおり
maker-hint-limit = { $hints ->
        [0] なし
       *[other] { $hints }回まで
    }
maker-hide-timer = タイマー非表示
maker-hide-timer-detail = 提出物にはタイムが記録されます。
maker-boards = { $count ->
        [0] 問題
       *[other] 全{ $count }問
    }
maker-empty = 新しい問題、自分の下書き、貼り付けた問題を追加できます。
maker-add = 問題の追加
maker-add-these = 追加
maker-added = 問題集に{ $count }問追加しました。
maker-source = 追加元
maker-source-new = 自動作成
maker-source-text = テキスト
maker-row = { $number }行目
maker-count = 問題数
maker-another-row = 行を追加
maker-remove-row = { $number }行目を削除
maker-draft = { $title } · { $mode }
maker-no-drafts = 完成した下書きは、まだどのエディターにもありません。
maker-paste = 問題はいくつでも：リンク、コード、問題集、Keen ID、盤面、Board JSON
maker-bad-line = { $line }行目の問題が原因で、何も追加されませんでした。{ $cause }
maker-up = 第{ $number }問を上へ移動
maker-down = 第{ $number }問を下へ移動
maker-moved = 第{ $number }問になりました。
maker-replace = 差し替え
maker-replace-board = 第{ $number }問を差し替え
maker-replaced = 第{ $number }問を差し替えました。
maker-remove = 第{ $number }問を削除
maker-removed = 第{ $number }問を削除しました。
maker-clear-question = この問題集のタイトルと問題を消去しますか？
maker-listed = 未完成 · { $count }問
maker-unreadable = この作成中の問題集は読み込めません。
maker-too-large = 問題集が大きすぎて、第{ $number }問から先は入りません。問題を減らしてください。
maker-not-finished = 問題集は完成していません。問題はここに残っています。ファイルとして保存することもできます。
maker-finish = 証明して完成
