//! Who is playing in the console, and where.

use super::line;
use crate::{
    chat::{Action, BotRights, Channel, Input, Location, Member, Request, Rights},
    game::typed_text::one_line,
    ids::{ChannelId, ServerId, UserId},
    text::{Language, tr},
};

const SERVER: ServerId = ServerId(1);
const FIRST_CHANNEL: &str = "general";

/// The player at the keyboard.
pub struct ConsoleUser {
    /// The member that they play as.
    pub player: Member,
    /// The language that they read.
    pub language: Language,
    channel: String,
    is_in_dm: bool,
    moderator: Option<UserId>,
}

impl ConsoleUser {
    /// The first player, in the first channel.
    pub fn new(language: Language) -> Self {
        Self {
            player: line::member(&tr!(language, "console-player")),
            language,
            channel: FIRST_CHANNEL.to_owned(),
            is_in_dm: false,
            moderator: None,
        }
    }

    /// Moves to one of the server's channels.
    pub fn enter(&mut self, channel: &str) {
        self.channel = channel.trim_start_matches('#').to_owned();
        self.is_in_dm = false;
    }

    /// Enters a DM with the bot, or leaves it.
    pub fn toggle_dm(&mut self) {
        self.is_in_dm = !self.is_in_dm;
    }

    /// Makes the player the moderator, or takes that back.
    pub fn toggle_moderator(&mut self) {
        self.moderator = (!self.is_moderator()).then_some(self.player.id);
    }

    /// A request from this player, here.
    pub fn request(&self, input: Input) -> Request {
        let location = if self.is_in_dm {
            Location::BotDm
        } else {
            Location::Server(SERVER)
        };
        Request {
            id: None,
            member: self.player.clone(),
            // Whoever has the console owns its server. What changes the play is left to `/mod`: Manage
            // Messages, hosting every match and quiz, and playing on a pack that is in use.
            rights: Rights {
                manage_server: is_about_the_server(&input),
                manage_messages: self.is_moderator(),
            },
            bot_rights: BotRights::default(),
            channel: Channel {
                id: self.channel_id(),
                parent: None,
                location,
            },
            locale: self.language.code().to_owned(),
            file_limit: usize::MAX,
            is_overdue: false,
            input,
        }
    }

    /// What stands before the line that is typed.
    pub fn prompt(&self) -> String {
        let role = if self.is_moderator() { " (mod)" } else { "" };
        let place = match self.channel.as_str() {
            _ if self.is_in_dm => " (DM)".to_owned(),
            FIRST_CHANNEL => String::new(),
            channel => format!(" #{channel}"),
        };
        let name = &self.player.name;
        format!("{}> ", one_line(&format!("{name}{role}{place}")))
    }

    /// The channel, or the player's DM.
    pub fn channel_id(&self) -> ChannelId {
        let name = if self.is_in_dm {
            format!("@{}", self.player.name)
        } else {
            format!("#{}", self.channel)
        };
        ChannelId(line::stable_id(&name))
    }

    fn is_moderator(&self) -> bool {
        self.moderator == Some(self.player.id)
    }
}

fn is_about_the_server(input: &Input) -> bool {
    match input {
        Input::Command { path, .. } => path == "quiz" || path.starts_with("manage "),
        Input::Button { id, .. } | Input::Form { id, .. } => matches!(
            Action::read(id),
            Some(
                Action::Confirm(_)
                    | Action::Pack(_)
                    | Action::SavePack(..)
                    | Action::ReadPack(..)
                    | Action::DeletePack(_)
            )
        ),
        Input::Autocomplete { .. } | Input::Message { .. } => false,
    }
}
