//! Quizzes, as a member may take them away, and what an erasure does to them.

use jiff::Timestamp;

use crate::{
    db::{Account, ChoreProgress, Db, DbError, Time, execute_each},
    ids::PlayerId,
};

/// The quizzes that an account set or played, as a JSON object. A question has its answer only once the
/// member has finished it.
pub async fn export_member(db: &mut Db, account: &Account) -> Result<String, DbError> {
    let sql = "WITH me AS (SELECT id FROM players WHERE user_id = ?1)
    SELECT json_object(
        'quizzes_left_by_deletion', json((
            SELECT json_group_array(quiz) FROM left_quizzes WHERE fingerprint = ?2)),
        'quizzes', json((
            SELECT json_group_array(json_object(
                'id', q.id, 'place_id', CAST(p.discord_id AS TEXT),
                'channel_id', CAST(q.channel AS TEXT), 'theme', coalesce(q.theme, q.pack),
                'role', iif(q.author IN me, 'author', 'player'),
                'language', iif(q.author IN me, q.language, NULL),
                'opened_at_ms', q.opened_at, 'ends_at_ms', q.ends_at,
                'goes', json((
                    SELECT json_group_array(json_object(
                        'practice', r.is_practice, 'solved', r.solved, 'tries', r.tries,
                        'questions', json((
                            SELECT json_group_array(json_object(
                                'number', r.sequence ->> (g.number - 1), 'game', g.kind,
                                'language', g.language, 'started_at_ms', g.started_at,
                                'ended_at_ms', g.ended_at, 'ending', g.ending,
                                'answer', iif(g.ending IS NULL, NULL,
                                    coalesce(g.spelling, g.cents / 100.0)),
                                'moves', json((
                                    SELECT json_group_array(json_object('kind', kind, 'value', value,
                                        'at_ms', played_at, 'free', is_free))
                                    FROM moves WHERE game = g.id))))
                            FROM games g WHERE g.quiz_run = r.id))))
                    FROM quiz_runs r WHERE r.quiz = q.id AND r.player IN me))))
            FROM quizzes q CROSS JOIN places p ON p.id = q.place
            WHERE p.discord_id IS NOT NULL AND q.id IN (
                SELECT id FROM quizzes WHERE author = (SELECT id FROM me)
                UNION SELECT quiz FROM quiz_runs WHERE player IN me))))";
    let query = sqlx::query_scalar(sql).bind(account.user);
    Ok(query.bind(account.fingerprint).fetch_one(db).await?)
}

/// Deletes a player's goes with their guesses. The quizzes that they set stay, with no author.
pub async fn erase_member(db: &mut Db, player: PlayerId) -> Result<(), DbError> {
    let statements = [
        // They have seen answers, so they must not come back as a stranger while the quiz is open.
        "INSERT OR IGNORE INTO left_quizzes (quiz, fingerprint)
            SELECT q.id, (SELECT fingerprint FROM players WHERE id = ?1)
            FROM quiz_runs r CROSS JOIN quizzes q ON q.id = r.quiz
            WHERE r.player = ?1 AND r.has_played AND NOT r.is_practice AND NOT q.is_closed",
        "DELETE FROM quiz_runs WHERE player = ?1",
        "UPDATE quizzes SET author = NULL WHERE author = ?1",
    ];
    execute_each(db, &statements, player).await
}

/// Deletes some of the runs of erased places.
pub async fn sweep(db: &mut Db) -> Result<ChoreProgress, DbError> {
    let sql = "DELETE FROM quiz_runs WHERE id IN (
        SELECT r.id FROM quizzes q CROSS JOIN quiz_runs r ON r.quiz = q.id
        WHERE q.place IN (SELECT id FROM places WHERE discord_id IS NULL) LIMIT 10)";
    let deleted = sqlx::query(sql).execute(db).await?;
    Ok(ChoreProgress::after(deleted.rows_affected()))
}

/// Forgets who left a quiz that has since ended.
pub async fn tidy(db: &mut Db, now: Timestamp) -> Result<ChoreProgress, DbError> {
    let sql = "DELETE FROM left_quizzes WHERE (SELECT ends_at FROM quizzes WHERE id = quiz) <= ?";
    execute_each(db, &[sql], Time(now)).await?;
    Ok(ChoreProgress::Complete)
}
