print-description = 印刷できるロジックパズルです。答えは別のページに付きます。

print-operations = 使う演算
print-count = 問題数（1〜{ $most }）
print-title = タイトル（任意）
print-make = プリントを作成
print-another = 新しいプリント
print-not-on-paper = { $mode }は紙では遊べません。

print-per-page = 1ページの問題数
print-language = プリントの言語
print-paper = 用紙
print-paper-a4 = A4
print-paper-letter = レター
print-summary = 全{ $count }問で、そのあとの別のページに答えが付きます。
print-no-answers = 全{ $count }問です。答えは、問題集の作者が印刷できます。
print-left-out = ほかの{ $count }問は紙では遊べないため、除外しています。
print-some-answers = ほかの人の問題集にある問題には、答えが付きません。
print-with-answers = 答えを付ける
print-with-answers-detail = 先生専用です。
print-no-code = 問題が入りきらないため、QRコードのないページがあります。1ページの問題数を減らしてみてください。
print-not-kept = このプリントの提出物を受け取るには、アドレスを控えておき、あとでもう一度開いてください。
print-open-pack = 問題集として開く
print-no-answer = 答えは、この問題をクリアするまで付きません。

print-name = 名前
print-date = 日付
print-answers = { $title }：答え
print-task-cages = どのケージも条件に合うように、各行と各列に1から{ $size }までを1回ずつ入れましょう。
print-task-hidden-operators = 各行と各列に1から{ $size }までを1回ずつ入れましょう。各ケージの数は+、−、×、÷のどれかで作ります。−と÷は2マスのときだけ使えます。
print-task-crossnumber = どの答えもカギに合うように、各マスに数字を1つずつ書きましょう。0で始まる答えはありません。
print-task-match = タイルを切り取りましょう。アルファベットの向きを変えずに、どの方程式もその解と向き合うように正方形に並べましょう。
print-task-crossword = それぞれの方程式を解いてnを求め、1けたずつマスに書きましょう。
