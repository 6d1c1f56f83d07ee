//! What members and moderators are told about guesses typed in the chat.

use super::{localizer::Localizer, markdown::channel};
use crate::{
    chat::{Message, Reaction, Refusal},
    game::{Foul, Game, IDLE},
    ids::ChannelId,
    text::tr,
};

/// The most channels that the settings name.
const CHANNELS_NAMED: usize = 20;

/// The reaction to a typed guess that is refused. `None` if it has turned out to be no guess, as
/// when its game ended just before it.
pub fn reaction(refusal: &Refusal) -> Option<Reaction> {
    match refusal {
        Refusal::Foul(Foul::Repeat, _) => Some(Reaction::Repeat),
        Refusal::Foul(Foul::RuledOut(_), _) => Some(Reaction::RuledOut),
        Refusal::Foul(Foul::TooSoon { .. }, _) => Some(Reaction::Wait),
        _ => None,
    }
}

/// Says that `/manage chat` has been done.
pub fn switched(localizer: Localizer, is_on: bool) -> Message {
    let key = if is_on { "chat-on" } else { "chat-off" };
    Message::private(tr!(localizer, key))
}

/// What a board says of typing, where that is on and its game allows it.
pub(super) fn board_line(localizer: Localizer, game: &Game) -> Option<String> {
    let now = localizer.chat_time.filter(|_| game.has_public_guesses())?;
    Some(if game.listens_to_chat(now) {
        tr!(localizer, "board-chat", kind = game.kind().into_str())
    } else {
        tr!(localizer, "board-chat-idle", minutes = IDLE.as_mins())
    })
}

/// The line of the settings. `obstacle` is why the bot reads no message at all, if it does not.
pub(super) fn settings_line(
    localizer: Localizer,
    channels: &[ChannelId],
    obstacle: Option<&Refusal>,
) -> String {
    let state = match obstacle {
        Some(Refusal::ChatUnreadable) => tr!(localizer, "settings-chat-unreadable"),
        Some(_) => tr!(localizer, "settings-chat-not-allowed"),
        None if channels.is_empty() => tr!(localizer, "settings-chat-nowhere"),
        None => mentions(localizer, channels),
    };
    let command = localizer.links.mention("manage chat");
    tr!(localizer, "settings-chat", command = command, state = state)
}

fn mentions(localizer: Localizer, channels: &[ChannelId]) -> String {
    let named = channels.iter().take(CHANNELS_NAMED);
    let named = named.copied().map(channel).collect();
    localizer.and_more(named, channels.len()).join(" ")
}
