//! Short texts that members type: names, clues and items.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::words::word::is_invisible;

const ZERO_WIDTH_JOINER: char = '\u{200D}';

/// Whether nothing of a text would show. A combining mark changes the character before it, so many
/// of them draw nothing by themselves.
pub fn is_blank(text: &str) -> bool {
    text.chars()
        .all(|c| c.is_whitespace() || is_invisible(c) || is_combining_mark(c))
}

/// Text on one line, without the invisible characters that could turn it around. Emoji keep their
/// joiner. It is empty if nothing of it would show.
pub fn one_line(text: &str) -> String {
    if is_blank(text) {
        return String::new();
    }
    let visible: String = text
        .chars()
        .filter(|&c| !is_invisible(c) || c == ZERO_WIDTH_JOINER)
        .collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A name without what people type differently: its case, accents, hyphens and kind of apostrophe.
pub fn comparable(name: &str) -> String {
    let mut plain = String::with_capacity(name.len());
    for character in name.nfkd().flat_map(char::to_lowercase) {
        match character {
            '-' => plain.push(' '),
            '’' => plain.push('\''),
            'œ' => plain.push_str("oe"),
            _ if is_combining_mark(character) => {}
            _ => plain.push(character),
        }
    }
    one_line(&plain)
}
