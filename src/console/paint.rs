//! Discord's markdown, as a terminal shows it.

use std::collections::HashMap;

use anstyle::{AnsiColor, Style};
use jiff::Timestamp;

use crate::{
    chat::{Button, Message, Tone, Visibility},
    ids::UserId,
    text::{Language, tr},
};

/// Turns markdown into plain or coloured text.
pub struct Painter<'a> {
    pub has_colour: bool,
    pub language: Language,
    pub now: Timestamp,
    /// For mentions.
    pub names: &'a HashMap<UserId, String>,
}

impl Painter<'_> {
    /// A message's lines: those before its first spoiler, and the rest. Its buttons are numbered
    /// from `first_button`.
    pub fn message(
        &self,
        message: &Message,
        reader: &str,
        files: &[String],
        first_button: usize,
    ) -> (Vec<String>, Vec<String>) {
        let mut lines = Vec::new();
        if message.visibility == Visibility::Private {
            lines.push(self.styled(
                Style::new().dimmed(),
                &tr!(self.language, "console-private", name = reader),
            ));
        }
        lines.extend(message.text.lines().map(|line| self.line(line)));
        let mut first_spoiler = None;
        if let Some(card) = &message.card {
            let edge = self.styled(tone_style(card.tone), "│");
            lines.push(format!(
                "{edge} {}",
                self.styled(tone_style(card.tone).bold(), &card.title)
            ));
            first_spoiler = card
                .body
                .lines()
                .position(|line| line.starts_with("||"))
                .map(|at| at + lines.len());
            lines.extend(
                card.body
                    .lines()
                    .map(|line| format!("{edge} {}", self.line(line)).trim_end().to_owned()),
            );
        }
        lines.extend(files.iter().map(|file| format!("📎 {file}")));
        let button = |(number, button): (usize, &Button)| {
            self.styled(
                tone_style(button.tone),
                &format!("[{number}] {}", button.label),
            )
        };
        let row: Vec<String> = (first_button..).zip(&message.buttons).map(button).collect();
        lines.extend((!row.is_empty()).then(|| row.join("  ")));
        let spoilers = lines.split_off(first_spoiler.unwrap_or(lines.len()));
        (lines, spoilers)
    }

    fn styled(&self, style: Style, text: &str) -> String {
        if self.has_colour {
            format!("{style}{text}{style:#}")
        } else {
            text.to_owned()
        }
    }

    /// One line of markdown.
    pub fn line(&self, line: &str) -> String {
        let (base, mut rest) = match (
            line.strip_prefix("### ").or(line.strip_prefix("## ")),
            line.strip_prefix("-# "),
        ) {
            (Some(heading), _) => (Style::new().bold(), heading),
            (_, Some(small)) => (Style::new().dimmed(), small),
            _ => (Style::new(), line),
        };
        let (mut painted, mut run) = (String::new(), String::new());
        let (mut is_bold, mut is_code) = (false, false);
        loop {
            let marker = ["`", "**", "||"]
                .into_iter()
                .find(|&marker| rest.starts_with(marker) && (!is_code || marker == "`"));
            if marker.is_some() || rest.is_empty() {
                let style = if is_code {
                    base.fg_color(Some(AnsiColor::Cyan.into()))
                } else {
                    base
                };
                painted += &self.styled(
                    if is_bold { style.bold() } else { style },
                    &std::mem::take(&mut run),
                );
                let Some(marker) = marker else { return painted };
                is_code ^= marker == "`";
                is_bold ^= marker == "**";
                rest = &rest[marker.len()..];
            } else if let Some((text, after)) = self.tag(rest) {
                run += &text;
                rest = after;
            } else {
                let mut characters = rest
                    .strip_prefix('\\')
                    .filter(|_| !is_code)
                    .unwrap_or(rest)
                    .chars();
                run.extend(
                    characters
                        .next()
                        .filter(|c| !['\u{200B}', '\u{2068}', '\u{2069}'].contains(c)),
                );
                rest = characters.as_str();
            }
        }
    }

    /// A mention or a time at the start of some text, in words, and the text after it.
    fn tag<'t>(&self, text: &'t str) -> Option<(String, &'t str)> {
        let (tag, after) = text.strip_prefix('<')?.split_once('>')?;
        if let Some(user) = tag.strip_prefix('@') {
            return Some((
                format!(
                    "@{}",
                    self.names
                        .get(&user.parse().ok()?)
                        .map_or("?", String::as_str)
                ),
                after,
            ));
        }
        let time: i64 = tag.strip_prefix("t:")?.strip_suffix(":R")?.parse().ok()?;
        let minutes = (time - self.now.as_second() + 59) / 60;
        Some((
            tr!(
                self.language,
                "console-in",
                hours = minutes / 60,
                minutes = minutes % 60
            ),
            after,
        ))
    }
}

/// The colour of a card's edge or of a button.
fn tone_style(tone: Tone) -> Style {
    match tone {
        Tone::Active => AnsiColor::Blue.on_default(),
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
        Tone::Neutral => Style::new(),
    }
}
