//! Cutting a list into rows of cells, at the one separator that most of its lines have.

use super::{
    cards::NOTE_LENGTH,
    decoration::{bare_cell, bare_line, is_blank_line},
    headings::names_a_total,
    preamble::Preamble,
    separators::{ListStyle, Separator, cut_at_the_gap},
};
use crate::game::typed_text::one_line;

/// The columns past these are not looked at.
pub const MOST_COLUMNS: usize = 26;
/// The `csv` crate cuts at one byte, so this stands for the separator while it reads.
const STAND_IN: char = '\u{1F}';
/// The most lines that a quoted cell may run over.
const TALLEST_CELL: usize = 12;
/// A cell is cut short at so many characters. That is still too long to play, and bounds the work on it.
const LONGEST_CELL: usize = 2 * NOTE_LENGTH;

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
    pub separator: Option<Separator>,
    /// How that is written in this row.
    pub mark: &'static str,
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

    /// The words of a row such as `Nouns: cat, dog, hen`.
    pub fn after_its_label(&self) -> Vec<String> {
        let mut words = tidy(self.cells_from(1).split(',').map(str::to_owned));
        words.retain(|word| !word.is_empty());
        words
    }

    /// Whether one of its cells says that it adds up the rows above.
    pub fn is_a_total(&self) -> bool {
        self.filled().any(names_a_total)
    }

    /// Its cells from one on, as they were typed, for a clue that holds the separator.
    pub fn cells_from(&self, column: usize) -> String {
        let line = bare_line(&self.text);
        let rest = line.splitn(column + 1, self.mark).nth(column);
        bare_cell(rest.unwrap_or_default().trim_end_matches(self.mark))
    }
}

/// The rows of a list, without its blank lines.
pub fn read_rows(text: &str) -> Vec<Row> {
    let text = text.trim_start_matches('\u{FEFF}');
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
    let lines = numbered_lines(&text);
    let preamble = Preamble::read(&lines);
    let mut lines = &lines[preamble.line_count..];
    let texts = lines.iter().filter(|(_, line)| !is_blank_line(line));
    let style = ListStyle::of(&Vec::from_iter(
        texts.map(|(_, line)| outside_quotes(bare_line(line))),
    ));
    let usual_mark = style
        .usual
        .and_then(|it| it.marks().first())
        .unwrap_or(&",");

    let mut rows = Vec::new();
    while let Some(&(line, _)) = lines.first() {
        let (own, rest) = lines.split_at(lines_in_next_row(lines, usual_mark));
        lines = rest;
        let text = Vec::from_iter(own.iter().map(|(_, text)| *text)).join(" ");
        if !is_blank_line(&text) {
            let (cells, parted) = cut_line(bare_line(&text), &style);
            rows.push(Row {
                line,
                cells: tidy(preamble.own_cells(cells)),
                text,
                separator: parted.map(|(separator, _)| separator),
                mark: parted.map_or(",", |(_, mark)| mark),
                stands_apart: rest.first().is_some_and(|(_, next)| is_blank_line(next)),
            });
        }
    }
    rows
}

/// Some cells without what stands around them, up to the last that is not empty.
fn tidy(cells: impl Iterator<Item = String>) -> Vec<String> {
    let shorten = |cell: String| {
        if cell.len() <= LONGEST_CELL {
            return cell;
        }
        one_line(&cell).chars().take(LONGEST_CELL).collect()
    };
    let mut cells = Vec::from_iter(cells.map(|cell| shorten(bare_cell(&cell))));
    let last_filled = cells.iter().rposition(|cell| !cell.is_empty());
    cells.resize(last_filled.unwrap_or(0) + 1, String::new());
    cells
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

/// The start of a line, which is enough to find its separator, without what it has between quotes. A lone
/// quote means inches.
fn outside_quotes(line: &str) -> String {
    const ENOUGH: usize = 500;
    let parts = Vec::from_iter(line.split('"'));
    if parts.len().is_multiple_of(2) {
        return line.chars().take(ENOUGH).collect();
    }
    parts
        .into_iter()
        .step_by(2)
        .flat_map(str::chars)
        .take(ENOUGH)
        .collect()
}

/// One line, unless a spreadsheet has put a cell of several lines between quotes.
fn lines_in_next_row(lines: &[(usize, &str)], separator: &str) -> usize {
    let has_odd_quotes = |line: &str| line.matches('"').count() % 2 == 1;
    let opens_a_cell =
        |line: &str| line.starts_with('"') || line.contains(&format!("{separator}\""));
    let closes_a_cell =
        |line: &str| line.ends_with('"') || line.contains(&format!("\"{separator}"));
    let mut texts = lines.iter().map(|(_, line)| *line).take(TALLEST_CELL);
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

/// A line's cells, with what separates them and how that is written.
fn cut_line(line: &str, style: &ListStyle) -> (Vec<String>, Option<(Separator, &'static str)>) {
    let unquoted = outside_quotes(line);
    let whole = || (vec![line.to_owned()], None);
    match style.separator_of(&unquoted) {
        Some(Separator::Gap) => match cut_at_the_gap(line) {
            Some(cells) => (cells.map(str::to_owned).into(), Some((Separator::Gap, " "))),
            None => whole(),
        },
        Some(separator) => {
            let mark = style.mark_in(&unquoted, separator);
            (cut(line, mark), Some((separator, mark)))
        }
        None => match &cut(line, "|")[..] {
            // A spreadsheet puts quotes around a cell that holds the whole line.
            [inside] if inside.len() < line.len() && line.starts_with('"') => {
                cut_line(inside, style)
            }
            _ => whole(),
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
