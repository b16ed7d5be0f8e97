### What a Go review says. $stones is such as "the two black stones around C3" or "the black group in the lower left".
### $move starts the line in question, and $key is the same move with its name, such as "the hane at D4".
### $place is such as "in the lower left". $colour is the key "black" or "white".

go-move = { $move } at move { $number }
go-pass = passing at move { $number }
go-cost = { $points } points
go-verdict = { $judgement }: { $played } loses { $cost }.
go-score = The score is now { $score }.
go-best-line = This is better than { $played }, and the score is { $score }.
go-equal-line = This is as good as the best move, and the score is { $score }.
go-refutation = This punishes { $played }, and the score is { $score }.

go-stones =
    the { $count ->
        [1] { $colour } stone at
        [2] two { $colour } stones around
        [3] three { $colour } stones around
        [4] four { $colour } stones around
        [5] five { $colour } stones around
        [6] six { $colour } stones around
        [7] seven { $colour } stones around
        [8] eight { $colour } stones around
        [9] nine { $colour } stones around
       *[other] { $count } { $colour } stones around
    } { $point }
go-group = the { $colour } group { $place }
go-place =
    { $region ->
        [upper_left] in the upper left
        [upper] on the upper side
        [upper_right] in the upper right
        [left] on the left side
        [right] on the right side
        [lower_left] in the lower left
        [lower] on the lower side
        [lower_right] in the lower right
       *[centre] in the centre
    }
go-shape =
    { $shape ->
        [capture] the capture at { $move }
        [atari] the atari at { $move }
        [cut] the cut at { $move }
        [connection] the connection at { $move }
        [hane] the hane at { $move }
        [block] the block at { $move }
        [extension] the extension to { $move }
        [attachment] the attachment at { $move }
        [peep] the peep at { $move }
        [diagonal] the diagonal move at { $move }
        [jump] the jump to { $move }
        [knights_move] the knight's move at { $move }
       *[other] { $move }
    }

## Captures

go-self-atari = { $played } is a self-atari.
go-runs-from-working-ladder = { $mover } runs with { $stones }, but the ladder works for { $other }.
go-starts-failing-ladder = { $mover } chases { $stones } in a ladder that does not work.
go-atari-while-in-atari = { $played } gives atari, but { $other } can answer by capturing { $stones } first, with { $point }.
go-leaves-stones-in-atari = { $mover } leaves { $stones } in atari, and { $other } captures at { $move }.
go-allows-capture =
    { $form ->
        [atari] { $other } plays atari at { $move }, and { $stones } cannot escape capture.
        [double_atari] { $other } plays a double atari at { $move }.
        [ladder] { $other } captures { $stones } in a ladder, starting at { $move }.
        [net] { $other } captures { $stones } in a net at { $move }.
        [snapback] { $other } captures { $stones } in a snapback at { $move }.
       *[other] { $other } plays { $move } and captures { $stones }.
    }
go-misses-capture =
    { $form ->
        [atari] { $mover } could have captured { $stones }, starting with the atari at { $move }.
        [double_atari] { $mover } had a double atari at { $move }.
        [net] { $mover } could have captured { $stones } in a net at { $move }.
        [snapback] { $mover } could have captured { $stones } in a snapback at { $move }.
       *[other] With { $stones } in atari, { $mover } should have captured at { $move }.
    }
go-allows-atari =
    { $form ->
        [dies] { $other } plays { $move }, an atari that wins { $stones }.
       *[other] { $other } plays { $move }, which puts { $stones } in atari.
    }
go-misses-atari =
    { $form ->
        [dies] { $mover } should have played { $move }, an atari that wins { $stones }.
       *[other] { $mover } should have played { $move }, which puts { $stones } in atari.
    }
go-misses-ladder-capture = { $mover } could have captured { $stones } in a ladder, starting at { $move }.

## Ko

go-small-ko-threat =
    { $form ->
        [end] { $played } is too small as a ko threat, so { $other } ignores it and wins the ko at { $move }.
       *[other] { $played } is too small as a ko threat, so { $other } can ignore it.
    }
go-allows-ko =
    { $form ->
        [take] { $other } gets to take the ko at { $move }.
        [start] { $other } can start a ko at { $move }.
       *[other] { $other } wins the ko by playing { $move }.
    }
go-misses-ko =
    { $form ->
        [take] { $mover } should have taken the ko at { $move }.
        [start] { $mover } could have started a ko at { $move }.
        [threat] { $move } was a ko threat that { $other } has to answer.
       *[other] { $mover } should have ended the ko with { $key }.
    }

## Cutting and connecting

go-allows-cut =
    { $form ->
        [dies] { $other } cuts at { $move }, and { $mover } loses { $stones }.
        [later] After { $move } and { $answer }, { $other } plays { $third } and cuts { $stones } off from { $point }.
       *[other] { $other } plays { $move }, which cuts { $stones } off from { $point }.
    }
go-misses-cut =
    { $form ->
        [dies] { $mover } could have cut at { $move } and captured { $stones }.
        [later] After { $move } and { $answer }, { $mover } could have played { $third } to cut { $stones } off from { $point }.
       *[other] { $mover } should have played { $move }, which cuts { $stones } off from { $point }.
    }
go-misses-connection =
    { $form ->
        [guards] { $move } would have kept { $mover }'s stones connected, by guarding the cut at { $point }.
        [solid] { $move } was the better way to connect { $stones } to { $point }.
       *[other] { $mover } should have played { $move }, which connects { $stones } to { $point }.
    }

## Life and death

