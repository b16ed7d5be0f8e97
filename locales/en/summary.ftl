### The figures of a review, estimates, and the tables of the terminal. The pages use many of them too.

## How the language is written

# Between two sentences.
sentence-gap = { " " }
decimal-mark = { "." }
# For the king, queen, rook, bishop and knight, in moves inside prose.
piece-letters = K Q R B N
# A pass in Go, where a move's name would stand.
pass = pass
list-clauses = { $first }, { $second }
list-semicolon = { $first }; { $second }
labelled = { $name }: { $text }
with-aside = { $text } ({ $aside })
as-sentence = { $text }.

## Counts

games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
players =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
sides =
    { $count ->
        [one] 1 side
       *[other] { $count } sides
    }
inaccuracies =
    { $count ->
        [one] 1 inaccuracy
       *[other] { $count } inaccuracies
    }
mistakes =
    { $count ->
        [one] 1 mistake
       *[other] { $count } mistakes
    }
blunders =
    { $count ->
        [one] 1 blunder
       *[other] { $count } blunders
    }
brilliant-moves =
    { $count ->
        [one] 1 brilliant move
       *[other] { $count } brilliant moves
    }
seconds = { $number } s
minutes = { $number } min

## Names and the titles of columns

black-title = Black
white-title = White
game-name =
    { $game ->
        [go] Go
       *[chess] chess
    }
speed =
    { $speed ->
        [bullet] bullet
        [blitz] blitz
        [rapid] rapid
        [classical] classical
       *[correspondence] correspondence
    }
origin = { $source }, game { $number }
# $what is a move, or a phrase such as "It went well".
against = { $what } against { $opponent }
playing-as = as { $names }
result-won = { $side } won
result-drawn = drawn
game-title = Game
games-title = Games
moves-title = Moves
player-title = Player
side-title = Side
# The share of the points that a player made.
score-title = Score
scale-title = Scale
estimate-title = Estimate
interval-title = 80% interval
# The rating or rank that the games' files give.
stated-title = Stated
mean-stated-title = Mean stated

## A review's summary

summary-chances = { $side }'s chances
summary-accuracy = accuracy { $percent }%
summary-centipawns = { $loss } centipawns lost a move
summary-points = { $loss } points lost a move
summary-gss = Go Strength Score (GSS) { $score } of 10000
summary-gss-negative = Go Strength Score (GSS) { $score } (below 0, the moves were nearer to passing than to the best ones)
summary-no-moves = no moves to score
summary-not-reviewed = not reviewed
summary-partial = partial
summary-costliest = Costliest
summary-phases = Accuracy by phase
summary-phase =
    { $phase ->
        [opening] opening
        [middlegame] middlegame
       *[endgame] endgame
    } { $percent }%
summary-played-like = Played like { $estimate }
summary-no-estimate = No estimate: { $reason }
summary-method = Method
summary-rules = Komi { $komi }, { $rules } rules.
summary-reviewer = Reviewed by gsa { $version }: { $method }.

## Estimates. JSON holds the levels, notes and reasons in English, and they are known again by these words.

level-kyu = { $number }k
level-dan = { $number }d
level-professional = { $number }p
level-or-below = { $level } or below
level-or-above = { $level } or above
level-range = { $low } to { $high }
level-on-scale = { $scale } { $level }
level-at-speed = { $speed } { $level } ({ $games })
scale-at-speed = { $scale } { $speed }
speed-alone = { $speed } alone
estimate = { $level } on the { $scale } scale
estimate-with-interval = { $level } on the { $scale } scale (80% likely { $interval })
# No engine has evaluated them.
estimate-moves-alone = by the moves alone
estimate-also = also { $levels }
estimate-too-low = the { $scale } scale does not reach so low
estimate-converted = converted from the { $scale } scale
estimate-outside = beyond any single game's figure, since one game is drawn towards the middle
estimate-random = the moves look like random play
estimate-without-random = the estimate leaves out games that look like random play
unrated-too-few-moves = too few moves: the player has to make { $number }
unrated-other-board = the model knows only these boards: { $boards }
unrated-variant = the scales know only standard chess, and this is { $variant }
unrated-other-start = the scales know only games from the usual start
unrated-partial = only a part of the game was analysed
unrated-other-side = only the other side was reviewed
match-rate = match rate { $percent }%
mean-error-ranks = Mean error against the stated ranks: { $error } ranks, over { $over }
mean-error-points = Mean error against the stated ratings: { $error } points, over { $over }

## A coach's plan

plan-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    } of { $game ->
        [go] Go
       *[chess] chess
    }
plan-games-as = { $games } as { $names }
plan-scoring = { $games }, scoring { $percent }%
plan-plays-like = Plays like { $estimate }
plan-priorities = Priorities
plan-drill = Drill
plan-strength = A strength
plan-went-well = It went well
plan-shared = Shared weaknesses
plan-repertoire = The repertoire
plan-joseki = Joseki
# Of a place in the repertoire that was forgotten. It is the $what of `against`.
plan-forgotten =
    { $count ->
        [one] Once
       *[other] { $count } times in one position, last
    }
plan-game-by-game = Game by game
plan-repeated = Repeated errors
plan-repeated-error = Wrong { $count } times in one position, last with { $example }
plan-openings = Openings as { $side }
plan-lead = Lead at move 10, in pawns
plan-other-openings =
    { $count ->
        [one] and { $games } in 1 other
       *[other] and { $games } in { $count } others
    }
compare-title = Before { $date }, and since
compare-nothing = There is nothing to compare in { $before } before and { $after } since.
compare-rate = Times a game
compare-before = { $games } before
compare-since = { $games } since
compare-left-out = This leaves out { $games } without a clear date.
compare-was-priority = was priority { $number }
trend-better = better
trend-steady = no clear change
trend-worse = worse
clock-title = The clock
clock-thinking-time = Thinking time
clock-time-left = Time left
clock-errors = Mistakes and blunders
band-under = under { $to }
band-between = { $from } to { $to }
band-from = { $from } or more

## The results of homework

results-title = Homework of { $date }
results-none = No homework has been set with this library.
results-student = Student
results-handed-in = Handed in
results-missed = { $name } missed { $kinds }.
results-kind = { $count } of "{ $title }"
mark-right-at-once = Right at once
mark-right-later = Right later
mark-missed = Missed
mark-not-opened = Not opened
