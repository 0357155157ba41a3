cli-complaint = gridproof: { $cause }
cli-on-line = { $line }行目：{ $cause }
cli-no-board = 入力に問題が含まれていません。
cli-no-operators = { $mode }には隠す演算記号がありません。あるのはケージパズルだけです。
cli-no-operations = { $mode }では演算を選べません。選べるのは{ cages-title }だけです。
cli-no-styles = { $mode }にスタイルはありません。あるのは数字クロスワードだけです。
cli-topic-needs-equations = 単元は方程式の種類のことですが、クロスナンバーに方程式はありません。
cli-no-topics = 単元を指定できるのはmatchとcrosswordだけですが、これは{ $mode }です。
cli-no-hand-in-yet = gridproof: 入力が空のため、表に行はありません。

cli-unreadable = { $name }を読み込めません（{ $detail }）。
cli-unwritable = 出力を書き込めません（{ $detail }）。
cli-unwritable-file = { $name }に書き込めません：{ $detail }。

cli-standard-input = 標準入力
cli-too-large = gridproof: { $name }が上限の{ $most } MiBを超えています。

cli-heading = { $mode }、{ $line }行目：{ $outcome }
cli-solved = 解けました。
cli-solved-in = { $count }ステップで解けました。
cli-unknown = 不明です。{ $cause }

cli-too-many-boards = 一度に描ける盤面は{ $most }個までですが、{ $count }個あります。
cli-not-a-font = { $name }はTrueTypeやOpenTypeのフォントではありません。
cli-no-font = このコンピューターには「{ $letter }」（{ $code }）を印刷できるフォントがありません。Noto Sans CJKなどをインストールするか、--fontでフォントのファイルを指定してください。
cli-stale-files = gridproof：フォルダーに前回の画像が{ $count }個残っています（{ $name }など）
cli-fewer-to-a-page = gridproof：文字を{ $points } pt以上に保つため、{ $most }問より少ないページがあります
cli-book-title = ロジックパズル
cli-book-count = 全{ $count }問
cli-book-caption = { $game } · { $grade }
cli-beyond-expert = 達人以上
cli-book-answers = 答え
cli-book-answers-on = 答えは{ $page }ページ
cli-rules-cages = 太線で囲まれたケージの数字を計算して、角に書かれた数を作ります。3+はたすと3、6×はかけると6です。−と÷は2つの数字で計算し、順番はどちらでもかまいません。{ cages-rule-repeats }
cli-rules-match = コピーしてタイルを切り取るか、別に書いたマスにアルファベットを書きこみましょう。
