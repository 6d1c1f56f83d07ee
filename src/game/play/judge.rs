//! Who may spend a try and on what, and which messages of the chat are guesses rather than talk.
//!
//! Judging changes nothing, so neither does a refused move.

use jiff::{SignedDuration, Timestamp};
use rand::Rng;

use super::{
    moves::{Attempt, Feedback, LegalMove},
    puzzle::{Guess, Puzzle},
    rules::{Home, Team},
    state::Game,
};
use crate::game::{
    foul::{Foul, LetterFoul},
    kind::Kind,
    prices::{
        lot::PriceRange,
        money::{read_number, read_rounded},
    },
    secret::SecretSource,
    typed_text::strip_decoration,
    words::{
        anagram::{Anagram, SHARED_HINTS},
        entry::{Article, EntryParts},
        lists::WordLists,
        word::{PHRASE_LENGTHS, Word},
    },
};
use crate::{ids::PlayerId, languages::Alphabet};

/// How much longer than its word a guess may be, with an article such as `gli` or with `ae` for `ä`.
const EXTRA_LETTERS: usize = 3;

/// The circumstances of a move.
#[derive(Clone, Copy)]
pub struct MoveContext<'a> {
    /// The player who moves. `None` is a member who has never played any game.
    pub player: Option<PlayerId>,
    /// The time of the move.
    pub now: Timestamp,
    /// The wait between two tries in a row by one member of a shared game.
    pub cooldown: SignedDuration,
    /// Whether nobody else can join, as in a DM with the bot.
    pub is_alone: bool,
    /// The dictionaries, which say what guesses are free.
    pub words: &'a WordLists,
}

impl Game {
    /// Checks that a member may spend a try at all.
    pub fn check_may_play(&self, player: Option<PlayerId>) -> Result<(), Foul> {
        let rules = self.rules();
        self.check_live()?;
        if rules.is_set_by(player) {
            return Err(Foul::OwnSecret);
        }
        if rules
            .opponent
            .is_some_and(|seat| player != Some(seat.player))
        {
            return Err(Foul::NotTheOpponent);
        }
        if self.tries_left(self.team_of(player)) == 0 {
            return Err(Foul::OutOfTries);
        }
        Ok(())
    }

    /// Whether a guess would have won for this member, had the game not just ended. It says nothing of
    /// an answer that is withheld.
    pub fn is_right_but_late(
        &self,
        guess: &Guess,
        player: Option<PlayerId>,
        now: Timestamp,
    ) -> bool {
        let rules = self.rules();
        let is_right = || guess.score(&rules.puzzle).is_ok_and(|it| it.wins());
        let is_the_winner = self.win().is_some_and(|win| Some(win.player) == player);
        let could_have_won = !is_the_winner && !rules.is_set_by(player);
        self.answer().is_some() && could_have_won && !self.is_abandoned(now) && is_right()
    }

    /// Reads a guess as this game takes it.
    pub fn read_guess(&self, guess: &Guess) -> Result<Attempt, Foul> {
        let rules = self.rules();
        match (guess, rules.puzzle.anagram()) {
            (Guess::Typed(text), Some(anagram)) if rules.is_spelling => {
                let spelled = anagram.read_spelling(text);
                spelled.map(Attempt::Spelled).map_err(Foul::Letters)
            }
            // People think of a real price with its cents.
            (Guess::Typed(text), None) if rules.puzzle.real_lot().is_some() => {
                match guess.attempt(&rules.puzzle) {
                    Err(foul @ Foul::NotAPrice(_)) => {
                        read_rounded(text).map(Attempt::Price).ok_or(foul)
                    }
                    attempt => attempt,
                }
            }
            _ => guess.attempt(&rules.puzzle),
        }
    }

    /// The move that an attempt makes, for [`Game::play`], or why it is refused.
    pub fn judge(
        &self,
        attempt: Attempt,
        context: &MoveContext,
        rng: &mut impl Rng,
    ) -> Result<LegalMove, Foul> {
        self.check_may_play(context.player)?;
        let rules = self.rules();
        let paid = |feedback| LegalMove {
            feedback,
            is_free: false,
            at: context.now,
        };
        let legal = match (&rules.puzzle, attempt) {
            (Puzzle::Anagram(anagram), Attempt::Word(guess)) => anagram
                .judge(guess, rules.source, context.words, context.now)
                .map_err(Foul::Letters)?,
            (Puzzle::Anagram(anagram), Attempt::Spelled(guess)) => anagram
                .judge_spelling(guess, self.hides_letters(), context.words, context.now)
                .map_err(Foul::Letters)?,
            (Puzzle::Anagram(anagram), Attempt::Hint) => {
                paid(self.pick_hint(anagram, context, rng)?)
            }
            (puzzle, Attempt::Price(number)) => paid(puzzle.score_price(number)?),
            (Puzzle::Prix(_) | Puzzle::RealLot(_), _) => return Err(Foul::OtherGame),
        };
        let mut earlier = self.feedback_of(self.team_of(context.player));
        if earlier.any(|feedback| *feedback == legal.feedback) {
            return Err(Foul::Repeat);
        }
        if let (Some(upto), Feedback::Price { guess, .. }) = (rules.puzzle.upto(), &legal.feedback)
        {
            self.check_not_ruled_out(upto, *guess, context.player)?;
        }
        if self.needs_cooldown(context.player) {
            self.check_cooldown(context)?;
        }
        Ok(legal)
    }

