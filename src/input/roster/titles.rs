//! What the title of a spreadsheet's column suggests. Its cells have the last word.

use crate::record::Server;
use crate::text::has_word;

const NAMES: [&str; 12] = [
    "name", "names", "student", "students", "pupil", "player", "child", "schüler", "nom", "nombre",
    "nome", "naam",
];
const FIRST_NAMES: [&str; 8] = [
    "first",
    "firstname",
    "given",
    "forename",
    "vorname",
    "prénom",
    "prenom",
    "voornaam",
];
const LAST_NAMES: [&str; 10] = [
    "last",
    "lastname",
    "family",
    "surname",
    "nachname",
    "familienname",
    "apellido",
    "apellidos",
    "cognome",
    "achternaam",
];
const ACCOUNTS: [&str; 16] = [
    "account",
    "accounts",
    "alias",
    "aliases",
    "username",
    "usernames",
    "user",
    "handle",
    "handles",
    "login",
    "nick",
    "nickname",
    "online",
    "benutzername",
    "pseudo",
    "usuario",
];
/// With one of these, a name or an account is someone else's.
const OTHER_PEOPLE: [&str; 10] = [
    "parent", "parents", "guardian", "mother", "father", "teacher", "coach", "tutor", "opponent",
    "partner",
];
/// Such a cell looks like an account, and must never be sent to a server as one.
const SECRETS: [&str; 10] = [
    "password",
    "pass",
    "pw",
    "pwd",
    "pin",
    "token",
    "passwort",
    "passe",
    "contraseña",
    "wachtwoord",
];
const FILLERS: [&str; 7] = ["full", "your", "the", "of", "and", "s", ""];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Title {
    Name,
    FirstName,
    LastName,
    /// `is_plain` says that it has no other word, as "Lichess account" has none and "Lichess
    /// rating" one.
    Accounts {
        server: Option<Server>,
        is_plain: bool,
    },
    Fide,
    NotTheStudents,
    Unknown,
}

impl Title {
    pub fn of(text: &str) -> Title {
        let lower = text.to_lowercase();
        let words = Vec::from_iter(lower.split(|c: char| !c.is_alphanumeric()));
        let is_only = |lists: &[&[&str]]| {
            let is_known = |word: &&str| {
                FILLERS.contains(word) || lists.iter().any(|list| list.contains(word))
            };
            words.iter().all(is_known)
        };
        let server = Server::named_in(text);
        if has_word(text, &OTHER_PEOPLE) || has_word(text, &SECRETS) {
            Title::NotTheStudents
        } else if has_word(text, &["fide", "fideid"]) {
            Title::Fide
        } else if server.is_some() || has_word(text, &ACCOUNTS) {
            let of_server = words.iter().filter(|word| Server::called(word).is_some());
            let own = Vec::from_iter(
                of_server
                    .copied()
                    .chain(["chess", "com", "org", "id", "go"]),
            );
            let is_plain = is_only(&[&own, &ACCOUNTS, &NAMES]);
            Title::Accounts { server, is_plain }
        } else if !is_only(&[&NAMES, &FIRST_NAMES, &LAST_NAMES]) {
            Title::Unknown
        } else {
            match (has_word(text, &FIRST_NAMES), has_word(text, &LAST_NAMES)) {
                (true, false) => Title::FirstName,
                (false, true) => Title::LastName,
                (true, true) => Title::Name,
                (false, false) if has_word(text, &NAMES) => Title::Name,
                (false, false) => Title::Unknown,
            }
        }
    }

    pub fn is_of_names(self) -> bool {
        matches!(self, Title::Name | Title::FirstName | Title::LastName)
    }

    /// Whether no student would have it in a cell.
    pub fn is_plain(self) -> bool {
        self.is_of_names() || matches!(self, Title::Accounts { is_plain: true, .. })
    }
}

pub fn mentions_names(text: &str) -> bool {
    has_word(text, &NAMES)
}
