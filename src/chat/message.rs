//! A message or a form, and their parts. A message's texts are in Discord's markdown.

use super::action::Action;
use crate::ids::{RoleId, UserId};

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
    /// Who sees the message.
    pub visibility: Visibility,
    /// The message's plain text, which notifications and screen readers carry.
    pub text: String,
    /// A card under the text.
    pub card: Option<Card>,
    /// The message's buttons.
    pub buttons: Vec<Button>,
    /// The index of each button that starts a row, although the one above may have room for it.
    pub row_starts: Vec<usize>,
    /// The message's links, shown as buttons after the others.
    pub links: Vec<Link>,
    /// The message's files. A picture is shown in the card.
    pub files: Vec<File>,
    /// A picture that is still to be rendered, and will then be one of its files.
    pub sketch: Option<Box<Sketch>>,
    /// Whom the message may notify.
    pub ping: Option<Ping>,
}

/// The one mention in a message that notifies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ping {
    /// A member.
    Member(UserId),
    /// All who have a role.
    Role(RoleId),
}

impl Message {
    /// The longest text of a message, as Discord counts it.
    pub const TEXT_LIMIT: usize = 2000;

    /// A message of text alone.
    pub fn new(visibility: Visibility, text: impl Into<String>) -> Self {
        Self {
            visibility,
            text: text.into(),
            card: None,
            buttons: Vec::new(),
            row_starts: Vec::new(),
            links: Vec::new(),
            files: Vec::new(),
            sketch: None,
            ping: None,
        }
    }

    /// A message of text alone, for the member who asked.
    pub fn private(text: impl Into<String>) -> Self {
        Self::new(Visibility::Private, text)
    }

    /// Adds a card under the text.
    pub fn card(self, tone: Tone, title: String, body: String) -> Self {
        Self {
            card: Some(Card { tone, title, body }),
            ..self
        }
    }

    /// A copy of the message, less its card and its files.
    pub fn without_card(&self) -> Self {
        Self {
            card: None,
            files: Vec::new(),
            ..self.clone()
        }
    }

    /// Adds a line in small print under its text, if there is room for it.
    pub fn add_footnote(&mut self, note: &str) {
        let text = format!("{}\n-# {note}", self.text);
        if text.encode_utf16().count() <= Self::TEXT_LIMIT {
            self.text = text.trim_start().to_owned();
        }
    }

    /// Adds some buttons.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.buttons.extend(buttons);
        self
    }

    /// Adds some buttons, from a new row.
    pub fn row(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.row_starts.push(self.buttons.len());
        self.buttons(buttons)
    }

    /// Adds some links.
    pub fn links(mut self, links: impl IntoIterator<Item = Link>) -> Self {
        self.links.extend(links);
        self
    }

    /// Gives its card a picture, if there is one. The text must be complete without it.
    pub fn picture(self, sketch: Option<Sketch>) -> Self {
        Self {
            sketch: sketch.map(Box::new),
            ..self
        }
    }

    /// Adds some files.
    pub fn files(mut self, files: impl IntoIterator<Item = File>) -> Self {
        self.files.extend(files);
        self
    }
}

/// A titled box: an embed on Discord.
#[derive(Clone, Debug)]
pub struct Card {
    /// The card's colour.
    pub tone: Tone,
    /// The card's title. Titles cannot be escaped, so members' text never goes here.
    pub title: String,
    /// The card's text.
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
    /// The button's colour.
    pub tone: Tone,
    /// The button's text.
    pub label: String,
    /// What the button does.
    pub action: Action,
}

/// A button that opens a web page, and sends the bot nothing.
#[derive(Clone, Debug)]
pub struct Link {
    /// The link's text.
    pub label: String,
    /// The page's address.
    pub url: String,
}

/// A picture as SVG. That is quick to write and slow to render, so a view stops there.
#[derive(Clone, Debug)]
pub struct Sketch {
    /// The name of the file that it becomes.
    pub name: &'static str,
    /// The drawing.
    pub svg: String,
    /// The picture's alt text.
    pub alt: String,
}

/// An attached file.
#[derive(Clone, Debug)]
pub struct File {
    /// The file's name, which everyone who sees the message can read.
    pub name: String,
    /// The file's contents.
    pub bytes: Vec<u8>,
    /// For a picture, its alt text.
    pub alt: Option<String>,
}

impl File {
    /// A file that is not a picture.
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        Self {
            name: name.to_owned(),
            bytes,
            alt: None,
        }
    }

    /// Whether it is shown in its message's card.
    pub fn is_picture(&self) -> bool {
        self.alt.is_some()
    }
}

/// All that a guess typed in the chat gets when it is not played, since nothing there is private.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    /// It has been tried already.
    Repeat,
    /// Another member has ruled it out.
    RuledOut,
    /// It is in another currency than its lot.
    OtherCurrency,
    /// It has a look-alike in place of a letter such as `ñ`.
    LookAlike,
    /// It comes too soon.
    Wait,
    /// Something broke, and it was not saved.
    Fault,
}

impl Reaction {
    /// Its emoji.
    pub fn emoji(self) -> &'static str {
        match self {
            Self::Repeat => "🔁",
            Self::RuledOut => "🚫",
            Self::OtherCurrency => "💱",
            Self::LookAlike => "🔤",
            Self::Wait => "⏳",
            Self::Fault => "⚠️",
        }
    }
}

/// A form: a modal on Discord. Its texts are shown as they are, without markdown.
#[derive(Clone, Debug)]
pub struct Form {
    /// What submitting it does.
    pub action: Action,
    /// The form's title.
    pub title: String,
    /// The form's fields, in order.
    pub fields: Vec<Field>,
}

impl Form {
    /// The most that Discord takes in a title or a label, in UTF-16 units.
    pub const TITLE_LENGTH: usize = 45;
}

/// One box of a form.
#[derive(Clone, Debug)]
pub struct Field {
    /// The name that its value comes back under.
    pub name: &'static str,
    /// The field's label.
    pub label: String,
    /// Grey text shown while it is empty.
    pub placeholder: String,
    /// What it is filled with at first.
    pub value: String,
    /// Whether it may be left empty.
    pub is_optional: bool,
    /// Whether to hide what is typed, where that is possible.
    pub is_secret: bool,
    /// Whether it takes many lines.
    pub is_large: bool,
}

impl Field {
    /// The most characters that a field of one line takes.
    pub const MAX_LENGTH: u16 = 100;
    /// The most characters that a field of many lines takes, which is all that Discord allows.
    pub const LARGE_LENGTH: u16 = 4000;

    /// Whether a text is short enough for a field of one line.
    pub fn fits(text: &str) -> bool {
        text.chars().count() <= usize::from(Self::MAX_LENGTH)
    }

    /// A required, empty field.
    pub fn new(name: &'static str, label: String, placeholder: String) -> Self {
        Self {
            name,
            label,
            placeholder,
            value: String::new(),
            is_optional: false,
            is_secret: false,
            is_large: false,
        }
    }
}
