//! Gathering a list's rows into tables, apart from its titles and headers.
//!
//! Most lists are one table. Another starts at each header, and rows that were added with another
//! separator make their own.

use super::{
    cards::is_a_word,
    headings::{Heading, currency_in, sounds_like_a_title},
    rows::{COMMA, Row},
};
use crate::game::prices::money::{Currency, read_money};

/// More lines than this above a header are entries, and not its title.
const LONGEST_TITLE: usize = 3;

/// Rows that have the same columns.
pub struct ListTable<'a> {
    /// The row that names the columns, if there is one.
    pub header: Option<&'a Row>,
    /// The entries.
    pub rows: Vec<Row>,
    /// What separates their cells. Lines of one cell have nothing.
    pub separator: Option<&'static str>,
}

/// A list's titles and headers, and its tables.
pub fn gather(rows: &[Row]) -> (Vec<&Row>, Vec<ListTable<'_>>) {
    let first_header =
        (0..rows.len().min(LONGEST_TITLE + 1)).find(|&at| opens_a_table(&rows[at..]));
    let title_count = match first_header {
        Some(at) if is_a_title_block(&rows[..at], &rows[at]) => at,
        _ => usize::from(starts_with_a_title(rows)),
    };
    let mut headers = Vec::from_iter(&rows[..title_count]);
    let mut tables: Vec<ListTable> = Vec::new();
    for (index, row) in rows.iter().enumerate().skip(title_count) {
        let is_a_header = if index == title_count {
            opens_a_table(&rows[index..])
        } else {
            names_two_roles(row)
        };
        let table = tables.iter_mut().rfind(|it| it.separator == row.separator);
        if is_a_header {
            headers.push(row);
            tables.push(ListTable {
                header: Some(row),
                rows: Vec::new(),
                separator: row.separator,
            });
        } else if is_a_subtitle(&rows[index..])
            || table.as_ref().is_some_and(|it| it.has_units_in(row))
        {
            headers.push(row);
        } else if let Some(table) = table {
            table.rows.push(row.clone());
        } else {
            tables.push(ListTable {
                header: None,
                rows: vec![row.clone()],
                separator: row.separator,
            });
        }
    }
    tables.iter_mut().for_each(ListTable::close_gaps);
    (headers, tables)
}

impl ListTable<'_> {
    /// The currency that the heading of a column names.
    pub fn currency(&self, column: usize) -> Option<Currency> {
        currency_in(self.header?.cell(column))
    }

    /// Pairs that were typed by hand may be indented, lined up with more tabs, or numbered here and there.
    fn close_gaps(&mut self) {
        let is_a_pair = |row: &&Row| row.filled().count() == 2;
        let pair_count = self.rows.iter().filter(is_a_pair).count();
        let has_named_columns = self.header.is_some_and(|it| it.cells.len() != 2);
        if has_named_columns || 2 * pair_count < self.rows.len() {
            return;
        }
        for row in &mut self.rows {
            let is_numbered = self.separator != Some(COMMA) && row.cell(0).parse::<u32>().is_ok();
            match row.filled().count() {
                2 => row.cells.retain(|cell| !cell.is_empty()),
                3 if is_numbered => drop(row.cells.remove(0)),
                _ => {}
            }
        }
    }

    /// Whether a row is the second of this table's header, as `,(€)` is.
    fn has_units_in(&self, row: &Row) -> bool {
        let is_a_unit = |cell: &str| {
            let is_in_brackets = cell.starts_with(['(', '[']) && cell.ends_with([')', ']']);
            is_in_brackets || (currency_in(cell).is_some() && !cell.contains(char::is_numeric))
        };
        self.header.is_some() && self.rows.is_empty() && row.filled().all(is_a_unit)
    }
}

/// Whether the first of these rows is a header, given that no entry comes before it.
fn opens_a_table(rows: &[Row]) -> bool {
    let Some((row, below)) = rows.split_first() else {
        return false;
    };
    let headings = Vec::from_iter(row.filled().map(Heading::of));
    let known = headings.iter().flatten().count();
    let is_a_list = row.separator == Some(COMMA) && headings.len() > 2 && known < 2;
    if row.filled().any(|cell| read_money(cell).is_some()) || is_a_list {
        return heads_prices(row, below);
    }
    let has_small_rows = !below.is_empty() && !below.iter().any(is_capitalised);
    match headings[..] {
        [only] => only == Some(Heading::Word),
        // In a vocabulary list, `anglais⇥English` and `mot⇥word` are entries.
        [Some(first), Some(second)] if first == second => {
            has_small_rows && is_capitalised(row) && !matches!(first, Heading::Side(_))
        }
        [Some(Heading::Side(_)), Some(Heading::Side(_))] => true,
        [Some(Heading::Word), Some(_)] | [Some(_), Some(Heading::Word)] => true,
        [
            None | Some(Heading::Side(_)),
            Some(Heading::Clue | Heading::Price),
        ] => true,
        [_, _, _, ..] if known >= 2 && (row.separator != Some(COMMA) || is_as_wide(row, below)) => {
            true
        }
        _ => {
            names_two_roles(row)
                || heads_prices(row, below)
                || (known > 0 && has_small_rows && row.filled().all(starts_with_a_capital))
        }
    }
}

