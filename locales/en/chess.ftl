
### What a chess review says. $line is a few moves with their numbers, and $piece is such as "the knight on c6".

chess-verdict = { $judgement } ({ $cost }).
chess-cost = { $before } → { $after }
chess-refutation = { $other } answers { $line }.

chess-man =
    the { $role ->
        [pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
       *[queen] queen
    } on { $square }
chess-king = the king
chess-men =
    { $count ->
        [1] a
        [2] two
        [3] three
       *[other] { $count }
    } { $role ->
        [pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
       *[queen] queen
    }{ $count ->
        [1] { "" }
       *[other] s
    }
chess-queen = the queen
chess-exchange = the exchange (a rook for a minor piece)
chess-spoils-for = { $won } for { $given }
chess-spoils-back = back { $won }

## Tactics. A $deed is what the last move of the line does.

chess-allows-gain = { $other } wins { $spoils } with { $line }, which { $deed }.
chess-misses-gain = { $mover } could have won { $spoils } with { $line }, which { $deed }.
chess-allows-deed = { $other } can play { $line }, which { $deed }.
chess-misses-deed = { $mover } could have played { $line }, which { $deed }.
chess-deed-fork = forks { $pieces }
chess-deed-skewer = skewers { $piece } and { $second }
chess-deed-discovered-attack = clears the way for { $piece } to attack { $second }
chess-deed-trapped-piece = traps { $piece }
chess-deed-deflection = draws { $piece } away from the defence of { $square }
chess-deed-pin = works because { $piece } is pinned by { $second }
chess-deed-mate-threat = threatens mate
chess-deed-double-attack = leaves both { $pieces } attacked
chess-deed-line-up = attacks { $piece }, with { $second } behind it
chess-deed-promotion = makes a new queen on { $square }

chess-allows-material =
    { $form ->
        [moved] { $played } puts { $piece } where it can be taken, and { $other } wins { $spoils } with { $line }.
        [unguarded] { $played } takes a defender away from { $piece }, and { $other } wins { $spoils } with { $line }.
        [long] { $other } wins { $spoils } in the line that starts { $line }.
       *[other] { $other } wins { $spoils } with { $line }.
    }
chess-misses-material =
    { $form ->
        [recapture] { $mover } had to take back with { $line }.
        [long] { $mover } could have won { $spoils } in the line that starts { $line }.
       *[other] { $mover } could have won { $spoils } with { $line }.
    }
chess-allows-hanging-piece =
    { $form ->
        [moved] { $played } puts { $piece } where { $other } takes it for nothing, with { $line }.
        [unguarded] { $played } takes the defender away from { $piece }, and { $other } takes it with { $line }.
       *[other] { $mover } leaves { $piece } hanging, and { $other } takes it with { $line }.
    }
chess-misses-hanging-piece = { $piece } was undefended, and { $mover } could have taken it with { $line }.
chess-miscounts-exchange =
    { $form ->
        [recapture] { $mover } takes on { $square }, but it is defended, and after { $line } { $other } has won { $spoils }.
       *[other] { $mover } counts the captures on { $square } wrongly, and after { $line } { $other } has won { $spoils }.
    }

chess-allows-mate =
    { $form ->
        [long] { $other } can force mate in { $count }, starting with { $line }.
       *[other] { $other } mates in { $count } with { $line }.
    }
chess-misses-mate =
    { $form ->
        [long] { $mover } could have forced mate in { $count }, starting with { $line }.
       *[other] { $mover } could have mated in { $count } with { $line }.
    }
chess-allows-back-rank-mate = { $mover }'s king is shut in on the back rank, and { $other } mates in { $count } with { $line }.
chess-misses-back-rank-mate = { $other }'s king was shut in on the back rank, and { $mover } could have mated in { $count } with { $line }.

chess-allows-poison =
    { $form ->
        [mate] { $mover } cannot take on { $square }, because { $answer } allows mate, starting with { $blow }.
       *[other] { $mover } cannot take on { $square }, because after { $answer } comes { $blow }.
    }
chess-misses-poison =
    { $form ->
        [mate] { $other } could not take on { $square }, because { $answer } allows mate, starting with { $blow }.
       *[other] { $other } could not have taken on { $square }, because after { $answer } comes { $blow }.
    }

## Threats

chess-ignores-threat =
    { $form ->
        [unguarded] { $piece } was already attacked, and { $played } ignores the threat.
       *[other] { $other } was already threatening { $line }, and { $played } ignores the threat.
    }
chess-misses-defence =
    { $form ->
        [flee] { $better } would have moved { $piece } out of danger.
        [guard] { $better } would have defended { $piece }.
        [remove] { $better } would have taken { $piece } first.
       *[other] { $better } was the best defence against it.
    }
chess-allows-threat = { $other } replies { $line }, which threatens { $piece }.
chess-misses-threat = { $better } was stronger, because it threatens { $piece }.
chess-allows-tempo = { $other } replies { $line }, which chases { $piece } away.
chess-misses-tempo = { $better } would have chased { $piece } away.
chess-misses-prevention = { $better } would have stopped { $other } from using { $square }.
chess-loses-control =
    { $form ->
        [opens] { $played } opens the line through { $square }, and { $other } uses it with { $line }.
        [unguarded] { $played } stops guarding { $piece }, and { $other } goes after it with { $line }.
       *[other] { $played } gives up control of { $square }.
    }
chess-allows-capture =
    { $form ->
        [moved] { $played } puts { $piece } where { $other } can take it with { $line }.
        [unguarded] { $played } takes a defender away from { $piece }, and { $other } can take it with { $line }.
       *[other] { $other } can take { $piece } with { $line }.
    }
chess-misses-capture = { $mover } should have taken { $piece } with { $better }.
chess-misses-recapture = It was better to take with { $piece } ({ $better }).
chess-allows-bind = { $other } replies { $line }, which pins { $piece }.
chess-misses-bind = { $better } would have pinned { $piece }.

## Draws

chess-allows-stalemate =
    { $form ->
        [long] { $other } can force stalemate with { $line }, and the game is drawn.
       *[other] This is stalemate: { $other } is not in check and has no legal move, so the game is drawn.
    }
chess-allows-repetition = { $mover } was winning, but this allows a draw by threefold repetition.
chess-allows-fifty-moves = { $mover } was winning, but this allows a draw by the fifty-move rule.
chess-allows-perpetual-check = { $other } can force a draw by perpetual check, starting with { $line }.
chess-misses-perpetual-check = { $mover } could have saved the game by perpetual check, starting with { $line }.

## The king

chess-allows-king-attack =
    { $form ->
        [mate] { $other } starts a mating attack with { $line }.
        [driven] { $other } checks with { $line }, and { $mover }'s king has to run.
        [checks] { $other } gets back into the game with a run of checks, starting { $line }.
        [storm] { $other } attacks the king with pawns, starting { $line }.
       *[other] { $other } gets a strong attack on the king with { $line }.
    }
chess-misses-king-attack =
    { $form ->
        [mate] { $mover } could have started a mating attack with { $line }.
        [driven] { $better } would have driven { $other }'s king from its place.
        [checks] { $mover } could have stayed in the game with a run of checks, starting { $line }.
        [storm] { $mover } could have attacked the king with pawns, starting { $line }.
       *[other] { $mover } could have attacked the king with { $line }.
    }
chess-weakens-king =
    { $form ->
        [opens] The trade of pawns opens a file near { $mover }'s king.
        [diagonal] { $played } weakens the king, because it opens the diagonal that leads to it.
       *[other] { $played } weakens the pawns that shelter { $mover }'s king.
    }
chess-removes-defender = { $played } takes a defender away from { $mover }'s king.
chess-loses-castling = { $mover } gives up castling, so the king stays in the centre and shuts in a rook.
chess-misses-castling = { $mover } should have castled, to bring the king to safety and a rook into play.

## Pieces and pawns

chess-misses-development =
    { $form ->
        [opens] { $better } would have opened the way for { $piece } to develop.
       *[other] { $mover } still has pieces at home, and { $better } would have developed one.
    }
chess-early-queen = { $mover } brings the queen out too early, before the knights and bishops are developed.
chess-loses-time = { $mover } moves the same piece again while others are not yet developed.
chess-allows-centre = { $other } takes over the centre with { $line }.
chess-misses-centre = { $better } would have fought for the centre.
chess-misses-pawn-break = { $better } was the pawn break that opens lines for { $mover }'s pieces.
chess-allows-pawn-break = { $other } strikes at { $mover }'s pawns with { $line }.
chess-misses-space = { $better } would have gained space.
chess-blocks-piece =
    { $form ->
        [square] { $played } takes the best square away from { $piece }.
       *[other] { $played } blocks { $piece }.
    }
chess-misplaces-piece = { $piece } is out of play, with few squares to go to.
chess-allows-shut-in = { $other } replies { $line }, which shuts in { $piece }.
chess-allows-invasion = { $other } gets a piece to a strong square in { $mover }'s half, with { $line }.
chess-misses-active-piece =
    { $form ->
        [square] { $better } would have put { $piece } on a strong square in the centre.
       *[other] { $better } would have brought { $piece } to a more active square.
    }
chess-misses-open-file =
    { $form ->
        [doubled] { $better } would have doubled the rooks.
        [seventh] { $better } would have put the rook on the seventh rank.
       *[other] { $better } would have put the rook on an open file.
    }
chess-allows-open-file =
    { $form ->
        [doubled] { $other } doubles the rooks with { $line }.
        [seventh] { $other } gets a rook to the seventh rank with { $line }.
       *[other] { $other } takes the open file with { $line }.
    }
chess-weakens-pawns =
    { $form ->
        [shelter] { $line } breaks up the pawns in front of { $mover }'s king.
        [isolated] After { $line }, { $mover } is left with a weak, isolated pawn on { $square }.
       *[other] After { $line }, { $mover } is left with weak, doubled pawns.
    }

## Trades

chess-wrong-trade =
    { $form ->
        [attacking] { $mover } trades queens, which ends the attack on { $other }'s king.
        [pair] { $mover } trades a bishop for a knight on { $square }, and so no longer has both bishops.
        [helps] The trade on { $square } helps { $other }, because taking back brings a piece into play.
        [ending] { $mover } trades into a pawn ending that is worse than the position was.
       *[other] The trade on { $square } helps { $other }, and { $mover } should have kept { $piece }.
    }
chess-trades-when-behind = { $mover } is behind in material, so the trade on { $square } only brings { $other } closer to winning.
chess-allows-trade =
    { $form ->
        [pair] { $other } gets to trade a knight for { $piece } with { $line }, so that { $mover } no longer has both bishops.
       *[other] { $other } gets to trade queens with { $line }, which ends the attack.
    }
chess-misses-trade =
    { $form ->
        [shelter] { $line } would have broken up the pawns in front of { $other }'s king.
        [offered] { $better } would have offered a trade for { $piece }.
        [ahead] { $mover } is ahead in material, and { $better } would have traded pieces.
       *[other] { $mover } should have traded off { $piece } at once, with { $better }.
    }

## Endings

chess-allows-passed-pawn = { $other } gets a dangerous passed pawn with { $line }.
chess-misses-passed-pawn =
    { $form ->
        [made] { $mover } could have made a passed pawn with { $line }.
       *[other] { $mover } should have pushed the passed pawn with { $better }.
    }
chess-loses-opposition = { $mover } gives up the opposition, so it is { $mover }'s king that has to give way.
chess-leaves-square = { $mover }'s king is outside the square of { $piece }, and can no longer catch it.
chess-allows-active-king = { $other }'s king gets in first with { $line }.
chess-misses-active-king = In an ending the king must be active, and { $better } would have brought it closer.

## What got worse

chess-worsens-position =
    { $form ->
        [win_to_draw] This turns a win into a draw.
        [win_to_loss] This turns a win into a loss.
        [draw_to_loss] This turns a draw into a loss.
        [smaller_lead] { $mover } is still ahead, but gives away much of the advantage.
        [lead_to_level] { $mover } had the advantage, and now the game is level.
        [lead_to_worse] { $mover } had the advantage, and now { $other } has it.
        [level_to_worse] The game was level, and now { $other } has the advantage.
        [worse_still] { $mover } was already behind, and falls further behind.
       *[other] The game stays close, but { $other } gets the easier position.
    }

## Praise

chess-only-move = This was the only good move.
chess-rare-find = Few players of this level find this strong move.
chess-sacrifice =
    { $form ->
        [exchange] { $mover } offers the exchange on { $square }, and gets enough for it.
       *[other] { $mover } offers { $piece }, and gets enough for it.
    }
chess-saved-sacrifice = { $mover } offers { $piece }.
