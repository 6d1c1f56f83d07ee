//! One member's answers in a round: whether it takes them, and their tries at a word or estimate of a lot.

use jiff::Timestamp;

use super::{
    foul::MatchFoul,
    round::{Effort, Round, RoundOutcome},
    state::Match,
};
use crate::{
    game::{
        play::{
            moves::{LegalMove, Move},
            puzzle::SavedMove,
        },
        prices::money::{Money, read_typed_money},
        words::lists::WordLists,
    },
    ids::PlayerId,
};

/// Each member's tries at a word.
pub const TRIES: u32 = 7;
/// The highest estimate. It is far above any lot, so that it tells nothing.
pub const MOST_ESTIMATE: u32 = 1_000_000_000;

/// One member's guesses at a round's word, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Tries(Vec<Move>);

/// What a member has answered so far in a round.
#[derive(Clone)]
pub enum OwnAnswers {
    /// Their guesses at its word.
    Tries(Tries),
    /// Their estimate of its lot in cents, if they have made one.
    Estimate(Option<u64>),
}

impl Tries {
    /// Guesses as they were saved. `None` if one does not fit the round's word.
    pub fn restore(round: &Round, saved: Vec<SavedMove>) -> Option<Self> {
        let moves = saved.into_iter().map(|it| it.replay(&round.secret.puzzle));
        moves.collect::<Option<_>>().map(Self)
    }

    /// The guesses, each with its feedback.
    pub fn moves(&self) -> &[Move] {
        &self.0
    }

    /// The tries that they have spent.
    pub fn used(&self) -> u32 {
        self.0.iter().filter(|played| !played.is_free).count() as u32
    }

    /// How far they have got.
    pub fn effort(&self) -> Effort {
        if self.0.last().is_some_and(|last| last.feedback.wins()) {
            Effort::Found
        } else if self.used() >= TRIES {
            Effort::OutOfTries
        } else {
            Effort::Searching
        }
    }

    /// Checks that they may guess again.
    pub fn check_more(&self) -> Result<(), MatchFoul> {
        match self.effort() {
            Effort::Found => Err(MatchFoul::AlreadyFound),
            Effort::OutOfTries => Err(MatchFoul::OutOfTries),
            Effort::Searching | Effort::Estimated(_) => Ok(()),
        }
    }

    /// The move that a guess makes, for [`Self::play`], or why it is refused.
    pub fn judge(
        &self,
        round: &Round,
        typed: &str,
        at: Timestamp,
        words: &WordLists,
    ) -> Result<LegalMove, MatchFoul> {
        let anagram = round.secret.puzzle.anagram().ok_or(MatchFoul::OtherKind)?;
        self.check_more()?;
        let guess = anagram.read_guess(typed).map_err(MatchFoul::Letters)?;
        let legal = anagram.judge(guess, round.secret.source(), words, at);
        let legal = legal.map_err(MatchFoul::Letters)?;
        if self.0.iter().any(|it| it.feedback == legal.feedback) {
            return Err(MatchFoul::Repeat);
        }
        Ok(legal)
    }

    /// Plays a move.
    pub fn play(&mut self, legal: LegalMove, player: PlayerId) {
        self.0.push(legal.by(player));
    }
}

impl Match {
    /// The round of this number, if it takes an answer that this member sent at this time.
    ///
    /// An answer may wait for the database while its round closes. It still counts.
    pub fn admit(
        &self,
        number: u32,
        player: Option<PlayerId>,
        sent_at: Timestamp,
    ) -> Result<&Round, MatchFoul> {
        self.check_live(sent_at)?;
        let round = self.round().filter(|round| round.number == number);
        let round = round.ok_or(MatchFoul::RoundOver)?;
        match round.end {
            None => self.check_clock(round, sent_at)?,
            Some(end) if sent_at < end.at && end.outcome == RoundOutcome::Scored => {}
            Some(_) => return Err(MatchFoul::RoundOver),
        }
        if round.secret.is_brought_by(player) {
            return Err(MatchFoul::OwnSecret);
        }
        Ok(round)
    }

    /// Checks that the open round's clock was running at some time.
    fn check_clock(&self, round: &Round, at: Timestamp) -> Result<(), MatchFoul> {
        match self.progress.paused_at.zip(self.pause_ends_at()) {
            Some((_, until)) if at >= until => Err(MatchFoul::HeldUp),
            Some((since, until)) if at >= since => Err(MatchFoul::Paused { until }),
            _ if self.is_resuming() => Err(MatchFoul::HeldUp),
            _ if at < round.deadline => Ok(()),
            _ if self.progress.shown.awaited.is_some() => Err(MatchFoul::HeldUp),
            _ => Err(MatchFoul::RoundOver),
        }
    }
}

/// Reads an estimate of a round's lot, which is in that lot's currency.
pub fn read_estimate(round: &Round, typed: &str) -> Result<Money, MatchFoul> {
    let lot = round.secret.puzzle.real_lot().ok_or(MatchFoul::OtherKind)?;
    lot.check_currency(typed)
        .map_err(MatchFoul::OtherCurrency)?;
    let cents = read_typed_money(typed).ok_or(MatchFoul::BadEstimate)?.cents;
    if !(1..=Money::whole(MOST_ESTIMATE).cents).contains(&cents) {
        return Err(MatchFoul::BadEstimate);
    }
    Ok(round.in_its_currency(cents))
}
