//! What finished games were worth. Standings are summed from these rows when asked for: no tally is
//! kept.

use futures_util::TryStreamExt;
use jiff::Timestamp;

use super::{Db, StoreError, from_json};
use crate::{
    game::{
        Game, Kind,
        standings::{Record, Standing, Tally},
    },
    ids::{ChannelId, PlaceId, PlayerId},
};

/// The members that the boards of place `?1` may show.
pub(super) const BOARD_MEMBERS: &str = "SELECT player, name FROM members
    WHERE place = ?1 AND name IS NOT NULL AND NOT EXISTS (
        SELECT 1 FROM players p CROSS JOIN exclusions e ON e.place = ?1 AND e.fingerprint = p.fingerprint
        WHERE p.id = members.player)";

/// Where and when a game ended, and whether it counts.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    /// The place.
    pub place: PlaceId,
    /// The channel.
    pub channel: ChannelId,
    /// The place's season.
    pub season: u32,
    /// The time.
    pub at: Timestamp,
    /// Whether it goes on the boards.
    pub counts: bool,
}

/// The results that a board covers.
#[derive(Clone, Copy, Debug)]
pub struct Filter {
    /// Of this place.
    pub place: PlaceId,
    /// From this time.
    pub since: Timestamp,
    /// To just before this one.
    pub until: Timestamp,
    /// Of this season.
    pub season: Option<u32>,
    /// Of this channel.
    pub channel: Option<ChannelId>,
    /// Of this game.
    pub kind: Option<Kind>,
    /// Only those that the ranking by tries reads.
    pub only_rated: bool,
}

impl Filter {
    /// Every result of a place that counts.
    pub fn all(place: PlaceId) -> Self {
        let (since, until) = (Timestamp::MIN, Timestamp::MAX);
        Self {
            place,
            since,
            until,
            season: None,
            channel: None,
            kind: None,
            only_rated: false,
        }
    }
}

/// Stores the scores of a finished game, but for players who have since erased their data.
pub async fn record(db: &mut Db, game: &Game, ending: Ending) -> Result<(), StoreError> {
    let sql =
        "INSERT INTO results (player, place, ended_at, game, channel, season, kind, won, tries, counts, own, rated)
        SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12 FROM players WHERE id = ?1 AND user_id IS NOT NULL";
    for score in game.scores() {
        sqlx::query(sql)
            .bind(score.player.0)
            .bind(ending.place.0)
            .bind(ending.at.as_millisecond())
            .bind(game.id.0)
            .bind(ending.channel.0.cast_signed())
            .bind(ending.season)
            .bind(game.kind().name())
            .bind(score.won)
            .bind(score.tries)
            .bind(ending.counts)
            .bind(score.own)
            .bind(score.rated)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}

/// How many of a setter's games a player has won in a place since a time.
///
/// A setter who has erased their data may be this one, back under a new player, so theirs are
/// counted too.
pub async fn wins_from(
    db: &mut Db,
    place: PlaceId,
    setter: PlayerId,
    winner: PlayerId,
    since: Timestamp,
) -> Result<u32, StoreError> {
    let sql = "SELECT count(*) FROM results r CROSS JOIN games g ON g.id = r.game
        WHERE r.player = ? AND r.place = ? AND r.ended_at >= ? AND r.won AND g.is_set
            AND (g.starter = ? OR (SELECT user_id FROM players WHERE id = g.starter) IS NULL)";
    let query = sqlx::query_scalar(sql)
        .bind(winner.0)
        .bind(place.0)
        .bind(since.as_millisecond())
        .bind(setter.0);
    Ok(query.fetch_one(db).await?)
}

/// The totals of each member who has a result, unranked.
pub async fn standings(db: &mut Db, filter: &Filter) -> Result<Vec<Standing>, StoreError> {
    // One range of the results' key per member and game: nothing is sorted, and a short period
    // reads little.
    let tally = |kind: Kind| {
        format!(
            "(SELECT json_array(count(*), coalesce(sum(won), 0), coalesce(sum(won * tries), 0),
                coalesce(sum(tries), 0), min(iif(won, tries, NULL)))
            FROM results WHERE player = m.player AND place = ?1 AND ended_at >= ?2 AND ended_at < ?3
                AND kind = '{}' AND counts AND (?4 IS NULL OR season = ?4) AND (?5 IS NULL OR channel = ?5)
                AND (?6 IS NULL OR kind = ?6) AND rated >= ?7)",
            kind.name()
        )
    };
    let [anagram, prix] = Kind::ALL.map(tally);
    // As one row, since sqlx takes longer to pass 2,000 from its thread than SQLite takes to make
    // them.
    let sql = format!(
        "SELECT json_group_array(json_array(m.player, m.name, json({anagram}), json({prix}))) FROM ({BOARD_MEMBERS}) m"
    );
    let rows: String = sqlx::query_scalar(sqlx::AssertSqlSafe(sql))
        .bind(filter.place.0)
        .bind(filter.since.as_millisecond())
        .bind(filter.until.as_millisecond())
        .bind(filter.season)
        .bind(filter.channel.map(|channel| channel.0.cast_signed()))
        .bind(filter.kind.map(Kind::name))
        .bind(filter.only_rated)
        .fetch_one(db)
        .await?;
    let rows: Vec<(PlayerId, String, _, _)> = from_json(&rows, "result")?;
    let tally = |(played, wins, winning_tries, all_tries, best)| Tally {
        played,
        wins,
        winning_tries,
        all_tries,
        best,
    };
    let standing = |(player, name, anagram, prix)| Standing {
        player,
        name,
        tallies: [tally(anagram), tally(prix)],
    };
    Ok(rows
        .into_iter()
        .map(standing)
        .filter(|standing| standing.total().played > 0)
        .collect())
}

/// A player's history in one kind of game, in one place or in all of theirs.
pub async fn history(
    db: &mut Db,
    player: PlayerId,
    place: Option<PlaceId>,
    kind: Kind,
) -> Result<Record, StoreError> {
    let sql = "SELECT count(*), coalesce(sum(ending <> 'won'), 0) FROM games g
        WHERE is_set AND starter = ?1 AND kind = ?3 AND ended_at IS NOT NULL
            AND place IN (SELECT place FROM members WHERE player = ?1 AND (?2 IS NULL OR place = ?2))
            AND EXISTS (SELECT 1 FROM moves WHERE game = g.id)";
    let place = place.map(|place| place.0);
    let (set, held) = sqlx::query_as(sql)
        .bind(player.0)
        .bind(place)
        .bind(kind.name())
        .fetch_one(&mut *db)
        .await?;
    let mut record = Record {
        set,
        held,
        ..Record::default()
    };

    let sql = "SELECT won, tries, own, counts FROM results WHERE player = ?1 AND kind = ?3
            AND place IN (SELECT place FROM members WHERE player = ?1 AND (?2 IS NULL OR place = ?2))
        ORDER BY ended_at, game";
    let mut rows = sqlx::query_as(sql)
        .bind(player.0)
        .bind(place)
        .bind(kind.name())
        .fetch(db);
    while let Some((won, tries, own, counts)) = rows.try_next().await? {
        match counts {
            true => record.add(won, tries, own),
            false => record.uncounted += 1,
        }
    }
    Ok(record)
}
