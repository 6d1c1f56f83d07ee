//! Making a word or a lot of some cells. What could mean two things is refused, and never guessed.

use super::deck::Card;
use crate::game::{
    foul::SetupFoul,
    label::one_line,
    play::member_secret::SecretWord,
    prices::{
        money::{Currency, Money},
        number::{looks_like_money, may_have_three_decimals, read_money},
        real_lot::RealLot,
    },
    secret::Secret,
    words::word::{Spelled, WordError},
};

/// The most characters in a clue or an item's name.
pub const NOTE_LENGTH: usize = 100;
/// What people put between a word and its clue when they forget the `|`. The last is what a tab
/// may become when it is pasted.
const FALSE_SEPARATORS: [&str; 9] = [":", "=", "(", "→", "->", " - ", " – ", " — ", "   "];

/// Why a line of a pack, or a word of a list, is not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It is a title, or names the columns.
    Header,
    /// It was already on this line.
    Repeat { line: usize },
    /// Its word cannot be played.
    NotAWord(WordError),
    /// Its first cell is empty, or is a price.
    NothingFirst,
    /// It has more than two cells.
    TooManyCells,
    /// It has a clue with no separator before it.
    ClueNotParted,
    /// It has a price with no separator before it.
    PriceNotParted,
    /// It ends a list, and may be one word or two.
    OneWordOrTwo,
    /// Its second cell is meant as a price, and does not read as one.
    UnreadablePrice,
    /// Its price may be in thousands, or have three decimals as that of fuel does.
    ThousandsOrDecimals,
    /// It opens a quote that it does not close, as a cell of several lines does.
    OpenQuote,
    /// Its price is zero, or higher than any guess.
    PriceOutOfRange,
    /// Its clue or its item is longer than [`NOTE_LENGTH`].
    NoteTooLong,
    /// Its clue holds its word.
    ClueTellsWord,
    /// Its item's name holds its price.
    ItemTellsPrice,
}

/// The card of a line with two cells.
pub fn of_pair(first: &str, second: &str) -> Result<Card, Flaw> {
    let price = read_money(second.trim_end_matches(" TTC").trim_end_matches(" HT"));
    if first.is_empty() || (price.is_none() && read_money(first).is_some()) {
        return Err(Flaw::NothingFirst);
    }
    match price {
        Some(_) if may_have_three_decimals(second) => Err(Flaw::ThousandsOrDecimals),
        Some(price) => lot(first, price),
        None if looks_like_money(second) => Err(Flaw::UnreadablePrice),
        None if second.starts_with('"') && second.matches('"').count() == 1 => Err(Flaw::OpenQuote),
        None => word(first, Some(second)),
    }
}

/// The same under a header that says "price". There, `about 30`, `n/a` or a blank is no clue.
pub fn of_priced_pair(first: &str, second: &str, currency: Option<Currency>) -> Result<Card, Flaw> {
    let is_a_word = |run: &str| run.chars().count() > 3 && !["free", "gratuit"].contains(&run);
    let mut runs = second.split(|c: char| !c.is_lowercase());
    let may_be_a_clue = runs.any(is_a_word) && !second.contains(|c: char| c.is_ascii_digit());
    match of_pair(first, second) {
        Ok(Card::Lot(lot)) => Ok(Card::Lot(RealLot {
            currency: lot.currency.or(currency),
            ..lot
        })),
        Ok(Card::Word(_)) | Err(Flaw::NotAWord(_)) if !may_be_a_clue => Err(Flaw::UnreadablePrice),
        other => other,
    }
}

/// The card of a cell that stands alone, or in a list.
pub fn of_word(text: &str) -> Result<Card, Flaw> {
    if FALSE_SEPARATORS.iter().any(|mark| text.contains(mark)) {
        return Err(Flaw::ClueNotParted);
    }
    word(text.strip_suffix('.').unwrap_or(text), None)
}

/// The card of the last cell of a list, which a sentence joins to the others by "and".
pub fn of_last_word(text: &str) -> Result<Card, Flaw> {
    if text.contains(" and ") || text.contains(" et ") {
        return Err(Flaw::OneWordOrTwo);
    }
    of_word(
        text.strip_prefix("and ")
            .or(text.strip_prefix("et "))
            .unwrap_or(text),
    )
}

/// Whether a cell that stands alone holds a price. Its commas then make no list.
pub fn holds_a_price(cell: &str) -> bool {
    let mut parts = cell.split(|c: char| c.is_whitespace() || c == ',' || c == ':');
    parts.any(|part| read_money(part).is_some())
}

fn word(text: &str, clue: Option<&str>) -> Result<Card, Flaw> {
    let spelled = Spelled::read_phrase(text).map_err(Flaw::NotAWord)?;
    let clue = clue.map(note).transpose()?;
    if clue
        .as_ref()
        .is_some_and(|it| spelled.word.starts_a_word_of(it))
    {
        return Err(Flaw::ClueTellsWord);
    }
    let word = Secret::new(spelled);
    Ok(Card::Word(SecretWord { word, clue }))
}

fn lot(item: &str, price: Money) -> Result<Card, Flaw> {
    match RealLot::typed(note(item)?, price) {
        Ok(lot) => Ok(Card::Lot(lot)),
        Err(SetupFoul::ItemTellsPrice) => Err(Flaw::ItemTellsPrice),
        Err(_) => Err(Flaw::PriceOutOfRange),
    }
}

fn note(text: &str) -> Result<String, Flaw> {
    let note = one_line(text);
    if note.chars().count() > NOTE_LENGTH {
        return Err(Flaw::NoteTooLong);
    }
    Ok(note)
}
