//! `gsa go-engine`.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::PathBufValueParser;

use crate::cli::flags::parsers;
use crate::cli::key::Key;
use crate::cli::layers::Layers;
use crate::engine::{EngineError, locate};
use crate::go::engine::builtin::{self, Network};
use crate::neural::VectorPath;
use crate::output::terminal;
use crate::run::Status;
use crate::sys;

#[derive(clap::Args)]
pub struct Args {
    /// Print the version and the vector instructions in use, as `katago version` does
    #[arg(value_parser = ["version"], value_name = "version", hide_possible_values = true)]
    version: Option<String>,
    /// A KataGo network: its path, or the file name of an installed one [default: b10c128]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// Cores to use; the answers do not depend on it [default: all cores]
    #[arg(long, short, value_name = "N", value_parser = parsers::jobs())]
    jobs: Option<u16>,
}

pub fn run(args: &Args, layers: &Layers) -> Result<Status> {
    if args.version.is_some() {
        terminal::print(builtin::version_text())?;
        return Ok(Status::Done);
    }
    let named = layers.optional(args.model.clone(), Key::Model, PathBufValueParser::new())?;
    let file = match named {
        Some(file) if file.exists() => file,
        Some(name) => locate::network_called(&name).unwrap_or(name),
        None => locate::small_network(None).ok_or(EngineError::NoSmallNetwork)?,
    };
    let network = Network::read(&file, VectorPath::chosen());
    let network = network.map_err(|error| EngineError::BadNetwork {
        path: file.display().to_string(),
        fault: error.to_string(),
    })?;
    let jobs = layers.optional(args.jobs, Key::Jobs, parsers::jobs())?;
    builtin::serve(network, jobs.map_or_else(sys::cores, usize::from))?;
    Ok(Status::Done)
}
