//! A member who acts on the stage.

use super::{answer::Answer, stage::Stage};
use crate::{
    chat::{BotRights, Channel, ChannelKind, Input, Location, Request, Rights},
    console::line::{self, Line},
    ids::{ChannelId, ServerId},
};

#[derive(Clone)]
pub struct Actor<'a> {
    pub stage: &'a Stage,
    pub request: Request,
}

impl Stage {
    /// A member of server 1, in the console's first channel.
    pub fn member(&self, name: &str) -> Actor<'_> {
        let request = Request {
            id: None,
            member: line::member(name),
            rights: Rights::default(),
            bot_rights: BotRights::new(|_| true, ChannelKind::Text),
            channel: Channel {
                id: ChannelId(line::stable_id("#general")),
                parent: None,
                location: Location::Server(ServerId(1)),
            },
            locale: self.locale.into(),
            file_limit: 10 << 20,
            is_overdue: false,
            input: Input::Command {
                path: "help".into(),
                options: Vec::new(),
            },
        };
        Actor {
            stage: self,
            request,
        }
    }

    pub fn members<const N: usize>(&self, names: [&str; N]) -> [Actor<'_>; N] {
        names.map(|name| self.member(name))
    }
}

impl Actor<'_> {
    pub fn with(&self, change: impl FnOnce(&mut Request)) -> Self {
        let mut actor = self.clone();
        change(&mut actor.request);
        actor
    }

    pub fn in_channel(&self, channel: u64) -> Self {
        self.with(|request| request.channel.id = ChannelId(channel))
    }

    pub fn in_server(&self, server: u64) -> Self {
        self.in_channel(server.wrapping_mul(1000))
            .with(|request| request.channel.location = Location::Server(ServerId(server)))
    }

    pub fn in_dm(&self) -> Self {
        self.in_channel(line::stable_id(&format!("@{}x", self.request.member.name)))
            .with(|request| request.channel.location = Location::BotDm)
    }

    pub fn moderating(&self) -> Self {
        self.with(|request| request.rights.manage_messages = true)
    }

    pub fn managing(&self) -> Self {
        self.with(|request| request.rights.manage_server = true)
    }

    pub async fn send(&self, input: Input) -> Answer {
        self.stage
            .deliver(Request {
                id: Some(self.stage.next_interaction()),
                input,
                ..self.request.clone()
            })
            .await
    }

    /// A command, written as in the console.
    pub async fn run(&self, command: &str) -> Answer {
        let Ok(Line::Command { path, options }) = line::read(command) else {
            panic!("{command} is no command")
        };
        self.send(Input::Command {
            path: path.into(),
            options,
        })
        .await
    }

    /// Presses the first button of an answer whose id starts so.
    pub async fn press(&self, answer: &Answer, action: &str) -> Answer {
        let mut buttons = answer.messages().flat_map(|m| {
            m.buttons
                .iter()
                .map(|b| (b.action.to_string(), m.visibility))
        });
        let (id, on) = buttons
            .find(|(id, _)| id.starts_with(action))
            .unwrap_or_else(|| panic!("no {action} in {}", answer.text()));
        self.send(Input::Button { id, on }).await
    }

    /// Answers the question that a moderator's stop brings, with `reveal` or `hide`.
    pub async fn choose(&self, question: &Answer, disclosure: &str) -> Answer {
        let mut buttons = question.messages().flat_map(|message| &message.buttons);
        let first = buttons.next().unwrap().action.to_string();
        self.press(question, &first.replace("reveal", disclosure))
            .await
    }

    /// Stops another member's secret as a moderator, and hides it.
    pub async fn withhold(&self, game: &str) -> Answer {
        let moderator = self.moderating();
        let question = moderator.run(&format!("/{game} stop")).await;
        moderator.choose(&question, "hide").await.done()
    }

    /// Fills in a form's fields in order, leaving the rest as they came.
    pub async fn submit(&self, answer: &Answer, values: &[&str]) -> Answer {
        let form = answer.form();
        let fields = form.fields.iter().enumerate();
        let fields = fields.map(|(at, field)| {
            (
                field.name.to_owned(),
                values.get(at).copied().unwrap_or(&field.value).to_owned(),
            )
        });
        self.send(Input::Form {
            id: form.action.to_string(),
            fields: fields.collect(),
            on: answer.request.pressed_message(),
        })
        .await
    }

    /// A command that opens a form, and that form filled in.
    pub async fn set(&self, command: &str, values: &[&str]) -> Answer {
        self.submit(&self.run(command).await, values).await
    }

    /// A guess by a board's button and its form.
    pub async fn guess_on(&self, board: &Answer, guess: &str) -> Answer {
        self.submit(&self.press(board, "guess").await, &[guess])
            .await
    }

    /// Starts a price game with these options and wins it on this try.
    pub async fn win_price(&self, options: &str, tries: usize) -> Answer {
        self.run(&format!("/prix start {options}")).await.done();
        let price: u32 = self.stage.secret().await.parse().unwrap();
        for miss in (1..).filter(|&miss| miss != price).take(tries - 1) {
            self.run(&format!("/prix guess {miss}")).await.done();
        }
        self.run(&format!("/prix guess {price}")).await.done()
    }
}
