//! Cutting a list into rows of cells, at the one separator that most of its lines have.

use super::{
    decoration::{bare_cell, bare_line, is_blank_line, without_html},
    headings::names_a_total,
};

/// What may stand between two cells, from the surest to the least sure. The spaces are what a tab may
/// become when it is pasted.
const SEPARATORS: [&str; 12] = [
    "|", "\t", ";", "=", "→", "->", " - ", " – ", " — ", ":", "   ", COMMA,
];
/// So many of those cut a line even in a list that has another separator, since people add to lists.
const SURE_SEPARATORS: usize = 3;
/// A comma may also stand between the words of one line.
pub const COMMA: &str = ",";
/// The `csv` crate cuts at one byte, so this stands for the separator while it reads.
const STAND_IN: char = '\u{1F}';
/// The most lines that a quoted cell may run over.
const LONGEST_CELL: usize = 12;

/// One entry of a list, or its title or header.
#[derive(Clone)]
pub struct Row {
    /// The number of its first line, from 1.
    pub line: usize,
    /// What was typed.
    pub text: String,
    /// Its cells, up to the last that is not empty. There is at least one.
    pub cells: Vec<String>,
    /// What separates its cells, if anything does.
    pub separator: Option<&'static str>,
    /// Whether a blank line follows it.
    pub stands_apart: bool,
}

impl Row {
    /// One of its cells, which is empty past the last.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Its cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.is_empty())
    }

    /// Whether one of its cells says that it adds up the rows above.
    pub fn is_a_total(&self) -> bool {
        self.filled().any(names_a_total)
    }

    /// Its cells from one on, as they were typed, for a clue that holds the separator.
    pub fn cells_from(&self, column: usize) -> String {
        let separator = self.separator.unwrap_or(COMMA);
        let line = bare_line(&self.text);
        let rest = line.splitn(column + 1, separator).nth(column);
        bare_cell(rest.unwrap_or_default().trim_end_matches(separator))
    }
}

/// Whether some text has a separator other than a comma.
pub fn has_a_separator(text: &str) -> bool {
    let mut others = SEPARATORS.iter().filter(|it| **it != COMMA);
    others.any(|separator| text.contains(separator))
}

/// What Anki and Excel say about a file in its first lines.
#[derive(Default)]
struct Preamble {
    line_count: usize,
    has_html: bool,
    /// The columns of tags, decks and ids, from 0.
    own_columns: Vec<usize>,
}

impl Preamble {
    fn read(lines: &[(usize, &str)]) -> Self {
        let mut preamble = Self::default();
        for (_, line) in lines {
            match line.strip_prefix('#').and_then(|it| it.split_once(':')) {
                Some(("html", value)) => preamble.has_html = value.starts_with("true"),
                Some((key, number)) if key.ends_with(" column") => {
                    let number = number.trim().parse().ok();
                    let column = number.and_then(|it: usize| it.checked_sub(1));
                    preamble.own_columns.extend(column);
                }
                Some(("separator" | "columns" | "deck" | "notetype" | "tags", _)) => {}
                _ if line.starts_with("sep=") && line.len() <= "sep=;".len() => {}
                _ => break,
            }
            preamble.line_count += 1;
        }
        preamble
    }

    fn clean(&self, cells: Vec<String>) -> Vec<String> {
        let cells = cells.into_iter().enumerate();
        let kept = cells.filter(|(column, _)| !self.own_columns.contains(column));
        let clean = |(_, cell): (usize, String)| {
            bare_cell(&if self.has_html {
                without_html(&cell)
            } else {
                cell
            })
        };
        let mut cells = Vec::from_iter(kept.map(clean));
        let last_filled = cells.iter().rposition(|cell| !cell.is_empty());
        cells.resize(last_filled.unwrap_or(0) + 1, String::new());
        cells
    }
}

/// The rows of a list, without its blank lines.
pub fn read_rows(text: &str) -> Vec<Row> {
    let text = text.trim_start_matches('\u{FEFF}');
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
    let lines = numbered_lines(&text);
    let preamble = Preamble::read(&lines);
    let mut lines = &lines[preamble.line_count..];
    let separator = separator_of(lines);

    let mut rows = Vec::new();
    while let Some(&(line, _)) = lines.first() {
        let (own, rest) = lines.split_at(lines_in_next_row(lines, separator));
        lines = rest;
        let text = Vec::from_iter(own.iter().map(|(_, text)| *text)).join(" ");
        if !is_blank_line(&text) {
            let (cells, separator) = cut_line(bare_line(&text), separator);
            rows.push(Row {
                line,
                cells: preamble.clean(cells),
                text,
                separator,
                stands_apart: rest.first().is_some_and(|(_, next)| is_blank_line(next)),
            });
        }
    }
    rows
}

/// Quizlet can also put a whole set on one line, with `;` between its cards.
fn numbered_lines(text: &str) -> Vec<(usize, &str)> {
    let cards = Vec::from_iter(text.trim().trim_end_matches(';').split(';'));
    let all_have = |separator| cards.iter().all(|card| card.contains(separator));
    if !text.trim().contains('\n') && cards.len() > 2 && (all_have('\t') || all_have(',')) {
        return cards.into_iter().map(|card| (1, card)).collect();
    }
    (1..).zip(text.lines()).collect()
}

