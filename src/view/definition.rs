//! The link from a revealed word to its page in Wiktionary.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::localizer::Localizer;
use crate::{chat::Link, game::Game, text::tr};

/// The link under a finished game, if its answer is a dictionary word.
pub fn link(localizer: Localizer, game: &Game) -> Option<Link> {
    labelled(localizer, game, "button-definition")
}

/// The same with the word in its label, for a board that shows several.
pub fn named_link(localizer: Localizer, game: &Game) -> Option<Link> {
    labelled(localizer, game, "button-definition-of")
}

fn labelled(localizer: Localizer, game: &Game, key: &str) -> Option<Link> {
    let headword = game.headword(localizer.words)?;
    let language = headword.lexicon.into_str();
    let page = utf8_percent_encode(&headword.spelling, NON_ALPHANUMERIC);
    Some(Link {
        label: tr!(localizer, key, word = headword.spelling.as_str()),
        url: format!("https://{language}.wiktionary.org/wiki/{page}"),
    })
}
