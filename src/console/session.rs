//! The console's loop: a line in, an answer out, and a match's pages as its clock brings them.

use std::{
    io::{self, Write},
    mem,
    path::Path,
    sync::Arc,
    time::Duration,
};

use jiff::SignedDuration;

use super::{
    display::Display,
    line::{self, Line, LineError},
    matches::{MatchTimes, Matches, SkippedTime},
    screen::guess_input,
    terminal::Terminal,
    user::ConsoleUser,
};
use crate::{
    chat::{Input, Outgoing, Response, Value},
    handler::Context,
    router::{self, refusal},
    text::{Language, tr},
};

/// The commands that have the bot act on Discord by itself.
const DISCORD_ONLY: [&str; 4] = [
    "manage chat",
    "manage daily",
    "manage night",
    "manage champion",
];

/// The console, from its first line to its last.
pub struct Console {
    context: Arc<Context>,
    skipped: SkippedTime,
    terminal: Terminal,
    user: ConsoleUser,
    display: Display,
    matches: Matches,
}

impl Console {
    /// A console with one player, in the first channel. Its history and its attached files are kept
    /// beside the database.
    pub fn open(
        context: Arc<Context>,
        skipped: SkippedTime,
        language: Language,
        database: &Path,
    ) -> rustyline::Result<Self> {
        let user = ConsoleUser::new(language);
        let mut display = Display::new(Arc::clone(&context), database.with_extension("files"));
        display.remember_name(&user.player);
        Ok(Self {
            context,
            skipped,
            terminal: Terminal::open(database.with_extension("history"))?,
            user,
            display,
            matches: Matches::default(),
        })
    }

    /// Reads and answers lines until the input ends.
    pub async fn run(mut self) -> io::Result<()> {
        if matches!(self.terminal, Terminal::Person { .. }) {
            self.say(&tr!(self.user.language, "console-welcome"))?;
        }
        while let Some(typed) = self.next_line().await? {
            self.terminal.remember(line::without_secret(&typed))?;
            match line::read(&typed) {
                Ok(Line::Quit) => break,
                Ok(line) => self.execute(line).await?,
                Err(error) => self.say(&complaint(self.user.language, error))?,
            }
        }
        Ok(())
    }

    /// Waits for a line. A match goes on meanwhile, and its pages are printed above the prompt.
    async fn next_line(&mut self) -> io::Result<Option<String>> {
        let prompt = self.user.prompt();
        let mut times = self.show_due_pages().await?;
        if times.is_none() {
            return self.terminal.line(&prompt);
        }
        let mut print = self.terminal.printer();
        let mut terminal = mem::replace(&mut self.terminal, Terminal::Script);
        let mut reading = tokio::task::spawn_blocking(move || (terminal.line(&prompt), terminal));
        let (line, terminal) = loop {
            let Some(MatchTimes { until, .. }) = times else {
                break reading.await?;
            };
            let wait = until.duration_since(self.context.now());
            let wait = Duration::try_from(wait).unwrap_or_default();
            if let Ok(read) = tokio::time::timeout(wait, &mut reading).await {
                break read?;
            }
            let pages;
            (pages, times) = self.due_pages().await;
            print(pages)?;
        };
        self.terminal = terminal;
        line
    }

    async fn execute(&mut self, line: Line<'_>) -> io::Result<()> {
        match line {
            Line::Blank | Line::Quit => {}
            Line::As(name) => {
                self.user.player = line::member(name);
                self.display.remember_name(&self.user.player);
            }
            Line::Channel(name) => self.user.enter(name),
            Line::Dm => self.user.toggle_dm(),
            Line::Moderator => self.user.toggle_moderator(),
            Line::Language(code) => self.user.language = Language::of(code),
            Line::Skip(None) => self.skip_to_deadline().await?,
            Line::Skip(Some(seconds)) => self.skip_seconds(seconds).await?,
            Line::Press(wanted) => self.press(wanted).await?,
            Line::Guess(guess) => self.guess(guess).await?,
            Line::Command { path, .. } if DISCORD_ONLY.contains(&path) => {
                self.say(&tr!(self.user.language, "console-discord-only"))?;
            }
            Line::Command { path, options } => {
                for (_, value) in &options {
                    if let Value::Member(member) = value {
                        self.display.remember_name(member);
                    }
                }
                let (is_help, path) = (path == "help", path.to_owned());
                self.ask(Input::Command { path, options }).await?;
                if is_help {
                    self.say(&tr!(self.user.language, "console-help"))?;
                }
            }
        }
        Ok(())
    }

