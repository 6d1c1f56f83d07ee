//! What a match does because time has passed.
//!
//! A step, and the right to show its page, are claimed in one transaction. So a restart or a second
//! process takes each step once. The match then stands still until that page is delivered.

use jiff::SignedDuration;
use rand::seq::SliceRandom;

use super::{
    ending,
    schedule::{PageClaim, PageReceipt},
};
use crate::{
    db::{ChoreProgress, Db, DbError},
    features::{
        matches::store::{
            clocks::{self, MatchClock},
            entries, match_row, points, rounds, teams, tokens,
        },
        play::engine::start,
        themes::{self, engine::NewPuzzle},
    },
    game::{
        BuiltInTheme, Kind, Settings, Theme,
        matches::{
            Bringer, Match, Round, RoundField, RoundSecret, Step, standings::PlayerPoints,
            teams::Teammate,
        },
        standings::leaderboard::Ranking,
        themes::deck::Deck,
        words::anagram::RECENT_WORDS,
    },
    handler::World,
    ids::{MatchId, RoundId},
};

/// How many expired matches one turn of the chores ends.
const EXPIRED_PER_TURN: usize = 20;

/// What one page shows besides the match itself.
pub enum Page {
    /// The lobby, with those whose secrets wait in it and those who have picked a team.
    Lobby(Vec<Bringer>, Vec<Teammate>),
    /// The latest round while it is open.
    OpenRound(Round, RoundField),
    /// The latest round once it has closed, with the running score.
    ClosedRound(Round, RoundField, Ranking<PlayerPoints>),
    /// The end of the match, with its final ranking.
    Podium(Ranking<PlayerPoints>),
}

impl Page {
    /// Reads the lobby, the latest round or the podium, by its number.
    pub async fn read(db: &mut Db, state: &Match, number: u32) -> Result<Self, DbError> {
        if number == 0 {
            let bringers = rounds::bringers(db, state.header.id).await?;
            return Ok(Self::Lobby(bringers, teams::members(db, state).await?));
        }
        let latest = state.round().filter(|round| round.number == number);
        let Some(round) = latest.cloned() else {
            return Ok(Self::Podium(points::ranking(db, state).await?));
        };
        let field = entries::field(db, state).await?;
        Ok(match round.end {
            None => Self::OpenRound(round, field),
            Some(_) => Self::ClosedRound(round, field, points::ranking(db, state).await?),
        })
    }
}

/// What a process has claimed the right to show.
pub struct ClaimedPages {
    /// The match.
    pub state: Match,
    /// Its community's settings.
    pub settings: Settings,
    /// The page that it has left, if that needs a last refresh.
    pub left: Option<Page>,
    /// The page that it is on.
    pub current: Page,
    /// Its claim, unless that page is only being refreshed.
    pub claim: Option<PageClaim>,
}

/// Takes a match's step if one is due, and claims its page. `None` if it is not this process's turn,
/// as when another has just taken it.
pub async fn advance(
    db: &mut Db,
    world: &World<'_>,
    id: MatchId,
    is_wanted: bool,
) -> Result<Option<ClaimedPages>, DbError> {
    let now = world.now;
    let Some(MatchClock {
        mut state,
        attendance,
        settings,
    }) = clocks::load(db, id).await?
    else {
        return Ok(None);
    };
    let next_turn = state.next_turn(attendance, is_wanted, now);
    if next_turn.is_none_or(|at| now < at) {
        return Ok(None);
    }
    match state
        .next_step(attendance, now)
        .filter(|(at, _)| *at <= now)
    {
        None => {}
        Some((_, Step::Expire)) => ending::expire(db, &mut state).await?,
        Some((at, Step::CloseRound)) => {
            let field = entries::field(db, &state).await?;
            ending::close_round(db, &mut state, &field, at, now).await?
        }
        Some((_, Step::Resume)) => state.resume(now),
        Some((_, Step::EndInterval)) => end_interval(db, world, &mut state).await?,
    }

    let claim = state.claim(now);
    if claim.is_some() {
        save_open_round(db, &state).await?;
    }
    let mut left = None;
    if let Some(number) = state.show(now) {
        left = Some(Page::read(db, &state, number).await?);
    }
    match_row::save(db, &state).await?;
    Ok(Some(ClaimedPages {
        settings,
        left,
        current: Page::read(db, &state, state.page()).await?,
        claim,
        state,
    }))
}

