//! The lots of the built-in themes.

use super::theme::BuiltInTheme;
use crate::game::{
    prices::{
        number::read_money,
        real_lot::{Origin, RealLot},
    },
    secret::Secret,
};

/// One row of the catalogue.
pub struct CatalogueLot {
    /// The narrow theme that has it.
    pub theme: BuiltInTheme,
    /// The thing and its price.
    pub lot: RealLot,
}

impl CatalogueLot {
    /// Reads the file of `lots/`. A test holds it to having no row that cannot be read.
    pub fn read_all(file: &str) -> Vec<Self> {
        file.lines().skip(1).filter_map(Self::read).collect()
    }

    fn read(row: &str) -> Option<Self> {
        let columns: Vec<&str> = row.split('\t').collect();
        let [
            theme,
            english,
            french,
            country,
            year,
            currency,
            price,
            _source,
        ] = columns[..]
        else {
            return None;
        };
        let lot = RealLot {
            item: english.to_owned(),
            french_item: Some(french.to_owned()),
            origin: Some(Origin {
                country: country.to_owned(),
                year: year.parse().ok()?,
            }),
            currency: Some(currency.parse().ok()?),
            cents: Secret::new(read_money(price)?.cents),
        };
        let theme = theme.parse().ok()?;
        Some(Self { theme, lot })
    }
}
