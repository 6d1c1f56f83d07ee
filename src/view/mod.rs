//! From state to reply. Nothing here reads a clock or a database.

pub mod board;
mod chart;
pub mod daily;
pub mod escape;
pub mod export;
pub mod forms;
pub mod help;
pub mod leaderboard;
pub mod manage;
mod refusal;
pub mod review;
pub mod simulation;
pub mod stats;
pub mod verdict;

use jiff::Timestamp;
pub use refusal::Refusal;

use crate::{
    chat::{Action, Button, CommandLinks, Tone},
    game::{Game, Kind, Mode, daily::LENGTHS, word::Word},
    ids::PlayerId,
    text::{Args, Language, tr},
};

/// How to word a message: its language, and the links to the bot's commands.
#[derive(Clone, Copy)]
pub struct Localizer<'a> {
    /// The language.
    pub language: Language,
    /// The links.
    pub links: &'a CommandLinks,
}

impl Localizer<'_> {
    /// What [`tr!`] calls.
    pub fn format(self, key: &str, args: &Args) -> String {
        self.language.format(key, args)
    }

    fn command(self, kind: Kind, subcommand: &str) -> String {
        self.links.mention(&format!("{} {subcommand}", kind.name()))
    }

    /// A number of tries with its noun, which in French differs between the games.
    fn tries(self, kind: Kind, count: u32) -> String {
        tr!(self, "tries", kind = kind.name(), count = count)
    }

    fn button(self, tone: Tone, label: &str, action: Action) -> Button {
        Button {
            tone,
            label: tr!(self, label),
            action,
        }
    }

    /// A player of a game. An opponent who has never played has no stored name, and is mentioned
    /// instead.
    fn player(self, game: &Game, player: PlayerId) -> String {
        let account = game
            .rules
            .opponent
            .filter(|opponent| opponent.player == player)
            .and_then(|seat| seat.user);
        match (game.names.get(&player), account) {
            (Some(name), _) => escape::name(name),
            (None, Some(user)) => format!("<@{user}>"),
            (None, None) => tr!(self, "former-player"),
        }
    }

    fn title(self, game: &Game) -> String {
        match game.rules.mode {
            Mode::Daily => tr!(
                self,
                "daily-word-title",
                number = game.number,
                count = LENGTHS.len()
            ),
            _ => tr!(
                self,
                "game-title",
                game = self.game_name(game.kind()),
                number = game.number
            ),
        }
    }

    fn game_name(self, kind: Kind) -> String {
        tr!(self, "game-name", kind = kind.name())
    }
}

fn capitals(word: &Word) -> String {
    word.as_str().to_ascii_uppercase()
}

fn capital(letter: u8) -> String {
    char::from(letter.to_ascii_uppercase()).to_string()
}

/// Letters as a board shows them: `E T E C O N P`.
fn spaced(word: &Word) -> String {
    word.letters()
        .iter()
        .copied()
        .map(capital)
        .collect::<Vec<_>>()
        .join(" ")
}

/// A time that each reader's client shows as "in 3 hours".
fn relative(time: Timestamp) -> String {
    format!("<t:{}:R>", time.as_second())
}

/// A line in small grey type.
fn small(text: &str) -> String {
    format!("-# {text}")
}
