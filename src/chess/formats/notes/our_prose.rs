//! Knowing a review's sentences by their form, where no ledger vouches for them.
//!
//! The catalogue knows today's sentences, and the forms here are those of reviewed PGN 1 and 2. They
//! are as narrow as the sentences, so that a person's words do not fit them.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::{ledger, unwrapped};
use crate::chess::formats::pgn;
use crate::record::{Judgement, WhiteScore};
use crate::text::capitalised;
use crate::words::{self, translated};

const GOOD_MOVE_NAG: u8 = 1;
/// In sentences, beside the one on the opening.
const LEAST_STORY: usize = 3;
/// The messages that can follow the head of a move that is praised.
const PRAISE: [&str; 4] = [
    "chess-only-move",
    "chess-rare-find",
    "chess-sacrifice",
    "chess-saved-sacrifice",
];

pub(super) const EVAL: &str = r"(?:[+-]\d+\.\d\d|0\.00|#-?\d+)";
pub(super) const SAN: &str =
    r"(?:O-O(?:-O)?|[KQRBNP]?[a-h]?[1-8]?[x@]?[a-h][1-8](?:=[QRBNK])?)[+#]?";

/// The parts of the forms, each of which may use the later ones.
const PARTS: [(&str, &str); 13] = [
    (
        "REASON",
        r"(?:(?:Allows|Misses) (?:OUTCOME|MOVES(?:, DEED(?:; it wins SPOILS)?)?)|Leaves MAN undefended: MOVES|Miscounts the exchange on SQUARE: MOVES wins SPOILS|(?:Trades ROLEs|Gives the ROLE for a ROLE) on SQUARE, which SAN avoids|(?:Allows|Loses) a forced mate|The same chance as at move \d+)\.",
    ),
    (
        "OUTCOME",
        r"(?:(?:a back-rank )?mate in \d+(?:: MOVES|, starting with MOVES)?|perpetual check, starting with MOVES|stalemate, with the king on SQUARE|the recapture MOVES)",
    ),
    (
        "DEED",
        r"(?:which wins SPOILS|promoting on SQUARE|forking MAN(?:(?:,| and) MAN)+|skewering MAN to MAN|uncovering check by MAN|uncovering an attack by MAN on MAN|driving MAN from the defence of MAN|as MAN is pinned to the king by MAN|taking an undefended ROLE|driving the king to SQUARE|taking the king from SQUARE to safety|(?:taking|chasing|trapping) MAN|with a passed pawn on SQUARE)",
    ),
    ("SPOILS", r"(?:the exchange|MEN(?:(?:,| and| for) MEN)*)"),
    ("MEN", r"(?:the queen|a ROLE|(?:two|three|four|many) ROLEs)"),
    ("MAN", r"the (?:king|ROLE on SQUARE)"),
    ("ROLE", r"(?:pawn|knight|bishop|rook|queen|king)"),
    ("ERROR", r"\d+\.(?:\.\.)? SAN[?!]* \(EVAL → EVAL\)"),
    ("MOVES", r"\d+\.(?:\.\.)? SAN(?: (?:\d+\. )?SAN)*"),
    ("LOST", r"The position was lost anyway\."),
    ("SQUARE", r"[a-h][1-8]"),
    ("SAN", SAN),
    ("EVAL", EVAL),
];

fn form(pattern: &str) -> Regex {
    let fill = |pattern: String, (name, part): &(&str, &str)| pattern.replace(name, part);
    Regex::new(&PARTS.iter().fold(pattern.into(), fill)).expect("the pattern is valid")
}

/// What starts today's words about a move.
static VERDICT: LazyLock<Regex> = LazyLock::new(|| {
    form(r"(Inaccuracy|Mistake|Blunder) \(EVAL → EVAL\)\.|(Good|Brilliant) move\.")
});
/// What started the words about a move: its evaluation, and an error's verdict.
static HEAD: LazyLock<Regex> =
    LazyLock::new(|| form(r"\((?:EVAL → (EVAL)\) (Inaccuracy|Mistake|Blunder)\.|(EVAL)\))"));
