//! Ranks and the rest of a record's game information.

use super::result::{self, NUMERALS};
use super::sgf::Tree;
use crate::record::{Header, Level, Player, Rank, Rating, Server, Side};
use crate::text::has_word;

const LARGEST_KYU: i32 = 50;
const LARGEST_DAN: i32 = 10;
const LARGEST_PROFESSIONAL_DAN: i32 = 9;
/// A smaller number in place of a rank is no rating.
const LEAST_RATING: u16 = 100;

const PROFESSIONAL_PREFIXES: [&str; 4] = ["p", "pro", "职业", "프로"];
const PROFESSIONAL_UNITS: [&str; 3] = ["p", "dp", "dan p"];
// "±þ" and "´ü" are the Korean words, read as Latin-1.
const KYU_UNITS: [&str; 5] = ["k", "级", "級", "급", "±þ"];
const DAN_UNITS: [&str; 4] = ["d", "段", "단", "´ü"];

/// A rank in any server's spelling.
pub fn rank(text: &str) -> Option<Rank> {
    let narrowed = String::from_iter(text.trim().chars().map(result::narrowed));
    let text = with_digits(&narrowed.to_lowercase());
    let start = text.find(|c: char| c.is_ascii_digit())?;
    let end = start + text[start..].bytes().take_while(u8::is_ascii_digit).count();
    let number: i32 = text[start..end].parse().ok()?;
    if !(1..=LARGEST_KYU).contains(&number) {
        return None;
    }
    let prefix = text[..start].trim();
    let unit = text[end..].trim_start_matches([' ', '-']);
    let is_professional =
        PROFESSIONAL_PREFIXES.contains(&prefix) || starts_with_any(unit, &PROFESSIONAL_UNITS);
    if is_professional && number <= LARGEST_PROFESSIONAL_DAN {
        Some(Rank::Professional(number))
    } else if starts_with_any(unit, &KYU_UNITS) {
        Some(Rank::Amateur(1 - number))
    } else if starts_with_any(unit, &DAN_UNITS) && number <= LARGEST_DAN {
        Some(Rank::Amateur(number))
    } else {
        None
    }
}

/// The text with digits for its Chinese numerals. The first dan has a word of its own.
fn with_digits(text: &str) -> String {
    // That is the name of a professional title.
    let mut text = text
        .replace("十段", "")
        .replace('初', "1")
        .replace('廿', "2十");
    for (index, numeral) in NUMERALS.chars().enumerate() {
        text = text.replace(numeral, &(index + 1).to_string());
    }
    let Some((tens, units)) = text.split_once('十') else {
        return text;
    };
    let is_digit = |c: char| c.is_ascii_digit();
    let one = if tens.ends_with(is_digit) { "" } else { "1" };
    let zero = if units.starts_with(is_digit) { "" } else { "0" };
    [tens, one, zero, units].concat()
}

fn starts_with_any(text: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| text.starts_with(start))
}

/// The rating that some servers write in place of a rank.
pub fn server_rating(header: &Header, side: Side) -> Option<Rating> {
    let number: u16 = header.tag(side.pick("BR", "WR"))?.trim().parse().ok()?;
    (number >= LEAST_RATING).then_some(Rating(number.into()))
}

pub fn is_from_fox(header: &Header) -> bool {
    // Programs that save the file again put their own name in `AP`, and keep Fox's overtime.
    let has_fox_overtime = header.tag("TC").is_some() && header.tag("TT").is_some();
    has_fox_overtime
        || origins(header).any(|text| text.contains("野狐") || has_word(text, &["fox", "foxwq"]))
}

pub fn is_from_ogs(header: &Header) -> bool {
    origins(header)
        .any(|text| text.to_lowercase().contains("online-go.com") || has_word(text, &["ogs"]))
}

pub fn is_from_egf(header: &Header) -> bool {
    is_of_federation(header, &["egf", "egc", "eurogofed"], "european go")
}

pub fn is_from_aga(header: &Header) -> bool {
    is_of_federation(header, &["aga", "usgo"], "us go congress")
}

fn is_of_federation(header: &Header, words: &[&str], phrase: &str) -> bool {
    let mut texts = origins(header).chain(header.tag("EV"));
    texts.any(|text| has_word(text, words) || text.to_lowercase().contains(phrase))
}

fn server(header: &Header) -> Option<Server> {
    if is_from_fox(header) {
        return Some(Server::Fox);
    }
    origins(header).find_map(Server::named_in)
}

/// The properties in which a server names itself.
fn origins(header: &Header) -> impl Iterator<Item = &str> {
    ["AP", "PC", "SO"]
        .into_iter()
        .filter_map(|id| header.tag(id))
}

/// What counts as game information in a node after the root.
const GAME_INFO: [&str; 24] = [
    "AN", "AP", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "HA", "KM", "ON", "OT", "PB", "PC", "PW",
    "RE", "RO", "RU", "SO", "TM", "US", "WR", "WT",
];
/// Root properties that are about the board or the file, not about the game.
const NOT_INFO: [&str; 31] = [
    "AB", "AE", "AW", "B", "W", "C", "CA", "FF", "GM", "ST", "SZ", "PL", "V", "SBKV", "SBKS",
    "GSA", "KT", "LZ", "LB", "TR", "SQ", "CR", "MA", "SL", "AR", "LN", "DD", "VW", "TB", "TW", "N",
];

pub fn header(tree: &Tree) -> Header {
    let mut header = Header::default();
    for at in tree.main_line() {
        let node = &tree.nodes[at];
        for id in node.ids() {
            if is_info(id, at == 0) && !header.tags.contains_key(id) {
                let texts: Vec<String> = node.texts(id).collect();
                header.tags.insert(id.to_owned(), texts.join(", "));
            }
        }
    }
    let server = server(&header);
    for side in Side::BOTH {
        let name = tree.info(side.pick("PB", "PW"));
        let stated_rank = header.tag(side.pick("BR", "WR")).and_then(rank);
        header.players[side] = Player {
            name: name.as_deref().and_then(Player::name_from),
            level: stated_rank.map(Level::Rank),
            server,
            fide_id: None,
        };
    }
    let stated_result = header.tag("RE").and_then(result::parse);
    header.result = stated_result.map(|(outcome, _)| outcome);
    header.read_date(["DT", "RD"]);
    header
}

fn is_info(id: &str, is_in_root: bool) -> bool {
    if is_in_root {
        !NOT_INFO.contains(&id)
    } else {
        id.len() == 2 && GAME_INFO.contains(&id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_are_read_in_every_servers_spelling() {
        let cases = [
            ("3k", -2),
            ("3k*", -2),
            ("11k+", -10),
            ("3 kyu", -2),
            ("5d?", 5),
            ("P9", 10),
            ("9DP", 10),
            ("3段", 3),
            ("18级", -17),
            ("9단", 9),
            ("九段", 9),
            ("初段", 1),
            ("十级", -9),
            ("十二级", -11),
            ("二十級", -19),
            ("二十五级", -24),
            ("１５級", -14),
            ("1±Þ", 0),
        ];
        for (text, level) in cases {
            assert_eq!(rank(text).map(Rank::number), Some(level), "{text}");
        }
        assert_eq!([rank("ama"), rank("2395"), rank("?")], [None, None, None]);
    }
}
