//! Putting a page together from the front end's bundle and its data.

use std::io::BufWriter;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

use super::collection::Collection;
use super::homework::HomeworkData;
use crate::words::{Language, message};

/// `build.rs` leaves both empty where it cannot make them.
const SCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/page.js"));
const STYLE: &str = include_str!(concat!(env!("OUT_DIR"), "/page.css"));
const FRAME: &str = include_str!("../../../web/page.html");

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "page", content = "data", rename_all = "lowercase")]
pub enum Page {
    Report(Collection),
    Homework(HomeworkData),
    /// It asks `gsa open` for the rest.
    Live,
}

/// For a command that needs a page, before it does any work.
pub fn check_bundle() -> Result<()> {
    ensure!(
        !SCRIPT.is_empty(),
        "this gsa has no web pages, since npm was missing or failed when it was built; install \
         Node.js 20 or later with npm, and build gsa again"
    );
    Ok(())
}

/// The chosen language's, or else all of them for the browser to choose from, with English first.
fn catalogues() -> Result<String> {
    let is_offered = |own: &Language| Language::chosen().is_none_or(|chosen| chosen == *own);
    let without_comments = |own: Language| {
        let source = own.source();
        let lines = source
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'));
        (own.code(), Vec::from_iter(lines).join("\n"))
    };
    let offered = Vec::from_iter(Language::all().filter(is_offered).map(without_comments));
    packed(&offered)
}

/// Gzipped JSON in base64, which is small enough to mail. Users' text reaches a page only this way,
/// so it cannot be taken for markup.
fn packed(value: &impl Serialize) -> Result<String> {
    let mut gzip = BufWriter::new(GzEncoder::new(Vec::new(), Compression::default()));
    serde_json::to_writer(&mut gzip, value)?;
    Ok(BASE64_STANDARD.encode(gzip.into_inner()?.finish()?))
}

impl Page {
    pub fn into_bytes(self) -> Result<Vec<u8>> {
        let connections = match self {
            Page::Live => "'self'",
            _ => "'none'",
        };
        let language = Language::of_files();
        let page = FRAME
            .replace("/*connections*/", connections)
            .replace("/*language*/", language.code())
            .replace("/*no script*/", &message("needs-javascript").text(language))
            .replace("/*catalogues*/", &catalogues()?)
            .replace("/*data*/", &packed(&self)?)
            .replace("/*style*/", STYLE)
            .replace("/*script*/", SCRIPT);
        Ok(page.into_bytes())
    }
}
