//! One round of a match: its secret, its time, what may be shown of it, and the entries of its players.

use jiff::{SignedDuration, Timestamp};
use rand::Rng;
use strum::{EnumString, IntoStaticStr};

use crate::{
    game::{
        kind::Kind,
        play::{moves::Feedback, puzzle::Puzzle},
        prices::money::Money,
        secret::{Secret, SecretSource},
        themes::theme::Theme,
        words::revealed::RevealedWord,
    },
    ids::{PlayerId, RoundId},
};

/// Placing a letter of a shorter word leaves two orders at most, which gives it away.
const SHORTEST_HELPED_WORD: usize = 4;

/// What a round is about.
#[derive(Clone, Debug)]
pub struct RoundSecret {
    /// A word or a real lot.
    pub puzzle: Puzzle,
    /// The word's clue.
    pub clue: Option<String>,
    /// The theme that it was drawn from.
    pub theme: Option<Theme>,
    /// The member who brought it, if the bot did not draw it.
    pub bringer: Option<Bringer>,
    /// The other members who brought the same word, and so share its round.
    pub sharers: Vec<Bringer>,
}

/// A member who brought a secret.
#[derive(Clone, Debug, serde::Deserialize)]
pub struct Bringer {
    /// Our id for them.
    pub player: PlayerId,
    /// Their display name, unless they have erased their data, or only share the round and are excluded.
    pub name: Option<String>,
}

/// A round that has opened.
#[derive(Clone, Debug)]
pub struct Round {
    /// Our id for it.
    pub id: RoundId,
    /// The round's place in the match, from 1.
    pub number: u32,
    /// The word or the lot to find.
    pub secret: RoundSecret,
    /// When it opened.
    pub opened_at: Timestamp,
    /// When it closes, unless everyone is done sooner.
    pub deadline: Timestamp,
    /// The position of the letter that is placed at half time, if one is.
    pub helped_position: Option<usize>,
    /// Whether a host has paused it.
    pub was_paused: bool,
    /// How it closed, if it has.
    pub end: Option<RoundEnd>,
}

/// How a round closed.
#[derive(Clone, Copy, Debug)]
pub struct RoundEnd {
    /// The time from which it took no answer.
    pub at: Timestamp,
    /// What became of it.
    pub outcome: RoundOutcome,
}

/// What became of a round. Its name is what the database holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum RoundOutcome {
    /// It ran its time, and gave points.
    Scored,
    /// It was cut short, and gave none. Its answer is shown, since the bot drew it.
    Stopped,
    /// It was cut short and a member had brought it, so nothing more of it is shown.
    Withheld,
}

impl RoundSecret {
    /// Whether the bot or a member chose the secret.
    pub fn source(&self) -> SecretSource {
        match self.bringer {
            Some(_) => SecretSource::Member,
            None => SecretSource::Drawn,
        }
    }

    /// Everyone who brought it.
    pub fn bringers(&self) -> impl Iterator<Item = &Bringer> {
        self.bringer.iter().chain(&self.sharers)
    }

    /// Whether this member brought it. `player` is `None` for one who has never played any game.
    pub fn is_brought_by(&self, player: Option<PlayerId>) -> bool {
        self.bringers().any(|it| Some(it.player) == player)
    }

    /// Has those who brought the same word as this one share its round, since they know the answer.
    pub fn share_with(&mut self, others: impl IntoIterator<Item = Self>) {
        let word_of = |secret: &Self| Some(secret.puzzle.anagram()?.spelled().word.clone());
        let word = word_of(self);
        for other in others {
            if word.is_some() && word_of(&other) == word {
                self.sharers.extend(other.bringer);
            }
        }
    }

