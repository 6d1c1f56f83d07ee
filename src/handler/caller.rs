//! The member who is acting, once the database has been asked about them.

use super::feature::World;
use crate::{
    chat::{Channel, Confirmation, DestructiveAction, Visibility},
    db::{Account, AccountKey, Community, Db, DbError, accounts, places},
    game::Lexicon,
    ids::{PlaceId, PlayerId, UserId},
    ui::{Localizer, Reader},
};

/// A member who acts: what Discord says of them now, and what the database knew.
pub struct Caller<'a> {
    /// The moment at which they act.
    pub world: World<'a>,
    /// Their server or conversation, with its settings.
    pub community: Community,
    /// What the database knows about them there.
    pub account: Account,
    /// Their display name now.
    pub name: &'a str,
    /// The wording of private replies, which are in their own language.
    pub localizer: Localizer<'a>,
    /// Where they are.
    pub channel: Channel,
    /// Whether they have Manage Messages there.
    pub is_moderator: bool,
    /// Whether they have Manage Server.
    pub is_manager: bool,
    /// The visibility of the message whose button they pressed, if they did.
    pub pressed: Option<Visibility>,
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
    pub async fn enrol(&self, db: &mut Db) -> Result<Enrolled, DbError> {
        let place = self.enrol_community(db).await?;
        let player = accounts::enrol(db, &self.account, place, Some(self.name)).await?;
        Ok(Enrolled { place, player })
    }

    /// Stores their community if it is new, and nothing about them.
    pub async fn enrol_community(&self, db: &mut Db) -> Result<PlaceId, DbError> {
        places::enrol(db, &self.community, self.channel, self.world.now).await
    }

    /// What is known about another account in their community.
    pub async fn account_of(&self, db: &mut Db, user: UserId) -> Result<Account, DbError> {
        let key = AccountKey::new(self.world.fingerprints, user, self.channel.community());
        let (_, account) = key.load(db).await?;
        Ok(account)
    }

    /// Their ids, if the name that is stored for them here is not the one that they now have. An
    /// excluded member's name stays as it was, since it still shows on their past games.
    pub fn renamed(&self) -> Option<Enrolled> {
        if self.account.name.as_deref()? == self.name || self.account.is_excluded {
            return None;
        }
        Some(Enrolled {
            place: self.community.place?,
            player: self.account.player?,
        })
    }

    /// Whether they have Manage Messages or Manage Server.
    pub fn moderates(&self) -> bool {
        self.is_moderator || self.is_manager
    }

    /// The code of the language that they read.
    pub fn language(&self) -> &'static str {
        self.localizer.language.code()
    }

    /// The lexicon of the language that a new game of theirs will be played in.
    pub fn lexicon(&self) -> Lexicon {
        let chosen = self.community.settings.public_language(None);
        Lexicon::of_language(chosen.unwrap_or(self.language()))
    }

    /// The member, as views need them.
    pub fn reader(&self) -> Reader<'_> {
        Reader {
            localizer: self.localizer,
            settings: &self.community.settings,
            name: self.name,
            player: self.account.player,
            is_excluded: self.account.is_excluded,
            pressed: self.pressed,
        }
    }

    /// A confirmation that they are being asked for.
    pub fn confirmation(&self, action: DestructiveAction) -> Confirmation {
        Confirmation {
            action,
            owner: self.account.user,
            community: self.channel.community(),
            asked_at: self.world.now.as_second(),
            season: self.community.season,
        }
    }
}
