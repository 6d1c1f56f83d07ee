//! What the bot answers. Texts are in Discord's markdown.

use super::Action;
use crate::ids::UserId;

/// A first reply, then further messages, each with its own visibility.
#[derive(Clone, Debug)]
pub struct Response {
    /// The direct answer.
    pub first: Reply,
    /// The messages that follow it.
    pub follow_ups: Vec<Message>,
}

/// The direct answer to a request.
#[derive(Clone, Debug)]
pub enum Reply {
    /// A new message.
    Message(Message),
    /// New contents for the message that was pressed. Its visibility cannot change.
    Update(Message),
    /// A form to fill in.
    Form(Form),
}

impl Response {
    /// Replaces the message that was pressed.
    pub fn update(message: Message) -> Self {
        Self {
            first: Reply::Update(message),
            follow_ups: Vec::new(),
        }
    }

    /// Adds a message after the others.
    pub fn then(mut self, message: Message) -> Self {
        self.follow_ups.push(message);
        self
    }
}

impl From<Message> for Response {
    fn from(message: Message) -> Self {
        Self {
            first: Reply::Message(message),
            follow_ups: Vec::new(),
        }
    }
}

impl From<Form> for Response {
    fn from(form: Form) -> Self {
        Self {
            first: Reply::Form(form),
            follow_ups: Vec::new(),
        }
    }
}

/// Who sees a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    /// The whole channel.
    Public,
    /// Only the member who asked.
    Private,
}

/// A message.
#[derive(Clone, Debug)]
pub struct Message {
    /// Who sees it.
    pub visibility: Visibility,
    /// Its plain text, which notifications and screen readers carry.
    pub text: String,
    /// A card under the text.
    pub card: Option<Card>,
    /// Its buttons.
    pub buttons: Vec<Button>,
    /// Its files. A picture is shown in the card.
    pub files: Vec<File>,
    /// The only member that it may notify.
    pub ping: Option<UserId>,
}

impl Message {
    /// A message of text alone.
    pub fn new(visibility: Visibility, text: impl Into<String>) -> Self {
        Self {
            visibility,
            text: text.into(),
            card: None,
            buttons: Vec::new(),
            files: Vec::new(),
            ping: None,
        }
    }

    /// A message of text alone, for the member who asked.
    pub fn private(text: impl Into<String>) -> Self {
        Self::new(Visibility::Private, text)
    }

    /// With a card.
    pub fn card(self, tone: Tone, title: String, body: String) -> Self {
        Self {
            card: Some(Card { tone, title, body }),
            ..self
        }
    }

    /// With more buttons.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.buttons.extend(buttons);
        self
    }

    /// With more files.
    pub fn files(mut self, files: impl IntoIterator<Item = File>) -> Self {
        self.files.extend(files);
        self
    }
}

/// A titled box: an embed on Discord.
#[derive(Clone, Debug)]
pub struct Card {
    /// Its colour.
    pub tone: Tone,
    /// Its title. Titles cannot be escaped, so members' text never goes here.
    pub title: String,
    /// Its text.
    pub body: String,
}

/// What a colour says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A live game, or the main thing to do.
    Active,
    /// A win.
    Good,
    /// A loss, or something that cannot be undone.
    Bad,
    /// Anything else.
    Neutral,
}

/// A button.
#[derive(Clone, Debug)]
pub struct Button {
    /// Its colour.
    pub tone: Tone,
    /// Its text.
    pub label: String,
    /// What it does.
    pub action: Action,
}

/// An attached file.
#[derive(Clone, Debug)]
pub struct File {
    /// Its name, which everyone who sees the message can read.
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
    /// For a picture, its alt text.
    pub alt: Option<String>,
}

/// A form: a modal on Discord. Its texts are shown as they are, without markdown.
#[derive(Clone, Debug)]
pub struct Form {
    /// What submitting it does.
    pub action: Action,
    /// Its title.
    pub title: String,
    /// Its fields, in order.
    pub fields: Vec<Field>,
}

/// One line of a form.
#[derive(Clone, Debug)]
pub struct Field {
    /// The name that its value comes back under.
    pub name: &'static str,
    /// Its label.
    pub label: String,
    /// Grey text shown while it is empty.
    pub placeholder: String,
    /// What it is filled with at first.
    pub value: String,
    /// Whether it may be left empty.
    pub is_optional: bool,
    /// Whether to hide what is typed, where that is possible.
    pub is_secret: bool,
}

impl Field {
    /// The most characters that any field takes.
    pub const MAX_LENGTH: usize = 100;

    /// A required, empty field.
    pub fn new(name: &'static str, label: String, placeholder: String) -> Self {
        Self {
            name,
            label,
            placeholder,
            value: String::new(),
            is_optional: false,
            is_secret: false,
        }
    }
}
