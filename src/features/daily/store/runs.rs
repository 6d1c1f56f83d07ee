//! The daily puzzle's words, and each member's go at them.

use std::sync::{Arc, LazyLock};

use jiff::{Timestamp, civil::Date};
use sqlx::Row;

use crate::{
    db::{Account, BufferedDb, Day, Db, DbError, GivenRow, Time, execute_each, time_of},
    features::play::store::game_row,
    game::{
        Calendar, Game, Lexicon, Outcome, RunKind, Secret,
        daily::puzzle::{Cycle, DailyRun, DailyTotals, FirstPlay, WORDS, WordSlot},
        play::run::Run,
        words::{anagram::Anagram, spelled::SpelledWord, word::Word},
    },
    ids::{GameId, PlayerId, RunId},
    languages::Audience,
};

/// How many overdue words one turn of the clock takes.
const OVERDUE_PER_TURN: u32 = 50;

/// A slot's word, if it has been drawn.
pub async fn word(db: &mut Db, slot: WordSlot) -> Result<Option<Anagram>, DbError> {
    let sql = "SELECT spelling, shuffled FROM daily_words
        WHERE language = ? AND slot = ? AND day = ?";
    let row: Option<(String, String)> = sqlx::query_as(sql)
        .bind(slot.lexicon)
        .bind(slot.number)
        .bind(Day(slot.day))
        .fetch_optional(db)
        .await?;
    let Some((spelling, shuffled)) = row else {
        return Ok(None);
    };
    let spelled = SpelledWord::read(&spelling, slot.lexicon.alphabet()).ok();
    let read = spelled.zip(Word::restore(&shuffled));
    let (spelled, shuffled) = read.ok_or(DbError::Unreadable("daily word"))?;
    Ok(Some(Anagram {
        secret: Secret::new(spelled),
        shuffled,
        audience: Audience::default(),
        lexicon: slot.lexicon,
        asked_length: None,
    }))
}

/// The current pass through a slot's words.
pub async fn cycle(db: &mut Db, slot: WordSlot) -> Result<Cycle, DbError> {
    let sql = "SELECT cycle, spelling FROM daily_words WHERE language = ?1 AND slot = ?2
        AND cycle = (SELECT max(cycle) FROM daily_words WHERE language = ?1 AND slot = ?2)";
    let rows: Vec<(u32, String)> = sqlx::query_as(sql)
        .bind(slot.lexicon)
        .bind(slot.number)
        .fetch_all(db)
        .await?;
    let number = rows.first().map_or(1, |(number, _)| *number);
    let used = rows.into_iter().map(|(_, spelling)| Secret::new(spelling));
    Ok(Cycle {
        number,
        used: used.collect(),
    })
}

/// Stores a slot's word.
#[expect(clippy::disallowed_methods, reason = "the secret is being stored")]
pub async fn keep_word(
    db: &mut Db,
    slot: WordSlot,
    cycle: u32,
    anagram: &Anagram,
) -> Result<(), DbError> {
    let sql = "INSERT INTO daily_words (language, slot, day, cycle, spelling, shuffled)
        VALUES (?, ?, ?, ?, ?, ?)";
    sqlx::query(sql)
        .bind(slot.lexicon)
        .bind(slot.number)
        .bind(Day(slot.day))
        .bind(cycle)
        .bind(&anagram.secret.expose().spelling)
        .bind(anagram.shuffled.as_str())
        .execute(db)
        .await?;
    Ok(())
}

/// A day's words that have been drawn, in every language.
pub async fn words_of(db: &mut Db, day: Date) -> Result<Vec<Secret<String>>, DbError> {
    let spellings = sqlx::query_scalar("SELECT spelling FROM daily_words WHERE day = ?")
        .bind(Day(day))
        .fetch_all(db)
        .await?;
    Ok(spellings.into_iter().map(Secret::new).collect())
}

/// Whether an account opened a day's puzzle before erasing its data.
pub async fn is_spent(
    db: &mut Db,
    account: &Account,
    day: Date,
    lexicon: Lexicon,
) -> Result<bool, DbError> {
    let sql = "SELECT 1 FROM spent_dailies WHERE day = ? AND language = ? AND fingerprint = ?";
    let row = sqlx::query(sql)
        .bind(Day(day))
        .bind(lexicon)
        .bind(account.fingerprint)
        .fetch_optional(db)
        .await?;
    Ok(row.is_some())
}

