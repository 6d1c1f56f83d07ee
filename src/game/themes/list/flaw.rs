//! Why a part of a list is not played.

use crate::game::words::word::WordError;

/// Why a line of a pack, or a part of one, is not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The line is a title, or names the columns.
    Header,
    /// The line adds up the others.
    Total,
    /// Nothing says which of its columns to read, until the pack's question is answered.
    Undecided,
    /// The pack already has as many entries as it may.
    TooMany,
    /// The same card is on an earlier line.
    Repeat { line: usize },
    /// The word cannot be played.
    NotAWord(WordError),
    /// The cell of the word or the item is empty, or is a price.
    NothingFirst,
    /// The line has more cells than its table.
    TooManyCells,
    /// A clue has no separator before it, or not that of its list.
    ClueWithoutSeparator,
    /// A price has no separator before it.
    PriceWithoutSeparator,
    /// The end of a list has an "and", so it may be one word or two.
    OneWordOrTwo,
    /// The second cell is meant as a price, and does not read as one.
    UnreadablePrice,
    /// The price may be in thousands, or have three decimals as the price of fuel does.
    ThousandsOrDecimals,
    /// A quote is opened and never closed.
    OpenQuote,
    /// The price is zero, or higher than any guess.
    PriceOutOfRange,
    /// A cell is longer than a clue may be.
    NoteTooLong,
    /// The clue holds the word, which is played without it.
    ClueTellsWord,
    /// The item's name holds the price.
    ItemTellsPrice,
}