/// Stores what came of a claim. Once its last page is delivered, a match needs no token.
pub async fn settle_claim(
    db: &mut Db,
    world: &World<'_>,
    id: MatchId,
    (claim, receipt): (PageClaim, PageReceipt),
) -> Result<(), DbError> {
    let Some(mut state) = match_row::load(db, id).await? else {
        return Ok(());
    };
    state.settle_claim(claim, receipt, world.now);
    save_open_round(db, &state).await?;
    if state.is_settled() {
        tokens::discard(db, id).await?;
    }
    match_row::save(db, &state).await
}

async fn save_open_round(db: &mut Db, state: &Match) -> Result<(), DbError> {
    match state.round_in_play() {
        Some(round) => rounds::save(db, round).await,
        None => Ok(()),
    }
}

/// Deletes dead tokens, and ends some of the matches that have gone untouched for too long. That needs
/// no token, since it shows nothing: the next press on such a match does.
pub async fn tidy(db: &mut Db, world: &World<'_>) -> Result<ChoreProgress, DbError> {
    tokens::discard_expired(db, world.now).await?;
    // No round is this long, so the matches that are being played are not even read.
    let quiet_since = world.now - SignedDuration::from_mins(5);
    let mut ended = 0;
    for id in match_row::live_ids(db, None, quiet_since).await? {
        if let Some(mut state) = match_row::load(db, id).await?
            && state.is_expired(world.now)
        {
            ending::expire(db, &mut state).await?;
            ended += 1;
        }
        if ended == EXPIRED_PER_TURN {
            return Ok(ChoreProgress::Partial);
        }
    }
    Ok(ChoreProgress::Complete)
}

async fn end_interval(db: &mut Db, world: &World<'_>, state: &mut Match) -> Result<(), DbError> {
    if let Some(ending) = state.ending_after_interval() {
        state.end(ending, world.now);
        return ending::conclude(db, state).await;
    }
    let (id, secret) = next_secret(db, world, state).await?;
    state.open_round(id, secret, world.now, &mut world.randomness.rng());
    Ok(())
}

/// One of the secrets that were brought, drawn by lot, or else a drawn one. It is stored under this id.
async fn next_secret(
    db: &mut Db,
    world: &World<'_>,
    state: &Match,
) -> Result<(RoundId, RoundSecret), DbError> {
    let mut waiting = Vec::new();
    if !state.progress().refuses_secrets {
        waiting = rounds::waiting(db, state.header.id).await?;
    }
    waiting.shuffle(&mut world.randomness.rng());
    if let Some((id, mut secret)) = waiting.pop() {
        secret.share_with(waiting.into_iter().map(|(_, other)| other));
        for sharer in &secret.sharers {
            rounds::withdraw(db, state.header.id, sharer.player).await?;
            entries::save_sharer(db, id, sharer.player).await?;
        }
        return Ok((id, secret));
    }
    let choice = drawn(db, world, state).await?;
    let secret = RoundSecret {
        puzzle: choice.puzzle,
        clue: choice.note,
        theme: choice
            .theme
            .filter(|it| Some(it) == state.header.settings.theme.as_ref()),
        bringer: None,
        sharers: Vec::new(),
    };
    Ok((rounds::insert(db, state.header.id, &secret).await?, secret))
}

async fn drawn(db: &mut Db, world: &World<'_>, state: &Match) -> Result<NewPuzzle, DbError> {
    let header = &state.header;
    let lexicon = header.settings.lexicon;
    let home = (header.place, header.channel);
    let kind = header.settings.games.after(state.round().map(Round::kind));
    let built_in = |theme| Deck::built_in(theme, lexicon, world.words, world.catalogue);
    let fit = |deck: Deck| match kind {
        Kind::Anagram => deck.words(None).ok(),
        // An estimate may have cents, so no lot is too cheap.
        Kind::Prix => deck.lots(0).ok(),
    };
    let themed = match &header.settings.theme {
        None => None,
        Some(Theme::BuiltIn(theme)) => Some(built_in(*theme)),
        Some(Theme::Pack(name)) => {
            let (id, source) = match_row::pack_of(db, header.id).await?;
            Some(world.packs.deck(id, name.clone(), source, lexicon))
        }
    };
    // An upgrade may read a live match's pack otherwise. With nothing left to draw, it goes on with no theme.
    let deck = match (themed.and_then(fit), kind) {
        (Some(deck), _) => deck,
        (None, Kind::Anagram) => {
            let avoid =
                rounds::recent_words(db, header.place, header.channel, RECENT_WORDS).await?;
            let channel = (Some(header.place), header.channel);
            return start::common_word(db, world, channel, (lexicon, None), avoid).await;
        }
        (None, Kind::Prix) => built_in(BuiltInTheme::Lots),
    };
    themes::engine::from_deck(db, world, home, deck, None).await
}
