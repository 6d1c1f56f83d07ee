//! Values that a statement reads as a table called `given`, so that one statement serves many requests.
//!
//! Sqlx runs each statement on another thread, and that round trip costs more than the SQL.

use std::fmt::Write;

use serde_json::Value;

/// One row of `given`. All the rows of one statement have the same columns, in the same order.
#[derive(Default)]
pub struct GivenRow {
    columns: Vec<&'static str>,
    values: Vec<Value>,
}

impl GivenRow {
    /// The same row with one more column.
    pub fn with(mut self, column: &'static str, value: impl Into<Value>) -> Self {
        self.columns.push(column);
        self.values.push(value.into());
        self
    }
}

/// A statement, with `given` defined before it, and the JSON to bind to its one parameter. Besides its
/// own columns, `given` has `line`, which counts its rows.
pub fn with_given<'a>(sql: &str, rows: impl IntoIterator<Item = &'a GivenRow>) -> (String, String) {
    let rows = Vec::from_iter(rows);
    let mut statement = String::from("WITH given AS (SELECT key AS line");
    for (index, column) in rows.iter().take(1).flat_map(|it| &it.columns).enumerate() {
        // Writing to a string cannot fail.
        let _ = write!(statement, ", value ->> {index} AS {column}");
    }
    statement.push_str(" FROM jsonb_each(?)) ");
    statement.push_str(sql);
    let values = Vec::from_iter(rows.iter().map(|row| &row.values));
    // Nor can writing what is already JSON.
    let json = serde_json::to_string(&values).unwrap_or_default();
    (statement, json)
}
