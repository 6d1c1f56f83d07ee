//! Storing a match, and reading it back with its latest round.

use jiff::{SignedDuration, Timestamp};
use sqlx::{AssertSqlSafe, Row, sqlite::SqliteRow};

use super::rounds;
use crate::{
    db::{BufferedDb, Day, Db, DbError, GivenRow, Time, from_json, time_of},
    features::play::store::puzzle_columns::{decode_theme, theme_columns},
    game::matches::{
        AwaitedPage, Match, MatchHeader, MatchSettings, Night, Phase, Progress, ShownPage,
    },
    game::themes::source::PackSource,
    ids::{ChannelId, MatchId, PackId, PlaceId},
};

/// Stores a new match, with a copy of its pack if it has one. It gives the header its id, which is at
/// least the time, as a game's is.
pub async fn insert(db: &mut Db, mut header: MatchHeader) -> Result<Match, DbError> {
    let sql = "INSERT INTO matches (id, opened_at, touched_at, shown_at, place, channel, starter,
            language, is_alone, games, rounds, seconds, word_language, theme, pack, is_moderated,
            teams, night_day, night_role, pack_id, pack_text, pack_reading, pack_language)
        SELECT max(?1, coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'matches'), 0) + 1),
            ?1, ?1, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16,
            p.id, p.text, p.reading, p.language
        FROM (SELECT 1) LEFT JOIN packs p ON p.place = ?2 AND p.name = ?12";
    let settings = &header.settings;
    let (theme, pack) = theme_columns(settings.theme.as_ref());
    let inserted = sqlx::query(sql)
        .bind(Time(header.opened_at))
        .bind(header.place)
        .bind(header.channel)
        .bind(header.starter)
        .bind(&header.language)
        .bind(header.is_alone)
        .bind(settings.games)
        .bind(settings.rounds)
        .bind(settings.seconds)
        .bind(settings.lexicon)
        .bind(theme)
        .bind(pack)
        .bind(header.is_moderated)
        .bind(settings.team_count)
        .bind(header.night.map(|night| Day(night.day)))
        .bind(header.night.and_then(|night| night.role))
        .execute(db)
        .await?;
    header.id = MatchId(inserted.last_insert_rowid());
    Ok(Match::new(header))
}

/// Stores how far a match has got. Its round is stored apart.
pub async fn save(db: &mut Db, state: &Match) -> Result<(), DbError> {
    let progress = state.progress();
    let awaited = progress.shown.awaited;
    // Despite its name, this column has the end of an interval. A pause is in `paused_at`.
    let pause_until = match progress.phase {
        Phase::Interval { until } => Some(Time(until)),
        Phase::Lobby | Phase::Playing | Phase::Over(_) => None,
    };
    let sql = "UPDATE matches SET round = ?, pause_until = ?, ending = ?, empty_rounds = ?,
            answers = ?, touched_at = ?, shown_page = ?, shown_at = ?, stale_since = ?,
            retry_at = ?, may_be_out = ?, closed_rounds = ?, stopper = ?, paused_at = ?,
            time_left = ?, refuses_secrets = ?
        WHERE id = +?";
    sqlx::query(sql)
        .bind(state.round_number())
        .bind(pause_until)
        .bind(state.ending())
        .bind(progress.empty_rounds)
        .bind(progress.answers)
        .bind(Time(progress.touched_at))
        .bind(progress.shown.page)
        .bind(Time(progress.shown.at))
        .bind(progress.shown.stale_since.map(Time))
        .bind(awaited.map(|it| Time(it.retry_at)))
        .bind(awaited.is_some_and(|it| it.may_be_out))
        .bind(progress.closed_rounds)
        .bind(progress.stopper)
        .bind(progress.paused_at.map(Time))
        .bind(progress.time_left.map(|left| left.as_millis() as i64))
        .bind(progress.refuses_secrets)
        .bind(state.header.id)
        .execute(db)
        .await?;
    Ok(())
}

