### Simplified Chinese: what a chess review says. $spoils may add a clause of its own, so it always ends the sentence.

chess-verdict = { $judgement }（{ $cost }）。
chess-cost = { $before } → { $after }
chess-refutation = { $other }的应着是{ $line }。

chess-man =
    { $square }的{ $role ->
        [pawn] 兵
        [knight] 马
        [bishop] 象
        [rook] 车
       *[queen] 后
    }
chess-king = 王
chess-men =
    { $count ->
        [1] 一
        [2] 两
        [3] 三
       *[other] { $count }
    }个{ $role ->
        [pawn] 兵
        [knight] 马
        [bishop] 象
        [rook] 车
       *[queen] 后
    }
chess-queen = 一个后
chess-exchange = 半子（用马或象换到车）
chess-spoils-for = { $won }，只付出{ $given }
chess-spoils-back = { $won }，补回先前的损失

chess-allows-gain = { $other }可以走{ $line }，{ $deed }，赢得{ $spoils }。
chess-misses-gain = { $mover }本来可以走{ $line }，{ $deed }，赢得{ $spoils }。
chess-allows-deed = { $other }可以走{ $line }，{ $deed }。
chess-misses-deed = { $mover }本来可以走{ $line }，{ $deed }。
chess-deed-fork = 捉双，同时攻击{ $pieces }
chess-deed-skewer = 串击{ $piece }和{ $second }
chess-deed-discovered-attack = 形成闪击，让{ $piece }攻击{ $second }
chess-deed-trapped-piece = 困住{ $piece }
chess-deed-deflection = 引离{ $piece }，让它保护不了{ $square }格
chess-deed-pin = 利用牵制（{ $piece }被{ $second }牵制住了）
chess-deed-mate-threat = 威胁将杀
chess-deed-double-attack = 让{ $pieces }同时受到攻击
chess-deed-line-up = 攻击{ $piece }（它身后就是{ $second }）
chess-deed-promotion = 让兵在{ $square }升变为后

chess-allows-material =
    { $form ->
        [moved] { $played }这步棋一走，{ $piece }就会被吃。{ $other }可以走{ $line }，赢得{ $spoils }。
        [unguarded] { $played }这步棋一走，{ $piece }就少了一个保护。{ $other }可以走{ $line }，赢得{ $spoils }。
        [long] { $other }可以先走{ $line }，在接下来的变化中赢得{ $spoils }。
       *[other] { $other }可以走{ $line }，赢得{ $spoils }。
    }
chess-misses-material =
    { $form ->
        [recapture] { $mover }本该走{ $line }，把子吃回来。
        [long] { $mover }本来可以先走{ $line }，在接下来的变化中赢得{ $spoils }。
       *[other] { $mover }本来可以走{ $line }，赢得{ $spoils }。
    }
chess-allows-hanging-piece =
    { $form ->
        [moved] { $played }是送子，{ $other }走{ $line }就能白吃{ $piece }。
        [unguarded] { $played }这步棋一走，{ $piece }就没有保护了，{ $other }走{ $line }就能吃掉它。
       *[other] { $mover }没有保护{ $piece }，{ $other }走{ $line }就能吃掉它。
    }
chess-misses-hanging-piece = { $piece }没有保护，{ $mover }本来可以走{ $line }吃掉它。
chess-miscounts-exchange =
    { $form ->
        [recapture] { $mover }在{ $square }吃子，可是那个子有保护。经过{ $line }，{ $other }赢得{ $spoils }。
       *[other] { $mover }算错了{ $square }格上的交换。经过{ $line }，{ $other }赢得{ $spoils }。
    }

chess-allows-mate =
    { $form ->
        [long]
            { $other }有{ $count ->
                [1] 一
                [2] 两
                [3] 三
               *[other] { $count }
            }步杀，从{ $line }开始。
       *[other]
            { $other }有{ $count ->
                [1] 一
                [2] 两
                [3] 三
               *[other] { $count }
            }步杀：{ $line }。
    }
chess-misses-mate =
    { $form ->
        [long]
            { $mover }本来有{ $count ->
                [1] 一
                [2] 两
                [3] 三
               *[other] { $count }
            }步杀，从{ $line }开始。
       *[other]
            { $mover }本来有{ $count ->
                [1] 一
                [2] 两
                [3] 三
               *[other] { $count }
            }步杀：{ $line }。
    }
chess-allows-back-rank-mate =
    { $mover }的王闷在底线上，{ $other }有{ $count ->
        [1] 一
        [2] 两
        [3] 三
       *[other] { $count }
    }步杀：{ $line }。
chess-misses-back-rank-mate =
    { $other }的王闷在底线上，{ $mover }本来有{ $count ->
        [1] 一
        [2] 两
        [3] 三
       *[other] { $count }
    }步杀：{ $line }。

