//! Who may spend a try, and on what. Judging changes nothing, so neither does a refused move.

use jiff::{SignedDuration, Timestamp};
use rand::Rng;

use super::{
    anagram::Anagram,
    feedback::{Feedback, Move},
    foul::Foul,
    guess::Attempt,
    price::Lot,
    puzzle::Puzzle,
    range::PriceRange,
    rules::{SecretSource, Team},
    state::{Game, LegalMove},
    word::Word,
    word_lists::WordLists,
};
use crate::ids::PlayerId;

/// How long a player may not yet have seen that someone else ruled a price out.
const CROSSING: SignedDuration = SignedDuration::from_secs(10);

/// The circumstances of a move.
#[derive(Clone, Copy, Debug)]
pub struct MoveContext {
    /// Who moves. `None` is a member who has never played any game.
    pub player: Option<PlayerId>,
    /// The time of the move.
    pub now: Timestamp,
    /// The wait between two tries running by one member of a shared game.
    pub cooldown: SignedDuration,
    /// Whether nobody else can join, as in a DM with the bot.
    pub is_alone: bool,
}

impl Game {
    /// Checks that a member may spend a try at all.
    pub fn admits(&self, player: Option<PlayerId>) -> Result<(), Foul> {
        let rules = self.rules();
        if !self.is_live() {
            return Err(Foul::Over);
        }
        if rules
            .setter()
            .is_some_and(|setter| player == Some(setter.player))
        {
            return Err(Foul::OwnSecret);
        }
        if rules
            .opponent
            .is_some_and(|opponent| player != Some(opponent.player))
        {
            return Err(Foul::NotTheOpponent);
        }
        if self.tries_left(self.team_of(player)) == 0 {
            return Err(Foul::OutOfTries);
        }
        Ok(())
    }

    /// The move that an attempt makes, for [`Game::play`], or why it is refused.
    pub fn judge(
        &self,
        attempt: Attempt,
        context: &MoveContext,
        rng: &mut impl Rng,
    ) -> Result<LegalMove, Foul> {
        self.admits(context.player)?;
        let feedback = match (&self.rules().puzzle, attempt) {
            (Puzzle::Anagram(anagram), Attempt::Word(guess)) => {
                anagram.check_letters(&guess)?;
                anagram.score(guess)
            }
            (Puzzle::Anagram(anagram), Attempt::Hint) => self.pick_hint(anagram, context, rng)?,
            (Puzzle::Prix(lot), Attempt::Price(number)) => {
                let upto = lot.upto;
                let guess = PriceRange::all(upto).price_of(number);
                lot.score(guess.ok_or(Foul::OutOfRange { upto })?)
            }
            (Puzzle::Anagram(_) | Puzzle::Prix(_), _) => return Err(Foul::OtherGame),
        };
        let mut earlier = self.moves_of(self.team_of(context.player));
        if earlier.any(|spent| spent.feedback == feedback) {
            return Err(Foul::Repeat);
        }
        if self.is_contested(context.player) {
            if let (Puzzle::Prix(lot), Feedback::Price { guess, .. }) =
                (&self.rules().puzzle, &feedback)
            {
                self.check_crossing(lot, *guess, context)?;
            }
            self.check_cooldown(context)?;
        }
        Ok(LegalMove {
            feedback,
            at: context.now,
        })
    }

    /// Whether a wrong guess deserves to be told that it is a real word.
    pub fn is_a_word(&self, guess: &Word, words: &WordLists) -> bool {
        let Puzzle::Anagram(anagram) = &self.rules().puzzle else {
            return false;
        };
        match self.rules().source {
            SecretSource::Drawn => words.is_in(anagram.lexicon, guess),
            // Any language will do, because keeping to one would tell which the secret is in.
            SecretSource::Member => words.exists(guess),
        }
    }

    /// Whether the secret is a word that no dictionary has. The board warns of that.
    pub fn has_unknown_word(&self, words: &WordLists) -> bool {
        match &self.rules().puzzle {
            Puzzle::Anagram(anagram) => !words.exists(&anagram.spelled().word),
            Puzzle::Prix(_) => false,
        }
    }

    fn pick_hint(
        &self,
        anagram: &Anagram,
        context: &MoveContext,
        rng: &mut impl Rng,
    ) -> Result<Feedback, Foul> {
        let team = self.team_of(context.player);
        let is_one_each = !self.is_race() && self.rules().opponent.is_none() && !context.is_alone;
        let mut revealed = Vec::new();
        for spent in self.moves_of(team) {
            if let Feedback::Hint { position, .. } = spent.feedback {
                if is_one_each && Some(spent.player) == context.player {
                    return Err(Foul::HintTaken);
                }
                revealed.push(position);
            }
        }
        if self.tries_left(team) == 1 {
            return Err(Foul::HintOnLastTry);
        }
        anagram
            .pick_hint(&revealed, rng)
            .ok_or(Foul::HintWouldSolve)
    }

    /// Whether this member would spend limited tries that someone else is using too.
    fn is_contested(&self, player: Option<PlayerId>) -> bool {
        !self.is_race() && self.rules().max_tries.is_some() && self.has_other_player(player)
    }

    /// Spares a guess that crossed another member's answer, which had just made it pointless.
    fn check_crossing(&self, lot: &Lot, guess: u32, context: &MoveContext) -> Result<(), Foul> {
        let all = PriceRange::all(lot.upto);
        let rules_it_out = |spent: &&Move| !all.after(&spent.feedback).contains(guess);
        let Some(first) = self.moves_of(Team::Channel).find(rules_it_out) else {
            return Ok(());
        };
        if Some(first.player) != context.player && context.now < first.at + CROSSING {
            return Err(Foul::JustRuledOut(self.range(lot, Team::Channel)));
        }
        Ok(())
    }

    fn check_cooldown(&self, context: &MoveContext) -> Result<(), Foul> {
        let last = self.moves_of(Team::Channel).next_back();
        let Some(last) = last.filter(|last| Some(last.player) == context.player) else {
            return Ok(());
        };
        // A clock that was set back must not lengthen the wait.
        let elapsed = context.now.duration_since(last.at).abs();
        let wait = context.cooldown - elapsed;
        if wait.is_positive() {
            let seconds = wait.as_secs_f64().ceil() as i64;
            return Err(Foul::TooSoon { seconds });
        }
        Ok(())
    }
}
