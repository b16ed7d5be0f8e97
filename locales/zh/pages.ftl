### Simplified Chinese: the web pages, which are reports, homework and `gsa open`.

needs-javascript = 这个页面需要JavaScript才能显示。请用浏览器打开，不要在邮件里预览。
phase =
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
    }
grade-brilliant = 妙手
grade-good = 好棋
grade-best = 最佳着法
grade-inaccuracy = 小失误
grade-mistake = 失误
grade-blunder = 严重失误
grade-right = 正确
grade-wrong = 错误
damage =
    { $game ->
        [go] { $amount }目
       *[chess] { $amount }%的胜率
    }
error =
    { $judgement ->
        [inaccuracy] { $move }是小失误。
        [mistake] { $move }是失误。
       *[blunder] { $move }是严重失误。
    }
error-with-damage =
    { $judgement ->
        [inaccuracy] { $move }是小失误，损失了{ $damage }。
        [mistake] { $move }是失误，损失了{ $damage }。
       *[blunder] { $move }是严重失误，损失了{ $damage }。
    }
lead =
    { $side ->
        [black] 黑+{ $points }
       *[white] 白+{ $points }
    }
best-label = 最佳
print = 打印
server-stopped = { $name }已经停止运行。请重新运行`gsa open`，再打开它显示的网址。
library = 棋谱库
engine-restarted = 引擎意外停止，gsa已经重新启动了它。
close = 关闭
homework = 作业
homework-how = 用命令`gsa puzzles --output-dir`可以布置作业。
game-unreadable = 这盘棋打不开
game-opening = 正在打开棋谱……
players-title = 棋手
reading-reviews = 正在读取复盘……
all-players = 全部棋手
reviews-waiting = 还有{ $count }盘棋没复盘完，暂时没有算在内。
no-name = 未署名
package =
    { $kind ->
        [chess] Stockfish和Maia
        [go] 围棋神经网络
       *[variants] Fairy-Stockfish
    }
install-needed = 这个功能需要{ $what }，gsa可以帮你下载到数据文件夹。
try-again = 再试一次
installing = 正在安装{ $what }……
install = 安装{ $what }
install-failed = 安装失败。

move-illegal = 这里走{ $name }不符合规则。
move-ambiguous = { $name }可能是{ $moves }。你想走哪一步？
your-move = 轮到你了
type-a-move = 输入着法，如{ $example }
play-move =
    { $game ->
        [go] 落子
        [chess] 走棋
       *[other] 确定
    }
pass-button = 停一手
checks-to-give = 还需将军{ $count }次
role =
    { $role ->
        [pawn] 兵
        [knight] 马
        [bishop] 象
        [rook] 车
        [queen] 后
       *[king] 王
    }
material-lead = 子力+{ $lead }
captures = 提{ $count }子
komi = 贴{ $komi }目
to-play = 行棋方
winning-chances-of = { $side }胜率
promote = 把兵升变为
drop = 把{ $piece }放上棋盘
the-position = 局面
legend =
    { $game ->
        [go] ×是实战下的棋，R是对手抓住错误的下法，A是更好的下法。三角形标出了讲到的棋子。
       *[chess] 虚线箭头是实战走的棋，红色箭头是对手抓住错误的走法，绿色箭头是更好的走法。
    }
figure-passes = { $number }停一手
figure-at = { $number }下在{ $point }位
passed = { $side }停了一手。
point-illegal =
    { $why ->
        [outside] 不能下在{ $point }：棋盘上没有这个点。
        [occupied] 不能下在{ $point }：那里已经有棋子了。
        [suicide] 不能下在{ $point }：下在那里没有气。
        [ko] 不能下在{ $point }：打劫不能马上提回。
       *[repetition] 不能下在{ $point }：这样会重复前面的局面。
    }
tap-again = 再点一下{ $point }就落子。
key-home = Home键
step-start = 开头
key-shift-left = Shift+左方向键
step-previous-error = 上个错误
key-left = 左方向键
step-back = 后退
key-right = 右方向键
step-forward = 前进
key-shift-right = Shift+右方向键
step-next-error = 下个错误
key-end = End键
step-end = 结尾

best-moves = { $side }的最佳着法
territory = 形势判断
engine-thinking = 引擎正在思考
no-move =
    { $game ->
        [go] 已经无棋可下。
       *[other] 已经无棋可走。
    }
