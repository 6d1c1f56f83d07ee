//! The row of a pasted table that names its columns, and what it says of the rows below.

use super::pack_cells::Row;
use crate::game::{
    label::comparable,
    prices::{money::Currency, number::read_money},
};

/// What heads a list of words.
const WORDS: &str = "word words mot mots term terms terme termes vocabulary vocabulaire name";
/// What else heads a column of words or of items.
const ITEMS: &str = "answer reponse item items objet objets lot lots article articles product \
    produit nom designation libelle francais french english anglais";
/// What heads a column of clues.
const CLUES: &str = "clue clues hint hints indice indices piste pistes definition description \
    meaning sens translation traduction francais french english anglais";
/// What heads a column of prices.
const PRICES: &str = "price prices prix cost cout tarif amount montant value valeur";
/// What may stand beside one of those, as in `Prix de vente` or `Unit price`.
const QUALIFIERS: &str = "en in de vente unitaire unit ttc ht";
/// What heads a column that numbers the rows.
const NUMBERS: &str = "n no nb num numero number id";

/// A table's header.
pub struct Header {
    /// What parts the table's cells.
    pub separator: Option<char>,
    /// How many columns it has.
    pub width: usize,
    /// The column of the words or the items.
    pub first: usize,
    /// The column of the clues or the prices.
    pub second: usize,
    /// Whether that column is headed as prices.
    pub has_prices: bool,
    /// The currency that it names.
    pub currency: Option<Currency>,
}

impl Header {
    /// Reads a row as a header. On a pack's first line, one name of a column is enough. Further
    /// down, where a second table may begin, it takes two.
    pub fn read(row: &Row, is_first_line: bool) -> Option<Self> {
        let labels: Vec<String> = row.cells.iter().map(|cell| label(cell)).collect();
        let names_things = |label: &String| is_one_of(WORDS, label) || is_one_of(ITEMS, label);
        let named = labels.iter().position(names_things);
        let first = named.or(labels
            .iter()
            .position(|it| !it.is_empty() && !is_one_of(NUMBERS, it)))?;
        let after_first = || first + 1..labels.len();
        let prices = after_first().find(|&column| heads_prices(&labels[column]));
        let second = prices.or(after_first().find(|&column| is_one_of(CLUES, &labels[column])));

        let is_header = match second {
            Some(_) => named.is_some() || is_first_line,
            None => is_first_line && row.filled().len() == 1 && is_one_of(WORDS, &labels[first]),
        };
        is_header.then(|| Self {
            separator: row.separator,
            width: labels.len(),
            first,
            second: second.unwrap_or(first + 1),
            has_prices: prices.is_some(),
            currency: prices.and_then(|column| currency_in(&row.cells[column])),
        })
    }

    /// Reads a line such as `word,clue`. A longer one may be a list that has `prix` in it, so
    /// there, one name of a column is never enough.
    pub fn read_with_commas(line: &str, is_first_line: bool) -> Option<Self> {
        const WIDEST: usize = 4;
        let row = Row::read(line, &[',']);
        let header = Self::read(&row, is_first_line && row.cells.len() == 2)?;
        (2..=WIDEST).contains(&row.filled().len()).then_some(header)
    }
}

fn heads_prices(label: &str) -> bool {
    let is_beside = |word: &&str| is_one_of(QUALIFIERS, word) || currency_in(word).is_some();
    let others: Vec<&str> = label.split(' ').filter(|word| !is_beside(word)).collect();
    matches!(others[..], [only] if is_one_of(PRICES, only))
}

fn currency_in(cell: &str) -> Option<Currency> {
    let mut words = cell.split([' ', '(', ')']);
    words.find_map(|word| read_money(&format!("1 {word}"))?.currency)
}

fn is_one_of(names: &str, label: &str) -> bool {
    names.split(' ').any(|name| name == label)
}

/// A cell less its unit and its punctuation: `Prix (€)` is `prix`.
fn label(cell: &str) -> String {
    let before_unit = cell.split('(').next().unwrap_or_default();
    comparable(before_unit.trim_matches(|c: char| !c.is_alphanumeric()))
}
