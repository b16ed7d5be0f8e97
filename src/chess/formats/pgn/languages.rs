//! Games whose pieces have the letters of another language.
//!
//! One letter can mean two pieces, as R is a rook in English and a king in French. So a language
//! is taken only if it makes the whole game legal, and no other makes another game of it.

use super::lexer::{Lexer, Token};
use crate::chess::ChessGame;
use crate::input::{BadGame, Playable};
use crate::record::{Warning, WarningCode};
use crate::text::listed;

/// For the king, the queen, the rook, the bishop and the knight.
const ENGLISH: &str = "KQRBN";
const LANGUAGES: [Language; 4] = [
    Language::new("German", "KDTLS"),
    Language::new("Dutch", "KDTLP"),
    Language::new("Spanish or Italian", "RDTAC"),
    Language::new("French", "RDTFC"),
];
/// Those of castling and of a null move.
const OTHER_CAPITALS: [char; 2] = ['O', 'Z'];

type Outcome = Result<Playable<ChessGame>, BadGame>;

struct Language {
    name: &'static str,
    letters: &'static str,
}

/// A move as it is written.
struct Word<'a> {
    offset: usize,
    text: &'a str,
    is_in_main_line: bool,
}

/// The game in `text`, which `read_english` can read once it is translated.
pub fn read(text: &str, read_english: impl Fn(&str) -> Outcome) -> Outcome {
    let english = read_english(text);
    let is_legal = english.as_ref().is_ok_and(|game| game.fault.is_none());
    if is_legal && !text.contains('P') {
        return english;
    }
    let words = words_of(text);
    if is_legal && !has_dutch_knights(&words) {
        return english;
    }
    let mut legal: Vec<(&str, ChessGame)> = Vec::new();
    let mut faults = Vec::new();
    for language in LANGUAGES.iter().filter(|language| language.spells(&words)) {
        match read_english(&language.translate(text, &words)) {
            Ok(Playable { game, fault: None }) => legal.push((language.name, game)),
            Ok(broken) => faults.push((language.name, broken)),
            Err(_) => {}
        }
    }
    legal.dedup_by(|(_, one), (_, other)| one.positions == other.positions);
    if legal.len() > 1 {
        let names = listed(legal.iter().map(|(name, _)| name), "and");
        let cause = format!("the piece letters make different games in {names}");
        return Err(BadGame::whole(cause));
    }
    let Some((name, mut game)) = legal.pop() else {
        return with_furthest_fault(english, faults);
    };
    game.header.warnings.push(assumption(name));
    Ok(Playable { game, fault: None })
}

/// A foreign game with a slip in it should be refused for the slip, or salvaged up to it.
fn with_furthest_fault(english: Outcome, mut faults: Vec<(&str, Playable<ChessGame>)>) -> Outcome {
    faults.reverse();
    let furthest = faults
        .into_iter()
        .max_by_key(|(_, broken)| broken.game.plies.len());
    match (english, furthest) {
        (Err(bad), Some((name, mut broken))) => {
            if let Some(fault) = &mut broken.fault {
                fault.cause = format!("{}; read as {name}, {}", bad.cause, fault.cause);
            }
            broken.game.header.warnings.push(assumption(name));
            Ok(broken)
        }
        (english, _) => english,
    }
}

fn assumption(language: &str) -> Warning {
    WarningCode::LanguageAssumed.with(format!("read the piece letters as {language}"))
}

fn words_of(text: &str) -> Vec<Word<'_>> {
    let mut lexer = Lexer::new(text);
    while let Ok(Some(_)) = lexer.tag() {}
    let mut words = Vec::new();
    let mut depth = 0;
    while let Ok(Some(token)) = lexer.token() {
        match token {
            Token::Open => depth += 1,
            Token::Close => depth -= 1,
            // A stray line of prose has no square in it.
            Token::Word(text) if text.contains(|c| matches!(c, '1'..='8')) => words.push(Word {
                offset: lexer.token_start,
                text,
                is_in_main_line: depth <= 0,
            }),
            _ => {}
        }
    }
    words
}

/// In English a P is a pawn, but whoever writes that writes it for every pawn.
fn has_dutch_knights(words: &[Word]) -> bool {
    let has_start = |start: fn(char) -> bool| words.iter().any(|word| word.text.starts_with(start));
    has_start(|c| c == 'P') && has_start(|c| matches!(c, 'a'..='h'))
}

impl Language {
    const fn new(name: &'static str, letters: &'static str) -> Language {
        Language { name, letters }
    }

    fn spells(&self, words: &[Word]) -> bool {
        let main_line = words.iter().filter(|word| word.is_in_main_line);
        let mut capitals = main_line.flat_map(|word| word.text.matches(char::is_uppercase));
        capitals.all(|letter| self.letters.contains(letter) || letter.contains(OTHER_CAPITALS))
    }

    /// Each letter keeps its place, and so each fault its line.
    fn translate(&self, text: &str, words: &[Word]) -> String {
        let mut english = text.to_owned();
        for word in words {
            for (place, letter) in word.text.char_indices() {
                if let Some(piece) = self.letters.find(letter) {
                    let at = word.offset + place;
                    english.replace_range(at..=at, &ENGLISH[piece..=piece]);
                }
            }
        }
        english
    }
}

#[cfg(test)]
mod tests {
    use crate::chess::formats::pgn::read;

    fn moves(text: &str) -> String {
        let game = read(text, 1).unwrap();
        Vec::from_iter((0..game.plies.len()).map(|index| game.san(index))).join(" ")
    }

    #[test]
    fn each_language_gives_the_english_game() {
        let english = "e4 e5 Nf3 Nc6 Bc4 Qe7 Ke2 Rb8";
        for text in [
            "e4 e5 Sf3 Sc6 Lc4 De7 Ke2 Tb8",
            "e4 e5 Pf3 Pc6 Lc4 De7 Ke2 Tb8",
            "e4 e5 Cf3 Cc6 Ac4 De7 Re2 Tb8",
            "e4 e5 Cf3 Cc6 Fc4 De7 Re2 Tb8",
        ] {
            assert_eq!(moves(text), english, "{text}");
        }
        assert_eq!(moves("e4 e5 Pf3 Pc6"), "e4 e5 Nf3 Nc6");
        assert_eq!(moves("Pe4 Pe5 Pf3 Pc6"), "e4 e5 f3 c6");
        assert_eq!(moves("[FEN \"8/P7/8/8/8/7k/8/K7 w - - 0 1\"] a8=D"), "a8=Q");
    }

    #[test]
    fn variations_are_translated_and_comments_are_not() {
        let game = read("1. Sf3 {Sc3 too} (1. Sc3 Sf6) *", 1).unwrap();
        assert_eq!(game.plies[0].notes.variations, ["1. Nc3 Nf6"]);
        assert_eq!(game.plies[0].notes.comment, "Sc3 too");
    }

    #[test]
    fn a_slip_in_a_foreign_game_is_named() {
        let cause = read("1. e4 e5 2. Sf3 Sc6 3. Lc5 *", 1).unwrap_err().cause;
        assert!(cause.ends_with("read as German, move 3. Bc5 is illegal in this position"));
    }
}
