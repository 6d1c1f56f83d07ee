//! Quizzes, their questions, and the claim on their podium.

use jiff::Timestamp;
use sqlx::{AssertSqlSafe, FromRow, Row, sqlite::SqliteRow};

use crate::{
    db::{Db, DbError, Time, time_of},
    features::play::store::puzzle_columns::{
        NAMES, PARAMETERS, PuzzleColumns, decode_theme, theme_columns,
    },
    game::quiz::rules::{Question, Quiz},
    ids::{ChannelId, PlaceId, QuizId},
};

const UNREADABLE: DbError = DbError::Unreadable("quiz");
/// The columns of quiz `q`, for [`decode`].
pub const COLUMNS: &str = "q.id AS quiz, q.place, q.channel, q.author, q.language, q.theme, q.pack,
    q.length, q.is_spelling, q.ends_at, q.is_closed, q.is_announced";

/// Stores a quiz that opens now, with its questions, and gives it its id. `may_post` says whether the bot
/// could post in its channel by itself.
pub async fn insert(
    db: &mut Db,
    mut quiz: Quiz,
    questions: &[Question],
    may_post: bool,
    now: Timestamp,
) -> Result<Quiz, DbError> {
    let sql = "INSERT INTO quizzes (id, opened_at, place, channel, author, language, theme, pack,
            length, is_spelling, ends_at, may_post)
        VALUES (max(?1, coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'quizzes'), 0) + 1),
            ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)";
    let (theme, pack) = theme_columns(Some(&quiz.theme));
    let inserted = sqlx::query(sql)
        .bind(Time(now))
        .bind(quiz.place)
        .bind(quiz.channel)
        .bind(quiz.author)
        .bind(&quiz.language)
        .bind(theme)
        .bind(pack)
        .bind(quiz.length)
        .bind(quiz.is_spelling)
        .bind(Time(quiz.ends_at))
        .bind(may_post)
        .execute(&mut *db)
        .await?;
    quiz.id = QuizId(inserted.last_insert_rowid());
    for (number, question) in (1_u32..).zip(questions) {
        let sql = format!(
            "INSERT INTO quiz_questions (quiz, number, kind, clue, {NAMES})
            VALUES (?, ?, ?, ?, {PARAMETERS})"
        );
        let query = sqlx::query(AssertSqlSafe(sql))
            .bind(quiz.id)
            .bind(number)
            .bind(question.puzzle.kind())
            .bind(question.clue.clone());
        let puzzle = PuzzleColumns::of(&question.puzzle, None);
        puzzle.bind(query).execute(&mut *db).await?;
    }
    Ok(quiz)
}

/// The quiz of a row that has [`COLUMNS`].
pub fn decode(row: &SqliteRow) -> Result<Quiz, DbError> {
    Ok(Quiz {
        id: row.try_get("quiz")?,
        place: row.try_get("place")?,
        channel: row.try_get("channel")?,
        author: row.try_get("author")?,
        language: row.try_get("language")?,
        theme: decode_theme(row.try_get("theme")?, row.try_get("pack")?).ok_or(UNREADABLE)?,
        length: row.try_get("length")?,
        is_spelling: row.try_get("is_spelling")?,
        ends_at: time_of(row, "ends_at")?,
        is_closed: row.try_get("is_closed")?,
        is_announced: row.try_get("is_announced")?,
    })
}

/// A quiz, wherever it is.
pub async fn load(db: &mut Db, id: QuizId) -> Result<Option<Quiz>, DbError> {
    let sql = format!("SELECT {COLUMNS} FROM quizzes q WHERE id = +?");
    let row = sqlx::query(AssertSqlSafe(sql)).bind(id).fetch_optional(db);
    row.await?.as_ref().map(decode).transpose()
}

/// Every quiz of a place, from the oldest.
pub async fn of_place(db: &mut Db, place: Option<PlaceId>) -> Result<Vec<Quiz>, DbError> {
    let sql = format!("SELECT {COLUMNS} FROM quizzes q WHERE place = ? ORDER BY id");
    let rows = sqlx::query(AssertSqlSafe(sql)).bind(place).fetch_all(db);
    rows.await?.iter().map(decode).collect()
}

