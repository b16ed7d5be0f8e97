### Japanese: the web pages. `this-player` is worded so that さん can follow it, as it follows a name.

needs-javascript = このページの表示にはJavaScriptが必要です。メールのプレビューではなく、ブラウザーで開いてください。
phase =
    { $phase ->
        [opening]
            { $game ->
                [go] 布石
               *[other] 序盤
            }
        [middlegame] 中盤
       *[endgame]
            { $game ->
                [go] ヨセ
               *[other] 終盤
            }
    }
grade-brilliant = 妙手
grade-good = 好手
grade-best = 最善手
grade-inaccuracy = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手
grade-right = 正解
grade-wrong = 不正解
damage =
    { $game ->
        [go] { $amount }目
       *[chess] 勝率{ $amount }%分
    }
error =
    { $judgement ->
        [inaccuracy] { $move }は疑問手です。
        [mistake] { $move }は悪手です。
       *[blunder] { $move }は大悪手です。
    }
error-with-damage =
    { $judgement ->
        [inaccuracy] { $move }は疑問手で、{ $damage }の損です。
        [mistake] { $move }は悪手で、{ $damage }の損です。
       *[blunder] { $move }は大悪手で、{ $damage }の損です。
    }
lead =
    { $side ->
        [black] 黒+{ $points }
       *[white] 白+{ $points }
    }
best-label = 最善
print = 印刷
server-stopped = { $name }が止まりました。もう一度 `gsa open` を実行して、表示されたアドレスを開いてください。
library = ライブラリ
engine-restarted = エンジンが急に止まったため、gsaがエンジンを再起動しました。
close = 閉じる
homework = 宿題
homework-how = 宿題は、コマンド `gsa puzzles --output-dir` で出せます。
game-unreadable = この棋譜は開けません
game-opening = 棋譜を開いています…
players-title = プレイヤー
reading-reviews = 検討結果を読みこんでいます…
all-players = プレイヤー一覧
reviews-waiting = 検討中の{ $count }局は、まだ数に入っていません。
no-name = 名前なし
package =
    { $kind ->
        [chess] StockfishとMaia
        [go] 囲碁のネットワーク
       *[variants] Fairy-Stockfish
    }
install-needed = これには{ $what }が必要です。gsaでデータフォルダーにダウンロードできます。
try-again = もう一度
installing = { $what }をインストールしています…
install = { $what }をインストール
install-failed = インストールできませんでした。

move-illegal = { $name }は、この局面ではルール上できない手です。
move-ambiguous = { $name }は、{ $moves }のどれのことですか？
your-move = あなたの番
type-a-move = 手を入力（例：{ $example }）
play-move = 決定
pass-button = パス
checks-to-give = あとチェック{ $count }回
role =
    { $role ->
        [pawn] ポーン
        [knight] ナイト
        [bishop] ビショップ
        [rook] ルーク
        [queen] クイーン
       *[king] キング
    }
material-lead = 駒得+{ $lead }
captures = アゲハマ{ $count }
komi = コミ{ $komi }目
to-play = 手番
winning-chances-of = { $side }の勝率
promote = 昇格する駒を選ぶ
drop = { $piece }を打つ
the-position = 局面図
legend =
    { $game ->
        [go] ×は実戦の手、Rはそれをとがめる手、Aはもっとよい手です。三角の印は、説明に出てくる石です。
       *[chess] 点線の矢印は実戦の手、赤い矢印はそれをとがめる手、緑の矢印はもっとよい手です。
    }
figure-passes = { $number }はパス
figure-at = { $number }は{ $point }の位置
passed = { $side }はパスしました。
point-illegal =
    { $why ->
        [outside] { $point }には打てません。盤の外です。
        [occupied] { $point }には打てません。もう石があります。
        [suicide] { $point }には打てません。打った石のダメがなくなります。
        [ko] { $point }には打てません。コウはすぐには取り返せません。
       *[repetition] { $point }には打てません。前と同じ局面になってしまいます。
    }
tap-again = もう一度{ $point }をタップすると打てます。
key-home = Homeキー
step-start = 最初
key-shift-left = Shift＋左矢印キー
step-previous-error = 前のミス
key-left = 左矢印キー
step-back = もどる
key-right = 右矢印キー
step-forward = 進む
key-shift-right = Shift＋右矢印キー
step-next-error = 次のミス
key-end = Endキー
step-end = 最後

