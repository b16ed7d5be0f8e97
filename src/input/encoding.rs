//! Telling the encoding of one game's bytes.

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
    let fits = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    // Latin-1 fits any bytes, and editors declare it without looking.
    let trusted = declared.filter(|&encoding| {
        encoding.is_ascii_compatible() && ![UTF_8, WINDOWS_1252].contains(&encoding)
    });
    if let Ok(text) = std::str::from_utf8(bytes) {
        // A few double-byte letters can form valid UTF-8 by chance, but hardly three-byte sequences.
        let by_chance = |encoding: &&'static Encoding| {
            !encoding.is_single_byte()
                && text.split(|c: char| c.is_ascii()).any(|run| run.len() >= 4)
                && text.chars().all(|c| c.len_utf8() < 3)
                && fits(encoding).is_some()
        };
        return (trusted.filter(by_chance).unwrap_or(UTF_8), Certainty::Known);
    }
    let told = TELLTALES.iter().find(|(encoding, words)| {
        fits(encoding).is_some_and(|text| words.iter().any(|word| text.contains(word)))
    });
    let encoding = match (told, trusted) {
        _ if is_damaged_utf8(bytes) => UTF_8,
        (Some(&(encoding, _)), _) => encoding,
        (None, Some(encoding)) if fits(encoding).is_some() => encoding,
        _ if has_only_accents(bytes) => WINDOWS_1252,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(None, Utf8Detection::Deny)
        }
    };
    (
        encoding,
        if Some(encoding) == declared {
            Certainty::Known
        } else {
            Certainty::Guessed
        },
    )
}

fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk
            .valid()
            .bytes()
            .filter(|byte| !byte.is_ascii())
            .count();
        bad += chunk.invalid().len();
    }
    good > 2 * bad + 2
}

/// Western text has its other letters one or two at a time, inside or beside ASCII words.
fn has_only_accents(bytes: &[u8]) -> bool {
    let mut start = 0_usize;
    bytes
        .chunk_by(|a, b| a.is_ascii() == b.is_ascii())
        .all(|run| {
            let neighbours = [start.checked_sub(1), Some(start + run.len())];
            start += run.len();
            let in_word = neighbours
                .into_iter()
                .filter_map(|at| bytes.get(at?))
                .any(u8::is_ascii_alphabetic);
            run[0].is_ascii()
                || (run.len() == 1
                    && (run[0] >= 0xa0
                        || matches!(run[0], 0x85 | 0x91..=0x97)
                        || in_word && run[0] >= 0x8a))
                || (run.len() == 2 && in_word)
        })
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

/// Whether `byte` opens a pair whose second half may look like `\` or `]`.
pub(super) fn is_lead_byte(encoding: &'static Encoding, byte: u8) -> bool {
    if encoding == SHIFT_JIS {
        matches!(byte, 0x81..=0x9f | 0xe0..=0xfc)
    } else {
        [GBK, GB18030, BIG5].contains(&encoding) && byte > 0x80
    }
}
