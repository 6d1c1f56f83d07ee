//! The words of the built-in themes.

use super::theme::BuiltInTheme;
use crate::game::words::word::Spelled;

/// One line of a language's themes.
pub struct ThemeWord {
    /// The theme that has it. A word of two themes has two lines.
    pub theme: BuiltInTheme,
    /// The word, as it is revealed.
    pub spelled: Spelled,
    /// Its emoji or its flag.
    pub emoji: Option<&'static str>,
}

impl ThemeWord {
    /// Reads a file of `themes/`, and sorts its words so that they can be searched. A test holds
    /// the files to having no line that cannot be read.
    pub fn read_all(file: &'static str) -> Vec<Self> {
        let mut words: Vec<Self> = file.lines().skip(1).filter_map(Self::read).collect();
        words.sort_by(|a, b| a.spelled.word.cmp(&b.spelled.word));
        words
    }

    fn read(line: &'static str) -> Option<Self> {
        let mut columns = line.split('\t');
        Some(Self {
            theme: columns.next()?.parse().ok()?,
            spelled: Spelled::read(columns.next()?).ok()?,
            emoji: columns.next().filter(|emoji| !emoji.is_empty()),
        })
    }
}
