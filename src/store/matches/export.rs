//! Matches, as a moderator or a member may take them away.

use futures_util::{StreamExt, stream::BoxStream};

use crate::{
    db::{Db, Fingerprint, StoreError, Time},
    ids::{ChannelId, PlaceId, PlayerId, UserId},
};

/// One member's result in a match that is over.
#[derive(sqlx::FromRow)]
pub struct MatchResult {
    /// The channel's Discord id.
    pub channel: ChannelId,
    /// Our id for the match.
    pub id: i64,
    /// `anagram`, `prix` or `mixed`.
    pub games: String,
    /// Its built-in theme, or the name of its pack.
    pub theme: Option<String>,
    /// The rounds that it was to have.
    pub rounds: u32,
    /// When its lobby opened.
    pub opened_at: Time,
    /// When it ended.
    pub ended_at: Time,
    /// `finished`, `deserted`, `stopped` or `abandoned`.
    pub ending: String,
    /// The season in which it ended.
    pub season: u32,
    /// The member's rank.
    pub rank: u32,
    /// The member.
    pub player: PlayerId,
    /// Their points.
    pub points: u32,
    /// Whether it is on the leaderboard.
    pub counts: bool,
}

/// The results of a place's matches, channel by channel.
pub fn results(db: &mut Db, place: PlaceId) -> BoxStream<'_, Result<MatchResult, StoreError>> {
    let sql = "SELECT m.channel, m.id, m.games, coalesce(m.theme, m.pack) AS theme, m.rounds,
            m.opened_at, r.ended_at, m.ending, r.season, r.rank, r.player, r.points, r.counts
        FROM matches m CROSS JOIN match_results r ON r.match_id = m.id
        WHERE m.place = ? ORDER BY m.channel, m.id, r.rank, r.player";
    let rows = sqlx::query_as(sql).bind(place).fetch(db);
    rows.map(|row| Ok(row?)).boxed()
}

/// The matches that an account opened, played or brought a secret to, and those that it left by
/// deleting its data, as a JSON object. A round has its answer only if that was shown, or is the
/// member's own.
pub async fn personal_data(
    db: &mut Db,
    user: UserId,
    fingerprint: Fingerprint,
) -> Result<String, StoreError> {
    let sql = "WITH me AS (SELECT id FROM players WHERE user_id = ?1),
        mine AS (
            SELECT id FROM matches WHERE starter IN me
            UNION SELECT match_id FROM match_rounds WHERE bringer IN me
            UNION SELECT r.match_id FROM match_entries e
                CROSS JOIN match_rounds r ON r.id = e.round WHERE e.player IN me)
    SELECT json_object(
        'matches_left_by_deletion', json((
            SELECT json_group_array(match_id) FROM left_matches WHERE fingerprint = ?2)),
        'matches', json((
            SELECT json_group_array(json_object(
                'id', m.id, 'place_id', CAST(p.discord_id AS TEXT),
                'channel_id', CAST(m.channel AS TEXT),
                'role', iif(m.starter IN me, 'starter', 'player'),
                'language', iif(m.starter IN me, m.language, NULL),
                'game', m.games, 'round_count', m.rounds, 'seconds', m.seconds,
                'theme', coalesce(m.theme, m.pack), 'opened_at_ms', m.opened_at, 'ending', m.ending,
                'result', json((
                    SELECT json_object('rank', rank, 'points', points, 'won', won,
                        'season', season, 'counts', counts)
                    FROM match_results WHERE match_id = m.id AND player IN me)),
                'rounds', json((
                    SELECT json_group_array(json_object(
                        'number', r.number, 'game', r.kind,
                        'brought', r.bringer IS (SELECT id FROM me),
                        'answer', iif(r.bringer IN me OR r.outcome IN ('scored', 'stopped'),
                            coalesce(r.spelling, r.cents / 100.0), NULL),
                        'clue_or_item', iif(r.bringer IN me, coalesce(r.clue, r.item), NULL),
                        'guesses', json((
                            SELECT json_group_array(
                                json_object('word', word, 'at_ms', played_at, 'free', is_free))
                            FROM match_guesses WHERE round = r.id AND player IN me)),
                        'estimate', e.estimate / 100.0, 'done_at_ms', e.done_at, 'points', e.points))
                    FROM match_rounds r
                    LEFT JOIN match_entries e ON e.round = r.id AND e.player IN me
                    WHERE r.match_id = m.id AND (e.round IS NOT NULL OR r.bringer IN me)))))
            FROM matches m CROSS JOIN places p ON p.id = m.place
            WHERE p.discord_id IS NOT NULL AND m.id IN mine)))";
    let json = sqlx::query_scalar(sql)
        .bind(user)
        .bind(fingerprint)
        .fetch_one(db)
        .await?;
    Ok(json)
}
