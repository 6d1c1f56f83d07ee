//! The standings in a server's export.

use jiff::Timestamp;

use super::results::Filter;
use crate::{
    db::Db,
    game::standings::{Standing, by_wins},
    handler::HandlerResult,
    ui::sheet::{ServerExport, Sheet},
};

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
        let filter = Filter {
            place,
            since: Timestamp::MIN,
            season,
            channel: None,
            kind: None,
            rated: false,
        };
        let everyone = super::results::standings(db, &filter).await?;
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
