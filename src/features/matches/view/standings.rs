//! Every player's points by round, the leaderboard of matches, and their part of a member's statistics.

use std::collections::BTreeMap;

use super::{round::button, teams};
use crate::{
    chat::{MatchAction, Message, Tone},
    game::{
        matches::{
            Match, Round, RoundOutcome,
            results::{MatchRecord, MatchStanding, MatchTally},
            standings::PlayerPoints,
        },
        standings::leaderboard::Ranking,
    },
    text::tr,
    ui::{
        Localizer, Reader, escape,
        markdown::{cut, small},
        pages, price,
        ranked::{RankedEntry, RankedList},
    },
};

/// The players in each part of the table.
const PART: usize = 15;
/// The most that a round's line takes besides its item, with its share of the heading.
const LINE_WITHOUT_ITEM: usize = 50;
/// Stands for a round that a member did not play.
const ABSENT: &str = "–";

/// One part of the table, from 0, with its reader's own line even when that is in another.
pub fn points_table(
    reader: &Reader,
    state: &Match,
    closed: &[Round],
    ranking: Ranking<PlayerPoints>,
    part: u32,
) -> Message {
    let localizer = reader.localizer;
    if ranking.is_empty() {
        return Message::private(tr!(localizer, "podium-no-points"));
    }
    let rounds = closed.len() as u32;
    let parts = ranking.len().div_ceil(PART);
    let part = (part as usize).min(parts - 1);
    let team_ranking = state.team_ranking(&ranking);
    let team_lines = team_ranking.iter().map(|ranked| {
        let each = each_round(&ranked.1.by_round, rounds, |it| {
            teams::number(localizer, it)
        });
        format!("{}\n{}", teams::line(localizer, ranked), small(&each))
    });
    let mut lines = teams::above_players(team_lines.collect());
    let list = RankedList::new(
        ranking,
        |it| it.player,
        move |localizer, it| by_round(localizer, it, rounds),
    );
    lines.extend(list.page(localizer, part * PART..(part + 1) * PART, reader.player));
    lines.push(String::new());
    lines.push(small(&tr!(localizer, "points-key")));
    lines.extend(pages::position(localizer, part, parts));
    let buttons = pages::turns(localizer, part, parts, |part| {
        button(localizer, state, part as u32, MatchAction::MorePoints).action
    });
    let mut text = vec![tr!(localizer, "points-heading")];
    text.extend(
        closed
            .iter()
            .map(|it| answer_line(localizer, it, closed.len())),
    );
    Message::private(text.join("\n"))
        .card(
            Tone::Neutral,
            tr!(localizer, "points-title", rounds),
            lines.join("\n"),
        )
        .buttons(buttons)
}

/// A round's word, or its item and its price. It is one of `count` lines, which share one message.
fn answer_line(localizer: Localizer, round: &Round, count: usize) -> String {
    let mut parts = Vec::from_iter(round.revealed_word().map(|word| localizer.word(word)));
    if let Some((lot, money)) = round.secret.puzzle.real_lot().zip(round.revealed_price()) {
        // Escaping an item may double its length.
        let room = (Message::TEXT_LIMIT / count - LINE_WITHOUT_ITEM) / 2;
        parts.push(escape::text(&cut(&price::item(localizer, lot), room)));
        parts.push(price::money(localizer, money));
    }
    if round.outcome() != Some(RoundOutcome::Scored) {
        parts.push(tr!(localizer, "points-none"));
    }
    format!("`{}.` {}", round.number, parts.join(" · "))
}

/// The table is also read in the middle of a match, so it gives no medal.
fn by_round(localizer: Localizer, points: &PlayerPoints, rounds: u32) -> RankedEntry {
    let each = each_round(&points.by_round, rounds, |it| it.to_string());
    let total = teams::players_points(localizer, points);
    RankedEntry {
        has_medal: false,
        ..RankedEntry::new(&points.name, total, vec![each])
    }
}

/// Some points in each of so many rounds.
fn each_round(points: &BTreeMap<u32, u32>, rounds: u32, write: impl Fn(u32) -> String) -> String {
    let in_round = |number| {
        points
            .get(&number)
            .map_or(ABSENT.to_owned(), |it| write(*it))
    };
    Vec::from_iter((1..=rounds).map(in_round)).join(" · ")
}

/// The leaderboard of matches.
pub fn match_leaderboard(ranking: Ranking<MatchStanding>) -> RankedList {
    let entry = |localizer: Localizer, standing: &MatchStanding| {
        let MatchTally {
            played,
            beaten,
            wins,
            points,
        } = standing.tally;
        let headline = tr!(localizer, "leaderboard-beaten", beaten);
        let details = [
            tr!(localizer, "leaderboard-matches", wins, played),
            tr!(localizer, "points", count = points),
        ];
        RankedEntry::new(&standing.name, headline, vec![details.join(" · ")])
    };
    RankedList::new(ranking, |it| it.player, entry)
}

/// The matches' part of a member's statistics, if they have played one.
pub fn match_section(localizer: Localizer, record: MatchRecord) -> Option<String> {
    let tally = record.tally;
    let mut lines = vec![format!("**{}**", tr!(localizer, "stats-matches-name"))];
    if tally.played > 0 {
        lines.push(tr!(localizer, "leaderboard-beaten", beaten = tally.beaten));
        lines.push(tr!(
            localizer,
            "leaderboard-matches",
            wins = tally.wins,
            played = tally.played
        ));
        lines.push(tr!(
            localizer,
            "stats-match-points",
            points = tally.points,
            best = record.best
        ));
    }
    if record.uncounted > 0 {
        lines.push(tr!(
            localizer,
            "stats-matches-uncounted",
            count = record.uncounted
        ));
    }
    (lines.len() > 1).then(|| lines.join("\n"))
}
