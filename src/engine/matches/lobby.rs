//! Opening a match, and bringing a secret to it.

use super::{
    ending,
    intent::{MatchEvent, check_has_not_left},
};
use crate::{
    chat::Refusal,
    db::Db,
    features::themes,
    game::{
        Kind,
        matches::{Bringer, Match, MatchFoul, MatchHeader, MatchSettings, RoundSecret},
        themes::deck::{Deck, DeckCard},
    },
    handler::{Caller, HandlerResult},
    ids::MatchId,
    store::matches::{self, rounds},
};

/// Opens a lobby in the member's channel.
pub async fn open(db: &mut Db, caller: &Caller<'_>, asked: MatchSettings) -> HandlerResult<Match> {
    let world = &caller.world;
    let last = matches::live_in(db, caller.community.place, caller.channel.id).await?;
    if let Some(live) = last.as_ref().filter(|it| !it.is_expired(world.now)) {
        return Err(Refusal::in_match(live)(MatchFoul::AlreadyLive).into());
    }
    let settings = fit_to_theme(db, caller, asked).await?;
    if let Some(mut expired) = last {
        ending::expire(db, &mut expired).await?;
    }
    let starter = caller.enrol(db).await?;
    let header = MatchHeader {
        id: MatchId(0),
        place: starter.place,
        channel: caller.channel.id,
        starter: starter.player,
        starter_name: Some(caller.name.to_owned()),
        language: caller.language().to_owned(),
        settings,
        is_alone: caller.channel.is_bot_dm(),
        opened_at: world.now,
    };
    Ok(matches::insert(db, header).await?)
}

/// Checks that a member may bring a secret of this kind, and says whether they have brought one.
///
/// It writes nothing, so a handler also calls it before opening the form.
pub async fn check_bring(
    db: &mut Db,
    state: &Match,
    caller: &Caller<'_>,
    kind: Kind,
) -> HandlerResult<bool> {
    let player = caller.account.player;
    let bringers = rounds::bringers(db, state.header.id).await?;
    let room = state.check_room(kind, player, &bringers, caller.world.now);
    room.map_err(Refusal::in_match(state))?;
    state.check_policy(kind, caller.community.settings.secrets)?;
    check_has_not_left(db, state, caller).await?;
    Ok(bringers.iter().any(|it| Some(it.player) == player))
}

pub async fn bring(
    db: &mut Db,
    state: &mut Match,
    caller: &Caller<'_>,
    card: &DeckCard,
) -> HandlerResult<MatchEvent> {
    let world = &caller.world;
    let lexicon = state.header.settings.lexicon;
    let (puzzle, clue) = card
        .clone()
        .into_puzzle(lexicon, world.words, || world.randomness.rng());
    let kind = card.kind();
    let is_replacement = check_bring(db, state, caller, kind).await?;
    if let DeckCard::Word(word) = card {
        let policy = caller.community.settings.secrets;
        word.check(policy, lexicon, world.words)?;
        policy.check_note(clue.as_deref())?;
    }

    let player = caller.enrol(db).await?.player;
    let name = Some(caller.name.to_owned());
    let secret = RoundSecret {
        puzzle,
        clue,
        theme: None,
        bringer: Some(Bringer { player, name }),
    };
    rounds::insert(db, state.header.id, &secret).await?;
    state.change(world.now);
    matches::save(db, state).await?;
    Ok(MatchEvent::Brought {
        puzzle: secret.puzzle,
        is_replacement,
    })
}

/// Some settings with only the games that their theme has, and with that theme's own name.
async fn fit_to_theme(
    db: &mut Db,
    caller: &Caller<'_>,
    asked: MatchSettings,
) -> HandlerResult<MatchSettings> {
    let Some(theme) = &asked.theme else {
        return Ok(asked);
    };
    let fit = |deck: Deck| {
        Ok(MatchSettings {
            games: asked.games.allowed_by(&deck)?,
            theme: Some(deck.theme),
            ..asked
        })
    };
    themes::engine::fitted(db, caller, theme, asked.lexicon, asked.games.kinds(), fit).await
}