best-moves = { $side }の候補手
territory = 地
engine-thinking = エンジンが考えています
no-move = 着手できる手がありません。
loss-against-best = 最善手とくらべた損（目）
quiz = もっとよい手をさがす
quiz-for = { $side }のもっとよい手をさがす
play-out = 勝ちきる練習
play-out-for = { $side }で勝ちきる練習
was-winning = { $move }の前は、{ $side }が勝てる形勢でした
turn-board = 盤を反転
play-from-here = ここから対局
save-as = { $format }で保存
unnamed-game =
    { $game ->
        [go] 囲碁の対局
       *[chess] チェスの対局
    }
empty-board =
    { $game ->
        [go] 碁盤
       *[chess] チェス盤
    }
the-start = 開始局面
graph-score = 形勢
graph-chances = 勝率
graph-label = 1手ごとの{ $title }
repeated-miss = 同じチャンスをまた見のがしています
move-list = 棋譜
move-list-empty = 盤で進めた手が、ここに並びます。
effort =
    { $effort ->
        [fast] かんたん検討
        [default] 標準の検討
       *[deep] いちばんくわしい検討
    }
reviewing-deeper = さらにくわしく検討しています…
reviewing = 対局を検討しています…
no-review = この対局はまだ検討していません。
review-deeper = くわしく検討
review-it = 検討する
show-move = { $move }を見る
show = 見る
story-title = 対局の流れ
lessons-for = { $name }の学習ポイント
opening-title =
    { $game ->
        [chess] オープニング
       *[other] 序盤
    }
show-before = { $move }の前の局面を見る
gss-negative = 最善手よりもパスに近い内容
accuracy-title = 正確度
gss-title = 囲碁棋力スコア
points-lost-title = 1手あたりの損（目）
centipawns-lost-title = 1手あたりの損（センチポーン）
brilliant-moves-title = 妙手
inaccuracies-title = 疑問手
mistakes-title = 悪手
blunders-title = 大悪手
costliest-title = 損の大きかった手
none = なし
played-like-title = 推定棋力
scale-name = { $scale }基準
scale-with-interval = { $scale }基準、80%区間つき
side-not-reviewed = { $side }の手は検討していません。
show-on-board = 盤で見る
better-line = よりよい手
reply-line = 相手の応手
chances-are =
    { $game ->
        [go] アマチュアどうしなら、{ $side }の勝率は{ $percent }%です。
       *[chess] { $side }の勝率は{ $percent }%です。
    }
goes-wrong-next = { $side }は次の手でミスをします。
no-verdict-in-report = このレポートでは、自分でためした手は判定できません。gsa openなら、どんな手でも判定できます。
judging = エンジンがこの手を調べています…
engines-choice = エンジンもこの手を選びます。
sound-move = 問題のない手です。
loses-only = 損は{ $damage }だけです。
board-hint = 矢印キーで1手ずつ進められます。盤で好きな手をためして、「もしこうしたら？」を調べることもできます。
loses = { $damage }の損です。
first-impression = これは仮の判定です。エンジンがもっとくわしく調べています…
clear-board-question = この盤の手をすべて消しますか？
clear-board = すべて消す
back-to-move = { $move }にもどる
back-to-game = 対局にもどる
delete-from-move = この手から先を消す

one-of-costliest = { $move }は、とくに損の大きかった手の1つです。
handout-level = この対局の推定棋力は、{ $scale }基準で{ $level }です。
probably = { $level }（おそらく{ $interval }）
handout-figures = 正確度は{ $percent }%で、{ $mistakes }、{ $blunders }でした。
figure-moves = { $first }～{ $last }手目
handicap = 置き石{ $stones }子
record-title = 棋譜

