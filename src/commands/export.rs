//! `/manage export` and `/privacy export`.

use std::{collections::HashMap, io};

use futures_util::TryStreamExt;
use jiff::Timestamp;

use super::call::{Call, HandlerResult};
use crate::{
    chat::File,
    game::standings::{self, Standing},
    ids::{PlaceId, PlayerId, UserId},
    store::{
        Db,
        export::{self, FinishedGame},
        results::{self, Filter},
        scene::Target,
    },
    view::{
        self,
        export::{Sheet, fit, id_cell, text_cell},
    },
};

/// The columns of `standings.csv`. Hosts' scripts read them: add at the end, and never rename.
const STANDINGS: &[&str] = &[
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
/// The columns of `games.csv`.
const GAMES: &[&str] = &[
    "channel_id",
    "game",
    "number",
    "mode",
    "started_at",
    "ended_at",
    "ending",
    "answer",
    "setter_id",
    "setter",
    "winner_id",
    "winner",
    "tries",
    "players",
    "counts",
];
/// The most that a sheet may take in memory: about 400,000 games.
const SHEET_BUDGET: usize = 64 << 20;

type Members = HashMap<PlayerId, (UserId, String)>;

/// `/manage export`.
pub async fn server(call: &Call) -> HandlerResult {
    let language = call.localizer().language;
    let (mut standings, mut games) = (
        Sheet::new("standings.csv", language, STANDINGS)?,
        Sheet::new("games.csv", language, GAMES)?,
    );
    let mut db = call.context.store.report().await?;
    let scene = call.scene(&mut db, Target::Nothing).await?;
    if let Some(place) = scene.place {
        let members = export::members(&mut db, place).await?;
        write_standings(&mut db, &mut standings, place, scene.season, &members).await?;
        let mut rows = export::finished_games(&mut db, place);
        while let Some(game) = rows
            .try_next()
            .await?
            .filter(|_| games.size() <= SHEET_BUDGET)
        {
            games.row(game_row(call, game, &members))?;
        }
    }
    drop(db);

    let mut files = Vec::new();
    let mut room = call.request.file_limit;
    for sheet in [standings, games] {
        let file = if sheet.size() > SHEET_BUDGET {
            None
        } else {
            fitted(call, sheet.finish()?, room).await?
        };
        room -= file.as_ref().map_or(0, |file| file.bytes.len());
        files.push(file);
    }
    tracing::info!(
        server = call.request.community(),
        moderator = call.request.member.id.0,
        "server exported"
    );
    Ok(view::export::for_moderator(call.localizer(), files).into())
}

/// `/privacy export`.
pub async fn member(call: &Call) -> HandlerResult {
    let visitor = call.visitor();
    let data = export::personal_data(
        &mut *call.context.store.report().await?,
        visitor.user,
        visitor.fingerprint,
    )
    .await?;
    let bytes = serde_json::to_vec_pretty(&data).map_err(io::Error::from)?;
    let file = File {
        name: "my-data.json".to_owned(),
        bytes,
        alt: None,
    };
    Ok(view::export::for_member(
        call.localizer(),
        fitted(call, file, call.request.file_limit).await?,
    )
    .into())
}

async fn fitted(call: &Call, file: File, limit: usize) -> HandlerResult<Option<File>> {
    Ok(call.context.heavy.run(move || fit(file, limit)).await??)
}

/// The ranking by wins of all time, then of each season.
async fn write_standings(
    db: &mut Db,
    sheet: &mut Sheet,
    place: PlaceId,
    seasons: u32,
    members: &Members,
) -> HandlerResult<()> {
    for season in [None].into_iter().chain((1..=seasons).rev().map(Some)) {
        let unranked = results::standings(
            db,
            &Filter {
                season,
                ..Filter::all(place)
            },
        )
        .await?;
        for (rank, standing) in standings::by_wins(unranked) {
            let season = season.map_or("all".to_owned(), |season| season.to_string());
            sheet.row(
                [season, rank.to_string()]
                    .into_iter()
                    .chain(standing_cells(&standing, members)),
            )?;
        }
    }
    Ok(())
}

fn standing_cells(standing: &Standing, members: &Members) -> Vec<String> {
    let total = standing.total();
    let per_game = standing
        .tallies
        .iter()
        .flat_map(|t| [Some(t.wins), Some(t.played), Some(t.winning_tries), t.best]);
    let numbers = [Some(total.wins), Some(total.played)]
        .into_iter()
        .chain(per_game);
    let numbers = numbers.map(|number| number.map(|number| number.to_string()).unwrap_or_default());
    member_cells(Some(standing.player.0), members)
        .into_iter()
        .chain(numbers)
        .collect()
}

fn game_row(call: &Call, game: FinishedGame, members: &Members) -> Vec<String> {
    let local = |milliseconds| {
        let time = call
            .context
            .environment
            .zone
            .to_datetime(Timestamp::from_millisecond(milliseconds).unwrap_or_default());
        time.strftime("%Y-%m-%d %H:%M:%S").to_string()
    };
    let mut row = vec![
        id_cell(game.channel.cast_unsigned()),
        game.kind,
        game.number.to_string(),
        game.mode,
    ];
    row.extend([
        local(game.started_at),
        local(game.ended_at),
        game.ending,
        game.answer.unwrap_or_default(),
    ]);
    row.extend(member_cells(game.setter, members));
    row.extend(member_cells(game.winner, members));
    row.extend([game.tries, game.players, game.counts.into()].map(|number| number.to_string()));
    row
}

/// An id and a name, both empty for nobody or for someone who has erased their data.
fn member_cells(player: Option<i64>, members: &Members) -> [String; 2] {
    let member = player.and_then(|player| members.get(&PlayerId(player)));
    member
        .map(|(user, name)| [id_cell(user.0), text_cell(name)])
        .unwrap_or_default()
}
