//! The question before something that cannot be undone, and what follows its answer.

use super::localizer::Localizer;
use crate::{
    chat::{Action, ChannelKind, Confirmation, DestructiveAction, Message, Tone},
    text::tr,
};

/// Asks before something that cannot be undone.
pub fn question(localizer: Localizer, confirmation: Confirmation) -> Message {
    let (question, label) = match confirmation.action {
        DestructiveAction::Season => ("confirm-season", "button-new-season"),
        DestructiveAction::Erase => ("confirm-erase", "button-erase"),
        DestructiveAction::Forget => ("confirm-forget", "button-forget"),
        DestructiveAction::DeletePack(_) => ("confirm-delete-pack", "button-delete-pack"),
        DestructiveAction::CloseQuiz(_) => ("confirm-close-quiz", "button-close-quiz"),
    };
    Message::private(tr!(localizer, question, season = confirmation.season)).buttons([
        localizer.button(Tone::Bad, label, Action::Confirm(confirmation)),
        localizer.button(Tone::Neutral, "button-cancel", Action::Cancel),
    ])
}

/// Says that what was confirmed is done.
pub fn done(localizer: Localizer, confirmation: Confirmation) -> Message {
    Message::private(match confirmation.action {
        DestructiveAction::Season => {
            tr!(
                localizer,
                "done-season",
                season = confirmation.season + 1,
                leaderboard = localizer.links.mention("leaderboard")
            )
        }
        DestructiveAction::Erase => tr!(localizer, "done-erase"),
        DestructiveAction::DeletePack(_) => tr!(localizer, "done-delete-pack"),
        DestructiveAction::CloseQuiz(_) => tr!(localizer, "done-close-quiz"),
        DestructiveAction::Forget => tr!(localizer, "done-forget"),
    })
}

/// Says that what was to be confirmed is called off.
pub fn cancelled(localizer: Localizer) -> Message {
    Message::private(tr!(localizer, "cancelled"))
}

/// A confirmation that the bot will speak in a channel, with what a private thread needs for that.
pub fn with_thread_note(localizer: Localizer, kind: ChannelKind, mut message: Message) -> Message {
    if kind == ChannelKind::PrivateThread {
        message.text = format!("{}\n{}", message.text, tr!(localizer, "private-thread"));
    }
    message
}
