### The web pages: reports, homework and `gsa open`. $side is "Black" or "White" inside a sentence, and $name is a person.

## Every page

needs-javascript = This page draws itself with JavaScript. Open it in a browser, not in a mail preview.
phase =
    { $phase ->
        [opening] Opening
        [middlegame] Middlegame
       *[endgame] Endgame
    }
grade-brilliant = Brilliant move
grade-good = Good move
grade-best = Best move
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
grade-right = Right
grade-wrong = Wrong
# What a move loses.
damage =
    { $game ->
        [go] { $amount } points
       *[chess] { $amount }% of the winning chances
    }
error =
    { $judgement ->
        [inaccuracy] { $move } is an inaccuracy.
        [mistake] { $move } is a mistake.
       *[blunder] { $move } is a blunder.
    }
error-with-damage =
    { $judgement ->
        [inaccuracy] { $move } is an inaccuracy, and loses { $damage }.
        [mistake] { $move } is a mistake, and loses { $damage }.
       *[blunder] { $move } is a blunder, and loses { $damage }.
    }
# A Go score, such as B+4.5.
lead =
    { $side ->
        [black] B+{ $points }
       *[white] W+{ $points }
    }
# It is written on a Go stone, so it has to be very short.
best-label = best
print = Print
server-stopped = { $name } has stopped. Run `gsa open` again, and use the address that it prints.
library = Library
engine-restarted = The engine stopped unexpectedly, and gsa has started it again.
close = Close
homework = Homework
homework-how = The command `gsa puzzles --output-dir` sets some.
game-unreadable = This game cannot be opened
game-opening = Opening the game…
players-title = Players
reading-reviews = Reading the reviews…
all-players = All players
reviews-waiting = Reviews that are still under way, and not counted here yet: { $count }.
no-name = No name
package =
    { $kind ->
        [chess] Stockfish and Maia
        [go] the Go network
       *[variants] Fairy-Stockfish
    }
install-needed = This needs { $what }, which gsa can download into your data folder.
try-again = Try again
installing = Installing { $what }…
install = Install { $what }
install-failed = The installation failed.

## The board

move-illegal = { $name } is not a legal move here.
move-ambiguous = { $name } could be { $moves }. Which do you mean?
your-move = Your move
type-a-move = Type a move: { $example }
# It plays the move that was typed.
play-move = Play
pass-button = Pass
checks-to-give =
    { $count ->
        [one] 1 check to give
       *[other] { $count } checks to give
    }
