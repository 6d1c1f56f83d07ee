//! Discord's side: logging in, registering the commands, and carrying requests and responses.

mod admission;
mod application;
mod channels;
mod clock;
mod decode;
mod deliver;
mod encode;
mod error;
mod fallback;
mod gateway;
mod intake;
mod matches;
mod races;
mod register;
mod rest;
mod retry;
mod webhook;

pub use application::{Application, GatewayAdvice, LOGIN_RESERVE, MESSAGE_CONTENT_SWITCH};
pub use channels::{ChannelClient, Poster};
pub use error::DiscordError;
pub use gateway::{Gateway, probe as probe_gateway};
pub use intake::Intake;
pub use register::register;
pub use rest::Rest;
