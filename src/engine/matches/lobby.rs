//! Opening a match, and bringing a secret to it.

use super::{ending, intent::MatchEvent, table::MatchTable};
use crate::{
    chat::Refusal,
    db::{Community, Db},
    engine::{caller::Caller, error::EngineResult, themes, world::World},
    game::{
        Kind, ThemeFoul,
        matches::{Bringer, Match, MatchFoul, MatchHeader, MatchSettings, RoundSecret},
        themes::deck::DeckCard,
    },
    ids::MatchId,
    store::matches::{self, rounds},
};

/// Opens a lobby in the member's channel.
pub async fn open(
    db: &mut Db,
    world: &World<'_>,
    community: &Community,
    caller: &Caller<'_>,
    asked: MatchSettings,
) -> EngineResult<Match> {
    let last = matches::live_in(db, community.place, caller.channel.id).await?;
    if let Some(live) = last.as_ref().filter(|it| !it.is_expired(world.now)) {
        return Err(Refusal::in_match(live)(MatchFoul::AlreadyLive).into());
    }
    let settings = fit_to_theme(db, world, community, asked).await?;
    if let Some(mut expired) = last {
        ending::expire(db, &mut expired).await?;
    }
    let starter = caller.enrol(db, community, world.now).await?;
    let header = MatchHeader {
        id: MatchId(0),
        place: starter.place,
        channel: caller.channel.id,
        starter: starter.player,
        starter_name: Some(caller.name.to_owned()),
        language: caller.language.to_owned(),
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
    world: &World<'_>,
    table: &MatchTable,
    caller: &Caller<'_>,
    kind: Kind,
) -> EngineResult<bool> {
    let state = &table.state;
    let player = caller.account.player;
    let bringers = rounds::bringers(db, state.header.id).await?;
    let room = state.check_room(kind, player, &bringers, world.now);
    room.map_err(Refusal::in_match(state))?;
    state.check_policy(kind, table.community.settings.secrets)?;
    table.check_has_not_left(db, caller).await?;
    Ok(bringers.iter().any(|it| Some(it.player) == player))
}

pub(super) async fn bring(
    db: &mut Db,
    world: &World<'_>,
    table: &mut MatchTable,
    caller: &Caller<'_>,
    card: &DeckCard,
) -> EngineResult<MatchEvent> {
    let lexicon = table.state.header.settings.lexicon;
    let (puzzle, clue) = card
        .clone()
        .into_puzzle(lexicon, world.words, || world.randomness.rng());
    let kind = card.kind();
    let is_replacement = check_bring(db, world, table, caller, kind).await?;
    if let DeckCard::Word(word) = card {
        let policy = table.community.settings.secrets;
        word.check(policy, lexicon, world.words)?;
        policy.check_note(clue.as_deref())?;
    }

    let player = caller.enrol(db, &table.community, world.now).await?.player;
    let name = Some(caller.name.to_owned());
    let secret = RoundSecret {
        puzzle,
        clue,
        theme: None,
        bringer: Some(Bringer { player, name }),
    };
    rounds::insert(db, table.state.header.id, &secret).await?;
    table.state.change(world.now);
    matches::save(db, &table.state).await?;
    Ok(MatchEvent::Brought {
        puzzle: secret.puzzle,
        is_replacement,
    })
}

/// Some settings with only the games that their theme has, and with that theme's own name.
async fn fit_to_theme(
    db: &mut Db,
    world: &World<'_>,
    community: &Community,
    asked: MatchSettings,
) -> EngineResult<MatchSettings> {
    let Some(theme) = &asked.theme else {
        return Ok(asked);
    };
    let deck = themes::deck(db, world, community, theme, asked.lexicon).await?;
    let fitted = deck.ok_or(ThemeFoul::Unknown).and_then(|deck| {
        Ok(MatchSettings {
            games: asked.games.allowed_by(&deck)?,
            theme: Some(deck.theme),
            ..asked
        })
    });
    match fitted {
        Ok(settings) => Ok(settings),
        Err(foul) => {
            let on_offer = themes::on_offer(db, community, asked.games.kinds()).await?;
            Err(Refusal::Theme(foul, on_offer).into())
        }
    }
}
