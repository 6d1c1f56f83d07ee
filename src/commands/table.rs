//! The command table. It drives registration, routing, `/help` and the console's parser.
//!
//! Descriptions are in `locales/`: `command-prix-start`, and for an option `option-prix-start-max`,
//! else `option-prix-max`, else `option-max`.

use std::ops::RangeInclusive;

use futures_util::future::BoxFuture;

use super::{
    call::{Call, HandlerResult},
    confirm, daily, export, leaderboard, look, manage, play, review, secret, simulate, start,
    stats,
};
use crate::{
    chat::{CommandSpec, DestructiveAction, OptionKind, OptionSpec, Period, Scope, Sort},
    game::{
        Kind::{Anagram, Prix},
        anagram, price, simulation, word,
    },
    store::{
        places::Secrets,
        scene::Target::{LastFinished, Latest},
    },
};

pub struct Command {
    pub spec: CommandSpec,
    pub run: for<'a> fn(&'a Call) -> BoxFuture<'a, HandlerResult>,
}

const fn option(name: &'static str, kind: OptionKind) -> OptionSpec {
    OptionSpec {
        name,
        kind,
        is_required: false,
    }
}

const fn required(name: &'static str, kind: OptionKind) -> OptionSpec {
    OptionSpec {
        name,
        kind,
        is_required: true,
    }
}

const fn integer(name: &'static str, range: RangeInclusive<u32>) -> OptionSpec {
    option(
        name,
        OptionKind::Integer(Some((*range.start() as i64, *range.end() as i64))),
    )
}

const fn choice(name: &'static str, choices: &'static [&'static str]) -> OptionSpec {
    option(name, OptionKind::Choice(choices))
}

const WORD_TRIES: OptionSpec = integer("max", anagram::TRIES);
const LENGTH: OptionSpec = integer(
    "length",
    *word::LENGTHS.start() as u32..=*word::LENGTHS.end() as u32,
);
const LEXICON: OptionSpec = choice("language", &["fr", "en"]);
const PRICE_TRIES: OptionSpec = integer("max", price::TRIES);
const UPTO: OptionSpec = integer("upto", price::UPTO);
const OPPONENT: OptionSpec = option("opponent", OptionKind::Member);
const MODE: OptionSpec = choice("mode", &["together", "race"]);
const MEMBER: OptionSpec = required("member", OptionKind::Member);
const GAMES: OptionSpec = integer("games", 1..=simulation::MAX_GAMES);
/// Up to the largest integer that Discord carries.
const SEED: OptionSpec = option("seed", OptionKind::Integer(Some((0, (1 << 53) - 1))));
const STRATEGY: OptionSpec = choice("strategy", &["bisect", "random", "all"]);
const BOARD: [OptionSpec; 4] = [
    choice("game", &["anagram", "prix", "daily"]),
    choice("period", Period::NAMES),
    choice("sort", Sort::NAMES),
    choice("scope", Scope::NAMES),
];
const SETTINGS: [OptionSpec; 3] = [
    option("language", OptionKind::Language),
    integer("cooldown", 0..=600),
    choice("secrets", Secrets::NAMES),
];

macro_rules! commands {
    ($($path:literal, $options:expr => $handler:path $([$($argument:expr),*])?;)*) => {
        &[$(Command {
            spec: CommandSpec { path: $path, options: &$options },
            run: |call| Box::pin($handler(call $($(, $argument)*)?)),
        }),*]
    };
}

/// Each line is a path, its options, and its handler with what it takes after the call.
pub static COMMANDS: &[Command] = commands! {
    "anagram start", [LENGTH, LEXICON, WORD_TRIES, OPPONENT, MODE] => start::command[Anagram];
    "anagram set", [WORD_TRIES, OPPONENT, MODE] => secret::command[Anagram];
    "anagram guess", [required("word", OptionKind::Text)] => play::guess[Latest(Anagram)];
    "anagram hint", [] => play::hint[Latest(Anagram)];
    "anagram status", [] => look::status[Latest(Anagram)];
    "anagram stop", [] => play::stop[Latest(Anagram)];
    "anagram review", [] => review::show[LastFinished(Anagram)];
    "prix start", [PRICE_TRIES, UPTO, OPPONENT, MODE] => start::command[Prix];
    "prix set", [PRICE_TRIES, UPTO, OPPONENT, MODE] => secret::command[Prix];
    "prix guess", [required("price", OptionKind::Integer(None))] => play::guess[Latest(Prix)];
    "prix status", [] => look::status[Latest(Prix)];
    "prix stop", [] => play::stop[Latest(Prix)];
    "prix review", [] => review::show[LastFinished(Prix)];
    "prix simulate", [GAMES, UPTO, SEED, PRICE_TRIES, STRATEGY] => simulate::command;
    "daily", [LEXICON] => daily::command;
    "leaderboard", BOARD => leaderboard::command;
    "stats", [option("member", OptionKind::Member)] => stats::command;
    "help", [] => help;
    "privacy export", [] => export::member;
    "privacy delete", [] => confirm::ask[DestructiveAction::Forget];
    "manage settings", SETTINGS => manage::settings;
    "manage season", [] => confirm::ask[DestructiveAction::Season];
    "manage exclude", [MEMBER] => manage::set_excluded[true];
    "manage include", [MEMBER] => manage::set_excluded[false];
    "manage export", [] => export::server;
    "manage erase", [] => confirm::ask[DestructiveAction::Erase];
};

/// Every command, in the order that `/help` and the docs give them.
pub fn specs() -> impl Iterator<Item = &'static CommandSpec> + Clone {
    COMMANDS.iter().map(|command| &command.spec)
}

async fn help(call: &Call) -> HandlerResult {
    Ok(crate::view::help::message(
        call.localizer(),
        specs(),
        call.context.environment.support_url.as_deref(),
    )
    .into())
}
