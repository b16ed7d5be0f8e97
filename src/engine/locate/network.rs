//! What a KataGo network's file says of it: who can load it, and how strong and slow it is.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;

const HEAD_BYTES: u64 = 300;
/// The first KataGo that loads each version of the format. Any loads the older ones.
const FIRST_KATAGO: [(u32, [u32; 2]); 6] = [
    (9, [1, 5]),
    (11, [1, 12]),
    (12, [1, 13]),
    (15, [1, 14]),
    (16, [1, 16]),
    (17, [1, 17]),
];
/// Transformers came without a new version of the format.
const FIRST_WITH_TRANSFORMERS: [u32; 2] = [1, 17];

#[derive(Clone, Debug)]
pub struct Network {
    pub path: PathBuf,
    /// Its own, which outlasts a renaming, and then its file's.
    names: String,
    format: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Family {
    /// The run of 2020.
    G170,
    Plain,
    NestedBottleneck,
    Transformer,
}

#[derive(Clone, Copy, Debug)]
struct Shape {
    family: Family,
    blocks: u32,
    channels: u32,
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    let file = File::open(path)?;
    Ok(match path.extension() {
        Some(extension) if extension == "gz" => Box::new(GzDecoder::new(file)),
        _ => Box::new(file),
    })
}

impl Network {
    /// `None` if the file does not start as a network does.
    pub fn at(path: &Path) -> Option<Network> {
        let mut lines = BufReader::new(open(path).ok()?.take(HEAD_BYTES)).lines();
        let name = lines.next()?.ok()?;
        Some(Network {
            path: path.into(),
            names: format!("{name} {}", path.file_name()?.to_string_lossy()),
            format: lines.next()?.ok()?.trim().parse().ok()?,
        })
    }

    /// Whether it reads to its end, which for a compressed one means that its checksum holds.
    pub fn is_whole(&self) -> bool {
        open(&self.path)
            .and_then(|mut file| io::copy(&mut file, &mut io::sink()))
            .is_ok()
    }

    /// The oldest version of KataGo that loads it.
    pub fn first_katago(&self) -> [u32; 2] {
        let by_format = FIRST_KATAGO
            .iter()
            .rfind(|(format, _)| self.format >= *format);
        let by_format = by_format.map_or([0, 0], |&(_, version)| version);
        match self.shape() {
            Some(Shape {
                family: Family::Transformer,
                ..
            }) => by_format.max(FIRST_WITH_TRANSFORMERS),
            _ => by_format,
        }
    }

    /// The human-style network imitates players, and others know one board or one problem.
    pub(super) fn can_judge_any_game(&self) -> bool {
        !["human", "9x9", "igoh"]
            .iter()
            .any(|word| self.names.contains(word))
    }

    /// Roughly the rating of the best of its kind on KataGo's own scale, and then how long it was
    /// trained. Size alone does not tell: a recent 18-block network beats an old one of 30.
    pub(super) fn strength(&self) -> (u32, u64) {
        use Family::{G170, NestedBottleneck, Plain, Transformer};
        let shape = self
            .shape()
            .map(|shape| (shape.family, shape.blocks, shape.channels));
        let rating = match shape {
            Some((Transformer, _, 768..)) => 14_700,
            Some((NestedBottleneck, 40.., _)) => 14_500,
            Some((Transformer, _, 512..)) => 14_200,
            Some((NestedBottleneck, 28.., _)) => 14_100,
            Some((Transformer, _, 384..)) => 13_700,
            Some((NestedBottleneck, 18.., _)) => 13_600,
            Some((Plain, 60.., _)) => 13_500,
            Some((Plain, 40.., _)) => 13_400,
            Some((G170, 30.., _)) => 12_800,
            Some((_, 20.., _)) => 12_500,
            Some((_, 15.., _)) => 12_200,
            Some((_, 10.., _)) => 11_500,
            Some(_) => 10_000,
            None => 0,
        };
        let samples = self
            .words()
            .find_map(|word| word.strip_prefix('s')?.parse().ok());
        (rating, samples.unwrap_or(0))
    }

    /// In proportion to the time that it takes, if its name tells.
    pub(super) fn size(&self) -> Option<u64> {
        let shape = self.shape()?;
        Some(u64::from(shape.blocks) * u64::from(shape.channels).pow(2))
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.names.split([' ', '-', '_', '.'])
    }

    /// From a word such as `b28c512nbt`.
    fn shape(&self) -> Option<Shape> {
        self.words().find_map(|word| {
            let (blocks, rest) = word.strip_prefix('b')?.split_once('c')?;
            let channels = rest.split(|c: char| !c.is_ascii_digit()).next()?;
            let family = match rest {
                _ if rest.contains("tf") || self.words().any(|word| word.starts_with("tf")) => {
                    Family::Transformer
                }
                _ if rest.contains("nbt") => Family::NestedBottleneck,
                _ if self.names.starts_with("g170") => Family::G170,
                _ => Family::Plain,
            };
            Some(Shape {
                family,
                blocks: blocks.parse::<u16>().ok()?.into(),
                channels: channels.parse::<u16>().ok()?.into(),
            })
        })
    }

    #[cfg(test)]
    pub(super) fn called(name: &str, format: u32) -> Network {
        Network {
            path: name.into(),
            names: name.into(),
            format,
        }
    }
}
