//! Reading a whole pack, line by line.

use std::collections::HashMap;

use super::{
    cells::{self, SEPARATORS},
    entry::{self, Flaw},
    header,
};
use crate::game::{deck::Card, kind::Kind, money::Money, number::read_money};

/// What the text of a pack comes to.
#[derive(Default)]
pub struct Pack {
    /// What can be played, in order.
    pub cards: Vec<Card>,
    /// All the rest, but for blank lines.
    pub skipped: Vec<Skipped>,
    /// The line of each card, by its key.
    lines: HashMap<String, usize>,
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
        let mut separators = SEPARATORS.to_vec();
        let line_count = text.lines().count();
        let lines = (1..).zip(text.lines());
        let lines = lines.filter(|(_, line)| !cells::is_blank(line));
        for (index, (number, line)) in lines.enumerate() {
            let cells = cells::of_line(line, &separators);
            let is_first = index == 0;
            if header::is_certain(&cells) || (is_first && header::is_likely(&cells)) {
                pack.add(number, line, Err(Flaw::Header));
            } else if is_first && is_a_csv_header(line) {
                separators.push(',');
                pack.add(number, line, Err(Flaw::Header));
            } else {
                pack.add_line(number, line, without_numbering(&cells, line_count));
            }
        }
        pack
    }

    /// How many words, or how many lots, it has.
    pub fn count(&self, kind: Kind) -> usize {
        self.cards.iter().filter(|it| it.kind() == kind).count()
    }

    /// The prices of its lots, from the lowest. They are for a moderator, who has just typed them.
    pub fn prices(&self) -> Vec<Money> {
        let mut prices: Vec<Money> = self.cards.iter().filter_map(Card::price).collect();
        prices.sort_by_key(|price| price.cents);
        prices
    }

    fn add_line(&mut self, number: usize, line: &str, cells: &[String]) {
        match cells {
            [only] if entry::holds_a_price(only) => {
                self.add(number, line, Err(Flaw::PriceNotParted))
            }
            [only] => self.add_list(number, only),
            [first, second] => self.add(number, line, entry::of_pair(first, second)),
            _ => self.add(number, line, Err(Flaw::TooManyCells)),
        }
    }

    fn add_list(&mut self, number: usize, list: &str) {
        let words = cells::of_line(list, &[',']);
        for (index, word) in words.iter().enumerate() {
            if index > 0 && index == words.len() - 1 {
                self.add(number, word, entry::of_last_word(word));
            } else if !word.is_empty() || words.len() == 1 {
                self.add(number, word, entry::of_word(word));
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

/// Under a header such as `word,clue`, commas part cells and make no lists.
fn is_a_csv_header(line: &str) -> bool {
    let cells = cells::of_line(line, &[',']);
    cells.len() <= 3 && header::is_certain(&cells)
}

/// A row less the cell that numbers it. In `2048 | 5 €` that cell is an item, and in `250 | Bike` it
/// is more likely a price than the number of a row.
fn without_numbering(cells: &[String], line_count: usize) -> &[String] {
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
