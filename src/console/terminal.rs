//! Where lines come from: a person, with history and completion, or a script on a pipe. A
//! form is filled in the same way, a field at a time.

use std::{
    env,
    io::{
        self, BufRead,
        ErrorKind::{Interrupted, UnexpectedEof},
        IsTerminal, Write,
    },
    path::PathBuf,
};

use rustyline::{
    CompletionType, Config, Editor, ExternalPrinter, Helper, Highlighter, Hinter, Validator,
    completion::Completer, error::ReadlineError, history::FileHistory,
};

use super::line::complete;
use crate::{
    chat::{Field, Form},
    text::{Language, tr},
};

type FormFields = Vec<(String, String)>;

/// What the Tab key calls.
#[derive(Helper, Highlighter, Hinter, Validator)]
pub struct Completion {
    /// Whether a pack is being typed, where a tab separates two cells.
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

impl Terminal {
    /// A person's terminal with its history, or a script if the input is a pipe.
    pub fn open(history: PathBuf) -> rustyline::Result<Self> {
        if !io::stdin().is_terminal() {
            return Ok(Self::Script);
        }
        let config = Config::builder().completion_type(CompletionType::List);
        let mut editor = Box::new(Editor::with_config(config.build())?);
        // At a hidden prompt Ctrl-C is a signal. With a handler in place, it gives up the form and
        // not the program.
        #[cfg(unix)]
        drop(tokio::signal::unix::signal(
            tokio::signal::unix::SignalKind::interrupt(),
        )?);
        if history.exists() {
            editor.load_history(&history)?;
        }
        Ok(Self::Person { editor, history })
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

    /// A way to print during the next [`Self::line`]. A person's prompt is drawn again below the
    /// text, with what they had typed.
    pub fn printer(&mut self) -> impl FnMut(String) -> io::Result<()> + use<> {
        let mut printer = match self {
            // A terminal that cannot redraw its prompt has no printer, and is simply written to.
            Self::Person { editor, .. } => editor.create_external_printer().ok(),
            Self::Script => None,
        };
        move |lines| match &mut printer {
            _ if lines.is_empty() => Ok(()),
            Some(printer) => printer.print(lines).map_err(io::Error::other),
            None => write!(io::stdout(), "{lines}"),
        }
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

    /// Each field's name and text, or `None` if the form is given up. None of it goes into the history.
    pub fn fill(&mut self, language: Language, form: &Form) -> io::Result<Option<FormFields>> {
        let mut fields = Vec::new();
        for field in &form.fields {
            let Some(text) = self.field(language, field)? else {
                return Ok(None);
            };
            fields.push((field.name.to_owned(), text));
        }
        Ok(Some(fields))
    }

    fn field(&mut self, language: Language, field: &Field) -> io::Result<Option<String>> {
        let worded = |key| tr!(language, key, label = field.label.as_str());
        if field.is_large {
            writeln!(io::stdout(), "  {}", worded("console-large-field"))?;
            return self.large_field(&field.value);
        }
        let key = if field.is_secret {
            "console-secret-field"
        } else {
            "console-field"
        };
        let prompt = format!("  {} ", worded(key));
        let text = match self {
            Self::Script => scripted(&prompt, field.is_secret)?,
            Self::Person { .. } if field.is_secret => match rpassword::prompt_password(prompt) {
                Err(error) if matches!(error.kind(), UnexpectedEof | Interrupted) => None,
                secret => Some(secret?),
            },
            Self::Person { editor, .. } => {
                typed(editor.readline_with_initial(&prompt, (&field.value, "")))?
            }
        };
        Ok(text.filter(|text| field.is_optional || !text.trim().is_empty()))
    }

    /// A field of many lines, up to one that has only a full stop. A person edits the text that it
    /// had, and a script is shown that text and replaces it.
    fn large_field(&mut self, value: &str) -> io::Result<Option<String>> {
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
    let line = String::from_utf8_lossy(&bytes);
    let line = line.trim_end_matches(['\n', '\r']);
    let shown = if is_secret { "" } else { line };
    let echo = format!("{prompt}{shown}");
    writeln!(io::stdout(), "{}", echo.trim_end())?;
    Ok(Some(line.to_owned()))
}