/// The language of a puzzle that a player has opened on a day and not finished.
pub async fn unfinished(
    db: &mut Db,
    player: Option<PlayerId>,
    day: Date,
) -> Result<Option<Lexicon>, DbError> {
    let sql = "SELECT language FROM daily_runs
        WHERE player = ? AND day = ? AND finished_at IS NULL";
    let query = sqlx::query_scalar(sql).bind(player).bind(Day(day));
    Ok(query.fetch_optional(db).await?)
}

/// The language of a player's ranked puzzle of a day, if they have played it and not finished it.
pub async fn begun(
    db: &mut Db,
    player: Option<PlayerId>,
    day: Date,
) -> Result<Option<Lexicon>, DbError> {
    let sql = "SELECT language FROM daily_runs
        WHERE player = ? AND day = ? AND counts AND finished_at IS NULL";
    let query = sqlx::query_scalar(sql).bind(player).bind(Day(day));
    Ok(query.fetch_optional(db).await?)
}

/// A player's run for a day, begun now if they have none.
pub async fn open_run(
    db: &mut Db,
    player: PlayerId,
    day: Date,
    lexicon: Lexicon,
    now: Timestamp,
) -> Result<RunId, DbError> {
    // The update changes nothing, and is there so that an existing row is returned too.
    let sql = "INSERT INTO daily_runs (player, day, language, started_at) VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET started_at = started_at RETURNING id";
    let id = sqlx::query_scalar(sql)
        .bind(player)
        .bind(Day(day))
        .bind(lexicon)
        .bind(Time(now))
        .fetch_one(db)
        .await?;
    Ok(id)
}

/// A run, with the words before one that is already in hand. With none in hand, it has them all.
/// It reads as unranked until it has a score, so the engine asks the rules about a new one.
pub async fn run(
    db: &mut Db,
    calendar: &Calendar,
    id: RunId,
    in_hand: Option<&Game>,
) -> Result<Option<DailyRun>, DbError> {
    // The run's own columns come with each of its words, or by themselves if it has none.
    static SQL: LazyLock<String> = LazyLock::new(|| {
        format!(
            "SELECT r.player, r.day, r.language AS lexicon, r.started_at AS run_started_at, r.streak,
                r.counts, {}
            FROM daily_runs r LEFT JOIN games g ON g.run = r.id AND g.number < +?2
            WHERE r.id = +?1 ORDER BY g.number",
            game_row::columns("NULL")
        )
    });
    let before = in_hand.map_or(u32::MAX, Game::number);
    let rows = sqlx::query(SQL.as_str())
        .bind(id)
        .bind(before)
        .fetch_all(db)
        .await?;
    let Some(row) = rows.first() else {
        return Ok(None);
    };
    let Day(day) = row.try_get("day")?;
    let mut earlier = Vec::new();
    for row in &rows {
        earlier.extend(game_row::decode_if_any(row)?.map(Arc::new));
    }
    let run = Run {
        id,
        player: row.try_get("player")?,
        open: calendar.start_of(day)..calendar.end_of(day),
        length: WORDS,
        kind: RunKind::Daily,
        theme: None,
        is_spelling: false,
    };
    Ok(Some(DailyRun {
        run,
        earlier,
        day,
        lexicon: row.try_get("lexicon")?,
        started_at: time_of(row, "run_started_at")?,
        streak: row.try_get("streak")?,
        is_ranked: row.try_get("counts")?,
    }))
}

/// How each word of a player's runs of one day was first played, if it was.
pub async fn first_plays(
    db: &mut Db,
    player: PlayerId,
    day: Date,
) -> Result<Vec<FirstPlay>, DbError> {
    let sql = "SELECT r.id, g.id, coalesce(min(v.played_at), g.ended_at)
        FROM daily_runs r JOIN games g ON g.run = r.id LEFT JOIN moves v ON v.game = g.id
        WHERE r.player = ? AND r.day = ? AND (v.game IS NOT NULL OR g.ending = ?)
        GROUP BY r.id, g.id";
    let rows = sqlx::query_as(sql)
        .bind(player)
        .bind(Day(day))
        .bind(Outcome::Stopped.into_str())
        .fetch_all(db)
        .await?;
    let play = |(run, game, Time(at))| FirstPlay { run, game, at };
    Ok(rows.into_iter().map(play).collect())
}

