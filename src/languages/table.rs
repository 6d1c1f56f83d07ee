//! The table of languages, which embeds each one's folder.

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::alphabet::{Alphabet, OwnLetter};

/// What the table says of a language.
pub struct Traits {
    /// Its own letters. A stored word is read by the alphabet of its language, so this never changes once
    /// it is released.
    pub alphabet: Alphabet,
    /// The ISO codes of the countries and the currencies whose prices its speakers are likely to know.
    pub known_prices: &'static [&'static str],
    /// Whether a bare `$` may be a peso to them.
    pub has_pesos: bool,
    /// Whether its dictionaries list nouns with a capital.
    pub capitalises_nouns: bool,
}

/// The files of a language's folder, which `languages/README.md` describes.
pub struct Folder {
    /// `menus.ftl`.
    pub menus: &'static str,
    /// `messages.ftl`.
    pub messages: &'static str,
    /// `dictionary.txt`, as `build.rs` has packed it.
    pub dictionary: &'static [u8],
    /// `pool.txt`.
    pub pool: &'static str,
    /// `slurs.txt`.
    pub slurs: &'static str,
    /// `themes.tsv`.
    pub themes: &'static str,
    /// `lots.tsv`.
    pub lots: &'static str,
    /// `keywords.txt`.
    pub keywords: &'static str,
}

macro_rules! text_of {
    ($code:literal, $file:literal) => {
        include_str!(concat!("../../languages/", $code, "/", $file))
    };
}

macro_rules! languages {
    ($($name:ident = $code:literal $traits:tt)*) => {
        /// The language of some words. Its name is its code, which is also the name of its folder.
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, VariantNames,
        )]
        #[strum(const_into_str)]
        pub enum Lexicon {
            $(
                #[doc = concat!(stringify!($name), ".")]
                #[strum(serialize = $code)]
                $name,
            )*
        }

        static TRAITS: &[Traits] = &[$(Traits $traits),*];
        static FOLDERS: &[Folder] = &[$(Folder {
            menus: text_of!($code, "menus.ftl"),
            messages: text_of!($code, "messages.ftl"),
            dictionary: include_bytes!(concat!(env!("OUT_DIR"), "/", $code, ".fst")),
            pool: text_of!($code, "pool.txt"),
            slurs: text_of!($code, "slurs.txt"),
            themes: text_of!($code, "themes.tsv"),
            lots: text_of!($code, "lots.tsv"),
            keywords: text_of!($code, "keywords.txt"),
        }),*];
    };
}

// A word that several dictionaries have is taken to be in the first, unless its game's own has it.
languages! {
    French = "fr" {
        alphabet: Alphabet::PLAIN,
        known_prices: &["FR", "BE", "CH", "CA"],
        has_pesos: false,
        capitalises_nouns: false,
    }
    English = "en" {
        alphabet: Alphabet::PLAIN,
        known_prices: &["US", "GB", "IE", "CA", "AU"],
        has_pesos: false,
        capitalises_nouns: false,
    }
    Spanish = "es" {
        alphabet: Alphabet(&[own('ñ', 'n', None)]),
        known_prices: &["ES", "MX", "AR", "CO", "CL", "EUR", "USD"],
        has_pesos: true,
        capitalises_nouns: false,
    }
    German = "de" {
        alphabet: Alphabet(&[
            own('ä', 'a', Some("ae")),
            own('ö', 'o', Some("oe")),
            own('ü', 'u', Some("ue")),
            own('ß', 's', Some("ss")),
        ]),
        known_prices: &["DE", "AT", "CH", "EUR", "USD"],
        has_pesos: false,
        capitalises_nouns: true,
    }
    Italian = "it" {
        alphabet: Alphabet::PLAIN,
        known_prices: &["IT", "CH", "EUR", "USD"],
        has_pesos: false,
        capitalises_nouns: false,
    }
    Portuguese = "pt" {
        alphabet: Alphabet::PLAIN,
        known_prices: &["BR", "PT", "EUR", "USD"],
        has_pesos: false,
        capitalises_nouns: false,
    }
}

const fn own(letter: char, look_alike: char, spelled_out: Option<&'static str>) -> OwnLetter {
    OwnLetter {
        letter,
        look_alike,
        spelled_out,
    }
}

impl Lexicon {
    /// Every language, in the table's order.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    /// How many there are.
    pub const COUNT: usize = Self::ALL.len();

    /// The language of a code. Any other code gets English.
    pub fn of_language(code: &str) -> Self {
        code.parse().unwrap_or(Self::English)
    }

    /// This language, and then all the others.
    pub fn and_others(self) -> impl Iterator<Item = Self> + Clone {
        let others = Self::ALL.iter().copied().filter(move |it| *it != self);
        [self].into_iter().chain(others)
    }

    /// What the table says of it.
    pub fn traits(self) -> &'static Traits {
        &TRAITS[self as usize]
    }

    /// Its letters.
    pub fn alphabet(self) -> Alphabet {
        self.traits().alphabet
    }

    /// Its files.
    pub fn folder(self) -> &'static Folder {
        &FOLDERS[self as usize]
    }
}
