### What a review says in both games.
###
### A message that ends in a full stop or a colon is a sentence. Any other is a phrase that goes into one.
### $mover made the move in question, $other is their opponent, and $better is the engine's move.

black = Black
white = White
list-comma = { $first }, { $second }
list-and = { $first } and { $second }
list-or = { $first } or { $second }

judgement =
    { $judgement ->
        [brilliant] brilliant move
        [inaccuracy] inaccuracy
        [mistake] mistake
       *[blunder] blunder
    }
good-move = Good move.
brilliant-move = Brilliant move.
better-move = { $better } was better.
equal-moves = { $moves } would do as well.
lost-anyway = The position was lost anyway.
turning-point = This was the turning point of the game.

## Lessons and finds

lesson-title = Lesson { $number } for { $mover }:
lesson-error =
    { $judgement ->
        [inaccuracy] { $move } is an inaccuracy ({ $cost }).
        [mistake] { $move } is a mistake ({ $cost }).
       *[blunder] { $move } is a blunder ({ $cost }).
    }
lesson-repeats =
    { $count ->
        [one] { $mover } missed this once more, at move { $last }.
       *[other] { $mover } missed this { $count } more times, up to move { $last }.
    }
find-title = Best find for { $mover }:
find-move = { $move } was well played.

## The story of a game

story-opening = The opening was the { $opening }.
story-level = The game was close until move { $number }.
story-level-throughout = The game stayed close from start to finish.
story-lead = { $side } was ahead from about move { $number }.
story-lead-from-start = { $side } was ahead from the start.
story-unsettled = Neither side kept a lead for long.
story-swings =
    { $count ->
        [2] The lead changed hands twice.
       *[other] The lead changed hands { $count } times.
    }
story-turn = { $side } went wrong with { $move }, and that turned the game.
story-costliest = The costliest error was { $side }'s { $move }.
story-own-costliest = { $side }'s costliest error was { $move }.
story-no-own-errors = The review found no errors by { $side }.
story-no-errors = The review found no errors.
story-turn-from-ahead = { $side } stood better until { $move } turned the game.
story-turn-from-behind = { $side } fell further behind with { $move }, and that decided the game.
story-drift = No single move decided the game, but { $side } gained little by little.
story-comeback = { $side } had a chance to come back at move { $number }, and missed it.
story-kept = { $side } kept the lead from there on.
story-missed-win = { $side } had the best chance to win, at move { $number }.
story-mate = { $side } gave checkmate at move { $number }.
story-won = { $side } won at move { $number }.
story-won-when-behind = { $side } won at move { $number }, although { $other } stood better on the board.
story-won-when-level = { $side } won at move { $number }, with the position still close.
story-drawn = The game was drawn at move { $number }.
story-stops-ahead = { $side } stands better where the record stops, at move { $number }.
story-stops-level = The position is close where the record stops, at move { $number }.
