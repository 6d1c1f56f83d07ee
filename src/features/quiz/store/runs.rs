//! Each member's go at a quiz, and what the results and the report read of them all.

use jiff::Timestamp;
use serde_json::Value;
use sqlx::{AssertSqlSafe, Row, sqlite::SqliteRow};

use super::quizzes::{self, COLUMNS};
use crate::{
    db::{Account, BufferedDb, Db, DbError, GivenRow, Time, execute_each, from_json},
    game::quiz::{
        report::Submission,
        rules::Quiz,
        run::{QuizRun, QuizScore, QuizStanding},
    },
    ids::{ChannelId, GameId, PlayerId, QuizId, RunId},
};

/// The runs `r` that count in quiz `?1`, with their players `p`. Excluded members are left out.
const RANKED_RUNS: &str = "quiz_runs r CROSS JOIN quizzes q ON q.id = r.quiz
    CROSS JOIN players p ON p.id = r.player
    WHERE r.quiz = ?1 AND NOT r.is_practice AND r.has_played AND NOT EXISTS (
        SELECT 1 FROM exclusions WHERE place = q.place AND fingerprint = p.fingerprint)";

fn select(condition: &str) -> AssertSqlSafe<String> {
    AssertSqlSafe(format!(
        "SELECT r.id, r.player, r.is_practice, r.sequence, r.has_played, r.finished, r.solved, r.tries,
            {COLUMNS}
        FROM quiz_runs r CROSS JOIN quizzes q ON q.id = r.quiz WHERE {condition}"
    ))
}

fn decode(row: &SqliteRow) -> Result<QuizRun, DbError> {
    Ok(QuizRun {
        id: row.try_get("id")?,
        quiz: quizzes::decode(row)?,
        player: row.try_get("player")?,
        is_practice: row.try_get("is_practice")?,
        sequence: from_json(row.try_get("sequence")?, "quiz")?,
        score: decode_score(row)?,
    })
}

fn decode_score(row: &SqliteRow) -> Result<QuizScore, sqlx::Error> {
    Ok(QuizScore {
        has_played: row.try_get("has_played")?,
        finished: row.try_get("finished")?,
        solved: row.try_get("solved")?,
        tries: row.try_get("tries")?,
    })
}

/// A run, with its quiz.
pub async fn load(db: &mut Db, id: RunId) -> Result<QuizRun, DbError> {
    decode(
        &sqlx::query(select("r.id = +?"))
            .bind(id)
            .fetch_one(db)
            .await?,
    )
}

/// A player's go at a quiz, or their practice.
pub async fn find(
    db: &mut Db,
    quiz: QuizId,
    player: PlayerId,
    is_practice: bool,
) -> Result<Option<QuizRun>, DbError> {
    let query = sqlx::query(select("r.quiz = ? AND r.player = ? AND r.is_practice = ?"));
    let row = query
        .bind(quiz)
        .bind(player)
        .bind(is_practice)
        .fetch_optional(db);
    row.await?.as_ref().map(decode).transpose()
}

/// The newest of a channel's open quizzes that a player is in the middle of.
pub async fn unfinished(
    db: &mut Db,
    player: Option<PlayerId>,
    channel: ChannelId,
    now: Timestamp,
) -> Result<Option<QuizId>, DbError> {
    let sql = "SELECT max(q.id) FROM quiz_runs r CROSS JOIN quizzes q ON q.id = r.quiz
        WHERE r.player = ? AND q.channel = ? AND q.ends_at > ? AND r.finished < q.length";
    let query = sqlx::query_scalar(sql).bind(player).bind(channel);
    Ok(query.bind(Time(now)).fetch_one(db).await?)
}

/// Stores a new run.
pub async fn insert(
    db: &mut Db,
    quiz: Quiz,
    player: PlayerId,
    is_practice: bool,
    sequence: Vec<u32>,
) -> Result<QuizRun, DbError> {
    let sql = "INSERT INTO quiz_runs (quiz, player, is_practice, sequence) VALUES (?, ?, ?, ?)";
    let inserted = sqlx::query(sql)
        .bind(quiz.id)
        .bind(player)
        .bind(is_practice)
        .bind(Value::from(sequence.as_slice()).to_string())
        .execute(db)
        .await?;
    Ok(QuizRun {
        id: RunId(inserted.last_insert_rowid()),
        quiz,
        player,
        is_practice,
        sequence,
        score: QuizScore::default(),
    })
}

