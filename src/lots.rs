//! The catalogue of lots that is embedded in the binary.

use std::sync::LazyLock;

use crate::{
    game::{CatalogueLot, prices::lot::RealLot},
    languages::Lexicon,
};

const FILE: &str = include_str!("../lots/lots.tsv");

/// The rows of `lots/lots.tsv`.
pub static CATALOGUE: LazyLock<Vec<CatalogueLot>> = LazyLock::new(|| CatalogueLot::read_all(FILE));

/// A lot's name for the readers of a language. Only the catalogue's lots have several.
pub fn name_in(language: Lexicon, lot: &RealLot) -> &str {
    let mut lines = language.folder().lots.lines().skip(1);
    let name_in = |line: &'static str| line.strip_prefix(lot.item.as_str())?.strip_prefix('\t');
    let translated = lot.origin.as_ref().and_then(|_| lines.find_map(name_in));
    translated.unwrap_or(&lot.item)
}

#[cfg(test)]
#[expect(clippy::disallowed_methods, reason = "the prices are being checked")]
mod tests {
    use std::collections::{BTreeSet, HashSet};

    use strum::VariantArray;

    use super::*;
    use crate::game::{
        BuiltInTheme, Kind, WordLists,
        prices::{
            lot::{LEAST_PRICE, MOST_PRICE},
            money::names_price,
        },
        themes::deck::Deck,
    };

    #[test]
    fn every_row_is_a_sourced_lot_that_can_be_played() {
        let rows: Vec<&str> = FILE.lines().skip(1).collect();
        assert_eq!(CATALOGUE.len(), rows.len());
        let mut keys = HashSet::new();
        for (CatalogueLot { theme, lot }, row) in CATALOGUE.iter().zip(rows) {
            assert!(
                theme.kind() == Kind::Prix && *theme != BuiltInTheme::Lots,
                "{row}"
            );
            let origin = lot.origin.as_ref().map(|it| (&it.country, it.year));
            assert!(keys.insert((&lot.item, origin)), "{row}");

            let [source, price] = row.rsplit('\t').take(2).collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            let source = reqwest::Url::parse(source).expect(row);
            assert!(["http", "https"].contains(&source.scheme()), "{row}");
            let price: f64 = price.parse().expect(row);
            let cents = *lot.cents.expose();
            assert_eq!(cents, (price * 100.0).round() as u64, "{row}");
            assert!(price > 0.0 && price <= f64::from(MOST_PRICE), "{row}");

            let origin = lot.origin.as_ref().expect(row);
            assert!((1850..=2026).contains(&origin.year), "{row}");
            let capitals = origin.country.matches(|c: char| c.is_ascii_uppercase());
            assert_eq!((capitals.count(), origin.country.len()), (2, 2), "{row}");
            for &lexicon in Lexicon::ALL {
                let item = name_in(lexicon, lot);
                assert!((5..=100).contains(&item.chars().count()), "{row}");
                assert!(item.trim() == item && !names_price(item, cents), "{row}");
            }
        }
    }

    #[test]
    fn every_other_language_names_each_item_once() {
        let items = BTreeSet::from_iter(CATALOGUE.iter().map(|row| row.lot.item.as_str()));
        for language in Lexicon::English.and_others().skip(1) {
            let lines = language.folder().lots.lines().skip(1);
            let mut named = Vec::from_iter(lines.map(|line| line.split_once('\t').expect(line).0));
            named.sort_unstable();
            assert!(named.iter().eq(&items), "{language:?}");
        }
    }

    #[test]
    fn every_theme_has_a_lot_for_whole_guesses() {
        for &theme in BuiltInTheme::VARIANTS {
            let deck = Deck::built_in(theme, Lexicon::French, &WordLists::EMPTY, &CATALOGUE);
            let has_lots = deck.lots(LEAST_PRICE).is_ok();
            assert_eq!(has_lots, theme.kind() == Kind::Prix, "{theme:?}");
        }
    }
}
