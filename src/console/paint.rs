//! Discord's markdown, as a terminal shows it.

use std::collections::HashMap;

use anstyle::{AnsiColor, Style};
use jiff::Timestamp;

use crate::{
    chat::{Button, Message, Tone, Visibility},
    game::Calendar,
    ids::UserId,
    text::{Language, tr},
};

/// A day, in seconds.
const DAY: i64 = 24 * 60 * 60;
const CODE: &str = "`";
const BOLD: &str = "**";
const SPOILER: &str = "||";
/// The invisible characters that escaping adds for Discord. A terminal may draw them as boxes.
const DISCORD_ONLY: [char; 3] = ['\u{200B}', '\u{2068}', '\u{2069}'];

/// Turns markdown into plain or coloured text.
pub struct Painter<'a> {
    /// Whether the terminal takes colours.
    pub has_colour: bool,
    /// The language of what the console adds itself.
    pub language: Language,
    /// The current time, from which other times are shown as "in 3 h".
    pub now: Timestamp,
    /// The calendar in whose zone a time that is past or far off is shown.
    pub calendar: &'a Calendar,
    /// The names that mentions stand for.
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
            let notice = tr!(self.language, "console-private", name = reader);
            lines.push(self.styled(Style::new().dimmed(), &notice));
        }
        // The text's only spoiler is a setter's own price, and the players share this screen.
        let text = message.text.lines().filter(|line| !line.contains(SPOILER));
        lines.extend(text.map(|line| self.line(line)));
        let mut first_spoiler = None;
        if let Some(card) = &message.card {
            let edge = self.styled(tone_style(card.tone), "│");
            let title = self.styled(tone_style(card.tone).bold(), &card.title);
            lines.push(format!("{edge} {title}"));
            for line in card.body.lines() {
                if line.starts_with(SPOILER) {
                    first_spoiler.get_or_insert(lines.len());
                }
                lines.push(format!("{edge} {}", self.line(line)).trim_end().to_owned());
            }
        }
        lines.extend(files.iter().map(|file| format!("📎 {file}")));
        let button = |(number, button): (usize, &Button)| {
            let label = format!("[{number}] {}", button.label);
            self.styled(tone_style(button.tone), &label)
        };
        let row: Vec<String> = (first_button..).zip(&message.buttons).map(button).collect();
        if !row.is_empty() {
            lines.push(row.join("  "));
        }
        for link in &message.links {
            lines.push(format!("🔗 {} <{}>", link.label, link.url));
        }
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
        let (base, mut rest) = block_style(line);
        let mut painted = String::new();
        let mut is_bold = false;
        let mut is_code = false;
        loop {
            let run = self.take_run(&mut rest, is_code);
            let mut style = base;
            if is_code {
                style = style.fg_color(Some(AnsiColor::Cyan.into()));
            }
            if is_bold {
                style = style.bold();
            }
            painted += &self.styled(style, &run);

            let Some(marker) = leading_marker(rest, is_code) else {
                return painted;
            };
            match marker {
                CODE => is_code = !is_code,
                BOLD => is_bold = !is_bold,
                _ => {}
            }
            rest = &rest[marker.len()..];
        }
    }

    /// Takes the text up to the next marker or the end, as it is to be shown.
    fn take_run(&self, rest: &mut &str, is_code: bool) -> String {
        let mut run = String::new();
        while !rest.is_empty() && leading_marker(rest, is_code).is_none() {
            if let Some((text, after)) = self.tag(rest) {
                run += &text;
                *rest = after;
                continue;
            }
            if !is_code && let Some(escaped) = rest.strip_prefix('\\') {
                *rest = escaped;
            }
            let mut characters = rest.chars();
            run.extend(characters.next().filter(|c| !DISCORD_ONLY.contains(c)));
            *rest = characters.as_str();
        }
        run
    }

    /// A mention or a time at the start of some text, in words, and the text after it.
    fn tag<'t>(&self, text: &'t str) -> Option<(String, &'t str)> {
        let (tag, after) = text.strip_prefix('<')?.split_once('>')?;
        if let Some(user) = tag.strip_prefix('@') {
            let name = self.names.get(&user.parse().ok()?);
            return Some((format!("@{}", name.map_or("?", String::as_str)), after));
        }
        let (time, style) = tag.strip_prefix("t:")?.split_once(':')?;
        let time = Timestamp::from_second(time.parse().ok()?).ok()?;
        let seconds = time.as_second() - self.now.as_second();
        if style != "R" || !(1..DAY).contains(&seconds) {
            let time = self.calendar.local_time(time).strftime("%F %R");
            return Some((time.to_string(), after));
        }
        let words = if seconds < 120 {
            tr!(self.language, "console-in-seconds", seconds)
        } else {
            let rounded_up = (seconds + 59) / 60;
            let (hours, minutes) = (rounded_up / 60, rounded_up % 60);
            tr!(self.language, "console-in", hours, minutes)
        };
        Some((words, after))
    }
}

/// The style that a line's opening mark gives it, and the line without that mark.
fn block_style(line: &str) -> (Style, &str) {
    if let Some(heading) = line.strip_prefix("### ").or(line.strip_prefix("## ")) {
        (Style::new().bold(), heading)
    } else if let Some(small) = line.strip_prefix("-# ") {
        (Style::new().dimmed(), small)
    } else {
        (Style::new(), line)
    }
}

/// The marker that some text starts with. Inside a code span, only its end is one.
fn leading_marker(text: &str, is_code: bool) -> Option<&'static str> {
    let mut markers = [CODE, BOLD, SPOILER].into_iter();
    markers.find(|marker| text.starts_with(marker) && (!is_code || *marker == CODE))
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
