//! The code with which a student hands in. `web/src/homework/code.ts` writes it.
//!
//! ```
//! use gsa::coach::homework::{HandIn, Mark};
//! let found = HandIn::all_in("Here it is: GSA1-0123456789-20261231-RLMN-941D. Bye!");
//! assert_eq!(found[0].as_ref().unwrap().marks, Mark::ALL);
//! ```

use std::sync::LazyLock;

use chrono::NaiveDate;
use regex_lite::Regex;

use super::assignment::Mark;
use crate::text::excerpt;

const PREFIX: &str = "GSA1";
/// For each of `Mark::ALL`.
const LETTERS: &str = "RLMN";
const MOST_QUOTED: usize = 60;
const DAMAGED: &str = "is damaged; ask the student to hand in again";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    /// The assignment's.
    pub id: String,
    pub day: NaiveDate,
    pub marks: Vec<Mark>,
}

impl HandIn {
    /// Each code in a `text`, which may be a whole conversation, or what is wrong with it.
    pub fn all_in(text: &str) -> Vec<Result<HandIn, String>> {
        static CODE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?i)\bGSA\d+-\s*[0-9A-Z]*(-\s*[0-9A-Z]+){0,3}").expect("it is a pattern")
        });
        let parse = |found: regex_lite::Match| {
            // A message may be wrapped after a hyphen.
            let code = String::from_iter(found.as_str().split_whitespace()).to_uppercase();
            HandIn::parse(&code)
                .map_err(|why| format!("the code {} {why}", excerpt(&code, MOST_QUOTED)))
        };
        CODE.find_iter(text).map(parse).collect()
    }

    fn parse(code: &str) -> Result<HandIn, String> {
        let (body, check) = code.rsplit_once('-').ok_or(DAMAGED)?;
        match Vec::from_iter(body.split('-'))[..] {
            _ if check != checksum(body) => Err(DAMAGED.into()),
            [PREFIX, id, day, letters] => {
                let marks = letters
                    .chars()
                    .map(|letter| Some(Mark::ALL[LETTERS.find(letter)?]));
                Ok(HandIn {
                    id: id.to_lowercase(),
                    day: NaiveDate::parse_from_str(day, "%Y%m%d").map_err(|_| DAMAGED)?,
                    marks: marks.collect::<Option<_>>().ok_or(DAMAGED)?,
                })
            }
            _ => Err("is from a later release; upgrade gsa".into()),
        }
    }
}

/// FNV-1a, folded to 16 bits. It catches slips, and is no proof against forgery.
fn checksum(body: &str) -> String {
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = body.bytes().fold(0x811c_9dc5, step);
    format!("{:04X}", (hash >> 16) ^ (hash & 0xffff))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_with_any_letter_changed_or_cut_short_is_refused() {
        let body = "GSA1-0123456789-20261231-RLMN";
        let code = format!("{body}-{}", checksum(body));
        assert!(HandIn::all_in(&code.to_lowercase().replace("-r", "-\nr"))[0].is_ok());
        for place in PREFIX.len() + 1..code.len() {
            let changed = format!("{}X{}", &code[..place], &code[place + 1..]);
            for damaged in [&changed, &code[..place]] {
                assert!(
                    HandIn::all_in(damaged)[0]
                        .as_ref()
                        .is_err_and(|why| why.ends_with(DAMAGED)),
                    "{damaged}"
                );
            }
        }
    }
}
