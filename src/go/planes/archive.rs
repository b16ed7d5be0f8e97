//! Go games as training examples in a NumPy archive.
//!
//! An array's header states its length, so examples wait, packed, in a nameless file until the last is known.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, Write};

use npyz::{AutoSerialize, NpyWriter, WriteOptions, WriterBuilder};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::go::planes::{self, Augmentation, Example, Surveyor};
use crate::go::{GoGame, Size};
use crate::record::{Outcome, Side};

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
        let positions = zstd::Encoder::new(spool, 1)?;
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
        let (size, mut surveyor, mut positions) = (self.size, Surveyor::default(), Vec::new());
        for (step, board) in game.moves.iter().zip(game.boards()).skip(game.placements) {
            positions.push(surveyor.layers(&board));
            if only.is_some_and(|side| side != step.side) {
                continue;
            }
            let augmentation = self.random.as_mut().map_or(Augmentation::NONE, |random| {
                Augmentation::random(size, random)
            });
            let example = Example::new(game, &positions, step.side, augmentation);
            self.positions.write_all(&example.positions)?;
            let played = step.point.map_or(size.area(), |point| {
                size.index(augmentation.symmetry.apply(point, size))
            });
            self.labels.push(Labels {
                game: self.games,
                mover: step.side,
                komi: example.komi,
                played: played as i32,
                result: match game.header.result {
                    None => f32::NAN,
                    Some(Outcome::Draw) => 0.0,
                    Some(outcome) if outcome == Outcome::win_for(step.side) => 1.0,
                    Some(_) => -1.0,
                },
                rank: game.header.players[step.side]
                    .level
                    .map_or(f32::NAN, |rank| rank.number() as f32),
            });
        }
        self.games += 1;
        Ok(())
    }

    pub fn write(self, file: impl Write + Seek) -> io::Result<()> {
        let Examples {
            size,
            labels,
            positions,
            ..
        } = self;
        let mut spool = positions.finish()?;
        spool.rewind()?;
        let mut spool = zstd::Decoder::new(spool)?;
        let (mut archive, count) = (ZipWriter::new(file), labels.len() as u64);
        let shape = [
            count,
            planes::COUNT as u64,
            size.height.into(),
            size.width.into(),
        ];
        write_array(&mut archive, "planes", &shape, |array| {
            labels.iter().try_for_each(|&Labels { mover, komi, .. }| {
                let mut positions = vec![0; planes::HISTORY * size.area()];
                spool.read_exact(&mut positions)?;
                array.extend(
                    Example {
                        mover,
                        komi,
                        positions,
                    }
                    .planes(size),
                )
            })
        })?;
        write_array(&mut archive, "move", &[count], |array| {
            array.extend(labels.iter().map(|of| of.played))
        })?;
        write_array(&mut archive, "result", &[count], |array| {
            array.extend(labels.iter().map(|of| of.result))
        })?;
        write_array(&mut archive, "rank", &[count], |array| {
            array.extend(labels.iter().map(|of| of.rank))
        })?;
        write_array(&mut archive, "game", &[count], |array| {
            array.extend(labels.iter().map(|of| of.game))
        })?;
        archive.finish()?.flush()
    }
}

fn write_array<T: AutoSerialize, W: Write + Seek>(
    archive: &mut ZipWriter<W>,
    name: &str,
    shape: &[u64],
    fill: impl FnOnce(&mut NpyWriter<T, &mut BufWriter<&mut ZipWriter<W>>>) -> io::Result<()>,
) -> io::Result<()> {
    let options = SimpleFileOptions::default()
        .compression_level(Some(2))
        .large_file(true);
    archive.start_file(format!("{name}.npy"), options)?;
    let mut buffer = BufWriter::with_capacity(1 << 18, archive);
    let mut array = WriteOptions::new()
        .default_dtype()
        .shape(shape)
        .writer(&mut buffer)
        .begin_nd()?;
    fill(&mut array)?;
    array.finish()?;
    buffer.flush()
}
