//! The messages that carry an export.

use crate::{
    chat::{File, Message},
    text::tr,
    ui::Localizer,
};

/// A server's export. A file that is `None` was too large.
pub fn for_moderator(localizer: Localizer, files: Vec<Option<File>>) -> Message {
    delivery(localizer, tr!(localizer, "export-server"), files)
}

/// A member's own data.
pub fn for_member(localizer: Localizer, file: Option<File>) -> Message {
    delivery(localizer, tr!(localizer, "export-member"), vec![file])
}

fn delivery(localizer: Localizer, text: String, files: Vec<Option<File>>) -> Message {
    let text = match files.iter().filter(|file| file.is_none()).count() {
        0 => text,
        missing => tr!(localizer, "export-too-large", count = missing),
    };
    Message::private(text).files(files.into_iter().flatten())
}