    /// Picks the letter to place at half time, unless any would give the word away.
    pub fn pick_help(&self, rng: &mut impl Rng) -> Option<usize> {
        let anagram = self.puzzle.anagram()?;
        match anagram.pick_hint(&[], rng)? {
            Feedback::Hint { position, .. } if anagram.shuffled.len() >= SHORTEST_HELPED_WORD => {
                Some(position)
            }
            _ => None,
        }
    }
}

impl Round {
    /// Whether it is about a word or a lot.
    pub fn kind(&self) -> Kind {
        self.secret.puzzle.kind()
    }

    /// What became of it, or `None` while it is open.
    pub fn outcome(&self) -> Option<RoundOutcome> {
        self.end.map(|end| end.outcome)
    }

    /// When a letter is placed for everyone, if one is.
    pub fn half_time(&self) -> Option<Timestamp> {
        let length: SignedDuration = self.deadline.duration_since(self.opened_at);
        self.helped_position.map(|_| self.opened_at + length / 2)
    }

    /// The letter that is placed at half-time, once that time has come.
    pub fn help(&self, now: Timestamp) -> Option<Feedback> {
        if now < self.half_time()? {
            return None;
        }
        self.secret.puzzle.anagram()?.hint_at(self.helped_position?)
    }

    /// Its word, once everyone may see it.
    pub fn revealed_word(&self) -> Option<RevealedWord<'_>> {
        let anagram = self.secret.puzzle.anagram()?;
        self.is_revealed().then_some(RevealedWord {
            anagram,
            source: self.secret.source(),
            theme: self.secret.theme.as_ref(),
        })
    }

    /// Its price, once everyone may see it.
    pub fn revealed_price(&self) -> Option<Money> {
        let lot = self.secret.puzzle.real_lot()?;
        self.is_revealed().then(|| lot.price())
    }

    /// An estimate of its lot, given in cents.
    pub fn in_its_currency(&self, cents: u64) -> Money {
        let currency = self.secret.puzzle.real_lot().and_then(|lot| lot.currency);
        Money { cents, currency }
    }

    /// Closes it with no points, if it is open.
    pub fn cut_short(&mut self, now: Timestamp) {
        let outcome = match self.secret.source() {
            SecretSource::Drawn => RoundOutcome::Stopped,
            SecretSource::Member => RoundOutcome::Withheld,
        };
        self.end.get_or_insert(RoundEnd { at: now, outcome });
    }

    fn is_revealed(&self) -> bool {
        self.outcome()
            .is_some_and(|it| it != RoundOutcome::Withheld)
    }
}

/// The players of a round. Members who are excluded, or who have erased their data, are not in it.
#[derive(Debug, Default)]
pub struct RoundField {
    /// One for each member who has answered, in any order.
    pub entries: Vec<Entry>,
}

/// One member's part in a round.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Our id for them.
    pub player: PlayerId,
    /// Their display name.
    pub name: String,
    /// How far they have got.
    pub effort: Effort,
    /// When they found the word, ran out or last estimated. The count of the match's answers until
    /// then settles ties.
    pub done: Option<(Timestamp, u32)>,
}

/// How far a member has got in a round.
#[derive(Clone, Debug)]
pub enum Effort {
    /// They have missed, and have tries left.
    Searching,
    /// They have found the word.
    Found,
    /// They have missed with every try.
    OutOfTries,
    /// This is their latest estimate, in cents. It is sealed until the round closes.
    Estimated(Secret<u64>),
}

impl Effort {
    /// Whether the round need not wait for them any longer.
    pub fn is_done(&self) -> bool {
        !matches!(self, Self::Searching)
    }
}

impl RoundField {
    /// The players who have found the word or made an estimate, from the first.
    pub fn arrivals(&self) -> Vec<&Entry> {
        let has_arrived =
            |entry: &&Entry| matches!(entry.effort, Effort::Found | Effort::Estimated(_));
        let mut arrivals: Vec<&Entry> = self.entries.iter().filter(has_arrived).collect();
        arrivals.sort_by_key(|entry| entry.done);
        arrivals
    }
}
