//! Dates as records and people write them.
//!
//! ```
//! use gsa::record::Date;
//! let date = |text| Date::read(text).date.unwrap().to_string();
//! assert_eq!(date("Sat Mar 09 2024"), "2024-03-09");
//! assert_eq!(date("2024.03.??"), "2024-03");
//! ```

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, Months, NaiveDate};

use super::{Warning, WarningCode};
use crate::text::excerpt;

/// How each month's name starts in English, German, Spanish, French, Italian and Dutch.
const MONTHS: [&[&str]; 12] = [
    &["jan", "jän", "ene", "gen"],
    &["feb", "fév", "fev"],
    &["mar", "mär", "mrz", "maa", "mrt"],
    &["apr", "abr", "avr"],
    &["may", "mai", "mag", "mei"],
    &["jun", "juin", "giu"],
    &["jul", "juil", "lug"],
    &["aug", "ago", "aoû", "aou"],
    &["sep", "set"],
    &["oct", "okt", "ott"],
    &["nov"],
    &["dec", "dez", "dic", "déc"],
];

/// A day, or as much of one as is known: a month or a year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub first_day: NaiveDate,
    pub last_day: NaiveDate,
}

/// What can be told from a date's text.
#[derive(Debug, Default, PartialEq)]
pub struct DateReading {
    pub date: Option<Date>,
    pub warning: Option<Warning>,
}

impl Date {
    /// `None` unless the calendar has it.
    fn new(year: u32, month: Option<u32>, day: Option<u32>) -> Option<Date> {
        let day = month.and(day);
        let first_day = NaiveDate::from_ymd_opt(year as i32, month.unwrap_or(1), day.unwrap_or(1))?;
        let last_day = match (month, day) {
            (_, Some(_)) => first_day,
            (Some(_), None) => (first_day + Months::new(1)).pred_opt()?,
            (None, None) => (first_day + Months::new(12)).pred_opt()?,
        };
        Some(Date {
            first_day,
            last_day,
        })
    }

    pub fn is_a_day(self) -> bool {
        self.first_day == self.last_day
    }

    /// As YYYY-MM-DD, if the day is known.
    pub fn day(self) -> Option<String> {
        self.is_a_day().then(|| self.to_string())
    }

    /// The first date in `text`.
    pub fn read(text: &str) -> DateReading {
        let quoted = || excerpt(text, 30);
        let Some(parts) = Parts::of(text) else {
            let message = || format!("the date \"{}\" cannot be read", quoted());
            let has_digits = text.contains(|c| matches!(c, '1'..='9')) && !text.contains('?');
            return DateReading {
                date: None,
                warning: has_digits.then(|| WarningCode::DateInvalid.with(message())),
            };
        };
        let date = Date::new(parts.year, parts.month, parts.day);
        let warning = match date {
            None => {
                Some(WarningCode::DateInvalid.with(format!("the calendar has no \"{}\"", quoted())))
            }
            Some(date) => parts.is_ambiguous.then(|| {
                WarningCode::DateAmbiguous.with(format!(
                    "the date \"{}\" may have the day or the month first; took it for {date}",
                    quoted()
                ))
            }),
        };
        DateReading { date, warning }
    }

    /// The first whole and certain day among `texts`, or else the best that they tell.
    pub fn best_of<'a>(texts: impl Iterator<Item = &'a str>) -> DateReading {
        let mut best = DateReading::default();
        for reading in texts.map(Date::read) {
            if reading.date.is_some_and(Date::is_a_day) && reading.warning.is_none() {
                return reading;
            }
            if best == DateReading::default() || best.date.is_none() && reading.date.is_some() {
                best = reading;
            }
        }
        best
    }
}

/// As a flag takes it, with the year first.
impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Date, Self::Err> {
        const EXPECTED: &str =
            "expected a year, a month or a day, such as 2026, 2026-09 or 2026-09-01";
        let numbers = text.trim().split(['-', '.', '/']).map(str::parse::<u32>);
        let numbers = numbers.collect::<Result<Vec<_>, _>>().or(Err(EXPECTED))?;
        let date = match numbers[..] {
            [year @ 1000..=9999, ref rest @ ..] if rest.len() <= 2 => {
                Date::new(year, rest.first().copied(), rest.get(1).copied())
            }
            [10_000_000..=99_999_999] => Date::read(text).date,
            _ => return Err(EXPECTED),
        };
        date.ok_or("the calendar has no such day")
    }
}

/// "2026", "2026-09" or "2026-09-01".
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = self.first_day;
        write!(f, "{:04}", first.year())?;
        if first.month() == self.last_day.month() {
            write!(f, "-{:02}", first.month())?;
        }
        if self.is_a_day() {
            write!(f, "-{:02}", first.day())?;
        }
        Ok(())
    }
}

/// A date's numbers, not yet checked against the calendar.
struct Parts {
    year: u32,
    month: Option<u32>,
    day: Option<u32>,
    is_ambiguous: bool,
}

