//! Starting a game whose secret the bot draws.

use super::play;
use crate::{
    chat::Member,
    engine::table::{Intent, SecretChoice},
    game::{
        Draw, Kind, Lexicon, Mode, Setup, Theme,
        prices::lot::{self, UPTO},
        words::{anagram, word},
    },
    handler::{Call, HandlerResult, options::options},
    store::tables::Target,
};

options! {
    /// The options of `/anagram start`.
    pub struct AnagramOptions {
        length: Option<usize> = word::LENGTHS,
        language: Option<Lexicon>,
        max: Option<u32> = anagram::TRIES,
        opponent: Option<Member>,
        mode: Option<Mode>,
        theme: Option<Theme>,
    }
}

options! {
    /// The options of `/prix start`.
    pub struct PriceOptions {
        max: Option<u32> = lot::TRIES,
        upto: Option<u32> = UPTO,
        opponent: Option<Member>,
        mode: Option<Mode>,
        theme: Option<Theme>,
    }
}

/// `/anagram start`.
pub async fn anagram(call: Call, options: AnagramOptions) -> HandlerResult {
    let setup = setup(Kind::Anagram, options.max, options.opponent, options.mode);
    let draw = Draw {
        theme: options.theme,
        length: options.length,
        lexicon: options.language,
    };
    start(&call, setup, SecretChoice::Draw(draw)).await
}

/// `/prix start`.
pub async fn prix(call: Call, options: PriceOptions) -> HandlerResult {
    let setup = setup(Kind::Prix, options.max, options.opponent, options.mode);
    let setup = match options.theme {
        None => setup.with_upto(options.upto),
        Some(_) => setup.for_real_lots(options.upto)?,
    };
    let draw = Draw {
        theme: options.theme,
        ..Draw::default()
    };
    start(&call, setup, SecretChoice::Draw(draw)).await
}

/// A button that starts a game.
pub async fn usual(call: Call, kind: Kind) -> HandlerResult {
    start(
        &call,
        Setup::usual(kind),
        SecretChoice::Draw(Draw::default()),
    )
    .await
}

/// Starts a game in the member's channel.
pub async fn start(call: &Call, setup: Setup, secret: SecretChoice) -> HandlerResult {
    let intent = Intent::Start(setup, secret);
    play::play(&call, Target::Latest(setup.kind), intent).await
}

/// A game's usual settings, changed by the options that every game has.
pub fn setup(kind: Kind, max: Option<u32>, opponent: Option<Member>, mode: Option<Mode>) -> Setup {
    let usual = Setup::usual(kind);
    Setup {
        max_tries: max.or(usual.max_tries),
        opponent: opponent.map(|opponent| opponent.id),
        mode: mode.unwrap_or(usual.mode),
        ..usual
    }
}
