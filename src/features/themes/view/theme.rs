//! What themes are called, and why one is refused.

use strum::VariantArray;

use crate::{
    chat::{Message, Suggestion, Tone},
    game::{
        BuiltInTheme, Theme, ThemeFoul, prices::lot::LEAST_PRICE, themes::theme::PackName,
        typed_text::comparable,
    },
    text::{Language, tr},
    ui::{Localizer, escape, markdown::fitting},
};

/// What `lots` was called in English and in French. Members may still type those names.
const FORMER_NAMES_OF_LOTS: [&str; 2] = ["Real lots", "Vrais lots"];
/// The room for packs in a list of themes.
const PACKS_ROOM: usize = 2000;

/// The built-in theme that has a name in one of these languages.
pub fn built_in_named(
    typed: &str,
    languages: impl Iterator<Item = Language> + Clone,
) -> Option<BuiltInTheme> {
    let wanted = comparable(typed);
    let mut built_in = BuiltInTheme::VARIANTS.iter().copied();
    built_in.find(|&theme| spellings(&Theme::BuiltIn(theme), languages.clone()).contains(&wanted))
}

/// The themes with a name, in any language, that holds what has been typed.
pub fn suggestions(localizer: Localizer, mut themes: Vec<Theme>, typed: &str) -> Vec<Suggestion> {
    let wanted = comparable(typed);
    themes.retain(|theme| {
        spellings(theme, Language::all())
            .iter()
            .any(|name| name.contains(&wanted))
    });
    // A server's packs come first, and its oldest give way so that the built-in themes stay in sight.
    while themes.len() > Suggestion::MOST {
        let oldest_pack = themes.iter().rposition(|it| matches!(it, Theme::Pack(_)));
        themes.remove(oldest_pack.unwrap_or(Suggestion::MOST));
    }
    let suggestion = |theme: &Theme| Suggestion {
        label: name_among(localizer.language, theme, &themes),
        value: theme.as_str().to_owned(),
    };
    themes.iter().map(suggestion).collect()
}

/// A theme's name in a list. A built-in theme whose name a pack has is listed by the one that still reaches it.
fn name_among(language: Language, theme: &Theme, listed: &[Theme]) -> String {
    let name = plain_name(language, theme);
    let has_it =
        |other: &Theme| matches!(other, Theme::Pack(pack) if pack.matches(&PackName::new(&name)));
    if listed.iter().any(has_it) {
        theme.as_str().to_owned()
    } else {
        name
    }
}

/// A theme's names in some languages, each made [`comparable`].
fn spellings(theme: &Theme, languages: impl Iterator<Item = Language>) -> Vec<String> {
    let names = languages.flat_map(|language| {
        let name = plain_name(language, theme);
        [language.lexicon().alphabet().spell_out(&name), name]
    });
    let mut names = Vec::from_iter(names.chain([theme.as_str().to_owned()]));
    if *theme == Theme::BuiltIn(BuiltInTheme::Lots) {
        names.extend(FORMER_NAMES_OF_LOTS.map(str::to_owned));
    }
    names.iter().map(|name| comparable(name)).collect()
}

/// A theme's name, for where there is no markdown.
pub fn plain_name(language: Language, theme: &Theme) -> String {
    match theme {
        Theme::BuiltIn(theme) => tr!(language, &format!("theme-name-{}", theme.into_str())),
        Theme::Pack(name) => name.as_str().to_owned(),
    }
}

/// The line that names a game's theme.
pub fn line(localizer: Localizer, theme: &Theme) -> String {
    tr!(localizer, "board-theme", theme = name(localizer, theme))
}

/// Says why nothing can be drawn from a theme, and what to ask for instead.
pub fn refusal(localizer: Localizer, foul: &ThemeFoul, on_offer: &[Theme]) -> Message {
    let text = match foul {
        ThemeFoul::Unknown => tr!(localizer, "theme-unknown"),
        ThemeFoul::NothingFor(kind) => tr!(localizer, "theme-nothing-for", kind = *kind),
        ThemeFoul::InUse => return Message::private(tr!(localizer, "theme-in-use")),
        ThemeFoul::OnlyCheapLots => {
            let command = localizer.links.mention("match");
            return Message::private(tr!(
                localizer,
                "theme-only-cheap-lots",
                least = LEAST_PRICE,
                command
            ));
        }
        ThemeFoul::NoSuchLength { asked, lengths } => {
            let lengths: Vec<String> = lengths.iter().map(usize::to_string).collect();
            let lengths = localizer.list(&lengths);
            let text = tr!(localizer, "theme-no-such-length", asked = *asked, lengths);
            return Message::private(text);
        }
    };
    let is_a_pack = |theme: &&Theme| matches!(theme, Theme::Pack(_));
    let (packs, built_in): (Vec<_>, Vec<_>) = on_offer.iter().partition(is_a_pack);
    let mut names = Vec::from_iter(packs.iter().map(|it| name(localizer, it)));
    names.truncate(fitting(&names, " · ".len(), PACKS_ROOM));
    let mut names = localizer.and_more(names, packs.len());
    names.extend(
        built_in
            .iter()
            .map(|it| name_among(localizer.language, it, on_offer)),
    );
    let title = tr!(localizer, "theme-list");
    Message::private(text).card(Tone::Neutral, title, names.join(" · "))
}

fn name(localizer: Localizer, theme: &Theme) -> String {
    escape::text(&plain_name(localizer.language, theme))
}