loss-against-best = 比最佳着法损失的目数
quiz = 找出更好的着法
quiz-for = 帮{ $side }找出更好的着法
play-out = 接着下完
play-out-for = 替{ $side }下完
was-winning = 在{ $move }之前，{ $side }是胜势
turn-board = 翻转棋盘
play-from-here = 从这里开始下
save-as = 保存为{ $format }
unnamed-game =
    { $game ->
        [go] 围棋对局
        [chess] 国际象棋对局
       *[other] 对局
    }
empty-board =
    { $game ->
        [go] 围棋棋盘
        [chess] 国际象棋棋盘
       *[other] 棋盘
    }
the-start = 初始局面
graph-score = 形势
graph-chances = 胜率
graph-label = { $title }走势图
repeated-miss = 又错过了同一个机会
move-list = 着法
move-list-empty =
    { $game ->
        [go] 你下的棋会列在这里。
       *[other] 你走的棋会列在这里。
    }
effort =
    { $effort ->
        [fast] 快速复盘
        [default] 完整复盘
       *[deep] 深度复盘
    }
reviewing-deeper = 正在深入复盘……
reviewing = 正在复盘……
no-review = 这盘棋还没有复盘。
review-deeper = 深入复盘
review-it = 开始复盘
show-move = 查看{ $move }
show = 查看
story-title = 对局经过
lessons-for = { $name }的学习要点
opening-title =
    { $game ->
        [go] 布局
       *[other] 开局
    }
show-before = 查看{ $move }之前的局面
gss-negative = 更接近停一手，而不是最佳着法
accuracy-title = 准确率
gss-title = 围棋棋力分
points-lost-title = 每手损失目数
centipawns-lost-title = 每步损失（厘兵）
brilliant-moves-title = 妙手
inaccuracies-title = 小失误
mistakes-title = 失误
blunders-title = 严重失误
costliest-title = 损失最大的着法
none = 无
played-like-title = 发挥水平
scale-name = { $scale }标准
scale-with-interval = { $scale }标准，附80%区间
side-not-reviewed = { $side }的着法没有复盘。
show-on-board = 在棋盘上演示
better-line =
    { $game ->
        [go] 更好的下法
       *[other] 更好的走法
    }
reply-line =
    { $game ->
        [go] 对手的应手
       *[other] 对手的应着
    }
chances-are =
    { $game ->
        [go] 按业余棋手的水平，{ $side }的胜率是{ $percent }%。
       *[chess] { $side }的胜率是{ $percent }%。
    }
goes-wrong-next =
    { $game ->
        [go] { $side }的下一手棋出了错。
       *[other] { $side }的下一步棋出了错。
    }
no-verdict-in-report = 这份报告不能评判你自己试的着法。用gsa open就可以评判任何一步棋。
judging =
    { $game ->
        [go] 引擎正在评判这手棋……
       *[other] 引擎正在评判这步棋……
    }
engines-choice = 这正是引擎的首选。
sound-move =
    { $game ->
        [go] 这手棋没有问题。
       *[other] 这步棋没有问题。
    }
loses-only = 只损失了{ $damage }。
board-hint = 用方向键一步一步地看这盘棋，也可以在棋盘上随意试一步，看看“这样下会怎样”。
loses =
    { $game ->
        [go] 这手棋损失了{ $damage }。
       *[other] 这步棋损失了{ $damage }。
    }
first-impression = 这只是初步判断，引擎还在仔细计算……
clear-board-question = 要删除这个棋盘上的所有着法吗？
clear-board = 清空棋盘
back-to-move = 回到{ $move }
back-to-game = 回到对局
delete-from-move =
    { $game ->
        [go] 从这手起删除
       *[other] 从这步起删除
    }

one-of-costliest =
    { $game ->
        [go] { $move }是损失最大的几手棋之一。
       *[other] { $move }是损失最大的几步棋之一。
    }
handout-level = 按{ $scale }标准，本局发挥相当于{ $level }。
probably = { $level }（很可能是{ $interval }）
handout-figures = 准确率{ $percent }%，有{ $mistakes }和{ $blunders }。
figure-moves = 第{ $first }至{ $last }手。
handicap = 让{ $stones }子
record-title = 棋谱

guess-equal = 对了！{ $move }和最佳着法一样好。
guess-best = 对了！{ $move }就是最佳着法。
guess-played =
    { $game ->
        [go] 不对。{ $move }就是实战的那手棋。
       *[other] 不对。{ $move }就是实战的那步棋。
    }
