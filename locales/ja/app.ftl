-app = Gridproof
app-name = { -app }
app-tagline = 5つのロジックパズル。どの問題も、解けることを証明してから出題します。
app-tagline-some = どの問題も、解けることを証明してから出題します。
page-title = { $name } · { -app }

cancel = キャンセル
close = 閉じる
delete = 削除
difficulty = 難易度
dismiss = 閉じる
download = ダウンロード
erase = 消去
game = ゲーム
go-to-lobby = ロビーへ
how-to-play = 遊び方
loading = 読み込み中
lobby = ロビー
print = 印刷
redo = やり直し
retry = もう一度
share = 共有
size = サイズ
start = 開始
undo = 取り消し
percent = { $percent }%
time-in-seconds = { $seconds }秒
time-on-clock = { $time }

grid-label = { $mode }、横{ $cols }マス、縦{ $rows }マス
grid-gap = マスなし

origin-custom = カスタム
origin-level = ステージ{ $number }
origin-daily = { $day }のデイリー

dealing = 問題を作成して証明しています…
proving = 問題を証明しています…
cancelled = キャンセルしました。
open-board = 問題を開く
paste-board = 問題の貼り付け
paste-accepts = { -app }のリンク・コード・問題集、KeenのゲームID、完成した数字の表、ナンバーリンクの盤面、またはBoard JSON
paste-open = 開く
paste-file = ファイルを選ぶ

share-copied = リンクをコピーしました
share-code-copied = コードをコピーしました
share-by-hand = このブラウザではクリップボードを使えないため、ここからリンクをコピーしてください

release-ready = { $saved ->
        [yes] { -app }の新しいバージョンがあります。ゲームはそのまま残ります。
       *[no] { -app }の新しいバージョンがあります。最新の内容は保存されていないので、先に「設定」で書き出してください。
    }
release-take = 更新
chunk-missing = { -app }の一部を読み込めませんでした。接続を確認してください。
storage-blocked = このブラウザはデータの保存をブロックしています。プレイはできますが、このページを閉じたり再読み込みしたりすると何も残りません。
storage-full = このブラウザの保存領域がいっぱいのため、最新の内容は保存されていません。このまま続けられます。「設定」で空きを作れます。
not-kept-full = このブラウザの保存領域がいっぱいのため、保存できませんでした。「設定」で空きを作れます。
not-kept-blocked = このブラウザが保存をブロックしているため、保存できませんでした。
config-problems = このサイトのconfig.jsonは修正が必要です。{ $problems }
save-of-board-unreadable = この問題のセーブデータを読み込めません。{ $cause }データは消さずに、ロビーに保管してあります。

not-found = ページが見つかりません
not-found-detail = このアドレスに画面はありません。

sponsor = スポンサー
sponsor-heading = スポンサーからのお知らせ
sponsor-skip = スキップ
sponsor-wait = スキップまで{ $seconds }秒
