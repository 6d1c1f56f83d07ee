//! What notes, spreadsheets and Anki put around a list's words: bullets, numbers, quotes and HTML.

use crate::game::typed_text::is_unseen;

const BULLETS: [char; 14] = [
    '-', '–', '—', '*', '+', '•', '◦', '▪', '‣', '·', '●', '○', '☐', '→',
];
const CHECKBOXES: [&str; 3] = ["[ ]", "[x]", "[X]"];
const QUOTES: [(char, char); 5] = [('"', '"'), ('“', '”'), ('«', '»'), ('\'', '\''), ('‘', '’')];
/// The entities that Anki writes. `&amp;` is last, so that what it gives is not read again.
const ENTITIES: [(&str, &str); 7] = [
    ("&nbsp;", " "),
    ("&quot;", "\""),
    ("&#x27;", "'"),
    ("&#39;", "'"),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&amp;", "&"),
];

/// Whether a line says nothing, as an empty row, the rule under a header or the fence of a code block does.
pub fn is_blank_line(line: &str) -> bool {
    let is_filler = |c: char| is_unseen(c) || "|;,:\"=_".contains(c);
    let is_a_fence = line.starts_with("```")
        && line
            .trim_end()
            .chars()
            .skip(3)
            .all(|c| c.is_ascii_lowercase());
    is_a_fence || line.chars().all(|c| is_filler(c) || BULLETS.contains(&c))
}

/// A line without its bullet, or without the two outer bars of a row in markdown.
pub fn bare_line(line: &str) -> &str {
    // A tab stays, since it leaves a cell empty.
    let line = line.trim_matches(|c| is_unseen(c) && c != '\t');
    let table_row = line.strip_prefix('|').and_then(|it| it.strip_suffix('|'));
    let unlisted = without_bullet(table_row.unwrap_or(line).trim_start());
    if unlisted == line.trim_start() {
        line
    } else {
        unlisted
    }
}

/// A cell without the quotes or the bold that stand around all of it.
pub fn bare_cell(cell: &str) -> String {
    let cell = cell.trim_matches(is_unseen);
    let bold = cell.strip_prefix("**").and_then(|it| it.strip_suffix("**"));
    let quoted = QUOTES.into_iter().find_map(|(open, close)| {
        let inside = cell.strip_prefix(open)?.strip_suffix(close)?;
        // In `"a" or "b"` the two ends are not a pair.
        (!inside.contains(open)).then_some(inside)
    });
    quoted.or(bold).unwrap_or(cell).trim().to_owned()
}

/// A word without the emoji that illustrates it, as in `🐶 chien`.
pub fn without_emoji(word: &str) -> &str {
    // The arrows are the first of Unicode's pictures.
    let is_a_picture = |c: char| c >= '←' && !c.is_alphanumeric();
    let bare = word.trim_matches(|c| is_a_picture(c) || is_unseen(c));
    if bare.is_empty() { word } else { bare }
}

/// Whether a cell is HTML. Older versions of Anki do not say so.
pub fn shows_html(cell: &str) -> bool {
    ["</", "<br", "&nbsp;", "[sound:"]
        .iter()
        .any(|it| cell.contains(it))
}

/// One of Anki's fields, without its tags and its sounds.
pub fn without_html(field: &str) -> String {
    let mut text = field.replace("<br", " <br").replace("<div", " <div");
    for (open, close) in [("<", '>'), ("[sound:", ']')] {
        let mut parts = text.split(open);
        let first = parts.next().unwrap_or_default();
        let rest = parts.map(|part| part.split_once(close).map_or(part, |(_, after)| after));
        text = [first].into_iter().chain(rest).collect();
    }
    let replace = |text: String, (entity, sign)| text.replace(entity, sign);
    ENTITIES.into_iter().fold(text, replace)
}

/// A line without its bullet or its number, and then without its checkbox.
fn without_bullet(line: &str) -> &str {
    let unlisted = line.strip_prefix(BULLETS).or_else(|| after_number(line));
    let unlisted = unlisted.filter(|_| !line.starts_with("**"));
    // In `-20 % coupon` and `1.5 l of milk`, the mark belongs to what follows it.
    let unlisted = unlisted.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
    let line = unlisted.unwrap_or(line).trim_start();
    let unchecked = CHECKBOXES.iter().find_map(|it| line.strip_prefix(it));
    unchecked.unwrap_or(line).trim_start()
}

/// What follows `1.`, `1)`, `(1)`, `1/`, `1°)`, `1 -` or `a)`.
fn after_number(line: &str) -> Option<&str> {
    let line = line.strip_prefix('(').unwrap_or(line);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == line.len() {
        let after_letter = line.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
        return after_letter.strip_prefix(')');
    }
    // A dash counts only before a space, or `7-Up` would be the seventh line.
    let after_dash = rest.trim_start().strip_prefix(['-', '–']);
    rest.trim_start_matches('°')
        .strip_prefix(['.', ')', '/'])
        .or(after_dash.filter(|after| after.starts_with(char::is_whitespace)))
}
