//! The question about a table that can be read in several ways, and a button for each.

use crate::{
    chat::{Action, Button, Tone},
    game::{
        prices::money::read_money,
        themes::{list::reading::Reading, pack::PackQuestion, theme::PackVersion},
        typed_text::one_line,
    },
    ids::PackId,
    text::tr,
    ui::{Localizer, escape, markdown::cut},
};

/// How much of a cell is shown. Two must fit on a button.
const CELL_LENGTH: usize = 20;
const CELLS_SHOWN: usize = 6;

/// The question, over the table's first rows.
pub fn lines(localizer: Localizer, question: &PackQuestion) -> Vec<String> {
    let key = match question.answer {
        None => "pack-question",
        Some(_) => "pack-question-answered",
    };
    let row = |cells: &Vec<String>| {
        let shown = cells
            .iter()
            .take(CELLS_SHOWN)
            .map(|it| escape::text(&short(it)));
        format!("> {}", Vec::from_iter(shown).join(" │ "))
    };
    let rows = question.rows.iter().map(row);
    [tr!(localizer, key)].into_iter().chain(rows).collect()
}

/// A button for each answer. That which has been given is ticked.
pub fn buttons(
    localizer: Localizer,
    (pack, version): (PackId, PackVersion),
    question: &PackQuestion,
) -> Vec<Button> {
    let button = |&reading: &Reading| {
        let label = label(localizer, question, reading);
        let (tone, label) = match question.answer {
            None => (Tone::Active, label),
            Some(answer) if answer == reading => (Tone::Good, format!("✓ {label}")),
            Some(_) => (Tone::Neutral, label),
        };
        let action = Action::ReadPack(pack, version, reading);
        Button {
            tone,
            label,
            action,
        }
    };
    question.choices.iter().map(button).collect()
}

/// What a reading makes of the first row.
fn label(localizer: Localizer, question: &PackQuestion, reading: Reading) -> String {
    let cell = |column: usize| {
        let mut cells = question.rows.first().into_iter().flatten();
        cells.nth(column).map_or("", String::as_str)
    };
    let pair = |key, first, second| {
        tr!(
            localizer,
            key,
            first = short(cell(first)),
            second = short(cell(second))
        )
    };
    match reading {
        Reading::EveryCell | Reading::Lists => {
            tr!(localizer, "reading-every-cell", count = question.word_count)
        }
        Reading::Words(column) => tr!(localizer, "reading-words", word = short(cell(column))),
        Reading::Pairs(first, second) if read_money(cell(second)).is_some() => {
            pair("reading-prices", first, second)
        }
        Reading::Prices(first, second) => pair("reading-prices", first, second),
        Reading::Pairs(first, second) | Reading::Clues(first, second) => {
            pair("reading-clues", first, second)
        }
    }
}

fn short(cell: &str) -> String {
    cut(&one_line(cell), CELL_LENGTH)
}
