//! Cutting a pack's lines into cells, without what a spreadsheet or a note adds, and finding the
//! row that names the columns.

use crate::game::{
    prices::money::{Currency, read_money},
    typed_text::{comparable, is_unseen},
};

/// What may separate two cells. A line is cut at the first of these that it has, so that a clue may
/// hold a `;`.
pub const SEPARATORS: &[char] = &['|', '\t', ';'];
const BULLETS: [char; 14] = [
    '-', '–', '—', '*', '+', '•', '◦', '▪', '‣', '·', '●', '○', '☐', '→',
];
const CHECKBOXES: [&str; 3] = ["[ ]", "[x]", "[X]"];
const QUOTES: [(char, char); 5] = [('"', '"'), ('“', '”'), ('«', '»'), ('\'', '\''), ('‘', '’')];
/// The headings of a list of words.
const WORDS: &str = "word words mot mots term terms terme termes vocabulary vocabulaire name";
/// The other headings of a column of words or of items.
const ITEMS: &str = "answer reponse item items objet objets lot lots article articles product \
    produit nom designation libelle francais french english anglais";
/// The headings of a column of clues.
const CLUES: &str = "clue clues hint hints indice indices piste pistes definition description \
    meaning sens translation traduction francais french english anglais";
/// The headings of a column of prices.
const PRICES: &str = "price prices prix cost cout tarif amount montant value valeur";
/// What may stand beside a heading of prices, as in `Prix de vente` or `Unit price`.
const QUALIFIERS: &str = "en in de vente unitaire unit ttc ht";
/// The headings of a column that numbers the rows.
const NUMBERS: &str = "n no nb num numero number id";

/// Whether a line says nothing, as an empty row or the rule under a table's header does.
pub fn is_blank_line(line: &str) -> bool {
    let is_filler = |c: char| is_unseen(c) || "|;,:\"=_".contains(c);
    line.chars().all(|c| is_filler(c) || BULLETS.contains(&c))
}

/// A line, cut into cells.
pub struct Row {
    /// The row's cells, empty ones included. There is at least one.
    pub cells: Vec<String>,
    /// The character that separates the cells, if there are several.
    pub separator: Option<char>,
}

impl Row {
    /// Cuts a line at the first of some separators that it has.
    pub fn read(line: &str, separators: &[char]) -> Self {
        // A tab at the end stays, since it leaves a cell empty.
        let line = line
            .trim_start_matches(is_unseen)
            .trim_end_matches(|c| is_unseen(c) && c != '\t');
        let table_row = line.strip_prefix('|').and_then(|it| it.strip_suffix('|'));
        let line = without_bullet(table_row.unwrap_or(line).trim_start());
        let row = Self::split(line, separators);
        match row.separator {
            Some(_) => row,
            // A spreadsheet puts quotes around a cell that holds the whole line.
            None => Self::split(&row.cells.concat(), separators),
        }
    }

    /// The cells that are not empty. The first stays, since a line needs its word or its item.
    pub fn filled(&self) -> Vec<&str> {
        let cells = self.cells.iter().enumerate();
        let kept = cells.filter(|(index, cell)| *index == 0 || !cell.is_empty());
        kept.map(|(_, cell)| cell.as_str()).collect()
    }

    fn split(line: &str, separators: &[char]) -> Self {
        let parts_it = |&&separator: &&char| cut_outside_quotes(line, separator).len() > 1;
        let separator = separators.iter().find(parts_it).copied();
        let pieces = separator.map_or(vec![line], |it| cut_outside_quotes(line, it));
        let cells = pieces.into_iter().map(unquoted).collect();
        Self { cells, separator }
    }
}

fn cut_outside_quotes(line: &str, separator: char) -> Vec<&str> {
    // A lone quote is no quote: it means inches.
    let has_quotes = line.matches('"').count().is_multiple_of(2);
    let mut is_quoted = false;
    let is_a_cut = |character: char| {
        is_quoted ^= has_quotes && character == '"';
        character == separator && !is_quoted
    };
    line.split(is_a_cut).collect()
}

fn unquoted(cell: &str) -> String {
    let cell = cell.trim_matches(is_unseen);
    for (open, close) in QUOTES {
        let inside = cell
            .strip_prefix(open)
            .and_then(|it| it.strip_suffix(close));
        // In `"a", "b"` the two ends are not a pair. In CSV, a quote inside a pair is doubled.
        if let Some(inside) = inside.filter(|it| !it.replace("\"\"", "").contains(open)) {
            return inside.trim().replace("\"\"", "\"");
        }
    }
    cell.to_owned()
}

/// A line without its bullet or its number, and then without its checkbox.
fn without_bullet(line: &str) -> &str {
    let unlisted = line.strip_prefix(BULLETS).or_else(|| after_number(line));
    // In `-20 % coupon` and `1.5 l of milk`, the mark belongs to what follows it.
    let unlisted = unlisted.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
    let line = unlisted.unwrap_or(line).trim_start();
    let unchecked = CHECKBOXES.iter().find_map(|it| line.strip_prefix(it));
    unchecked.unwrap_or(line).trim_start()
}

/// What follows `1.`, `1)`, `(1)`, `1/`, `1°)`, `1 -` or `a)`.
fn after_number(line: &str) -> Option<&str> {
    let line = line.strip_prefix('(').unwrap_or(line);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == line.len() {
        let after_letter = line.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
        return after_letter.strip_prefix(')');
    }
    // A dash counts only before a space, or `7-Up` would be the seventh line.
    let after_dash = rest.trim_start().strip_prefix(['-', '–']);
    rest.trim_start_matches('°')
        .strip_prefix(['.', ')', '/'])
        .or(after_dash.filter(|after| after.starts_with(char::is_whitespace)))
}

/// The row of a pasted table that names its columns, and what it says of the rows below.
pub struct ColumnHeader {
    /// What separates the table's cells.
    pub separator: Option<char>,
    /// How many columns the table has.
    pub width: usize,
    /// The column of the words or the items.
    pub first: usize,
    /// The column of the clues or the prices.
    pub second: usize,
    /// Whether the second column is headed as prices.
    pub has_prices: bool,
    /// The currency that the heading of the prices names.
    pub currency: Option<Currency>,
}

impl ColumnHeader {
    /// Reads a row as a header. On a pack's first line, one name of a column is enough. Further
    /// down, where a second table may begin, it takes two.
    pub fn read(row: &Row, is_first_line: bool) -> Option<Self> {
        let labels: Vec<String> = row.cells.iter().map(|cell| label(cell)).collect();
        let names_things = |label: &String| is_one_of(WORDS, label) || is_one_of(ITEMS, label);
        let named = labels.iter().position(names_things);
        let may_name_things = |label: &String| !label.is_empty() && !is_one_of(NUMBERS, label);
        let first = named.or(labels.iter().position(may_name_things))?;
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

/// A cell without its unit and its punctuation: `Prix (€)` is `prix`.
fn label(cell: &str) -> String {
    let before_unit = cell.split('(').next().unwrap_or_default();
    comparable(before_unit.trim_matches(|c: char| !c.is_alphanumeric()))
}