/// Stores what an answer has changed in a match.
pub fn save_answered(db: &mut BufferedDb<'_>, state: &Match) {
    let sql = "UPDATE matches SET answers = given.answers, touched_at = given.touched_at,
            stale_since = given.stale_since
        FROM given WHERE matches.id = given.id";
    let progress = state.progress();
    let row = GivenRow::default()
        .with("id", state.header.id)
        .with("answers", progress.answers)
        .with("touched_at", Time(progress.touched_at))
        .with("stale_since", progress.shown.stale_since.map(Time));
    db.write_later(sql, row);
}

/// The columns of match `m`. With [`rounds::COLUMNS`], they are what [`decode`] reads.
pub const COLUMNS: &str =
    "m.id AS id_of_match, m.place, m.channel, m.starter, m.language, m.is_alone,
    m.games, m.rounds, m.seconds, m.pause_until, m.ending, m.empty_rounds, m.answers, m.touched_at,
    m.shown_page, m.shown_at, m.stale_since, m.retry_at, m.may_be_out, m.is_moderated,
    m.closed_rounds, m.stopper, m.paused_at, m.time_left, m.refuses_secrets, m.teams,
    m.night_day, m.night_role, m.night_message, m.team_points,
    m.word_language AS match_lexicon, m.theme AS match_theme, m.pack AS match_pack,
    m.opened_at AS lobby_opened_at,
    (SELECT name FROM members WHERE place = m.place AND player = m.starter) AS starter_name";
/// Joins a match's latest round to it, as `r`.
pub const JOIN_ROUND: &str = "LEFT JOIN match_rounds r ON r.match_id = m.id AND r.number = m.round";

/// The query for the match whose id is its parameter, with more columns, each after a comma. Those may use its
/// place, `pl`.
pub fn query_with(more_columns: &str) -> String {
    format!(
        "SELECT {COLUMNS}, {} {more_columns}
        FROM matches m CROSS JOIN places pl ON pl.id = m.place {JOIN_ROUND}
        WHERE m.id = +? AND pl.discord_id IS NOT NULL",
        rounds::COLUMNS
    )
}

/// A match, unless there is none or its community has been erased.
pub async fn load(db: &mut Db, id: MatchId) -> Result<Option<Match>, DbError> {
    let query = sqlx::query(AssertSqlSafe(query_with(""))).bind(id);
    query
        .fetch_optional(db)
        .await?
        .as_ref()
        .map(decode)
        .transpose()
}

/// The match of a row that has its columns and its round's.
pub fn decode(row: &SqliteRow) -> Result<Match, DbError> {
    let round = rounds::decode(row)?;
    let progress = decode_progress(row, round.is_some())?;
    let mut state = Match::restore(decode_header(row)?, progress, round);
    if let Some(json) = row.try_get("team_points")? {
        state.final_team_points = Some(from_json(json, "team")?);
    }
    Ok(state)
}

/// The match of a channel that has not been ended.
pub async fn live_in(
    db: &mut Db,
    place: Option<PlaceId>,
    channel: ChannelId,
) -> Result<Option<Match>, DbError> {
    let sql = "SELECT id FROM matches INDEXED BY one_live_match
        WHERE place = ? AND channel = ? AND ending IS NULL";
    let id = sqlx::query_scalar(sql)
        .bind(place)
        .bind(channel)
        .fetch_optional(&mut *db)
        .await?;
    match id {
        Some(id) => load(db, id).await,
        None => Ok(None),
    }
}

/// The match before this one in its channel, if it is over and its podium is still awaited.
pub async fn unfinished_before(
    db: &mut Db,
    next: &MatchHeader,
) -> Result<Option<MatchId>, DbError> {
    let sql = "SELECT id FROM matches WHERE retry_at IS NOT NULL AND round > 0
        AND id = (SELECT max(id) FROM matches WHERE place = ? AND channel = ? AND id < ?)";
    let id = sqlx::query_scalar(sql)
        .bind(next.place)
        .bind(next.channel)
        .bind(next.id)
        .fetch_optional(db)
        .await?;
    Ok(id)
}

