//! Telling the language of what a member has typed. It gives a word its alphabet and its dictionary.

use std::cmp::Reverse;

use super::{lists::WordLists, masking::Censor, spelled::SpelledWord, word::Word};
use crate::languages::{Audience, Keywords, Lexicon};

impl WordLists {
    /// The language of a member's word, and the word in that language's alphabet.
    ///
    /// A language that knows it with a letter of its own comes first, so `Bär` is not the English `bar`.
    /// Then it is `preferred`, unless only another dictionary has the word.
    pub fn identify(&self, spelled: &SpelledWord, preferred: Lexicon) -> (Lexicon, SpelledWord) {
        let letters =
            |language: Lexicon| Word::read_ignoring_marks(&spelled.spelling, language.alphabet());
        let is_known = |&language: &Lexicon| {
            let list = (self.of)(language);
            letters(language).is_ok_and(|it| list.has(&it) || list.has_slur(&it))
        };
        let has_own_letter =
            |language: &Lexicon| language.alphabet().has_own_letter_in(&spelled.spelling);
        // A slur must not pass for a word of some language that its players do not speak.
        let may_be_foreign = || {
            !is_known(&preferred)
                && !has_own_letter(&preferred)
                && !self.lists_as_slur(Audience::EVERYONE, &spelled.word)
                && !Censor::new(self, preferred, Audience::default()).hides_a_slur(&spelled.word)
        };
        let languages = preferred.and_others();
        let native = languages.clone().filter(has_own_letter).find(is_known);
        let found = native.or_else(|| {
            languages
                .clone()
                .find(is_known)
                .filter(|_| may_be_foreign())
        });

        let reread =
            |language: Lexicon| Some((language, spelled.in_alphabet(language.alphabet())?));
        // The word was read in the alphabet of some language, so one always takes it.
        let identified = found.into_iter().chain(languages).find_map(reread);
        identified.unwrap_or_else(|| (preferred, spelled.clone()))
    }

    /// The language that has the most of the words and articles in some texts. A tie goes to `preferred`.
    pub fn commonest_language(&self, texts: &[&str], preferred: Lexicon) -> Lexicon {
        let parts = texts
            .iter()
            .flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
        // Several languages share these, and `die` would count as an English word.
        let parts =
            Vec::from_iter(parts.filter(|part| !Keywords::Articles.has(&part.to_lowercase())));
        let count_known = |language: Lexicon| {
            let weight = |part: &&str| {
                let word = Word::read(part, language.alphabet()).ok()?;
                let is_its_article = Keywords::OwnArticles.has_in(language, word.as_str());
                // `Größe` says more for German than `grosse` does for French. Such a letter also speaks for a
                // word that is too long for the dictionaries.
                let has_own_letter = language.alphabet().has_own_letter_in(part);
                Some(
                    usize::from(is_its_article || self.is_in(language, &word))
                        + usize::from(has_own_letter),
                )
            };
            parts.iter().filter_map(weight).sum::<usize>()
        };
        let best = preferred
            .and_others()
            .min_by_key(|&it| Reverse(count_known(it)));
        best.unwrap_or(preferred)
    }
}
