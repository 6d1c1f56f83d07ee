//! Reading a whole pack, line by line.

use std::collections::HashMap;

use super::{
    deck::Card,
    pack_cells::{self, Row, SEPARATORS},
    pack_header::Header,
    pack_line::{self, Flaw},
};
use crate::game::{
    kind::Kind,
    prices::{money::Money, number::read_money},
};

/// What the text of a pack comes to.
#[derive(Default)]
pub struct Pack {
    /// What can be played, in order.
    pub cards: Vec<Card>,
    /// All the rest, but for blank lines.
    pub skipped: Vec<Skipped>,
    /// How many lines were read as lists of words.
    pub list_count: usize,
    /// The line of each card, by its key.
    lines: HashMap<String, usize>,
}

/// What a line was read as.
pub enum Reading<'a> {
    /// A word, with its clue if it has one.
    Word(&'a str, Option<&'a str>),
    /// An item and its price.
    Lot(&'a str, Money),
}

/// A line that is not played, or one word of a list.
#[derive(Debug, PartialEq, Eq)]
pub struct Skipped {
    /// The line's number, from 1.
    pub line: usize,
    /// What was typed.
    pub text: String,
    /// Why it is not played.
    pub flaw: Flaw,
}

impl Pack {
    /// Reads any text.
    pub fn read(text: &str) -> Self {
        let mut pack = Self::default();
        let mut header: Option<Header> = None;
        let line_count = text.lines().count();
        let lines = (1..).zip(text.lines());
        let lines = lines.filter(|(_, line)| !pack_cells::is_blank(line));
        for (index, (number, line)) in lines.enumerate() {
            // Under a header such as `word,clue`, commas part cells and make no lists.
            let mut separators = SEPARATORS.to_vec();
            separators.extend(header.as_ref().and_then(|header| header.separator));
            let row = Row::read(line, &separators);
            let is_first = index == 0;
            let new_header =
                Header::read(&row, is_first).or_else(|| Header::read_with_commas(line, is_first));
            let table = header
                .as_ref()
                .filter(|it| row.separator.is_some() && it.separator == row.separator);
            if new_header.is_some() {
                header = new_header;
                pack.add(number, line, Err(Flaw::Header));
            } else if let Some(header) = table.filter(|it| it.width > 2 || it.has_prices) {
                pack.add(number, line, card_under(header, &row));
            } else {
                pack.add_line(number, line, without_numbering(&row.filled(), line_count));
            }
        }
        pack
    }

    /// How many words, or how many lots, it has.
    pub fn count(&self, kind: Kind) -> usize {
        self.cards.iter().filter(|it| it.kind() == kind).count()
    }

    /// Each card in plain, for the moderator who has just typed it.
    pub fn reading(&self) -> impl Iterator<Item = Reading<'_>> {
        self.cards.iter().map(|card| match card {
            Card::Word(word) => Reading::Word(&word.spelled().spelling, word.clue.as_deref()),
            Card::Lot(lot) => Reading::Lot(&lot.item, lot.price()),
        })
    }

    /// How many of its lots cost less than `least`.
    pub fn count_cheaper(&self, least: u32) -> usize {
        let prices = self.cards.iter().filter_map(Card::price);
        prices
            .filter(|price| price.cents < Money::whole(least).cents)
            .count()
    }

    fn add_line(&mut self, number: usize, line: &str, cells: &[&str]) {
        match cells {
            [only] if only.ends_with(':') || only.starts_with('#') => {
                self.add(number, line, Err(Flaw::Header))
            }
            [only] if pack_line::holds_a_price(only) => {
                self.add(number, line, Err(Flaw::PriceNotParted))
            }
            [only] => self.add_list(number, only),
            [first, second] => self.add(number, line, pack_line::of_pair(first, second)),
            _ => self.add(number, line, Err(Flaw::TooManyCells)),
        }
    }

    fn add_list(&mut self, number: usize, list: &str) {
        let row = Row::read(list, &[',']);
        let words = row.filled();
        self.list_count += usize::from(words.len() > 1);
        for (index, word) in words.iter().enumerate() {
            if index > 0 && index == words.len() - 1 {
                self.add(number, word, pack_line::of_last_word(word));
            } else if !word.is_empty() || words.len() == 1 {
                self.add(number, word, pack_line::of_word(word));
            }
        }
    }

    fn add(&mut self, line: usize, text: &str, card: Result<Card, Flaw>) {
        let flaw = match card {
            Err(flaw) => flaw,
            Ok(card) => match self.lines.get(&card.plain_key()) {
                Some(&line) => Flaw::Repeat { line },
                None => {
                    self.lines.insert(card.plain_key(), line);
                    self.cards.push(card);
                    return;
                }
            },
        };
        let text = text.to_owned();
        self.skipped.push(Skipped { line, text, flaw });
    }
}

/// The card of a table's row, from the two columns that its header names.
fn card_under(header: &Header, row: &Row) -> Result<Card, Flaw> {
    if row
        .cells
        .iter()
        .skip(header.width)
        .any(|cell| !cell.is_empty())
    {
        return Err(Flaw::TooManyCells);
    }
    let cell = |column: usize| row.cells.get(column).map_or("", String::as_str);
    let (first, second) = (cell(header.first), cell(header.second));
    if header.has_prices {
        pack_line::of_priced_pair(first, second, header.currency)
    } else if second.is_empty() {
        pack_line::of_word(first)
    } else {
        pack_line::of_pair(first, second)
    }
}

/// A row less the cell that numbers it. In `2048 | 5 €` that cell is an item, and in `250 | Bike` it
/// is more likely a price than the number of a row.
fn without_numbering<'a>(cells: &'a [&'a str], line_count: usize) -> &'a [&'a str] {
    let Some((first, rest)) = cells.split_first() else {
        return cells;
    };
    let is_numbered = match (first.parse::<usize>(), rest) {
        (Ok(number), [only]) => number <= line_count && read_money(only).is_none(),
        (Ok(_), [_, _]) => true,
        _ => false,
    };
    if is_numbered { rest } else { cells }
}
