//! Telling a list's titles and headers from its entries.

use super::{
    cards::is_a_word,
    headings::{Heading, currency_in, sounds_like_a_title},
    rows::{MOST_COLUMNS, Row},
    separators::Separator,
};
use crate::game::prices::money::read_money;

/// More lines than this above a header are entries, and not its title.
const LONGEST_TITLE: usize = 3;

/// How many of a list's first rows are its title.
pub fn count_titles(rows: &[Row]) -> usize {
    let first_header =
        (0..rows.len().min(LONGEST_TITLE + 1)).find(|&at| opens_a_table(&rows[at..]));
    match first_header {
        Some(at) if is_a_title_block(&rows[..at], &rows[at]) => at,
        _ => usize::from(starts_with_a_title(rows)),
    }
}

/// Whether the first of these rows is a header, given that no entry comes before it.
pub fn opens_a_table(rows: &[Row]) -> bool {
    let Some((row, below)) = rows.split_first() else {
        return false;
    };
    let headings = Vec::from_iter(row.filled().map(Heading::of));
    let known = headings.iter().flatten().count();
    let is_a_list = row.separator == Some(Separator::Comma) && headings.len() > 2 && known < 2;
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
        [_, _, _, ..]
            if known >= 2
                && (row.separator != Some(Separator::Comma) || is_as_wide(row, below)) =>
        {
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
pub fn names_two_roles(row: &Row) -> bool {
    // A longer line with commas may be a list of words that has `prix` in it.
    const WIDEST: usize = 4;
    let headings = Vec::from_iter(row.filled().filter_map(Heading::of));
    let has = |roles: &[Heading]| headings.iter().any(|it| roles.contains(it));
    (row.separator != Some(Separator::Comma) || row.cells.len() <= WIDEST)
        && has(&[Heading::Word, Heading::Item])
        && has(&[Heading::Clue, Heading::Price, Heading::Amount])
}

/// Whether a row has no number, and one of its cells is a short heading above a column of prices.
fn heads_prices(row: &Row, below: &[Row]) -> bool {
    let is_above_prices = |(column, cell): (usize, &String)| {
        // Of two cells, a capitalised phrase is more likely a clue.
        let may_be_a_clue =
            row.cells.len() == 2 && cell.contains(' ') && cell.contains(char::is_lowercase);
        let is_a_name = starts_with_a_capital(cell) && !may_be_a_clue;
        let may_be_a_heading = Heading::of(cell).is_some() || currency_in(cell).is_some();

        let least = if may_be_a_heading { 1 } else { 2 };
        let has_a_price = |row: &Row| read_money(row.cell(column)).is_some();
        (is_a_name || may_be_a_heading) && below.len() >= least && below.iter().all(has_a_price)
    };
    row.filled().count() > 1
        && !row.filled().any(|cell| read_money(cell).is_some())
        && row
            .cells
            .iter()
            .take(MOST_COLUMNS)
            .enumerate()
            .any(is_above_prices)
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
        _ if row.separator == Some(Separator::Comma) => {
            row.cells.len() > 2 && row.filled().all(is_a_word)
        }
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
    // A message may lead into its list with `Hello, here are the words:`.
    let leads_in = |row: &Row| row.text.trim_end().ends_with(':');
    if first.separator == Some(Separator::Comma) && first.text.contains(", ") && leads_in(first) {
        return !below.is_empty() && !below.iter().any(leads_in);
    }
    if below.len() < 2 || !starts_with_a_capital(first.cell(0)) {
        return false;
    }
    let is_over_a_table = below.iter().all(|it| it.filled().count() > 1);
    let is_set_apart = first.stands_apart && !below[0].stands_apart;
    let has_small_rows = !below.iter().any(is_capitalised);
    if first.filled().count() > 1 {
        // `Thème : la maison` and `Animals, week 3` are cut like entries.
        let is_unlike = first.separator != below[0].separator || first.mark == ":";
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
pub fn is_a_subtitle(rows: &[Row]) -> bool {
    let [row, below @ ..] = rows else {
        return false;
    };
    if row.filled().count() != 1 {
        return false;
    }
    let text = row.text.trim_end_matches([' ', '\t', ',', ';', '"']);
    let is_bold = |row: &Row| row.text.trim_start().starts_with("**");
    let is_over_a_header = below.first().is_some_and(names_two_roles);
    let is_numbered = row.cell(0).contains(char::is_numeric) && sounds_like_a_title(row.cell(0));
    text.ends_with(':')
        || row.cell(0).starts_with('#')
        || (is_bold(row) && below.first().is_some_and(|it| !is_bold(it)))
        || is_numbered
        || (is_over_a_header && is_capitalised(row))
}

/// Whether a list is a menu or a receipt: most of its lines end in a price, with no separator.
pub fn is_a_menu(rows: &[Row]) -> bool {
    let count = |separator| rows.iter().filter(|it| it.separator == separator).count();
    let lot_count = count(Some(Separator::Gap));
    lot_count > 1 && 2 * lot_count >= count(None)
}

/// Whether a row of a menu names the place or a course.
pub fn is_a_course(row: &Row) -> bool {
    row.separator.is_none() && is_capitalised(row) && !row.cell(0).contains(char::is_numeric)
}

fn is_capitalised(row: &Row) -> bool {
    let mut words = row.filled().filter(|it| it.contains(char::is_alphabetic));
    words.next().is_some_and(starts_with_a_capital)
}

fn starts_with_a_capital(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
}
