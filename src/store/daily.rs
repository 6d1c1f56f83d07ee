//! The daily puzzle's words, and each member's go at them.

use jiff::{Timestamp, civil::Date};

use super::{
    Db, Fingerprint, StoreError,
    games::{self, game_columns},
    results::{BOARD_MEMBERS, Filter},
    timestamp,
};
use crate::{
    game::{
        Secret,
        anagram::{Anagram, Lexicon},
        daily::{Run, extended_streak, standing_streak},
        standings::{DailyRecord, DailyStanding},
        word::{Spelled, Word},
    },
    ids::{PlayerId, RunId},
};

/// One of the three words of one day's puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    /// The day.
    pub day: Date,
    /// The language.
    pub lexicon: Lexicon,
    /// Which word, from 1.
    pub number: u32,
}

/// A slot's word, if it has been drawn.
pub async fn word(db: &mut Db, slot: Slot) -> Result<Option<Anagram>, StoreError> {
    let query = sqlx::query_as(
        "SELECT spelling, shuffled FROM daily_words WHERE language = ? AND slot = ? AND day = ?",
    );
    let row: Option<(String, String)> = query
        .bind(slot.lexicon.code())
        .bind(slot.number)
        .bind(slot.day.to_string())
        .fetch_optional(db)
        .await?;
    let Some((spelling, shuffled)) = row else {
        return Ok(None);
    };
    let (Ok(secret), Ok(shuffled)) = (Spelled::read(&spelling), Word::read(&shuffled)) else {
        return Err(StoreError::Unreadable("daily word"));
    };
    Ok(Some(Anagram {
        secret: Secret::new(secret),
        shuffled,
        lexicon: slot.lexicon,
        asked_length: None,
    }))
}

/// The number of the current pass through a slot's pool, and the words that it has used.
pub async fn cycle(db: &mut Db, slot: Slot) -> Result<(u32, Vec<String>), StoreError> {
    let sql = "SELECT cycle, spelling FROM daily_words WHERE language = ?1 AND slot = ?2
        AND cycle = (SELECT max(cycle) FROM daily_words WHERE language = ?1 AND slot = ?2)";
    let rows: Vec<(u32, String)> = sqlx::query_as(sql)
        .bind(slot.lexicon.code())
        .bind(slot.number)
        .fetch_all(db)
        .await?;
    Ok((
        rows.first().map_or(1, |(cycle, _)| *cycle),
        rows.into_iter().map(|(_, spelling)| spelling).collect(),
    ))
}

/// Stores a slot's word.
#[expect(clippy::disallowed_methods, reason = "the secret is being stored")]
pub async fn keep_word(
    db: &mut Db,
    slot: Slot,
    cycle: u32,
    anagram: &Anagram,
) -> Result<(), StoreError> {
    let sql = "INSERT INTO daily_words (language, slot, day, cycle, spelling, shuffled) VALUES (?, ?, ?, ?, ?, ?)";
    let insert = sqlx::query(sql)
        .bind(slot.lexicon.code())
        .bind(slot.number)
        .bind(slot.day.to_string())
        .bind(cycle);
    insert
        .bind(&anagram.secret.expose().spelling)
        .bind(anagram.shuffled.as_str())
        .execute(db)
        .await?;
    Ok(())
}

/// A day's words in every language that have been drawn.
pub async fn words_of(db: &mut Db, day: Date) -> Result<Vec<String>, StoreError> {
    let query = sqlx::query_scalar("SELECT spelling FROM daily_words WHERE day = ?");
    Ok(query.bind(day.to_string()).fetch_all(db).await?)
}

/// Whether an account opened a day's puzzle before erasing its data.
pub async fn is_spent(
    db: &mut Db,
    who: Fingerprint,
    day: Date,
    lexicon: Lexicon,
) -> Result<bool, StoreError> {
    let query = sqlx::query(
        "SELECT 1 FROM spent_dailies WHERE day = ? AND language = ? AND fingerprint = ?",
    );
    Ok(query
        .bind(day.to_string())
        .bind(lexicon.code())
        .bind(who.as_bytes())
        .fetch_optional(db)
        .await?
        .is_some())
}

/// The language of a puzzle that a player has opened on a day and not finished.
pub async fn unfinished(
    db: &mut Db,
    player: PlayerId,
    day: Date,
) -> Result<Option<Lexicon>, StoreError> {
    let query = sqlx::query_scalar(
        "SELECT language FROM daily_runs WHERE player = ? AND day = ? AND finished_at IS NULL",
    );
    let language: Option<String> = query
        .bind(player.0)
        .bind(day.to_string())
        .fetch_optional(db)
        .await?;
    Ok(language.as_deref().map(Lexicon::of))
}

/// A player's run for a day, begun now if they have none.
pub async fn open_run(
    db: &mut Db,
    player: PlayerId,
    day: Date,
    lexicon: Lexicon,
    now: Timestamp,
) -> Result<RunId, StoreError> {
    let sql = "INSERT INTO daily_runs (player, day, language, started_at) VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET started_at = started_at RETURNING id";
    let upsert = sqlx::query_scalar(sql)
        .bind(player.0)
        .bind(day.to_string())
        .bind(lexicon.code());
    Ok(RunId(
        upsert.bind(now.as_millisecond()).fetch_one(db).await?,
    ))
}

