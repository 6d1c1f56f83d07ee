//! One member's statistics, in words and on a card.

use strum::{EnumCount, VariantArray};

use crate::{
    chat::{Action, Message, Sketch, Tone, Visibility},
    features::matches::view::standings,
    game::{
        Kind,
        daily::standings::{CALENDAR_WEEKS, DailyCalendar, DailyRecord},
        matches::results::MatchRecord,
        standings::totals::PlayerRecord,
    },
    ids::UserId,
    text::{decimal, tr},
    ui::{
        Localizer,
        chart::{self, Spread},
        escape,
        markdown::small,
    },
};

/// The most bars in a spread of tries. The last takes all the wins that are beyond it.
const MOST_BARS: u32 = 10;
/// The fewest bars, which are the usual tries of a word.
const LEAST_BARS: u32 = 7;

/// All that `/stats` shows.
pub struct Profile {
    /// Whose it is.
    pub user: UserId,
    /// Their display name.
    pub name: String,
    /// Whether it covers one server, rather than everywhere.
    pub is_server: bool,
    /// Their history in each game, in the order of [`Kind`]'s variants.
    pub records: [PlayerRecord; Kind::COUNT],
    /// Their daily history.
    pub daily: DailyRecord,
    /// Their latest daily puzzles.
    pub calendar: DailyCalendar,
    /// Their history in matches.
    pub matches: MatchRecord,
}

/// The statistics, with a Share button while they are private.
pub fn message(localizer: Localizer, profile: &Profile, visibility: Visibility) -> Message {
    let mut sections = Vec::new();
    for (&kind, record) in Kind::VARIANTS.iter().zip(&profile.records) {
        sections.push(section(localizer, kind, record));
    }
    sections.extend(standings::match_section(localizer, profile.matches));
    sections.extend(daily_section(localizer, profile));

    let scope = if profile.is_server {
        "server"
    } else {
        "everywhere"
    };
    let text = tr!(
        localizer,
        "stats-heading",
        name = escape::name(&profile.name)
    );
    let title = tr!(localizer, "stats-title", scope);
    let message = Message::new(visibility, text)
        .card(Tone::Neutral, title, sections.join("\n\n"))
        .picture(picture(localizer, profile));
    if visibility == Visibility::Public {
        return message;
    }
    let share = Action::ShareStats(profile.user);
    message.buttons([localizer.button(Tone::Neutral, "button-share", share)])
}

fn section(localizer: Localizer, kind: Kind, record: &PlayerRecord) -> String {
    let tally = record.tally;
    let mut lines = vec![format!("**{}**", localizer.game_name(kind))];
    lines.push(tr!(
        localizer,
        "stats-played",
        played = tally.played,
        wins = tally.wins
    ));
    if let (Some(average), Some(best)) = (tally.average(), tally.best) {
        lines.push(tr!(
            localizer,
            "stats-tries",
            kind,
            mean = decimal(average, 1),
            best
        ));
        lines.push(tr!(
            localizer,
            "stats-streak",
            streak = record.streak,
            best = record.best_streak
        ));
        lines.push(small(&in_words(localizer, kind, &bars(record))));
    }
    if record.secrets_set > 0 {
        lines.push(tr!(
            localizer,
            "stats-set",
            kind,
            set = record.secrets_set,
            held = record.secrets_unsolved
        ));
    }
    if record.uncounted > 0 {
        lines.push(tr!(localizer, "stats-uncounted", count = record.uncounted));
    }
    lines.join("\n")
}

fn daily_section(localizer: Localizer, profile: &Profile) -> Option<String> {
    let record = profile.daily;
    if record.played == 0 {
        return None;
    }
    let mut lines = vec![format!("**{}**", tr!(localizer, "daily-name"))];
    lines.push(tr!(
        localizer,
        "stats-daily",
        played = record.played,
        solved = record.solved,
        streak = record.streak,
        best = record.best_streak
    ));
    lines.push(small(&days_played(localizer, &profile.calendar)));
    Some(lines.join("\n"))
}

fn days_played(localizer: Localizer, calendar: &DailyCalendar) -> String {
    tr!(
        localizer,
        "stats-days",
        played = calendar.solved.len(),
        weeks = CALENDAR_WEEKS
    )
}

/// The wins that took some number of tries.
struct Bar {
    tries: u32,
    /// Whether it also has the wins that took more.
    is_open_ended: bool,
    wins: u32,
}

/// A bar for each number of tries. There is none if there is no win.
fn bars(record: &PlayerRecord) -> Vec<Bar> {
    let wins = &record.wins_by_tries;
    let Some((&best, &worst)) = wins.keys().next().zip(wins.keys().next_back()) else {
        return Vec::new();
    };
    let first = if worst <= MOST_BARS { 1 } else { best };
    let last = worst.clamp(first + LEAST_BARS - 1, first + MOST_BARS - 1);
    let bar = |tries| {
        let most = if tries == last {
            worst.max(last)
        } else {
            tries
        };
        Bar {
            tries,
            is_open_ended: most > tries,
            wins: wins.range(tries..=most).map(|(_, wins)| wins).sum(),
        }
    };
    (first..=last).map(bar).collect()
}

/// The bars that have a win, such as `Won in 1 try (×2) · 3 tries (×5)`.
fn in_words(localizer: Localizer, kind: Kind, bars: &[Bar]) -> String {
    let in_words = |bar: &Bar| {
        let key = if bar.is_open_ended {
            "stats-last-bar"
        } else {
            "stats-bar"
        };
        tr!(
            localizer,
            key,
            wins = bar.wins,
            tries = localizer.tries(kind, bar.tries)
        )
    };
    let bars = bars.iter().filter(|bar| bar.wins > 0).map(in_words);
    tr!(
        localizer,
        "stats-bars",
        bars = Vec::from_iter(bars).join(" · ")
    )
}

fn spread(localizer: Localizer, kind: Kind, bars: &[Bar]) -> Spread {
    let labelled = |bar: &Bar| {
        let plus = if bar.is_open_ended { "+" } else { "" };
        (format!("{}{plus}", bar.tries), bar.wins)
    };
    Spread {
        title: tr!(
            localizer,
            "chart-spread",
            kind,
            game = localizer.game_name(kind)
        ),
        bars: bars.iter().map(labelled).collect(),
    }
}

/// The card, unless it would have nothing on it.
fn picture(localizer: Localizer, profile: &Profile) -> Option<Sketch> {
    let mut spreads = Vec::new();
    let mut alt = Vec::new();
    for (&kind, record) in Kind::VARIANTS.iter().zip(&profile.records) {
        let bars = bars(record);
        if !bars.is_empty() {
            spreads.push(spread(localizer, kind, &bars));
            let (game, bars) = (localizer.game_name(kind), in_words(localizer, kind, &bars));
            alt.push(tr!(localizer, "chart-spread-alt", game, bars));
        }
    }
    let calendar = Some(&profile.calendar).filter(|it| !it.solved.is_empty());
    if let Some(calendar) = calendar {
        let solved: u32 = calendar.solved.values().sum();
        alt.push(tr!(
            localizer,
            "chart-calendar-alt",
            days = days_played(localizer, calendar),
            solved
        ));
    }
    (!alt.is_empty()).then(|| Sketch {
        name: "stats.png",
        svg: chart::record(localizer.language, &profile.name, &spreads, calendar),
        alt: alt.join(" "),
    })
}
