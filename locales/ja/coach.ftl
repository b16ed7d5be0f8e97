### Japanese: what a coach says. A habit's deed is a verb in the plain form, which こと or とき follows.

habit-threats = 相手のねらいを確かめよう
habit-threats-deed = 相手のねらいを見落とす
habit-threats-drill = 相手が指すたびに、「もう一度相手の番なら、何を指してくるだろう」と考えましょう。自分の作戦は、それに備えてからです。
habit-piece-safety = 指す前に安全を確かめよう
habit-piece-safety-deed = うっかり駒を取られる
habit-piece-safety-drill = 駒にさわる前に、動かしたあとの形を思いうかべましょう。そのマスで取られませんか？守りがはずれる駒はありませんか？
habit-free-pieces = 取れる駒を取ろう
habit-free-pieces-deed = 取れる駒を見のがす
habit-free-pieces-drill = 自分の番になったら、まず駒を取る手を全部さがしましょう。それぞれについて、攻めている駒と守っている駒を数えます。
habit-their-tactics = フォークやピンなどに気をつけよう
habit-their-tactics-deed = フォークやピンなどの攻めにかかる
habit-their-tactics-drill = 自分の駒のうち、守りのない駒と、同じラインに並んだ2つの駒をさがしましょう。次に、指したあとで相手にできるチェックや攻撃を1つずつ調べます。
habit-own-tactics = フォークやピンなどをさがそう
habit-own-tactics-deed = フォークやピンなどのチャンスを見のがす
habit-own-tactics-drill = 相手のキングと守りのない駒を見つけて、そのうち2つを同時に攻撃できる手をさがしましょう。こういう問題を毎日10問解きましょう。
habit-mating = チェックとメイトをさがそう
habit-mating-deed = メイトやキングへの攻めを見のがす
habit-mating-drill = 相手のキングの逃げ場が少ないときは、ほかの手より先に、チェックを1つずつ読みましょう。1手メイトや2手メイトの問題を毎日10問解きましょう。
habit-king-safety = キングを安全にしよう
habit-king-safety-deed = 自分のキングへの攻めを許す
habit-king-safety-drill = 早めにキャスリングをして、キングの前のポーンは動かさないようにしましょう。指す前には毎回、相手からのチェックを全部さがします。
habit-activity = 駒を働かせよう
habit-activity-deed = よいマスをゆずったり、駒を遊ばせたりする
habit-activity-drill = どの駒も攻撃されていないときは、いちばん働いていない駒を、もっとよいマスへ動かしましょう。ポーンを進める前には、どのマスを守れなくなるか考えます。
habit-trades = 交換の前に数えよう
habit-trades-deed = 駒の交換をまちがえる
habit-trades-drill = 駒の取り合いを頭の中で最後まで進めて、おたがいが失う駒を数えましょう。駒得のときは交換し、駒損のときは交換をさけます。
habit-endings = 終盤をていねいに指そう
habit-endings-deed = キングやパスポーンの使い方をまちがえる
habit-endings-drill = キングを中央に出し、パスポーンがそれぞれあと何手で昇格するか数えましょう。キングとポーン対キングの形を練習し、ステイルメイトにも気をつけましょう。

