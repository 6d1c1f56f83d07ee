//! The console's loop: who is playing and where, a line in, an answer out.

use std::{
    collections::HashMap,
    fs,
    io::{self, Write},
    path::PathBuf,
    sync::Arc,
};

use super::{
    daily,
    line::{self, Line, LineError},
    paint::Painter,
    screen::{Offer, Screen},
    terminal::Terminal,
};
use crate::{
    chat::{
        Channel, Destination, File, Form, Input, Location, Member, Outgoing, Refusal, Request,
        Response, Rights, Value, Visibility,
    },
    commands::{self, Context},
    game::{label::one_line, number::read_number},
    ids::{ChannelId, ServerId, UserId},
    text::{Language, tr},
    view::{self, forms},
};

const SERVER: ServerId = ServerId(1);
const FIRST_CHANNEL: &str = "general";

/// The console, from its first line to its last.
pub struct Session {
    context: Arc<Context>,
    terminal: Terminal,
    language: Language,
    /// Where attached files are saved.
    folder: PathBuf,
    player: Member,
    names: HashMap<UserId, String>,
    channel: String,
    is_in_dm: bool,
    moderator: Option<UserId>,
    screen: Screen,
}

impl Session {
    /// A session with one player, in the first channel.
    pub fn new(
        context: Arc<Context>,
        terminal: Terminal,
        language: Language,
        folder: PathBuf,
    ) -> Self {
        let player = line::member(&tr!(language, "console-player"));
        let names = HashMap::from([(player.id, player.name.clone())]);
        let channel = FIRST_CHANNEL.to_owned();
        let screen = Screen::default();
        Self {
            context,
            terminal,
            language,
            folder,
            player,
            names,
            channel,
            is_in_dm: false,
            moderator: None,
            screen,
        }
    }

    /// Reads and answers lines until the input ends.
    pub async fn run(mut self) -> io::Result<()> {
        if matches!(self.terminal, Terminal::Person { .. }) {
            self.say(&tr!(self.language, "console-welcome"))?;
        }
        while let Some(typed) = self.terminal.line(&self.prompt())? {
            let line = line::read(&typed);
            if line != Err(LineError::SecretOnTheLine) {
                self.terminal.remember(&typed)?;
            }
            match line {
                Err(LineError::SecretOnTheLine) => {
                    self.say(&tr!(self.language, "console-secret-on-the-line"))?
                }
                Ok(Line::Quit) => break,
                Ok(line) => self.obey(line).await?,
                Err(LineError::Usage(usage)) => {
                    self.say(&tr!(self.language, "console-usage", usage = usage))?
                }
                Err(LineError::UnknownCommand(family)) if family.is_empty() => {
                    self.say(&tr!(self.language, "console-unknown"))?
                }
                Err(LineError::UnknownCommand(family)) => {
                    self.say(&tr!(
                        self.language,
                        "console-family",
                        commands = format!("/{}", family.join(", /"))
                    ))?;
                }
            }
        }
        Ok(())
    }

    async fn obey(&mut self, line: Line<'_>) -> io::Result<()> {
        match line {
            Line::Blank | Line::Quit => {}
            Line::As(name) => {
                self.player = line::member(name);
                self.names.insert(self.player.id, self.player.name.clone());
            }
            Line::Channel(name) => {
                self.channel = name.trim_start_matches('#').to_owned();
                self.is_in_dm = false;
            }
            Line::Dm => self.is_in_dm = !self.is_in_dm,
            Line::Moderator if self.moderator == Some(self.player.id) => self.moderator = None,
            Line::Moderator => self.moderator = Some(self.player.id),
            Line::Language(code) => self.language = Language::of(code),
            Line::Press(wanted) => {
                match self.screen.find(self.channel_id(), self.player.id, wanted) {
                    Some(offer) => {
                        self.ask(Input::Button {
                            id: offer.button.action.to_string(),
                            on: offer.on,
                        })
                        .await?
                    }
                    None => {
                        let labels = self
                            .screen
                            .labels(self.channel_id(), self.player.id)
                            .join("  ");
                        self.say(
                            format!("{} {labels}", tr!(self.language, "console-no-button"))
                                .trim_end(),
                        )?;
                    }
                }
            }
            Line::Guess(guess) => self.guess(guess).await?,
            Line::Command { path, options } => {
                for (_, value) in &options {
                    if let Value::Member(member) = value {
                        self.names.insert(member.id, member.name.clone());
                    }
                }
                self.ask(Input::Command {
                    path: path.to_owned(),
                    options,
                })
                .await?;
                if path == "help" {
                    self.say(&tr!(self.language, "console-help"))?;
                }
            }
        }
        Ok(())
    }

    /// Digits are a price and letters a word, which goes to the daily puzzle if that was the last
    /// anagram shown.
    async fn guess(&mut self, guess: &str) -> io::Result<()> {
        let command = |path: &str, name: &str, value| Input::Command {
            path: path.to_owned(),
            options: vec![(name.to_owned(), value)],
        };
        let shown = self.screen.visible(self.channel_id(), self.player.id);
        let on_screen = daily::guess_button(shown);
        let input = match (read_number(guess), on_screen) {
            (Ok(price), _) => command("prix guess", "price", Value::Integer(price)),
            (Err(error), _)
                if guess.contains(|c: char| c.is_ascii_digit())
                    && !guess.starts_with(char::is_alphabetic) =>
            {
                let localizer = self.context.localizer(self.language.code());
                let refusal = view::refusal::message(localizer, &Refusal::Number(error));
                return self.show(&[Outgoing::reply(refusal)]);
            }
            (_, Some(action)) => {
                let fields = vec![(forms::GUESS.to_owned(), guess.to_owned())];
                Input::Form {
                    id: action.to_string(),
                    fields,
                    on: Some(Visibility::Private),
                }
            }
            (_, None) => command("anagram guess", "word", Value::Text(guess.to_owned())),
        };
        self.ask(input).await
    }

