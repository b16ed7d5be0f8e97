### Japanese: the figures of a review, estimates, and the tables of the terminal.

sentence-gap = { "" }
decimal-mark = { "." }
piece-letters = K Q R B N
pass = パス
list-clauses = { $first }、{ $second }
list-semicolon = { $first }。{ $second }
labelled = { $name }：{ $text }
with-aside = { $text-bare }（{ $aside }）
as-sentence = { $text }。

games = { $count }局
players = { $count }人
sides = のべ{ $count }人
inaccuracies = 疑問手{ $count }回
mistakes = 悪手{ $count }回
blunders = 大悪手{ $count }回
brilliant-moves = 妙手{ $count }回
seconds = { $number }秒
minutes = { $number }分

black-title = 黒
white-title = 白
game-name =
    { $game ->
        [go] 囲碁
       *[chess] チェス
    }
speed =
    { $speed ->
        [bullet] ブレット
        [blitz] ブリッツ
        [rapid] ラピッド
        [classical] クラシカル
       *[correspondence] 通信対局
    }
origin = { $source }の{ $number }局目
against =
    { $case ->
        [bare] { $opponent }戦、{ $what }
       *[other] { $what }（対 { $opponent }）
    }
playing-as = 使った名前は{ $names }
result-won = { $side }の勝ち
result-drawn = 引き分け
game-title = 対局
games-title = 対局
moves-title = 手数
player-title = プレイヤー
side-title = 手番
score-title = 得点率
scale-title = 基準
estimate-title = 推定棋力
interval-title = 80%区間
stated-title = 記載の棋力
mean-stated-title = 記載の平均

summary-chances = { $side }の勝率
summary-accuracy = 正確度{ $percent }%
summary-centipawns = 1手あたり{ $loss }センチポーンの損
summary-points = 1手あたり{ $loss }目の損
summary-gss = 囲碁棋力スコア（GSS）{ $score }点／10000点
summary-gss-negative = 囲碁棋力スコア（GSS）{ $score }点（0点未満は、最善手よりもパスに近かったという意味です）
summary-no-moves = 採点できる手がありません
summary-not-reviewed = 未検討
summary-partial = 一部のみ
summary-costliest = 損の大きかった手
summary-phases = 段階別の正確度
summary-phase =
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
    }{ $percent }%
summary-played-like = この対局の推定棋力：{ $estimate }
summary-no-estimate = 棋力は推定できません：{ $reason }
summary-method = 検討方法
summary-rules =
    コミは{ $komi }目、{ $rules ->
        [japanese] 日本ルール
        [korean] 韓国ルール
        [chinese] 中国ルール
        [aga] AGAルール
        [new-zealand] ニュージーランドルール
        [ing] 応氏ルール
        [tromp-taylor] Tromp-Taylorルール
       *[other] ルールは{ $rules }
    }です。
summary-reviewer = gsa { $version }で検討しました（{ $method }）。

level-kyu = { $number }級
level-dan =
    { $number ->
        [1] 初段
       *[other] { $number }段
    }
level-professional =
    { $number ->
        [1] プロ初段
       *[other] プロ{ $number }段
    }
level-or-below = { $level }以下
level-or-above = { $level }以上
level-range = { $low }～{ $high }
level-on-scale = { $scale }で{ $level }
level-at-speed = { $speed } { $level }（{ $games }）
scale-at-speed = { $scale } { $speed }
speed-alone = { $speed }のみ
estimate = { $scale }基準で{ $level }
estimate-with-interval = { $scale }基準で{ $level }（80%の確率で{ $interval }）
estimate-moves-alone = 着手だけから推定
estimate-also = ほかの基準では、{ $levels }
estimate-too-low = { $scale }基準の下限より下です
estimate-converted = { $scale }基準から換算
estimate-outside = 1局だけの推定は平均に寄るため、どの1局の値よりも外側になっています
estimate-random = 手がランダムに選ばれたように見えます
estimate-without-random = ランダムな手に見える対局は推定から除いています
unrated-too-few-moves = 手数が足りません（本人の手が{ $number }手必要です）
unrated-other-board = モデルが対応している盤は { $boards } だけです
unrated-variant = 基準は通常のチェス用ですが、この対局は{ $variant }です
unrated-other-start = 基準は通常の初期配置から始めた対局用です
unrated-partial = 対局の一部しか解析していません
unrated-other-side = 相手の手だけを検討しました
match-rate = 一致率{ $percent }%
mean-error-ranks = 記載の段級位との平均誤差：{ $error }ランク（対象は{ $over }）
mean-error-points = 記載のレーティングとの平均誤差：{ $error }点（対象は{ $over }）

plan-games =
    { $game ->
        [go] 囲碁
       *[chess] チェス
    }{ $count }局
plan-games-as = { $games }（使った名前は{ $names }）
plan-scoring = { $games }、得点率{ $percent }%
plan-plays-like = 推定棋力：{ $estimate }
plan-priorities = 課題
plan-drill = 練習法
plan-strength = 得意なこと
plan-went-well = うまくできました
plan-shared = 共通の弱点
plan-repertoire = レパートリー
plan-joseki = 定石
plan-forgotten =
    { $count ->
        [1] この1回だけ
       *[other] 同じ局面で{ $count }回目
    }
plan-game-by-game = 対局ごとの記録
plan-repeated = くり返したミス
plan-repeated-error = 同じ局面で{ $count }回まちがえました。いちばん最近は{ $example }
plan-openings =
    { $side }番の{ $game ->
        [go] 布石
        [chess] オープニング
       *[other] 序盤
    }
plan-lead = 10手目の形勢（ポーン換算）
plan-other-openings = ほかに{ $count }種類、{ $games }
compare-title = { $date }の前後をくらべる
compare-nothing = 前の{ $before }と後の{ $after }では、くらべられるものがありません。
compare-rate = 1局あたりの回数
compare-before = 前の{ $games }
compare-since = 後の{ $games }
compare-left-out = 日付がはっきりしない{ $games }は、数に入れていません。
compare-was-priority = 以前の課題{ $number }
trend-better = 改善
trend-steady = はっきりした変化なし
trend-worse = 悪化
clock-title = 時間の使い方
clock-thinking-time = 考えた時間
clock-time-left = 残り時間
clock-errors = 悪手と大悪手
band-under = { $to }未満
band-between = { $from }～{ $to }
band-from = { $from }以上

results-title = { $date }の宿題
results-none = このライブラリでは、まだ宿題を出していません。
results-student = 生徒
results-handed-in = 提出
results-missed = { $name }さんができなかったのは、{ $kinds }です。
results-kind = 「{ $title }」の{ $count }問
mark-right-at-once = 1回で正解
mark-right-later = やり直して正解
mark-missed = 不正解
mark-not-opened = 手つかず
