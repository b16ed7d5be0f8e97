//! `gsa features`.

use crate::sandbox::Sandbox;
use crate::support::fixture;

const NUMPY: [&str; 1] = ["numpy==2.2.6"];

#[test]
fn numpy_finds_every_plane_as_reasoned() {
    let sandbox = Sandbox::new();
    let line = format!("features {} --output planes.npz", fixture("go/corners.sgf"));
    sandbox.run(&line).exits(0).says("10 examples");
    sandbox.python_with(&NUMPY, "planes.py", &["corners", "planes.npz"]);
}

fn export(sandbox: &Sandbox, name: &str, flags: &str) -> Vec<u8> {
    let line = format!("features games.sgf --komi 20 --output {name} {flags}");
    sandbox.run(&line).exits(0);
    std::fs::read(sandbox.path(name)).unwrap()
}

#[test]
fn augmentation_turns_planes_and_move_alike_and_a_seed_repeats_it() {
    let sandbox = Sandbox::new();
    sandbox.write("games.sgf", sandbox.read("game.sgf").repeat(4));
    export(&sandbox, "plain.npz", "");
    let first = export(&sandbox, "first.npz", "--augment --seed 1");
    assert!(first == export(&sandbox, "again.npz", "--augment --seed 1"));
    assert!(first != export(&sandbox, "other.npz", "--augment --seed 2"));
    let args = ["augmented", "plain.npz", "first.npz"];
    sandbox.python_with(&NUMPY, "planes.py", &args);
}

#[test]
fn games_that_do_not_fit_the_archive_are_named() {
    let sandbox = Sandbox::new();
    let line = format!("features {} game.sgf club.pgn", fixture("go/corners.sgf"));
    sandbox
        .run(&format!("{line} --output mixed.npz"))
        .exits(1)
        .says("game.sgf, game 1: its board is 19x19")
        .says("club.pgn, game 1: it is chess")
        .says("10 examples");
    for (flags, words) in [
        ("--output mixed.npz", "--force"),
        ("--size 9 --player nobody --output none.npz", "nobody"),
        ("--size 13 --output none.npz", "no Go game is on the 13x13"),
    ] {
        sandbox.run(&format!("{line} {flags}")).exits(1).says(words);
    }
    assert!(!sandbox.path("none.npz").exists());
    sandbox
        .run(&format!("{line} --size 9 --output nine.npz"))
        .exits(0)
        .says("10 examples");
}
