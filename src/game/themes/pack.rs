//! Reading a pack's text into cards. A pack is stored as it was typed, and read again when it is played.
//!
//! A table that could be read in two ways gets a question. A line that could mean two things is skipped
//! with its flaw. Neither is guessed at.

use std::collections::HashMap;

use super::{
    deck::DeckCard,
    list::{
        cards::{self, CardReader, CardResult},
        flaw::Flaw,
        reading::Reading,
        rows::{Row, read_rows},
        separators::Separator,
        tables::{ListTable, gather},
    },
};
use crate::game::{
    kind::Kind,
    prices::money::{Money, read_money},
    typed_text::comparable,
};
use crate::languages::Lexicon;

/// The most words and lots in a pack.
pub const MOST_ENTRIES: usize = 1000;
/// The most lines in a pack's file, which leaves room for those that are blank or not played.
pub const MOST_LINES: usize = 3000;
/// The largest file, in kilobytes.
pub const MOST_KILOBYTES: usize = 250;
/// How many rows a question shows.
const ROWS_SHOWN: usize = 3;

/// What the text of a pack comes to.
#[derive(Default)]
pub struct Pack {
    /// The language that it was read in. With none, its words have the letters from a to z alone.
    pub language: Option<Lexicon>,
    /// What can be played, in order.
    pub cards: Vec<DeckCard>,
    /// What cannot be played, except for blank lines.
    pub skipped: Vec<SkippedLine>,
    /// How many lines were read as lists of words.
    pub list_count: usize,
    /// What to ask about the first table that leaves a doubt, whether or not it has been answered.
    pub question: Option<PackQuestion>,
}

/// How should a table be read?
pub struct PackQuestion {
    /// The cells of the table's first rows.
    pub rows: Vec<Vec<String>>,
    /// How many rows the table has.
    pub row_count: usize,
    /// How many words it has if it is read as a list, where that is on offer.
    pub word_count: usize,
    /// The answers on offer.
    pub choices: Vec<Reading>,
    /// The one that a moderator has given.
    pub answer: Option<Reading>,
}

impl PackQuestion {
    fn new(table: &ListTable, choices: Vec<Reading>, answer: Option<Reading>) -> Self {
        let is_in_doubt = |row: &&Row| match choices.last() {
            Some(&Reading::Clues(_, clues)) => read_money(row.cell(clues)).is_some(),
            _ => row.cells.len() > 1,
        };
        let count_words = |row: &Row| match choices.first() {
            Some(Reading::Lists) => row
                .after_its_label()
                .iter()
                .filter(|it| cards::is_a_word(it))
                .count(),
            _ if choices.contains(&Reading::EveryCell) => {
                row.filled().filter(|it| cards::is_a_word(it)).count()
            }
            _ => 0,
        };
        let shown = table.rows.iter().filter(is_in_doubt).take(ROWS_SHOWN);
        Self {
            rows: shown.map(|row| row.cells.clone()).collect(),
            row_count: table.rows.len(),
            word_count: table.rows.iter().map(count_words).sum(),
            choices,
            answer,
        }
    }
}

/// A card with its secret shown, to tell a moderator how their line was read.
pub enum PlainCard<'a> {
    /// A word, with its clue if it has one.
    Word(&'a str, Option<&'a str>),
    /// An item and its price.
    Lot(&'a str, Money),
}

/// A line that is not played, or one word of a list.
#[derive(Debug, PartialEq, Eq)]
pub struct SkippedLine {
    /// The line's number, from 1.
    pub line: usize,
    /// What was typed.
    pub text: String,
    /// Why the text is not played.
    pub flaw: Flaw,
}

/// One thing that a row was read as.
struct Found {
    line: usize,
    text: String,
    card: CardResult,
}

impl Found {
    fn in_row(row: &Row, card: CardResult) -> Self {
        Self {
            line: row.line,
            text: row.text.clone(),
            card,
        }
    }
}

impl Pack {
    /// Reads a pack, with the answer to its question if it has had one. This never fails: what cannot be
    /// played is listed as skipped.
    pub fn read(text: &str, answer: Option<Reading>, language: Option<Lexicon>) -> Self {
        let mut pack = Self {
            language,
            ..Self::default()
        };
        let rows = read_rows(text);
        let (headers, tables) = gather(&rows);
        let mut found = Vec::from_iter(
            headers
                .iter()
                .map(|it| Found::in_row(it, Err(Flaw::Header))),
        );
        for table in &tables {
            found.extend(pack.read_table(table, answer));
        }
        found.sort_by_key(|it| it.line);
        pack.keep(found);
        pack
    }

    /// Each of its words with its frame, for telling their language.
    pub(super) fn entries(&self) -> Vec<&str> {
        let entry = |card| match card {
            PlainCard::Word(entry, _) => Some(entry),
            PlainCard::Lot(..) => None,
        };
        self.plain_cards().filter_map(entry).collect()
    }

    /// Whether it has more entries than a pack may, however its question is answered.
    pub fn is_too_long(&self) -> bool {
        let row_count = self.question.as_ref().map_or(0, |it| it.row_count);
        row_count > MOST_ENTRIES
            || self.cards.len() + self.skipped.len() > MOST_LINES
            || self.skipped.iter().any(|it| it.flaw == Flaw::TooMany)
    }

    /// How many words, or how many lots, the pack has.
    pub fn count(&self, kind: Kind) -> usize {
        self.cards.iter().filter(|it| it.kind() == kind).count()
    }

