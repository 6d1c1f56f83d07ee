//! What the cells of one column look like.

use super::{
    cards::{count_words, is_a_sentence, is_a_word},
    headings::Heading,
    tables::ListTable,
};
use crate::game::prices::money::read_money;

/// A table's cells are judged by so many of its rows.
const SAMPLE: usize = 60;

/// One column of a table. Each count is of its cells that are filled.
pub struct Column {
    /// Its place, from 0.
    pub index: usize,
    /// What its heading says of it.
    pub heading: Option<Heading>,
    /// How many cells it has.
    pub filled: usize,
    prices: usize,
    /// How many could be played as words.
    pub words: usize,
    /// How many have several words.
    pub phrases: usize,
    /// How many are too long to be entries of a list.
    pub sentences: usize,
    /// Whether it numbers its rows, or has their codes.
    pub has_ids: bool,
}

impl Column {
    /// Looks at one column of a table whose rows have so many cells.
    pub fn of(table: &ListTable, index: usize, width: usize) -> Self {
        let cells = table.rows.iter().take(SAMPLE).map(|row| row.cell(index));
        let cells = Vec::from_iter(cells.filter(|cell| !cell.is_empty()));
        let count = |holds: fn(&str) -> bool| cells.iter().filter(|it| holds(it)).count();
        Self {
            index,
            heading: table.header.and_then(|row| Heading::of(row.cell(index))),
            filled: cells.len(),
            prices: count(|cell| read_money(cell).is_some()),
            words: count(is_a_word),
            phrases: count(|cell| count_words(cell) > 1),
            sentences: count(is_a_sentence),
            has_ids: has_ids(&cells, index, width),
        }
    }

    /// Whether so many cells are most of them.
    pub fn mostly(&self, count: usize) -> bool {
        2 * count > self.filled
    }

    /// Whether most of its cells are prices.
    pub fn has_prices(&self) -> bool {
        self.mostly(self.prices)
    }

    /// Whether it could hold words, items, clues or prices.
    pub fn is_played(&self) -> bool {
        let is_named_otherwise = self.heading == Some(Heading::Other);
        self.filled > 0 && !is_named_otherwise && !(self.has_ids && self.heading.is_none())
    }
}

/// Whether a column numbers its rows, or has codes such as `A12`.
fn has_ids(cells: &[&str], index: usize, width: usize) -> bool {
    // A lone number above this is more likely a price than the number of a row.
    const HIGHEST_FIRST: u32 = 20;
    let numbers: Option<Vec<u32>> = cells
        .iter()
        .map(|it| it.trim_end_matches('.').parse().ok())
        .collect();
    let is_a_code = |cell: &&str| {
        cell.contains(char::is_numeric) && !cell.contains(' ') && read_money(cell).is_none()
    };
    match numbers {
        Some(_) if index > 0 => false,
        Some(_) if width > 2 => true,
        Some(numbers) => {
            let goes_by_one = numbers.len() > 1
                && numbers
                    .array_windows()
                    .all(|[a, b]| *b == a.wrapping_add(1));
            goes_by_one
                || (numbers.is_sorted() && numbers.first().is_some_and(|it| *it <= 1))
                || matches!(numbers[..], [only] if only <= HIGHEST_FIRST)
        }
        None => width > 2 && cells.iter().all(is_a_code),
    }
}
