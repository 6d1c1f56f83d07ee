use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use strum::VariantArray;

use super::language::{Language, decimal, percent, tr};
use crate::{
    game::{TimeOfDay, prices::currency::Currency, zones},
    languages::Lexicon,
};

/// The messages of one file, by their keys.
type Messages = BTreeMap<&'static str, Pattern<&'static str>>;

/// A language's menus, and its other messages.
fn files(language: Lexicon) -> [Messages; 2] {
    [language.folder().menus, language.folder().messages].map(|file| {
        let mut messages = Messages::new();
        for entry in fluent_syntax::parser::parse(file).unwrap().body {
            if let Entry::Message(message) = entry {
                let key = message.id.name;
                assert!(
                    messages.insert(key, message.value.unwrap()).is_none(),
                    "{key}"
                );
            }
        }
        messages
    })
}

/// What a message is made of, in all its cases.
#[derive(Default)]
struct Outline {
    /// The variables that it writes out.
    shown: BTreeSet<&'static str>,
    /// Those that it writes out or selects on.
    used: BTreeSet<&'static str>,
    /// Its cases, apart from those of numbers.
    cases: BTreeSet<&'static str>,
}

impl Outline {
    fn of(pattern: &Pattern<&'static str>, file: &Messages) -> Self {
        let mut outline = Self::default();
        outline.read(pattern, file);
        outline
    }

    /// Takes in a pattern, and returns the length of its longest case without its variables.
    fn read(&mut self, pattern: &Pattern<&'static str>, file: &Messages) -> usize {
        let length_of = |element: &PatternElement<&'static str>| match element {
            PatternElement::TextElement { value } => value.encode_utf16().count(),
            PatternElement::Placeable { expression } => self.read_expression(expression, file),
        };
        pattern.elements.iter().map(length_of).sum()
    }

    fn read_expression(&mut self, expression: &Expression<&'static str>, file: &Messages) -> usize {
        const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.shown.insert(id.name);
                self.used.insert(id.name);
                0
            }
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                self.read(&file[id.name], file)
            }
            Expression::Inline(InlineExpression::StringLiteral { value }) => value.len(),
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                self.used.insert(id.name);
                let mut longest = 0;
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key
                        && !PLURALS.contains(&name)
                    {
                        self.cases.insert(name);
                    }
                    longest = longest.max(self.read(&variant.value, file));
                }
                longest
            }
            other => panic!("these tests cannot read {other:?}"),
        }
    }
}

/// A language that the others have no name for goes by its own, so they need no change when it is added.
#[test]
fn every_language_has_the_messages_of_english() {
    let keys = |file: &Messages| {
        let is_a_name = |key: &&str| {
            key.strip_prefix("language-")
                .is_some_and(|it| it.parse::<Lexicon>().is_ok())
        };
        BTreeSet::from_iter(file.keys().copied().filter(|key| !is_a_name(key)))
    };
    for &language in Lexicon::ALL {
        for (file, english) in files(language).iter().zip(&files(Lexicon::English)) {
            let odd = Vec::from_iter(&keys(file) ^ &keys(english));
            assert!(odd.is_empty(), "{language:?}: {odd:?}");
        }
    }
}

/// French uses a few variables that English has no need of, and the other way round.
#[test]
fn no_message_loses_or_invents_a_variable_or_a_case() {
    let (english, french) = (files(Lexicon::English), files(Lexicon::French));
    for &language in Lexicon::ALL {
        for ((file, english), french) in files(language).iter().zip(&english).zip(&french) {
            for key in english.keys().filter(|key| !key.starts_with("language-")) {
                let [own, english, french] =
                    [file, english, french].map(|it| Outline::of(&it[key], it));
                assert!(
                    own.shown.is_superset(&english.shown),
                    "{language:?}: {key} loses a variable"
                );
                assert!(
                    own.used.is_subset(&(&english.used | &french.used)),
                    "{language:?}: {key} invents a variable"
                );
                assert!(
                    own.cases.is_superset(&(&english.cases & &french.cases)),
                    "{language:?}: {key} loses a case"
                );
            }
        }
    }
}

/// The conversations check whole messages, with their variables, in every language.
#[test]
fn no_label_is_past_its_limit_on_discord() {
    let limit_of = |key: &str| match key.split('-').next() {
        Some("command" | "option" | "choice" | "language") => Some(100),
        _ if key.ends_with("-placeholder") || key.starts_with("theme-name-") => Some(100),
        _ if key == "form-too-late" => None,
        _ if key.starts_with("form-") || key == "pack-label" => Some(45),
        Some("button" | "reading") => Some(80),
        _ => None,
    };
    for &language in Lexicon::ALL {
        for file in &files(language) {
            for (key, pattern) in file {
                let length = Outline::default().read(pattern, file);
                assert!(
                    limit_of(key).is_none_or(|limit| length <= limit),
                    "{language:?}: {key}"
                );
            }
        }
    }
}

