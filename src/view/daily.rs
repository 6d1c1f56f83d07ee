//! The daily puzzle's private board, and the grid that may be shared.

use jiff::{Timestamp, civil::Date};

use super::{
    Localizer,
    board::{self, Audience},
    escape, relative, verdict,
};
use crate::{
    chat::{Action, Button, Message, Tone, Visibility},
    game::{
        Answer, Game, Kind,
        daily::{LENGTHS, Run, TRIES},
    },
    text::tr,
};

/// The board of a run as it is opened. `next` is when the next puzzle comes.
pub fn opened(localizer: Localizer, run: &Run, next: Timestamp) -> Message {
    let text = match run.is_finished() {
        true => tr!(localizer, "daily-done"),
        false => tr!(localizer, "daily-intro", tries = TRIES),
    };
    with_text(localizer, run, next, text)
}

/// The board of a run after a guess in `game`.
pub fn after_move(
    localizer: Localizer,
    run: &Run,
    game: &Game,
    name: &str,
    next: Timestamp,
) -> Message {
    let verdict = game
        .moves
        .last()
        .map(|last| verdict::move_lines(localizer, game, last, &escape::name(name)));
    with_text(localizer, run, next, verdict.unwrap_or_default().join("\n"))
}

/// The board of a run under any text.
pub fn with_text(localizer: Localizer, run: &Run, next: Timestamp, text: String) -> Message {
    let mut lines: Vec<String> = run
        .games
        .iter()
        .filter_map(|game| finished_word(localizer, game))
        .collect();
    let message = Message::private(text);
    if let Some(game) = run.current() {
        let audience = Audience::Member(Some(run.player));
        lines.push(board::body(localizer, game, audience));
        return message
            .card(Tone::Active, localizer.title(game), lines.join("\n"))
            .buttons(board::buttons(localizer, game, audience));
    }
    lines.extend([
        String::new(),
        totals(localizer, run),
        tr!(localizer, "daily-next", next = relative(next)),
    ]);
    let review = |game: &Game| Button {
        tone: Tone::Neutral,
        label: tr!(localizer, "button-review-word", number = game.number),
        action: Action::Review(game.id),
    };
    message
        .card(Tone::Good, title(localizer, run), lines.join("\n"))
        .buttons([localizer.button(Tone::Active, "button-share", Action::ShareDaily(run.id))])
        .buttons(run.games.iter().map(review))
}

/// A finished run for the channel: no letter and no feedback, only the tries.
pub fn grid(localizer: Localizer, run: &Run, name: &str) -> Message {
    let row = |game: &Game| {
        let (tries, is_won) = (game.moves.len(), game.winner().is_some());
        let (last, score) = if is_won {
            ("✅", tries.to_string())
        } else {
            ("❌", "X".to_owned())
        };
        format!(
            "{}{last} {score}/{TRIES}",
            "⬜".repeat(tries.saturating_sub(1))
        )
    };
    let lines: Vec<String> = run
        .games
        .iter()
        .map(row)
        .chain([totals(localizer, run)])
        .collect();
    Message::new(
        Visibility::Public,
        tr!(localizer, "daily-shared", name = escape::name(name)),
    )
    .card(Tone::Good, title(localizer, run), lines.join("\n"))
    .buttons([localizer.button(Tone::Active, "button-daily", Action::Daily(run.lexicon))])
}

/// A length of time, such as `2 min 05 s`.
pub(super) fn duration(localizer: Localizer, seconds: i64) -> String {
    let two_digits = |number: i64| format!("{:02}", number % 60);
    match seconds {
        ..60 => tr!(localizer, "duration-seconds", seconds = seconds),
        60..3600 => tr!(
            localizer,
            "duration-minutes",
            minutes = seconds / 60,
            seconds = two_digits(seconds)
        ),
        _ => tr!(
            localizer,
            "duration-hours",
            hours = seconds / 3600,
            minutes = two_digits(seconds / 60)
        ),
    }
}

fn finished_word(localizer: Localizer, game: &Game) -> Option<String> {
    let Answer::Word(secret) = game.answer()? else {
        return None;
    };
    let mark = if game.winner().is_some() {
        "✅"
    } else {
        "❌"
    };
    Some(format!(
        "{mark} **{}** · {}",
        secret.spelling,
        localizer.tries(Kind::Anagram, game.tries_used(None))
    ))
}

fn totals(localizer: Localizer, run: &Run) -> String {
    let (tries, time) = (
        localizer.tries(Kind::Anagram, run.tries()),
        duration(localizer, run.time().as_secs()),
    );
    let streak = run.streak.unwrap_or_default();
    tr!(
        localizer,
        "daily-totals",
        solved = run.solved(),
        count = LENGTHS.len(),
        tries = tries,
        time = time,
        streak = streak
    )
}

fn title(localizer: Localizer, run: &Run) -> String {
    tr!(
        localizer,
        "daily-title",
        date = date(localizer, run.day),
        lexicon = run.lexicon.code()
    )
}

fn date(localizer: Localizer, day: Date) -> String {
    tr!(
        localizer,
        "date",
        day = day.day(),
        month = day.month(),
        year = day.year().to_string()
    )
}
