//! A game: its moves, and what follows from them. Only its own methods change its fields.
//!
//! A game holds its own copy of what was drawn, so no change to a pack or the catalogue reaches it.
//! Feedback is not stored, but worked out again from the guesses. Whether a move was free is
//! stored, so that no new rule or dictionary changes a past game.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rand::Rng;

use super::{
    moves::{Feedback, LegalMove, Move},
    puzzle::{Answer, Puzzle, SavedMove},
    rules::{Home, Mode, Outcome, Rules, Team},
};
use crate::game::{
    foul::Foul,
    kind::Kind,
    prices::lot::{self, PriceRange},
    words::{lists::WordLists, spelling::MISSES_BEFORE_LETTERS, word::Word},
};
use crate::{
    ids::{GameId, PlayerId},
    languages::Lexicon,
};

/// How many racers a board lists by name.
pub const RACERS_SHOWN: usize = 15;

/// A game, live or finished.
///
/// A race is held as one racer sees it: their own moves, and a summary of all the racers. That
/// keeps a guess at the same cost in any crowd.
#[derive(Clone, Debug)]
pub struct Game {
    header: GameHeader,
    moves: Vec<Move>,
    race: RaceSummary,
    outcome: Option<Outcome>,
    names: BTreeMap<PlayerId, String>,
    /// Whether its letters are in one member's own order, which is never stored.
    is_reordered: bool,
}

/// The part of a game that never changes after its start.
#[derive(Clone, Debug)]
pub struct GameHeader {
    /// The id that the game's buttons carry.
    pub id: GameId,
    /// Where the game is played.
    pub home: Home,
    /// The game's number in its channel or its private run, from 1.
    pub number: u32,
    /// What was fixed when the game started.
    pub rules: Rules,
    /// When the game started.
    pub started_at: Timestamp,
}

/// What has happened in a game since its start.
#[derive(Default)]
pub struct GameHistory {
    /// The moves, oldest first. Of a race, only those of the racer that it is loaded for.
    pub moves: Vec<SavedMove>,
    /// The summary of the racers, if the game is a race.
    pub race: RaceSummary,
    /// How the game ended, if it has.
    pub outcome: Option<Outcome>,
    /// The display names of the players that the board may show.
    pub names: BTreeMap<PlayerId, String>,
}

/// A player who has played in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Racer {
    /// Our own id for the racer.
    pub player: PlayerId,
    /// The tries that the racer has spent.
    pub tries: u32,
    /// When the racer last played.
    pub last_try_at: Timestamp,
}

/// All that the rules and the board need of a race's players. It has the same size for five racers
/// and for five thousand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RaceSummary {
    /// How many racers have joined.
    pub racer_count: u32,
    /// How many moves the racers have played in all.
    pub move_count: u32,
    /// The first [`RACERS_SHOWN`] to have joined, in that order.
    pub first: Vec<Racer>,
    /// The racer who moved last. In a race that is won, that is the winner.
    pub latest: Option<Racer>,
}

impl RaceSummary {
    /// Counts a move, given the state of its racer after it.
    fn record(&mut self, racer: Racer, is_new: bool) {
        if is_new {
            self.racer_count += 1;
        }
        if let Some(listed) = self.first.iter_mut().find(|it| it.player == racer.player) {
            *listed = racer;
        } else if is_new && self.first.len() < RACERS_SHOWN {
            self.first.push(racer);
        }
        self.move_count += 1;
        self.latest = Some(racer);
    }
}

/// Who found a game's answer, and on which try of their team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// The winner.
    pub player: PlayerId,
    /// The tries that the winner's team spent.
    pub tries: u32,
}

impl Game {
    /// A game with no move yet.
    pub fn new(header: GameHeader) -> Self {
        Self {
            header,
            moves: Vec::new(),
            race: RaceSummary::default(),
            outcome: None,
            names: BTreeMap::new(),
            is_reordered: false,
        }
    }

    /// Rebuilds a stored game. `None` if a move does not fit its puzzle.
    pub fn restore(header: GameHeader, history: GameHistory) -> Option<Self> {
        let mut moves = Vec::with_capacity(history.moves.len() + 1);
        for saved in history.moves {
            moves.push(saved.replay(&header.rules.puzzle)?);
        }
        Some(Self {
            header,
            moves,
            race: history.race,
            outcome: history.outcome,
            names: history.names,
            is_reordered: false,
        })
    }

