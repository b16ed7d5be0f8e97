//! From a phrase to words. `web/src/language.ts` does the same for the pages.

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::{Catalogue, name_and_case};
use super::phrase::Message;
use super::{Language, Phrase, message};
use crate::text::capitalised;

const ENGLISH_PIECES: [char; 5] = ['K', 'Q', 'R', 'B', 'N'];
const SENTENCE_ENDS: [char; 4] = ['.', ':', '!', '?'];

/// What a phrase inherits from the message around it.
#[derive(Clone, Copy)]
struct Context<'a> {
    language: Language,
    case: &'a str,
    game: &'a str,
}

pub fn text(phrase: &Phrase, language: Language) -> String {
    let context = Context {
        language,
        case: "",
        game: "",
    };
    context.text(phrase)
}

impl<'a> Context<'a> {
    fn text(self, phrase: &'a Phrase) -> String {
        let setting = |id| message(id).text(self.language);
        match phrase {
            Phrase::Text(text) => text.clone(),
            Phrase::Count(count) => count.to_string(),
            Phrase::Paragraph(sentences) => {
                let texts = sentences.iter().map(|sentence| self.text(sentence));
                Vec::from_iter(texts.filter(|text| !text.is_empty())).join(&setting("sentence-gap"))
            }
            Phrase::Message(message) => self.message(message),
            Phrase::San { san } => with_piece_letters(san, &setting("piece-letters")),
            Phrase::Points { points } => points.replace("pass", &setting("pass")),
            Phrase::Decimal { decimal } => decimal.replace('.', &setting("decimal-mark")),
        }
    }

    /// One that the catalogue lacks shows as its id.
    fn message(mut self, Message { id, values }: &'a Message) -> String {
        let catalogue = Catalogue::of(self.language);
        let Some(pattern) = catalogue.bundle.get_message(id).and_then(|own| own.value()) else {
            debug_assert!(false, "there is no message {id}");
            return format!("{{{id}}}");
        };
        if let Some(Phrase::Text(game)) = values.get("game") {
            self.game = game;
        }
        let mut arguments = FluentArgs::new();
        for variable in catalogue.variables(id) {
            let (name, case) = name_and_case(variable);
            let case = case.unwrap_or(self.case);
            let value: FluentValue = match (name, values.get(name)) {
                ("case", _) => self.case.into(),
                ("game", _) => self.game.into(),
                (_, Some(Phrase::Count(count))) => count.into(),
                (_, Some(phrase)) => Context { case, ..self }.text(phrase).into(),
                (_, None) => continue,
            };
            arguments.set(variable, value);
        }
        let bundle = &catalogue.bundle;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        let name = values.get("name").map(|name| self.text(name));
        match needs_capital(&text, name.as_deref()) {
            true => capitalised(&text),
            false => text.into_owned(),
        }
    }
}

/// A sentence may start with a phrase. A move and a person's `name` keep their case.
fn needs_capital(text: &str, name: Option<&str>) -> bool {
    let first_word = text.split(' ').next().unwrap_or_default();
    text.ends_with(SENTENCE_ENDS)
        && !first_word.contains(|letter: char| letter.is_ascii_digit())
        && !name.is_some_and(|name| !name.is_empty() && text.starts_with(name))
}

fn with_piece_letters(san: &str, letters: &str) -> String {
    let translated = |letter: char| {
        let place = ENGLISH_PIECES.iter().position(|&piece| piece == letter);
        let own = place.and_then(|place| letters.split(' ').nth(place));
        own.map_or_else(|| letter.to_string(), Into::into)
    };
    san.chars().map(translated).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::paragraph;

    #[test]
    fn a_sentence_gets_a_capital_unless_it_starts_with_a_move_or_a_name() {
        let better = |name| message("better-move").with("better", Phrase::points(name));
        let missed = message("results-missed")
            .with("name", "ann")
            .with("kinds", "2");
        assert_eq!(
            paragraph([better("pass"), better("e4"), missed]).in_english(),
            "Pass was better. e4 was better. ann missed 2."
        );
    }

    #[test]
    fn chess_has_each_languages_letters_and_go_keeps_its_columns() {
        let spanish = "es".parse().unwrap();
        assert_eq!(
            Phrase::san("Kf1 Rxb1 b8=Q O-O").text(spanish),
            "Rf1 Txb1 b8=D O-O"
        );
        assert_eq!(Phrase::points("K10 Q16").text(spanish), "K10 Q16");
    }
}
