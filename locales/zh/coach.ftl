### Simplified Chinese: what a coach says. A habit's deed is a verb phrase that follows 你更容易 and 让你损失最大的是.

habit-threats = 看清对手的威胁
habit-threats-deed = 漏看对手的威胁
habit-threats-drill = 对手每走一步，都问问自己：要是再让对手走一步，会走什么？先把它防住，再想自己的计划。
habit-piece-safety = 走棋前先看会不会丢子
habit-piece-safety-deed = 把棋子送给对手吃
habit-piece-safety-drill = 摸子之前，先想象它已经走到了新的格子上。它在那里会被吃吗？它一走开，谁就没有保护了？
habit-free-pieces = 送上门的子要吃
habit-free-pieces-deed = 错过得子的机会
habit-free-pieces-drill = 每次轮到你，先找出所有能吃的子。再逐个数一数：有几个子在攻击它，有几个子在保护它。
habit-their-tactics = 提防捉双、牵制等战术
habit-their-tactics-deed = 遭到捉双、牵制等战术打击
habit-their-tactics-drill = 找出自己没有保护的棋子，再看看有没有两个子在同一条线上。然后想一想：走了这步棋，对手有哪些将军和攻击？
habit-own-tactics = 寻找捉双、牵制等战术
habit-own-tactics-deed = 错过捉双、牵制等战术机会
habit-own-tactics-drill = 找出对手的王和没有保护的棋子，看看能不能一步棋同时攻击其中两个。每天做十道这样的题。
habit-mating = 寻找将军和杀棋
habit-mating-deed = 错过杀棋或攻王的机会
habit-mating-drill = 对手的王没几个格子可走时，先把每种将军都算一遍，再想别的棋。每天做十道一步杀或两步杀。
habit-king-safety = 保护好自己的王
habit-king-safety-deed = 让自己的王受到攻击
habit-king-safety-drill = 早点易位，王前面的兵不要随便动。每走一步之前，找出对手接下来所有的将军。
habit-activity = 让棋子活跃起来
habit-activity-deed = 让出空间或让棋子闲着
habit-activity-drill = 没有棋子受攻击时，找出你位置最差的子，给它换个好位置。挺兵之前，想想会放弃哪些格子。
habit-trades = 兑子之前先算清
habit-trades-deed = 在兑子时吃亏
habit-trades-drill = 在脑子里把互相吃子的过程走完，数数双方各丢了什么。领先时多兑子，落后时少兑子。
habit-endings = 残局要细心
habit-endings-deed = 在残局里走错王或处理不好通路兵
habit-endings-drill = 把王走向中心，数数每个通路兵还要几步才能升变。练习王单兵对单王，还要小心逼和。

habit-liberties = 数清自己的气
habit-liberties-deed = 被对手吃子
habit-liberties-drill = 战斗中每下一手之前，先数数挨着它的每块棋有几口气，先数自己的。征子要算到头再下。
habit-capturing = 送上门的子要吃
habit-capturing-deed = 错过吃子或杀棋的机会
habit-capturing-drill = 每次轮到你，都找找对手有没有只剩一两口气的子，有没有还没做出两只眼的棋。每天做十道吃子题。
habit-connection = 把自己的棋连好
habit-connection-deed = 被对手分断
habit-connection-drill = 脱先之前，先找出自己的断点。每个断点都算一算：对手来断，你能不能把那颗子吃掉？
habit-life = 保证自己的棋能活
habit-life-deed = 被杀掉整块棋
habit-life-drill = 一块棋快被包围时，指出它的两只眼在哪里。指不出来，就赶紧做眼或者往外逃。每天做五道死活题。
habit-weak-groups = 先照顾自己的弱棋
habit-weak-groups-deed = 放着弱棋不补，让对手来攻
habit-weak-groups-drill = 抢大场之前，先找出自己最弱的一块棋。如果它既没有根据地，又没有出路，就先补一手。
habit-attack = 攻击对手的弱棋
habit-attack-deed = 放过对手的弱棋
habit-attack-drill = 每次轮到你，都找出对手最弱的一块棋。想想哪一手能分断它、封锁它或者夺走它的根据地，同时自己还能得到好处。
habit-big-moves = 寻找最大的一手
habit-big-moves-deed = 放着大棋不下，去下小棋
habit-big-moves-drill = 看看整个棋盘，在不同的地方挑出三手棋。估一估每手值多少目，再下最大的那手。
habit-sente = 先想想要不要应
habit-sente-deed = 跟着对手应不必应的棋，或者丢掉先手
habit-sente-drill = 对手每下一手，都问问自己：如果脱先，会损失什么？损失不大，就去抢更大的地方。
habit-small-stones = 该弃的子要舍得弃
habit-small-stones-deed = 在死子或价值小的子上浪费一手棋
habit-small-stones-drill = 救子或吃子之前，先看它们是不是棋筋，再按每颗子两目算一算。如果已经是死子，或者只有几颗，就先别管。
habit-shape = 下出好形
habit-shape-deed = 下出愚形或位置太低的棋
habit-shape-drill = 把你想下的点和旁边的点比一比。别下空三角；双方的边界还没定下来时，少下一路和二路。
habit-ko = 打劫之前先算清
habit-ko-deed = 在打劫时出错
habit-ko-drill = 先算出这个劫值多少目，再数数双方的劫材。劫材的价值不能比劫小。

