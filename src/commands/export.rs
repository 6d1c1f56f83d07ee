//! `/manage export` and `/privacy export`.

use std::io;

use futures_util::TryStreamExt;
use serde_json::{Map, Value};

use crate::{
    chat::File,
    db::Db,
    game::standings,
    handler::{Call, HandlerResult, log_moderation, options::NoOptions},
    ids::PlaceId,
    store::{
        export::{self, Members},
        matches, packs,
        results::{self, Filter},
    },
    ui::sheet::{Dialect, Sheet},
    view::{self, export::fit, sheets},
};

/// `/manage export`.
pub async fn server(call: Call, _: NoOptions) -> HandlerResult {
    let mut files = Vec::new();
    let mut room = call.request.file_limit;
    for sheet in server_sheets(&call).await? {
        let mut file = None;
        if !sheet.is_too_large() {
            file = call.heavy(move || fit(sheet.finish()?, room)).await??;
        }
        room -= file.as_ref().map_or(0, |file| file.bytes.len());
        files.push(file);
    }
    log_moderation!(call, "server exported");
    Ok(view::export::for_moderator(call.localizer(), files).into())
}

/// `/privacy export`.
pub async fn member(call: Call, _: NoOptions) -> HandlerResult {
    let user = call.request.member.id;
    let fingerprint = call.context.store.fingerprints.of(user);
    let mut db = call.report().await?;
    let parts = [
        export::personal_data(&mut db, user, fingerprint).await?,
        matches::export::personal_data(&mut db, user, fingerprint).await?,
    ];
    drop(db);
    let limit = call.request.file_limit;
    let file = call
        .heavy(move || fit(as_one_file(&parts)?, limit))
        .await??;
    Ok(view::export::for_member(call.localizer(), file).into())
}

/// Some JSON objects as a single one, laid out to be read.
fn as_one_file(objects: &[String]) -> io::Result<File> {
    let mut data = Map::new();
    for object in objects {
        // Serde's own error may quote the data.
        let fields = serde_json::from_str::<Map<String, Value>>(object);
        data.extend(fields.map_err(|_| io::Error::other("a member's data is not JSON"))?);
    }
    Ok(File {
        name: "my-data.json".to_owned(),
        bytes: serde_json::to_vec_pretty(&data)?,
        alt: None,
    })
}

async fn server_sheets(call: &Call) -> HandlerResult<Vec<Sheet>> {
    let dialect = Dialect::of(&call.request.locale);
    let mut standings = Sheet::new("standings.csv", dialect, sheets::STANDINGS)?;
    let mut games = Sheet::new("games.csv", dialect, sheets::GAMES)?;
    let mut db = call.report().await?;
    let caller = call.load(&mut db).await?;
    let Some(place) = caller.community.place else {
        return Ok(vec![standings, games]);
    };
    let members = export::members(&mut db, place).await?;
    let seasons = caller.community.season;
    write_standings(&mut db, &mut standings, place, seasons, &members).await?;
    let mut finished = export::finished_games(&mut db, place);
    while !games.is_too_large()
        && let Some(game) = finished.try_next().await?
    {
        games.row(sheets::game_row(
            game,
            dialect,
            &call.context.calendar,
            &members,
        ))?;
    }
    drop(finished);
    let mut sheets = vec![standings, games];
    sheets.extend(matches_sheet(&mut db, call, place, &members).await?);
    sheets.extend(packs_sheet(&mut db, dialect, place).await?);
    Ok(sheets)
}

/// Every member's result in every match, if there is one.
async fn matches_sheet(
    db: &mut Db,
    call: &Call,
    place: PlaceId,
    members: &Members,
) -> HandlerResult<Option<Sheet>> {
    let mut sheet = Sheet::new(
        "matches.csv",
        Dialect::of(&call.request.locale),
        sheets::MATCHES,
    )?;
    let mut has_a_row = false;
    let mut results = matches::export::results(db, place);
    while !sheet.is_too_large()
        && let Some(result) = results.try_next().await?
    {
        sheet.row(sheets::match_row(result, &call.context.calendar, members))?;
        has_a_row = true;
    }
    Ok(has_a_row.then_some(sheet))
}

/// Every line of every pack, if there is a pack.
async fn packs_sheet(
    db: &mut Db,
    dialect: Dialect,
    place: PlaceId,
) -> HandlerResult<Option<Sheet>> {
    let listed = packs::list(db, Some(place)).await?;
    if listed.is_empty() {
        return Ok(None);
    }
    let mut sheet = Sheet::new("packs.csv", dialect, sheets::PACKS)?;
    for pack in listed.iter().rev() {
        let text = packs::text(db, pack.id).await?;
        for (number, line) in (1..).zip(text.lines()) {
            sheet.row(sheets::pack_row(&pack.name, number, line))?;
        }
    }
    Ok(Some(sheet))
}

/// The ranking by wins of all time, then of each season from the newest. Those with no win follow
/// with no rank, since a teacher still wants to see that they played.
async fn write_standings(
    db: &mut Db,
    sheet: &mut Sheet,
    place: PlaceId,
    seasons: u32,
    members: &Members,
) -> HandlerResult<()> {
    let each_season = (1..=seasons).rev().map(Some);
    for season in [None].into_iter().chain(each_season) {
        let filter = Filter {
            season,
            ..Filter::all(place)
        };
        let everyone = results::standings(db, &filter).await?;
        for (rank, standing) in standings::by_wins(everyone.clone()) {
            sheet.row(sheets::standing_row(season, Some(rank), &standing, members))?;
        }
        for standing in everyone.iter().filter(|it| it.total().wins == 0) {
            sheet.row(sheets::standing_row(season, None, standing, members))?;
        }
    }
    Ok(())
}