/// A run with its games.
pub async fn run(db: &mut Db, id: RunId) -> Result<Option<Run>, StoreError> {
    let query = sqlx::query_as(
        "SELECT player, day, language, started_at, streak FROM daily_runs WHERE id = ?",
    );
    let row: Option<(i64, String, String, i64, Option<u32>)> =
        query.bind(id.0).fetch_optional(&mut *db).await?;
    let Some((player, day, language, started_at, streak)) = row else {
        return Ok(None);
    };
    let sql = concat!(
        "SELECT ",
        game_columns!(),
        " FROM games g WHERE g.run = ? ORDER BY g.number"
    );
    let games = sqlx::query(sql).bind(id.0).fetch_all(db).await?;
    Ok(Some(Run {
        id,
        player: PlayerId(player),
        day: date(&day)?,
        lexicon: Lexicon::of(&language),
        started_at: timestamp(started_at)?,
        games: games.iter().map(games::decode).collect::<Result<_, _>>()?,
        streak,
    }))
}

/// Stores a finished run's totals, and sets its streak.
pub async fn finish_run(db: &mut Db, run: &mut Run, now: Timestamp) -> Result<(), StoreError> {
    run.streak = Some(extended_streak(
        last_finished(db, run.player).await?,
        run.day,
    ));
    // The day's first guess chooses the puzzle that counts, so that a bad start cannot be traded
    // for the other language.
    let sql = "WITH first AS (
            SELECT r.id FROM daily_runs r JOIN games g ON g.run = r.id JOIN moves v ON v.game = g.id
            WHERE r.player = ?5 AND r.day = ?6 ORDER BY v.at, g.id LIMIT 1)
        UPDATE daily_runs SET finished_at = ?1, solved = ?2, tries = ?3, streak = ?4, counts = id IN first WHERE id = ?7";
    sqlx::query(sql)
        .bind(now.as_millisecond())
        .bind(run.solved() as u32)
        .bind(run.tries())
        .bind(run.streak)
        .bind(run.player.0)
        .bind(run.day.to_string())
        .bind(run.id.0)
        .execute(db)
        .await?;
    Ok(())
}

/// The daily totals of a place's members. The puzzle belongs to no channel, so the filter's is not
/// used.
pub async fn standings(
    db: &mut Db,
    filter: &Filter,
    today: Date,
) -> Result<Vec<DailyStanding>, StoreError> {
    let sql = format!(
        "SELECT m.player, m.name, sum(r.solved), sum(r.tries), sum(max(r.finished_at - r.started_at, 0) / 1000),
            (SELECT day || ' ' || streak FROM daily_runs WHERE player = m.player AND streak IS NOT NULL
                ORDER BY day DESC LIMIT 1)
        FROM ({BOARD_MEMBERS}) m
        CROSS JOIN daily_runs r ON r.player = m.player AND r.counts AND r.finished_at >= ?2 AND r.finished_at < ?3
        GROUP BY m.player"
    );
    let query = sqlx::query_as(sqlx::AssertSqlSafe(sql)).bind(filter.place.0);
    let query = query
        .bind(filter.since.as_millisecond())
        .bind(filter.until.as_millisecond());
    let rows: Vec<(i64, String, u32, u32, i64, String)> = query.fetch_all(db).await?;
    let standing = |(player, name, solved, tries, seconds, last): (_, _, _, _, _, String)| {
        let last = last
            .split_once(' ')
            .and_then(|(day, streak)| day.parse().ok().zip(streak.parse().ok()));
        DailyStanding {
            player: PlayerId(player),
            name,
            solved,
            tries,
            seconds,
            streak: standing_streak(last, today),
        }
    };
    Ok(rows.into_iter().map(standing).collect())
}

/// A player's daily history.
pub async fn record(db: &mut Db, player: PlayerId, today: Date) -> Result<DailyRecord, StoreError> {
    let sql = "SELECT coalesce(sum(counts), 0), coalesce(sum(solved * counts), 0), coalesce(max(streak), 0)
        FROM daily_runs WHERE player = ?";
    let (played, solved, best_streak) = sqlx::query_as(sql)
        .bind(player.0)
        .fetch_one(&mut *db)
        .await?;
    Ok(DailyRecord {
        played,
        solved,
        best_streak,
        streak: standing_streak(last_finished(db, player).await?, today),
    })
}

async fn last_finished(db: &mut Db, player: PlayerId) -> Result<Option<(Date, u32)>, StoreError> {
    let sql = "SELECT day, streak FROM daily_runs WHERE player = ? AND streak IS NOT NULL ORDER BY day DESC LIMIT 1";
    let row: Option<(String, u32)> = sqlx::query_as(sql)
        .bind(player.0)
        .fetch_optional(db)
        .await?;
    row.map(|(day, streak)| Ok((date(&day)?, streak)))
        .transpose()
}

fn date(text: &str) -> Result<Date, StoreError> {
    text.parse().map_err(|_| StoreError::Unreadable("day"))
}
