//! Charts and podiums, sketched as SVG and rendered with an embedded font.
//!
//! A phone shows them about 300 points wide, hence the large type. They bring their own background,
//! so they read the same in both of Discord's themes. The colours are Okabe and Ito's, and nothing
//! is told by colour alone.

mod canvas;
mod font;
mod histogram;
mod lines;
mod podium;
mod record;
mod shares;

use std::sync::LazyLock;

pub use font::{can_draw, drawable_name};
pub use histogram::{Histogram, Labels, histograms};
pub use lines::{Curve, lines};
pub use podium::{Podium, podiums};
pub use record::{Spread, record};
use resvg::{tiny_skia, usvg};
pub use shares::{Share, shares};

use crate::chat::{File, Sketch};

static FONTS: LazyLock<usvg::FontdbResolver> = LazyLock::new(|| {
    usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(font::FILE.to_vec());
        fonts
    })
});

/// A chart as a PNG with its alt text. If it cannot be rendered, the text beside it goes out alone.
pub fn render(Sketch { name, svg, alt }: Sketch) -> Option<File> {
    let Some(bytes) = png(&svg) else {
        tracing::error!(name, "a chart could not be rendered");
        return None;
    };
    Some(File {
        name: name.to_owned(),
        bytes,
        alt: Some(alt),
    })
}

fn png(svg: &str) -> Option<Vec<u8>> {
    let resolvers = usvg::Resolvers {
        font: &*FONTS,
        ..usvg::Resolvers::default()
    };
    let tree = usvg::Tree::from_data(svg.as_bytes(), &usvg::Options::default(), &resolvers).ok()?;
    let size = tree.size().to_int_size();
    let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height())?;
    resvg::render(&tree, tiny_skia::Transform::default(), &mut pixmap.as_mut());
    pixmap.encode_png().ok()
}
