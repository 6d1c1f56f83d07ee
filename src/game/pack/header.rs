//! Recognising the row of a pasted table that names its columns.

use crate::game::label::comparable;

/// What heads a list of words.
const WORDS: &str = "word words mot mots term terms terme termes vocabulary vocabulaire";
/// What else heads the first column.
const ITEMS: &str = "answer reponse item items objet objets lot lots article articles product \
    produit name nom designation libelle francais french english anglais";
/// What heads the second column.
const NOTES: &str = "clue clues hint hints indice indices piste pistes definition description \
    meaning sens translation traduction francais french english anglais price prices prix cost \
    cout tarif amount montant value valeur";

/// Whether some cells are all names of columns. Such a row may also come between two tables.
pub fn is_certain(cells: &[String]) -> bool {
    let [.., first, last] = cells else {
        return false;
    };
    names_first_column(first) && is_one_of(NOTES, &label(last))
}

/// Whether a pack's first line is a header. There, one name of a column is enough.
pub fn is_likely(cells: &[String]) -> bool {
    match cells {
        [] => false,
        [only] => is_one_of(WORDS, &label(only)),
        [.., first, last] => {
            let last = label(last);
            let first_word = last.split(' ').next().unwrap_or_default();
            is_one_of(NOTES, &last) || (names_first_column(first) && is_one_of(NOTES, first_word))
        }
    }
}

fn names_first_column(cell: &str) -> bool {
    let label = label(cell);
    is_one_of(WORDS, &label) || is_one_of(ITEMS, &label)
}

fn is_one_of(names: &str, label: &str) -> bool {
    names.split(' ').any(|name| name == label)
}

/// A cell less its unit and its punctuation: `Prix (€)` is `prix`.
fn label(cell: &str) -> String {
    let before_unit = cell.split('(').next().unwrap_or_default();
    comparable(before_unit.trim_matches(|c: char| !c.is_alphanumeric()))
}
