### Japanese: what a Go review says. $stones, $key and $place are nouns without a particle.

go-move = { $number }手目の{ $move }
go-pass = { $number }手目のパス
go-cost = { $points }目の損
go-verdict = { $judgement }です。{ $played }は{ $cost }になります。
go-score = これで形勢は{ $score }です。
go-best-line = { $played }よりもよい手で、形勢は{ $score }です。
go-equal-line = 最善手と同じくらいよい手で、形勢は{ $score }です。
go-refutation = { $played }をとがめる手で、形勢は{ $score }です。

go-stones =
    { $count ->
        [1] { $point }
       *[other] { $point }あたり
    }の{ $colour ->
        [black] 黒
       *[white] 白
    }{ $count }子
go-group =
    { $place }の{ $colour ->
        [black] 黒石
       *[white] 白石
    }
go-place =
    { $region ->
        [upper_left] 左上
        [upper] 上辺
        [upper_right] 右上
        [left] 左辺
        [right] 右辺
        [lower_left] 左下
        [lower] 下辺
        [lower_right] 右下
       *[centre] 中央
    }
go-shape =
    { $shape ->
        [capture] { $move }の抜き
        [atari] { $move }のアタリ
        [cut] { $move }のキリ
        [connection] { $move }のツギ
        [hane] { $move }のハネ
        [block] { $move }のオサエ
        [extension] { $move }のノビ
        [attachment] { $move }のツケ
        [peep] { $move }のノゾキ
        [diagonal] { $move }のコスミ
        [jump] { $move }のトビ
        [knights_move] { $move }のケイマ
       *[other] { $move }
    }

go-self-atari = { $played }は、自分からアタリになる手です。
go-runs-from-working-ladder = { $mover }は{ $stones }を逃げ出しましたが、{ $other }にシチョウで取られます。
go-starts-failing-ladder = { $mover }は{ $stones }をシチョウで追いかけましたが、このシチョウは成立しません。
go-atari-while-in-atari = { $played }はアタリですが、{ $other }に{ $point }と打たれて、先に{ $stones }を取られます。
go-leaves-stones-in-atari = { $mover }は{ $stones }をアタリのままにしたので、{ $other }に{ $move }で取られます。
go-allows-capture =
    { $form ->
        [atari] { $other }に{ $move }のアタリを打たれると、{ $stones }はもう逃げられません。
        [double_atari] { $other }に{ $move }の両アタリを打たれます。
        [ladder] { $other }に{ $move }からのシチョウで、{ $stones }を取られます。
        [net] { $other }に{ $move }のゲタで、{ $stones }を取られます。
        [snapback] { $other }に{ $move }のウッテガエシで、{ $stones }を取られます。
       *[other] { $other }に{ $move }と打たれて、{ $stones }を取られます。
    }
go-misses-capture =
    { $form ->
        [atari] { $mover }は{ $move }のアタリから、{ $stones }を取れるところでした。
        [double_atari] { $mover }には{ $move }の両アタリがありました。
        [net] { $mover }は{ $move }のゲタで、{ $stones }を取れるところでした。
        [snapback] { $mover }は{ $move }のウッテガエシで、{ $stones }を取れるところでした。
       *[other] { $stones }がアタリだったので、{ $mover }は{ $move }で取るべきでした。
    }
go-allows-atari =
    { $form ->
        [dies] { $other }に{ $move }のアタリを打たれて、{ $stones }を取られます。
       *[other] { $other }に{ $move }と打たれると、{ $stones }がアタリになります。
    }
go-misses-atari =
    { $form ->
        [dies] { $mover }は{ $move }とアタリにして、{ $stones }を取るべきでした。
       *[other] { $mover }は{ $move }と打って、{ $stones }をアタリにするべきでした。
    }
go-misses-ladder-capture = { $mover }は{ $move }からのシチョウで、{ $stones }を取れるところでした。

go-small-ko-threat =
    { $form ->
        [end] { $played }はコウダテとしては小さすぎます。{ $other }は受けずに、{ $move }でコウに勝ちます。
       *[other] { $played }はコウダテとしては小さすぎるので、{ $other }は受けなくてもかまいません。
    }
go-allows-ko =
    { $form ->
        [take] { $other }に{ $move }とコウを取られます。
        [start] { $other }には、{ $move }でコウをしかける手があります。
       *[other] { $other }は{ $move }と打って、コウに勝ちます。
    }
