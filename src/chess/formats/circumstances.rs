//! What a chess game's tags say of where and how it was played.

use super::ending;
use crate::chess::ChessGame;
use crate::chess::teaching::book;
use crate::output::rows::Circumstances;
use crate::record::{BySide, Speed};
use crate::text::{address_in, has_word};

pub fn of(game: &ChessGame) -> Circumstances {
    let header = &game.header;
    let stated = |name| {
        let text = header.tag(name)?;
        text.contains(char::is_alphanumeric)
            .then(|| text.to_owned())
    };
    let (mut eco, mut name) = (stated("ECO"), stated("Opening"));
    if name.is_none()
        && let Some(opening) = book::opening(game)
    {
        eco = Some(opening.eco);
        name = Some(opening.name);
    }
    let places = ["Link", "GameURL", "ChapterURL", "Site"];
    Circumstances {
        address: places
            .into_iter()
            .find_map(|name| address_in(header.tag(name)?)),
        eco,
        openings: BySide::from_fn(|_| name.clone()),
        time_control: stated("TimeControl"),
        ending: ending::of(game),
    }
}

pub fn speed(game: &ChessGame) -> Option<Speed> {
    match &game.control {
        Some(control) if control.is_correspondence() => Some(Speed::Correspondence),
        Some(control) => Some(control.speed()),
        None => has_word(game.header.tag("Event")?, &["correspondence"])
            .then_some(Speed::Correspondence),
    }
}