guess-equal = 正解です！{ $move }は最善手と同じくらいよい手です。
guess-best = 正解です！{ $move }が最善手です。
guess-played = ちがいます。{ $move }は実戦と同じ手です。
guess-good = 正解です！{ $move }はよい手です。
guess-worse = ちがいます。{ $move }よりもよい手があります。
guess-unknown = { $move }は、検討で見つかった手とはちがいます。
guess-needs-open = { $name }なら、どんな答えでも判定できます。
guess-wrong = 残念、その手ではありません。
guess-good-too = 正解です！{ $move }もよい手です。
guess-not-quite = おしい！もっとよい手があります。
guess-still-loses = { $move }でも、まだ{ $damage }の損です。
quiz-over = これで全部おしまいです
quiz-empty = 出題できる局面がありません
quiz-found = { $total }問中{ $count }問を1回で正解しました。
start-again = 最初から
number-of = { $number }問目（全{ $total }問）
quiz-question = { $side }の実戦の手は{ $move }でした。もっとよい手を見つけましょう。
quiz-lost = 赤い印のその手は、{ $damage }の損でした。
quiz-play = 盤の上で答えてください。
checking = { $move }を調べています…
quiz-answer = 最善手は{ $move }です。
line-goes-on = 続きの手順
quiz-fault = { $move }がよくなかった理由
finish = 終わる
next-position = 次の局面
show-answer = 答えを見る
skip = とばす

attempt-equal = { $move }でも正解です！
attempt-safe = 正解です。{ $move }でも安全です！
attempt-fair = { $move }も悪くありませんが、もっとよい手があります。
attempt-forestalled = ちがいます。いちばん大事な場所を、{ $opponent }に先に打たれてしまいます。
attempt-punished = ちがいます。{ $move }に{ $opponent }がどう応じるか、見てみましょう。
attempt-no = ちがいます。
attempt-right = 正解！{ $move }です。
attempt-part = ステップ{ $number }／2
attempt-go-on = { $opponent }は{ $move }と応じました。続きをどうぞ。
attempt-play = 盤の上で答えてください。
attempt-what-happens = このあとの進行
attempt-answer-line = 正解の手順
attempt-games-move = 実戦の手
attempt-answer = 正解は{ $move }です。
next = 次へ
attempt-defence = 次は防ぎ方をさがす
hand-in-file = { $name } 宿題 { $date }
hand-in-note = これは{ $name }さんの{ $date }の宿題です（gsa用）。
hand-in = 提出する
hand-in-how = いま保存したファイルを先生に送ってください。このコードをメッセージで送ってもかまいません。
copied = コピーしました
copy-code = コードをコピー
all-students = 生徒一覧
to-finish = やりかけ
to-do-again = やり直し
to-do = 未解答
due-again =
    { $count ->
        [0] 今日もう一度
        [1] 明日もう一度
       *[other] { $count }日後にもう一度
    }
teachers-page = 宿題：先生用のページ
teachers-page-warning = 全員の問題と答えがのっています。ほかの人には見せないでください。
set-on = 出題日：{ $date }
puzzles-title = 問題数
missed-before = 前にまちがえた問題
homework-for = { $name }さんの宿題
set-from-own-games = { $date }に、あなたの対局から出題しました。
homework-start = 始める（残り{ $count }問）
homework-done = 今日の分はおしまいです。
homework-comes-back = まちがえた問題は、別の日に同じブラウザーでこのページを開くと、もう一度出てきます。
try-puzzles = 問題を解いてみる
not-yet = まだ
difficulty =
    { $stars ->
        [1] やさしい
        [2] 少しむずかしい
       *[other] むずかしい
    }
also-right = { $moves }でも正解です。
also-right-and-others = { $moves }などでも正解です。
puzzle-number = 第{ $number }問
key-allows = { $move }だと、{ $line }の手順があります。
key-for = { $name }さんの宿題の答え

see-games = { $count }局を見る
date-title = 日付
game-number = 第{ $number }局
opponent-title = 相手
colour-title = 手番
result-title = 結果
own-result =
    { $result ->
        [lost] 負け
        [drawn] 引き分け
       *[won] 勝ち
    }
