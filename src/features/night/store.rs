//! What is played on servers' nights, and the matches that those have had.

use sqlx::Row;

use crate::{
    db::{Day, Db, DbError},
    features::{
        play::store::puzzle_columns::{decode_theme, theme_columns},
        schedule::store::Due,
    },
    game::{Lexicon, matches::MatchSettings},
    ids::{MatchId, MessageId, PlaceId},
};

/// Replaces what is played on a place's night. Its language is stored with its post.
pub async fn save(db: &mut Db, place: PlaceId, settings: &MatchSettings) -> Result<(), DbError> {
    let sql = "INSERT OR REPLACE INTO nights (place, games, rounds, seconds, theme, pack, teams)
        VALUES (?, ?, ?, ?, ?, ?, ?)";
    let (theme, pack) = theme_columns(settings.theme.as_ref());
    sqlx::query(sql)
        .bind(place)
        .bind(settings.games)
        .bind(settings.rounds)
        .bind(settings.seconds)
        .bind(theme)
        .bind(pack)
        .bind(settings.team_count)
        .execute(db)
        .await?;
    Ok(())
}

/// What is played on a place's night, with words of this lexicon.
pub async fn settings(
    db: &mut Db,
    place: PlaceId,
    lexicon: Lexicon,
) -> Result<MatchSettings, DbError> {
    let query = sqlx::query("SELECT * FROM nights WHERE place = +?");
    let row = query.bind(place).fetch_one(db).await?;
    Ok(MatchSettings {
        games: row.try_get("games")?,
        rounds: row.try_get("rounds")?,
        seconds: row.try_get("seconds")?,
        theme: decode_theme(row.try_get("theme")?, row.try_get("pack")?),
        lexicon,
        team_count: row.try_get("teams")?,
    })
}

/// The pack of a place's night, unless that night is off. A paused one may come back any week.
pub async fn packs_in_use(db: &mut Db, place: PlaceId) -> Result<Vec<String>, DbError> {
    let sql = "SELECT pack FROM nights n JOIN scheduled_posts p ON p.place = n.place
        WHERE n.place = ? AND pack IS NOT NULL AND p.kind = 'night' AND p.status IN ('on', 'paused')";
    Ok(sqlx::query_scalar(sql).bind(place).fetch_all(db).await?)
}

/// How many nights there have been before this one, since it was set up, and since anybody last played a
/// match in its channel.
pub async fn nights_with_nobody(db: &mut Db, due: &Due) -> Result<u32, DbError> {
    let sql = "SELECT count(*) FROM matches INDEXED BY matches_of_nights
        WHERE place = ?1 AND night_day >= ?3 AND night_day < ?4 AND id > coalesce((
            SELECT m.id FROM matches m WHERE m.place = ?1 AND m.channel = ?2 AND EXISTS (
                SELECT 1 FROM match_rounds r CROSS JOIN match_entries e ON e.round = r.id
                WHERE r.match_id = m.id)
            ORDER BY m.id DESC), 0)";
    let query = sqlx::query_scalar(sql)
        .bind(due.place)
        .bind(due.post.settings.channel)
        .bind(Day(due.post.first_day))
        .bind(Day(due.occasion.day));
    Ok(query.fetch_one(db).await?)
}

/// The match that has been opened for a night, if one has.
pub async fn match_of(db: &mut Db, due: &Due) -> Result<Option<MatchId>, DbError> {
    let sql = "SELECT id FROM matches INDEXED BY matches_of_nights
        WHERE place = ? AND channel = ? AND night_day = ? ORDER BY id DESC";
    let query = sqlx::query_scalar(sql)
        .bind(due.place)
        .bind(due.post.settings.channel);
    Ok(query.bind(Day(due.occasion.day)).fetch_optional(db).await?)
}

/// Stores the message in which a night's lobby was posted, if that is known.
pub async fn save_message(
    db: &mut Db,
    id: MatchId,
    message: Option<MessageId>,
) -> Result<(), DbError> {
    let query =
        sqlx::query("UPDATE matches SET night_message = coalesce(?, night_message) WHERE id = +?");
    query.bind(message).bind(id).execute(db).await?;
    Ok(())
}

/// Deletes a night's match, unless a member has found its lobby all the same.
pub async fn discard_lobby(db: &mut Db, id: MatchId) -> Result<(), DbError> {
    let sql =
        "DELETE FROM matches WHERE id = +? AND touched_at = opened_at AND shown_at = opened_at";
    sqlx::query(sql).bind(id).execute(db).await?;
    Ok(())
}