/// Deletes a run with its games.
pub async fn delete(db: &mut Db, id: RunId) -> Result<(), DbError> {
    execute_each(db, &["DELETE FROM quiz_runs WHERE id = ?"], id).await
}

/// Stores what a run comes to so far.
pub fn save_score(db: &mut BufferedDb<'_>, id: RunId, score: QuizScore) {
    let sql = "UPDATE quiz_runs SET has_played = given.has_played, finished = given.finished,
            solved = given.solved, tries = given.tries
        FROM given WHERE quiz_runs.id = given.run";
    let row = GivenRow::default()
        .with("run", id)
        .with("has_played", score.has_played)
        .with("finished", score.finished)
        .with("solved", score.solved)
        .with("tries", score.tries);
    db.write_later(sql, row);
}

/// A run's live game.
pub async fn game_in_hand(db: &mut Db, run: RunId) -> Result<GameId, DbError> {
    let sql = "SELECT id FROM games WHERE quiz_run = ? ORDER BY number DESC LIMIT 1";
    Ok(sqlx::query_scalar(sql).bind(run).fetch_one(db).await?)
}

/// The numbers of the questions that a player solved while a quiz was open.
pub async fn solved_by(db: &mut Db, quiz: QuizId, player: PlayerId) -> Result<Vec<u32>, DbError> {
    let sql = "SELECT r.sequence ->> (g.number - 1) FROM quiz_runs r CROSS JOIN games g ON g.quiz_run = r.id
        WHERE r.quiz = ? AND r.is_practice = 0 AND r.player = ? AND g.ending = 'won'";
    Ok(sqlx::query_scalar(sql)
        .bind(quiz)
        .bind(player)
        .fetch_all(db)
        .await?)
}

/// Whether an account began a quiz before erasing its data.
pub async fn has_left(db: &mut Db, quiz: QuizId, account: &Account) -> Result<bool, DbError> {
    let sql = "SELECT EXISTS (SELECT 1 FROM left_quizzes WHERE quiz = +? AND fingerprint = +?)";
    let query = sqlx::query_scalar(sql).bind(quiz).bind(account.fingerprint);
    Ok(query.fetch_one(db).await?)
}

/// Everyone who has played a quiz, in the order in which they began.
pub async fn standings(db: &mut Db, quiz: QuizId) -> Result<Vec<QuizStanding>, DbError> {
    let sql = format!(
        "SELECT r.player, p.user_id, r.has_played, r.finished, r.solved, r.tries,
            coalesce((SELECT name FROM members WHERE place = q.place AND player = p.id), '') AS name
        FROM {RANKED_RUNS} ORDER BY r.id"
    );
    let rows = sqlx::query(AssertSqlSafe(sql))
        .bind(quiz)
        .fetch_all(db)
        .await?;
    let standing = |row: &SqliteRow| {
        Ok(QuizStanding {
            player: row.try_get("player")?,
            user: row.try_get("user_id")?,
            name: row.try_get("name")?,
            score: decode_score(row)?,
        })
    };
    rows.iter().map(standing).collect()
}

/// What each of them did with each question that they reached.
pub async fn submissions(db: &mut Db, quiz: QuizId) -> Result<Vec<Submission>, DbError> {
    let sql = format!(
        "SELECT x.player, x.sequence ->> (g.number - 1) AS question, g.ending,
            (SELECT count(*) FROM moves WHERE game = g.id AND NOT is_free) AS tries,
            (SELECT coalesce(group_concat(value, ' ' ORDER BY number), '') FROM moves
                WHERE game = g.id AND kind = 'guess') AS guesses
        FROM (SELECT r.id, r.player, r.sequence FROM {RANKED_RUNS}) x
        CROSS JOIN games g ON g.quiz_run = x.id"
    );
    let rows = sqlx::query(AssertSqlSafe(sql))
        .bind(quiz)
        .fetch_all(db)
        .await?;
    let submission = |row: &SqliteRow| {
        let guesses: &str = row.try_get("guesses")?;
        Ok(Submission {
            player: row.try_get("player")?,
            question: row.try_get("question")?,
            outcome: row.try_get("ending")?,
            tries: row.try_get("tries")?,
            guesses: guesses.split_whitespace().map(str::to_owned).collect(),
        })
    };
    rows.iter().map(submission).collect()
}
