//! The lobby of a match: bringing a secret, and starting.

use jiff::{SignedDuration, Timestamp};

use super::{
    foul::MatchFoul,
    round::Bringer,
    state::{Host, Match, Phase},
};
use crate::{
    game::{foul::SetupFoul, kind::Kind, play::settings::SecretPolicy},
    ids::PlayerId,
};

/// How long a lobby waits for its starter before anyone may start it.
pub const OPEN_START: SignedDuration = SignedDuration::from_mins(2);

impl Match {
    /// Checks that its server lets members bring a secret of this kind, and that there is anyone to
    /// guess it. A lot cannot be estimated without its item.
    pub fn check_policy(&self, kind: Kind, policy: SecretPolicy) -> Result<(), SetupFoul> {
        policy.check_secrets()?;
        if self.header.is_alone {
            return Err(SetupFoul::NobodyElseHere);
        }
        if kind == Kind::Prix && !policy.allows_notes() {
            return Err(SetupFoul::NotesOff);
        }
        Ok(())
    }

    /// Checks that it has room for this member's secret, which replaces any that they brought.
    pub fn check_room(
        &self,
        kind: Kind,
        player: Option<PlayerId>,
        bringers: &[Bringer],
        now: Timestamp,
    ) -> Result<(), MatchFoul> {
        self.check_in_lobby(now)?;
        let settings = &self.header.settings;
        if !settings.games.kinds().contains(&kind) {
            return Err(MatchFoul::OtherKind);
        }
        let others = bringers.iter().filter(|it| Some(it.player) != player);
        if others.count() >= settings.rounds as usize {
            return Err(MatchFoul::LobbyFull);
        }
        Ok(())
    }

    /// Leaves the lobby, if this member may start it. The first round is then due.
    pub fn start(&mut self, host: Host, now: Timestamp) -> Result<(), MatchFoul> {
        self.check_in_lobby(now)?;
        let until = self.header.opened_at + OPEN_START;
        if !self.is_run_by(host) && now < until {
            return Err(MatchFoul::NotYoursToStart { until });
        }
        self.progress.phase = Phase::Pause { until: now };
        self.mark_page_stale(now);
        Ok(())
    }

    fn check_in_lobby(&self, now: Timestamp) -> Result<(), MatchFoul> {
        self.check_live(now)?;
        if self.progress.phase != Phase::Lobby {
            return Err(MatchFoul::AlreadyStarted);
        }
        Ok(())
    }
}
