### Japanese: what a chess review says. A deed is a verb in the plain form, or in a linking form for the case `te`.

chess-verdict = { $judgement }です（{ $cost }）。
chess-cost = { $before } → { $after }
chess-refutation = { $other }には{ $line }があります。

chess-man =
    { $square }の{ $role ->
        [pawn] ポーン
        [knight] ナイト
        [bishop] ビショップ
        [rook] ルーク
       *[queen] クイーン
    }
chess-king = キング
chess-men =
    { $role ->
        [pawn] ポーン
        [knight] ナイト
        [bishop] ビショップ
        [rook] ルーク
       *[queen] クイーン
    }{ $count ->
        [1] { "" }
       *[other] { $count }つ
    }
chess-queen = クイーン
chess-exchange = マイナーピースと引きかえにルーク
chess-spoils-for = { $given }と引きかえに{ $won }
chess-spoils-back = 取られた駒のかわりに{ $won }

chess-allows-gain = { $other }は{ $line }で{ $deed-te }、{ $spoils }を取ります。
chess-misses-gain = { $mover }は{ $line }で{ $deed-te }、{ $spoils }を取れるところでした。
chess-allows-deed = { $other }には、{ $line }で{ $deed }手があります。
chess-misses-deed = { $mover }には、{ $line }で{ $deed }手がありました。
chess-deed-fork =
    { $case ->
        [te] { $pieces }にフォークをかけて
       *[plain] { $pieces }にフォークをかける
    }
chess-deed-skewer =
    { $case ->
        [te] { $piece }と{ $second }にスキュアをかけて
       *[plain] { $piece }と{ $second }にスキュアをかける
    }
chess-deed-discovered-attack =
    { $case ->
        [te] { $piece }の利きを通して{ $second }を攻撃し
       *[plain] { $piece }の利きを通して{ $second }を攻撃する
    }
chess-deed-trapped-piece =
    { $case ->
        [te] { $piece }の逃げ場をなくして
       *[plain] { $piece }の逃げ場をなくす
    }
chess-deed-deflection =
    { $case ->
        [te] { $piece }を{ $square }の守りから引きはなして
       *[plain] { $piece }を{ $square }の守りから引きはなす
    }
chess-deed-pin =
    { $case ->
        [te] { $second }による{ $piece }へのピンを利用して
       *[plain] { $second }による{ $piece }へのピンを利用する
    }
chess-deed-mate-threat =
    { $case ->
        [te] メイトをねらって
       *[plain] メイトをねらう
    }
chess-deed-double-attack =
    { $case ->
        [te] { $pieces }を同時に攻撃して
       *[plain] { $pieces }を同時に攻撃する
    }
chess-deed-line-up =
    { $case ->
        [te] { $piece }を攻撃しながら後ろの{ $second }もねらって
       *[plain] { $piece }を攻撃しながら後ろの{ $second }もねらう
    }
chess-deed-promotion =
    { $case ->
        [te] { $square }に新しいクイーンを作って
       *[plain] { $square }に新しいクイーンを作る
    }

chess-allows-material =
    { $form ->
        [moved] { $played }で、{ $piece }が相手の利きに入ってしまいます。{ $other }は{ $line }で、{ $spoils }を取ります。
        [unguarded] { $played }で、{ $piece }の守りが1つ減ります。{ $other }は{ $line }で、{ $spoils }を取ります。
        [long] { $other }は{ $line }から始まる手順で、{ $spoils }を取ります。
       *[other] { $other }は{ $line }で、{ $spoils }を取ります。
    }
chess-misses-material =
    { $form ->
        [recapture] { $mover }は{ $line }で取り返さなければいけませんでした。
        [long] { $mover }は{ $line }から始まる手順で、{ $spoils }を取れるところでした。
       *[other] { $mover }は{ $line }で、{ $spoils }を取れるところでした。
    }
chess-allows-hanging-piece =
    { $form ->
        [moved] { $played }と指すと、{ $other }に{ $line }と応じられ、{ $piece }をタダで取られます。
        [unguarded] { $played }で{ $piece }の守りがなくなり、{ $other }に{ $line }で取られます。
       *[other] { $mover }は{ $piece }を守っていないので、{ $other }に{ $line }で取られます。
    }
