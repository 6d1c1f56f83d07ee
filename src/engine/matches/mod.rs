//! The life cycle of a match. Members act through [`open`] and [`apply`], and the clock through
//! [`advance`], which alone opens rounds.

mod answers;
mod apply;
mod clock;
mod draw;
mod ending;
mod exclusion;
mod intent;
mod lobby;
mod page;
mod table;

pub use answers::{OwnAnswers, own_answers};
pub use apply::{apply, check_stop};
pub use clock::{advance, end_expired, look, settle_claim};
pub use exclusion::remove_member;
pub use intent::{MatchEvent, MatchIntent};
pub use lobby::{check_bring, open};
pub use page::{Page, ranking};
pub use table::MatchTable;
