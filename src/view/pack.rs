//! A pack's form, and why a pack is refused.

use crate::{
    chat::{Action, Field, Form},
    game::themes::theme::{MOST_PACKS, PackFoul, PackName},
    text::tr,
    ui::{Localizer, markdown::cut},
};

/// The form's one field.
pub const TEXT: &str = "text";

/// The form, filled with the pack's text.
pub fn form(localizer: Localizer, name: PackName, text: String) -> Form {
    let title = tr!(localizer, "pack-title", name = name.as_str());
    let label = tr!(localizer, "pack-label");
    let field = Field {
        value: text,
        is_optional: true,
        is_large: true,
        ..Field::new(TEXT, label, tr!(localizer, "pack-placeholder"))
    };
    Form {
        action: Action::Pack(name),
        title: cut(&title, Form::TITLE_LENGTH),
        fields: vec![field],
    }
}

/// Why a pack cannot be made.
pub(super) fn refusal(localizer: Localizer, foul: PackFoul) -> String {
    match foul {
        PackFoul::BadName => tr!(localizer, "pack-bad-name", most = PackName::LENGTH),
        PackFoul::NameTaken => tr!(localizer, "pack-name-taken"),
        PackFoul::Empty => tr!(localizer, "pack-empty"),
        PackFoul::TooMany => tr!(localizer, "pack-too-many", most = MOST_PACKS),
    }
}
