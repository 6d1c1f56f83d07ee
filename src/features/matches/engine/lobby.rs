//! What members do in a lobby: opening it, bringing a secret, picking a team and starting the match.
//! Every refusal comes before the first write.

use super::{
    access::{check_has_not_left, host},
    ending,
};
use crate::{
    chat::Refusal,
    db::Db,
    features::{
        matches::store::{match_row, rounds, seats::MatchSeat, teams},
        themes,
    },
    game::{
        Kind, Puzzle, ThemeFoul,
        matches::{Bringer, Match, MatchFoul, MatchHeader, MatchSettings, MatchTeam, RoundSecret},
        themes::deck::DeckCard,
    },
    handler::{Caller, HandlerResult},
    ids::MatchId,
};

/// A secret that now waits in a lobby.
pub struct Brought {
    /// The word or the lot.
    pub puzzle: Puzzle,
    /// Whether it takes the place of an earlier one from the same member.
    pub is_replacement: bool,
}

/// Opens a lobby in the member's channel.
pub async fn open(db: &mut Db, caller: &Caller<'_>, asked: MatchSettings) -> HandlerResult<Match> {
    let world = &caller.world;
    let last = match_row::live_in(db, caller.community.place, caller.channel.id).await?;
    if let Some(live) = last.as_ref().filter(|it| !it.is_expired(world.now)) {
        return Err(Refusal::in_match(live)(MatchFoul::AlreadyLive).into());
    }
    if asked.team_count.is_some() && caller.channel.is_bot_dm() {
        return Err(Refusal::Match(MatchFoul::TeamsAlone, None).into());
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
        starter: Some(starter.player),
        night: None,
        starter_name: Some(caller.name.to_owned()),
        language: caller.language().to_owned(),
        settings,
        is_alone: caller.channel.is_bot_dm(),
        is_moderated: host(caller).is_moderator,
        opened_at: world.now,
    };
    Ok(match_row::insert(db, header).await?)
}

/// Checks that a member may bring a secret of this kind. It never looks at the secrets of others, so
/// that no refusal tells of them.
///
/// It writes nothing, so a handler also calls it before opening the form.
pub fn check_bring(seat: &MatchSeat, caller: &Caller<'_>, kind: Kind) -> HandlerResult<()> {
    let state = &seat.state;
    let checked = state.check_takes(kind, caller.world.now);
    checked.map_err(Refusal::in_match(state))?;
    state.check_policy(kind, caller.community.settings.secrets)?;
    Ok(check_has_not_left(seat)?)
}

/// Stores a member's secret in a lobby, in place of any that they had brought.
pub async fn bring(
    db: &mut Db,
    seat: &mut MatchSeat,
    caller: &Caller<'_>,
    card: &DeckCard,
) -> HandlerResult<Brought> {
    let world = &caller.world;
    let lexicon = seat.state.header.settings.lexicon;
    let (mut puzzle, clue) = card
        .clone()
        .into_puzzle(lexicon, world.words, || world.randomness.rng());
    puzzle.welcome(caller.localizer.lexicon());
    check_bring(seat, caller, card.kind())?;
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
        sharers: Vec::new(),
    };
    let state = &mut seat.state;
    let is_replacement = rounds::withdraw(db, state.header.id, player).await?;
    rounds::insert(db, state.header.id, &secret).await?;
    state.mark_page_stale(world.now);
    match_row::save(db, state).await?;
    Ok(Brought {
        puzzle: secret.puzzle,
        is_replacement,
    })
}

/// Some settings with only the games that their theme has, and with that theme's own name.
pub async fn fit_to_theme(
    db: &mut Db,
    caller: &Caller<'_>,
    asked: MatchSettings,
) -> HandlerResult<MatchSettings> {
    let Some(theme) = &asked.theme else {
        return Ok(asked);
    };
    let fit = |deck| asked.fitted_to(deck);
    themes::engine::fitted(db, caller, theme, asked.lexicon, asked.games.kinds(), fit).await
}

/// Puts a member in the team that they have picked.
pub async fn pick_team(
    db: &mut Db,
    state: &mut Match,
    caller: &Caller<'_>,
    team: MatchTeam,
) -> HandlerResult<()> {
    let now = caller.world.now;
    state
        .check_pick(team, now)
        .map_err(Refusal::in_match(state))?;
    let player = caller.enrol(db).await?.player;
    teams::save(db, state.header.id, player, team).await?;
    state.mark_page_stale(now);
    Ok(match_row::save(db, state).await?)
}

/// Leaves the lobby. The first round is then due.
pub async fn start(db: &mut Db, state: &mut Match, caller: &Caller<'_>) -> HandlerResult<()> {
    let started = state.start(host(caller), caller.world.now);
    started.map_err(Refusal::in_match(state))?;
    // A quiz may have been set on the pack since a member opened this lobby, which is itself one use.
    let header = &state.header;
    let is_a_members = !header.is_moderated && header.night.is_none() && !caller.moderates();
    if let Some(theme) = header.settings.theme.as_ref().filter(|_| is_a_members)
        && themes::engine::count_uses(db, caller, theme).await? > 1
    {
        return Err(Refusal::Theme(ThemeFoul::InUse, Vec::new()).into());
    }
    Ok(match_row::save(db, state).await?)
}
