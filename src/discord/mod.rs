//! Discord's side: logging in, registering the commands, and carrying requests and responses.

mod application;
mod ban;
mod channels;
mod clock;
mod command_list;
mod decode;
mod deliver;
mod encode;
mod error;
mod fallback;
mod form_id;
mod gateway;
mod ids;
mod intake;
mod matches;
mod races;
mod ration;
mod refusals;
mod register;
mod rest;
mod retry;
mod seen;
mod throttle;
mod webhook;

pub use application::{Application, GatewayAdvice, LOGIN_RESERVE, MESSAGE_CONTENT_SWITCH};
pub use channels::{ChannelClient, Poster};
pub use error::DiscordError;
pub use gateway::{Gateway, probe as probe_gateway};
pub use intake::Intake;
pub use register::register;
pub use rest::Rest;