/// The matches that have not been ended, in one place or anywhere, and that were last touched before
/// a time.
pub async fn live_ids(
    db: &mut Db,
    place: Option<PlaceId>,
    before: Timestamp,
) -> Result<Vec<MatchId>, DbError> {
    let sql = "SELECT id FROM matches INDEXED BY one_live_match
        WHERE ending IS NULL AND (?1 IS NULL OR place = ?1) AND touched_at < ?2";
    let query = sqlx::query_scalar(sql).bind(place).bind(Time(before));
    Ok(query.fetch_all(db).await?)
}

/// A live match's pack, as it was when the match opened.
pub async fn pack_of(db: &mut Db, id: MatchId) -> Result<(PackId, PackSource), DbError> {
    let sql = "SELECT pack_id, pack_text, pack_reading, pack_language FROM matches WHERE id = ?";
    let (pack, text, reading, language) = sqlx::query_as(sql).bind(id).fetch_one(db).await?;
    Ok((
        pack,
        PackSource {
            text,
            reading,
            language,
        },
    ))
}

/// The packs of a place's live matches.
pub async fn packs_in_use(db: &mut Db, place: PlaceId) -> Result<Vec<String>, DbError> {
    let sql = "SELECT pack FROM matches INDEXED BY one_live_match
        WHERE place = ? AND ending IS NULL AND pack IS NOT NULL";
    Ok(sqlx::query_scalar(sql).bind(place).fetch_all(db).await?)
}

fn decode_header(row: &SqliteRow) -> Result<MatchHeader, DbError> {
    let settings = MatchSettings {
        games: row.try_get("games")?,
        rounds: row.try_get("rounds")?,
        seconds: row.try_get("seconds")?,
        theme: decode_theme(row.try_get("match_theme")?, row.try_get("match_pack")?),
        lexicon: row.try_get("match_lexicon")?,
        team_count: row.try_get("teams")?,
    };
    let (role, message) = (row.try_get("night_role")?, row.try_get("night_message")?);
    let night_day: Option<Day> = row.try_get("night_day")?;
    Ok(MatchHeader {
        id: row.try_get("id_of_match")?,
        night: night_day.map(|Day(day)| Night { day, role, message }),
        place: row.try_get("place")?,
        channel: row.try_get("channel")?,
        starter: row.try_get("starter")?,
        starter_name: row.try_get("starter_name")?,
        language: row.try_get("language")?,
        settings,
        is_alone: row.try_get("is_alone")?,
        is_moderated: row.try_get("is_moderated")?,
        opened_at: time_of(row, "lobby_opened_at")?,
    })
}

fn decode_progress(row: &SqliteRow, has_a_round: bool) -> Result<Progress, DbError> {
    let phase = match (row.try_get("ending")?, row.try_get("pause_until")?) {
        (Some(ending), _) => Phase::Over(ending),
        (None, Some(Time(until))) => Phase::Interval { until },
        (None, None) if has_a_round => Phase::Playing,
        (None, None) => Phase::Lobby,
    };
    let stale_since: Option<Time> = row.try_get("stale_since")?;
    let retry_at: Option<Time> = row.try_get("retry_at")?;
    let paused_at: Option<Time> = row.try_get("paused_at")?;
    let time_left: Option<i64> = row.try_get("time_left")?;
    let may_be_out = row.try_get("may_be_out")?;
    let shown = ShownPage {
        page: row.try_get("shown_page")?,
        at: time_of(row, "shown_at")?,
        stale_since: stale_since.map(|at| at.0),
        awaited: retry_at.map(|Time(retry_at)| AwaitedPage {
            retry_at,
            may_be_out,
        }),
    };
    Ok(Progress {
        phase,
        empty_rounds: row.try_get("empty_rounds")?,
        closed_rounds: row.try_get("closed_rounds")?,
        stopper: row.try_get("stopper")?,
        answers: row.try_get("answers")?,
        paused_at: paused_at.map(|at| at.0),
        time_left: time_left.map(SignedDuration::from_millis),
        refuses_secrets: row.try_get("refuses_secrets")?,
        touched_at: time_of(row, "touched_at")?,
        shown,
    })
}