    fn pick_hint(
        &self,
        anagram: &Anagram,
        context: &MoveContext,
        rng: &mut impl Rng,
    ) -> Result<Feedback, Foul> {
        let team = self.team_of(context.player);
        let is_a_hint = |feedback: &&Feedback| matches!(feedback, Feedback::Hint { .. });
        let hints = self.feedback_of(team).filter(is_a_hint).count();
        if self.has_shared_tries() && !context.is_alone && hints >= SHARED_HINTS {
            return Err(Foul::NoHintLeft);
        }
        if self.tries_left(team) == 1 {
            return Err(Foul::HintOnLastTry);
        }
        let hint = anagram.pick_hint(&self.placed_positions(team), rng);
        hint.ok_or(Foul::HintWouldSolve)
    }

    /// Whether anyone in the channel may spend the same tries, which is not so in a duel or a race.
    fn has_shared_tries(&self) -> bool {
        !self.is_race() && self.rules().opponent.is_none()
    }

    /// Whether this member could use up limited tries that someone else is counting on: another
    /// guesser, or the starter of a drawn game.
    fn needs_cooldown(&self, player: Option<PlayerId>) -> bool {
        let rules = self.rules();
        let is_a_guest =
            rules.source == SecretSource::Drawn && player != Some(rules.starter.player);
        self.has_shared_tries()
            && rules.max_tries.is_some()
            && (is_a_guest || self.has_other_player(player))
    }

    /// Spares the team a try on a price that another of its members has ruled out. Ignoring one's
    /// own answers is a mistake of play, and costs its try.
    fn check_not_ruled_out(
        &self,
        upto: u32,
        guess: u32,
        player: Option<PlayerId>,
    ) -> Result<(), Foul> {
        let team = self.team_of(player);
        let by_others = self.moves_of(team).filter(|it| Some(it.player) != player);
        let feedback = by_others.map(|played| &played.feedback);
        let left_by_others = feedback.fold(PriceRange::all(upto), PriceRange::after);
        if !left_by_others.contains(guess) {
            return Err(Foul::RuledOut(self.range(upto, team)));
        }
        Ok(())
    }

    /// The wait runs from the last try. It holds back a free guess too, or a refusal would tell
    /// which word is the answer.
    fn check_cooldown(&self, context: &MoveContext) -> Result<(), Foul> {
        let last = self.moves_of(Team::Channel).rfind(|played| !played.is_free);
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

    /// Whether the game is live, and its guesses are for the whole channel to see.
    pub fn has_public_guesses(&self) -> bool {
        self.is_live() && !self.is_race() && matches!(self.home(), Home::Channel(..))
    }

    /// Whether the game takes guesses from the chat. Once it is idle, a number is only talk again.
    pub fn listens_to_chat(&self, now: Timestamp) -> bool {
        self.has_public_guesses() && !self.is_abandoned(now)
    }

    /// Whether a message is a guess in this game: a price in its range, or exactly its letters.
    pub fn takes_from_chat(&self, message: &Guess, now: Timestamp) -> bool {
        let feedback = message.score(&self.rules().puzzle);
        // These two will be refused, and their member should know why.
        let is_meant = matches!(
            feedback,
            Ok(_) | Err(Foul::OtherCurrency(_) | Foul::Letters(LetterFoul::LookAlike(_)))
        );
        is_meant && self.listens_to_chat(now)
    }
}

/// The kind of game in which a whole message could be a guess. This needs no game, so most talk
/// costs no look at the database.
pub fn kind_of_chat_guess(message: &str) -> Option<Kind> {
    let message = &strip_decoration(message);
    // In a chat, "+1" means "I agree".
    if message.starts_with('+') {
        return None;
    }
    if read_number(message).is_ok() {
        return Some(Kind::Prix);
    }
    let could_be_a_secret = |text: &str| {
        let lengths = *PHRASE_LENGTHS.start()..=PHRASE_LENGTHS.end() + EXTRA_LETTERS;
        Word::read_ignoring_marks(text, Alphabet::PLAIN)
            .is_ok_and(|word| lengths.contains(&word.len()))
    };
    let is_a_word = could_be_a_secret(message)
        || could_be_a_secret(&EntryParts::cut(message, Article::Apart(None)).word);
    is_a_word.then_some(Kind::Anagram)
}
