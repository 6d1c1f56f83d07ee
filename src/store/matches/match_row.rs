//! Storing a match, and reading it back with its latest round.

use jiff::Timestamp;
use sqlx::AssertSqlSafe;

use super::rounds::{self, RoundRow};
use crate::{
    db::{Account, Db, StoreError, from_json, parse, timestamp},
    game::matches::{Awaited, Match, MatchHeader, MatchSettings, Phase, Progress, Shown},
    ids::{ChannelId, MatchId, PackId, PlaceId, PlayerId},
    store::puzzle_columns::{decode_theme, theme_columns},
};

/// The items of a match's row, in order.
#[derive(serde::Deserialize)]
struct MatchRow<'a> {
    place: PlaceId,
    channel: i64,
    starter: PlayerId,
    starter_name: Option<String>,
    language: String,
    is_alone: u8,
    games: &'a str,
    rounds: u32,
    seconds: u32,
    word_language: &'a str,
    theme: Option<&'a str>,
    pack: Option<String>,
    opened_at: i64,
    pause_until: Option<i64>,
    ending: Option<&'a str>,
    empty_rounds: u32,
    answers: u32,
    touched_at: i64,
    shown_page: u32,
    shown_at: i64,
    stale_since: Option<i64>,
    retry_at: Option<i64>,
    may_be_out: u8,
    round: Option<RoundRow>,
}

/// Stores a new match, with a copy of its pack if it has one. It gives the header its id, which is at
/// least the time, as a game's is.
pub async fn insert(db: &mut Db, mut header: MatchHeader) -> Result<Match, StoreError> {
    let sql = "INSERT INTO matches (id, opened_at, touched_at, shown_at, place, channel, starter,
            language, is_alone, games, rounds, seconds, word_language, theme, pack, pack_id,
            pack_text)
        SELECT max(?1, coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'matches'), 0) + 1),
            ?1, ?1, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, p.id, p.text
        FROM (SELECT 1) LEFT JOIN packs p ON p.place = ?2 AND p.name = ?12";
    let settings = &header.settings;
    let (theme, pack) = theme_columns(settings.theme.as_ref());
    let inserted = sqlx::query(sql)
        .bind(header.opened_at.as_millisecond())
        .bind(header.place.0)
        .bind(header.channel.0.cast_signed())
        .bind(header.starter.0)
        .bind(&header.language)
        .bind(header.is_alone)
        .bind(settings.games.into_str())
        .bind(settings.rounds)
        .bind(settings.seconds)
        .bind(settings.lexicon.into_str())
        .bind(theme)
        .bind(pack)
        .execute(db)
        .await?;
    header.id = MatchId(inserted.last_insert_rowid());
    Ok(Match::new(header))
}

/// Stores how far a match has got. Its round is stored apart.
pub async fn save(db: &mut Db, state: &Match) -> Result<(), StoreError> {
    let progress = state.progress();
    let awaited = progress.shown.awaited;
    let pause_until = match progress.phase {
        Phase::Pause { until } => Some(until.as_millisecond()),
        Phase::Lobby | Phase::Playing | Phase::Over(_) => None,
    };
    let sql = "UPDATE matches SET round = ?, pause_until = ?, ending = ?, empty_rounds = ?,
            answers = ?, touched_at = ?, shown_page = ?, shown_at = ?, stale_since = ?,
            retry_at = ?, may_be_out = ?
        WHERE id = +?";
    sqlx::query(sql)
        .bind(state.round_number())
        .bind(pause_until)
        .bind(state.ending().map(|ending| ending.into_str()))
        .bind(progress.empty_rounds)
        .bind(progress.answers)
        .bind(progress.touched_at.as_millisecond())
        .bind(progress.shown.page)
        .bind(progress.shown.at.as_millisecond())
        .bind(progress.shown.stale_since.map(Timestamp::as_millisecond))
        .bind(awaited.map(|it| it.retry_at.as_millisecond()))
        .bind(awaited.is_some_and(|it| it.may_be_out))
        .bind(state.header.id.0)
        .execute(db)
        .await?;
    Ok(())
}

/// A match, unless there is none or its community has been erased.
pub async fn load(db: &mut Db, id: MatchId) -> Result<Option<Match>, StoreError> {
    let sql = format!(
        "SELECT json_array(m.place, m.channel, m.starter,
            (SELECT name FROM members WHERE place = m.place AND player = m.starter),
            m.language, m.is_alone, m.games, m.rounds, m.seconds, m.word_language, m.theme, m.pack,
            m.opened_at, m.pause_until, m.ending, m.empty_rounds, m.answers, m.touched_at,
            m.shown_page, m.shown_at, m.stale_since, m.retry_at, m.may_be_out,
            json((SELECT {} FROM match_rounds r WHERE r.match_id = m.id AND r.number = m.round)))
        FROM matches m CROSS JOIN places p ON p.id = m.place
        WHERE m.id = +? AND p.discord_id IS NOT NULL",
        rounds::column()
    );
    let query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(id.0);
    let json: Option<String> = query.fetch_optional(db).await?;
    json.map(|json| decode(id, from_json(&json, "match")?))
        .transpose()
}