/// Whether a row names both what to find and what tells of it, which makes it a header anywhere.
fn names_two_roles(row: &Row) -> bool {
    // A longer line with commas may be a list of words that has `prix` in it.
    const WIDEST: usize = 4;
    let headings = Vec::from_iter(row.filled().filter_map(Heading::of));
    let has = |roles: &[Heading]| headings.iter().any(|it| roles.contains(it));
    (row.separator != Some(COMMA) || row.cells.len() <= WIDEST)
        && has(&[Heading::Word, Heading::Item])
        && has(&[Heading::Clue, Heading::Price, Heading::Amount])
}

/// Whether a row has no number, and one of its cells is a short heading above a column of prices.
fn heads_prices(row: &Row, below: &[Row]) -> bool {
    let is_above_prices = |(column, cell): (usize, &String)| {
        let is_a_name = starts_with_a_capital(cell) && !cell.contains(' ');
        let may_be_a_heading = Heading::of(cell).is_some() || currency_in(cell).is_some();
        let prices = below
            .iter()
            .filter(|it| read_money(it.cell(column)).is_some());
        let least = if may_be_a_heading { 1 } else { 2 };
        (is_a_name || may_be_a_heading) && prices.count() >= below.len().max(least)
    };
    row.filled().count() > 1
        && !row.filled().any(|cell| read_money(cell).is_some())
        && row.cells.iter().enumerate().any(is_above_prices)
}

fn is_as_wide(header: &Row, below: &[Row]) -> bool {
    !below.is_empty() && below.iter().all(|it| it.cells.len() <= header.cells.len())
}

/// Whether the rows above a header are its title, or its own first row, rather than entries.
fn is_a_title_block(rows: &[Row], header: &Row) -> bool {
    let is_an_entry = |row: &Row| match row.filled().count() {
        1 => false,
        _ if row.separator == header.separator => {
            rows.len() > 1 && row.cells.len() == header.cells.len()
        }
        _ if row.separator == Some(COMMA) => row.cells.len() > 2 && row.filled().all(is_a_word),
        _ => true,
    };
    let is_sure = names_two_roles(header) || header.filled().all(starts_with_a_capital);
    let is_under_a_row = rows.last().is_some_and(|it| it.filled().count() > 1);
    rows.is_empty()
        || (!rows.iter().any(is_an_entry) && header.cells.len() > 1 && (is_sure || !is_under_a_row))
}

/// Whether a list that has no header starts with a title. It must look unlike the rows below.
fn starts_with_a_title(rows: &[Row]) -> bool {
    let [first, below @ ..] = rows else {
        return false;
    };
    if below.len() < 2 || !starts_with_a_capital(first.cell(0)) {
        return false;
    }
    let is_over_a_table = below.iter().all(|it| it.filled().count() > 1);
    let is_set_apart = first.stands_apart && !below[0].stands_apart;
    let has_small_rows = !below.iter().any(is_capitalised);
    if first.filled().count() > 1 {
        // `Thème : la maison` and `Animals, week 3` are cut like entries.
        let is_unlike = first.separator != below[0].separator || first.separator == Some(":");
        return is_unlike && sounds_like_a_title(&first.text);
    }
    let is_over_lots = || {
        below
            .iter()
            .all(|it| it.filled().any(|it| read_money(it).is_some()))
    };
    let has_empty_cells = first.separator.is_some();
    sounds_like_a_title(first.cell(0))
        || is_set_apart
        || (is_over_a_table && (has_small_rows || has_empty_cells || is_over_lots()))
}

/// Whether the first of these rows names a part of the list.
fn is_a_subtitle(rows: &[Row]) -> bool {
    let [row, below @ ..] = rows else {
        return false;
    };
    let text = row.text.trim_end_matches([' ', '\t', ',', ';', '"']);
    let is_over_a_header = below.first().is_some_and(names_two_roles);
    let is_numbered = row.cell(0).contains(char::is_numeric) && sounds_like_a_title(row.cell(0));
    row.filled().count() == 1
        && (text.ends_with(':')
            || row.cell(0).starts_with('#')
            || is_numbered
            || (is_over_a_header && is_capitalised(row)))
}

fn is_capitalised(row: &Row) -> bool {
    let mut words = row.filled().filter(|it| it.contains(char::is_alphabetic));
    words.next().is_some_and(starts_with_a_capital)
}

fn starts_with_a_capital(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
}
