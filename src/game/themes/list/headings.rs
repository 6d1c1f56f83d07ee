//! What the names of a list's columns, its title and its totals mean. The names are among the keywords of each
//! language.

use crate::{
    game::{
        prices::{
            currency::Currency,
            money::{currency_after_a_number, currency_named},
        },
        typed_text::comparable,
    },
    languages::Keywords,
};

/// What a heading says of its column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    /// It has the words.
    Word,
    /// It has the items, or else the words.
    Item,
    /// It has the clues.
    Clue,
    /// It has the prices.
    Price,
    /// It has sums of money, which may be the prices.
    Amount,
    /// It has one language, or one side of the cards or pairs. Two names of the same one have the same number.
    Side(usize),
    /// It has remarks.
    Note,
    /// It has ids, quantities or categories.
    Other,
}

impl Heading {
    /// What a cell means as a heading, if it is a known one.
    pub fn of(cell: &str) -> Option<Self> {
        const LONGEST: usize = 40;
        if cell.len() > LONGEST {
            return None;
        }
        let label = label(cell);
        let named = [
            (Keywords::WordHeadings, Self::Word),
            (Keywords::ItemHeadings, Self::Item),
            (Keywords::ClueHeadings, Self::Clue),
            (Keywords::PriceHeadings, Self::Price),
            (Keywords::AmountHeadings, Self::Amount),
            (Keywords::NoteHeadings, Self::Note),
            (Keywords::OtherHeadings, Self::Other),
        ];
        let known = |word: &str| {
            let found = named.into_iter().find(|(names, _)| names.has(word));
            let side = || Keywords::Sides.position(word).map(Self::Side);
            found.map(|(_, heading)| heading).or_else(side)
        };
        let has_one_capital =
            cell.starts_with(char::is_uppercase) && cell.matches(char::is_uppercase).count() == 1;
        match label.split(' ').collect::<Vec<_>>()[..] {
            [""] if cell == "#" => Some(Self::Other),
            [only] => known(only),
            // `Price per kg` and `Prix estimé` head prices, whatever follows.
            [first, ..]
                if Keywords::PriceHeadings.has(first)
                    && has_one_capital
                    && !names_a_total(cell) =>
            {
                Some(Self::Price)
            }
            ref words => Self::of_phrase(words, known),
        }
    }

    /// The meaning of a heading such as `Unit price`, `French word` or `Item name`.
    fn of_phrase(words: &[&str], known: impl Fn(&str) -> Option<Self>) -> Option<Self> {
        let is_beside =
            |word: &str| Keywords::BesideAPrice.has(word) || currency_in(word).is_some();
        // Most cells are no heading, and this finds that out soonest.
        words.iter().find_map(|word| known(word))?;
        let others = words.iter().filter(|word| !is_beside(word));
        let meanings: Vec<Self> = others.map(|word| known(word)).collect::<Option<_>>()?;
        match meanings[..] {
            [only] => Some(only),
            [Self::Side(_), other] | [other, Self::Side(_)] => Some(other),
            [Self::Amount, Self::Price] | [Self::Price, Self::Amount] => Some(Self::Amount),
            [Self::Item | Self::Word, other] => Some(other),
            [other, Self::Item | Self::Word] => Some(other),
            _ => None,
        }
    }
}

/// The currency that a heading names, as `Prix (€)` does.
pub fn currency_in(cell: &str) -> Option<Currency> {
    let mut words = cell.split([' ', '(', ')', '[', ']', '_']);
    // After `Prezzo`, even `lire` is no verb.
    let heads_prices = words
        .clone()
        .any(|word| Keywords::PriceHeadings.has(&comparable(word)));
    words.find_map(|word| {
        currency_named(word).or_else(|| currency_after_a_number(word).filter(|_| heads_prices))
    })
}

/// Whether a cell names a sum of the rows above it.
pub fn names_a_total(cell: &str) -> bool {
    let label = label(cell);
    let words = label
        .split(' ')
        .filter(|it| it.contains(char::is_alphabetic));
    let mut words = words
        .filter(|word| !Keywords::BesideATotal.has(word))
        .peekable();
    words.peek().is_some() && words.all(|word| Keywords::Totals.has(word))
}

/// Whether a text has a word that titles have, such as `Week` or `Vocabulaire`.
pub fn sounds_like_a_title(text: &str) -> bool {
    label(text)
        .split(' ')
        .any(|word| Keywords::Titles.has(word))
}

/// The number that a cell spells, as `vingt et un` or `two hundred` does.
pub fn number_spelled_by(cell: &str) -> Option<u64> {
    let value_of = |word: &str| {
        let mut values = (0..=20).chain((30..=100).step_by(10)).chain([1000]);
        values.nth(Keywords::Numbers.position(word)?)
    };
    let label = label(cell)
        .replace("vingts", "vingt")
        .replace("cents", "cent");
    let (mut thousands, mut rest) = (0, 0_u64);
    for word in label
        .split(' ')
        .filter(|it| *it != "a" && !Keywords::And.has(it) && !Keywords::OwnAnd.has(it))
    {
        match value_of(word)? {
            1000 => (thousands, rest) = (rest.max(1), 0),
            100 => rest = rest.clamp(1, 99) * 100,
            // In French, eighty is four twenties.
            20 if rest % 100 == 4 => rest += 76,
            value => rest += value,
        }
    }
    Some(thousands * 1000 + rest)
}

/// A cell without its unit and its punctuation: `Prix (€)` is `prix`.
fn label(cell: &str) -> String {
    let before_unit = cell.split(['(', '[']).next().unwrap_or_default();
    comparable(&before_unit.replace(|c: char| !c.is_alphanumeric(), " "))
}
