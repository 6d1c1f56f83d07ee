//! CSV that a spreadsheet reads right: its dialects, and cells that stay what they are.

use std::{
    collections::HashMap,
    io::{self, Cursor, Write},
};

use jiff::Timestamp;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{
    chat::File,
    game::{
        Calendar,
        typed_text::{comparable, one_line},
    },
    ids::{PlaceId, PlayerId, UserId},
};

/// The languages, among Discord's, that write a decimal comma. Their spreadsheets part cells with `;`.
const DECIMAL_COMMA: &str = "bg cs da de el es fi fr hr hu id it lt nl no pl pt ro ru sv tr uk vi";
/// Spanish as Latin America has it, where most write a decimal point.
const LATIN_AMERICA: &str = "es-419";
/// What spreadsheets read as true or false, in English and in the languages next to it.
const BOOLEANS: &str =
    "true false vrai faux wahr falsch verdadero verdadeiro vero falso waar onwaar";
/// The most bytes that a sheet may take in memory, which is about 400,000 games.
const SHEET_BUDGET: usize = 64 * 1024 * 1024;

/// The months in those languages. A spreadsheet also takes the first three letters or more of one.
const MONTHS: &str = "january february march april may june july august september october november \
    december janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre \
    januar februar marz mrz juni juli oktober dezember enero febrero marzo abril mayo junio julio \
    agosto septiembre octubre noviembre diciembre gennaio febbraio aprile maggio giugno luglio \
    settembre ottobre dicembre janeiro fevereiro marco maio junho julho setembro outubro novembro \
    dezembro januari februari maart mrt mei augustus maj";

/// How a reader's spreadsheet expects cells and decimals to be written.
#[derive(Clone, Copy)]
pub struct Dialect {
    separator: u8,
    decimal_mark: &'static str,
}

impl Dialect {
    /// The dialect of one of Discord's locales, whether or not the bot speaks its language.
    pub fn of(locale: &str) -> Self {
        let language = locale.split('-').next().unwrap_or_default();
        let has_a_comma = DECIMAL_COMMA.split(' ').any(|it| it == language);
        let (separator, decimal_mark) = if has_a_comma && locale != LATIN_AMERICA {
            (b';', ",")
        } else {
            (b',', ".")
        };
        Self {
            separator,
            decimal_mark,
        }
    }

    /// A cell for a number that is written with a decimal point.
    pub fn number_cell(self, number: &str) -> String {
        number.replace('.', self.decimal_mark)
    }
}

/// A CSV file being written.
pub struct Sheet {
    name: &'static str,
    writer: csv::Writer<Vec<u8>>,
}

impl Sheet {
    /// A sheet with its header.
    pub fn new(name: &'static str, dialect: Dialect, columns: &[&str]) -> io::Result<Self> {
        // Without the byte-order mark, Excel misreads accents.
        let mut writer = csv::WriterBuilder::new()
            .delimiter(dialect.separator)
            .terminator(csv::Terminator::CRLF)
            .from_writer("\u{FEFF}".as_bytes().to_vec());
        writer.write_record(columns)?;
        Ok(Self { name, writer })
    }

    /// Adds a row.
    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) -> io::Result<()> {
        Ok(self.writer.write_record(cells)?)
    }

    /// Whether it has outgrown its budget, and so takes no more rows and will not be sent.
    pub fn is_too_large(&self) -> bool {
        self.writer.get_ref().len() > SHEET_BUDGET
    }

    /// The finished file.
    pub fn finish(self) -> io::Result<File> {
        let bytes = self.writer.into_inner();
        let bytes = bytes.map_err(csv::IntoInnerError::into_error)?;
        Ok(File::new(self.name, bytes))
    }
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
    Ok((bytes.len() <= limit).then(|| File::new(&format!("{}.zip", file.name), bytes)))
}

/// A cell for a Discord id. As a number, a spreadsheet would round it to 15 digits.
pub fn id_cell(id: u64) -> String {
    format!("=\"{id}\"")
}

/// A cell for a time, on the host's clock.
pub fn time_cell(calendar: &Calendar, time: Timestamp) -> String {
    let local = calendar.local_time(time);
    local.strftime("%Y-%m-%d %H:%M:%S").to_string()
}

/// A cell for a member's text, on one line.
pub fn text_cell(text: &str) -> String {
    inert_cell(&one_line(text))
}

/// A cell for some text as it is. An apostrophe keeps it from being read as a formula, a number or a
/// date. One also follows each `;`, `,` or tab that needs it, in case the file is split at those.
pub fn inert_cell(text: &str) -> String {
    const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let is_a_value = could_be_a_value(text);
    let mut cell = String::new();
    for (index, piece) in text.split_inclusive([';', ',', '\t']).enumerate() {
        if one_line(piece).starts_with(FORMULA_STARTS) || (index == 0 && is_a_value) {
            cell.push('\'');
        }
        cell += piece;
    }
    cell
}

/// Whether a spreadsheet could take a text for a number, a date, a time or a truth value.
fn could_be_a_value(text: &str) -> bool {
    let plain = comparable(text);
    let is_a_digit = |c: char| c.is_ascii_digit();
    let words = plain.split(|c: char| !c.is_alphabetic());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let is_a_month =
        |word: &&str| word.len() >= 3 && MONTHS.split(' ').any(|it| it.starts_with(word));
    // These are the short words of `1er mai`, `5 de mayo` and `9 pm`.
    let is_in_a_date = |word: &&str| is_a_month(word) || word.len() <= 2;
    match words[..] {
        [] => !plain.is_empty(),
        [word] if word == plain => BOOLEANS.split(' ').any(|it| it == word),
        [_] if plain.starts_with(is_a_digit) => true,
        _ => {
            let is_like_a_date = words.iter().any(is_a_month) && words.iter().all(is_in_a_date);
            plain.parse::<f64>().is_ok() || (is_like_a_date && plain.contains(is_a_digit))
        }
    }
}

/// What the sheets of one server's export have in common. Hosts' scripts read their columns, so add new
/// ones at the end and never rename one.
pub struct ServerExport<'a> {
    /// The server, unless nothing is stored about it.
    pub place: Option<PlaceId>,
    /// Its current season.
    pub season: u32,
    /// The account and the name of each of its members.
    pub members: HashMap<PlayerId, (UserId, String)>,
    /// How the moderator's spreadsheet expects cells to be written.
    pub dialect: Dialect,
    /// The time of the export.
    pub now: Timestamp,
    /// The host's time zone.
    pub calendar: &'a Calendar,
}

impl ServerExport<'_> {
    /// A cell for a time.
    pub fn time_cell(&self, time: Timestamp) -> String {
        time_cell(self.calendar, time)
    }

    /// An id and a name. Both are empty for nobody, and for someone who has erased their data.
    pub fn member_cells(&self, player: Option<PlayerId>) -> [String; 2] {
        match player.and_then(|player| self.members.get(&player)) {
            Some((user, name)) => [id_cell(user.0), text_cell(name)],
            None => Default::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_spreadsheet_would_convert_stays_text_and_other_names_are_left_alone() {
        let converted =
            "1 mai|1er Mai|mai 1|SEPT2|déc-21|5 de mayo|9 pm|1e5|007|1/2|12 €|VRAI|true|=1";
        for text in converted.split('|') {
            assert_eq!(text_cell(text), format!("'{text}"));
        }
        for text in "Léa|Mai|Pupil0|Semaine 12|iPhone 4|R2-D2|2 Fast 2 Furious|Nan|".split('|') {
            assert_eq!(text_cell(text), text);
        }
    }
}
