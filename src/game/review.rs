//! The coach: how well a finished game was reasoned.

use rand::Rng;

use super::{
    Feedback,
    anagram::Anagram,
    arrangements::{Arrangements, agrees, counts, solve},
    price::{Lot, PriceRange},
    word::Word,
};

/// A split under this share of the best one is worth a word of advice.
const LOPSIDED: f64 = 0.85;

/// The one thing to take from a game. Tries are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// This try was outside the range already known.
    StayInRange { at: usize, span: PriceRange },
    /// This try was far from the middle.
    AimForTheMiddle { at: usize, best: u32 },
    /// Every try split the range well.
    KeepHalving,
    /// This try could not be the word, given an earlier one.
    CheckEarlierAnswers { at: usize, against: usize },
    /// After this try a single dictionary word was left, and it was not played next.
    LookForTheWord { at: usize },
    /// Every guess was possible, and the word was found.
    KeepChecking,
    /// Every guess was possible, but the word was not found.
    TryRealWords,
}

/// One price guess, weighed.
#[derive(Clone, Debug)]
pub struct PriceStep {
    /// The guess and its feedback.
    pub play: Feedback,
    /// The price guessed.
    pub guess: u32,
    /// The prices possible before it.
    pub before: PriceRange,
    /// The prices possible after it.
    pub after: PriceRange,
}

impl PriceStep {
    /// Whether it was outside the range already known.
    pub fn is_wasted(&self) -> bool {
        !self.before.contains(self.guess)
    }

    /// What it could expect to learn, as a share of what the middle could: from 0 to 1.
    pub fn skill(&self) -> f64 {
        match (self.is_wasted(), self.before.size()) {
            (true, _) => 0.0,
            (false, 1) => 1.0,
            (false, _) => {
                expected_halvings(self.before, self.guess)
                    / expected_halvings(self.before, self.before.middle())
            }
        }
    }

    /// The halvings of the range that it got, less those that it could expect.
    pub fn luck(&self) -> f64 {
        (f64::from(self.before.size()) / f64::from(self.after.size())).log2()
            - expected_halvings(self.before, self.guess)
    }
}

/// The entropy of a guess's feedback in bits, when every price of the span is as likely.
fn expected_halvings(span: PriceRange, guess: u32) -> f64 {
    if !span.contains(guess) {
        return 0.0;
    }
    let cases = [guess - span.low, 1, span.high - guess];
    let shares = cases
        .into_iter()
        .filter(|&prices| prices > 0)
        .map(|prices| f64::from(prices) / f64::from(span.size()));
    shares.map(|share| -share * share.log2()).sum()
}

/// A price game, weighed.
#[derive(Clone, Debug)]
pub struct PriceReview {
    /// Each guess. There is at least one.
    pub steps: Vec<PriceStep>,
    /// The prices that bisection has left at the start and after each of its tries.
    pub bisection: Vec<u32>,
}

impl PriceReview {
    /// Weighs a team's guesses.
    pub fn new(lot: &Lot, plays: &[Feedback]) -> Self {
        let mut span = PriceRange::all(lot.upto);
        let mut steps = Vec::new();
        for play in plays {
            if let Feedback::Price { guess, .. } = *play {
                steps.push(PriceStep {
                    play: play.clone(),
                    guess,
                    before: span,
                    after: span.after(play),
                });
                span = span.after(play);
            }
        }
        let mut span = PriceRange::all(lot.upto);
        let mut bisection = vec![span.size()];
        loop {
            let play = lot.score(span.middle());
            span = span.after(&play);
            bisection.push(span.size());
            if play.wins() {
                return Self { steps, bisection };
            }
        }
    }

    /// The mean skill of the guesses.
    pub fn skill(&self) -> f64 {
        self.steps.iter().map(PriceStep::skill).sum::<f64>() / self.steps.len() as f64
    }

    /// The luck of all the guesses, in halvings: each is worth about one try.
    pub fn luck(&self) -> f64 {
        self.steps.iter().map(PriceStep::luck).sum()
    }

    /// The tries that bisection needs for this price.
    pub fn bisection_tries(&self) -> usize {
        self.bisection.len() - 1
    }

    /// What to do about the weakest guess.
    pub fn advice(&self) -> Advice {
        match (1..)
            .zip(&self.steps)
            .min_by(|(_, a), (_, b)| a.skill().total_cmp(&b.skill()))
        {
            Some((at, step)) if step.is_wasted() => Advice::StayInRange {
                at,
                span: step.before,
            },
            Some((at, step)) if step.skill() < LOPSIDED => Advice::AimForTheMiddle {
                at,
                best: step.before.middle(),
            },
            _ => Advice::KeepHalving,
        }
    }
}

/// One anagram guess or hint, weighed.
#[derive(Clone, Debug)]
pub struct WordStep {
    /// The play and its feedback.
    pub play: Feedback,
    /// The arrangements that agree with all the feedback so far.
    pub arrangements: u64,
    /// The dictionary words among them.
    pub words: Vec<Word>,
    /// The first earlier try whose answer ruled this guess out.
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
    /// Weighs a team's plays. `words` are the dictionary words that the letters make.
    pub fn new(anagram: &Anagram, plays: &[Feedback], words: &[Word], rng: &mut impl Rng) -> Self {
        let letters = &anagram.shuffled;
        let weigh = |plays: &[Feedback], counts: &[u64]| -> Vec<WordStep> {
            let step = |(index, play): (usize, &Feedback)| WordStep {
                play: play.clone(),
                arrangements: counts[index],
                words: words
                    .iter()
                    .filter(|word| plays[..=index].iter().all(|p| agrees(word, p)))
                    .cloned()
                    .collect(),
                contradicts: match play {
                    Feedback::Word { guess, .. } => plays[..index]
                        .iter()
                        .position(|p| !agrees(guess, p))
                        .map(|at| at + 1),
                    _ => None,
                },
            };
            plays.iter().enumerate().map(step).collect()
        };
        let (line, line_counts) = solve(letters, |guess| anagram.score(guess), rng);
        Self {
            arrangements: Arrangements::new(letters, &[]).count(),
            words: words.len(),
            steps: weigh(plays, &counts(letters, plays)),
            solver: weigh(&line, &line_counts),
        }
    }

    /// What to do about the first slip.
    pub fn advice(&self) -> Advice {
        let numbered = || (1..).zip(&self.steps);
        if let Some((at, against)) = numbered().find_map(|(at, step)| Some((at, step.contradicts?)))
        {
            return Advice::CheckEarlierAnswers { at, against };
        }
        // A last word that is not the answer would be bad advice: a member's secret may be in no
        // dictionary.
        let answer = self.solver.last().and_then(|last| last.words.first());
        let overlooked = numbered()
            .zip(self.steps.iter().skip(1))
            .find(|((_, step), next)| {
                step.words.len() == 1 && step.words.first() == answer && !next.play.wins()
            });
        match (overlooked, self.steps.last()) {
            (Some(((at, _), _)), _) => Advice::LookForTheWord { at },
            (None, Some(last)) if last.play.wins() => Advice::KeepChecking,
            (None, _) => Advice::TryRealWords,
        }
    }
}