/// The match of a channel that has not been ended.
pub async fn live_in(
    db: &mut Db,
    place: Option<PlaceId>,
    channel: ChannelId,
) -> Result<Option<Match>, StoreError> {
    let sql = "SELECT id FROM matches INDEXED BY one_live_match
        WHERE place = ? AND channel = ? AND ending IS NULL";
    let id = sqlx::query_scalar(sql)
        .bind(place.map(|place| place.0))
        .bind(channel.0.cast_signed())
        .fetch_optional(&mut *db)
        .await?;
    match id {
        Some(id) => load(db, MatchId(id)).await,
        None => Ok(None),
    }
}

/// The match before this one in its channel, if it is over and its podium is still awaited.
pub async fn unfinished_before(
    db: &mut Db,
    next: &MatchHeader,
) -> Result<Option<MatchId>, StoreError> {
    let sql = "SELECT id FROM matches WHERE retry_at IS NOT NULL AND round > 0
        AND id = (SELECT max(id) FROM matches WHERE place = ? AND channel = ? AND id < ?)";
    let id = sqlx::query_scalar(sql)
        .bind(next.place.0)
        .bind(next.channel.0.cast_signed())
        .bind(next.id.0)
        .fetch_optional(db)
        .await?;
    Ok(id.map(MatchId))
}

/// The matches that have not been ended, in one place or anywhere, and that were last touched before
/// a time.
pub async fn live_ids(
    db: &mut Db,
    place: Option<PlaceId>,
    before: Timestamp,
) -> Result<Vec<MatchId>, StoreError> {
    let sql = "SELECT id FROM matches INDEXED BY one_live_match
        WHERE ending IS NULL AND (?1 IS NULL OR place = ?1) AND touched_at < ?2";
    let ids = sqlx::query_scalar(sql)
        .bind(place.map(|place| place.0))
        .bind(before.as_millisecond())
        .fetch_all(db)
        .await?;
    Ok(ids.into_iter().map(MatchId).collect())
}

/// The id and the text that a live match's pack had when it opened.
pub async fn pack_of(db: &mut Db, id: MatchId) -> Result<(PackId, String), StoreError> {
    let query = sqlx::query_as("SELECT pack_id, pack_text FROM matches WHERE id = ?");
    let (pack, text) = query.bind(id.0).fetch_one(db).await?;
    Ok((PackId(pack), text))
}

/// Whether an account erased its data while taking part in a match that is still live.
pub async fn has_left(db: &mut Db, id: MatchId, account: &Account) -> Result<bool, StoreError> {
    let sql = "SELECT EXISTS (SELECT 1 FROM left_matches WHERE match_id = +? AND fingerprint = +?)";
    let query = sqlx::query_scalar(sql)
        .bind(id.0)
        .bind(account.fingerprint.as_bytes());
    Ok(query.fetch_one(db).await?)
}

fn decode(id: MatchId, row: MatchRow) -> Result<Match, StoreError> {
    let round = row.round.map(RoundRow::decode).transpose()?;
    let phase = match (row.ending, row.pause_until, &round) {
        (Some(ending), _, _) => Phase::Over(parse(ending, "match")?),
        (None, Some(until), _) => Phase::Pause {
            until: timestamp(until)?,
        },
        (None, None, Some(_)) => Phase::Playing,
        (None, None, None) => Phase::Lobby,
    };
    let retry_at = row.retry_at.map(timestamp).transpose()?;
    let awaited = retry_at.map(|retry_at| Awaited {
        retry_at,
        may_be_out: row.may_be_out != 0,
    });
    let progress = Progress {
        phase,
        empty_rounds: row.empty_rounds,
        answers: row.answers,
        touched_at: timestamp(row.touched_at)?,
        shown: Shown {
            page: row.shown_page,
            at: timestamp(row.shown_at)?,
            stale_since: row.stale_since.map(timestamp).transpose()?,
            awaited,
        },
    };
    let settings = MatchSettings {
        games: parse(row.games, "match")?,
        rounds: row.rounds,
        seconds: row.seconds,
        theme: decode_theme(row.theme, row.pack.as_deref())
            .ok_or(StoreError::Unreadable("theme"))?,
        lexicon: parse(row.word_language, "match")?,
    };
    let header = MatchHeader {
        id,
        place: row.place,
        channel: ChannelId(row.channel.cast_unsigned()),
        starter: row.starter,
        starter_name: row.starter_name,
        language: row.language,
        settings,
        is_alone: row.is_alone != 0,
        opened_at: timestamp(row.opened_at)?,
    };
    Ok(Match::restore(header, progress, round))
}
