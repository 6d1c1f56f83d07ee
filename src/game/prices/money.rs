//! Exact prices, and their currencies.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// The cents in one euro, one dollar, and so on.
pub const CENTS: u64 = 100;

/// A currency that the bot can read and write. Its name is its ISO code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "UPPERCASE", const_into_str)]
pub enum Currency {
    /// The euro.
    Eur,
    /// The US dollar, and any dollar that says no more.
    Usd,
    /// The Canadian dollar.
    Cad,
    /// The pound sterling.
    Gbp,
    /// The Swiss franc.
    Chf,
    /// The French franc.
    Frf,
    /// The yen.
    Jpy,
    /// The Indian rupee.
    Inr,
}

impl Currency {
    /// What people write before or after an amount, in lower case.
    pub(in super::super) fn signs(self) -> &'static [&'static str] {
        match self {
            Self::Eur => &["€", "eur"],
            Self::Usd => &["$", "usd", "us$", "$us", "$ us"],
            Self::Cad => &["cad", "ca$", "$ca", "$ ca"],
            Self::Gbp => &["£", "gbp"],
            Self::Chf => &["chf"],
            Self::Frf => &["frf"],
            Self::Jpy => &["¥", "jpy"],
            Self::Inr => &["₹", "inr"],
        }
    }

    /// What they write only after one. Before it, `F1` or `Euro 2016` is no price.
    pub(in super::super) fn names(self) -> &'static [&'static str] {
        match self {
            Self::Eur => &["euro", "euros"],
            Self::Usd => &["dollar", "dollars"],
            Self::Frf => &["f", "franc", "francs"],
            Self::Jpy => &["yen", "yens"],
            Self::Inr => &["rupees", "roupies"],
            Self::Cad | Self::Gbp | Self::Chf => &[],
        }
    }
}

/// An exact price.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Money {
    /// The amount, in hundredths of its unit.
    pub cents: u64,
    /// Its unit, if that was said.
    pub currency: Option<Currency>,
}

impl Money {
    /// A whole number of no currency.
    pub fn whole(units: u32) -> Self {
        Self {
            cents: u64::from(units) * CENTS,
            currency: None,
        }
    }
}
