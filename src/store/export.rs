//! What a moderator or a member may take away. No query here returns a secret that its reader may
//! not know.

use std::collections::HashMap;

use futures_util::{StreamExt, stream::BoxStream};
use serde_json::Value;
use strum::VariantArray;

use crate::{
    db::{Db, Fingerprint, StoreError, Time},
    game::Outcome,
    ids::{ChannelId, PlaceId, PlayerId, UserId},
};

/// A finished game, as a moderator's export shows it.
#[derive(sqlx::FromRow)]
pub struct FinishedGame {
    /// The channel's Discord id.
    pub channel: ChannelId,
    /// `anagram` or `prix`.
    pub kind: String,
    /// Its number in the channel.
    pub number: u32,
    /// `together`, `duel` or `race`.
    pub mode: String,
    /// When it started.
    pub started_at: Time,
    /// When it ended.
    pub ended_at: Time,
    /// `won`, `lost`, `stopped` or `withheld`.
    pub ending: String,
    /// The answer, unless it was withheld.
    pub answer: Option<String>,
    /// Who chose the secret, if a member did.
    pub setter: Option<PlayerId>,
    /// The player who found the answer.
    pub winner: Option<PlayerId>,
    /// The winner's tries, or else all that were spent.
    pub tries: u32,
    /// How many members spent one.
    pub players: u32,
    /// Whether it is on the leaderboards.
    pub counts: bool,
    /// Its built-in theme, or the name of its pack.
    pub theme: Option<String>,
    /// What was priced, if it was a real lot.
    pub item: Option<String>,
    /// The code of that price's currency.
    pub currency: Option<String>,
}

/// A place's finished games, channel by channel.
pub fn finished_games(
    db: &mut Db,
    place: PlaceId,
) -> BoxStream<'_, Result<FinishedGame, StoreError>> {
    let sql = "SELECT g.channel, g.kind, g.number, iif(g.opponent IS NULL, g.mode, 'duel') AS mode,
            g.started_at, g.ended_at, g.ending,
            iif(g.ending IN (SELECT value FROM json_each(?2)),
                coalesce(g.spelling, iif(g.cents % 100, format('%.2f', g.cents / 100.0),
                    CAST(g.price AS TEXT))), NULL) AS answer,
            iif(g.is_set, g.starter, NULL) AS setter, w.player AS winner,
            coalesce(w.tries, (SELECT count(*) FROM moves WHERE game = g.id AND NOT is_free))
                AS tries,
            (SELECT count(DISTINCT player) FROM moves WHERE game = g.id) AS players,
            EXISTS (SELECT 1 FROM results WHERE game = g.id AND counts) AS counts,
            coalesce(g.theme, g.pack) AS theme, g.item, g.currency
        FROM games g LEFT JOIN results w ON w.game = g.id AND w.won
        WHERE g.place = ?1 AND g.ended_at IS NOT NULL ORDER BY g.channel, g.kind, g.number";
    sqlx::query_as(sql)
        .bind(place)
        .bind(revealing_endings())
        .fetch(db)
        .map(|row| Ok(row?))
        .boxed()
}

/// The account and name of each member of a place.
pub type Members = HashMap<PlayerId, (UserId, String)>;

/// Every member of a place.
pub async fn members(db: &mut Db, place: PlaceId) -> Result<Members, StoreError> {
    let sql = "SELECT p.id, p.user_id, coalesce(m.name, '')
        FROM members m JOIN players p ON p.id = m.player WHERE m.place = ?";
    let rows = sqlx::query_as(sql).bind(place).fetch_all(db).await?;
    let entry = |(player, user, name)| (player, (user, name));
    Ok(rows.into_iter().map(entry).collect())
}