guess-good = 对了！{ $move }是好棋。
guess-worse = 不对。还有比{ $move }更好的棋。
guess-unknown =
    { $game ->
        [go] { $move }不是复盘找到的那手棋。
       *[other] { $move }不是复盘找到的那步棋。
    }
guess-needs-open = 用{ $name }可以评判任何答案。
guess-wrong =
    { $game ->
        [go] 不对，不是这手棋。
       *[other] 不对，不是这步棋。
    }
guess-good-too = 对了！{ $move }也是好棋。
guess-not-quite = 还差一点，有更好的棋。
guess-still-loses = { $move }还是会损失{ $damage }。
quiz-over = 题目都做完了
quiz-empty = 没有可以出的题
quiz-found = 一共{ $total }道题，你一次就做对了{ $count }道。
start-again = 重新开始
number-of = 第{ $number }题，共{ $total }题
quiz-question =
    { $game ->
        [go] { $side }下的是{ $move }。找出更好的着法。
       *[other] { $side }走的是{ $move }。找出更好的着法。
    }
quiz-lost =
    { $game ->
        [go] 这手棋已用红色标出，它损失了{ $damage }。
       *[other] 这步棋已用红色标出，它损失了{ $damage }。
    }
quiz-play =
    { $game ->
        [go] 在棋盘上下出你的答案。
       *[other] 在棋盘上走出你的答案。
    }
checking = 正在检查{ $move }……
quiz-answer = 最佳着法是{ $move }。
line-goes-on = 后续变化
quiz-fault = { $move }错在哪里
finish = 完成
next-position = 下一题
show-answer = 看答案
skip = 跳过这题

attempt-equal = 对了，{ $move }也可以！
attempt-safe = 对了，{ $move }也很安全！
attempt-fair = { $move }还不错，但有更好的棋。
attempt-forestalled = 不对。{ $opponent }正好会抢走你需要的那个点。
attempt-punished = 不对。看看{ $opponent }怎样应对{ $move }。
attempt-no = 不对。
attempt-right = 对了，就是{ $move }！
attempt-part = 第{ $number }问，共2问
attempt-go-on = { $opponent }的应对是{ $move }。请继续。
attempt-play =
    { $game ->
        [go] 在棋盘上下出你的答案。
       *[other] 在棋盘上走出你的答案。
    }
attempt-what-happens = 后续变化
attempt-answer-line = 正解
attempt-games-move = 实战着法
attempt-answer = 正解是{ $move }。
next = 下一题
attempt-defence = 再想想怎样防守
hand-in-file = { $name } 作业 { $date }
hand-in-note = 这是{ $name }的作业（{ $date }），请交给gsa读取。
hand-in = 交作业
hand-in-how = 把刚才保存的文件发给老师，或者把这串作业码用消息发过去。
copied = 已复制
copy-code = 复制作业码
all-students = 全部学生
to-finish = 没做完
to-do-again = 待重做
to-do = 待做
due-again =
    { $count ->
        [0] 今天再做
        [1] 明天再做
       *[other] { $count }天后再做
    }
teachers-page = 作业：教师页
teachers-page-warning = 这里有所有学生的题目和答案，请不要发给别人。
set-on = { $date }布置
puzzles-title = 题目
missed-before = 以前做错
homework-for = { $name }的作业
set-from-own-games = { $date }布置，题目都来自你自己的对局。
homework-start = 开始做题（{ $count }道）
homework-done = 今天的题都做完了。
homework-comes-back = 做错的题过些天还会再出现，记得用同一个浏览器打开这个页面。
try-puzzles = 试做题目
not-yet = 还没有
difficulty =
    { $stars ->
        [1] 简单
        [2] 稍难
       *[other] 难
    }
also-right = 其他正确答案：{ $moves }。
also-right-and-others = 其他正确答案：{ $moves }等。
puzzle-number = 第{ $number }题
key-allows = { $move }不行，对手有{ $line }。
key-for = { $name }的作业答案

see-games = 查看这{ $count }盘棋
date-title = 日期
game-number = 第{ $number }盘
opponent-title = 对手
colour-title = 执子
result-title = 结果
own-result =
    { $result ->
        [lost] 负
        [drawn] 和
       *[won] 胜
    }
