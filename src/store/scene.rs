//! Who is asking, where, and about which game: all that a move needs, in one statement.

use jiff::{SignedDuration, Timestamp};
use sqlx::Row;

use super::{
    Db, Fingerprint, StoreError, from_json,
    games::{self, game_columns},
    places::{Secrets, Settings},
};
use crate::{
    game::{Game, Kind},
    ids::{ChannelId, GameId, PlaceId, PlayerId, RunId, UserId},
};

/// How stale a place's time of last use may get. Keeping it exact would cost a write per guess.
const USE_PRECISION: SignedDuration = SignedDuration::from_hours(1);

/// An account in a place, as Discord knows them.
#[derive(Clone, Copy)]
pub struct Visitor<'a> {
    /// The account.
    pub user: UserId,
    /// Its fingerprint.
    pub fingerprint: Fingerprint,
    /// Its display name here. `None` for someone who was only named by another member.
    pub name: Option<&'a str>,
    /// The Discord id of the server, or else of the conversation.
    pub community: u64,
    /// Whether that is a server.
    pub is_server: bool,
    /// The channel.
    pub channel: ChannelId,
}

/// The game that a request is about.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// None.
    Nothing,
    /// The channel's newest game of a kind, live or not.
    Latest(Kind),
    /// The channel's newest finished game of a kind.
    LastFinished(Kind),
    /// A button's game. It is found only in its own channel, or for a daily word by its own player.
    Id(GameId),
}

/// What the database knows about a visitor.
pub struct Scene {
    /// Our id for them, if they have ever played.
    pub player: Option<PlayerId>,
    /// The name stored for them here.
    pub name: Option<String>,
    /// Our id for the place, if anything is stored about it.
    pub place: Option<PlaceId>,
    /// The place's settings.
    pub settings: Settings,
    /// Its current season.
    pub season: u32,
    /// Whether a moderator has excluded them here.
    pub is_excluded: bool,
    /// Whether they erased their data while taking part in the game.
    pub has_left_game: bool,
    /// The game that was asked for.
    pub game: Option<Game>,
    /// The daily puzzle that it belongs to.
    pub run: Option<RunId>,
    used_at: i64,
}

/// The visitor's ids, once they are stored.
#[derive(Clone, Copy, Debug)]
pub struct Enrolled {
    /// The player.
    pub player: PlayerId,
    /// The place.
    pub place: PlaceId,
}

/// The first column of the scene's query, in order.
#[derive(serde::Deserialize)]
struct SceneRow {
    player: Option<PlayerId>,
    name: Option<String>,
    place: Option<PlaceId>,
    used_at: Option<i64>,
    season: Option<u32>,
    language: Option<String>,
    cooldown: Option<u32>,
    secrets: Option<String>,
    is_excluded: u8,
    has_left_game: u8,
    game: Option<GameId>,
    run: Option<RunId>,
}

/// The scene's query, for the game that a condition on `g` picks.
///
/// The `+` hides each parameter from the planner. With a bare `= ?`, SQLite 3.54 wants to see the
/// value, and so compiles the statement again at every guess, which takes longer than all the rest
/// of it.
macro_rules! scene_query {
    ($game:literal) => {
        concat!(
            "SELECT ",
            game_columns!(),
            ", json_array(p.id, m.name, pl.id, pl.used_at, pl.season, pl.language, pl.cooldown, pl.secrets,
                EXISTS (SELECT 1 FROM exclusions WHERE place = pl.id AND fingerprint = +?4),
                EXISTS (SELECT 1 FROM left_games WHERE game = g.id AND fingerprint = +?4), g.id, g.run)
            FROM (SELECT 1)
            LEFT JOIN players p ON p.user_id = +?1
            LEFT JOIN places pl ON pl.discord_id = +?2
            LEFT JOIN members m ON m.place = pl.id AND m.player = p.id
            LEFT JOIN games g ON ",
            $game
        )
    };
}

/// Reads a visitor's scene.
pub async fn load(db: &mut Db, visitor: &Visitor<'_>, target: Target) -> Result<Scene, StoreError> {
    let sql = match target {
        Target::Latest(_) => scene_query!(
            "g.id = (SELECT id FROM games WHERE place = pl.id AND channel = +?3 AND kind = +?5 ORDER BY number DESC)"
        ),
        Target::LastFinished(_) => scene_query!(
            "g.id = (SELECT id FROM games WHERE place = pl.id AND channel = +?3 AND kind = +?5 AND ended_at IS NOT NULL
                ORDER BY number DESC)"
        ),
        Target::Id(_) | Target::Nothing => {
            scene_query!("g.id = +?5 AND iif(g.run IS NULL, g.place = pl.id AND g.channel = +?3, g.starter = p.id)")
        }
    };
    let query = sqlx::query(sql)
        .bind(visitor.user.0.cast_signed())
        .bind(visitor.community.cast_signed())
        .bind(visitor.channel.0.cast_signed())
        .bind(visitor.fingerprint.as_bytes());
    let query = match target {
        Target::Latest(kind) | Target::LastFinished(kind) => query.bind(kind.name()),
        Target::Id(id) => query.bind(id.0),
        Target::Nothing => query.bind(None::<i64>),
    };
    let row = query.fetch_one(db).await?;
    let scene: SceneRow = from_json(row.try_get(2)?, "place")?;
    let defaults = Settings::default();
    Ok(Scene {
        player: scene.player,
        name: scene.name,
        place: scene.place,
        settings: Settings {
            language: scene.language,
            cooldown: scene.cooldown.unwrap_or(defaults.cooldown),
            secrets: scene
                .secrets
                .as_deref()
                .and_then(Secrets::named)
                .unwrap_or(defaults.secrets),
        },
        season: scene.season.unwrap_or(1),
        is_excluded: scene.is_excluded != 0,
        has_left_game: scene.has_left_game != 0,
        game: scene.game.map(|_| games::decode(&row)).transpose()?,
        run: scene.run,
        used_at: scene.used_at.unwrap_or(i64::MIN),
    })
}

impl Scene {
    /// Stores the visitor, their name and their place. For a regular, this usually writes nothing.
    pub async fn enrol(
        &self,
        db: &mut Db,
        visitor: &Visitor<'_>,
        now: Timestamp,
    ) -> Result<Enrolled, StoreError> {
        let place = match self.place {
            Some(place) if self.used_at > (now - USE_PRECISION).as_millisecond() => place,
            _ => super::places::mark_used(db, visitor, now).await?,
        };
        let player = match self.player {
            Some(player) => player,
            None => register(db, visitor).await?,
        };
        if self.name.is_none()
            || visitor
                .name
                .is_some_and(|name| Some(name) != self.name.as_deref())
        {
            let sql = "INSERT INTO members (place, player, name) VALUES (?, ?, ?)
                ON CONFLICT DO UPDATE SET name = coalesce(excluded.name, name)";
            sqlx::query(sql)
                .bind(place.0)
                .bind(player.0)
                .bind(visitor.name)
                .execute(db)
                .await?;
        }
        Ok(Enrolled { player, place })
    }
}

async fn register(db: &mut Db, visitor: &Visitor<'_>) -> Result<PlayerId, StoreError> {
    let sql = "INSERT INTO players (user_id, fingerprint) VALUES (?, ?)";
    let insert = sqlx::query(sql)
        .bind(visitor.user.0.cast_signed())
        .bind(visitor.fingerprint.as_bytes());
    Ok(PlayerId(insert.execute(db).await?.last_insert_rowid()))
}
