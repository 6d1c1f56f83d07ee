//! What a moderator or a member may take away. No query here returns a secret that its reader may
//! not know.

use futures_util::TryStreamExt;
use serde_json::Value;
use sqlx::{Row, sqlite::SqliteRow};
use strum::VariantArray;

use crate::{
    db::{Account, Db, DbError, text_of, time_of},
    game::{Kind, Outcome},
    handler::HandlerResult,
    ids::ChannelId,
    ui::sheet::{ServerExport, Sheet, id_cell, text_cell},
};

/// An account's games, its kept word, and what an earlier deletion has left of them. The games of a
/// quiz are left to that feature.
pub async fn export_member(db: &mut Db, account: &Account) -> Result<String, DbError> {
    // Without `json(…)`, a subquery's JSON would be quoted as text.
    let sql = "WITH me AS (SELECT id FROM players WHERE user_id = ?1),
        mine AS (
            SELECT id FROM games WHERE starter IN me
            UNION SELECT id FROM games WHERE opponent IN me
            UNION SELECT game FROM moves INDEXED BY first_moves WHERE is_first AND player IN me)
    SELECT json_object(
        'kept_word', json((
            SELECT json_object('word', spelling, 'clue', clue, 'expires_at_ms', expires_at)
            FROM drafts WHERE player IN me)),
        'ignored_challenges_kept_after_a_deletion', json((
            SELECT json_group_array(json_object(
                'role', iif(challenger = ?2, 'challenger', 'opponent'), 'kept_until', last_day))
            FROM ignored_challenges WHERE ?2 IN (challenger, opponent))),
        'games_left_by_deletion', json((
            SELECT json_group_array(game) FROM left_games WHERE fingerprint = ?2)),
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
                OR g.run IS NOT NULL)))";
    let json = sqlx::query_scalar(sql)
        .bind(account.user)
        .bind(account.fingerprint)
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

/// The columns of `games.csv`.
const COLUMNS: &[&str] = &[
    "channel_id",
    "game",
    "number",
    "mode",
    "started_at",
    "ended_at",
    "ending",
    "answer",
    "setter_id",
    "setter",
    "winner_id",
    "winner",
    "tries",
    "players",
    "counts",
    "theme",
    "item",
    "currency",
];

/// A server's finished games, channel by channel.
pub async fn export_server(db: &mut Db, export: &ServerExport<'_>) -> HandlerResult<Option<Sheet>> {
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
    let mut sheet = Sheet::new("games.csv", export.dialect, COLUMNS)?;
    let query = sqlx::query(sql).bind(export.place);
    let mut games = query.bind(revealing_endings()).fetch(db);
    while !sheet.is_too_large()
        && let Some(game) = games.try_next().await?
    {
        sheet.row(cells(&game, export)?)?;
    }
    Ok(Some(sheet))
}

fn cells(game: &SqliteRow, export: &ServerExport) -> Result<Vec<String>, sqlx::Error> {
    let answer = text_of(game, "answer")?;
    let answer = match game.try_get("kind")? {
        Kind::Anagram => text_cell(&answer),
        Kind::Prix => export.dialect.number_cell(&answer),
    };
    let mut row = vec![
        id_cell(game.try_get::<ChannelId, _>("channel")?.0),
        text_of(game, "kind")?,
        text_of(game, "number")?,
        text_of(game, "mode")?,
        export.time_cell(time_of(game, "started_at")?),
        export.time_cell(time_of(game, "ended_at")?),
        text_of(game, "ending")?,
        answer,
    ];
    row.extend(export.member_cells(game.try_get("setter")?));
    row.extend(export.member_cells(game.try_get("winner")?));
    row.extend([
        text_of(game, "tries")?,
        text_of(game, "players")?,
        text_of(game, "counts")?,
        text_cell(&text_of(game, "theme")?),
        text_cell(&text_of(game, "item")?),
        text_of(game, "currency")?,
    ]);
    Ok(row)
}
