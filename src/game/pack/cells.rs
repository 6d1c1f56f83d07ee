//! Cutting a line of a pack into cells, less what a spreadsheet or a note adds to it.

use crate::game::word::is_invisible;

/// What may part two cells. A line is cut at the first of these that it has, so that a clue may
/// hold a `;`.
pub const SEPARATORS: &[char] = &['|', '\t', ';'];
const BULLETS: [char; 14] = [
    '-', '–', '—', '*', '+', '•', '◦', '▪', '‣', '·', '●', '○', '☐', '→',
];
const CHECKBOXES: [&str; 3] = ["[ ]", "[x]", "[X]"];
const QUOTES: [(char, char); 5] = [('"', '"'), ('“', '”'), ('«', '»'), ('\'', '\''), ('‘', '’')];

/// Whether a line says nothing, as an empty row or the rule under a table's header does.
pub fn is_blank(line: &str) -> bool {
    let is_filler = |c: char| c.is_whitespace() || is_invisible(c) || "|;,:\"=_".contains(c);
    line.chars().all(|c| is_filler(c) || BULLETS.contains(&c))
}

/// A line's cells. Empty ones are left out, except the first: a line needs its word or its item.
pub fn of_line(line: &str, separators: &[char]) -> Vec<String> {
    let line = line.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
    let table_row = line.strip_prefix('|').and_then(|it| it.strip_suffix('|'));
    let line = without_bullet(table_row.unwrap_or(line).trim());
    let cells = split(line, separators);
    match &cells[..] {
        // A spreadsheet puts quotes around a cell that holds the whole line.
        [only] => split(only, separators),
        _ => cells,
    }
}

fn split(line: &str, separators: &[char]) -> Vec<String> {
    let mut cuts = separators.iter().map(|&it| cut_outside_quotes(line, it));
    let pieces = cuts.find(|pieces| pieces.len() > 1).unwrap_or(vec![line]);
    let mut cells = Vec::new();
    for cell in pieces.into_iter().map(unquoted) {
        if cells.is_empty() || !cell.is_empty() {
            cells.push(cell);
        }
    }
    cells
}

fn cut_outside_quotes(line: &str, separator: char) -> Vec<&str> {
    // A lone quote is no quote: it means inches.
    let has_quotes = line.matches('"').count().is_multiple_of(2);
    let mut is_quoted = false;
    let is_a_cut = |character: char| {
        is_quoted ^= has_quotes && character == '"';
        character == separator && !is_quoted
    };
    line.split(is_a_cut).collect()
}

fn unquoted(cell: &str) -> String {
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
    for (open, close) in QUOTES {
        let Some(inside) = cell
            .strip_prefix(open)
            .and_then(|it| it.strip_suffix(close))
        else {
            continue;
        };
        // In `"a", "b"` the two ends are not a pair. In CSV, a quote inside a pair is doubled.
        let is_one_pair = !inside.replace("\"\"", "").contains(open);
        if is_one_pair {
            return inside.trim().replace("\"\"", "\"");
        }
    }
    cell.to_owned()
}

/// A line less its bullet or its number, and then its checkbox.
fn without_bullet(line: &str) -> &str {
    let unlisted = line.strip_prefix(BULLETS).or_else(|| after_number(line));
    // In `-20 % coupon` and `1.5 l of milk`, the mark belongs to what follows it.
    let unlisted = unlisted.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
    let line = unlisted.unwrap_or(line).trim_start();
    let unchecked = CHECKBOXES.iter().find_map(|it| line.strip_prefix(it));
    unchecked.unwrap_or(line).trim_start()
}

/// What follows `1.`, `1)`, `(1)` or `1 -`.
fn after_number(line: &str) -> Option<&str> {
    let line = line.strip_prefix('(').unwrap_or(line);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == line.len() {
        return None;
    }
    // A dash counts only before a space, or `7-Up` would be the seventh line.
    let after_dash = rest.trim_start().strip_prefix(['-', '–']);
    rest.strip_prefix(['.', ')'])
        .or(after_dash.filter(|after| after.starts_with(char::is_whitespace)))
}