/// Whether a player's account opened a puzzle of a day, in any language, before erasing its data.
pub async fn has_erased_a_puzzle(
    db: &mut Db,
    player: PlayerId,
    day: Date,
) -> Result<bool, DbError> {
    let sql = "SELECT EXISTS (SELECT 1 FROM spent_dailies
        WHERE day = ? AND fingerprint = (SELECT fingerprint FROM players WHERE id = ?))";
    let query = sqlx::query_scalar(sql).bind(Day(day)).bind(player);
    Ok(query.fetch_one(db).await?)
}

/// Stores what a run comes to so far, with its streak.
pub fn save_score(db: &mut BufferedDb<'_>, daily: &DailyRun, totals: DailyTotals) {
    let sql = "UPDATE daily_runs SET scored_at = given.scored_at, solved = given.solved,
            tries = given.tries, streak = given.streak, counts = given.counts
        FROM given WHERE daily_runs.id = given.run";
    let row = GivenRow::default()
        .with("run", daily.run.id)
        .with("scored_at", Time(daily.started_at + totals.time))
        .with("solved", totals.solved)
        .with("tries", totals.tries)
        .with("streak", daily.streak)
        .with("counts", daily.is_ranked);
    db.write_later(sql, row);
}

/// Notes that a run's last word is over.
pub async fn finish_run(db: &mut Db, run: RunId, now: Timestamp) -> Result<(), DbError> {
    sqlx::query("UPDATE daily_runs SET finished_at = ? WHERE id = ? AND finished_at IS NULL")
        .bind(Time(now))
        .bind(run)
        .execute(db)
        .await?;
    Ok(())
}

/// Some of the words that are still live in puzzles from before a day.
pub async fn live_words_before(db: &mut Db, day: Date) -> Result<Vec<GameId>, DbError> {
    let sql = "SELECT g.id FROM games g INDEXED BY live_games_in_runs
        CROSS JOIN daily_runs r ON r.id = g.run
        WHERE g.ended_at IS NULL AND g.run IS NOT NULL AND r.day < ? LIMIT ?";
    let query = sqlx::query_scalar(sql).bind(Day(day));
    Ok(query.bind(OVERDUE_PER_TURN).fetch_all(db).await?)
}

/// An account's puzzles, and those that it opened today before a deletion.
pub async fn export_member(db: &mut Db, account: &Account) -> Result<String, DbError> {
    let sql = "WITH me AS (SELECT id FROM players WHERE user_id = ?1)
        SELECT json_object(
            'daily_puzzles_opened_before_deletion', json((
            SELECT json_group_array(json_object('day', day, 'language', language))
            FROM spent_dailies WHERE fingerprint = ?2)),
            'daily_puzzles', json((
            SELECT json_group_array(json_object(
                'day', day, 'language', language,
                'started_at_ms', started_at, 'finished_at_ms', finished_at,
                'scored_at_ms', scored_at,
                'solved', solved, 'tries', tries, 'streak', streak, 'counts', counts))
            FROM daily_runs WHERE player IN me)))";
    let query = sqlx::query_scalar(sql).bind(account.user);
    Ok(query.bind(account.fingerprint).fetch_one(db).await?)
}

/// Deletes a player's puzzles. A mark stays until the day ends, so that erasing gives no second go.
pub async fn erase_member(db: &mut Db, player: PlayerId, today: Date) -> Result<(), DbError> {
    let sql = "INSERT OR IGNORE INTO spent_dailies (day, language, fingerprint)
            SELECT r.day, r.language, p.fingerprint
            FROM daily_runs r JOIN players p ON p.id = r.player WHERE r.player = ?1 AND r.day >= ?2;
        DELETE FROM daily_runs WHERE player = ?1";
    sqlx::query(sql)
        .bind(player)
        .bind(Day(today))
        .execute(db)
        .await?;
    Ok(())
}

/// Forgets who opened a puzzle before deleting their data, for the days before this one.
pub async fn forget_spent(db: &mut Db, today: Date) -> Result<(), DbError> {
    execute_each(db, &["DELETE FROM spent_dailies WHERE day < ?"], Day(today)).await
}
