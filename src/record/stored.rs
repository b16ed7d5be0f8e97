//! JSON files that gsa wrote, which name their format and its version.

use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Reads any version of `format` up to `newest`. `what` names the format to a user.
pub fn parse<T: DeserializeOwned>(
    bytes: &[u8],
    format: &str,
    newest: u32,
    what: &str,
) -> Result<T, String> {
    #[derive(Deserialize)]
    struct Envelope {
        format: String,
        version: u32,
    }
    match serde_json::from_slice::<Envelope>(bytes)
        .ok()
        .filter(|envelope| envelope.format == format)
    {
        None => Err(format!("it is not a whole {what}")),
        Some(Envelope { version, .. }) if !(1..=newest).contains(&version) => Err(format!(
            "it has version {version} and this gsa reads up to {newest}; upgrade gsa"
        )),
        Some(_) => serde_json::from_slice(bytes).map_err(|error| format!("it is damaged: {error}")),
    }
}
