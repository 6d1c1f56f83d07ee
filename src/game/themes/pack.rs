//! Reading a pack's text into cards. A pack is stored as it was typed, and read again at each draw.
//!
//! A line that could mean two things is skipped with its flaw, and never guessed at.

use std::collections::HashMap;

use super::{
    deck::DeckCard,
    pack_table::{ColumnHeader, Row, SEPARATORS, is_blank_line},
};
use crate::game::{
    foul::SetupFoul,
    kind::Kind,
    play::member_secret::SecretWord,
    prices::{
        lot::RealLot,
        money::{Currency, Money, looks_like_money, may_have_three_decimals, read_money},
    },
    typed_text::one_line,
    words::word::WordError,
};

/// The most characters in a clue or an item's name.
pub const NOTE_LENGTH: usize = 100;
/// What people put between a word and its clue when they forget the `|`. The last is what a tab
/// may become when it is pasted.
const FALSE_SEPARATORS: [&str; 9] = [":", "=", "(", "→", "->", " - ", " – ", " — ", "   "];

/// What the text of a pack comes to.
#[derive(Default)]
pub struct Pack {
    /// What can be played, in order.
    pub cards: Vec<DeckCard>,
    /// What cannot be played, except for blank lines.
    pub skipped: Vec<SkippedLine>,
    /// How many lines were read as lists of words.
    pub list_count: usize,
    /// The line of each card, by its key.
    lines: HashMap<String, usize>,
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

impl Pack {
    /// Reads a pack. This never fails: what cannot be played is listed as skipped.
    pub fn read(text: &str) -> Self {
        let mut pack = Self::default();
        let mut header: Option<ColumnHeader> = None;
        let line_count = text.lines().count();
        let lines = (1..).zip(text.lines());
        let lines = lines.filter(|(_, line)| !is_blank_line(line));
        for (index, (number, line)) in lines.enumerate() {
            // Under a header such as `word,clue`, commas separate cells and make no lists.
            let mut separators = SEPARATORS.to_vec();
            separators.extend(header.as_ref().and_then(|header| header.separator));
            let row = Row::read(line, &separators);
            let is_first = index == 0;
            let new_header = ColumnHeader::read(&row, is_first)
                .or_else(|| ColumnHeader::read_with_commas(line, is_first));
            let table = header
                .as_ref()
                .filter(|it| row.separator.is_some() && it.separator == row.separator);
            if new_header.is_some() {
                header = new_header;
                pack.add(number, line, Err(Flaw::Header));
            } else if let Some(header) = table.filter(|it| it.width > 2 || it.has_prices) {
                pack.add(number, line, card_of_row(header, &row));
            } else {
                pack.add_line(number, line, without_numbering(&row.filled(), line_count));
            }
        }
        pack
    }

    /// How many words, or how many lots, the pack has.
    pub fn count(&self, kind: Kind) -> usize {
        self.cards.iter().filter(|it| it.kind() == kind).count()
    }

    /// Each card with its secret shown, for the moderator who has just typed it.
    pub fn plain_cards(&self) -> impl Iterator<Item = PlainCard<'_>> {
        self.cards.iter().map(|card| match card {
            DeckCard::Word(word) => PlainCard::Word(&word.spelled().spelling, word.clue.as_deref()),
            DeckCard::Lot(lot) => PlainCard::Lot(&lot.item, lot.price()),
        })
    }

    /// How many of the pack's lots cost less than `least`.
    pub fn count_cheaper(&self, least: u32) -> usize {
        let prices = self.cards.iter().filter_map(DeckCard::price);
        let least = Money::whole(least).cents;
        prices.filter(|price| price.cents < least).count()
    }

    fn add_line(&mut self, number: usize, line: &str, cells: &[&str]) {
        let card = match cells {
            [only] if only.ends_with(':') || only.starts_with('#') => Err(Flaw::Header),
            [only] if holds_a_price(only) => Err(Flaw::PriceWithoutSeparator),
            [only] => return self.add_list(number, only),
            [first, second] => card_of_pair(first, second),
            _ => Err(Flaw::TooManyCells),
        };
        self.add(number, line, card);
    }

    fn add_list(&mut self, number: usize, list: &str) {
        let row = Row::read(list, &[',']);
        let words = row.filled();
        self.list_count += usize::from(words.len() > 1);
        for (index, word) in words.iter().enumerate() {
            if index > 0 && index == words.len() - 1 {
                self.add(number, word, card_of_last_word(word));
            } else if !word.is_empty() || words.len() == 1 {
                self.add(number, word, card_of_word(word));
            }
        }
    }

    fn add(&mut self, line: usize, text: &str, card: Result<DeckCard, Flaw>) {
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
        self.skipped.push(SkippedLine { line, text, flaw });
    }
}

/// The card of a table's row, from the two columns that its header names.
fn card_of_row(header: &ColumnHeader, row: &Row) -> Result<DeckCard, Flaw> {
    let mut extra_cells = row.cells.iter().skip(header.width);
    if extra_cells.any(|cell| !cell.is_empty()) {
        return Err(Flaw::TooManyCells);
    }
    let cell = |column: usize| row.cells.get(column).map_or("", String::as_str);
    let (first, second) = (cell(header.first), cell(header.second));
    if header.has_prices {
        card_of_priced_pair(first, second, header.currency)
    } else if second.is_empty() {
        card_of_word(first)
    } else {
        card_of_pair(first, second)
    }
}

