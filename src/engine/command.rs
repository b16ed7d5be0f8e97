//! The command that starts an engine: a program, or a wrapper such as `ssh host stockfish`.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use super::error::EngineError;
use super::locate;

/// How compiled programs begin.
const ELF: [u8; 4] = *b"\x7fELF";
const MACH_O: [u8; 4] = *b"\xcf\xfa\xed\xfe";
const MACH_O_UNIVERSAL: [u8; 4] = *b"\xca\xfe\xba\xbe";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineCommand {
    pub program: PathBuf,
    pub args: Vec<OsString>,
}

impl From<PathBuf> for EngineCommand {
    fn from(program: PathBuf) -> Self {
        EngineCommand {
            program,
            args: Vec::new(),
        }
    }
}

impl EngineCommand {
    /// Reads the value of `flag`: a path, even with spaces, else a name or a command with
    /// arguments.
    pub fn resolve(given: &OsStr, flag: &'static str) -> Result<EngineCommand, EngineError> {
        if let Some(program) = find_program(Path::new(given)) {
            return Ok(program.into());
        }
        EngineCommand::with_arguments(given).ok_or_else(|| EngineError::NoSuchFile {
            path: given.to_string_lossy().into_owned(),
            flag,
        })
    }

    fn with_arguments(command_line: &OsStr) -> Option<EngineCommand> {
        let line = command_line.to_str()?;
        // On Windows a backslash is part of a path, and escapes nothing.
        let words = match cfg!(windows) {
            true => shlex::split(&line.replace('\\', r"\\")),
            false => shlex::split(line),
        }?;
        let (name, args) = words.split_first()?;
        Some(EngineCommand {
            program: find_program(Path::new(name))?,
            args: args.iter().map(OsString::from).collect(),
        })
    }

    /// The program's file name, for messages before it has named itself.
    pub fn short_name(&self) -> String {
        let name = self.program.file_name().unwrap_or_default();
        name.to_string_lossy().into_owned()
    }

    /// Text that changes whenever the program's file or its arguments do.
    pub fn stamp(&self) -> String {
        format!("{} {:?}", file_stamp(&self.program), self.args)
    }

    /// Whether the program is the engine itself. A wrapper may start another engine tomorrow.
    pub fn is_self_contained(&self) -> bool {
        self.args.is_empty()
            && matches!(
                first_bytes(&self.program),
                Ok(ELF | MACH_O | MACH_O_UNIVERSAL | [b'M', b'Z', ..])
            )
    }
}

/// A path is taken as it is. A bare name is an installed program, or else a file in this folder.
fn find_program(name: &Path) -> Option<PathBuf> {
    if name.components().count() != 1 {
        // Windows lets a program's path go without its `.exe`.
        let as_given = name.exists().then(|| name.to_owned());
        return as_given.or_else(|| which::which(name).ok());
    }
    locate::program(name.as_os_str()).or_else(|| name.is_file().then(|| Path::new(".").join(name)))
}

fn first_bytes(path: &Path) -> io::Result<[u8; 4]> {
    let mut bytes = [0; 4];
    File::open(path)?.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// Text that changes whenever the file does.
pub fn file_stamp(path: &Path) -> String {
    let real_path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let size_and_time = path.metadata().ok().and_then(|file| {
        let changed = file.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
        Some((file.len(), changed.as_secs(), changed.subsec_nanos()))
    });
    format!("{real_path:?} {size_and_time:?}")
}
