//! What the bot answers, and where each message of it goes.

use super::message::{Form, Message, Visibility};
use crate::{
    ids::{ChannelId, GameId, MatchId, MessageId, QuizId},
    text::Language,
};

/// The answer to a request.
#[derive(Clone, Debug)]
pub enum Response {
    /// One message or more, in order.
    Messages(Vec<Outgoing>),
    /// A form to fill in. Discord lets nothing else go with it.
    Form(Form),
    /// Values for an option that is being typed.
    Suggestions(Vec<Suggestion>),
    /// An answer about a match that is not settled. Whoever delivers it then follows that match, and
    /// shows its pages as the clock brings them.
    Match(MatchResponse),
}

/// An answer about a match.
#[derive(Clone, Debug)]
pub struct MatchResponse {
    /// The match.
    pub id: MatchId,
    /// What the member is told, if anything. It is public only if it is the match's new lobby.
    pub answer: Option<Outgoing>,
    /// The channel's match before this one, if its podium has not gone out yet.
    pub unfinished: Option<MatchId>,
    /// Whether it answers a guess or an estimate, which the match's page need not show at once.
    pub answers_a_move: bool,
}

impl MatchResponse {
    /// Its answer, if that is the match's first page.
    pub fn lobby(&self) -> Option<&Message> {
        let message = &self.answer.as_ref()?.message;
        (message.visibility == Visibility::Public).then_some(message)
    }
}

/// One of a match's public messages.
#[derive(Clone, Debug)]
pub struct MatchPage {
    /// 0 for its lobby, then each round's number, then one more for its podium.
    pub number: u32,
    /// The page's channel.
    pub channel: ChannelId,
    /// Its message, if the bot posted that by itself and so can edit it with no token.
    pub post: Option<MessageId>,
    /// What the page now says.
    pub message: Message,
    /// The language that it is in.
    pub language: Language,
}

/// A value that an option may take.
#[derive(Clone, Debug)]
pub struct Suggestion {
    /// What the member sees. Discord sometimes sends it in place of the value, so it must do too.
    pub label: String,
    /// What the command then gets.
    pub value: String,
}

impl Suggestion {
    /// The most suggestions that Discord shows.
    pub const MOST: usize = 25;
}

/// A rendered message, with where it goes.
#[derive(Clone, Debug)]
pub struct Outgoing {
    /// Where the message goes.
    pub destination: Destination,
    /// What the message says.
    pub message: Message,
}

/// Where a message goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// It is a new message, in answer to the request.
    Reply,
    /// It replaces the message whose button was pressed, and cannot change who sees that.
    PressedMessage,
    /// Its buttons replace those of the message that was pressed, and the rest of that stays.
    PressedButtons,
    /// It is a new message, and the public board of this race.
    NewRaceBoard(GameId),
    /// It is a new message, and the podium of this quiz. Whoever delivers it says so to the router, and until
    /// then the podium is still owed.
    QuizPodium(QuizId),
    /// It replaces the public board of this race, when that can be done. Nothing else waits for it.
    RaceBoard(GameId),
}

impl Response {
    /// The quiz whose podium it holds, if it holds one.
    pub fn quiz_podium(&self) -> Option<QuizId> {
        let Self::Messages(messages) = self else {
            return None;
        };
        messages.iter().find_map(|it| match it.destination {
            Destination::QuizPodium(id) => Some(id),
            _ => None,
        })
    }

    /// An answer about one match alone.
    pub fn in_match(id: MatchId, answer: Option<Outgoing>) -> Self {
        Self::Match(MatchResponse {
            id,
            answer,
            unfinished: None,
            answers_a_move: false,
        })
    }

    /// Its first message, if that is for the whole channel.
    pub fn into_public_message(self) -> Option<Message> {
        let Self::Messages(messages) = self else {
            return None;
        };
        let message = messages.into_iter().next()?.message;
        (message.visibility == Visibility::Public).then_some(message)
    }

    /// The same answer, with nothing in it for the channel to see.
    pub fn privately(self) -> Self {
        let mut messages = match self {
            Self::Messages(messages) => messages,
            // Pages would go out under the member's name.
            Self::Match(response) => Vec::from_iter(response.answer),
            Self::Form(_) | Self::Suggestions(_) => return self,
        };
        for outgoing in &mut messages {
            if outgoing.message.visibility == Visibility::Public {
                outgoing.message.visibility = Visibility::Private;
                outgoing.destination = Destination::Reply;
            }
        }
        Self::Messages(messages)
    }
}

impl Outgoing {
    /// A new message.
    pub fn reply(message: Message) -> Self {
        Self {
            destination: Destination::Reply,
            message,
        }
    }

    /// Takes the buttons off the message that was pressed. It shows nobody anything.
    pub fn remove_buttons() -> Self {
        Self {
            destination: Destination::PressedButtons,
            message: Message::private(""),
        }
    }

    /// A private board, which replaces the message that was pressed if that is private too.
    pub fn own_board(board: Message, pressed: Option<Visibility>) -> Self {
        match pressed {
            Some(Visibility::Private) => Self::update(board),
            Some(Visibility::Public) | None => Self::reply(board),
        }
    }

    /// New contents for the message that was pressed.
    pub fn update(message: Message) -> Self {
        Self {
            destination: Destination::PressedMessage,
            message,
        }
    }
}

impl From<Vec<Outgoing>> for Response {
    fn from(messages: Vec<Outgoing>) -> Self {
        Self::Messages(messages)
    }
}

impl From<Outgoing> for Response {
    fn from(outgoing: Outgoing) -> Self {
        Self::Messages(vec![outgoing])
    }
}

impl From<Message> for Response {
    fn from(message: Message) -> Self {
        Outgoing::reply(message).into()
    }
}

impl From<Form> for Response {
    fn from(form: Form) -> Self {
        Self::Form(form)
    }
}
