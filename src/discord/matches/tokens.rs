//! The tokens of one match, and showing a page through them.
//!
//! A page is a follow-up of the token of Start or of the lobby, and only the token that posted it can
//! edit it. Each answer brings a spare, which is used only when those two are dead, used up or near
//! their end. If no token can post, the page is edited over the last one.
//!
//! A page is posted at most once. A follow-up has no nonce, so after a 5xx, a timeout or a crash nobody
//! knows whether it landed. A press on it within 5 seconds settles that, and gives its id. Otherwise it
//! is edited over the page before it.

use std::{cmp::Reverse, time::Duration};

use jiff::{SignedDuration, Timestamp};
use serenity::all::{MessageFlags, MessageId};

use crate::{
    chat::{MatchPage, Message},
    discord::{
        encode::{self, snowflake},
        error::{ErrorCode, RestError},
        fallback::{Addressee, send_with_fallbacks},
        rest::Rest,
        retry::RetryPolicy,
        webhook::{Address, EditTarget, Posted},
    },
    features::matches::store::tokens::MatchToken,
};

/// A page gets one attempt here, since the follower renders it anew for each further attempt.
const SINGLE_ATTEMPT: RetryPolicy = RetryPolicy {
    attempts: 1,
    timeout: Duration::from_secs(4),
    longest_pause: Duration::ZERO,
    may_repeat: false,
};
/// Only the token that posts a page can edit it, so it should outlive the longest round.
const PAGE_LIFE: SignedDuration = SignedDuration::from_mins(4);
/// Each answer brings a token. Only this many of the latest are stored with a page.
const SPARES: usize = 2;

/// Why a page was not shown.
#[derive(Debug, thiserror::Error)]
pub enum ShowError {
    /// No token can post it or edit it.
    #[error("the match has no token left, and waits for a press")]
    NoToken,
    /// It was posted, and no receipt came.
    #[error("{0}")]
    InDoubt(RestError),
    /// No new message was made.
    #[error("{0}")]
    Failed(#[from] RestError),
}

struct Entry {
    token: MatchToken,
    is_saved: bool,
}

impl Entry {
    /// The token, to be changed. It is marked as needing to be stored again.
    fn token_mut(&mut self) -> &mut MatchToken {
        self.is_saved = false;
        &mut self.token
    }

    fn is_dead(&self) -> bool {
        self.token.expires_at == Timestamp::UNIX_EPOCH
    }

    /// Gives the token up if an error says that it no longer works, or never did. True if so.
    fn expire_if_fatal(&mut self, error: &RestError) -> bool {
        let is_fatal = error.has_any_code(&[ErrorCode::ExpiredToken, ErrorCode::UnknownWebhook])
            || matches!(error, RestError::Unsendable);
        if is_fatal {
            self.token_mut().expires_at = Timestamp::UNIX_EPOCH;
        }
        is_fatal
    }

    fn is_a_new_spare(&self) -> bool {
        !self.is_saved && self.token.page.is_none() && !self.token.is_public && !self.is_dead()
    }
}

/// The tokens through which a match's pages can be posted and edited.
#[derive(Default)]
pub struct Tokens {
    entries: Vec<Entry>,
    /// A page that was posted with no receipt, and the interaction whose token posted it.
    in_doubt: Option<(u32, u64)>,
}

/// Notes that a token can edit a page.
pub fn attach_page(token: &mut MatchToken, page: u32, target: EditTarget) {
    token.page = Some(page);
    token.follow_up = match target {
        EditTarget::Original => None,
        EditTarget::FollowUp(message) => Some(message.get()),
    };
}

impl Tokens {
    /// Takes in a token that a member's interaction has brought.
    pub fn add(&mut self, token: MatchToken) {
        self.entries.push(Entry {
            token,
            is_saved: false,
        });
        let spares = self.entries.iter().filter(|it| it.is_a_new_spare());
        if spares.count() > SPARES
            && let Some(oldest) = self.entries.iter().position(Entry::is_a_new_spare)
        {
            self.entries.remove(oldest);
        }
    }