/// All that is stored about an account, but for its matches, as a JSON object. Discord's ids are
/// text, since JSON readers round long numbers.
pub async fn personal_data(
    db: &mut Db,
    user: UserId,
    fingerprint: Fingerprint,
) -> Result<String, StoreError> {
    // Without `json(…)`, a subquery's JSON would be quoted as text.
    let sql = "WITH me AS (SELECT id FROM players WHERE user_id = ?1),
        mine AS (
            SELECT id FROM games WHERE starter IN me
            UNION SELECT id FROM games WHERE opponent IN me
            UNION SELECT game FROM moves INDEXED BY first_moves WHERE is_first AND player IN me)
    SELECT json_object(
        'user_id', (SELECT CAST(?1 AS TEXT) FROM me),
        'names', json((
            SELECT json_group_array(json_object(
                'place_id', CAST(p.discord_id AS TEXT),
                'place', iif(p.is_server, 'server', 'conversation'),
                'name', m.name))
            FROM members m JOIN places p ON p.id = m.place WHERE m.player IN me)),
        'kept_word', json((
            SELECT json_object('word', spelling, 'clue', clue, 'expires_at_ms', expires_at)
            FROM drafts WHERE player IN me)),
        'excluded_from', json((
            SELECT json_group_array(CAST(p.discord_id AS TEXT))
            FROM exclusions e JOIN places p ON p.id = e.place WHERE e.fingerprint = ?2)),
        'daily_puzzles_opened_before_deletion', json((
            SELECT json_group_array(json_object('day', day, 'language', language))
            FROM spent_dailies WHERE fingerprint = ?2)),
        'days_with_secrets_set_before_deletion', json((
            SELECT json_group_array(day) FROM former_setters WHERE fingerprint = ?2)),
        'ignored_challenges_kept_after_a_deletion', json((
            SELECT json_group_array(json_object(
                'role', iif(challenger = ?2, 'challenger', 'opponent'), 'kept_until', last_day))
            FROM ignored_challenges WHERE ?2 IN (challenger, opponent))),
        'games_left_by_deletion', json((
            SELECT json_group_array(game) FROM left_games WHERE fingerprint = ?2)),
        'daily_puzzles', json((
            SELECT json_group_array(json_object(
                'day', day, 'language', language,
                'started_at_ms', started_at, 'finished_at_ms', finished_at,
                'scored_at_ms', scored_at,
                'solved', solved, 'tries', tries, 'streak', streak, 'counts', counts))
            FROM daily_runs WHERE player IN me)),
        'games', json((
            SELECT json_group_array(json_object(
                'id', g.id, 'game', g.kind, 'mode', iif(g.run IS NULL, g.mode, 'daily'),
                'place_id', (SELECT CAST(discord_id AS TEXT) FROM places WHERE id = g.place),
                'channel_id', CAST(g.channel AS TEXT), 'number', g.number,
                'role', CASE
                    WHEN g.starter IN me THEN iif(g.is_set, 'setter', 'starter')
                    WHEN g.opponent IN me THEN 'opponent'
                    ELSE 'player' END,
                'language', iif(g.starter IN me, g.language, NULL),
                'max_tries', g.max_tries, 'upto', g.upto, 'theme', coalesce(g.theme, g.pack),
                'started_at_ms', g.started_at, 'ended_at_ms', g.ended_at, 'ending', g.ending,
                'answer', iif(
                    (g.is_set AND g.starter IN me) OR g.ending IN (SELECT value FROM json_each(?3)),
                    coalesce(g.spelling, iif(g.cents % 100, g.cents / 100.0, g.price)), NULL),
                'clue_or_item', iif(g.is_set AND g.starter IN me, g.note, NULL),
                'moves', json((
                    SELECT json_group_array(
                        json_object('kind', kind, 'value', value, 'at_ms', played_at,
                            'free', is_free))
                    FROM moves WHERE game = g.id AND player IN me)),
                'result', json((
                    SELECT json_object('won', won, 'tries', tries, 'season', season,
                        'counts', counts, 'own_tries', own, 'ranked_by_tries', rated)
                    FROM results INDEXED BY results_by_game WHERE game = g.id AND player IN me))))
            FROM mine CROSS JOIN games g ON g.id = mine.id
            WHERE g.place IN (SELECT place FROM members WHERE player IN me)
                OR g.run IN (SELECT id FROM daily_runs WHERE player IN me))))";
    let json = sqlx::query_scalar(sql)
        .bind(user)
        .bind(fingerprint)
        .bind(revealing_endings())
        .fetch_one(db)
        .await?;
    Ok(json)
}

/// The endings after which the rules show the answer, as a JSON list.
fn revealing_endings() -> String {
    let revealing = Outcome::VARIANTS.iter().filter(|it| it.reveals_answer());
    Value::from_iter(revealing.map(Outcome::into_str)).to_string()
}