/// A quiz's questions, in its own order.
pub async fn questions(db: &mut Db, quiz: QuizId) -> Result<Vec<Question>, DbError> {
    let query = sqlx::query("SELECT * FROM quiz_questions WHERE quiz = ? ORDER BY number");
    let rows = query.bind(quiz).fetch_all(db).await?;
    rows.iter().map(decode_question).collect()
}

/// One of a quiz's questions.
pub async fn question(db: &mut Db, quiz: QuizId, number: u32) -> Result<Question, DbError> {
    let query = sqlx::query("SELECT * FROM quiz_questions WHERE quiz = +? AND number = +?");
    decode_question(&query.bind(quiz).bind(number).fetch_one(db).await?)
}

fn decode_question(row: &SqliteRow) -> Result<Question, DbError> {
    let decoded = PuzzleColumns::from_row(row)?.decode(row.try_get("kind")?);
    let (puzzle, _) = decoded.ok_or(UNREADABLE)?;
    let clue = row.try_get("clue")?;
    Ok(Question { puzzle, clue })
}

/// How many quizzes are open in a channel.
pub async fn count_open(
    db: &mut Db,
    (place, channel): (Option<PlaceId>, ChannelId),
    now: Timestamp,
) -> Result<u32, DbError> {
    let sql = "SELECT count(*) FROM quizzes WHERE place = ? AND channel = ? AND ends_at > ?";
    let query = sqlx::query_scalar(sql).bind(place).bind(channel);
    Ok(query.bind(Time(now)).fetch_one(db).await?)
}

/// The pack of each of a place's open quizzes.
pub async fn packs_in_use(
    db: &mut Db,
    place: PlaceId,
    now: Timestamp,
) -> Result<Vec<String>, DbError> {
    let sql = "SELECT pack FROM quizzes WHERE place = ? AND ends_at > ? AND pack IS NOT NULL";
    let query = sqlx::query_scalar(sql).bind(place).bind(Time(now));
    Ok(query.fetch_all(db).await?)
}

/// Ends a quiz if it has not ended, and takes its podium until some time. False if that is out, or is
/// another's to post.
pub async fn claim_podium(
    db: &mut Db,
    id: QuizId,
    now: Timestamp,
    until: Timestamp,
) -> Result<bool, DbError> {
    let sql = "UPDATE quizzes SET is_closed = 1, ends_at = min(ends_at, ?2), claimed_until = ?3
        WHERE id = ?1 AND NOT is_announced AND claimed_until <= ?2";
    let query = sqlx::query(sql).bind(id).bind(Time(now)).bind(Time(until));
    Ok(query.execute(db).await?.rows_affected() > 0)
}

/// Notes that a quiz's podium is out.
pub async fn mark_announced(db: &mut Db, id: QuizId) -> Result<(), DbError> {
    let query = sqlx::query("UPDATE quizzes SET is_announced = 1 WHERE id = ?");
    query.bind(id).execute(db).await?;
    Ok(())
}

/// Whether the bot may still try to post a quiz's podium by itself.
pub async fn may_post(db: &mut Db, id: QuizId) -> Result<bool, DbError> {
    let sql = "SELECT EXISTS (SELECT 1 FROM quizzes WHERE id = ? AND may_post)";
    Ok(sqlx::query_scalar(sql).bind(id).fetch_one(db).await?)
}

/// Leaves a quiz's podium to the next press on its card.
pub async fn give_up_posting(db: &mut Db, id: QuizId) -> Result<(), DbError> {
    let query = sqlx::query("UPDATE quizzes SET may_post = 0, claimed_until = 0 WHERE id = ?");
    query.bind(id).execute(db).await?;
    Ok(())
}

/// The quizzes whose podium the bot should post by itself.
pub async fn due_podiums(db: &mut Db, now: Timestamp) -> Result<Vec<QuizId>, DbError> {
    let sql = "SELECT q.id FROM quizzes q INDEXED BY quizzes_to_post CROSS JOIN places p ON p.id = q.place
        WHERE may_post AND NOT is_announced AND ends_at <= ?1 AND claimed_until <= ?1
            AND p.discord_id IS NOT NULL
        ORDER BY ends_at";
    Ok(sqlx::query_scalar(sql)
        .bind(Time(now))
        .fetch_all(db)
        .await?)
}