show-all-games = すべての対局を見る
trend-title = 変化
first-priority = いちばんの課題
players-in-games = { $players }、{ $games }
class-legend = 推定棋力の下にあるのは80%区間です。「変化」は、その人の対局を前半と後半に分け、後半の推定棋力から前半の推定棋力を引いたものです。≈は、たまたまかもしれないという印です。
change-in-ranks = { $change }ランク
change-in-points = { $change }点
trend-halves = 最近の{ $late }局と最初の{ $early }局の推定棋力の差
trend-halves-unclear = 最近の{ $late }局と最初の{ $early }局の推定棋力の差（たまたまかもしれません）
trend-needs-games = 4局以上必要です
games-behind-estimate = 推定に使った対局
earlier-games-title = 前半の対局
earlier-games = 前半の対局
later-games-title = 後半の対局
later-games = 後半の対局
likely = 80%の確率で{ $interval }
record-long = 勝ち–引き分け–負け
against-title = { $name }との対局
latest-lessons = 最近の学習ポイント
by-phase = 段階別
all-errors-title = 1局あたりのミス（小さいものもふくむ）
record-short = 勝–分–敗
mean-stated = 記載の棋力は平均{ $level }
by-colour = 手番別
by-length = 手数別
no-figure = これらの対局からは数値を出せません。
estimate-over-time = 推定棋力の移り変わり
estimate-chart-legend = 線は、その時点までの10局から推定した棋力です。本当の棋力は、5回に4回は帯の中に入ります。
estimate-chart-stated =
    { $scale ->
        [rank] 破線は、棋譜に書かれている段級位です。
       *[rating] 破線は、棋譜に書かれているレーティングです。
    }
accuracy-over-time = 正確度の移り変わり
accuracy-chart-legend = 点は1局ごとの値、線はその時点までの10局の平均です。
time-left = 残り時間
games-for-habit = 「{ $title }」に関係する対局
games-of-strength = 得意なことが表れた対局
see-good-games = うまくできた{ $count }局を見る
habits-title = 心がけ別に見た大きなミス
you = あなた
your-peers = 同じ棋力の人
see-in-latest = この中でいちばん新しい対局で見る
by-name = 序盤の名前
lead-at-ten = 10手目（ポーン換算）
other-openings = ほか{ $count }種類
went-wrong-times = この局面で{ $count }回まちがえました。
with-score = 本人の得点率つき
happened-times = 同じことが{ $count }回ありました。

parents-games = { $name }さんの対局のうち{ $games }を、コンピューターで調べました。成績は{ $results }です。
parents-games-dated = { $first }から{ $last }までの{ $name }さんの対局（{ $games }）を、コンピューターで調べました。成績は{ $results }です。
this-player = この生徒
parents-results = { $won }勝{ $lost }敗
parents-results-with-draws = { $won }勝{ $lost }敗{ $drawn }引き分け
parents-no-level = 対局が少ないか短いため、棋力はまだわかりません。
parents-level =
    { $form ->
        [rank] 対局の内容は、{ $scale }基準で{ $level }の人と同じくらいです。
       *[rating] 対局の内容は、{ $scale }基準でレーティング{ $level }の人と同じくらいです。
    }
parents-interval = 本当の棋力は、おそらく{ $interval }です。
parents-scale =
    { $form ->
        [rank] 初心者は25級くらいから始まり、上達すると数字が小さくなります。1級の次は1段（初段）で、そこからは数字が大きくなっていきます。
       *[rating] 数字が大きいほど強く、200点の差があると、強いほうが4局のうち3局ほど勝ちます。
    }
parents-no-trend = 後半の対局と前半の対局で、強さにはっきりした差はありません。上達が数字に表れるまでには、ふつう数か月かかります。
parents-stronger = 後半の対局では、前半より{ $size }ほど強くなっています。
parents-weaker = 後半の対局では、前半より{ $size }ほど下がっています。
ranks = { $count }ランク
rating-points = { $count }点
parents-strength = よくできていること
parents-priorities = これから取り組むこと
parents-drill = 練習のしかた：
parents-diagram = 図は{ $example }の場面です。
parents-comparison = { $date }より前の課題と、その後のようす
parents-title =
    { $game ->
        [go] 囲碁レポート
       *[chess] チェスレポート
    }
parents-title-for =
    { $game ->
        [go] { $name }さんの囲碁レポート
       *[chess] { $name }さんのチェスレポート
    }
parents-how-strong = いまの強さ

the-engine = エンジン
ending =
    { $reason ->
        [checkmate] チェックメイトで
        [stalemate] ステイルメイトで
        [repetition] 同じ局面のくり返しで
        [fiftyMoves] 50手ルールで
        [insufficientMaterial] どちらもメイトできないので
        [variant] この変則チェスのルールで
        [count] 地を数えた結果
       *[resignation] 投了により
    }
