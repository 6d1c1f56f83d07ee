//! Members' text stays text: no markdown, link or ping comes out of it.

use std::ops::RangeInclusive;

use crate::game::typed_text::one_line;

const ZERO_WIDTH_SPACE: char = '\u{200B}';
/// Longer names would wrap a board's lines on a phone.
const NAME_LENGTH: usize = 24;
/// Unicode's blocks for Hebrew, Arabic and the other scripts that run from right to left.
const RIGHT_TO_LEFT: [RangeInclusive<char>; 5] = [
    '\u{590}'..='\u{8FF}',
    '\u{FB1D}'..='\u{FDFF}',
    '\u{FE70}'..='\u{FEFC}',
    '\u{10800}'..='\u{10FFF}',
    '\u{1E800}'..='\u{1EFFF}',
];

/// A display name, shortened and made safe for a message.
pub fn name(name: &str) -> String {
    let mut name = one_line(name);
    if name.chars().count() > NAME_LENGTH {
        name = name.chars().take(NAME_LENGTH - 1).chain(['…']).collect();
    }
    if name.is_empty() {
        "?".to_owned()
    } else {
        text(&name)
    }
}

/// Any text, made safe for a message.
pub fn text(text: &str) -> String {
    let line = one_line(text);
    let mut safe = String::with_capacity(line.len());
    let mut is_leading_number = true;
    for (index, character) in line.char_indices() {
        let starts_a_list =
            (index == 0 && "-+".contains(character)) || (is_leading_number && character == '.');
        is_leading_number &= character.is_ascii_digit();
        if starts_a_list || "\\`*_~|[]<>#".contains(character) {
            safe.push('\\');
        }
        // Escapes do not stop a link, an invite or @everyone. A gap that nobody sees does.
        if character == '/' {
            safe.push(ZERO_WIDTH_SPACE);
        }
        safe.push(character);
        if character == '@' {
            safe.push(ZERO_WIDTH_SPACE);
        }
    }
    // Isolated, a right-to-left name cannot reorder the numbers around it.
    if line.chars().any(is_right_to_left) {
        format!("\u{2068}{safe}\u{2069}")
    } else {
        safe
    }
}

fn is_right_to_left(character: char) -> bool {
    RIGHT_TO_LEFT.iter().any(|block| block.contains(&character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markdown_links_and_pings_are_disarmed() {
        assert_eq!(
            text("**a** _b_ `c` ||d|| <@1>"),
            "\\*\\*a\\*\\* \\_b\\_ \\`c\\` \\|\\|d\\|\\| \\<@\u{200B}1\\>"
        );
        assert_eq!(
            text("[x](https://a.b)"),
            "\\[x\\](https:\u{200B}/\u{200B}/a.b)"
        );
        assert_eq!(text("@everyone\n# big"), "@\u{200B}everyone \\# big");
        assert_eq!(text("12. item"), "12\\. item");
        assert_eq!(text("- Jean-Luc"), "\\- Jean-Luc");
    }

    #[test]
    fn odd_names_keep_to_their_own_place() {
        assert_eq!(name("\u{202E}evil"), "evil");
        assert_eq!(name("שרה"), "\u{2068}שרה\u{2069}");
        for blank in [
            "\u{3164}\u{200D}",
            "\u{34F}",
            "\u{FE0F} \u{FE00}",
            "\u{17B4}\u{180B}\u{E0100}",
        ] {
            assert_eq!(name(blank), "?");
        }
        assert_eq!(name("❤\u{FE0F}"), "❤\u{FE0F}");
        assert_eq!(name(&"a".repeat(32)), format!("{}…", "a".repeat(23)));
    }
}
