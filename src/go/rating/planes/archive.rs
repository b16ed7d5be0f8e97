//! Go games as training examples in a NumPy archive.
//!
//! An array's header states its length, so examples wait, packed, in a nameless file until the last
//! is known.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, Write};

use npyz::{AutoSerialize, NpyWriter, WriteOptions, WriterBuilder};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::example::{Augmentation, COUNT, Example, HISTORY};
use super::layers::Surveyor;
use crate::go::{GoGame, Size};
use crate::record::{Outcome, Side};

/// The planes are large and mostly zeros, so fast levels pack them well.
const SPOOL_LEVEL: i32 = 1;
const ARCHIVE_LEVEL: i64 = 2;
const BUFFER_BYTES: usize = 1 << 18;

/// What an example holds beside its positions.
struct Labels {
    game: i32,
    mover: Side,
    komi: f32,
    played: i32,
    result: f32,
    rank: f32,
}

pub struct Examples {
    pub size: Size,
    /// Chooses each example's augmentation, if there is to be any.
    random: Option<fastrand::Rng>,
    positions: zstd::Encoder<'static, File>,
    labels: Vec<Labels>,
    games: i32,
}

impl Examples {
    pub fn new(size: Size, augmentation_seed: Option<u64>, spool: File) -> io::Result<Examples> {
        let positions = zstd::Encoder::new(spool, SPOOL_LEVEL)?;
        let random = augmentation_seed.map(fastrand::Rng::with_seed);
        Ok(Examples {
            size,
            random,
            positions,
            labels: Vec::new(),
            games: 0,
        })
    }

    pub fn count(&self) -> usize {
        self.labels.len()
    }

    /// Adds the moves of `only` that side, or of both. `game` is on this archive's board.
    pub fn add(&mut self, game: &GoGame, only: Option<Side>) -> io::Result<()> {
        let size = self.size;
        let mut surveyor = Surveyor::default();
        let mut positions = Vec::new();
        for (step, board) in game.moves.iter().zip(game.boards()).skip(game.placements) {
            positions.push(surveyor.layers(&board));
            if only.is_some_and(|side| side != step.side) {
                continue;
            }
            let augmentation = match &mut self.random {
                Some(random) => Augmentation::random(size, random),
                None => Augmentation::NONE,
            };
            let example = Example::new(game, &positions, step.side, augmentation);
            self.positions.write_all(&example.positions)?;
            let played = step
                .point
                .map(|point| augmentation.symmetry.apply(point, size));
            let rank = game.header.players[step.side].level;
            self.labels.push(Labels {
                game: self.games,
                mover: step.side,
                komi: example.komi,
                played: size.move_index(played) as i32,
                result: result_for(step.side, game.header.result),
                rank: rank.map_or(f32::NAN, |rank| rank.number() as f32),
            });
        }
        self.games += 1;
        Ok(())
    }

    pub fn write(self, file: impl Write + Seek) -> io::Result<()> {
        let mut spool = self.positions.finish()?;
        spool.rewind()?;
        let labels = &self.labels;
        let mut archive = ZipWriter::new(file);
        write_planes(&mut archive, zstd::Decoder::new(spool)?, labels, self.size)?;
        write_label(&mut archive, "move", labels, |labels| labels.played)?;
        write_label(&mut archive, "result", labels, |labels| labels.result)?;
        write_label(&mut archive, "rank", labels, |labels| labels.rank)?;
        write_label(&mut archive, "game", labels, |labels| labels.game)?;
        archive.finish()?.flush()
    }
}

fn result_for(side: Side, result: Option<Outcome>) -> f32 {
    match result {
        None => f32::NAN,
        Some(Outcome::Draw) => 0.0,
        Some(outcome) if outcome == Outcome::win_for(side) => 1.0,
        Some(_) => -1.0,
    }
}

/// `spool` has the positions of each example in turn.
fn write_planes(
    archive: &mut ZipWriter<impl Write + Seek>,
    mut spool: impl Read,
    labels: &[Labels],
    size: Size,
) -> io::Result<()> {
    let shape = [
        labels.len() as u64,
        COUNT as u64,
        size.height.into(),
        size.width.into(),
    ];
    write_array(archive, "planes", &shape, |array| {
        for &Labels { mover, komi, .. } in labels {
            let mut positions = vec![0; HISTORY * size.area()];
            spool.read_exact(&mut positions)?;
            let example = Example {
                mover,
                komi,
                positions,
            };
            array.extend(example.planes(size))?;
        }
        Ok(())
    })
}

/// An array of one `label` for each example.
fn write_label<T: AutoSerialize>(
    archive: &mut ZipWriter<impl Write + Seek>,
    name: &str,
    labels: &[Labels],
    label: fn(&Labels) -> T,
) -> io::Result<()> {
    let shape = [labels.len() as u64];
    write_array(archive, name, &shape, |array| {
        array.extend(labels.iter().map(label))
    })
}

fn write_array<T: AutoSerialize, W: Write + Seek>(
    archive: &mut ZipWriter<W>,
    name: &str,
    shape: &[u64],
    fill: impl FnOnce(&mut NpyWriter<T, &mut BufWriter<&mut ZipWriter<W>>>) -> io::Result<()>,
) -> io::Result<()> {
    let options = SimpleFileOptions::default()
        .compression_level(Some(ARCHIVE_LEVEL))
        .large_file(true);
    archive.start_file(format!("{name}.npy"), options)?;
    let mut buffer = BufWriter::with_capacity(BUFFER_BYTES, archive);
    let mut array = WriteOptions::new()
        .default_dtype()
        .shape(shape)
        .writer(&mut buffer)
        .begin_nd()?;
    fill(&mut array)?;
    array.finish()?;
    buffer.flush()
}
