//! One member's statistics.

use super::{Localizer, escape};
use crate::{
    chat::{Action, Message, Tone, Visibility},
    game::{
        Kind,
        standings::{DailyRecord, Record},
    },
    ids::UserId,
    text::{decimal, tr},
};

const BAR_ROWS: u32 = 10;
const BAR_WIDTH: u32 = 12;

/// All that `/stats` shows.
pub struct Profile {
    /// Whose it is.
    pub user: UserId,
    /// Their display name.
    pub name: String,
    /// Whether it covers one server, rather than everywhere.
    pub is_server: bool,
    /// Their history in each game, in the order of [`Kind::ALL`].
    pub records: [Record; Kind::ALL.len()],
    /// Their daily history.
    pub daily: DailyRecord,
}

/// The statistics, with a Share button while they are private.
pub fn message(localizer: Localizer, profile: &Profile, visibility: Visibility) -> Message {
    let mut sections: Vec<String> = Kind::ALL
        .into_iter()
        .zip(&profile.records)
        .map(|(kind, record)| section(localizer, kind, record))
        .collect();
    let DailyRecord {
        played,
        solved,
        streak,
        best_streak,
    } = profile.daily;
    if played > 0 {
        let totals = tr!(
            localizer,
            "stats-daily",
            played = played,
            solved = solved,
            streak = streak,
            best = best_streak
        );
        sections.push(format!("**{}**\n{totals}", tr!(localizer, "daily-name")));
    }
    let scope = if profile.is_server {
        "server"
    } else {
        "everywhere"
    };
    let share = localizer.button(
        Tone::Neutral,
        "button-share",
        Action::ShareStats(profile.user),
    );
    Message::new(
        visibility,
        tr!(
            localizer,
            "stats-heading",
            name = escape::name(&profile.name)
        ),
    )
    .card(
        Tone::Neutral,
        tr!(localizer, "stats-title", scope = scope),
        sections.join("\n\n"),
    )
    .buttons((visibility == Visibility::Private).then_some(share))
}

fn section(localizer: Localizer, kind: Kind, record: &Record) -> String {
    let tally = record.tally;
    let mut lines = vec![format!("**{}**", localizer.game_name(kind))];
    lines.push(tr!(
        localizer,
        "stats-played",
        played = tally.played,
        wins = tally.wins
    ));
    if let Some((average, best)) = tally.average().zip(tally.best) {
        lines.push(tr!(
            localizer,
            "stats-tries",
            kind = kind.name(),
            mean = decimal(average, 1),
            best = best
        ));
        lines.push(tr!(
            localizer,
            "stats-streak",
            streak = record.streak,
            best = record.best_streak
        ));
        lines.push(tr!(localizer, "stats-bars", kind = kind.name()));
        lines.extend(bars(localizer, record, best));
    }
    if record.set > 0 {
        lines.push(tr!(
            localizer,
            "stats-set",
            kind = kind.name(),
            set = record.set,
            held = record.held
        ));
    }
    lines.extend(
        (record.uncounted > 0).then(|| tr!(localizer, "stats-uncounted", count = record.uncounted)),
    );
    lines.join("\n")
}

/// A bar per number of tries from the best, the last one taking all that is beyond.
fn bars(localizer: Localizer, record: &Record, best: u32) -> Vec<String> {
    let worst = record
        .wins_by_tries
        .keys()
        .next_back()
        .copied()
        .unwrap_or(best);
    let last = worst.min(best + BAR_ROWS - 1);
    let wins = |tries| -> u32 {
        record
            .wins_by_tries
            .range(tries..=if tries == last { worst } else { tries })
            .map(|(_, wins)| wins)
            .sum()
    };
    let tallest = (best..=last).map(wins).max().unwrap_or(1);
    let label = |tries| {
        if tries == last && worst > last {
            format!("{tries}+")
        } else {
            format!("{tries}")
        }
    };
    let bar = |tries| {
        let bar = "█".repeat((wins(tries) * BAR_WIDTH).div_ceil(tallest) as usize);
        let (label_width, bar_width) = (label(last).len(), BAR_WIDTH as usize);
        format!(
            "`{:>label_width$} {bar:bar_width$}` {}",
            label(tries),
            localizer.language.number(wins(tries))
        )
    };
    (best..=last).map(bar).collect()
}
