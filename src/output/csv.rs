//! Cells that a spreadsheet reads as text and numbers, never as formulas.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::text::one_line;

/// A cell of text. Use it, and never a `String`, for anything that a user's file can supply.
#[derive(Default, Serialize)]
pub struct Text(String);

impl Text {
    pub fn of(text: impl Display) -> Text {
        let text = one_line(&text.to_string()).into_owned();
        let is_formula = text != "-" && text.trim_start().starts_with(['=', '+', '-', '@']);
        Text(if is_formula { format!("'{text}") } else { text })
    }

    pub fn of_optional(text: Option<impl Display>) -> Text {
        text.map(Text::of).unwrap_or_default()
    }
}

/// A cell with a fraction, written without an exponent or a trailing `.0`.
#[derive(Clone, Copy, Default)]
pub struct Number(pub Option<f64>);

impl Number {
    pub fn of(number: f64) -> Number {
        Number(Some(number))
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Some(number) => serializer.collect_str(&number),
            None => serializer.serialize_none(),
        }
    }
}

/// The line that names the fields of `C`.
pub(super) fn header<C: Serialize + Default>() -> String {
    let with_a_row = write([C::default()], true);
    with_a_row.split_inclusive('\n').take(1).collect()
}

pub(super) fn lines(rows: impl IntoIterator<Item = impl Serialize>) -> String {
    write(rows, false)
}

fn write(rows: impl IntoIterator<Item = impl Serialize>, has_header: bool) -> String {
    let mut writer = csv::WriterBuilder::new()
        .has_headers(has_header)
        .buffer_capacity(1024)
        .from_writer(Vec::new());
    for row in rows {
        writer.serialize(row).expect("cells are flat");
    }
    let bytes = writer.into_inner().expect("memory takes any row");
    String::from_utf8(bytes).expect("the cells were text")
}
