//! `/match`, and the buttons and forms of a lobby.

use super::round::own_round;
use crate::{
    chat::{MatchButton, MatchResponse, Outgoing, Response},
    db::Db,
    features::{
        matches::{
            engine::{
                access::{load_for, load_seat},
                clock::Page,
                lobby,
            },
            store::match_row::unfinished_before,
            view::{forms, own, pages, teams},
        },
        play::{commands::start::read_note, view::forms::SECRET},
    },
    game::{
        Kind, Lexicon, Theme,
        matches::{
            DEFAULT_ROUNDS, DEFAULT_SECONDS, Games, MatchSettings, MatchTeam, ROUNDS, SECONDS,
            TEAM_COUNTS,
        },
        play::member_secret::SecretWord,
        prices::lot::RealLot,
        themes::deck::DeckCard,
    },
    handler::{Call, Caller, HandlerResult, options::options},
    ids::MatchId,
};

options! {
    /// The options of `/match`.
    pub struct MatchOptions {
        game: Option<Games>,
        rounds: Option<u32> = ROUNDS,
        seconds: Option<u32> = SECONDS,
        theme: Option<Theme>,
        language: Option<Lexicon>,
        teams: Option<u32> = TEAM_COUNTS,
    }
}

/// `/match`.
pub async fn open_match(call: Call, options: MatchOptions) -> HandlerResult {
    call.write(options, |db, call, options| {
        Box::pin(open_with_options(db, call, options))
    })
    .await
}

/// A button that does what `/match` does with no option.
pub async fn open_usual_match(call: Call, (): ()) -> HandlerResult {
    let options = MatchOptions {
        game: None,
        rounds: None,
        seconds: None,
        theme: None,
        language: None,
        teams: None,
    };
    open_match(call, options).await
}

/// "Play again". Whoever presses it is the new match's starter.
pub async fn again(call: Call, id: MatchId) -> HandlerResult {
    call.write(id, |db, call, id| Box::pin(open_like(db, call, *id)))
        .await
}

async fn open_with_options(db: &mut Db, call: &Call, options: &MatchOptions) -> HandlerResult {
    let caller = call.load(db).await?;
    let settings = MatchSettings {
        games: options.game.unwrap_or_default(),
        rounds: options.rounds.unwrap_or(DEFAULT_ROUNDS),
        seconds: options.seconds.unwrap_or(DEFAULT_SECONDS),
        theme: options.theme.clone(),
        lexicon: options.language.unwrap_or(caller.lexicon()),
        team_count: options.teams,
    };
    open_lobby(db, (call, &caller), settings).await
}

async fn open_like(db: &mut Db, call: &Call, id: MatchId) -> HandlerResult {
    let (state, caller) = load_for(db, call, id).await?;
    let settings = state.header.settings.clone();
    open_lobby(db, (call, &caller), settings).await
}

/// During a match, a latecomer gets its round in place of a lobby.
async fn open_lobby(
    db: &mut Db,
    (call, caller): (&Call, &Caller<'_>),
    settings: MatchSettings,
) -> HandlerResult {
    if let Some(round) = own_round(db, (call, caller)).await? {
        return Ok(round);
    }
    let state = lobby::open(db, caller, settings).await?;
    let empty = Page::Lobby(Vec::new(), Vec::new());
    let (settings, now) = (&caller.community.settings, caller.world.now);
    let lobby = pages::page(caller.localizer, settings, &state, &empty, now);
    Ok(Response::Match(MatchResponse {
        answers_a_move: false,
        id: state.header.id,
        answer: Some(Outgoing::reply(lobby.message)),
        unfinished: unfinished_before(db, &state.header).await?,
    }))
}

/// The Start button. It needs no answer, since the first round follows at once.
pub async fn start(call: Call, id: MatchId) -> HandlerResult {
    call.write(id, |db, call, &id| {
        Box::pin(async move {
            let (mut state, caller) = load_for(db, call, id).await?;
            lobby::start(db, &mut state, &caller).await?;
            Ok(Response::in_match(id, None))
        })
    })
    .await
}

/// A team's button.
pub async fn pick_team(call: Call, input: (MatchId, MatchTeam)) -> HandlerResult {
    call.write(input, |db, call, &(id, team)| {
        Box::pin(async move {
            let (mut state, caller) = load_for(db, call, id).await?;
            lobby::pick_team(db, &mut state, &caller, team).await?;
            let told = teams::picked(caller.localizer, team);
            Ok(Response::in_match(id, Some(Outgoing::reply(told))))
        })
    })
    .await
}

/// "Bring a word" or "Bring a lot". Whoever may not hears it before typing.
pub async fn bring_form(call: Call, (button, kind): (MatchButton, Kind)) -> HandlerResult {
    let (seat, caller) = load_seat(&mut *call.lookup().await?, &call, button.id).await?;
    lobby::check_bring(&seat, &caller, kind)?;
    let policy = caller.community.settings.secrets;
    Ok(forms::bring_form(call.localizer(), button, kind, policy).into())
}

/// The form for a secret that is brought has come back.
pub async fn bring(call: Call, (id, kind): (MatchId, Kind)) -> HandlerResult {
    let typed = call.field(SECRET)?;
    let note = read_note(&call)?;
    let secret = match kind {
        Kind::Anagram => DeckCard::Word(SecretWord::read_phrase(typed, note)?),
        Kind::Prix => DeckCard::Lot(RealLot::read(typed, note)?),
    };
    call.write((id, secret), |db, call, (id, secret)| {
        Box::pin(async move {
            let (mut seat, caller) = load_seat(db, call, *id).await?;
            let brought = lobby::bring(db, &mut seat, &caller, secret).await?;
            let told = own::brought(caller.localizer, &brought);
            Ok(Response::in_match(*id, Some(Outgoing::reply(told))))
        })
    })
    .await
}
