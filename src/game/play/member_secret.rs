//! A secret that a member has typed, with the note that everyone will see beside it.

use jiff::SignedDuration;
use rand::Rng;

use super::settings::SecretPolicy;
use crate::game::{
    foul::SetupFoul,
    prices::{
        lot::{Lot, MOST_PRICE, PriceRange, RealLot},
        money::{
            Money, may_have_three_decimals, names_price, names_typed_price, read_number,
            read_typed_money,
        },
    },
    secret::Secret,
    words::{
        anagram::Anagram,
        lists::WordLists,
        masking::Censor,
        spelled::{SpelledWord, widest_alphabet},
    },
};
use crate::languages::{Audience, Lexicon};

/// How long a word typed in a DM is kept, to be played in a channel.
pub const DRAFT_LIFETIME: SignedDuration = SignedDuration::from_hours(24);

/// A member's word and its clue.
#[derive(Clone, Debug)]
pub struct SecretWord {
    /// The word to find.
    pub word: Secret<SpelledWord>,
    /// The clue, which does not hold the word.
    pub clue: Option<String>,
}

impl SecretWord {
    /// Reads a word, and checks that its clue does not give it away.
    pub fn read(typed: &str, clue: Option<String>) -> Result<Self, SetupFoul> {
        let spelled = SpelledWord::read_in_any_language(typed).map_err(SetupFoul::NotAWord)?;
        if spelled.appears_in(clue.as_deref().unwrap_or_default()) {
            return Err(SetupFoul::ClueTellsWord);
        }
        let word = Secret::new(spelled);
        Ok(Self { word, clue })
    }

    /// Reads a word by the rules of a pack, which allow a longer one and a phrase such as `ice cream`.
    pub fn read_phrase(typed: &str, clue: Option<String>) -> Result<Self, SetupFoul> {
        let spelled = SpelledWord::read_phrase(typed, widest_alphabet(typed))
            .map_err(SetupFoul::NotAPhrase)?;
        if spelled.is_told_by(clue.as_deref().unwrap_or_default()) {
            return Err(SetupFoul::ClueTellsWord);
        }
        let word = Secret::new(spelled);
        Ok(Self { word, clue })
    }

    /// Checks that a server takes this word, in a game that is played in `preferred`.
    pub fn check(
        &self,
        policy: SecretPolicy,
        preferred: Lexicon,
        words: &WordLists,
    ) -> Result<(), SetupFoul> {
        if policy != SecretPolicy::Dictionary {
            return Ok(());
        }
        let (language, spelled) = words.identify(self.spelled(), preferred);
        if Censor::new(words, language, Audience::EVERYONE).is_slur(&spelled.word) {
            return Err(SetupFoul::Slur);
        }
        // Spaces could cut a word of the dictionary into others that are not in it.
        if !words.is_in(language, &spelled.word) || !spelled.layout().is_plain() {
            return Err(SetupFoul::NotInDictionary);
        }
        Ok(())
    }

    /// Shuffles the word, in the alphabet of its own language. That is `preferred` if nothing says otherwise.
    pub fn anagram(&self, preferred: Lexicon, words: &WordLists, rng: &mut impl Rng) -> Anagram {
        let (language, spelled) = words.identify(self.spelled(), preferred);
        Anagram::new(spelled, language, words, rng)
    }

    #[expect(
        clippy::disallowed_methods,
        reason = "the rules look the word up and shuffle it"
    )]
    pub(in crate::game) fn spelled(&self) -> &SpelledWord {
        self.word.expose()
    }
}

/// A member's price and its item.
#[derive(Clone, Debug)]
pub struct SecretLot {
    /// The price to find.
    pub lot: Lot,
    /// The item's name, which does not hold the price.
    pub item: Option<String>,
}

impl SecretLot {
    /// Reads a price between 1 and `upto`, and checks that its item does not give it away.
    pub fn read(typed: &str, item: Option<String>, upto: u32) -> Result<Self, SetupFoul> {
        if may_have_three_decimals(typed) {
            return Err(SetupFoul::ThousandsOrDecimals);
        }
        let number = read_number(typed).map_err(SetupFoul::NotAPrice)?;
        let price = PriceRange::all(upto).price_of(number);
        let price = price.ok_or(SetupFoul::OutOfRange { upto })?;
        let cents = Money::whole(price).cents;
        if names_typed_price(item.as_deref().unwrap_or_default(), cents) {
            return Err(SetupFoul::ItemTellsPrice);
        }
        let secret = Secret::new(price);
        let lot = Lot {
            secret,
            upto,
            audience: Audience::default(),
        };
        Ok(Self { lot, item })
    }
}

impl RealLot {
    /// Reads a lot that a member brings.
    pub fn read(typed_price: &str, item: Option<String>) -> Result<Self, SetupFoul> {
        if may_have_three_decimals(typed_price) {
            return Err(SetupFoul::ThousandsOrDecimals);
        }
        let price = read_typed_money(typed_price).ok_or(SetupFoul::BadExactPrice)?;
        let lot = Self::typed(item.ok_or(SetupFoul::NoItem)?, price)?;
        if names_typed_price(&lot.item, price.cents) {
            return Err(SetupFoul::ItemTellsPrice);
        }
        Ok(lot)
    }

    /// A lot that someone has typed. Its price must be in range, and not in its item's name.
    pub fn typed(item: String, price: Money) -> Result<Self, SetupFoul> {
        if !(1..=Money::whole(MOST_PRICE).cents).contains(&price.cents) {
            return Err(SetupFoul::BadExactPrice);
        }
        if names_price(&item, price.cents) {
            return Err(SetupFoul::ItemTellsPrice);
        }
        Ok(Self {
            item,
            audience: Audience::default(),
            origin: None,
            currency: price.currency,
            cents: Secret::new(price.cents),
        })
    }
}
