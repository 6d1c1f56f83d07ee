//! What a member sends and what the bot answers, whichever of Discord or the console carries it.

mod action;
mod form;
mod message;
mod request;
mod response;
mod spec;

pub use action::{
    Action, Confirmation, DestructiveAction, LeaderboardQuery, Period, Scope, Setup, Sort, Subject,
};
pub use form::{Field, Form};
pub use message::{Button, File, Message, Tone, Visibility};
pub use request::{Input, Location, Member, Request, Rights, Value};
pub use response::{Destination, Outgoing, Response};
pub use spec::{CommandLinks, CommandSpec, OptionKind, OptionSpec};
