//! Where an SGF text really ends, when its writer has not escaped a `]` inside it.

/// How far past a bracket the end is looked for.
pub const REACH: usize = 16 << 10;

/// Whether `rest`, which follows a `]`, can be more of the tree. In a text that has opened a
/// bracket of its own, only a plain property name counts, since "Ann [3k]" is one by FF[1].
pub fn goes_on(rest: &[u8], has_open_bracket: bool) -> bool {
    let rest = rest.trim_ascii_start();
    let starts_node = |node: &[u8]| {
        let node = node.trim_ascii_start();
        node.first().is_none_or(|byte| b";()".contains(byte)) || is_property(node, false)
    };
    match rest.split_first() {
        None | Some((b'[', _)) => true,
        Some((b';' | b'(', after)) => starts_node(after),
        Some((b')', after)) => starts_node(after) || !has_open_bracket && ends_line(after),
        Some(_) => is_property(rest, has_open_bracket),
    }
}

fn ends_line(text: &[u8]) -> bool {
    matches!(
        text.iter().find(|&&byte| byte != b' '),
        None | Some(b'\n' | b'\r')
    )
}

fn is_property(text: &[u8], is_plain: bool) -> bool {
    let length = text
        .iter()
        .take_while(|byte| byte.is_ascii_alphanumeric())
        .count();
    let (name, rest) = text.split_at(length);
    if is_plain {
        length > 0 && rest.starts_with(b"[") && (length <= 2 || name[0].is_ascii_uppercase())
    } else {
        length > 0 && rest.trim_ascii_start().starts_with(b"[")
    }
}

/// Whether the `text` before a `]` has a `[` that this one may close.
pub fn has_open_bracket(text: &[u8]) -> bool {
    memchr::memrchr2(b'[', b']', text).is_some_and(|at| text[at] == b'[')
}

/// The length of `rest` up to and with the `]` that ends the text, unless a property comes first.
pub fn length_of_rest(rest: &[u8]) -> Option<usize> {
    let mut is_open = false;
    for at in memchr::memchr2_iter(b'[', b']', &rest[..rest.len().min(REACH)]) {
        let before = &rest[..at];
        if rest[at] == b'[' {
            if ends_in_property_name(before) {
                return None;
            }
            is_open = true;
        } else {
            if !before.ends_with(b"\\") && goes_on(&rest[at + 1..], is_open) {
                return Some(at + 1);
            }
            is_open = false;
        }
    }
    None
}

fn ends_in_property_name(text: &[u8]) -> bool {
    let length = text
        .iter()
        .rev()
        .take_while(|byte| byte.is_ascii_alphabetic())
        .count();
    let (before, name) = text.split_at(text.len() - length);
    let follows_node = before.trim_ascii_end().ends_with(b";");
    (1..=2).contains(&length) && (follows_node || name.iter().all(u8::is_ascii_uppercase))
}
