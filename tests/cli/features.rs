use crate::sandbox::Sandbox;
use crate::support::fixture;

const NUMPY: [&str; 1] = ["numpy==2.2.6"];

#[test]
fn numpy_finds_every_plane_as_reasoned() {
    let sandbox = Sandbox::new();
    sandbox
        .run(&format!(
            "features {} --output planes.npz",
            fixture("go/corners.sgf")
        ))
        .exits(0)
        .says("10 examples");
    sandbox.python_with(&NUMPY, "planes.py", &["corners", "planes.npz"]);
}

#[test]
fn augmentation_turns_planes_and_move_alike_and_a_seed_repeats_it() {
    let sandbox = Sandbox::new();
    sandbox.write("games.sgf", sandbox.read("game.sgf").repeat(4));
    let export = |name: &str, flags: &str| {
        sandbox
            .run(&format!(
                "features games.sgf --komi 20 --output {name} {flags}"
            ))
            .exits(0);
        std::fs::read(sandbox.path(name)).unwrap()
    };
    export("plain.npz", "");
    let first = export("first.npz", "--augment --seed 1");
    assert!(
        first == export("again.npz", "--augment --seed 1")
            && first != export("other.npz", "--augment --seed 2")
    );
    sandbox.python_with(
        &NUMPY,
        "planes.py",
        &["augmented", "plain.npz", "first.npz"],
    );
}

#[test]
fn games_that_do_not_fit_the_archive_are_named() {
    let (sandbox, games) = (
        Sandbox::new(),
        format!("{} game.sgf club.pgn", fixture("go/corners.sgf")),
    );
    let mixed = sandbox
        .run(&format!("features {games} --output mixed.npz"))
        .exits(1);
    mixed
        .says("game.sgf, game 1: its board is 19x19")
        .says("club.pgn, game 1: it is chess")
        .says("10 examples");
    sandbox
        .run(&format!("features {games} --output mixed.npz"))
        .exits(1)
        .says("--force");
    sandbox
        .run(&format!(
            "features {games} --size 9 --player nobody --output none.npz"
        ))
        .exits(1)
        .says("nobody");
    sandbox
        .run(&format!("features {games} --size 13 --output none.npz"))
        .exits(1)
        .says("no Go game is on the 13x13");
    assert!(!sandbox.path("none.npz").exists());
    sandbox
        .run(&format!("features {games} --size 9 --output nine.npz"))
        .exits(0)
        .says("10 examples");
}
