//! Drawing from a theme. Its lists are short, so a card comes back only after all the others.

use std::{
    collections::{BTreeSet, HashMap},
    ops::RangeInclusive,
};

use rand::{Rng, seq::SliceRandom};

use super::theme::{BuiltInTheme, PackName, Theme, ThemeFoul};
use crate::game::{
    kind::Kind,
    play::{member_secret::SecretWord, puzzle::Puzzle},
    prices::{
        lot::{PriceOrigin, RealLot},
        money::{Money, read_money},
    },
    secret::Secret,
    typed_text::comparable,
    words::{
        anagram::USUAL_LENGTHS,
        lists::{Lexicon, WordLists},
        word::{PHRASE_LENGTHS, Word},
    },
};
use crate::ids::PackId;

/// For each card's key, the turn on which a channel last drew it.
pub type LastDrawn = HashMap<String, u32>;

/// One thing that can be drawn, or brought to a match.
#[derive(Clone, Debug)]
pub enum DeckCard {
    /// A word, with its clue if it has one.
    Word(SecretWord),
    /// A thing with its price.
    Lot(RealLot),
}

impl DeckCard {
    /// The kind of game that the card is for.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Word(_) => Kind::Anagram,
            Self::Lot(_) => Kind::Prix,
        }
    }

    /// The puzzle that the card makes, and its clue. A word is looked for in `lexicon` first. Only
    /// a word calls `rng`, so that a lot uses up none of a seed's draws.
    pub fn into_puzzle<R: Rng>(
        self,
        lexicon: Lexicon,
        words: &WordLists,
        rng: impl FnOnce() -> R,
    ) -> (Puzzle, Option<String>) {
        match self {
            Self::Word(word) => {
                let anagram = word.anagram(lexicon, words, &mut rng());
                (Puzzle::Anagram(anagram), word.clue)
            }
            Self::Lot(lot) => (Puzzle::RealLot(lot), None),
        }
    }

    /// What tells the card from most others of its deck. It holds a word's letters.
    pub(super) fn plain_key(&self) -> String {
        match self {
            Self::Word(word) => word.spelled().word.as_str().to_owned(),
            // The same thing may be in the catalogue at several dates.
            Self::Lot(RealLot { item, origin, .. }) => match origin {
                Some(PriceOrigin { country, year }) => format!("lot {item} {country} {year}"),
                None => format!("lot {}", comparable(item)),
            },
        }
    }

    fn word(&self) -> Option<&Word> {
        match self {
            Self::Word(word) => Some(&word.spelled().word),
            Self::Lot(_) => None,
        }
    }

    pub(super) fn price(&self) -> Option<Money> {
        match self {
            Self::Word(_) => None,
            Self::Lot(lot) => Some(lot.price()),
        }
    }
}

/// The cards of a theme.
pub struct Deck {
    /// The deck's theme. A pack has its own name here, however it was asked for.
    pub theme: Theme,
    /// The key under which a channel's draws from the deck are stored.
    pub name: String,
    cards: Vec<DeckCard>,
    usual_lengths: RangeInclusive<usize>,
}

impl Deck {
    /// The deck of a built-in theme, in a language.
    pub fn built_in(
        theme: BuiltInTheme,
        lexicon: Lexicon,
        words: &WordLists,
        catalogue: &[CatalogueLot],
    ) -> Self {
        let mut cards = Vec::new();
        for line in (words.of)(lexicon).themed {
            if line.theme == theme {
                let word = Secret::new(line.spelled.clone());
                cards.push(DeckCard::Word(SecretWord { word, clue: None }));
            }
        }
        for row in catalogue {
            if row.theme == theme || theme == BuiltInTheme::Lots {
                cards.push(DeckCard::Lot(row.lot.clone()));
            }
        }
        let name = match theme.kind() {
            Kind::Anagram => format!("{} {}", theme.into_str(), lexicon.into_str()),
            // A lot that a channel has seen under one theme is not new to it under another.
            Kind::Prix => BuiltInTheme::Lots.into_str().to_owned(),
        };
        Self {
            theme: Theme::BuiltIn(theme),
            name,
            cards,
            usual_lengths: USUAL_LENGTHS,
        }
    }

