rank-name = { $rank ->
   *[apprentice] 見習い
    [solver] 解き手
    [thinker] 思索家
    [expert] エキスパート
    [master] 名人
    [sage] 賢者
    [grand-master] 大名人
}
skin-name = { $skin ->
   *[classic] クラシック
    [blueprint] 青写真
    [copper] 銅板
    [phosphor] 蛍光
}

badge-first-win = 初クリア
badge-first-win-how = どれかのゲームをクリアします。
badge-perfect-solve = パーフェクト
badge-perfect-solve-how = 初回の挑戦で、ミスもヒントもなしでクリアします。
badge-speed-demon = 電光石火
badge-speed-demon-how = 計算のパズルを、ヒントなしで3分未満でクリアします。ケージパズルは6×6以上が対象で、カスタムの問題は対象外です。
badge-three-days = 3日連続
badge-three-days-how = 3日続けてプレイします。
badge-seven-days = 7日連続
badge-seven-days-how = 7日続けてプレイします。
badge-hard-mode = 上級者
badge-hard-mode-how = 上級の問題をクリアします。ケージパズルは6×6以上が対象です。
badge-ten-puzzles = 10問達成
badge-ten-puzzles-how = 別々の問題を10問クリアします。
badge-daily-champ = デイリー王者
badge-daily-champ-how = デイリーをその日のうちにクリアします。
badge-gold-contact = 金の接点
badge-gold-contact-how = 回路パズルのカスタム以外の問題で、金メダルを取ります。
badge-live-wire = 通電中
badge-live-wire-how = 回路パズルのコースを10ステージクリアします。
badge-full-circuit = 全線開通
badge-full-circuit-how = 回路パズルの第1コースを全ステージクリアします。
badge-not-a-grain-more = 一粒のむだもなし
badge-not-a-grain-more-how = 連鎖パズルのカスタム以外の問題を、初回の挑戦で最短手順でクリアします。
badge-avalanche = なだれ
badge-avalanche-how = 連鎖パズルの上級か達人を、初回の挑戦で待ったを使わずにクリアします。
badge-deep-end = 難関突破
badge-deep-end-how = 達人の問題をヒントなしでクリアします。
badge-all-rounder = オールラウンダー
badge-all-rounder-how = 5つのゲームすべてで、達人の問題をクリアします。
badge-overclocked = オーバークロック
badge-overclocked-how = 回路パズルの第2コースを全ステージクリアします。

badge-count = { $done }/{ $goal }
badge-untried = 対象のクリアはまだありません
badge-near-mistakes = 最高記録：ミス{ $mistakes }回
badge-near-seconds = 最高記録：{ $seconds }秒オーバー
badge-near-ticks = 最高記録：パーより{ $ticks }拍オーバー
badge-near-taps = 最高記録：{ $taps }タップオーバー
badge-near-take-backs = 最高記録：待った{ $count }回
badge-near-tiers = 対象の難易度まであと{ $tiers }段階

save-too-large = ブラウザに保存できる大きさを超えています。
save-unknown-format = 形式が不明です。
save-newer = 新しいバージョンの{ -app }で保存されたものです。
save-truncated = 末尾が欠けています。
save-damaged = データが壊れています。
save-wrong-proof = 解が問題と合いません。
save-wrong-moves = 手順を再現できません。{ $cause }
save-damaged-ghost = ゴーストのプレイ記録が壊れています。
save-misplaced-results = 結果のデータを、項目の中に入れることはできません。

import-too-large = ファイルが{ $most } MiBを超えていて、ブラウザには保存できません。
import-truncated = ファイルの末尾が欠けています。
import-newer = このファイルは新しいバージョンの{ -app }で書き出されています。読み込むには更新してください。
import-damaged = ファイルの{ $line }行目、{ $column }文字目が壊れています。
import-not-progress = これは{ -app }の進行状況のファイルではありません。
import-bad-result = ファイルの{ $number }件目の結果が壊れています。
import-bad-item = ファイルの{ $number }件目の項目を読み込めません。{ $cause }