    /// Plays a move, which may end the game.
    ///
    /// Judging and playing are two steps because a newcomer has no id until they are stored, and
    /// nothing may be stored for a move that is refused.
    pub fn play(&mut self, legal: LegalMove, player: PlayerId) {
        let at = legal.at;
        let team = self.team_of(Some(player));
        let is_first_of_team = self.moves_of(team).next().is_none();
        let wins = legal.feedback.wins();
        self.moves.push(legal.by(player));
        let tries = self.tries_used(team);
        if self.is_race() {
            let racer = Racer {
                player,
                tries,
                last_try_at: at,
            };
            self.race.record(racer, is_first_of_team);
        }
        // A race is never lost, since someone new may still join.
        if wins {
            self.outcome = Some(Outcome::Won);
        } else if !self.is_race() && self.rules().are_tries_used_up(tries) {
            self.outcome = Some(Outcome::Lost);
        }
    }

    /// Ends a live game before it is won or lost.
    pub(super) fn end_early(&mut self, outcome: Outcome) -> Result<(), Foul> {
        self.check_live()?;
        self.outcome = Some(outcome);
        Ok(())
    }

    pub(super) fn check_live(&self) -> Result<(), Foul> {
        self.is_live().then_some(()).ok_or(Foul::Over)
    }

    /// Notes what a player is called, for the board.
    pub fn set_name(&mut self, player: PlayerId, name: &str) {
        self.names.insert(player, name.to_owned());
    }

    /// Notes a language that the game is played in. False if it was noted already.
    pub fn welcome(&mut self, language: Lexicon) -> bool {
        self.header.rules.puzzle.welcome(language)
    }

    /// A copy of the game with its letters in another order, for one member to look at.
    pub fn reshuffled(&self, words: &WordLists, rng: &mut impl Rng) -> Result<Self, Foul> {
        if self.hides_letters() {
            return Err(Foul::NoOtherOrder);
        }
        let anagram = self.rules().puzzle.anagram().ok_or(Foul::OtherGame)?;
        let order = anagram.another_order(words, rng);
        let mut copy = self.clone();
        copy.reorder(&order.ok_or(Foul::NoOtherOrder)?);
        Ok(copy)
    }

    /// Shows its letters in this order, if they are its letters and may be seen.
    pub fn reorder(&mut self, order: &Word) {
        if !self.hides_letters()
            && let Puzzle::Anagram(anagram) = &mut self.header.rules.puzzle
            && anagram.check_letters(order).is_ok()
        {
            anagram.shuffled = order.clone();
            self.is_reordered = true;
        }
    }

    /// The order of its letters, if that is one member's own.
    pub fn own_order(&self) -> Option<Word> {
        let anagram = self.rules().puzzle.anagram()?;
        self.is_reordered.then(|| anagram.shuffled.clone())
    }

    /// The id that the game's buttons carry.
    pub fn id(&self) -> GameId {
        self.header.id
    }

    /// Where the game is played.
    pub fn home(&self) -> Home {
        self.header.home
    }

    /// The game's number in its channel or its private run, from 1.
    pub fn number(&self) -> u32 {
        self.header.number
    }

    /// What was fixed when the game started.
    pub fn rules(&self) -> &Rules {
        &self.header.rules
    }

    /// The kind of game.
    pub fn kind(&self) -> Kind {
        self.rules().puzzle.kind()
    }

    /// Whether each member has their own tries.
    pub fn is_race(&self) -> bool {
        self.rules().mode == Mode::Race
    }

    /// Whether a board drawn for this team shows nobody's guesses, as a race's public one does.
    pub fn hides_guesses_from(&self, team: Team) -> bool {
        self.is_race() && team == Team::Channel
    }

    /// Whether it is a spelling test that shows only its clue so far.
    pub fn hides_letters(&self) -> bool {
        let rules = self.rules();
        rules.is_spelling
            && rules.note.is_some()
            && self.tries_used(Team::Channel) < MISSES_BEFORE_LETTERS
    }

    /// A player's display name, if it is known.
    pub fn name_of(&self, player: PlayerId) -> Option<&str> {
        self.names.get(&player).map(String::as_str)
    }

    /// How the game ended, or `None` while it is live.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the game can still be played.
    pub fn is_live(&self) -> bool {
        self.outcome.is_none()
    }