habit-converting = 把赢棋赢下来
habit-converting-deed = 放跑到手的胜利
habit-converting-drill = 大幅领先时，想想自己还可能怎么输，先把它防住。用这些局面和电脑接着下，直到能赢为止。
habit-rushing = 慢一点，多想想
habit-rushing-deed = 在时间充足时随手出错
habit-rushing-drill = 没想出对手最好的应法之前，手不要伸向棋盘。接下来的五盘棋，每一步都先想五秒钟。
habit-losing-on-time = 注意用时
habit-losing-on-time-deed = 超时输棋
habit-losing-on-time-drill = 每走五步看一次棋钟，给后半盘留一半时间。两步棋都不错时，挑一步走就行。
habit-other = 找出更好的着法

coach-times = { $count }次
coach-others =
    { $scale ->
        [rank] 其他{ $level }的棋手
        [rating] 其他等级分{ $level }的棋手
       *[other] 中等水平的棋手
    }
coach-peers =
    { $game ->
        [go] 和你比较的是KGS标准{ $level }左右的棋手，棋盘大小也相同。他们出错的频率是根据各个段级位的{ $games }盘棋算出来的。
       *[chess] 和你比较的是Lichess上等级分{ $level }左右的棋手，用时类别也相同。他们出错的频率是根据各个分数段的{ $games }盘棋算出来的。
    }
coach-peers-stated = 这里用的是你的棋谱上标注的棋力。
coach-peers-estimated = 你的棋谱没有标注棋力，所以这里用的是估计棋力。
coach-peers-converted = 你的{ $own }按这个标准大约是{ $level }。
coach-peers-lowest = 在统计过的棋手里，他们已经是水平最低的了。
coach-peers-highest = 在统计过的棋手里，他们已经是水平最高的了。
coach-priority-habit = 和{ $others }相比，你更容易{ $deed }：{ $games }里出现了{ $times }，他们一般是{ $usual }。
coach-priority-rare = 和{ $others }相比，你更容易{ $deed }：{ $games }里出现了{ $times }，他们几乎不会这样。
coach-mates-in-one = 你错过了{ $times }一步杀。
coach-cost = 每100盘棋，你大约会因此多输{ $count }盘。
coach-better = 这方面正在进步。
coach-worse = 这方面有些退步。
coach-doubt =
    { $count ->
        [1] 练习重点{ $numbers }说的问题也可能只是偶然，再多下几盘，结论也许会变。
       *[other] 练习重点{ $numbers }说的问题都可能只是偶然，再多下几盘，结论也许会变。
    }
coach-no-errors = 这些对局里没有失误，也没有严重失误。
coach-too-few = 对局太少，还看不出有什么习惯。
coach-no-habit = 和{ $others }相比，你没有特别明显的坏习惯。
coach-costliest = 让你损失最大的是{ $deed }，一共出现了{ $times }。
coach-strength = 这一点你做得很好：{ $title }。
coach-likely-strength = 这一点你看来做得不错：{ $title }。
coach-strength-count = { $games }里，你在这方面只错了{ $times }，而{ $others }一般会错{ $usual }。
coach-strength-never = { $games }里，你在这方面一次都没错，而{ $others }一般会错{ $usual }。
coach-missed-mate = 走{ $better }就将杀了。
coach-time-taken = 这步棋用了{ $taken }，当时棋钟上还剩{ $left }。
coach-time-left = 走完这步棋你还剩{ $left }，后来就超时了。
coach-time-ran-out = 走完这步棋之后，你超时了。
coach-rushed = { $errors }次失误和严重失误中，有{ $count }次的思考时间不超过剩余时间的百分之一。
coach-losses = 输掉的{ $losses }盘棋中，有{ $count }盘是因为超时。
coach-losses-not-losing = 输掉的{ $losses }盘棋中，有{ $count }盘是因为超时，其中{ $sound }盘超时的时候还不是败势。

