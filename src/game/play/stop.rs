//! Ending a game before it is won or lost.

use jiff::{SignedDuration, Timestamp};
use strum::{EnumString, IntoStaticStr};

use super::{
    rules::{Outcome, Seat},
    state::Game,
};
use crate::{game::foul::Foul, ids::PlayerId};

/// How long a game must sit idle before it is abandoned, and anyone may stop it.
pub const IDLE_LIMIT: SignedDuration = SignedDuration::from_mins(10);
/// How long a duel keeps its channel for an opponent who has not played.
const UNANSWERED_DUEL_LIMIT: SignedDuration = SignedDuration::from_mins(2);

/// What a moderator does with another member's secret when stopping its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Disclosure {
    /// Show the secret to everyone, as any stop does.
    Reveal,
    /// Withhold the secret, because it may be offensive.
    Hide,
}

/// A member who wants to stop a game.
#[derive(Clone, Copy, Debug)]
pub struct Stopper {
    /// Our own id for the member. `None` if they have never played any game.
    pub player: Option<PlayerId>,
    /// Whether the member has Manage Messages.
    pub is_moderator: bool,
    /// The member's choice, if they were asked what to do with the secret.
    pub disclosure: Option<Disclosure>,
}

impl Game {
    /// Stops the game, if this member may.
    pub fn stop(&mut self, stopper: Stopper, now: Timestamp) -> Result<(), Foul> {
        self.check_live()?;
        let is_theirs = self.belongs_to(stopper.player);
        let moderates_a_secret =
            stopper.is_moderator && self.rules().setter().is_some() && !is_theirs;
        match (moderates_a_secret, stopper.disclosure) {
            (true, None) => return Err(Foul::RevealOrHide),
            (true, Some(Disclosure::Hide)) => return self.withhold(),
            (false, Some(Disclosure::Hide)) => return Err(Foul::NotYoursToHide),
            (_, Some(Disclosure::Reveal) | None) => {}
        }
        let until = self.anyone_may_stop_at();
        if !is_theirs && !stopper.is_moderator && now < until {
            return Err(Foul::NotYoursToStop { until });
        }
        self.end_early(Outcome::Stopped)
    }

    /// Ends the game and keeps its answer hidden.
    pub fn withhold(&mut self) -> Result<(), Foul> {
        self.end_early(Outcome::Withheld)
    }

    /// Ends the game because its time has run out.
    pub fn expire(&mut self) -> Result<(), Foul> {
        self.end_early(Outcome::Expired)
    }

    /// Whether nobody has played for so long that its players have walked away.
    pub(in crate::game) fn is_abandoned(&self, now: Timestamp) -> bool {
        now >= self.last_activity() + IDLE_LIMIT
    }

    fn anyone_may_stop_at(&self) -> Timestamp {
        if self.rules().opponent.is_some() && self.move_count() == 0 {
            return self.last_activity() + UNANSWERED_DUEL_LIMIT;
        }
        self.last_activity() + IDLE_LIMIT
    }

    /// Whether a stop by this member spoils nobody else's game. Having guessed is not enough, or
    /// one try would buy anyone's secret.
    fn belongs_to(&self, player: Option<PlayerId>) -> bool {
        let rules = self.rules();
        let is_theirs = |seat: Seat| player == Some(seat.player);
        let started_it_and_is_alone = is_theirs(rules.starter) && !self.has_other_player(player);
        rules.is_set_by(player) || rules.opponent.is_some_and(is_theirs) || started_it_and_is_alone
    }
}