    /// Sends a request, and fills in the form if that is the answer.
    async fn ask(&mut self, mut input: Input) -> io::Result<()> {
        loop {
            let request = self.request(input);
            let on = request.pressed_message();
            let Some(response) = commands::handle(&self.context, request).await.response() else {
                return Ok(());
            };
            let form = match response {
                Response::Messages(messages) => return self.show(&messages),
                Response::Form(form) => form,
                Response::Match(response) => return self.show(&Vec::from_iter(response.answer)),
                // The console completes options by itself, and never asks for these.
                Response::Suggestions(_) => return Ok(()),
            };
            let Some(fields) = self.fill(&form)? else {
                return self.say(&tr!(self.language, "cancelled"));
            };
            let id = form.action.to_string();
            input = Input::Form { id, fields, on };
        }
    }

    fn request(&self, input: Input) -> Request {
        Request {
            id: None,
            member: self.player.clone(),
            // Whoever has the console owns its server. Manage Messages changes what a stop does, so
            // it is a choice.
            rights: Rights {
                manage_server: true,
                manage_messages: self.moderator == Some(self.player.id),
            },
            channel: Channel {
                id: self.channel_id(),
                location: if self.is_in_dm {
                    Location::BotDm
                } else {
                    Location::Server(SERVER)
                },
            },
            locale: self.language.code().to_owned(),
            file_limit: usize::MAX,
            input,
        }
    }

    fn fill(&mut self, form: &Form) -> io::Result<Option<Vec<(String, String)>>> {
        let mut fields = Vec::new();
        for field in &form.fields {
            if field.is_large {
                let heading = tr!(
                    self.language,
                    "console-large-field",
                    label = field.label.as_str()
                );
                writeln!(io::stdout(), "  {heading}")?;
                let Some(text) = self.terminal.large_field(&field.value)? else {
                    return Ok(None);
                };
                fields.push((field.name.to_owned(), text));
                continue;
            }
            let key = if field.is_secret {
                "console-secret-field"
            } else {
                "console-field"
            };
            let prompt = tr!(self.language, key, label = field.label.as_str());
            match self.terminal.field(&format!("  {prompt} "), field)? {
                Some(text) if field.is_optional || !text.trim().is_empty() => {
                    fields.push((field.name.to_owned(), text))
                }
                _ => return Ok(None),
            }
        }
        Ok(Some(fields))
    }

    /// A terminal cannot change what it has printed, so an update is shown like any other message.
    fn show(&mut self, messages: &[Outgoing]) -> io::Result<()> {
        let mut offers = Vec::new();
        for Outgoing {
            destination,
            message,
        } in messages
        {
            if *destination == Destination::PressedButtons {
                continue;
            }
            let saved: Vec<String> = message.files.iter().map(|file| self.save(file)).collect();
            let (before, spoilers) =
                self.painter()
                    .message(message, &self.player.name, &saved, offers.len() + 1);
            writeln!(io::stdout(), "{}", before.join("\n"))?;
            if !spoilers.is_empty() {
                self.terminal.pause(&tr!(self.language, "console-reveal"))?;
                writeln!(io::stdout(), "{}", spoilers.join("\n"))?;
            }
            offers.extend(message.buttons.iter().map(|button| Offer {
                button: button.clone(),
                on: message.visibility,
            }));
        }
        self.screen
            .remember(self.channel_id(), self.player.id, offers);
        writeln!(io::stdout())
    }

    /// Where a file went, or why it could not be saved.
    fn save(&self, file: &File) -> String {
        let path = self.folder.join(&file.name);
        let saved = fs::create_dir_all(&self.folder).and_then(|()| fs::write(&path, &file.bytes));
        saved.map_or_else(
            |error| format!("{} ({error})", file.name),
            |()| path.display().to_string(),
        )
    }

    fn say(&self, markdown: &str) -> io::Result<()> {
        let painter = self.painter();
        writeln!(
            io::stdout(),
            "{}\n",
            markdown
                .lines()
                .map(|line| painter.line(line))
                .collect::<Vec<_>>()
                .join("\n")
        )
    }

    fn painter(&self) -> Painter<'_> {
        Painter {
            has_colour: Terminal::has_colour(),
            language: self.language,
            now: self.context.now(),
            names: &self.names,
        }
    }

    fn prompt(&self) -> String {
        let role = if self.moderator == Some(self.player.id) {
            " (mod)"
        } else {
            ""
        };
        let place = match self.channel.as_str() {
            _ if self.is_in_dm => " (DM)".to_owned(),
            FIRST_CHANNEL => String::new(),
            channel => format!(" #{channel}"),
        };
        format!(
            "{}> ",
            one_line(&format!("{}{role}{place}", self.player.name))
        )
    }

    fn channel_id(&self) -> ChannelId {
        let name = if self.is_in_dm {
            format!("@{}", self.player.name)
        } else {
            format!("#{}", self.channel)
        };
        ChannelId(line::stable_id(&name))
    }
}
