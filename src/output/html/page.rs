//! Putting a page together from its code and its data.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::output::picture::PIECES;

macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!("../../../assets/report/", $name))
    };
}
pub(super) use asset;

/// Those that every page has.
const SCRIPTS: [&str; 2] = [asset!("dom.js"), asset!("boards.js")];
const MODULES: [Module; 2] = [
    Module::new("gsa/guesses", asset!("guesses.js")),
    Module::new("gsa/question", asset!("question.js")),
];

#[derive(Clone, Copy)]
pub(super) struct Module {
    /// What other modules import it as.
    name: &'static str,
    code: &'static str,
}

impl Module {
    pub const fn new(name: &'static str, code: &'static str) -> Module {
        Module { name, code }
    }
}

/// What one kind of page runs.
pub(super) struct Code {
    /// These share one scope.
    pub scripts: &'static [&'static str],
    pub modules: &'static [Module],
    /// The module that starts the page.
    pub main: &'static str,
}

/// The page before and after its data.
pub(super) struct Frame {
    pub head: String,
    pub tail: String,
}

impl Code {
    pub fn frame(&self) -> Frame {
        // One file can hold modules that import each other only as addresses.
        let mut imports = BTreeMap::new();
        for Module { name, code } in MODULES.iter().chain(self.modules) {
            let code = BASE64_STANDARD.encode(code);
            imports.insert(
                name,
                format!("data:text/javascript;charset=utf-8;base64,{code}"),
            );
        }
        let page = asset!("page.html")
            .replace("/*style*/", asset!("style.css"))
            .replace("<!--pieces-->", PIECES)
            .replace("/*script*/", &(SCRIPTS.concat() + &self.scripts.concat()))
            .replace("/*imports*/", &json!({ "imports": imports }).to_string())
            .replace("/*main*/", self.main);
        let (head, tail) = page
            .split_once("/*data*/")
            .expect("the page has a place for its data");
        Frame {
            head: head.into(),
            tail: tail.into(),
        }
    }
}

/// Users' text reaches a page only through here, where without a `<` it cannot end its element.
pub(super) fn escaped(json: &str) -> String {
    json.replace('<', "\\u003c")
}
