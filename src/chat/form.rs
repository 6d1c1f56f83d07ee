//! A form and its fields.

use super::action::Action;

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

impl Form {
    /// The most that Discord takes in a title or a label, in UTF-16 units.
    pub const TITLE_LENGTH: usize = 45;
}

/// One box of a form.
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
    /// Whether it takes many lines.
    pub is_large: bool,
}

impl Field {
    /// The most characters that a field of one line takes.
    pub const MAX_LENGTH: u16 = 100;
    /// The most that a large one takes, which is all that Discord allows.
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
