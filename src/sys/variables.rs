//! Environment variables, of which an empty one counts as unset.

use std::ffi::OsString;

pub fn variable(name: &str) -> Option<OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

pub fn allows_colour() -> bool {
    variable("NO_COLOR").is_none() && super::os::terminal_takes_colours()
}
