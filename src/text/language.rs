//! Wording messages in a language, with its plurals and its way of writing numbers.
//!
//! Numbers are written as each language writes them. Fluent chooses plurals but leaves the digits to us.

use std::{convert::Infallible, sync::OnceLock};

use fluent_bundle::{
    FluentArgs, FluentResource, FluentValue,
    concurrent::FluentBundle,
    memoizer::MemoizerKind,
    types::{FluentNumber, FluentNumberOptions},
};
use intl_memoizer::Memoizable;
use unic_langid::LanguageIdentifier;

use crate::game::{
    Kind, SecretPolicy,
    matches::{Games, MatchTeam},
    prices::{currency::Currency, simulation::Strategy},
    schedule::PostKind,
    standings::leaderboard::Period,
};
use crate::languages::Lexicon;

type Bundle = FluentBundle<FluentResource>;
/// One file of each language, parsed at its first use.
type Bundles = [OnceLock<Bundle>; Lexicon::COUNT];

static MENUS: Bundles = [const { OnceLock::new() }; _];
static MESSAGES: Bundles = [const { OnceLock::new() }; _];

fn parse(code: &str, file: &str) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    // Isolation marks would break markdown. Names that need them get them where they are escaped.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(format_number));
    // A test checks that the files have no error, so the part that parsed is all of it.
    bundle.add_resource_overriding(
        FluentResource::try_new(file.to_owned()).unwrap_or_else(|(part, _)| part),
    );
    bundle
}

/// Translates a message: `tr!(language, "key", name = value)`. As in a struct, `name` alone stands for
/// `name = name`.
macro_rules! tr {
    (@value $name:ident) => {
        $name
    };
    (@value $name:ident $value:expr) => {
        $value
    };
    ($language:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let args: [(&str, fluent_bundle::FluentValue); _] =
            [$((stringify!($name), tr!(@value $name $($value)?).into())),*];
        $language.format($key, &fluent_bundle::FluentArgs::from_iter(args))
    }};
}

pub(crate) use tr;

/// Lets messages select on these enums, by the names of their variants.
macro_rules! selectors {
    ($($enum:ty),*) => {$(
        impl From<$enum> for fluent_bundle::FluentValue<'_> {
            fn from(value: $enum) -> Self {
                value.into_str().into()
            }
        }
    )*};
}

selectors!(
    Kind,
    Currency,
    Games,
    MatchTeam,
    Period,
    PostKind,
    SecretPolicy,
    Strategy
);

/// The language of a message, which may not be that of the words in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(Lexicon);

impl Language {
    /// The language of every locale that the bot does not speak.
    pub const ENGLISH: Self = Self(Lexicon::English);

    /// Every language.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Lexicon::English.and_others().map(Self)
    }

    /// The setting that follows each member's language.
    pub const AUTO: &str = "auto";

    /// What a language setting may be.
    pub fn choices() -> impl Iterator<Item = &'static str> {
        [Self::AUTO].into_iter().chain(Self::all().map(Self::code))
    }

    /// The language for a locale such as `fr`, `en-GB` or `fr_CA.UTF-8`.
    pub fn of(locale: &str) -> Self {
        let find =
            |code: &str| Self::all().find(|language| language.code().eq_ignore_ascii_case(code));
        find(locale)
            .or_else(|| find(locale.split(['-', '_', '.']).next()?))
            .unwrap_or(Self::ENGLISH)
    }

    /// The language's code, which is the name of its folder.
    pub fn code(self) -> &'static str {
        self.0.into_str()
    }

    /// The words of the same language.
    pub fn lexicon(self) -> Lexicon {
        self.0
    }

    /// What it calls a language inside a sentence. One that it has no name for goes by its own.
    pub fn name_of(self, language: Lexicon) -> String {
        let key = format!("language-{}", language.into_str());
        if self.has_in_menus(&key) {
            tr!(self, &key)
        } else {
            tr!(Self(language), "language-name")
        }
    }

    /// Whether its `menus.ftl` has a text.
    pub fn has_in_menus(self, key: &str) -> bool {
        self.menus().has_message(key)
    }

    fn menus(self) -> &'static Bundle {
        MENUS[self.0 as usize].get_or_init(|| parse(self.code(), self.0.folder().menus))
    }

    fn messages(self) -> &'static Bundle {
        MESSAGES[self.0 as usize].get_or_init(|| parse(self.code(), self.0.folder().messages))
    }

    /// A message with its arguments filled in. Prefer [`tr!`].
    pub fn format(self, key: &str, args: &FluentArgs) -> String {
        // The menus come first, so that registering the commands parses no language's messages.
        let bundle = if self.has_in_menus(key) {
            self.menus()
        } else {
            self.messages()
        };
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| {
            bundle
                .format_pattern(pattern, Some(args), &mut errors)
                .into_owned()
        });
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "message {key}: {errors:?}"
        );
        text.unwrap_or_else(|| key.to_owned())
    }

    /// A whole number, with its thousands grouped.
    pub fn number(self, number: impl Into<FluentValue<'static>>) -> String {
        tr!(self, "number", value = number)
    }
}

/// The memoizer is the only way that a Fluent formatter can learn its language.
struct BundleLanguage(Language);

impl Memoizable for BundleLanguage {
    type Args = ();
    type Error = Infallible;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, Infallible> {
        Ok(Self(Language::of(&language.to_string())))
    }
}

fn format_number<M: MemoizerKind>(value: &FluentValue, memoizer: &M) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let plain = number.as_string();
    // Most numbers are small and whole, and read the same in every language.
    if plain.len() <= 3 && !plain.contains('.') {
        return Some(plain.into_owned());
    }
    let Ok(language) = memoizer.with_try_get_threadsafe((), |BundleLanguage(language)| *language);
    let group = tr!(language, "number-group");
    let decimal = tr!(language, "number-decimal");
    Some(localise(&plain, &group, &decimal))
}

/// A number to be shown with exactly this many decimals.
pub fn decimal(value: f64, digits: usize) -> FluentNumber {
    let scale = 10f64.powi(digits as i32);
    // The value is rounded here so that the plural agrees with what is shown. Adding zero turns -0
    // into 0.
    let rounded = (value * scale).round() / scale + 0.0;
    let options = FluentNumberOptions {
        // Fluent compares these options too, so with any a whole number would never match a case such as `[1]`.
        minimum_fraction_digits: (digits > 0).then_some(digits),
        ..Default::default()
    };
    FluentNumber::new(rounded, options)
}

/// A share as a percentage, with one decimal, or as many as keep it from passing for 0 or 100.
pub fn percent(share: f64) -> FluentNumber {
    let exact = share * 100.0;
    for digits in 1..=4 {
        let shown = decimal(exact, digits).value;
        if shown != 0.0 && shown != 100.0 {
            return shown.into();
        }
    }
    exact.round().into()
}

/// Rewrites a plain number such as `-1234.5` with a language's separators.
pub fn localise(plain: &str, group_separator: &str, decimal_separator: &str) -> String {
    let (whole, decimals) = plain.split_once('.').unwrap_or((plain, ""));
    let digits = whole.trim_start_matches('-');
    let sign = &whole[..whole.len() - digits.len()];
    let mut text = sign.to_owned();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index) % 3 == 0 {
            text += group_separator;
        }
        text.push(digit);
    }
    if !decimals.is_empty() {
        text += decimal_separator;
        text += decimals;
    }
    text
}
