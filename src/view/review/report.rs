//! A review as a message, for its reader or for the channel.

use crate::{
    chat::{Action, File, Message, Tone, Visibility},
    ids::GameId,
    text::tr,
    ui::{Localizer, escape, markdown},
};

/// The most characters that a review's list may take. A card holds 4,096, and has more to say.
const LIST_LENGTH: usize = 3200;
/// How many of its last entries a list keeps when it is cut.
const LAST_ENTRIES: usize = 5;
/// The most entries that are worth scrolling through.
const MOST_ENTRIES: usize = 30;

/// What a review says.
pub struct Report {
    pub(super) headline: String,
    pub(super) lines: Vec<String>,
    pub(super) picture: Option<File>,
}

impl Report {
    /// For its reader alone, with a Share button. `title` is that of its game.
    pub fn private(self, localizer: Localizer, title: &str, game: GameId) -> Message {
        let share = localizer.button(Tone::Neutral, "button-share", Action::ShareReview(game));
        let message = Message::private(&self.headline).buttons([share]);
        self.under(message, localizer, title)
    }

    /// For everyone, under the name of whoever shared it.
    pub fn shared(self, localizer: Localizer, title: &str, sharer: &str) -> Message {
        let sharer = tr!(localizer, "review-shared", name = escape::name(sharer));
        let message = Message::new(Visibility::Public, format!("{sharer} {}", self.headline));
        self.under(message, localizer, title)
    }

    fn under(self, message: Message, localizer: Localizer, title: &str) -> Message {
        let title = tr!(localizer, "review-title", title = title);
        message
            .card(Tone::Neutral, title, self.lines.join("\n"))
            .files(self.picture)
    }
}

/// How many of the first entries fit in a review's list.
pub(super) fn fitting(entries: &[String]) -> usize {
    markdown::fitting(entries, 1, LIST_LENGTH)
}

/// A game's moves, less those in the middle if there are too many. The chart has them all.
pub(super) fn shortened(localizer: Localizer, mut moves: Vec<String>) -> Vec<String> {
    let last = moves.split_off(moves.len().saturating_sub(LAST_ENTRIES));
    // The last ones are given room first.
    let room = fitting(&[last.as_slice(), &moves].concat()).min(MOST_ENTRIES);
    let kept = room.saturating_sub(last.len());
    let skipped = moves.len() - kept;
    if skipped > 0 {
        moves.truncate(kept);
        moves.push(tr!(localizer, "review-skipped", count = skipped));
    }
    moves.extend(last);
    moves
}
