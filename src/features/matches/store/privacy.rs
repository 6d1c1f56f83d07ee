//! Matches, as a moderator or a member may take them away, and what an erasure does to them.

use futures_util::TryStreamExt;
use jiff::civil::Date;
use sqlx::{Row, sqlite::SqliteRow};

use crate::{
    db::{Account, ChoreProgress, Db, DbError, execute_each, text_of, time_of},
    handler::HandlerResult,
    ids::{ChannelId, PlayerId},
    ui::sheet::{ServerExport, Sheet, id_cell, text_cell},
};

/// The matches that an account hosted, played or brought a secret to, and those that it left by
/// deleting its data, as a JSON object. A round has its answer only if that was shown, or is the
/// member's own.
pub async fn export_member(db: &mut Db, account: &Account) -> Result<String, DbError> {
    let sql = "WITH me AS (SELECT id FROM players WHERE user_id = ?1),
        mine AS (
            SELECT id FROM matches WHERE starter IN me
            UNION SELECT id FROM matches WHERE stopper = (SELECT id FROM me)
            UNION SELECT match_id FROM match_rounds WHERE skipper = (SELECT id FROM me)
            UNION SELECT match_id FROM match_teams WHERE player IN me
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
                'stopped_it', coalesce(m.stopper IN me, 0),
                'rounds_skipped', json((
                    SELECT json_group_array(number) FROM match_rounds
                    WHERE match_id = m.id AND skipper IN me)),
                'team', (SELECT team FROM match_teams WHERE match_id = m.id AND player IN me),
                'result', json((
                    SELECT json_object('rank', rank, 'points', points, 'won', won,
                        'beaten', beaten, 'season', season, 'counts', counts)
                    FROM match_results WHERE match_id = m.id AND player IN me)),
                'rounds', json((
                    SELECT json_group_array(json_object(
                        'number', r.number, 'game', r.kind,
                        'brought', r.bringer IS (SELECT id FROM me) OR e.effort IS 'brought',
                        'answer', iif(r.bringer IN me OR e.effort = 'brought'
                                OR r.outcome IN ('scored', 'stopped'),
                            coalesce(r.spelling, r.cents / 100.0), NULL),
                        'clue_or_item', iif(r.bringer IN me, coalesce(r.clue, r.item), NULL),
                        'guesses', json((
                            SELECT json_group_array(
                                json_object('word', word, 'at_ms', played_at, 'free', is_free))
                            FROM match_guesses WHERE round = r.id AND player IN me)),
                        'estimate', e.estimate / 100.0, 'done_at_ms', e.done_at,
                        'points', e.points * (r.outcome IS 'scored')))
                    FROM match_rounds r
                    LEFT JOIN match_entries e ON e.round = r.id AND e.player IN me
                    WHERE r.match_id = m.id AND (e.round IS NOT NULL OR r.bringer IN me)))))
            FROM matches m CROSS JOIN places p ON p.id = m.place
            WHERE p.discord_id IS NOT NULL AND m.id IN mine)))";
    let json = sqlx::query_scalar(sql)
        .bind(account.user)
        .bind(account.fingerprint)
        .fetch_one(db)
        .await?;
    Ok(json)
}

/// The columns of `matches.csv`.
const COLUMNS: &[&str] = &[
    "channel_id",
    "match_id",
    "game",
    "theme",
    "rounds",
    "started_at",
    "ended_at",
    "ending",
    "season",
    "rank",
    "user_id",
    "name",
    "points",
    "counts",
    "beaten",
    "team",
];

