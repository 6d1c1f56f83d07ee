//! Reading what moderators paste.

use proptest::prelude::*;

use super::helpers::seeded;
use crate::game::{
    themes::{deck::DeckCard, list::flaw::Flaw, pack::Pack},
    words::word::WordError,
};
use crate::languages::Lexicon;

/// Each card as `word`, `word (clue)` or `item = cents CURRENCY`.
pub fn cards(pack: &Pack) -> Vec<String> {
    let describe = |card: &DeckCard| match card {
        DeckCard::Word(word) => match &word.clue {
            Some(clue) => format!("{} ({clue})", word.spelled().entry()),
            None => word.spelled().entry().to_owned(),
        },
        DeckCard::Lot(lot) => {
            let currency = lot.currency.map_or("", |currency| currency.into_str());
            format!("{} = {}{currency}", lot.item, lot.price().cents)
        }
    };
    pack.cards.iter().map(describe).collect()
}

pub fn flaws(pack: &Pack) -> Vec<(usize, Flaw)> {
    pack.skipped.iter().map(|it| (it.line, it.flaw)).collect()
}

#[test]
fn a_line_is_read_however_it_was_pasted() {
    for (line, expected) in [
        ("pot-au-feu", "pot-au-feu"),
        ("\u{FEFF}  crème brûlée \r", "crème brûlée"),
        ("chat | il miaule; il dort", "chat (il miaule; il dort)"),
        ("chat\til miaule, il dort\t\t", "chat (il miaule, il dort)"),
        ("chat;il miaule;", "chat (il miaule)"),
        ("chat |", "chat"),
        ("| chat | il miaule |", "chat (il miaule)"),
        (
            r#""chat";"dit ""miaou""; dort""#,
            r#"chat (dit "miaou"; dort)"#,
        ),
        (r#""chat | il miaule""#, "chat (il miaule)"),
        ("« chat » | “il miaule”", "chat (il miaule)"),
        ("'chat'", "chat"),
        ("- chat", "chat"),
        ("•\tchat", "chat"),
        ("- [ ] chat", "chat"),
        ("12. chat", "chat"),
        ("(3) chat", "chat"),
        ("a) chat", "chat"),
        ("3°) chat", "chat"),
        ("eau | Remplit le ruisseau", "eau (Remplit le ruisseau)"),
        (
            "Espagne | Vainqueur de l'Euro 2024",
            "Espagne (Vainqueur de l'Euro 2024)",
        ),
        ("Sac | 45 € TTC", "Sac = 4500EUR"),
        ("Four | 1.299 €", "Four = 129900EUR"),
        ("chat, chien, prix", "chat + chien + prix"),
        ("3 - chat", "chat"),
        ("1\tchat", "chat"),
        ("15;chat;il miaule", "chat (il miaule)"),
        ("année | 12 mois", "année (12 mois)"),
        ("marathon | 42 km", "marathon (42 km)"),
        ("course | F1", "course (F1)"),
        ("Baguette | 1,20 €", "Baguette = 120EUR"),
        ("2) Laptop, used\t$1,299.99", "Laptop, used = 129999SIGN"),
        ("Vélo;250", "Vélo = 25000"),
        ("1.5 l de lait | 2", "1.5 l de lait = 200"),
        ("7-Up | 1.10", "7-Up = 110"),
        ("2048 | 5 €", "2048 = 500EUR"),
        (r#"TV 55" | 499"#, r#"TV 55" = 49900"#),
        ("chat, chien,lapin,", "chat + chien + lapin"),
        (r#"- "cat", "dog", and hen."#, "cat + dog + hen"),
        ("fish and chips", "fish and chips"),
        ("chat - un félin", "chat (un félin)"),
        ("Vélo,250", "Vélo = 25000"),
        ("250 | Vélo", "Vélo = 25000"),
    ] {
        let pack = Pack::read(line, None, Some(Lexicon::English));
        assert_eq!(
            (cards(&pack).join(" + "), flaws(&pack)),
            (expected.into(), vec![]),
            "{line}"
        );
    }
}

#[test]
fn an_ambiguous_line_is_skipped_with_its_flaw() {
    use Flaw::*;
    for (line, flaw) in [
        ("ok", NotAWord(WordError::Length(2))),
        ("anticonstitutionnel", NotAWord(WordError::Length(19))),
        ("r2d2", NotAWord(WordError::NotALetter('2'))),
        ("🐈", NotAWord(WordError::NotALetter('🐈'))),
        ("Vélo 250", PriceWithoutSeparator),
        ("chat; chien; lapin", Undecided),
        ("Pain | 1-2", UnreadablePrice),
        ("Pain | -5", UnreadablePrice),
        ("Pain | 3 €/kg", UnreadablePrice),
        ("Pain | environ 2 euros", UnreadablePrice),
        ("Pain | 12 kr", UnreadablePrice),
        ("Pain | 500 FCFA", UnreadablePrice),
        ("Essence | 1,859 €", ThousandsOrDecimals),
        ("Gas | $3.499", ThousandsOrDecimals),
        ("chat\t\"Il miaule", OpenQuote),
        ("Courses :", Header),
        ("Pain | 0", PriceOutOfRange),
        ("Yacht | 1 000 000,01", PriceOutOfRange),
        ("Billet de 50 | 50 €", ItemTellsPrice),
        (&format!("chat | {}", "x".repeat(101)), NoteTooLong),
    ] {
        let pack = Pack::read(line, None, Some(Lexicon::English));
        assert_eq!(
            (cards(&pack), flaws(&pack)),
            (vec![], vec![(1, flaw)]),
            "{line}"
        );
    }
}

#[test]
fn a_clue_that_holds_its_word_is_named_and_left_off() {
    let list = "chat | un chaton adulte\npot-au-feu | le pot au feu\nla table | the table";
    let pack = Pack::read(list, None, Some(Lexicon::English));
    assert_eq!(cards(&pack), ["chat", "pot-au-feu", "la table"]);
    assert_eq!(
        flaws(&pack),
        [1, 2, 3].map(|line| (line, Flaw::ClueTellsWord))
    );
}

#[test]
fn a_list_keeps_its_good_words_and_reports_the_others() {
    let pack = Pack::read(
        "chat, ok, CHÂT, lapin, chien et loup",
        None,
        Some(Lexicon::English),
    );
    assert_eq!(cards(&pack), ["chat", "lapin"]);
    let skipped: Vec<_> = pack.skipped.iter().map(|it| (&*it.text, it.flaw)).collect();
    let expected = [
        ("ok", Flaw::NotAWord(WordError::Length(2))),
        ("CHÂT", Flaw::Repeat { line: 1 }),
        ("chien et loup", Flaw::OneWordOrTwo),
    ];
    assert_eq!(skipped, expected);
}

#[test]
fn headers_are_reported_and_blank_lines_count_in_line_numbers() {
    let pack = Pack::read(
        "\n| Animal | Indice |\n|---|---|\n| chat | il miaule |\n;;\n\
         Article\tPrix (€)\nVélo\t250\nvelo\t300\nmot\ncoût | prix",
        None,
        Some(Lexicon::English),
    );
    assert_eq!(
        cards(&pack),
        ["chat (il miaule)", "Vélo = 25000EUR", "mot", "coût (prix)"]
    );
    let expected = [
        (2, Flaw::Header),
        (6, Flaw::Header),
        (8, Flaw::Repeat { line: 7 }),
    ];
    assert_eq!(flaws(&pack), expected);
    for header in [
        "Words",
        "Mot :",
        "N°;Mot;Définition",
        "Item\tPrice in USD",
        "Jeu | Prix de vente",
        "Animal,Indice",
    ] {
        assert_eq!(
            flaws(&Pack::read(header, None, Some(Lexicon::English))),
            [(1, Flaw::Header)],
            "{header}"
        );
    }
}

#[test]
fn commas_separate_cells_under_a_header_that_has_commas() {
    let pack = Pack::read(
        "word,clue\ncat,it purrs\nBread,\"1,20\"\nMilk,1,20",
        None,
        Some(Lexicon::English),
    );
    assert_eq!(
        cards(&pack),
        ["cat (it purrs)", "Bread = 120", "Milk = 120"]
    );
    assert_eq!(flaws(&pack), [(1, Flaw::Header)]);
}

#[test]
fn a_header_says_which_columns_to_read() {
    let pack = Pack::read(
        "Mes achats :\nArticle;Quantité;Prix\nVélo;2;349,99\nPommes;30;\nchat | il miaule",
        None,
        Some(Lexicon::English),
    );
    assert_eq!(cards(&pack), ["Vélo = 34999", "chat (il miaule)"]);
    assert_eq!(flaws(&pack)[2..], [(4, Flaw::UnreadablePrice)]);
    let pack = Pack::read(
        "word,clue,category\ncat,it purrs,pets\ndog,,pets",
        None,
        Some(Lexicon::English),
    );
    assert_eq!(cards(&pack), ["cat (it purrs)", "dog"]);
}

#[test]
fn under_a_header_of_prices_a_row_with_no_price_is_not_read_as_a_word() {
    for cell in [
        "",
        "TBD",
        "n/a",
        "?",
        "#REF!",
        "environ 30",
        "1,5 M",
        "gratuit",
    ] {
        let pack = Pack::read(
            &format!("Objet\tPrix\nLampe\t{cell}\nchat\til miaule"),
            None,
            Some(Lexicon::English),
        );
        assert_eq!(cards(&pack), ["chat (il miaule)"], "{cell}");
        assert_eq!(flaws(&pack)[1..], [(2, Flaw::UnreadablePrice)], "{cell}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_line_with_a_letter_or_a_digit_is_played_or_reported(
        line in "(chat|vélo|prix|et|[0-9]{1,2}|[ ,;|\t\"'.€«»()-]|\\PC){1,9}",
    ) {
        let pack = Pack::read(&line, None, Some(Lexicon::English));
        if line.contains(|c: char| c.is_ascii_alphanumeric()) {
            prop_assert!(pack.cards.len() + pack.skipped.len() > 0);
        }
    }
}
