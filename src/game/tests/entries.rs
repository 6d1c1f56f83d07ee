//! Words with an article, brackets or a second form.

use super::helpers;
use crate::game::{
    themes::{deck::DeckCard, pack::Pack},
    typed_text::strip_decoration,
    words::spelled::SpelledWord,
};
use crate::languages::Lexicon;

#[test]
fn a_word_is_kept_as_typed_and_only_its_own_letters_are_shuffled() {
    for (entry, letters, beside) in [
        ("le fromage (m.)", "fromage", ["le", "(m.)"]),
        ("cher / chère", "cher", ["", ""]),
        ("to swim", "swim", ["to", ""]),
        ("Ça va ?", "cava", ["", "?"]),
        ("St. Malo", "stmalo", ["", ""]),
        ("une pomme de terre", "pommedeterre", ["une", ""]),
        ("de l’eau [f]", "eau", ["de l’", "[f]"]),
        ("un(e) élève", "eleve", ["un(e)", ""]),
        ("le/la professeur", "professeur", ["le/la", ""]),
        ("(to) run (away)", "run", ["(to)", "(away)"]),
        ("se (bien) porter", "seporter", ["", "(bien)"]),
        ("¿Qué tal?", "quetal", ["¿", "?"]),
        ("cher (chère)", "cher", ["", ""]),
        ("un an", "unan", ["", ""]),
        ("thé vert", "thevert", ["", ""]),
        ("à bientôt", "abientot", ["", ""]),
        ("de rien", "derien", ["", ""]),
        ("il pleut", "ilpleut", ["", ""]),
        ("as soon as", "assoonas", ["", ""]),
    ] {
        let pack = Pack::read(&format!("chat\n{entry}"), None, Some(Lexicon::English));
        let Some(DeckCard::Word(word)) = pack.cards.get(1) else {
            panic!("{entry}: {:?}", pack.skipped)
        };
        let word = word.spelled();
        assert_eq!(
            (word.entry(), word.word.as_str(), word.beside()),
            (entry, letters, beside)
        );
        for guess in [entry, letters, &word.spelling] {
            let read = word.letters_of_guess(&strip_decoration(guess), Lexicon::French);
            assert_eq!(helpers::word(&read.unwrap()).as_str(), letters, "{guess}");
        }
        let restored = SpelledWord::restore(entry, Lexicon::French, letters.len()).unwrap();
        assert_eq!(
            (restored.word.as_str(), restored.beside()),
            (letters, beside)
        );
    }
    // A game from before articles were set apart has them among its letters.
    let whole = SpelledWord::restore("le fromage", Lexicon::French, 9).unwrap();
    assert_eq!(
        (whole.word.as_str(), whole.beside()),
        ("lefromage", ["", ""])
    );
}
