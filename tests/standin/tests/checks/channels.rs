//! Members' messages, and what a bot may post and react with.

use std::time::Duration;

use standin::{CHANNEL, Place, intent, permission};

use crate::{gateway::Socket, *};

impl Rig {
    async fn post(&self, channel: u64, data: Value) -> u64 {
        let path = format!("channels/{channel}/messages");
        self.call(Method::POST, &path, data).await
    }
}

#[tokio::test]
async fn a_message_needs_its_intent_and_its_text_needs_another() {
    let rig = Rig::start().await;
    rig.discord
        .configure(|config| config.message_content = true);
    let messages = intent::GUILD_MESSAGES | intent::DIRECT_MESSAGES;
    let mut deaf = Socket::with_intents(&rig.discord, 0).await;
    let mut textless = Socket::with_intents(&rig.discord, messages).await;
    let mut whole = Socket::with_intents(&rig.discord, messages | intent::MESSAGE_CONTENT).await;

    rig.alice.say("500");
    rig.alice.at(Place::BotDm).say("750");
    sent(&rig.alice);
    assert_eq!(deaf.next().await["t"], "INTERACTION_CREATE");
    for (socket, texts) in [(&mut textless, ["", "750"]), (&mut whole, ["500", "750"])] {
        for text in texts {
            assert_eq!(socket.next().await["d"]["content"], text);
        }
    }
}

#[tokio::test]
async fn posts_and_reactions_need_their_permissions() {
    let rig = Rig::start().await;
    let said = rig.alice.say("500");
    let reply =
        quiet(json!({"content": "a", "message_reference": {"message_id": said.id().to_string()}}));
    let reaction = format!(
        "channels/{CHANNEL}/messages/{}/reactions/%E2%8F%B3/@me",
        said.id()
    );
    for (denied, posted, reacted) in [
        (permission::VIEW_CHANNEL, 50001, 50001),
        (permission::SEND_MESSAGES, 50013, 204),
        (permission::READ_MESSAGE_HISTORY, 160_002, 50013),
        (permission::ADD_REACTIONS, 200, 50013),
    ] {
        rig.discord.deny(CHANNEL, denied);
        assert_eq!(rig.post(CHANNEL, reply.clone()).await, posted);
        assert_eq!(rig.call(Method::PUT, &reaction, json!({})).await, reacted);
    }
    assert_eq!(said.responses(), (1, 1));
    assert_eq!(said.reaction().await, "⏳");

    rig.discord.make_thread(7, CHANNEL);
    rig.discord.deny(7, permission::SEND_MESSAGES_IN_THREADS);
    assert_eq!(rig.post(7, board()).await, 50013);
    rig.discord.delete_channel(7);
    assert_eq!(rig.post(7, board()).await, 10003);
    said.delete();
    assert_eq!(rig.post(CHANNEL, reply).await, 50035);
}

#[tokio::test]
async fn a_post_pings_whom_it_names_and_allows_and_its_nonce_makes_it_once() {
    let rig = Rig::start().await;
    let post = json!({
        "content": "<@&5> <@&6> <@8>", "allowed_mentions": {"roles": ["5", "7"]},
        "nonce": "a", "enforce_nonce": true,
    });
    for _ in 0..2 {
        assert_eq!(rig.post(CHANNEL, post.clone()).await, 200);
    }
    let posts = rig.discord.posts();
    assert_eq!(posts.len(), 1);
    assert_eq!(posts[0].pings(), [5]);
}

#[tokio::test]
async fn a_post_past_its_channels_limit_is_refused() {
    let rig = Rig::start().await;
    let limit = Some((2, Duration::from_secs(3600)));
    rig.discord.configure(|config| config.channel_limit = limit);
    for (channel, outcome) in [(1, 200), (1, 200), (2, 200), (1, 429)] {
        assert_eq!(rig.post(channel, board()).await, outcome);
    }
    assert_eq!(rig.discord.violations().len(), 1);
}
