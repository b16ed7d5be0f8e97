//! The command that starts an engine: a program, or a wrapper such as `ssh host stockfish`.

use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{EngineError, locate};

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
    /// Reads the value of `flag`: a path, even with spaces, else a name or a command with arguments.
    pub fn resolve(given: &OsStr, flag: &'static str) -> Result<EngineCommand, EngineError> {
        let find = |name: &Path| match name.components().count() {
            1 => locate::program(name.as_os_str())
                .or_else(|| name.is_file().then(|| Path::new(".").join(name))),
            _ => name.exists().then(|| name.to_owned()),
        };
        let with_arguments = || {
            let mut words = shlex::split(given.to_str()?)?.into_iter();
            Some(EngineCommand {
                program: find(Path::new(&words.next()?))?,
                args: words.map(Into::into).collect(),
            })
        };
        find(Path::new(given))
            .map(EngineCommand::from)
            .or_else(with_arguments)
            .ok_or_else(|| EngineError::NoSuchFile {
                path: given.to_string_lossy().into_owned(),
                flag,
            })
    }

    /// The program's file name, for messages before it has named itself.
    pub fn short_name(&self) -> String {
        self.program
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }

    /// Text that changes whenever the program's file or its arguments do.
    pub fn stamp(&self) -> String {
        format!("{} {:?}", file_stamp(&self.program), self.args)
    }

    /// Whether the program is the engine itself. A wrapper may start another engine tomorrow.
    pub fn is_self_contained(&self) -> bool {
        let mut magic = [0; 4];
        let is_read = std::fs::File::open(&self.program)
            .and_then(|mut file| file.read_exact(&mut magic))
            .is_ok();
        self.args.is_empty()
            && is_read
            && matches!(
                &magic,
                b"\x7fELF" | b"\xcf\xfa\xed\xfe" | b"\xca\xfe\xba\xbe"
            )
    }
}

/// Text that changes whenever the file does.
pub fn file_stamp(path: &Path) -> String {
    let state = path
        .metadata()
        .map(|file| (file.len(), file.modified().ok()))
        .ok();
    format!(
        "{:?} {state:?}",
        path.canonicalize().as_deref().unwrap_or(path)
    )
}
