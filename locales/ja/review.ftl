### Japanese: what a review says in both games.

black = 黒
white = 白
list-comma = { $first }、{ $second }
list-and = { $first }と{ $second }
list-or = { $first }か{ $second }

judgement =
    { $judgement ->
        [brilliant] 妙手
        [inaccuracy] 疑問手
        [mistake] 悪手
       *[blunder] 大悪手
    }
good-move = 好手です。
brilliant-move = 妙手です。
better-move = { $better }のほうがよい手でした。
equal-moves = { $moves }でもよいところです。
lost-anyway = ただ、すでに負けの形勢でした。
turning-point = ここが勝負の分かれ目でした。

lesson-title = { $mover }の学習ポイント{ $number }：
lesson-error =
    { $judgement ->
        [inaccuracy] { $move }は疑問手です（{ $cost }）。
        [mistake] { $move }は悪手です（{ $cost }）。
       *[blunder] { $move }は大悪手です（{ $cost }）。
    }
lesson-repeats =
    { $count ->
        [1] { $mover }は{ $last }手目でも、同じことを見のがしました。
       *[other] { $mover }はこのあと{ $last }手目までに、同じことを{ $count }回見のがしました。
    }
find-title = { $mover }のいちばんの好手：
find-move = { $move }は見事でした。

story-opening =
    { $game ->
        [go] 布石
        [chess] オープニング
       *[other] 序盤
    }は{ $opening }でした。
story-level = { $number }手目までは互角でした。
story-level-throughout = 最初から最後まで接戦でした。
story-lead = { $number }手目あたりから{ $side }が優勢になりました。
story-lead-from-start = 最初から{ $side }が優勢でした。
story-unsettled = どちらのリードも長くは続きませんでした。
story-swings = 形勢は{ $count }回入れかわりました。
story-turn = { $side }の{ $move }がミスで、ここから流れが変わりました。
story-costliest = いちばん大きなミスは、{ $side }の{ $move }でした。
story-own-costliest = { $side }のいちばん大きなミスは、{ $move }でした。
story-no-own-errors = 検討では、{ $side }のミスは見つかりませんでした。
story-no-errors = 検討では、ミスは見つかりませんでした。
story-turn-from-ahead = { $side }が優勢でしたが、{ $move }で流れが変わりました。
story-turn-from-behind = { $side }は{ $move }でさらに苦しくなり、これで勝負が決まりました。
story-drift = 勝負を決めた一手はありませんが、{ $side }が少しずつ差を広げました。
story-comeback = { $side }は{ $number }手目に追いつくチャンスがありましたが、のがしました。
story-kept = そこからは{ $side }がリードを守りました。
story-missed-win = 勝ちにいちばん近づいたのは{ $side }で、{ $number }手目のことでした。
story-mate = { $side }が{ $number }手目でチェックメイトしました。
story-won = { $number }手で{ $side }が勝ちました。
story-won-when-behind = 盤上では{ $other }が優勢でしたが、{ $number }手で{ $side }が勝ちました。
story-won-when-level = 形勢はまだ互角でしたが、{ $number }手で{ $side }が勝ちました。
story-drawn = { $number }手で引き分けになりました。
story-stops-ahead = 棋譜は{ $number }手目までで、その局面では{ $side }が優勢です。
story-stops-level = 棋譜は{ $number }手目までで、その局面は互角です。
