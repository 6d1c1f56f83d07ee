//! Playing as a member, and reading what comes back.

use standin::{Answer, Interaction, Message, User, Value, json};

use crate::stage::assert_contains;

/// What the private "thinking" message becomes when a deferred answer turns out to be public.
const POINTERS: [&str; 2] = [
    "Done: the answer is in the channel.",
    "C'est fait : la réponse est dans le salon.",
];

/// The messages of an answer, counted from 0. On a busy machine any answer may be deferred, which
/// this sees through.
pub async fn nth(answer: &Answer, index: usize) -> Message {
    let first = match answer.kind() {
        6 => tokio::select! {
            biased;
            edited = answer.edit(0) => Some(edited),
            _ = answer.follow_up(0) => None,
        },
        _ => Some(answer.reply().await).filter(|reply| !POINTERS.contains(&reply.plain().as_str())),
    };
    match first {
        Some(first) if index == 0 => first,
        Some(_) => answer.follow_up(index - 1).await,
        None => answer.follow_up(index).await,
    }
}

/// Sends interactions all at once, and returns the first message of each answer.
pub async fn at_once(interactions: impl IntoIterator<Item = Interaction>) -> Vec<Message> {
    let interactions: Vec<_> = interactions.into_iter().collect();
    let mut messages = Vec::new();
    for pending in interactions
        .iter()
        .map(Interaction::send)
        .collect::<Vec<_>>()
    {
        messages.push(nth(&pending.answer().await, 0).await);
    }
    messages
}

/// A member's acts, each of which returns the first message of its answer.
pub trait Plays {
    async fn runs(&self, path: &str, options: Value) -> Message;
    async fn presses(&self, message: &Message, label: &str) -> Message;
    /// Presses a button, and fills the form that it opens.
    async fn fills(&self, message: &Message, label: &str, values: &[&str]) -> Message;
    /// Runs `/anagram set` or `/prix set`, and fills its form.
    async fn sets(&self, game: &str, options: Value, secret: &str) -> Message;

    async fn guesses_word(&self, word: &str) -> Message {
        self.runs("anagram guess", json!({"word": word})).await
    }

    async fn guesses_price(&self, price: u32) -> Message {
        self.runs("prix guess", json!({"price": price})).await
    }
}

impl Plays for User {
    async fn runs(&self, path: &str, options: Value) -> Message {
        nth(&self.command(path, options).await, 0).await
    }

    async fn presses(&self, message: &Message, label: &str) -> Message {
        nth(&self.press(message, label).await, 0).await
    }

    async fn fills(&self, message: &Message, label: &str, values: &[&str]) -> Message {
        let form = self.press(message, label).await.form();
        nth(&self.submit(&form, values).await, 0).await
    }

    async fn sets(&self, game: &str, options: Value, secret: &str) -> Message {
        let form = self.command(&format!("{game} set"), options).await.form();
        let answer = self.submit(&form, &[secret]).await;
        assert!(
            nth(&answer, 1).await.ephemeral(),
            "the setter's confirmation is private"
        );
        nth(&answer, 0).await
    }
}

/// Assertions on a message: who sees it, and what it says.
pub trait Reads {
    /// The message's text, with no-break spaces as ordinary ones.
    fn plain(&self) -> String;
    fn assert_public(&self, parts: &[&str]);
    fn assert_private(&self, parts: &[&str]);
}

impl Reads for Message {
    fn plain(&self) -> String {
        self.text().replace(['\u{A0}', '\u{202F}'], " ")
    }

    #[track_caller]
    fn assert_public(&self, parts: &[&str]) {
        assert_contains(&self.plain(), parts);
        assert!(
            !self.ephemeral(),
            "this should be public:\n{}",
            self.plain()
        );
    }

    #[track_caller]
    fn assert_private(&self, parts: &[&str]) {
        assert_contains(&self.plain(), parts);
        assert!(
            self.ephemeral(),
            "this should be private:\n{}",
            self.plain()
        );
    }
}

/// The number that follows `label` in a text, if there is one.
pub fn number_after(text: &str, label: &str) -> Option<u32> {
    let rest = text
        .split_once(label)?
        .1
        .chars()
        .take_while(|c| c.is_ascii_digit() || *c == ',');
    rest.filter(char::is_ascii_digit)
        .collect::<String>()
        .parse()
        .ok()
}

/// The middle of the range on a live price board in English.
pub fn middle(board: &Message) -> u32 {
    let text = board.plain();
    let halved = || {
        let range = &text[text.find("Between ")?..];
        Some(number_after(range, "Between ")?.midpoint(number_after(range, " and ")?))
    };
    halved()
        .or(number_after(&text, "It can only be "))
        .unwrap_or_else(|| panic!("no range in:\n{text}"))
}

/// Whether a message's JSON holds a word anywhere, in any case, spaced out or not.
pub fn leaks(message: &Message, word: &str) -> bool {
    let all = format!("{} {}", message.raw(), message.text());
    all.to_lowercase()
        .replace([' ', '\u{A0}'], "")
        .contains(word)
}
