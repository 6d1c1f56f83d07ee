//! Ending a game before it is won or lost.

use jiff::{SignedDuration, Timestamp};

use super::{
    foul::Foul,
    rules::{Outcome, Seat, SecretSource},
    state::Game,
};
use crate::ids::PlayerId;

/// How long a drawn game must sit idle before anyone may stop it.
pub(super) const IDLE_DRAWN: SignedDuration = SignedDuration::from_mins(10);
/// The same for a member's secret.
const IDLE_SET: SignedDuration = SignedDuration::from_hours(1);

/// A member who wants to stop a game.
#[derive(Clone, Copy, Debug)]
pub struct Stopper {
    /// Our id for them. `None` is a member who has never played any game.
    pub player: Option<PlayerId>,
    /// Whether they have Manage Messages.
    pub is_moderator: bool,
}

impl Stopper {
    fn is(self, seat: Seat) -> bool {
        self.player == Some(seat.player)
    }
}

impl Game {
    /// Stops the game, if this member may.
    pub fn stop(&mut self, stopper: Stopper, now: Timestamp) -> Result<(), Foul> {
        if !self.is_live() {
            return Err(Foul::Over);
        }
        let setter = self.rules().setter();
        // A moderator may be stopping it because the secret is offensive.
        if stopper.is_moderator && setter.is_some_and(|setter| !stopper.is(setter)) {
            self.end(Outcome::Withheld);
            return Ok(());
        }
        let until = self.open_to_any_stop_at();
        if now < until && !self.may_stop_at_once(stopper) {
            return Err(Foul::NotYoursToStop { until });
        }
        self.end(Outcome::Stopped);
        Ok(())
    }

    /// Ends the game because its time has run out.
    pub fn expire(&mut self) -> Result<(), Foul> {
        if !self.is_live() {
            return Err(Foul::Over);
        }
        self.end(Outcome::Expired);
        Ok(())
    }

    fn open_to_any_stop_at(&self) -> Timestamp {
        let idle = match self.rules().source {
            SecretSource::Drawn => IDLE_DRAWN,
            SecretSource::Member => IDLE_SET,
        };
        self.last_activity() + idle
    }

    fn may_stop_at_once(&self, stopper: Stopper) -> bool {
        let rules = self.rules();
        let is_setter = rules.setter().is_some_and(|setter| stopper.is(setter));
        let is_opponent = rules.opponent.is_some_and(|seat| stopper.is(seat));
        let has_lost_its_opponent = rules.opponent.is_some_and(Seat::has_erased_data);
        let takes_part = stopper.is(rules.starter) || self.move_count() > 0;
        let plays_alone = takes_part && !self.has_other_player(stopper.player);
        stopper.is_moderator || is_setter || is_opponent || has_lost_its_opponent || plays_alone
    }
}
