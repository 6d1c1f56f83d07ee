//! Drawing from a theme. Its lists are short, so the card that a channel has gone longest without comes first.
//!
//! Most lots are **local**: the table of languages has their country or their currency for the game's language.

use std::{
    collections::{BTreeSet, HashMap},
    ops::RangeInclusive,
};

use rand::{
    Rng, RngExt,
    seq::{SliceRandom, index},
};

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
        lists::WordLists,
        word::{PHRASE_LENGTHS, Word},
    },
};
use crate::ids::PackId;
use crate::languages::{Audience, Lexicon};

/// How many local lots are drawn for each one from abroad.
const LOCAL_ODDS: u32 = 9;
/// A card that was among a channel's last so many is still remembered. Any other is better, local or not.
const RECENT_CARDS: u32 = 40;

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

    /// The puzzle that the card makes, and its clue. It is taken to be written in `lexicon`. Only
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
            Self::Lot(lot) => (Puzzle::RealLot(lot.meant_in(lexicon)), None),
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

    /// Whether it is a lot that is known to have been sold in none of these countries and currencies.
    fn is_from_outside(&self, known: &[&str]) -> bool {
        let Self::Lot(RealLot {
            origin: Some(origin),
            currency,
            ..
        }) = self
        else {
            return false;
        };
        !known.contains(&origin.country.as_str())
            && currency.is_none_or(|it| !known.contains(&it.into_str()))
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
    /// The language that its cards are taken to be written in. A pack's is not always that of its game.
    pub language: Lexicon,
    cards: Vec<DeckCard>,
    usual_lengths: RangeInclusive<usize>,
    known_prices: &'static [&'static str],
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
        for line in (words.of)(lexicon).theme_words() {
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
            language: lexicon,
            known_prices: lexicon.traits().known_prices,
        }
    }

    /// The deck of a pack. Whoever wrote it meant every word to be played, whatever its length.
    pub fn of_pack(id: PackId, name: PackName, language: Lexicon, cards: Vec<DeckCard>) -> Self {
        Self {
            theme: Theme::Pack(name),
            name: Self::name_of_pack(id),
            cards,
            usual_lengths: PHRASE_LENGTHS,
            language,
            known_prices: &[],
        }
    }

    /// The key under which a channel's draws from a pack are stored.
    pub fn name_of_pack(id: PackId) -> String {
        format!("pack {id}")
    }

    /// So many of its cards at random, or all if it has no more. They keep their order.
    pub fn pick(self, count: usize, rng: &mut impl Rng) -> Vec<DeckCard> {
        let weight = |index: usize| {
            let is_foreign = self.cards[index].is_from_outside(self.known_prices);
            if is_foreign { 1 } else { LOCAL_ODDS }
        };
        let picked = index::sample_weighted(rng, self.cards.len(), weight, count);
        let picked = BTreeSet::from_iter(picked.into_iter().flatten());
        picked
            .into_iter()
            .map(|index| self.cards[index].clone())
            .collect()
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
    /// under which to note that draw. Chance first decides whether a lot is to be local.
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
        let is_foreign = |card: &DeckCard| card.is_from_outside(self.known_prices);
        let wants_foreign =
            cards.iter().any(|(_, card)| is_foreign(card)) && rng.random_ratio(1, LOCAL_ODDS + 1);
        let latest_turn = last_drawn.values().copied().max().unwrap_or(0);
        let (key, card) = cards.into_iter().min_by_key(|(key, card)| {
            let turn = last_drawn.get(key);
            let is_recent = turn.is_some_and(|turn| latest_turn - turn < RECENT_CARDS);
            let is_second_best = is_recent || is_foreign(card) != wants_foreign;
            (is_second_best, turn)
        })?;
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
            audience: Audience::default(),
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
