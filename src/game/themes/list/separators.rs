//! Finding what separates the cells of a list. Each line has a say, and the list takes what most have.

use strum::VariantArray;

use crate::game::{
    prices::money::{Money, read_money},
    words::{entry::starts_with_an_ending, spelled::SpelledWord},
};

/// What people type between a word and its clue. They mix these freely, so all are one separator.
const SIGNS: [&str; 11] = [
    "=>",
    "=",
    "→",
    "->",
    "➡\u{FE0F}",
    "➡",
    " > ",
    " - ",
    " – ",
    " — ",
    ":",
];

/// What may stand between two cells, from the surest to the least sure.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, VariantArray)]
pub enum Separator {
    /// `|`.
    Bar,
    /// A tab.
    Tab,
    /// `;`.
    Semicolon,
    /// A dash, an arrow, `=` or `:`.
    Sign,
    /// Three spaces or more, which is what a tab may become when it is pasted.
    Spaces,
    /// Only a space or a row of dots, before a price at the end of the line, as on a menu.
    Gap,
    /// A comma, which may also stand between the words of one line.
    Comma,
}

impl Separator {
    /// These part a line even in a list that has another separator, since people add to lists.
    const SURE: [Self; 3] = [Self::Bar, Self::Tab, Self::Semicolon];

    /// The ways to write it.
    pub fn marks(self) -> &'static [&'static str] {
        match self {
            Self::Bar => &["|"],
            Self::Tab => &["\t"],
            Self::Semicolon => &[";"],
            Self::Sign => &SIGNS,
            Self::Spaces => &["   "],
            Self::Gap => &[],
            Self::Comma => &[","],
        }
    }

    /// Where a line first has it, and how it is written there.
    fn find_in(self, line: &str) -> Option<(usize, &'static str)> {
        let is_in_a_time = |at: usize| {
            line[..at].ends_with(char::is_numeric) && line[at + 1..].starts_with(char::is_numeric)
        };
        let found = self.marks().iter().filter_map(|&mark| {
            let mut places = line.match_indices(mark).map(|(at, _)| at);
            let at = places.find(|&at| match mark {
                ":" => !is_in_a_time(at),
                "," => !starts_with_an_ending(line[at + 1..].trim_start()),
                _ => true,
            })?;
            Some((at, mark))
        });
        found.min_by_key(|(at, _)| *at)
    }

    fn is_in(self, line: &str) -> bool {
        match self {
            Self::Gap => before_a_price(line).is_some(),
            _ => self.find_in(line).is_some(),
        }
    }
}

/// Whether some text has a separator that no word would have.
pub fn has_a_separator(text: &str) -> bool {
    let all = Separator::VARIANTS.iter();
    all.filter(|it| **it < Separator::Gap)
        .any(|it| it.is_in(text))
}

/// How a whole list parts its cells.
pub struct ListStyle {
    /// The separator that most of its lines have, if they have one.
    pub usual: Option<Separator>,
    /// The sign that most of its lines have, if they have one.
    sign: Option<&'static str>,
    /// Whether it is CSV, with no space after its commas.
    is_csv: bool,
    /// How many commas its middle line has.
    comma_count: usize,
}

impl ListStyle {
    /// Judges a list by its lines, which have nothing left between quotes.
    pub fn of(lines: &[String]) -> Self {
        let firsts = Vec::from_iter(lines.iter().filter_map(|line| first_separator(line)));
        let count = |&separator: &Separator| {
            if Separator::SURE.contains(&separator) {
                return lines.iter().filter(|it| separator.is_in(it)).count();
            }
            // In `cat,a pet: it purrs` and `Colours: red, blue`, the second is part of a cell.
            firsts.iter().filter(|it| **it == separator).count()
        };
        let all = Separator::VARIANTS;
        let most = all.iter().map(count).max().unwrap_or(0);
        // Between two that are about as common, the surer one wins.
        let is_common = |separator: &&Separator| {
            let count = count(separator);
            // One line with a colon among plain words is a title or a slip, and makes no table.
            let needs_half = matches!(separator, Separator::Sign | Separator::Spaces);
            count > 0 && 3 * count >= 2 * most && (!needs_half || 2 * count >= lines.len())
        };
        let usual = all.iter().find(is_common).copied();
        let most_have =
            |mark: &str| 2 * lines.iter().filter(|it| it.contains(mark)).count() > lines.len();
        Self {
            usual,
            sign: SIGNS
                .into_iter()
                .find(|sign| most_have(sign) && *sign != ":"),
            is_csv: usual == Some(Separator::Comma) && !most_have(", "),
            comma_count: lines
                .get(lines.len().saturating_sub(1) / 2)
                .map_or(0, |it| it.matches(',').count()),
        }
    }

