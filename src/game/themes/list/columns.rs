//! Which column of a table has the words or the items, and which has the clues or the prices. Its header
//! says so, or else its cells do. Where they leave a doubt, a moderator is asked.

use std::{fmt, str::FromStr};

use super::{
    cards::{is_a_sentence, is_a_word},
    flaw::Flaw,
    headings::{Heading, number_spelled_by},
    rows::{COMMA, Row},
    tables::ListTable,
};
use crate::game::{
    prices::money::read_money,
    words::entry::{Article, EntryParts},
};

/// The most readings that a question offers.
const MOST_CHOICES: usize = 6;
/// The columns past these are not looked at.
const MOST_COLUMNS: usize = 26;
/// A table's cells are judged by so many of its rows.
const SAMPLE: usize = 60;

/// One way to read a table. Columns are counted from 0. As text, it is what a pack and a button hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// Every cell is a word.
    EveryCell,
    /// This column has the words, and they have no clues.
    Words(usize),
    /// The first column has words and items, and each cell of the second is a clue or a price.
    Pairs(usize, usize),
    /// The first column has words, and the second has clues, even where those are numbers.
    Clues(usize, usize),
    /// The first column has items, and the second has prices.
    Prices(usize, usize),
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EveryCell => write!(f, "all"),
            Self::Words(column) => write!(f, "words-{column}"),
            Self::Pairs(first, second) => write!(f, "pairs-{first}-{second}"),
            Self::Clues(first, second) => write!(f, "clues-{first}-{second}"),
            Self::Prices(first, second) => write!(f, "prices-{first}-{second}"),
        }
    }
}

impl FromStr for Reading {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut parts = text.split('-');
        let name = parts.next().ok_or(())?;
        let columns: Vec<usize> = parts
            .map(|it| it.parse().map_err(drop))
            .collect::<Result<_, _>>()?;
        match (name, &columns[..]) {
            ("all", []) => Ok(Self::EveryCell),
            ("words", &[column]) => Ok(Self::Words(column)),
            ("pairs", &[first, second]) => Ok(Self::Pairs(first, second)),
            ("clues", &[first, second]) => Ok(Self::Clues(first, second)),
            ("prices", &[first, second]) => Ok(Self::Prices(first, second)),
            _ => Err(()),
        }
    }
}

/// How a table may be read.
pub struct Readings {
    /// The reading until a moderator has chosen. With `None`, any would risk playing the wrong column.
    pub usual: Option<Reading>,
    /// What a moderator may choose from. There is nothing if the table leaves no doubt.
    pub choices: Vec<Reading>,
    /// How many cells a row has. Any more are the rest of its clue.
    pub width: usize,
}

/// What the cells of one column look like. Each count is of those that are filled.
struct Column {
    index: usize,
    heading: Option<Heading>,
    filled: usize,
    prices: usize,
    words: usize,
    phrases: usize,
    sentences: usize,
    has_ids: bool,
}

impl Column {
    fn of(table: &ListTable, index: usize, width: usize) -> Self {
        let cells = table.rows.iter().take(SAMPLE).map(|row| row.cell(index));
        let cells = Vec::from_iter(cells.filter(|cell| !cell.is_empty()));
        let count = |holds: fn(&str) -> bool| cells.iter().filter(|it| holds(it)).count();
        Self {
            index,
            heading: table.header.and_then(|row| Heading::of(row.cell(index))),
            filled: cells.len(),
            prices: count(|cell| read_money(cell).is_some()),
            words: count(is_a_word),
            phrases: count(|cell| EntryParts::cut(cell, Article::Apart).word.contains(' ')),
            sentences: count(is_a_sentence),
            has_ids: has_ids(&cells, index, width),
        }
    }

    fn mostly(&self, count: usize) -> bool {
        2 * count > self.filled
    }

    fn has_prices(&self) -> bool {
        self.mostly(self.prices)
    }

