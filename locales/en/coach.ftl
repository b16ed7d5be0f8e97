### What a coach says: habits, openings and homework.
###
### A habit has a title, which is the advice; a deed, which follows "You"; and a drill.

## The habits of chess

habit-threats = Check what your opponent threatens
habit-threats-deed = overlook a threat
habit-threats-drill = After each of your opponent's moves, ask what they would play if you could not move. Deal with that before your own plan.
habit-piece-safety = Check that your move is safe
habit-piece-safety-deed = leave something where it can be taken
habit-piece-safety-drill = Before you touch a piece, picture it on its new square. Can it be taken there, and what did it stop guarding?
habit-free-pieces = Take what is offered
habit-free-pieces-deed = miss something that you could win
habit-free-pieces-drill = On every turn, find all your captures first. For each one, count the attackers and the defenders.
habit-their-tactics = Watch for forks, pins and other attacks
habit-their-tactics-deed = walk into a fork, a pin or another attack
habit-their-tactics-drill = Find your unguarded pieces, and any two on one line. Then look at each check and attack that your move would allow.
habit-own-tactics = Look for forks, pins and other attacks
habit-own-tactics-deed = miss a fork, a pin or another attack
habit-own-tactics-drill = Find your opponent's king and unguarded pieces, and look for one move that attacks two of them. Solve ten such puzzles a day.
habit-mating = Look for checks and mates
habit-mating-deed = miss a mate or an attack on the king
habit-mating-drill = When their king has few squares, try each of your checks before any other move. Solve ten mates in one or two every day.
habit-king-safety = Keep your king safe
habit-king-safety-deed = let your king be attacked
habit-king-safety-drill = Castle early, and leave the pawns in front of your king at home. Before each move, find every check that your opponent would have.
habit-activity = Keep your pieces active
habit-activity-deed = give up ground or leave a piece idle
habit-activity-drill = When nothing is attacked, find your worst piece and give it a better square. Before a pawn move, ask which squares it gives up.
habit-trades = Count before you trade
habit-trades-deed = get a trade wrong
habit-trades-drill = Play all the captures through in your head, and count what each side loses. Trade pieces when you are ahead, and keep them when you are behind.
habit-endings = Take care in endings
habit-endings-deed = go wrong with a king or a passed pawn
habit-endings-drill = Bring your king to the centre, and count the moves that each passed pawn needs. Practise king and pawn against king, and watch for stalemate.

## The habits of Go

habit-liberties = Count your liberties
habit-liberties-deed = get stones caught
habit-liberties-drill = Before each move in a fight, count the liberties of every chain that it touches, yours first. Read each ladder to its end before you play it.
habit-capturing = Take what is offered
habit-capturing-deed = miss a capture or a kill
habit-capturing-drill = On every turn, look for enemy stones with two liberties or fewer, and for groups without two eyes. Solve ten capturing problems a day.
habit-connection = Keep your groups connected
habit-connection-deed = let your stones be cut apart
habit-connection-drill = Before you play elsewhere, find your cutting points. For each one, read whether you could capture a stone that cuts there.
habit-life = Make sure that your groups live
habit-life-deed = lose a group
habit-life-drill = When a group is being surrounded, point to its two eyes. If you cannot, make them now or run. Solve five life and death problems a day.
habit-weak-groups = Help your weak groups first
habit-weak-groups-deed = leave a weak group open to attack
habit-weak-groups-drill = Before a big move, find your weakest group. If it has no base and no way out, give it one first.
habit-attack = Attack weak groups
habit-attack-deed = let a weak group off
habit-attack-drill = On every turn, find your opponent's weakest group. Look for a move that cuts it, shuts it in or takes its base, and gains something for you too.
habit-big-moves = Look for the biggest move
habit-big-moves-deed = play a small move while a big one waits
habit-big-moves-drill = Look over the whole board, and pick three moves in different areas. Guess what each is worth, and play the biggest.
habit-sente = Ask whether you have to answer
habit-sente-deed = answer a move that needs no answer, or let sente go
habit-sente-drill = After each of your opponent's moves, ask what you would lose by playing elsewhere. If it is little, take a bigger point.
habit-small-stones = Let small stones go
habit-small-stones-deed = spend a move on stones that are dead or small
habit-small-stones-drill = Before you save or take stones, ask whether they cut anything, and count two points for each. If they are dead or few, leave them.
habit-shape = Make good shape
habit-shape-deed = play a clumsy or a low move
habit-shape-drill = Compare your move with the points beside it. Avoid empty triangles, and keep off the first two lines until the borders are closed.
habit-ko = Count before a ko
habit-ko-deed = go wrong in a ko
habit-ko-drill = Work out what the ko is worth, and count both sides' threats. A threat must be worth at least as much as the ko.

## The habits of both games

habit-converting = Finish off won games
habit-converting-deed = fail to win a won game
habit-converting-drill = When you are far ahead, ask how you could still lose, and stop that first. Play these positions out against the computer until you win them.
habit-rushing = Slow down
habit-rushing-deed = go wrong on a quick move with time to spare
habit-rushing-drill = Keep your hands off the board until you have found your opponent's best answer. In your next five games, take five seconds for every move.
habit-losing-on-time = Watch your clock
habit-losing-on-time-deed = lose on time
habit-losing-on-time-drill = Look at the clock every five moves, and keep half of your time for the second half of the game. Between two good moves, just pick one.
# The title of a puzzle whose error has no simple reason.
habit-other = Find a better move

