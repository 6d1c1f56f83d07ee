//! The daily puzzle's private board, and the grid that may be shared.

use jiff::{Timestamp, civil::Date};

use super::{
    Voice,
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
pub fn opened(voice: Voice, run: &Run, next: Timestamp) -> Message {
    let text = match run.is_finished() {
        true => tr!(voice, "daily-done"),
        false => tr!(voice, "daily-intro", tries = TRIES),
    };
    with_text(voice, run, next, text)
}

/// The board of a run after a guess in `game`.
pub fn after_move(voice: Voice, run: &Run, game: &Game, name: &str, next: Timestamp) -> Message {
    let verdict = game
        .moves
        .last()
        .map(|last| verdict::move_lines(voice, game, last, &escape::name(name)));
    with_text(voice, run, next, verdict.unwrap_or_default().join("\n"))
}

/// The board of a run under any text.
pub fn with_text(voice: Voice, run: &Run, next: Timestamp, text: String) -> Message {
    let mut lines: Vec<String> = run
        .games
        .iter()
        .filter_map(|game| finished_word(voice, game))
        .collect();
    let message = Message::private(text);
    if let Some(game) = run.current() {
        let audience = Audience::Member(Some(run.player));
        lines.push(board::body(voice, game, audience));
        return message
            .card(Tone::Active, voice.title(game), lines.join("\n"))
            .buttons(board::buttons(voice, game, audience));
    }
    lines.extend([
        String::new(),
        totals(voice, run),
        tr!(voice, "daily-next", next = relative(next)),
    ]);
    let review = |game: &Game| Button {
        tone: Tone::Neutral,
        label: tr!(voice, "button-review-word", number = game.number),
        action: Action::Review(game.id),
    };
    message
        .card(Tone::Good, title(voice, run), lines.join("\n"))
        .buttons([voice.button(Tone::Active, "button-share", Action::ShareDaily(run.id))])
        .buttons(run.games.iter().map(review))
}

/// A finished run for the channel: no letter and no feedback, only the tries.
pub fn grid(voice: Voice, run: &Run, name: &str) -> Message {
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
        .chain([totals(voice, run)])
        .collect();
    Message::new(
        Visibility::Public,
        tr!(voice, "daily-shared", name = escape::name(name)),
    )
    .card(Tone::Good, title(voice, run), lines.join("\n"))
    .buttons([voice.button(Tone::Active, "button-daily", Action::Daily(run.lexicon))])
}

/// A length of time, such as `2 min 05 s`.
pub(super) fn duration(voice: Voice, seconds: i64) -> String {
    let two_digits = |number: i64| format!("{:02}", number % 60);
    match seconds {
        ..60 => tr!(voice, "duration-seconds", seconds = seconds),
        60..3600 => tr!(
            voice,
            "duration-minutes",
            minutes = seconds / 60,
            seconds = two_digits(seconds)
        ),
        _ => tr!(
            voice,
            "duration-hours",
            hours = seconds / 3600,
            minutes = two_digits(seconds / 60)
        ),
    }
}

fn finished_word(voice: Voice, game: &Game) -> Option<String> {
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
        voice.tries(Kind::Anagram, game.tries_used(None))
    ))
}

fn totals(voice: Voice, run: &Run) -> String {
    let (tries, time) = (
        voice.tries(Kind::Anagram, run.tries()),
        duration(voice, run.time().as_secs()),
    );
    let streak = run.streak.unwrap_or_default();
    tr!(
        voice,
        "daily-totals",
        solved = run.solved(),
        count = LENGTHS.len(),
        tries = tries,
        time = time,
        streak = streak
    )
}

fn title(voice: Voice, run: &Run) -> String {
    tr!(
        voice,
        "daily-title",
        date = date(voice, run.day),
        lexicon = run.lexicon.code()
    )
}

fn date(voice: Voice, day: Date) -> String {
    tr!(
        voice,
        "date",
        day = day.day(),
        month = day.month(),
        year = day.year().to_string()
    )
}
