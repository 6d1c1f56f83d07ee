//! Gathering a list's rows into tables, apart from its titles and headers.
//!
//! Most lists are one table. Another starts at each header, and rows that were added with another
//! separator make their own.

use super::{
    headers::{
        count_titles, is_a_course, is_a_menu, is_a_subtitle, names_two_roles, opens_a_table,
    },
    headings::currency_in,
    rows::Row,
    separators::Separator,
};
use crate::game::prices::currency::Currency;

/// Rows that have the same columns.
pub struct ListTable<'a> {
    /// The row that names the columns, if there is one.
    pub header: Option<&'a Row>,
    /// The entries.
    pub rows: Vec<Row>,
    /// What separates their cells. Lines of one cell have nothing.
    pub separator: Option<Separator>,
}

/// A list's titles and headers, and its tables.
pub fn gather(rows: &[Row]) -> (Vec<&Row>, Vec<ListTable<'_>>) {
    let title_count = count_titles(rows);
    let is_a_menu = is_a_menu(rows);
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
            || (is_a_menu && is_a_course(row))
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
            let is_numbered =
                self.separator != Some(Separator::Comma) && row.cell(0).parse::<u32>().is_ok();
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
            is_in_brackets
                || cell == "-"
                || (currency_in(cell).is_some() && !cell.contains(char::is_numeric))
        };
        self.header.is_some() && self.rows.is_empty() && row.filled().all(is_a_unit)
    }
}
