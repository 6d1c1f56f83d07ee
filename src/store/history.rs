//! One player's past games, for their statistics.

use futures_util::TryStreamExt;

use crate::{
    db::{Db, StoreError},
    game::{
        Kind, Outcome,
        standings::totals::{PastResult, PlayerRecord},
    },
    ids::{PlaceId, PlayerId},
};

/// A player's history in one kind of game, in one place or in all of theirs.
pub async fn record(
    db: &mut Db,
    player: PlayerId,
    place: Option<PlaceId>,
    kind: Kind,
) -> Result<PlayerRecord, StoreError> {
    let mut record = PlayerRecord::default();

    let sql =
        "SELECT ending, EXISTS (SELECT 1 FROM results WHERE game = g.id AND counts) AS counted,
            count(*)
        FROM games g
        WHERE is_set AND starter = ?1 AND kind = ?3 AND ended_at IS NOT NULL
            AND place IN (
                SELECT place FROM members WHERE player = ?1 AND (?2 IS NULL OR place = ?2))
            AND EXISTS (SELECT 1 FROM moves WHERE game = g.id)
        GROUP BY ending, counted";
    let secrets: Vec<(Outcome, bool, u32)> = sqlx::query_as(sql)
        .bind(player)
        .bind(place)
        .bind(kind)
        .fetch_all(&mut *db)
        .await?;
    for (ending, counted, count) in secrets {
        record.add_secrets(ending, counted, count);
    }

    let sql = "SELECT won, tries, own, counts FROM results WHERE player = ?1 AND kind = ?3
            AND place IN (
                SELECT place FROM members WHERE player = ?1 AND (?2 IS NULL OR place = ?2))
        ORDER BY ended_at, game";
    let mut results = sqlx::query_as(sql)
        .bind(player)
        .bind(place)
        .bind(kind)
        .fetch(db);
    while let Some((won, tries, is_solo, counts)) = results.try_next().await? {
        record.add_result(PastResult {
            won,
            tries,
            is_solo,
            counts,
        });
    }
    Ok(record)
}
