### Simplified Chinese: what a Go review says. $key is a verb phrase (在D4扳), $place a bare noun (左下角), and $cost has its own verb.

go-move = 第{ $number }手{ $move }
go-pass = 第{ $number }手（停一手）
go-cost = 损失{ $points }目
go-verdict = { $judgement }：{ $played }{ $cost }。
go-score = 现在的形势是{ $score }。
go-best-line = 这样下比{ $played }好，形势是{ $score }。
go-equal-line = 这样下和最佳着法一样好，形势是{ $score }。
go-refutation = 这样下可以抓住{ $played }的毛病，形势是{ $score }。

go-stones =
    { $point }{ $count ->
        [1] 的
        [2] 一带的两颗
        [3] 一带的三颗
        [4] 一带的四颗
        [5] 一带的五颗
        [6] 一带的六颗
        [7] 一带的七颗
        [8] 一带的八颗
        [9] 一带的九颗
       *[other] 一带的{ $count }颗
    }{ $colour ->
        [black] 黑
       *[white] 白
    }子
go-group =
    { $place }那块{ $colour ->
        [black] 黑
       *[white] 白
    }棋
go-place =
    { $region ->
        [upper_left] 左上角
        [upper] 上边
        [upper_right] 右上角
        [left] 左边
        [right] 右边
        [lower_left] 左下角
        [lower] 下边
        [lower_right] 右下角
       *[centre] 中腹
    }
go-shape =
    { $shape ->
        [capture] 在{ $move }提子
        [atari] 在{ $move }叫吃
        [cut] 在{ $move }断
        [connection] 在{ $move }接
        [hane] 在{ $move }扳
        [block] 在{ $move }挡
        [extension] 在{ $move }长
        [attachment] 在{ $move }靠
        [peep] 在{ $move }刺
        [diagonal] 在{ $move }小尖
        [jump] 在{ $move }跳
        [knights_move] 在{ $move }飞
       *[other] 下在{ $move }
    }

go-self-atari = { $played }撞紧了自己的气，只剩一口气了。
go-runs-from-working-ladder = { $mover }想逃出{ $stones }，可是征子对{ $other }有利。
go-starts-failing-ladder = { $mover }想征吃{ $stones }，可是征子不成立。
go-atari-while-in-atari = { $played }是叫吃，可是{ $other }可以下在{ $point }，抢先提掉{ $stones }。
go-leaves-stones-in-atari = { $stones }正被叫吃，{ $mover }却没有管，{ $other }下在{ $move }就能提子。
go-allows-capture =
    { $form ->
        [atari] { $other }在{ $move }叫吃，{ $stones }就逃不掉了。
        [double_atari] { $other }可以在{ $move }双叫吃。
        [ladder] { $other }可以从{ $move }开始，用征子吃掉{ $stones }。
        [net] { $other }可以下在{ $move }，枷吃{ $stones }。
        [snapback] { $other }可以在{ $move }倒扑，吃掉{ $stones }。
       *[other] { $other }可以下在{ $move }，吃掉{ $stones }。
    }
go-misses-capture =
    { $form ->
        [atari] { $mover }本来可以先在{ $move }叫吃，吃掉{ $stones }。
        [double_atari] { $mover }本来可以在{ $move }双叫吃。
        [net] { $mover }本来可以下在{ $move }，枷吃{ $stones }。
        [snapback] { $mover }本来可以在{ $move }倒扑，吃掉{ $stones }。
       *[other] { $stones }只剩一口气，{ $mover }应该在{ $move }提子。
    }
go-allows-atari =
    { $form ->
        [dies] { $other }在{ $move }叫吃，就能吃掉{ $stones }。
       *[other] { $other }可以下在{ $move }，叫吃{ $stones }。
    }
go-misses-atari =
    { $form ->
        [dies] { $mover }应该在{ $move }叫吃，这样就能吃掉{ $stones }。
       *[other] { $mover }应该下在{ $move }，叫吃{ $stones }。
    }
go-misses-ladder-capture = { $mover }本来可以从{ $move }开始，用征子吃掉{ $stones }。

