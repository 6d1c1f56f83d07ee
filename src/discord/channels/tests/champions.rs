//! The champions' role against the stand-in, on a real database, with the clock moved by hand.

use std::sync::Arc;

use standin::{APPLICATION_ID, Discord, Fault, GUILD, Route, TOKEN, permission};
use tokio_util::sync::CancellationToken;

use crate::{
    chat::{Input, Location, Role, Value},
    discord::{
        channels::{client::ChannelClient, crowner::Crowner, roles::RoleClient},
        rest::Rest,
    },
    ids::{RoleId, ServerId},
    tests::{actor::Actor, answer::Answer, conversation::conversation, stage::Stage},
};

const CHAMPION: u64 = 20;
const MODERATORS: u64 = 30;
const BOTS_OWN: u64 = 40;

/// A server in which Max and the bot may both give [`CHAMPION`].
struct Rig<'a> {
    stage: &'a Stage,
    discord: Discord,
    crowner: Crowner,
    max: Actor<'a>,
}

fn role(position: u64, permissions: u64) -> standin::Role {
    standin::Role {
        position,
        permissions,
        managed: false,
    }
}

fn id(member: &Actor<'_>) -> u64 {
    member.request.member.id.0
}

impl<'a> Rig<'a> {
    async fn new(stage: &'a Stage) -> Self {
        let discord = Discord::start().await;
        let rest = Rest::new(discord.api_base(), TOKEN).unwrap();
        let crowner = Crowner {
            context: Arc::clone(&stage.context),
            roles: RoleClient {
                client: Arc::new(ChannelClient::new(rest)),
                bot: APPLICATION_ID.into(),
            },
            stopping: CancellationToken::new(),
        };
        crowner.connect();
        let link = || "https://example.org/roles".to_owned();
        stage.context.links.invite_with_roles.get_or_init(link);
        let [max] = Self::members(stage, ["Max"]);
        let rig = Self {
            stage,
            discord,
            crowner,
            max: max.managing(),
        };
        rig.reset_roles();
        rig
    }

    /// A rig whose role has been chosen, and whose nights have one round.
    async fn with_a_night(stage: &'a Stage) -> Self {
        let rig = Self::new(stage).await;
        let night = "/manage night day:friday at:20 game:anagram rounds:1";
        rig.max.run(night).await.done();
        rig.choose(CHAMPION).await.done();
        rig
    }

    fn members<const N: usize>(stage: &'a Stage, names: [&str; N]) -> [Actor<'a>; N] {
        let server = Location::Server(ServerId(GUILD));
        stage
            .members(names)
            .map(|it| it.with(|request| request.channel.location = server))
    }

    fn reset_roles(&self) {
        self.discord.set_role(CHAMPION, role(1, 0));
        for (role_id, holder) in [(MODERATORS, id(&self.max)), (BOTS_OWN, APPLICATION_ID)] {
            self.discord
                .set_role(role_id, role(5, permission::MANAGE_ROLES));
            self.discord.give_role(role_id, holder);
        }
    }

    async fn choose(&self, role: u64) -> Answer {
        let role = Value::Role(Role {
            id: RoleId(role),
            is_mentionable: false,
        });
        let (path, options) = ("manage champion".into(), vec![("role".into(), role)]);
        self.max.send(Input::Command { path, options }).await
    }

