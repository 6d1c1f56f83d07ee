//! What the console prints, and what it remembers of it.

use std::{
    collections::HashMap,
    fs,
    io::{self, Write},
    path::PathBuf,
    sync::Arc,
};

use super::{paint::Painter, screen::Screen, terminal::Terminal, user::ConsoleUser};
use crate::{
    chat::{Destination, File, Member, Message, Outgoing},
    handler::Context,
    ids::UserId,
    text::tr,
};

/// Prints messages for the player at the keyboard.
pub struct Display {
    context: Arc<Context>,
    /// Where attached files are saved.
    folder: PathBuf,
    names: HashMap<UserId, String>,
    /// The buttons that have been printed.
    pub screen: Screen,
}

impl Display {
    /// A display that has printed nothing yet.
    pub fn new(context: Arc<Context>, folder: PathBuf) -> Self {
        Self {
            context,
            folder,
            names: HashMap::new(),
            screen: Screen::default(),
        }
    }

    /// Learns the name that a mention stands for.
    pub fn remember_name(&mut self, member: &Member) {
        self.names.insert(member.id, member.name.clone());
    }

    /// A terminal cannot change what it has printed, so an update is shown like any other message.
    pub fn show(
        &mut self,
        terminal: &mut Terminal,
        user: &ConsoleUser,
        messages: &[Outgoing],
    ) -> io::Result<()> {
        let mut printed = Vec::new();
        let mut next_button = 1;
        for outgoing in messages {
            if outgoing.destination == Destination::PressedButtons {
                continue;
            }
            let message = &outgoing.message;
            let saved: Vec<String> = message.files.iter().map(|file| self.save(file)).collect();
            let painter = self.painter(user);
            let (before, spoilers) =
                painter.message(message, &user.player.name, &saved, next_button);
            writeln!(io::stdout(), "{}", before.join("\n"))?;
            if !spoilers.is_empty() {
                terminal.pause(&tr!(user.language, "console-reveal"))?;
                writeln!(io::stdout(), "{}", spoilers.join("\n"))?;
            }
            next_button += message.buttons.len();
            printed.push(message);
        }
        self.screen.remember(user, &printed);
        writeln!(io::stdout())
    }

    /// A match's page as text. It is not printed here, since a line may be being typed.
    pub fn page(&mut self, user: &ConsoleUser, message: &Message) -> String {
        let saved: Vec<String> = message.files.iter().map(|file| self.save(file)).collect();
        let painter = self.painter(user);
        let (before, spoilers) = painter.message(message, &user.player.name, &saved, 1);
        self.screen.remember(user, &[message]);
        format!("{}\n\n", [before, spoilers].concat().join("\n"))
    }

    /// Prints a remark of the console's own.
    pub fn say(&self, user: &ConsoleUser, markdown: &str) -> io::Result<()> {
        let painter = self.painter(user);
        let lines: Vec<String> = markdown.lines().map(|line| painter.line(line)).collect();
        writeln!(io::stdout(), "{}\n", lines.join("\n"))
    }

    /// Where a file went, or why it could not be saved.
    fn save(&self, file: &File) -> String {
        self.save_under_a_new_name(file).map_or_else(
            |error| format!("{} ({error})", file.name),
            |path| path.display().to_string(),
        )
    }

    /// After `review.png` come `review-2.png`, and so on.
    fn save_under_a_new_name(&self, file: &File) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.folder)?;
        let mut path = self.folder.join(&file.name);
        let mut number = 1;
        loop {
            match fs::File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                created => return created?.write_all(&file.bytes).map(|()| path),
            }
            path.set_file_name(file.name.replacen('.', &format!("-{number}."), 1));
        }
    }

    fn painter(&self, user: &ConsoleUser) -> Painter<'_> {
        Painter {
            has_colour: Terminal::has_colour(),
            language: user.language,
            now: self.context.now(),
            calendar: &self.context.calendar,
            names: &self.names,
        }
    }
}
