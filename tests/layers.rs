//! The folders of `src/` import only those below them, as `docs/architecture.md` lays out.

use std::fs;
use std::path::Path;

use regex_lite::Regex;
use walkdir::WalkDir;

/// From the top down. Those of one layer do not import each other.
const LAYERS: [&[&str]; 12] = [
    &["cli"],
    &["open"],
    &["run"],
    &["go", "chess"],
    &["game"],
    &["output"],
    &["coach"],
    &["collection", "rating"],
    &["engine", "input"],
    &["neural", "record"],
    &["words"],
    &["sys", "text", "math"],
];

#[track_caller]
fn depth(module: &str) -> usize {
    let found = LAYERS.iter().position(|layer| layer.contains(&module));
    found.unwrap_or_else(|| panic!("{module} is in no layer"))
}

/// The top-level modules in each `crate::a` and `crate::{a, b::C}`.
fn imports(code: &str) -> Vec<&str> {
    let paths = Regex::new(r"\bcrate::(?:(\w+)|\{([^}]*))").unwrap();
    let mut modules = Vec::new();
    for path in paths.captures_iter(code) {
        let list = path.get(1).or(path.get(2)).unwrap().as_str();
        modules.extend(
            list.split(',')
                .filter_map(|item| item.trim().split("::").next()),
        );
    }
    modules
}

#[test]
fn every_module_imports_only_lower_layers() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut checked = 0;
    for file in WalkDir::new(&source) {
        let path = file.unwrap().into_path();
        if !path.is_file() || path.ends_with("src/lib.rs") || path.ends_with("src/main.rs") {
            continue;
        }
        let name = path.strip_prefix(&source).unwrap().to_str().unwrap();
        let own = name.split(['/', '.']).next().unwrap();
        for imported in imports(&fs::read_to_string(&path).unwrap()) {
            assert!(
                imported == own || depth(imported) > depth(own),
                "{name} imports {imported}"
            );
            checked += 1;
        }
    }
    assert!(checked > 100, "only {checked} imports were found");
}