chess-misses-hanging-piece = { $piece }には守りがなく、{ $mover }は{ $line }で取れるところでした。
chess-miscounts-exchange =
    { $form ->
        [recapture] { $mover }は{ $square }の駒を取りましたが、そこには守りがあります。{ $line }で、{ $other }が{ $spoils }を取る結果になります。
       *[other] { $mover }は{ $square }での取り合いを数えまちがえました。{ $line }で、{ $other }が{ $spoils }を取る結果になります。
    }

chess-allows-mate =
    { $form ->
        [long] { $other }には、{ $line }から始まる{ $count }手メイトがあります。
       *[other] { $other }には、{ $line }の{ $count }手メイトがあります。
    }
chess-misses-mate =
    { $form ->
        [long] { $mover }には、{ $line }から始まる{ $count }手メイトがありました。
       *[other] { $mover }には、{ $line }の{ $count }手メイトがありました。
    }
chess-allows-back-rank-mate = { $mover }のキングはバックランクから逃げられません。{ $other }には、{ $line }の{ $count }手メイトがあります。
chess-misses-back-rank-mate = { $other }のキングはバックランクから逃げられない形でした。{ $mover }には、{ $line }の{ $count }手メイトがありました。

chess-allows-poison =
    { $form ->
        [mate] { $mover }は{ $square }の駒を取れません。{ $answer }と取ると、{ $blow }からメイトされるからです。
       *[other] { $mover }は{ $square }の駒を取れません。{ $answer }と取ると、{ $blow }があるからです。
    }
chess-misses-poison =
    { $form ->
        [mate] その場合、{ $other }は{ $square }の駒を取れません。{ $answer }と取ると、{ $blow }からメイトされるからです。
       *[other] その場合、{ $other }は{ $square }の駒を取れません。{ $answer }と取ると、{ $blow }があるからです。
    }

chess-ignores-threat =
    { $form ->
        [unguarded] { $piece }はすでに攻撃されていたのに、{ $played }では受けになっていません。
       *[other] { $other }はすでに{ $line }をねらっていたのに、{ $played }では受けになっていません。
    }
chess-misses-defence =
    { $form ->
        [flee] { $better }なら、{ $piece }を安全な場所へ逃がせました。
        [guard] { $better }なら、{ $piece }を守れました。
        [remove] { $better }なら、{ $piece }を先に取れました。
       *[other] ここは{ $better }がいちばんよい受けでした。
    }
chess-allows-threat = { $other }は{ $line }と応じて、{ $piece }をねらってきます。
chess-misses-threat = { $piece }をねらう{ $better }のほうが、きびしい手でした。
chess-allows-tempo = { $other }は{ $line }と応じて、{ $piece }を追いはらいます。
chess-misses-tempo = { $better }なら、{ $piece }を追いはらえました。
chess-misses-prevention = { $better }なら、{ $other }に{ $square }のマスを使われずにすみました。
chess-loses-control =
    { $form ->
        [opens] { $played }で{ $square }を通るラインが開き、{ $other }に{ $line }で利用されます。
        [unguarded] { $played }で{ $piece }の守りがはずれ、{ $other }に{ $line }でねらわれます。
       *[other] { $played }で、{ $square }のマスへの利きがなくなります。
    }
chess-allows-capture =
    { $form ->
        [moved] { $played }と指すと、{ $other }は{ $line }で{ $piece }を取れます。
        [unguarded] { $played }で{ $piece }の守りが1つ減り、{ $other }は{ $line }でこれを取れます。
       *[other] { $other }は{ $line }で{ $piece }を取れます。
    }
chess-misses-capture = { $mover }は{ $better }で{ $piece }を取るべきでした。
chess-misses-recapture = { $piece }で取る{ $better }のほうがよい手でした。
chess-allows-bind = { $other }は{ $line }と応じて、{ $piece }をピンします。
chess-misses-bind = { $better }なら、{ $piece }をピンできました。