chess-allows-poison =
    { $form ->
        [mate] { $mover }不能吃{ $square }的子，否则{ $answer }会招来从{ $blow }开始的杀棋。
       *[other] { $mover }不能吃{ $square }的子，否则{ $answer }会招来{ $blow }。
    }
chess-misses-poison =
    { $form ->
        [mate] 那时{ $other }不能吃{ $square }的子，否则{ $answer }会招来从{ $blow }开始的杀棋。
       *[other] 那时{ $other }不能吃{ $square }的子，否则{ $answer }会招来{ $blow }。
    }

chess-ignores-threat =
    { $form ->
        [unguarded] { $piece }已经受到攻击，{ $played }却没有理会这个威胁。
       *[other] { $other }已经有{ $line }的威胁，{ $played }却没有理会。
    }
chess-misses-defence =
    { $form ->
        [flee] 应该走{ $better }，让{ $piece }脱离危险。
        [guard] 应该走{ $better }，保护{ $piece }。
        [remove] 应该走{ $better }，先吃掉{ $piece }。
       *[other] { $better }才是最好的防守。
    }
chess-allows-threat = { $other }可以走{ $line }，威胁{ $piece }。
chess-misses-threat = { $better }更有力，因为这步棋威胁{ $piece }。
chess-allows-tempo = { $other }可以走{ $line }，赶走{ $piece }。
chess-misses-tempo = 本来可以走{ $better }，赶走{ $piece }。
chess-misses-prevention = 本来可以走{ $better }，不让{ $other }利用{ $square }格。
chess-loses-control =
    { $form ->
        [opens] { $played }打开了经过{ $square }的线路，{ $other }走{ $line }就能利用它。
        [unguarded] { $played }这步棋放弃了对{ $piece }的保护，{ $other }可以走{ $line }来攻击它。
       *[other] { $played }放弃了对{ $square }格的控制。
    }
chess-allows-capture =
    { $form ->
        [moved] { $played }这步棋一走，{ $other }就可以走{ $line }吃掉{ $piece }。
        [unguarded] { $played }这步棋一走，{ $piece }就少了一个保护，{ $other }可以走{ $line }吃掉它。
       *[other] { $other }可以走{ $line }，吃掉{ $piece }。
    }
chess-misses-capture = { $mover }应该走{ $better }，吃掉{ $piece }。
chess-misses-recapture = 用{ $piece }去吃更好（{ $better }）。
chess-allows-bind = { $other }可以走{ $line }，牵制{ $piece }。
chess-misses-bind = 本来可以走{ $better }，牵制{ $piece }。

chess-allows-stalemate =
    { $form ->
        [long] { $other }可以走{ $line }，强行造成逼和，这盘棋就和了。
       *[other] 这是逼和：{ $other }没有被将军，却无棋可走，所以是和棋。
    }
chess-allows-repetition = { $mover }本来是胜势，这步棋却给了对方三次重复局面成和的机会。
chess-allows-fifty-moves = { $mover }本来是胜势，这步棋却给了对方按五十回合规则成和的机会。
chess-allows-perpetual-check = { $other }可以从{ $line }开始长将，强制成和。
chess-misses-perpetual-check = { $mover }本来可以从{ $line }开始长将，守和这盘棋。

chess-allows-king-attack =
    { $form ->
        [mate] { $other }可以走{ $line }，攻王做杀。
        [driven] { $other }走{ $line }将军，{ $mover }的王只好逃跑。
        [checks] { $other }可以从{ $line }开始连续将军，重新得到机会。
        [storm] { $other }可以从{ $line }开始，冲兵攻王。
       *[other] { $other }可以走{ $line }，猛烈攻王。
    }
chess-misses-king-attack =
    { $form ->
        [mate] { $mover }本来可以走{ $line }，攻王做杀。
        [driven] 本来可以走{ $better }，把{ $other }的王赶出来。
        [checks] { $mover }本来可以从{ $line }开始连续将军，继续周旋。
        [storm] { $mover }本来可以从{ $line }开始，冲兵攻王。
       *[other] { $mover }本来可以走{ $line }，向王发起进攻。
    }
chess-weakens-king =
    { $form ->
        [opens] 兑兵以后，{ $mover }的王附近有一条直线被打开了。
        [diagonal] { $played }打开了通向王的斜线，王就不那么安全了。
       *[other] { $played }削弱了{ $mover }的王前兵阵。
    }
chess-removes-defender = { $played }这步棋一走，{ $mover }的王就少了一个子防守。
chess-loses-castling = { $mover }放弃了易位，王只能留在中路，还把车堵在了里面。
chess-misses-castling = { $mover }应该易位，这样王安全了，车也能出动。

chess-misses-development =
    { $form ->
        [opens] 本来可以走{ $better }，给{ $piece }打开出路。
       *[other] { $mover }还有棋子没出动，应该走{ $better }出子。
    }