book-left =
    { $who ->
        [player] 你
        [opponent] 对手
       *[side] { $side }
    }{ $book ->
        [professionals] 第{ $number }手下的是{ $played }，脱离了定式；职业棋手会下{ $moves }。
       *[repertoire]
            { $game ->
                [go] 第{ $number }手下的是{ $played }，脱离了开局库；库里的下法是{ $moves }。
                [chess] 第{ $number }回合走的是{ $played }，脱离了开局库；库里的走法是{ $moves }。
               *[other] 第{ $number }步走的是{ $played }，脱离了开局库；库里的着法是{ $moves }。
            }
    }
book-kept = 没有哪步棋脱离开局库。
book-other-side = 这个开局库是给另一方用的。
book-summary =
    { $book ->
        [professionals] { $games }里，你先脱离定式的有{ $own }盘，对手先脱离的有{ $theirs }盘。
       *[repertoire] { $games }里，你先脱离开局库的有{ $own }盘，对手先脱离的有{ $theirs }盘。
    }
tree-handicap = { $board }，让{ $stones }子

puzzle-question =
    { $goal ->
        [mate]
            { $side }先走，{ $count ->
                [1] 一
                [2] 两
                [3] 三
               *[other] { $count }
            }步杀。
        [long_mate] { $side }先走，强制将杀。
        [win_pawn] { $side }先走，怎样得兵？
        [win_piece] { $side }先走，怎样得子？
        [win_rook] { $side }先走，怎样得车？
        [win_queen] { $side }先走，怎样吃到对方的后？
        [win_material] { $side }先走，怎样在子力上占到便宜？
        [win_back] { $side }先走，把丢的子力夺回来。
        [recapture] { $side }先走，用正确的方法把子吃回来。
        [take] { $side }先走，找出正确的吃法。
        [threaten] { $side }先走，制造有力的威胁。
        [activate] { $side }先走，把一个棋子调到更好的位置。
        [promote] { $side }先走，让兵升变为后。
        [draw] { $side }先走，怎样强制成和？
        [attack_king] { $side }先走，向王发起进攻。
        [stop_mate] { $side }先走，防住杀棋。
        [keep_material] { $side }先走，不要丢子。
        [capture] { $side }先下，怎样吃子？
        [kill] { $side }先下，怎样杀棋？
        [cut] { $side }先下，怎样分断对方？
        [attack] { $side }先下，怎样攻击？
        [win_race] { $side }先下，怎样赢下对杀？
        [live] { $side }先下，怎样做活？
        [save] { $side }先下，怎样救出自己的棋子？
        [connect] { $side }先下，怎样连接？
        [defend] { $side }先下，怎样防守？
        [ko] { $side }先下，这个劫该怎么打？
        [biggest] { $side }先下，哪一手最大？
        [recall] 轮到{ $side }，走出开局库里的着法。
       *[other] 轮到{ $side }，找出更好的着法。
    }
puzzle-threat =
    { $game ->
        [go] 你下的是{ $played }。现在对手有什么手段？{ $question }
       *[other] 你走的是{ $played }。现在对手有什么手段？{ $question }
    }
puzzle-defence =
    { $game ->
        [go] 现在退回去，找一手比{ $played }更好的棋。{ $question }
       *[other] 现在退回去，找一步比{ $played }更好的棋。{ $question }
    }
puzzle-instead =
    { $game ->
        [go] { $question }实战中你下的是{ $played }。
       *[other] { $question }实战中你走的是{ $played }。
    }
puzzle-both = { $question }先想想{ $played }错在哪里。
puzzle-played =
    { $game ->
        [go] 实战下的是{ $played }。
       *[other] 实战走的是{ $played }。
    }
puzzle-as-good = 一样好。
puzzle-pass = 停一手
puzzle-repertoire-title = 记住你的开局
puzzle-repertoire-answer = 开局库里的着法是{ $moves }。
puzzle-provenance =
    { $game ->
        [go] 选自你的对局，第{ $number }手。
        [chess] 选自你的对局，第{ $number }回合。
       *[other] 选自你的对局，第{ $number }步。
    }
puzzle-provenance-dated =
    { $game ->
        [go] 选自你{ $date }的对局，第{ $number }手。
        [chess] 选自你{ $date }的对局，第{ $number }回合。
       *[other] 选自你{ $date }的对局，第{ $number }步。
    }
puzzle-opponent = 对手是{ $name }。
