class = クラスの結果
class-all = すべてのクラス
class-description = 生徒の提出リンクを開くか、貼り付けるか、スキャンすると、問題ごとの結果を見られます。
class-shows = 提出物はすべて、その問題の盤面で再現して確かめます。「クリア」は、その手順で問題が解けるという意味です。だれがどれだけ速く解いたかの証明にはなりません。名前、タイム、ヒント、ミスは、各端末が報告した内容をそのまま表示しています。共有しないかぎり、この端末の外には何も送られません。
class-limits = 1つの問題集は{ $boards }問まで、そのクラスは{ $pupils }人までです。
class-none = 「マイ問題集」で問題集を作って共有すると、ここにそのクラスが表示されます。
class-none-yet = まだだれも提出していません。生徒は問題集の中で「提出」を押します。
class-count = { $count ->
        [0] 提出物はまだありません
       *[other] 生徒{ $count }人
    }
class-pack-unknown = この端末にない問題集の提出物が{ $count }件あります。見るには、その問題集のリンクを貼り付けるか、開いてください。
class-pack-added = 「{ $title }」をこの端末に追加しました。
class-some-sheets = この端末には、プリントの全{ $total }問のうち{ $count }問があります。クラスを見るには、ほかのページのコードを貼り付けるか読み取るか、プリントのリンクを貼り付けてください。
class-marking = 提出物を再現しています…
class-unreadable = 保存されている提出物のうち{ $count }件が壊れているため、除外しました。リンクをもう一度追加してください。
csv-separator = ,
class-export = CSV書き出し

class-paste = 提出物の貼り付け
class-paste-accepts = リンクはいくつでも、前後のメールやチャットの文面ごと貼り付けられます
class-take = 追加
class-open-files = ファイルを開く
class-drop = 提出ファイルをここにドロップすることもできます。
class-scan = QRコード読み取り
class-too-much-text = 一度に貼り付けられるテキストは{ $most } MiBまでです。
class-full = 1クラスは{ $most }人までです。提出物を削除するか、別のクラス用に問題集をもう1つ作ってください。
class-received-one =
    { $fate ->
        [new] { $name }さんが提出しました。
        [update] { $name }さんの提出物を更新しました。
       *[known] { $name }さんのこの提出物か、それより新しいものがすでにあります。
    }
class-received = 提出物は、新規{ $new }件、更新{ $updated }件、受け取り済み{ $known }件です。
class-not-stored = { $count }件の提出物を保存できませんでした（{ $names }）。{ $full ->
        [yes] ブラウザの保存領域がいっぱいです。「設定」で空きを作ってから、もう一度試してください。
       *[no] ブラウザが保存をブロックしています。許可するか、別のブラウザを使ってください。
    }
class-kept-both = { $name }さんは2つのブラウザから別々の内容を提出したので、両方を残しました。
class-file-fault = 「{ $file }」：{ $cause }
class-pack-not-kept = テキストには問題集も入っています。{ $cause }
class-other-packs = { $count }件は別の問題集のもので、「すべてのクラス」にあります。
camera = カメラの映像
camera-starting = カメラを起動しています…
camera-ready = 生徒のQRコードを1つずつ、枠の中に大きく、動かさずに映してください。
camera-refused =
    { $cause ->
        [insecure] カメラはhttpsで始まるアドレスでしか使えませんが、このアドレスは違います。リンクを貼り付けるか、ファイルを開いてください。
        [missing] カメラが見つからないか、ほかのアプリが使っています。代わりにリンクを貼り付けられます。
        [offline] 初めてカメラを使うときは、QRコードの読み取り機能を取得するために接続が必要です。接続するか、リンクを貼り付けてください。
       *[denied] カメラを使えません。ブラウザの設定で許可するか、リンクを貼り付けてください。
    }

class-solved = クリア
class-when = 提出日時
class-standing =
    { $standing ->
        [won] クリア
        [unfinished] 途中
        [lost] 失敗
        [unverified] 手順が合わない
       *[unopened] 未着手
    }
class-key = 欄の中の数はミスの回数です。名前か欄を選ぶと、リプレイを見られます。
class-key-several = #1と#2は、同じ生徒が2つのブラウザで解いた別々の提出物です。いらないほうは削除できます。
class-key-unverified = 「手順が合わない」は、手順がルールに反しているか、クリアと報告されたのにその手順では解けないという意味です。
class-board = 第{ $number }問、{ $mode }
class-clue = 第{ $number }問：{ $clue }
class-hard-boards = ミスの多かった問題
class-hard-clues = ミスの多かった条件・カギ・式
class-trouble = { $pupils }人でミス{ $mistakes }回

class-account = { $standing } · { $time } · { $moves }手 · ヒント{ $hints }回 · ミス{ $mistakes }回
class-delete = この提出物を削除
class-delete-question = この端末から削除しますか？
class-delete-detail = 生徒のリンクがあれば、提出物は元に戻せます。
replay-board = 第{ $number }問のリプレイ
replay-play = 手順を再生
replay-back = 前の手
replay-forward = 次の手
replay-start = { $count ->
        [0] 1手も進めていません。
       *[other] 全{ $count }手を進める前の盤面です。
    }
replay-move = { $count }手中{ $at }手目：{ $told }
replay-illegal = 次の手がルールに反しているため、リプレイは{ $at }手目で止まります。
replay-misfit = この問題の手順ではないため、リプレイできません。