    /// Plays the next night, in which these members find the word in this order.
    async fn play(&self, finders: &[&Actor<'_>]) {
        let mut evening = self.stage.next_night(&self.max).await;
        evening.press(&self.max, "start").await.done();
        evening.play_out(finders).await;
    }

    /// Has the roles changed, and checks who then has [`CHAMPION`].
    async fn assert_champions(&self, members: &[&Actor<'_>]) {
        self.crowner.round().await;
        self.stage.context.finish_sweeps().await;
        self.discord.assert_clean();
        let mut ids = Vec::from_iter(members.iter().map(|it| id(it)));
        ids.sort_unstable();
        assert_eq!(self.discord.holders(CHAMPION), ids);
    }

    async fn settings(&self) -> Answer {
        self.max.run("/manage settings").await
    }

    /// Makes one thing wrong with the role, the moderator or the bot.
    fn spoil(&self, fault: &str) {
        let discord = &self.discord;
        match fault {
            "deleted" => discord.delete_role(CHAMPION),
            "managed" => discord.set_role(
                CHAMPION,
                standin::Role {
                    managed: true,
                    ..role(1, 0)
                },
            ),
            // Serenity has no name for this permission.
            "has-permissions" => discord.set_role(CHAMPION, role(1, 1 << 62)),
            "moderator-lacks" => discord.set_role(MODERATORS, role(5, permission::MANAGE_GUILD)),
            // Of two roles with one position, the older is the higher.
            "above-moderator" => discord.set_role(MODERATORS, role(1, permission::ADMINISTRATOR)),
            "bot-lacks" => discord.delete_role(BOTS_OWN),
            "above-bot" => discord.set_role(BOTS_OWN, role(1, permission::MANAGE_ROLES)),
            _ => panic!("{fault}"),
        }
    }
}

const FAULTS: [&str; 7] = [
    "deleted",
    "managed",
    "has-permissions",
    "moderator-lacks",
    "above-moderator",
    "bot-lacks",
    "above-bot",
];

conversation!(
    a_role_that_is_more_than_an_honour_or_out_of_reach_is_refused,
    |stage| {
        let rig = Rig::new(stage).await;
        for fault in FAULTS {
            rig.spoil(fault);
            let refusal = rig.choose(CHAMPION).await.refused().text();
            assert_eq!(refusal.contains("example.org/roles"), fault == "bot-lacks");
            rig.reset_roles();
        }
        rig.choose(GUILD).await.refused();
        rig.choose(CHAMPION).await.done();
        rig.settings().await.says("<@&20>");
        rig.max.run("/manage champion").await.done();
        rig.discord.leave(APPLICATION_ID);
        rig.choose(CHAMPION)
            .await
            .refused()
            .says("example.org/roles");
    }
);

#[tokio::test]
async fn the_servers_owner_needs_no_role() {
    let stage = Stage::new("en").await;
    let rig = Rig::new(&stage).await;
    rig.discord.delete_role(MODERATORS);
    rig.choose(CHAMPION).await.refused();
    rig.discord.set_owner(id(&rig.max));
    rig.choose(CHAMPION).await.done();
    rig.spoil("has-permissions");
    rig.choose(CHAMPION).await.refused();
}

#[tokio::test]
async fn the_role_passes_from_one_nights_winners_to_the_next() {
    let stage = Stage::new("en").await;
    let rig = Rig::with_a_night(&stage).await;
    let [lea, tom, zoe] = Rig::members(&stage, ["Léa", "Tom", "Zoé"]);
    rig.discord.give_role(CHAMPION, id(&zoe));
    rig.play(&[&lea, &tom]).await;
    rig.assert_champions(&[&lea, &zoe]).await;

    // Neither a night with no winner nor an ordinary match changes anything.
    rig.play(&[]).await;
    stage
        .evening(&rig.max, "rounds:1")
        .await
        .play_out(&[&tom])
        .await;
    rig.assert_champions(&[&lea, &zoe]).await;
    for _ in 0..2 {
        rig.play(&[&tom, &lea]).await;
        rig.assert_champions(&[&tom, &zoe]).await;
    }
    assert_eq!(rig.discord.calls(Route::TakeRole), 1);

    rig.max.run("/manage champion").await.done();
    rig.play(&[&lea]).await;
    rig.assert_champions(&[&tom, &zoe]).await;
    rig.settings().await.says("role: none");
    rig.choose(CHAMPION).await.done();
    rig.assert_champions(&[&tom, &zoe]).await;
    rig.play(&[&lea]).await;
    rig.assert_champions(&[&lea, &zoe]).await;
}

#[tokio::test]
async fn with_teams_the_role_goes_to_the_winning_team_but_not_to_whoever_stopped_the_night() {
    let stage = Stage::new("en").await;
    let rig = Rig::new(&stage).await;
    let [lea, tom, zoe, eve] = Rig::members(&stage, ["Léa", "Tom", "Zoé", "Ève"]);
    rig.max
        .run("/manage night day:friday at:20 game:anagram teams:2")
        .await
        .done();
    rig.choose(CHAMPION).await.done();
    for (rounds, champions) in [(4, vec![]), (5, vec![&lea, &eve])] {
        let mut evening = stage.next_night(&rig.max).await;
        evening.press(&rig.max, "start").await.done();
        for member in [&lea, &tom, &rig.max, &zoe, &eve] {
            evening
                .answer(member, &evening.round("shuffled").await)
                .await
                .done();
        }
        for _ in 0..rounds {
            for finder in [&lea, &rig.max, &eve, &tom, &zoe] {
                evening.find(finder).await;
            }
            evening.next_page().await;
        }
        evening.stop(&rig.max).await;
        rig.assert_champions(&champions).await;
    }
}

#[tokio::test]
async fn the_role_is_checked_again_when_it_is_given_and_the_settings_say_what_is_wrong() {
    let stage = Stage::new("en").await;
    let rig = Rig::with_a_night(&stage).await;
    let [lea] = Rig::members(&stage, ["Léa"]);
    for fault in FAULTS {
        rig.spoil(fault);
        rig.play(&[&lea]).await;
        rig.assert_champions(&[]).await;
        assert_eq!(
            stage.texts("SELECT fault FROM champion_roles").await,
            [fault]
        );
        rig.settings().await.says("I can't give it");
        rig.reset_roles();
    }
    stage.wait(3600);
    rig.assert_champions(&[]).await;
    assert_eq!(rig.discord.calls(Route::GiveRole), 0);
    rig.choose(CHAMPION).await.done();
    rig.assert_champions(&[&lea]).await;
    rig.settings().await.omits("I can't give it");
}

#[tokio::test]
async fn a_change_that_discord_does_not_take_is_tried_again_or_explained() {
    let stage = Stage::new("en").await;
    let rig = Rig::with_a_night(&stage).await;
    let [lea, tom] = Rig::members(&stage, ["Léa", "Tom"]);
    rig.play(&[&lea]).await;
    rig.discord
        .fail(Route::GiveRole, 4, Fault::ServerError(503));
    rig.assert_champions(&[]).await;
    rig.settings().await.says("still trying");
    stage.wait(60);
    rig.assert_champions(&[&lea]).await;

    rig.play(&[&tom]).await;
    rig.discord
        .fail(Route::TakeRole, 1, Fault::Error(403, 60003));
    rig.assert_champions(&[&lea, &tom]).await;
    rig.settings().await.says("two-factor");
    rig.discord.leave(id(&lea));
    rig.choose(CHAMPION).await.done();
    rig.assert_champions(&[&tom]).await;
    rig.settings().await.omits("⚠️");

    rig.discord.leave(id(&rig.max));
    rig.play(&[&lea]).await;
    rig.assert_champions(&[]).await;
    rig.settings().await.says("Whoever chose it has left");
}

#[tokio::test]
async fn champions_change_their_role_for_a_new_choice() {
    let stage = Stage::new("en").await;
    let rig = Rig::with_a_night(&stage).await;
    let [lea] = Rig::members(&stage, ["Léa"]);
    rig.play(&[&lea]).await;
    rig.assert_champions(&[&lea]).await;
    rig.discord.set_role(21, role(2, 0));
    rig.choose(21).await.done();
    rig.assert_champions(&[]).await;
    assert_eq!(rig.discord.holders(21), [id(&lea)]);
}

#[tokio::test]
async fn a_champion_who_is_excluded_or_deletes_their_data_loses_the_role() {
    let stage = Stage::new("en").await;
    let rig = Rig::with_a_night(&stage).await;
    let [lea, tom, zoe] = Rig::members(&stage, ["Léa", "Tom", "Zoé"]);
    let delete = async |member: &Actor<'_>| {
        let question = member.run("/privacy delete").await;
        member.press(&question, "confirm").await.done();
    };
    rig.play(&[&lea]).await;
    rig.assert_champions(&[&lea]).await;
    let export = lea.run("/privacy export").await;
    assert!(String::from_utf8_lossy(export.file("my-data.json")).contains("held"));
    rig.max.run("/manage exclude Léa").await.done();
    rig.assert_champions(&[]).await;

    // An id is kept for one attempt, whatever comes of it.
    for (member, failures, left) in [(&tom, 0, vec![]), (&zoe, 4, vec![&zoe])] {
        rig.play(&[member]).await;
        rig.assert_champions(&[member]).await;
        delete(member).await;
        rig.discord
            .fail(Route::TakeRole, failures, Fault::ServerError(503));
        rig.assert_champions(&left).await;
        assert!(!stage.dump().await.contains(&id(member).to_string()));
        rig.settings().await.omits("⚠️");
    }

    delete(&rig.max).await;
    rig.settings().await.says("deleted their data");
    assert!(!stage.dump().await.contains(&id(&rig.max).to_string()));
}

#[tokio::test]
async fn a_role_that_may_no_longer_be_given_is_still_taken_back_and_only_where_the_bot_gave_it() {
    let stage = Stage::new("en").await;
    let rig = Rig::with_a_night(&stage).await;
    let [lea, tom, zoe] = Rig::members(&stage, ["Léa", "Tom", "Zoé"]);
    rig.play(&[&lea]).await;
    rig.assert_champions(&[&lea]).await;

    rig.spoil("has-permissions");
    rig.discord.give_role(CHAMPION, id(&tom));
    rig.play(&[&tom]).await;
    rig.discord
        .fail(Route::TakeRole, 4, Fault::ServerError(503));
    rig.assert_champions(&[&lea, &tom]).await;
    rig.settings().await.says("carries permissions");
    stage.wait(60);
    rig.assert_champions(&[&tom]).await;

    rig.reset_roles();
    rig.play(&[&zoe]).await;
    rig.assert_champions(&[&tom, &zoe]).await;
}

#[tokio::test]
async fn a_change_is_not_sent_once_the_role_has_been_turned_off() {
    let stage = Stage::new("en").await;
    let rig = Rig::with_a_night(&stage).await;
    let [lea] = Rig::members(&stage, ["Léa"]);
    rig.play(&[&lea]).await;
    let round = rig.crowner.round();
    tokio::pin!(round);
    // The round has claimed its changes by the time that it reads the roles, and is left there.
    let reading = rig.discord.wait_for_calls(Route::Roles, 2);
    tokio::select! {
        biased;
        () = reading => {}
        () = &mut round => panic!("the round read no role"),
    }
    rig.max.run("/manage champion").await.done();
    round.await;
    assert_eq!(rig.discord.calls(Route::GiveRole), 0);
}
