//! Files to take away: CSV that a spreadsheet reads right, zipped when too large for Discord.

use std::io::{self, Cursor, Write};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::localizer::Localizer;
use crate::{
    chat::{File, Message},
    game::label::one_line,
    text::{Language, tr},
};

/// A CSV file being written.
pub struct Sheet {
    name: &'static str,
    writer: csv::Writer<Vec<u8>>,
}

impl Sheet {
    /// A sheet with its header. The separator is the one that spreadsheets expect in the reader's
    /// language.
    pub fn new(name: &'static str, language: Language, columns: &[&str]) -> io::Result<Self> {
        let separator = tr!(language, "csv-separator")
            .bytes()
            .next()
            .unwrap_or(b',');
        // Without the byte-order mark, Excel misreads accents.
        let mut writer = csv::WriterBuilder::new()
            .delimiter(separator)
            .terminator(csv::Terminator::CRLF)
            .from_writer("\u{FEFF}".as_bytes().to_vec());
        writer.write_record(columns)?;
        Ok(Self { name, writer })
    }

    /// Adds a row.
    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) -> io::Result<()> {
        Ok(self.writer.write_record(cells)?)
    }

    /// Its size so far, in bytes.
    pub fn size(&self) -> usize {
        self.writer.get_ref().len()
    }

    /// The finished file.
    pub fn finish(self) -> io::Result<File> {
        let bytes = self
            .writer
            .into_inner()
            .map_err(csv::IntoInnerError::into_error)?;
        Ok(File {
            name: self.name.to_owned(),
            bytes,
            alt: None,
        })
    }
}

/// A cell for a Discord id. As a number, a spreadsheet would round it to 15 digits.
pub fn id_cell(id: u64) -> String {
    format!("=\"{id}\"")
}

/// A cell for a member's text, on one line.
pub fn text_cell(text: &str) -> String {
    inert_cell(&one_line(text))
}

/// A cell for some text as it is. An apostrophe keeps it from being read as a formula, a number or a
/// date. One also follows each `;`, `,` or tab that needs it, in case the file is split at those.
pub fn inert_cell(text: &str) -> String {
    const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let seen = one_line(text);
    let is_numeric =
        seen.parse::<f64>().is_ok() || (!seen.is_empty() && !seen.contains(char::is_alphabetic));
    let mut cell = String::new();
    for (index, piece) in text.split_inclusive([';', ',', '\t']).enumerate() {
        if one_line(piece).starts_with(FORMULA_STARTS) || (index == 0 && is_numeric) {
            cell.push('\'');
        }
        cell += piece;
    }
    cell
}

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
    Ok((bytes.len() <= limit).then(|| File {
        name: format!("{}.zip", file.name),
        bytes,
        alt: None,
    }))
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
