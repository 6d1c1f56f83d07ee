//! The lines of a leaderboard. Each player takes two short ones, since a table would not fit a phone.

use strum::VariantArray;

use crate::{
    game::{
        Kind,
        standings::{Standing, Tally, leaderboard::Ranking},
    },
    text::{decimal, tr},
    ui::{
        Localizer,
        ranked::{self, RankedList},
    },
};

fn wins_entry(localizer: Localizer, rank: usize, standing: &Standing) -> String {
    let mut details = Vec::new();
    for &kind in Kind::VARIANTS {
        let tally = standing.tally(kind);
        if let (Some(mean), Some(best)) = (tally.average(), tally.best) {
            details.push(tr!(
                localizer,
                "leaderboard-tries",
                game = localizer.game_name(kind),
                kind = kind.into_str(),
                mean = decimal(mean, 1),
                best = best
            ));
        }
    }
    ranked::entry(
        rank,
        &standing.name,
        &wins(localizer, standing.total()),
        &details,
    )
}

fn tries_entry(localizer: Localizer, rank: usize, standing: &Standing, kind: Kind) -> String {
    let tally = standing.tally(kind);
    let cost = decimal(tally.tries_per_win().unwrap_or_default(), 2);
    let headline = tr!(
        localizer,
        "leaderboard-cost",
        cost = cost,
        kind = kind.into_str()
    );
    ranked::entry(rank, &standing.name, &headline, &[wins(localizer, tally)])
}

fn wins(localizer: Localizer, tally: Tally) -> String {
    tr!(
        localizer,
        "leaderboard-wins",
        wins = tally.wins,
        played = tally.played
    )
}

/// A ranking by wins, in one game or in all.
pub fn wins_list(ranking: Ranking<Standing>) -> RankedList {
    RankedList::new(ranking, |it| it.player, wins_entry)
}

/// A ranking by tries in one game.
pub fn tries_list(ranking: Ranking<Standing>, kind: Kind) -> RankedList {
    RankedList::new(
        ranking,
        |it| it.player,
        move |localizer, rank, it| tries_entry(localizer, rank, it, kind),
    )
}
