//! Summing up the results of single games, for a leaderboard, an export or one player's statistics.

use futures_util::TryStreamExt;
use jiff::Timestamp;
use strum::VariantArray;

use crate::{
    db::{Db, DbError, Time, accounts::RANKED_MEMBERS, from_json},
    features::play::store::results::ResultFilter,
    game::{
        Kind, Outcome,
        standings::{
            Standing, by_wins,
            totals::{PastResult, PlayerRecord},
        },
    },
    handler::HandlerResult,
    ids::{PlaceId, PlayerId},
    ui::sheet::{ServerExport, Sheet},
};

/// A player's history in one kind of game, in one place or in all of theirs.
pub async fn player_record(
    db: &mut Db,
    player: PlayerId,
    place: Option<PlaceId>,
    kind: Kind,
) -> Result<PlayerRecord, DbError> {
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

/// The columns of `standings.csv`.
const COLUMNS: &[&str] = &[
    "season",
    "rank",
    "user_id",
    "name",
    "wins",
    "played",
    "anagram_wins",
    "anagram_played",
    "anagram_winning_tries",
    "anagram_best",
    "prix_wins",
    "prix_played",
    "prix_winning_tries",
    "prix_best",
];

/// The ranking by wins of all time, then of each season from the newest. Those with no win follow
/// with no rank, since a teacher still wants to see that they played.
pub async fn export_server(db: &mut Db, export: &ServerExport<'_>) -> HandlerResult<Option<Sheet>> {
    let mut sheet = Sheet::new("standings.csv", export.dialect, COLUMNS)?;
    let Some(place) = export.place else {
        return Ok(Some(sheet));
    };
    let each_season = (1..=export.season).rev().map(Some);
    for season in [None].into_iter().chain(each_season) {
        let filter = ResultFilter {
            place,
            since: Timestamp::MIN,
            season,
            channel: None,
            kind: None,
            rated: false,
        };
        let everyone = standings(db, &filter).await?;
        for (rank, standing) in by_wins(everyone.clone()) {
            sheet.row(cells(season, Some(rank), &standing, export))?;
        }
        for standing in everyone.iter().filter(|it| it.total().wins == 0) {
            sheet.row(cells(season, None, standing, export))?;
        }
    }
    Ok(Some(sheet))
}

/// A row of `standings.csv`, for one season or with `None` for all time.
fn cells(
    season: Option<u32>,
    rank: Option<usize>,
    standing: &Standing,
    export: &ServerExport,
) -> Vec<String> {
    let season = season.map_or("all".to_owned(), |season| season.to_string());
    let total = standing.total();
    let rank = rank.map(|rank| rank.to_string()).unwrap_or_default();
    let mut row = vec![season, rank];
    row.extend(export.member_cells(Some(standing.player)));
    row.extend([total.wins.to_string(), total.played.to_string()]);
    for tally in &standing.tallies {
        row.extend([
            tally.wins.to_string(),
            tally.played.to_string(),
            tally.winning_tries.to_string(),
            tally.best.map(|best| best.to_string()).unwrap_or_default(),
        ]);
    }
    row
}

/// The totals of each member who has a result, unranked.
pub async fn standings(db: &mut Db, filter: &ResultFilter) -> Result<Vec<Standing>, DbError> {
    let tallies: Vec<String> = Kind::VARIANTS.iter().copied().map(tally_query).collect();
    // It is one row, since sqlx takes longer to pass 2,000 from its thread than SQLite to make
    // them.
    let sql = format!(
        "SELECT json_group_array(
            json_object('player', m.player, 'name', m.name, 'tallies', json_array({})))
        FROM ({RANKED_MEMBERS}) m",
        tallies.join(", ")
    );
    let json: String = sqlx::query_scalar(sqlx::AssertSqlSafe(sql))
        .bind(filter.place)
        .bind(Time(filter.since))
        .bind(filter.season)
        .bind(filter.channel)
        .bind(filter.kind)
        .bind(filter.rated)
        .fetch_one(db)
        .await?;
    let mut standings: Vec<Standing> = from_json(&json, "result")?;
    standings.retain(|standing| standing.total().played > 0);
    Ok(standings)
}

/// The totals of member `m` in one game. They are one range of the table's key, so nothing is
/// sorted, and a short period reads little.
fn tally_query(kind: Kind) -> String {
    format!(
        "json((SELECT json_object('played', count(*), 'wins', coalesce(sum(won), 0),
            'winning_tries', coalesce(sum(won * tries), 0), 'all_tries', coalesce(sum(tries), 0),
            'best', min(iif(won, tries, NULL)))
        FROM results WHERE player = m.player AND place = ?1 AND ended_at >= ?2
            AND kind = '{}' AND iif(?6, rated, counts) AND (?3 IS NULL OR season = ?3)
            AND (?4 IS NULL OR channel = ?4) AND (?5 IS NULL OR kind = ?5)))",
        kind.into_str()
    )
}
