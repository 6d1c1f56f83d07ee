//! Small pieces of Discord's markdown, and keeping text within its limits, which count UTF-16 units.

use jiff::Timestamp;

use crate::{
    game::words::{anagram::Anagram, spelled::Layout},
    ids::{ChannelId, RoleId},
    languages,
};

/// An em space. A plain one would be lost among those that part the letters.
pub const WORD_GAP: char = '\u{2003}';

/// One letter as a capital.
pub fn capital(letter: char) -> String {
    languages::capital(letter).to_string()
}

/// An anagram's letters without its frame: `E T E C O N P`, or `U T O - F A - P E U`.
pub fn letters(anagram: &Anagram) -> String {
    spaced(&anagram.layout(), anagram.shuffled.capitals())
}

/// Some letters and a word's marks, with a space between each and the next.
pub fn spaced(layout: &Layout, letters: impl IntoIterator<Item = char>) -> String {
    let mut text = String::new();
    for character in layout.arrange(letters) {
        text.push(if character == ' ' {
            WORD_GAP
        } else {
            character
        });
        text.push(' ');
    }
    text.pop();
    text
}

/// A time that each reader's client shows as "in 3 hours".
pub fn relative(time: Timestamp) -> String {
    format!("<t:{}:R>", time.as_second())
}

/// A time that each reader's client shows in full, in their own zone.
pub fn date_and_time(time: Timestamp) -> String {
    format!("<t:{}:F>", time.as_second())
}

/// A link to a channel.
pub fn channel(id: ChannelId) -> String {
    format!("<#{id}>")
}

/// A role's name. It notifies nobody unless its message says so.
pub fn role(id: RoleId) -> String {
    format!("<@&{id}>")
}

/// A line in small grey type.
pub fn small(text: &str) -> String {
    format!("-# {text}")
}

/// The length of some text, as Discord counts it.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Some text, with an ellipsis in place of what does not fit.
pub fn cut(text: &str, room: usize) -> String {
    if length(text) <= room {
        return text.to_owned();
    }
    let mut used = 0;
    let leaves_room = |character: &char| {
        used += character.len_utf16();
        used < room
    };
    text.chars().take_while(leaves_room).chain(['…']).collect()
}

/// How many of the first entries fit in some room, with a separator of this length after each.
pub fn fitting(entries: &[String], separator: usize, room: usize) -> usize {
    let mut used = 0;
    let fits = |entry: &&String| {
        used += length(entry) + separator;
        used <= room
    };
    entries.iter().take_while(fits).count()
}
