//! A match, from its lobby to its end.

use jiff::{SignedDuration, Timestamp, civil::Date};
use rand::Rng;
use strum::{EnumString, IntoStaticStr};

use super::{
    foul::MatchFoul,
    round::{Round, RoundEnd, RoundField, RoundOutcome, RoundSecret},
    settings::MatchSettings,
    standings::TeamPoints,
};
use crate::ids::{ChannelId, MatchId, MessageId, PlaceId, PlayerId, RoleId, RoundId};

/// How long a lobby waits to be started.
const LOBBY_LIFE: SignedDuration = SignedDuration::from_mins(10);
/// How long a moderator's lobby waits, since it may announce a game night.
const MODERATED_LOBBY_LIFE: SignedDuration = SignedDuration::from_hours(1);
/// How long a match may go untouched. It is the life of the token that could have carried it on.
const IDLE_LIFE: SignedDuration = SignedDuration::from_mins(15);
/// The time to read a round's result before the next one opens.
const INTERVAL: SignedDuration = SignedDuration::from_secs(8);
/// How many rounds in a row with no player end a match.
const EMPTY_ROUNDS: u32 = 2;

/// A match, with its latest round.
#[derive(Clone, Debug)]
pub struct Match {
    /// What is fixed when it opens.
    pub header: MatchHeader,
    /// Its teams' points as they were stored at its end.
    pub final_team_points: Option<Vec<TeamPoints>>,
    pub(super) progress: Progress,
    pub(super) round: Option<Round>,
}

/// What is fixed when a match opens.
#[derive(Clone, Debug)]
pub struct MatchHeader {
    /// The id by which the match's buttons name it.
    pub id: MatchId,
    /// The match's server or conversation.
    pub place: PlaceId,
    /// The match's channel.
    pub channel: ChannelId,
    /// The member who opened the lobby. A weekly night has none.
    pub starter: Option<PlayerId>,
    /// Set if the bot opened the lobby, for a weekly night.
    pub night: Option<Night>,
    /// The starter's display name, unless they have erased their data.
    pub starter_name: Option<String>,
    /// The code of the starter's language.
    pub language: String,
    /// What the starter chose.
    pub settings: MatchSettings,
    /// Whether nobody else can join, as in a DM with the bot.
    pub is_alone: bool,
    /// Whether a moderator opened the lobby, or set up its night.
    pub is_moderated: bool,
    /// When the lobby was opened.
    pub opened_at: Timestamp,
}

/// What is particular to the match of a weekly night.
#[derive(Clone, Copy, Debug)]
pub struct Night {
    /// Its day, in the server's zone.
    pub day: Date,
    /// The role that its lobby pings.
    pub role: Option<RoleId>,
    /// The message in which its lobby was posted, once that is known.
    pub message: Option<MessageId>,
}

/// How far a match has got.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// What the match is doing.
    pub phase: Phase,
    /// How many of its latest rounds had no player.
    pub empty_rounds: u32,
    /// How many of its rounds have run their time or been skipped. One that a stop cuts short is not counted.
    pub closed_rounds: u32,
    /// The member who stopped it, if they have ever played.
    pub stopper: Option<PlayerId>,
    /// How many times a member has been done with a round.
    pub answers: u32,
    /// Since when a host has paused it, if one has.
    pub paused_at: Option<Timestamp>,
    /// What its clock had left when it was paused, until it runs again.
    pub time_left: Option<SignedDuration>,
    /// Whether a host has refused all the secrets that members bring.
    pub refuses_secrets: bool,
    /// When it last moved on.
    pub touched_at: Timestamp,
    /// What the channel has been shown of it.
    pub shown: ShownPage,
}

/// What a match is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It is waiting to be started.
    Lobby,
    /// A round is open.
    Playing,
    /// The next round, or the podium, comes at this time.
    Interval { until: Timestamp },
    /// It has ended.
    Over(Ending),
}

/// How a match ended. Its name is what the database and the exports hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Ending {
    /// Every round was played.
    Finished,
    /// Nobody played two rounds in a row.
    Deserted,
    /// Its starter or a moderator stopped it.
    Stopped,
    /// Its lobby was never started.
    Lapsed,
    /// The bot could not carry it on, and nobody came back to it.
    Abandoned,
}

