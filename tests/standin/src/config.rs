//! How the application is set up in the developer portal, and the fixed ids of the stand-in's
//! world.

use std::time::Duration;

use serde_json::Value;

/// The only bot token that the stand-in accepts. Like a real one, it starts with the application id
/// in base 64.
pub const TOKEN: &str = "MTAwMDAwMDAwMDAwMDAwMDAx.standin.not-a-real-token";
/// The id of the application, and of its bot user.
pub const APPLICATION_ID: u64 = 100_000_000_000_000_001;
/// The guild that users start in. It belongs to shard 0 of 2, and `GUILD + (1 << 22)` to shard 1.
pub const GUILD: u64 = 48_000_000_000 << 22;
/// The channel that users start in.
pub const CHANNEL: u64 = 300_000_000_000_000_001;
/// How long any wait lasts before it panics.
pub const WAIT_TIMEOUT: Duration = Duration::from_secs(20);

/// Permission bits.
pub mod permission {
    /// Administrator.
    pub const ADMINISTRATOR: u64 = 1 << 3;
    /// Manage Server.
    pub const MANAGE_GUILD: u64 = 1 << 5;
    /// Add Reactions.
    pub const ADD_REACTIONS: u64 = 1 << 6;
    /// View Channel.
    pub const VIEW_CHANNEL: u64 = 1 << 10;
    /// Send Messages.
    pub const SEND_MESSAGES: u64 = 1 << 11;
    /// Embed Links.
    pub const EMBED_LINKS: u64 = 1 << 14;
    /// Attach Files.
    pub const ATTACH_FILES: u64 = 1 << 15;
    /// Read Message History.
    pub const READ_MESSAGE_HISTORY: u64 = 1 << 16;
    /// Connect.
    pub const CONNECT: u64 = 1 << 20;
    /// Manage Roles.
    pub const MANAGE_ROLES: u64 = 1 << 28;
    /// Send Messages in Threads.
    pub const SEND_MESSAGES_IN_THREADS: u64 = 1 << 38;
    /// What a bot that was invited with no permission has in a new server, from @everyone.
    pub const EVERYONE: u64 = MEMBER | ADD_REACTIONS | CONNECT | SEND_MESSAGES_IN_THREADS;
    /// Manage Messages.
    pub const MANAGE_MESSAGES: u64 = 1 << 13;
    /// Without it, the replies of an app that only the user installed are forced to be ephemeral.
    pub const USE_EXTERNAL_APPS: u64 = 1 << 50;
    /// An ordinary member: view, send, embed, attach, read history, use commands and external apps.
    pub const MEMBER: u64 =
        1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 16 | 1 << 31 | USE_EXTERNAL_APPS;
}

/// Gateway intents.
pub mod intent {
    /// Messages in guilds.
    pub const GUILD_MESSAGES: u64 = 1 << 9;
    /// Messages in DMs.
    pub const DIRECT_MESSAGES: u64 = 1 << 12;
    /// The text of those in guilds. It is privileged.
    pub const MESSAGE_CONTENT: u64 = 1 << 15;
}

/// The settings of a stand-in.
#[derive(Clone, Debug)]
pub struct Config {
    /// The shard count that `/gateway/bot` recommends.
    pub shards: u64,
    /// The identifies left out of 1000.
    pub identifies_left: u64,
    /// When that budget goes back to 1000, counted from its first use.
    pub identifies_reset_after: Duration,
    /// Whether an identify within 5 s of another gets op 9. Off, so that tests can restart a bot at
    /// once.
    pub pace_identifies: bool,
    /// The interval announced in Hello.
    pub heartbeat_interval: Duration,
    /// The guilds that READY lists.
    pub guilds: Vec<u64>,
    /// What READY holds in place of the stand-in's own, but for the session and its URL.
    pub ready: Option<Value>,
    /// What `/gateway/bot` names in place of the stand-in's own gateway.
    pub gateway_url: Option<String>,
    /// A word for which AutoMod blocks a message.
    pub blocked_word: Option<String>,
    /// Whether users may install the app.
    pub user_install: bool,
    /// While set, the gateway gets no interactions.
    pub interactions_endpoint_url: Option<String>,
    /// Whether anyone may invite the bot.
    pub bot_public: bool,
    /// Whether an invitation needs the OAuth2 code grant.
    pub bot_require_code_grant: bool,
    /// Whether the app starts with an entry point command, which a bulk overwrite must keep.
    pub entry_point: bool,
    /// Whether Message Content Intent is switched on.
    pub message_content: bool,
    /// How many messages a channel takes from the bot, and in what time. Off, so that tests can
    /// play at once.
    pub channel_limit: Option<(usize, Duration)>,
    /// How long each REST call takes: half of it on the way there, and half on the way back.
    pub latency: Duration,
    /// How many seconds the time in Discord's ids is ahead of this machine's. It may be negative.
    pub clock_ahead: i64,
    /// Whether the application says which installs it allows. Older ones do not.
    pub lists_installs: bool,
    /// The time allowed for the first callback.
    pub deadline: Duration,
    /// For benchmarks: no log, no validation, no deadline, no limit on follow-ups, and an
    /// interaction is freed with its last handle.
    pub lean: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            shards: 1,
            identifies_left: 1000,
            identifies_reset_after: Duration::from_secs(24 * 3600),
            pace_identifies: false,
            heartbeat_interval: Duration::from_millis(41_250),
            guilds: vec![GUILD],
            ready: None,
            gateway_url: None,
            blocked_word: None,
            user_install: true,
            interactions_endpoint_url: None,
            bot_public: true,
            bot_require_code_grant: false,
            entry_point: false,
            message_content: false,
            channel_limit: None,
            latency: Duration::ZERO,
            clock_ahead: 0,
            lists_installs: true,
            deadline: Duration::from_secs(3),
            lean: false,
        }
    }
}
