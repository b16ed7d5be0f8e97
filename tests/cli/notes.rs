//! What people wrote into a game stays, and what engines wrote is replaced.

use regex_lite::Regex;

use crate::sandbox::{Sandbox, assert_contains, assert_lacks};
use crate::support::fixture;

const OWN: &str = "[Result \"1-0\"]\n\n{Look at move 3} 1. e4! {my favourite} e5 \
                   (1... c5 {for Sunday} 2. Nf3) 2. Qh5?! Nc6 3. Bc4 {[%cal Gh5f7]} Nf6?! 4. Qxf7# 1-0";

fn unwrapped(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

fn review(sandbox: &Sandbox, text: &str, flags: &str) -> String {
    unwrapped(
        &sandbox
            .pipe(text, &format!("analyse {flags}"))
            .exits(0)
            .stdout,
    )
}

/// As a study exports it: with its owner for the annotator, and no command that it does not know.
fn through_a_study(review: &str) -> String {
    let commands = Regex::new(r"\[%(?:gsa|eval)\s[^\]]*\]").unwrap();
    let tags = Regex::new(r#"\[(?:Annotator|GsaNotes\d*|\w*Accuracy) "[^"]*"\]\s"#).unwrap();
    tags.replace_all(&commands.replace_all(review, ""), "")
        .into()
}

fn moves(review: &str) -> &str {
    review.rsplit_once("\"]").unwrap().1
}

#[test]
fn a_persons_notes_stay_apart_from_ours_with_one_mark_on_a_move() {
    let sandbox = Sandbox::new().with_stockfish();
    let reviewed = review(&sandbox, OWN, "--depth 8");
    for kept in [
        "{ Look at move 3 } { The opening was",
        "1. e4 $1 { [%eval",
        "my favourite }",
        "( 1... c5 { for Sunday } 2. Nf3 )",
        "[%cal Gh5f7]",
        "3... Nf6 $6 {",
        "Blunder (",
    ] {
        assert_contains(&reviewed, kept);
    }
    assert_eq!(review(&sandbox, &reviewed, "--depth 8"), reviewed);
    let replaced = review(&sandbox, &reviewed, "--depth 8 --replace-comments");
    assert_contains(&replaced, "3... Nf6 $4 {");
    for dropped in ["Look at", "favourite", "Sunday", "Gh5f7"] {
        assert_lacks(&replaced, dropped);
    }
}

#[test]
fn a_review_that_a_study_has_stripped_is_replaced_and_the_teachers_words_stay() {
    let sandbox = Sandbox::new().with_stockfish();
    for game in ["club.pgn", "opera.pgn", "byrne-fischer.pgn"] {
        // Without the ledger, a person's mark that agrees with our words passes for ours.
        let game = sandbox
            .read(game)
            .replace("Nd4?!", "Nd4")
            .replace("Nd4 $6", "Nd4");
        let [shallow, deep] =
            ["--depth 4", "--depth 9"].map(|flags| review(&sandbox, &game, flags));
        let again = review(&sandbox, &through_a_study(&shallow), "--depth 9");
        assert_eq!(moves(&again), moves(&deep));

        let verdict = Regex::new(r"(Blunder|Mistake) \([^)]*\)\.").unwrap();
        let remarks =
            verdict
                .replace_all(&shallow, "$0 Count first!")
                .replacen(". }", ". Well done. }", 5);
        for text in [through_a_study(&remarks), remarks.clone()] {
            let again = review(&sandbox, &text, "--depth 4");
            for words in [
                "Count first!",
                "Well done.",
                "Blunder (",
                "was better.",
                "Lesson 1",
                "gsa:",
                "$4",
            ] {
                assert_eq!(
                    again.matches(words).count(),
                    remarks.matches(words).count(),
                    "{words} in {again}"
                );
            }
        }
    }
}

#[test]
fn a_released_review_is_replaced_after_a_study_too() {
    let sandbox = Sandbox::new().with_stockfish();
    let released = std::fs::read_to_string(fixture("formats/review-2.pgn")).unwrap();
    let released = released.replace("Nd4 $6", "Nd4");
    let [whole, stripped] = [released.clone(), through_a_study(&released)]
        .map(|text| review(&sandbox, &text, "--depth 6"));
    assert_eq!(moves(&whole), moves(&stripped));
    assert_eq!(stripped.matches("A known trap.").count(), 1);
}

#[test]
fn lichesss_own_comments_and_lines_are_replaced() {
    let game = "[ECO \"C20\"][Opening \"Open Game\"][Result \"1-0\"]\n\n\
        1. e4 { [%eval 0.2] } e5 { [%eval 0.2] } { C20 Open Game } 2. Qh5?! \
        { (0.20 → -0.50) Inaccuracy. Nf3 was best. } { [%eval -0.5] } { I was in a hurry } \
        (2. Nf3 Nc6 3. Bb5) (2. Nf3 { My book } Nf6) Ke7?? \
        { Checkmate is now unavoidable. Nc6 was best. } { [%eval #1] } (2... Nc6) 3. Qxe5# 1-0";
    let sandbox = Sandbox::new().with_stockfish();
    let searched = review(&sandbox, game, "--depth 8");
    for dropped in [
        "C20 Open Game",
        "(0.20",
        "unavoidable",
        "( 2. Nf3 Nc6 3. Bb5 )",
        "( 2... Nc6 )",
        "$4 $",
    ] {
        assert_lacks(&searched, dropped);
    }
    assert_contains(&searched, "I was in a hurry }");
    assert_contains(&searched, "( 2. Nf3 { My book } 2... Nf6 )");
    let embedded = review(&sandbox, game, "--evals embedded");
    assert_contains(&embedded, "( 2. Nf3 Nc6 3. Bb5 { gsa: +0.20 } )");
    assert_eq!(review(&sandbox, &embedded, "--evals embedded"), embedded);
}

#[test]
fn a_teachers_verdict_stays_beside_an_evaluation_and_chess_coms_goes() {
    let game = "1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Qh5? {[%eval -0.2] A typical Mistake. \
                Nf3 was best. Develop first.} (2. Nf3 Nc6 3. Bb5) Nc6? {[%eval -0.2] MISTAKE \
                (+3.05) Critical mistake.} ({(+1.06) The best move was} 2... d6 3. Bc4) *";
    let reviewed = review(&Sandbox::new(), game, "--evals embedded");
    for kept in [
        "Qh5 $2",
        "A typical Mistake. Nf3 was best. Develop",
        "3. Bb5",
    ] {
        assert_contains(&reviewed, kept);
    }
    for dropped in ["MISTAKE", "Critical", "... d6", "Nc6 $2"] {
        assert_lacks(&reviewed, dropped);
    }
}

#[test]
fn words_that_only_resemble_ours_stay() {
    let sandbox = Sandbox::new();
    for words in [
        "White to move. Mate in 2.",
        "White 1520. Black 1480.",
        "The opening was the Italian. White won at move 4. White kept the lead from there on.",
    ] {
        let game = format!(
            "{{{words}}} 1. e4! {{[%eval 0.2] Good move. d4 would do as well.}} e5 {{[%eval 0.2]}} *"
        );
        let once = review(&sandbox, &game, "--evals embedded");
        assert_contains(&once, words);
        let stripped = once
            .replace("[GsaNotes", "[Other")
            .replace("[Annotator", "[Study");
        assert_contains(
            &review(&sandbox, &stripped, "--evals embedded"),
            "e4 $1 { [%eval 0.20] Good move. d4 would do as well. }",
        );
    }
}

#[test]
fn our_words_are_replaced_after_moves_were_put_in_before_them() {
    let sandbox = Sandbox::new().with_stockfish();
    let game = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";
    let shift = |text: &str| text.replacen("1. e4", "1. Nf3 Nf6 2. Ng1 Ng8 3. e4", 1);
    let edited = shift(&review(&sandbox, game, "--depth 8"));
    let [again, fresh] = [edited, shift(game)].map(|text| review(&sandbox, &text, "--depth 8"));
    assert_eq!(moves(&again), moves(&fresh));
}