habit-liberties = ダメを数えよう
habit-liberties-deed = 石を取られる
habit-liberties-drill = 戦いでは、打つ前に、その手に接する石のダメを全部数えましょう。自分の石が先です。シチョウは、最後まで読んでから打ちましょう。
habit-capturing = 取れる石を取ろう
habit-capturing-deed = 取れる石や殺せる石を見のがす
habit-capturing-drill = 自分の番になったら、ダメが2つ以下の相手の石や、二眼のない石をさがしましょう。石を取る問題を毎日10問解きましょう。
habit-connection = 石をつなげておこう
habit-connection-deed = 石を切りはなされる
habit-connection-drill = 手抜きをする前に、自分の断点をさがしましょう。そこを切られたら、切ってきた石を取れるかどうか、1つずつ読みます。
habit-life = 二眼を作って生きよう
habit-life-deed = 石を死なせる
habit-life-drill = 石が囲まれそうになったら、2つの眼を指さしてみましょう。できなければ、すぐに眼を作るか、逃げ出します。詰碁を毎日5問解きましょう。
habit-weak-groups = 弱い石を先に守ろう
habit-weak-groups-deed = 弱い石を守らずにほうっておく
habit-weak-groups-drill = 大場に打つ前に、自分のいちばん弱い石をさがしましょう。根拠も逃げ道もなければ、先にどちらかを作ります。
habit-attack = 弱い石を攻めよう
habit-attack-deed = 相手の弱い石を攻めそこなう
habit-attack-drill = 自分の番になったら、相手のいちばん弱い石をさがしましょう。切る、閉じこめる、根拠をうばうといった手の中から、自分も得をする手を見つけます。
habit-big-moves = いちばん大きい手をさがそう
habit-big-moves-deed = 大きい手が残っているのに小さい手を打つ
habit-big-moves-drill = 盤全体を見わたして、別々の場所から候補の手を3つ選びましょう。それぞれ何目くらいか考えて、いちばん大きい手を打ちます。
habit-sente = 受けが必要か考えよう
habit-sente-deed = 受けなくてよい手に受けたり、先手を手放したりする
habit-sente-drill = 相手が打つたびに、手抜きをしたらどれだけ損をするか考えましょう。損が小さければ、もっと大きいところに打ちます。
habit-small-stones = 小さい石は捨てよう
habit-small-stones-deed = 死んでいる石や小さい石に一手かける
habit-small-stones-drill = 石を助けたり取ったりする前に、その石が要石（石を切っている大事な石）かどうかを考え、1子を2目として数えましょう。死んでいる石や数の少ない石は、ほうっておきます。
habit-shape = よい形を作ろう
habit-shape-deed = 形の悪い手や低い手を打つ
habit-shape-drill = 打とうとする手を、そのとなりの点とくらべてみましょう。アキ三角はさけ、地の境目が決まるまでは、一線や二線に打たないようにします。
habit-ko = コウの前に数えよう
habit-ko-deed = コウ争いでまちがえる
habit-ko-drill = コウの大きさを計算して、おたがいのコウダテを数えましょう。コウダテには、コウと同じかそれ以上の大きさが必要です。

habit-converting = 優勢な対局を勝ちきろう
habit-converting-deed = 勝てるはずの対局を勝ちきれない
habit-converting-drill = 大きくリードしたら、「負けるとしたらどんなときか」を考えて、先にそれを防ぎましょう。こうした局面からコンピューターと対局して、勝てるまで練習しましょう。
habit-rushing = ゆっくり考えよう
habit-rushing-deed = 時間があるのに急いでまちがえる
habit-rushing-drill = 相手のいちばんよい応手が見つかるまで、盤に手をのばさないようにしましょう。次の5局では、どの手にも5秒かけてみましょう。
habit-losing-on-time = 残り時間に気をつけよう
habit-losing-on-time-deed = 時間切れで負ける
habit-losing-on-time-drill = 5手ごとに時計を見て、持ち時間の半分は後半に残しておきましょう。よい手が2つあるときは、迷わずどちらかに決めます。
habit-other = もっとよい手を見つけよう

coach-times = { $count }回
coach-others =
    { $scale ->
        [rank] 同じ棋力（{ $level }）の人たち
        [rating] 同じレーティング（{ $level }）の人たち
       *[other] 中くらいの強さの人たち
    }
coach-peers =
    { $game ->
        [go] くらべた相手は、同じ大きさの盤で打っている、KGS基準でおよそ{ $level }の人たちです。その人たちのミスの割合は、あらゆる段級位の{ $games }局から計算しました。
       *[chess] くらべた相手は、同じ種類の持ち時間で指している、Lichessのレーティングがおよそ{ $level }の人たちです。その人たちのミスの割合は、あらゆるレーティングの{ $games }局から計算しました。
    }
coach-peers-stated = この棋力は、あなたの棋譜に書かれているものです。
coach-peers-estimated = 棋譜に棋力が書かれていないので、推定棋力を使いました。
coach-peers-converted = あなたの{ $own }は、この基準ではおよそ{ $level }にあたります。
coach-peers-lowest = 集計した中では、いちばん棋力の低い人たちです。
coach-peers-highest = 集計した中では、いちばん棋力の高い人たちです。
coach-priority-habit = { $others }とくらべて、あなたは{ $deed }ことが多めです。{ $games }で{ $times }ありました（その人たちなら{ $usual }）。
coach-priority-rare = { $others }とくらべて、あなたは{ $deed }ことが多めです。その人たちにはめったにないことですが、{ $games }で{ $times }ありました。
coach-mates-in-one = 1手メイトを{ $times }見のがしました。
coach-cost = このために、100局につき約{ $count }局を落としている計算です。
coach-better = だんだんよくなっています。
coach-worse = だんだん悪くなっています。
coach-doubt =
    { $count ->
        [1] 課題{ $numbers }は、たまたまかもしれません。対局が増えると変わることがあります。
       *[other] 課題{ $numbers }は、どれもたまたまかもしれません。対局が増えると変わることがあります。
    }