    /// Takes in the tokens that are stored, which another process may have changed.
    pub fn merge(&mut self, stored: Vec<MatchToken>, now: Timestamp) {
        self.entries.retain(|entry| !entry.is_saved);
        for token in stored {
            let is_it = |entry: &Entry| entry.token.interaction == token.interaction;
            if !self.entries.iter().any(is_it) {
                self.entries.push(Entry {
                    token,
                    is_saved: true,
                });
            }
        }
        // A token that has just died is kept until its death is stored.
        let is_of_use = |entry: &Entry| now < entry.token.expires_at;
        self.entries
            .retain(|entry| is_of_use(entry) || (entry.is_dead() && !entry.is_saved));
    }

    /// Whether a restart would miss something. New spares can wait, unless nothing else is stored.
    pub fn needs_saving(&self) -> bool {
        let has_saved_one = self.entries.iter().any(|entry| entry.is_saved);
        let mut unsaved = self.entries.iter().filter(|entry| !entry.is_saved);
        unsaved.any(|entry| !has_saved_one || !entry.is_a_new_spare())
    }

    /// The tokens that are new or have changed since they were stored.
    pub fn unsaved(&self) -> Vec<MatchToken> {
        let unsaved = self.entries.iter().filter(|entry| !entry.is_saved);
        unsaved.map(|entry| entry.token.clone()).collect()
    }

    /// Notes that every token has been stored.
    pub fn mark_saved(&mut self) {
        for entry in &mut self.entries {
            entry.is_saved = true;
        }
    }

    /// Notes that an interaction's token may have posted a page.
    pub fn note_doubt(&mut self, page: u32, interaction: u64) {
        self.in_doubt = Some((page, interaction));
    }

    /// Notes that a member has pressed a page. If it was in doubt, it can now be edited.
    pub fn note_press(&mut self, page: u32, message: MessageId) {
        let Some((_, poster)) = self.in_doubt.take_if(|(doubtful, _)| *doubtful == page) else {
            return;
        };
        let mut entries = self.entries.iter_mut();
        if let Some(entry) = entries.find(|entry| entry.token.interaction == poster) {
            attach_page(entry.token_mut(), page, EditTarget::FollowUp(message));
        }
    }

    /// Refreshes a page, or else posts it. A page that `may_be_out` already, or that no token can post,
    /// takes the place of the page before it.
    pub async fn show(
        &mut self,
        rest: &Rest,
        page: &MatchPage,
        may_be_out: bool,
        now: Timestamp,
    ) -> Result<(), ShowError> {
        let may_be_out = may_be_out || self.in_doubt.is_some_and(|(it, _)| it == page.number);
        let is_shown = self.refresh(rest, page).await?
            || (may_be_out && self.replace_latest(rest, page).await?)
            || self.post(rest, page, now).await?
            || self.replace_latest(rest, page).await?;
        if !is_shown {
            return Err(ShowError::NoToken);
        }
        self.in_doubt = None;
        Ok(())
    }

    /// Whether a token can edit a page.
    pub fn holds(&self, page: u32) -> bool {
        let holds_it = |entry: &Entry| entry.token.page == Some(page) && !entry.is_dead();
        self.entries.iter().any(holds_it)
    }

    /// Edits a page's own message. False if no token holds it, or if it turns out to be gone.
    pub async fn refresh(&mut self, rest: &Rest, page: &MatchPage) -> Result<bool, RestError> {
        self.edit(rest, page.number, page).await
    }

    async fn replace_latest(&mut self, rest: &Rest, page: &MatchPage) -> Result<bool, RestError> {
        match self.latest_page() {
            Some(latest) => self.edit(rest, latest, page).await,
            None => Ok(false),
        }
    }

    fn latest_page(&self) -> Option<u32> {
        let alive = self.entries.iter().filter(|entry| !entry.is_dead());
        alive.filter_map(|entry| entry.token.page).max()
    }

