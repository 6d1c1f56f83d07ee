//! What Anki and Excel say about a file in its first lines.

use super::decoration::{shows_html, without_html};

/// What they say. Most lists have none of it.
#[derive(Default)]
pub struct Preamble {
    /// How many lines it takes.
    pub line_count: usize,
    has_html: bool,
    /// The columns of tags, decks and ids, from 0.
    own_columns: Vec<usize>,
}

impl Preamble {
    /// Reads it from the first of a list's numbered lines.
    pub fn read(lines: &[(usize, &str)]) -> Self {
        let mut preamble = Self::default();
        for (_, line) in lines {
            match line.strip_prefix('#').and_then(|it| it.split_once(':')) {
                Some(("html", value)) => preamble.has_html = value.starts_with("true"),
                Some((key, number)) if key.ends_with(" column") => {
                    let number = number.trim().parse().ok();
                    let column = number.and_then(|it: usize| it.checked_sub(1));
                    preamble.own_columns.extend(column);
                }
                Some(("separator" | "columns" | "deck" | "notetype" | "tags", _)) => {}
                _ if line.starts_with("sep=") && line.len() <= "sep=;".len() => {}
                _ => break,
            }
            preamble.line_count += 1;
        }
        preamble
    }

    /// A row's cells without the columns and the HTML that Anki adds.
    pub fn own_cells(&self, cells: Vec<String>) -> impl Iterator<Item = String> {
        let cells = cells.into_iter().enumerate();
        let kept = cells.filter(|(column, _)| !self.own_columns.contains(column));
        kept.map(|(_, cell)| {
            if self.has_html || shows_html(&cell) {
                without_html(&cell)
            } else {
                cell
            }
        })
    }
}
