//! Cleaning the text that members type: names, clues, items and answers.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

const ZERO_WIDTH_JOINER: char = '\u{200D}';
/// Discord's markdown, and quotes. They may stand on either side.
const WRAPPERS: &str = "*_~|`\"'«»“”‘’„";
const OPENERS: &str = "¿¡…";
const CLOSERS: &str = "!?.,…。؟";
const EMOTICONS: [&str; 8] = [":)", ":-)", ";)", ";-)", ":D", ":p", ":P", "^^"];
/// Discord's headings and small print.
const HEADINGS: [&str; 4] = ["# ", "## ", "### ", "-# "];
/// Emoji start with the arrows. Symbols before them, such as `°`, are part of what is said.
const FIRST_EMOJI: char = '←';
/// These make an emoji of the character before them, such as a digit.
const EMOJI_MARKS: [char; 2] = ['\u{FE0F}', '\u{20E3}'];

/// Whether a character draws nothing: keyboards and copy-paste slip these in.
pub fn is_invisible(character: char) -> bool {
    const BLANK_LETTERS: &str = "\u{115F}\u{1160}\u{2800}\u{3164}\u{FFA0}\u{1D159}";
    if character.is_control() {
        return !character.is_whitespace();
    }
    // The test for ASCII spares most characters a look-up in the tables.
    !character.is_ascii()
        && (character.general_category() == GeneralCategory::Format
            || BLANK_LETTERS.contains(character))
}

/// Whether a character is a space, or draws nothing.
pub fn is_unseen(character: char) -> bool {
    character.is_whitespace() || is_invisible(character)
}

/// A text without the characters that draw nothing.
pub fn visible_part(text: &str) -> String {
    text.replace(is_invisible, "")
}

/// Whether nothing of a text would show. A combining mark changes the character before it, so many
/// of them draw nothing by themselves.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|c| is_unseen(c) || is_combining_mark(c))
}

/// Text on one line, without the invisible characters that could turn it around. Emoji keep their
/// joiner. It is empty if nothing of it would show.
pub fn one_line(text: &str) -> String {
    if is_blank(text) {
        return String::new();
    }
    let visible = text.replace(|c| is_invisible(c) && c != ZERO_WIDTH_JOINER, "");
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A name without what people type differently: its case, accents, hyphens and kind of apostrophe.
pub fn comparable(name: &str) -> String {
    let mut plain = String::with_capacity(name.len());
    for character in name.nfkd().flat_map(char::to_lowercase) {
        match character {
            '-' => plain.push(' '),
            '’' => plain.push('\''),
            'œ' => plain.push_str("oe"),
            _ if is_combining_mark(character) => {}
            _ => plain.push(character),
        }
    }
    one_line(&plain)
}

/// An answer without the markdown, quotes, punctuation and emoji around it: `**500** !` and `５００`
/// are both `500`. Only the listed marks come off, so a mention, a command or a quotation is talk.
pub fn strip_decoration(text: &str) -> String {
    let is_kept = |c: &char| !is_invisible(*c) && !EMOJI_MARKS.contains(c);
    let plain: String = text.chars().filter(is_kept).map(plain_character).collect();
    let plain = plain.trim_start();
    let under_heading = HEADINGS.iter().find_map(|mark| plain.strip_prefix(mark));
    let mut answer = under_heading.unwrap_or(plain);
    loop {
        let inner = without_one_layer(answer);
        if inner == answer {
            return answer.to_owned();
        }
        answer = inner;
    }
}

fn without_one_layer(text: &str) -> &str {
    let text = text
        .trim_start_matches(|c| is_wrapping(c) || OPENERS.contains(c))
        .trim_start_matches("...")
        .trim_end_matches(|c| is_wrapping(c) || CLOSERS.contains(c));
    let in_brackets = text.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
    // In `(to) run (away)`, the two ends are not a pair.
    let in_brackets = in_brackets.filter(|it| it.find('(') <= it.find(')'));
    before_written_emoji(text).or(in_brackets).unwrap_or(text)
}

/// What comes before a final `:)`, `:tada:`, or server's emoji, which a message has as `<:name:123>`.
fn before_written_emoji(text: &str) -> Option<&str> {
    let of_a_server = text.strip_suffix('>').and_then(|it| it.rsplit_once('<'));
    if let Some((before, emoji)) = of_a_server {
        return (emoji.starts_with(':') || emoji.starts_with("a:")).then_some(before);
    }
    let (before, last) = text.rsplit_once(char::is_whitespace)?;
    let is_a_name = last.len() > 2 && last.starts_with(':') && last.ends_with(':');
    (is_a_name || EMOTICONS.contains(&last)).then_some(before)
}

fn is_wrapping(character: char) -> bool {
    let is_an_emoji = || {
        use GeneralCategory::{ModifierSymbol, OtherSymbol};
        character >= FIRST_EMOJI
            && matches!(character.general_category(), OtherSymbol | ModifierSymbol)
    };
    character.is_whitespace() || WRAPPERS.contains(character) || is_an_emoji()
}

/// What another keyboard's digit or sign stands for.
fn plain_character(character: char) -> char {
    match character {
        _ if character.is_ascii() => character,
        // These are the full-width forms of East Asian keyboards.
        '！'..='～' | '￠'..='￦' => character.nfkc().next().unwrap_or(character),
        '‼' | '⁉' => '!',
        // These are Arabic's marks for decimals and for thousands.
        '٫' => ',',
        '٬' => ' ',
        _ => ascii_digit(character).unwrap_or(character),
    }
}

/// Unicode keeps each script's digits together, in order from zero.
fn ascii_digit(digit: char) -> Option<char> {
    let is_a_digit = |c: &char| c.general_category() == GeneralCategory::DecimalNumber;
    let down_to_zero = ('\0'..=digit).rev().take_while(is_a_digit).count();
    char::from_digit(down_to_zero.checked_sub(1)? as u32 % 10, 10)
}
