//! What all of a quiz's messages word in the same way.

use crate::{
    chat::{Action, Button, QuizAction, Tone},
    features::themes::view::theme,
    game::{
        Kind,
        quiz::{
            rules::{Question, Quiz, ShownQuestion, Solution},
            run::QuizScore,
        },
    },
    ids::QuizId,
    ui::{Localizer, escape, markdown::cut, price},
};

/// How much of a word, a clue or an item is shown in a list. Thirty of them must fit in a card.
pub const ENTRY_LENGTH: usize = 40;

/// One of a quiz's buttons.
pub fn button(localizer: Localizer, action: QuizAction, id: QuizId) -> Button {
    let (tone, key) = match action {
        QuizAction::Play => (Tone::Active, "button-play"),
        QuizAction::Results => (Tone::Neutral, "button-results"),
        QuizAction::Answers => (Tone::Neutral, "button-answers"),
        QuizAction::Report => (Tone::Active, "button-report"),
        QuizAction::Close => (Tone::Neutral, "button-close"),
    };
    localizer.button(tone, key, Action::Quiz(action, id))
}

/// What a quiz is called, which is the name of its theme.
pub fn name(localizer: Localizer, quiz: &Quiz) -> String {
    escape::text(&theme::plain_name(localizer.language, &quiz.theme))
}

/// A score, such as `18/20 · 41 tries`.
pub fn score(localizer: Localizer, score: QuizScore, length: u32) -> String {
    let solved = format!("{}/{length}", score.solved);
    match score.solved {
        0 => solved,
        _ => format!("{solved} · {}", localizer.tries(Kind::Anagram, score.tries)),
    }
}

/// What a question asks, for where there is no markdown: its item, or its clue if it has one.
pub fn prompt(localizer: Localizer, shown: &ShownQuestion) -> Option<String> {
    let Question { puzzle, clue } = &shown.question;
    let item = puzzle.real_lot().map(|lot| price::item(localizer, lot));
    item.or_else(|| Some(localizer.note(puzzle.audience(), clue.as_deref()?)))
}

/// A question's answer if it may be shown, for where there is no markdown.
pub fn solution(localizer: Localizer, shown: &ShownQuestion) -> Option<String> {
    Some(match shown.solution? {
        Solution::Word(word) => localizer.plain_word(word),
        Solution::Price(money) => price::money(localizer, money),
    })
}

/// A pack's text in a list.
pub fn listed(text: &str, room: usize) -> String {
    escape::text(&cut(text, room))
}
