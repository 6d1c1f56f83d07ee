//! The cards of one row, given how its table is read.

use super::{
    decoration::without_emoji,
    flaw::Flaw,
    headings::{names_a_total, number_spelled_by},
    separators::has_a_separator,
};
use crate::game::{
    foul::SetupFoul,
    play::member_secret::SecretWord,
    prices::{
        currency::Currency,
        lot::RealLot,
        money::{CENTS, Money, looks_like_money, may_have_three_decimals, read_money},
    },
    secret::Secret,
    themes::deck::DeckCard,
    typed_text::{comparable, one_line},
    words::{
        entry::{Article, EntryParts},
        spelled::SpelledWord,
        word::PHRASE_LENGTHS,
    },
};
use crate::languages::{Keywords, Lexicon};

/// The most characters in a clue, an item's name, or a word with its frame.
pub const NOTE_LENGTH: usize = 100;

/// A card, or why there is none.
pub type CardResult = Result<DeckCard, Flaw>;

/// Whether a cell could be played as a word.
pub fn is_a_word(cell: &str) -> bool {
    CardReader { language: None }.word_card(cell, "").is_ok()
}

/// How many words a cell has, apart from its article, its brackets and its emoji.
pub fn count_words(cell: &str) -> usize {
    let text = EntryParts::cut(cell, Article::Apart(None)).word;
    text.split(' ')
        .filter(|it| it.contains(char::is_alphanumeric))
        .count()
}

/// Whether a cell has several words, and too many of them or of their letters to be one of a list.
pub fn is_a_sentence(cell: &str) -> bool {
    const MOST_WORDS: usize = 3;
    let text = EntryParts::cut(cell, Article::Apart(None)).word;
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let words = count_words(cell);
    words > MOST_WORDS || (words > 1 && letters > *PHRASE_LENGTHS.end())
}

/// Reads the cells of one pack.
#[derive(Clone, Copy)]
pub struct CardReader {
    /// The pack's language, if it has one.
    pub language: Option<Lexicon>,
}

impl CardReader {
    /// The card of two cells, of which the second may be a clue or a price.
    pub fn of_pair(self, first: &str, second: &str) -> CardResult {
        let price = read_money(second.trim_end_matches(" TTC").trim_end_matches(" HT"));
        if price.is_some() && names_a_total(first) {
            return Err(Flaw::Total);
        }
        if first.is_empty() || (price.is_none() && read_money(first).is_some()) {
            return Err(Flaw::NothingFirst);
        }
        match price {
            Some(price) if is_spelled_by(price, first) => self.word_card(first, second),
            Some(price) if may_have_three_decimals(second) && !self.may_be_in_pesos(price) => {
                Err(Flaw::ThousandsOrDecimals)
            }
            Some(price) => lot_card(first, price),
            None if looks_like_money(second) => Err(Flaw::UnreadablePrice),
            None => self.word_card(first, second),
        }
    }

    /// The card of two cells in a table of clues. There, a whole number such as `1515` is one too.
    pub fn of_word_and_clue(self, word: &str, clue: &str) -> CardResult {
        if clue.parse::<u32>().is_ok() && is_a_word(word) && !names_a_total(word) {
            return self.word_card(word, clue);
        }
        self.of_pair(word, clue)
    }

    /// The card of two cells in a table of prices. There, `about 30`, `n/a` or a blank is no clue.
    pub fn of_item_and_price(
        self,
        item: &str,
        price: &str,
        currency: Option<Currency>,
    ) -> CardResult {
        let is_a_word =
            |run: &str| run.chars().count() > 3 && !Keywords::Free.has(&comparable(run));
        let mut runs = price.split(|c: char| !c.is_lowercase());
        let may_be_a_clue = runs.any(is_a_word) && !price.contains(|c: char| c.is_ascii_digit());
        match self.of_pair(item, price) {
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
    pub fn of_word(self, text: &str) -> CardResult {
        let word = EntryParts::cut(text, Article::Apart(self.language)).word;
        if has_a_separator(&word) {
            return Err(Flaw::ClueWithoutSeparator);
        }
        self.word_card(
            text.strip_suffix('.')
                .filter(|it| !it.contains('.'))
                .unwrap_or(text),
            "",
        )
    }

    /// The card of a line that has one cell.
    pub fn of_line(self, text: &str) -> CardResult {
        let mut parts = text.split(|c: char| c.is_whitespace() || c == ':');
        match self.of_word(text) {
            Err(_) if parts.any(|part| read_money(part).is_some()) => {
                Err(Flaw::PriceWithoutSeparator)
            }
            card => card,
        }
    }

    /// The card of the last cell of a list, which a sentence joins to the others by "and".
    pub fn of_last_word(self, text: &str) -> CardResult {
        let own = self
            .language
            .into_iter()
            .flat_map(|it| Keywords::OwnAnd.of(it));
        let ands = Vec::from_iter(Keywords::And.all().chain(own));
        if ands.iter().any(|and| text.contains(&format!(" {and} "))) {
            return Err(Flaw::OneWordOrTwo);
        }
        let after_and = ands
            .iter()
            .find_map(|and| text.strip_prefix(&format!("{and} ")));
        self.of_word(after_and.unwrap_or(text))
    }

    /// Those who have pesos write `$1.500` for thousands.
    fn may_be_in_pesos(self, price: Money) -> bool {
        price.currency == Some(Currency::Sign)
            && self.language.is_some_and(|it| it.traits().has_pesos)
    }

    /// The clue may still hold the word. The pack takes it off if it does.
    fn word_card(self, text: &str, clue: &str) -> CardResult {
        if clue.starts_with('"') && clue.matches('"').count() == 1 {
            return Err(Flaw::OpenQuote);
        }
        // Cutting an entry takes time, so one that is far too long is refused first.
        if text.len() > 4 * NOTE_LENGTH {
            return Err(Flaw::NoteTooLong);
        }
        let word =
            SpelledWord::read_entry(without_emoji(text), self.language).map_err(Flaw::NotAWord)?;
        read_note(word.entry())?;
        Ok(DeckCard::Word(SecretWord {
            word: Secret::new(word),
            clue: Some(read_note(clue)?).filter(|it| !it.is_empty()),
        }))
    }
}

/// Whether a number is only a word in digits, as in `douze⇥12`.
fn is_spelled_by(number: Money, word: &str) -> bool {
    let is_plain = number.currency.is_none() && number.cents.is_multiple_of(CENTS);
    is_plain && number_spelled_by(word) == Some(number.cents / CENTS)
}

fn lot_card(item: &str, price: Money) -> CardResult {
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
