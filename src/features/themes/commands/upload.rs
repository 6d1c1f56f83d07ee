//! A pack's text, from an attached file.

use crate::{
    chat::{Attachment, Refusal},
    game::themes::{
        pack::{MOST_KILOBYTES, MOST_LINES},
        theme::PackFoul,
    },
    handler::{Call, files::FetchFault},
};

/// The files that people take for lists, and that are not text.
const NOT_TEXT: [&str; 10] = [
    "xlsx", "xls", "xlsm", "ods", "numbers", "docx", "doc", "pdf", "rtf", "apkg",
];

/// Fetches a file, and decodes it.
pub async fn text_of(call: &Call, file: &Attachment) -> Result<String, Refusal> {
    let extension = file.name.rsplit_once('.').map(|(_, it)| it.to_lowercase());
    if extension.is_some_and(|it| NOT_TEXT.contains(&it.as_str())) {
        return Err(Refusal::Pack(PackFoul::FileNotText));
    }
    // This keeps a member to one download at a time.
    call.pass().await?;
    let fetched = call.context.files.fetch(file, MOST_KILOBYTES * 1000).await;
    let bytes = fetched.map_err(|fault| match fault {
        FetchFault::TooLarge => Refusal::Pack(PackFoul::FileTooLarge),
        FetchFault::Unreachable => Refusal::Pack(PackFoul::FileUnreachable),
    })?;
    // A byte order mark makes this read UTF-16, which is Excel's "Unicode Text".
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed || text.contains('\0') {
        return Err(Refusal::Pack(PackFoul::FileUndecodable));
    }
    // A form's lines end so too, whatever was pasted in it.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if text.lines().count() > MOST_LINES {
        return Err(Refusal::Pack(PackFoul::FileTooLarge));
    }
    Ok(text)
}
