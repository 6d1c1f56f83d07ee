//! A time of day, and reading it as people write it.

use std::fmt;

use super::words::word::visible_part;

/// A time that the clocks show each day, to the minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TimeOfDay {
    minutes: u16,
}

impl TimeOfDay {
    /// The last of the day.
    pub const LAST: Self = Self {
        minutes: 24 * 60 - 1,
    };

    /// The time that comes so many minutes after midnight, if the day has that many.
    pub fn after_midnight(minutes: u16) -> Option<Self> {
        (minutes <= Self::LAST.minutes).then_some(Self { minutes })
    }

    /// Reads `9`, `9h`, `9 h 30`, `09:30`, `9.30`, `9am`, `9:30 p.m.`, `noon` or `minuit`.
    pub fn read(text: &str) -> Option<Self> {
        let text = visible_part(text).trim().to_lowercase();
        let text = match text.as_str() {
            "midnight" | "minuit" => "0",
            "noon" | "midday" | "midi" => "12",
            other => other.trim_start_matches('à'),
        };
        let (clock, half) = split_half_day(text);
        let clock = clock.replace("heures", "h").replace("heure", "h");
        let (hour, minute) = clock.split_once([':', 'h', '.']).unwrap_or((&clock, ""));
        let minute = match minute.trim() {
            "" => 0,
            digits if digits.len() == 2 => small_number(digits).filter(|minute| *minute < 60)?,
            _ => return None,
        };
        let hour = match (small_number(hour.trim())?, half) {
            (hour, None) => hour,
            (hour @ 1..=12, Some(first_hour)) => first_hour + hour % 12,
            _ => return None,
        };
        Self::after_midnight(hour * 60 + minute)
    }

    /// The minutes since midnight.
    pub fn minutes(self) -> u16 {
        self.minutes
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.minutes / 60, self.minutes % 60)
    }
}

/// A time without its `am` or `pm`, and the hour at which that half of the day begins.
fn split_half_day(text: &str) -> (&str, Option<u16>) {
    for (marks, first_hour) in [(["am", "a.m.", "a.m"], 0), (["pm", "p.m.", "p.m"], 12)] {
        if let Some(clock) = marks.iter().find_map(|mark| text.strip_suffix(mark)) {
            return (clock, Some(first_hour));
        }
    }
    (text, None)
}

/// One or two digits.
fn small_number(digits: &str) -> Option<u16> {
    let is_well_formed = digits.len() <= 2 && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|_| is_well_formed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_as_french_and_english_write_it() {
        for (time, spellings) in [
            ("09:00", "9|09|9h|9 H|9h00|9 heures|9am|9 AM|9 a.m.|9:00"),
            (
                "09:30",
                "9h30|à 9h30|09:30|9 h 30|9.30|9:30am| 9\u{A0}h\u{A0}30\u{200B}",
            ),
            ("21:05", "21h05|21:05|9:05pm|9.05 p.m."),
            ("00:00", "0|00:00|12am|minuit|Midnight"),
            ("12:00", "12|12pm|midi|noon"),
            ("23:59", "23:59|11:59pm"),
        ] {
            for spelling in spellings.split('|') {
                let read = TimeOfDay::read(spelling).map(|time| time.to_string());
                assert_eq!(read.as_deref(), Some(time), "{spelling}");
            }
        }
    }

    #[test]
    fn what_could_be_misread_is_refused() {
        let wrong = "|h|24|24:00|99|9:60|9:5|9.5|930|9 30|13pm|0am|-9|+9|9:+5|9:30:00|\
            9h30h|9min|9 CET|٩|é";
        for text in wrong.split('|') {
            assert_eq!(TimeOfDay::read(text), None, "{text}");
        }
    }
}
