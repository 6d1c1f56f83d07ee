//! What a member sends and what the bot answers, whichever of Discord or the console carries it.

mod action;
mod message;
mod permission;
mod refusal;
mod request;
mod response;
mod spec;

pub use action::{
    Action, Confirmation, DestructiveAction, MatchAction, MatchButton, QuickStart, QuizAction,
};

pub use message::{
    Button, Card, Field, File, Form, Link, Message, Ping, Reaction, Sketch, Tone, Visibility,
};
pub use permission::{BotRights, ChannelKind, Permission};
pub use refusal::Refusal;
pub use request::{Attachment, Channel, Input, Location, Member, Request, Rights, Role, Value};
pub use response::{Destination, MatchPage, MatchResponse, Outgoing, Response, Suggestion};
pub use spec::{Bounds, CommandLinks, CommandSpec, Guard, OptionKind, OptionSpec};
