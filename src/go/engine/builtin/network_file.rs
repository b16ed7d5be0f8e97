//! Reading the layers of a KataGo network, in its binary or its text form, packed or not.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::RangeInclusive;
use std::path::Path;

use flate2::bufread::GzDecoder;

use crate::neural::{Affine, CHANNEL_STEP, Dense};

/// Those with plain residual blocks, ReLUs, and the inputs of `features`.
const VERSIONS: RangeInclusive<usize> = 8..=10;
const MOST_BLOCKS: usize = 100;
const MOST_CHANNELS: usize = 1024;
const LONGEST_WORD: u64 = 200;
const BINARY_MARK: &[u8] = b"@BIN@";

#[derive(Debug, thiserror::Error)]
pub enum NetworkError {
    #[error("the model file cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("the model file is damaged or is no KataGo network: {0}")]
    Damaged(String),
    #[error("the model file is a network that only KataGo runs: {0}")]
    Unsupported(String),
}

impl From<io::Error> for NetworkError {
    fn from(error: io::Error) -> NetworkError {
        NetworkError::Damaged(error.to_string())
    }
}

type Result<T> = std::result::Result<T, NetworkError>;

/// The widths of a network.
pub struct Shape {
    pub blocks: usize,
    pub trunk: usize,
}

/// A convolution, or with one tap a matrix.
pub struct Layer {
    pub inputs: usize,
    pub outputs: usize,
    /// By tap, input and output.
    pub weights: Vec<f32>,
}

pub struct Reader(Box<dyn BufRead>);

/// Whether the file starts as a network of a kind that this engine does not run.
pub fn needs_katago(path: &Path) -> bool {
    let shape = Reader::open(path).and_then(|mut reader| reader.shape());
    matches!(shape, Err(NetworkError::Unsupported(_)))
}

impl Reader {
    pub fn open(path: &Path) -> Result<Reader> {
        let file = BufReader::new(File::open(path).map_err(NetworkError::Unreadable)?);
        Ok(Reader(match path.extension() {
            Some(extension) if extension == "gz" => Box::new(BufReader::new(GzDecoder::new(file))),
            _ => Box::new(file),
        }))
    }

    /// What precedes the first layer.
    pub fn shape(&mut self) -> Result<Shape> {
        self.word()?;
        let version = self.count()?;
        if !VERSIONS.contains(&version) {
            let (first, last) = VERSIONS.into_inner();
            return Err(NetworkError::Unsupported(format!(
                "its format is {version}, and gsa's engine reads {first} to {last}"
            )));
        }
        self.skip(3)?;
        let [blocks, trunk, middle, regular, _, pooled] = self.counts()?;
        let widths = [trunk, middle, regular, pooled];
        let fits = |width: &usize| width.is_multiple_of(CHANNEL_STEP / 2) && *width > 0;
        if blocks > MOST_BLOCKS
            || !widths.iter().all(fits)
            || widths[..3]
                .iter()
                .any(|width| !width.is_multiple_of(CHANNEL_STEP))
        {
            return Err(NetworkError::Unsupported(format!(
                "it has {blocks} blocks of {trunk}, {middle}, {regular} and {pooled} channels"
            )));
        }
        Ok(Shape { blocks, trunk })
    }

    /// Reads to the end, where a packed file has its checksum.
    pub fn finish(mut self) -> Result<()> {
        io::copy(&mut self.0, &mut io::sink())?;
        Ok(())
    }

    pub fn word(&mut self) -> Result<String> {
        self.skip_spaces()?;
        let mut word = String::new();
        for byte in self.0.by_ref().take(LONGEST_WORD).bytes() {
            match byte? {
                byte if byte.is_ascii_whitespace() => break,
                byte => word.push(byte.into()),
            }
        }
        Ok(word)
    }

    pub fn skip(&mut self, words: usize) -> Result<()> {
        (0..words).try_for_each(|_| self.word().map(drop))
    }

    fn skip_spaces(&mut self) -> Result<()> {
        while let Some(byte) = self.0.fill_buf()?.first() {
            if !byte.is_ascii_whitespace() {
                return Ok(());
            }
            self.0.consume(1);
        }
        Err(NetworkError::Damaged("it ends too early".into()))
    }

    fn number<T: std::str::FromStr>(&mut self) -> Result<T> {
        let number = self.word()?.parse().ok();
        number.ok_or_else(|| NetworkError::Damaged("a number is missing".into()))
    }

