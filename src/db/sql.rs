//! What every query shares: the connection's type, and how our own types are stored.

use std::str::FromStr;

use jiff::{Timestamp, civil::Date};
use sqlx::{
    Decode, Encode, Row, Sqlite, Type,
    encode::IsNull,
    error::BoxDynError,
    query::Query,
    sqlite::{SqliteArguments, SqliteArgumentsBuffer, SqliteRow, SqliteTypeInfo, SqliteValueRef},
};

use super::error::DbError;
use crate::{
    game::{
        BuiltInTheme, Kind, Lexicon, Mode, Outcome, SecretPolicy,
        matches::{Ending, Games, MatchTeam, RoundOutcome},
        prices::currency::Currency,
        roles::RoleFault,
        schedule::{DayOfWeek, PostKind, PostStatus},
        themes::list::reading::Reading,
    },
    ids::{
        ChannelId, CommunityId, GameId, InteractionId, MatchId, MessageId, PackId, PlaceId,
        PlayerId, QuizId, RoleId, RoundId, RunId, ServerId, UserId,
    },
    languages::Audience,
};

/// A connection. Inside a job it is the writer's, in an open transaction.
pub type Db = sqlx::SqliteConnection;

/// A row that has been read, for whoever only passes it to a store.
pub type StoredRow = SqliteRow;

/// A statement whose parameters are being bound.
pub type Statement = Query<'static, Sqlite, SqliteArguments>;

/// Reads a row that SQL built as JSON. Serde's own error would quote it, and it may be secret.
pub fn from_json<'a, T: serde::Deserialize<'a>>(
    json: &'a str,
    what: &'static str,
) -> Result<T, DbError> {
    serde_json::from_str(json).map_err(|_| DbError::Unreadable(what))
}

/// A time, which is stored in Unix milliseconds.
#[derive(Clone, Copy, serde::Deserialize)]
#[serde(try_from = "i64")]
pub struct Time(pub Timestamp);

impl TryFrom<i64> for Time {
    type Error = DbError;

    fn try_from(milliseconds: i64) -> Result<Self, DbError> {
        let time = Timestamp::from_millisecond(milliseconds);
        time.map(Self).map_err(|_| DbError::Unreadable("time"))
    }
}

/// A day, which is stored as `2026-03-25`.
#[derive(Clone, Copy)]
pub struct Day(pub Date);

/// Reads a value that is stored as text. The error never quotes it.
fn parse<T: FromStr>(text: String) -> Result<T, DbError> {
    text.parse().map_err(|_| DbError::Unreadable("value"))
}

/// Lets a type be bound, given and read as it is, given its column's type and the conversions to and from that.
macro_rules! stored_as {
    ($type:ty, $column:ty, $write:expr, $read:expr) => {
        impl Type<Sqlite> for $type {
            fn type_info() -> SqliteTypeInfo {
                <$column as Type<Sqlite>>::type_info()
            }
        }

        impl Encode<'_, Sqlite> for $type {
            fn encode_by_ref(
                &self,
                buffer: &mut SqliteArgumentsBuffer,
            ) -> Result<IsNull, BoxDynError> {
                let write: fn(Self) -> $column = $write;
                Encode::<Sqlite>::encode(write(*self), buffer)
            }
        }

        impl From<$type> for serde_json::Value {
            fn from(value: $type) -> Self {
                let write: fn($type) -> $column = $write;
                write(value).into()
            }
        }

        impl Decode<'_, Sqlite> for $type {
            fn decode(column: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
                let read: fn($column) -> Result<Self, DbError> = $read;
                Ok(read(Decode::<Sqlite>::decode(column)?)?)
            }
        }
    };
}

/// Ids are stored bit for bit, so one of Discord's that is past SQLite's range reads as negative in SQL.
macro_rules! stored_as_ids {
    ($($id:ty),*) => {
        $(stored_as!($id, i64, |id| id.0 as i64, |id| Ok(Self(id as _)));)*
    };
}

macro_rules! stored_by_name {
    ($($enum:ty),*) => {
        $(stored_as!($enum, String, |value| value.into_str().to_owned(), parse);)*
    };
}

stored_as!(Time, i64, |time| time.0.as_millisecond(), Self::try_from);

stored_as!(Day, String, |day| day.0.to_string(), |day| parse(day)
    .map(Self));

stored_as!(Reading, String, |reading| reading.to_string(), parse);

stored_as!(
    Audience,
    String,
    |audience| audience.to_string(),
    |codes: String| Ok(Self::read(&codes))
);

stored_as_ids!(
    UserId,
    ServerId,
    ChannelId,
    MessageId,
    RoleId,
    CommunityId,
    InteractionId
);

stored_as_ids!(
    GameId, PlayerId, PlaceId, MatchId, RoundId, PackId, RunId, QuizId
);

stored_by_name!(Kind, Mode, Outcome, Lexicon, SecretPolicy, BuiltInTheme);

stored_by_name!(DayOfWeek, PostKind, PostStatus, RoleFault);

stored_by_name!(Currency, Games, Ending, RoundOutcome, MatchTeam);

/// Runs some statements in order, each with the same value as its one parameter.
pub async fn execute_each<T>(
    db: &mut Db,
    statements: &[&'static str],
    value: T,
) -> Result<(), DbError>
where
    T: for<'a> Encode<'a, Sqlite> + Type<Sqlite> + Copy,
{
    for &sql in statements {
        sqlx::query(sql).bind(value).execute(&mut *db).await?;
    }
    Ok(())
}

/// A column as SQLite writes it in text, whatever its type. NULL is empty.
pub fn text_of(row: &SqliteRow, column: &str) -> Result<String, sqlx::Error> {
    let text: Option<String> = row.try_get_unchecked(column)?;
    Ok(text.unwrap_or_default())
}

/// A column that holds a time.
pub fn time_of(row: &SqliteRow, column: &str) -> Result<Timestamp, sqlx::Error> {
    row.try_get(column).map(|Time(time)| time)
}