## Priorities

coach-times =
    { $count ->
        [0] never
        [1] once
        [2] twice
       *[other] { $count } times
    }
coach-others =
    { $scale ->
        [rank] other { $level } players
        [rating] other { $level }s
       *[other] middling players
    }
coach-peers =
    { $game ->
        [go] You are compared with players of about { $level } on the KGS scale, on the same sizes of board. Their rates are worked out from { $games } games of all ranks.
       *[chess] You are compared with Lichess players rated about { $level }, at the same speeds. Their rates are worked out from { $games } games of all ratings.
    }
coach-peers-stated = The level is the one that your games state.
coach-peers-estimated = The level is the estimate, since your games state none.
coach-peers-converted = Your { $own } is about { $level } on that scale.
coach-peers-lowest = Those players are the weakest whose games were counted.
coach-peers-highest = Those players are the strongest whose games were counted.
coach-priority-habit = You { $deed } more often than { $others }: { $times } in { $games }, where they would do it { $usual }.
coach-priority-rare = You { $deed } more often than { $others }: { $times } in { $games }, which they would hardly ever do.
coach-mates-in-one = You missed a mate in one { $times }.
coach-cost =
    { $count ->
        [one] It costs you about one game in 100.
       *[other] It costs you about { $count } games in 100.
    }
coach-better = It is getting better.
coach-worse = It is getting worse.
coach-doubt =
    { $count ->
        [one] Chance could explain priority { $numbers }, so more games may change it.
       *[other] Chance could explain priorities { $numbers }, so more games may change them.
    }
coach-no-errors = These games have no mistake or blunder.
coach-too-few = These games are too few to show a habit.
coach-no-habit = No habit stands out against { $others }.
coach-costliest = You lose most when you { $deed }, which happened { $times }.
coach-strength = You are good at this: { $title }.
coach-likely-strength = You seem to be good at this: { $title }.
coach-strength-count = It went wrong { $times } in { $games }, where { $others } would go wrong { $usual }.
coach-strength-never = It never went wrong in { $games }, where { $others } would go wrong { $usual }.
coach-missed-mate = { $better } was checkmate.
coach-time-taken = It took { $taken }, with { $left } on the clock.
coach-time-left = You had { $left } left after this move, and then ran out of time.
coach-time-ran-out = You ran out of time after this move.
coach-rushed = Of { $errors } mistakes and blunders, { $count } took a hundredth of the time on the clock or less.
coach-losses = Losses on time: { $count } of { $losses }.
coach-losses-not-losing = Losses on time: { $count } of { $losses }, and { $sound } of them not lost on the board.

## Openings

book-left =
    { $who ->
        [player] You
        [opponent] Your opponent
       *[side] { $side }
    } left { $book ->
        [professionals] joseki at move { $number } with { $played }; professionals play { $moves }.
       *[repertoire] the repertoire at move { $number } with { $played }; it has { $moves }.
    }
book-kept = No move left the repertoire.
book-other-side = The repertoire is for the other colour.
book-summary =
    { $book ->
        [professionals] You were the first to leave joseki in { $own } of { $games }, and your opponents in { $theirs }.
       *[repertoire] You were the first to leave the repertoire in { $own } of { $games }, and your opponents in { $theirs }.
    }
tree-handicap = { $board } with a handicap of { $stones }

## Puzzles

puzzle-question =
    { $goal ->
        [mate] { $side } to play and mate in { $count }.
        [long_mate] { $side } to play and force mate.
        [win_pawn] { $side } to play and win a pawn.
        [win_piece] { $side } to play and win a piece.
        [win_rook] { $side } to play and win a rook.
        [win_queen] { $side } to play and win the queen.
        [win_material] { $side } to play and win material.
        [win_back] { $side } to play and win back material.
        [recapture] { $side } to play and take back the right way.
        [take] { $side } to play and make the right capture.
        [threaten] { $side } to play and make a strong threat.
        [activate] { $side } to play and bring a piece to a better square.
        [promote] { $side } to play and make a queen.
        [draw] { $side } to play and force a draw.
        [attack_king] { $side } to play and attack the king.
        [stop_mate] { $side } to play and avoid the mate.
        [keep_material] { $side } to play and keep everything safe.
        [capture] { $side } to play and capture.
        [kill] { $side } to play and kill.
        [cut] { $side } to play and cut.
        [attack] { $side } to play and attack.
        [win_race] { $side } to play and win the capturing race.
        [live] { $side } to play and live.
        [save] { $side } to play and save the stones.
        [connect] { $side } to play and connect.
        [defend] { $side } to play and defend.
        [ko] { $side } to play the right move in the ko.
        [biggest] { $side } to play the biggest move.
        [recall] { $side } to play the move from the repertoire.
       *[other] { $side } to play and find a better move.
    }
puzzle-threat = You played { $played }. What can your opponent do now? { $question }
puzzle-defence = Now go back, and do better than { $played }. { $question }
puzzle-instead = { $question } In the game you played { $played }.
puzzle-both = { $question } First work out what is wrong with { $played }.
puzzle-played = { $played } was played in the game.
puzzle-as-good = As good.
puzzle-pass = A pass
puzzle-repertoire-title = Remember your opening
puzzle-repertoire-answer = The repertoire has { $moves }.
puzzle-provenance = Move { $number } of your game.
puzzle-provenance-dated = Move { $number } of your game of { $date }.
puzzle-opponent = It was against { $name }.
