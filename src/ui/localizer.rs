//! The wording that every view shares, and the member whom it is for.

use jiff::Timestamp;

use super::{
    escape,
    markdown::{self, WORD_GAP},
};
use crate::{
    chat::{Action, Button, CommandLinks, Message, Outgoing, Tone, Visibility},
    game::{
        Game, Kind, Lexicon, Puzzle, RevealedWord, Settings, WordLists,
        words::{anagram::Anagram, masking::Censor, word::Word},
    },
    ids::PlayerId,
    languages::Audience,
    text::{Args, Language, tr},
};

/// All that it takes to word a message.
#[derive(Clone, Copy)]
pub struct Localizer<'a> {
    /// The message's language.
    pub language: Language,
    /// The links to the bot's commands.
    pub links: &'a CommandLinks,
    /// The word lists, for what a message says about a word.
    pub words: &'a WordLists,
    /// The time, if the message goes to a channel where guesses may be typed.
    pub typing_time: Option<Timestamp>,
}

impl Localizer<'_> {
    /// What [`tr!`] calls.
    pub fn format(self, key: &str, args: &Args) -> String {
        self.language.format(key, args)
    }

    /// What is said of a command, a button or a form that the bot does not know.
    pub fn unknown_request(self) -> String {
        tr!(self, "unknown-request", help = self.links.mention("help"))
    }

    /// A link to one of a game's commands.
    pub fn command(self, kind: Kind, subcommand: &str) -> String {
        self.links
            .mention(&format!("{} {subcommand}", kind.into_str()))
    }

    /// A number of tries with its noun, which in French differs between the games.
    pub fn tries(self, kind: Kind, count: u32) -> String {
        tr!(self, "tries", kind, count)
    }

    /// A button whose label is the message of this key.
    pub fn button(self, tone: Tone, key: &str, action: Action) -> Button {
        Button {
            tone,
            label: tr!(self, key),
            action,
        }
    }

    /// A player of a game. An opponent who has never played has no stored name, and is mentioned
    /// instead.
    pub fn player(self, game: &Game, player: PlayerId) -> String {
        if let Some(name) = game.name_of(player) {
            return escape::name(name);
        }
        let as_opponent = game.rules().opponent.filter(|seat| seat.player == player);
        match as_opponent.and_then(|seat| seat.user) {
            Some(user) => format!("<@{user}>"),
            None => tr!(self, "former-player"),
        }
    }

    /// A member's guess at a puzzle, as the bot repeats it.
    pub fn guess(self, puzzle: &Puzzle, guess: &Word) -> String {
        let repeated = puzzle
            .anagram()
            .map(|it| it.repeat_guess(guess, it.censor(self.words, self.lexicon())));
        repeated.unwrap_or_default()
    }

    /// A member's guess in a spelling test, as the bot repeats it.
    pub fn spelling(self, puzzle: &Puzzle, guess: &str) -> String {
        let repeated = puzzle
            .anagram()
            .map(|it| it.repeat_spelling(guess, it.censor(self.words, self.lexicon())));
        repeated.unwrap_or_default()
    }

    /// A clue or an item that a member wrote, for where there is no markdown.
    pub fn note(self, audience: Audience, note: &str) -> String {
        Censor::of_note(self.words, self.lexicon(), audience).mask(note)
    }

    /// The word lists of the message's language.
    pub fn lexicon(self) -> Lexicon {
        self.language.lexicon()
    }

    /// What a language is called, inside a sentence.
    pub fn language_name(self, language: Lexicon) -> String {
        self.language.name_of(language)
    }

    /// A game's word, as the bot reveals it. It is empty until then.
    pub fn answer(self, game: &Game) -> String {
        game.revealed_word()
            .map(|word| self.word(word))
            .unwrap_or_default()
    }

    /// A word as the bot reveals it.
    pub fn word(self, revealed: RevealedWord) -> String {
        let shown = escape::text(&self.plain_word(revealed));
        match revealed.emoji(self.words) {
            Some(emoji) => format!("{shown} {emoji}"),
            None => shown,
        }
    }

    /// A word as the bot reveals it, for where there is no markdown.
    pub fn plain_word(self, revealed: RevealedWord) -> String {
        let spelled = revealed.spelled();
        let censor = revealed.censor(self.words, self.lexicon());
        censor.mask_word(&spelled.word, spelled.entry())
    }

    /// An anagram's letters as its board shows them, with its frame.
    pub fn letters(self, anagram: &Anagram) -> String {
        self.framed(anagram, &markdown::letters(anagram), escape::text)
    }

    /// What stands for an anagram's letters, with its frame. `show` makes a pack's text fit for where it goes.
    pub fn framed(self, anagram: &Anagram, letters: &str, show: fn(&str) -> String) -> String {
        let [before, after] = anagram.beside();
        // In capitals, an article would pass for one of the letters.
        let [before, after] =
            [&before.to_lowercase(), after].map(|part| show(&self.note(anagram.audience, part)));
        let parts = [&before, letters, &after].into_iter();
        Vec::from_iter(parts.filter(|part| !part.is_empty())).join(&WORD_GAP.to_string())
    }

    /// The name of a member who may have erased their data.
    pub fn name(self, name: Option<&str>) -> String {
        name.map_or_else(|| tr!(self, "former-player"), escape::name)
    }

    /// Some things in a sentence: `3, 4 and 5`.
    pub fn list(self, items: &[String]) -> String {
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [first @ .., last] => tr!(self, "list", first = first.join(", "), last = last.as_str()),
        }
    }

    /// The entries that are shown out of `total`, then how many more there are, if any.
    pub fn and_more(self, mut shown: Vec<String>, total: usize) -> Vec<String> {
        let others = total.saturating_sub(shown.len());
        if others > 0 {
            shown.push(tr!(self, "board-more-racers", count = others));
        }
        shown
    }

    /// What a kind of game is called.
    pub fn game_name(self, kind: Kind) -> String {
        tr!(self, "game-name", kind)
    }

    /// A length of time, such as `2 min 05 s`.
    pub fn duration(self, seconds: i64) -> String {
        let minutes = seconds / 60;
        let hours = minutes / 60;
        if minutes == 0 {
            tr!(self, "duration-seconds", seconds)
        } else if hours == 0 {
            let seconds = format!("{:02}", seconds % 60);
            tr!(self, "duration-minutes", minutes, seconds)
        } else {
            let minutes = format!("{:02}", minutes % 60);
            tr!(self, "duration-hours", hours, minutes)
        }
    }
}

/// The member whom a response is rendered for.
pub struct Reader<'a> {
    /// The wording of private messages, which are in their own language.
    pub localizer: Localizer<'a>,
    /// The settings of their server or conversation.
    pub settings: &'a Settings,
    /// Their display name.
    pub name: &'a str,
    /// Our id for them, if they had ever played before this request.
    pub player: Option<PlayerId>,
    /// Whether moderators have excluded them, so that all that they are answered is private.
    pub is_excluded: bool,
    /// The visibility of the message whose button they pressed, if they did.
    pub pressed: Option<Visibility>,
}

impl<'a> Reader<'a> {
    /// The wording of a public message, about a game or about none.
    pub fn public(&self, game: Option<&Game>) -> Localizer<'a> {
        match self.settings.public_language(game) {
            Some(code) if !self.is_excluded => Localizer {
                language: Language::of(code),
                ..self.localizer
            },
            _ => self.localizer,
        }
    }

    /// Sends a private board into the private message that was pressed, or else as a new one.
    pub fn own_board(&self, board: Message) -> Outgoing {
        Outgoing::own_board(board, self.pressed)
    }
}
