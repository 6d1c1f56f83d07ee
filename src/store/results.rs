//! What finished games were worth. Standings are summed from these rows when they are asked for.

use jiff::Timestamp;
use serde_json::{Value, json};
use strum::{EnumCount, VariantArray};

use crate::{
    db::{Db, StoreError, accounts::RANKED_MEMBERS, from_json},
    game::{
        Game, Kind,
        cap::GUESSERS_BEYOND_THE_CAP,
        scores::Score,
        standings::{Standing, Tally},
    },
    ids::{ChannelId, PlaceId, PlayerId},
};

/// Where and when a finished game was played.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    /// The server or conversation where it was played.
    pub place: PlaceId,
    /// The channel where it was played.
    pub channel: ChannelId,
    /// The place's season at the time.
    pub season: u32,
    /// The time of its last guess.
    pub at: Timestamp,
}

/// The results that a leaderboard covers.
#[derive(Clone, Copy, Debug)]
pub struct Filter {
    /// Those of this place.
    pub place: PlaceId,
    /// Those from this time on.
    pub since: Timestamp,
    /// Only those of this season.
    pub season: Option<u32>,
    /// Only those of this channel.
    pub channel: Option<ChannelId>,
    /// Only those of this game.
    pub kind: Option<Kind>,
    /// Those that the ranking by tries reads, rather than those that count for wins.
    pub rated: bool,
}

impl Filter {
    /// Every result of a place that counts.
    pub fn all(place: PlaceId) -> Self {
        Self {
            place,
            since: Timestamp::MIN,
            season: None,
            channel: None,
            kind: None,
            rated: false,
        }
    }
}

/// Stores the scores of a finished game, but for players who have since erased their data.
///
/// They go in one statement, so that the end of a large race does not hold the writer for long.
pub async fn record(
    db: &mut Db,
    game: &Game,
    scores: &[Score],
    ending: Ending,
) -> Result<(), StoreError> {
    let scores: Value = scores
        .iter()
        .map(|score| {
            json!([
                score.player.0,
                score.won,
                score.tries,
                score.own,
                score.rated,
                score.counts
            ])
        })
        .collect();
    let sql = "INSERT INTO results (player, won, tries, own, rated, counts,
            place, ended_at, game, channel, season, kind)
        SELECT p.id, s.value ->> 1, s.value ->> 2, s.value ->> 3, s.value ->> 4, s.value ->> 5,
            ?2, ?3, ?4, ?5, ?6, ?7
        FROM json_each(?1) s CROSS JOIN players p ON p.id = s.value ->> 0
        WHERE p.user_id IS NOT NULL";
    sqlx::query(sql)
        .bind(scores.to_string())
        .bind(ending.place.0)
        .bind(ending.at.as_millisecond())
        .bind(game.id().0)
        .bind(ending.channel.0.cast_signed())
        .bind(ending.season)
        .bind(game.kind().into_str())
        .execute(db)
        .await?;
    Ok(())
}

/// The games of one setter that a player has won in a place since a time, as the number of guessers
/// in each. Those are counted no further than the cap needs.
pub async fn wins_from_setter(
    db: &mut Db,
    place: PlaceId,
    winner: PlayerId,
    setter: PlayerId,
    since: Timestamp,
) -> Result<Vec<usize>, StoreError> {
    // A setter who has erased their data is several players, with one fingerprint.
    let sql = "WITH setter AS (
            SELECT fingerprint FROM players WHERE id = ?4
            UNION SELECT fingerprint FROM former_setters WHERE player = ?4)
        SELECT (SELECT count(*) FROM (SELECT DISTINCT player FROM moves WHERE game = g.id LIMIT ?5))
        FROM results r CROSS JOIN games g ON g.id = r.game
        WHERE r.player = ?1 AND r.place = ?2 AND r.ended_at >= ?3 AND r.won AND g.is_set
            AND (g.starter = ?4
                OR (SELECT fingerprint FROM players WHERE id = g.starter) IN setter
                OR (SELECT fingerprint FROM former_setters WHERE player = g.starter) IN setter)";
    let guessers: Vec<u32> = sqlx::query_scalar(sql)
        .bind(winner.0)
        .bind(place.0)
        .bind(since.as_millisecond())
        .bind(setter.0)
        .bind(GUESSERS_BEYOND_THE_CAP as u32)
        .fetch_all(db)
        .await?;
    Ok(guessers.into_iter().map(|count| count as usize).collect())
}

/// The totals of each member who has a result, unranked.
pub async fn standings(db: &mut Db, filter: &Filter) -> Result<Vec<Standing>, StoreError> {
    let tallies: Vec<String> = Kind::VARIANTS.iter().copied().map(tally_query).collect();
    // It is one row, since sqlx takes longer to pass 2,000 from its thread than SQLite to make
    // them.
    let sql = format!(
        "SELECT json_group_array(json_array(m.player, m.name, json_array({})))
        FROM ({RANKED_MEMBERS}) m",
        tallies.join(", ")
    );
    let json: String = sqlx::query_scalar(sqlx::AssertSqlSafe(sql))
        .bind(filter.place.0)
        .bind(filter.since.as_millisecond())
        .bind(filter.season)
        .bind(filter.channel.map(|channel| channel.0.cast_signed()))
        .bind(filter.kind.map(|kind| kind.into_str()))
        .bind(filter.rated)
        .fetch_one(db)
        .await?;
    let rows: Vec<(PlayerId, String, [TallyRow; Kind::COUNT])> = from_json(&json, "result")?;
    let standings = rows.into_iter().map(|(player, name, tallies)| Standing {
        player,
        name,
        tallies: tallies.map(tally),
    });
    Ok(standings
        .filter(|standing| standing.total().played > 0)
        .collect())
}

/// The items of [`tally_query`], in order.
type TallyRow = (u32, u32, u32, u32, Option<u32>);

/// The totals of member `m` in one game. They are one range of the table's key, so nothing is
/// sorted, and a short period reads little.
fn tally_query(kind: Kind) -> String {
    format!(
        "json((SELECT json_array(count(*), coalesce(sum(won), 0), coalesce(sum(won * tries), 0),
            coalesce(sum(tries), 0), min(iif(won, tries, NULL)))
        FROM results WHERE player = m.player AND place = ?1 AND ended_at >= ?2
            AND kind = '{}' AND iif(?6, rated, counts) AND (?3 IS NULL OR season = ?3)
            AND (?4 IS NULL OR channel = ?4) AND (?5 IS NULL OR kind = ?5)))",
        kind.into_str()
    )
}

fn tally((played, wins, winning_tries, all_tries, best): TallyRow) -> Tally {
    Tally {
        played,
        wins,
        winning_tries,
        all_tries,
        best,
    }
}
