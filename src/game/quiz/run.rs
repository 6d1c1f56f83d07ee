//! One member's go at a quiz: their order of its questions, their score, and their rank.

use std::cmp::Reverse;

use jiff::Timestamp;
use rand::{Rng, seq::SliceRandom};

use super::rules::{Quiz, QuizFoul};
use crate::{
    game::{
        play::{
            rules::RunKind,
            run::{Run, RunFoul},
            state::Game,
        },
        standings::leaderboard::{Ranking, rank},
    },
    ids::{PlayerId, RunId, UserId},
};

/// One member's go at a quiz, or their practice after it.
#[derive(Clone, Debug)]
pub struct QuizRun {
    /// Our id for the run.
    pub id: RunId,
    /// The quiz.
    pub quiz: Quiz,
    /// The member who plays it.
    pub player: PlayerId,
    /// Whether it began after the quiz's end, and so changes no result.
    pub is_practice: bool,
    /// The numbers of the questions, in the order in which this member gets them.
    pub sequence: Vec<u32>,
    /// What it comes to so far.
    pub score: QuizScore,
}

/// What a run comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QuizScore {
    /// Whether its member has guessed or given up. Only looking puts nobody in the results.
    pub has_played: bool,
    /// The questions that are over.
    pub finished: u32,
    /// The questions that were solved.
    pub solved: u32,
    /// The tries that those took. A miss costs no more than giving up, so trying is never worse.
    pub tries: u32,
}

impl QuizScore {
    /// The score once the question in hand has had a move, or has been given up.
    pub fn after(self, in_hand: &Game) -> Self {
        let win = in_hand.win();
        Self {
            has_played: true,
            finished: self.finished + u32::from(!in_hand.is_live()),
            solved: self.solved + u32::from(win.is_some()),
            tries: self.tries + win.map_or(0, |win| win.tries),
        }
    }
}

impl QuizRun {
    /// The terms on which its questions are played.
    pub fn terms(&self) -> Run {
        let deadline = match &self.quiz {
            _ if self.is_practice => Timestamp::MAX,
            quiz if quiz.is_closed => Timestamp::MIN,
            quiz => quiz.ends_at,
        };
        Run {
            id: self.id,
            kind: RunKind::Quiz,
            player: self.player,
            open: Timestamp::MIN..deadline,
            length: self.quiz.length,
            theme: Some(self.quiz.theme.clone()),
            is_spelling: self.quiz.is_spelling,
        }
    }

    /// Checks that the question in hand can be played.
    pub fn check_playable(&self, in_hand: &Game, now: Timestamp) -> Result<(), QuizFoul> {
        let checked = self.terms().check_playable(in_hand, now);
        checked.map_err(|foul| match foul {
            RunFoul::Closed => QuizFoul::Over(self.quiz.id),
            RunFoul::GameOver => QuizFoul::QuestionOver(self.quiz.id),
        })
    }

    /// The number in the quiz of the first question that is not finished, if there is one.
    pub fn next_question(&self) -> Option<u32> {
        self.sequence.get(self.score.finished as usize).copied()
    }
}

/// The questions of a quiz in a new order, with those that a member has solved at the end.
pub fn new_sequence(length: u32, solved: &[u32], rng: &mut impl Rng) -> Vec<u32> {
    let mut sequence = Vec::from_iter(1..=length);
    sequence.shuffle(rng);
    sequence.sort_by_key(|number| solved.contains(number));
    sequence
}

/// A member in a quiz's results.
#[derive(Clone)]
pub struct QuizStanding {
    /// Our id for them.
    pub player: PlayerId,
    /// Their account.
    pub user: UserId,
    /// Their display name.
    pub name: String,
    /// Their score.
    pub score: QuizScore,
}

/// Ranks members by questions solved, then by tries. Time does not count.
pub fn ranking(standings: Vec<QuizStanding>) -> Ranking<QuizStanding> {
    let key = |it: &QuizStanding| (Reverse(it.score.solved), it.score.tries);
    rank(standings, |a, b| key(a).cmp(&key(b)))
}
