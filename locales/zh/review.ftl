### Simplified Chinese: what a review says in both games.

black =
    { $game ->
        [go] 黑棋
       *[other] 黑方
    }
white =
    { $game ->
        [go] 白棋
       *[other] 白方
    }
list-comma = { $first }、{ $second }
list-and = { $first }和{ $second }
list-or = { $first }或{ $second }

judgement =
    { $judgement ->
        [brilliant] 妙手
        [inaccuracy] 小失误
        [mistake] 失误
       *[blunder] 严重失误
    }
good-move = 好棋。
brilliant-move = 妙手。
better-move = { $better }更好。
equal-moves = { $moves }也一样好。
lost-anyway = 不过这时本来就已经是败势了。
turning-point = 这是全局的转折点。

lesson-title = { $mover }的学习要点{ $number }：
lesson-error =
    { $judgement ->
        [inaccuracy] { $move }是小失误（{ $cost }）。
        [mistake] { $move }是失误（{ $cost }）。
       *[blunder] { $move }是严重失误（{ $cost }）。
    }
lesson-repeats =
    同样的机会，{ $mover }后来又错过了{ $count ->
        [1] 一次，是在
        [2] 两次，最后一次在
       *[other] { $count }次，最后一次在
    }第{ $last }{ $game ->
        [go] 手
        [chess] 回合
       *[other] 步
    }。
find-title =
    { $game ->
        [go] { $mover }最精彩的一手：
       *[other] { $mover }最精彩的一步：
    }
find-move = { $move }是好棋。

story-opening =
    { $game ->
        [go] 这盘棋的布局是{ $opening }。
       *[other] 这盘棋的开局是{ $opening }。
    }
story-level =
    { $game ->
        [go] 第{ $number }手之前，双方一直势均力敌。
        [chess] 第{ $number }回合之前，双方一直势均力敌。
       *[other] 第{ $number }步之前，双方一直势均力敌。
    }
story-level-throughout = 这盘棋从头到尾都难分高下。
story-lead =
    { $game ->
        [go] 大约从第{ $number }手起，{ $side }占了上风。
        [chess] 大约从第{ $number }回合起，{ $side }占了上风。
       *[other] 大约从第{ $number }步起，{ $side }占了上风。
    }
story-lead-from-start = { $side }从一开始就占上风。
story-unsettled = 双方都没能把优势保持多久。
story-swings = 局势反转了{ $count }次。
story-turn =
    { $game ->
        [go] { $side }的{ $move }下错了，局势从此改变。
       *[other] { $side }的{ $move }走错了，局势从此改变。
    }
story-costliest = 损失最大的错误是{ $side }的{ $move }。
story-own-costliest = { $side }损失最大的错误是{ $move }。
story-no-own-errors = 复盘没有发现{ $side }的错误。
story-no-errors = 复盘没有发现错误。
story-turn-from-ahead = { $side }本来占优，可是{ $move }让局势逆转了。
story-turn-from-behind = { $side }本来就落后，{ $move }又拉大了差距，胜负就此决定。
story-drift =
    { $game ->
        [go] 胜负不是哪一手棋决定的，{ $side }是一点一点积累起优势的。
       *[other] 胜负不是哪一步棋决定的，{ $side }是一点一点积累起优势的。
    }
story-comeback =
    { $game ->
        [go] { $side }在第{ $number }手有机会扳回来，可惜错过了。
        [chess] { $side }在第{ $number }回合有机会扳回来，可惜错过了。
       *[other] { $side }在第{ $number }步有机会扳回来，可惜错过了。
    }
story-kept = 此后{ $side }一直保持着优势。
story-missed-win =
    { $game ->
        [go] { $side }在第{ $number }手有过全局最好的取胜机会。
        [chess] { $side }在第{ $number }回合有过全局最好的取胜机会。
       *[other] { $side }在第{ $number }步有过全局最好的取胜机会。
    }
story-mate = { $side }在第{ $number }回合将杀获胜。
story-won =
    { $game ->
        [go] 下到第{ $number }手，{ $side }获胜。
        [chess] 下到第{ $number }回合，{ $side }获胜。
       *[other] 下到第{ $number }步，{ $side }获胜。
    }
story-won-when-behind =
    { $game ->
        [go] 下到第{ $number }手，{ $side }获胜，不过棋盘上其实是{ $other }占优。
        [chess] 下到第{ $number }回合，{ $side }获胜，不过棋盘上其实是{ $other }占优。
       *[other] 下到第{ $number }步，{ $side }获胜，不过棋盘上其实是{ $other }占优。
    }
story-won-when-level =
    { $game ->
        [go] 下到第{ $number }手，{ $side }获胜，这时局面还很接近。
        [chess] 下到第{ $number }回合，{ $side }获胜，这时局面还很接近。
       *[other] 下到第{ $number }步，{ $side }获胜，这时局面还很接近。
    }
story-drawn =
    { $game ->
        [go] 下到第{ $number }手，双方下成和棋。
        [chess] 下到第{ $number }回合，双方下成和棋。
       *[other] 下到第{ $number }步，双方下成和棋。
    }
story-stops-ahead =
    { $game ->
        [go] 棋谱只记到第{ $number }手，这时{ $side }占优。
        [chess] 棋谱只记到第{ $number }回合，这时{ $side }占优。
       *[other] 棋谱只记到第{ $number }步，这时{ $side }占优。
    }
story-stops-level =
    { $game ->
        [go] 棋谱只记到第{ $number }手，这时局面很接近。
        [chess] 棋谱只记到第{ $number }回合，这时局面很接近。
       *[other] 棋谱只记到第{ $number }步，这时局面很接近。
    }
