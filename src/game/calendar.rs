//! Where days begin.

use jiff::{
    SignedDuration, Timestamp,
    civil::{Date, DateTime},
    tz::{AmbiguousOffset, TimeZone},
};

use super::time_of_day::TimeOfDay;

const MINUTE: SignedDuration = SignedDuration::from_mins(1);

/// The days of the host's time zone.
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
        self.start_of(day.tomorrow().unwrap_or(day))
    }

    /// The latest time of day that has come. In a day's last minute all of them have, even where
    /// daylight saving cuts its last hour off.
    pub fn time_reached(&self, now: Timestamp) -> TimeOfDay {
        let local = self.local_time(now);
        if now >= self.end_of(local.date()) - MINUTE {
            return TimeOfDay::LAST;
        }
        let minutes = i16::from(local.hour()) * 60 + i16::from(local.minute());
        TimeOfDay::after_midnight(minutes.unsigned_abs()).unwrap_or(TimeOfDay::LAST)
    }

    /// When a time is first reached on a day. One that daylight saving skips is reached as the
    /// clocks jump over it.
    pub fn when(&self, day: Date, time: TimeOfDay) -> Timestamp {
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
            assert_eq!(calendar.when(day, time), reached, "{zone} {day}");
            let has_come = |now| calendar.day_of(now) == day && calendar.time_reached(now) >= time;
            assert!(has_come(reached), "{zone} {day}");
            assert!(
                !has_come(reached - SignedDuration::from_secs(1)),
                "{zone} {day}"
            );
        }
    }
}