    /// Puts a page in the message of page `over`, with the freshest token that can.
    async fn edit(&mut self, rest: &Rest, over: u32, page: &MatchPage) -> Result<bool, RestError> {
        self.entries.sort_by_key(|it| Reverse(it.token.expires_at));
        let holds_it = |entry: &&mut Entry| entry.token.page == Some(over) && !entry.is_dead();
        for entry in self.entries.iter_mut().filter(holds_it) {
            let Err(error) = send_edit(rest, &entry.token, page).await else {
                if over != page.number {
                    entry.token_mut().page = Some(page.number);
                }
                return Ok(true);
            };
            if error.has_code(ErrorCode::UnknownMessage) {
                entry.token_mut().page = None;
            } else if !entry.expire_if_fatal(&error) {
                return Err(error);
            }
        }
        Ok(false)
    }

    /// Posts a page as a follow-up. False if no token could show it to everyone.
    async fn post(
        &mut self,
        rest: &Rest,
        page: &MatchPage,
        now: Timestamp,
    ) -> Result<bool, ShowError> {
        // The follow-ups of a private reply point at a message that others cannot see.
        self.entries.sort_by_key(|Entry { token, .. }| {
            let will_last = now + PAGE_LIFE < token.expires_at;
            Reverse((will_last, token.is_public, token.expires_at))
        });
        let has_a_message = self.latest_page().is_some();
        let can_post = |entry: &&mut Entry| entry.token.follow_ups_left > 0 && !entry.is_dead();
        for entry in self.entries.iter_mut().filter(can_post) {
            let posted = match send_post(rest, &entry.token, page).await {
                Ok(posted) => posted,
                Err(error) if error.has_code(ErrorCode::TooManyFollowUps) => {
                    entry.token_mut().follow_ups_left = 0;
                    continue;
                }
                Err(error) if entry.expire_if_fatal(&error) => continue,
                Err(error) if error.may_have_landed() => {
                    entry.token_mut().follow_ups_left -= 1;
                    self.in_doubt = Some((page.number, entry.token.interaction));
                    return Err(ShowError::InDoubt(error));
                }
                Err(error) => {
                    // The refusal may be about this token's member, so the next attempt takes another.
                    if matches!(error, RestError::Refused { .. }) {
                        entry.token_mut().follow_ups_left = 0;
                    }
                    return Err(error.into());
                }
            };
            let token = entry.token_mut();
            token.follow_ups_left -= 1;
            // With no message to put the page in, one member's private copy is better than nothing.
            if posted.flags.contains(MessageFlags::EPHEMERAL) && has_a_message {
                token.follow_ups_left = 0;
                return Ok(false);
            }
            if let Some(id) = posted.id {
                attach_page(token, page.number, EditTarget::FollowUp(id));
            }
            return Ok(true);
        }
        Ok(false)
    }
}

async fn send_edit(rest: &Rest, token: &MatchToken, page: &MatchPage) -> Result<(), RestError> {
    let address = address_of(token, page).ok_or(RestError::Unsendable)?;
    let follow_up = token.follow_up.and_then(snowflake);
    let target = follow_up.map_or(EditTarget::Original, EditTarget::FollowUp);
    let address = &address;
    let edit = |message: Message| async move {
        let body = (encode::edit(&message), message.files.as_slice());
        address.edit(rest, target, body, SINGLE_ATTEMPT).await
    };
    send_with_fallbacks(&page.message, Addressee::Channel(page.language), edit).await
}

async fn send_post(rest: &Rest, token: &MatchToken, page: &MatchPage) -> Result<Posted, RestError> {
    let address = address_of(token, page).ok_or(RestError::Unsendable)?;
    let address = &address;
    let post = |message: Message| async move {
        let body = encode::follow_up(&message);
        address
            .post(rest, body, &message.files, SINGLE_ATTEMPT)
            .await
    };
    send_with_fallbacks(&page.message, Addressee::Channel(page.language), post).await
}

fn address_of(token: &MatchToken, page: &MatchPage) -> Option<Address> {
    Some(Address {
        id: snowflake(token.interaction)?,
        application: snowflake(token.application)?,
        token: token.token.clone(),
        channel: snowflake(page.channel.0),
    })
}