# A piece by itself.
role =
    { $role ->
        [pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
       *[king] king
    }
material-lead = +{ $lead } in material
captures =
    { $count ->
        [one] 1 capture
       *[other] { $count } captures
    }
komi = komi { $komi }
# Beside the player whose turn it is.
to-play = to play
winning-chances-of = { $side }'s winning chances
promote = Promote the pawn to
# In Crazyhouse, from the hand.
drop = Drop a { $piece }
the-position = The position
# ×, R and A are the marks on a Go diagram, and stay as they are.
legend =
    { $game ->
        [go] × is the move that was played, R its punishment, and A a better move. Triangles mark the stones in question.
       *[chess] The dotted arrow is the move that was played, the red one its punishment, and the green one a better move.
    }
# Under a Go figure, of the moves that it cannot show. $point may be the number of a stone.
figure-passes = { $number } passes
figure-at = { $number } at { $point }
passed = { $side } passed.
point-illegal =
    { $why ->
        [outside] { $point } is illegal: it is not on the board.
        [occupied] { $point } is illegal: there is a stone there.
        [suicide] { $point } is illegal: the stone would have no liberties.
        [ko] { $point } is illegal: it retakes a ko at once.
       *[repetition] { $point } is illegal: it repeats an earlier position.
    }
tap-again = Tap { $point } again to play it.
# The buttons under the board, and the keys that do the same.
key-home = Home
step-start = Start
key-shift-left = Shift and the left arrow key
step-previous-error = Previous error
key-left = The left arrow key
step-back = Back
key-right = The right arrow key
step-forward = Forward
key-shift-right = Shift and the right arrow key
step-next-error = Next error
key-end = End
step-end = End

## One game

best-moves = Best moves for { $side }
territory = Territory
engine-thinking = The engine is thinking
no-move = There is no move to play.
loss-against-best = Points lost against the best move
quiz = Find the better move
quiz-for = Find the better move for { $side }
# The user takes over a won position, against the computer.
play-out = Play it out
play-out-for = Play it out for { $side }
was-winning = { $side } was winning before { $move }
turn-board = Turn the board
play-from-here = Play from here
save-as = Save as { $format }
unnamed-game =
    { $game ->
        [go] Go game
       *[chess] Chess game
    }
empty-board =
    { $game ->
        [go] Go board
       *[chess] Chess board
    }
the-start = The start
graph-score = The score
graph-chances = Winning chances
graph-label = { $title }, move by move
repeated-miss = It misses the same chance again
move-list = The moves
move-list-empty = The moves that you play are listed here.
effort =
    { $effort ->
        [fast] Quick review
        [default] Full review
       *[deep] Deepest review
    }
reviewing-deeper = Reviewing more deeply…
reviewing = Reviewing the game…
no-review = This game has no review yet.
review-deeper = Review more deeply
review-it = Review it
show-move = Show { $move }
show = Show
story-title = How it went
lessons-for = Lessons for { $name }
opening-title = The opening
show-before = Show the position before { $move }
gss-negative = Nearer to passing than to the best moves
accuracy-title = Accuracy
gss-title = Go Strength Score
points-lost-title = Points lost a move
centipawns-lost-title = Centipawns lost a move
brilliant-moves-title = Brilliant moves
inaccuracies-title = Inaccuracies
mistakes-title = Mistakes
blunders-title = Blunders
costliest-title = Costliest moves
none = None
# It heads an estimated rank or rating.
played-like-title = Played like
scale-name = { $scale } scale
scale-with-interval = { $scale } scale, with the 80% interval
side-not-reviewed = { $side }'s moves are not reviewed.
show-on-board = Show this on the board
# Before the better line.
better-line = Better
reply-line = The reply
chances-are =
    { $game ->
        [go] { $side }'s winning chances between amateurs are { $percent }%.
       *[chess] { $side }'s winning chances are { $percent }%.
    }
goes-wrong-next = { $side } goes wrong with the next move.
no-verdict-in-report = This report has no verdict on your own moves. gsa open judges any move.
judging = The engine is judging this move…
engines-choice = This is the engine's own choice.
sound-move = This is a sound move.
loses-only = It loses only { $damage }.
board-hint = Step through the game with the arrow keys, or play any move on the board to ask “what if?”.
loses = It loses { $damage }.
first-impression = This is a first impression. The engine is looking more closely…
clear-board-question = Delete all the moves on this board?
clear-board = Clear the board
back-to-move = Back to { $move }
back-to-game = Back to the game
delete-from-move = Delete from this move

## A review on paper

one-of-costliest = { $move } was one of the costliest moves.
handout-level = Played like { $level } on the { $scale } scale.
probably = { $level } (probably { $interval })
handout-figures = Accuracy { $percent }%, with { $mistakes } and { $blunders }.
figure-moves = Moves { $first } to { $last }.
handicap = handicap { $stones }
# Above the record of its moves.
record-title = The game

## The quiz

guess-equal = Yes! { $move } is as good as the best move.
guess-best = Yes! { $move } is the best move.
guess-played = No. { $move } is the move that was played in the game.
guess-good = Yes! { $move } is a good move.
guess-worse = No. There is better than { $move }.
guess-unknown = { $move } is not the move that the review found.
guess-needs-open = { $name } can judge any guess.
guess-wrong = No, that is not it.
guess-good-too = Yes! { $move } is a good move too.
guess-not-quite = Not quite. There is better.
guess-still-loses = { $move } still loses { $damage }.
quiz-over = That was the last one
quiz-empty = There is nothing to ask
quiz-found = You found { $count } of { $total } at the first try.
start-again = Start again
number-of = { $number } of { $total }
quiz-question = { $side } played { $move }. Find a better move.
quiz-lost = That move, marked in red, lost { $damage }.
quiz-play = Play yours on the board.
checking = Checking { $move }…
quiz-answer = The best move is { $move }.
line-goes-on = It goes on
quiz-fault = What was wrong with { $move }
finish = Finish
next-position = Next position
show-answer = Show the answer
skip = Skip this one

## Homework

attempt-equal = Yes, { $move } works too!
attempt-safe = Yes, { $move } is safe too!
attempt-fair = { $move } is not bad, but there is better.
attempt-forestalled = No. { $opponent } would answer on the very point that you need.
attempt-punished = No. See how { $opponent } answers { $move }.
attempt-no = No.
attempt-right = Yes, { $move }!
attempt-part = Part { $number } of 2
attempt-go-on = { $opponent } answers { $move }. Go on.
attempt-play = Play your move on the board.
attempt-what-happens = What happens
attempt-answer-line = The answer
attempt-games-move = The game's move
attempt-answer = The answer is { $move }.
next = Next
attempt-defence = Now find the defence
hand-in-file = { $name } homework { $date }
hand-in-note = This is { $name }'s homework of { $date }, for gsa.
hand-in = Hand in
hand-in-how = Send your teacher the file that was just saved, or send this code in a message.
copied = Copied
copy-code = Copy the code
all-students = All students
to-finish = To finish
to-do-again = To do again
to-do = To do
due-again =
    { $count ->
        [0] Again today
        [1] Again tomorrow
       *[other] Again in { $count } days
    }
teachers-page = Homework: the teacher's page
teachers-page-warning = It has everyone's puzzles and their keys, so keep it to yourself.
set-on = Set on { $date }
puzzles-title = Puzzles
missed-before = Back from earlier sets
homework-for = Homework for { $name }
set-from-own-games = Set on { $date }, from your own games.
homework-start = Start: { $count } to do
homework-done = Nothing more for today.
homework-comes-back = A puzzle that you miss comes back on later days, when you open this page in the same browser.
try-puzzles = Try the puzzles
not-yet = Not yet
difficulty =
    { $stars ->
        [1] Easy
        [2] Harder
       *[other] Hard
    }
also-right = Also right: { $moves }.
also-right-and-others = Also right: { $moves } and others.
puzzle-number = Puzzle { $number }
key-allows = { $move } allows { $line }.
# The sheet with the answers.
key-for = Key for { $name }

## Players

see-games =
    { $count ->
        [one] See the 1 game
       *[other] See the { $count } games
    }
date-title = Date
game-number = Game { $number }
opponent-title = Opponent
colour-title = Colour
result-title = Result
own-result =
    { $result ->
        [lost] Lost
        [drawn] Drawn
       *[won] Won
    }
show-all-games = Show all games
trend-title = Trend
first-priority = First priority
players-in-games = { $players } in { $games }
class-legend = Under each estimate is its 80% interval. The trend is the estimate from the later half of a player's games less that from the earlier half; ≈ means that chance could explain it.
change-in-ranks = { $change } ranks
change-in-points = { $change } points
trend-halves = The estimate from the last { $late } games against the first { $early }
trend-halves-unclear = The estimate from the last { $late } games against the first { $early }, which may be chance
trend-needs-games = Needs four games
games-behind-estimate = Games behind the estimate
earlier-games-title = The earlier games
earlier-games = Earlier games
later-games-title = The later games
later-games = Later games
likely = 80% likely { $interval }
record-long = Won–drawn–lost
against-title = Against { $name }
latest-lessons = Latest lessons
by-phase = By phase
all-errors-title = Errors a game, small ones too
# Won, drawn and lost, in a narrow column.
record-short = W–D–L
mean-stated = mean stated { $level }
by-colour = By colour
by-length = By moves in the game
no-figure = These games give no figure.
estimate-over-time = Estimate over time
estimate-chart-legend = The line is the estimate from the last ten games at each point. Four times in five, the true level is within the band.
estimate-chart-stated =
    { $scale ->
        [rank] The dashed line is the stated rank.
       *[rating] The dashed line is the stated rating.
    }
accuracy-over-time = Accuracy over time
accuracy-chart-legend = A dot is a game, and the line the mean of the last ten.
time-left = The time left
games-for-habit = Games for “{ $title }”
games-of-strength = Games that show the strong point
see-good-games =
    { $count ->
        [one] See the 1 game where it went well
       *[other] See the { $count } games where it went well
    }
habits-title = Serious errors, by the habit that would stop them
you = You
your-peers = Your peers
see-in-latest = See it in the latest of these games
by-name = By name
lead-at-ten = Move 10, pawns
other-openings =
    { $count ->
        [one] 1 other
       *[other] { $count } others
    }
went-wrong-times = This position went wrong { $count } times.
with-score = with the player's score
happened-times = That happened { $count } times.

## A player's page on paper, for a parent who does not play

parents-games = A computer has gone through { $games } of { $name }'s: { $results }.
parents-games-dated = A computer has gone through { $games } of { $name }'s, from { $first } to { $last }: { $results }.
this-player = this player
parents-results = { $won } won, { $lost } lost
parents-results-with-draws = { $won } won, { $drawn } drawn, { $lost } lost
parents-no-level = These games are too few or too short to tell the level.
parents-level =
    { $form ->
        [rank] The moves are like those of a player ranked { $level } on the { $scale } scale.
       *[rating] The moves are like those of a player rated { $level } on the { $scale } scale.
    }
parents-interval = The true level is probably { $interval }.
parents-scale =
    { $form ->
        [rank] Beginners start at about 25k (kyu), and the number falls as they improve. After 1k come the dan ranks, from 1d upwards.
       *[rating] A higher number is stronger, and a lead of 200 points wins about three games in four.
    }
parents-no-trend = The later games are not clearly stronger or weaker than the earlier ones. Progress usually takes a few months to show.
parents-stronger = The later games are about { $size } stronger than the earlier ones.
parents-weaker = The later games are about { $size } weaker than the earlier ones.
ranks =
    { $count ->
        [one] 1 rank
       *[other] { $count } ranks
    }
rating-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
parents-strength = What you do well
parents-priorities = What to work on
parents-drill = How to practise.
parents-diagram = The diagram shows { $example }.
parents-comparison = The priorities before { $date }, and how they have gone since
parents-title =
    { $game ->
        [go] Go report
       *[chess] Chess report
    }
parents-title-for =
    { $game ->
        [go] Go report for { $name }
       *[chess] Chess report for { $name }
    }
parents-how-strong = How strong

## Playing against the computer

the-engine = The engine
# How a game ended.
ending =
    { $reason ->
        [checkmate] by checkmate
        [stalemate] by stalemate
        [repetition] by repetition
        [fiftyMoves] by the fifty-move rule
        [insufficientMaterial] since nobody can mate
        [variant] by this variant's rules
        [count] on the count
       *[resignation] by resignation
    }
ending-margin =
    { $count ->
        [one] by 1 point
       *[other] by { $count } points
    }
go-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
you-resigned = You resigned.
game-stopped = The game was stopped.
ending-draw = It is a draw, { $how }.
you-win = You win { $how }.
side-wins = { $side } wins { $how }.
count-of-side = { $side } has { $points }, with { $territory } of territory.
count-komi = White gets { $komi } more as komi.
teaching-limit = A move that loses over { $damage } is stopped
look-back = Look back
look-forward = Look forward
game-saved = The game is saved in your library.
see-review = See the review
play-again = Play again
wait = Wait!
take-it-back = Take it back
keep-move = Keep my move
game-waiting = The game is waiting
opponent-thinking = { $name } is thinking…
opponent-passed = { $name } has passed. Pass too, and the game is counted.
take-back = Take back
resign-yes = Yes, resign
resign-no = No, play on
resign = Resign
stop-and-save = Stop and save
play-from-position = Play from this position
new-game =
    { $game ->
        [go] A new game of Go
       *[chess] A new game of chess
    }
play-out-task = { $side } was winning here, and went wrong. Can you bring it home?
setup-board = Board
setup-handicap = Handicap
setup-colour = Your colour
setup-teaching = Teaching
setup-stones = { $count } stones for Black
setup-no-handicap = None
setup-rank = Plays like a { $level }
setup-maia = { $name }, who plays like a person
setup-engine = { $name }, which is very strong
setup-never-stop = Never stop me
setup-stop = Stop a move that loses over { $damage }
setup-name = Your name
start-game = Start the game

## The first page and the library

drop-files = Drop files here, or choose them
reading = Reading…
library-took = The library has taken { $games }.
intake-title = Review games
intake-files = SGF, PGN, saved JSON, an archive of them, or homework that was handed in
intake-text = A game as text
intake-paste = Paste a game, a FEN or a game's address
intake-open = Open the text
intake-server = Server
intake-account = Account
intake-account-name = An account's name
intake-fetch = Fetch the latest games
hand-ins-title = Take in homework
hand-ins-files = The files that your students handed in
hand-ins-codes = Codes
hand-ins-paste = Paste their codes, or whole messages
hand-ins-take = Take the codes
effort-short =
    { $effort ->
        [fast] Quick
        [default] Full
       *[deep] Deepest
    }
remove-question = Remove { $players } from the library, with its review and its variations?
review-title = Review
in-part = In part
remove = Remove
search = Search the library
search-hint = Search by player, date, opening or event
reviewing-games = Reviewing { $games }…
stop-reviewing = Stop reviewing
review-waiting =
    { $count ->
        [one] Review 1 waiting game
       *[other] Review { $count } waiting games
    }
no-match = No game matches.
library-empty = The games that you open or play will be listed here.
show-more = Show more of the { $count }
library-folder = The reviews are saved JSON in { $folder }, which every other command of gsa reads.
players-hint = Each player's page has their strength, their trend and what to work on.
the-class = The class
engines-title = Engines
engines-needed = { $name }: gsa can download { $what } into your data folder.
tagline = Review your games of Go and chess, ask “what if?”, and play.
play-title = Play
play-hint = The opponents play like people, and can stop your errors as you make them.
resume-game = Go on with your game
play-chess = Play chess
play-go = Play Go
chess-board = A chess board
go-board = A Go board
homework-hint = See who has handed in, and what they missed.
see-results = The results
unreadable-title = What could not be read
