//! Masking slurs in what members write, while leaving ordinary words that contain one alone.
//!
//! A word is a slur if the language of its text, of one of its readers, or English says so. English is
//! there because its slurs are understood everywhere. An ordinary word of the text's own language is none.
//!
//! The dictionaries stop at ten letters and have few names, so being absent from them proves little. A
//! short slur is therefore looked for only as a whole word or as half of a compound.

use super::{
    anagram::Anagram,
    lists::WordLists,
    spelled::widest_alphabet,
    word::{LENGTHS, Word},
};
use crate::languages::{Alphabet, Audience, Lexicon, capital};

const DOT: char = '•';
/// A slur this long is seldom inside a word by chance.
const LONG_SLUR: usize = 6;
/// A shorter slur is in too many names and arrangements of letters to be looked for inside them.
const SHORTEST_PART: usize = 4;
/// The slurs that are masked whatever is put around them.
const ALWAYS_MASKED: [&str; 8] = [
    "bitch", "bougnoul", "faggot", "fuck", "negre", "nigga", "nigger", "youpin",
];
/// The starts of ordinary words that hold a slur, and that the dictionaries lack.
const INNOCENT_STEMS: [&str; 4] = ["montenegr", "niggard", "puteaux", "snigger"];
/// Everyday phrases in which one word, alone, would be a slur. The last word may go on.
const INNOCENT_PHRASES: [&str; 9] = [
    "con carne",
    "cul de jatte",
    "cul de sac",
    "homo erectus",
    "homo habilis",
    "homo sapiens",
    "maine coon",
    "pique nique",
    "tapette a mouche",
];

/// Masks the slurs in texts of one language, for one audience.
#[derive(Clone, Copy)]
pub struct Censor<'a> {
    words: &'a WordLists,
    language: Lexicon,
    audience: Audience,
    /// Another language that the text may be in.
    second_language: Option<Lexicon>,
}

impl<'a> Censor<'a> {
    /// The censor of texts in a language.
    pub fn new(words: &'a WordLists, language: Lexicon, audience: Audience) -> Self {
        let audience = audience.with(language).with(Lexicon::English);
        Self {
            words,
            language,
            audience,
            second_language: None,
        }
    }

    /// The censor of a puzzle's clue or item. That may be in the language of whoever wrote it or in that of
    /// its board, since a French teacher may well give French clues for English words.
    pub fn of_note(words: &'a WordLists, board: Lexicon, audience: Audience) -> Self {
        Self {
            second_language: audience.first(),
            ..Self::new(words, board, audience)
        }
    }

    /// Whether a word is a slur here.
    pub fn is_slur(self, word: &Word) -> bool {
        let is_ordinary_in =
            |it: Lexicon| self.words.is_playable(it, &word.in_alphabet(it.alphabet()));
        self.words.lists_as_slur(self.audience, word)
            && !is_ordinary_in(self.language)
            && !self.second_language.is_some_and(is_ordinary_in)
    }

    /// A member's text, in which each word that is or hides a slur has a dot for all but its first letter.
    pub fn mask(self, text: &str) -> String {
        let runs = letter_runs(text);
        let words = Vec::from_iter(
            runs.iter()
                .map(|run| Word::read(run, widest_alphabet(run)).ok()),
        );
        let mut shown = String::with_capacity(text.len());
        let mut rest = text;
        let mut innocent_until = 0;
        for (index, (run, word)) in runs.iter().zip(&words).enumerate() {
            let (before, after) = rest.split_once(run).unwrap_or((rest, ""));
            rest = after;
            shown += before;
            innocent_until = innocent_until.max(index + innocent_phrase_length(&words[index..]));
            let is_masked = |it: &&Word| index >= innocent_until && self.hides_a_slur(it);
            match word.as_ref().filter(is_masked) {
                Some(word) => shown += &dotted(word),
                None => shown += run,
            }
        }
        shown + rest
    }

    /// Masks a single word, whose spelling may have spaces or hyphens that break a slur up.
    pub fn mask_word(self, word: &Word, spelling: &str) -> String {
        if self.is_slur(word) {
            dotted(word)
        } else if self.is_known(word) && spelling.chars().all(char::is_alphabetic) {
            spelling.to_owned()
        } else {
            self.mask(spelling)
        }
    }