chess-allows-stalemate =
    { $form ->
        [long] { $other }は{ $line }でステイルメイトに持ちこめます。そうなると引き分けです。
       *[other] これはステイルメイトです。{ $other }はチェックされておらず、指せる手もないので、引き分けになります。
    }
chess-allows-repetition = { $mover }が勝てる形勢でしたが、この手では、同じ局面が3回現れて引き分けにされてしまいます。
chess-allows-fifty-moves = { $mover }が勝てる形勢でしたが、この手では、50手ルールで引き分けにされてしまいます。
chess-allows-perpetual-check = { $other }は{ $line }からのパーペチュアルチェックで、引き分けに持ちこめます。
chess-misses-perpetual-check = { $mover }は{ $line }からのパーペチュアルチェックで、引き分けに持ちこめるところでした。

chess-allows-king-attack =
    { $form ->
        [mate] { $other }は{ $line }から、メイトをねらって攻めてきます。
        [driven] { $other }に{ $line }でチェックされ、{ $mover }のキングは逃げなければなりません。
        [checks] { $other }は{ $line }からチェックを続けて、盛り返します。
        [storm] { $other }は{ $line }から、ポーンでキングを攻めてきます。
       *[other] { $other }は{ $line }で、キングをきびしく攻めてきます。
    }
chess-misses-king-attack =
    { $form ->
        [mate] { $mover }は{ $line }から、メイトをねらって攻めるチャンスでした。
        [driven] { $better }なら、{ $other }のキングを追い出せました。
        [checks] { $mover }は{ $line }からチェックを続ければ、まだ戦えました。
        [storm] { $mover }は{ $line }から、ポーンでキングを攻めるチャンスでした。
       *[other] { $mover }は{ $line }で、キングを攻めるチャンスでした。
    }
chess-weakens-king =
    { $form ->
        [opens] ポーンの交換で、{ $mover }のキングの近くのファイルが開いてしまいます。
        [diagonal] { $played }でキングに通じるななめのラインが開き、守りが弱くなります。
       *[other] { $played }で、{ $mover }のキングを守るポーンの形が弱くなります。
    }
chess-removes-defender = { $played }で、{ $mover }のキングを守る駒が1つはなれてしまいます。
chess-loses-castling = { $mover }はキャスリングができなくなります。キングが中央に残り、ルークも出られません。
chess-misses-castling = { $mover }はキャスリングをするべきでした。キングが安全になり、ルークも働きます。

chess-misses-development =
    { $form ->
        [opens] { $better }なら、{ $piece }を展開する道ができました。
       *[other] { $mover }にはまだ展開していない駒があります。{ $better }なら、その1つを展開できました。
    }
chess-early-queen = { $mover }はクイーンを出すのが早すぎます。ナイトやビショップの展開がまだです。
chess-loses-time = { $mover }はほかの駒の展開がまだなのに、同じ駒をまた動かしています。
chess-allows-centre = { $other }は{ $line }で中央を支配します。
chess-misses-centre = { $better }で中央を争いたいところでした。
chess-misses-pawn-break = { $better }とポーンをぶつければ、{ $mover }の駒が働くラインを開くことができました。
chess-allows-pawn-break = { $other }は{ $line }で、{ $mover }のポーンをくずしにきます。
chess-misses-space = { $better }なら、スペースを広げられました。
chess-blocks-piece =
    { $form ->
        [square] { $played }は、{ $piece }がいちばん行きたいマスをふさいでしまいます。
       *[other] { $played }は、{ $piece }の道をふさいでしまいます。
    }
chess-misplaces-piece = { $piece }は行けるマスが少なく、働いていません。
chess-allows-shut-in = { $other }は{ $line }と応じて、{ $piece }を閉じこめます。
chess-allows-invasion = { $other }は{ $line }で、{ $mover }の陣地のよいマスに駒を入れてきます。
chess-misses-active-piece =
    { $form ->
        [square] { $better }なら、{ $piece }を中央のよいマスに置けました。
       *[other] { $better }なら、{ $piece }をもっと働くマスに動かせました。
    }
chess-misses-open-file =
    { $form ->
        [doubled] { $better }なら、ルークを重ねられました。
        [seventh] { $better }なら、ルークを7段目に入れられました。
       *[other] { $better }なら、ルークをオープンファイルに置けました。
    }
