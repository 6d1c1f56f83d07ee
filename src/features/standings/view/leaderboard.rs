//! A page of one leaderboard.

use strum::VariantArray;

use crate::{
    chat::{Action, Button, Message, Tone, Visibility},
    game::{
        Kind,
        matches::results::COUNTED_ROUNDS,
        standings::{
            RATED_WINS, Standing, Tally,
            leaderboard::{LeaderboardQuery, LeaderboardSubject, Period, Ranking, Sort},
        },
    },
    ids::{PlayerId, UserId},
    text::{decimal, tr},
    ui::{
        Localizer,
        markdown::small,
        pages,
        ranked::{RankedEntry, RankedList},
    },
};

/// The players on a page, which its lists share.
const PAGE: usize = 10;

/// The member who is looking at a leaderboard, and where.
#[derive(Clone, Copy)]
pub struct Visitor {
    /// Their account, to which the buttons belong.
    pub user: UserId,
    /// Our id for them, if they have ever played.
    pub player: Option<PlayerId>,
    /// Their community's current season.
    pub current_season: u32,
    /// Whether that community is a server.
    pub is_in_server: bool,
    /// Who else sees the leaderboard.
    pub visibility: Visibility,
}

/// One page, with the visitor's own line even when it is on another. The ranking by tries has a list for each
/// game of the query.
pub fn page(
    localizer: Localizer,
    query: LeaderboardQuery,
    lists: &[RankedList],
    visitor: Visitor,
) -> Message {
    let each = PAGE / lists.len().max(1);
    let longest = lists.iter().map(RankedList::count).max();
    let pages = longest.unwrap_or(0).div_ceil(each).max(1);
    let page = query.page.min(pages - 1);

    let mut lines = Vec::new();
    for (index, list) in lists.iter().enumerate() {
        if lists.len() > 1 {
            lines.push(format!("### {}", localizer.game_name(query.kinds()[index])));
        }
        lines.extend(list.page(localizer, page * each..(page + 1) * each, visitor.player));
    }
    if lists.is_empty() {
        lines.push(tr!(localizer, "leaderboard-empty"));
    }
    lines.push(String::new());
    lines.push(small(&rule(localizer, query)));
    lines.extend(pages::position(localizer, page, pages));

    let season = query.season.unwrap_or(visitor.current_season);
    let title = format!(
        "{} · {}",
        subject(localizer, query),
        period(localizer, query.period, season)
    );
    let all = Action::Overview(query.season, visitor.user);
    heading(localizer, visitor, query.is_for_one_channel())
        .card(Tone::Neutral, title, lines.join("\n"))
        .buttons(buttons(localizer, query, visitor, (page, pages)))
        .buttons([localizer.button(Tone::Neutral, "button-all-leaderboards", all)])
}

/// A message that says whose leaderboard is under it.
pub fn heading(localizer: Localizer, visitor: Visitor, is_for_one_channel: bool) -> Message {
    let scope = if !visitor.is_in_server {
        "conversation"
    } else if is_for_one_channel {
        "channel"
    } else {
        "server"
    };
    Message::new(
        visitor.visibility,
        tr!(localizer, "leaderboard-heading", scope),
    )
}

/// What a leaderboard ranks.
pub fn subject(localizer: Localizer, query: LeaderboardQuery) -> String {
    tr!(
        localizer,
        "leaderboard-subject",
        subject = query.subject_name()
    )
}

fn rule(localizer: Localizer, query: LeaderboardQuery) -> String {
    match (query.subject, query.sort) {
        (Some(LeaderboardSubject::Daily), _) => tr!(localizer, "leaderboard-rule-daily"),
        (Some(LeaderboardSubject::Match), _) => {
            tr!(localizer, "leaderboard-rule-match", rounds = COUNTED_ROUNDS)
        }
        (_, Sort::Wins) => tr!(localizer, "leaderboard-rule-wins"),
        (_, Sort::Tries) => tr!(localizer, "leaderboard-rule-tries", wins = RATED_WINS),
    }
}

/// What a period is called.
pub fn period(localizer: Localizer, period: Period, season: u32) -> String {
    tr!(localizer, "leaderboard-period", period, season)
}

/// The daily leaderboard has today's results a press away, and from those the season's.
fn other_daily_period(
    localizer: Localizer,
    query: LeaderboardQuery,
    visitor: Visitor,
) -> Option<Button> {
    if query.subject != Some(LeaderboardSubject::Daily) {
        return None;
    }
    let other = match query.period {
        Period::Today => Period::Season,
        _ => Period::Today,
    };
    let query = LeaderboardQuery {
        period: other,
        season: None,
        page: 0,
        ..query
    };
    Some(Button {
        tone: Tone::Active,
        label: period(localizer, other, visitor.current_season),
        action: Action::Page(query, visitor.user),
    })
}

fn buttons(
    localizer: Localizer,
    query: LeaderboardQuery,
    visitor: Visitor,
    (page, pages): (usize, usize),
) -> Vec<Button> {
    let show = |season, page| {
        Action::Page(
            LeaderboardQuery {
                season,
                page,
                ..query
            },
            visitor.user,
        )
    };
    let mut buttons = Vec::from_iter(other_daily_period(localizer, query, visitor));
    buttons.extend(pages::turns(localizer, page, pages, |page| {
        show(query.season, page)
    }));
    if let Some(shown) = query.shown_season(visitor.current_season) {
        buttons.extend(other_seasons(localizer, shown, visitor, |season| {
            show(Some(season), 0)
        }));
    }
    buttons
}

/// The buttons to the seasons on either side of the one that is shown, where there are any.
pub fn other_seasons(
    localizer: Localizer,
    shown: u32,
    visitor: Visitor,
    action: impl Fn(u32) -> Action,
) -> Vec<Button> {
    let button = |season| Button {
        tone: Tone::Neutral,
        label: period(localizer, Period::Season, season),
        action: action(season),
    };
    let seasons = [shown.saturating_sub(1), shown.saturating_add(1)].into_iter();
    seasons
        .filter(|season| (1..=visitor.current_season).contains(season))
        .map(button)
        .collect()
}

fn wins_entry(localizer: Localizer, standing: &Standing) -> RankedEntry {
    let mut details = Vec::new();
    for &kind in Kind::VARIANTS {
        let tally = standing.tally(kind);
        if let (Some(mean), Some(best)) = (tally.average(), tally.best) {
            details.push(tr!(
                localizer,
                "leaderboard-tries",
                game = localizer.game_name(kind),
                kind,
                mean = decimal(mean, 1),
                best
            ));
        }
    }
    let total = standing.total();
    RankedEntry {
        short_score: Some(tr!(localizer, "podium-wins", wins = total.wins)),
        ..RankedEntry::new(&standing.name, wins(localizer, total), details)
    }
}

fn tries_entry(localizer: Localizer, standing: &Standing, kind: Kind) -> RankedEntry {
    let tally = standing.tally(kind);
    let cost = decimal(tally.tries_per_win().unwrap_or_default(), 2);
    let headline = tr!(localizer, "leaderboard-cost", cost, kind);
    RankedEntry::new(&standing.name, headline, vec![wins(localizer, tally)])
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
        move |localizer, it| tries_entry(localizer, it, kind),
    )
}
