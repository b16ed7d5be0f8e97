//! A game with the variations that were played on the page, as SGF or PGN.

use super::api::Download;
use super::library::file_stem;
use crate::game::{Game, Note};
use crate::input::BadGame;
use crate::record::{Analysis, Kind};

pub fn download<G: Game>(
    game: &G,
    review: Option<&Analysis<G>>,
    lines: &[Note],
) -> Result<Download, BadGame> {
    for line in lines {
        game.branch(&line.variation)?;
    }
    // On an empty board the first line is the game.
    let first = lines
        .first()
        .map(|line| &line.variation)
        .filter(|_| game.move_count() == 0);
    let mut game = first.map_or(Ok(game.clone()), |first| game.branch(first))?;
    let review = review.filter(|_| first.is_none());
    let moves = game.outline().moves.into_iter();
    let main_line = Vec::from_iter(moves.map(|report| report.played));
    let sidelines = lines.iter().filter_map(|own| as_sideline(own, &main_line));
    game.add_variations(&Vec::from_iter(sidelines));

    let header = game.header();
    let names = G::SIDES.map(|side| header.players[side].name.as_deref());
    let extension = match G::KIND {
        Kind::Go => "sgf",
        Kind::Chess => "pgn",
    };
    Ok(Download {
        name: format!("{}.{extension}", file_stem(header.day().as_deref(), names)),
        text: review.map_or_else(|| game.text(), |review| game.annotate(review, true)),
    })
}

/// From where it leaves the `main_line`. One that goes on from the end repeats the last move, since
/// it would otherwise lengthen the game.
fn as_sideline(Note { variation, text }: &Note, main_line: &[String]) -> Option<Note> {
    let whole = [&main_line[..variation.ply], &variation.moves].concat();
    let shared = whole
        .iter()
        .zip(main_line)
        .take_while(|(a, b)| a == b)
        .count();
    let ply = shared.min(main_line.len().checked_sub(1)?);
    (shared < whole.len()).then(|| Note::new(ply, &whole[ply..], text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::formats::pgn;

    fn movetext(game: &str, lines: &[(usize, &str)]) -> String {
        let variation = |&(ply, moves): &(usize, &str)| {
            Note::new(ply, &Vec::from_iter(moves.split(' ').map(Into::into)), "")
        };
        let game = pgn::read(game, 1).unwrap();
        let saved = download(&game, None, &Vec::from_iter(lines.iter().map(variation)));
        let text = saved.unwrap().text;
        text.split("\n\n").nth(1).unwrap().into()
    }

    #[test]
    fn play_after_the_end_does_not_lengthen_the_game() {
        assert_eq!(
            movetext("1. e4 e5 *", &[(2, "Nf3")]),
            "1. e4 e5 ( 1... e5 2. Nf3 ) *"
        );
    }

    #[test]
    fn on_an_empty_board_the_first_line_is_the_game() {
        let text = movetext("[Event \"?\"]\n\n*", &[(0, "e4 e5"), (0, "e4 c5")]);
        assert_eq!(text, "1. e4 e5 ( 1... c5 ) *");
    }
}
