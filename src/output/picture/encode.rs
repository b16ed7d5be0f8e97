//! A picture as a file: SVG, or PNG without any font of the machine's.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use resvg::{tiny_skia, usvg};

use crate::output::files;

const PNG_SCALE: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    Png,
    Svg,
}

impl FileType {
    pub fn of(path: &Path) -> Option<FileType> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "png" => Some(FileType::Png),
            "svg" => Some(FileType::Svg),
            _ => None,
        }
    }
}

/// Checks the value of a flag that names a picture.
pub fn path(text: &str) -> Result<PathBuf, &'static str> {
    FileType::of(Path::new(text))
        .map(|_| text.into())
        .ok_or("the name must end in .png or .svg")
}

/// Writes the picture in the format that `path` asks for.
pub fn write(path: &Path, svg: &str) -> Result<()> {
    match FileType::of(path) {
        Some(FileType::Png) => files::write_bytes(path, &png(svg)?),
        _ => files::write_bytes(path, svg.as_bytes()),
    }
}

fn png(svg: &str) -> Result<Vec<u8>> {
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
