//! Cutting a line of a pack into cells, less what a spreadsheet or a note adds to it.

use crate::game::words::word::is_invisible;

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
    let is_filler = |c: char| is_unseen(c) || "|;,:\"=_".contains(c);
    line.chars().all(|c| is_filler(c) || BULLETS.contains(&c))
}

/// A line, cut into cells.
pub struct Row {
    /// Its cells, empty ones included. There is at least one.
    pub cells: Vec<String>,
    /// What parted them, if anything did.
    pub separator: Option<char>,
}

impl Row {
    /// Cuts a line at the first of some separators that it has.
    pub fn read(line: &str, separators: &[char]) -> Self {
        // A tab at the end stays, since it leaves a cell empty.
        let line = line
            .trim_start_matches(is_unseen)
            .trim_end_matches(|c| is_unseen(c) && c != '\t');
        let table_row = line.strip_prefix('|').and_then(|it| it.strip_suffix('|'));
        let row = Self::split(
            without_bullet(table_row.unwrap_or(line).trim_start()),
            separators,
        );
        match row.separator {
            Some(_) => row,
            // A spreadsheet puts quotes around a cell that holds the whole line.
            None => Self::split(&row.cells.concat(), separators),
        }
    }

    /// Its cells less the empty ones. The first stays, since a line needs its word or its item.
    pub fn filled(&self) -> Vec<&str> {
        let cells = self.cells.iter().enumerate();
        let kept = cells.filter(|(index, cell)| *index == 0 || !cell.is_empty());
        kept.map(|(_, cell)| cell.as_str()).collect()
    }

    fn split(line: &str, separators: &[char]) -> Self {
        let parts_it = |&&separator: &&char| cut_outside_quotes(line, separator).len() > 1;
        let separator = separators.iter().find(parts_it).copied();
        let pieces = separator.map_or(vec![line], |it| cut_outside_quotes(line, it));
        let cells = pieces.into_iter().map(unquoted).collect();
        Self { cells, separator }
    }
}

fn is_unseen(character: char) -> bool {
    character.is_whitespace() || is_invisible(character)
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
    let cell = cell.trim_matches(is_unseen);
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

/// What follows `1.`, `1)`, `(1)`, `1/`, `1°)`, `1 -` or `a)`.
fn after_number(line: &str) -> Option<&str> {
    let line = line.strip_prefix('(').unwrap_or(line);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == line.len() {
        return line
            .strip_prefix(|c: char| c.is_ascii_alphabetic())?
            .strip_prefix(')');
    }
    // A dash counts only before a space, or `7-Up` would be the seventh line.
    let after_dash = rest.trim_start().strip_prefix(['-', '–']);
    rest.trim_start_matches('°')
        .strip_prefix(['.', ')', '/'])
        .or(after_dash.filter(|after| after.starts_with(char::is_whitespace)))
}