go-small-ko-threat =
    { $form ->
        [end] { $played }这个劫材太小，{ $other }可以不应，直接在{ $move }消劫。
       *[other] { $played }这个劫材太小，{ $other }可以不应。
    }
go-allows-ko =
    { $form ->
        [take] { $other }可以在{ $move }提劫。
        [start] { $other }可以在{ $move }开劫。
       *[other] { $other }下在{ $move }，就打赢了这个劫。
    }
go-misses-ko =
    { $form ->
        [take] { $mover }应该在{ $move }提劫。
        [start] { $mover }本来可以在{ $move }开劫。
        [threat] { $move }是个劫材，{ $other }不能不应。
       *[other] { $mover }应该{ $key }，把劫消掉。
    }

go-allows-cut =
    { $form ->
        [dies] { $other }在{ $move }一断，{ $mover }就丢了{ $stones }。
        [later] { $move }和{ $answer }交换之后，{ $other }再下{ $third }，就把{ $stones }和{ $point }断开了。
       *[other] { $other }可以下在{ $move }，把{ $stones }和{ $point }断开。
    }
go-misses-cut =
    { $form ->
        [dies] { $mover }本来可以在{ $move }断，吃掉{ $stones }。
        [later] { $mover }本来可以先下{ $move }，等对方应在{ $answer }，再下{ $third }，把{ $stones }和{ $point }断开。
       *[other] { $mover }应该下在{ $move }，把{ $stones }和{ $point }断开。
    }
go-misses-connection =
    { $form ->
        [guards] 下在{ $move }可以补住{ $point }的断点，{ $mover }就连在一起了。
        [solid] 要把{ $stones }和{ $point }连起来，下在{ $move }更好。
       *[other] { $mover }应该下在{ $move }，把{ $stones }和{ $point }连起来。
    }

go-loses-race = { $mover }对杀输了：当时{ $stones }有{ $count }口气，对方{ $point }的棋有{ $rival }口气。
go-loses-group =
    { $form ->
        [no_eyes] { $played }做不出两只眼，{ $stones }活不了。
        [vital_point] { $other }抢到{ $move }这个要点，{ $stones }就做不出两只眼了。
        [eyes] { $other }{ $key }，{ $stones }就没有地方做两只眼，成了死棋。
        [later] 现在{ $mover }很可能保不住{ $stones }了。
       *[other] { $other }{ $key }，就很可能吃掉{ $stones }。
    }
go-misses-kill =
    { $form ->
        [vital_point] { $move }才是要点，下在这里，{ $stones }就做不出两只眼。
        [eyes] 本来可以{ $key }，让{ $stones }没有地方做两只眼，成为死棋。
        [race] 本来可以{ $key }，赢下对杀，吃掉{ $stones }。
       *[other] 本来可以{ $key }，接下来就能吃掉{ $stones }。
    }
go-weakens-group =
    { $form ->
        [base] { $other }可以{ $key }搜根，夺走{ $stones }的根据地和眼位。
        [later] { $mover }没有补强{ $stones }，{ $other }以后可以来攻。
        [pressure] { $other }可以{ $key }，压迫{ $stones }。
       *[other] { $other }可以{ $key }，攻击{ $stones }。
    }
go-misses-attack =
    { $form ->
        [base] 本来可以{ $key }搜根，夺走{ $stones }的根据地和眼位。
        [pressure] { $mover }应该{ $key }，压迫{ $stones }。
       *[other] { $mover }应该{ $key }，攻击{ $stones }。
    }
go-allows-defence =
    { $form ->
        [same] 现在{ $move }要被{ $other }先抢到了。
        [life] 现在{ $other }可以{ $key }，救活{ $stones }。
       *[other] 现在{ $other }可以{ $key }，补强{ $stones }。
    }
go-misses-defence =
    { $form ->
        [vital_point] { $move }才是要点，下在这里，{ $stones }就有两只眼了。
        [eyes] 本来可以{ $key }，让{ $stones }做出两只眼活棋。
        [atari] { $stones }正被叫吃，{ $mover }应该下在{ $move }解救。
        [life] 本来可以{ $key }，救出{ $stones }。
        [chance] 如果{ $key }，{ $stones }还有机会做活。
        [base] 本来可以{ $key }，让{ $stones }有根据地，也有地方做眼。
       *[other] { $mover }应该{ $key }，补强{ $stones }。
    }
