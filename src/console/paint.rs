//! Discord's markdown, as a terminal shows it.

use std::collections::HashMap;

use anstyle::{AnsiColor, Style};
use jiff::Timestamp;

use crate::{
    chat::Tone,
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
    /// Text in a style.
    pub fn styled(&self, style: Style, text: &str) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    /// One line of markdown.
    pub fn line(&self, line: &str) -> String {
        let (base, mut rest) = match (line.strip_prefix("### "), line.strip_prefix("-# ")) {
            (Some(heading), _) => (Style::new().bold(), heading),
            (_, Some(small)) => (Style::new().dimmed(), small),
            _ => (Style::new(), line),
        };
        let (mut painted, mut run) = (String::new(), String::new());
        let (mut is_bold, mut is_code) = (false, false);
        loop {
            let marker =
                ["`", "**", "||"].into_iter().find(|&marker| rest.starts_with(marker) && (!is_code || marker == "`"));
            if marker.is_some() || rest.is_empty() {
                let style = if is_code { base.fg_color(Some(AnsiColor::Cyan.into())) } else { base };
                painted += &self.styled(if is_bold { style.bold() } else { style }, &std::mem::take(&mut run));
                let Some(marker) = marker else { return painted };
                is_code ^= marker == "`";
                is_bold ^= marker == "**";
                rest = &rest[marker.len()..];
            } else if let Some((text, after)) = self.tag(rest) {
                run += &text;
                rest = after;
            } else {
                let mut characters = rest.strip_prefix('\\').filter(|_| !is_code).unwrap_or(rest).chars();
                run.extend(characters.next().filter(|c| !['\u{200B}', '\u{2068}', '\u{2069}'].contains(c)));
                rest = characters.as_str();
            }
        }
    }

    /// A mention or a time at the start of some text, in words, and the text after it.
    fn tag<'t>(&self, text: &'t str) -> Option<(String, &'t str)> {
        let (tag, after) = text.strip_prefix('<')?.split_once('>')?;
        if let Some(user) = tag.strip_prefix('@') {
            return Some((format!("@{}", self.names.get(&user.parse().ok()?).map_or("?", String::as_str)), after));
        }
        let time: i64 = tag.strip_prefix("t:")?.strip_suffix(":R")?.parse().ok()?;
        let minutes = (time - self.now.as_second() + 59) / 60;
        Some((tr!(self.language, "console-in", hours = minutes / 60, minutes = minutes % 60), after))
    }
}

/// The colour of a card's edge or of a button.
pub fn tone_style(tone: Tone) -> Style {
    match tone {
        Tone::Active => AnsiColor::Blue.on_default(),
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
        Tone::Neutral => Style::new(),
    }
}
