//! One JSON object a line.

use serde::Serialize;
use serde_json::json;

use crate::record::SCHEMA;

pub fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records have only string keys") + "\n"
}

/// The fields of `value` after a `schema`.
pub fn versioned_line(value: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<T> {
        schema: u32,
        #[serde(flatten)]
        value: T,
    }
    line(&Versioned {
        schema: SCHEMA,
        value,
    })
}

pub fn failure_line(source: &str, index: Option<usize>, error: &str) -> String {
    versioned_line(&json!({ "source": source, "index": index, "error": error }))
}
