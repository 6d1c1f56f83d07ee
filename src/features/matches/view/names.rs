//! Lists of members that stay short in a crowd.

use crate::ui::Localizer;

/// How many members a list names. It takes in a dozen players, and keeps 300 to one screen.
const NAMED: usize = 12;

/// The first [`NAMED`] of some entries, then how many more there are.
pub fn first_few(
    localizer: Localizer,
    entries: impl ExactSizeIterator<Item = String>,
) -> Vec<String> {
    let total = entries.len();
    localizer.and_more(entries.take(NAMED).collect(), total)
}

/// The first few of some names in a sentence, unless there is none.
pub fn some_names(localizer: Localizer, names: Vec<String>) -> Option<String> {
    match names.len() {
        0 => None,
        1..=NAMED => Some(localizer.list(&names)),
        _ => Some(first_few(localizer, names.into_iter()).join(", ")),
    }
}