chess-early-queen = { $mover }出后太早了，马和象还没有出动。
chess-loses-time = { $mover }还有棋子没出动，却重复走同一个子。
chess-allows-centre = { $other }可以走{ $line }，占领中心。
chess-misses-centre = 应该走{ $better }，争夺中心。
chess-misses-pawn-break = 应该走{ $better }，用兵突破，为{ $mover }的棋子打开线路。
chess-allows-pawn-break = { $other }可以走{ $line }，冲击{ $mover }的兵阵。
chess-misses-space = 本来可以走{ $better }，扩大空间。
chess-blocks-piece =
    { $form ->
        [square] { $played }让{ $piece }去不了最好的位置。
       *[other] { $played }挡住了{ $piece }。
    }
chess-misplaces-piece = { $piece }没有几个格子可去，发挥不了作用。
chess-allows-shut-in = { $other }可以走{ $line }，把{ $piece }封在里面。
chess-allows-invasion = { $other }可以走{ $line }，深入{ $mover }的阵地，占住一个好位置。
chess-misses-active-piece =
    { $form ->
        [square] 本来可以走{ $better }，让{ $piece }占住中心的好位置。
       *[other] 本来可以走{ $better }，把{ $piece }调到更积极的位置。
    }
chess-misses-open-file =
    { $form ->
        [doubled] 本来可以走{ $better }，把双车叠起来。
        [seventh] 本来可以走{ $better }，让车侵入次底线。
       *[other] 本来可以走{ $better }，用车占领开放线。
    }
chess-allows-open-file =
    { $form ->
        [doubled] { $other }可以走{ $line }，把双车叠起来。
        [seventh] { $other }可以走{ $line }，让车侵入次底线。
       *[other] { $other }可以走{ $line }，占领开放线。
    }
chess-weakens-pawns =
    { $form ->
        [shelter] { $line }会破坏{ $mover }的王前兵阵。
        [isolated] 经过{ $line }，{ $mover }在{ $square }留下一个孤兵，成了弱点。
       *[other] 经过{ $line }，{ $mover }留下了叠兵，成了弱点。
    }

chess-wrong-trade =
    { $form ->
        [attacking] { $mover }把后兑掉了，就没法再攻{ $other }的王了。
        [pair] { $mover }在{ $square }用象换马，失去了双象。
        [helps] 在{ $square }兑子帮了{ $other }的忙，因为回吃的棋子正好可以出动。
        [ending] { $mover }兑子进入了兵残局，局面反而不如原来。
       *[other] 在{ $square }兑子对{ $other }有利，{ $mover }应该留着{ $piece }。
    }
chess-trades-when-behind = { $mover }子力落后，在{ $square }兑子只会让{ $other }离胜利更近。
chess-allows-trade =
    { $form ->
        [pair] { $other }可以走{ $line }，用马换掉{ $piece }，{ $mover }就失去了双象。
       *[other] { $other }可以走{ $line }，把后兑掉，化解攻势。
    }
chess-misses-trade =
    { $form ->
        [shelter] 本来可以走{ $line }，破坏{ $other }的王前兵阵。
        [offered] 本来可以走{ $better }，邀兑{ $piece }。
        [ahead] { $mover }子力领先，应该走{ $better }兑子。
       *[other] { $mover }应该马上走{ $better }，兑掉{ $piece }。
    }

chess-allows-passed-pawn = { $other }可以走{ $line }，得到一个很有威胁的通路兵。
chess-misses-passed-pawn =
    { $form ->
        [made] { $mover }本来可以走{ $line }，制造一个通路兵。
       *[other] { $mover }应该走{ $better }，推进通路兵。
    }
chess-loses-opposition = { $mover }丢掉了主动对王，这样{ $mover }的王就只好让路。
chess-leaves-square = 按方形法则，{ $mover }的王已经在方形区外，追不上{ $piece }了。
chess-allows-active-king = { $other }走{ $line }，王就抢先赶到了。
chess-misses-active-king = 残局里王要积极，应该走{ $better }，让王靠上去。

chess-worsens-position =
    { $form ->
        [win_to_draw] 这步棋把赢棋走成了和棋。
        [win_to_loss] 这步棋把赢棋走成了输棋。
        [draw_to_loss] 这步棋把和棋走成了输棋。
        [smaller_lead] { $mover }仍然占优，但优势小了很多。
        [lead_to_level] { $mover }本来占优，现在成了均势。
        [lead_to_worse] { $mover }本来占优，现在反而是{ $other }占优。
        [level_to_worse] 本来是均势，现在{ $other }占优了。
        [worse_still] { $mover }本来就落后，现在差距更大了。
       *[other] 局面仍然接近，但{ $other }更好下了。
    }

chess-only-move = 这是唯一的好棋。
chess-rare-find = 这个水平的棋手很少能找到这步好棋。
chess-sacrifice =
    { $form ->
        [exchange] { $mover }在{ $square }弃车换马或象，得到了足够的补偿。
       *[other] { $mover }弃掉{ $piece }，得到了足够的补偿。
    }
chess-saved-sacrifice = { $mover }弃掉{ $piece }。
