//! The guide and the README show what gsa really prints.

use crate::sandbox::Sandbox;
use crate::support::files::in_project;
use crate::support::fixture;

/// A line of its own that stands for any lines.
const GAP: &str = "...";

/// A command of a `console` block, with the lines that are shown after it.
struct Step<'a> {
    command: &'a str,
    shown: Vec<&'a str>,
}

fn steps(page: &str) -> Vec<Step<'_>> {
    let mut steps = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.split("```").next().unwrap().lines() {
            match line.strip_prefix("$ ") {
                Some(command) => steps.push(Step {
                    command,
                    shown: Vec::new(),
                }),
                None => steps.last_mut().unwrap().shown.push(line),
            }
        }
    }
    steps
}

fn check(name: &str) {
    let sandbox = Sandbox::new()
        .with_stockfish()
        .with_go_network()
        .with_maia();
    for file in ["club.pgn", "class.csv", "game.pgn", "game.sgf"] {
        std::fs::copy(fixture(&format!("guide/{file}")), sandbox.path(file)).unwrap();
    }
    let page = std::fs::read_to_string(in_project(name)).unwrap();
    let steps = steps(&page);
    assert!(!steps.is_empty());
    for Step { command, shown } in steps {
        let run = sandbox.run(command.strip_prefix("gsa ").unwrap()).exits(0);
        let printed = format!("\n{}{}", run.stderr, run.stdout);
        let mut rest = printed.as_str();
        for part in shown.split(|&line| line == GAP) {
            let part = String::from_iter(part.iter().map(|line| format!("\n{line}")));
            let place = rest.find(&format!("{part}\n"));
            let place = place.unwrap_or_else(|| panic!("{command} lacks{part}\nin{printed}"));
            rest = &rest[place + part.len()..];
        }
    }
}

#[test]
#[ignore = "needs the corpus, for Maia"]
fn the_guides_output_is_true() {
    check("docs/guide.md");
}

#[test]
#[ignore = "needs the corpus, for Maia"]
fn the_readmes_output_is_true() {
    check("README.md");
}
