//! The embedded font: what it can draw, and how much room that takes.

use std::sync::LazyLock;

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    prelude::{LocationRef, Size},
};
use unicode_normalization::UnicodeNormalization;

use crate::game::typed_text::one_line;

/// The font's file.
pub const FILE: &[u8] = include_bytes!("../../../assets/NotoSans-Subset.ttf");

static FONT: LazyLock<Option<FontRef>> = LazyLock::new(|| FontRef::new(FILE).ok());

fn glyph(character: char) -> Option<GlyphId> {
    FONT.as_ref()?.charmap().map(character)
}

/// Whether the font has every character of a text. It would show a box for any other.
pub fn can_draw(text: &str) -> bool {
    text.chars().all(|character| glyph(character).is_some())
}

/// How wide a text is, in type of this size.
pub fn width(text: &str, size: f64) -> f64 {
    let Some(font) = FONT.as_ref() else {
        return 0.0;
    };
    let metrics = font.glyph_metrics(Size::new(size as f32), LocationRef::default());
    let advance = |character| metrics.advance_width(glyph(character)?);
    text.chars().filter_map(advance).map(f64::from).sum()
}

/// What can be drawn of a member's name. Fancy letters such as `𝓛é𝓪` become plain ones, and emoji are left
/// out. `None` if it would lose most of its letters, and so might be taken for someone else's.
pub fn drawable_name(name: &str) -> Option<String> {
    let plain = String::from_iter(one_line(name).nfkc());
    let kept = one_line(&plain.replace(|character| glyph(character).is_none(), ""));
    let letters = |text: &str| text.chars().filter(|it| it.is_alphanumeric()).count();
    let is_whole = kept == plain && !kept.is_empty();
    (is_whole || 2 * letters(&kept) > letters(&plain)).then_some(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_only_what_the_font_has() {
        for (name, drawn) in [
            ("Léa", Some("Léa")),
            ("Дмитрий", Some("Дмитрий")),
            ("Σοφία Nguyễn", Some("Σοφία Nguyễn")),
            ("𝓛𝓮𝓪 ＴＯＭ", Some("Lea TOM")),
            ("🔥 Tom 👨‍👩‍👧 ツ", Some("Tom")),
            ("\u{202E}Z\u{35C}\u{361}oe\n", Some("Zoe")),
            ("^_^", Some("^_^")),
            ("李小龙 2", None),
            ("مرحبا", None),
            ("🦊", None),
            ("\u{3164}", None),
        ] {
            assert_eq!(drawable_name(name).as_deref(), drawn, "{name}");
        }
    }

    #[test]
    fn wide_letters_take_more_room() {
        assert!(width("WWW", 30.0) > 3.0 * width("iii", 30.0));
        assert!((50.0..54.0).contains(&width("123", 30.0)));
    }
}