impl Parts {
    fn of(text: &str) -> Option<Parts> {
        let fields = fields_of(text);
        if let Some(packed) = fields.first().filter(|first| first.len() >= 8) {
            let [year, month, day] = [0..4, 4..6, 6..8].map(|digits| known(&packed[digits]));
            return Some(Parts::certain(year?, month, day));
        }
        let place = fields.iter().position(|field| field.len() == 4)?;
        let year = known(fields[place])?;
        // After the year of "1998-1999" comes no month.
        let small = |field: &&str| known(field).filter(|_| field.len() <= 2);
        let before = Vec::from_iter(fields[..place].iter().map(small));
        let after = |steps: usize| fields.get(place + steps).and_then(small);
        match (&before[..], named_month(text)) {
            ([], Some(month)) if after(2).is_none() => {
                Some(Parts::certain(year, Some(month), after(1)))
            }
            ([], _) => Some(Parts::certain(year, after(1), after(2))),
            ([day, ..], Some(month)) => Some(Parts::certain(year, Some(month), *day)),
            ([month], None) => Some(Parts::certain(year, *month, None)),
            ([first, second], None) => Some(Parts::before_year(year, *first, *second, text)),
            _ => None,
        }
    }

    fn certain(year: u32, month: Option<u32>, day: Option<u32>) -> Parts {
        Parts {
            year,
            month,
            day,
            is_ambiguous: false,
        }
    }

    fn before_year(year: u32, first: Option<u32>, second: Option<u32>, text: &str) -> Parts {
        match (first, second) {
            (Some(..=12), Some(13..)) | (Some(..=12), None) => Parts::certain(year, first, second),
            (Some(day @ ..=12), Some(month)) if day != month => Parts {
                // Nobody who writes dots puts the month first.
                month: second.filter(|_| text.contains('.') && !text.contains('/')),
                is_ambiguous: true,
                ..Parts::certain(year, None, first)
            },
            _ => Parts::certain(year, second, first),
        }
    }
}

/// The runs of digits or question marks, without those of a time of day.
fn fields_of(text: &str) -> Vec<&str> {
    let words = text.split([' ', 'T']).filter(|word| !word.contains(':'));
    let fields = words.flat_map(|word| word.split(|c: char| !c.is_ascii_digit() && c != '?'));
    fields.filter(|field| !field.is_empty()).collect()
}

/// Programs write zeros or question marks for what they do not know.
fn known(field: &str) -> Option<u32> {
    field.parse().ok().filter(|&number| number > 0)
}

/// The last that `text` names, since "mardi" and "martes" come before their month.
fn named_month(text: &str) -> Option<u32> {
    if !text.contains(char::is_alphabetic) {
        return None;
    }
    let lower = text.to_lowercase();
    let before_remark = lower.split('(').next().unwrap_or_default();
    let mut words = before_remark.rsplit(|c: char| !c.is_alphabetic());
    let starts = |word: &str, month: &[&str]| month.iter().any(|start| word.starts_with(start));
    let place = words.find_map(|word| MONTHS.iter().position(|month| starts(word, month)))?;
    Some(place as u32 + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> (Option<String>, Option<WarningCode>) {
        let DateReading { date, warning } = Date::read(text);
        (
            date.map(|date| date.to_string()),
            warning.map(|warning| warning.code),
        )
    }

    #[test]
    fn a_day_is_read_however_it_is_written() {
        for text in [
            "2024.03.19",
            "2024- 3-19-22-56",
            "20240319 [09:37]",
            "2024-03-19T10:00:00Z",
            "2024-03-19,20",
            "2024年3月19日",
            "19.03.2024",
            "3/19/2024",
            "Tue Mar 19 10:00:00 CET 2024",
            "mardi 19 mars 2024",
            "March 19th, 2024",
            "2024-Mar-19",
        ] {
            assert_eq!(read(text), (Some("2024-03-19".into()), None), "{text}");
        }
    }

    #[test]
    fn a_partial_date_keeps_what_is_known() {
        for (text, known) in [
            ("2024.03.??", "2024-03"),
            ("??.03.2024", "2024-03"),
            ("März 2024", "2024-03"),
            ("2024.??.09", "2024"),
            ("2024.00.00", "2024"),
            ("1998-1999", "1998"),
        ] {
            assert_eq!(read(text), (Some(known.into()), None), "{text}");
        }
        assert_eq!(read("????.??.??"), (None, None));
    }

    #[test]
    fn a_doubtful_date_is_named() {
        let ambiguous = Some(WarningCode::DateAmbiguous);
        assert_eq!(read("03/04/2024"), (Some("2024".into()), ambiguous));
        assert_eq!(read("03.04.2024"), (Some("2024-04-03".into()), ambiguous));
        for text in ["2026.02.31", "2024.13.01", "3/4/24"] {
            assert_eq!(read(text), (None, Some(WarningCode::DateInvalid)), "{text}");
        }
        assert!("2026-02-31".parse::<Date>().is_err());
    }
}
