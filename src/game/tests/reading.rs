use proptest::prelude::*;

use super::helpers::{anagram, seeded, word};
use crate::game::{
    Secret,
    prices::money::{Currency, Money, NumberError, read_money, read_number},
    words::word::{LENGTHS, SpelledWord, Word, WordError},
};

#[test]
fn a_secret_is_folded_and_keeps_its_spelling() {
    for (typed, folded, spelling) in [
        ("Élève", "eleve", "Élève"),
        ("E\u{301}le\u{300}ve", "eleve", "Élève"),
        ("cœur", "coeur", "cœur"),
        (
            "  \u{200B}PO\u{AD}TENCE\u{FEFF}\u{A0}\n",
            "potence",
            "POTENCE",
        ),
        ("ﬁn", "fin", "ﬁn"),
        ("Straße", "strasse", "Straße"),
        ("zzq\u{336}\u{336}", "zzq", "zzq"),
    ] {
        let secret = SpelledWord::read(typed).unwrap();
        assert_eq!(
            (secret.word.as_str(), secret.spelling.as_str()),
            (folded, spelling)
        );
    }
}

#[test]
fn a_bad_secret_is_refused_with_its_cause() {
    for (typed, cause) in [
        ("mon ami", WordError::SeveralWords),
        ("abc1", WordError::NotALetter('1')),
        ("porte-clé", WordError::NotALetter('-')),
        ("ab™", WordError::NotALetter('™')),
        ("кот", WordError::NotALetter('к')),
        ("où", WordError::Length(2)),
        ("", WordError::Length(0)),
        ("manœuvrant", WordError::Length(11)),
        ("aàA", WordError::AllTheSame),
    ] {
        assert_eq!(SpelledWord::read(typed).err(), Some(cause), "{typed}");
    }
}

#[test]
fn a_phrase_keeps_its_marks_in_place() {
    for (typed, shape) in [
        ("pot‑au‑feu", "xxx-xx-xxx"),
        (" crème  brûlée ", "xxxxx xxxxxx"),
        ("cœur d’or", "xxxxx x'xx"),
        ("rock 'n' roll", "xxxx 'x' xxxx"),
        ("ratatouille", "xxxxxxxxxxx"),
    ] {
        let secret = SpelledWord::read_phrase(typed).unwrap();
        let arranged = secret.layout().arrange(vec!['x'; secret.word.len()]);
        assert_eq!(String::from_iter(arranged), shape);
    }
    for (typed, cause) in [
        ("chat - félin", WordError::NotALetter('-')),
        ("chat-", WordError::NotALetter('-')),
        ("'chat", WordError::NotALetter('\'')),
        ("a-b", WordError::Length(2)),
        ("a a a", WordError::AllTheSame),
        ("chauve-souris noire", WordError::Length(17)),
    ] {
        assert_eq!(
            SpelledWord::read_phrase(typed).err(),
            Some(cause),
            "{typed}"
        );
    }
}

#[test]
fn a_guess_may_have_spaces_between_its_letters() {
    assert_eq!(word("P É T O N C E").as_str(), "petonce");
}

#[test]
fn a_clue_gives_the_word_away_whole_or_cut_up() {
    for clue in [
        "un CHÂTON",
        "les chatons",
        "c h a t o n",
        "cha-ton !",
        "cha\u{200B}tons",
    ] {
        assert!(word("chaton").appears_in(clue), "{clue}");
    }
    assert!(!word("art").appears_in("par terre"));
    assert!(!word("chaton").appears_in("un petit chat"));
}

#[test]
fn a_secret_does_not_show_in_debug_output() {
    assert_eq!(format!("{:?}", Secret::new("potence")), "<secret>");
    assert!(!format!("{:?}", anagram("potence", 1)).contains("potence"));
}

#[test]
fn numbers_are_read_as_people_type_them() {
    for (typed, number) in [
        ("214", 214),
        (" 214 € ", 214),
        ("214,00", 214),
        ("214.0", 214),
        ("$214", 214),
        ("214 Euros", 214),
        ("1 000", 1000),
        ("1\u{202F}000\u{A0}€", 1000),
        ("1,000", 1000),
        ("1.000,00", 1000),
        ("1,000,000.00", 1_000_000),
        ("-5", -5),
        ("99999999999999999999", i64::MAX),
    ] {
        assert_eq!(read_number(typed), Ok(number), "{typed}");
    }
    for typed in ["", "€", "abc", "2 14", "1e3", "12 ou 13", "1,2,3", "--1"] {
        assert_eq!(read_number(typed), Err(NumberError::NotANumber), "{typed}");
    }
    for typed in ["214,5", "214.99 €", "0,500"] {
        assert_eq!(read_number(typed), Err(NumberError::Fraction), "{typed}");
    }
}

#[test]
fn prices_are_read_with_their_cents_and_currency() {
    use Currency::*;
    for (typed, cents, currency) in [
        ("12", 1200, None),
        ("0.5", 50, None),
        ("1,20 €", 120, Some(Eur)),
        ("1€20", 120, Some(Eur)),
        ("€12", 1200, Some(Eur)),
        ("1 299,99 EUR", 129_999, Some(Eur)),
        ("$1,299.99", 129_999, Some(Usd)),
        ("4,50 $ CA", 450, Some(Cad)),
        ("1'200 CHF", 120_000, Some(Chf)),
        ("1 290 F", 129_000, Some(Frf)),
        ("¥14,800", 1_480_000, Some(Jpy)),
    ] {
        assert_eq!(
            read_money(typed),
            Some(Money { cents, currency }),
            "{typed}"
        );
    }
    for typed in [
        "",
        "€",
        "-5",
        "0,125",
        "F1",
        "Euro 2016",
        "5-10 €",
        "$5 €",
        "4 pattes",
    ] {
        assert_eq!(read_money(typed), None, "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// The database keeps the spelling, so it must read back as the same word.
    #[test]
    fn any_text_is_refused_or_makes_a_word_that_can_be_stored(
        text in "([a-zÀ-ɏ]|\\p{M}|\\p{Latin}|\\p{Cf}){0,11}|(?s:.){0,5}",
    ) {
        if let Ok(secret) = SpelledWord::read(&text) {
            prop_assert!(LENGTHS.contains(&secret.word.len()));
            prop_assert!(secret.word.letters().iter().all(u8::is_ascii_lowercase));
            let again = SpelledWord::read_phrase(&secret.spelling).ok().map(|again| again.word);
            prop_assert_eq!(again, Some(secret.word.clone()));
            prop_assert_eq!(Word::read(&text), Ok(secret.word));
        }
    }

    #[test]
    fn any_text_is_refused_or_makes_a_phrase_that_can_be_stored(
        text in "([a-zÀ-ɏ]{1,4}|[ '’-]|\\p{M}|\\p{Latin}|\\p{Cf}|\\s){0,7}",
    ) {
        if let Ok(secret) = SpelledWord::read_phrase(&text) {
            let again = SpelledWord::read_phrase(&secret.spelling).unwrap();
            prop_assert_eq!((again.word, again.spelling), (secret.word, secret.spelling));
        }
    }

    #[test]
    fn any_text_is_refused_or_has_the_digits_of_its_number(text in "([0-9]|[ ,.€$-]|(?s:.)){0,8}") {
        if let Ok(number) = read_number(&text) {
            let digits: String = text.chars().filter(char::is_ascii_digit).collect();
            prop_assert!(digits.contains(&number.abs().to_string()));
        }
    }
}
