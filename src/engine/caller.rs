//! The member who is acting.

use jiff::Timestamp;

use crate::{
    chat::Channel,
    db::{Account, Community, Db, StoreError, accounts, places},
    game::{Lexicon, Seat},
    ids::{PlaceId, PlayerId},
};

/// A member who acts at a table: what Discord says of them now, and what the database knew.
pub struct Caller<'a> {
    /// What the database knows about them here.
    pub account: Account,
    /// Their display name now.
    pub name: &'a str,
    /// The code of the language that they read.
    pub language: &'a str,
    /// Where they are.
    pub channel: Channel,
    /// Whether they have Manage Messages there.
    pub is_moderator: bool,
}

/// A caller's ids, once they are stored.
#[derive(Clone, Copy)]
pub struct Enrolled {
    /// Our id for their community.
    pub place: PlaceId,
    /// Our id for them.
    pub player: PlayerId,
}

impl Caller<'_> {
    /// Stores them, their name and their community. For a regular, this usually writes nothing.
    pub async fn enrol(
        &self,
        db: &mut Db,
        community: &Community,
        now: Timestamp,
    ) -> Result<Enrolled, StoreError> {
        let place = places::enrol(db, community, self.channel, now).await?;
        let player = accounts::enrol(db, &self.account, place, Some(self.name)).await?;
        Ok(Enrolled { place, player })
    }

    /// Their ids, if the name that is stored for them here is not the one that they now have. An
    /// excluded member's name stays as it was, since it still shows on their past games.
    pub fn renamed(&self, community: &Community) -> Option<Enrolled> {
        if self.account.name.as_deref()? == self.name || self.account.is_excluded {
            return None;
        }
        Some(Enrolled {
            place: community.place?,
            player: self.account.player?,
        })
    }

    /// The lexicon of the language that a new game of theirs will be played in.
    pub fn lexicon(&self, community: &Community) -> Lexicon {
        let chosen = community.settings.public_language(None);
        Lexicon::of_language(chosen.unwrap_or(self.language))
    }

    pub(super) fn seat(&self, player: PlayerId) -> Seat {
        Seat {
            player,
            user: Some(self.account.user),
        }
    }
}
