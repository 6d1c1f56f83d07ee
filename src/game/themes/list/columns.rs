//! Which column of a table has the words or the items, and which has the clues or the prices. Its header
//! says so, or else its cells do. Where they leave a doubt, a moderator is asked.

use super::{
    cards::is_a_word,
    column::Column,
    flaw::Flaw,
    headings::{Heading, number_spelled_by},
    reading::Reading,
    rows::{MOST_COLUMNS, Row},
    separators::Separator,
    tables::ListTable,
};
use crate::game::prices::money::read_money;

/// The most readings that a question offers.
const MOST_CHOICES: usize = 6;
/// How a table may be read.
pub struct Readings {
    /// The reading until a moderator has chosen. With `None`, any would risk playing the wrong column.
    pub usual: Option<Reading>,
    /// What a moderator may choose from. There is nothing if the table leaves no doubt.
    pub choices: Vec<Reading>,
    /// How many cells a row has. Any more are the rest of its clue.
    pub width: usize,
}

impl ListTable<'_> {
    /// The ways in which it may be read, for a pack that has room for so many entries.
    pub fn readings(&self, room: usize) -> Readings {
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
            None if self.separator == Some(Separator::Comma) && self.header.is_none() => {
                self.with_commas(&columns, width)
            }
            None if self.separator == Some(Separator::Gap) => vec![Some(Reading::Prices(0, 1))],
            None => self.as_lists().unwrap_or_else(|| self.by_cells(&columns)),
        };
        // A table with more cells than a pack has room for is no list of words.
        if choices.len() > 1 && self.rows.iter().flat_map(Row::filled).count() > room {
            let is_a_list = |it: &&mut Option<Reading>| **it == Some(Reading::EveryCell);
            choices
                .iter_mut()
                .filter(is_a_list)
                .for_each(|it| *it = None);
        }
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
        let is_typed = self.header.is_none()
            && row.text.contains(", ")
            && row.separator == Some(Separator::Comma);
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
        if !is_last || matches!(row.separator, Some(Separator::Tab | Separator::Bar)) {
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
            (None, Some(Separator::Sign)) => most_have.min(2),
            (None, _) => most_have,
        }
    }

    /// The readings of a table whose rows may be lists of words, such as `Nouns: cat, dog, hen` or
    /// `cat - dog - hen`. `None` if they are not.
    fn as_lists(&self) -> Option<Vec<Option<Reading>>> {
        const SHORTEST: usize = 3;
        if self.separator != Some(Separator::Sign) || self.header.is_some() {
            return None;
        }
        let most_rows =
            |holds: fn(&&Row) -> bool| 2 * self.rows.iter().filter(holds).count() > self.rows.len();
        let is_a_list = |row: &&Row| row.cells.len() >= SHORTEST && row.filled().all(is_a_word);
        let is_labelled = |row: &&Row| {
            let words = row.after_its_label();
            let has_a_label = row.mark == ":" && row.cell(0).starts_with(char::is_uppercase);
            has_a_label && words.len() >= SHORTEST && words.iter().all(|it| is_a_word(it))
        };
        let reading = if most_rows(is_labelled) {
            Reading::Lists
        } else if most_rows(is_a_list) {
            Reading::EveryCell
        } else {
            return None;
        };
        Some(vec![Some(reading), Some(Reading::Pairs(0, 1))])
    }

    /// Commas may part columns, or only the words of a list.
    fn with_commas(&self, columns: &[Column], width: usize) -> Vec<Option<Reading>> {
        let rows = &self.rows;
        let is_regular = rows.len() > 1 && rows.iter().all(|it| it.cells.len() == width);
        let pair_count = rows.iter().filter(|it| it.cells.len() == 2).count();
        let has_pairs = pair_count > 1 && 3 * pair_count >= 2 * rows.len();
        let has_spaces = rows.iter().all(|it| it.text.contains(", "));
        let has_numbers =
            columns.len() < width.min(MOST_COLUMNS) || columns.iter().any(Column::has_prices);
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
            _ if has_pairs || (is_regular && !has_spaces) => {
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
    if row.separator != Some(Separator::Comma) || row.cells.len() != 3 {
        return false;
    }
    let price = row.cells_from(1);
    let is_set_off = row.text.contains(", ") || price.ends_with('€');
    is_set_off && read_money(&price).is_some()
}

/// Every way to take an item and its price from some columns, and then a word and its clue.
fn pairs(columns: &[Column]) -> Vec<Reading> {
    let (prices, texts): (Vec<_>, Vec<_>) = columns.iter().partition(|it| it.has_prices());
    let with = |first: &Column, second: &Column| Reading::Pairs(first.index, second.index);
    let mut pairs = Vec::new();
    for first in &texts {
        pairs.extend(prices.iter().map(|price| with(first, price)));
    }
    for first in texts.iter().filter(|it| it.mostly(it.words)) {
        let others = texts.iter().filter(|it| it.index != first.index);
        pairs.extend(others.map(|clue| with(first, clue)));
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
        .chain(
            columns
                .iter()
                .filter(is_a_side)
                .filter(|_| prices.is_empty()),
        )
        .chain(
            named(Heading::Clue)
                .filter(|_| !prices.is_empty() && !columns.iter().any(|it| is_unnamed(&it))),
        )
        .chain(columns.iter().filter(is_unnamed))
        .chain(columns.iter().filter(is_a_side))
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
