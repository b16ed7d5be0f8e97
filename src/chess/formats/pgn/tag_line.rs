//! One tag, from the line that it opens.

const QUOTES: [char; 8] = ['"', '\'', '“', '”', '„', '‘', '’', '`'];

pub struct Tag<'a> {
    pub name: &'a str,
    pub escaped_value: &'a str,
}

pub fn is_tag_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_+#=:-".contains(c)
}

pub fn is_tag_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(is_tag_name_char)
}

/// The tag that opens `line`, and the rest of the line.
pub fn split(line: &str) -> Option<(Tag<'_>, &str)> {
    let (name, quoted) = line.strip_prefix('[')?.split_once('"')?;
    let end = value_end(quoted)?;
    let after = quoted[end + 1..].trim_start().strip_prefix(']')?;
    let tag = Tag {
        name: name.trim(),
        escaped_value: &quoted[..end],
    };
    // Then the quote that ends it is the next tag's.
    let runs_on = tag.escaped_value.contains("] [") && tag.escaped_value.contains(" \"");
    (is_tag_name(tag.name) && !runs_on).then_some((tag, after))
}

/// A value ends at the quote before `]`, so quotes inside it need no escape. An escaped quote
/// ends it only when nothing else does: then the backslash is part of the value.
fn value_end(quoted: &str) -> Option<usize> {
    let mut first_escaped = None;
    for (at, _) in quoted.match_indices('"') {
        if !quoted[at + 1..].trim_start().starts_with(']') {
            continue;
        }
        let backslashes = at - quoted[..at].trim_end_matches('\\').len();
        if backslashes.is_multiple_of(2) {
            return Some(at);
        }
        first_escaped.get_or_insert(at);
    }
    first_escaped
}

/// The same for a tag whose quotes or closing bracket are missing or of another kind.
pub fn split_damaged(line: &str) -> Option<(Tag<'_>, &str)> {
    let inside = line.strip_prefix('[')?.trim_start();
    let (name, rest) = inside.split_at(inside.find(|c| !is_tag_name_char(c))?);
    let end = match rest.find("] [").or(rest.find("][")) {
        Some(next_tag) => next_tag,
        None => rest.rfind(']').unwrap_or(rest.len()),
    };
    let value = rest[..end].trim().trim_end_matches(']');
    let is_closed = end < rest.len() || value.len() > 1 && value.ends_with(QUOTES);
    let value = value.strip_prefix(QUOTES).unwrap_or(value);
    let tag = Tag {
        name,
        escaped_value: value.strip_suffix(QUOTES).unwrap_or(value),
    };
    // With neither end of the value marked, the file may be cut short.
    (is_tag_name(name) && is_closed).then_some((tag, rest.get(end + 1..).unwrap_or_default()))
}