    fn count(&mut self) -> Result<usize> {
        let count = self.number()?;
        expect(count <= MOST_CHANNELS, "a layer is impossibly large")?;
        Ok(count)
    }

    fn counts<const N: usize>(&mut self) -> Result<[usize; N]> {
        let mut counts = [0; N];
        for count in &mut counts {
            *count = self.count()?;
        }
        Ok(counts)
    }

    fn floats(&mut self, count: usize) -> Result<Vec<f32>> {
        self.skip_spaces()?;
        let floats = if self.0.fill_buf()?.first() == BINARY_MARK.first() {
            let mut bytes = vec![0; BINARY_MARK.len() + 4 * count];
            self.0.read_exact(&mut bytes)?;
            let (words, _) = bytes[BINARY_MARK.len()..].as_chunks();
            Vec::from_iter(words.iter().map(|&word| f32::from_le_bytes(word)))
        } else {
            Result::from_iter((0..count).map(|_| self.number()))?
        };
        let are_finite = floats.iter().all(|float| float.is_finite());
        expect(are_finite, "a weight is no number")?;
        Ok(floats)
    }

    fn layer(&mut self, taps: usize, wanted_inputs: usize) -> Result<Layer> {
        let [inputs, outputs] = self.counts()?;
        expect(inputs == wanted_inputs && outputs > 0, MISFIT)?;
        if taps > 0 {
            expect(self.counts()? == [1, 1], "a convolution is dilated")?;
        }
        Ok(Layer {
            inputs,
            outputs,
            weights: self.floats(taps.max(1) * inputs * outputs)?,
        })
    }

    /// With the side of its kernel, which has to be among `sides`.
    pub fn convolution(&mut self, sides: &[usize], inputs: usize) -> Result<Layer> {
        self.word()?;
        let [height, width] = self.counts()?;
        expect(height == width && sides.contains(&width), MISFIT)?;
        self.layer(height * width, inputs)
    }

    pub fn matrix(&mut self, inputs: usize) -> Result<Layer> {
        self.word()?;
        self.layer(0, inputs)
    }

    pub fn matrix_with_biases(&mut self, inputs: usize) -> Result<Dense> {
        let layer = self.matrix(inputs)?;
        self.word()?;
        expect(self.count()? == layer.outputs, MISFIT)?;
        Ok(Dense {
            biases: self.floats(layer.outputs)?,
            weights: layer.weights,
        })
    }

    /// A batch normalisation, and the name of the ReLU after it.
    pub fn normalisation(&mut self, channels: usize) -> Result<Affine> {
        self.word()?;
        expect(self.count()? == channels, MISFIT)?;
        let epsilon: f32 = self.number()?;
        let [has_scales, has_biases] = self.counts()?;
        let (means, variances) = (self.floats(channels)?, self.floats(channels)?);
        let mut optional = |is_there, usual| match is_there {
            0 => Ok(vec![usual; channels]),
            _ => self.floats(channels),
        };
        let (mut scales, mut biases) = (optional(has_scales, 1.0)?, optional(has_biases, 0.0)?);
        for channel in 0..channels {
            scales[channel] /= (variances[channel] + epsilon).sqrt();
            biases[channel] -= scales[channel] * means[channel];
        }
        self.word()?;
        Ok(Affine { scales, biases })
    }
}

pub const MISFIT: &str = "its layers do not fit together";

pub fn expect(holds: bool, fault: &str) -> Result<()> {
    match holds {
        true => Ok(()),
        false => Err(NetworkError::Damaged(fault.into())),
    }
}

impl Layer {
    pub fn dense(self) -> Dense {
        Dense {
            weights: self.weights,
            biases: vec![0.0; self.outputs],
        }
    }

    /// With each output multiplied by its scale.
    pub fn scaled(mut self, scales: &[f32]) -> Layer {
        for row in self.weights.chunks_exact_mut(self.outputs) {
            for (weight, scale) in row.iter_mut().zip(scales) {
                *weight *= scale;
            }
        }
        self
    }

    /// One layer with the outputs of both, which have the same inputs.
    pub fn beside(self, other: Layer) -> Layer {
        let rows = self.weights.chunks_exact(self.outputs);
        let rows = rows.zip(other.weights.chunks_exact(other.outputs));
        Layer {
            inputs: self.inputs,
            outputs: self.outputs + other.outputs,
            weights: Vec::from_iter(rows.flat_map(|(own, others)| [own, others])).concat(),
        }
    }
}
