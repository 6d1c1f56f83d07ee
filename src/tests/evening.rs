//! A match on the stage, followed as one process of the bot would follow it.

use jiff::{SignedDuration, Timestamp};

use super::{actor::Actor, answer::Answer, stage::Stage, transcript};
use crate::{
    chat::{MatchPage, Message, Request, Response},
    features::matches::{
        commands::turn::{Turn, report_turn, take_turn},
        engine::schedule::{PageClaim, PageReceipt},
    },
    ids::MatchId,
    text::Language,
};

pub struct Evening<'a> {
    stage: &'a Stage,
    pub id: MatchId,
    opening: Request,
    /// Every page that has been posted or refreshed, with its time.
    pub shown: Vec<(Timestamp, MatchPage)>,
    /// When the match next moves on, or `None` once it is settled.
    pub deadline: Option<Timestamp>,
    next_turn: Option<Timestamp>,
}

impl Stage {
    /// Follows the match whose lobby this is.
    pub fn follow(&self, lobby: Answer) -> Evening<'_> {
        let Some(Response::Match(response)) = &lobby.response else {
            panic!("no match in {}", lobby.text());
        };
        let message = response.lobby().unwrap().clone();
        self.follow_page(response.id, message, lobby.request)
    }

    /// Follows a match from the message of its lobby, in the channel of a request.
    pub fn follow_page(&self, id: MatchId, message: Message, opening: Request) -> Evening<'_> {
        let lobby = MatchPage {
            number: 0,
            channel: opening.channel.id,
            post: None,
            message,
            language: Language::of(self.locale),
        };
        Evening {
            stage: self,
            id,
            opening,
            shown: vec![(self.context.now(), lobby)],
            deadline: None,
            next_turn: None,
        }
    }

    /// Opens a lobby with these options.
    pub async fn lobby(&self, starter: &Actor<'_>, options: &str) -> Evening<'_> {
        self.follow(starter.run(&format!("/match {options}")).await.done())
    }

    /// Opens a match and its first round.
    pub async fn evening(&self, starter: &Actor<'_>, options: &str) -> Evening<'_> {
        let mut evening = self.lobby(starter, options).await;
        evening.press(starter, "start").await.done();
        evening
    }
}

impl Evening<'_> {
    /// The number of the latest page.
    pub fn page_number(&self) -> u32 {
        self.shown.last().unwrap().1.number
    }

    /// The latest page.
    pub fn page(&self) -> Answer {
        self.last_version(self.page_number())
    }

    /// A page as it was left.
    pub fn last_version(&self, number: u32) -> Answer {
        let mut pages = self.shown.iter().map(|(_, page)| page);
        let page = pages.rfind(|page| page.number == number).unwrap();
        Answer {
            request: self.opening.clone(),
            outcome: "done",
            response: Some(page.message.clone().into()),
        }
    }

    /// All that the channel has been able to read, in lower case.
    pub fn public(&self) -> String {
        format!("{:?}", self.shown).to_lowercase()
    }

    /// Presses a button of the latest page, such as `start`.
    pub async fn press(&mut self, member: &Actor<'_>, action: &str) -> Answer {
        let answer = member.press(&self.page(), &format!("match:{action}")).await;
        self.catch_up().await;
        answer
    }

    /// Opens the hosts' panel, and presses one of its buttons, such as `pause`.
    pub async fn manage(&mut self, host: &Actor<'_>, action: &str) -> Answer {
        let panel = self.press(host, "manage").await.done();
        let answer = host.press(&panel, &format!("match:{action}")).await;
        self.catch_up().await;
        answer
    }

    /// Presses the panel's Stop button, and confirms.
    pub async fn stop(&mut self, host: &Actor<'_>) {
        let question = self.manage(host, "ask-to-stop").await.done();
        host.press(&question, "match:stop").await.done();
        self.catch_up().await;
    }

    /// Brings a `word` or a `lot`.
    pub async fn bring(&mut self, member: &Actor<'_>, what: &str, values: &[&str]) -> Answer {
        self.fill(member, &format!("bring-{what}"), values).await
    }

    /// Guesses or estimates in the open round.
    pub async fn answer(&mut self, member: &Actor<'_>, typed: &str) -> Answer {
        let is_a_word = self.page().public().contains("action: guess");
        let action = if is_a_word { "guess" } else { "estimate" };
        self.fill(member, action, &[typed]).await
    }

    /// Answers with the round's very word or price.
    pub async fn find(&mut self, member: &Actor<'_>) -> Answer {
        let secret = self
            .round("coalesce(spelling, printf('%.2f', cents / 100.0))")
            .await;
        self.answer(member, &secret).await.done()
    }

    /// A column of the latest round, as text.
    pub async fn round(&self, column: &str) -> String {
        let sql = format!(
            "SELECT CAST({column} AS TEXT) FROM match_rounds
            WHERE match_id = {} AND number IS NOT NULL ORDER BY number DESC LIMIT 1",
            self.id
        );
        self.stage.texts(&sql).await.remove(0)
    }

    /// Lets time pass, with each turn taken on the way.
    pub async fn wait(&mut self, seconds: i64) {
        self.stage.record(format!("~ {seconds} s pass\n\n"));
        self.wait_for(SignedDuration::from_secs(seconds)).await;
    }

    /// The same, for any length of time.
    pub async fn wait_for(&mut self, length: SignedDuration) {
        let target = self.stage.context.now() + length;
        self.catch_up().await;
        while let Some(turn) = self.next_turn.filter(|&turn| turn <= target) {
            self.stage.reach(turn);
            self.catch_up().await;
        }
        self.stage.reach(target);
    }

    /// Jumps to the end of the round or of the interval, and says how many seconds away that was.
    pub async fn skip(&mut self) -> i64 {
        self.catch_up().await;
        let length = self
            .deadline
            .unwrap()
            .duration_since(self.stage.context.now());
        self.stage.wait(length.as_secs());
        self.stage.reach(self.deadline.unwrap());
        self.catch_up().await;
        length.as_secs()
    }

    /// Jumps to the next round, or to the podium.
    pub async fn next_page(&mut self) -> Answer {
        let number = self.page_number();
        while self.page_number() == number {
            self.skip().await;
        }
        self.page()
    }

    /// Plays every round that is left, with these members finding each in this order.
    pub async fn play_out(&mut self, finders: &[&Actor<'_>]) -> Answer {
        while self.deadline.is_some() {
            for finder in finders {
                self.find(finder).await;
            }
            self.next_page().await;
        }
        self.page()
    }

    /// Takes the turns that are due.
    pub async fn catch_up(&mut self) {
        while self.turn(false).await {}
    }

    /// Takes one turn, and says whether it showed anything.
    pub async fn turn(&mut self, is_wanted: bool) -> bool {
        let turn = take_turn(&self.stage.context, self.id, is_wanted)
            .await
            .unwrap();
        (self.next_turn, self.deadline) = match turn {
            Turn::Wait { until, deadline } => (Some(until), Some(deadline)),
            Turn::Settled => (None, None),
            Turn::Show {
                left,
                current,
                claim,
            } => {
                for page in left.into_iter().chain([current]) {
                    self.show(*page);
                }
                if let Some(claim) = claim {
                    self.report(claim, PageReceipt::Delivered).await;
                }
                return true;
            }
        };
        false
    }

    /// Takes a turn that must bring an awaited page, and does not show it.
    pub async fn claim(&self) -> PageClaim {
        match take_turn(&self.stage.context, self.id, false)
            .await
            .unwrap()
        {
            Turn::Show {
                claim: Some(claim), ..
            } => claim,
            _ => panic!("no page is awaited"),
        }
    }

    /// Says what came of a claim.
    pub async fn report(&self, claim: PageClaim, receipt: PageReceipt) {
        let outcome = Some((claim, receipt));
        let reported = report_turn(&self.stage.context, self.id, Vec::new(), outcome);
        reported.await.unwrap();
    }

    async fn fill(&mut self, member: &Actor<'_>, action: &str, values: &[&str]) -> Answer {
        let mut answer = self.press(member, action).await;
        if answer.outcome == "done" {
            answer = member.submit(&answer, values).await;
            self.catch_up().await;
        }
        answer
    }

    fn show(&mut self, page: MatchPage) {
        let response = page.message.clone().into();
        transcript::assert_within_limits(&response);
        let verb = if page.number == self.page_number() {
            "refreshed"
        } else {
            "posted"
        };
        let text = transcript::response(&response);
        self.stage
            .record(format!("* page {} {verb}\n{text}\n", page.number));
        self.shown.push((self.stage.context.now(), page));
    }
}
