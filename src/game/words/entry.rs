//! A word as a vocabulary list has it, such as `le fromage (m.)`, `cher / chère` or `Ça va ?`, cut into
//! the part that is shuffled and the parts around it.

use crate::{
    game::typed_text::comparable,
    languages::{Keywords, Lexicon},
};

/// What may come before a word, and is no word itself.
const OPENERS: [char; 3] = ['¿', '¡', '/'];
const ENDINGS: [char; 5] = ['?', '!', '…', '.', ' '];
const BRACKETS: [(char, char); 2] = [('(', ')'), ('[', ']')];

/// Whether a leading article is set aside, or counts as part of the word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Article {
    /// It goes before the letters. An article that is an ordinary word elsewhere, as the Italian `il` is, does
    /// so only if its language is given.
    Apart(Option<Lexicon>),
    /// It is shuffled with them, as it must be when the rest is too short.
    Included,
}

/// The parts of an entry. A second form is in none of them.
pub struct EntryParts {
    /// The article, and any brackets before the word.
    pub before: String,
    /// The word, with its spaces and hyphens.
    pub word: String,
    /// The other brackets, and the final punctuation.
    pub after: String,
}

impl EntryParts {
    /// Cuts an entry that is on one line.
    pub fn cut(entry: &str, article: Article) -> Self {
        let mut rest = entry.trim();
        while let Some(shorter) = after_a_leader(rest, article) {
            rest = shorter.trim_start();
        }
        let before = entry.trim().strip_suffix(rest).unwrap_or_default();
        let (unbracketed, mut after) = take_brackets(rest);
        let first_form = first_form(&unbracketed);
        let word = first_form.trim_end_matches(ENDINGS);
        after.insert(0, first_form[word.len()..].trim());
        Self {
            before: before.trim().to_owned(),
            word: word.to_owned(),
            after: after.join(" ").trim().to_owned(),
        }
    }
}

/// The first form of `cher / chère`, `heureux, heureuse`, `Hund, die Hunde` or `Hund, -e`. After a comma, only a
/// word that starts alike or an ending is a second form.
fn first_form(text: &str) -> &str {
    let text = text.split('/').next().unwrap_or_default();
    let Some((first, second)) = text.split_once(", ") else {
        return text;
    };
    let start = |form: &str| String::from_iter(comparable(form).chars().take(2));
    let word = after_a_leader(second, Article::Apart(None)).map_or(second, str::trim_start);
    let is_alike = start(first) == start(word) && !word.contains(' ');
    if is_alike || second.starts_with('-') || starts_with_an_ending(second) {
        first
    } else {
        text
    }
}

/// Whether a text starts with an ending as German lists give it, such as `-e` or `¨-er`.
pub fn starts_with_an_ending(text: &str) -> bool {
    let letters = text
        .strip_prefix('-')
        .filter(|rest| rest.starts_with(char::is_lowercase));
    letters.is_some() || text.starts_with('¨') || text.starts_with("-¨")
}

/// What follows the article, the bracket or the sign that a text starts with, if it starts with one.
fn after_a_leader(text: &str, article: Article) -> Option<&str> {
    if let Some(bracket) = leading_bracket(text) {
        return text.strip_prefix(bracket);
    }
    if let Some(rest) = text.strip_prefix(OPENERS) {
        return Some(rest);
    }
    let Article::Apart(language) = article else {
        return None;
    };
    let (first, rest) = text.split_at(text.find([' ', '(', '/', '\'', '’'])?);
    // With an accent, `à` and `thé` are no articles.
    if !first.is_ascii() {
        return None;
    }
    let first = first.to_ascii_lowercase();
    let (first, rest) = match rest.strip_prefix(['\'', '’']) {
        Some(rest) => (first + "'", rest),
        // Only in `de la` and `de l'` is this an article.
        None if first == "de" && rest.starts_with(" l") => {
            return after_a_leader(rest.trim_start(), article);
        }
        None => (first, rest),
    };
    let is_own = |language| Keywords::OwnArticles.has_in(language, &first);
    (Keywords::Articles.has(&first) || language.is_some_and(is_own)).then_some(rest)
}

/// The bracket that a text starts with, from its opening sign to its closing one.
fn leading_bracket(text: &str) -> Option<&str> {
    let (_, close) = BRACKETS.iter().find(|(open, _)| text.starts_with(*open))?;
    text.get(..=text.find(*close)?)
}

/// A text without its brackets, and those brackets.
fn take_brackets(mut text: &str) -> (String, Vec<&str>) {
    let mut outside = String::new();
    let mut brackets = Vec::new();
    while let Some(first) = text.chars().next() {
        let bracket = leading_bracket(text);
        match bracket {
            Some(bracket) => brackets.push(bracket),
            None => outside.push(first),
        }
        text = &text[bracket.map_or(first.len_utf8(), str::len)..];
    }
    (outside, brackets)
}
