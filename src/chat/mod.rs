//! What a member sends and what the bot answers, whichever of Discord or the console carries it.

mod action;
mod request;
mod response;
mod spec;

pub use action::{
    Action, Confirmation, DestructiveAction, LeaderboardQuery, Period, Scope, Setup, Sort, Subject,
};
pub use request::{Input, Location, Member, Request, Rights, Value};
pub use response::{Button, Field, File, Form, Message, Reply, Response, Tone, Visibility};
pub use spec::{CommandLinks, CommandSpec, OptionKind, OptionSpec};
