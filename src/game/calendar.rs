//! Where days begin.

use jiff::{
    Timestamp,
    civil::{Date, DateTime},
    tz::TimeZone,
};

/// The days of the host's time zone.
#[derive(Clone, Debug)]
pub struct Calendar(TimeZone);

impl Calendar {
    /// The calendar of a time zone.
    pub fn new(zone: TimeZone) -> Self {
        Self(zone)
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
}
