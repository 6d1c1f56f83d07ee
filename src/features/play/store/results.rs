//! What finished games were worth. Standings are summed from these rows when they are asked for.

use jiff::Timestamp;

use crate::{
    db::{BufferedDb, DbError, GivenRow, Time},
    game::{
        Game, Kind,
        standings::worth::{GUESSERS_BEYOND_THE_CAP, Score},
    },
    ids::{ChannelId, PlaceId, PlayerId},
};

/// The results that a leaderboard covers.
#[derive(Clone, Copy, Debug)]
pub struct ResultFilter {
    /// Only the results of this place.
    pub place: PlaceId,
    /// Only the results from this time on.
    pub since: Timestamp,
    /// Only the results of this season.
    pub season: Option<u32>,
    /// Only the results of this channel.
    pub channel: Option<ChannelId>,
    /// Only the results of this kind of game.
    pub kind: Option<Kind>,
    /// Whether to take the results that the ranking by tries reads, rather than those that count for wins.
    pub rated: bool,
}

/// Stores the scores of a finished game, but for players who have since erased their data.
pub fn record(
    db: &mut BufferedDb<'_>,
    game: &Game,
    scores: &[Score],
    (place, channel): (PlaceId, ChannelId),
    season: u32,
) {
    let sql = "INSERT INTO results (player, won, tries, own, rated, counts,
            place, ended_at, game, channel, season, kind)
        SELECT player, won, tries, own, rated, counts, place, ended_at, game, channel, season, kind
        FROM given CROSS JOIN players p ON p.id = given.player
        WHERE p.user_id IS NOT NULL";
    let ended_at = Time(game.last_activity());
    for score in scores {
        let row = GivenRow::default()
            .with("player", score.player)
            .with("won", score.won)
            .with("tries", score.tries)
            .with("own", score.is_solo)
            .with("rated", score.rated)
            .with("counts", score.counts)
            .with("place", place)
            .with("ended_at", ended_at)
            .with("game", game.id())
            .with("channel", channel)
            .with("season", season)
            .with("kind", game.kind());
        db.write_later(sql, row);
    }
}

/// The games of one setter that a player has won in a place since a time, as the number of guessers
/// in each. Those are counted no further than the cap needs.
pub async fn wins_from_setter(
    db: &mut BufferedDb<'_>,
    place: PlaceId,
    winner: PlayerId,
    setter: PlayerId,
    since: Timestamp,
) -> Result<Vec<usize>, DbError> {
    // A win in another channel may still be put off.
    db.flush().await?;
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
        .bind(winner)
        .bind(place)
        .bind(Time(since))
        .bind(setter)
        .bind(GUESSERS_BEYOND_THE_CAP as u32)
        .fetch_all(&mut **db)
        .await?;
    Ok(guessers.into_iter().map(|count| count as usize).collect())
}
