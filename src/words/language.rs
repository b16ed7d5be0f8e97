//! The languages, and which one each reader gets.

use std::io;
use std::str::FromStr;
use std::sync::{LazyLock, OnceLock};

use crate::sys::os;
use crate::text::listed;

macro_rules! translation {
    ($code:literal) => {
        Translation {
            code: $code,
            review: concat!(
                include_str!(concat!("../../locales/", $code, "/review.ftl")),
                include_str!(concat!("../../locales/", $code, "/chess.ftl")),
                include_str!(concat!("../../locales/", $code, "/go.ftl")),
            ),
            rest: concat!(
                include_str!(concat!("../../locales/", $code, "/summary.ftl")),
                include_str!(concat!("../../locales/", $code, "/coach.ftl")),
                include_str!(concat!("../../locales/", $code, "/pages.ftl")),
            ),
        }
    };
}

struct Translation {
    code: &'static str,
    /// What a review says of a game and its moves.
    review: &'static str,
    rest: &'static str,
}

const TRANSLATIONS: &[Translation] = &[
    translation!("en"),
    translation!("de"),
    translation!("es"),
    translation!("ja"),
    translation!("zh"),
];

static CHOSEN: OnceLock<Language> = OnceLock::new();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(pub(super) usize);

impl Language {
    pub(super) const COUNT: usize = TRANSLATIONS.len();
    pub const ENGLISH: Language = Language(0);

    pub fn all() -> impl Iterator<Item = Language> {
        (0..Language::COUNT).map(Language)
    }

    pub fn code(self) -> &'static str {
        TRANSLATIONS[self.0].code
    }

    /// Its whole catalogue.
    pub fn source(self) -> String {
        [self.review_source(), TRANSLATIONS[self.0].rest].concat()
    }

    pub(super) fn review_source(self) -> &'static str {
        TRANSLATIONS[self.0].review
    }

    /// Makes it the language of all output. Only the first call counts.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    pub fn chosen() -> Option<Language> {
        CHOSEN.get().copied()
    }

    /// Files travel and scripts read them, so the system's language has no say here.
    pub fn of_files() -> Language {
        Language::chosen().unwrap_or(Language::ENGLISH)
    }

    /// For text on stdout, unless that goes into a file.
    pub fn of_terminal() -> Language {
        static IS_FILE: LazyLock<bool> = LazyLock::new(|| {
            let metadata = os::duplicate(&io::stdout()).and_then(|stdout| stdout.metadata());
            metadata.is_ok_and(|own| own.is_file())
        });
        match *IS_FILE {
            true => Language::of_files(),
            false => Language::of_system(),
        }
    }

    pub fn of_system() -> Language {
        static OF_SYSTEM: LazyLock<Option<Language>> =
            LazyLock::new(|| sys_locale::get_locale()?.parse().ok());
        Language::chosen()
            .or(*OF_SYSTEM)
            .unwrap_or(Language::ENGLISH)
    }
}

/// From a code, with or without a region: `de`, `zh-CN` or `es_MX.UTF-8`.
impl FromStr for Language {
    type Err = String;

    fn from_str(tag: &str) -> Result<Language, String> {
        let code = tag.split(['-', '_', '.']).next().unwrap_or_default();
        let known = || listed(Language::all().map(Language::code), "and");
        Language::all()
            .find(|language| language.code().eq_ignore_ascii_case(code))
            .ok_or_else(|| format!("the languages are {}", known()))
    }
}