#[test]
fn every_currency_has_its_own_wording() {
    for language in Language::all() {
        let names = Currency::VARIANTS
            .iter()
            .map(|&currency| tr!(language, "in-currency", currency));
        assert_eq!(BTreeSet::from_iter(names).len(), Currency::VARIANTS.len());
    }
}

#[test]
fn the_times_and_zones_that_a_refusal_suggests_can_be_read() {
    for language in Language::all() {
        let text = ["not-a-time", "more-than-a-time", "not-a-zone"]
            .map(|key| tr!(language, key))
            .concat();
        for example in text.split('`').skip(1).step_by(2) {
            let is_read = TimeOfDay::read(example).is_some() || zones::read(example).is_some();
            assert!(
                is_read || ["off", "at", "zone"].contains(&example),
                "{example}"
            );
        }
    }
}

/// A file that is copied from English and keeps its locales would translate English readers'
/// commands.
#[test]
fn no_two_languages_claim_the_same_discord_locale() {
    let mut claimed = BTreeSet::new();
    for language in Language::all() {
        for locale in tr!(language, "discord-locales").split_whitespace() {
            assert_eq!(Language::of(locale), language, "{locale}");
            assert!(claimed.insert(locale.to_owned()), "{locale}");
        }
    }
}

#[test]
fn french_follows_french_typography() {
    let folder = Lexicon::French.folder();
    for line in folder
        .menus
        .lines()
        .chain(folder.messages.lines())
        .filter(|line| !line.starts_with('#'))
    {
        // Code spans are typed as they are.
        let prose: Vec<char> = line
            .split('`')
            .step_by(2)
            .collect::<Vec<_>>()
            .join("x")
            .chars()
            .collect();
        for pair in prose.windows(2) {
            let needs_a_space = ":;!?%»".contains(pair[1]) || pair[0] == '«';
            assert!(
                !needs_a_space || pair.contains(&'\u{A0}'),
                "French takes a no-break space (U+00A0) before :;!?%» and after «, in: {line}"
            );
        }
    }
}

#[test]
fn a_locale_gets_its_language_or_else_english() {
    let locales = "fr fr_CA.UTF-8 es-ES es-419 de de_AT.UTF-8 it pt-BR en-GB nl C ";
    let codes = Vec::from_iter(locales.split(' ').map(|it| Language::of(it).code()));
    assert_eq!(codes.join(" "), "fr fr es es de de it pt en en en en");
}

#[test]
fn numbers_are_written_as_each_language_writes_them() {
    let fr = Language::of("fr");
    let en = Language::ENGLISH;
    assert_eq!(
        [fr.number(1_334_961), en.number(1_334_961), en.number(-1000)],
        ["1\u{202F}334\u{202F}961", "1,334,961", "-1,000"]
    );
    assert_eq!(
        [
            fr.number(decimal(8.987, 3)),
            en.number(decimal(9.0, 1)),
            en.number(decimal(-0.01, 1))
        ],
        ["8,987", "9.0", "0.0"]
    );
    let written =
        ["es", "de", "it", "pt"].map(|code| Language::of(code).number(decimal(1299.5, 2)));
    assert_eq!(
        written,
        ["1\u{202F}299,50", "1.299,50", "1.299,50", "1.299,50"]
    );
    let shares =
        [0.255, 0.015, 1.0, 0.0, 0.000_001, 0.999_998].map(|share| en.number(percent(share)));
    assert_eq!(shares, ["25.5", "1.5", "100", "0", "0.0001", "99.9998"]);
}

#[test]
fn zero_is_singular_in_french_only() {
    let tries = |code, count: u32| {
        tr!(Language::of(code), "tries", kind = "anagram", count = count).replace('\u{A0}', " ")
    };
    assert_eq!(
        [0, 1, 2].map(|count| tries("fr", count)),
        ["0 coup", "1 coup", "2 coups"]
    );
    assert_eq!(
        [0, 1, 2].map(|count| tries("en", count)),
        ["0 tries", "1 try", "2 tries"]
    );
}

#[test]
fn a_score_with_no_decimals_has_the_plural_of_a_whole_number() {
    let points = |count| tr!(Language::of("pt-BR"), "points", count = decimal(count, 0));
    assert_eq!([0.0, 1.0].map(points), ["0 pontos", "1 ponto"]);
}
