//! The tokens that one process holds for one match, and showing a page through them.

use std::time::Duration;

use tokio::time::Instant;

use crate::{
    chat::MatchPage,
    discord::{
        encode,
        error::{ErrorCode, RestError},
        fallback::{Audience, unless_blocked},
        rest::{Rest, RetryPolicy},
        webhook::{Address, Slot},
    },
};

/// Discord's 15 minutes, less a margin. Calls with a dead token count towards a ban.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60 + 30);
/// What a user install allows each token. A match never needs more, so every install is held to it.
const FOLLOW_UPS: u8 = 5;
/// The follower tries a page again by itself, with whichever token is then the freshest.
const BRISK: RetryPolicy = RetryPolicy {
    attempts: 1,
    timeout: Duration::from_secs(4),
    longest_pause: Duration::ZERO,
};

/// An interaction's token, once that interaction has had its first reply.
#[derive(Clone)]
pub struct Token {
    address: Address,
    expires_at: Instant,
    follow_ups_left: u8,
}

impl Token {
    /// The token of an interaction that arrived at this time. Its own answer may take one follow-up.
    pub fn new(address: Address, arrived: Instant) -> Self {
        Self {
            address,
            expires_at: arrived + TOKEN_LIFE,
            follow_ups_left: FOLLOW_UPS - 1,
        }
    }

    fn is_alive(&self) -> bool {
        Instant::now() < self.expires_at
    }

    fn can_post(&self) -> bool {
        self.is_alive() && self.follow_ups_left > 0
    }
}

/// A public message of the match, and a token that can edit it.
struct HeldPage {
    page: u32,
    slot: Slot,
    token: Token,
}

/// What a process can do in a match's channel.
#[derive(Default)]
pub struct Tokens {
    held: Option<HeldPage>,
    /// The freshest token whose own message is one of the match's pages.
    public: Option<Token>,
    /// The freshest of the others. Its follow-ups point at a message that others cannot see, so it is
    /// used only when there is no better.
    spare: Option<Token>,
}

impl Tokens {
    /// Takes in a token, with the page that it can edit if there is one.
    pub fn add(&mut self, token: Token, page: Option<(u32, Slot)>) {
        let Some((page, slot)) = page else {
            self.spare = Some(token);
            return;
        };
        self.public = Some(token.clone());
        if self.page().is_none_or(|latest| latest <= page) {
            self.held = Some(HeldPage { page, slot, token });
        }
    }

    /// The page that can be edited.
    pub fn page(&self) -> Option<u32> {
        let held = self.held.as_ref().filter(|held| held.token.is_alive());
        held.map(|held| held.page)
    }

    /// Whether a page could be shown at all.
    pub fn can_show(&self) -> bool {
        let mut posters = self.public.iter().chain(&self.spare);
        self.page().is_some() || posters.any(Token::can_post)
    }

    /// Refreshes a page, or posts it if it cannot be edited. If no token can post, it takes the place of
    /// the page before it. False if no token could do any of that.
    pub async fn show(&mut self, rest: &Rest, page: &MatchPage) -> Result<bool, RestError> {
        if self.page() == Some(page.number) && self.edit(rest, page).await? {
            return Ok(true);
        }
        Ok(self.post(rest, page).await? || self.edit(rest, page).await?)
    }

    /// Puts a page in the message that is held. False if none is, or if it turns out to be gone.
    pub async fn edit(&mut self, rest: &Rest, page: &MatchPage) -> Result<bool, RestError> {
        let Some(held) = self.held.as_mut().filter(|it| it.token.is_alive()) else {
            return Ok(false);
        };
        let address = &held.token.address;
        let edit = |message| address.edit(rest, held.slot, (encode::edit(&message), &[]), BRISK);
        match unless_blocked(&page.message, (Audience::Channel, page.language), edit).await {
            Ok(()) => {
                held.page = page.number;
                Ok(true)
            }
            Err(error) if error.has_code(ErrorCode::UnknownMessage) => {
                self.held = None;
                Ok(false)
            }
            Err(error) if error.has_code(ErrorCode::ExpiredToken) => {
                let dead = address.id;
                self.held = None;
                self.public.take_if(|token| token.address.id == dead);
                Ok(false)
            }
            Err(error) => Err(error),
        }
    }

    /// Posts a page as a follow-up. False if no token could show it to everyone.
    async fn post(&mut self, rest: &Rest, page: &MatchPage) -> Result<bool, RestError> {
        let mut seen_by_one = None;
        for token in self.public.iter_mut().chain(&mut self.spare) {
            if !token.can_post() {
                continue;
            }
            let address = &token.address;
            let post = |message| address.post(rest, encode::follow_up(&message), &[], BRISK);
            let posted =
                match unless_blocked(&page.message, (Audience::Channel, page.language), post).await
                {
                    Ok(posted) => posted,
                    Err(error)
                        if error.has_code(ErrorCode::TooManyFollowUps)
                            || error.has_code(ErrorCode::ExpiredToken) =>
                    {
                        token.follow_ups_left = 0;
                        continue;
                    }
                    Err(error @ RestError::Unreachable(_)) => {
                        // It may have gone out all the same, and copies of it must not pile up.
                        token.follow_ups_left -= 1;
                        return Err(error);
                    }
                    Err(error) => return Err(error),
                };
            token.follow_ups_left -= 1;
            let held = posted.slot.map(|slot| HeldPage {
                page: page.number,
                slot,
                token: token.clone(),
            });
            if !posted.is_private {
                self.held = held;
                return Ok(true);
            }
            seen_by_one = held;
            break;
        }
        // With no message to put the page in, one member's private copy is better than nothing.
        if self.page().is_none() && seen_by_one.is_some() {
            self.held = seen_by_one;
            return Ok(true);
        }
        Ok(false)
    }
}