coach-no-errors = これらの対局には、悪手も大悪手もありません。
coach-too-few = 対局が少ないので、くせはまだわかりません。
coach-no-habit = { $others }とくらべて、目立つくせはありません。
coach-costliest = いちばん損をしているのは、{ $deed }ときです。これは{ $times }ありました。
coach-strength = 「{ $title }」という点は、よくできています。
coach-likely-strength = 「{ $title }」という点は、よくできているようです。
coach-strength-count = { $others }なら{ $usual }まちがえるところ、あなたは{ $games }で{ $times }でした。
coach-strength-never = { $others }なら{ $usual }まちがえるところ、あなたは{ $games }で一度もまちがえませんでした。
coach-missed-mate = { $better }でチェックメイトでした。
coach-time-taken = 残り時間は{ $left }ありましたが、考えたのは{ $taken }でした。
coach-time-left = この手のあと{ $left }残っていましたが、時間切れになりました。
coach-time-ran-out = この手のあと、時間切れになりました。
coach-rushed = 悪手と大悪手は合わせて{ $errors }回で、そのうち{ $count }回は、考えた時間が残り時間の100分の1以下でした。
coach-losses = 負けた{ $losses }局のうち、時間切れは{ $count }局です。
coach-losses-not-losing = 負けた{ $losses }局のうち、時間切れは{ $count }局です。そのうち{ $sound }局は、盤上では負けていませんでした。

book-left =
    { $who ->
        [player] あなた
        [opponent] 相手
       *[side] { $side }
    }は{ $number }手目の{ $played }で、{ $book ->
        [professionals] 定石からはずれました。プロは{ $moves }と打ちます。
       *[repertoire] レパートリーからはずれました。レパートリーの手は{ $moves }です。
    }
book-kept = レパートリーからはずれた手はありません。
book-other-side = このレパートリーは、反対の手番用です。
book-summary =
    { $book ->
        [professionals] { $games }のうち、先に定石からはずれたのは、あなたが{ $own }局、相手が{ $theirs }局でした。
       *[repertoire] { $games }のうち、先にレパートリーからはずれたのは、あなたが{ $own }局、相手が{ $theirs }局でした。
    }
tree-handicap = { $board }の{ $stones }子局

puzzle-question =
    { $side }番です。{ $goal ->
        [mate] { $count }手でメイトしましょう。
        [long_mate] メイトまで追いつめましょう。
        [win_pawn] ポーンを取って駒得しましょう。
        [win_piece] ナイトかビショップを取って駒得しましょう。
        [win_rook] ルークを取って駒得しましょう。
        [win_queen] クイーンを取りましょう。
        [win_material] 駒得する手を見つけましょう。
        [win_back] 駒損を取りもどしましょう。
        [recapture] 正しく取り返しましょう。
        [take] 正しい取り方を見つけましょう。
        [threaten] きびしいねらいのある手を見つけましょう。
        [activate] 駒をもっとよいマスへ動かしましょう。
        [promote] クイーンを作りましょう。
        [draw] 引き分けに持ちこみましょう。
        [attack_king] キングを攻めましょう。
        [stop_mate] メイトを防ぎましょう。
        [keep_material] 駒損をしない手を見つけましょう。
        [capture] 石を取りましょう。
        [kill] 相手の石を殺す手を見つけましょう。
        [cut] 相手の石を切りましょう。
        [attack] 相手の石を攻めましょう。
        [win_race] 攻め合いに勝ちましょう。
        [live] 生きる手を見つけましょう。
        [save] 石を助けましょう。
        [connect] 石をつなぎましょう。
        [defend] 守る手を見つけましょう。
        [ko] コウ争いの正しい手を見つけましょう。
        [biggest] いちばん大きい手を打ちましょう。
        [recall] レパートリーの手を思い出しましょう。
       *[other] もっとよい手を見つけましょう。
    }
puzzle-threat = あなたの手は{ $played }でした。相手にはどんな手があるでしょう？{ $question }
puzzle-defence = では、1手もどして、{ $played }よりよい手を考えます。{ $question }
puzzle-instead = { $question }実戦でのあなたの手は{ $played }でした。
puzzle-both = { $question }まず、{ $played }のどこが悪いのかを考えてください。
puzzle-played = 実戦の手は{ $played }でした。
puzzle-as-good = これも同じくらいよい手です。
puzzle-pass = パス
puzzle-repertoire-title = 序盤の手順を思い出そう
puzzle-repertoire-answer = レパートリーの手は{ $moves }です。
puzzle-provenance = あなたの対局の{ $number }手目です。
puzzle-provenance-dated = あなたの対局（{ $date }）の{ $number }手目です。
puzzle-opponent = 相手は{ $name }でした。