/// The separator that cuts the most lines. Between two that are about as common, it is the surer.
fn separator_of(lines: &[(usize, &str)]) -> &'static str {
    let texts = lines.iter().filter(|(_, line)| !is_blank_line(line));
    let texts = Vec::from_iter(texts.map(|(_, line)| outside_quotes(bare_line(line))));
    let count = |separator: &str| texts.iter().filter(|it| it.contains(separator)).count();
    let mut counts = SEPARATORS.map(|separator| (separator, count(separator)));
    for (separator, count) in &mut counts {
        // In `cat,a pet: it purrs` and `Colours: red, blue`, the second sign is part of a cell.
        if !is_sure(separator) {
            *count = texts.iter().filter(|it| comes_first(it, separator)).count();
        }
    }
    let most = counts.iter().map(|(_, count)| *count).max().unwrap_or(0);
    let is_common = |&(separator, count): &(&str, usize)| {
        // One line with a colon among plain words is a title or a slip, and makes no table.
        let is_enough = is_sure(separator) || separator == COMMA || 2 * count >= texts.len();
        count > 0 && 3 * count >= 2 * most && is_enough
    };
    let found = counts.into_iter().find(is_common);
    found.map_or(COMMA, |(separator, _)| separator)
}

fn is_sure(separator: &str) -> bool {
    SEPARATORS[..SURE_SEPARATORS].contains(&separator)
}

/// Whether a line has a separator, and no other before it. Spaces may pad any other.
fn comes_first(line: &str, separator: &str) -> bool {
    let Some((before, after)) = line.split_once(separator) else {
        return false;
    };
    let mut signs = SEPARATORS
        .iter()
        .map(|it| it.trim())
        .filter(|it| !it.is_empty());
    let is_padding =
        separator.trim().is_empty() && signs.any(|it| after.trim_start().starts_with(it));
    let is_in_a_price = before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
    let has_a_comma = separator != "=" && before.contains(COMMA);
    let is_second = has_a_comma || has_a_separator(before.trim_end());
    !is_padding && !is_second && (!is_in_a_price || separator == COMMA)
}

/// A line without what it has between quotes. A lone quote means inches.
fn outside_quotes(line: &str) -> String {
    let parts = Vec::from_iter(line.split('"'));
    if parts.len().is_multiple_of(2) {
        return line.to_owned();
    }
    parts.into_iter().step_by(2).collect()
}

/// One line, unless a spreadsheet has put a cell of several lines between quotes.
fn lines_in_next_row(lines: &[(usize, &str)], separator: &str) -> usize {
    let has_odd_quotes = |line: &str| line.matches('"').count() % 2 == 1;
    let opens_a_cell =
        |line: &str| line.starts_with('"') || line.contains(&format!("{separator}\""));
    let closes_a_cell =
        |line: &str| line.ends_with('"') || line.contains(&format!("\"{separator}"));
    let mut texts = lines.iter().map(|(_, line)| *line).take(LONGEST_CELL);
    if !texts
        .next()
        .is_some_and(|it| has_odd_quotes(it) && opens_a_cell(it))
    {
        return 1;
    }
    match texts.enumerate().find(|(_, line)| has_odd_quotes(line)) {
        Some((index, last)) if closes_a_cell(last) => index + 2,
        _ => 1,
    }
}

/// A line's cells, and what separates them.
fn cut_line(line: &str, usual: &'static str) -> (Vec<String>, Option<&'static str>) {
    let unquoted = outside_quotes(line);
    let first_cell = unquoted.split(usual).next().unwrap_or_default();
    let surer = SEPARATORS[..SURE_SEPARATORS]
        .iter()
        .take_while(|it| **it != usual);
    // A clue may well hold a `;`, and never holds a tab.
    let mut surer = surer.filter(|it| first_cell.contains(*it) || (**it != ";" && !is_sure(usual)));
    let others = SEPARATORS[..SURE_SEPARATORS].iter().chain([&COMMA]);
    let separator = surer.find(|it| unquoted.contains(*it)).or_else(|| {
        [&usual]
            .into_iter()
            .chain(others)
            .find(|it| unquoted.contains(*it))
    });
    match separator {
        Some(&separator) => (cut(line, separator), Some(separator)),
        None => match &cut(line, "|")[..] {
            // A spreadsheet puts quotes around a cell that holds the whole line.
            [inside] if inside.len() < line.len() && line.starts_with('"') => {
                cut_line(inside, usual)
            }
            _ => (vec![line.to_owned()], None),
        },
    }
}

fn cut(line: &str, separator: &str) -> Vec<String> {
    let is_padded = separator.trim().is_empty() && separator != "\t";
    let pieces = line
        .split(separator)
        .filter(|it| !is_padded || !it.trim().is_empty());
    // Few lines have quotes, and a reader takes longer to make than a line to cut.
    if !line.contains('"') || line.matches('"').count() % 2 == 1 {
        return pieces.map(str::to_owned).collect();
    }
    // People put a space before a quote, which CSV would take for the start of the cell.
    let pieces = pieces.map(|it| {
        Some(it.trim_start())
            .filter(|it| it.starts_with('"'))
            .unwrap_or(it)
    });
    let line = Vec::from_iter(pieces).join(&STAND_IN.to_string());
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(STAND_IN as u8)
        .from_reader(line.as_bytes());
    let record = reader.records().flatten().next().unwrap_or_default();
    let cells = record.iter().map(|it| it.replace(STAND_IN, separator));
    cells.collect()
}