go-misses-ko =
    { $form ->
        [take] { $mover }は{ $move }とコウを取るべきでした。
        [start] { $mover }には、{ $move }でコウをしかける手がありました。
        [threat] { $move }のコウダテなら、{ $other }は受けるしかありませんでした。
       *[other] { $mover }は{ $key }でコウを解消するべきでした。
    }

go-allows-cut =
    { $form ->
        [dies] { $other }に{ $move }と切られて、{ $mover }は{ $stones }を取られます。
        [later] { $move }、{ $answer }のあと、{ $other }に{ $third }と打たれて、{ $stones }が{ $point }の石から切りはなされます。
       *[other] { $other }に{ $move }と打たれて、{ $stones }が{ $point }の石から切りはなされます。
    }
go-misses-cut =
    { $form ->
        [dies] { $mover }は{ $move }と切って、{ $stones }を取れるところでした。
        [later] { $move }、{ $answer }のあと、{ $mover }は{ $third }と打てば、{ $stones }を{ $point }の石から切りはなせました。
       *[other] { $mover }は{ $move }と打って、{ $stones }を{ $point }の石から切りはなすべきでした。
    }
go-misses-connection =
    { $form ->
        [guards] { $move }で{ $point }の断点を守っておけば、{ $mover }の石はつながっていました。
        [solid] { $stones }を{ $point }の石とつなぐなら、{ $move }のほうがよい手でした。
       *[other] { $mover }は{ $move }と打って、{ $stones }を{ $point }の石とつなぐべきでした。
    }

go-loses-race = { $mover }は攻め合いに負けます。手数（ダメの数）は、{ $stones }が{ $count }手、{ $point }の石が{ $rival }手でした。
go-loses-group =
    { $form ->
        [no_eyes] { $played }では二眼ができないので、{ $stones }は生きられません。
        [vital_point] { $other }に急所の{ $move }を打たれて、{ $stones }は二眼を作れません。
        [eyes] { $other }に{ $key }を打たれると、{ $stones }は二眼を作る広さがなくなり、死んでしまいます。
        [later] これで{ $mover }は、{ $stones }を取られそうです。
       *[other] { $other }に{ $key }を打たれると、{ $stones }は取られそうです。
    }
go-misses-kill =
    { $form ->
        [vital_point] { $move }が急所でした。そこに打てば、{ $stones }は二眼を作れません。
        [eyes] { $key }なら、二眼を作る広さをなくして、{ $stones }を殺せました。
        [race] { $key }なら、攻め合いに勝って{ $stones }を取れました。
       *[other] { $key }から打っていけば、{ $stones }を取れました。
    }
go-weakens-group =
    { $form ->
        [base] { $other }に{ $key }を打たれると、{ $stones }は根拠をうばわれ、眼を作る場所がなくなります。
        [later] { $mover }は{ $stones }を弱いままにしたので、あとで{ $other }に攻められるおそれがあります。
        [pressure] { $other }は{ $key }で、{ $stones }にせまってきます。
       *[other] { $other }は{ $key }で、{ $stones }を攻めてきます。
    }
go-misses-attack =
    { $form ->
        [base] { $key }なら、{ $stones }の根拠をうばって、眼を作る場所をなくせました。
        [pressure] { $mover }は{ $key }で、{ $stones }にせまるべきでした。
       *[other] { $mover }は{ $key }で、{ $stones }を攻めるべきでした。
    }
go-allows-defence =
    { $form ->
        [same] これでは、{ $other }に先に{ $move }と打たれてしまいます。
        [life] これで{ $other }は、{ $key }で{ $stones }を助けられます。
       *[other] これで{ $other }は、{ $key }で{ $stones }を補強できます。
    }
go-misses-defence =
    { $form ->
        [vital_point] { $move }が急所でした。そこに打てば、{ $stones }に二眼ができます。
        [eyes] { $key }なら、{ $stones }は二眼を作って生きられました。
        [atari] { $mover }は{ $move }と打って、アタリになっている{ $stones }を助けるべきでした。
        [life] { $key }なら、{ $stones }を助けられました。
        [chance] { $key }なら、{ $stones }には生きるチャンスがありました。
        [base] { $key }なら、{ $stones }に根拠ができて、眼を作る場所もありました。
       *[other] { $mover }は{ $key }で、{ $stones }を補強するべきでした。
    }