    async fn press(&mut self, wanted: &str) -> io::Result<()> {
        match self.display.screen.find(&self.user, wanted) {
            Ok(found) => {
                let id = found.button.action.to_string();
                self.ask(Input::Button { id, on: found.on }).await
            }
            Err(labels) => {
                let complaint = tr!(self.user.language, "console-no-button");
                self.say(format!("{complaint} {}", labels.join("  ")).trim_end())
            }
        }
    }

    async fn guess(&mut self, guess: &str) -> io::Result<()> {
        let round = self.matches.guess_button(self.user.channel_id());
        match guess_input(guess, round, &self.display.screen.visible(&self.user)) {
            Ok(input) => self.ask(input).await,
            Err(refusal) => {
                let localizer = self.context.localizer(self.user.language.code());
                self.show(&[Outgoing::reply(refusal::message(localizer, &refusal))])
            }
        }
    }

    /// Sends a request, and fills in the form if that is the answer.
    async fn ask(&mut self, mut input: Input) -> io::Result<()> {
        loop {
            let request = self.user.request(input);
            let on = request.pressed_message();
            let Some(response) = router::handle(&self.context, request).await.response() else {
                return Ok(());
            };
            if let Some(quiz) = response.quiz_podium() {
                router::posts::note_podium(&self.context, quiz).await;
            }
            let form = match response {
                Response::Messages(messages) => return self.show(&messages),
                Response::Form(form) => form,
                Response::Match(response) => {
                    self.matches.follow(self.user.channel_id(), &response);
                    return response.answer.map_or(Ok(()), |it| self.show(&[it]));
                }
                // The console completes options by itself, and never asks for these.
                Response::Suggestions(_) => return Ok(()),
            };
            let Some(fields) = self.terminal.fill(self.user.language, &form)? else {
                return self.say(&tr!(self.user.language, "cancelled"));
            };
            let id = form.action.to_string();
            input = Input::Form { id, fields, on };
        }
    }

    async fn skip_to_deadline(&mut self) -> io::Result<()> {
        let Some(times) = self.show_due_pages().await? else {
            return self.say(&tr!(self.user.language, "console-no-match"));
        };
        self.skipped.skip(self.context.now(), times.deadline);
        Ok(())
    }

    /// The match stops at each of its turns on the way, as if the time had really passed.
    async fn skip_seconds(&mut self, seconds: u32) -> io::Result<()> {
        let target = self.context.now() + SignedDuration::from_secs(seconds.into());
        while let Some(times) = self.show_due_pages().await?
            && times.until < target
        {
            self.skipped.skip(self.context.now(), times.until);
        }
        self.skipped.skip(self.context.now(), target);
        Ok(())
    }

    async fn show_due_pages(&mut self) -> io::Result<Option<MatchTimes>> {
        let (pages, times) = self.due_pages().await;
        write!(io::stdout(), "{pages}")?;
        Ok(times)
    }

    /// If the database fails, the match is left until the next line.
    async fn due_pages(&mut self) -> (String, Option<MatchTimes>) {
        let mut pages = Vec::new();
        let (context, channel) = (&self.context, self.user.channel_id());
        let times = self.matches.catch_up(context, channel, &mut pages).await;
        let mut text = String::new();
        for page in &pages {
            text += &self.display.page(&self.user, page);
        }
        if let Err(error) = &times {
            let cause = error.to_string();
            text += &tr!(self.user.language, "console-match-waiting", cause);
            text += "\n\n";
        }
        (text, times.unwrap_or_default())
    }

    fn show(&mut self, messages: &[Outgoing]) -> io::Result<()> {
        self.display.show(&mut self.terminal, &self.user, messages)
    }

    fn say(&self, markdown: &str) -> io::Result<()> {
        self.display.say(&self.user, markdown)
    }
}

/// Why a line could not be read, in words.
fn complaint(language: Language, error: LineError) -> String {
    match error {
        LineError::SecretOnTheLine => tr!(language, "console-secret-on-the-line"),
        LineError::Usage(usage) => tr!(language, "console-usage", usage),
        LineError::UnknownCommand(family) if family.is_empty() => tr!(language, "console-unknown"),
        LineError::UnknownCommand(family) => {
            let commands = format!("/{}", family.join(", /"));
            tr!(language, "console-family", commands)
        }
    }
}
