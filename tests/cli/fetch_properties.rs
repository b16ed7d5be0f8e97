//! Whatever happens between two fetches, the folder ends with the whole account.

use std::collections::BTreeSet;
use std::fs;

use crate::game_servers::{Servers, variables};
use crate::sandbox::Sandbox;
use crate::support::server::Response;

const STEPS: usize = 14;

fn game_files(sandbox: &Sandbox, server: &str) -> BTreeSet<std::path::PathBuf> {
    let entries = sandbox
        .path(&format!("games/{server}-ann"))
        .read_dir()
        .unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .filter(|path| {
            path.extension()
                .is_some_and(|extension| extension != "json")
        })
        .collect()
}

#[test]
fn any_sequence_of_fetches_deletions_and_new_games_ends_with_the_whole_account() {
    for seed in 0..24 {
        let mut random = fastrand::Rng::with_seed(seed);
        let server = ["lichess", "chesscom", "ogs"][seed as usize % 3];
        let sandbox = Sandbox::new();
        let servers = Servers::with_games(*random.choice(&[0, 7, 20]).unwrap());
        let fetch = |token: &str| {
            let tokens = format!(" GSA_LICHESS_TOKEN={token} GSA_OGS_TOKEN={token}");
            let line = format!("fetch {server}:ann --output-dir games");
            sandbox.run_with(&(variables(&servers.origin) + &tokens), &line)
        };
        fetch("").exits(0);
        for _ in 0..STEPS {
            match random.u8(..7) {
                0 | 1 => servers.state().game_count += random.u64(1..30),
                2 => {
                    let files = game_files(&sandbox, server);
                    random
                        .choice(files)
                        .into_iter()
                        .for_each(|path| fs::remove_file(path).unwrap());
                }
                3 => drop(fetch("secret").exits(0)),
                4 => {
                    let mut left = random.usize(..6);
                    servers.fail(move |_, response| match left.checked_sub(1) {
                        Some(fewer) => {
                            left = fewer;
                            response
                        }
                        None => Response {
                            cut_at: Some(response.body.len() / 2),
                            ..response
                        },
                    });
                    fetch("");
                    servers.state().fault = None;
                }
                5 => {
                    let count = servers.state().game_count;
                    servers.state().unfinished = random.choice(Vec::from_iter(0..count));
                    fetch("").exits(0);
                    servers.state().unfinished = None;
                }
                _ => drop(fetch("").exits(0)),
            }
        }
        fetch("").exits(0);
        let count = servers.state().game_count as usize;
        assert_eq!(game_files(&sandbox, server).len(), count, "seed {seed}");
    }
}