    fn is_played(&self) -> bool {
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

impl ListTable<'_> {
    /// The ways in which it may be read.
    pub fn readings(&self) -> Readings {
        let width = self.width();
        let columns = (0..width.min(MOST_COLUMNS)).map(|index| Column::of(self, index, width));
        let mut columns = Vec::from_iter(columns);
        // In `2048 | 5 €`, the first number is the item.
        if let [first, second] = &mut columns[..] {
            first.has_ids &= !second.has_prices();
        }
        columns.retain(Column::is_played);
        let mut choices = match by_headings(&columns) {
            Some(choices) => choices,
            None if self.separator.is_none() => vec![Some(Reading::EveryCell)],
            None if self.separator == Some(COMMA) && self.header.is_none() => {
                self.with_commas(&columns, width)
            }
            None => self.by_cells(&columns),
        };
        let usual = choices.first().copied().flatten();
        choices.retain(Option::is_some);
        if choices.len() == 1 && usual.is_some() {
            choices.clear();
        }
        Readings {
            usual,
            choices: choices.into_iter().flatten().take(MOST_CHOICES).collect(),
            width,
        }
    }

    /// A row's clue or price, given the two columns that are read. It runs to the end of the row if it
    /// holds the separator, as `meadow, field` may.
    pub fn clue_or_price(
        &self,
        row: &Row,
        (first, second): (usize, usize),
        width: usize,
    ) -> Result<String, Flaw> {
        let is_typed =
            self.header.is_none() && row.text.contains(", ") && row.separator == Some(COMMA);
        let runs_on = row.cells.len()
            > if is_typed {
                second.max(first) + 1
            } else {
                width
            };
        let has_a_cut_price = self.header.is_none() && has_a_decimal_comma(row);
        if !runs_on && !has_a_cut_price {
            return Ok(row.cell(second).to_owned());
        }
        let is_last = first < second && (second + 1 == width || self.header.is_none());
        if !is_last || matches!(row.separator, Some("\t" | "|")) {
            return Err(Flaw::TooManyCells);
        }
        Ok(row.cells_from(second))
    }

    /// That of its header, or else of most of its rows. What people type between two cells, such as `=`,
    /// makes two columns at most.
    fn width(&self) -> usize {
        let widths = self.rows.iter().map(|row| row.cells.len());
        let mut widths = Vec::from_iter(widths.filter(|width| *width > 1));
        widths.sort_unstable();
        let most_have = widths
            .get(widths.len().saturating_sub(1) / 2)
            .copied()
            .unwrap_or(1);
        match (self.header, self.separator) {
            (Some(header), _) => header.cells.len(),
            (None, Some("\t" | "|" | ";" | COMMA | "   ")) => most_have,
            (None, _) => most_have.min(2),
        }
    }

    /// Commas may part columns, or only the words of a list.
    fn with_commas(&self, columns: &[Column], width: usize) -> Vec<Option<Reading>> {
        let rows = &self.rows;
        let is_regular = rows.len() > 1 && rows.iter().all(|it| it.cells.len() == width);
        let has_spaces = rows.iter().all(|it| it.text.contains(", "));
        let has_numbers = columns.len() < width || columns.iter().any(Column::has_prices);
        let is_a_list = rows.len() == 1
            && width > 2
            && has_spaces
            && columns.iter().filter(|it| it.words > 0).count() > 1;
        match columns {
            [first, second, ..] if rows.iter().all(has_a_decimal_comma) => {
                vec![Some(Reading::Pairs(first.index, second.index))]
            }
            _ if has_numbers && !is_a_list && (is_regular || width <= 3) => self.by_cells(columns),
            [first, second, ..] if second.mostly(second.sentences) && first.mostly(first.words) => {
                vec![Some(Reading::Pairs(first.index, second.index))]
            }
            [first, second] if first.mostly(first.sentences) => self.by_cells(columns),
            [first, second] if rows.len() > 1 && second.sentences > 0 => {
                vec![
                    Some(Reading::Pairs(first.index, second.index)),
                    Some(Reading::EveryCell),
                ]
            }
            _ if is_regular && (width == 2 || !has_spaces) => {
                let pairs = pairs(columns).into_iter().map(Some);
                [Some(Reading::EveryCell)]
                    .into_iter()
                    .chain(pairs)
                    .collect()
            }
            _ => vec![Some(Reading::EveryCell)],
        }
    }

    /// The readings that its cells allow, the usual one first.
    fn by_cells(&self, columns: &[Column]) -> Vec<Option<Reading>> {
        let (first, second) = match columns {
            [] => return vec![Some(Reading::Words(0))],
            [only] => return vec![Some(Reading::Words(only.index))],
            [first, second] => (first, second),
            _ => {
                let mut pairs = Vec::from_iter(pairs(columns).into_iter().map(Some));
                if columns.iter().all(|it| it.mostly(it.words)) && self.header.is_none() {
                    pairs.insert(0, Some(Reading::EveryCell));
                }
                if pairs.len() != 1 {
                    pairs.insert(0, None);
                }
                return pairs;
            }
        };
        let in_order = Some(Reading::Pairs(first.index, second.index));
        let swapped = Some(Reading::Pairs(second.index, first.index));
        let second_has_words = second.mostly(second.words) && second.phrases < first.phrases;
        let is_a_plain_number = |row: &Row| {
            let word = row.cell(first.index);
            let number = row.cell(second.index).parse().ok();
            number.is_some() && is_a_word(word) && number_spelled_by(word) != number
        };
        if first.has_prices() && !second.has_prices() {
            vec![swapped]
        } else if second_has_words && first.mostly(first.sentences) {
            if first.words == 0 {
                vec![swapped]
            } else {
                vec![swapped, in_order]
            }
        } else if second_has_words
            && second.phrases == 0
            && first.mostly(first.phrases)
            && first.filled > 1
        {
            vec![in_order, swapped]
        } else if !second.has_prices() && self.rows.iter().any(is_a_plain_number) {
            vec![in_order, Some(Reading::Clues(first.index, second.index))]
        } else {
            vec![in_order]
        }
    }
}

/// Whether a row ends like `Baguette, 1,20 €`, whose second comma is in its price.
fn has_a_decimal_comma(row: &Row) -> bool {
    let price = row.cells_from(1);
    let is_set_off = row.text.contains(", ") || price.ends_with('€');
    row.separator == Some(COMMA)
        && row.cells.len() == 3
        && is_set_off
        && read_money(&price).is_some()
}

/// Every way to take a word and its clue from some columns, or an item and its price if they have prices.
fn pairs(columns: &[Column]) -> Vec<Reading> {
    let (prices, texts): (Vec<_>, Vec<_>) = columns.iter().partition(|it| it.has_prices());
    let mut pairs = Vec::new();
    for first in &texts {
        pairs.extend(
            prices
                .iter()
                .map(|it| Reading::Pairs(first.index, it.index)),
        );
        if prices.is_empty() && first.mostly(first.words) {
            let others = texts.iter().filter(|it| it.index != first.index);
            pairs.extend(others.map(|it| Reading::Pairs(first.index, it.index)));
        }
    }
    pairs
}

/// The readings that a header allows, the usual one first. `None` if it names too little.
fn by_headings(columns: &[Column]) -> Option<Vec<Option<Reading>>> {
    let named = |heading| columns.iter().filter(move |it| it.heading == Some(heading));
    let is_a_side = |it: &&Column| matches!(it.heading, Some(Heading::Side(_)));
    let is_unnamed = |it: &&Column| it.heading.is_none() && !it.has_prices();
    let mut prices = Vec::from_iter(named(Heading::Price));
    if prices.is_empty() {
        prices.extend(named(Heading::Amount));
    }
    let first = (named(Heading::Word).chain(named(Heading::Item)))
        .chain(columns.iter().filter(is_a_side))
        .chain(
            named(Heading::Clue)
                .filter(|_| !prices.is_empty() && !columns.iter().any(|it| is_unnamed(&it))),
        )
        .chain(columns.iter().filter(is_unnamed))
        .next()
        .filter(|_| columns.iter().any(|it| it.heading.is_some()))?;
    let each = |seconds: Vec<&Column>, reading: fn(usize, usize) -> Reading| {
        Vec::from_iter(
            seconds
                .iter()
                .map(|it| Some(reading(first.index, it.index))),
        )
    };
    if !prices.is_empty() {
        return Some(each(prices, Reading::Prices));
    }
    let others = || columns.iter().filter(|it| it.index != first.index);
    let clues = named(Heading::Clue).chain(others().filter(is_a_side));
    if let Some(clues) = clues.into_iter().next() {
        return Some(each(vec![clues], Reading::Clues));
    }
    let mut unnamed = Vec::from_iter(others().filter(|it| it.heading.is_none()));
    if unnamed.is_empty() {
        unnamed.extend(named(Heading::Note).take(1));
    }
    let mut readings = each(unnamed, Reading::Pairs);
    if readings.len() != 1 {
        readings.insert(0, Some(Reading::Words(first.index)));
    }
    Some(readings)
}
