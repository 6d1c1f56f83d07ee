//! Turning the pages of a list.

use super::{localizer::Localizer, markdown::small};
use crate::{
    chat::{Action, Button, Tone},
    text::tr,
};

/// The buttons to the pages on either side of one, where there are any. Pages are counted from 0.
pub fn turns(
    localizer: Localizer,
    page: usize,
    pages: usize,
    action: impl Fn(usize) -> Action,
) -> Vec<Button> {
    let button = |key, page| localizer.button(Tone::Neutral, key, action(page));
    let previous = (page > 0).then(|| button("button-previous", page - 1));
    let next = (page + 1 < pages).then(|| button("button-next", page + 1));
    previous.into_iter().chain(next).collect()
}

/// The line that says which page this is, unless it is the only one.
pub fn position(localizer: Localizer, page: usize, pages: usize) -> Option<String> {
    (pages > 1).then(|| small(&tr!(localizer, "leaderboard-page", page = page + 1, pages)))
}