ending-margin = { $count }目差で
go-points = { $count }目
you-resigned = あなたは投了しました。
game-stopped = 対局を中止しました。
ending-draw = { $how }、引き分けです。
you-win = { $how }、あなたの勝ちです。
side-wins = { $how }、{ $side }の勝ちです。
count-of-side = { $side }は{ $points }で、そのうち地は{ $territory }目です。
count-komi = 白にはコミの{ $komi }目が加わります。
teaching-limit = 損が{ $damage }をこえる手は止めます
look-back = 前の手を見る
look-forward = 次の手を見る
game-saved = この対局はライブラリに保存しました。
see-review = 検討を見る
play-again = もう一局
wait = ちょっと待って！
take-it-back = 考え直す
keep-move = このまま進める
game-waiting = 対局は一時停止中です
opponent-thinking = { $name }が考えています…
opponent-passed = { $name }はパスしました。あなたもパスすると、終局して地を数えます。
take-back = 待った
resign-yes = はい、投了します
resign-no = いいえ、続けます
resign = 投了
stop-and-save = やめて保存
play-from-position = この局面から対局
new-game =
    { $game ->
        [go] 囲碁の新しい対局
       *[chess] チェスの新しい対局
    }
play-out-task = ここでは{ $side }が勝てる形勢でしたが、ミスをしてしまいました。あなたは勝ちきれますか？
setup-board = 盤
setup-handicap = 置き石
setup-colour = あなたの手番
setup-teaching = 指導
setup-stones = 黒が{ $count }子置く
setup-no-handicap = なし
setup-rank = { $level }くらいの強さ
setup-maia = { $name }（人間らしく指します）
setup-engine = { $name }（とても強い相手です）
setup-never-stop = ミスをしても止めない
setup-stop = 損が{ $damage }をこえる手は止める
setup-name = あなたの名前
start-game = 対局開始

drop-files = ここにファイルをドロップするか、選んでください
reading = 読みこんでいます…
library-took = ライブラリに{ $games }を取りこみました。
intake-title = 対局を検討する
intake-files = SGF、PGN、保存したJSON、それらをまとめたアーカイブ、提出された宿題
intake-text = 棋譜のテキスト
intake-paste = 棋譜、FEN、対局のアドレスのどれかをはりつけてください
intake-open = テキストを開く
intake-server = サーバー
intake-account = アカウント
intake-account-name = アカウント名
intake-fetch = 最近の対局を取りこむ
hand-ins-title = 宿題を受け取る
hand-ins-files = 生徒が提出したファイル
hand-ins-codes = コード
hand-ins-paste = 生徒のコードをはりつけてください（メッセージごとでもかまいません）
hand-ins-take = コードを取りこむ
effort-short =
    { $effort ->
        [fast] かんたん
        [default] 標準
       *[deep] くわしく
    }
remove-question = 「{ $players }」を、検討結果や変化図といっしょにライブラリから削除しますか？
review-title = 検討
in-part = 一部のみ
remove = 削除
search = ライブラリを検索
search-hint = プレイヤー、日付、序盤の名前、大会名で検索
reviewing-games = { $games }を検討しています…
stop-reviewing = 検討をやめる
review-waiting = 未検討の{ $count }局を検討
no-match = 当てはまる対局はありません。
library-empty = 開いた棋譜や自分の対局が、ここに並びます。
show-more = もっと見る（全{ $count }局）
library-folder = 検討結果は、{ $folder }にJSONで保存されています。gsaのほかのどのコマンドでも読みこめます。
players-hint = プレイヤーごとのページで、棋力とその変化、これからの課題がわかります。
the-class = クラス
engines-title = エンジン
engines-needed = { $name }：gsaは{ $what }をデータフォルダーにダウンロードできます。
tagline = 囲碁やチェスの対局をふり返り、「もしこうしたら？」をためして、対局も楽しみましょう。
play-title = 対局する
play-hint = 相手は人間らしい手を選びます。ミスをしたときに、その場で止めてもらうこともできます。
resume-game = 対局の続きをする
play-chess = チェスを指す
play-go = 囲碁を打つ
chess-board = チェス盤
go-board = 碁盤
homework-hint = だれが提出したか、どの問題ができなかったかがわかります。
see-results = 結果を見る
unreadable-title = 読みこめなかったもの
