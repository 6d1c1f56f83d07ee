//! How a class fared on each of a quiz's questions.

use std::collections::BTreeMap;

use crate::{game::play::rules::Outcome, ids::PlayerId};

/// What one member did with one question.
pub struct Submission {
    /// The member.
    pub player: PlayerId,
    /// The question's number in the quiz.
    pub question: u32,
    /// How it ended, if it has.
    pub outcome: Option<Outcome>,
    /// The tries that it has cost.
    pub tries: u32,
    /// The guesses in order, free ones included.
    pub guesses: Vec<String>,
}

impl Submission {
    /// Whether the member found the answer.
    pub fn is_solved(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }

    /// Whether the member did more than look at the question.
    pub fn is_tried(&self) -> bool {
        self.outcome.is_some() || !self.guesses.is_empty()
    }

    fn wrong_guesses(&self) -> &[String] {
        match self.guesses.split_last() {
            Some((_, earlier)) if self.is_solved() => earlier,
            _ => &self.guesses,
        }
    }
}

/// How a class fared on one question.
pub struct QuestionSummary {
    /// The question's number in the quiz.
    pub number: u32,
    /// How many members guessed or gave up.
    pub tried: u32,
    /// How many found the answer.
    pub solved: u32,
    /// The mean tries of those who found it.
    pub mean_tries: Option<f64>,
    /// The wrong guess that the most members made, and how many did. On a tie, it is the first in the
    /// alphabet.
    pub commonest_miss: Option<(String, u32)>,
}

impl QuestionSummary {
    fn new(number: u32, submissions: &[Submission]) -> Self {
        let tried = submissions
            .iter()
            .filter(|it| it.question == number && it.is_tried());
        let solved = tried.clone().filter(|it| it.is_solved());
        let solved_count = solved.clone().count() as u32;
        let tries: u32 = solved.map(|it| it.tries).sum();
        let mut misses = BTreeMap::new();
        for guess in tried.clone().flat_map(Submission::wrong_guesses) {
            *misses.entry(guess).or_insert(0) += 1;
        }
        let commonest = misses.into_iter().rev().max_by_key(|(_, count)| *count);
        Self {
            number,
            tried: tried.count() as u32,
            solved: solved_count,
            mean_tries: (solved_count > 0).then(|| f64::from(tries) / f64::from(solved_count)),
            commonest_miss: commonest.map(|(guess, count)| (guess.clone(), count)),
        }
    }

    /// A question that nobody has tried is not known to be hard, so it has more than any other.
    fn share_solved(&self) -> f64 {
        match self.tried {
            0 => f64::INFINITY,
            tried => f64::from(self.solved) / f64::from(tried),
        }
    }
}

/// Each question of a quiz, from the one that the smallest share solved. On a tie, the one that took more
/// tries is the harder.
pub fn hardest_first(length: u32, submissions: &[Submission]) -> Vec<QuestionSummary> {
    let summaries = (1..=length).map(|number| QuestionSummary::new(number, submissions));
    let mut summaries = Vec::from_iter(summaries);
    let tries = |it: &QuestionSummary| it.mean_tries.unwrap_or_default();
    summaries.sort_by(|a, b| {
        let by_share = a.share_solved().total_cmp(&b.share_solved());
        by_share.then(tries(b).total_cmp(&tries(a)))
    });
    summaries
}