go-adds-to-dead-stones = { $played }想救{ $stones }，可是{ $mover }已经救不活了。
go-attacks-dead-stones = { $other }本来就救不活{ $stones }，{ $mover }不用再多花一手。

go-ignores-threat = { $other }的{ $point }是先手，必须应，{ $mover }却脱先了。
go-needless-answer =
    { $form ->
        [same] { $other }的{ $point }不用应，{ $played }白白丢了先手。
        [threat] { $other }在{ $point }找的劫材太小，不用应。
       *[other] { $other }的{ $point }不用应，{ $played }丢了先手，让{ $other }抢到了{ $place }的{ $move }。
    }
go-too-small =
    { $form ->
        [pass] 现在停一手还太早，{ $other }{ $key }还能占到便宜。
        [same] { $played }太小，还丢了先手：{ $other }可以不应。
        [size] { $played }价值小，还丢了先手，而盘上还有{ $rival }目左右的大棋。
       *[other] { $played }是后手：{ $other }可以不应，抢先去下{ $place }的{ $move }。
    }
go-saves-too-little = { $played }救出了{ $stones }，可是价值太小，现在不值得花一手棋。
go-takes-too-little = { $played }吃掉了{ $stones }，可是价值太小，现在不值得花一手棋。
go-wrong-order = { $played }的思路是对的，但次序错了，应该先下{ $point }。
go-too-low =
    { $form ->
        [first_line] { $played }下在一路，这么小的棋可以留到收官再下。
       *[other] { $played }下在二路，棋局才开始不久，这样下太低了。
    }
go-empty-triangle = { $played }下成了空三角，这是愚形，效率很低。
go-bad-exchange =
    { $form ->
        [atari] 在{ $played }叫吃只是帮了{ $other }的忙，对方正乐意应在{ $move }。
       *[other] { $played }只是逼{ $other }下在{ $move }，这正是{ $other }想下的。
    }
go-rash-invasion =
    { $form ->
        [dies] { $mover }在{ $played }打入，可是这颗子很难活。
       *[other] { $mover }在{ $played }打入，可是现在还不是时候。
    }
go-allows-invasion = 现在{ $other }可以在{ $place }的{ $move }打入。
go-misses-invasion = { $mover }应该在{ $place }的{ $move }打入。
go-misses-sente = { $key }是先手，因为{ $other }必须应在{ $answer }。
go-misses-big-point =
    { $form ->
        [corner] 在{ $move }占空角更大。
        [approach] 在{ $move }挂{ $other }的角更大。
        [enclosure] 在{ $move }守角更大。
        [extension] 在{ $move }拆边更大。
       *[other] { $place }的价值更大，应该{ $key }。
    }
go-misses-shape = 这个局部，{ $key }更好。
go-allows-key-point = { $move }是双方必争的要点，现在要被{ $other }先抢到了。
go-loses-ground =
    { $form ->
        [reduces] { $other }可以{ $key }，破掉{ $mover }在{ $place }的一些空。
        [fight] { $other }只要{ $key }，就能在这场战斗中占上风。
        [later] { $other }有机会{ $key }，抢到{ $place }的好点。
       *[other] { $other }可以{ $key }，在{ $place }多围一些空。
    }
go-misses-ground =
    { $form ->
        [reduces] 本来可以{ $key }，破掉{ $other }在{ $place }的一些空。
       *[other] { $mover }本来可以{ $key }，在{ $place }多围一些空。
    }

go-good-move =
    { $form ->
        [capture] { $played }吃掉了{ $stones }。
        [dies] { $played }杀死了{ $stones }。
        [attack] { $played }是在攻击{ $stones }。
        [cut] { $played }分断了{ $stones }。
        [connection] { $played }让{ $stones }保持联络。
        [life] { $played }救出了{ $stones }。
       *[other] { $played }补强了{ $stones }。
    }
go-rare-find = 这个水平的棋手一般会下{ $point }，那样要亏{ $count }目左右。