const BOOK: &str = r"Leaves the book: [A-E]\d\d (?:St\. |[^.]|\.\S)+\.";
/// What may follow a head, in this order.
static AFTER_ERROR: LazyLock<[Regex; 8]> = LazyLock::new(|| {
    [
        "REASON",
        "REASON",
        r"Refutation: SAN(?: SAN)*\.",
        r"SAN was best\.",
        r"As good: SAN(?:, SAN)*\.",
        "LOST",
        BOOK,
        r"This decided the game\.",
    ]
    .map(form)
});
static AFTER_OTHER_MOVE: LazyLock<[Regex; 3]> = LazyLock::new(|| {
    [
        r"Brilliant\. (?:Offers|Gives up) the (?:exchange|ROLE)(?: on SQUARE)?\.",
        r"(?:The only good move|A strong move that few players of this level find)\.",
        BOOK,
    ]
    .map(form)
});
static SUMMARY: LazyLock<Regex> = LazyLock::new(|| {
    let turn = r"Turning point: (?:White|Black)'s ERROR(?:, in the fight at moves \d+ to \d+)?\.";
    let span = r"(?:SAN was the move from|One chance was missed from move) \d+ to \d+\.";
    let advice = r"(?: REASON){0,2}(?: SAN was better\.)?(?: LOST)?";
    form(&format!(
        r"{turn}|(?:White|Black)'s lesson \d: (?:{span} )?ERROR[.:]?{advice}"
    ))
});

/// The sentences of a comment that have the form of ours.
pub struct Prose {
    comment: String,
    sentences: Vec<Sentence>,
    verdict: Option<Judgement>,
}

pub struct Sentence {
    pub text: String,
    place: Range<usize>,
    pub is_head: bool,
    /// No other words stand between it and the head.
    pub is_in_place: bool,
}

/// Whether the comment has our sentences, and no other words.
pub fn is_all_ours(comment: &str) -> bool {
    let words = pgn::without_commands(comment);
    let words = unwrapped(&words);
    words.contains('(')
        && find_english(words, None).is_some_and(|prose| prose.comment_without(|_| true).is_empty())
}

/// In the comment on a move. Of several heads, that with the move's own `eval` is taken.
pub fn find(comment: &str, eval: Option<WhiteScore>) -> Option<Prose> {
    let comment = unwrapped(comment);
    find_english(comment.clone(), eval).or_else(|| find_translated(comment))
}

fn find_english(comment: String, eval: Option<WhiteScore>) -> Option<Prose> {
    find_todays(&comment).or_else(|| find_earlier(comment, eval))
}

pub fn has_verdict(comment: &str) -> bool {
    comment.contains('→')
        && VERDICT
            .captures_iter(&unwrapped(comment))
            .any(|head| head.get(1).is_some())
}

/// Of the comment before the first move.
pub fn has_summary(comment: &str) -> bool {
    let comment = unwrapped(comment);
    let is_of_story = |place: &&Range<usize>| is_story(&comment[(*place).clone()]);
    comment.contains('→') && SUMMARY.is_match(&comment)
        || runs_in_catalogue(&comment)
            .iter()
            .any(|run| run.iter().filter(is_of_story).count() >= LEAST_STORY)
}

fn is_story(sentence: &str) -> bool {
    words::message_of(sentence).is_some_and(|id| id.starts_with("story-"))
}

/// The places of the catalogue's sentences from `start` on. A person's words before one may lack
/// their full stop.
fn in_catalogue(comment: &str, mut start: usize) -> Vec<Range<usize>> {
    let mut places = Vec::new();
    for sentence in words::sentences(comment.get(start..).unwrap_or_default()) {
        let mut starts = [0]
            .into_iter()
            .chain(sentence.match_indices(' ').map(|(space, _)| space + 1));
        let own = starts.find(|&at| {
            sentence[at..].starts_with(|c: char| at == 0 || c.is_uppercase())
                && words::is_ours(&sentence[at..])
        });
        places.extend(own.map(|at| start + at..start + sentence.len()));
        start += sentence.len() + 1;
    }
    places
}

