code-no-prefix = { -app }のコードは{ $prefix }で始まります。
code-too-long = コードは{ $most }文字までです。
code-stray = コードが壊れています。「{ $stray }」はコードに使われない文字です。
code-too-short = コードが壊れています。短すぎるため、末尾が切れている可能性があります。
code-checksum = コードが壊れています。チェックサムが合わないため、一部が欠けているか、入力が間違っています。
code-newer = このコードは新しいバージョンの{ -app }で作られています。開くには更新してください。
code-not-for = このコードは{ $mode }用ではありません。
code-is-pack = これは1問のコードではなく、問題集のコードです。「マイ問題集」で開いてください。
code-is-hand-in = これは問題ではなく、提出物です。「クラスの結果」で開いてください。
code-wrong-mode = このコードは{ $wanted }用ではなく、{ $found }用です。
board-no-keen-id = Keen IDがあるのはケージパズルだけですが、これは{ $mode }です。

json-truncated = JSONが、問題の閉じ波かっこの前で終わっています。
json-syntax = 問題のJSONの形式が正しくありません（{ $detail }）。
json-not-whole = 問題のJSONで、整数が必要な場所に{ $found }があります。
json-not-natural = 問題のJSONで、0以上の整数が必要な場所に{ $found }があります。
json-not-a-list = 問題のJSONで、リストが必要な場所に{ $found }があります。
json-not-an-object = 問題のJSONで、オブジェクトが必要な場所に{ $found }があります。
json-unknown-name = 問題のJSONで、{ $known }が必要な場所に「{ $name }」があります。
json-missing = 問題のJSONに、フィールド「{ $field }」がありません。
json-repeated = 問題のJSONに、フィールド「{ $field }」が2回あります。
json-misfit = 問題のJSONで、{ $found }の長さか型がその場所に合いません。
json-refused = 問題のJSONに誤りがあります。{ $cause }

link-cut-off = リンクが壊れています。末尾が切れています。
link-bad-day = リンクに誤りがあります。{ $cause }
link-run-too-long = リンクのプレイ記録は{ $most }文字までです。
link-run-damaged = リンクのプレイ記録が壊れています。一部が欠けているか、入力が間違っています。
link-game-damaged = リンクのゲームが壊れています。一部が欠けているか、入力が間違っています。

job-unverified = この問題は難しすぎて、確かめられません。きちんと解ける問題かどうかわかる前に、コンピューターが調べるのをやめました。
job-misfit = ゲームの内容が問題と合いません。
job-malformed = リクエストの形式が正しくありません（{ $detail }）。
job-unknown = リクエストの形式が正しくありません。「{ $name }」というジョブはありません。
job-unreadable-reply = ソルバーの応答を読み取れません（{ $detail }）。
job-worker-lost = ソルバーを実行できませんでした。接続を確認するか、ページを再読み込みしてください。
