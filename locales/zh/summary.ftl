### Simplified Chinese: the figures of a review, estimates, and the tables of the terminal.

sentence-gap = { "" }
decimal-mark = { "." }
piece-letters = 王 后 车 象 马
pass = 停一手
list-clauses = { $first }，{ $second }
list-semicolon = { $first }；{ $second }
labelled = { $name }：{ $text }
with-aside = { $text }（{ $aside }）
as-sentence = { $text }。

games = { $count }盘棋
players = { $count }位棋手
sides = { $count }个对局方
inaccuracies = { $count }次小失误
mistakes = { $count }次失误
blunders = { $count }次严重失误
brilliant-moves = { $count }步妙手
seconds = { $number }秒
minutes = { $number }分钟

black-title =
    { $game ->
        [go] 黑棋
       *[other] 黑方
    }
white-title =
    { $game ->
        [go] 白棋
       *[other] 白方
    }
game-name =
    { $game ->
        [go] 围棋
       *[chess] 国际象棋
    }
speed =
    { $speed ->
        [bullet] 子弹棋
        [blitz] 超快棋
        [rapid] 快棋
        [classical] 慢棋
       *[correspondence] 通讯棋
    }
origin = { $source }，第{ $number }盘
against = { $what }（对手：{ $opponent }）
playing-as = 所用名字：{ $names }
result-won = { $side }胜
result-drawn = 和棋
game-title = 对局
games-title = 对局
moves-title = 步数
player-title = 棋手
side-title = 执子
score-title = 得分率
scale-title = 标准
estimate-title = 估计棋力
interval-title = 80%区间
stated-title = 标注棋力
mean-stated-title = 平均标注棋力

summary-chances = { $side }胜率
summary-accuracy = 准确率{ $percent }%
summary-centipawns = 平均每步损失{ $loss }厘兵
summary-points = 平均每手损失{ $loss }目
summary-gss = 围棋棋力分（GSS）{ $score }，满分10000
summary-gss-negative = 围棋棋力分（GSS）{ $score }（低于0，表示这些棋更接近停一手，而不是最佳着法）
summary-no-moves = 没有可以评分的着法
summary-not-reviewed = 未复盘
summary-partial = 只含部分着法
summary-costliest = 损失最大
summary-phases = 各阶段准确率
summary-phase =
    { $game ->
        [go]
            { $phase ->
                [opening] 布局
                [middlegame] 中盘
               *[endgame] 官子
            }
        [chess]
            { $phase ->
                [opening] 开局
                [middlegame] 中局
               *[endgame] 残局
            }
       *[other]
            { $phase ->
                [opening] 开局
                [middlegame] 中盘
               *[endgame] 收尾
            }
    }{ $percent }%
summary-played-like = 本局发挥相当于{ $estimate }
summary-no-estimate = 无法估计棋力：{ $reason }
summary-method = 方法
summary-rules = 贴{ $komi }目，规则：{ $rules }。
summary-reviewer = 由gsa { $version }复盘：{ $method }。

level-kyu = { $number }级
level-dan = { $number }段
level-professional = 职业{ $number }段
level-or-below = { $level }及以下
level-or-above = { $level }及以上
level-range = { $low }至{ $high }
level-on-scale = { $scale } { $level }
level-at-speed = { $speed }{ $level }（{ $games }）
scale-at-speed = { $scale }{ $speed }
speed-alone = 只算{ $speed }
estimate = { $level }（{ $scale }标准）
estimate-with-interval = { $level }（{ $scale }标准，有80%的可能是{ $interval }）
estimate-moves-alone = 只根据着法估计
estimate-also = 也相当于{ $levels }
estimate-too-low = { $scale }标准没有这么低的级别
estimate-converted = 由{ $scale }标准换算而来
estimate-outside = 超出了各盘单独估计的范围，因为单盘的估计会偏向中等水平
estimate-random = 着法看起来像是随机下的
estimate-without-random = 看起来像随机下的对局未计入估计
unrated-too-few-moves = 着法太少，棋手至少要走{ $number }步
unrated-other-board = 模型只支持这些棋盘：{ $boards }
unrated-variant = 这些标准只适用于常规国际象棋，而这盘是{ $variant }
unrated-other-start = 这些标准只适用于从常规初始局面开始的对局
unrated-partial = 这盘棋只分析了一部分
unrated-other-side = 只复盘了另一方
match-rate = 吻合率{ $percent }%
mean-error-ranks = 与标注段级位的平均误差：{ $error }个级别，共统计{ $over }
mean-error-points = 与标注等级分的平均误差：{ $error }分，共统计{ $over }

plan-games =
    { $game ->
        [go] { $count }盘围棋
        [chess] { $count }盘国际象棋
       *[other] { $count }盘棋
    }
plan-games-as = { $games }（所用名字：{ $names }）
plan-scoring = { $games }，得分率{ $percent }%
plan-plays-like = 棋力相当于{ $estimate }
plan-priorities = 练习重点
plan-drill = 练习方法
plan-strength = 长处
plan-went-well = 这盘做得好
plan-shared = 共同的弱点
plan-repertoire = 开局库
plan-joseki = 定式
plan-forgotten =
    { $count ->
        [1] 忘了1次
       *[other] 同一局面忘了{ $count }次，最近一次
    }
plan-game-by-game = 每盘情况
plan-repeated = 重复的错误
plan-repeated-error = 同一局面错了{ $count }次，最近一次是{ $example }
plan-openings =
    { $game ->
        [go] { $side }的布局
       *[other] { $side }的开局
    }
plan-lead = 第10回合优势（兵）
plan-other-openings = 另有{ $count }种开局，共{ $games }
compare-title = { $date }前后对比
compare-nothing = 之前有{ $before }，之后有{ $after }，没有可以比较的内容。
compare-rate = 平均每盘次数
compare-before = 之前{ $games }
compare-since = 之后{ $games }
compare-left-out = 有{ $games }日期不明，没有算在内。
compare-was-priority = 原来是重点{ $number }
trend-better = 有进步
trend-steady = 变化不明显
trend-worse = 有退步
clock-title = 用时
clock-thinking-time = 思考时间
clock-time-left = 剩余时间
clock-errors = 失误和严重失误
band-under = 少于{ $to }
band-between = { $from }至{ $to }
band-from = { $from }及以上

results-title = { $date }的作业
results-none = 还没有用这个棋谱库布置过作业。
results-student = 学生
results-handed-in = 提交日期
results-missed = { $name }做错的题：{ $kinds }。
results-kind = “{ $title }”{ $count }道
mark-right-at-once = 一次做对
mark-right-later = 订正做对
mark-missed = 做错
mark-not-opened = 未打开
