//! One member's statistics.

use strum::{EnumCount, VariantArray};

use crate::{
    chat::{Action, Message, Tone, Visibility},
    features::{daily::view::puzzle::daily_section, matches::view::standings},
    game::{
        Kind, daily::standings::DailyRecord, matches::results::MatchRecord,
        standings::totals::PlayerRecord,
    },
    ids::UserId,
    text::{decimal, tr},
    ui::{Localizer, escape},
};

const BAR_ROWS: u32 = 10;
const BAR_WIDTH: usize = 12;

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
    sections.extend(daily_section(localizer, profile.daily));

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
    let message = Message::new(visibility, text).card(Tone::Neutral, title, sections.join("\n\n"));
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
        lines.push(tr!(localizer, "stats-bars", kind));
        lines.extend(bars(localizer, &bar_rows(record, best)));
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

/// A label and a number of wins for each number of tries, from the best. The last row takes all
/// that is beyond it.
fn bar_rows(record: &PlayerRecord, best: u32) -> Vec<(String, u32)> {
    let wins = &record.wins_by_tries;
    let worst = wins.keys().next_back().copied().unwrap_or(best);
    let last = worst.min(best + BAR_ROWS - 1);
    let mut rows = Vec::new();
    for tries in best..last {
        rows.push((tries.to_string(), wins.get(&tries).copied().unwrap_or(0)));
    }
    let plus = if worst > last { "+" } else { "" };
    let from_last_on = wins.range(last..).map(|(_, wins)| wins).sum();
    rows.push((format!("{last}{plus}"), from_last_on));
    rows
}

fn bars(localizer: Localizer, rows: &[(String, u32)]) -> Vec<String> {
    let tallest = rows.iter().map(|(_, wins)| *wins).max().unwrap_or(1);
    let label_width = rows.last().map_or(0, |(label, _)| label.len());
    let mut lines = Vec::new();
    for (label, wins) in rows {
        let bar = "█".repeat((*wins as usize * BAR_WIDTH).div_ceil(tallest as usize));
        let wins = localizer.language.number(*wins);
        lines.push(format!("`{label:>label_width$} {bar:BAR_WIDTH$}` {wins}"));
    }
    lines
}
