//! What a team knows of where a word's letters go. Only an easy game tells that with each guess.

use super::{moves::Feedback, rules::Team, state::Game};

impl Game {
    /// Whether each letter of a guess is well placed. `None` unless the game is an easy one.
    pub fn marks(&self, feedback: &Feedback) -> Option<Vec<bool>> {
        let anagram = self.rules().puzzle.anagram()?;
        let Feedback::Word { guess, .. } = feedback else {
            return None;
        };
        let pairs = guess.letters().zip(anagram.spelled().word.letters());
        let marks = pairs.map(|(guessed, right)| guessed == right);
        self.rules().is_easy.then(|| marks.collect())
    }

    /// Each letter whose place a team has been told, by a hint or by a mark, as the hint for that place.
    pub fn placed_letters(&self, team: Team) -> Vec<Feedback> {
        let Some(anagram) = self.rules().puzzle.anagram() else {
            return Vec::new();
        };
        let positions = self.placed_positions(team).into_iter();
        positions.filter_map(|at| anagram.hint_at(at)).collect()
    }

    /// The positions of those letters, counted from 0. One may come several times.
    pub(super) fn placed_positions(&self, team: Team) -> Vec<usize> {
        let mut positions = Vec::new();
        for feedback in self.feedback_of(team) {
            if let Feedback::Hint { position, .. } = *feedback {
                positions.push(position);
            }
            let marks = self.marks(feedback).into_iter().flatten().enumerate();
            positions
                .extend(marks.filter_map(|(position, is_placed)| is_placed.then_some(position)));
        }
        positions
    }
}
