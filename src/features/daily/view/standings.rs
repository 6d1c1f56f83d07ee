//! The daily puzzle's leaderboard, and its part of a member's statistics.

use crate::{
    game::{
        Kind,
        daily::standings::{DailyRecord, DailyStanding},
        standings::leaderboard::Ranking,
    },
    text::tr,
    ui::{
        Localizer,
        ranked::{self, RankedList},
    },
};

/// The daily leaderboard, with each player's streak.
pub fn leaderboard(ranking: Ranking<DailyStanding>) -> RankedList {
    list_with(ranking, "leaderboard-daily-detail")
}

/// The daily leaderboard for a podium. That is about the past, so it leaves out today's streaks.
pub fn podium(ranking: Ranking<DailyStanding>) -> RankedList {
    list_with(ranking, "podium-daily-detail")
}

/// `detail` is the key of the small line under each name.
fn list_with(ranking: Ranking<DailyStanding>, detail: &'static str) -> RankedList {
    let entry = move |localizer: Localizer, rank, standing: &DailyStanding| {
        let headline = tr!(localizer, "leaderboard-words", solved = standing.solved);
        let tries = localizer.tries(Kind::Anagram, standing.tries);
        let time = localizer.duration(standing.seconds);
        let detail = tr!(localizer, detail, tries, time, streak = standing.streak);
        ranked::entry(rank, &standing.name, &headline, &[detail])
    };
    RankedList::new(ranking, |it| it.player, entry)
}

/// The daily puzzle's part of a member's statistics, if they have played one.
pub fn stats_section(localizer: Localizer, record: DailyRecord) -> Option<String> {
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