/// A row without the cell that numbers it. In `2048 | 5 €` that cell is an item, and in `250 | Bike` it
/// is more likely a price than the number of a row.
fn without_numbering<'a>(cells: &'a [&'a str], line_count: usize) -> &'a [&'a str] {
    let is_a_row_number = |cell: &str| cell.parse().is_ok_and(|it: usize| it <= line_count);
    match cells {
        [first, only] if is_a_row_number(first) && read_money(only).is_none() => &cells[1..],
        [first, _, _] if first.parse::<usize>().is_ok() => &cells[1..],
        _ => cells,
    }
}

/// Why a line of a pack, or a word of a list, is not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The line is a title, or names the columns.
    Header,
    /// The same card is on an earlier line.
    Repeat { line: usize },
    /// The word cannot be played.
    NotAWord(WordError),
    /// The first cell is empty, or is a price.
    NothingFirst,
    /// The line has more than two cells.
    TooManyCells,
    /// A clue has no separator before it.
    ClueWithoutSeparator,
    /// A price has no separator before it.
    PriceWithoutSeparator,
    /// The end of a list has an "and", so it may be one word or two.
    OneWordOrTwo,
    /// The second cell is meant as a price, and does not read as one.
    UnreadablePrice,
    /// The price may be in thousands, or have three decimals as the price of fuel does.
    ThousandsOrDecimals,
    /// A quote is opened and not closed, as in a cell of several lines.
    OpenQuote,
    /// The price is zero, or higher than any guess.
    PriceOutOfRange,
    /// The clue or the item is longer than [`NOTE_LENGTH`].
    NoteTooLong,
    /// The clue holds the word.
    ClueTellsWord,
    /// The item's name holds the price.
    ItemTellsPrice,
}

/// The card of a line with two cells.
fn card_of_pair(first: &str, second: &str) -> Result<DeckCard, Flaw> {
    let price = read_money(second.trim_end_matches(" TTC").trim_end_matches(" HT"));
    if first.is_empty() || (price.is_none() && read_money(first).is_some()) {
        return Err(Flaw::NothingFirst);
    }
    match price {
        Some(_) if may_have_three_decimals(second) => Err(Flaw::ThousandsOrDecimals),
        Some(price) => lot_card(first, price),
        None if looks_like_money(second) => Err(Flaw::UnreadablePrice),
        None if second.starts_with('"') && second.matches('"').count() == 1 => Err(Flaw::OpenQuote),
        None => word_card(first, Some(second)),
    }
}

/// The card of two cells under a "price" header. There, `about 30`, `n/a` or a blank is no clue.
fn card_of_priced_pair(
    first: &str,
    second: &str,
    currency: Option<Currency>,
) -> Result<DeckCard, Flaw> {
    let is_a_word = |run: &str| run.chars().count() > 3 && !["free", "gratuit"].contains(&run);
    let mut runs = second.split(|c: char| !c.is_lowercase());
    let may_be_a_clue = runs.any(is_a_word) && !second.contains(|c: char| c.is_ascii_digit());
    match card_of_pair(first, second) {
        Ok(DeckCard::Lot(lot)) => Ok(DeckCard::Lot(RealLot {
            currency: lot.currency.or(currency),
            ..lot
        })),
        Ok(DeckCard::Word(_)) | Err(Flaw::NotAWord(_)) if !may_be_a_clue => {
            Err(Flaw::UnreadablePrice)
        }
        other => other,
    }
}

/// The card of a cell that stands alone, or in a list.
fn card_of_word(text: &str) -> Result<DeckCard, Flaw> {
    if FALSE_SEPARATORS.iter().any(|mark| text.contains(mark)) {
        return Err(Flaw::ClueWithoutSeparator);
    }
    word_card(text.strip_suffix('.').unwrap_or(text), None)
}

/// The card of the last cell of a list, which a sentence joins to the others by "and".
fn card_of_last_word(text: &str) -> Result<DeckCard, Flaw> {
    if text.contains(" and ") || text.contains(" et ") {
        return Err(Flaw::OneWordOrTwo);
    }
    let after_and = text.strip_prefix("and ").or(text.strip_prefix("et "));
    card_of_word(after_and.unwrap_or(text))
}

/// Whether a cell that stands alone holds a price. Its commas then make no list.
fn holds_a_price(cell: &str) -> bool {
    let mut parts = cell.split(|c: char| c.is_whitespace() || c == ',' || c == ':');
    parts.any(|part| read_money(part).is_some())
}

fn word_card(text: &str, clue: Option<&str>) -> Result<DeckCard, Flaw> {
    let clue = clue.map(read_note).transpose()?;
    match SecretWord::read_phrase(text, clue) {
        Ok(word) => Ok(DeckCard::Word(word)),
        Err(SetupFoul::NotAPhrase(error)) => Err(Flaw::NotAWord(error)),
        Err(_) => Err(Flaw::ClueTellsWord),
    }
}

fn lot_card(item: &str, price: Money) -> Result<DeckCard, Flaw> {
    match RealLot::typed(read_note(item)?, price) {
        Ok(lot) => Ok(DeckCard::Lot(lot)),
        Err(SetupFoul::ItemTellsPrice) => Err(Flaw::ItemTellsPrice),
        Err(_) => Err(Flaw::PriceOutOfRange),
    }
}

fn read_note(text: &str) -> Result<String, Flaw> {
    let note = one_line(text);
    if note.chars().count() > NOTE_LENGTH {
        return Err(Flaw::NoteTooLong);
    }
    Ok(note)
}
