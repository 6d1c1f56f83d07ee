use std::collections::BTreeSet;

use fluent_bundle::FluentResource;

use super::language::{FILES, Language, decimal, percent, tr};

fn keys(file: &str) -> BTreeSet<&str> {
    file.lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| line.split(' ').next())
        .collect()
}

#[test]
fn every_language_parses_and_has_the_messages_of_english() {
    for (code, file) in FILES {
        assert!(
            FluentResource::try_new((*file).to_owned()).is_ok(),
            "{code}"
        );
        assert_eq!(keys(file), keys(FILES[0].1), "{code}");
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
    let (_, file) = FILES.iter().find(|(code, _)| *code == "fr").unwrap();
    for line in file.lines().filter(|line| !line.starts_with('#')) {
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
fn other_locales_get_english() {
    let codes =
        ["fr", "fr_CA.UTF-8", "en-GB", "tlh", "C", ""].map(|locale| Language::of(locale).code());
    assert_eq!(codes, ["fr", "fr", "en", "en", "en", "en"]);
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