    /// Whether a word is a slur, or is made with one.
    pub(super) fn hides_a_slur(self, word: &Word) -> bool {
        if self.is_slur(word) {
            return true;
        }
        let could_be_listed = LENGTHS.contains(&word.len());
        let is_a_word = |part: &str| {
            Word::read(part, self.language.alphabet())
                .is_ok_and(|it| self.words.is_in(self.language, &it))
        };
        self.slurs_inside(word).iter().any(|(before, slur, after)| {
            let (slur, after) = (*slur, after.as_str());
            let is_a_compound = (before.is_empty() && is_a_word(after))
                || (["", "s"].contains(&after) && is_a_word(before));
            let is_drawn_out =
                after.chars().count() > 1 && after.chars().all(|it| after.starts_with(it));
            if ALWAYS_MASKED.contains(&slur) || (before.is_empty() && is_drawn_out) {
                true
            } else if slur.chars().count() < LONG_SLUR {
                is_a_compound && could_be_listed
            } else {
                // A long word that only begins like a slur is most likely ordinary, as `abrutissant` is.
                is_a_compound || could_be_listed || !before.is_empty()
            }
        })
    }

    /// The slurs inside a word that is not an ordinary one, each between the letters around it.
    fn slurs_inside(self, word: &Word) -> Vec<(String, &'static str, String)> {
        let mut found = Vec::new();
        for language in self.audience.languages() {
            let folded = word.in_alphabet(language.alphabet());
            let text = folded.as_str();
            for &slur in &(self.words.of)(language).slurs {
                for (start, _) in text.match_indices(slur) {
                    found.push((
                        text[..start].to_owned(),
                        slur,
                        text[start + slur.len()..].to_owned(),
                    ));
                }
            }
        }
        found.retain(|(_, slur, _)| {
            let is_a_slur = |it: Word| it.len() >= SHORTEST_PART && self.is_slur(&it);
            Word::restore(slur).is_some_and(is_a_slur) && !self.is_ordinary(word)
        });
        found
    }

    fn is_known(self, word: &Word) -> bool {
        let has_it = |it: Lexicon| self.words.is_in(it, &word.in_alphabet(it.alphabet()));
        self.audience.languages().any(has_it)
    }

    fn is_ordinary(self, word: &Word) -> bool {
        let has_stem = |stem: &&str| word.as_str().starts_with(stem);
        self.is_known(word) || INNOCENT_STEMS.iter().any(has_stem)
    }
}

impl Anagram {
    /// The censor of its word and its guesses, in a message of some language.
    pub fn censor<'a>(&self, words: &'a WordLists, reader: Lexicon) -> Censor<'a> {
        Censor::new(words, self.lexicon, self.audience.with(reader))
    }

    /// A guess in capitals and with the word's marks, as the bot may repeat it. The answer has its accents,
    /// without which it may be another word. A miss need not be a word at all, so a slur anywhere in it is
    /// masked, and its other letters are left for its player.
    pub fn repeat_guess(&self, guess: &Word, censor: Censor) -> String {
        let is_the_answer = *guess == self.spelled().word;
        let mut letters = Vec::from_iter(guess.capitals());
        if is_the_answer {
            letters = self.spelled().accented().chars().map(capital).collect();
        }
        // Nearly every guess ends here, after one pass over the lists.
        if censor.words.is_decent(censor.audience, guess) {
            return String::from_iter(self.layout().arrange(letters));
        }
        if !is_the_answer && !censor.is_slur(guess) {
            for (before, slur, _) in censor.slurs_inside(guess) {
                let slur = letters
                    .iter_mut()
                    .skip(before.chars().count())
                    .take(slur.chars().count());
                slur.skip(1).for_each(|letter| *letter = DOT);
            }
        }
        let arranged = String::from_iter(self.layout().arrange(letters));
        censor.mask_word(guess, &arranged)
    }
}

/// A word's first letter as a capital, and a dot for each of the others.
fn dotted(word: &Word) -> String {
    let dots = word.letters().skip(1).map(|_| DOT);
    word.capitals().take(1).chain(dots).collect()
}

/// A letter of another script ends a run, so that adding one hides nothing.
fn letter_runs(text: &str) -> Vec<&str> {
    let runs = text
        .split(|c: char| c.is_whitespace() || Word::read(&c.to_string(), Alphabet::PLAIN).is_err());
    runs.filter(|run| !run.is_empty()).collect()
}

/// How many of these words, from the first, make an innocent phrase.
fn innocent_phrase_length(words: &[Option<Word>]) -> usize {
    let length = |phrase: &str| phrase.split(' ').count();
    let is_next = |phrase: &&str| {
        let given = words.iter().take(length(phrase)).flatten();
        Vec::from_iter(given.map(Word::as_str))
            .join(" ")
            .starts_with(phrase)
    };
    INNOCENT_PHRASES.into_iter().find(is_next).map_or(0, length)
}