go-loses-race = { $mover } loses a capturing race, in which { $stones } had { $count } liberties against { $rival } for the stones at { $point }.
go-loses-group =
    { $form ->
        [no_eyes] { $played } does not make two eyes, so { $stones } cannot live.
        [vital_point] { $other } takes the vital point at { $move }, and { $stones } cannot make two eyes.
        [eyes] { $other } kills { $stones } with { $key }, which leaves no room for two eyes.
        [later] { $mover } is now likely to lose { $stones }.
       *[other] { $other } plays { $key }, and is likely to capture { $stones }.
    }
go-misses-kill =
    { $form ->
        [vital_point] { $move } was the vital point, which leaves { $stones } without two eyes.
        [eyes] { $key } would have killed { $stones }, by leaving no room for two eyes.
        [race] { $key } would have won the race and captured { $stones }.
       *[other] { $key } would have led to the capture of { $stones }.
    }
go-weakens-group =
    { $form ->
        [base] { $other } plays { $key }, which takes the base and the eye space away from { $stones }.
        [later] { $mover } leaves { $stones } weak, and { $other } can attack later.
        [pressure] { $other } puts pressure on { $stones } with { $key }.
       *[other] { $other } attacks { $stones } with { $key }.
    }
go-misses-attack =
    { $form ->
        [base] { $key } would have taken the base and the eye space away from { $stones }.
        [pressure] { $mover } should have put pressure on { $stones } with { $key }.
       *[other] { $mover } should have attacked { $stones } with { $key }.
    }
go-allows-defence =
    { $form ->
        [same] Now { $other } gets to { $move } first.
        [life] Now { $other } saves { $stones } with { $key }.
       *[other] Now { $other } gets to strengthen { $stones } with { $key }.
    }
go-misses-defence =
    { $form ->
        [vital_point] { $move } was the vital point, which gives { $stones } two eyes.
        [eyes] { $key } would have let { $stones } live with two eyes.
        [atari] { $mover } should have taken { $stones } out of atari, with { $move }.
        [life] { $key } would have saved { $stones }.
        [chance] { $key } would have given { $stones } a chance to live.
        [base] { $key } would have given { $stones } a base, with room for eyes.
       *[other] { $mover } should have strengthened { $stones } with { $key }.
    }
go-adds-to-dead-stones = { $played } tries to help { $stones }, which { $mover } cannot save.
go-attacks-dead-stones = { $mover } spends a move on { $stones }, which { $other } could not have saved anyway.

## Sente, size and shape

go-ignores-threat = { $other }'s { $point } was sente and needed an answer, but { $mover } plays elsewhere (tenuki).
go-needless-answer =
    { $form ->
        [same] { $other }'s { $point } needed no answer, so { $played } gives up sente.
        [threat] { $other }'s ko threat at { $point } was too small to need an answer.
       *[other] { $other }'s { $point } needed no answer, so { $played } gives up sente and lets { $other } play { $move } { $place }.
    }
go-too-small =
    { $form ->
        [pass] It is too early to pass, because { $other } still gains with { $key }.
        [same] { $played } is too small, and gives up sente: { $other } can ignore it.
        [size] { $played } is a small move that gives up sente, while a move worth about { $rival } points is left.
       *[other] { $played } is gote: { $other } can ignore it, and takes sente with { $move } { $place }.
    }
go-saves-too-little = { $played } saves { $stones }, but that is too small to spend a move on now.
go-takes-too-little = { $played } captures { $stones }, but that is too small to spend a move on now.
go-wrong-order = { $played } is the right idea, but { $point } has to come first.
go-too-low =
    { $form ->
        [first_line] { $played } is on the first line, and such small moves can wait until the endgame.
       *[other] { $played } is on the second line, which is too low this early in the game.
    }
go-empty-triangle = { $played } makes an empty triangle, which is a slow shape.
go-bad-exchange =
    { $form ->
        [atari] The atari at { $played } only helps { $other }, who is glad to answer at { $move }.
       *[other] { $played } only makes { $other } play { $move }, which { $other } is glad to do.
    }
go-rash-invasion =
    { $form ->
        [dies] { $mover } invades at { $played }, where the stone is unlikely to live.
       *[other] { $mover } invades at { $played }, but this is not the time for it.
    }
go-allows-invasion = { $other } can now invade at { $move }, { $place }.
go-misses-invasion = { $mover } should have invaded at { $move }, { $place }.
go-misses-sente = { $key } was sente, since { $other } has to answer at { $answer }.
go-misses-big-point =
    { $form ->
        [corner] { $move } was bigger, because it takes an empty corner.
        [approach] The approach to { $other }'s corner at { $move } was bigger.
        [enclosure] The corner enclosure at { $move } was bigger.
        [extension] The extension along the side to { $move } was bigger.
       *[other] { $key }, { $place }, was bigger.
    }
go-misses-shape = { $key } was the better way to play here.
go-allows-key-point = { $move } is the key point for both sides, and now { $other } gets there first.
go-loses-ground =
    { $form ->
        [reduces] { $other } reduces { $mover }'s territory { $place } with { $key }.
        [fight] { $other } answers with { $key }, and comes out of this fight better.
        [later] { $other } gets to play { $key } { $place }.
       *[other] { $other } gains territory { $place } with { $key }.
    }
go-misses-ground =
    { $form ->
        [reduces] { $key } would have reduced { $other }'s territory { $place }.
       *[other] { $key } would have given { $mover } more territory { $place }.
    }

## Praise

go-good-move =
    { $form ->
        [capture] { $played } captures { $stones }.
        [dies] { $played } kills { $stones }.
        [attack] { $played } attacks { $stones }.
        [cut] { $played } cuts off { $stones }.
        [connection] { $played } keeps { $stones } connected.
        [life] { $played } saves { $stones }.
       *[other] { $played } strengthens { $stones }.
    }
go-rare-find = The usual move at this level is { $point }, which is about { $count } points worse.
