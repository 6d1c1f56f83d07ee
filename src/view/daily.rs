//! The daily puzzle's private board, its refusals, and the grid that may be shared.

use jiff::civil::Date;

use super::{board, buttons, definition, notice, verdict};
use crate::{
    chat::{Action, Button, Message, Outgoing, Tone, Visibility},
    engine::Event,
    game::{
        Game, Kind, Lexicon, Outcome, Team,
        daily::{
            puzzle::{DailyFoul, Run, TRIES, WORDS},
            standings::{DailyRecord, DayRank},
        },
    },
    text::tr,
    ui::{
        Localizer, Reader, escape,
        markdown::{relative, small},
    },
};

/// A finished run for the channel. It shows only the tries: no letter, and no feedback.
pub fn grid(localizer: Localizer, run: &Run, last: &Game, name: &str) -> Message {
    let mut lines: Vec<String> = run
        .words(last)
        .map(|word| grid_row(localizer, word))
        .collect();
    lines.push(totals(localizer, run, last));
    let text = tr!(localizer, "daily-shared", name = escape::name(name));
    Message::new(Visibility::Public, text)
        .card(
            Tone::Good,
            title(localizer, run.day, run.lexicon),
            lines.join("\n"),
        )
        .buttons([play_button(localizer, run.lexicon)])
}

/// The board of a run after some events. One board carries a whole run, from word to word.
pub(super) fn events(reader: &Reader, run: &Run, in_hand: &Game, events: &[Event]) -> Outgoing {
    let localizer = reader.localizer;
    let mut lines = Vec::new();
    for event in events {
        match event {
            Event::Moved { game, player } => lines.extend(verdict::lines(localizer, game, *player)),
            Event::Helped => lines.push(tr!(localizer, "daily-helped")),
            Event::Stopped(word) => lines.push(given_up(localizer, word)),
            _ => {}
        }
    }
    if !lines.is_empty() {
        return reader.own_board(board(localizer, run, in_hand, lines.join("\n")));
    }
    let text = if run.is_finished(in_hand) {
        tr!(localizer, "daily-done")
    } else {
        tr!(localizer, "daily-intro", tries = TRIES)
    };
    Outgoing::reply(board(localizer, run, in_hand, text))
}

fn given_up(localizer: Localizer, word: &Game) -> String {
    let answer = word
        .answer()
        .map(|answer| notice::reveal(localizer, word, answer));
    let cost = tr!(localizer, "daily-given-up", tries = TRIES);
    format!("{} {cost}", answer.unwrap_or_default())
}

/// The board of a run under any text.
pub(super) fn board(localizer: Localizer, run: &Run, in_hand: &Game, text: String) -> Message {
    let last_revealed = run.words(in_hand).filter_map(Game::revealed_word).last();
    let definition = last_revealed.and_then(|word| definition::named_link(localizer, word));
    let message = Message::private(text).links(definition);
    if in_hand.is_live() {
        let mut lines = finished_words(localizer, run, in_hand);
        lines.push(board::body(localizer, in_hand, Team::Channel));
        lines.extend(unranked_note(localizer, run));
        let give_up = localizer.button(
            Tone::Neutral,
            "button-give-up",
            Action::GiveUp(in_hand.id()),
        );
        return message
            .card(
                Tone::Active,
                word_title(localizer, in_hand),
                lines.join("\n"),
            )
            .buttons(buttons::guessing(localizer, in_hand))
            .buttons([give_up]);
    }
    let body = result(localizer, run, in_hand, None);
    let share = localizer.button(Tone::Active, "button-share", Action::ShareDaily(run.id));
    let review = |word: &Game| Button {
        tone: Tone::Neutral,
        label: tr!(localizer, "button-review-word", number = word.number()),
        action: Action::Review(word.id()),
    };
    message
        .card(Tone::Good, title(localizer, run.day, run.lexicon), body)
        .buttons([share])
        .buttons(
            run.words(in_hand)
                .filter(|word| word.move_count() > 0)
                .map(review),
        )
}

/// The text of a finished run's board, with its place in the server if that is known.
pub fn result(localizer: Localizer, run: &Run, last: &Game, place: Option<DayRank>) -> String {
    let mut lines = finished_words(localizer, run, last);
    lines.push(String::new());
    lines.push(totals(localizer, run, last));
    if let Some(DayRank { rank, players }) = place {
        lines.push(match rank {
            Some(rank) if run.is_ranked => {
                tr!(localizer, "daily-rank", rank = rank, players = players)
            }
            _ => tr!(localizer, "daily-players", players = players),
        });
    }
    lines.push(tr!(localizer, "daily-next", next = relative(run.open.end)));
    lines.join("\n")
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
        DailyFoul::WordOver(lexicon) => Message::private(tr!(localizer, "daily-word-over"))
            .buttons([play_button(localizer, lexicon)]),
        DailyFoul::Spent { next } => {
            Message::private(tr!(localizer, "daily-spent", next = relative(next)))
        }
        DailyFoul::StillSecret { until } => {
            Message::private(tr!(localizer, "daily-still-secret", end = relative(until)))
        }
    }
}

/// The daily puzzle's part of a member's statistics, if they have played one.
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

pub(super) fn play_button(localizer: Localizer, lexicon: Lexicon) -> Button {
    localizer.button(Tone::Active, "button-daily", Action::Daily(lexicon))
}

fn grid_row(localizer: Localizer, word: &Game) -> String {
    let tries = word.tries_used(Team::Channel);
    let misses = "⬜".repeat((tries - u32::from(word.win().is_some())) as usize);
    let result = match word.outcome() {
        Some(Outcome::Won) => tr!(localizer, "grid-found", count = tries),
        Some(Outcome::Stopped) => tr!(localizer, "grid-given-up"),
        _ => tr!(localizer, "grid-missed"),
    };
    format!("{misses}{} {result}", mark(word))
}

fn mark(word: &Game) -> &'static str {
    match word.outcome() {
        Some(Outcome::Won) => "✅",
        Some(Outcome::Stopped) => "🏳️",
        _ => "❌",
    }
}

fn unranked_note(localizer: Localizer, run: &Run) -> Option<String> {
    (!run.is_ranked).then(|| small(&tr!(localizer, "daily-unranked")))
}

fn finished_words(localizer: Localizer, run: &Run, in_hand: &Game) -> Vec<String> {
    let words = run.words(in_hand);
    words
        .filter_map(|word| finished_word(localizer, word))
        .collect()
}

fn finished_word(localizer: Localizer, word: &Game) -> Option<String> {
    let revealed = word.revealed_word()?;
    let tries = word.win().map_or(TRIES, |win| win.tries);
    let tries = localizer.tries(Kind::Anagram, tries);
    Some(format!(
        "{} **{}** · {tries}",
        mark(word),
        localizer.word(revealed)
    ))
}

fn totals(localizer: Localizer, run: &Run, last: &Game) -> String {
    let totals = run.totals(last);
    let mut lines = vec![tr!(
        localizer,
        "daily-totals",
        solved = totals.solved,
        count = WORDS,
        tries = localizer.tries(Kind::Anagram, totals.tries),
        time = localizer.duration(totals.time.as_secs())
    )];
    lines.push(match run.streak {
        Some(streak) => tr!(localizer, "daily-streak", streak = streak),
        None => tr!(localizer, "daily-no-streak"),
    });
    lines.extend(unranked_note(localizer, run));
    lines.join("\n")
}

pub(super) fn title(localizer: Localizer, day: Date, lexicon: Lexicon) -> String {
    let date = date(localizer, day);
    let lexicon = lexicon.into_str();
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
