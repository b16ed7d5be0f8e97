//! The servers on which people have accounts.

use crate::text::has_word;

/// Its `Display` is what stands before the colon in `lichess:ann`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Server {
    Lichess,
    ChessCom,
    ChessKid,
    Fics,
    Icc,
    Playchess,
    Ogs,
    Kgs,
    Fox,
    Tygem,
    Pandanet,
    WBaduk,
    GoQuest,
}

/// The words by which records and teachers name each, in lower case.
const WORDS: [(Server, &[&str]); 13] = [
    (Server::Lichess, &["lichess"]),
    (Server::ChessCom, &["chesscom"]),
    (Server::ChessKid, &["chesskid"]),
    (Server::Fics, &["fics", "freechess"]),
    (Server::Icc, &["icc"]),
    (Server::Playchess, &["playchess"]),
    (Server::Ogs, &["ogs"]),
    (Server::Kgs, &["kgs", "gokgs"]),
    (Server::Fox, &["fox", "foxwq"]),
    (Server::Tygem, &["tygem"]),
    (Server::Pandanet, &["pandanet", "igs"]),
    (Server::WBaduk, &["wbaduk", "cyberoro"]),
    (Server::GoQuest, &["goquest"]),
];

impl Server {
    /// The server that `text` is the name or the host of, and nothing more.
    pub fn called(text: &str) -> Option<Server> {
        let text = as_one_word(text.trim());
        let name = text.trim_end_matches(".org").trim_end_matches(".com");
        let found = WORDS.iter().find(|(_, words)| words.contains(&name));
        found.map(|(server, _)| *server)
    }

    /// The others are for Go.
    pub fn has_chess(self) -> bool {
        self <= Server::Playchess
    }

    /// The server that `text` mentions, such as an address or a column's title.
    pub fn named_in(text: &str) -> Option<Server> {
        let text = as_one_word(text);
        let found = WORDS.iter().find(|(_, words)| has_word(&text, words));
        found.map(|(server, _)| *server)
    }
}

/// In lower case, with each name of two words joined.
fn as_one_word(text: &str) -> String {
    text.to_lowercase()
        .replace("chess.com", "chesscom")
        .replace("chess com", "chesscom")
        .replace("online-go", "ogs")
        .replace("go quest", "goquest")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_is_told_by_its_name_or_its_address() {
        assert_eq!(Server::called(" Chess.com"), Some(Server::ChessCom));
        assert_eq!(Server::called("lichess.org"), Some(Server::Lichess));
        assert_eq!(Server::called("Dan Fox"), None);
        let address = "OGS: https://online-go.com/game/1";
        assert_eq!(Server::named_in(address), Some(Server::Ogs));
        assert_eq!(Server::named_in("tests.stockfishchess.com"), None);
    }
}
