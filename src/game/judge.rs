//! Who may spend a try or stop a game. Judging changes nothing, so neither does a refused move.

use jiff::{SignedDuration, Timestamp};
use rand::Rng;

use super::{
    Feedback, Game, Mode, Puzzle, Stop,
    anagram::Anagram,
    price::{self, Lot, PriceRange},
    word::Word,
};
use crate::ids::PlayerId;

/// How long a player may not yet have seen that someone else ruled a price out.
const CROSSING: SignedDuration = SignedDuration::from_secs(10);
/// How long a drawn game must sit idle before anyone may stop it.
pub(super) const IDLE_DRAWN: SignedDuration = SignedDuration::from_mins(10);
/// The same for a member's secret.
const IDLE_SET: SignedDuration = SignedDuration::from_hours(1);

/// The most tries of one member in a game with no limit. Each guess reads its whole game, while
/// other games wait.
pub const MOST_TRIES: usize = 1000;

/// What a player wants to spend a try on.
#[derive(Clone, Debug)]
pub enum Attempt {
    /// An order of the letters.
    Word(Word),
    /// A price, not yet known to be in range.
    Price(i64),
    /// A hint.
    Hint,
}

/// Why the rules refuse a move. It costs no try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// The game has ended.
    Over,
    /// The move belongs to the other kind of game.
    OtherGame,
    /// The setter knows the answer.
    OwnSecret,
    /// In a duel only the opponent guesses.
    NotTheOpponent,
    /// This racer has no try left.
    OutOfTries,
    /// This member has spent [`MOST_TRIES`].
    Endless,
    /// The guess has a letter that the board does not.
    ForeignLetter(char),
    /// The guess has a letter more often than the board does.
    LetterOverused { letter: char, available: usize },
    /// The guess has too many or too few letters.
    WrongLength { expected: usize, given: usize },
    /// The team has already tried this.
    Repeat,
    /// The price is not between 1 and `upto`.
    OutOfRange { upto: u32 },
    /// Someone else has only just ruled this price out.
    JustRuledOut(PriceRange),
    /// The same member spent the last try, and must wait this many seconds.
    TooSoon { seconds: i64 },
    /// Each member of a shared game gets one hint.
    HintTaken,
    /// A hint would leave no try to use it with.
    HintOnLastTry,
    /// A hint would leave a single arrangement.
    HintWouldSolve,
    /// This member may not stop the game before then.
    NotYoursToStop { until: Timestamp },
}

/// The circumstances of a move.
#[derive(Clone, Copy, Debug)]
pub struct MoveContext {
    /// Who moves. `None` is someone who has never played.
    pub player: Option<PlayerId>,
    /// When.
    pub now: Timestamp,
    /// The wait between two tries running by one member of a shared game.
    pub cooldown: SignedDuration,
    /// Whether nobody else can join, as in a DM with the bot.
    pub is_alone: bool,
}

/// Someone who wants to stop a game.
#[derive(Clone, Copy, Debug)]
pub struct Stopper {
    /// Who. `None` is someone who has never played.
    pub player: Option<PlayerId>,
    /// Whether they have Manage Messages.
    pub is_moderator: bool,
}

impl Game {
    /// Checks that a player may spend a try at all.
    pub fn admits(&self, player: Option<PlayerId>) -> Result<(), Foul> {
        let rules = &self.rules;
        if !self.is_live() {
            Err(Foul::Over)
        } else if rules.is_set && player == Some(rules.starter.player) {
            Err(Foul::OwnSecret)
        } else if rules
            .opponent
            .is_some_and(|opponent| Some(opponent.player) != player)
        {
            Err(Foul::NotTheOpponent)
        } else if self.tries_left(player) == Some(0) {
            Err(Foul::OutOfTries)
        } else if self
            .moves
            .iter()
            .filter(|spent| Some(spent.player) == player)
            .count()
            >= MOST_TRIES
        {
            Err(Foul::Endless)
        } else {
            Ok(())
        }
    }

