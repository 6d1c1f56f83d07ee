//! Files to take away, zipped when too large for Discord.

use std::io::{self, Cursor, Write};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{
    chat::{File, Message},
    text::tr,
    ui::Localizer,
};

/// A file within a size limit: as it is, or else zipped. `None` if even that is too large.
pub fn fit(file: File, limit: usize) -> io::Result<Option<File>> {
    if file.bytes.len() <= limit {
        return Ok(Some(file));
    }
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(
        &file.name,
        SimpleFileOptions::default().compression_method(CompressionMethod::Deflated),
    )?;
    archive.write_all(&file.bytes)?;
    let bytes = archive.finish()?.into_inner();
    Ok((bytes.len() <= limit).then(|| File::new(&format!("{}.zip", file.name), bytes)))
}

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