    /// Who found the answer, if anyone has.
    pub fn win(&self) -> Option<Win> {
        if self.outcome != Some(Outcome::Won) {
            return None;
        }
        if let Some(Racer { player, tries, .. }) = self.race.latest {
            return Some(Win { player, tries });
        }
        Some(Win {
            player: self.moves.last()?.player,
            tries: self.tries_used(Team::Channel),
        })
    }

    /// The solution, once everyone may see it.
    #[expect(
        clippy::disallowed_methods,
        reason = "the game is over, and was not withheld"
    )]
    pub fn answer(&self) -> Option<Answer<'_>> {
        let is_revealed = self.outcome?.reveals_answer();
        is_revealed.then(|| *self.rules().puzzle.answer().expose())
    }

    /// The team of a member. `player` is `None` for one who has never played any game.
    pub fn team_of(&self, player: Option<PlayerId>) -> Team {
        match (self.rules().mode, player) {
            (Mode::Together, _) => Team::Channel,
            (Mode::Race, Some(player)) => Team::Racer(player),
            (Mode::Race, None) => Team::Newcomer,
        }
    }

    /// The moves that a team has made and may see, oldest first.
    pub fn moves_of(&self, team: Team) -> impl DoubleEndedIterator<Item = &Move> + Clone {
        let is_shared = !self.is_race();
        let is_theirs = move |played: &&Move| is_shared || team == Team::Racer(played.player);
        self.moves.iter().filter(is_theirs)
    }

    /// The feedback that a team has had, oldest first.
    pub fn feedback_of(&self, team: Team) -> impl DoubleEndedIterator<Item = &Feedback> + Clone {
        self.moves_of(team).map(|played| &played.feedback)
    }

    /// The tries that a team has spent.
    pub fn tries_used(&self, team: Team) -> u32 {
        let paid = self.moves_of(team).filter(|played| !played.is_free);
        u32::try_from(paid.count()).unwrap_or(u32::MAX)
    }

    /// The tries that a team still has.
    pub fn tries_left(&self, team: Team) -> u32 {
        let allowed = self.rules().tries_allowed();
        let left = allowed.saturating_sub(self.tries_used(team));
        // An earlier release let a shared game run past the bound. If it is live, it has one more.
        if self.is_live() && !self.is_race() {
            return left.max(1);
        }
        left
    }

    /// The tries left as the board announces them. With no `max`, the bound is not worth a mention
    /// until it is as near as a `max` could be.
    pub fn announced_tries_left(&self, team: Team) -> Option<u32> {
        let left = self.tries_left(team);
        (left <= *lot::TRIES.end()).then_some(left)
    }

    /// The prices from 1 to `upto` that a team has not ruled out.
    pub fn range(&self, upto: u32, team: Team) -> PriceRange {
        let feedback = self.feedback_of(team);
        feedback.fold(PriceRange::all(upto), PriceRange::after)
    }

    /// The moves of all the teams together, free ones included.
    pub fn move_count(&self) -> u32 {
        if self.is_race() {
            self.race.move_count
        } else {
            u32::try_from(self.moves.len()).unwrap_or(u32::MAX)
        }
    }

    /// When the last move was played, or else when the game started.
    pub fn last_activity(&self) -> Timestamp {
        let in_race = self.race.latest.map(|racer| racer.last_try_at);
        let last_move_at = in_race.or(self.moves.last().map(|played| played.at));
        last_move_at.unwrap_or(self.header.started_at)
    }

    /// Whether anyone but this member has played.
    pub fn has_other_player(&self, player: Option<PlayerId>) -> bool {
        match self.race.latest {
            Some(latest) => self.race.racer_count > 1 || Some(latest.player) != player,
            None => self
                .moves
                .iter()
                .any(|played| Some(played.player) != player),
        }
    }

    /// How many racers have joined, if the game is a race.
    pub fn racer_count(&self) -> u32 {
        self.race.racer_count
    }

    /// The racers that the board lists: the winner if there is one, then the first to have joined.
    pub fn listed_racers(&self) -> Vec<Racer> {
        let mut racers = self.race.first.clone();
        if self.outcome == Some(Outcome::Won)
            && let Some(winner) = self.race.latest
        {
            racers.retain(|racer| racer.player != winner.player);
            racers.insert(0, winner);
            racers.truncate(RACERS_SHOWN);
        }
        racers
    }
}
