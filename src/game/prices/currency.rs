//! The currencies, and finding the one that is written beside a number.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::{
    game::typed_text::{one_line, visible_part},
    languages::Keywords,
};

/// A currency that the bot can read and write. Its name is its ISO code, if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "UPPERCASE", const_into_str)]
pub enum Currency {
    /// The euro.
    Eur,
    /// The US dollar, and any dollar of no named country.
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
    /// The Brazilian real.
    Brl,
    /// The Mexican peso.
    Mxn,
    /// The Argentine peso.
    Ars,
    /// The Colombian peso.
    Cop,
    /// The Chilean peso.
    Clp,
    /// The Peruvian sol.
    Pen,
    /// A peso of no named country.
    Peso,
    /// A bare `$`, which may be a dollar or a peso.
    Sign,
    /// The German mark.
    Dem,
    /// The Italian lira.
    Itl,
    /// The Spanish peseta.
    Esp,
}

impl Currency {
    /// What people write before or after an amount, in lower case.
    pub(super) fn signs(self) -> &'static [&'static str] {
        match self {
            Self::Eur => &["€", "eur"],
            Self::Usd => &["usd", "us$", "$us", "$ us", "u$s"],
            Self::Cad => &["cad", "ca$", "$ca", "$ ca"],
            Self::Gbp => &["£", "gbp"],
            Self::Chf => &["chf"],
            Self::Frf => &["frf"],
            Self::Jpy => &["¥", "jpy"],
            Self::Inr => &["₹", "inr"],
            Self::Brl => &["r$", "brl"],
            Self::Mxn => &["mxn", "mx$", "$ mx"],
            Self::Ars => &["ars", "ar$", "$ ar"],
            Self::Cop => &["cop", "co$", "$ co", "col$"],
            Self::Clp => &["clp", "cl$", "$ cl"],
            Self::Pen => &["s/", "s/.", "pen"],
            Self::Peso => &[],
            Self::Sign => &["$"],
            Self::Dem => &["dm", "dem"],
            Self::Itl => &["₤", "itl"],
            Self::Esp => &["₧", "esp"],
        }
    }

    /// Whether it is a name that several currencies go by, and `other` is among them.
    pub(super) fn covers(self, other: Self) -> bool {
        let is_a_peso = matches!(
            other,
            Self::Mxn | Self::Ars | Self::Cop | Self::Clp | Self::Peso
        );
        match self {
            Self::Sign => is_a_peso || matches!(other, Self::Usd | Self::Cad | Self::Brl),
            Self::Peso => is_a_peso,
            _ => false,
        }
    }
}

/// The names of currencies in a kind of keyword. People write them only after an amount, so `F1` or
/// `Euro 2016` is no price.
fn names(keywords: Keywords) -> impl Iterator<Item = (Currency, &'static str)> {
    keywords.all().filter_map(|keyword| {
        let (code, name) = keyword.split_once(' ')?;
        Some((code.parse().ok()?, name))
    })
}

/// The currency that is written before or after a number, and the number without it, in lower case. Its
/// names are looked for in these kinds of keyword.
pub(super) fn split_currency(text: &str, keywords: &[Keywords]) -> (String, Option<Currency>) {
    let lower_case = one_line(&visible_part(text)).to_lowercase();
    let text = lower_case.trim();
    // In France, the sign often takes the place of the comma.
    if let Some((euros, cents)) = text.split_once('€')
        && !euros.is_empty()
        && cents.trim().len() == 2
    {
        let bare = format!("{},{}", euros.trim(), cents.trim());
        return (bare, Some(Currency::Eur));
    }
    let signs = Currency::VARIANTS
        .iter()
        .flat_map(|&it| it.signs().iter().map(move |&sign| (it, sign)));
    let before = signs
        .clone()
        .filter_map(|(it, sign)| Some((it, text.strip_prefix(sign)?)));
    let marks = signs.chain(keywords.iter().copied().flat_map(names));
    let after = marks.filter_map(|(it, mark)| Some((it, text.strip_suffix(mark)?)));
    // In `$25 MXN`, the end says which `$` is meant.
    let after = after.map(|(it, bare)| match bare.strip_prefix('$') {
        Some(number) if Currency::Sign.covers(it) => (it, number),
        _ => (it, bare),
    });
    // The longest mark is the right one: `chf` also ends in `f`.
    match before.chain(after).min_by_key(|(_, bare)| bare.len()) {
        Some((currency, bare)) => (bare.trim().to_owned(), Some(currency)),
        None => (text.to_owned(), None),
    }
}