/// The last time that a match's public message was posted or refreshed.
#[derive(Clone, Copy, Debug)]
pub struct ShownPage {
    /// Which page it was: see [`Match::page`].
    pub page: u32,
    /// When that page was posted or refreshed.
    pub at: Timestamp,
    /// Since when that page has been out of date, if it is.
    pub stale_since: Option<Timestamp>,
    /// Set from a step until its page has been delivered. Meanwhile the match stands still.
    pub awaited: Option<AwaitedPage>,
}

/// A round, a result or an ending that is not known to have reached the channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AwaitedPage {
    /// When it may next be sent.
    pub retry_at: Timestamp,
    /// Whether an earlier attempt may have posted it all the same.
    pub may_be_out: bool,
}

impl Match {
    /// A match in its lobby, which is being posted.
    pub fn new(header: MatchHeader) -> Self {
        let progress = Progress {
            phase: Phase::Lobby,
            empty_rounds: 0,
            closed_rounds: 0,
            stopper: None,
            answers: 0,
            paused_at: None,
            time_left: None,
            refuses_secrets: false,
            touched_at: header.opened_at,
            shown: ShownPage {
                page: 0,
                at: header.opened_at,
                stale_since: None,
                awaited: None,
            },
        };
        Self::restore(header, progress, None)
    }

    /// A match as it was saved.
    pub fn restore(header: MatchHeader, progress: Progress, round: Option<Round>) -> Self {
        Self {
            header,
            final_team_points: None,
            progress,
            round,
        }
    }

    /// How far it has got.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Its latest round, open or not.
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// The number of the latest round, or 0 before the first.
    pub fn round_number(&self) -> u32 {
        self.round.as_ref().map_or(0, |round| round.number)
    }

