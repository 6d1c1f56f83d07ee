//! Servers' own packs, and when each channel last drew each card of a deck.

use sqlx::{Row, sqlite::SqliteRow};

use crate::{
    db::{ChoreProgress, Db, DbError, from_json},
    game::{
        Kind, Secret,
        themes::{
            deck::{Deck, LastDrawn},
            pack::Pack,
            source::PackSource,
            theme::PackName,
        },
    },
    handler::HandlerResult,
    ids::{ChannelId, PackId, PlaceId},
    ui::sheet::{ServerExport, Sheet, inert_cell, text_cell},
};

/// A pack, less its text.
pub struct ListedPack {
    /// Our id for it.
    pub id: PackId,
    /// The pack's name, as it was first typed.
    pub name: PackName,
    has_words: bool,
    has_lots: bool,
}

impl ListedPack {
    /// Whether it has something for a game.
    pub fn has(&self, kind: Kind) -> bool {
        match kind {
            Kind::Anagram => self.has_words,
            Kind::Prix => self.has_lots,
        }
    }
}

/// A place's packs, from the newest. A community with no place has none.
pub async fn list_packs(db: &mut Db, place: Option<PlaceId>) -> Result<Vec<ListedPack>, DbError> {
    let sql = "SELECT id, name, has_words, has_lots FROM packs WHERE place = ? ORDER BY id DESC";
    let rows = sqlx::query(sql).bind(place).fetch_all(db).await?;
    let pack = |row: &SqliteRow| {
        Ok(ListedPack {
            id: row.try_get("id")?,
            name: PackName::new(row.try_get("name")?),
            has_words: row.try_get("has_words")?,
            has_lots: row.try_get("has_lots")?,
        })
    };
    rows.iter().map(pack).collect()
}

/// A pack, which is empty if it has been deleted since it was listed.
pub async fn load_pack(db: &mut Db, pack: PackId) -> Result<PackSource, DbError> {
    let query = sqlx::query_as("SELECT text, reading, language FROM packs WHERE id = ?").bind(pack);
    let (text, reading, language) = query.fetch_optional(db).await?.unwrap_or_default();
    Ok(PackSource {
        text,
        reading,
        language,
    })
}

/// Stores a pack, given with what it reads as, in place of any of that exact name.
pub async fn save_pack(
    db: &mut Db,
    place: PlaceId,
    name: &PackName,
    (source, pack): (&PackSource, &Pack),
) -> Result<PackId, DbError> {
    let sql = "INSERT INTO packs (place, name, has_words, has_lots, text, reading, language)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (place, name) DO UPDATE
        SET has_words = ?3, has_lots = ?4, text = ?5, reading = ?6, language = ?7, needs_reading = 0
        RETURNING id";
    let saved = sqlx::query_scalar(sql)
        .bind(place)
        .bind(name.as_str())
        .bind(pack.count(Kind::Anagram) > 0)
        .bind(pack.count(Kind::Prix) > 0)
        .bind(&source.text)
        .bind(source.reading)
        .bind(source.language);
    Ok(saved.fetch_one(db).await?)
}

/// Notes what some packs have, which an earlier release may have read otherwise.
pub async fn tidy(db: &mut Db) -> Result<ChoreProgress, DbError> {
    let sql = "SELECT id FROM packs WHERE needs_reading LIMIT 20";
    let packs: Vec<PackId> = sqlx::query_scalar(sql).fetch_all(&mut *db).await?;
    for &id in &packs {
        let pack = load_pack(db, id).await?.read();
        sqlx::query("UPDATE packs SET has_words = ?, has_lots = ?, needs_reading = 0 WHERE id = ?")
            .bind(pack.count(Kind::Anagram) > 0)
            .bind(pack.count(Kind::Prix) > 0)
            .bind(id)
            .execute(&mut *db)
            .await?;
    }
    Ok(ChoreProgress::after(packs.len() as u64))
}

/// Deletes one of a place's packs with its draws. False if the place has no such pack.
pub async fn delete_pack(
    db: &mut Db,
    place: Option<PlaceId>,
    pack: PackId,
) -> Result<bool, DbError> {
    sqlx::query("DELETE FROM draws WHERE place = ? AND deck = ?")
        .bind(place)
        .bind(Deck::name_of_pack(pack))
        .execute(&mut *db)
        .await?;
    let deleted = sqlx::query("DELETE FROM packs WHERE place = ? AND id = ?")
        .bind(place)
        .bind(pack)
        .execute(db)
        .await?;
    Ok(deleted.rows_affected() > 0)
}

/// Every line of every pack of a server, if it has a pack.
pub async fn export_server(db: &mut Db, export: &ServerExport<'_>) -> HandlerResult<Option<Sheet>> {
    let listed = list_packs(db, export.place).await?;
    let mut sheet = Sheet::new("packs.csv", export.dialect, &["pack", "line", "text"])?;
    for pack in listed.iter().rev() {
        let name = text_cell(pack.name.as_str());
        for (number, line) in (1..).zip(load_pack(db, pack.id).await?.text.lines()) {
            // The line stays as it was typed, since its tabs may part its cells.
            sheet.row([name.clone(), format!("{number}"), inert_cell(line)])?;
        }
    }
    Ok((!listed.is_empty()).then_some(sheet))
}

/// A deck as one channel draws from it.
#[derive(Clone, Copy)]
pub struct ChannelDeck<'a> {
    /// The server or conversation.
    pub place: PlaceId,
    /// The channel.
    pub channel: ChannelId,
    /// The deck's name.
    pub name: &'a str,
}

/// The turn on which each card was last drawn.
pub async fn last_drawn(db: &mut Db, deck: ChannelDeck<'_>) -> Result<LastDrawn, DbError> {
    let sql = "SELECT json_group_object(card, turn) FROM draws
        WHERE place = ? AND deck = ? AND channel = ?";
    let json: String = sqlx::query_scalar(sql)
        .bind(deck.place)
        .bind(deck.name)
        .bind(deck.channel)
        .fetch_one(db)
        .await?;
    from_json(&json, "draw")
}

/// Notes that a card has just been drawn.
#[expect(clippy::disallowed_methods, reason = "the secret is being stored")]
pub async fn record_draw(
    db: &mut Db,
    deck: ChannelDeck<'_>,
    card_key: &Secret<String>,
) -> Result<(), DbError> {
    let sql = "INSERT OR REPLACE INTO draws (place, deck, channel, card, turn)
        SELECT ?1, ?2, ?3, ?4, coalesce(max(turn), 0) + 1 FROM draws
        WHERE place = ?1 AND deck = ?2 AND channel = ?3";
    sqlx::query(sql)
        .bind(deck.place)
        .bind(deck.name)
        .bind(deck.channel)
        .bind(card_key.expose())
        .execute(db)
        .await?;
    Ok(())
}
