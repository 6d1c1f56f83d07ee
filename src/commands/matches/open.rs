//! Opening a lobby, by `/match` or by "Play again".

use crate::{
    chat::{MatchResponse, Outgoing, Response},
    db::Db,
    engine::matches::{intent, lobby, page::Page},
    game::{
        Lexicon, Theme,
        matches::{DEFAULT_ROUNDS, DEFAULT_SECONDS, Games, MatchSettings, ROUNDS, SECONDS},
    },
    handler::{Call, Caller, HandlerResult, options::options},
    ids::MatchId,
    store::matches::unfinished_before,
    view,
};

options! {
    /// The options of `/match`.
    pub struct MatchOptions {
        game: Option<Games>,
        rounds: Option<u32> = ROUNDS,
        seconds: Option<u32> = SECONDS,
        theme: Option<Theme>,
        language: Option<Lexicon>,
    }
}

/// `/match`.
pub async fn command(call: Call, options: MatchOptions) -> HandlerResult {
    call.write(options, |db, call, options| {
        Box::pin(with_options(db, call, options))
    })
    .await
}

/// "Play again". Whoever presses it is the new match's starter.
pub async fn again(call: Call, id: MatchId) -> HandlerResult {
    call.write(id, |db, call, id| Box::pin(like(db, call, *id)))
        .await
}

async fn with_options(db: &mut Db, call: &Call, options: &MatchOptions) -> HandlerResult {
    let caller = call.load(db).await?;
    let settings = MatchSettings {
        games: options.game.unwrap_or_default(),
        rounds: options.rounds.unwrap_or(DEFAULT_ROUNDS),
        seconds: options.seconds.unwrap_or(DEFAULT_SECONDS),
        theme: options.theme.clone(),
        lexicon: options.language.unwrap_or(caller.lexicon()),
    };
    open(db, &caller, settings).await
}

async fn like(db: &mut Db, call: &Call, id: MatchId) -> HandlerResult {
    let (state, caller) = intent::load_for(db, &call, id).await?;
    let settings = state.header.settings.clone();
    open(db, &caller, settings).await
}

async fn open(db: &mut Db, caller: &Caller<'_>, settings: MatchSettings) -> HandlerResult {
    let state = lobby::open(db, caller, settings).await?;
    let empty = Page::Lobby(Vec::new());
    let lobby = view::matches::page(
        caller.localizer,
        &caller.community.settings,
        &state,
        &empty,
        caller.world.now,
    );
    Ok(Response::Match(MatchResponse {
        id: state.header.id,
        answer: Some(Outgoing::reply(lobby.message)),
        unfinished: unfinished_before(db, &state.header).await?,
    }))
}