    /// What parts one of the list's lines, which has nothing left between quotes.
    pub fn separator_of(&self, line: &str) -> Option<Separator> {
        // A full row of a wide CSV is one, whatever its cells hold.
        if self.is_csv
            && self.comma_count > 1
            && line.matches(',').count() == self.comma_count
            && !line.contains(", ")
        {
            return self.usual;
        }
        let usual = self.usual.filter(|it| it.is_in(line));
        let usual_at = usual.and_then(|it| it.find_in(line)).map(|(at, _)| at);
        let outranks_the_usual = |sure: &Separator| {
            let Some((at, _)) = sure.find_in(line) else {
                return false;
            };
            // A clue may well hold a `;`, and never holds a tab.
            let is_never_in_a_clue =
                *sure != Separator::Semicolon && usual > Some(Separator::Semicolon);
            usual_at.is_none_or(|usual_at| at < usual_at && Some(*sure) < usual)
                || is_never_in_a_clue
        };
        if let Some(sure) = Separator::SURE.into_iter().find(outranks_the_usual) {
            return Some(sure);
        }
        match (usual, self.usual) {
            (Some(Separator::Comma), _) if self.is_csv => usual,
            // In `Café 1,20 €`, the comma belongs to the price.
            (None | Some(Separator::Comma), _) if before_a_price(line).is_some() => {
                Some(Separator::Gap)
            }
            (Some(_), _) => usual,
            (None, Some(Separator::Gap)) => Some(Separator::Sign).filter(|it| it.is_in(line)),
            (None, _) => Some(Separator::Comma).filter(|it| it.is_in(line)),
        }
    }

    /// How a separator is written in one of the list's lines. In `Saint - Malo = town`, only the list's own
    /// sign counts.
    pub fn mark_in(&self, line: &str, separator: Separator) -> &'static str {
        let own_sign = (self.sign).filter(|it| separator == Separator::Sign && line.contains(it));
        let first = separator.find_in(line).map(|(_, mark)| mark);
        match (own_sign, first) {
            // `=` is also the start of `=>`.
            (Some(own), Some(first)) if !first.contains(own) => own,
            _ => first.unwrap_or(" "),
        }
    }
}

/// What a line would be parted by if it stood alone.
fn first_separator(line: &str) -> Option<Separator> {
    const LONGEST_WORD: usize = 60;
    if before_a_price(line).is_some_and(|item| !has_a_separator(item)) {
        return Some(Separator::Gap);
    }
    let found = |separator: Separator| Some((separator.find_in(line)?.0, separator));
    // Spaces may pad any other separator.
    let is_padding = |&(at, _): &(usize, Separator)| {
        let rest = line[at..].trim_start();
        SIGNS.iter().any(|sign| rest.starts_with(sign.trim_start()))
    };
    // The comma of `heureux, heureuse - happy` or of `Lamp, used: 15` is in the first cell.
    let is_in_the_first_cell = |_: &(usize, Separator)| {
        Separator::Sign.find_in(line).is_some_and(|(at, sign)| {
            let (first, second) = (&line[..at], &line[at + sign.len()..]);
            sign == "="
                || (first.len() <= LONGEST_WORD && SpelledWord::read_entry(first, None).is_ok())
                || (first.contains(", ") && read_money(second).is_some())
        })
    };
    let candidates = Separator::SURE.into_iter().filter_map(found);
    let candidates = candidates
        .chain(found(Separator::Sign))
        .chain(found(Separator::Spaces).filter(|it| !is_padding(it)))
        .chain(found(Separator::Comma).filter(|it| !is_in_the_first_cell(it)));
    candidates.min_by_key(|(at, _)| *at).map(|(_, it)| it)
}

/// An item and its price, from a line that has only a gap between them. `None` if it is unclear where the
/// price starts, as in `iPhone 15 799 €`.
pub fn cut_at_the_gap(line: &str) -> Option<[&str; 2]> {
    let prices = Vec::from_iter(final_prices(line));
    let (at, longest) = prices.last()?;
    let (item, price) = line.split_at(*at);
    let is_clear = prices.iter().all(|(_, it)| it.cents == longest.cents);
    let item = item.trim_end_matches([' ', '.', '…', '_', ':', '=', '-', '–', '—']);
    is_clear.then_some([item, price])
}

/// What comes before the price that a line ends with, unless a comma parts the two.
fn before_a_price(line: &str) -> Option<&str> {
    let (at, _) = final_prices(line).last()?;
    let item = &line[..at];
    let mut after_commas = item.split(',').skip(1);
    let parts_cells = |rest: &str| !rest.starts_with(' ') || rest.trim().is_empty();
    let is_an_item = item.contains(char::is_alphabetic) && !after_commas.any(parts_cells);
    is_an_item.then_some(item)
}

/// Each way to take a price from the end of a line, with where it starts, from the shortest. It needs cents
/// or a currency, since `Apollo 13` has no price.
fn final_prices(line: &str) -> impl Iterator<Item = (usize, Money)> {
    // `1 000 000 €` has the most.
    const MOST_SPACES: usize = 4;
    let starts = line.rmatch_indices(' ').map(|(at, _)| at + 1);
    let starts = starts.filter(|&at| !line[at..].starts_with(' '));
    starts.take(MOST_SPACES).filter_map(|at| {
        let text = &line[at..];
        let price = read_money(text)?;
        let has_cents = matches!(text.split(['.', ',']).collect::<Vec<_>>()[..], [_, cents] if cents.len() == 2 || cents.starts_with(['-', '–']));
        (has_cents || price.currency.is_some()).then_some((at, price))
    })
}
