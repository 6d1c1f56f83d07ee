//! Newtype ids, so that one kind is never passed for another.

use std::{fmt, num::ParseIntError, str::FromStr};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident($inner:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize)]
        pub struct $name(pub $inner);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

ids! {
    /// A Discord account.
    UserId(u64);
    /// A Discord server.
    ServerId(u64);
    /// A Discord channel, thread or DM conversation.
    ChannelId(u64);
    /// A message on Discord.
    MessageId(u64);
    /// A role in a Discord server.
    RoleId(u64);
    /// What has its own settings and standings: a Discord server, or else a DM conversation.
    CommunityId(u64);
    /// One command, button press, form submission or message in the chat.
    InteractionId(u64);
    /// A game in our database. Never reused, since old buttons hold it.
    GameId(i64);
    /// A player in our database. It says nothing about the Discord account.
    PlayerId(i64);
    /// A community in our database. Erasing the community cuts the link between the two ids.
    PlaceId(i64);
    /// A match in our database. Never reused, since old buttons hold it.
    MatchId(i64);
    /// A round of a match, or a secret that was brought for one.
    RoundId(i64);
    /// A server's pack. Never reused, since a confirmation holds it.
    PackId(i64);
    /// A quiz. Never reused, since old buttons hold it.
    QuizId(i64);
    /// One member's private run through some stored puzzles.
    RunId(i64);
}
