//! Where lines come from: a person, with history and completion, or a script on a pipe.

use std::{
    env,
    io::{self, BufRead, IsTerminal, Write},
    path::PathBuf,
};

use rustyline::{
    CompletionType, Config, Editor, ExternalPrinter, Helper, Highlighter, Hinter, Validator,
    completion::Completer, error::ReadlineError, history::FileHistory,
};

use super::complete::complete;
use crate::chat::Field;

/// What the Tab key calls.
#[derive(Helper, Highlighter, Hinter, Validator)]
pub struct Completion {
    /// Whether a pack is being typed, where a tab parts two cells.
    is_in_form: bool,
}

impl Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        if self.is_in_form {
            return Ok((cursor, vec!["\t".to_owned()]));
        }
        Ok(complete(line.get(..cursor).unwrap_or(line)))
    }
}

/// Where lines come from.
pub enum Terminal {
    Person {
        editor: Box<Editor<Completion, FileHistory>>,
        history: PathBuf,
    },
    Script,
}

/// Prints while a line is being read.
pub struct Printer(Option<Box<dyn ExternalPrinter>>);

impl Printer {
    /// Prints some lines. A person's prompt is drawn again below them, with what was typed.
    pub fn print(&mut self, lines: String) -> io::Result<()> {
        match &mut self.0 {
            _ if lines.is_empty() => Ok(()),
            Some(printer) => printer.print(lines).map_err(io::Error::other),
            None => write!(io::stdout(), "{lines}"),
        }
    }
}

impl Terminal {
    /// A person's terminal with its history, or a script if the input is a pipe.
    pub fn open(history: PathBuf) -> rustyline::Result<Self> {
        if !io::stdin().is_terminal() {
            return Ok(Self::Script);
        }
        let mut editor = Editor::with_config(
            Config::builder()
                .completion_type(CompletionType::List)
                .build(),
        )?;
        // At a hidden prompt Ctrl-C is a signal. With a handler in place, it gives up the form and
        // not the program.
        #[cfg(unix)]
        drop(tokio::signal::unix::signal(
            tokio::signal::unix::SignalKind::interrupt(),
        )?);
        if history.exists() {
            editor.load_history(&history)?;
        }
        Ok(Self::Person {
            editor: Box::new(editor),
            history,
        })
    }

    /// Whether the output takes colours.
    pub fn has_colour() -> bool {
        io::stdout().is_terminal() && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
    }

    /// The next line, or `None` at the end.
    pub fn line(&mut self, prompt: &str) -> io::Result<Option<String>> {
        let Self::Person { editor, .. } = self else {
            return scripted(prompt, false);
        };
        editor.set_helper(Some(Completion { is_in_form: false }));
        // Ctrl-C drops what was being typed, and a second one leaves.
        match editor.readline(prompt) {
            Err(ReadlineError::Interrupted) => typed(editor.readline(prompt)),
            line => typed(line),
        }
    }

    /// A way to print during the next [`Self::line`].
    pub fn printer(&mut self) -> Printer {
        let Self::Person { editor, .. } = self else {
            return Printer(None);
        };
        // A terminal that cannot redraw its prompt has none, and is simply written to.
        let printer = editor.create_external_printer().ok();
        Printer(printer.map(|printer| Box::new(printer) as _))
    }

    /// Adds a line to the history.
    pub fn remember(&mut self, line: &str) -> io::Result<()> {
        let Self::Person { editor, history } = self else {
            return Ok(());
        };
        editor
            .add_history_entry(line)
            .and_then(|_| editor.append_history(history))
            .map_err(io::Error::other)
    }

    /// Waits for a person to press Enter.
    pub fn pause(&mut self, prompt: &str) -> io::Result<()> {
        let Self::Person { editor, .. } = self else {
            return Ok(());
        };
        typed(editor.readline(prompt)).map(drop)
    }

    /// A form's field, or `None` if the form is given up. It never goes into the history.
    pub fn field(&mut self, prompt: &str, field: &Field) -> io::Result<Option<String>> {
        match self {
            Self::Script => scripted(prompt, field.is_secret),
            Self::Person { .. } if field.is_secret => match rpassword::prompt_password(prompt) {
                Err(error)
                    if [io::ErrorKind::UnexpectedEof, io::ErrorKind::Interrupted]
                        .contains(&error.kind()) =>
                {
                    Ok(None)
                }
                secret => secret.map(Some),
            },
            Self::Person { editor, .. } => {
                typed(editor.readline_with_initial(prompt, (&field.value, "")))
            }
        }
    }

    /// A field of many lines, up to one that has only a full stop. A person edits the text that it
    /// had, and a script is shown that text and replaces it.
    pub fn large_field(&mut self, value: &str) -> io::Result<Option<String>> {
        let mut unedited: String = value.lines().map(|line| format!("{line}\n")).collect();
        let mut lines = Vec::new();
        loop {
            let initial = std::mem::take(&mut unedited);
            let entered = match self {
                Self::Person { editor, .. } => {
                    editor.set_helper(Some(Completion { is_in_form: true }));
                    typed(editor.readline_with_initial("", (&initial, "")))?
                }
                Self::Script => {
                    for line in initial.lines() {
                        writeln!(io::stdout(), "  │ {line}")?;
                    }
                    scripted("  › ", false)?
                }
            };
            let Some(entered) = entered else {
                return Ok(None);
            };
            // A paste, or the text being edited, comes as several lines at once.
            for line in entered.split('\n') {
                if line.trim() == "." {
                    return Ok(Some(lines.join("\n")));
                }
                lines.push(line.to_owned());
            }
        }
    }
}

fn typed(line: rustyline::Result<String>) -> io::Result<Option<String>> {
    match line {
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
        line => line.map(Some).map_err(io::Error::other),
    }
}

/// A script's line is echoed after its prompt, so that the output reads as a conversation.
fn scripted(prompt: &str, is_secret: bool) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if io::stdin().lock().read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = String::from_utf8_lossy(&bytes)
        .trim_end_matches(['\n', '\r'])
        .to_owned();
    let shown = if is_secret { "" } else { &line };
    let echo = format!("{prompt}{shown}");
    writeln!(io::stdout(), "{}", echo.trim_end())?;
    Ok(Some(line))
}