/// One such sentence alone may be a person's.
fn runs_in_catalogue(comment: &str) -> Vec<Vec<Range<usize>>> {
    let places = in_catalogue(comment, 0);
    let runs = places.chunk_by(|one, next| one.end + 1 == next.start);
    runs.filter(|run| run.len() > 1)
        .map(<[_]>::to_vec)
        .collect()
}

fn find_todays(comment: &str) -> Option<Prose> {
    let prose = |head: regex_lite::Captures| {
        let word = head.get(1).or(head.get(2))?.as_str();
        let mut prose = Prose {
            comment: comment.into(),
            sentences: Vec::new(),
            verdict: word.parse().ok(),
        };
        prose.add(head.get(0)?.range(), true);
        in_catalogue(comment, prose.end() + 1)
            .into_iter()
            .for_each(|place| prose.add(place, false));
        // Anyone may say "Good move."
        let has_reason = prose.sentences.get(1).is_some_and(|second| {
            second.is_in_place
                && words::message_of(&second.text).is_some_and(|id| PRAISE.contains(&id))
        });
        (prose.is_of_error() || has_reason).then_some(prose)
    };
    VERDICT
        .captures_iter(comment)
        .filter_map(prose)
        .max_by_key(Prose::is_of_error)
}

/// Ours is the rest of a passage from its verdict or its praise on.
fn find_translated(comment: String) -> Option<Prose> {
    translated::passages(&comment)
        .into_iter()
        .find_map(|passage| {
            let is_head = |own: &translated::Sentence| match own.message {
                "chess-verdict" => comment[own.place.clone()].contains('→'),
                id => id == "good-move" || id == "brilliant-move",
            };
            let sentences = &passage.sentences[passage.sentences.iter().position(is_head)?..];
            let head = &comment[sentences[0].place.clone()];
            let is_named = |verdict: &Judgement| {
                head.starts_with(&capitalised(&verdict.name().text(passage.language)))
            };
            // The name of a blunder may start with that of a mistake.
            let errors = [
                Judgement::Blunder,
                Judgement::Mistake,
                Judgement::Inaccuracy,
            ];
            let verdict = match sentences[0].message {
                "chess-verdict" => Some(errors.into_iter().find(is_named)?),
                _ if !PRAISE.contains(&sentences.get(1)?.message) => return None,
                "brilliant-move" => Some(Judgement::Brilliant),
                _ => None,
            };
            let sentences = sentences.iter().zip(0..).map(|(own, number)| Sentence {
                text: comment[own.place.clone()].into(),
                place: own.place.clone(),
                is_head: number == 0,
                is_in_place: true,
            });
            Some(Prose {
                comment: comment.clone(),
                sentences: sentences.collect(),
                verdict,
            })
        })
}

/// The places of the passages that tell a story or a lesson in one translation.
fn translated_summary(comment: &str) -> Vec<Range<usize>> {
    let is_telling = |own: &translated::Sentence| {
        own.message.starts_with("story-") || own.message == "lesson-title"
    };
    let mut passages = translated::passages(comment);
    passages.retain(|own| own.sentences.len() > 1 && own.sentences.iter().any(is_telling));
    let language = passages.first().map(|first| first.language);
    passages.retain(|own| Some(own.language) == language);
    let sentences = passages.into_iter().flat_map(|own| own.sentences);
    sentences.map(|own| own.place).collect()
}

fn find_earlier(comment: String, eval: Option<WhiteScore>) -> Option<Prose> {
    let eval = eval.map(|eval| eval.to_string());
    let head = HEAD.captures_iter(&comment).max_by_key(|head| {
        let shown = head.get(1).or(head.get(3)).map(|shown| shown.as_str());
        (shown == eval.as_deref(), head.get(2).is_some())
    })?;
    let verdict = head.get(2).and_then(|word| word.as_str().parse().ok());
    let place = head.get(0)?.range();
    let mut prose = Prose {
        comment: comment.clone(),
        sentences: Vec::new(),
        verdict,
    };
    prose.add(place, true);
    let forms = if verdict.is_some() {
        &AFTER_ERROR[..]
    } else {
        &AFTER_OTHER_MOVE[..]
    };
    for form in forms {
        if let Some(found) = form.find_at(&comment, prose.end()) {
            prose.add(found.range(), false);
        }
    }
    Some(prose)
}