/// Every member's result in every match of a server, channel by channel, if there is one.
pub async fn export_server(db: &mut Db, export: &ServerExport<'_>) -> HandlerResult<Option<Sheet>> {
    let sql = "SELECT m.channel, m.id, m.games, coalesce(m.theme, m.pack) AS theme, m.rounds,
            m.opened_at, r.ended_at, m.ending, r.season, r.rank, r.player, r.points, r.counts,
            r.beaten, t.team
        FROM matches m CROSS JOIN match_results r ON r.match_id = m.id
        LEFT JOIN match_teams t ON t.match_id = m.id AND t.player = r.player
        WHERE m.place = ? ORDER BY m.channel, m.id, r.rank, r.player";
    let mut sheet = Sheet::new("matches.csv", export.dialect, COLUMNS)?;
    let mut has_a_row = false;
    let mut results = sqlx::query(sql).bind(export.place).fetch(db);
    while !sheet.is_too_large()
        && let Some(result) = results.try_next().await?
    {
        sheet.row(cells(&result, export)?)?;
        has_a_row = true;
    }
    Ok(has_a_row.then_some(sheet))
}

/// Deletes a player's results and teams, their clues and items, and any secret of theirs that is waiting.
pub async fn erase_member(db: &mut Db, player: PlayerId, _today: Date) -> Result<(), DbError> {
    let statements = [
        // They must not come back as a stranger to a live match that they took part in.
        "INSERT OR IGNORE INTO left_matches (match_id, fingerprint)
            SELECT m.id, (SELECT fingerprint FROM players WHERE id = ?1)
            FROM matches m INDEXED BY one_live_match CROSS JOIN match_rounds r ON r.match_id = m.id
            WHERE m.ending IS NULL AND m.place IN (SELECT place FROM members WHERE player = ?1)
                AND r.number IS NOT NULL AND (r.bringer = ?1
                    OR EXISTS (SELECT 1 FROM match_entries WHERE round = r.id AND player = ?1))",
        "DELETE FROM match_rounds WHERE bringer = ?1 AND number IS NULL",
        "UPDATE match_rounds SET clue = NULL, item = iif(item IS NULL, NULL, '')
        WHERE bringer = ?1",
        "DELETE FROM match_presses WHERE fingerprint = (SELECT fingerprint FROM players WHERE id = ?1)",
        "UPDATE match_rounds SET tally = NULL WHERE match_id IN (
            SELECT id FROM matches INDEXED BY one_live_match
            WHERE ending IS NULL AND place IN (SELECT place FROM members WHERE player = ?1))",
        // A round may have been waiting for them alone, and writing its match's row wakes its clock.
        "UPDATE matches INDEXED BY one_live_match SET touched_at = touched_at
        WHERE ending IS NULL AND place IN (SELECT place FROM members WHERE player = ?1)",
        "DELETE FROM match_teams WHERE player = ?1",
        "DELETE FROM match_results WHERE player = ?1",
    ];
    execute_each(db, &statements, player).await
}

/// Deletes some of the matches of erased places.
pub async fn sweep(db: &mut Db) -> Result<ChoreProgress, DbError> {
    let sql = "DELETE FROM matches WHERE id IN (
        SELECT id FROM matches WHERE place IN (SELECT id FROM places WHERE discord_id IS NULL)
        LIMIT 10)";
    let deleted = sqlx::query(sql).execute(db).await?;
    Ok(ChoreProgress::after(deleted.rows_affected()))
}

fn cells(result: &SqliteRow, export: &ServerExport) -> Result<Vec<String>, sqlx::Error> {
    let mut row = vec![
        id_cell(result.try_get::<ChannelId, _>("channel")?.0),
        id_cell(result.try_get("id")?),
        text_of(result, "games")?,
        text_cell(&text_of(result, "theme")?),
        text_of(result, "rounds")?,
        export.time_cell(time_of(result, "opened_at")?),
        export.time_cell(time_of(result, "ended_at")?),
        text_of(result, "ending")?,
        text_of(result, "season")?,
        text_of(result, "rank")?,
    ];
    row.extend(export.member_cells(result.try_get("player")?));
    for column in ["points", "counts", "beaten", "team"] {
        row.push(text_of(result, column)?);
    }
    Ok(row)
}
