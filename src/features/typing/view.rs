//! What members and moderators are told about guesses typed in the chat.

use crate::{
    chat::{ChannelKind, Message, Reaction, Refusal},
    game::{Foul, LetterFoul},
    ids::ChannelId,
    text::tr,
    ui::{Localizer, confirmation::with_thread_note, markdown::channel},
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
        Refusal::Foul(Foul::OtherCurrency(_), _) => Some(Reaction::OtherCurrency),
        Refusal::Foul(Foul::Letters(LetterFoul::LookAlike(_)), _) => Some(Reaction::LookAlike),
        _ => None,
    }
}

/// Says that typed guesses are on in a channel.
pub fn turned_on(localizer: Localizer, kind: ChannelKind) -> Message {
    with_thread_note(localizer, kind, Message::private(tr!(localizer, "chat-on")))
}

/// Says that typed guesses are off in a channel, unless it is a thread of one where they are on.
pub fn turned_off(localizer: Localizer, listening_parent: Option<ChannelId>) -> Message {
    Message::private(match listening_parent {
        Some(parent) => tr!(localizer, "chat-on-in-parent", channel = channel(parent)),
        None => tr!(localizer, "chat-off"),
    })
}

/// Says that typed guesses are off in the whole server.
pub fn turned_off_everywhere(localizer: Localizer) -> Message {
    Message::private(tr!(localizer, "chat-off-everywhere"))
}

/// The line of the settings. `obstacle` is why the bot reads no message at all, if it does not.
pub fn settings_line(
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
    tr!(localizer, "settings-chat", command, state)
}

fn mentions(localizer: Localizer, channels: &[ChannelId]) -> String {
    let named = channels.iter().take(CHANNELS_NAMED);
    let named = named.copied().map(channel).collect();
    localizer.and_more(named, channels.len()).join(" ")
}