/// In the comment before the first move.
pub fn find_summary(comment: &str) -> Option<Prose> {
    let comment = unwrapped(comment);
    let mut places = Vec::new();
    if comment.contains('→') {
        places.extend(SUMMARY.find_iter(&comment).map(|found| found.range()));
    }
    if places.is_empty() {
        places = runs_in_catalogue(&comment).concat();
    }
    if places.is_empty() {
        places = translated_summary(&comment);
    }
    if places.is_empty() {
        return None;
    }
    let mut prose = Prose {
        comment: comment.clone(),
        sentences: Vec::new(),
        verdict: None,
    };
    places.into_iter().for_each(|place| prose.add(place, false));
    Some(prose)
}

impl Prose {
    fn end(&self) -> usize {
        self.sentences.last().map_or(0, |last| last.place.end)
    }

    fn add(&mut self, place: Range<usize>, is_head: bool) {
        let text = self.comment[place.clone()].to_owned();
        let follows = self.sentences.last().is_some_and(|last| last.is_in_place)
            && place.start == self.end() + 1;
        // We do not name the best move twice.
        let is_repeated = text.ends_with("was best.") && self.text().contains("Misses ");
        self.sentences.push(Sentence {
            text,
            place,
            is_head,
            is_in_place: is_head || follows && !is_repeated,
        });
    }

    pub fn text(&self) -> String {
        Vec::from_iter(self.sentences.iter().map(|sentence| &*sentence.text)).join(" ")
    }

    pub fn is_of_error(&self) -> bool {
        self.verdict.is_some_and(Judgement::is_error)
    }

    /// The mark that a review gives with these words.
    pub fn nag(&self) -> Option<u8> {
        let second = self.sentences.get(1).filter(|second| second.is_in_place);
        match (self.verdict, second.map(|second| &second.text)) {
            (Some(verdict), _) => Some(ledger::nag(verdict)),
            (_, Some(text)) if text.starts_with("Brilliant") => {
                Some(ledger::nag(Judgement::Brilliant))
            }
            (_, Some(text)) if !text.starts_with("Leaves") => Some(GOOD_MOVE_NAG),
            _ => None,
        }
    }

    pub fn comment_without(&self, is_unwanted: impl Fn(&Sentence) -> bool) -> String {
        let mut comment = self.comment.clone();
        for sentence in self.sentences.iter().rev().filter(|&own| is_unwanted(own)) {
            comment.replace_range(sentence.place.clone(), "");
        }
        unwrapped(&comment)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn without_ours(comment: &str) -> String {
        let prose = find(comment, None).unwrap();
        prose.comment_without(|sentence| sentence.is_in_place)
    }

    #[test]
    fn a_persons_words_stay_before_and_after_ours() {
        let ours = "(+0.20 → -3.10) Blunder. Allows 5... Qa5+ 6. c3 Qxb5, forking the king and\n\
                    the bishop on b5; it wins a bishop for a pawn. Nc3 was best. As good: O-O, a4.";
        for theirs in ["Allows too much.", "Why? a4 was best.", "Misses the point"] {
            assert_eq!(
                without_ours(&format!("Hm {ours} {theirs}")),
                format!("Hm {theirs}")
            );
        }
    }

    #[test]
    fn the_summary_is_known_whole() {
        let summary = "Turning point: White's 5. Nxf7?? (-0.70 → -6.50). Mine. White's lesson 1: \
                       7. Be2? (-8.10 → #-1): Allows mate in 1: 7... Nf3#. Qe2 was better.";
        let prose = find_summary(summary).unwrap();
        assert_eq!(prose.comment_without(|_| true), "Mine.");
    }
}