chess-allows-open-file =
    { $form ->
        [doubled] { $other }は{ $line }でルークを重ねます。
        [seventh] { $other }は{ $line }でルークを7段目に入れてきます。
       *[other] { $other }は{ $line }でオープンファイルをおさえます。
    }
chess-weakens-pawns =
    { $form ->
        [shelter] { $line }で、{ $mover }のキングの前のポーンがくずれます。
        [isolated] { $line }のあと、{ $mover }には{ $square }に弱い孤立ポーンが残ります。
       *[other] { $line }のあと、{ $mover }には弱いダブルポーンが残ります。
    }

chess-wrong-trade =
    { $form ->
        [attacking] { $mover }がクイーンを交換すると、{ $other }のキングへの攻めが終わってしまいます。
        [pair] { $mover }は{ $square }でビショップをナイトと交換するので、ビショップペアを失います。
        [helps] { $square }での交換は{ $other }の得です。取り返した駒が働き出すからです。
        [ending] { $mover }は駒を交換してポーンエンディングに入りますが、形勢は前より悪くなります。
       *[other] { $square }での交換は{ $other }の得です。{ $mover }は{ $piece }を残しておくべきでした。
    }
chess-trades-when-behind = { $mover }は駒損をしているので、{ $square }で交換すると{ $other }が勝ちに近づくだけです。
chess-allows-trade =
    { $form ->
        [pair] { $other }は{ $line }で、ナイトを{ $piece }と交換できます。{ $mover }はビショップペアを失います。
       *[other] { $other }に{ $line }でクイーンを交換され、攻めが終わってしまいます。
    }
chess-misses-trade =
    { $form ->
        [shelter] { $line }なら、{ $other }のキングの前のポーンをくずせました。
        [offered] { $better }なら、{ $piece }との交換をせまることができました。
        [ahead] { $mover }は駒得をしているので、{ $better }で駒を交換したいところでした。
       *[other] { $mover }はすぐに{ $better }で、{ $piece }を交換しておくべきでした。
    }

chess-allows-passed-pawn = { $other }は{ $line }で、強力なパスポーンを手に入れます。
chess-misses-passed-pawn =
    { $form ->
        [made] { $mover }は{ $line }で、パスポーンを作れるところでした。
       *[other] { $mover }は{ $better }でパスポーンを進めるべきでした。
    }
chess-loses-opposition = { $mover }はオポジションを手放したので、キングが道をゆずらなければなりません。
chess-leaves-square = { $mover }のキングは{ $piece }の「正方形」の外にいるので、もう追いつけません。
chess-allows-active-king = { $line }で、{ $other }のキングが先に入ってきます。
chess-misses-active-king = 終盤ではキングを働かせることが大切です。{ $better }なら、キングを近づけられました。

chess-worsens-position =
    { $form ->
        [win_to_draw] この手で、勝ちの局面が引き分けになってしまいます。
        [win_to_loss] この手で、勝ちの局面が負けになってしまいます。
        [draw_to_loss] この手で、引き分けの局面が負けになってしまいます。
        [smaller_lead] まだ{ $mover }が優勢ですが、差は大きくちぢまりました。
        [lead_to_level] { $mover }が優勢でしたが、互角になりました。
        [lead_to_worse] { $mover }が優勢でしたが、逆に{ $other }が優勢になりました。
        [level_to_worse] 互角でしたが、{ $other }が優勢になりました。
        [worse_still] { $mover }はもともと不利でしたが、さらに差が開きました。
       *[other] まだ接戦ですが、{ $other }のほうが指しやすくなりました。
    }

chess-only-move = よい手はこれしかありませんでした。
chess-rare-find = このレベルでは、見つけられる人の少ない好手です。
chess-sacrifice =
    { $form ->
        [exchange] { $mover }は{ $square }でルークをマイナーピースと引きかえに差し出しますが、十分な見返りがあります。
       *[other] { $mover }は{ $piece }をサクリファイスしますが、十分な見返りがあります。
    }
chess-saved-sacrifice = { $mover }は{ $piece }をサクリファイスします。
