//! The link from a revealed word to its page in Wiktionary.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::{chat::Link, game::RevealedWord, text::tr, ui::Localizer};

/// The link for a word, if it is a dictionary word.
pub fn link(localizer: Localizer, word: RevealedWord) -> Option<Link> {
    labelled(localizer, word, "button-definition")
}

/// The same with the word in its label, for a board that shows several.
pub fn named_link(localizer: Localizer, word: RevealedWord) -> Option<Link> {
    labelled(localizer, word, "button-definition-of")
}

fn labelled(localizer: Localizer, word: RevealedWord, key: &str) -> Option<Link> {
    let headword = word.headword(localizer.words)?;
    let language = word.lexicon().into_str();
    let page = utf8_percent_encode(&headword, NON_ALPHANUMERIC);
    Some(Link {
        label: tr!(localizer, key, word = headword.as_str()),
        url: format!("https://{language}.wiktionary.org/wiki/{page}"),
    })
}