    /// Each card with its secret shown, for the moderator who has just typed it.
    pub fn plain_cards(&self) -> impl Iterator<Item = PlainCard<'_>> {
        self.cards.iter().map(|card| match card {
            DeckCard::Word(word) => PlainCard::Word(word.spelled().entry(), word.clue.as_deref()),
            DeckCard::Lot(lot) => PlainCard::Lot(&lot.item, lot.price()),
        })
    }

    /// How many of the pack's lots cost less than `least`.
    pub fn count_cheaper(&self, least: u32) -> usize {
        let prices = self.cards.iter().filter_map(DeckCard::price);
        let least = Money::whole(least).cents;
        prices.filter(|price| price.cents < least).count()
    }

    fn read_table(&mut self, table: &ListTable, answer: Option<Reading>) -> Vec<Found> {
        let reader = CardReader {
            language: self.language,
        };
        let readings = table.readings(MOST_ENTRIES);
        let mut reading = readings.usual;
        if !readings.choices.is_empty() {
            let answer = answer.filter(|it| readings.choices.contains(it));
            reading = answer.or(reading);
            let question = || PackQuestion::new(table, readings.choices, answer);
            self.question.get_or_insert_with(question);
        }
        let mut found = Vec::new();
        for row in &table.rows {
            let card = match reading {
                None => match &row.cells[..] {
                    [word, clue] if read_money(clue).is_none() => reader.of_pair(word, clue),
                    _ => Err(Flaw::Undecided),
                },
                Some(Reading::EveryCell) if row.filled().count() > 1 => {
                    self.list_count += usize::from(row.separator == Some(Separator::Comma));
                    found.extend(words_of_list(reader, row, &row.cells));
                    continue;
                }
                Some(Reading::Lists) => {
                    found.extend(words_of_list(reader, row, &row.after_its_label()));
                    continue;
                }
                Some(reading) => card_of_row(reader, table, row, reading, readings.width),
            };
            found.push(Found::in_row(row, card));
        }
        found
    }

    /// Takes the cards that repeat no earlier one.
    fn keep(&mut self, found: Vec<Found>) {
        let mut seen: HashMap<String, Vec<(usize, Option<String>)>> = HashMap::new();
        for Found { line, text, card } in found {
            let mut skip = |text, flaw| self.skipped.push(SkippedLine { line, text, flaw });
            let mut card = match card {
                Ok(card) => card,
                Err(flaw) => {
                    skip(text, flaw);
                    continue;
                }
            };
            let (key, clue) = match &card {
                // The letters tell `año` from `ano`, and the entry tells `le tour` from `la tour`.
                DeckCard::Word(it) => (
                    format!("{} {}", card.plain_key(), comparable(it.spelled().entry())),
                    it.clue.as_deref().map(comparable),
                ),
                DeckCard::Lot(_) => (card.plain_key(), None),
            };
            // `côte` and `côté` are two words once their clues tell them apart.
            let earlier = seen.entry(key).or_default();
            let is_the_same =
                |other: &Option<_>| other.is_none() || clue.is_none() || *other == clue;
            if let Some(&(line, _)) = earlier.iter().find(|(_, other)| is_the_same(other)) {
                skip(text, Flaw::Repeat { line });
                continue;
            }
            if self.cards.len() == MOST_ENTRIES {
                skip(text, Flaw::TooMany);
                continue;
            }
            earlier.push((line, clue));
            if let DeckCard::Word(word) = &mut card
                && word
                    .clue
                    .as_ref()
                    .is_some_and(|it| word.spelled().is_told_by(it))
            {
                skip(word.clue.take().unwrap_or_default(), Flaw::ClueTellsWord);
            }
            self.cards.push(card);
        }
    }
}

/// Each word of a line such as `cat, dog and hen`.
fn words_of_list(reader: CardReader, row: &Row, cells: &[String]) -> Vec<Found> {
    let words = Vec::from_iter(cells.iter().filter(|it| !it.is_empty()));
    // A list is no place for a price, so in `Bike, 250` the first cell is no word either.
    if words.len() <= 3 && words.last().is_some_and(|it| read_money(it).is_some()) {
        return vec![Found::in_row(row, Err(Flaw::PriceWithoutSeparator))];
    }
    let found = |(index, word): (usize, &&String)| Found {
        line: row.line,
        text: (*word).to_owned(),
        card: if index + 1 == words.len() && row.text.contains(", ") {
            reader.of_last_word(word)
        } else {
            reader.of_word(word)
        },
    };
    words.iter().enumerate().map(found).collect()
}

/// The card of a row in a table whose rows have so many cells.
fn card_of_row(
    reader: CardReader,
    table: &ListTable,
    row: &Row,
    reading: Reading,
    width: usize,
) -> CardResult {
    let (first, second) = match reading {
        Reading::EveryCell | Reading::Lists => {
            return reader.of_line(row.filled().next().unwrap_or_default());
        }
        Reading::Words(column) if row.cells.len() <= width => {
            return reader.of_word(row.cell(column));
        }
        Reading::Words(column) => (column, column + 1),
        Reading::Pairs(first, second)
        | Reading::Clues(first, second)
        | Reading::Prices(first, second) => (first, second),
    };
    let told = table.clue_or_price(row, (first, second), width)?;
    let card = match reading {
        Reading::Clues(..) => reader.of_word_and_clue(row.cell(first), &told),
        Reading::Prices(..) => {
            reader.of_item_and_price(row.cell(first), &told, table.currency(second))
        }
        _ => reader.of_pair(row.cell(first), &told),
    };
    card.map_err(|flaw| if row.is_a_total() { Flaw::Total } else { flaw })
}
