settings = 設定
settings-description = テーマ、サウンド、各ゲームの補助機能、別のブラウザへの進行状況の移行を設定します。
settings-look = 表示とサウンド
settings-comfort = 使いやすさ

setting-language = 言語
language-automatic = 自動：{ $name }
language-note = 英語以外はAIモデルによる翻訳のため、誤りがあるかもしれません。修正や言語の追加については、Gridproofのソースにある「docs/languages.md」をご覧ください。
language-not-loaded = その言語を読み込めませんでした。接続を確認してください。
setting-theme = テーマ
theme-automatic = 自動
theme-is-new = 新着
setting-sound = サウンド
setting-sound-detail = 操作、ミス、クリアのときに短い音が鳴ります。
setting-particles = パーティクル
setting-particles-detail = ページの横に余白があれば、ゲームのピースが漂います。
setting-reduce-motion = 動きの軽減
setting-reduce-motion-detail = すべる、流れる、漂うといった動きをなくします。選ぶまでは、システムの設定に従います。
setting-colour-blind = 色覚に配慮した配色
setting-colour-blind-detail = 赤、緑、青が見分けにくい方にも区別しやすい色を使います。
setting-hide-timer = タイマー非表示
setting-hide-timer-detail = タイムは計測され、最後に表示されます。
setting-keep-awake = 画面の常時点灯
setting-keep-awake-detail = 一時停止中を除き、ゲーム中は画面が消えません。
setting-vibration = 振動
setting-vibration-detail = 対応する端末では、操作、ミス、クリアのときに軽く振動します。
setting-digit-first = 数字を先に選択
setting-digit-first-detail = パッドで数字を選んでから、入れるマスをタップします。マスを長押しするとメモになります。
setting-fill-by-cages = 自動メモでケージも考慮
setting-fill-by-cages-detail = ケージのどの組み合わせにもない数字を省きます。
setting-shortcuts = 1キーのショートカット
setting-shortcuts-detail = ヒントのHなどの文字キーです。オフにすると文字キーは無効になり、数字と記号は盤面にフォーカスがあるときだけ使えます。
setting-show-errors = 間違いの表示
setting-show-errors-detail = 間違った数字を入れると、すぐに印を付けます。オフにすると、ミスの回数は最後まで表示されません。
setting-show-repeats = 重複の表示
setting-show-repeats-detail = 行や列に同じ数字があれば丸で囲み、全部埋まっても計算が合わないケージには斜線を引きます。
setting-same-numbers = 同じ数字の強調
setting-same-numbers-detail = 選んだマスと同じ数字やメモを、すべて目立たせます。
setting-division-sign = わり算の記号
setting-practice = 練習
setting-practice-detail = { $on ->
        [yes] 練習中は時計も記録もありません。盤面は、配線か待機をしたときだけ動きます。
       *[no] オフの間はタイムを計って記録します。
    }
setting-practice-restarts = { $detail }切り替えると、プレイは最初からになります。
setting-plan-ahead = 事前計画
setting-plan-ahead-detail = 「開始」を押すまで、盤面を止めたまま配線できます。このプレイも記録されます。
setting-skin = スキン
skin-to-earn = 「{ $skin }」は、{ $levels }個のステージで{ $medal ->
        [gold] 金メダル
        [silver] 銀メダル以上
       *[bronze] 銅メダル以上
    }を取ると使えます。
setting-name = プレイヤー名（共有する挑戦状に表示されます）

transfer-note = 進行状況は、このブラウザだけに保存されています。ファイルを読み込むと今の内容に追加されます。ゲームや下書きの内容が違うときは、両方とも残ります。
export-progress = 進行状況の書き出し
import-progress = 進行状況の読み込み
import-done = 新しい結果{ $results }件と、途中のゲーム{ $games }件を読み込みました。
import-no-room = このブラウザの保存領域に空きがないため、{ $count }件の項目を保存できませんでした。新しい結果{ $results }件と、途中のゲーム{ $games }件は読み込みました。ファイルを残しておき、空きができたらもう一度読み込んでください。
import-games-kept = { $count }件のゲームは、こちらのほうが進んでいるため、そのまま残しました。
import-games-doubled = { $count }件のゲームは、ファイルでは別の進み方をしていました。両方とも残してあります。ロビーの「途中のゲーム」をご覧ください。
import-games-ended = こちらで途中だった{ $count }件のゲームは、もう一方のブラウザで終了しています。
import-pack-items = 問題集、問題集のゲーム、提出物を合わせて{ $count }件読み込みました。
import-drafts = 下書きを{ $count }件追加しました。
import-settings = 設定を{ $count }件追加しました。
import-settings-kept = { $count }件の設定はファイルと異なりますが、こちらの設定を残しました。
import-use-settings = ファイルの設定を使用
import-settings-used = ファイルの設定に切り替えました。
import-refused = { $cause }何も変更していません。
import-unreadable = ファイルを読み込めません。

room = 保存領域
room-share = { $percent ->
        [0] <1%
       *[other] { $percent }%
    }
room-used = 多くのブラウザは、1つのサイトにつき約500万文字を保存できます。そのうち{ $used }を使っています。
room-kind = { $kind ->
        [games] ゲーム
        [results] 結果
        [drafts] 下書き
        [packs] 問題集
        [hand-ins] 提出物
       *[other] その他
    }
room-classes = 空きを作るには、古いクラスの結果を書き出してから消去します。
room-class-size = 提出物{ $count }件 · { $share }
room-class-unknown = この端末にない問題集
room-class-clear = 書き出す・消去する：{ $name }
room-clear-detail = 消去すると、このクラスの提出物がこのブラウザから消えます。先に書き出しておけば、そのファイルを読み込んで元に戻せます。
room-export = クラスを書き出す
room-clear = クラスを消去
one-file = ネットなしで遊ぶ
one-file-note = アプリ全体が1つのファイルになります。ダブルクリックで開け、メールやUSBメモリーで渡せます。進行状況は含まれません。
one-file-download = { -app }をダウンロード
one-file-missing = ファイルを取得できませんでした。接続を確認して、もう一度お試しください。
