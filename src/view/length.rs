//! Keeping text within Discord's limits, which count UTF-16 units.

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
