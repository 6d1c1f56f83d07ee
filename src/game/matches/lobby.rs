//! Which secrets a lobby takes, and until when.

use jiff::Timestamp;

use super::{
    foul::MatchFoul,
    state::{Match, Phase},
};
use crate::game::{foul::SetupFoul, kind::Kind, play::settings::SecretPolicy};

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

    /// Checks that it takes a secret of this kind now.
    pub fn check_takes(&self, kind: Kind, now: Timestamp) -> Result<(), MatchFoul> {
        self.check_in_lobby(now)?;
        if self.progress.refuses_secrets {
            return Err(MatchFoul::SecretsRefused);
        }
        if !self.header.settings.games.kinds().contains(&kind) {
            return Err(MatchFoul::OtherKind);
        }
        Ok(())
    }

    pub(super) fn check_in_lobby(&self, now: Timestamp) -> Result<(), MatchFoul> {
        self.check_live(now)?;
        if self.progress.phase != Phase::Lobby {
            return Err(MatchFoul::AlreadyStarted);
        }
        Ok(())
    }
}
