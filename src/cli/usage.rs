//! The error that ends a run with the status for wrong usage.

/// Flags or settings that make no sense, together or alone.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongUsage(String);

pub fn usage(message: impl Into<String>) -> anyhow::Error {
    WrongUsage(message.into()).into()
}
