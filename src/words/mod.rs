//! All that a student reads. A `Phrase` says what is meant, and becomes words last of all, by the
//! catalogue of its reader's language. The catalogues are in `locales/`, in Fluent.
//!
//! ```
//! use gsa::words::{Language, Phrase, message};
//! let advice = message("better-move").with("better", Phrase::san("Nf3"));
//! assert_eq!(advice.text(Language::ENGLISH), "Nf3 was better.");
//! assert!(advice.text("de".parse().unwrap()).contains("Sf3"));
//! ```

mod catalogue;
mod forms;
mod language;
mod phrase;
mod recognition;
mod rendering;
pub mod translated;

pub use forms::{is_ours, message_of, sentences};
pub use language::Language;
pub use phrase::{
    Phrase, all_of, any_of, as_optional_text, as_text, commas, counted, labelled, message,
    paragraph, semicolons, with_aside,
};
pub use recognition::recognise;
