//! A puzzle and its theme as columns of `games` or of `match_rounds`, and back.

use sqlx::FromRow;

use crate::{
    db::Statement,
    game::{
        BuiltInTheme, Kind, Lexicon, Puzzle, Secret, Theme,
        prices::{
            currency::Currency,
            lot::{Lot, MOST_PRICE, PriceOrigin, RealLot},
            money::CENTS,
        },
        themes::theme::PackName,
        words::{anagram::Anagram, spelled::SpelledWord, word::Word},
    },
    languages::Audience,
};

/// The columns, in the order in which [`PuzzleColumns::bind`] binds them.
pub const NAMES: &str = "spelling, shuffled, word_language, asked_length, price, upto, theme, pack,
    item, country, year, currency, cents, audience";
/// A parameter for each.
pub const PARAMETERS: &str = "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?";

/// The values of those columns. It has no `Debug`, because it holds the secret.
#[derive(Default, FromRow)]
pub struct PuzzleColumns {
    spelling: Option<String>,
    shuffled: Option<String>,
    word_language: Option<Lexicon>,
    asked_length: Option<u32>,
    price: Option<u64>,
    upto: Option<u32>,
    theme: Option<BuiltInTheme>,
    pack: Option<String>,
    item: Option<String>,
    country: Option<String>,
    year: Option<u16>,
    currency: Option<Currency>,
    cents: Option<u64>,
    audience: Audience,
}

impl PuzzleColumns {
    /// What to store for a puzzle.
    #[expect(clippy::disallowed_methods, reason = "the secret is being stored")]
    pub fn of(puzzle: &Puzzle, theme: Option<&Theme>) -> Self {
        let mut columns = match puzzle {
            Puzzle::Anagram(anagram) => Self {
                spelling: Some(anagram.secret.expose().entry().to_owned()),
                shuffled: Some(anagram.shuffled.as_str().to_owned()),
                word_language: Some(anagram.lexicon),
                asked_length: anagram.asked_length.map(|length| length as u32),
                ..Self::default()
            },
            Puzzle::Prix(lot) => Self {
                price: Some(u64::from(*lot.secret.expose())),
                upto: Some(lot.upto),
                ..Self::default()
            },
            Puzzle::RealLot(lot) => Self {
                price: Some(lot.cents.expose().div_ceil(CENTS)),
                upto: Some(MOST_PRICE),
                item: Some(lot.item.clone()),
                country: lot.origin.as_ref().map(|origin| origin.country.clone()),
                year: lot.origin.as_ref().map(|origin| origin.year),
                currency: lot.currency,
                cents: Some(*lot.cents.expose()),
                ..Self::default()
            },
        };
        columns.audience = puzzle.audience();
        (columns.theme, columns.pack) = theme_columns(theme);
        columns
    }

    /// Binds the values to a statement's next parameters, in the order of [`NAMES`].
    pub fn bind(self, query: Statement) -> Statement {
        query
            .bind(self.spelling)
            .bind(self.shuffled)
            .bind(self.word_language)
            .bind(self.asked_length)
            .bind(self.price.map(u64::cast_signed))
            .bind(self.upto)
            .bind(self.theme)
            .bind(self.pack)
            .bind(self.item)
            .bind(self.country)
            .bind(self.year)
            .bind(self.currency)
            .bind(self.cents.map(u64::cast_signed))
            .bind(self.audience)
    }

    /// The puzzle and its theme. `None` if the columns do not make one of this kind.
    pub fn decode(self, kind: Kind) -> Option<(Puzzle, Option<Theme>)> {
        let theme = decode_theme(self.theme, self.pack.as_deref());
        let puzzle = match kind {
            Kind::Anagram => Puzzle::Anagram(self.anagram()?),
            Kind::Prix if self.cents.is_some() => Puzzle::RealLot(self.real_lot()?),
            Kind::Prix => Puzzle::Prix(Lot {
                secret: Secret::new(self.price?.try_into().ok()?),
                upto: self.upto?,
                audience: self.audience,
            }),
        };
        Some((puzzle, theme))
    }

    fn anagram(self) -> Option<Anagram> {
        let shuffled = Word::restore(&self.shuffled?)?;
        let lexicon = self.word_language?;
        Some(Anagram {
            secret: Secret::new(SpelledWord::restore(
                &self.spelling?,
                lexicon,
                shuffled.len(),
            )?),
            shuffled,
            lexicon,
            audience: self.audience,
            asked_length: self.asked_length.map(|length| length as usize),
        })
    }

    fn real_lot(self) -> Option<RealLot> {
        let origin = self.country.zip(self.year);

        Some(RealLot {
            item: self.item?,
            audience: self.audience,
            origin: origin.map(|(country, year)| PriceOrigin { country, year }),
            currency: self.currency,
            cents: Secret::new(self.cents?),
        })
    }
}

/// The columns `theme` and `pack`.
pub fn theme_columns(theme: Option<&Theme>) -> (Option<BuiltInTheme>, Option<String>) {
    match theme {
        Some(Theme::BuiltIn(theme)) => (Some(*theme), None),
        Some(Theme::Pack(name)) => (None, Some(name.as_str().to_owned())),
        None => (None, None),
    }
}

/// The theme of those two columns, if they have one.
pub fn decode_theme(theme: Option<BuiltInTheme>, pack: Option<&str>) -> Option<Theme> {
    let pack = pack.map(|name| Theme::Pack(PackName::new(name)));
    theme.map(Theme::BuiltIn).or(pack)
}
