//! Putting a page together from the front end's bundle and its data.

use anyhow::{Result, ensure};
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
    Ok(serde_json::to_string(&offered)?.replace('<', "\\u003c"))
}

impl Page {
    pub fn write(self, mut write: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
        let connections = match self {
            Page::Live => "'self'",
            _ => "'none'",
        };
        let (head, tail) = FRAME
            .split_once("/*data*/")
            .expect("the page has a place for its data");
        let language = Language::of_files();
        let head = head
            .replace("/*connections*/", connections)
            .replace("/*language*/", language.code())
            .replace("/*no script*/", &message("needs-javascript").text(language))
            .replace("/*catalogues*/", &catalogues()?);
        write(head.replace("/*style*/", STYLE).as_bytes())?;
        let data = serde_json::to_string(&self)?;
        drop(self);
        // Users' text reaches a page only through here, where without a `<` it cannot end its element.
        for (place, piece) in data.split('<').enumerate() {
            if place > 0 {
                write(b"\\u003c")?;
            }
            write(piece.as_bytes())?;
        }
        write(tail.replace("/*script*/", SCRIPT).as_bytes())
    }

    pub fn into_bytes(self) -> Result<Vec<u8>> {
        let mut page = Vec::new();
        self.write(|bytes| {
            page.extend(bytes);
            Ok(())
        })?;
        Ok(page)
    }
}