    /// The play that an attempt makes, or why it is refused.
    pub fn judge(
        &self,
        attempt: &Attempt,
        referee: &MoveContext,
        rng: &mut impl Rng,
    ) -> Result<Feedback, Foul> {
        self.admits(referee.player)?;
        let play = match (&self.rules.puzzle, attempt) {
            (Puzzle::Anagram(anagram), Attempt::Word(guess)) => {
                anagram.check_letters(guess)?;
                anagram.score(guess.clone())
            }
            (Puzzle::Anagram(anagram), Attempt::Hint) => self.judge_hint(anagram, referee, rng)?,
            (Puzzle::Prix(lot), Attempt::Price(guess)) => self.judge_price(lot, *guess, referee)?,
            _ => return Err(Foul::OtherGame),
        };
        if self
            .team_moves(referee.player)
            .any(|spent| spent.play == play)
        {
            return Err(Foul::Repeat);
        }
        self.check_pace(referee)?;
        Ok(play)
    }

    /// How a stop would end the game, or why it is refused.
    pub fn judge_stop(&self, stopper: Stopper, now: Timestamp) -> Result<Stop, Foul> {
        if !self.is_live() {
            return Err(Foul::Over);
        }
        let rules = &self.rules;
        let is = |player: PlayerId| stopper.player == Some(player);
        let is_starter = is(rules.starter.player);
        if stopper.is_moderator && rules.is_set && !is_starter {
            return Ok(Stop::Withheld);
        }
        let spoils_nobody = self.moves.iter().all(|spent| is(spent.player));
        let last_activity = self.moves.last().map_or(self.started_at, |spent| spent.at);
        let until = last_activity + if rules.is_set { IDLE_SET } else { IDLE_DRAWN };
        let may_stop = stopper.is_moderator
            || (is_starter && rules.is_set)
            || rules
                .opponent
                .is_some_and(|opponent| is(opponent.player) || opponent.has_erased_data())
            || (spoils_nobody && (is_starter || !self.moves.is_empty()))
            || now >= until;
        if may_stop {
            Ok(Stop::Open)
        } else {
            Err(Foul::NotYoursToStop { until })
        }
    }

    fn judge_price(&self, lot: &Lot, guess: i64, referee: &MoveContext) -> Result<Feedback, Foul> {
        let guess = price::within(lot.upto, guess).ok_or(Foul::OutOfRange { upto: lot.upto })?;
        let play = lot.score(guess);
        if self.is_contested(referee.player) && self.moves.iter().all(|spent| spent.play != play) {
            let ruled_out_by = self
                .moves
                .iter()
                .find(|spent| !PriceRange::all(lot.upto).after(&spent.play).contains(guess));
            if ruled_out_by.is_some_and(|by| {
                Some(by.player) != referee.player && referee.now < by.at + CROSSING
            }) {
                return Err(Foul::JustRuledOut(self.span(lot, referee.player)));
            }
        }
        Ok(play)
    }

    fn judge_hint(
        &self,
        anagram: &Anagram,
        referee: &MoveContext,
        rng: &mut impl Rng,
    ) -> Result<Feedback, Foul> {
        let hints = self
            .team_moves(referee.player)
            .filter_map(|spent| match spent.play {
                Feedback::Hint { position, .. } => Some((spent.player, position)),
                _ => None,
            });
        let is_shared =
            self.rules.mode == Mode::Together && self.rules.opponent.is_none() && !referee.is_alone;
        if is_shared
            && hints
                .clone()
                .any(|(player, _)| Some(player) == referee.player)
        {
            return Err(Foul::HintTaken);
        }
        if self.tries_left(referee.player) == Some(1) {
            return Err(Foul::HintOnLastTry);
        }
        let revealed: Vec<usize> = hints.map(|(_, position)| position).collect();
        anagram
            .pick_hint(&revealed, rng)
            .ok_or(Foul::HintWouldSolve)
    }

    fn check_pace(&self, referee: &MoveContext) -> Result<(), Foul> {
        let Some(last) = self
            .moves
            .last()
            .filter(|last| Some(last.player) == referee.player)
        else {
            return Ok(());
        };
        // A clock that was set back must not lengthen the wait.
        let wait = referee.cooldown - referee.now.duration_since(last.at).abs();
        if wait.is_positive() && self.is_contested(referee.player) {
            return Err(Foul::TooSoon {
                seconds: wait.as_secs() + i64::from(wait.subsec_nanos() > 0),
            });
        }
        Ok(())
    }

    /// Whether this player would spend limited tries that someone else is using too.
    fn is_contested(&self, player: Option<PlayerId>) -> bool {
        !self.is_race()
            && self.rules.max_tries.is_some()
            && self.moves.iter().any(|m| Some(m.player) != player)
    }
}
