//! A short name for fitted numbers.

use crate::sys::checksum::sha256_of;

const DIGITS: usize = 8;

pub(super) fn digest(fitted: &impl serde::Serialize) -> anyhow::Result<String> {
    Ok(sha256_of(&serde_json::to_vec(fitted)?)[..DIGITS].into())
}
