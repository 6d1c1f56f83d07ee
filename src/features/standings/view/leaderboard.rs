//! A page of standings, and the podiums of a season that has ended.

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
        ranked::{self, RankedList},
    },
};

/// The players on a page, which its lists share.
const PAGE: usize = 10;
/// No member has this id, so a leaderboard's button that it owns gives each a private copy.
const NOBODY: UserId = UserId(0);

/// A leaderboard, and who is reading it.
pub struct Leaderboard {
    /// What was asked for.
    pub query: LeaderboardQuery,
    /// The ranked players. The ranking by tries has a list for each game of the query.
    pub lists: Vec<RankedList>,
    /// The community's current season.
    pub current_season: u32,
    /// Whether the community is a server.
    pub is_server: bool,
    /// The reader's account, to which the buttons belong.
    pub owner: UserId,
    /// The reader as a player.
    pub reader: Option<PlayerId>,
}

/// One page, with the reader's own line even when it is on another.
pub fn page(localizer: Localizer, leaderboard: &Leaderboard, visibility: Visibility) -> Message {
    let query = leaderboard.query;
    let lists = &leaderboard.lists;
    let each = PAGE / lists.len().max(1);
    let longest = lists.iter().map(RankedList::count).max();
    let pages = longest.unwrap_or(0).div_ceil(each).max(1);
    let page = query.page.min(pages - 1);

    let mut lines = Vec::new();
    for (index, list) in lists.iter().enumerate() {
        if lists.len() > 1 {
            lines.push(format!("### {}", localizer.game_name(query.kinds()[index])));
        }
        lines.extend(list.page(
            localizer,
            page * each..(page + 1) * each,
            leaderboard.reader,
        ));
    }
    if lists.is_empty() {
        lines.push(tr!(localizer, "leaderboard-empty"));
    }
    lines.push(String::new());
    lines.push(small(&rule(localizer, query)));
    lines.extend(pages::position(localizer, page, pages));

    let scope = if !leaderboard.is_server {
        "conversation"
    } else if query.is_for_one_channel() {
        "channel"
    } else {
        "server"
    };
    let season = query.season.unwrap_or(leaderboard.current_season);
    let subject = tr!(
        localizer,
        "leaderboard-subject",
        subject = query.subject_name()
    );
    let title = format!("{subject} · {}", period(localizer, query.period, season));
    Message::new(visibility, tr!(localizer, "leaderboard-heading", scope))
        .card(Tone::Neutral, title, lines.join("\n"))
        .buttons(buttons(localizer, leaderboard, page, pages))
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

fn period(localizer: Localizer, period: Period, season: u32) -> String {
    tr!(localizer, "leaderboard-period", period, season)
}

/// The daily leaderboard has today's results a press away, and from those the season's.
fn other_daily_period(localizer: Localizer, leaderboard: &Leaderboard) -> Option<Button> {
    if leaderboard.query.subject != Some(LeaderboardSubject::Daily) {
        return None;
    }
    let other = match leaderboard.query.period {
        Period::Today => Period::Season,
        _ => Period::Today,
    };
    let query = LeaderboardQuery {
        period: other,
        season: None,
        page: 0,
        ..leaderboard.query
    };
    Some(Button {
        tone: Tone::Active,
        label: period(localizer, other, leaderboard.current_season),
        action: Action::Page(query, leaderboard.owner),
    })
}

fn buttons(
    localizer: Localizer,
    leaderboard: &Leaderboard,
    page: usize,
    pages: usize,
) -> Vec<Button> {
    let query = leaderboard.query;
    let show = |season, page| {
        Action::Page(
            LeaderboardQuery {
                season,
                page,
                ..query
            },
            leaderboard.owner,
        )
    };
    let mut buttons = Vec::from_iter(other_daily_period(localizer, leaderboard));
    buttons.extend(pages::turns(localizer, page, pages, |page| {
        show(query.season, page)
    }));
    if let Some(shown) = query.shown_season(leaderboard.current_season) {
        for season in [shown.saturating_sub(1), shown.saturating_add(1)] {
            if (1..=leaderboard.current_season).contains(&season) {
                buttons.push(Button {
                    tone: Tone::Neutral,
                    label: period(localizer, Period::Season, season),
                    action: show(Some(season), 0),
                });
            }
        }
    }
    buttons
}

fn wins_entry(localizer: Localizer, rank: usize, standing: &Standing) -> String {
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
    let headline = tr!(localizer, "leaderboard-cost", cost, kind);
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

/// The podium of each of a season's leaderboards on which somebody is ranked.
pub fn season_podiums(
    localizer: Localizer,
    season: u32,
    leaderboards: &[(LeaderboardQuery, RankedList)],
) -> Message {
    let mut lines = Vec::new();
    let mut first_ranked = None;
    for (query, list) in leaderboards {
        let podium = list.podium(localizer);
        if podium.is_empty() {
            continue;
        }
        first_ranked.get_or_insert(*query);
        let subject = tr!(
            localizer,
            "leaderboard-subject",
            subject = query.subject_name()
        );
        lines.push(format!("### {subject}"));
        lines.extend(podium);
    }
    let text = tr!(localizer, "season-over", season, next = season + 1);
    let Some(query) = first_ranked else {
        let empty = tr!(localizer, "season-unranked");
        return Message::new(Visibility::Public, format!("{text} {empty}"));
    };
    let title = tr!(localizer, "season-podium", season);
    let whole = Action::Page(query, NOBODY);
    Message::new(Visibility::Public, text)
        .card(Tone::Good, title, lines.join("\n"))
        .buttons([localizer.button(Tone::Neutral, "button-full-leaderboard", whole)])
}
