//! Guesses that lack a letter such as `ä` or `ñ`. Where a language spells it out, as German does with `ae`,
//! that is the letter. Its mere look-alike is refused.

use super::word::Word;
use crate::languages::{Alphabet, OwnLetter};

/// The orders of a board's letters that a guess stands for by spelling some of them out.
pub fn spelled_out_by(guess: &Word, board: &Word, alphabet: Alphabet) -> Vec<Word> {
    let mut orders = Vec::new();
    if guess.len() > board.len() {
        read_on(
            guess.as_str(),
            (board, alphabet),
            &mut Vec::new(),
            &mut orders,
        );
    }
    orders
}

/// Adds each order of the board's letters that begins with `start`, and whose other letters are written as `rest`.
fn read_on(
    rest: &str,
    (board, alphabet): (&Word, Alphabet),
    start: &mut Vec<char>,
    orders: &mut Vec<Word>,
) {
    let Some(first) = rest.chars().next() else {
        if start.len() == board.len() {
            orders.push(Word::from_letters(start));
        }
        return;
    };
    let spelled_out = |own: &OwnLetter| Some((own.letter, rest.strip_prefix(own.spelled_out?)?));
    let ways = alphabet.0.iter().filter_map(spelled_out);
    for (letter, after) in ways.chain([(first, &rest[first.len_utf8()..])]) {
        if start.iter().filter(|&&it| it == letter).count() < board.count(letter) {
            start.push(letter);
            read_on(after, (board, alphabet), start, orders);
            start.pop();
        }
    }
}

/// The own letter that a guess lacks, if the guess would have a board's letters but for look-alikes.
pub fn lacked_by(guess: &Word, board: &Word, alphabet: Alphabet) -> Option<&'static OwnLetter> {
    let is_lacked = |own: &&OwnLetter| guess.count(own.letter) < board.count(own.letter);
    let lacked = alphabet.0.iter().find(is_lacked)?;
    let is_alike = look_alike(guess, alphabet).is_an_order_of(&look_alike(board, alphabet));
    is_alike.then_some(lacked)
}

/// A word with the look-alike of each own letter in its place.
pub fn look_alike(word: &Word, alphabet: Alphabet) -> Word {
    let plain = |letter| alphabet.own(letter).map_or(letter, |own| own.look_alike);
    Word::from_letters(&Vec::from_iter(word.letters().map(plain)))
}
