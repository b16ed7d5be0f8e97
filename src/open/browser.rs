//! Opening the user's browser without showing the token to other users of the machine.
//!
//! They can read any command line, so the browser is given a private file that leads on.

use std::io::Write;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use tempfile::NamedTempFile;
use tracing::info;

use crate::sys::{folders, variable};

const LONGEST_START: Duration = Duration::from_secs(60);

static SIGNPOST: Mutex<Option<NamedTempFile>> = Mutex::new(None);

/// Returns at once.
pub fn open(address: String) {
    std::thread::spawn(move || {
        match launch(&address) {
            Ok(()) => std::thread::sleep(LONGEST_START),
            Err(error) => {
                info!("No browser could be started ({error}), so open the address yourself.")
            }
        }
        remove_signpost();
    });
}

fn launch(address: &str) -> Result<()> {
    let mut builder = tempfile::Builder::new();
    builder.prefix("gsa-open-").suffix(".html");
    // A browser in a snap can read neither the temporary folder nor a hidden one.
    let in_home = folders::home().and_then(|home| builder.tempfile_in(home).ok());
    let mut file = in_home.map_or_else(|| builder.tempfile(), Ok)?;
    write!(
        file,
        r#"<!doctype html><meta http-equiv="refresh" content="0;url={address}"><a href="{address}">Open gsa</a>"#
    )?;
    let path = file.path().to_owned();
    if let Ok(mut signpost) = SIGNPOST.lock() {
        *signpost = Some(file);
    }
    Ok(match variable("BROWSER") {
        Some(browser) => ::open::with(path, browser.to_string_lossy()),
        None => ::open::that(path),
    }?)
}

pub fn remove_signpost() {
    if let Ok(mut signpost) = SIGNPOST.lock() {
        signpost.take();
    }
}