    /// The deck of a pack. Whoever wrote it meant every word to be played, whatever its length.
    pub fn of_pack(id: PackId, name: PackName, cards: Vec<DeckCard>) -> Self {
        Self {
            theme: Theme::Pack(name),
            name: Self::name_of_pack(id),
            cards,
            usual_lengths: PHRASE_LENGTHS,
        }
    }

    /// The key under which a channel's draws from a pack are stored.
    pub fn name_of_pack(id: PackId) -> String {
        format!("pack {id}")
    }

    /// All its cards, in order.
    pub fn into_cards(self) -> Vec<DeckCard> {
        self.cards
    }

    /// Whether the deck has a card for a kind of game.
    pub fn has(&self, kind: Kind) -> bool {
        self.cards.iter().any(|card| card.kind() == kind)
    }

    /// Keeps the words of one length, or else of the usual lengths. Fails if there is none.
    pub fn words(mut self, length: Option<usize>) -> Result<Self, ThemeFoul> {
        let words = self.cards.iter().filter_map(DeckCard::word);
        let lengths: BTreeSet<usize> = words.map(Word::len).collect();
        if lengths.is_empty() {
            return Err(ThemeFoul::NothingFor(Kind::Anagram));
        }
        let wanted = match length {
            None => self.usual_lengths.clone(),
            Some(asked) if lengths.contains(&asked) => asked..=asked,
            Some(asked) => {
                let lengths = Vec::from_iter(lengths);
                return Err(ThemeFoul::NoSuchLength { asked, lengths });
            }
        };
        let is_wanted = |word: &Word| wanted.contains(&word.len());
        self.cards.retain(|card| card.word().is_some_and(is_wanted));
        Ok(self)
    }

    /// Keeps the lots that cost `least` or more. Fails if there is none.
    pub fn lots(mut self, least: u32) -> Result<Self, ThemeFoul> {
        if !self.has(Kind::Prix) {
            return Err(ThemeFoul::NothingFor(Kind::Prix));
        }
        let is_wanted = |price: Money| price.cents >= Money::whole(least).cents;
        self.cards
            .retain(|card| card.price().is_some_and(is_wanted));
        if self.cards.is_empty() {
            return Err(ThemeFoul::OnlyCheapLots);
        }
        Ok(self)
    }

    /// A card that the channel has never drawn, or else the one that it drew longest ago, with the key
    /// under which to note that draw.
    ///
    /// A draw does not keep clear of the daily words. In a short list that goes round, the word
    /// that never came would give one away.
    pub fn draw(
        self,
        last_drawn: &LastDrawn,
        rng: &mut impl Rng,
    ) -> Option<(Secret<String>, DeckCard)> {
        let mut counts: HashMap<String, usize> = HashMap::new();
        let with_its_key = |card: DeckCard| {
            let key = card.plain_key();
            // A pack may have the same letters twice, as in `côte` and `côté`.
            let count = counts.entry(key.clone()).or_default();
            *count += 1;
            match *count {
                1 => (key, card),
                count => (format!("{key}+{count}"), card),
            }
        };
        let mut cards = Vec::from_iter(self.cards.into_iter().map(with_its_key));
        cards.shuffle(rng);
        let (key, card) = cards
            .into_iter()
            .min_by_key(|(key, _)| last_drawn.get(key))?;
        Some((Secret::new(key), card))
    }
}

/// One row of the catalogue.
pub struct CatalogueLot {
    /// The lot's own theme, which is never [`BuiltInTheme::Lots`].
    pub theme: BuiltInTheme,
    /// The thing and its price.
    pub lot: RealLot,
}

impl CatalogueLot {
    /// Reads the file of `lots/`. A test checks that every row can be read.
    pub fn read_all(file: &str) -> Vec<Self> {
        file.lines().skip(1).filter_map(Self::read).collect()
    }

    fn read(row: &str) -> Option<Self> {
        let mut columns = row.split('\t');
        let theme = columns.next()?.parse().ok()?;
        let lot = RealLot {
            item: columns.next()?.to_owned(),
            french_item: Some(columns.next()?.to_owned()),
            origin: Some(PriceOrigin {
                country: columns.next()?.to_owned(),
                year: columns.next()?.parse().ok()?,
            }),
            currency: Some(columns.next()?.parse().ok()?),
            cents: Secret::new(read_money(columns.next()?)?.cents),
        };
        // The last column is the source of the price.
        (columns.count() == 1).then_some(Self { theme, lot })
    }
}
