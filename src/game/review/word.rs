//! Weighing an anagram: what each try left possible.

use rand::Rng;

use super::{
    advice::Advice,
    arrangements::{Arrangements, agrees, counts, solve},
};
use crate::game::{anagram::Anagram, feedback::Feedback, word::Word};

/// One anagram guess or hint, weighed.
#[derive(Clone, Debug)]
pub struct WordStep {
    /// The try and its feedback.
    pub feedback: Feedback,
    /// The arrangements that agree with all the feedback so far.
    pub arrangements: u64,
    /// The dictionary words among them.
    pub words: Vec<Word>,
    /// The first earlier try whose answer ruled this guess out, numbered from 1.
    pub contradicts: Option<usize>,
}

/// An anagram, weighed.
#[derive(Clone, Debug)]
pub struct WordReview {
    /// The arrangements before any feedback.
    pub arrangements: u64,
    /// How many of them are dictionary words.
    pub words: usize,
    /// Each guess and hint.
    pub steps: Vec<WordStep>,
    /// One sample game on the same word, by a solver that knows no words.
    pub solver: Vec<WordStep>,
}

impl WordReview {
    /// Weighs a team's tries. `words` are the dictionary words that the letters make.
    pub(in crate::game) fn new(
        anagram: &Anagram,
        tries: &[Feedback],
        words: &[Word],
        rng: &mut impl Rng,
    ) -> Self {
        let letters = &anagram.shuffled;
        let (solver_tries, solver_counts) = solve(letters, |guess| anagram.score(guess), rng);
        Self {
            arrangements: Arrangements::new(letters, &[]).count(),
            words: words.len(),
            steps: weigh(tries, &counts(letters, tries), words),
            solver: weigh(&solver_tries, &solver_counts, words),
        }
    }

    /// What to do about the first slip.
    pub fn advice(&self) -> Advice {
        for (at, step) in (1..).zip(&self.steps) {
            if let Some(against) = step.contradicts {
                return Advice::CheckEarlierAnswers { at, against };
            }
        }
        // A member's secret may be in no dictionary, and then the last word left would be bad
        // advice. So that word must be the answer, which is where the solver ends.
        let answer = self.solver.last().and_then(|last| last.words.first());
        for (at, [step, next]) in (1..).zip(self.steps.array_windows()) {
            let left_only_the_answer = step.words.len() == 1 && step.words.first() == answer;
            if left_only_the_answer && !next.feedback.wins() {
                return Advice::LookForTheWord { at };
            }
        }
        if self.steps.last().is_some_and(|last| last.feedback.wins()) {
            Advice::KeepChecking
        } else {
            Advice::TryRealWords
        }
    }
}

/// `counts` are the arrangements left after each try.
fn weigh(tries: &[Feedback], counts: &[u64], words: &[Word]) -> Vec<WordStep> {
    let mut words = words.to_vec();
    let mut steps = Vec::new();
    for (index, (feedback, &arrangements)) in tries.iter().zip(counts).enumerate() {
        words.retain(|word| agrees(word, feedback));
        let contradicted = match feedback {
            Feedback::Word { guess, .. } => tries[..index]
                .iter()
                .position(|earlier| !agrees(guess, earlier)),
            Feedback::Hint { .. } | Feedback::Price { .. } => None,
        };
        steps.push(WordStep {
            feedback: feedback.clone(),
            arrangements,
            words: words.clone(),
            contradicts: contradicted.map(|index| index + 1),
        });
    }
    steps
}
