use proptest::prelude::*;

use super::helpers::{anagram, seeded, word};
use crate::game::{
    Secret,
    prices::{
        currency::Currency,
        money::{
            Money, NumberError, is_in_another_currency, looks_like_money, read_money, read_number,
            read_typed_money,
        },
    },
    words::{
        spelled::SpelledWord,
        word::{LENGTHS, Word, WordError},
    },
};
use crate::languages::{Alphabet, Lexicon};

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
        let secret = SpelledWord::read(typed, Alphabet::PLAIN).unwrap();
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
        assert_eq!(
            SpelledWord::read(typed, Alphabet::PLAIN).err(),
            Some(cause),
            "{typed}"
        );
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
        let secret = SpelledWord::read_phrase(typed, Alphabet::PLAIN).unwrap();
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
            SpelledWord::read_phrase(typed, Alphabet::PLAIN).err(),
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
    let secret = |text| SpelledWord::read_in_any_language(text).unwrap();
    for clue in ["ein Mädchen", "MAEDCHEN", "madchen"] {
        assert!(secret("Mädchen").appears_in(clue), "{clue}");
    }
    for clue in [
        "un CHÂTON",
        "les chatons",
        "c h a t o n",
        "cha-ton !",
        "cha\u{200B}tons",
    ] {
        assert!(secret("chaton").appears_in(clue), "{clue}");
    }
    assert!(!secret("art").appears_in("par terre"));
    assert!(!secret("chaton").appears_in("un petit chat"));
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
        ("$1,299.99", 129_999, Some(Sign)),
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
        language in prop::sample::select(Lexicon::ALL),
    ) {
        let alphabet = language.alphabet();
        if let Ok(secret) = SpelledWord::read(&text, alphabet) {
            prop_assert!(LENGTHS.contains(&secret.word.len()));
            prop_assert!(secret.word.letters().all(|it| it.is_ascii_lowercase() || alphabet.own(it).is_some()));
            let again = SpelledWord::read_phrase(&secret.spelling, alphabet).ok().map(|again| again.word);
            prop_assert_eq!(again, Some(secret.word.clone()));
            prop_assert_eq!(Word::read(&text, alphabet), Ok(secret.word));
        }
    }

    #[test]
    fn any_text_is_refused_or_makes_a_phrase_that_can_be_stored(
        text in "([a-zÀ-ɏ]{1,4}|[ '’-]|\\p{M}|\\p{Latin}|\\p{Cf}|\\s){0,7}",
        language in prop::sample::select(Lexicon::ALL),
    ) {
        let alphabet = language.alphabet();
        if let Ok(secret) = SpelledWord::read_phrase(&text, alphabet) {
            let again = SpelledWord::read_phrase(&secret.spelling, alphabet).unwrap();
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

#[test]
fn a_price_is_read_as_each_country_writes_it() {
    use Currency::*;
    for (text, cents, currency) in [
        ("1.299,- €", 129_900, Some(Eur)),
        ("€ 1.299,–", 129_900, Some(Eur)),
        ("1.299,--", 129_900, None),
        ("1.299,00 Euro", 129_900, Some(Eur)),
        ("CHF 12.-", 1200, Some(Chf)),
        ("3790 DM", 379_000, Some(Dem)),
        ("3.790 Mark", 379_000, Some(Dem)),
        ("25 MXN", 2500, Some(Mxn)),
        ("$25 MXN", 2500, Some(Mxn)),
        ("$25 USD", 2500, Some(Usd)),
        ("15000 pesos", 1_500_000, Some(Peso)),
        ("$ 15.000 pesos chilenos", 1_500_000, Some(Clp)),
        ("20 dólares", 2000, Some(Usd)),
        ("R$ 49,90", 4990, Some(Brl)),
        ("R$\u{A0}1.299,90", 129_990, Some(Brl)),
        ("50 reais", 5000, Some(Brl)),
        ("1 real", 100, Some(Brl)),
        ("S/ 25", 2500, Some(Pen)),
        ("COP 15.000", 1_500_000, Some(Cop)),
        ("45 mil pesos", 4_500_000, Some(Peso)),
        ("1'50 €", 150, Some(Eur)),
        ("490.000 lire", 49_000_000, Some(Itl)),
    ] {
        let money = Some(Money { cents, currency });
        assert_eq!(
            (read_money(text), read_typed_money(text)),
            (money, money),
            "{text}"
        );
    }
    for text in ["15 mil pesos", "15mila", "15 Tsd. €", "15.000,-!"] {
        assert_eq!(read_number(text), Ok(15_000), "{text}");
    }
    for clue in [
        "Real Madrid 1902",
        "lire 2 fois",
        "Mark 2",
        "nach dem 2.",
        "1 dm",
        "Cop21",
        "1 pen",
    ] {
        assert!(
            !looks_like_money(clue) && read_money(clue).is_none(),
            "{clue}"
        );
    }
    for (typed, lot, is_refused) in [
        ("25 pesos", Mxn, false),
        ("25 MXN", Peso, false),
        ("$25", Cop, false),
        ("25 MXN", Clp, true),
        ("25 pesos", Usd, true),
        ("R$ 25", Usd, true),
        ("25 DM", Eur, true),
    ] {
        assert_eq!(is_in_another_currency(typed, lot), is_refused, "{typed}");
    }
}