show-all-games = 显示全部对局
trend-title = 趋势
first-priority = 首要练习重点
players-in-games = { $players }，{ $games }
class-legend = 每个估计棋力下面是它的80%区间。趋势是用棋手后一半对局的估计棋力减去前一半的；≈表示这个变化可能只是偶然。
change-in-ranks = { $change }个级别
change-in-points = { $change }分
trend-halves = 最近{ $late }盘与最早{ $early }盘的估计棋力之差
trend-halves-unclear = 最近{ $late }盘与最早{ $early }盘的估计棋力之差，可能只是偶然
trend-needs-games = 至少需要四盘棋
games-behind-estimate = 用来估计棋力的对局
earlier-games-title = 前期的对局
earlier-games = 前期对局
later-games-title = 后期的对局
later-games = 后期对局
likely = 有80%的可能是{ $interval }
record-long = 胜–和–负
against-title = 对阵{ $name }
latest-lessons = 最近的学习要点
by-phase = 按阶段
all-errors-title = 每盘错误数（含小失误）
record-short = 胜–和–负
mean-stated = 平均标注棋力{ $level }
by-colour = 按执黑执白
by-length =
    { $game ->
        [go] 按对局手数
        [chess] 按对局回合数
       *[other] 按对局长短
    }
no-figure = 这些对局得不出数据。
estimate-over-time = 估计棋力的变化
estimate-chart-legend = 曲线上的每一点，是根据当时最近十盘棋估计的棋力。真实棋力有八成可能落在色带之内。
estimate-chart-stated =
    { $scale ->
        [rank] 虚线是棋谱标注的段级位。
       *[rating] 虚线是棋谱标注的等级分。
    }
accuracy-over-time = 准确率的变化
accuracy-chart-legend = 每个点是一盘棋，曲线是最近十盘的平均值。
time-left = 剩余时间
games-for-habit = 与“{ $title }”有关的对局
games-of-strength = 体现这个长处的对局
see-good-games = 查看做得好的{ $count }盘棋
habits-title = 较大的错误（按需要养成的习惯分类）
you = 你
your-peers = 同水平棋手
see-in-latest = 在其中最近的一盘棋里查看
by-name = 按名称
lead-at-ten = 第10回合优势（兵）
other-openings = 其他{ $count }种
went-wrong-times = 这个局面错了{ $count }次。
with-score = 附棋手的得分率
happened-times = 这种情况出现了{ $count }次。

parents-games = 电脑分析了{ $name }的{ $games }：{ $results }。
parents-games-dated = 电脑分析了{ $name }从{ $first }到{ $last }下的{ $games }：{ $results }。
this-player = 这位棋手
parents-results = { $won }胜{ $lost }负
parents-results-with-draws = { $won }胜{ $drawn }和{ $lost }负
parents-no-level = 这些对局太少或太短，还看不出水平。
parents-level =
    { $form ->
        [rank] 从着法来看，棋力按{ $scale }标准相当于{ $level }。
       *[rating] 从着法来看，棋力按{ $scale }标准相当于等级分{ $level }。
    }
parents-interval = 真实水平很可能是{ $interval }。
parents-scale =
    { $form ->
        [rank] 初学者从25级左右起步，水平越高，级数越小。1级之上是段位，从1段开始往上升。
       *[rating] 分数越高，水平越高。比对手高200分，四盘棋大约能赢三盘。
    }
parents-no-trend = 和前期相比，后期的对局没有明显变强或变弱。进步通常要几个月才看得出来。
parents-stronger = 和前期相比，后期对局的水平大约提高了{ $size }。
parents-weaker = 和前期相比，后期对局的水平大约下降了{ $size }。
ranks = { $count }个级别
rating-points = { $count }分
parents-strength = 做得好的地方
parents-priorities = 需要加强的地方
parents-drill = 练习方法：
parents-diagram = 图中是{ $example }。
parents-comparison = { $date }之前的练习重点，以及后来的进展
parents-title =
    { $game ->
        [go] 围棋学习报告
        [chess] 国际象棋学习报告
       *[other] 学习报告
    }
parents-title-for =
    { $game ->
        [go] { $name }的围棋学习报告
        [chess] { $name }的国际象棋学习报告
       *[other] { $name }的学习报告
    }
parents-how-strong = 棋力水平

