//! The gateway, seen by a bare WebSocket client and by serenity.

use futures_util::{SinkExt, StreamExt};
use serenity::all::{ClientBuilder, Context, Event, GatewayIntents, HttpBuilder, RawEventHandler};
use standin::{CHANNEL, Delivery, GUILD, Place, WAIT_TIMEOUT};
use tokio::net::TcpStream;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::*;

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    async fn open(discord: &Discord, op: u8, data: Value) -> Self {
        let url = format!("{}/?v=10", discord.gateway_url());
        let mut socket = Self(tokio_tungstenite::connect_async(url).await.unwrap().0);
        assert_eq!(socket.next().await["op"], 10);
        socket
            .0
            .send(Message::text(json!({"op": op, "d": data}).to_string()))
            .await
            .unwrap();
        socket
    }

    pub async fn identified(discord: &Discord, shard: [u64; 2]) -> Self {
        let mut socket = Self::open(
            discord,
            2,
            json!({"token": TOKEN, "intents": 0, "shard": shard}),
        )
        .await;
        assert_eq!(socket.next().await["t"], "READY");
        socket
    }

    pub async fn with_intents(discord: &Discord, intents: u64) -> Self {
        let mut socket = Self::open(discord, 2, json!({"token": TOKEN, "intents": intents})).await;
        assert_eq!(socket.next().await["t"], "READY");
        socket
    }

    /// The next payload, or the close code.
    pub async fn next(&mut self) -> Value {
        match tokio::time::timeout(WAIT_TIMEOUT, self.0.next())
            .await
            .unwrap()
            .unwrap()
            .unwrap()
        {
            Message::Close(frame) => u16::from(frame.unwrap().code).into(),
            frame => serde_json::from_slice(&frame.into_data()).unwrap(),
        }
    }
}

#[tokio::test]
async fn bad_identifies_get_their_close_code() {
    let discord = Discord::with(Config {
        identifies_left: 2,
        ..Config::default()
    })
    .await;
    for (data, code) in [
        (json!({"token": "wrong", "intents": 0}), 4004),
        (json!({"token": TOKEN, "intents": 1 << 15}), 4014),
        (json!({"token": TOKEN, "intents": 0, "shard": [2, 2]}), 4010),
        (json!({"token": TOKEN, "intents": 0}), 4004),
    ] {
        assert_eq!(Socket::open(&discord, 2, data).await.next().await, code);
    }
    assert_eq!(discord.violations().len(), 4);
    let unknown = json!({"token": TOKEN, "session_id": "gone", "seq": 1});
    assert_eq!(
        Socket::open(&discord, 6, unknown).await.next().await["op"],
        9
    );
}

#[tokio::test]
async fn events_go_to_the_shard_of_their_guild_and_to_its_sessions_in_turn() {
    let rig = Rig::start().await;
    rig.discord.set_delivery(Delivery::RoundRobin);
    let mut sockets = Vec::new();
    for shard in [0, 0, 1] {
        sockets.push(Socket::identified(&rig.discord, [shard, 2]).await);
    }
    let places = [
        Place::Guild(GUILD, CHANNEL),
        Place::BotDm,
        Place::Guild(GUILD + (1 << 22), CHANNEL),
    ];
    for (socket, place) in sockets.iter_mut().zip(places) {
        let interaction = sent(&rig.alice.at(place));
        assert_eq!(socket.next().await["d"], interaction.payload);
    }
}

struct Forward(UnboundedSender<Event>);

#[serenity::async_trait]
impl RawEventHandler for Forward {
    async fn raw_event(&self, _: Context, event: Event) {
        let _ = self.0.send(event);
    }
}

async fn parsed(events: &mut UnboundedReceiver<Event>) -> serenity::all::Interaction {
    loop {
        match tokio::time::timeout(WAIT_TIMEOUT, events.recv())
            .await
            .unwrap()
            .unwrap()
        {
            Event::InteractionCreate(event) => return event.interaction,
            Event::Unknown(event) => panic!("serenity cannot parse {event:?}"),
            _ => {}
        }
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn serenity_plays_in_every_place_and_resumes() {
    let rig = Rig::start().await;
    // Serenity honours the proxy only with its rate limiter off.
    let http = HttpBuilder::new(TOKEN)
        .client(rig.http.clone())
        .proxy(rig.discord.api_base());
    let http = http
        .ratelimiter_disabled(true)
        .application_id(APPLICATION_ID.into())
        .build();
    http.get_bot_gateway().await.unwrap();
    http.get_current_application_info().await.unwrap();
    http.get_global_commands_with_localizations().await.unwrap();
    let (sender, mut events) = unbounded_channel();
    let builder = ClientBuilder::new_with_http(http, GatewayIntents::empty())
        .raw_event_handler(Forward(sender));
    let mut client = builder.await.unwrap();
    *client.ws_url.lock().await = rig.discord.gateway_url();
    tokio::spawn(async move { client.start().await });
    rig.discord.ready().await;

    for place in [
        rig.alice.place,
        Place::UserInstall(GUILD, CHANNEL),
        Place::BotDm,
        Place::GroupDm(7),
    ] {
        let user = rig.alice.at(place);
        let mut play = async |interaction: Interaction, kind, data| {
            let pending = interaction.send();
            let seen = parsed(&mut events).await;
            assert_eq!(rig.callback(&interaction, kind, data).await, 204);
            (seen, pending.answer().await)
        };
        let (seen, answer) = play(
            user.build_command("prix start", json!({"max": 8, "rival": 2})),
            4,
            board(),
        )
        .await;
        assert_eq!(seen.command().unwrap().data.resolved.users.len(), 1);
        let message = answer.reply().await;
        let (seen, answer) = play(user.build_press(&message, "Guess"), 9, modal()).await;
        assert_eq!(seen.message_component().unwrap().user.id, 1);
        let (seen, answer) = play(
            user.build_submit(&answer.form(), &["4"]),
            7,
            quiet(json!({"content": "won"})),
        )
        .await;
        assert!(seen.modal_submit().unwrap().message.is_some());
        assert_eq!(rig.discord.latest(&message).text(), "won\nGuess");
        serde_json::from_value::<serenity::all::Message>(answer.reply().await.raw().clone())
            .unwrap();
    }

    rig.discord.request_reconnect();
    let missed = sent(&rig.alice);
    assert_eq!(parsed(&mut events).await.id(), missed.id());
    assert_eq!(
        (rig.discord.resumes(), rig.discord.identifies().len()),
        (1, 1)
    );
    rig.discord.assert_clean();
}
