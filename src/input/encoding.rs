//! Telling the encoding of one game's bytes.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GB18030, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};

/// How an encoding was arrived at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    Known,
    Guessed,
}

/// Go words that appear in nearly every record of their language. A few names are too little for
/// a statistical detector.
const TELLTALES: [(&Encoding, &[&str]); 4] = [
    (EUC_KR, &["단]", "급]", "단)", "급)", "불계승", "집승"]),
    (GBK, &["段]", "级]", "段)", "级)", "中盘胜"]),
    (SHIFT_JIS, &["段]", "級]", "目半", "中押し"]),
    (BIG5, &["段]", "級]"]),
];

/// The encoding of `bytes`, whose own declaration may be wrong.
pub fn detect(bytes: &[u8], declared: Option<&'static Encoding>) -> (&'static Encoding, Certainty) {
    // Latin-1 fits any bytes, and editors declare it without looking.
    let trusted = declared.filter(|&encoding| {
        encoding.is_ascii_compatible() && ![UTF_8, WINDOWS_1252].contains(&encoding)
    });
    if let Ok(text) = str::from_utf8(bytes) {
        let other = trusted.filter(|&encoding| is_utf8_by_chance(text, encoding));
        return (other.unwrap_or(UTF_8), Certainty::Known);
    }
    let encoding = guess(bytes, trusted);
    if Some(encoding) == declared {
        (encoding, Certainty::Known)
    } else {
        (encoding, Certainty::Guessed)
    }
}

/// The text, if every byte fits the encoding.
fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Option<Cow<'a, str>> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes)
}

/// A few double-byte letters can form valid UTF-8 by chance, but hardly three-byte sequences.
fn is_utf8_by_chance(text: &str, declared: &'static Encoding) -> bool {
    !declared.is_single_byte()
        && text.split(|c: char| c.is_ascii()).any(|run| run.len() >= 4)
        && text.chars().all(|c| c.len_utf8() < 3)
        && decode(text.as_bytes(), declared).is_some()
}

/// The likeliest encoding of bytes that are not valid UTF-8.
fn guess(bytes: &[u8], trusted: Option<&'static Encoding>) -> &'static Encoding {
    if is_damaged_utf8(bytes) {
        return UTF_8;
    }
    for (encoding, words) in TELLTALES {
        if let Some(text) = decode(bytes, encoding)
            && words.iter().any(|word| text.contains(word))
        {
            return encoding;
        }
    }
    if let Some(encoding) = trusted
        && decode(bytes, encoding).is_some()
    {
        return encoding;
    }
    if has_only_accents(bytes) {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}

fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let mut good = 0;
    let mut bad = 0;
    for chunk in bytes.utf8_chunks() {
        let valid = chunk.valid().bytes();
        good += valid.filter(|byte| !byte.is_ascii()).count();
        bad += chunk.invalid().len();
    }
    good > 2 * bad + 2
}

/// Western text has its other letters one or two at a time, inside or beside ASCII words.
fn has_only_accents(bytes: &[u8]) -> bool {
    let mut start = 0;
    for run in bytes.chunk_by(|a, b| a.is_ascii() == b.is_ascii()) {
        let end = start + run.len();
        let is_in_word = bytes[..start].last().is_some_and(u8::is_ascii_alphabetic)
            || bytes.get(end).is_some_and(u8::is_ascii_alphabetic);
        let is_western = match run {
            [0..=0x7f, ..] => true,
            // A Latin-1 character, or an ellipsis, a quote or a dash of Windows.
            [0xa0..=0xff | 0x85 | 0x91..=0x97] => true,
            [0x8a..=0x9f] | [_, _] => is_in_word,
            _ => false,
        };
        if !is_western {
            return false;
        }
        start = end;
    }
    true
}

/// The encoding that a file or a user names, also by the labels of Windows.
pub fn named(label: &str) -> Option<&'static Encoding> {
    match label.trim().to_ascii_lowercase().as_str() {
        "cp949" | "ms949" | "uhc" | "euckr" => Some(EUC_KR),
        "cp932" | "shiftjis" => Some(SHIFT_JIS),
        "cp936" => Some(GBK),
        "cp950" => Some(BIG5),
        "latin-1" => Some(WINDOWS_1252),
        other => Encoding::for_label_no_replacement(other.as_bytes()),
    }
}

/// The encoding that an SGF game names in its `CA`.
pub(super) fn declared_in_sgf(sgf: &[u8]) -> Option<&'static Encoding> {
    let start = memchr::memmem::find(sgf, b"CA[")? + b"CA[".len();
    let label = sgf[start..].split(|&byte| byte == b']').next()?;
    named(str::from_utf8(label).ok()?)
}

/// Whether `byte` opens a pair whose second half may look like `\` or `]`.
pub(super) fn is_lead_byte(encoding: &'static Encoding, byte: u8) -> bool {
    if encoding == SHIFT_JIS {
        matches!(byte, 0x81..=0x9f | 0xe0..=0xfc)
    } else {
        [GBK, GB18030, BIG5].contains(&encoding) && byte > 0x80
    }
}
