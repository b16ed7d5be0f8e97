//! The variants of chess, by the names that files, engines and people give them.

use shakmaty::variant::{Variant, VariantPosition};
use shakmaty::{Color, Position};

use crate::text::listed;

/// Each variant, its name in PGN, and its other names in lower-case letters and digits.
const NAMES: [(Variant, &str, &[&str]); 7] = [
    (Variant::Crazyhouse, "Crazyhouse", &["zh", "house"]),
    (Variant::Atomic, "Atomic", &["atom", "atomicchess"]),
    (Variant::Antichess, "Antichess", &["anti", "giveaway"]),
    (
        Variant::ThreeCheck,
        "Three-check",
        &["3check", "threechecks", "3checks"],
    ),
    (Variant::KingOfTheHill, "King of the Hill", &["koth"]),
    (Variant::RacingKings, "Racing Kings", &["racing"]),
    (Variant::Horde, "Horde", &["hordechess"]),
];

/// A name without its case, spaces and signs.
pub fn key(name: &str) -> String {
    let letters = name.chars().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

/// Standard chess is none.
pub fn called(name: &str) -> Option<Variant> {
    let wanted = key(name);
    let mut names = NAMES.into_iter();
    let found = names.find(|(_, title, others)| key(title) == wanted || others.contains(&&*wanted));
    Some(found?.0)
}

/// Its name in PGN. Standard chess has none.
pub fn title(variant: Variant) -> Option<&'static str> {
    Some(NAMES.into_iter().find(|names| names.0 == variant)?.1)
}

pub fn all_titles() -> String {
    listed(NAMES.map(|(_, title, _)| title), "and")
}

/// What a variant's position holds that its board does not show.
pub fn beside_the_board(position: &VariantPosition) -> Option<String> {
    if let Some(checks) = position.remaining_checks() {
        let [white, black] = [checks.white, checks.black].map(u32::from);
        return Some(format!("Checks to give: White {white}, Black {black}."));
    }
    let pockets = position.pockets()?;
    let [white, black] = [Color::White, Color::Black].map(|colour| {
        let mut men = String::new();
        for (role, count) in pockets.get(colour).zip_role() {
            men.extend(std::iter::repeat_n(role.upper_char(), count.into()));
        }
        if men.is_empty() {
            "nothing".into()
        } else {
            men
        }
    });
    Some(format!("In hand: White {white}, Black {black}."))
}
