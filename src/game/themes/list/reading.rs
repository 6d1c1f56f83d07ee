//! The ways to read a table, among which a moderator may be asked to choose.

use std::{fmt, str::FromStr};

/// One way to read a table. Columns are counted from 0. As text, it is what a pack and a button hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// Every cell is a word.
    EveryCell,
    /// Each row has a label, and then a list of words.
    Lists,
    /// This column has the words, and they have no clues.
    Words(usize),
    /// The first column has words and items, and each cell of the second is a clue or a price.
    Pairs(usize, usize),
    /// The first column has words, and the second has clues, even where those are numbers.
    Clues(usize, usize),
    /// The first column has items, and the second has prices.
    Prices(usize, usize),
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EveryCell => write!(f, "all"),
            Self::Lists => write!(f, "lists"),
            Self::Words(column) => write!(f, "words-{column}"),
            Self::Pairs(first, second) => write!(f, "pairs-{first}-{second}"),
            Self::Clues(first, second) => write!(f, "clues-{first}-{second}"),
            Self::Prices(first, second) => write!(f, "prices-{first}-{second}"),
        }
    }
}

impl FromStr for Reading {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut parts = text.split('-');
        let name = parts.next().ok_or(())?;
        let columns: Vec<usize> = parts
            .map(|it| it.parse().map_err(drop))
            .collect::<Result<_, _>>()?;
        match (name, &columns[..]) {
            ("all", []) => Ok(Self::EveryCell),
            ("lists", []) => Ok(Self::Lists),
            ("words", &[column]) => Ok(Self::Words(column)),
            ("pairs", &[first, second]) => Ok(Self::Pairs(first, second)),
            ("clues", &[first, second]) => Ok(Self::Clues(first, second)),
            ("prices", &[first, second]) => Ok(Self::Prices(first, second)),
            _ => Err(()),
        }
    }
}
