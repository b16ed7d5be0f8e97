//! A side's best finds: the engine's move, where the usual one at that level is a mistake.

use super::error::Error;
use super::explanation;
use super::fact::{Finding, Form, Tag};

/// `usual` is the error that most peers would have made, with the played move as its better one.
pub fn findings(usual: &Error) -> Vec<Finding> {
    let rarity = Finding {
        point: usual.played,
        ..Finding::new(Tag::RareFind).counting([usual.loss])
    };
    let deed = explanation::findings(usual).into_iter().find_map(deed);
    deed.into_iter().chain([rarity]).collect()
}

/// What would have been missed, as something that was done.
fn deed(missed: Finding) -> Option<Finding> {
    let form = match (missed.tag, missed.form) {
        (Tag::MissesCut, Some(Form::Later)) => return None,
        (Tag::MissesCapture | Tag::MissesLadderCapture, _) => Form::Capture,
        (Tag::MissesKill, _) => Form::Dies,
        (Tag::MissesAttack, _) => Form::Attack,
        (Tag::MissesCut, _) => Form::Cut,
        (Tag::MissesConnection, None) => Form::Connection,
        (Tag::MissesDefence, None | Some(Form::Base | Form::Chance)) => Form::Defence,
        (Tag::MissesDefence, _) => Form::Life,
        _ => return None,
    };
    (missed.form != Some(Form::DoubleAtari)).then(|| Finding {
        tag: Tag::GoodMove,
        ..missed.in_form(form)
    })
}
