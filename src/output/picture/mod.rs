//! Boards and graphs as SVG, and as PNG without any font of the machine's.

pub mod canvas;
mod graph;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
pub use graph::{chances, trials};
use resvg::{tiny_skia, usvg};

const PNG_SCALE: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Png,
    Svg,
}

impl Kind {
    pub fn of(path: &Path) -> Option<Kind> {
        [("png", Kind::Png), ("svg", Kind::Svg)]
            .into_iter()
            .find_map(|(suffix, kind)| {
                path.extension()?
                    .eq_ignore_ascii_case(suffix)
                    .then_some(kind)
            })
    }
}

/// Checks the value of a flag that names a picture.
pub fn path(text: &str) -> Result<PathBuf, &'static str> {
    Kind::of(Path::new(text))
        .map(|_| text.into())
        .ok_or("the name must end in .png or .svg")
}

/// The picture in the format that `path` asks for.
pub fn encode(svg: &str, path: &Path) -> Result<Vec<u8>> {
    if Kind::of(path) != Some(Kind::Png) {
        return Ok(svg.into());
    }
    let font = usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(epaint_default_fonts::UBUNTU_LIGHT.to_vec());
        fonts.set_sans_serif_family("Ubuntu");
        fonts
    });
    let tree = usvg::Tree::from_str(
        svg,
        &usvg::Options::default(),
        &usvg::Resolvers {
            font: &font,
            ..Default::default()
        },
    )?;
    let size = tree
        .size()
        .to_int_size()
        .scale_by(PNG_SCALE)
        .context("the picture has no size")?;
    let mut pixels =
        tiny_skia::Pixmap::new(size.width(), size.height()).context("the picture is too large")?;
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(PNG_SCALE, PNG_SCALE),
        &mut pixels.as_mut(),
    );
    Ok(pixels.encode_png()?)
}
