//! Masking slurs in what members write, while leaving ordinary words that contain one alone.
//!
//! The dictionaries stop at ten letters and have few names, so being absent from them proves little. A
//! short slur is therefore looked for only as a whole word or as half of a compound.

use super::{
    anagram::Anagram,
    lists::{Lexicon, WordLists},
    word::{LENGTHS, Word},
};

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

impl WordLists {
    /// A member's text, in which each word that is or hides a slur has a dot for all but its first letter.
    pub fn mask(&self, lexicon: Lexicon, text: &str) -> String {
        let runs = letter_runs(text);
        let words = Vec::from_iter(runs.iter().map(|run| Word::read(run).ok()));
        let mut shown = String::with_capacity(text.len());
        let mut rest = text;
        let mut innocent_until = 0;
        for (index, (run, word)) in runs.iter().zip(&words).enumerate() {
            let (before, after) = rest.split_once(run).unwrap_or((rest, ""));
            rest = after;
            shown += before;
            innocent_until = innocent_until.max(index + innocent_phrase_length(&words[index..]));
            let is_masked = |it: &&Word| index >= innocent_until && self.hides_a_slur(lexicon, it);
            match word.as_ref().filter(is_masked) {
                Some(word) => shown += &dotted(word),
                None => shown += run,
            }
        }
        shown + rest
    }

    /// Masks a single word, whose spelling may have spaces or hyphens that break a slur up.
    pub fn mask_word(&self, lexicon: Lexicon, word: &Word, spelling: &str) -> String {
        if self.is_slur(lexicon, word) {
            dotted(word)
        } else if self.exists(word) && spelling.chars().all(char::is_alphabetic) {
            spelling.to_owned()
        } else {
            self.mask(lexicon, spelling)
        }
    }

    fn hides_a_slur(&self, lexicon: Lexicon, word: &Word) -> bool {
        if self.is_slur(lexicon, word) {
            return true;
        }
        let could_be_listed = LENGTHS.contains(&word.len());
        let is_a_word = |part: &str| Word::read(part).is_ok_and(|it| self.is_in(lexicon, &it));
        self.slurs_inside(lexicon, word).any(|(start, slur)| {
            let before = &word.as_str()[..start];
            let after = &word.as_str()[start + slur.len()..];
            let is_a_compound = (before.is_empty() && is_a_word(after))
                || (["", "s"].contains(&after) && is_a_word(before));
            let is_drawn_out = after.len() > 1 && after.trim_start_matches(&after[..1]).is_empty();
            if ALWAYS_MASKED.contains(&slur) || (before.is_empty() && is_drawn_out) {
                true
            } else if slur.len() < LONG_SLUR {
                is_a_compound && could_be_listed
            } else {
                // A long word that only begins like a slur is most likely ordinary, as `abrutissant` is.
                is_a_compound || could_be_listed || start > 0
            }
        })
    }

    /// The slurs inside a word that is not an ordinary one, each with where it starts.
    fn slurs_inside<'a>(
        &self,
        lexicon: Lexicon,
        word: &'a Word,
    ) -> impl Iterator<Item = (usize, &'a str)> {
        let long_enough = self.all_slurs().filter(|slur| slur.len() >= SHORTEST_PART);
        let found = long_enough.flat_map(|slur| word.as_str().match_indices(slur));
        found.filter(move |(_, slur)| {
            Word::read(slur).is_ok_and(|it| self.is_slur(lexicon, &it)) && !self.is_ordinary(word)
        })
    }

    fn is_ordinary(&self, word: &Word) -> bool {
        let has_stem = |stem: &&str| word.as_str().starts_with(stem);
        self.exists(word) || INNOCENT_STEMS.iter().any(has_stem)
    }
}

impl Anagram {
    /// A guess in capitals and with the word's marks, as the bot may repeat it. A miss need not be a
    /// word at all, so a slur anywhere in it is masked, and its other letters are left for its player.
    pub fn repeat_guess(&self, guess: &Word, words: &WordLists) -> String {
        let mut letters = Vec::from_iter(guess.as_str().to_ascii_uppercase().chars());
        // Nearly every guess ends here, after one pass over the lists.
        if words.is_decent(guess) {
            return String::from_iter(self.layout().arrange(letters));
        }
        if *guess != self.spelled().word && !words.is_slur(self.lexicon, guess) {
            for (start, slur) in words.slurs_inside(self.lexicon, guess) {
                letters[start + 1..start + slur.len()].fill(DOT);
            }
        }
        let arranged = String::from_iter(self.layout().arrange(letters));
        words.mask_word(self.lexicon, guess, &arranged)
    }
}

/// A word's first letter as a capital, and a dot for each of the others.
fn dotted(word: &Word) -> String {
    let (first, others) = word.as_str().split_at(word.len().min(1));
    first.to_ascii_uppercase() + &DOT.to_string().repeat(others.len())
}

/// A letter of another script ends a run, so that adding one hides nothing.
fn letter_runs(text: &str) -> Vec<&str> {
    let runs = text.split(|c: char| c.is_whitespace() || Word::read(&c.to_string()).is_err());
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
