//! When each channel last drew each card of a deck.

use crate::{
    db::{Db, StoreError, from_json},
    game::themes::deck::{DeckCard, LastDrawn},
    ids::{ChannelId, PlaceId},
};

/// A deck as one channel draws from it.
#[derive(Clone, Copy)]
pub struct Pile<'a> {
    /// The server or conversation.
    pub place: PlaceId,
    /// The channel.
    pub channel: ChannelId,
    /// The deck's name.
    pub deck: &'a str,
}

/// The turn on which each card was last drawn.
pub async fn last_drawn(db: &mut Db, pile: Pile<'_>) -> Result<LastDrawn, StoreError> {
    let sql = "SELECT json_group_object(card, turn) FROM draws
        WHERE place = ? AND deck = ? AND channel = ?";
    let json: String = sqlx::query_scalar(sql)
        .bind(pile.place)
        .bind(pile.deck)
        .bind(pile.channel)
        .fetch_one(db)
        .await?;
    from_json(&json, "draw")
}

/// Notes that a card has just been drawn.
#[expect(clippy::disallowed_methods, reason = "the secret is being stored")]
pub async fn record(db: &mut Db, pile: Pile<'_>, card: &DeckCard) -> Result<(), StoreError> {
    let sql = "INSERT OR REPLACE INTO draws (place, deck, channel, card, turn)
        SELECT ?1, ?2, ?3, ?4, coalesce(max(turn), 0) + 1 FROM draws
        WHERE place = ?1 AND deck = ?2 AND channel = ?3";
    sqlx::query(sql)
        .bind(pile.place)
        .bind(pile.deck)
        .bind(pile.channel)
        .bind(card.key().expose())
        .execute(db)
        .await?;
    Ok(())
}
