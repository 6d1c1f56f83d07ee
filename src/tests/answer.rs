//! What the application answered, and assertions on it.

use super::transcript;
use crate::chat::{Form, Message, Request, Response, Visibility};

/// A response, with the request that got it.
pub struct Answer {
    pub request: Request,
    pub outcome: &'static str,
    pub response: Option<Response>,
}

impl Answer {
    pub fn messages(&self) -> impl Iterator<Item = &Message> {
        self.response.iter().flat_map(transcript::messages)
    }

    pub fn form(&self) -> &Form {
        match &self.response {
            Some(Response::Form(form)) => form,
            _ => panic!("no form in {}", self.text()),
        }
    }

    /// All that was answered, with plain spaces.
    pub fn text(&self) -> String {
        self.response
            .iter()
            .map(transcript::response)
            .collect::<String>()
            .replace(['\u{A0}', '\u{202F}'], " ")
    }

    /// All that the channel can read of it, in lower case.
    pub fn public(&self) -> String {
        let public = self
            .messages()
            .filter(|message| message.visibility == Visibility::Public);
        public
            .map(|message| format!("{message:?}"))
            .collect::<String>()
            .to_lowercase()
    }

    pub fn file(&self, name: &str) -> &[u8] {
        &self
            .messages()
            .flat_map(|message| &message.files)
            .find(|file| file.name == name)
            .unwrap()
            .bytes
    }

    #[track_caller]
    pub fn done(self) -> Self {
        assert_eq!(self.outcome, "done", "{}", self.text());
        self
    }

    #[track_caller]
    pub fn refused(self) -> Self {
        assert_eq!(self.outcome, "refused", "{}", self.text());
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(
            self.text().contains(words),
            "no {words:?} in {}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn omits(self, words: &str) -> Self {
        assert!(
            !self.text().to_lowercase().contains(&words.to_lowercase()),
            "{words:?} in {}",
            self.text()
        );
        self
    }
}
