//! The days of a time zone, and times of day.

use std::{fmt, ops::RangeInclusive};

use jiff::{
    SignedDuration, Timestamp,
    civil::{Date, DateTime},
    tz::{AmbiguousOffset, TimeZone},
};

use super::typed_text::{comparable, visible_part};
use crate::languages::Keywords;

const MINUTE: SignedDuration = SignedDuration::from_mins(1);
/// The words that may be part of a time besides its keywords, even of a mistyped one, and so name no zone.
const CLOCK_WORDS: [&str; 8] = ["h", "am", "pm", "a", "p", "m", "min", "mn"];
/// The parts of the day: their names, the hours that they have, and what those are counted from. Nine at
/// night is clear, but one at night is not in the same half of the day.
const PARTS_OF_THE_DAY: [(Keywords, RangeInclusive<u16>, u16); 4] = [
    (Keywords::Am, 1..=12, 0),
    (Keywords::Morning, 1..=11, 0),
    (Keywords::Afternoon, 1..=12, 12),
    (Keywords::Evening, 5..=11, 12),
];

/// The days of a time zone.
#[derive(Clone, Debug)]
pub struct Calendar(TimeZone);

impl Calendar {
    /// The calendar of a time zone.
    pub fn new(zone: TimeZone) -> Self {
        Self(zone)
    }

    /// The zone's name, such as `Europe/Paris`.
    pub fn zone_name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    /// What the clocks show at a time.
    pub fn local_time(&self, time: Timestamp) -> DateTime {
        self.0.to_datetime(time)
    }

    /// The day that a time falls on.
    pub fn day_of(&self, time: Timestamp) -> Date {
        self.local_time(time).date()
    }

    /// When a day begins, also where daylight saving skips its midnight.
    pub fn start_of(&self, day: Date) -> Timestamp {
        self.0.to_timestamp(day.into()).unwrap_or(Timestamp::MAX)
    }

    /// When the next day begins.
    pub fn end_of(&self, day: Date) -> Timestamp {
        self.start_of(day_after(day))
    }

    /// When a time is first reached on a day. One that daylight saving skips is reached as the
    /// clocks jump over it, or in the day's last minute if they jump into the next.
    pub fn first_reached(&self, day: Date, time: TimeOfDay) -> Timestamp {
        let local = DateTime::from(day).saturating_add(MINUTE * i32::from(time.minutes()));
        let ambiguous = self.0.to_ambiguous_timestamp(local);
        let is_skipped = matches!(ambiguous.offset(), AmbiguousOffset::Gap { .. });
        let mut reached = ambiguous.earlier().unwrap_or(Timestamp::MAX);
        if is_skipped && let Some(jump) = self.0.following(reached).next() {
            reached = jump.timestamp();
        }
        reached.min(self.end_of(day) - MINUTE)
    }
}

/// The day after a day.
pub fn day_after(day: Date) -> Date {
    day.tomorrow().unwrap_or(day)
}

/// A time that the clocks show each day, to the minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TimeOfDay(u16);

impl TimeOfDay {
    /// The last minute of the day.
    pub const LAST: Self = Self(24 * 60 - 1);

    /// The time that comes so many minutes after midnight, if the day has that many.
    pub fn after_midnight(minutes: u16) -> Option<Self> {
        (minutes <= Self::LAST.0).then_some(Self(minutes))
    }

    /// Reads `9`, `9 h 30`, `09:30`, `9.30`, `0930`, `9:30 p.m.`, `20 Uhr`, `a las 9 de la noche` or `minuit`.
    pub fn read(text: &str) -> Option<Self> {
        // A sign would be lost with the hyphen of `meio-dia`.
        if text.contains('-') && text.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let text = comparable(&visible_part(text));
        let text = match Keywords::BeforeATime
            .strip_from_start(&text)
            .unwrap_or(&text)
            .trim()
        {
            name if Keywords::Midnight.has(name) => "0",
            name if Keywords::Noon.has(name) => "12",
            other => other,
        };
        let (clock, part) = split_part_of_the_day(text);
        let clock = with_one_mark(clock);
        let (hour, minute) = split_hour(clock.trim());
        let minute = match minute.trim() {
            "" => 0,
            digits if digits.len() == 2 => small_number(digits).filter(|minute| *minute < 60)?,
            _ => return None,
        };
        let hour = match (small_number(hour.trim())?, part) {
            (hour, None) => hour,
            (hour, Some((hours, first_hour))) if hours.contains(&hour) => first_hour + hour % 12,
            _ => return None,
        };
        Self::after_midnight(hour * 60 + minute)
    }

    /// Whether some text is a time with what may be a zone after it, as `9pm CET` and `21:00+02` are.
    pub fn has_a_zone(text: &str) -> bool {
        // The words of `de la noche` name no zone. Those before them may, as in `9h Amsterdam`.
        let text = match split_part_of_the_day(&comparable(text)) {
            (clock, Some(_)) => clock.to_owned(),
            (_, None) => text.to_lowercase(),
        };
        let is_foreign = |word: &str| {
            !word.is_empty() && !CLOCK_WORDS.contains(&word) && !Keywords::Hours.has(word)
        };
        let may_be_a_zone = |rest: &str| {
            rest.starts_with(['+', '-'])
                || rest.split(|it: char| !it.is_alphabetic()).any(is_foreign)
        };
        let mut splits = text.char_indices().map(|(index, _)| text.split_at(index));
        splits.any(|(time, rest)| Self::read(time).is_some() && may_be_a_zone(rest))
    }