the-engine = 引擎
ending =
    { $reason ->
        [checkmate] 将杀
        [stalemate] 逼和
        [repetition] 重复局面
        [fiftyMoves] 五十回合规则
        [insufficientMaterial] 双方都无法将杀
        [variant] 按这种变体的规则
        [count] 按点目结果
       *[resignation] 对方认输
    }
ending-margin = 胜{ $count }目
go-points = { $count }目
you-resigned = 你认输了。
game-stopped = 对局已中止。
ending-draw = 和棋（{ $how }）。
you-win = 你赢了（{ $how }）。
side-wins = { $side }赢了（{ $how }）。
count-of-side = { $side }共有{ $points }，其中围到的空是{ $territory }目。
count-komi = 白棋另加贴目{ $komi }目。
teaching-limit = 损失超过{ $damage }时会提醒你
look-back = 看上一步
look-forward = 看下一步
game-saved = 这盘棋已经保存到你的棋谱库。
see-review = 查看复盘
play-again = 再下一盘
wait = 等一下！
take-it-back = 退回重想
keep-move =
    { $game ->
        [go] 就这样下
       *[other] 就这样走
    }
game-waiting = 对局暂停中
opponent-thinking = { $name }正在思考……
opponent-passed = { $name }停了一手。你也停一手，就开始点目。
take-back = 悔棋
resign-yes = 确定认输
resign-no = 继续下
resign = 认输
stop-and-save = 中止并保存
play-from-position = 从这个局面开始下
new-game =
    { $game ->
        [go] 新的围棋对局
        [chess] 新的国际象棋对局
       *[other] 新的对局
    }
play-out-task = { $side }在这里本来是胜势，却出了错。你能把这盘棋赢下来吗？
setup-board = 棋盘
setup-handicap = 让子
setup-colour = 你执哪方
setup-teaching = 指导
setup-stones = 让黑棋{ $count }子
setup-no-handicap = 不让子
setup-rank = { $level }水平
setup-maia = { $name }（下棋像真人）
setup-engine = { $name }（非常强）
setup-never-stop = 不用提醒我
setup-stop = 损失超过{ $damage }时提醒我
setup-name = 你的名字
start-game = 开始对局

drop-files = 把文件拖到这里，或点击选择
reading = 正在读取……
library-took = 已把{ $games }加入棋谱库。
intake-title = 对局复盘
intake-files = SGF、PGN、保存的JSON、这些文件的压缩包，或学生交的作业
intake-text = 棋谱文本
intake-paste = 粘贴棋谱、FEN或对局网址
intake-open = 打开文本
intake-server = 对弈平台
intake-account = 账号
intake-account-name = 账号名
intake-fetch = 获取最近的对局
hand-ins-title = 收作业
hand-ins-files = 学生交来的文件
hand-ins-codes = 作业码
hand-ins-paste = 粘贴作业码，也可以粘贴整条消息
hand-ins-take = 导入作业码
effort-short =
    { $effort ->
        [fast] 快速
        [default] 完整
       *[deep] 深度
    }
remove-question = 要从棋谱库删除“{ $players }”吗？它的复盘和变化也会一起删除。
review-title = 复盘
in-part = 部分
remove = 删除
search = 搜索棋谱库
search-hint = 按棋手、日期、开局或赛事搜索
reviewing-games = 正在复盘{ $games }……
stop-reviewing = 停止复盘
review-waiting = 复盘等待中的{ $count }盘棋
no-match = 没有找到符合条件的对局。
library-empty = 你打开过或下过的棋会列在这里。
show-more = 显示更多（共{ $count }盘）
library-folder = 复盘结果以JSON格式保存在{ $folder }，gsa的其他命令都能读取。
players-hint = 每位棋手的页面上都有棋力、趋势和需要加强的地方。
the-class = 全班
engines-title = 引擎
engines-needed = { $name }：gsa可以把{ $what }下载到你的数据文件夹。
tagline = 复盘你的围棋和国际象棋对局，试试“这样下会怎样”，还能和电脑下棋。
play-title = 下棋
play-hint = 电脑对手下起棋来像真人，还能在你出错时马上提醒你。
resume-game = 继续对局
play-chess = 下国际象棋
play-go = 下围棋
chess-board = 国际象棋棋盘
go-board = 围棋棋盘
homework-hint = 看看谁交了作业，做错了哪些题。
see-results = 查看结果
unreadable-title = 无法读取的内容
