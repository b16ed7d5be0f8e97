//! The error that ends a run with the status for wrong usage.

/// Flags or settings that make no sense, together or alone.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(String);

pub fn usage(message: impl Into<String>) -> anyhow::Error {
    Usage(message.into()).into()
}
