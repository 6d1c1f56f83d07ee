//! A message in the chat. It is first recognised, which only reads, so that talk leaves no trace.
//! If it is a guess, it is then played as any other.

use std::sync::Arc;

use super::{store, view};
use crate::{
    chat::{Field, Guard, Input, Message, Reaction, Request},
    db::DbError,
    features::{
        matches::engine::access::seat_under_way,
        play::{
            commands::moves,
            engine::table::{Intent, Table},
            store::table::Target,
        },
    },
    game::{Guess, Kind, play::judge},
    handler::{Call, Context, Failure, HandlerResult},
    ids::GameId,
    text::Language,
};

/// What the log and the metrics call a typed guess.
pub const REQUEST_NAME: &str = "chat guess";
const GUARDS: &[Guard] = &[Guard::NotExcluded];

/// A message that could be a guess, as far as can be told without the database.
pub struct PossibleGuess {
    request: Arc<Request>,
    kind: Kind,
    guess: Guess,
}

/// A message that is a guess in its channel's game.
pub struct ChatGuess {
    message: PossibleGuess,
    game: FoundGame,
}

struct FoundGame {
    id: GameId,
    language: Language,
    /// Whether a match's round keeps the guess from being played now.
    must_wait: bool,
}

/// What came of a typed guess. Its name goes to the metrics, as that of a command's outcome does.
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum ChatOutcome {
    /// It was played, and this is its verdict.
    Done(Box<Message>),
    /// It was turned down, with this reaction or in silence.
    Refused(Option<Reaction>),
    /// Something broke, and nothing changed. The fault is in the log.
    Failed,
    /// It had been handled before.
    Duplicate,
}

impl PossibleGuess {
    /// `None` where typing is off, and for a bot's message or one that no game could take.
    pub fn of(context: &Context, request: Request) -> Option<Self> {
        let Input::Message { text } = &request.input else {
            return None;
        };
        if !context.typing.is_on(request.channel) || request.member.is_bot || !Field::fits(text) {
            return None;
        }
        Some(Self {
            kind: judge::kind_of_chat_guess(text)?,
            guess: Guess::Typed(text.clone()),
            request: Arc::new(request),
        })
    }

    /// The guess that it is, if a game takes it from this member.
    pub async fn recognise(self, context: &Arc<Context>) -> Result<Option<ChatGuess>, DbError> {
        match self.find_game(context).await {
            Ok(game) => Ok(game.map(|game| ChatGuess {
                message: self,
                game,
            })),
            Err(Failure::Db(error)) => Err(error),
            Err(_) => Ok(None),
        }
    }

    async fn find_game(&self, context: &Arc<Context>) -> HandlerResult<Option<FoundGame>> {
        let call = Call::new(context, &self.request, GUARDS);
        // Messages are looked up one at a time, so one must not wait behind its own server's crowd.
        let mut db = context.lookup().await?;
        let (table, caller) = Table::load(&mut db, &call, Target::Latest(self.kind)).await?;
        let now = context.now();
        let game = table.playable_game(&caller)?;
        if !game.takes_from_chat(&self.guess, now) {
            return Ok(None);
        }
        // During a round, a number is more likely about that round's price.
        let mut must_wait = false;
        if self.kind == Kind::Prix {
            let seat = seat_under_way(&mut db, &call).await?;
            must_wait = seat.is_some_and(|seat| seat.state.round_in_play().is_some());
        }
        // Another process may have turned the channel off since this one read the list.
        let channel = caller.channel;
        let is_on = channel.is_bot_dm() || store::contains(&mut db, channel.id).await?;
        let public = caller.reader().public(Some(game));
        Ok(is_on.then(|| FoundGame {
            id: game.id(),
            language: public.language,
            must_wait,
        }))
    }
}

impl ChatGuess {
    /// The message, as a request.
    pub fn request(&self) -> &Request {
        &self.message.request
    }

    /// The language of its verdict.
    pub fn language(&self) -> Language {
        self.game.language
    }

    /// Plays it, once however often its message is delivered.
    pub async fn play(self, context: &Arc<Context>) -> ChatOutcome {
        if self.game.must_wait {
            return ChatOutcome::Refused(Some(Reaction::Wait));
        }
        let PossibleGuess { request, guess, .. } = self.message;
        let call = Call::new(context, &request, GUARDS);
        match moves::play(&call, Target::Id(self.game.id), Intent::Guess(guess)).await {
            Ok(response) => match response.into_public_message() {
                Some(verdict) => ChatOutcome::Done(Box::new(verdict)),
                None => ChatOutcome::Refused(None),
            },
            Err(Failure::Refused(refusal)) => ChatOutcome::Refused(view::reaction(&refusal)),
            Err(Failure::Db(DbError::Duplicate)) => ChatOutcome::Duplicate,
            Err(failure) => {
                context.log_fault(REQUEST_NAME, &failure.to_string());
                ChatOutcome::Failed
            }
        }
    }
}
