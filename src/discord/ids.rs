//! From the ids that the games use to serenity's.

use std::num::NonZeroU64;

/// One of serenity's ids. `None` for 0, on which its `new` would panic: Discord never gives that id,
/// but one that came back in a button could be anything.
pub fn snowflake<Id: From<NonZeroU64>>(id: u64) -> Option<Id> {
    NonZeroU64::new(id).map(Id::from)
}
