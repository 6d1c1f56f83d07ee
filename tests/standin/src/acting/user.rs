//! A user, where they are, and what they can do.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::command;
use crate::state::Shared;
use crate::{Answer, CHANNEL, Discord, Form, GUILD, Interaction, Message, permission};

/// Where a user acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A guild and a channel, with the app installed in the guild.
    Guild(u64, u64),
    /// A guild and a channel, with the app installed only by the user.
    UserInstall(u64, u64),
    /// The user's DM with the bot.
    BotDm,
    /// The channel of a group DM, with the app installed by the user.
    GroupDm(u64),
}

/// A user. Its setters return a changed copy.
#[derive(Clone)]
pub struct User {
    pub(super) shared: Arc<Shared>,
    /// Their id.
    pub id: u64,
    /// Their display name.
    pub name: String,
    /// Their language.
    pub locale: String,
    /// The language of their guild.
    pub guild_locale: String,
    /// Their permissions in the channel.
    pub permissions: u64,
    /// Where they are.
    pub place: Place,
    /// The largest file that a reply to them may carry.
    pub attachment_size_limit: usize,
    /// How old their interactions are when they reach the bot.
    pub delay: Duration,
}

impl Discord {
    /// An ordinary member in [`CHANNEL`] of [`GUILD`], who reads American English.
    pub fn user(&self, id: u64, name: &str) -> User {
        User {
            shared: self.shared.clone(),
            id,
            name: name.into(),
            locale: "en-US".into(),
            guild_locale: "en-US".into(),
            permissions: permission::MEMBER,
            place: Place::Guild(GUILD, CHANNEL),
            attachment_size_limit: 10 << 20,
            delay: Duration::ZERO,
        }
    }
}

impl User {
    /// The same user with another language.
    pub fn locale(&self, locale: &str) -> Self {
        Self {
            locale: locale.into(),
            ..self.clone()
        }
    }

    /// The same user in a guild with another language.
    pub fn guild_locale(&self, locale: &str) -> Self {
        Self {
            guild_locale: locale.into(),
            ..self.clone()
        }
    }

    /// The same user with more permissions.
    pub fn granted(&self, permissions: u64) -> Self {
        Self {
            permissions: self.permissions | permissions,
            ..self.clone()
        }
    }

    /// The same user, whose interactions are this old when they are sent, as in a replay.
    pub fn delayed(&self, delay: Duration) -> Self {
        Self {
            delay,
            ..self.clone()
        }
    }

    /// The same user somewhere else.
    pub fn at(&self, place: Place) -> Self {
        Self {
            place,
            ..self.clone()
        }
    }

    /// The same user in another channel of [`GUILD`].
    pub fn in_channel(&self, channel: u64) -> Self {
        self.at(Place::Guild(GUILD, channel))
    }

    /// The id of the channel that they are in.
    pub fn channel(&self) -> u64 {
        match self.place {
            Place::Guild(_, channel) | Place::UserInstall(_, channel) | Place::GroupDm(channel) => {
                channel
            }
            Place::BotDm => self.id ^ (1 << 59),
        }
    }

    /// This user as the value of a user option.
    pub fn as_option(&self) -> Value {
        let name = &self.name;
        json!({
            "id": self.id.to_string(), "username": name.to_lowercase(), "global_name": name,
            "discriminator": "0", "avatar": null, "public_flags": 0,
        })
    }

    /// Runs a command such as `"prix start"`, with its options as an object.
    pub async fn command(&self, path: &str, options: Value) -> Answer {
        self.build_command(path, options).send().answer().await
    }

    /// Asks for suggestions while typing in the option `focused`.
    pub async fn autocomplete(&self, path: &str, options: Value, focused: &str) -> Answer {
        let data = command::data(self, path, &options, Some(focused));
        self.interaction(4, data, None, None).send().answer().await
    }

    /// Presses the button with this label, on this version of the message.
    pub async fn press(&self, message: &Message, label: &str) -> Answer {
        self.build_press(message, label).send().answer().await
    }

    /// Submits a form with a value per field, within the lengths that the form sets.
    pub async fn submit(&self, form: &Form, values: &[&str]) -> Answer {
        form.assert_accepts(values);
        self.build_submit(form, values).send().answer().await
    }

    /// Builds what [`command`](Self::command) sends.
    pub fn build_command(&self, path: &str, options: Value) -> Interaction {
        self.interaction(2, command::data(self, path, &options, None), None, None)
    }

    /// Builds what [`press`](Self::press) sends.
    pub fn build_press(&self, message: &Message, label: &str) -> Interaction {
        let buttons = message.buttons();
        let Some(button) = buttons.iter().find(|button| button.label == label) else {
            panic!("no button {label:?} among {buttons:#?}");
        };
        assert!(
            !button.disabled && button.style != 5,
            "button {label:?} is disabled or a link"
        );
        self.build_click(message, &button.custom_id)
    }

    /// Builds a press of any custom id, whether or not the message has it.
    pub fn build_click(&self, message: &Message, custom_id: &str) -> Interaction {
        let message = self.shared.lock().latest(message);
        assert!(
            !message.ephemeral() || message.owner == self.id,
            "{} cannot see this ephemeral message",
            self.name
        );
        assert!(
            message.channel() == self.channel(),
            "{} is not in the channel of this message",
            self.name
        );
        assert!(!message.deleted, "the message was deleted");
        self.interaction(
            3,
            json!({"id": 2, "custom_id": custom_id, "component_type": 2}),
            Some(message),
            None,
        )
    }

    /// Builds what [`submit`](Self::submit) sends, without checking lengths.
    pub fn build_submit(&self, form: &Form, values: &[&str]) -> Interaction {
        let source = form
            .opener
            .source
            .as_ref()
            .map(|message| self.shared.lock().latest(message));
        self.interaction(5, form.data(values), source, Some(&form.opener.metadata))
    }

    /// Builds an interaction of any type with any data, such as a command that is no longer
    /// registered.
    pub fn build_raw(&self, kind: u64, data: Value) -> Interaction {
        self.interaction(kind, data, None, None)
    }
}