    /// The minutes since midnight.
    pub fn minutes(self) -> u16 {
        self.0
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 / 60, self.0 % 60)
    }
}

/// A time without its part of the day, such as `pm`, and that part's hours with what they are counted from.
fn split_part_of_the_day(text: &str) -> (&str, Option<(RangeInclusive<u16>, u16)>) {
    for (names, hours, first_hour) in PARTS_OF_THE_DAY {
        if let Some(clock) = names.strip_from_end(text) {
            return (clock.trim(), Some((hours, first_hour)));
        }
    }
    (text, None)
}

/// A time with an `h` in place of its word for hours. After the minutes, as in `20:30 Uhr`, that word is dropped.
fn with_one_mark(clock: &str) -> String {
    let after_hour = clock.trim_start_matches(|c: char| !c.is_alphabetic());
    let hour = &clock[..clock.len() - after_hour.len()];
    match Keywords::Hours
        .strip_from_start(after_hour)
        .or(after_hour.strip_prefix('h'))
    {
        Some("") => hour.to_owned(),
        Some(minute) => format!("{hour}h{minute}"),
        None => clock.to_owned(),
    }
}

/// The hour and the minutes of `9h30`, `9`, `930` or `2030h`.
fn split_hour(clock: &str) -> (&str, &str) {
    let (hour, minute) = clock
        .split_once([':', 'h', '.', ','])
        .unwrap_or((clock, ""));
    let is_run_together = matches!(hour.len(), 3 | 4) && hour.bytes().all(|it| it.is_ascii_digit());
    if is_run_together && minute.is_empty() {
        return hour.split_at(hour.len() - 2);
    }
    (hour, minute)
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
    fn a_time_is_reached_once_on_the_days_that_the_clocks_change() {
        for (zone, day, time, reached) in [
            ("Europe/Paris", "2026-03-28", "02:30", "2026-03-28T01:30Z"),
            // 02:00 becomes 03:00.
            ("Europe/Paris", "2026-03-29", "02:30", "2026-03-29T01:00Z"),
            // 02:30 comes twice.
            ("Europe/Paris", "2026-10-25", "02:30", "2026-10-25T00:30Z"),
            // The day has no first hour, and then no last one.
            (
                "America/Santiago",
                "2026-09-06",
                "00:00",
                "2026-09-06T04:00Z",
            ),
            ("America/Nuuk", "2026-03-28", "23:30", "2026-03-29T00:59Z"),
        ] {
            let calendar = Calendar::new(TimeZone::get(zone).unwrap());
            let (day, time) = (day.parse().unwrap(), TimeOfDay::read(time).unwrap());
            let reached: Timestamp = reached.parse().unwrap();
            assert_eq!(calendar.first_reached(day, time), reached, "{zone} {day}");
        }
    }

    #[test]
    fn a_time_is_read_as_each_language_writes_it() {
        for (time, spellings) in [
            (
                "09:00",
                "9|09|9h|9 H|9h00|9 heures|9am|9 AM|9 a.m.|9 de la mañana|9:00",
            ),
            (
                "09:30",
                "9h30|930|0930|à 9h30|09:30|9 h 30|9.30|9:30am| 9\u{A0}h\u{A0}30\u{200B}",
            ),
            ("21:05", "21h05|21:05|2105|905pm|9:05pm|9.05 p.m."),
            (
                "20:00",
                "20 Uhr|20Uhr|um 20 Uhr|8 Uhr abends|ore 20|alle ore 20|às 20h|20 horas|20hs|8 da noite",
            ),
            (
                "20:30",
                "20:30 Uhr|20.30 Uhr|20 Uhr 30|20:30h|20,30|a las 20:30 hrs|8:30 p. m.|8:30 de la noche",
            ),
            (
                "00:00",
                "0|00:00|12am|minuit|Midnight|Mitternacht|a medianoche|mezzanotte|à meia-noite",
            ),
            (
                "12:00",
                "12|12pm|midi|noon|Mittag|mediodía|a mezzogiorno|meio-dia",
            ),
            ("23:59", "23:59|11:59pm"),
        ] {
            for spelling in spellings.split('|') {
                let read = TimeOfDay::read(spelling).map(|time| time.to_string());
                assert_eq!(read.as_deref(), Some(time), "{spelling}");
            }
        }
    }

    #[test]
    fn a_time_with_a_zone_is_told_from_what_is_no_time() {
        for text in
            "9pm CET|21:00 UTC+2|21:00+02:00|2030Z|20h (Paris)|noon EST|20 Uhr MEZ|21h Amsterdam"
                .split('|')
        {
            assert!(
                TimeOfDay::read(text).is_none() && TimeOfDay::has_a_zone(text),
                "{text}"
            );
        }
        for text in [
            "",
            "CET",
            "25h",
            "9h60",
            "9 h 5",
            "13pm",
            "9h30min",
            "20 Uhr 5",
            "12 de la noche",
            "soon",
            "é",
        ] {
            assert!(!TimeOfDay::has_a_zone(text), "{text}");
        }
    }

    #[test]
    fn what_could_be_misread_is_refused() {
        let wrong = "|h|24|24:00|99|9:60|9:5|9.5|960|2400|20300|930:15|9 30|13pm|0am|-9|+9|9:+5|9:30:00|\
            9h30h|12 de la noche|12 da manhã|Uhr|9min|9 CET|٩|é";
        for text in wrong.split('|') {
            assert_eq!(TimeOfDay::read(text), None, "{text}");
        }
    }
}
