//! The roles of [`GUILD`], and who has them.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use crate::{APPLICATION_ID, Discord, GUILD};

/// A role, as a server's settings show it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Role {
    /// Its place in the list. A higher one outranks a lower one.
    pub position: u64,
    /// What it allows across the server.
    pub permissions: u64,
    /// Whether an integration owns it.
    pub managed: bool,
}

/// What is known of the guild. Any id is a member until it leaves.
#[derive(Default)]
pub(crate) struct Guild {
    /// Its roles, but for @everyone.
    pub roles: BTreeMap<u64, Role>,
    /// Each role with each member who has it.
    pub held: BTreeSet<(u64, u64)>,
    pub left: BTreeSet<u64>,
    pub owner: u64,
    /// When the limit on changes to members began, and the changes made since.
    pub bucket: Option<(Instant, usize)>,
}

impl Guild {
    pub fn roles_of(&self, member: u64) -> impl Iterator<Item = (u64, Role)> {
        let roles = self.roles.iter().map(|(id, role)| (*id, *role));
        roles.filter(move |(id, _)| self.held.contains(&(*id, member)))
    }

    fn holders(&self, role: u64) -> Vec<u64> {
        let held = self.held.range((role, 0)..=(role, u64::MAX));
        held.map(|(_, member)| *member).collect()
    }
}

impl Discord {
    /// Creates a role, or changes it.
    pub fn set_role(&self, id: u64, role: Role) {
        assert_ne!(id, GUILD, "@everyone is fixed");
        self.shared.lock().guild.roles.insert(id, role);
    }

    /// Deletes a role, which all who had it lose.
    pub fn delete_role(&self, id: u64) {
        let guild = &mut self.shared.lock().guild;
        guild.roles.remove(&id);
        guild.held.retain(|(role, _)| *role != id);
    }

    /// Gives a member a role, as a moderator would. The bot's id is [`APPLICATION_ID`].
    pub fn give_role(&self, role: u64, member: u64) {
        self.shared.lock().guild.held.insert((role, member));
    }

    /// Has a member leave the guild. With [`APPLICATION_ID`], the bot is removed from it.
    pub fn leave(&self, member: u64) {
        let guild = &mut self.shared.lock().guild;
        guild.left.insert(member);
        guild.held.retain(|(_, holder)| *holder != member);
    }

    /// Makes a member the guild's owner.
    pub fn set_owner(&self, member: u64) {
        assert_ne!(member, APPLICATION_ID, "a bot owns no guild");
        self.shared.lock().guild.owner = member;
    }

    /// The members who have a role, by their ids from the lowest.
    pub fn holders(&self, role: u64) -> Vec<u64> {
        self.shared.lock().guild.holders(role)
    }

    /// Waits until exactly these members have a role.
    pub async fn wait_for_holders(&self, role: u64, members: &[u64]) {
        let mut members = members.to_vec();
        members.sort_unstable();
        let what = format!("{members:?} to have role {role}");
        self.until(&what, |state| state.guild.holders(role) == members)
            .await;
    }
}