    /// How it ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        match self.progress.phase {
            Phase::Over(ending) => Some(ending),
            Phase::Lobby | Phase::Playing | Phase::Interval { .. } => None,
        }
    }

    /// When it is over if nothing touches it.
    pub fn expires_at(&self) -> Timestamp {
        match self.progress.phase {
            Phase::Lobby if self.header.is_moderated => {
                self.header.opened_at + MODERATED_LOBBY_LIFE
            }
            Phase::Lobby => self.header.opened_at + LOBBY_LIFE,
            _ => {
                let touched_at = self.progress.touched_at;
                self.pause_ends_at().unwrap_or(touched_at).max(touched_at) + IDLE_LIFE
            }
        }
    }

    /// Whether it is over by now, though that has not been stored yet.
    pub fn is_expired(&self, now: Timestamp) -> bool {
        self.ending().is_none() && now >= self.expires_at()
    }

    /// Whether it has had a round, and is not over.
    pub fn is_under_way(&self, now: Timestamp) -> bool {
        self.round.is_some() && self.check_live(now).is_ok()
    }

    /// Its latest round, if that has not closed.
    pub fn round_in_play(&self) -> Option<&Round> {
        self.round().filter(|round| round.end.is_none())
    }

    /// Checks that it is not over.
    pub fn check_live(&self, now: Timestamp) -> Result<(), MatchFoul> {
        if self.ending().is_some() || self.is_expired(now) {
            return Err(MatchFoul::Over);
        }
        Ok(())
    }

    /// Counts a member who is done with the round, and returns how many have been in the match.
    pub fn count_answer(&mut self) -> u32 {
        self.progress.answers += 1;
        self.progress.answers
    }

    /// What the channel has been shown, for whoever sends the match's pages to keep up to date.
    pub fn shown_mut(&mut self) -> &mut ShownPage {
        &mut self.progress.shown
    }

    /// Notes that its public message has something new to show.
    pub fn mark_page_stale(&mut self, now: Timestamp) {
        self.progress.touched_at = now;
        self.progress.shown.stale_since.get_or_insert(now);
    }

    /// Opens the next round, which is stored under `id`.
    pub fn open_round(
        &mut self,
        id: RoundId,
        secret: RoundSecret,
        now: Timestamp,
        rng: &mut impl Rng,
    ) {
        let round = Round {
            id,
            number: self.round_number() + 1,
            opened_at: now,
            deadline: now + self.header.settings.round_length(),
            helped_position: secret.pick_help(rng),
            secret,
            was_paused: false,
            end: None,
        };
        self.progress.phase = Phase::Playing;
        self.progress.touched_at = now;
        self.round = Some(round);
        self.await_page(now);
    }

    /// Closes the open round as of `at`, which is before `now` if the bot is late.
    pub fn close_round(&mut self, field: &RoundField, at: Timestamp, now: Timestamp) {
        if let Some(round) = &mut self.round {
            let outcome = RoundOutcome::Scored;
            round.end = Some(RoundEnd { at, outcome });
        }
        if field.entries.is_empty() {
            self.progress.empty_rounds += 1;
        } else {
            self.note_a_player();
        }
        self.begin_interval(now);
    }

    /// Notes that its latest round had a player.
    pub fn note_a_player(&mut self) {
        self.progress.empty_rounds = 0;
    }

    /// If this member brought the open round, closes it with no points and its answer hidden, and
    /// returns it.
    pub fn withhold_round_of(&mut self, bringer: PlayerId, now: Timestamp) -> Option<&Round> {
        // Those who only share it have written nothing that the round shows.
        if self.round_in_play()?.secret.bringer.as_ref()?.player != bringer {
            return None;
        }
        self.skip_round(now);
        self.round()
    }

    /// How it ends after this interval, or `None` if another round follows.
    pub fn ending_after_interval(&self) -> Option<Ending> {
        if self.has_had_every_round() {
            Some(Ending::Finished)
        } else if self.progress.empty_rounds >= EMPTY_ROUNDS {
            Some(Ending::Deserted)
        } else {
            None
        }
    }

    /// Ends it. Once its last round has closed it is finished, so no stop can take a win away.
    pub fn end(&mut self, ending: Ending, at: Timestamp) {
        let ending = if self.has_had_every_round() {
            Ending::Finished
        } else {
            ending
        };
        if let Some(round) = &mut self.round {
            round.cut_short(at);
        }
        self.progress.phase = Phase::Over(ending);
        self.progress.paused_at = None;
        self.progress.touched_at = at;
        self.await_page(at);
    }

    /// Gives the open round, or the interval, all its time from now. After a pause, that is the time that
    /// it had left.
    pub fn restart_clock(&mut self, now: Timestamp) {
        let time_left = self.progress.time_left;
        match (&mut self.progress.phase, &mut self.round) {
            (Phase::Playing, Some(round)) => {
                let length = self.header.settings.round_length();
                round.deadline = now + time_left.unwrap_or(length);
                round.opened_at = round.deadline - length;
            }
            (Phase::Interval { until }, _) => *until = now + time_left.unwrap_or(INTERVAL),
            _ => {}
        }
    }

    /// Lets the clock run from now, since the page that it waited for has been delivered.
    pub fn run_clock(&mut self, now: Timestamp) {
        self.restart_clock(now);
        self.progress.touched_at = now;
        if !self.is_paused() {
            self.progress.time_left = None;
        }
    }

    /// Closes the open round with no points.
    pub fn skip_round(&mut self, now: Timestamp) {
        if let Some(round) = &mut self.round {
            round.cut_short(now);
        }
        // Whoever skipped it is there, and others may have been playing it.
        self.note_a_player();
        self.begin_interval(now);
    }

    fn begin_interval(&mut self, now: Timestamp) {
        self.progress.phase = Phase::Interval {
            until: now + INTERVAL,
        };
        self.progress.closed_rounds += 1;
        self.progress.time_left = None;
        self.await_same_page(now);
    }

    /// Waits for a new version of its page. One that is on its way keeps its claim, so that the page is
    /// not posted twice.
    pub(super) fn await_same_page(&mut self, now: Timestamp) {
        self.mark_page_stale(now);
        if self.progress.shown.awaited.is_none() {
            self.await_page(now);
        }
    }

    /// Stands still until its page has been sent, from now.
    pub fn await_page(&mut self, now: Timestamp) {
        self.progress.shown.awaited = Some(AwaitedPage {
            retry_at: now,
            may_be_out: false,
        });
    }

    fn has_had_every_round(&self) -> bool {
        let last = self
            .round()
            .filter(|it| it.number >= self.header.settings.rounds);
        last.is_some_and(|round| round.end.is_some())
    }
}