go-adds-to-dead-stones = { $played }は{ $stones }を助けようとした手ですが、{ $mover }はもうこの石を助けられません。
go-attacks-dead-stones = { $mover }は{ $stones }に一手かけましたが、{ $other }はもともとこの石を助けられませんでした。

go-ignores-threat = { $other }の{ $point }は先手で、受けが必要でしたが、{ $mover }は手抜きをしました。
go-needless-answer =
    { $form ->
        [same] { $other }の{ $point }には受けなくてもよかったので、{ $played }は先手を手放す手です。
        [threat] { $other }の{ $point }は小さいコウダテで、受ける必要はありませんでした。
       *[other] { $other }の{ $point }には受けなくてもよいところでした。{ $played }で先手を手放し、{ $other }に{ $place }の{ $move }へ回られます。
    }
go-too-small =
    { $form ->
        [pass] パスはまだ早すぎます。{ $other }には{ $key }で得をする手が残っています。
        [same] { $played }は小さすぎて、先手を手放してしまいます。{ $other }は手抜きができます。
        [size] { $played }は小さい手で、先手も手放してしまいます。まだ{ $rival }目ほどの手が残っています。
       *[other] { $played }は後手です。{ $other }は手抜きをして先手を取り、{ $place }の{ $move }へ回ります。
    }
go-saves-too-little = { $played }で{ $stones }は助かりますが、いま一手かけるには小さすぎます。
go-takes-too-little = { $played }で{ $stones }を取れますが、いま一手かけるには小さすぎます。
go-wrong-order = { $played }の考え方はよいのですが、先に{ $point }を打つのが正しい手順です。
go-too-low =
    { $form ->
        [first_line] { $played }は一線の手です。こういう小さい手は、ヨセになってからで間に合います。
       *[other] { $played }は二線の手で、こんなに早い時期には低すぎます。
    }
go-empty-triangle = { $played }はアキ三角で、働きの悪い形です。
go-bad-exchange =
    { $form ->
        [atari] { $played }のアタリは{ $other }のお手伝いです。相手は喜んで{ $move }と受けます。
       *[other] { $played }は、{ $other }が打ちたい{ $move }を打たせるだけです。
    }
go-rash-invasion =
    { $form ->
        [dies] { $mover }は{ $played }と打ちこみましたが、この石は生きられそうにありません。
       *[other] { $mover }は{ $played }と打ちこみましたが、いまはその時期ではありません。
    }
go-allows-invasion = これで{ $other }には、{ $place }の{ $move }に打ちこむ手ができます。
go-misses-invasion = { $mover }は{ $place }の{ $move }に打ちこむべきでした。
go-misses-sente = { $key }が先手で打てるところでした。{ $other }は{ $answer }と受けるしかありません。
go-misses-big-point =
    { $form ->
        [corner] アキ隅に先に打つ{ $move }のほうが、大きい手でした。
        [approach] { $other }の隅に{ $move }とカカるほうが、大きい手でした。
        [enclosure] { $move }のシマリのほうが、大きい手でした。
        [extension] 辺に{ $move }とヒラくほうが、大きい手でした。
       *[other] { $place }に打つ{ $key }のほうが、大きい手でした。
    }
go-misses-shape = ここは{ $key }のほうがよい打ち方でした。
go-allows-key-point = { $move }はおたがいの急所ですが、{ $other }に先に打たれてしまいます。
go-loses-ground =
    { $form ->
        [reduces] { $other }の{ $key }で、{ $place }の{ $mover }地を減らされます。
        [fight] { $other }に{ $key }で応じられ、この戦いは{ $other }が有利になります。
        [later] { $other }に{ $place }で{ $key }を打たれてしまいます。
       *[other] { $other }は{ $key }で、{ $place }の地を増やします。
    }
go-misses-ground =
    { $form ->
        [reduces] { $key }なら、{ $place }の{ $other }地を減らせました。
       *[other] { $key }なら、{ $place }の{ $mover }地をもっと増やせました。
    }

go-good-move =
    { $form ->
        [capture] { $played }で、{ $stones }を取れます。
        [dies] { $played }で、{ $stones }は死にます。
        [attack] { $played }は、{ $stones }を攻める手です。
        [cut] { $played }は、{ $stones }を切りはなす手です。
        [connection] { $played }で、{ $stones }がつながります。
        [life] { $played }で、{ $stones }が助かります。
       *[other] { $played }で、{ $stones }が強くなります。
    }
go-rare-find = このくらいの棋力では{ $point }と打つ人が多いのですが、それだと{ $count }目ほど損です。
