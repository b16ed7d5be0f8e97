//! Installing Stockfish from its release page, or else with a package tool.

use std::env::consts::EXE_EXTENSION;
use std::fs::{self, File};
use std::io::{self, Cursor};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use flate2::read::GzDecoder;
use tracing::info;
use zip::ZipArchive;

use super::or_else;
use super::package::{self, Package, staging_if_missing};
use super::release::{Asset, Download, Release};
use super::staging::Staging;
use crate::engine::process::Process;
use crate::engine::{EngineCommand, file_stamp, locate};
use crate::sys::{self, os};

/// Each build picks the fastest code for the processor when it starts.
const RELEASE: Release = Release {
    repository: "official-stockfish/Stockfish",
    tag: "sf_19",
    assets: &[
        Asset {
            machine: "linux x86_64",
            name: "stockfish-linux-x86-64-universal.tar.gz",
            sha256: "9defc0d4e55d49c65a6d042f3e571a39fcea499ade6dbe741b53b8c65e03611f",
        },
        Asset {
            machine: "linux aarch64",
            name: "stockfish-linux-arm64-universal.tar.gz",
            sha256: "fe26cfd1d9db4c8af3d21e24d9ff34cacb31c1f940085a7583da11796f2bac01",
        },
        Asset {
            machine: "macos",
            name: "stockfish-macos-universal.tar.gz",
            sha256: "a1f0e3bcc5a6927a11fe6fc8e54a779754645f3c2bae2cf13420fd1957adaa77",
        },
        Asset {
            machine: "windows x86_64",
            name: "stockfish-windows-x86-64-universal.zip",
            sha256: "3c8bf1f9ea66a09350a40df4f632288285ac206d99f33ab5842c408fc30b48a7",
        },
        Asset {
            machine: "windows aarch64",
            name: "stockfish-windows-arm64-universal.zip",
            sha256: "8372ad3f0d7276deb2c70f801f541ec7db463219fc6d9c7592864e542aa4f401",
        },
    ],
};

const PACKAGE: Package = Package {
    name: "stockfish",
    title: "Stockfish",
    megabytes: 35,
    website: "stockfishchess.org",
};

const TIME_TO_DESCRIBE: Duration = Duration::from_secs(5);
const MOST_LINES_OF_A_DESCRIPTION: usize = 20;

/// Installs Stockfish if it is missing, or with `force`. A download is kept only if it passes `prove`.
pub async fn install(force: bool, prove: impl AsyncFnOnce(&Path) -> Result<()>) -> Result<()> {
    let Some(staging) = staging_if_missing(&PACKAGE, force).await? else {
        return Ok(());
    };
    let download = from_release(&staging, prove).await;
    or_else(download, async || {
        package::install(&PACKAGE, &staging).await
    })
    .await
}

/// Whether it was built without the AVX2 that this processor has, as Debian's is.
pub async fn is_slow_build(program: &Path) -> bool {
    let command = EngineCommand {
        program: program.into(),
        args: vec!["compiler".into()],
    };
    let Ok(mut process) = Process::spawn(&command) else {
        return false;
    };
    process.close_input();
    for _ in 0..MOST_LINES_OF_A_DESCRIPTION {
        match process.read_line(TIME_TO_DESCRIBE).await {
            Ok(line) if line.starts_with("Compilation settings") => {
                return sys::has_avx2() && !line.contains("AVX");
            }
            Ok(_) => {}
            Err(_) => break,
        }
    }
    false
}

/// Installs the makers' build, which is then used in place of the `slow` one until that changes.
pub async fn replace(slow: &Path, prove: impl AsyncFnOnce(&Path) -> Result<()>) -> Result<()> {
    let staging = Staging::open("stockfish").await?;
    let stamp = file_stamp(slow);
    from_release(&staging, prove).await?;
    let folder = staging.data.join(locate::STOCKFISH_FOLDER);
    Ok(fs::write(folder.join(locate::REPLACED_STOCKFISH), stamp)?)
}

async fn from_release(
    staging: &Staging,
    prove: impl AsyncFnOnce(&Path) -> Result<()>,
) -> Result<()> {
    let target = staging.data.join(locate::STOCKFISH_FOLDER);
    info!(
        "Installing Stockfish into {} (a download of about 80 MB)",
        target.display()
    );
    let download = RELEASE.download().await?;
    let name = Path::new(PACKAGE.name).with_extension(EXE_EXTENSION);
    let program = staging.fresh_folder()?.join(&name);
    unpack_program(&download, &program)
        .with_context(|| format!("cannot unpack {}", download.name))?;
    prove(&program)
        .await
        .context("the downloaded Stockfish does not work here")?;
    fs::create_dir_all(&target)?;
    Ok(fs::rename(program, target.join(name))?)
}

/// Of the archive, only the file that has its name is written.
fn unpack_program(download: &Download, program: &Path) -> Result<()> {
    if let Some(stem) = download.name.strip_suffix(".zip") {
        let mut zip = ZipArchive::new(Cursor::new(&download.bytes))?;
        return save_program(zip.by_name(&format!("stockfish/{stem}.exe"))?, program);
    }
    let wanted = Path::new("stockfish").join(download.name.trim_end_matches(".tar.gz"));
    for entry in tar::Archive::new(GzDecoder::new(&download.bytes[..])).entries()? {
        let entry = entry?;
        if entry.path()?.ends_with(&wanted) {
            return save_program(entry, program);
        }
    }
    bail!("it holds no engine")
}

fn save_program(mut content: impl io::Read, program: &Path) -> Result<()> {
    io::copy(&mut content, &mut File::create(program)?)?;
    Ok(os::make_executable(program)?)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use flate2::Compression;
    use flate2::write::GzEncoder;
    use zip::ZipWriter;
    use zip::write::SimpleFileOptions;

    use super::*;

    const LICENCE: &str = "stockfish/Copying.txt";

    /// An archive with the makers' layout, in which each file holds its own path.
    fn archive(name: &str, program: &str) -> Vec<u8> {
        if name.ends_with(".zip") {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for path in [LICENCE, program] {
                zip.start_file(path, SimpleFileOptions::default()).unwrap();
                zip.write_all(path.as_bytes()).unwrap();
            }
            return zip.finish().unwrap().into_inner();
        }
        let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
        for path in [LICENCE, program] {
            let mut header = tar::Header::new_gnu();
            header.set_size(path.len() as u64);
            tar.append_data(&mut header, path, path.as_bytes()).unwrap();
        }
        tar.into_inner().unwrap().finish().unwrap()
    }

    #[test]
    fn each_machine_gets_its_program_out_of_its_archive() {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("stockfish");
        for (machine, path) in [
            (
                ["linux", "x86_64"],
                "stockfish/stockfish-linux-x86-64-universal",
            ),
            (["macos", "aarch64"], "stockfish/stockfish-macos-universal"),
            (["macos", "x86_64"], "stockfish/stockfish-macos-universal"),
            (
                ["windows", "x86_64"],
                "stockfish/stockfish-windows-x86-64-universal.exe",
            ),
        ] {
            let name = RELEASE.asset_for(&machine).unwrap().name;
            let bytes = archive(name, path);
            unpack_program(&Download { name, bytes }, &program).unwrap();
            assert_eq!(fs::read_to_string(&program).unwrap(), path);
        }
        assert!(RELEASE.asset_for(&["freebsd", "x86_64"]).is_none());
    }
}
