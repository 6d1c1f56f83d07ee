//! The daily puzzle's private board, its refusals, and the grid that may be shared.

use jiff::civil::Date;

use super::{board, escape, localizer::Localizer, markdown::relative, reader::Reader, verdict};
use crate::{
    chat::{Action, Button, Message, Outgoing, Tone, Visibility},
    engine::Event,
    game::{
        Answer, Game, Kind, Lexicon, Team,
        daily::{DailyFoul, Run, TRIES, WORDS},
        daily_standings::{DailyRecord, DailyStanding},
    },
    text::tr,
};

/// A finished run for the channel. It shows only the tries: no letter, and no feedback.
pub fn grid(localizer: Localizer, run: &Run, last: &Game, name: &str) -> Message {
    let mut lines: Vec<String> = run.words(last).map(grid_row).collect();
    lines.push(totals(localizer, run, last));
    let text = tr!(localizer, "daily-shared", name = escape::name(name));
    Message::new(Visibility::Public, text)
        .card(Tone::Good, title(localizer, run), lines.join("\n"))
        .buttons([play_button(localizer, run.lexicon)])
}

/// The board of a run after some events. One board carries a whole run, from word to word.
pub(super) fn events(reader: &Reader, run: &Run, in_hand: &Game, events: &[Event]) -> Outgoing {
    let localizer = reader.localizer;
    if let Some(Event::Moved { game, player }) = events.first() {
        let verdict = verdict::move_lines(localizer, game, *player).join("\n");
        return reader.own_board(board(localizer, run, in_hand, verdict));
    }
    let text = if run.is_finished(in_hand) {
        tr!(localizer, "daily-done")
    } else {
        tr!(localizer, "daily-intro", tries = TRIES)
    };
    Outgoing::reply(board(localizer, run, in_hand, text))
}

/// The board of a run under any text.
pub(super) fn board(localizer: Localizer, run: &Run, in_hand: &Game, text: String) -> Message {
    let message = Message::private(text);
    let mut lines: Vec<String> = run
        .words(in_hand)
        .filter_map(|word| finished_word(localizer, word))
        .collect();
    if in_hand.is_live() {
        lines.push(board::body(localizer, in_hand, Team::Channel));
        return message
            .card(
                Tone::Active,
                word_title(localizer, in_hand),
                lines.join("\n"),
            )
            .buttons(board::guess_buttons(localizer, in_hand));
    }
    lines.push(String::new());
    lines.push(totals(localizer, run, in_hand));
    lines.push(tr!(localizer, "daily-next", next = relative(run.open.end)));
    let share = localizer.button(Tone::Active, "button-share", Action::ShareDaily(run.id));
    let review = |word: &Game| Button {
        tone: Tone::Neutral,
        label: tr!(localizer, "button-review-word", number = word.number()),
        action: Action::Review(word.id()),
    };
    message
        .card(Tone::Good, title(localizer, run), lines.join("\n"))
        .buttons([share])
        .buttons(run.words(in_hand).map(review))
}

pub(super) fn word_title(localizer: Localizer, word: &Game) -> String {
    tr!(
        localizer,
        "daily-word-title",
        number = word.number(),
        count = WORDS
    )
}

pub(super) fn refusal(localizer: Localizer, foul: DailyFoul) -> Message {
    match foul {
        DailyFoul::DayOver(lexicon) => Message::private(tr!(localizer, "daily-over"))
            .buttons([play_button(localizer, lexicon)]),
        DailyFoul::ByButtonOnly(lexicon) => Message::private(tr!(localizer, "daily-by-button"))
            .buttons([play_button(localizer, lexicon)]),
        DailyFoul::WordOver => {
            let command = localizer.links.mention("daily");
            Message::private(tr!(localizer, "daily-word-over", daily = command))
        }
        DailyFoul::Spent { next } => {
            Message::private(tr!(localizer, "daily-spent", next = relative(next)))
        }
        DailyFoul::StillSecret { until } => {
            Message::private(tr!(localizer, "daily-still-secret", end = relative(until)))
        }
    }
}

/// The small line under a player's name on the daily leaderboard.
pub(super) fn standing_detail(localizer: Localizer, standing: &DailyStanding) -> String {
    tr!(
        localizer,
        "leaderboard-daily-detail",
        tries = localizer.tries(Kind::Anagram, standing.tries),
        time = localizer.duration(standing.seconds),
        streak = standing.streak
    )
}

/// The daily puzzle's part of a member's statistics, if they have finished one.
pub(super) fn stats_section(localizer: Localizer, record: DailyRecord) -> Option<String> {
    if record.played == 0 {
        return None;
    }
    let totals = tr!(
        localizer,
        "stats-daily",
        played = record.played,
        solved = record.solved,
        streak = record.streak,
        best = record.best_streak
    );
    Some(format!("**{}**\n{totals}", tr!(localizer, "daily-name")))
}

fn play_button(localizer: Localizer, lexicon: Lexicon) -> Button {
    localizer.button(Tone::Active, "button-daily", Action::Daily(lexicon))
}

fn grid_row(word: &Game) -> String {
    let tries = word.move_count();
    let misses = "⬜".repeat(tries.saturating_sub(1) as usize);
    if word.win().is_some() {
        format!("{misses}✅ {tries}/{TRIES}")
    } else {
        format!("{misses}❌ X/{TRIES}")
    }
}

fn finished_word(localizer: Localizer, word: &Game) -> Option<String> {
    let Answer::Word(secret) = word.answer()? else {
        return None;
    };
    let mark = if word.win().is_some() { "✅" } else { "❌" };
    let tries = localizer.tries(Kind::Anagram, word.move_count());
    Some(format!("{mark} **{}** · {tries}", secret.spelling))
}

fn totals(localizer: Localizer, run: &Run, last: &Game) -> String {
    let totals = run.totals(last);
    tr!(
        localizer,
        "daily-totals",
        solved = totals.solved,
        count = WORDS,
        tries = localizer.tries(Kind::Anagram, totals.tries),
        time = localizer.duration(totals.time.as_secs()),
        streak = run.streak.unwrap_or_default()
    )
}

fn title(localizer: Localizer, run: &Run) -> String {
    let date = date(localizer, run.day);
    let lexicon = run.lexicon.into_str();
    tr!(localizer, "daily-title", date = date, lexicon = lexicon)
}

fn date(localizer: Localizer, day: Date) -> String {
    // As a number, the year would get a separator between its thousands.
    let year = day.year().to_string();
    tr!(
        localizer,
        "date",
        day = day.day(),
        month = day.month(),
        year = year
    )
}
